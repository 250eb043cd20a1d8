//! `switch`: a `match`, unless one case runs on into the next.

use super::Writer;
use super::kinds::{Kind, boolean};
use super::loops::jumps_out;
use super::statement::Code;
use super::value::{Value, block};
use crate::bind::body::ast::Node;
use crate::bind::c::Type;
use crate::bind::prelude::*;

/// Labels with nothing between them, and the statements up to the next.
#[derive(Default)]
struct Case<'n> {
    labels: Vec<&'n Node>,
    statements: Vec<&'n Node>,
    /// Whether a `break`, which is not among the statements, ended it.
    breaks: bool,
}

fn is_label(node: &Node) -> bool {
    ["CaseStmt", "DefaultStmt"].contains(&node.kind.as_str())
}

/// Whether a `switch` around `node` leads into it.
pub fn has_case(node: &Node) -> bool {
    is_label(node) || node.kind != "SwitchStmt" && node.inner.iter().any(has_case)
}

/// Whether `node` plainly never reaches its end.
fn leaves(node: &Node) -> bool {
    match node.kind.as_str() {
        "CompoundStmt" => node.inner.iter().any(leaves),
        "IfStmt" => node.inner.len() == 3 && node.inner[1..].iter().all(leaves),
        kind => ["ReturnStmt", "BreakStmt", "ContinueStmt"].contains(&kind),
    }
}

fn cases(body: &Node) -> Result<Vec<Case<'_>>, String> {
    let mut cases: Vec<Case> = Vec::new();
    let statements = if body.kind == "CompoundStmt" {
        &body.inner
    } else {
        std::slice::from_ref(body)
    };
    for mut statement in statements {
        while is_label(statement) {
            if cases
                .last()
                .is_none_or(|it| it.breaks || !it.statements.is_empty())
            {
                cases.push(Case::default());
            }
            cases
                .last_mut()
                .into_iter()
                .for_each(|it| it.labels.push(statement));
            statement = statement.child(statement.inner.len().saturating_sub(1))?;
        }
        match cases.last_mut() {
            _ if has_case(statement) => {
                return Err("it uses a `case` within another statement".to_owned());
            }
            Some(case) if !case.breaks => case.add(statement),
            _ if statement.kind == "DeclStmt" => return Err(SHARED_VARIABLE.to_owned()),
            _ => {}
        }
    }
    Ok(cases)
}

const SHARED_VARIABLE: &str = "its cases share a variable that is declared among them";

impl<'n> Case<'n> {
    fn add(&mut self, statement: &'n Node) {
        match statement.kind.as_str() {
            _ if self.breaks => {}
            "BreakStmt" => self.breaks = true,
            "CompoundStmt" => statement.inner.iter().for_each(|it| self.add(it)),
            _ => self.statements.push(statement),
        }
    }

    fn is_default(&self) -> bool {
        self.labels.iter().any(|it| it.kind == "DefaultStmt")
    }

    fn runs_on(&self) -> bool {
        !self.breaks && !self.statements.iter().copied().any(leaves)
    }

    /// Whether it uses a variable that `other` declares.
    fn shares_with(&self, other: &Self) -> bool {
        let declarations = other.statements.iter().filter(|it| it.kind == "DeclStmt");
        (declarations.flat_map(|it| &it.inner))
            .any(|variable| self.statements.iter().any(|it| it.reads(&variable.id)))
    }
}

impl Writer<'_, '_> {
    pub(super) fn switch(&mut self, node: &Node, is_last: bool) -> Result<Code, String> {
        let (value, cases) = (self.value(node.child(0)?)?, cases(node.child(1)?)?);
        let mut declaring = cases
            .iter()
            .enumerate()
            .filter(|(_, it)| it.statements.iter().any(|it| it.kind == "DeclStmt"));
        if declaring.any(|(at, case)| cases[at + 1..].iter().any(|it| it.shares_with(case))) {
            return Err(SHARED_VARIABLE.to_owned());
        }
        let promoted = self.computing_type(&self.type_of(node.child(0)?)?, &[&value]);
        let narrowest = value.narrowest();
        let is_enum = matches!(self.kind(&narrowest.ty), Kind::Enum(_));
        let by_name = is_enum
            .then(|| self.patterns(&cases, &narrowest.ty, true))
            .transpose()?
            .flatten();
        let (tested, patterns) = match by_name {
            Some(_) => (narrowest.clone(), by_name),
            None => (
                self.convert(value, &promoted)?.typed(),
                self.patterns(&cases, &promoted, false)?,
            ),
        };
        let patterns = patterns.ok_or("it has a `case` whose value is not known")?;
        let statements: Vec<&Node> = cases.iter().flat_map(|it| it.statements.clone()).collect();
        let is_last = is_last && !statements.iter().any(|it| jumps_out(it, "BreakStmt"));
        self.leavable("switch", &["BreakStmt"], &statements, |this| {
            match cases.iter().rev().skip(1).any(Case::runs_on) {
                true => this.cascade(&tested, &cases, &patterns),
                false => this.arms(&tested, &cases, &patterns, is_last),
            }
        })
    }

