//! The floats that stable Rust cannot compute with.

use core::ffi::c_double;
use core::fmt::{self, Debug, Formatter};

use super::encoding::{BRAIN, HALF, QUADRUPLE, decode_extended, encode_extended};
use super::scalar::{Scalar, content};
use super::target::{Format, LONG_DOUBLE_FORMAT, QUADRUPLE_ALIGN, WIDE_LONG_DOUBLE};
use super::{Blob, opaque_member};
use crate::bytes::{bytes_of, read_from, widen};
use crate::reflect::Opaque;

/// C's `_Float16`: IEEE 754's 16-bit float.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Float16(u16);

/// C's `__bf16`: the upper half of a `float`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct BFloat16(u16);

/// C's `__float128` or `_Float128`: IEEE 754's 128-bit float.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Float128(Blob<QUADRUPLE_ALIGN, { 16 / QUADRUPLE_ALIGN }>);

/// C's `long double`, in the target's format. On PowerPC that is GCC's default, a pair of `double`s.
///
/// ```
/// use native_struct::ctypes::LongDouble;
///
/// assert_eq!(LongDouble::from_f64(0.1).to_f64(), 0.1);
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct LongDouble(<IsDouble<{ LongDouble::IS_DOUBLE }> as Holder>::Held);

struct IsDouble<const ANSWER: bool>;

trait Holder {
    type Held;
}

/// A real float, so that a call passes it as one.
impl Holder for IsDouble<true> {
    type Held = c_double;
}

impl Holder for IsDouble<false> {
    type Held = Blob<{ WIDE_LONG_DOUBLE.1 }, { WIDE_LONG_DOUBLE.0 / WIDE_LONG_DOUBLE.1 }>;
}

/// The value whose bytes are the first of `bytes`, which are enough.
const fn from_bytes<T: Scalar>(bytes: &[u8]) -> T {
    match read_from(bytes) {
        Ok(value) => value,
        Err(_) => unreachable!(),
    }
}

macro_rules! halves {
    ($($name:ident $encoding:ident),*) => {$(
        impl $name {
            /// The value with this encoding.
            #[inline]
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            /// The encoding.
            #[inline]
            pub const fn to_bits(self) -> u16 {
                self.0
            }

            /// The nearest value.
            #[inline]
            pub const fn from_f64(value: f64) -> Self {
                Self($encoding.encode(value) as u16)
            }

            /// The same value.
            #[inline]
            pub const fn to_f64(self) -> f64 {
                $encoding.decode(self.0 as u128)
            }
        }
    )*};
}

halves!(Float16 HALF, BFloat16 BRAIN);

impl Float128 {
    /// GCC and Clang share no spelling where `long double` is this type.
    pub(super) const SPELLING: &str = match LONG_DOUBLE_FORMAT {
        Format::Quadruple if align_of::<Self>() == align_of::<LongDouble>() => "long double",
        _ => "__float128",
    };

    /// The value with this encoding.
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        from_bytes(&bits.to_ne_bytes())
    }

    /// The encoding.
    #[inline]
    pub const fn to_bits(self) -> u128 {
        widen(bytes_of(&self))
    }

    /// The same value.
    #[inline]
    pub const fn from_f64(value: f64) -> Self {
        Self::from_bits(QUADRUPLE.encode(value))
    }

    /// The nearest `f64`.
    #[inline]
    pub const fn to_f64(self) -> f64 {
        QUADRUPLE.decode(self.to_bits())
    }
}

impl LongDouble {
    pub(super) const IS_DOUBLE: bool = matches!(LONG_DOUBLE_FORMAT, Format::Double);

    /// A bit for each byte that is no part of the value.
    pub(super) const UNUSED: u32 = match LONG_DOUBLE_FORMAT {
        Format::Extended => (1 << size_of::<Self>()) - (1 << 10),
        _ => 0,
    };

    /// The same value.
    #[inline]
    pub const fn from_f64(value: f64) -> Self {
        match LONG_DOUBLE_FORMAT {
            Format::Double => from_bytes(&(value as c_double).to_ne_bytes()),
            Format::Extended => from_bytes(&encode_extended(value).to_le_bytes()),
            Format::Quadruple => from_bytes(&QUADRUPLE.encode(value).to_ne_bytes()),
            Format::Pair => from_bytes(bytes_of(&[value, 0.0])),
        }
    }

    /// The nearest `f64`.
    #[inline]
    #[allow(clippy::unnecessary_cast, reason = "`c_double` is `f32` on AVR")]
    pub const fn to_f64(self) -> f64 {
        let bytes = bytes_of(&self);
        match LONG_DOUBLE_FORMAT {
            // The first of a pair is its sum, rounded.
            Format::Double | Format::Pair => from_bytes::<c_double>(bytes) as f64,
            Format::Extended => decode_extended(widen(bytes)),
            Format::Quadruple => QUADRUPLE.decode(widen(bytes)),
        }
    }
}

macro_rules! floats {
    ($($name:ident)*) => {$(
        // SAFETY: it is an integer, a float or a `Blob`.
        opaque_member! {
            impl[] $name = Opaque { padding: Self::PADDING, ..Opaque::of::<Self>(Self::C_NAME, content::<Self>()) },
            passed as in C: !Self::IS_FOREIGN
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                crate::bytes::zeroed()
            }
        }

        /// Compares encodings, as a struct that holds it does: a NaN equals itself, and 0 is not -0.
        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                let used = size_of::<Self>() - Self::PADDING.count_ones() as usize;
                bytes_of(self)[..used] == bytes_of(other)[..used]
            }
        }

        /// Shows the nearest `f64`.
        impl Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.to_f64().fmt(f)
            }
        }
    )*};
}

floats!(Float16 BFloat16 Float128 LongDouble);
