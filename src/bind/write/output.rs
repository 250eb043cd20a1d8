//! A module as a list of items, each under its name, and its text.
//!
//! Nothing here refers to one parse of the headers, so the results of several can be merged.

use super::{WIDTH, block};
use crate::bind::doxygen;
use crate::bind::prelude::*;
use std::collections::{BTreeSet, HashMap};

pub const FIRST_LINE: &str =
    "// Written by `native-struct bind`. Edits are lost when it runs again.";

/// How many items one `native_library!` gets.
const PART_ITEMS: usize = 10_000;

/// Where in a module an item stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    Types,
    Constants,
    /// An `extern` block, with its calling convention.
    Extern(&'static str),
    /// The `native_library!`.
    Library,
    /// What was translated from C.
    Bodies,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub section: Section,
    /// A type's name in Rust, where tags and typedefs share one set of names, or a value's in C.
    pub name: String,
}

#[derive(Clone)]
pub struct Entry {
    pub key: Key,
    /// Its lines, each with its line break.
    pub text: String,
}

/// What stands around the items of a `native_library!`.
#[derive(Clone, PartialEq)]
pub struct Head {
    pub name: String,
    /// Lines before each invocation.
    pub outside: Vec<String>,
    /// Those before the struct.
    pub own: Vec<String>,
    /// Those before each further part.
    pub of_parts: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Output {
    pub entries: Vec<Entry>,
    /// The names to import from `core::ffi`.
    pub ffi: BTreeSet<&'static str>,
    pub uses_prelude: bool,
    /// Whether the items are from several parses, so that an import may serve none of them.
    pub is_merged: bool,
    /// What must come before a crate's name.
    pub root: &'static str,
    /// The libraries for `#[link]`.
    pub links: Vec<String>,
    pub library: Option<Head>,
    /// The path that a link in the docs takes to each item, by its name in C.
    pub paths: HashMap<String, String>,
    /// The type and the value of each constant that is in no enum, by its name in C.
    pub constants: HashMap<String, (String, String)>,
}

impl Output {
    pub fn push(&mut self, section: Section, name: &str, text: String) {
        let key = Key {
            section,
            name: name.to_owned(),
        };
        self.entries.push(Entry { key, text });
    }

    /// The module's source: types, constants, functions and variables, then translations.
    pub fn text(&self) -> String {
        let mut blocks = vec![self.imports()];
        blocks.extend(self.section(Section::Types).map(String::from));
        blocks.push(self.section(Section::Constants).collect());
        blocks
            .extend(["C", "C-unwind", "system", "system-unwind"].map(|abi| self.extern_block(abi)));
        blocks.extend(self.library.iter().flat_map(|head| self.library(head)));
        blocks.extend(self.section(Section::Bodies).map(String::from));
        blocks.retain(|block| !block.is_empty());
        doxygen::resolve_links(&blocks.join("\n"), &|name| self.paths.get(name).cloned())
    }

    /// Takes the imports of a module whose items are joining these.
    pub fn import_for(&mut self, other: &Self) {
        self.ffi.extend(&other.ffi);
        self.uses_prelude |= other.uses_prelude;
        self.root = self.root.max(other.root);
        self.is_merged = true;
    }

    fn section(&self, section: Section) -> impl Iterator<Item = &str> {
        let entries = self
            .entries
            .iter()
            .filter(move |it| it.key.section == section);
        entries.map(|it| it.text.as_str())
    }

    fn imports(&self) -> String {
        let root = self.root;
        let allow = if self.is_merged {
            "#[allow(unused_imports)]\n"
        } else {
            ""
        };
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
        let mut imports: String = names
            .chunks(per_line.max(1))
            .map(|it| format!("{allow}{}", line(it)))
            .collect();
        if self.uses_prelude {
            imports += &format!("{allow}use {root}native_struct::prelude::*;\n");
        }
        imports
    }

    fn extern_block(&self, abi: &'static str) -> String {
        let items = self.section(Section::Extern(abi)).flat_map(str::lines);
        let items: Vec<String> = items.map(String::from).collect();
        if items.is_empty() {
            return String::new();
        }
        let mut lines = vec![
            "#[rustfmt::skip]".to_owned(),
            "#[allow(clashing_extern_declarations, dead_code, deprecated, improper_ctypes, missing_docs)]"
                .to_owned(),
            "#[allow(clippy::duplicated_attributes, clippy::type_complexity, non_snake_case)]".to_owned(),
        ];
        lines.extend(
            self.links
                .iter()
                .map(|it| format!("#[link(name = {it:?})]")),
        );
        lines.extend(block(format!("unsafe extern {abi:?}"), items, ""));
        lines.join("\n") + "\n"
    }

    fn library(&self, head: &Head) -> Vec<String> {
        let (items, name) = (Vec::from_iter(self.section(Section::Library)), &head.name);
        let invocation = |mut lines: Vec<String>, declaration: String, items: &[&str]| {
            lines.extend([declaration, String::new()]);
            lines.extend(items.iter().flat_map(|it| it.lines()).map(String::from));
            let start = format!("{}native_struct::native_library!", self.root);
            [head.outside.clone(), block(start, lines, "")]
                .concat()
                .join("\n")
                + "\n"
        };
        let mut parts = items.chunks(PART_ITEMS);
        let first = parts.next().unwrap_or_default();
        let names: Vec<String> = (0..parts.len())
            .map(|it| format!("part{}", it + 2))
            .collect();
        let mut own = head.own.clone();
        own.extend((!names.is_empty()).then(|| format!("#[parts({})]", names.join(", "))));
        let others = names.iter().zip(parts).map(|(part, items)| {
            invocation(
                head.of_parts.clone(),
                format!("impl {name} as {part};"),
                items,
            )
        });
        [invocation(own, format!("pub struct {name};"), first)]
            .into_iter()
            .chain(others)
            .collect()
    }
}
