//! Floats: their encodings, and how one is written so that it comes back.

use serde::Serializer;

use crate::bytes::widen;
use crate::ctypes::{BFloat16, Float16};
use crate::integrations::float::Float;
use crate::reflect::Type;

impl Float {
    #[inline]
    pub(super) fn decode(self, bits: u128) -> f64 {
        match self {
            Self::Half => Float16::from_bits(bits as u16).to_f64(),
            Self::Brain => BFloat16::from_bits(bits as u16).to_f64(),
            Self::Single => f32::from_bits(bits as u32).into(),
            Self::Double => f64::from_bits(bits as u64),
        }
    }

    /// The nearest value.
    #[inline]
    pub(super) fn encode(self, value: f64) -> u128 {
        match self {
            _ if value.is_nan() => self.usual_nan(),
            Self::Half => Float16::from_f64(value).to_bits().into(),
            Self::Brain => BFloat16::from_f64(value).to_bits().into(),
            Self::Single => (value as f32).to_bits().into(),
            Self::Double => value.to_bits().into(),
        }
    }

    #[inline]
    pub(super) fn usual_nan(self) -> u128 {
        match self {
            Self::Half => 0x7e00,
            Self::Brain => 0x7fc0,
            Self::Single => 0x7fc0_0000,
            Self::Double => 0x7ff8 << 48,
        }
    }
}

/// The `f32` whose shortest decimal form comes back as its neighbour when it is read as an `f64`.
const ROUNDS_TWICE: u128 = 0x15ae_43fd;

/// `is_shared` says that the bytes may be another member's, so that not one bit may change.
pub(super) fn write_float<S: Serializer>(
    float: Float,
    bits: u128,
    readable: bool,
    is_shared: bool,
    out: S,
) -> Result<S::Ok, S::Error> {
    let value = float.decode(bits);
    match float {
        // JSON has no number for these.
        _ if readable && (value.is_infinite() || bits == float.usual_nan()) => {
            out.collect_str(&value)
        }
        _ if readable && (value.is_nan() || (is_shared && !float.is_read_exactly(value))) => {
            out.collect_str(&format_args!("{bits:#x}"))
        }
        Float::Single if readable && bits & !(1 << 31) == ROUNDS_TWICE => out.serialize_f64(value),
        Float::Single => out.serialize_f32(f32::from_bits(bits as u32)),
        Float::Double => out.serialize_f64(value),
        _ if readable => out.serialize_f32(value as f32),
        // As an `f32`, a NaN would not keep its bits.
        _ => out.serialize_bytes(&(bits as u16).to_le_bytes()),
    }
}

impl Float {
    /// Whether even a parser that is quick and not exact, as serde_json's is by default, gets these
    /// very bits from the decimal form. It does if the digits and their power of ten are both exact
    /// in an `f64`.
    #[inline]
    fn is_read_exactly(self, value: f64) -> bool {
        let has_few_digits = || {
            let text = alloc::format!("{:e}", value.abs());
            text.find('e') <= Some("1.23456789012345".len())
        };
        let is_moderate = value == 0.0 || (1e-7..1e14).contains(&value.abs());
        match self {
            // An error in the last place of an `f64` is far from changing one of these.
            Self::Half | Self::Brain => true,
            Self::Single => is_moderate,
            Self::Double => is_moderate && has_few_digits(),
        }
    }
}

/// Whether a member of `f32`s or `f64`s has a signalling NaN, which a conversion would make quiet.
#[inline]
pub(super) fn has_signalling_nan(ty: &Type, bytes: &[u8]) -> bool {
    let element = ty.innermost();
    let (Type::Float { size }, Some(float)) = (*element, Float::of(element)) else {
        return false;
    };
    let is_signalling =
        |bits| float.decode(bits).is_nan() && bits & float.usual_nan() != float.usual_nan();
    bytes.chunks(size).map(widen).any(is_signalling)
}
