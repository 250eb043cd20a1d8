//! A declared struct or union, as constant data.

use core::mem::MaybeUninit;

use super::{CNotes, Type, Version};

/// Whether members follow one another or overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `struct`.
    Struct,
    /// A `union`.
    Union,
}

/// The layout of a struct or union: `T::LAYOUT`, or that of an inline type within it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The name in Rust; empty for an inline type.
    pub name: &'static str,
    /// How C spells the type, if `#[c_name]` says.
    pub c_name: Option<&'static str>,
    /// The header that defines the type, if `#[c_header]` says.
    pub c_header: Option<&'static str>,
    /// Struct or union.
    pub kind: Kind,
    /// The size in bytes.
    pub size: usize,
    /// The alignment in bytes.
    pub align: usize,
    /// The cap on each member's alignment, if the type is packed.
    pub pack: Option<usize>,
    /// The direct members, in order. An inline type's are under [`Type::Inline`].
    pub fields: &'static [Field],
    /// What `#[since]` says.
    pub since: Option<Version>,
    /// The type of a union's tag, if `#[tag]` says that it is kept outside.
    pub tag: Option<&'static Type>,
    pub(crate) c_notes: CNotes,
    /// Whether it has `#[store_raw]`.
    pub(crate) stores_raw: bool,
    /// Whether `#[repr(align)]` raises its alignment.
    pub(crate) is_over_aligned: bool,
    pub(crate) has_padding: bool,
    pub(crate) has_defaults: bool,
}

/// One member of a [`Layout`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Field {
    /// The getter's name, such as `allocFlags_usage`; empty for an unnamed member.
    pub name: &'static str,
    /// The name in C, such as `usage`; empty for an unnamed member.
    pub c_name: &'static str,
    /// The C type.
    pub ty: Type,
    /// Bytes from the start of the outermost type.
    pub offset: usize,
    /// The size in bytes.
    pub size: usize,
    /// The alignment that `#[align]` asks for.
    pub align: Option<usize>,
    /// What `#[pointer]` says.
    pub pointer: Option<PointerRule>,
    /// What `#[since]` says.
    pub since: Option<Version>,
    /// What `#[when]` says.
    pub when: Option<When>,
    /// The [`Field::name`] of the member that holds this union's tag, if `#[tagged_by]` says.
    pub tagged_by: Option<&'static str>,
    /// The bytes of its `#[default]`, all initialised.
    pub(crate) default: Option<&'static [MaybeUninit<u8>]>,
    /// `@ "name" Type` for each plain member of its level, as the caller wrote the type.
    pub(crate) written: &'static str,
    /// The declared type that it is, or is an array of. A `const fn` cannot get that from `ty`.
    pub(crate) record: Option<&'static Layout>,
    /// Whether it is one of Rust's pointers, or an array of them. C calls a device's address a pointer too.
    pub(crate) is_host_pointer: bool,
}

/// When a member is in use.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct When {
    /// The name of the member or bitfield that is the tag; `None` if the tag is outside the type.
    pub tag: Option<&'static str>,
    /// The tag's values that select the member.
    pub values: &'static [i128],
}

/// The options of a `#[pointer]` member.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PointerRule {
    /// The [`Field::name`] of the member that counts its elements.
    pub len: Option<&'static str>,
    /// Whether null is an error.
    pub required: bool,
    /// The number of elements is the count times the first of these, divided by the second.
    pub scale: (usize, usize),
    /// The number of elements, if it is fixed.
    pub fixed_len: Option<usize>,
    /// Whether C only reads through it, though it is `*mut`.
    pub read_only: bool,
    /// Whether C fills the pointer in.
    pub out: bool,
}

impl PointerRule {
    pub(crate) const NONE: Self = Self {
        len: None,
        required: false,
        scale: (1, 1),
        fixed_len: None,
        read_only: false,
        out: false,
    };
}

/// One field of a bitfield unit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BitField {
    /// The getter's name; empty for unnamed bits.
    pub name: &'static str,
    /// The name in C; empty for unnamed bits.
    pub c_name: &'static str,
    /// The type of its values.
    pub ty: Type,
    /// How many bits of the unit are declared before it.
    pub first: u32,
    /// Its width in bits.
    pub width: u32,
    /// What `#[since]` says.
    pub since: Option<Version>,
    /// What `#[default]` says.
    pub default: Option<i128>,
}

impl Field {
    pub(crate) const EMPTY: Self = Self {
        name: "",
        c_name: "",
        ty: Type::Void,
        offset: 0,
        size: 0,
        align: None,
        pointer: None,
        since: None,
        when: None,
        tagged_by: None,
        default: None,
        written: "",
        record: None,
        is_host_pointer: false,
    };

    /// The bytes of the value that `#[default]` gives it.
    #[inline]
    pub fn default_bytes(&self) -> Option<&'static [u8]> {
        let bytes = self.default?;
        // SAFETY: they are the bytes of a `Member`, so all are initialised.
        Some(unsafe { core::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) })
    }

    /// The member's type as the declaration spells it; empty unless it is a named, plain member.
    #[inline]
    pub(crate) fn written_type(&self) -> &'static str {
        for member in self.written.split('@') {
            if let Some(rest) = member.trim_start().strip_prefix('"')
                && let Some((name, ty)) = rest.split_once('"')
                && name == self.name
                && !name.is_empty()
            {
                return ty.trim();
            }
        }
        ""
    }

    /// Whether its name marks it as room that the library keeps for itself: `reserved0`, `_pad`, `x_padding`.
    #[inline]
    pub(crate) fn is_reserved(&self) -> bool {
        let name = self.c_name.trim_start_matches('_').as_bytes();
        name.starts_with(b"reserved")
            || name.ends_with(b"padding")
            || matches!(name, b"pad" | [b'p', b'a', b'd', b'0'..=b'9' | b'_', ..])
    }

    /// The member's part of its outermost type's bytes.
    #[inline]
    pub(crate) fn bytes_in<'a>(&self, record: &'a [u8]) -> &'a [u8] {
        &record[self.offset..][..self.size]
    }

    #[inline]
    pub(crate) fn bitfield(&self, name: &str) -> Option<&'static BitField> {
        let Type::Bits { fields, .. } = self.ty else {
            return None;
        };
        fields.iter().find(|bits| bits.name == name)
    }
}

impl Layout {
    pub(crate) const EMPTY: Self = Self {
        name: "",
        c_name: None,
        c_header: None,
        kind: Kind::Struct,
        size: 0,
        align: 1,
        pack: None,
        fields: &[],
        since: None,
        tag: None,
        c_notes: CNotes::NONE,
        stores_raw: false,
        is_over_aligned: false,
        has_padding: false,
        has_defaults: false,
    };

    /// The member whose getter is `name`, at any depth of inline types.
    #[inline]
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.find(&|field| !name.is_empty() && field.name == name)
    }

    /// The first member that `wanted` accepts, at any depth of inline types.
    #[inline]
    pub(crate) fn find(&self, wanted: &dyn Fn(&Field) -> bool) -> Option<&'static Field> {
        for field in self.fields {
            if wanted(field) {
                return Some(field);
            }
            if let Type::Inline(inline) = field.ty
                && let Some(found) = inline.find(wanted)
            {
                return Some(found);
            }
        }
        None
    }
}
