//! The members of a struct or union that have a key: which are in use, and which bits each holds.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::Shape;
use crate::check::selection::Scope;
use crate::check::selection::scalar_bits;
use crate::record::defaults::{fill_each, has_defaults};
use crate::reflect::{BitField, Field, Kind, Layout, Type};

/// How surely a member is in use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    /// In every value. It overlaps no other member.
    Always,
    /// By its tag, or in a union with no tags as the member that has a default, or else the first.
    Selected,
    /// Nothing says.
    Possible,
    /// Its tag rules it out.
    Unselected,
}

/// A named member that is no inline type, or a named bitfield.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    /// The member, or the bitfield's unit.
    pub(super) field: &'static Field,
    pub(super) bits: Option<&'static BitField>,
    pub(super) usage: Use,
    in_union: bool,
}

/// The leaves of a value, in the order declared. `outside_tag` is the tag that its holder keeps for it.
#[inline]
pub(super) fn leaves(owner: &'static Layout, bytes: &[u8], outside_tag: Option<i128>) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    let scope = Scope {
        owner,
        bytes,
        outside_tag,
    };
    collect(owner, Use::Always, false, &scope, &mut leaves);
    leaves
}

#[inline]
fn collect(level: &Layout, outer: Use, in_union: bool, scope: &Scope<'_>, leaves: &mut Vec<Leaf>) {
    let in_union = in_union || level.kind == Kind::Union;
    let has_tags = level.fields.iter().any(|field| field.when.is_some());
    let is_preset = |field| has_defaults(Kind::Union, core::slice::from_ref(field));
    let usual = level.fields.iter().position(is_preset).unwrap_or(0);
    for (index, field) in level.fields.iter().enumerate() {
        let usage = outer.max(match scope.selects(field) {
            Some(true) => Use::Selected,
            Some(false) => Use::Unselected,
            None if field.when.is_some() => Use::Possible,
            None if level.kind == Kind::Struct => Use::Always,
            None if index == usual && !has_tags => Use::Selected,
            None => Use::Possible,
        });
        let leaf = |bits| Leaf {
            field,
            bits,
            usage,
            in_union,
        };
        match field.ty {
            Type::Inline(inline) => collect(inline, usage, in_union, scope, leaves),
            Type::Bits { fields, .. } => {
                let named = fields.iter().filter(|bits| !bits.name.is_empty());
                leaves.extend(named.map(|bits| leaf(Some(bits))));
            }
            _ if field.name.is_empty() => {}
            _ => leaves.push(leaf(None)),
        }
    }
}

impl Leaf {
    #[inline]
    pub(super) fn name(&self) -> &'static str {
        self.bits.map_or(self.field.name, |bits| bits.name)
    }

    #[inline]
    pub(super) fn shape(&self) -> Shape<'static> {
        Shape {
            ty: self.bits.map_or(&self.field.ty, |bits| &bits.ty),
            name: self.name(),
            is_char: self.field.has_plain_char(),
            is_shared: self.in_union,
            is_bits: false,
        }
    }

    /// Its value in `record`, if it is a bitfield or a number; with its sign.
    #[inline]
    pub(super) fn integer(&self, record: &[u8]) -> u128 {
        let bytes = self.field.bytes_in(record);
        match self.bits {
            Some(bits) => bits.extract(bytes),
            None => scalar_bits(&self.field.ty, bytes),
        }
    }

    /// The bytes of its field, when it has its default and all else is zero.
    #[inline]
    pub(super) fn default_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.field.size];
        match (self.bits, self.field.default_bytes(), self.field.record) {
            (Some(bits), ..) => insert(bits, bits.default.unwrap_or(0) as u128, &mut bytes),
            (_, Some(default), _) => bytes.copy_from_slice(default),
            (.., Some(record)) => {
                // SAFETY: only the bytes of members are written to it, all initialised.
                fill_each(record, unsafe {
                    &mut *(&raw mut bytes[..] as *mut [MaybeUninit<u8>])
                });
            }
            _ => {}
        }
        bytes
    }

    /// The bits of its field that hold its value.
    #[inline]
    pub(super) fn mask(&self) -> Vec<u8> {
        let mut mask = vec![0; self.field.size];
        match self.bits {
            Some(bits) => insert(bits, u128::MAX, &mut mask),
            None => mark(&self.field.ty, &mut mask),
        }
        mask
    }
}

/// The tag that a value of `leaves` keeps for `held`, which is one of them.
#[inline]
pub(super) fn tag_for(held: &Leaf, leaves: &[Leaf], record: &[u8]) -> Option<i128> {
    let name = held.field.tagged_by?;
    let tag = leaves.iter().find(|leaf| leaf.name() == name)?;
    Some(tag.integer(record) as i128)
}

/// Sets in `unit` the bits of a bitfield that are set in `value`.
#[inline]
pub(super) fn insert(bits: &BitField, value: u128, unit: &mut [u8]) {
    let placed = crate::bytes::extend(value, bits.width, false) << bits.shift(unit.len());
    super::number::store(crate::bytes::widen(unit) | placed, unit);
}

/// Sets the bits of a `ty` that are not padding.
#[inline]
fn mark(ty: &Type, mask: &mut [u8]) {
    match *ty {
        _ if mask.iter().all(|&byte| byte == u8::MAX) => {}
        Type::Record(layout) => {
            for leaf in leaves(layout(), mask, None) {
                let part = &mut mask[leaf.field.offset..][..leaf.field.size];
                match leaf.bits {
                    Some(bits) => insert(bits, u128::MAX, part),
                    None => mark(&leaf.field.ty, part),
                }
            }
        }
        Type::Array { of, .. } => {
            for element in mask.chunks_mut(of.size()) {
                mark(of, element);
            }
        }
        Type::Opaque(opaque) => {
            for (offset, byte) in mask.iter_mut().enumerate() {
                if !opaque.is_padding(offset) {
                    *byte = u8::MAX;
                }
            }
        }
        _ => mask.fill(u8::MAX),
    }
}
