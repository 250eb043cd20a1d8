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

/// Whether `text` can only name a type or a value: it ends no declaration, starts no comment, string
/// or directive, and closes each bracket that it opens.
#[inline]
pub(crate) fn is_spelling(text: &str) -> bool {
    let mut open = alloc::vec::Vec::new();
    for &byte in text.as_bytes() {
        match byte {
            b'(' => open.push(b')'),
            b'[' => open.push(b']'),
            b'<' => open.push(b'>'),
            b')' | b']' | b'>' if open.last() == Some(&byte) => drop(open.pop()),
            b' ' | b'_' | b'$' | b'.' | b'*' | b'-' | b'>' | b':' | 0x80.. => {}
            b',' if matches!(open.first(), Some(b')' | b'>')) => {}
            _ if byte.is_ascii_alphanumeric() => {}
            _ => return false,
        }
    }
    open.is_empty()
}

/// `text`, if it is a spelling. Otherwise a name that nothing has, so that C's error says why.
#[inline]
pub(super) fn spelling(text: &str) -> &str {
    if is_spelling(text) {
        text
    } else {
        "NATIVE_STRUCT_a_c_name_must_be_a_name_in_C"
    }
}

/// As [`spelling`], for a tag or a macro.
#[inline]
pub(super) fn identifier(text: &str) -> &str {
    if is_identifier(text) {
        text
    } else {
        "1NATIVE_STRUCT_a_tag_or_macro_must_be_an_identifier"
    }
}

/// What an enum's constant is called: as in Rust, if its `#[c_name]` is no identifier.
#[inline]
pub(super) fn constant_name(enumeration: &Enumeration, index: usize) -> &'static str {
    match enumeration.constants[index].0 {
        c_name if is_identifier(c_name) => c_name,
        _ => enumeration.rust_names[index].trim_start_matches("r#"),
    }
}

/// The tag of the struct that a handle points to.
#[inline]
pub(super) fn handle_tag(name: &str, tag: Option<&str>) -> String {
    match tag {
        Some(tag) => escaped(identifier(tag)),
        None => alloc::format!("{name}_st"),
    }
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
            name: escaped(layout.c_notes.tag.map_or(name, identifier)),
            typedef: has_typedef.then(|| escaped(name)),
        }
    }
}

impl Display for Tag {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.kind.keyword(), self.name)
    }
}
