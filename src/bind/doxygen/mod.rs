//! A header's comments as Markdown. Whatever a comment holds, rustdoc finds no test, no HTML and no
//! broken link in it.

mod blocks;
mod inline;
mod links;

pub use links::resolve_links;

use crate::bind::prelude::*;

const MARKS: [&str; 8] = ["///<", "//!<", "/**<", "/*!<", "///", "//!", "/**", "/*!"];

/// The text of a comment, with its indentation, and then an empty line; nothing if it has no text.
pub fn without_marks(comment: &str) -> String {
    if comment.trim().is_empty() {
        return String::new();
    }
    let comment = comment.replace("\r\n", "\n");
    let lines: Vec<&str> = comment.split(['\r', '\n']).collect();
    // Where some lines have no `*` at their left, one that does may be a list's item or code.
    let is_framed = |line: &&str| line.trim().is_empty() || line.trim().starts_with(['*', '/']);
    let has_frame = lines.iter().filter(|it| is_framed(it)).count() * 2 > lines.len();
    let mut text = String::new();
    for line in lines {
        let line = line.trim_end();
        let line = (line.strip_suffix("*/")).map_or(line, |it| it.trim_end_matches('*'));
        let mut marks = MARKS.iter().chain(has_frame.then_some(&"*"));
        let unmarked = marks.find_map(|mark| line.trim_start().strip_prefix(mark));
        text += unmarked.unwrap_or(line).trim_end();
        text.push('\n');
    }
    text + "\n"
}

/// About `most` lines of `///` for `comment`. Their links are for [`resolve_links`] to finish.
pub fn lines(comment: &str, most: usize) -> Vec<String> {
    let mut lines = blocks::markdown(comment);
    if lines.len() > most {
        lines.truncate(most.saturating_sub(2));
        let mut fence = None;
        lines.iter().for_each(|line| follow_fence(&mut fence, line));
        let closing = fence.map(str::to_owned);
        lines.extend(closing);
        lines.extend(
            lines
                .last()
                .filter(|it| !it.is_empty())
                .map(|_| String::new()),
        );
        lines.push("(The header says more.)".to_owned());
    }
    let marked = |line: String| format!("/// {line}").trim_end().to_owned();
    lines.into_iter().map(marked).collect()
}

/// Opens or closes `fence`, if this line of ours does.
fn follow_fence<'a>(fence: &mut Option<&'a str>, line: &'a str) {
    match *fence {
        Some(open) if line == open => *fence = None,
        None if line.starts_with("```") => {
            *fence = Some(line.trim_end_matches(char::is_alphabetic))
        }
        _ => {}
    }
}
