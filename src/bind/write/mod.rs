//! Writing the Rust module.

mod aliases;
pub mod binding;
mod constants;
mod doc;
mod enumeration;
mod members;
mod names;
mod notes;
mod record;
mod symbols;
mod types;

pub use members::path as member_path;
pub use names::is_identifier;

use super::c::{Body, Header, Item, Value, ValueKind};
use super::plan::Planner;
use crate::bind::prelude::*;
use binding::Binding;
use names::{Names, bare};
use std::collections::{BTreeSet, HashMap};

/// The width that rustfmt allows a line.
const WIDTH: usize = 100;

/// A module in the making.
pub struct Module<'a> {
    header: &'a Header,
    planner: &'a Planner<'a>,
    binding: &'a Binding,
    names: Names,
    /// The source of each type written so far.
    written: HashMap<Item, String>,
    /// Types that something written refers to.
    needed: Vec<Item>,
    constants: Vec<String>,
    /// The functions and variables, each with its calling convention.
    symbols: Vec<(&'static str, Vec<String>)>,
    /// The names to import from `core::ffi`.
    ffi: BTreeSet<&'static str>,
    uses_prelude: bool,
    /// What came with less than C gives it, and why.
    pub shortfalls: Vec<String>,
}

impl<'a> Module<'a> {
    pub fn new(header: &'a Header, planner: &'a Planner<'a>, binding: &'a Binding) -> Self {
        Self {
            header,
            planner,
            binding,
            names: Names::new(header, binding),
            written: HashMap::new(),
            needed: Vec::new(),
            constants: Vec::new(),
            symbols: Vec::new(),
            ffi: BTreeSet::new(),
            uses_prelude: false,
            shortfalls: Vec::new(),
        }
    }

    /// Adds `item` and the types that it needs, or says why it cannot be expressed.
    pub fn add(&mut self, item: Item) -> Result<(), String> {
        self.needed.push(self.names.declared_as(item));
        self.write_needed()
    }

    /// Adds `value` and the types that it needs, or says why it cannot be expressed.
    pub fn add_value(&mut self, value: &Value) -> Result<(), String> {
        match &value.kind {
            ValueKind::Constant(ty, literal) => self.constant(value, ty, literal),
            ValueKind::Variable { symbol, ty } => self.variable(value, symbol, ty)?,
            ValueKind::Function {
                symbol,
                function,
                names,
            } => self.function(value, symbol, function, names)?,
            ValueKind::Refused(why) => return Err(why.clone()),
        }
        self.write_needed()
    }

    fn write_needed(&mut self) -> Result<(), String> {
        while let Some(item) = self.needed.pop() {
            if !self.written.contains_key(&item) {
                let source = self.item(item)?;
                self.written.insert(item, source);
            }
        }
        Ok(())
    }

    /// Whether `item` has been written, under its own name or as part of another.
    pub fn has(&self, item: Item) -> bool {
        self.written.contains_key(&self.names.declared_as(item))
    }

    /// The types that have been written, in the header's order.
    pub fn types(&self) -> impl Iterator<Item = Item> {
        let items = self.header.items.iter().copied();
        items.filter(|item| self.written.contains_key(item))
    }

    /// The module's source: types, constants, then functions and variables.
    pub fn source(&mut self) -> Result<String, String> {
        let symbols = self.symbol_blocks()?;
        self.write_needed()?;
        let (imports, constants) = (self.imports(), self.constants.concat());
        let mut blocks = vec![imports.as_str()];
        blocks.extend(self.types().map(|item| self.written[&item].as_str()));
        blocks.extend([constants.as_str(), &symbols]);
        blocks.retain(|block| !block.is_empty());
        Ok(blocks.join("\n"))
    }

    /// What must come before a crate's name, which one of the header's types may have too.
    fn root(&self) -> &'static str {
        if self.names.has_type("core") || self.names.has_type("native_struct") {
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

    fn reused(&self, item: Item) -> Option<&'a String> {
        self.binding.reused.get(&item)
    }

    fn item(&mut self, item: Item) -> Result<String, String> {
        let name = self.names.of_type(item).to_owned();
        if let Some(path) = self.reused(item) {
            return Ok(self.reexport(&name, item, path));
        }
        match item {
            Item::Typedef(index) => self.typedef(&name, index),
            Item::Incomplete(index) => Ok(self.opaque(&name, index)),
            Item::Tag(index) => match &self.header.tags[index].body {
                Body::Enum(enumeration) => Ok(self.enumeration(&name, index, enumeration)),
                _ => self.record(&name, index),
            },
        }
    }

    /// The attribute that a tag needs if `name` would lead C to no type, or to another one.
    fn c_name(&self, name: &str, index: usize) -> Option<String> {
        let tag = &self.header.tags[index];
        // An enum with no name is known by its constants; GCC cannot spell that of a bitfield.
        let is_nameless = !tag.is_named() && tag.enumeration().is_none();
        let rival = self.names.typedef_called(tag.name());
        let has_rival = rival.is_some_and(|it| self.names.declared_as(it) != Item::Tag(index));
        tag.spelling
            .as_ref()
            .filter(|_| bare(name) != tag.name() || is_nameless || has_rival)
            .map(|spelling| format!("#[c_name = {spelling:?}]"))
    }

    /// Wraps `lines` in a call of the macro `native_{kind}!`.
    fn invocation(&mut self, kind: &str, lines: Vec<String>) -> String {
        self.uses_prelude = true;
        let body: String = indented(lines).map(|line| line + "\n").collect();
        format!("native_{kind}! {{\n{body}}}\n")
    }
}

/// An item of one line. The module may come through `include!`, so each allows its own lints.
fn one_line(mut lines: Vec<String>, lints: &[&str], item: String) -> String {
    let undocumented = lines.is_empty().then_some("missing_docs");
    let allowed: Vec<&str> = (["dead_code"].into_iter().chain(undocumented))
        .chain(lints.iter().copied())
        .collect();
    let allowed = allowed.join(", ");
    // Rustfmt breaks an attribute whose arguments are wider than this.
    if item.len() > WIDTH || allowed.len() > 70 {
        lines.extend([
            format!("#[allow({allowed})]"),
            "#[rustfmt::skip]".to_owned(),
        ]);
    } else {
        lines.push(format!("#[allow({allowed})]"));
    }
    lines.push(item);
    lines.join("\n") + "\n"
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    let indent = |line: String| match line.is_empty() {
        true => line,
        false => format!("    {line}"),
    };
    lines.into_iter().map(indent)
}

fn block(start: String, content: Vec<String>, end: &str) -> Vec<String> {
    if content.is_empty() {
        return vec![format!("{start} {{}}{end}")];
    }
    let mut lines = vec![start + " {"];
    lines.extend(indented(content));
    lines.push(format!("}}{end}"));
    lines
}
