//! `==`, `Hash` and `zero_padding`, which must tell members from padding.
//!
//! Padding is every bit that no named member has: the gaps, `_: [u8; 4]` and unnamed bitfields. A
//! type with none is compared as one run of bytes. Any other goes through a mask of its members'
//! bits, a window at a time. The first window is a constant, and for most types it is the only one.

use core::hash::Hasher;

use crate::NativeStruct;
use crate::bytes::{bytes_of, bytes_of_mut};
use crate::reflect::holding::Sought;
use crate::reflect::{BitField, Field, Kind, Layout, Type};

const WINDOW: usize = 256;

// These two call through a pointer, which LLVM inlines and rustc does not. If rustc did, an
// optimised build would evaluate the `LAYOUT` of every type, used or not.

#[inline(always)]
pub fn same_members<T: NativeStruct>(left: &T, right: &T) -> bool {
    (compare::<T> as fn(_, _) -> _)(left, right)
}

#[inline(always)]
pub fn hash_members<T: NativeStruct, H: Hasher>(value: &T, state: &mut H) {
    (hash::<T, H> as fn(_, _))(value, state)
}

#[inline]
fn compare<T: NativeStruct>(left: &T, right: &T) -> bool {
    let (left, right) = (bytes_of(left), bytes_of(right));
    if const { !T::LAYOUT.has_padding } {
        return left == right;
    }
    let mut differences = 0;
    for_each_window::<T>(|start, mask| {
        for ((left, right), mask) in left[start..].iter().zip(&right[start..]).zip(mask) {
            differences |= (left ^ right) & mask;
        }
    });
    differences == 0
}

#[inline]
fn hash<T: NativeStruct, H: Hasher>(value: &T, state: &mut H) {
    let bytes = bytes_of(value);
    if const { !T::LAYOUT.has_padding } {
        return state.write(bytes);
    }
    for_each_window::<T>(|start, mask| {
        let window = &mut [0; WINDOW][..mask.len()];
        window.copy_from_slice(&bytes[start..][..mask.len()]);
        keep_masked(window, mask);
        state.write(window);
    });
}

#[inline]
pub(crate) fn zero_padding<T: NativeStruct>(value: &mut T) {
    const {
        if let Some(found) = T::LAYOUT.holding(Sought::UnknownPadding) {
            found.refuse(
                &T::LAYOUT,
                "is an `unsafe` foreign wrapper, whose padding `zero_padding` cannot find: \
                 declare that type with `native_struct!`",
            );
        }
    }
    if const { T::LAYOUT.has_padding } {
        let bytes = bytes_of_mut(value);
        for_each_window::<T>(|start, mask| keep_masked(&mut bytes[start..], mask));
    }
}

/// Makes the padding of `value`'s last bytes what it is in `tail`.
#[inline]
pub(crate) fn restore_padding<T: NativeStruct>(value: &mut T, tail: &[u8]) {
    let (bytes, mut start) = (bytes_of_mut(value), size_of::<T>() - tail.len());
    for saved in tail.chunks(WINDOW) {
        let members = mask(const { &T::LAYOUT }, start);
        for ((byte, saved), member) in bytes[start..].iter_mut().zip(saved).zip(members) {
            *byte = *byte & member | saved & !member;
        }
        start += WINDOW;
    }
}

#[inline]
fn keep_masked(bytes: &mut [u8], mask: &[u8]) {
    for (byte, mask) in bytes.iter_mut().zip(mask) {
        *byte &= mask;
    }
}

/// Calls `visit` with each window's offset and mask, in order.
#[inline]
pub(crate) fn for_each_window<T: NativeStruct>(mut visit: impl FnMut(usize, &[u8])) {
    let size = size_of::<T>();
    visit(0, &const { &mask(&T::LAYOUT, 0) }[..size.min(WINDOW)]);
    for start in (WINDOW..size).step_by(WINDOW) {
        visit(
            start,
            &mask(const { &T::LAYOUT }, start)[..WINDOW.min(size - start)],
        );
    }
}

/// The bits that members have, in the window at `start`.
#[inline]
pub(crate) const fn mask(layout: &Layout, start: usize) -> [u8; WINDOW] {
    let mut window = Window {
        start,
        mask: [0; WINDOW],
    };
    window.level(layout, 0);
    window.mask
}

struct Window {
    start: usize,
    mask: [u8; WINDOW],
}

impl Window {
    /// Marks the members of `level`, whose outermost type is at `base`.
    #[inline]
    const fn level(&mut self, level: &Layout, base: usize) {
        let mut fields = level.fields;
        while let [field, rest @ ..] = fields {
            self.field(field, base);
            fields = rest;
        }
    }

    #[inline]
    const fn field(&mut self, field: &Field, base: usize) {
        let offset = base + field.offset;
        let mut at = if offset > self.start {
            offset
        } else {
            self.start
        };
        let end = if offset + field.size < self.start + WINDOW {
            offset + field.size
        } else {
            self.start + WINDOW
        };
        if at >= end || is_explicit_padding(field) {
            return;
        }
        match (field.ty, field.record) {
            (Type::Inline(inline), _) => self.level(inline, base),
            (_, Some(record)) if record.has_padding => {
                at -= (at - offset) % record.size;
                while at < end {
                    self.level(record, at);
                    at += record.size;
                }
            }
            _ => {
                while at < end {
                    self.mask[at - self.start] |= byte_mask(field, at - offset);
                    at += 1;
                }
            }
        }
    }
}

/// The bits of a member's byte `index` that are its value. The member holds no struct with padding.
#[inline]
const fn byte_mask(field: &Field, index: usize) -> u8 {
    match *field.ty.innermost() {
        Type::Bits { fields, .. } => {
            BitField::named_bits(fields, field.size).to_ne_bytes()[if cfg!(target_endian = "little")
            {
                index
            } else {
                16 - field.size + index
            }]
        }
        Type::Opaque(opaque) if opaque.is_padding(index % opaque.size) => 0,
        _ => u8::MAX,
    }
}

/// An unnamed member of a declared type still has members, as in Microsoft's C.
#[inline]
const fn is_explicit_padding(field: &Field) -> bool {
    field.name.is_empty()
        && field.record.is_none()
        && !matches!(field.ty, Type::Inline(_) | Type::Bits { .. })
}

/// Whether a level of `size` bytes may have padding. A union whose members cover it only together counts as having some.
#[inline]
pub(crate) const fn has_padding(kind: Kind, size: usize, mut fields: &[Field]) -> bool {
    let mut covered = 0;
    while let [field, rest @ ..] = fields {
        let is_solid = match (*field.ty.innermost(), field.record) {
            (Type::Inline(nested), _) | (_, Some(nested)) => !nested.has_padding,
            (Type::Bits { fields, .. }, _) => {
                BitField::named_bits(fields, field.size).count_ones() as usize == field.size * 8
            }
            (Type::Opaque(opaque), _) if opaque.padding != 0 => false,
            _ => !is_explicit_padding(field),
        };
        if is_solid {
            covered = super::storage::covered(kind, &[covered, field.size]);
        }
        fields = rest;
    }
    covered != size
}
