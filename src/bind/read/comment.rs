//! Documentation comments, as plain text.

use super::libclang::{Cursor, Unit};
use crate::bind::doxygen::without_marks;
use crate::bind::prelude::*;

const TRAILING_MARKS: [&str; 4] = ["///<", "//!<", "/**<", "/*!<"];
const LEADING_MARKS: [&str; 4] = ["///", "//!", "/**", "/*!"];

/// The comment on a declaration, followed by an empty line; nothing if it has none.
pub fn on(unit: &Unit, declaration: Cursor) -> String {
    let comment = declaration.comment();
    let is_stray = has_mark(comment.as_bytes(), LEADING_MARKS)
        && !has_mark(comment.as_bytes(), TRAILING_MARKS)
        && (comment[3..].starts_with(" < ") || ends_earlier_line(unit, declaration));
    // Clang gives `A, /// < About A.` to what follows, perhaps joined to that one's own comment.
    let end = if comment.starts_with("//") {
        "\n"
    } else {
        "*/"
    };
    match is_stray {
        true => without_marks(comment.split_once(end).unwrap_or_default().1.trim_start()),
        false => without_marks(&comment),
    }
}

/// Whether the comment that clang gives `declaration` follows another declaration on its line.
fn ends_earlier_line(unit: &Unit, declaration: Cursor) -> bool {
    let (Some(comment), Some(place)) = (declaration.comment_start(), declaration.place()) else {
        return false;
    };
    let before = unit
        .text(comment.file)
        .get(..comment.offset)
        .unwrap_or_default();
    let line = before.rsplit(is_break).next().unwrap_or_default();
    comment.line < place.line && matches!(line.trim_ascii_end().last(), Some(b',' | b';'))
}

/// `text` without the white space and comments at its start.
pub fn skip_blanks(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        let end = match text {
            [b'/', b'/', ..] => text.iter().position(is_break),
            [b'/', b'*', rest @ ..] => rest.windows(2).position(|it| it == b"*/").map(|it| it + 4),
            _ => return text,
        };
        text = &text[end.unwrap_or(text.len())..];
    }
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
