//! C's `_Complex`.

use super::opaque_member;
use super::scalar::{Scalar, content, joined, meaning};
use crate::const_text::Message;
use crate::reflect::Opaque;

/// C's `T _Complex`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Complex<T> {
    /// The real part.
    pub re: T,
    /// The imaginary part.
    pub im: T,
}

/// Whether a call treats a complex number as it does a struct of its parts.
const PASSED_AS_STRUCT: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

// SAFETY: it is two members of one type, with nothing between them.
opaque_member! {
    impl[T: Scalar] Complex<T> = Opaque {
        padding: T::PADDING | T::PADDING << size_of::<T>(),
        meaning: meaning::<T>(),
        ..Opaque::of::<Self>(Self::C_NAME.as_str(), content::<T>())
    },
    passed as in C: PASSED_AS_STRUCT && !T::IS_FOREIGN
}

impl<T: Scalar> Complex<T> {
    const C_NAME: &'static Message = &joined(&[T::C_NAME, " _Complex"]);

    /// The number `re + im i`.
    pub const fn new(re: T, im: T) -> Self {
        Self { re, im }
    }
}
