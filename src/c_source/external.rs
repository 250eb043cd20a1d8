//! Types that a header or the language defines: a declaration names them and asserts their layout.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use super::dialect;
use super::identifiers::spelling;
use crate::reflect::{CNotes, Enumeration, Layout, Opaque, Type};

/// A type of this spelling, size and alignment, which is in `header`.
pub(super) struct External<'a> {
    name: &'a str,
    header: &'a str,
    notes: CNotes,
    size: usize,
    align: usize,
}

impl<'a> External<'a> {
    #[inline]
    pub(super) fn record(layout: &Layout) -> Option<Self> {
        Some(Self {
            name: spelling(layout.c_name.unwrap_or(layout.name)),
            notes: layout.c_notes,
            header: layout.c_header?,
            size: layout.size,
            align: layout.align,
        })
    }

    #[inline]
    pub(super) fn opaque(opaque: &Opaque) -> Option<Self> {
        Some(Self {
            name: spelling(opaque.c_name),
            notes: opaque.c_notes,
            header: opaque.c_header.filter(|_| !opaque.c_name.is_empty())?,
            size: opaque.size,
            align: opaque.align,
        })
    }

    /// Makes the type known and asserts its size and alignment. The text is the same for each Rust
    /// type that stands for it, so they share a guard.
    #[inline]
    pub(super) fn introduce(&self, out: &mut String) -> fmt::Result {
        let Self {
            name, size, align, ..
        } = *self;
        if self.notes.is_cpp_class {
            out.push_str("#ifdef __cplusplus\n");
            include(out, self.header, self.notes)?;
            write!(out, "#else\n{}#endif\n", stand_in(name, size, align))?;
        } else {
            include(out, self.header, self.notes)?;
        }
        writeln!(out, "NATIVE_STRUCT_ASSERT(sizeof({name}), {size});")?;
        writeln!(
            out,
            "NATIVE_STRUCT_ASSERT(NATIVE_STRUCT_ALIGNOF({name}), {align});"
        )
    }

    /// Asserts the offsets of `layout`, which is this type's.
    #[inline]
    pub(super) fn assert_members(&self, out: &mut String, layout: &Layout) -> fmt::Result {
        // The size settles where a member that fills the type is, and a class's may be protected.
        if matches!(layout.fields, [only] if only.size == self.size && !matches!(only.ty, Type::Inline(_)))
        {
            return Ok(());
        }
        if !self.notes.is_cpp_class {
            return self.assert_offsets(out, layout, "");
        }
        out.push_str("#ifdef __cplusplus\n");
        self.assert_offsets(out, layout, "")?;
        out.write_str("#endif\n")
    }

    #[inline]
    fn assert_offsets(&self, out: &mut String, level: &Layout, path: &str) -> fmt::Result {
        for field in level.fields {
            let member = spelling(field.c_name);
            if !member.is_empty() {
                writeln!(
                    out,
                    "NATIVE_STRUCT_ASSERT(NATIVE_STRUCT_OFFSETOF({}, {path}{member}), {});",
                    self.name, field.offset
                )?;
            }
            if let Type::Inline(inline) = field.ty {
                let dot = if member.is_empty() { "" } else { "." };
                self.assert_offsets(out, inline, &format!("{path}{member}{dot}"))?;
            }
        }
        Ok(())
    }
}

/// Makes an enum that is in `header` known, and asserts its size.
#[inline]
pub(super) fn introduce_enum(
    out: &mut String,
    enumeration: &Enumeration,
    header: &str,
) -> fmt::Result {
    include(out, header, enumeration.c_notes)?;
    writeln!(
        out,
        "NATIVE_STRUCT_ASSERT(sizeof({}), {});",
        spelling(enumeration.c_name.unwrap_or(enumeration.name)),
        enumeration.repr.size
    )
}

/// What an opaque type needs before its first use, other than its bytes.
#[inline]
pub(super) fn introduce_opaque(out: &mut String, opaque: &Opaque) -> fmt::Result {
    match External::opaque(opaque) {
        Some(external) if dialect::nvrtc_lacks(opaque.c_name) => {
            out.push_str("#ifndef __CUDACC_RTC__\n");
            external.introduce(out)?;
            out.write_str("#endif\n")
        }
        Some(external) => external.introduce(out),
        None => Ok(()),
    }
}

/// The definition of the bytes that stand for an opaque type, if any compiler needs them.
#[inline]
pub(super) fn opaque_bytes(opaque: &Opaque) -> String {
    if opaque.c_name.is_empty() || dialect::nvrtc_lacks(opaque.c_name) {
        stand_in(&bytes_name(opaque), opaque.size, opaque.align)
    } else {
        String::new()
    }
}

#[inline]
fn bytes_name(opaque: &Opaque) -> String {
    format!("native_struct_bytes_{}_{}", opaque.size, opaque.align)
}

/// How a declaration spells an opaque type.
#[inline]
pub(super) fn opaque_name(opaque: &Opaque) -> String {
    let c_name = spelling(opaque.c_name);
    let name = match (c_name, c_name.strip_prefix("_Atomic")) {
        ("", _) => return bytes_name(opaque),
        (_, Some("(_Bool)")) => "NATIVE_STRUCT_ATOMIC(NATIVE_STRUCT_BOOL)".into(),
        (_, Some(argument)) => format!("NATIVE_STRUCT_ATOMIC{argument}"),
        (name, None) => name.into(),
    };
    if dialect::nvrtc_lacks(opaque.c_name) {
        format!("NATIVE_STRUCT_UNLESS_NVRTC({name}, {})", bytes_name(opaque))
    } else {
        name
    }
}

/// Bytes in place of a type that the language has no name for.
#[inline]
fn stand_in(name: &str, size: usize, align: usize) -> String {
    format!(
        "typedef struct {{ NATIVE_STRUCT_ALIGNED({align}) unsigned char bytes[{size}]; }} {name};\n"
    )
}

#[inline]
fn include(out: &mut String, header: &str, notes: CNotes) -> fmt::Result {
    // C has no escape for these in a header's name.
    if header.contains(|character| matches!(character, '"' | '<' | '>' | ..' ')) {
        writeln!(
            out,
            "#error a c_header must be a plain path, with no quote, bracket or line break"
        )
    } else if dialect::has_header_built_in(header) {
        writeln!(out, "#ifndef __CUDACC__\n#include <{header}>\n#endif")
    } else if notes.is_header_in_brackets {
        writeln!(out, "#include <{header}>")
    } else {
        // Quotes search wherever brackets do, and beside the source too.
        writeln!(out, "#include \"{header}\"")
    }
}
