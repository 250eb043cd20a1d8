//! Writing the forms that one item has on several targets as one.

use super::node::{self, Node, Row, indentation};
use super::target::{Target, conditions};
use crate::bind::prelude::*;
use crate::bind::write::ATTRIBUTE_WIDTH;
use crate::bind::write::output::Section;

/// The invocations whose members and constants can each have a `cfg`.
const OPEN_MACROS: [&str; 4] = [
    "native_struct! {",
    "native_union! {",
    "native_enum! {",
    "native_flags! {",
];

const SKIP: &str = "#[rustfmt::skip]";

pub struct Blender<'t> {
    targets: &'t [Target],
    /// Whether rustfmt would see the item, and break a long `cfg` on it.
    is_formatted: bool,
    /// Items that must come before this one.
    before: Vec<String>,
}

/// The distinct forms in `row`, each with its targets.
fn grouped<T: Copy>(
    row: &[(usize, T)],
    is_same: impl Fn(&T, &T) -> bool,
) -> (Vec<T>, Vec<Vec<usize>>) {
    let (mut forms, mut groups) = (Vec::new(), Vec::<Vec<usize>>::new());
    for (target, form) in row {
        match forms.iter().position(|it| is_same(it, form)) {
            Some(at) => groups[at].push(*target),
            None => {
                forms.push(*form);
                groups.push(vec![*target]);
            }
        }
    }
    (forms, groups)
}

fn owned<'a>(lines: &'a [&str]) -> impl Iterator<Item = String> + use<'a> {
    lines.iter().map(|it| it.to_string())
}

impl<'t> Blender<'t> {
    pub fn new(targets: &'t [Target], section: Section) -> Self {
        let is_formatted = !matches!(section, Section::Extern(_) | Section::Library);
        Self {
            targets,
            is_formatted,
            before: Vec::new(),
        }
    }

    /// One text for `forms`, each of which has its target.
    pub fn text(mut self, forms: &[(usize, &str)]) -> String {
        if forms.len() == self.targets.len() && forms.iter().all(|it| it.1 == forms[0].1) {
            return forms[0].1.to_owned();
        }
        let lines: Vec<Vec<&str>> = forms.iter().map(|it| it.1.lines().collect()).collect();
        let levels = forms
            .iter()
            .zip(&lines)
            .map(|(form, lines)| (form.0, node::parse(lines)));
        let all: Vec<usize> = (0..self.targets.len()).collect();
        let lines = self.level(node::align(levels), &all, false);
        self.before
            .into_iter()
            .chain(lines)
            .map(|it| it + "\n")
            .collect()
    }

    /// `scope` are the targets that have what is around these rows.
    fn level(&mut self, rows: Vec<Row>, scope: &[usize], is_in_macro: bool) -> Vec<String> {
        let mut lines = Vec::new();
        for row in rows {
            let (forms, mut groups) = grouped(&row, Node::has_same_code);
            let whole = |it: &Node| owned(it.lead).chain(owned(it.lines)).collect();
            let mut texts: Vec<Vec<String>> = forms.iter().map(whole).collect();
            if let Some(blend) = (forms.len() > 1)
                .then(|| self.blend(&row, is_in_macro))
                .flatten()
            {
                (texts, groups) = (vec![blend], vec![row.iter().map(|it| it.0).collect()]);
            }
            let indent = indentation(row[0].1.lines[0]);
            for (mut text, condition) in texts.into_iter().zip(self.conditions(groups, scope)) {
                let docs = text
                    .iter()
                    .take_while(|it| it.trim_start().starts_with('/'))
                    .count();
                let is_long = condition
                    .as_ref()
                    .is_some_and(|it| it.len() > ATTRIBUTE_WIDTH);
                if is_long && self.is_formatted && !is_in_macro && !text.iter().any(|it| it == SKIP)
                {
                    text.insert(docs, SKIP.to_owned());
                }
                text.splice(
                    docs..docs,
                    condition.map(|it| format!("{indent}#[cfg({it})]")),
                );
                lines.extend(text);
            }
        }
        lines
    }

    /// A condition for each of `groups`, or none if one group is all of `scope`.
    fn conditions(&self, mut groups: Vec<Vec<usize>>, scope: &[usize]) -> Vec<Option<String>> {
        let absent: Vec<usize> = scope
            .iter()
            .copied()
            .filter(|it| !groups.concat().contains(it))
            .collect();
        // The first target's form is the one for a target that was not bound.
        let first_is_absent = absent.first() == scope.first();
        if !absent.is_empty() {
            groups.insert(if first_is_absent { 0 } else { groups.len() }, absent);
        }
        match groups.len() {
            1 => vec![None],
            _ => conditions(self.targets, &groups)
                .into_iter()
                .skip(first_is_absent.into())
                .map(Some)
                .collect(),
        }
    }

