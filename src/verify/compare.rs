//! Compares one declared type with C's, as far as the compiler has answered.

use std::format;
use std::prelude::rust_2024::*;

use super::probes::{Answer, Probes};
use super::shape::{Class, Shape};
use super::spellings::Spellings;
use super::{Aspect, Figure, Mismatch};
use crate::reflect::named::Named;
use crate::reflect::{Layout, Opaque, Type};

/// Something within the type under comparison.
pub(super) struct Place {
    /// A C expression for it.
    pub(super) expression: String,
    /// What a mismatch calls it.
    pub(super) path: String,
}

impl Place {
    #[inline]
    pub(super) fn whole(spelling: &str) -> Self {
        Self::of(format!("(*({spelling} *)0)"))
    }

    /// The very thing under comparison.
    #[inline]
    pub(super) fn of(expression: String) -> Self {
        Self {
            expression,
            path: String::new(),
        }
    }

    /// The member that C reaches by `designator` and we call `name`.
    #[inline]
    pub(super) fn member(&self, designator: &str, name: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self {
            expression: format!("{}.{designator}", self.expression),
            path: format!("{}{dot}{name}", self.path),
        }
    }

    /// An array's first element, or what a pointer points to.
    #[inline]
    pub(super) fn first(&self) -> Self {
        Self {
            expression: format!("(*{})", self.expression),
            path: format!("{}[0]", self.path),
        }
    }
}

pub(super) struct Comparison<'a> {
    pub(super) probes: &'a mut Probes,
    pub(super) spellings: &'a Spellings,
    pub(super) type_name: &'static str,
    pub(super) mismatches: Vec<Mismatch>,
    /// The types with no name in C that were compared through a member.
    pub(super) reached: Vec<Named>,
}

