//! The definition of one struct or union, and the assertions that follow it.
//!
//! NVRTC has no member of size zero, so there such a member is left out: padding and the type's
//! alignment keep its effect on the layout, and an array becomes a method.

mod alignment;
mod bitfields;
mod scope;

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use super::dialect;
use super::identifiers::{Tag, escaped, member_name, unused_name};
use super::optional_header::{
    may_be_less_aligned, unless_defined, unless_outdated, with_shared_guard,
};
use crate::reflect::named::{Buckets, Named};
use crate::reflect::spelling::{MemberNaming, declare};
use crate::reflect::{Field, Kind, Layout, Type};
use alignment::{explicit_alignment, member_alignment, restated_alignment};
use bitfields::has_named_bits;
use scope::Scope;

const UNLESS_NVRTC: &str = "#ifndef __CUDACC_RTC__\n";

/// The widest cap that `#pragma pack` takes.
const MAX_PACK: usize = 16;

/// Defines `record`, after the types in `defined`.
#[inline]
pub(super) fn definition(record: &Layout, defined: &Buckets<Named>) -> Result<String, fmt::Error> {
    let named = Named::Record(*record);
    let mut writer = Writer {
        scope: Scope { record, defined },
        spelling: scope::record_name(record),
        out: String::new(),
        methods: String::new(),
        assertions: String::new(),
        pads: 0,
    };
    let top = Level {
        path: "",
        depth: 0,
        pack: None,
        in_nvrtc: true,
    };
    let tag = Tag::of(record);
    let name = format!("{} ", tag.name);
    writer.record(record, record.start(), &name, "", top)?;

    let mut out = writer.out;
    if dialect::has_type_built_in(&tag.name) {
        // The assertions then hold CUDA's own type to our layout.
        out = format!("#ifndef __CUDACC__\n{out}#endif\n");
    }
    let out = unless_defined(&named, with_shared_guard(record, out));
    let assertions = whole_assertions(record, &writer.spelling)? + &writer.assertions;
    Ok(out + &unless_outdated(record, assertions))
}

/// Asserts the size and alignment of `record`.
#[inline]
fn whole_assertions(record: &Layout, spelling: &str) -> Result<String, fmt::Error> {
    let Layout { size, align, .. } = *record;
    let mut out = format!("NATIVE_STRUCT_ASSERT(sizeof({spelling}), {size});\n");
    let actual = format!("NATIVE_STRUCT_ALIGNOF({spelling})");
    if may_be_less_aligned(record) {
        writeln!(out, "NATIVE_STRUCT_ASSERT({align} % {actual}, 0);")?;
    } else {
        writeln!(out, "NATIVE_STRUCT_ASSERT({actual}, {align});")?;
    }
    if size == 0 {
        out = format!("{UNLESS_NVRTC}{out}#endif\n");
    }
    Ok(out)
}

/// Where among the inline types a member stands.
#[derive(Clone, Copy)]
struct Level<'a> {
    /// What precedes a member's name in `offsetof`.
    path: &'a str,
    depth: usize,
    /// The `#pragma pack` in force.
    pack: Option<usize>,
    in_nvrtc: bool,
}

struct Writer<'a> {
    scope: Scope<'a>,
    /// The type, as its assertions name it.
    spelling: String,
    out: String,
    /// What stands for arrays of size zero in NVRTC.
    methods: String,
    assertions: String,
    pads: usize,
}

