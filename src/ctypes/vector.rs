//! The vector types of GCC and Clang.

use core::fmt::{self, Debug, Formatter};

use super::alignment::Unit;
use super::scalar::{Scalar, Size, joined, meaning};
use super::target::vector_align;
use super::{Content, opaque_member};
use crate::const_text::Message;
use crate::reflect::Opaque;

/// The size of a number, `LANES` of which make a vector.
#[diagnostic::on_unimplemented(
    message = "a vector has a power of two of lanes, and at most 64 bytes",
    note = "for a larger one, use a `ctypes::Blob`"
)]
pub trait Lane<const LANES: usize> {
    /// Has the vector's alignment, which divides its size.
    type Unit: Copy + 'static;
}

macro_rules! lanes {
    ($($size:literal: $($lanes:literal)*;)*) => {$($(
        #[diagnostic::do_not_recommend]
        impl Lane<$lanes> for Size<$size> {
            type Unit = Unit<{ vector_align($size * $lanes) }>;
        }
    )*)*};
}

lanes! {
    1: 1 2 4 8 16 32 64;
    2: 1 2 4 8 16 32;
    4: 1 2 4 8 16;
    8: 1 2 4 8;
    16: 1 2 4;
}

/// A vector of `LANES` numbers, such as `__m128` or `float32x4_t`: an array that is more aligned.
///
/// `LANES` is a power of two, and the size is at most 64 bytes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vector<T: Scalar<Size: Lane<LANES>>, const LANES: usize> {
    align: [<T::Size as Lane<LANES>>::Unit; 0],
    lanes: [T; LANES],
}

// SAFETY: it is an array of members, under an alignment that divides its size.
opaque_member! {
    impl[T: Scalar<Size: Lane<LANES>>, const LANES: usize] Vector<T, LANES>
        = Opaque { meaning: meaning::<T>(), ..Opaque::of::<Self>(Self::C_NAME.as_str(), Content::Foreign) },
    passed as in C: false
}

impl<T: Scalar<Size: Lane<LANES>>, const LANES: usize> Vector<T, LANES> {
    // Without `__typeof__`, a `*` or `[]` in the declarator could change what the attribute means.
    const C_NAME: &'static Message = &{
        let mut name = joined(&["__typeof__(", T::C_NAME, " __attribute__((vector_size("]);
        name.number(size_of::<Self>() as u128).text("))))");
        name
    };

    /// Holds `lanes`.
    pub const fn new(lanes: [T; LANES]) -> Self {
        Self { align: [], lanes }
    }

    /// The lanes.
    pub const fn get(self) -> [T; LANES] {
        self.lanes
    }
}

impl<T: Scalar<Size: Lane<LANES>>, const LANES: usize> From<[T; LANES]> for Vector<T, LANES> {
    fn from(lanes: [T; LANES]) -> Self {
        Self::new(lanes)
    }
}

impl<T: Scalar<Size: Lane<LANES>>, const LANES: usize> Default for Vector<T, LANES> {
    fn default() -> Self {
        crate::bytes::zeroed()
    }
}

impl<T: Scalar<Size: Lane<LANES>> + PartialEq, const LANES: usize> PartialEq for Vector<T, LANES> {
    fn eq(&self, other: &Self) -> bool {
        self.lanes == other.lanes
    }
}

impl<T: Scalar<Size: Lane<LANES>>, const LANES: usize> Debug for Vector<T, LANES> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.lanes.fmt(f)
    }
}
