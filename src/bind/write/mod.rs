//! Writing the Rust module.

mod aliases;
pub mod binding;
mod callbacks;
mod constants;
mod doc;
mod enumeration;
mod library;
pub mod members;
pub mod names;
mod notes;
pub mod output;
mod record;
mod reused;
mod symbols;
mod types;

pub use names::is_identifier;

use super::body::Written;
use output::{Output, Section};

use super::c::{Body, Header, Item, Value, ValueKind};
use super::plan::Planner;
use crate::bind::prelude::*;
use binding::{Binding, Linkage};
use names::{Names, bare};
use std::collections::{BTreeSet, HashMap};

/// The width that rustfmt allows a line.
const WIDTH: usize = 100;

/// Rustfmt breaks an attribute whose arguments are wider than this.
pub const ATTRIBUTE_WIDTH: usize = 70;

/// A module in the making.
pub struct Module<'a> {
    pub header: &'a Header,
    pub planner: &'a Planner<'a>,
    pub binding: &'a Binding,
    pub names: Names,
    /// The value of a member in its type's initialiser, by the tag and the member's path in C.
    pub defaults: HashMap<(usize, String), String>,
    /// The source of each type written so far.
    written: HashMap<Item, String>,
    /// Types that something written refers to.
    needed: Vec<Item>,
    /// What the types that were spelled for the current item would set off.
    lints: BTreeSet<&'static str>,
    /// The foreign structs that are members, by tag.
    wrapped: BTreeSet<usize>,
    /// All but the types.
    output: Output,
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
            defaults: HashMap::new(),
            lints: BTreeSet::new(),
            wrapped: BTreeSet::new(),
            output: Output::default(),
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
        self.lints.clear();
        match &value.kind {
            ValueKind::Constant(ty, literal) => self.constant(value, ty, literal),
            ValueKind::Variable { symbol, ty } => self.variable(value, symbol, ty)?,
            ValueKind::Function { symbol, function } => self.function(value, symbol, function)?,
            ValueKind::Refused(why) => return Err(why.clone()),
        }
        self.write_needed()
    }

    /// Adds an item that was translated from C.
    pub fn add_translation(&mut self, item: Written) {
        self.note_path(&item.name, item.is_method);
        self.output.push(Section::Bodies, &item.name, item.text);
    }

    /// Lets the docs link to the value that C calls `name`.
    fn note_path(&mut self, name: &str, is_method: bool) {
        let path = match (self.library(), self.names.find_value(name)) {
            (Some(library), Some(_)) if is_method => {
                format!("{}::{}", library.name, bare(&self.method_name(name)))
            }
            (_, Some(in_rust)) => format!("value@{}", bare(in_rust)),
            (_, None) => return,
        };
        self.output.paths.insert(name.to_owned(), path);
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

    /// Every item that was added, with the types that they need.
    pub fn finish(&mut self) -> Result<Output, String> {
        self.output.library = self.library_head()?;
        self.write_needed()?;
        let mut output = std::mem::take(&mut self.output);
        for item in self.types() {
            let (name, mut text) = (self.names.of_type(item), self.written[&item].clone());
            if !text.is_empty() {
                let path = || format!("type@{}", bare(name));
                output
                    .paths
                    .entry(self.header.name(item).to_owned())
                    .or_insert_with(path);
            }
            text.extend(self.wrapper(item));
            output.push(Section::Types, name, text);
        }
        if let Linkage::Linked(libraries) = &self.binding.linkage {
            output.links = libraries.clone();
        }
        output.root = self.root();
        Ok(output)
    }

    /// What must come before a crate's name, which one of the header's types may have too.
    pub fn root(&self) -> &'static str {
        if self.names.has_type("core") || self.names.has_type("native_struct") {
            "::"
        } else {
            ""
        }
    }

    pub fn reused(&self, item: Item) -> Option<&'a String> {
        self.binding.reused.get(&item)
    }

    fn item(&mut self, item: Item) -> Result<String, String> {
        self.lints.clear();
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

    /// The attribute that allows what the current item's types would set off, if they would.
    fn allowance(&self) -> Option<String> {
        let lints = Vec::from_iter(self.lints.iter().copied());
        (!lints.is_empty()).then(|| format!("#[allow({})]", lints.join(", ")))
    }

    /// Wraps `lines` in a call of the macro `native_{kind}!`.
    fn invocation(&mut self, kind: &str, lines: Vec<String>) -> String {
        self.output.uses_prelude = true;
        let body: String = indented(lines).map(|line| line + "\n").collect();
        format!("native_{kind}! {{\n{body}}}\n")
    }
}

/// An item that is no invocation. The module may come through `include!`, so each allows its own lints.
fn one_line(mut lines: Vec<String>, lints: &[&str], item: String) -> String {
    let undocumented = (!lines.iter().any(|it| it.starts_with("///"))).then_some("missing_docs");
    let has_long_attribute = lines
        .iter()
        .any(|it| it.starts_with('#') && it.len() > ATTRIBUTE_WIDTH);
    let allowed: Vec<&str> = (["dead_code"].into_iter().chain(undocumented))
        .chain(lints.iter().copied())
        .collect();
    let allowed = allowed.join(", ");
    if item.len() > WIDTH || allowed.len() > ATTRIBUTE_WIDTH || has_long_attribute {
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
