//! Which members of a value its tags select.

use crate::bytes::{extend, widen};
use crate::reflect::{BitField, Field, Kind, Layout, Type};

/// A value of a declared type, as far as its tags reach.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub owner: &'static Layout,
    /// The owner's bytes, from which its fields' offsets count.
    pub bytes: &'a [u8],
    /// The tag of a `#[tag]` union, if it is known.
    pub outside_tag: Option<i128>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub fn new(owner: &'static Layout, bytes: &'a [u8]) -> Self {
        Self {
            owner,
            bytes,
            outside_tag: None,
        }
    }

    /// The scope of `field`, or of one of its elements: a `layout` in `bytes`.
    #[inline]
    pub fn nested(&self, field: &Field, layout: &'static Layout, bytes: &'a [u8]) -> Self {
        let outside_tag = match field.tagged_by {
            Some(tag) => self.integer(tag),
            None => None,
        };
        Self {
            owner: layout,
            bytes,
            outside_tag,
        }
    }

    /// Whether the tag selects `field`; `None` if it has no `#[when]`, or its tag is not known.
    #[inline]
    pub fn selects(&self, field: &Field) -> Option<bool> {
        let when = field.when?;
        let tag = match when.tag {
            Some(tag) => self.integer(tag)?,
            None => self.outside_tag?,
        };
        let mut found = false;
        for value in when.values {
            found |= *value == tag;
        }
        Some(found)
    }

    /// Whether `level` is a union with members that a known tag does or does not select.
    #[inline]
    pub fn is_tagged_union(&self, level: &Layout) -> bool {
        level.kind == Kind::Union && any(level, &|field| self.selects(field).is_some())
    }

    /// Whether `field` is in use in the tagged union `level`: it is selected, or it is the tag.
    #[inline]
    pub fn uses(&self, level: &Layout, field: &Field) -> bool {
        let is_its_tag =
            |other: &Field| matches!(other.when, Some(when) if when.tag == Some(field.name));
        self.selects(field) == Some(true) || any(level, &is_its_tag)
    }

    /// Whether the tag of `field` selects any member of `level`.
    #[inline]
    pub fn selects_any(&self, level: &Layout, field: &Field) -> bool {
        any(level, &|other| match (field.when, other.when) {
            (Some(own), Some(others)) => own.tag == others.tag && self.selects(other) == Some(true),
            _ => false,
        })
    }

    /// The first byte of the tagged union `level` that is set, is in a member and is in none in use.
    #[inline]
    pub fn stray_byte(&self, level: &Layout) -> Option<usize> {
        let (mut used, mut end) = (level.fields[0].offset, 0);
        for field in level.fields {
            end = end.max(field.offset + field.size);
            if self.uses(level, field) {
                used = used.max(field.offset + field.size);
            }
        }
        Some(used + first_set(&self.bytes[used..end])?)
    }

    /// The value of the integer member or bitfield `name`.
    #[inline]
    pub fn integer(&self, name: &str) -> Option<i128> {
        let (ty, value) = self.typed_integer(name)?;
        Some(if let Type::Bool = ty {
            (value != 0).into()
        } else {
            value
        })
    }

    #[inline]
    pub fn typed_integer(&self, name: &str) -> Option<(Type, i128)> {
        let field = self
            .owner
            .find(&|field| field.name == name || field.bitfield(name).is_some())?;
        let bytes = field.bytes_in(self.bytes);
        Some(match field.bitfield(name) {
            Some(bits) => (bits.ty, bits.extract(bytes) as i128),
            None => (field.ty, scalar_bits(&field.ty, bytes) as i128),
        })
    }
}

/// A scalar widened to 128 bits, with its sign.
#[inline]
pub(crate) const fn scalar_bits(ty: &Type, bytes: &[u8]) -> u128 {
    extend(widen(bytes), bytes.len() as u32 * 8, ty.is_signed())
}

/// The index of the first byte that is not zero.
#[inline]
pub(crate) const fn first_set(bytes: &[u8]) -> Option<usize> {
    let mut index = 0;
    while index < bytes.len() {
        if bytes[index] != 0 {
            return Some(index);
        }
        index += 1;
    }
    None
}

#[inline]
fn any(level: &Layout, wanted: &dyn Fn(&Field) -> bool) -> bool {
    for field in level.fields {
        if wanted(field) {
            return true;
        }
    }
    false
}

impl BitField {
    /// The value in `unit`, sign-extended if it has a sign.
    #[inline(always)]
    pub(crate) const fn extract(&self, unit: &[u8]) -> u128 {
        extend(
            widen(unit) >> self.shift(unit.len()),
            self.width,
            self.ty.is_signed(),
        )
    }
}
