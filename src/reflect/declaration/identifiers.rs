//! Names that C, C++ and CUDA all accept.

use alloc::string::String;
use core::fmt::{self, Display, Formatter};

use crate::reflect::{Enumeration, Kind, Layout, Type};

/// The keywords of C and C++, and the names that compilers or the preamble define. Each stands
/// between spaces.
const RESERVED: &str = " NULL _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic \
    _Imaginary _Noreturn _Pragma _Static_assert _Thread_local __int128_t __uint128_t alignas \
    alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t \
    class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue contract_assert decltype default delete do double dynamic_cast else enum \
    explicit export extern false float for friend goto i386 if inline int linux long mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq private protected ptrdiff_t \
    public register reinterpret_cast requires restrict return short signed size_t sizeof static \
    static_assert static_cast struct switch template this thread_local throw true try typedef \
    typeid typename typeof typeof_unqual union unix unsigned using virtual void volatile wchar_t \
    while xor xor_eq ";

#[inline]
pub(crate) fn is_identifier(text: &str) -> bool {
    for byte in text.as_bytes() {
        if !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..) {
            return false;
        }
    }
    !matches!(text.as_bytes(), [] | [b'0'..=b'9', ..])
}

/// `name`, followed by `_` if it is reserved.
#[inline]
pub(super) fn escaped(name: &str) -> String {
    let mut escaped = String::from(name);
    if RESERVED.contains(alloc::format!(" {name} ").as_str()) {
        escaped.push('_');
    }
    escaped
}

/// What the typedef of an enum's integer is called. It cannot take a tag's name such as `enum x`.
#[inline]
pub(super) fn enum_name(enumeration: &Enumeration) -> String {
    escaped(match enumeration.c_name {
        Some(c_name) if is_identifier(c_name) => c_name,
        _ => enumeration.name,
    })
}

/// What a member of `record` is called, given its names in C and in Rust.
#[inline]
pub(super) fn member_name(record: &Layout, c_name: &str, rust_name: &str) -> String {
    let mut name = escaped(if is_identifier(c_name) {
        c_name
    } else {
        rust_name
    });
    // C++ keeps a class's own name from the members of its anonymous unions.
    if name == Tag::of(record).name && !record.fields.iter().any(|field| field.c_name == name) {
        name.push('_');
    }
    if name == c_name {
        name
    } else {
        unused_name(record, name)
    }
}

/// `name`, with as many `_` after it as make it unlike every member of `record`.
#[inline]
pub(super) fn unused_name(record: &Layout, mut name: String) -> String {
    while has_member(record, &name) {
        name.push('_');
    }
    name
}

/// Whether a member or a bitfield, at any depth of inline types, is called `name` in C.
#[inline]
pub(super) fn has_member(record: &Layout, name: &str) -> bool {
    let found = record.find(&|field| match field.ty {
        Type::Bits { fields, .. } => fields.iter().any(|bits| bits.c_name == name),
        _ => field.c_name == name,
    });
    found.is_some()
}

/// A struct's or union's tag, which displays with its keyword.
pub(super) struct Tag {
    kind: Kind,
    pub(super) name: String,
    /// Absent where `#[c_name]` gives a tag, since the bare name may then mean something else.
    pub(super) typedef: Option<String>,
}

impl Tag {
    #[inline]
    pub(super) fn of(layout: &Layout) -> Self {
        let c_name = layout.c_name.unwrap_or(layout.name);
        let (name, has_typedef) = match c_name.split_once(' ') {
            Some(("struct" | "union", tag)) if is_identifier(tag) => (tag, false),
            _ if is_identifier(c_name) => (c_name, true),
            _ if is_identifier(layout.name) => (layout.name, true),
            _ => ("Inline", true),
        };
        Self {
            kind: layout.kind,
            name: match name {
                // CUDA's other headers name these by their tags.
                "CUuuid" | "CUtensorMap" => alloc::format!("{name}_st"),
                _ => escaped(name),
            },
            typedef: has_typedef.then(|| escaped(name)),
        }
    }

    /// Whether nvcc and NVRTC define this type with no header, as they do `float4`.
    #[inline]
    pub(super) fn is_built_into_cuda(&self) -> bool {
        match self.name.strip_suffix(['1', '2', '3', '4']) {
            Some("char" | "short" | "int" | "long" | "longlong" | "float" | "double") => true,
            Some("uchar" | "ushort" | "uint" | "ulong" | "ulonglong") => true,
            _ => self.name == "dim3" || self.name == "CUuuid_st",
        }
    }
}

impl Display for Tag {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.kind.keyword(), self.name)
    }
}
