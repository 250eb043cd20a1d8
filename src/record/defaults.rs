//! Builds `T::DEFAULT` from the reflection data.

use core::mem::MaybeUninit;
use core::slice;

use crate::NativeStruct;
use crate::bytes::{widen, zeroed};
use crate::reflect::{BitField, Field, Kind, Layout, Type};

/// Bytes that may be part of a pointer, which a constant can copy but not read.
type Bytes = [MaybeUninit<u8>];

/// Whether a level's default differs from zeroes, as far as the declaration shows.
#[inline]
pub(crate) const fn has_defaults(kind: Kind, mut fields: &[Field]) -> bool {
    while let [field, rest @ ..] = fields {
        let nested = match (field.ty, field.record) {
            (Type::Inline(inline), _) => inline.has_defaults,
            (
                Type::Bits {
                    fields: mut bits, ..
                },
                _,
            ) => loop {
                match bits {
                    [first, rest @ ..] if first.default.is_none() => bits = rest,
                    _ => break !bits.is_empty(),
                }
            },
            (_, Some(record)) => record.has_defaults && matches!(kind, Kind::Struct),
            _ => false,
        };
        if nested || field.default.is_some() {
            return true;
        }
        fields = rest;
    }
    false
}

pub(crate) const fn default_of<T: NativeStruct>() -> T {
    let mut value = zeroed::<T>();
    fill_level(&T::LAYOUT, &mut value);
    value
}

/// Writes the defaults of `level`, which is `T` or an inline type in it.
#[inline]
pub(crate) const fn fill_level<T: NativeStruct>(level: &Layout, value: &mut T) {
    // SAFETY: the same memory. Only the bytes of members are written to it, all initialised.
    let bytes = unsafe { slice::from_raw_parts_mut((&raw mut *value).cast(), size_of::<T>()) };
    fill(level, false, bytes);
}

/// Writes the defaults of `level` to `bytes`, which are those of its outermost type.
///
/// The members of a union overlap, so there only what is marked `#[default]` itself counts.
#[inline]
const fn fill(level: &Layout, in_union: bool, bytes: &mut Bytes) {
    let in_union = in_union || matches!(level.kind, Kind::Union);
    let mut fields = if level.has_defaults {
        level.fields
    } else {
        &[]
    };
    while let [field, rest @ ..] = fields {
        let own = bytes
            .split_at_mut(field.offset)
            .1
            .split_at_mut(field.size)
            .0;
        match (field.default, field.ty, field.record) {
            (Some(default), ..) => own.copy_from_slice(default),
            (_, Type::Inline(inline), _) => fill(inline, in_union, bytes),
            (_, Type::Bits { fields, .. }, _) => fill_bits(fields, own),
            (.., Some(record)) if record.has_defaults && !in_union => fill_each(record, own),
            _ => {}
        }
        fields = rest;
    }
}

/// The bytes of a bitfield's default or of its unit.
#[inline]
pub(crate) const fn numbers(bytes: &[MaybeUninit<u8>]) -> &[u8] {
    // SAFETY: they are those of a `Member`, so all are initialised.
    unsafe { core::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) }
}

/// Writes to `unit` each of `fields` that has a default.
#[inline]
const fn fill_bits(mut fields: &[BitField], unit: &mut [MaybeUninit<u8>]) {
    while let [field, rest @ ..] = fields {
        if let Some(default) = field.default {
            let (shift, mask) = (field.shift(unit.len()), field.mask(unit.len()));
            let bits = (widen(numbers(unit)) & !mask) | ((default as u128) << shift & mask);
            let (bytes, mut index) = (bits.to_ne_bytes(), 0);
            let skipped = if cfg!(target_endian = "little") {
                0
            } else {
                16 - unit.len()
            };
            while index < unit.len() {
                unit[index] = MaybeUninit::new(bytes[skipped + index]);
                index += 1;
            }
        }
        fields = rest;
    }
}

/// Fills an array of `record`s. Doubling keeps a long one within the compiler's limit on steps.
#[inline]
pub(crate) const fn fill_each(record: &Layout, array: &mut Bytes) {
    if array.is_empty() {
        return;
    }
    fill(record, false, array);
    let mut done = record.size;
    while done < array.len() {
        let (filled, rest) = array.split_at_mut(done);
        let step = if done < rest.len() { done } else { rest.len() };
        rest.split_at_mut(step)
            .0
            .copy_from_slice(filled.split_at(step).0);
        done += step;
    }
}

/// `Default::default`. Being generic, it is not evaluated for a type that never asks.
#[inline(always)]
pub fn default<T: NativeStruct>() -> T {
    // Through a pointer, for the reason given in `padding`.
    ((|| T::DEFAULT) as fn() -> T)()
}
