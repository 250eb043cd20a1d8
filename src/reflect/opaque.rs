//! C types whose content this crate does not describe.

use core::fmt::{Debug, Formatter, Result};

use crate::Member;
use crate::ctypes::Content;

/// A type that is known by its C spelling and its layout alone, such as `long double`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Opaque {
    /// How C spells it; empty if C has no name for it.
    pub c_name: &'static str,
    /// The header that defines it, if the language does not.
    pub c_header: Option<&'static str>,
    /// The size in bytes.
    pub size: usize,
    /// The alignment in bytes.
    pub align: usize,
    pub(crate) content: Content,
    /// Whether a call passes the type itself as C does.
    pub(crate) passed_as_in_c: bool,
    /// Bit `n` is set if byte `n` is no part of the value, as in x86's `long double`.
    pub(crate) padding: u32,
    /// Formats a value, given its bytes.
    pub(crate) debug: fn(&[u8], &mut Formatter<'_>) -> Result,
}

impl Opaque {
    /// Describes the member type `T`, which has no padding and needs no header.
    pub(crate) const fn of<T: Member + Debug>(c_name: &'static str, content: Content) -> Self {
        Self {
            c_name,
            c_header: None,
            size: size_of::<T>(),
            align: align_of::<T>(),
            content,
            passed_as_in_c: matches!(content, Content::Integers | Content::Floats(_)),
            padding: 0,
            debug: |bytes, f| crate::bytes::read_from::<T>(bytes).unwrap().fmt(f),
        }
    }

    /// Whether C may leave anything in the byte at `offset`.
    #[inline]
    pub(crate) const fn is_padding(&self, offset: usize) -> bool {
        offset < u32::BITS as usize && self.padding >> offset & 1 == 1
    }
}
