//! Members that are one number: integers, floats, enums, flags, `bool`s and addresses.

use core::fmt::{self, Formatter};

use serde::de::{self, DeserializeSeed, MapAccess, Unexpected, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::float::write_float;
use super::text::{JSON_NUMBER, XML_CONTENT, wrapped_text};
use super::{Shape, is_byte};
use crate::bytes::extend;
use crate::integrations::float::Float;
use crate::reflect::Type;

/// Writes as many of the low bits of `value` as `bytes` has room for.
#[inline]
pub(super) fn store(value: u128, bytes: &mut [u8]) {
    bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]);
    if cfg!(target_endian = "big") {
        bytes.reverse();
    }
}

impl Shape<'_> {
    /// The size and sign of the integer that serde is given, which are the same on every target.
    #[inline]
    fn integer(&self) -> (usize, bool) {
        match *self.ty {
            _ if self.is_plain_char() => (1, false),
            Type::Integer(integer) if integer.pointer_sized => (8, integer.signed),
            Type::Pointer { .. } | Type::Callback(_) | Type::Handle { .. } => (8, false),
            _ => (self.ty.size(), self.ty.is_signed()),
        }
    }

    /// The kind of float that serde is given, if it is given one.
    #[inline]
    fn float(&self) -> Option<Float> {
        Float::of(self.ty).filter(|_| !self.is_bits)
    }

    #[inline]
    fn is_plain_char(&self) -> bool {
        self.is_char && is_byte(self.ty)
    }

    /// Whether a readable format may have something other than an integer here. Few formats can
    /// read one of 128 bits without being told to.
    #[inline]
    fn has_words(&self) -> bool {
        !matches!(self.ty, Type::Integer(_)) && self.ty.size() <= 8
    }
}

/// A number to write, given its bits with their sign.
pub(super) struct Number<'a>(pub(super) Shape<'a>, pub(super) u128);

impl Serialize for Number<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(shape, bits) = *self;
        let readable = out.is_human_readable() && shape.has_words();
        if let Some(float) = shape.float() {
            return write_float(float, bits, readable, shape.is_shared, out);
        }
        match *shape.ty {
            Type::Bool if readable && bits <= 1 => return out.serialize_bool(bits == 1),
            Type::Enum(enumeration) if readable && !enumeration.flags => {
                if let Some(name) = enumeration.name_of(bits as i128) {
                    return out.serialize_str(name);
                }
            }
            _ => {}
        }
        match shape.integer() {
            (1, false) => out.serialize_u8(bits as u8),
            (2, false) => out.serialize_u16(bits as u16),
            (4, false) => out.serialize_u32(bits as u32),
            (8, false) => out.serialize_u64(bits as u64),
            (_, false) => out.serialize_u128(bits),
            (1, true) => out.serialize_i8(bits as i8),
            (2, true) => out.serialize_i16(bits as i16),
            (4, true) => out.serialize_i32(bits as i32),
            (8, true) => out.serialize_i64(bits as i64),
            (_, true) => out.serialize_i128(bits as i128),
        }
    }
}

/// Reads a number that must fit in `width` bits, and gives its bits.
#[derive(Clone, Copy)]
pub(super) struct Fitting<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) width: u32,
}

impl<'de> DeserializeSeed<'de> for Fitting<'_> {
    type Value = u128;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<u128, D::Error> {
        if input.is_human_readable() && self.shape.has_words() {
            return input.deserialize_any(self);
        }
        match self.shape.float() {
            Some(Float::Single) => input.deserialize_f32(self),
            Some(Float::Double) => input.deserialize_f64(self),
            Some(_) => input.deserialize_byte_buf(self),
            None => match self.shape.integer() {
                (1, false) => input.deserialize_u8(self),
                (2, false) => input.deserialize_u16(self),
                (4, false) => input.deserialize_u32(self),
                (8, false) => input.deserialize_u64(self),
                (_, false) => input.deserialize_u128(self),
                (1, true) => input.deserialize_i8(self),
                (2, true) => input.deserialize_i16(self),
                (4, true) => input.deserialize_i32(self),
                (8, true) => input.deserialize_i64(self),
                (_, true) => input.deserialize_i128(self),
            },
        }
    }
}

