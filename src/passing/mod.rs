//! Whether a call passes a type by value as C does.
//!
//! A [`Shape`] sums up a type twice: as C sees it, and as it is stored here. A [`Convention`]
//! compares the two. They are no part of the API.

mod convention;
pub(crate) mod filler;
mod shape;

pub use convention::Convention;
pub use shape::Shape;

use crate::reflect::holding::Sought;
use crate::reflect::{BitField, Content, Field, Integer, Layout, Type};

impl Layout {
    /// Whether, on this target, a call passes and returns the type by value as C does.
    ///
    /// If not, pass a pointer to it. The answer is also `false` where C compilers disagree, and
    /// where it depends on whether C declares a member that is `_` here.
    #[inline]
    pub const fn is_passed_as_in_c(&self) -> bool {
        let is_by_hidden_pointer =
            self.c_notes.has_copy_constructor || self.holding(Sought::CopyConstructor).is_some();
        !is_by_hidden_pointer
            && (Convention::NATIVE.passes_any_of_size(self.size)
                || Convention::NATIVE.passes(&level(self, 0).declared()))
    }
}

impl Type {
    /// Whether, on this target, a call passes and returns the type by value as C does.
    #[inline]
    pub fn is_passed_as_in_c(&self) -> bool {
        match self {
            Self::Record(layout) => layout().is_passed_as_in_c(),
            Self::Inline(layout) => layout.is_passed_as_in_c(),
            Self::Opaque(opaque) => opaque.passed_as_in_c,
            // C passes the address of its first element.
            Self::Array { .. } => false,
            _ => true,
        }
    }
}

/// The shape of a level whose members' offsets count from `start`.
#[inline]
const fn level(layout: &Layout, start: usize) -> Shape {
    let pack = match layout.pack {
        Some(pack) => pack,
        None => 0,
    };
    let mut shape = Shape::record(layout.kind, layout.size, layout.align, pack);
    let mut fields = layout.fields;
    while let [field, rest @ ..] = fields {
        let mut member = member(field, &field.ty, field.size);
        if field.name.is_empty() && !matches!(field.ty, Type::Inline(_) | Type::Bits { .. }) {
            member = member.unnamed();
        }
        if let Some(align) = field.align {
            member = member.aligned(align);
        }
        shape = shape.with(field.offset - start, member);
        fields = rest;
    }
    shape
}

/// The shape of `field`, or of an element of it, that has the type `ty` and `size` bytes.
#[inline]
const fn member(field: &Field, ty: &Type, size: usize) -> Shape {
    match (*ty, field.record) {
        (Type::Array { len: 0, .. }, _) => Shape::integer(1).times(0),
        (Type::Array { of, len }, _) => member(field, of, size / len).times(len),
        (Type::Inline(layout), _) => level(layout, field.offset),
        (Type::Bits { fields, .. }, _) => unit(size, fields),
        (Type::Float { .. }, _) => Shape::float(size),
        (Type::Opaque(opaque), _) => match opaque.content {
            Content::Integers => Shape::integer(opaque.align).times(size / opaque.align),
            Content::Floats(part) => Shape::float(part).times(size / part),
            Content::Atomic => Shape::atomic_integer(size),
            Content::Foreign => Shape::foreign(size, opaque.align),
        },
        (_, Some(layout)) => level(layout, 0).declared(),
        _ => Shape::integer(size),
    }
}

#[inline]
const fn unit(size: usize, mut fields: &[BitField]) -> Shape {
    let (mut named_bytes, mut align) = (0, 1);
    while let [field, rest @ ..] = fields {
        if !field.name.is_empty() {
            let (first, end) = (field.first / 8, (field.first + field.width).div_ceil(8));
            named_bytes |= shape::first(end as usize) & !shape::first(first as usize);
        }
        if let Type::Integer(Integer { size: 16, .. }) = field.ty {
            align = 16;
        }
        fields = rest;
    }
    Shape::bits(size, named_bytes).aligned(align)
}
