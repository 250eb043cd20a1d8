//! Comments as documentation that rustdoc shows as it is: never a test, a link or HTML.

use crate::bind::limits::COMMENT_LINES;
use crate::bind::prelude::*;

/// `///` lines for `comment`.
pub fn doc_lines(comment: &str) -> Vec<String> {
    at_most(COMMENT_LINES, comment)
}

/// The same, followed by a `note` of ours, for which a long comment leaves room.
pub fn noted_lines(comment: &str, note: &str) -> Vec<String> {
    let note = at_most(COMMENT_LINES / 2, note);
    if note.is_empty() {
        return doc_lines(comment);
    }
    let mut lines = at_most(COMMENT_LINES - note.len() - 1, comment);
    lines.extend((!lines.is_empty()).then(|| "///".to_owned()));
    lines.extend(note);
    lines
}

fn at_most(most: usize, comment: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut new_paragraph = false;
    for line in comment.lines() {
        // Indentation would make a code block, and rustc rejects marks that reorder text.
        let is_blank = |c: char| c.is_whitespace() || c.is_control() || is_direction_mark(c);
        let words: Vec<&str> = line
            .split(is_blank)
            .filter(|word| !word.is_empty())
            .collect();
        if !words
            .iter()
            .any(|word| word.contains(|c| !"*/".contains(c)))
        {
            new_paragraph = !lines.is_empty();
            continue;
        }
        if std::mem::take(&mut new_paragraph) {
            lines.push("///".to_owned());
        }
        if lines.len() >= most {
            lines.push("/// (The header says more.)".to_owned());
            break;
        }
        lines.push(format!("/// {}", escape(&words.join(" "))));
    }
    lines
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes all Markdown but `code` that ends on the line where it starts.
fn escape(line: &str) -> String {
    let pieces: Vec<&str> = line.split('`').collect();
    let has_code = pieces.len() % 2 == 1 && !line.contains("``");
    let mut escaped = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            escaped.push_str(if has_code { "`" } else { "\\`" });
        }
        if has_code && index % 2 == 1 {
            escaped.push_str(piece);
            continue;
        }
        for (at, c) in piece.char_indices() {
            let (before, after) = (&piece[..at], &piece[at + c.len_utf8()..]);
            if is_markup(c, before, after, index == 0) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
    }
    escaped
}

fn is_markup(c: char, before: &str, after: &str, starts_line: bool) -> bool {
    match c {
        '\\' | '*' | '[' | ']' | '<' | '>' | '|' | '~' | '&' => true,
        '_' => {
            !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric))
        }
        // Rustdoc warns of an address that is not a link.
        ':' => after.starts_with("//"),
        '#' | '-' | '+' | '=' => starts_line && before.is_empty(),
        '.' | ')' => {
            starts_line && !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit())
        }
        _ => false,
    }
}
