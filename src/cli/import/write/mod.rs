//! Writing the Rust module.

mod doc;
mod members;
mod names;
mod record;
mod types;

use super::c::{Header, Item, Keyword, Measure, Scalar, Type, Typedef};
use super::plan::Planner;
use doc::doc_lines;
use names::{Namespace, TypeNames, bare, c_name_if_renamed, same_as_tag};
use std::collections::{BTreeSet, HashMap};

/// The width that rustfmt allows a line.
const WIDTH: usize = 100;

/// A module in the making.
pub struct Module<'a> {
    header: &'a Header,
    planner: &'a Planner<'a>,
    names: TypeNames,
    /// The source of each item written so far.
    written: HashMap<Item, String>,
    /// Items that something written refers to.
    needed: Vec<Item>,
    /// The names to import from `core::ffi`.
    ffi: BTreeSet<&'static str>,
    uses_prelude: bool,
}

impl<'a> Module<'a> {
    pub fn new(header: &'a Header, planner: &'a Planner<'a>) -> Self {
        Self {
            header,
            planner,
            names: TypeNames::new(header),
            written: HashMap::new(),
            needed: Vec::new(),
            ffi: BTreeSet::new(),
            uses_prelude: false,
        }
    }

    /// Adds `item` and the types that it needs, or says why it cannot be expressed.
    pub fn add(&mut self, item: Item) -> Result<(), String> {
        let item = match item {
            Item::Typedef(index) => same_as_tag(self.header, index).map_or(item, Item::Tag),
            Item::Tag(_) => item,
        };
        self.needed.push(item);
        while let Some(item) = self.needed.pop() {
            if !self.written.contains_key(&item) {
                let source = self.item(item)?;
                self.written.insert(item, source);
            }
        }
        Ok(())
    }

    /// The module's source, with the items in the header's order.
    pub fn finish(mut self) -> String {
        let mut blocks = vec![self.imports()];
        blocks.extend(
            self.header
                .items
                .iter()
                .filter_map(|item| self.written.remove(item)),
        );
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n")
    }

    /// What must come before a crate's name, which one of the header's types may have too.
    fn root(&self) -> &'static str {
        if self.names.has("core") || self.names.has("native_struct") {
            "::"
        } else {
            ""
        }
    }

    fn imports(&self) -> String {
        let root = self.root();
        let line = |names: &[&str]| match names {
            [name] => format!("use {root}core::ffi::{name};\n"),
            _ => format!("use {root}core::ffi::{{{}}};\n", names.join(", ")),
        };
        // Editions of rustfmt break a long list differently, so it becomes two.
        let names: Vec<&str> = self.ffi.iter().copied().collect();
        let per_line = if line(&names).len() < WIDTH {
            names.len()
        } else {
            names.len().div_ceil(2)
        };
        let mut imports: String = names.chunks(per_line.max(1)).map(line).collect();
        if self.uses_prelude {
            imports += &format!("use {root}native_struct::prelude::*;\n");
        }
        imports
    }

    fn item(&mut self, item: Item) -> Result<String, String> {
        let name = self.names.get(item).to_owned();
        match item {
            Item::Typedef(index) => self.typedef(&name, &self.header.typedefs[index]),
            Item::Tag(index) => match self.header.tags[index].measure {
                Some(Measure::Enum(scalar)) => Ok(self.enumeration(&name, index, scalar)),
                _ => self.record(&name, index),
            },
        }
    }

    /// The attribute that a tag needs if `name` would lead C to no type, or to another one.
    fn c_name(&self, name: &str, index: usize) -> Option<String> {
        let Header { tags, typedefs, .. } = self.header;
        let tag = &tags[index];
        let is_rival = |typedef: usize| {
            typedefs[typedef].name == tag.name() && same_as_tag(self.header, typedef) != Some(index)
        };
        // An enum with no name is known by its constants; GCC cannot spell that of a bitfield.
        let is_nameless = !tag.is_named() && tag.keyword != Keyword::Enum;
        let needed = bare(name) != tag.name() || is_nameless || (0..typedefs.len()).any(is_rival);
        tag.spelling
            .as_ref()
            .filter(|_| needed)
            .map(|spelling| format!("#[c_name = {spelling:?}]"))
    }

    /// Wraps `lines` in a call of the macro `native_{kind}!`.
    fn invocation(&mut self, kind: &str, lines: Vec<String>) -> String {
        self.uses_prelude = true;
        let body: String = indented(lines).map(|line| line + "\n").collect();
        format!("native_{kind}! {{\n{body}}}\n")
    }

    fn enumeration(&mut self, name: &str, index: usize, scalar: Scalar) -> String {
        let (tag, Scalar { extent, signed }) = (&self.header.tags[index], scalar);
        let bits = extent.size * 8;
        let mut constants = Vec::new();
        let mut namespace = Namespace::new(&["name"]);
        for constant in &tag.constants {
            // Microsoft's enums are `int` whatever their values, which wrap around.
            let top = constant.value << (128 - bits);
            let value = match signed {
                true => (top >> (128 - bits)).to_string(),
                false => (top.cast_unsigned() >> (128 - bits)).to_string(),
            };
            let name = namespace.claim(&constant.name, |name| vec![name.to_owned()]);
            constants.extend(doc_lines(&constant.comment));
            constants.extend(c_name_if_renamed(&name, &constant.name));
            constants.push(format!("{name} = {value},"));
        }
        let mut lines = doc_lines(&tag.comment);
        lines.extend(self.c_name(name, index));
        lines.push(format!(
            "pub enum {name}: {} {{",
            types::integer(extent.size, signed)
        ));
        lines.extend(indented(constants));
        lines.push("}".to_owned());
        self.invocation("enum", lines)
    }

    fn typedef(&mut self, name: &str, typedef: &Typedef) -> Result<String, String> {
        let note = match self.header.resolve(&typedef.ty).0 {
            Type::Incomplete(tag) => {
                format!("`{tag}` is never defined, so this can only be pointed to.")
            }
            _ => self.signature_note(&typedef.ty),
        };
        let mut lines = doc_lines(&format!("{}{note}", typedef.comment));
        if self.header.is_realigned(typedef) {
            return Err("an alias cannot have an alignment of its own".to_owned());
        }
        if let Type::Pointer(pointee) = &typedef.ty
            && let (Type::Incomplete(_), _) = self.header.resolve(pointee)
        {
            lines.push(format!("pub struct {name};"));
            return Ok(self.invocation("handle", lines));
        }
        let ty = match self.fixed_width(typedef) {
            Some(number) if number == typedef.name => return Ok(String::new()),
            Some(number) => number,
            None => {
                self.check(&typedef.ty)?;
                self.spell(&typedef.ty)
            }
        };

        let mut allowed = vec!["dead_code"];
        if lines.is_empty() {
            allowed.push("missing_docs");
        }
        if !name.starts_with(char::is_uppercase) || name.contains('_') {
            allowed.push("non_camel_case_types");
        } else if !name.contains(char::is_lowercase) {
            allowed.push("clippy::upper_case_acronyms");
        }
        lines.push(format!("#[allow({})]", allowed.join(", ")));
        let alias = format!("pub type {name} = {ty};");
        if alias.len() > WIDTH {
            lines.push("#[rustfmt::skip]".to_owned());
        }
        lines.push(alias);
        Ok(lines.join("\n") + "\n")
    }
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}
