//! Declared types as C source: which of them, in what order, and under what guards.

mod dialect;
mod external;
mod identifiers;
mod optional_header;
mod record;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, Write};

use crate::reflect::named::{Buckets, Named, Search, hash};
use crate::reflect::{Enumeration, Layout, Type};
use external::External;
use identifiers::{Tag, constant_name, enum_name, escaped, handle_tag};
#[cfg(feature = "verify")]
pub(crate) use identifiers::{is_identifier, is_spelling};

/// Source that declares some structs and unions, and every type they need, in C11, C++11 and CUDA.
///
/// It asserts each size, alignment and offset. It includes no header but those that `#[c_header]`
/// names, whose types it does not define again. Two declarations that share a type may stand in
/// one file.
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
    /// Types that need not have a name, and stand for those that they mention.
    mentions: Vec<Type>,
}

impl Layout {
    /// The C declaration of this type and of the types it needs.
    #[inline]
    pub fn c_declaration(&self) -> CDeclaration {
        CDeclaration::new([*self])
    }
}

impl CDeclaration {
    /// Declares all of `layouts`, each once.
    pub fn new(layouts: impl IntoIterator<Item = Layout>) -> Self {
        Self {
            roots: layouts.into_iter().map(Named::Record).collect(),
            mentions: Vec::new(),
        }
    }

    /// Declares all that `ty` is or mentions, through pointers, arrays and callbacks too.
    #[inline]
    pub fn and_type(mut self, ty: Type) -> Self {
        self.mentions.push(ty);
        self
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
        let Search { types, opaque, .. } = Search::run(&self.roots, &self.mentions, true);
        let mut source = Source {
            out,
            globals: globals(&types),
            defined: Buckets::new(),
            written: Buckets::new(),
        };
        source.out.write_str(include_str!("preamble.h"))?;
        for opaque in opaque {
            let mut text = external::opaque_bytes(opaque);
            source.guarded(&text, &text)?;
            text.clear();
            external::introduce_opaque(&mut text, opaque)?;
            source.guarded(&text, &text)?;
        }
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

/// A name in C's global scope, and the enum whose constant it is, if it is one.
type Global = (&'static str, Option<&'static str>);

#[inline]
fn globals(types: &[Named]) -> Buckets<Global> {
    let mut globals = Buckets::new();
    for named in types {
        globals.add(named.name(), (named.name(), None));
        if let Named::Enum(enumeration) = named {
            for index in 0..enumeration.constants.len() {
                let constant = constant_name(enumeration, index);
                globals.add(constant, (constant, Some(enumeration.name)));
            }
        }
    }
    globals
}

struct Source<'a> {
    out: &'a mut dyn Write,
    globals: Buckets<Global>,
    /// The structs and unions that are complete so far.
    defined: Buckets<Named>,
    /// The hashes of what has been written.
    written: Buckets<u64>,
}

impl Source<'_> {
    /// Makes a type's name known, which for all but our own structs and unions is all there is to do.
    #[inline]
    fn introduce(&mut self, named: &Named) -> fmt::Result {
        let mut text = String::new();
        match *named {
            Named::Record(layout) => {
                if let Some(external) = External::record(&layout) {
                    self.defined.add(layout.name, *named);
                    return self.introduce_external(&external, &layout);
                }
                let tag = Tag::of(&layout);
                match &tag.typedef {
                    Some(name) => writeln!(text, "typedef {tag} {name};")?,
                    None => writeln!(text, "{tag};")?,
                }
            }
            Named::Handle { name, tag } => {
                let tag = handle_tag(name, tag);
                writeln!(text, "typedef struct {tag} *{};", escaped(name))?;
            }
            Named::Enum(enumeration) => {
                match enumeration.c_header {
                    Some(header) => external::introduce_enum(&mut text, enumeration, header)?,
                    None => self.enumeration(&mut text, enumeration)?,
                }
                let text = optional_header::unless_defined(named, text);
                return self.guarded(&text, &text);
            }
        }
        // These may be repeated, so they need no guard.
        if self.is_new(&text) {
            self.out
                .write_str(&optional_header::unless_defined(named, text))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn introduce_external(&mut self, external: &External<'_>, layout: &Layout) -> fmt::Result {
        let mut text = String::new();
        external.introduce(&mut text)?;
        self.guarded(&text, &text)?;
        text.clear();
        external.assert_members(&mut text, layout)?;
        self.out.write_str(&text)
    }

    /// C11's enums have no chosen size, and C++'s do not combine, so the type is its integer.
    #[inline]
    fn enumeration(&self, out: &mut String, enumeration: &Enumeration) -> fmt::Result {
        let name = enum_name(enumeration);
        writeln!(out, "typedef {} {name};", enumeration.repr.spelling())?;
        for (index, &(_, value)) in enumeration.constants.iter().enumerate() {
            let constant = constant_name(enumeration, index);
            let constant = if self.is_ambiguous(constant, enumeration.name) {
                format!("{}_{constant}", enumeration.name)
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
        for &(name, of) in self.globals.near(constant) {
            if name == constant && of != Some(owner) {
                return true;
            }
        }
        false
    }

    #[inline]
    fn define(&mut self, layout: &Layout) -> fmt::Result {
        let named = Named::Record(*layout);
        if self.defined.contains(&named) {
            return Ok(());
        }
        self.define_contents(layout)?;
        let text = record::definition(layout, &self.defined)?;
        self.defined.add(layout.name, named);
        self.guarded(&format!("{layout} {:?}", layout.c_name), &text)
    }

    /// Defines the types that `layout` holds by value.
    #[inline]
    fn define_contents(&mut self, layout: &Layout) -> fmt::Result {
        for field in layout.fields {
            match *field.ty.innermost() {
                Type::Record(record) => self.define(record())?,
                Type::Inline(inline) => self.define_contents(inline)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Writes `text` under a guard made from `identity`. That says what the type is and not its name
    /// alone, so that another type of that name is a compile error and is never taken for this one.
    #[inline]
    fn guarded(&mut self, identity: &str, text: &str) -> fmt::Result {
        if text.is_empty() || !self.is_new(identity) {
            return Ok(());
        }
        let guard = hash(identity);
        writeln!(self.out, "\n#ifndef NATIVE_STRUCT_{guard:016X}")?;
        writeln!(self.out, "#define NATIVE_STRUCT_{guard:016X}\n{text}#endif")
    }

    #[inline]
    fn is_new(&mut self, identity: &str) -> bool {
        let new = !self.written.near(identity).contains(&hash(identity));
        if new {
            self.written.add(identity, hash(identity));
        }
        new
    }
}