impl Comparison<'_> {
    /// Compares a type with the one of its name, and returns false if C has no such thing.
    #[inline]
    pub(super) fn named(&mut self, named: &Named) -> bool {
        let spellings = self.spellings.of(named);
        match *named {
            Named::Record(layout) => self.named_record(&layout, &spellings),
            Named::Enum(enumeration) => {
                if let Some(spelling) = spellings.first() {
                    self.unplaced(&Type::Integer(enumeration.repr), &Place::whole(spelling));
                }
                let has_type = !spellings.is_empty();
                self.enum_constants(enumeration, has_type)
                    && (has_type || enumeration.c_name.is_none())
            }
            Named::Handle { name, tag } => {
                let Some(spelling) = spellings.first() else {
                    return false;
                };
                let place = Place::whole(spelling);
                // The name may also be that of the struct which the handle points to.
                if let Answer::Is(shape) = self.probes.shape(&place.expression, "0")
                    && !matches!(shape.class, Class::Record(_) | Class::Void)
                {
                    self.ty(&Type::Handle { name, tag }, &place, Some(shape));
                }
                true
            }
        }
    }

    /// A typedef and a tag of one name may be different types; the one more like ours is taken.
    #[inline]
    fn named_record(&mut self, layout: &Layout, spellings: &[String]) -> bool {
        let mut best = None;
        let mut best_likeness = 0;
        for spelling in spellings {
            let place = Place::whole(spelling);
            let (shape, likeness) = match self
                .probes
                .shape(&place.expression, &format!("_Alignof({spelling})"))
            {
                Answer::Rejected => continue,
                Answer::Pending => (None, 1),
                Answer::Is(shape) => {
                    let kind = shape.class == Class::Record(layout.kind);
                    let size =
                        (shape.size, shape.offset) == (layout.size as u64, layout.align as u64);
                    (Some(shape), 1 + 2 * u8::from(kind) + u8::from(size))
                }
            };
            if likeness > best_likeness {
                (best, best_likeness) = (Some((place, shape)), likeness);
            }
        }
        let Some((place, shape)) = best else {
            return false;
        };
        if let Some(shape) = shape {
            self.class(&place, Class::Record(layout.kind), shape.class);
            self.number(&place, Aspect::Size, layout.size as u64, shape.size);
            if !matches!(shape.class, Class::Record(_)) {
                return true;
            }
        }
        self.record(layout, &place);
        true
    }

    /// Compares something that has no offset.
    #[inline]
    pub(super) fn unplaced(&mut self, ty: &Type, place: &Place) {
        match self.probes.shape(&place.expression, "0") {
            Answer::Pending => self.ty(ty, place, None),
            Answer::Is(shape) => self.ty(ty, place, Some(shape)),
            Answer::Rejected => match ty {
                Type::Record(layout) => self.identity(&Named::Record(*layout()), place),
                _ => self.kind(place, Class::of(ty).name(), "incomplete type"),
            },
        }
    }

    /// Compares `ty` with what is at `place`. With no `shape` yet, asks what a match would lead to.
    #[inline]
    pub(super) fn ty(&mut self, ty: &Type, place: &Place, shape: Option<Shape>) {
        if let Type::Opaque(opaque) = ty {
            return self.opaque(opaque, place);
        }
        if let Some(shape) = shape
            && !self.outermost_level(ty, place, shape)
        {
            return;
        }
        match *ty {
            Type::Array { of, len } => {
                if let Answer::Is([size, element, ..]) =
                    self.probes.ask(format!("NS_ARRAY({})", place.expression))
                    && element > 0
                {
                    self.number(place, Aspect::Length, len as u64, size / element);
                }
                self.unplaced(of, &place.first());
            }
            Type::Pointer { .. } | Type::Callback(_) | Type::Handle { .. } => {
                self.pointer(ty, place, shape)
            }
            Type::Enum(enumeration) => self.identity(&Named::Enum(enumeration), place),
            Type::Record(layout) => {
                let named = Named::Record(*layout());
                self.identity(&named, place);
                if self.spellings.of(&named).is_empty() {
                    self.record(layout(), place);
                }
            }
            _ => {}
        }
    }

    /// An opaque type may stand for any of its size and alignment; one with no name, of its size.
    #[inline]
    fn opaque(&mut self, opaque: &Opaque, place: &Place) {
        let question = format!("NS_EXTENT(__typeof__({}))", place.expression);
        if let Answer::Is([size, align, ..]) = self.probes.ask(question) {
            self.number(place, Aspect::Size, opaque.size as u64, size);
            if !opaque.c_name.is_empty() {
                self.number(place, Aspect::Align, opaque.align as u64, align);
            }
        }
    }

    /// Compares class and size, and returns whether the two are alike enough to look inside.
    #[inline]
    pub(super) fn outermost_level(&mut self, ty: &Type, place: &Place, shape: Shape) -> bool {
        let ours = Class::of(ty);
        let alike = match (ours, shape.class) {
            (Class::Integer { .. }, Class::Char)
            | (Class::Pointer { .. }, Class::Pointer { .. }) => true,
            (Class::Integer { .. }, Class::Integer { .. }) => {
                if ours != shape.class && self.is_enum(place) == Some(false) {
                    self.class(place, ours, shape.class);
                }
                true
            }
            (Class::Record(_), Class::Record(_)) => {
                self.class(place, ours, shape.class);
                true
            }
            _ => {
                let name = if let Type::Callback(_) = ty {
                    "callback"
                } else {
                    ours.name()
                };
                if ours != shape.class {
                    self.kind(place, name, shape.class.name());
                }
                ours == shape.class
            }
        };
        if ours != Class::Void
            && !matches!(shape.class, Class::Array | Class::Function | Class::Void)
        {
            self.number(place, Aspect::Size, ty.size() as u64, shape.size);
        }
        alike
    }

    /// Where C has a type of this name, what is at `place` must be of that type.
    #[inline]
    pub(super) fn identity(&mut self, named: &Named, place: &Place) {
        let spellings = self.spellings.of(named);
        if spellings.is_empty() {
            return self.reach(named);
        }
        let mut same = String::from("0");
        for spelling in &spellings {
            let test = format!(" || NS_SAME(__typeof__({}), ", place.expression);
            same += &format!("{test}{spelling})");
            if let Named::Handle { .. } = named {
                same += &format!("{test}{spelling} *){test}const {spelling} *)");
            }
        }
        let same = self.probes.ask(format!("NS_FIGURES(1, {same})"));
        // C counts an enum as compatible with its integer, so that case is told apart here.
        if let Named::Enum(enumeration) = named
            && let (Some(true), Some(false)) = (
                self.is_enum(&Place::whole(&spellings[0])),
                self.is_enum(place),
            )
        {
            // Flags combine to values that are not the enum's, so C keeps them in integers.
            if !enumeration.flags {
                self.kind(place, &spellings[0], "plain integer");
            }
        } else if let Answer::Is([0, ..]) = same
            && !(matches!(named, Named::Handle { .. }) && self.is_const_form(place, &spellings[0]))
        {
            self.kind(place, &spellings[0], "another type");
        }
    }

    /// Whether `place` is the pointer type `handle`, but to `const`.
    #[inline]
    fn is_const_form(&mut self, place: &Place, handle: &str) -> bool {
        let (ours, theirs) = (
            format!("const __typeof__(*({handle})0) *"),
            &place.expression,
        );
        let question = format!("NS_FIGURES(1, NS_SAME(__typeof__({theirs}), {ours}))");
        matches!(
            self.probes.ask(question),
            Answer::Pending | Answer::Is([1, ..])
        )
    }

    #[inline]
    fn reach(&mut self, named: &Named) {
        if !named.is_in(&self.reached) {
            self.reached.push(*named);
        }
    }

    #[inline]
    fn is_enum(&mut self, place: &Place) -> Option<bool> {
        match self.probes.ask(format!("NS_IS_ENUM({})", place.expression)) {
            Answer::Pending => None,
            answer => Some(matches!(answer, Answer::Is([1, ..]))),
        }
    }

    #[inline]
    pub(super) fn class(&mut self, place: &Place, ours: Class, theirs: Class) {
        if ours != theirs {
            self.kind(place, ours.name(), theirs.name());
        }
    }

    #[inline]
    pub(super) fn kind(&mut self, place: &Place, ours: &str, theirs: &str) {
        self.report(
            &place.path,
            Aspect::Kind,
            Figure::Text(ours.into()),
            Figure::Text(theirs.into()),
        );
    }

    #[inline]
    pub(super) fn number(&mut self, place: &Place, what: Aspect, ours: u64, theirs: u64) {
        if ours != theirs {
            self.report(
                &place.path,
                what,
                Figure::Number(ours.into()),
                Figure::Number(theirs.into()),
            );
        }
    }

    #[inline]
    pub(super) fn report(&mut self, member: &str, what: Aspect, ours: Figure, theirs: Figure) {
        self.mismatches.push(Mismatch {
            type_name: self.type_name,
            member: member.into(),
            what,
            ours,
            theirs,
        });
    }
}
