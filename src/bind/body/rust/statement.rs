//! Statements.

use super::Writer;
use super::expression::unsupported;
use super::kinds::Kind;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::source::tokens::words;
use crate::bind::prelude::*;

#[derive(Default)]
pub struct Code {
    pub statements: Vec<String>,
    /// Whether rustc can tell that nothing after it runs.
    pub ends: bool,
}

impl From<Vec<String>> for Code {
    fn from(statements: Vec<String>) -> Self {
        Self {
            statements,
            ends: false,
        }
    }
}

impl Writer<'_, '_> {
    /// `nodes` in order. If they are the `last` of the function, they give its result.
    pub(super) fn sequence<'n>(
        &mut self,
        nodes: impl IntoIterator<Item = &'n Node>,
        is_last: bool,
    ) -> Result<Code, String> {
        let mut nodes = nodes
            .into_iter()
            .filter(|it| it.kind != "NullStmt")
            .peekable();
        let mut code = Code::default();
        while let Some(node) = nodes.next() {
            if code.ends {
                // Only a label could lead here.
                if node.any(&|it| it.kind == "LabelStmt") || super::switch::has_case(node) {
                    self.statement(node, false)?;
                }
                continue;
            }
            let next = self.statement(node, is_last && nodes.peek().is_none())?;
            code.statements.extend(next.statements);
            code.ends = next.ends;
        }
        if is_last && !code.ends {
            // C allows that, if the caller does not use the result.
            let nothing = (self.kind(&self.result) != Kind::Void)
                .then(|| self.zero(&self.result.clone()))
                .transpose()?;
            code.statements.extend(self.leave(nothing, true));
            code.ends = true;
        }
        Ok(code)
    }

    /// The statement that ends the function with `value`, if one is needed.
    pub(super) fn leave(&mut self, value: Option<Value>, is_last: bool) -> Option<String> {
        let text = match (value, self.assumed.traits.is_method) {
            (Some(value), false) if is_last => return Some(value.unblocked().to_owned()),
            (value, false) => value.map(|it| it.text),
            (value, true) => {
                let is_converted = value.as_ref().is_some_and(|it| it.origin.is_some());
                let value = value.map_or("()".to_owned(), |it| it.text);
                let is_one_call = !is_converted
                    && value.starts_with("self.")
                    && value.ends_with(")?")
                    && super::layout::is_one_call(&value);
                Some(if is_one_call {
                    value.trim_end_matches('?').to_owned()
                } else {
                    format!("{}({value})", self.variant("Ok"))
                })
            }
        };
        match (text, is_last) {
            (text, true) => text,
            (Some(text), false) => Some(format!("return {text};")),
            (None, false) => Some("return;".to_owned()),
        }
    }

    fn statement(&mut self, node: &Node, is_last: bool) -> Result<Code, String> {
        // Every variable has a name of its own, so a block needs no braces.
        match node.kind.as_str() {
            _ if node.is_expression() => self.effects(node).map(Code::from),
            "" | "NullStmt" => Ok(Code::default()),
            "CompoundStmt" => self.sequence(&node.inner, is_last),
            "AttributedStmt" => self.sequence(node.inner.last(), is_last),
            "DeclStmt" => self.declarations(&node.inner).map(Code::from),
            "ReturnStmt" => self.return_statement(node, is_last),
            "IfStmt" => self.if_statement(node, is_last),
            "SwitchStmt" => self.switch(node, is_last),
            "WhileStmt" => self.repeat(node.child(0)?, node.child(1)?, &Node::default()),
            "ForStmt" => {
                let start = self.statement(node.child(0)?, false)?.statements;
                let mut code = self.repeat(node.child(2)?, node.child(4)?, node.child(3)?)?;
                code.statements.splice(..0, start);
                Ok(code)
            }
            "DoStmt" => self.do_while(node.child(0)?, node.child(1)?),
            "BreakStmt" | "ContinueStmt" => self.jump(&node.kind),
            "GCCAsmStmt" if is_barrier(self.parsed.text(node)) => {
                Ok(vec![self.fence("compiler_fence", "SeqCst").text + ";"].into())
            }
            _ => Err(unsupported(node)),
        }
    }

    fn return_statement(&mut self, node: &Node, is_last: bool) -> Result<Code, String> {
        let (result, mut statements) = (self.result.clone(), Vec::new());
        let value = match (node.inner.first(), self.kind(&result)) {
            (None, Kind::Void) => None,
            (Some(value), Kind::Void) => {
                statements = self.effects(value)?;
                None
            }
            (Some(value), _) => Some(self.value(value).and_then(|it| self.coerce(it, &result))?),
            (None, _) => Some(self.zero(&result)?),
        };
        statements.extend(self.leave(value, is_last));
        Ok(Code {
            statements,
            ends: true,
        })
    }

    fn if_statement(&mut self, node: &Node, is_last: bool) -> Result<Code, String> {
        let (test, yes, no) = (
            self.condition(node.child(0)?)?,
            node.child(1)?,
            node.inner.get(2),
        );
        if let Some(number) = test.number.filter(|_| !super::switch::has_case(node)) {
            return self.sequence(if number == 0 { no } else { Some(yes) }, is_last);
        }
        let gives_nothing = self.kind(&self.result) == Kind::Void && !self.assumed.traits.is_method;
        let is_last = is_last && (no.is_some() || gives_nothing);
        let (yes, no) = (self.sequence([yes], is_last)?, self.sequence(no, is_last)?);
        if [&yes, &no].iter().all(|it| matches!(&it.statements[..], [only] if only.ends_with("true") || only.ends_with("false") || only.ends_with("true;") || only.ends_with("false;"))) {
            self.uses.lints.extend(["clippy::needless_bool", "clippy::needless_bool_assign"]);
        }
        Ok(Code {
            ends: yes.ends && no.ends,
            statements: vec![self.branches(test, &yes.statements, &no.statements)],
        })
    }

    /// GNU's `({ .. })`, whose last statement is its value.
    pub(super) fn statement_value(&mut self, compound: &Node) -> Result<Value, String> {
        let (last, first) = compound
            .inner
            .split_last()
            .ok_or_else(|| unsupported(compound))?;
        let first = self.sequence(first, false)?;
        self.uses
            .lints
            .extend(first.ends.then_some("unreachable_code"));
        Ok(self.value(last)?.after(first.statements))
    }

    pub(super) fn statement_effects(&mut self, compound: &Node) -> Result<Vec<String>, String> {
        let code = self.sequence(&compound.inner, false)?;
        self.uses
            .lints
            .extend(code.ends.then_some("unreachable_code"));
        Ok(code.statements)
    }
}

/// Whether this `asm` statement only keeps the compiler from moving accesses across it.
fn is_barrier(statement: &str) -> bool {
    let inside = words(statement).skip_while(|it| *it != "(");
    inside.eq(["(", "\"\"", ":", ":", ":", "\"memory\"", ")"])
}
