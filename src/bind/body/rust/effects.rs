//! Expressions whose value is not used.

use super::Writer;
use super::kinds::Kind;
use super::value::{Binding, Value, block};
use crate::bind::body::ast::Node;
use crate::bind::prelude::*;

/// Whether `text`, which starts with `if`, is that alone: no line of it starts outside brackets.
fn is_one_if(text: &str) -> bool {
    super::layout::statements(text).len() == 1
}

impl Writer<'_, '_> {
    /// The statements that do what `node` does.
    pub(super) fn effects(&mut self, node: &Node) -> Result<Vec<String>, String> {
        let node = node.bare();
        if !node.has_effects() {
            return Ok(Vec::new());
        }
        match (node.kind.as_str(), node.opcode.as_str()) {
            _ if node.is_assignment() => self.assign(node),
            ("BinaryOperator", ",") => {
                Ok([self.effects(node.child(0)?)?, self.effects(node.child(1)?)?].concat())
            }
            ("BinaryOperator", "&&" | "||") | ("ConditionalOperator" | "ChooseExpr", _) => {
                if !node.inner.iter().skip(1).any(Node::has_effects) {
                    return self.effects(node.child(0)?);
                }
                let test = self.condition(node.child(0)?)?;
                let test = if node.opcode == "||" {
                    test.negated()
                } else {
                    test
                };
                let mut branch = |index: usize, never| match node.inner.get(index) {
                    Some(branch) if test.number != Some(never) => self.effects(branch),
                    _ => Ok(Vec::new()),
                };
                let (yes, no) = (branch(1, 0)?, branch(2, 1)?);
                Ok(match test.number {
                    Some(_) => [yes, no].concat(),
                    None => vec![self.branches(test, &yes, &no)],
                })
            }
            ("StmtExpr", _) => self.statement_effects(node.child(0)?),
            ("ImplicitCastExpr" | "CStyleCastExpr", _)
                if !node.cast_kind.contains("LValue") && !node.cast_kind.ends_with("Decay") =>
            {
                self.effects(node.child(0)?)
            }
            (kind, _) => {
                let value = self.value(node)?;
                let is_plain_call = ["CallExpr", "AtomicExpr"].contains(&kind)
                    && value.binding == Binding::Postfix
                    && !value.text.ends_with(".get()")
                    && !value.text.ends_with(".0");
                Ok(match self.kind(&value.ty) {
                    Kind::Void if value.text.is_empty() => Vec::new(),
                    Kind::Void if value.binding == Binding::Block => vec![value.text],
                    Kind::Void => vec![value.text + ";"],
                    _ if is_plain_call && self.may_ignore(node) => vec![value.text + ";"],
                    _ => vec![format!("let _ = {};", value.typed().text)],
                })
            }
        }
    }

    /// An `if` statement.
    pub(super) fn branches(&mut self, test: Value, yes: &[String], no: &[String]) -> String {
        if let Some((before, test)) = test.parts {
            return before.join("\n") + "\n" + &self.branches(*test, yes, no);
        }
        let is_if = |only: &String| only.starts_with("if ");
        if matches!(yes, [only] if is_if(only)) {
            self.uses.lints.insert("clippy::collapsible_if");
        }
        if yes == no || matches!(no, [only] if is_if(only) && only.contains(&block(yes))) {
            self.uses.lints.insert("clippy::if_same_then_else");
        }
        match (yes, no) {
            ([], []) => format!("let _ = {};", test.text),
            ([], _) => self.branches(test.negated(), no, yes),
            (_, []) => format!("if {} {}", test.text, block(yes)),
            (_, [only]) if is_if(only) && is_one_if(only) => {
                format!("if {} {} else {only}", test.text, block(yes))
            }
            _ => format!("if {} {} else {}", test.text, block(yes), block(no)),
        }
    }
}
