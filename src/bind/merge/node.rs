//! Our own output as a tree, which its indentation gives.

use crate::bind::prelude::*;

/// An item, a member or a constant.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// Its comments and attributes.
    pub lead: &'a [&'a str],
    /// One line, or a first and a last with deeper ones between them.
    pub lines: &'a [&'a str],
}

/// The forms of one thing, each with its target.
pub type Row<'a> = Vec<(usize, Node<'a>)>;

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The nodes of one level.
pub fn parse<'a>(mut lines: &'a [&'a str]) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    while let Some(start) = lines.iter().position(|it| !it.is_empty()) {
        lines = &lines[start..];
        let depth = indentation(lines[0]).len();
        let is_inner = |line: &str| {
            line.is_empty()
                || indentation(line).len() > depth
                || line.trim_start().starts_with(['}', ')', ']', '{'])
        };
        let is_lead = |line: &&&str| is_inner(line) || line.trim_start().starts_with(['/', '#']);
        let (lead, rest) = lines.split_at(
            lines
                .iter()
                .take_while(is_lead)
                .count()
                .min(lines.len() - 1),
        );
        let length = 1 + rest[1..].iter().take_while(|it| is_inner(it)).count();
        nodes.push(Node {
            lead,
            lines: &rest[..length],
        });
        lines = &rest[length..];
    }
    nodes
}

impl<'a> Node<'a> {
    pub fn head(&self) -> &'a str {
        self.lines[0].trim_start()
    }

    pub fn attributes(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.lead
            .iter()
            .copied()
            .filter(|it| !it.trim_start().starts_with('/'))
    }

    /// Whether the two differ in nothing but their comments.
    pub fn has_same_code(&self, other: &Self) -> bool {
        let code = |node: &Self| {
            let lines = node.lead.iter().chain(node.lines);
            lines.filter(|it| !it.trim_start().starts_with('/'))
        };
        code(self).eq(code(other))
    }

    /// What its forms on other targets have in common.
    fn key(&self) -> &'a str {
        let ends: &[&str] = if self.head().starts_with("_:") {
            &[" => "]
        } else {
            &[":", " =", "(", " {", ";"]
        };
        let end = ends.iter().filter_map(|it| self.head().find(it)).min();
        &self.head()[..end.unwrap_or(self.head().len())]
    }
}

/// Lines up the nodes of each target, keeping each target's order.
pub fn align<'a>(levels: impl Iterator<Item = (usize, Vec<Node<'a>>)>) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for (target, nodes) in levels {
        let mut at = 0;
        for node in nodes {
            match rows[at..]
                .iter()
                .position(|row| row[0].1.key() == node.key())
            {
                Some(skipped) => at += skipped,
                None => rows.insert(at, Row::new()),
            }
            rows[at].push((target, node));
            at += 1;
        }
    }
    rows
}
