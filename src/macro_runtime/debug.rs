//! `Debug` for every declared type, written once over the reflection data.

use core::fmt::{Debug, DebugStruct, Formatter, Result};

use crate::bytes::{bytes_of, extend, widen};
use crate::reflect::{CType, Enumeration, Integer, Layout, Type};
use crate::{Member, NativeStruct};

#[inline]
pub fn native_struct<T: NativeStruct>(value: &T, f: &mut Formatter<'_>) -> Result {
    record(const { &T::LAYOUT }, bytes_of(value), f)
}

#[inline]
fn record(layout: &Layout, bytes: &[u8], f: &mut Formatter<'_>) -> Result {
    let mut out = f.debug_struct(layout.name);
    members(layout, bytes, &mut out);
    out.finish()
}

/// Lists inline types' members under their getters' names, and every member of a union.
#[inline]
fn members(level: &Layout, bytes: &[u8], out: &mut DebugStruct<'_, '_>) {
    for field in level.fields {
        match field.ty {
            Type::Inline(inline) => members(inline, bytes, out),
            Type::Bits { fields, .. } => {
                for bits in fields {
                    if !bits.name.is_empty() {
                        out.field(
                            bits.name,
                            &Scalar(&bits.ty, bits.extract(field.bytes_in(bytes))),
                        );
                    }
                }
            }
            _ if field.name.is_empty() => {}
            _ => _ = out.field(field.name, &Value(&field.ty, field.bytes_in(bytes))),
        }
    }
}

struct Value<'a>(&'a Type, &'a [u8]);

impl Debug for Value<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self(ty, bytes) = *self;
        match *ty {
            Type::Record(layout) => record(layout(), bytes, f),
            Type::Array { of, len } => {
                let (mut list, size) = (f.debug_list(), of.size());
                for index in 0..len {
                    list.entry(&Value(of, &bytes[index * size..][..size]));
                }
                list.finish()
            }
            _ => Scalar(ty, scalar_bits(ty, bytes)).fmt(f),
        }
    }
}

#[inline]
const fn scalar_bits(ty: &Type, bytes: &[u8]) -> u128 {
    extend(widen(bytes), bytes.len() as u32 * 8, ty.is_signed())
}

/// A value widened to 128 bits, with its sign.
struct Scalar<'a>(&'a Type, u128);

impl Debug for Scalar<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self(ty, value) = *self;
        match *ty {
            Type::Bool => (value != 0).fmt(f),
            Type::Integer(Integer { signed: true, .. }) => (value as i128).fmt(f),
            Type::Integer(_) => value.fmt(f),
            Type::Float { size: 4 } => f32::from_bits(value as u32).fmt(f),
            Type::Float { .. } => f64::from_bits(value as u64).fmt(f),
            Type::Enum(enumeration) if enumeration.flags => flags(enumeration, value as i128, f),
            Type::Enum(enumeration) => constant(enumeration, value as i128, f),
            Type::Handle { name } => handle(name, value as usize, f),
            _ => write!(f, "{value:#x}"),
        }
    }
}

#[inline]
pub fn handle(name: &str, address: usize, f: &mut Formatter<'_>) -> Result {
    write!(f, "{name}({address:#x})")
}

/// The table of the enum or flags `T`, and the integer in `value`.
///
/// Reaching the table through a generic function spares the build from evaluating it for each type.
#[inline]
const fn table_and_integer<T: Member + CType>(value: T) -> (&'static Enumeration, i128) {
    let Type::Enum(enumeration) = T::TYPE else {
        unreachable!()
    };
    (enumeration, scalar_bits(&T::TYPE, bytes_of(&value)) as i128)
}

#[inline]
pub const fn name<T: Member + CType>(value: T) -> Option<&'static str> {
    let (enumeration, integer) = table_and_integer(value);
    enumeration.name_of(integer)
}

#[inline]
pub fn native_enum<T: Member + CType>(value: T, f: &mut Formatter<'_>) -> Result {
    let (enumeration, integer) = table_and_integer(value);
    constant(enumeration, integer, f)
}

#[inline]
pub fn native_flags<T: Member + CType>(value: T, f: &mut Formatter<'_>) -> Result {
    let (enumeration, integer) = table_and_integer(value);
    flags(enumeration, integer, f)
}

#[inline]
fn constant(enumeration: &Enumeration, value: i128, f: &mut Formatter<'_>) -> Result {
    match enumeration.name_of(value) {
        Some(name) => f.pad(name),
        None => value.fmt(f),
    }
}

/// Writes `A | B`, then any bits that no constant accounts for.
#[inline]
fn flags(enumeration: &Enumeration, value: i128, f: &mut Formatter<'_>) -> Result {
    if value == 0 {
        return constant(enumeration, value, f);
    }
    let bits = |value: i128| extend(value as u128, enumeration.repr.size as u32 * 8, false);
    let (mut left, mut separator) = (bits(value), "");
    while left != 0 {
        // The widest constant that holds the first bit wins, so that a field of several bits, such
        // as a mode of 3, is not printed as modes 1 and 2.
        let (mut name, mut taken, mut named_bit) = ("", 0u128, 0);
        for &(candidate, candidate_value) in enumeration.constants {
            let candidate_bits = bits(candidate_value);
            if candidate_bits == 0 || candidate_bits & !left != 0 {
                continue;
            }
            if taken == 0 {
                named_bit = 1 << candidate_bits.trailing_zeros();
            }
            if candidate_bits & named_bit != 0 && candidate_bits.count_ones() > taken.count_ones() {
                (name, taken) = (candidate, candidate_bits);
            }
        }
        if taken == 0 {
            return write!(f, "{separator}{left:#x}");
        }
        write!(f, "{separator}{name}")?;
        (left, separator) = (left & !taken, " | ");
    }
    Ok(())
}
