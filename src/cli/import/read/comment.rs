//! Documentation comments, as plain text.
//!
//! Clang says which comment belongs to a declaration. The words come from the file, because clang
//! reads them as Doxygen and turns the kernel's `@pad: ..` into a `\par` command.

use super::ast::{Location, Node};
use std::collections::HashMap;
use std::fs;

/// The comments of one syntax tree.
#[derive(Default)]
pub struct Comments<'a> {
    by_declaration: HashMap<&'a str, String>,
    sources: HashMap<&'a str, Vec<u8>>,
    /// The tree names a file only where it differs from that of the location before.
    file: &'a str,
}

impl<'a> Comments<'a> {
    pub fn new(unit: &'a Node) -> Self {
        let mut comments = Self::default();
        comments.visit(unit, unit);
        comments
    }

    /// The comment on `declaration`, followed by an empty line; nothing if it has none.
    pub fn on(&self, declaration: &Node) -> String {
        self.by_declaration
            .get(declaration.id.as_str())
            .cloned()
            .unwrap_or_default()
    }

    fn visit(&mut self, node: &'a Node, parent: &'a Node) {
        for location in [&node.loc, &node.range.begin, &node.range.end] {
            self.pass(location);
        }
        if node.kind == "FullComment" {
            let source = self
                .sources
                .entry(self.file)
                .or_insert_with(|| fs::read(self.file).unwrap_or_default());
            let text = text(source, node.range.begin.offset, node.range.end.offset);
            self.by_declaration
                .extend(text.map(|text| (parent.id.as_str(), text)));
        }
        for child in node.array_filler.iter().chain(&node.inner) {
            self.visit(child, node);
        }
    }

    fn pass(&mut self, location: &'a Location) {
        for part in location.spelling_loc.iter().chain(&location.expansion_loc) {
            self.pass(part);
        }
        if let Some(file) = &location.file {
            self.file = file;
        }
    }
}

/// The comment whose words start at `first`. Clang's `last` is within it, but may be short of its end.
fn text(source: &[u8], first: usize, last: usize) -> Option<String> {
    let opening = source.get(..first)?.rsplit(|byte| *byte == b'/').next()?;
    let closing: &[u8] = if opening.starts_with(b"*") {
        b"*/"
    } else {
        b"\n"
    };
    let is_end = |at: &usize| source[*at..].starts_with(closing);
    let end = (last.max(first)..source.len())
        .find(is_end)
        .unwrap_or(source.len());
    let mut text = String::new();
    for line in String::from_utf8_lossy(source.get(first..end)?).lines() {
        let line = line.trim().trim_end_matches("*/");
        let marks = [
            "///<", "//!<", "///", "//!", "/**<", "/*!<", "/**", "/*!", "*",
        ];
        let line = marks
            .iter()
            .find_map(|mark| line.strip_prefix(mark))
            .unwrap_or(line)
            .trim();
        text += ["\\brief ", "@brief "]
            .iter()
            .find_map(|mark| line.strip_prefix(mark))
            .unwrap_or(line);
        text.push('\n');
    }
    Some(text + "\n")
}
