//! Declared types as C source: which of them, in what order, and under what guards.

mod identifiers;
mod record;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, Write};

use super::named::{Named, with_mentioned};
use super::{Enumeration, Layout, Type};
#[cfg(feature = "verify")]
pub(crate) use identifiers::is_identifier;
use identifiers::{Tag, enum_name, escaped};

/// Source that declares some structs and unions, and every type they need, in C11, C++11 and CUDA.
///
/// It includes no header and asserts each size, alignment and offset. Two declarations that share
/// a type may stand in one file.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_struct! { pub struct Point { x: f32, y: f32 } }
/// native_struct! { pub struct Range { start: u32, end: u32 } }
///
/// let source = Point::LAYOUT.c_declaration().and(Range::LAYOUT).to_string();
/// assert!(source.contains("struct Point {\n    float x;\n    float y;\n};"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct CDeclaration {
    roots: Vec<Named>,
}

impl Layout {
    /// The C declaration of this type and of the types it needs.
    #[inline]
    pub fn c_declaration(&self) -> CDeclaration {
        CDeclaration { roots: Vec::new() }.and(*self)
    }
}

impl CDeclaration {
    /// Declares all of `layouts`, each once.
    pub fn new(layouts: impl IntoIterator<Item = Layout>) -> Self {
        Self {
            roots: layouts.into_iter().map(Named::Record).collect(),
        }
    }

    /// Declares one more type.
    #[inline]
    pub fn and(mut self, layout: Layout) -> Self {
        self.roots.push(Named::Record(layout));
        self
    }
}

impl Display for CDeclaration {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let types = with_mentioned(&self.roots);
        let mut source = Source {
            out,
            types: &types,
            defined: Vec::new(),
            guards: Vec::new(),
        };
        source.out.write_str(include_str!("preamble.h"))?;
        for named in &types {
            source.introduce(named)?;
        }
        for named in &types {
            if let Named::Record(layout) = named {
                source.define(layout)?;
            }
        }
        Ok(())
    }
}

struct Source<'a> {
    out: &'a mut dyn Write,
    types: &'a [Named],
    /// The structs and unions that are complete so far.
    defined: Vec<Named>,
    guards: Vec<u64>,
}

impl Source<'_> {
    /// Makes a type's name known, which for an enum or a handle is all there is to do.
    #[inline]
    fn introduce(&mut self, named: &Named) -> fmt::Result {
        let mut text = String::new();
        match *named {
            Named::Record(layout) => {
                let tag = Tag::of(&layout);
                match &tag.typedef {
                    Some(name) => writeln!(text, "typedef {tag} {name};")?,
                    None => writeln!(text, "{tag};")?,
                }
            }
            Named::Handle(name) => writeln!(text, "typedef struct {name}_st *{};", escaped(name))?,
            Named::Enum(enumeration) => {
                self.enumeration(&mut text, enumeration)?;
                return self.guarded(named, &text);
            }
        }
        // These may be repeated, so they need no guard.
        if self.is_new(fingerprint(format_args!("{text}"))) {
            self.out.write_str(&text)
        } else {
            Ok(())
        }
    }

    /// C11's enums have no chosen size, and C++'s do not combine, so the type is its integer.
    #[inline]
    fn enumeration(&self, out: &mut String, enumeration: &Enumeration) -> fmt::Result {
        let name = enum_name(enumeration);
        writeln!(out, "typedef {} {name};", enumeration.repr.spelling())?;
        for &(constant, value) in enumeration.constants {
            let constant = if self.is_ambiguous(constant, enumeration.name) {
                alloc::format!("{}_{constant}", enumeration.name)
            } else {
                escaped(constant)
            };
            let (high, low) = ((value >> 64) as u64, value as u64);
            if i32::try_from(value).is_ok() {
                writeln!(out, "enum {{ {constant} = {value} }};")?;
            } else if enumeration.repr.size <= 8 {
                writeln!(out, "#define {constant} (({name}){low:#x}ULL)")?;
            } else {
                writeln!(
                    out,
                    "#define {constant} (({name})((__uint128_t){high:#x}ULL << 64 | {low:#x}ULL))"
                )?;
            }
        }
        Ok(())
    }

    /// Whether a constant's name, which in C is global, is also a type's or another enum's.
    #[inline]
    fn is_ambiguous(&self, constant: &str, owner: &str) -> bool {
        for named in self.types {
            if named.name() == constant {
                return true;
            }
            if let Named::Enum(other) = named
                && other.name != owner
            {
                for &(name, _) in other.constants {
                    if name == constant {
                        return true;
                    }
                }
            }
        }
        false
    }

    #[inline]
    fn define(&mut self, layout: &Layout) -> fmt::Result {
        let named = Named::Record(*layout);
        if named.is_in(&self.defined) {
            return Ok(());
        }
        self.define_contents(layout)?;
        let text = record::definition(layout, &self.defined)?;
        self.defined.push(named);
        self.guarded(&named, &text)
    }

    /// Defines the types that `layout` holds by value.
    #[inline]
    fn define_contents(&mut self, layout: &Layout) -> fmt::Result {
        for field in layout.fields {
            match *innermost(&field.ty) {
                Type::Record(record) => self.define(record())?,
                Type::Inline(inline) => self.define_contents(inline)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The guard depends on what the type is and not on its name alone, so that another type of
    /// that name is a compile error and is never taken for this one.
    #[inline]
    fn guarded(&mut self, named: &Named, text: &str) -> fmt::Result {
        let guard = match named {
            Named::Record(layout) => fingerprint(format_args!("{layout} {:?}", layout.c_name)),
            _ => fingerprint(format_args!("{text}")),
        };
        if !self.is_new(guard) {
            return Ok(());
        }
        writeln!(self.out, "\n#ifndef NATIVE_STRUCT_{guard:016X}")?;
        writeln!(self.out, "#define NATIVE_STRUCT_{guard:016X}\n{text}#endif")
    }

    #[inline]
    fn is_new(&mut self, guard: u64) -> bool {
        let new = !self.guards.contains(&guard);
        self.guards.push(guard);
        new
    }
}

/// The element of an array of any number of dimensions; any other type is its own.
#[inline]
fn innermost(mut ty: &Type) -> &Type {
    while let Type::Array { of, .. } = ty {
        ty = of;
    }
    ty
}

/// FNV-1a.
#[inline]
fn fingerprint(text: fmt::Arguments<'_>) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &byte in alloc::fmt::format(text).as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}