    /// The pattern of each case. With `by_name`, only if each label is a constant of the enum `ty`.
    fn patterns(
        &mut self,
        cases: &[Case],
        ty: &Type,
        by_name: bool,
    ) -> Result<Option<Vec<String>>, String> {
        let mut patterns = Vec::new();
        for case in cases {
            let mut alternatives = Vec::new();
            for label in case.labels.iter().filter(|_| !case.is_default()) {
                let mut ends = Vec::new();
                for end in &label.inner[..label.inner.len() - 1] {
                    let value = self.value(end)?;
                    let named = Some(value.narrowest()).filter(|it| {
                        !it.is_literal()
                            && it
                                .text
                                .bytes()
                                .all(|it| it.is_ascii_alphanumeric() || it == b'_')
                    });
                    ends.push(match (named, value.number) {
                        (Some(named), Some(_))
                            if self.identity(&named.ty) == self.identity(ty)
                                && (!by_name || label.inner.len() == 2) =>
                        {
                            self.uses.lints.extend(
                                named
                                    .text
                                    .contains(char::is_lowercase)
                                    .then_some("non_upper_case_globals"),
                            );
                            named.text.clone()
                        }
                        (_, Some(number)) if !by_name => {
                            self.integer(number, ty, value.text.contains("0x")).text
                        }
                        _ => return Ok(None),
                    });
                }
                alternatives.push(ends.join("..="));
            }
            self.uses
                .lints
                .extend((alternatives.len() > 2).then_some("clippy::manual_range_patterns"));
            patterns.push(alternatives.join(" | "));
        }
        Ok(Some(patterns))
    }

    fn arms(
        &mut self,
        tested: &Value,
        cases: &[Case],
        patterns: &[String],
        is_last: bool,
    ) -> Result<Code, String> {
        let mut arms: Vec<_> = cases
            .iter()
            .zip(patterns.iter().map(String::as_str))
            .collect();
        let nothing = Case::default();
        let default = arms
            .iter()
            .position(|it| it.0.is_default())
            .map_or(&nothing, |at| arms.remove(at).0);
        arms.push((default, "_"));
        match arms.len() {
            1 => self.uses.lints.insert("clippy::match_single_binding"),
            2 => self.uses.lints.insert("clippy::single_match"),
            _ => false,
        };
        let (mut lines, mut ends) = (Vec::new(), true);
        for (case, pattern) in arms {
            let code = self.sequence(case.statements.iter().copied(), is_last)?;
            ends &= code.ends;
            lines.push(match &code.statements[..] {
                [only]
                    if !only.contains('\n')
                        && !only.starts_with("let ")
                        && (!only.ends_with(';') || only.starts_with("return")) =>
                {
                    self.uses.lints.extend(
                        ["true", "false"]
                            .contains(&only.as_str())
                            .then_some("clippy::match_like_matches_macro"),
                    );
                    format!("{pattern} => {},", only.trim_end_matches(';'))
                }
                statements => {
                    self.uses.lints.extend(
                        matches!(statements, [only] if only.starts_with("if "))
                            .then_some("clippy::collapsible_match"),
                    );
                    format!("{pattern} => {}", block(statements))
                }
            });
        }
        Ok(Code {
            statements: vec![format!("match {} {}", tested.text, block(&lines))],
            ends,
        })
    }

    /// Numbers the cases, and runs each that the chosen one leads to.
    fn cascade(
        &mut self,
        tested: &Value,
        cases: &[Case],
        patterns: &[String],
    ) -> Result<Code, String> {
        let name = self.new_name("case");
        let numbered = patterns
            .iter()
            .zip(cases)
            .zip(1..)
            .filter(|it| !it.0.1.is_default());
        let mut arms: Vec<_> = numbered
            .map(|((pattern, _), number): (_, usize)| format!("{pattern} => {number},"))
            .collect();
        arms.push(format!(
            "_ => {},",
            cases
                .iter()
                .position(Case::is_default)
                .map_or(0, |at| at + 1)
        ));
        let mut statements = vec![format!(
            "let {name} = match {} {};",
            tested.text,
            block(&arms)
        )];
        let mut first = 1;
        for (case, number) in cases.iter().zip(1..) {
            let test = if first == number {
                format!("{name} == {number}")
            } else {
                format!("matches!({name}, {first}..={number})")
            };
            let code = self.sequence(case.statements.iter().copied(), false)?;
            let test = Value::simple(test, &boolean());
            statements.extend(
                (!code.statements.is_empty()).then(|| self.branches(test, &code.statements, &[])),
            );
            first = if case.breaks || code.ends {
                number + 1
            } else {
                first
            };
        }
        Ok(statements.into())
    }
}
