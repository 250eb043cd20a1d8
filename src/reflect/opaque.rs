//! C types whose content this crate does not describe.

use core::fmt::{Formatter, Result};

use super::CNotes;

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
    pub(crate) meaning: Meaning,
    pub(crate) c_notes: CNotes,
    /// Whether a call passes the type itself as C does.
    pub(crate) passed_as_in_c: bool,
    /// Bit `n` is set if byte `n` is no part of the value, as in x86's `long double`.
    pub(crate) padding: u32,
    /// Formats a value, given its bytes.
    pub(crate) debug: fn(&[u8], &mut Formatter<'_>) -> Result,
}

/// What a calling convention sees in an opaque type.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Content {
    /// Integers or pointers, in C and in Rust.
    Integers,
    /// Floats of this size, in C and in Rust.
    Floats(usize),
    /// An atomic integer or pointer.
    Atomic,
    /// Something that C may put in registers which Rust cannot ask for.
    Foreign,
}

/// What the bytes of a value stand for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Meaning {
    /// The same thing in every process.
    Data,
    /// An address in this process.
    Address,
    /// Anything, padding included: it is an `unsafe` foreign wrapper.
    Unknown,
}

impl Opaque {
    /// Whether C may leave anything in the byte at `offset`.
    #[inline]
    pub(crate) const fn is_padding(&self, offset: usize) -> bool {
        offset < u32::BITS as usize && self.padding >> offset & 1 == 1
    }
}
