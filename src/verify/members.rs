//! Compares where a struct's or union's members lie, and looks for members of C's in our gaps.

use std::format;
use std::ops::Range;
use std::prelude::rust_2024::*;

use super::compare::{Comparison, Place};
use super::probes::Answer;
use super::shape::{Class, Shape};
use super::spellings::is_safe_in_probe;
use super::{Aspect, Figure};
use crate::reflect::{BitField, Field, Kind, Layout, Type};

/// One named type's members, whose offsets all count from `base`.
struct Members<'a, 'b> {
    comparison: &'a mut Comparison<'b>,
    base: &'a Place,
    gaps: Vec<Gap>,
    /// The bits, in C, of the members that we have elsewhere.
    moved: Vec<Range<u64>>,
}

/// A member's route from the base.
#[derive(Clone, Default)]
struct Route {
    /// With the header's macros expanded, where that was needed.
    designator: String,
    name: String,
}

/// Bits that none of our members takes.
struct Gap {
    bits: Range<u64>,
    after: Route,
    /// An initialiser for the member at `after`.
    zero: &'static str,
}

impl Route {
    #[inline]
    fn then(&self, designator: &str, name: &str) -> Self {
        let dot = if self.name.is_empty() { "" } else { "." };
        Self {
            designator: format!("{}{dot}{designator}", self.designator),
            name: format!("{}{dot}{name}", self.name),
        }
    }
}

impl Comparison<'_> {
    /// Compares the alignment and the members of `layout` with those of the type at `base`.
    #[inline]
    pub(super) fn record(&mut self, layout: &Layout, base: &Place) {
        let question = format!("NS_FIGURES(1, _Alignof(__typeof__({})))", base.expression);
        if let Answer::Is([align, ..]) = self.probes.ask(question) {
            self.number(base, Aspect::Align, layout.align as u64, align);
        }
        let mut members = Members {
            comparison: self,
            base,
            gaps: Vec::new(),
            moved: Vec::new(),
        };
        members.level(layout, &Route::default(), layout.size);
        members.search_gaps();
    }
}