impl Writer<'_> {
    /// Writes a named or inline type with `tag` before its braces and `declarator` after them.
    #[inline]
    fn record(
        &mut self,
        layout: &Layout,
        start: usize,
        tag: &str,
        declarator: &str,
        outer: Level<'_>,
    ) -> fmt::Result {
        let pack = layout.pack.or(outer.pack).filter(|&pack| pack <= MAX_PACK);
        let level = self.open(outer, pack)?;
        write!(self.out, "{} ", layout.kind.keyword())?;
        let mut implied = 1;
        for field in layout.fields {
            if field.size > 0 {
                implied = implied.max(member_alignment(field, pack));
            }
        }
        if layout.align > implied {
            write!(self.out, "NATIVE_STRUCT_ALIGNED({}) ", layout.align)?;
        }
        writeln!(self.out, "{tag}{{")?;
        self.members(layout, start, level)?;
        if outer.depth == 0 && !self.methods.is_empty() {
            write!(self.out, "#ifdef __CUDACC_RTC__\n{}#endif\n", self.methods)?;
        }
        self.indent(outer)?;
        writeln!(self.out, "}}{declarator};")?;
        self.pop_pack(outer, level)
    }

    #[inline]
    fn members(&mut self, layout: &Layout, start: usize, level: Level<'_>) -> fmt::Result {
        if layout.fields.is_empty() {
            // C++ gives a byte to a type with no member.
            self.out.push_str(UNLESS_NVRTC);
            self.padding(0, level)?;
            self.out.push_str("#endif\n");
        }
        let mut end = start;
        for (index, field) in layout.fields.iter().enumerate() {
            let gap = if layout.kind == Kind::Struct {
                field.offset - end
            } else {
                0
            };
            let unaided =
                start + (end - start).next_multiple_of(member_alignment(field, level.pack));
            if gap > 0 && unaided != field.offset {
                self.padding(gap, level)?;
            }
            let gap = if unaided == field.offset { gap } else { 0 };
            match field.ty {
                Type::Bits { fields, .. } if has_named_bits(fields) => {
                    self.unit(field, fields, layout.kind, gap, level)?;
                }
                _ if field.size == 0 && level.in_nvrtc => {
                    let is_last = index + 1 == layout.fields.len();
                    let flexible =
                        is_last && level.depth == 1 && layout.kind == Kind::Struct && end > start;
                    self.out.push_str(UNLESS_NVRTC);
                    self.member(
                        field,
                        flexible,
                        Level {
                            in_nvrtc: false,
                            ..level
                        },
                    )?;
                    if gap > 0 {
                        self.out.push_str("#else\n");
                        self.padding(gap, level)?;
                    }
                    self.out.push_str("#endif\n");
                }
                _ => self.member(field, false, level)?,
            }
            end = field.offset + field.size;
        }
        Ok(())
    }

    #[inline]
    fn member(&mut self, field: &Field, flexible: bool, level: Level<'_>) -> fmt::Result {
        let name = match field.ty {
            Type::Inline(_) if field.c_name.is_empty() => String::new(),
            _ if field.c_name.is_empty() => self.padding_name(),
            _ => member_name(self.scope.record, field.c_name, field.name),
        };
        if !field.c_name.is_empty() {
            self.assert_offset(&name, field.offset, level)?;
        }
        let restated = restated_alignment(field).filter(|_| level.pack.is_none());
        let aligned = match explicit_alignment(field).or(restated) {
            Some(align) => format!("NATIVE_STRUCT_ALIGNED({align})"),
            None => String::new(),
        };
        let space = if aligned.is_empty() { "" } else { " " };
        if let Type::Inline(inline) = field.ty {
            if name.is_empty() {
                return self.record(inline, field.offset, "", "", level);
            }
            let path = format!("{}{name}.", level.path);
            return self.record(
                inline,
                field.offset,
                "",
                &format!(" {name}{space}{aligned}"),
                Level {
                    path: &path,
                    ..level
                },
            );
        }
        self.indent(level)?;
        write!(self.out, "{aligned}{space}")?;
        let naming = MemberNaming::new(field, &self.scope);
        match field.ty {
            Type::Array { of, len: 0 } if flexible => {
                declare(
                    &mut self.out,
                    &naming,
                    of,
                    &format!("{name}[NATIVE_STRUCT_FLEXIBLE]"),
                )?;
            }
            _ => declare(&mut self.out, &naming, &field.ty, &name)?,
        }
        self.out.push_str(";\n");
        match field.ty {
            Type::Array { of, len: 0 } if !field.c_name.is_empty() && of.size() > 0 => {
                let nested = unused_name(self.scope.record, escaped(field.name));
                self.method(
                    if level.path.is_empty() {
                        &name
                    } else {
                        &nested
                    },
                    of,
                    field,
                )
            }
            _ => Ok(()),
        }
    }

    /// Gives NVRTC a method that returns the address of an array's first `element`.
    #[inline]
    fn method(&mut self, name: &str, element: &'static Type, field: &Field) -> fmt::Result {
        let (naming, offset) = (MemberNaming::new(field, &self.scope), field.offset);
        for (qualifier, mutable) in [("", true), (" const", false)] {
            let pointer = Type::Pointer {
                to: element,
                mutable,
            };
            self.methods.push_str("    __device__ ");
            declare(
                &mut self.methods,
                &naming,
                &pointer,
                &format!("{name}(){qualifier}"),
            )?;
            self.methods.push_str(" { return (");
            declare(&mut self.methods, &naming, &pointer, "")?;
            writeln!(self.methods, ")((char *)this + {offset}); }}")?;
        }
        Ok(())
    }

    #[inline]
    fn assert_offset(&mut self, name: &str, offset: usize, level: Level<'_>) -> fmt::Result {
        let (open, close) = if level.in_nvrtc {
            ("", "")
        } else {
            (UNLESS_NVRTC, "#endif\n")
        };
        let start = self.scope.record.start();
        write!(
            self.assertions,
            "{open}NATIVE_STRUCT_ASSERT(NATIVE_STRUCT_OFFSETOF({}, {}{name}), {});\n{close}",
            self.spelling,
            level.path,
            offset - start
        )
    }

    #[inline]
    fn padding(&mut self, size: usize, level: Level<'_>) -> fmt::Result {
        let name = self.padding_name();
        self.indent(level)?;
        writeln!(self.out, "unsigned char {name}[{size}];")
    }

    #[inline]
    fn padding_name(&mut self) -> String {
        self.pads += 1;
        unused_name(self.scope.record, format!("_pad{}", self.pads))
    }

    /// Starts the first line of a type within `outer`, under `pack`, and gives the level inside it.
    #[inline]
    fn open<'a>(&mut self, outer: Level<'a>, pack: Option<usize>) -> Result<Level<'a>, fmt::Error> {
        match pack {
            _ if pack == outer.pack => {}
            Some(pack) => writeln!(self.out, "#pragma pack(push, {pack})")?,
            None => writeln!(self.out, "#pragma pack(push)\n#pragma pack()")?,
        }
        self.indent(outer)?;
        Ok(Level {
            depth: outer.depth + 1,
            pack,
            ..outer
        })
    }

    #[inline]
    fn pop_pack(&mut self, outer: Level<'_>, inner: Level<'_>) -> fmt::Result {
        if inner.pack == outer.pack {
            Ok(())
        } else {
            writeln!(self.out, "#pragma pack(pop)")
        }
    }

    #[inline]
    fn indent(&mut self, level: Level<'_>) -> fmt::Result {
        write!(self.out, "{:1$}", "", level.depth * 4)
    }
}
