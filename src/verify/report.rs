//! What a verification can find, and how it reads.

use std::ffi::OsString;
use std::fmt::{self, Debug, Display, Formatter};
use std::io;
use std::prelude::rust_2024::*;

/// Why [`Header::run`](super::Header::run) failed. `Debug` reads as `Display`, for `unwrap`'s sake.
#[non_exhaustive]
pub enum Error {
    /// The declarations differ from the header. There is at least one mismatch.
    Mismatches(Vec<Mismatch>),
    /// The compiler could not be started.
    #[non_exhaustive]
    NoCompiler {
        /// The compiler.
        program: OsString,
        /// The system's reason.
        source: io::Error,
    },
    /// The compiler failed: the header is absent or has errors, or a flag is wrong.
    #[non_exhaustive]
    Compiler {
        /// The compiler.
        program: OsString,
        /// What it said.
        message: String,
    },
    /// A type, here in its C spelling, is not from one of the five macros and so has no name to look up.
    Unnamed(String),
    /// A library, named here, was declared without `#[reflect]`, and so has no signatures to check.
    NotReflected(&'static str),
    /// A temporary file could not be written or read.
    Io(io::Error),
}

/// One difference between a declaration and the header.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The name in Rust of the type, function or constant.
    pub type_name: &'static str,
    /// A member's path in C, such as `route.hops[0]`, or a constant's name; empty for the type itself.
    /// `p[0]` is also what the pointer `p` points to, `f()` is the callback `f`'s result, and
    /// `f(#1)` its first argument. For a function, they are `()` and `(#1)`.
    pub member: String,
    /// What differs.
    pub what: Aspect,
    /// What is declared in Rust.
    pub ours: Figure,
    /// What the C compiler says.
    pub theirs: Figure,
}

/// The respect in which a declaration differs from the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aspect {
    /// C has no such type, member, function or constant.
    Missing,
    /// After this member C has another, where the declaration leaves a gap.
    Extra,
    /// The size in bytes.
    Size,
    /// The alignment in bytes.
    Align,
    /// The offset in bytes, from the start of the declared type that has the member.
    Offset,
    /// The kind of type, its sign, its constness, or which named type it is.
    Kind,
    /// An array's number of elements, or a string's of bytes.
    Length,
    /// A bitfield's offset in bits, from the start of the declared type that has it.
    BitOffset,
    /// A bitfield's width in bits.
    BitWidth,
    /// A constant's value.
    Value,
    /// The order of a member's bytes, which gcc's `scalar_storage_order` reverses.
    ByteOrder,
    /// How an argument or result is passed by value: Rust would use other registers than C.
    Passing,
    /// The symbol that a function calls.
    Symbol,
}

/// One side of a [`Mismatch`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A size, offset, count or value.
    Number(i128),
    /// A description for people, such as `unsigned integer`.
    Text(String),
    /// This side has no such thing.
    Absent,
}

impl Error {
    /// The mismatches; none if the comparison could not be made.
    #[inline]
    pub fn mismatches(&self) -> &[Mismatch] {
        match self {
            Self::Mismatches(mismatches) => mismatches,
            _ => &[],
        }
    }
}

impl Display for Error {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mismatches(mismatches) => {
                let plural = if mismatches.len() == 1 { "" } else { "es" };
                write!(
                    out,
                    "{} mismatch{plural} with the C header:",
                    mismatches.len()
                )?;
                for mismatch in mismatches {
                    write!(out, "\n  {mismatch}")?;
                }
                Ok(())
            }
            Self::NoCompiler { program, source } => write!(
                out,
                "cannot run the C compiler `{}`: {source}; install gcc or clang, or name one in CC",
                program.display()
            ),
            Self::Compiler { program, message } => {
                write!(
                    out,
                    "`{}` could not compile the header: {message}",
                    program.display()
                )
            }
            Self::Unnamed(ty) => write!(
                out,
                "`{ty}` is not a declared struct, union, enum, flags or handle type"
            ),
            Self::NotReflected(library) => write!(
                out,
                "`{library}` has no signatures to check: put `#[reflect]` on its struct and on each of its parts"
            ),
            Self::Io(source) => {
                write!(
                    out,
                    "cannot use a temporary file in {}: {source}",
                    std::env::temp_dir().display()
                )
            }
        }
    }
}

impl Debug for Error {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

impl Display for Mismatch {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self {
            type_name,
            member,
            ours,
            theirs,
            ..
        } = self;
        let dot = if member.is_empty() || member.starts_with('(') {
            ""
        } else {
            "."
        };
        write!(out, "{type_name}{dot}{member}: ")?;
        let what = match self.what {
            Aspect::Missing => return write!(out, "missing in C ({ours} in Rust)"),
            Aspect::Extra => return write!(out, "followed by a gap in Rust, by {theirs} in C"),
            Aspect::Size => "size ",
            Aspect::Align => "alignment ",
            Aspect::Offset => "offset ",
            Aspect::Kind => "",
            Aspect::Length => "length ",
            Aspect::BitOffset => "bit offset ",
            Aspect::BitWidth => "bit width ",
            Aspect::Value => "value ",
            Aspect::ByteOrder => "byte order ",
            Aspect::Passing => "passed as ",
            Aspect::Symbol => "symbol ",
        };
        write!(out, "{what}{ours} in Rust, {theirs} in C")
    }
}

impl Display for Figure {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => Display::fmt(number, out),
            Self::Text(text) => out.pad(text),
            Self::Absent => out.pad("nothing"),
        }
    }
}