/// A member that C has, and an initialiser that zeroes it.
type Found = Option<(Route, &'static str)>;

impl Members<'_, '_> {
    /// Compares the members of a type that may reach up to `end`, and returns the last of them.
    #[inline]
    fn level(&mut self, layout: &Layout, outer: &Route, end: usize) -> Found {
        let mut last = None;
        for (index, field) in layout.fields.iter().enumerate() {
            let own_end = field.offset + field.size;
            let mut used = own_end as u64 * 8;
            last = match field.ty {
                Type::Bits { fields, .. } => {
                    let mut last = None;
                    for bits in fields {
                        let first = field.offset as u64 * 8 + u64::from(bits.first);
                        used = first + u64::from(bits.width);
                        if !bits.c_name.is_empty() {
                            last = self.bitfield(bits, first, outer);
                        }
                    }
                    last
                }
                Type::Inline(inline) if field.c_name.is_empty() => self.level(
                    inline,
                    outer,
                    if layout.kind == Kind::Union {
                        end
                    } else {
                        own_end
                    },
                ),
                _ if field.c_name.is_empty() => None,
                _ => self.member(field, outer),
            };
            let next = match layout.kind {
                Kind::Struct => layout.fields.get(index + 1).map_or(end, |next| next.offset),
                Kind::Union => own_end,
            };
            if let Some((after, zero)) = &last
                && used < next as u64 * 8
            {
                self.gaps.push(Gap {
                    bits: used..next as u64 * 8,
                    after: after.clone(),
                    zero,
                });
            }
        }
        last
    }

    #[inline]
    fn member(&mut self, field: &Field, outer: &Route) -> Found {
        let Some(route) = self.route(field.c_name, outer) else {
            return self.missing(field.c_name, &field.ty, outer);
        };
        let place = self.place(&route);
        let offset = format!(
            "__builtin_offsetof(__typeof__({}), {})",
            self.base.expression, route.designator
        );
        let shape = match self.comparison.probes.shape(&place.expression, &offset) {
            Answer::Pending => None,
            Answer::Is(shape) => Some(shape),
            Answer::Rejected => {
                match self.value_shape(&route) {
                    Answer::Pending => {}
                    Answer::Rejected => return self.missing(field.c_name, &field.ty, outer),
                    Answer::Is(_) => {
                        self.comparison
                            .kind(&place, Class::of(&field.ty).name(), "bitfield")
                    }
                }
                return None;
            }
        };
        if let Some(Shape { offset, size, .. }) = shape
            && offset != field.offset as u64
        {
            self.comparison
                .number(&place, Aspect::Offset, field.offset as u64, offset);
            self.moved
                .push(offset * 8..(offset + size.max(field.size as u64)) * 8);
        }
        let before = self.comparison.mismatches.len();
        self.comparison.ty(&field.ty, &place, shape);
        if self.comparison.mismatches.len() == before {
            self.byte_order(&field.ty, &place);
        }
        if let Type::Inline(inline) = field.ty
            && matches!(
                shape,
                None | Some(Shape {
                    class: Class::Record(_),
                    ..
                })
            )
        {
            self.level(inline, &route, field.offset + field.size);
        }
        Some((route, if field.size == 0 { "{}" } else { "{0}" }))
    }

    /// gcc refuses the address of a number that `scalar_storage_order` reverses.
    #[inline]
    fn byte_order(&mut self, mut ty: &Type, place: &Place) {
        let mut address = format!("&{}", place.expression);
        while let Type::Array { of, .. } = ty {
            address += "[0]";
            ty = of;
        }
        if matches!(
            ty,
            Type::Integer(_) | Type::Enum(_) | Type::Float { .. } | Type::Opaque(_)
        ) && ty.size() > 1
            && self.comparison.probes.compiles(&address) == Some(false)
        {
            let [ours, theirs] = ["native", "reversed"].map(|order| Figure::Text(order.into()));
            self.comparison
                .report(&place.path, Aspect::ByteOrder, ours, theirs);
        }
    }

    /// Setting every bit of the field shows where it lies.
    #[inline]
    fn bitfield(&mut self, bits: &BitField, first: u64, outer: &Route) -> Found {
        let Some(route) = self.route(bits.c_name, outer) else {
            return self.missing(bits.c_name, &bits.ty, outer);
        };
        let place = self.place(&route);
        let image = self.image(&route, "-1");
        let signed = Class::of(&bits.ty) == Class::Integer { signed: true };
        match self.value_shape(&route) {
            Answer::Pending => {}
            Answer::Rejected => return self.missing(bits.c_name, &bits.ty, outer),
            Answer::Is(
                shape @ Shape {
                    class: Class::Bool | Class::Char | Class::Integer { .. },
                    ..
                },
            ) => {
                match image {
                    Answer::Pending => {}
                    Answer::Rejected => self.comparison.kind(
                        &place,
                        "bitfield",
                        "a member that cannot be initialised",
                    ),
                    Answer::Is([start, width, ..]) => {
                        self.comparison
                            .number(&place, Aspect::BitOffset, first, start);
                        self.comparison
                            .number(&place, Aspect::BitWidth, bits.width.into(), width);
                        if start != first {
                            self.moved.push(start..start + width);
                        }
                    }
                }
                self.comparison.class(
                    &place,
                    Class::Integer { signed },
                    Class::Integer {
                        signed: shape.signed,
                    },
                );
            }
            Answer::Is(shape) => self.comparison.kind(&place, "bitfield", shape.class.name()),
        }
        Some((route, "{0}"))
    }

    /// A header may define a member's name as a macro. The member of that very name comes first,
    /// and failing that, the one that the macro stands for.
    #[inline]
    fn route(&mut self, name: &str, outer: &Route) -> Option<Route> {
        if !is_safe_in_probe(name) {
            return None;
        }
        let route = outer.then(name, name);
        if let Some(expansion) = self.comparison.probes.hide_macro(name)
            && let Answer::Rejected = self.value_shape(&route)
        {
            return is_safe_in_probe(&expansion).then(|| outer.then(&expansion, name));
        }
        Some(route)
    }

    /// The shape of a member's value, which a bitfield has too.
    #[inline]
    fn value_shape(&mut self, route: &Route) -> Answer<Shape> {
        let expression = format!("((void)0, {})", self.place(route).expression);
        self.comparison.probes.shape(&expression, "0")
    }

    /// The first bit that `values` set, and how many, if they are given from `route` on.
    #[inline]
    fn image(&mut self, route: &Route, values: &str) -> Answer {
        let question = format!(
            "NS_IMAGE({}, .{} = {values})",
            self.base.expression, route.designator
        );
        self.comparison.probes.ask(question)
    }

    /// An initialiser with no designator goes to whatever C has next, and so shows where that is.
    #[inline]
    fn search_gaps(&mut self) {
        for gap in std::mem::take(&mut self.gaps) {
            if let Answer::Is([first, count, ..]) =
                self.image(&gap.after, &format!("{}, -1", gap.zero))
                && count > 0
                && gap.bits.contains(&first)
                && !self.moved.iter().any(|moved| moved.contains(&first))
            {
                let path = self.place(&gap.after).path;
                self.comparison.report(
                    &path,
                    Aspect::Extra,
                    Figure::Absent,
                    Figure::Text("a member".into()),
                );
            }
        }
    }

    #[inline]
    fn missing(&mut self, name: &str, ty: &Type, outer: &Route) -> Found {
        let path = self.place(&outer.then(name, name)).path;
        self.comparison.report(
            &path,
            Aspect::Missing,
            Figure::Text(format!("{ty}")),
            Figure::Absent,
        );
        None
    }

    #[inline]
    fn place(&self, route: &Route) -> Place {
        self.base.member(&route.designator, &route.name)
    }
}
