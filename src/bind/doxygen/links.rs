//! Pointing the links in a module's docs at its items, once it is known which of them came.

use super::follow_fence;
use super::inline::is_name;
use crate::bind::prelude::*;

/// `module`, with each name in brackets linked to the path that `target` gives, or else unlinked.
pub fn resolve_links(module: &str, target: &dyn Fn(&str) -> Option<String>) -> String {
    let (mut output, mut fence) = (String::with_capacity(module.len()), None);
    for line in module.split_inclusive('\n') {
        let doc = line.trim().strip_prefix("/// ");
        follow_fence(&mut fence, doc.unwrap_or_default());
        match doc.is_some() && fence.is_none() {
            true => resolve_line(line, target, &mut output),
            false => output += line,
        }
    }
    output
}

fn resolve_line(mut rest: &str, target: &dyn Fn(&str) -> Option<String>, output: &mut String) {
    while let Some(at) = rest.find(['\\', '`', '[']) {
        *output += &rest[..at];
        rest = &rest[at..];
        let closed_by = |mark| rest[1..].find(mark).map(|at| at + 2);
        let length = match rest.as_bytes()[0] {
            b'\\' => 1 + rest[1..].chars().next().map_or(0, char::len_utf8),
            b'`' => closed_by('`').unwrap_or(1),
            _ => closed_by(']').unwrap_or(1),
        };
        let span;
        (span, rest) = rest.split_at(length);
        let label = span.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let label = label.filter(|it| is_name(it.trim_matches('`')) && !rest.starts_with("(http"));
        match label.map(|label| (label, target(label.trim_matches('`')))) {
            Some((label, Some(path))) => *output += &format!("[{label}]({path})"),
            Some((label, None)) => *output += label,
            None => *output += span,
        }
    }
    *output += rest;
}