    /// The forms as one node, if they differ only in what it holds, its attributes or its number.
    fn blend(&mut self, row: &Row, is_in_macro: bool) -> Option<Vec<String>> {
        let first = row[0].1;
        let is_block = first.lines.len() > 1;
        if !is_in_macro && !OPEN_MACROS.contains(&first.head())
            || row.iter().any(|it| (it.1.lines.len() > 1) != is_block)
        {
            return None;
        }
        let pick = |line: for<'a> fn(Node<'a>) -> &'a str| {
            Vec::from_iter(row.iter().map(|it| (it.0, line(it.1))))
        };
        let last = self.numbered(&pick(|it| it.lines[it.lines.len() - 1]))?;
        let mut lines = self.lead(row);
        if is_block {
            let heads = pick(|it| it.lines[0]);
            lines.push(self.numbered(&heads).or_else(|| self.enum_head(&heads))?);
            let inner = row
                .iter()
                .map(|(target, it)| (*target, node::parse(&it.lines[1..it.lines.len() - 1])));
            let scope: Vec<usize> = row.iter().map(|it| it.0).collect();
            lines.extend(self.level(node::align(inner), &scope, true));
        }
        lines.push(last);
        Some(lines)
    }

    /// The first form's comments, and each attribute for the targets that have it.
    fn lead(&self, row: &Row) -> Vec<String> {
        let comments = row[0]
            .1
            .lead
            .iter()
            .filter(|it| it.trim_start().starts_with('/'));
        let mut lines: Vec<String> = comments.map(|it| it.to_string()).collect();
        let scope: Vec<usize> = row.iter().map(|it| it.0).collect();
        let all = row
            .iter()
            .flat_map(|(target, node)| node.attributes().map(|it| (*target, it)));
        let (attributes, groups) = grouped(&Vec::from_iter(all), |a, b| a == b);
        for (line, group) in attributes.into_iter().zip(groups) {
            lines.push(match &self.conditions(vec![group], &scope)[0] {
                Some(condition) => {
                    let inner = line.trim_start().trim_start_matches("#[");
                    format!(
                        "{}#[cfg_attr({condition}, {})]",
                        indentation(line),
                        &inner[..inner.len() - 1]
                    )
                }
                None => line.to_owned(),
            });
        }
        lines
    }

    /// One line for several that differ at most in a pin or a value at their end.
    fn numbered(&self, row: &[(usize, &str)]) -> Option<String> {
        let (forms, groups) = grouped(row, |a, b| a == b);
        if let [only] = forms[..] {
            return Some(only.to_owned());
        }
        let parts: Option<Vec<_>> = forms
            .iter()
            .map(|it| it.strip_suffix(',')?.rsplit_once(' '))
            .collect();
        let parts = parts.filter(|all| all.iter().all(|it| it.0 == all[0].0))?;
        let (start, otherwise) = parts[0];
        let branches = parts.iter().zip(conditions(self.targets, &groups)).skip(1);
        let branches: String = branches
            .map(|((_, number), it)| format!("if cfg!({it}) {{ {number} }} else "))
            .collect();
        start
            .ends_with(['=', '>'])
            .then(|| format!("{start} {branches}{{ {otherwise} }},"))
    }

    /// One first line for an enum whose integer differs, as it does for Microsoft's compiler.
    fn enum_head(&mut self, row: &[(usize, &str)]) -> Option<String> {
        let (forms, groups) = grouped(row, |a, b| a == b);
        let parts: Option<Vec<_>> = forms
            .iter()
            .map(|it| it.strip_suffix(" {")?.split_once(": "))
            .collect();
        let parts = parts.filter(|all| all.iter().all(|it| it.0 == all[0].0))?;
        let start = Some(parts[0].0).filter(|it| it.trim_start().starts_with("pub "))?;
        let alias = format!("{}_integer", start.rsplit([' ', '#']).next()?);
        for ((_, integer), condition) in parts.iter().zip(conditions(self.targets, &groups)) {
            self.before.push(format!("#[cfg({condition})]"));
            self.before.push(SKIP.to_owned());
            self.before
                .push("#[allow(dead_code, non_camel_case_types)]".to_owned());
            self.before.push(format!("type {alias} = {integer};"));
        }
        Some(format!("{start}: {alias} {{"))
    }
}
