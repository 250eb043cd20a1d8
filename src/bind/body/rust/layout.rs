//! Indenting the Rust that was written, and breaking its long lines.

use crate::bind::prelude::*;

const WIDTH: usize = 100;

/// Where a long expression breaks, best first.
const OPERATORS: [&[&str]; 7] = [
    &[" || "],
    &[" && "],
    &[" == ", " != ", " < ", " <= ", " > ", " >= "],
    &[" | "],
    &[" ^ "],
    &[" & "],
    &[" + ", " - "],
];

/// Each byte of `text` that is in no bracket or string, or that is an outermost bracket.
fn outermost(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    text.bytes().enumerate().filter(move |(_, byte)| {
        match (is_quoted, std::mem::take(&mut is_escaped), byte) {
            (true, false, b'\\') => is_escaped = true,
            (_, false, b'"') => is_quoted = !is_quoted,
            (false, _, b'(' | b'[' | b'{') => {
                depth += 1;
                return depth == 1;
            }
            (false, _, b')' | b']' | b'}') => depth -= 1,
            _ => {}
        }
        depth == 0 && !is_quoted
    })
}

/// `text`, split before each of `separators` that is in no bracket.
fn split<'t>(text: &'t str, separators: &[&str]) -> Vec<&'t str> {
    let is_separator = |at: &usize| {
        separators
            .iter()
            .any(|it| text.as_bytes()[*at..].starts_with(it.as_bytes()))
    };
    let mut places = vec![0];
    places.extend(
        outermost(text)
            .map(|it| it.0)
            .filter(is_separator)
            .chain([text.len()]),
    );
    places.windows(2).map(|it| &text[it[0]..it[1]]).collect()
}

/// The names in some Rust, with its numbers and the words of its strings.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|it| !it.is_empty())
}

pub fn statements(text: &str) -> Vec<&str> {
    split(text, &["\n"])
}

/// `text`, split before each method that follows a call.
fn chain(text: &str) -> Vec<&str> {
    let mut places = vec![0];
    let ends = groups(text).into_iter().map(|it| it.1 + 1);
    places.extend(ends.filter(|at| text[*at..].starts_with('.') && !text[*at..].starts_with(".0")));
    places.push(text.len());
    places.windows(2).map(|it| &text[it[0]..it[1]]).collect()
}

/// The places of the two ends of each outermost pair of brackets.
fn groups(text: &str) -> Vec<(usize, usize)> {
    let ends: Vec<usize> = outermost(text)
        .filter(|it| b"()[]{}".contains(&it.1))
        .map(|it| it.0)
        .collect();
    ends.chunks_exact(2).map(|it| (it[0], it[1])).collect()
}

pub fn is_one_call(text: &str) -> bool {
    groups(text).len() == 1
}

/// Whether no other `operator` follows in `right`, which would then take its left side first.
pub fn is_one_operand(right: &str, operator: &str) -> bool {
    let peers: &[&str] = match operator {
        "+" | "-" => &[" + ", " - "],
        _ => &[
            " * ", " / ", " % ", " + ", " - ", " << ", " >> ", " & ", " | ", " ^ ",
        ],
    };
    split(right, peers).len() == 1
}

pub fn without_brackets(text: &str) -> &str {
    match groups(text)[..] {
        [(0, end)] if text.starts_with('(') && end + 1 == text.len() => &text[1..end],
        _ => text,
    }
}

/// `text`, which has a line for each statement, indented by `depth`.
pub fn indented(text: &str, depth: usize) -> String {
    let mut output = String::new();
    for statement in statements(text) {
        lay_out(statement.trim_start_matches('\n'), depth, &mut output);
    }
    output
}

fn lay_out(text: &str, depth: usize, output: &mut String) {
    let mut line = |text: &str| output.extend(["    ".repeat(depth).as_str(), text, "\n"]);
    let has_blocks = text.contains('\n');
    if text.starts_with("//") || !has_blocks && depth * 4 + text.len() <= WIDTH {
        return line(text);
    }
    let all = groups(text);
    let is_brace = |it: &(usize, usize)| text.as_bytes()[it.0] == b'{' && it.1 > it.0 + 1;
    let is_signature = text.contains("fn ") && !text.starts_with("let ");
    if !has_blocks && !is_signature && !all.iter().any(is_brace) {
        let operands = OPERATORS
            .iter()
            .map(|it| split(text, it))
            .find(|it| it.len() > 1);
        let calls = Some(chain(text))
            .filter(|it| it.len() > 1 && (it.len() > 2 || it[1].starts_with(".with_")));
        if let Some(parts) = operands.or(calls) {
            for (index, part) in parts.into_iter().enumerate() {
                lay_out(part.trim_start(), depth + usize::from(index > 0), output);
            }
            return;
        }
    }
    let mut opened: Vec<_> = all
        .iter()
        .filter(|it| is_brace(it) || text[it.0..it.1].contains('\n'))
        .copied()
        .collect();
    if opened.is_empty() {
        opened.extend(
            all.into_iter()
                .max_by_key(|it| it.1 - it.0)
                .filter(|it| it.1 - it.0 > 8),
        );
    }
    let mut start = 0;
    for (open, close) in opened {
        let (head, inside) = (&text[start..=open], text[open + 1..close].trim());
        match head.ends_with('{') && start == 0 && depth * 4 + head.len() > WIDTH {
            true => lay_out_head(head, depth, output),
            false => output.extend(["    ".repeat(depth).as_str(), head, "\n"]),
        }
        let is_call = text[..open].ends_with(|c: char| c.is_alphanumeric() || "_>)?".contains(c));
        let parts = split_arguments(inside);
        match text.as_bytes()[open] {
            b'{' => *output += &indented(inside, depth + 1),
            b'[' if parts.len() > 1 && parts.iter().all(|it| it.len() <= 20) => {
                fill(&parts, depth + 1, output)
            }
            bracket if bracket == b'[' && parts.len() > 1 || bracket == b'(' && is_call => {
                let comma = |it: &str| {
                    if it == "..." {
                        it.to_owned()
                    } else {
                        format!("{it},")
                    }
                };
                parts
                    .iter()
                    .for_each(|it| lay_out(&comma(it), depth + 1, output));
            }
            _ => lay_out(inside, depth + 1, output),
        }
        start = close;
    }
    output.extend(["    ".repeat(depth).as_str(), &text[start..], "\n"]);
}

/// A long line that opens a block.
fn lay_out_head(head: &str, depth: usize, output: &mut String) {
    lay_out(head.trim_end_matches(['{', ' ']), depth, output);
    let last = output.trim_end().rsplit('\n').next().unwrap_or_default();
    if last.len() - last.trim_start().len() == depth * 4 {
        output.pop();
        *output += " {\n";
    } else {
        output.extend(["    ".repeat(depth).as_str(), "{\n"]);
    }
}

/// The commas between the arguments of a generic type separate nothing.
fn split_arguments(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for part in split(text, &[", "]) {
        end += part.len();
        let whole = &text[start..end];
        if whole
            .rsplit_once("transmute::<")
            .is_none_or(|it| it.1.contains(">("))
            || end == text.len()
        {
            parts.push(whole.trim_start_matches(", "));
            start = end;
        }
    }
    parts
}

/// Short elements, as many on a line as fit.
fn fill(elements: &[&str], depth: usize, output: &mut String) {
    let widest = elements.iter().map(|it| it.len() + 2).max().unwrap_or(1);
    for row in elements.chunks((WIDTH.saturating_sub(depth * 4) / widest).max(1)) {
        output.extend(["    ".repeat(depth).as_str(), &row.join(", "), ",\n"]);
    }
}
