//! C's types, as constant data.

use super::{BitField, CNotes, Layout, Opaque, Version};

/// A C type.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Type {
    /// `void`; also stands for a pointee that this crate cannot describe.
    Void,
    /// `bool`.
    Bool,
    /// An integer.
    Integer(Integer),
    /// `float` or `double`.
    Float {
        /// The size in bytes.
        size: usize,
    },
    /// A data pointer.
    Pointer {
        /// The pointee.
        to: &'static Type,
        /// False if the pointee is `const`.
        mutable: bool,
    },
    /// An array; a flexible one has length 0.
    Array {
        /// The element.
        of: &'static Type,
        /// The number of elements.
        len: usize,
    },
    /// A function pointer; with no signature if it has a type that this crate cannot describe.
    Callback(Option<&'static Signature>),
    /// A type from `native_enum!` or `native_flags!`.
    Enum(&'static Enumeration),
    /// A type from `native_handle!`: a pointer to an incomplete struct.
    Handle {
        /// The type's name.
        name: &'static str,
        /// The tag of the struct that it points to, if `#[c_tag]` says.
        tag: Option<&'static str>,
    },
    /// A type from `native_struct!` or `native_union!`. The layout is behind a function because a
    /// type may point to itself.
    Record(fn() -> &'static Layout),
    /// An inline struct or union. Its offsets count from the outermost type.
    Inline(&'static Layout),
    /// A type that is known by its spelling and layout alone.
    Opaque(&'static Opaque),
    /// A storage unit of bitfields.
    Bits {
        /// An integer or an array of bytes.
        unit: &'static Type,
        /// The fields, in the order declared.
        fields: &'static [BitField],
    },
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Integer {
    /// The size in bytes.
    pub size: usize,
    /// Whether it has a sign.
    pub signed: bool,
    /// Whether it is `usize` or `isize`.
    pub pointer_sized: bool,
}

/// The arguments and result of a function.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Signature {
    /// The arguments, in order.
    pub arguments: &'static [Type],
    /// The result.
    pub result: Type,
    /// Whether `...` follows the arguments.
    pub variadic: bool,
}

/// An enum or a set of flags.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Enumeration {
    /// The type's name.
    pub name: &'static str,
    /// How C spells the type, if `#[c_name]` says.
    pub c_name: Option<&'static str>,
    /// The header that defines the type, if `#[c_header]` says.
    pub c_header: Option<&'static str>,
    /// The integer that holds a value.
    pub repr: Integer,
    /// Whether values combine with `|`.
    pub flags: bool,
    /// Each constant's name in C and its value, in the order declared.
    pub constants: &'static [(&'static str, i128)],
    /// The values that `#[one_of]` names: alternatives, of which a value has one.
    pub one_of: &'static [i128],
    /// What `#[since]` says.
    pub since: Option<Version>,
    /// What `#[since]` says of each constant.
    pub(crate) releases: &'static [Option<Version>],
    /// Each constant's name in Rust.
    #[cfg_attr(not(feature = "alloc"), expect(dead_code))]
    pub(crate) rust_names: &'static [&'static str],
    #[cfg_attr(not(feature = "alloc"), expect(dead_code))]
    pub(crate) c_notes: CNotes,
}

/// A Rust type that has a C counterpart.
pub trait CType {
    /// The counterpart.
    const TYPE: Type;
    /// What `#[since]` says of a declared type.
    const SINCE: Option<Version> = None;
}

impl Enumeration {
    /// What `#[since]` says of the constant that C calls `name`.
    #[inline]
    pub fn since_of(&self, name: &str) -> Option<Version> {
        self.releases[self.constants.iter().position(|row| row.0 == name)?]
    }

    /// The name of the first constant that has this value.
    #[inline]
    pub const fn name_of(&self, value: i128) -> Option<&'static str> {
        let mut constants = self.constants;
        while let [(name, candidate), rest @ ..] = constants {
            if *candidate == value {
                return Some(name);
            }
            constants = rest;
        }
        None
    }
}

impl Type {
    /// The element of an array of any dimensions, or else the type itself.
    #[inline]
    pub(crate) const fn innermost(&self) -> &Self {
        match self {
            Self::Array { of, .. } => of.innermost(),
            _ => self,
        }
    }

    #[inline(always)]
    pub(crate) const fn is_signed(&self) -> bool {
        match self {
            Self::Integer(integer) => integer.signed,
            Self::Enum(enumeration) => enumeration.repr.signed,
            _ => false,
        }
    }

    /// The size in bytes; 0 for `void`.
    #[inline]
    pub fn size(&self) -> usize {
        match *self {
            Self::Void => 0,
            Self::Bool => 1,
            Self::Integer(Integer { size, .. }) | Self::Float { size } => size,
            Self::Pointer { .. } | Self::Callback(_) | Self::Handle { .. } => {
                size_of::<*const ()>()
            }
            Self::Array { of, len } => of.size() * len,
            Self::Enum(enumeration) => enumeration.repr.size,
            Self::Record(layout) => layout().size,
            Self::Inline(layout) => layout.size,
            Self::Opaque(opaque) => opaque.size,
            Self::Bits { unit, .. } => unit.size(),
        }
    }
}
