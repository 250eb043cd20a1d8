//! Documentation comments, as plain text.

use super::libclang::{Cursor, Unit};
use crate::bind::prelude::*;

const TRAILING_MARKS: [&str; 4] = ["///<", "//!<", "/**<", "/*!<"];
const LEADING_MARKS: [&str; 4] = ["///", "//!", "/**", "/*!"];

/// The comment on a declaration, followed by an empty line; nothing if it has none.
pub fn on(declaration: Cursor) -> String {
    without_marks(&declaration.comment())
}

/// As [`on`], for a macro, to which clang attaches none.
pub fn on_macro(unit: &Unit, definition: Cursor) -> String {
    let (Some(start), Some(end)) = (definition.place(), definition.end()) else {
        return String::new();
    };
    let text = unit.text(start.file);
    let before = text.get(..start.offset).unwrap_or_default();
    let comment = (text.get(end.offset..).and_then(trailing)).or_else(|| leading(before));
    without_marks(&String::from_utf8_lossy(comment.unwrap_or_default()))
}

fn is_break(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}

fn has_mark(text: &[u8], marks: [&str; 4]) -> bool {
    marks.iter().any(|mark| text.starts_with(mark.as_bytes()))
}

/// The comment that starts on the first line of `after`.
fn trailing(after: &[u8]) -> Option<&[u8]> {
    let text = &after[after.iter().position(|byte| !b" \t".contains(byte))?..];
    if !has_mark(text, TRAILING_MARKS) {
        None
    } else if text.starts_with(b"//") {
        text.split(is_break).next()
    } else {
        Some(&text[..text.windows(2).position(|pair| pair == b"*/")?])
    }
}

/// The comment that ends just before the last line of `before`.
fn leading(before: &[u8]) -> Option<&[u8]> {
    let above = before[..before.iter().rposition(is_break)?].trim_ascii_end();
    let is_doc = |text: &[u8]| has_mark(text, LEADING_MARKS) && !has_mark(text, TRAILING_MARKS);
    if above.ends_with(b"*/") {
        let text = &above[above.windows(2).rposition(|pair| pair == b"/*")?..];
        // One that opens or closes a group of Doxygen's is not about this macro.
        let is_group = text.windows(2).any(|pair| pair == b"@{" || pair == b"@}");
        return (is_doc(text) && !is_group).then_some(text);
    }
    let is_part = |line: &&[u8]| line.is_empty() || is_doc(line.trim_ascii_start());
    let lines = above.rsplit(is_break).take_while(is_part);
    let length: usize = lines.map(|line| line.len() + 1).sum();
    Some(&above[above.len().saturating_sub(length)..])
}

fn without_marks(comment: &str) -> String {
    if comment.trim().is_empty() {
        return String::new();
    }
    let mut text = String::new();
    for line in comment.replace("\r\n", "\n").split(['\r', '\n']) {
        let mut line = line.trim().trim_end_matches("*/");
        let mut marks = TRAILING_MARKS.iter().chain(&LEADING_MARKS).chain(&["*"]);
        line = marks.find_map(|it| line.strip_prefix(it)).unwrap_or(line);
        line = line.trim();
        let mut briefs = ["\\brief ", "@brief "].iter();
        text += briefs.find_map(|it| line.strip_prefix(it)).unwrap_or(line);
        text.push('\n');
    }
    text + "\n"
}