impl Fitting<'_> {
    /// `bits`, if they are a number of this sign that fits.
    fn integer<E: de::Error>(self, bits: u128, negative: bool) -> Result<u128, E> {
        if self.shape.float().is_some() {
            let value = if negative {
                bits as i128 as f64
            } else {
                bits as f64
            };
            return self.visit_f64(value);
        }
        let signed = if self.shape.is_plain_char() {
            negative
        } else {
            self.shape.ty.is_signed()
        };
        let reads_as_negative = signed && (bits as i128) < 0;
        if extend(bits, self.width, signed) == bits && reads_as_negative == negative {
            return Ok(bits);
        }
        let (sign, magnitude) = match negative {
            true => ("-", bits.wrapping_neg()),
            false => ("", bits),
        };
        let found = alloc::format!("integer `{sign}{magnitude}`");
        Err(E::invalid_value(Unexpected::Other(&found), &self))
    }

    /// The bits of a constant, of flags joined by `|`, or of a float that has no number.
    #[inline]
    fn word(&self, text: &str) -> Option<u128> {
        if let Type::Enum(enumeration) = *self.shape.ty {
            let value = |name: &str| {
                let mut constants = enumeration.constants.iter();
                Some(constants.find(|constant| constant.0 == name)?.1 as u128)
            };
            return match enumeration.flags {
                true => text
                    .split('|')
                    .try_fold(0, |all, name| Some(all | value(name.trim())?)),
                false => value(text),
            };
        }
        let float = self.shape.float()?;
        match text {
            "inf" => Some(float.encode(f64::INFINITY)),
            "-inf" => Some(float.encode(f64::NEG_INFINITY)),
            "NaN" => Some(float.usual_nan()),
            _ => u128::from_str_radix(text.strip_prefix("0x")?, 16).ok(),
        }
    }
}

impl<'de> Visitor<'de> for Fitting<'_> {
    type Value = u128;

    #[inline]
    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Shape { ty, name, .. } = self.shape;
        let kind = match *ty {
            _ if self.shape.float().is_some() => "a float",
            Type::Bool => "a boolean or an integer",
            Type::Enum(_) => "a constant's name or an integer",
            _ if ty.is_signed() => "a signed integer",
            _ => "an unsigned integer",
        };
        write!(f, "{kind} of {} bits for `{name}`", self.width)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<u128, E> {
        match self.shape.ty {
            Type::Bool => Ok(value.into()),
            _ => Err(E::invalid_type(Unexpected::Bool(value), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<u128, E> {
        self.visit_u128(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<u128, E> {
        self.visit_i128(value.into())
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<u128, E> {
        self.integer(value, false)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<u128, E> {
        self.integer(value as u128, value < 0)
    }

    fn visit_f32<E: de::Error>(self, value: f32) -> Result<u128, E> {
        match self.shape.float() {
            Some(Float::Single) => Ok(value.to_bits().into()),
            _ => self.visit_f64(value.into()),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<u128, E> {
        let bits = match self.shape.float() {
            None => return Err(E::invalid_type(Unexpected::Float(value), &self)),
            Some(Float::Double) => return Ok(value.to_bits().into()),
            // A format may have widened an `f32`, which keeps a NaN's sign and payload.
            Some(Float::Single) if value.is_nan() => return self.visit_f32(value as f32),
            Some(float) => Some(float.encode(value))
                .filter(|&bits| float.decode(bits).is_finite() == value.is_finite()),
        };
        bits.ok_or_else(|| E::invalid_value(Unexpected::Float(value), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u128, E> {
        let fits = |&bits: &u128| extend(bits, self.width, self.shape.ty.is_signed()) == bits;
        if let Some(bits) = self.word(text).filter(fits) {
            return Ok(bits);
        }
        // In some formats every value is text.
        let decimal = text.trim();
        let is_float = self.shape.float().is_some();
        if let Ok(value) = decimal.parse() {
            self.visit_bool(value)
        } else if let (false, Ok(value)) = (is_float, decimal.parse()) {
            self.visit_u128(value)
        } else if let (false, Ok(value)) = (is_float, decimal.parse()) {
            self.visit_i128(value)
        } else if let Some(value) = decimal.parse().ok().filter(|value: &f64| value.is_finite()) {
            self.visit_f64(value)
        } else {
            Err(E::invalid_value(Unexpected::Str(text), &self))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<u128, A::Error> {
        self.visit_str(&wrapped_text(map, &[JSON_NUMBER, XML_CONTENT], &self)?)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<u128, E> {
        match (self.shape.float(), bytes) {
            (Some(Float::Half | Float::Brain), &[low, high]) => {
                Ok(u16::from_le_bytes([low, high]).into())
            }
            _ => Err(E::invalid_type(Unexpected::Bytes(bytes), &self)),
        }
    }
}
