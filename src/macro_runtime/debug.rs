//! `Debug` for every declared type, written once over the reflection data.

use core::fmt::{Debug, DebugStruct, Formatter, Result};

use crate::bytes::{bytes_of, extend};
use crate::check::selection::{Scope, first_set, scalar_bits};
use crate::record::scope_of;
use crate::reflect::{CType, Enumeration, Field, Integer, Layout, Type};
use crate::{Member, NativeStruct};

// Inlining these would make a release build evaluate the table of every type. They call through
// pointers, or rustc's inliner would still walk all that they reach, for each type.
#[inline(never)]
pub fn native_struct<T: NativeStruct>(value: &T, f: &mut Formatter<'_>) -> Result {
    (record::<T> as fn(_, _) -> _)(value, f)
}

#[inline]
fn record<T: NativeStruct>(value: &T, f: &mut Formatter<'_>) -> Result {
    Record(scope_of(value)).fmt(f)
}

pub(crate) struct Record<'a>(pub Scope<'a>);

impl Debug for Record<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut out = f.debug_struct(self.0.owner.name);
        members(&self.0, self.0.owner, "", &mut out);
        out.finish()
    }
}

/// Lists the members of `level`, which is called `name`, and those of its inline types under their
/// getters' names. Of a union with no tag, it lists every member.
#[inline]
fn members(scope: &Scope<'_>, level: &Layout, name: &str, out: &mut DebugStruct<'_, '_>) {
    let (is_tagged, mut any_selected) = (scope.is_tagged_union(level), false);
    for field in level.fields {
        let is_zero = || first_set(field.bytes_in(scope.bytes)).is_none();
        any_selected |= scope.selects(field) == Some(true);
        let is_hidden = match scope.selects(field) {
            _ if is_tagged => !scope.uses(level, field),
            Some(false) => scope.selects_any(level, field) || is_zero(),
            _ => matches!(field.ty, Type::Array { .. }) && field.is_reserved() && is_zero(),
        };
        if !is_hidden {
            member(scope, field, out);
        }
    }
    if is_tagged && !any_selected && scope.stray_byte(level).is_some() {
        let bytes = &scope.bytes[level.fields[0].offset..][..level.size];
        out.field(if name.is_empty() { "_" } else { name }, &SetBytes(bytes));
    }
}

#[inline]
fn member(scope: &Scope<'_>, field: &Field, out: &mut DebugStruct<'_, '_>) {
    let bytes = field.bytes_in(scope.bytes);
    match field.ty {
        Type::Inline(inline) => members(scope, inline, field.name, out),
        Type::Bits { fields, .. } => {
            for bits in fields {
                if !bits.name.is_empty() {
                    out.field(bits.name, &Scalar(&bits.ty, bits.extract(bytes)));
                }
            }
        }
        _ if field.name.is_empty() => {}
        _ => {
            _ = out.field(
                field.name,
                &Value {
                    scope,
                    field,
                    ty: &field.ty,
                    bytes,
                },
            )
        }
    }
}

/// Bytes up to the last that is set.
struct SetBytes<'a>(&'a [u8]);

impl Debug for SetBytes<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut bytes = self.0;
        while let [rest @ .., 0] = bytes {
            bytes = rest;
        }
        write!(f, "bytes {bytes:02x?}")
    }
}

/// `field`, or an element of it.
#[derive(Clone, Copy)]
struct Value<'a> {
    scope: &'a Scope<'a>,
    field: &'a Field,
    ty: &'a Type,
    bytes: &'a [u8],
}

impl Debug for Value<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self {
            scope,
            field,
            ty,
            bytes,
        } = *self;
        match *ty {
            Type::Record(layout) => Record(scope.nested(field, layout(), bytes)).fmt(f),
            Type::Opaque(opaque) => (opaque.debug)(bytes, f),
            Type::Array { of, len } => {
                if let Some((text, rest)) = self.text(of) {
                    return write!(
                        f,
                        "{text:?}{}",
                        if first_set(rest).is_some() {
                            " and more bytes"
                        } else {
                            ""
                        }
                    );
                }
                if len > 8 && matches!(of, Type::Integer(_)) && first_set(bytes).is_none() {
                    return write!(f, "[0; {len}]");
                }
                let (mut list, size) = (f.debug_list(), of.size());
                for index in 0..len {
                    list.entry(&Value {
                        ty: of,
                        bytes: &bytes[index * size..][..size],
                        ..*self
                    });
                }
                list.finish()
            }
            _ => Scalar(ty, scalar_bits(ty, bytes)).fmt(f),
        }
    }
}

impl<'a> Value<'a> {
    /// The text of a `char` array, and the bytes from its NUL on.
    ///
    /// C often leaves old bytes after the NUL, but a short run of letters before them may be chance.
    #[inline]
    fn text(&self, element: &Type) -> Option<(&'a str, &'a [u8])> {
        let is_char = matches!(element, Type::Integer(Integer { size: 1, .. }))
            && (element.is_signed() || self.field.written_type().contains("c_char"));
        if !is_char || self.bytes.is_empty() {
            return None;
        }
        let mut len = 0;
        while let Some(b' '..=b'~' | b'\t' | b'\n' | 0x80..) = self.bytes.get(len) {
            len += 1;
        }
        let (text, rest) = self.bytes.split_at(len);
        let is_text = first_set(rest).is_none() || (rest[0] == 0 && len >= 3);
        is_text.then_some((str::from_utf8(text).ok()?, rest))
    }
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
            Type::Handle { name, .. } => handle(name, value as usize, f),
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
pub(super) const fn table_and_integer<T: Member + CType>(value: T) -> (&'static Enumeration, i128) {
    let Type::Enum(enumeration) = T::TYPE else {
        unreachable!()
    };
    (enumeration, scalar_bits(&T::TYPE, bytes_of(&value)) as i128)
}

#[inline(never)]
pub const fn name<T: Member + CType>(value: T) -> Option<&'static str> {
    let (enumeration, integer) = table_and_integer(value);
    enumeration.name_of(integer)
}

#[inline(never)]
pub fn native_enum<T: Member + CType>(value: T, f: &mut Formatter<'_>) -> Result {
    let (enumeration, integer) = table_and_integer(value);
    (constant as fn(_, _, _) -> _)(enumeration, integer, f)
}

#[inline(never)]
pub fn native_flags<T: Member + CType>(value: T, f: &mut Formatter<'_>) -> Result {
    let (enumeration, integer) = table_and_integer(value);
    (flags as fn(_, _, _) -> _)(enumeration, integer, f)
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
    if let Some((alternative, rest)) = enumeration.split(value) {
        f.write_str(enumeration.name_of(alternative).unwrap_or(""))?;
        (left, separator) = (bits(rest), " | ");
    }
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
