//! A declared struct or union, as constant data.

use super::Type;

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
    /// The declared type that it is, or is an array of. A `const fn` cannot get that from `ty`.
    pub(crate) record: Option<&'static Layout>,
}

/// The options of a `#[pointer]` member.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PointerRule {
    /// The [`Field::name`] of the member that counts its elements.
    pub len: Option<&'static str>,
    /// Whether null is an error.
    pub required: bool,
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
}

impl Field {
    /// The member's part of its outermost type's bytes.
    #[inline]
    pub(crate) fn bytes_in<'a>(&self, record: &'a [u8]) -> &'a [u8] {
        &record[self.offset..][..self.size]
    }

    #[inline]
    fn bitfield(&self, name: &str) -> Option<&'static BitField> {
        let Type::Bits { fields, .. } = self.ty else {
            return None;
        };
        fields.iter().find(|bits| bits.name == name)
    }
}

impl Layout {
    /// The bits of the integer member or bitfield `name`, in a value whose bytes are `record`.
    #[inline]
    pub(crate) fn integer(&self, name: &str, record: &[u8]) -> Option<u128> {
        let field = self.find(&|field| field.name == name || field.bitfield(name).is_some())?;
        let bytes = field.bytes_in(record);
        Some(match field.bitfield(name) {
            Some(bits) => bits.extract(bytes),
            None => crate::bytes::widen(bytes),
        })
    }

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
