//! Statements and loops.

use super::Writer;
use super::expression::unsupported;
use super::kinds::Kind;
use super::value::{Value, block};
use crate::bind::body::ast::Node;
use crate::bind::body::source::tokens::words;
use crate::bind::prelude::*;

#[derive(Default)]
pub struct Code {
    pub statements: Vec<String>,
    /// Whether rustc can tell that nothing after it runs.
    pub ends: bool,
}

/// A Rust loop or labelled block, and which of C's jumps lead to its end.
pub struct Frame {
    label: String,
    is_loop: bool,
    jumps: &'static [&'static str],
    is_named: bool,
    is_left: bool,
}

impl From<Vec<String>> for Code {
    fn from(statements: Vec<String>) -> Self {
        Self {
            statements,
            ends: false,
        }
    }
}

/// Whether `node` has a `break` or `continue`, as `kind` says, that leads out of it.
pub fn jumps_out(node: &Node, kind: &str) -> bool {
    match node.kind.as_str() {
        "ForStmt" | "WhileStmt" | "DoStmt" => false,
        "SwitchStmt" if kind == "BreakStmt" => false,
        own => own == kind || node.inner.iter().any(|it| jumps_out(it, kind)),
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
                let value = value.map_or("()".to_owned(), |it| it.text);
                let is_one_call = value.starts_with("self.")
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

    fn jump(&mut self, kind: &str) -> Result<Code, String> {
        let depth = self.frames.len();
        let mut frames = self
            .frames
            .iter_mut()
            .zip(1..)
            .map(|(frame, at)| (frame, at == depth))
            .collect::<Vec<_>>();
        let found = frames
            .iter_mut()
            .rev()
            .find(|it| it.0.jumps.is_empty() || it.0.jumps.contains(&kind));
        let (frame, is_innermost) = found
            .filter(|it| !it.0.jumps.is_empty())
            .ok_or("it jumps out of a loop's condition")?;
        let keyword = if frame.is_loop && kind == "ContinueStmt" {
            "continue"
        } else {
            "break"
        };
        frame.is_left |= keyword == "break";
        let statement = match frame.is_loop && *is_innermost {
            true => format!("{keyword};"),
            false => {
                frame.is_named = true;
                format!("{keyword} {};", frame.label)
            }
        };
        Ok(Code {
            statements: vec![statement],
            ends: true,
        })
    }

    /// Runs `inner` within a frame. Gives the label to put before it, and whether it is left.
    fn framed<T>(
        &mut self,
        name: &str,
        jumps: &'static [&'static str],
        inner: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<(T, String, bool), String> {
        let number = self
            .frames
            .iter()
            .filter(|it| it.label[1..].starts_with(name))
            .count();
        self.frames.push(Frame {
            label: format!(
                "'{name}{}",
                if number == 0 {
                    String::new()
                } else {
                    (number + 1).to_string()
                }
            ),
            is_loop: name == "repeat",
            jumps,
            is_named: false,
            is_left: false,
        });
        let inner = inner(self)?;
        let frame = self.frames.pop().ok_or("a frame was lost")?;
        let label = if frame.is_named {
            frame.label + ": "
        } else {
            String::new()
        };
        Ok((inner, label, frame.is_left))
    }

    /// `inner`, in a labelled block if one of `jumps` leaves it.
    pub(super) fn leavable(
        &mut self,
        name: &str,
        jumps: &'static [&'static str],
        nodes: &[&Node],
        inner: impl FnOnce(&mut Self) -> Result<Code, String>,
    ) -> Result<Code, String> {
        if !jumps
            .iter()
            .any(|kind| nodes.iter().any(|it| jumps_out(it, kind)))
        {
            return inner(self);
        }
        let (code, label, is_left) = self.framed(name, jumps, inner)?;
        Ok(if is_left {
            vec![label + &block(&code.statements)].into()
        } else {
            code
        })
    }

    /// The test of a loop, which no jump may leave.
    fn loop_test(&mut self, test: &Node) -> Result<Option<Value>, String> {
        let test =
            (!test.kind.is_empty()).then(|| self.framed("test", &[], |this| this.condition(test)));
        Ok(test
            .transpose()?
            .map(|it| it.0)
            .filter(|it| it.number != Some(1)))
    }

    /// A loop, which `while` heads if it has a `test`.
    fn looped(
        &mut self,
        test: Option<Value>,
        body: impl FnOnce(&mut Self) -> Result<Code, String>,
    ) -> Result<Code, String> {
        let (body, label, is_left) = self.framed("repeat", &["BreakStmt", "ContinueStmt"], body)?;
        self.uses
            .lints
            .extend(body.ends.then_some("clippy::never_loop"));
        let head = test
            .as_ref()
            .map_or("loop".to_owned(), |it| format!("while {}", it.text));
        Ok(Code {
            statements: vec![format!("{label}{head} {}", block(&body.statements))],
            ends: test.is_none() && !is_left,
        })
    }

    /// One turn of a loop, and what follows even a `continue`.
    fn turn(
        &mut self,
        body: &Node,
        after: impl FnOnce(&mut Self) -> Result<Vec<String>, String>,
    ) -> Result<Code, String> {
        let mut code = self.leavable("turn", &["ContinueStmt"], &[body], |this| {
            this.sequence([body], false)
        })?;
        if !code.ends {
            code.statements.extend(self.framed("test", &[], after)?.0);
        }
        Ok(code)
    }

    fn repeat(&mut self, test: &Node, body: &Node, step: &Node) -> Result<Code, String> {
        let test = self.loop_test(test)?;
        let turn = |this: &mut Self| match step.has_effects() {
            true => this.turn(body, |this| this.effects(step)),
            false => this.sequence([body], false),
        };
        let Some(test) = test.clone().filter(|it| it.parts.is_some()) else {
            return self.looped(test, turn);
        };
        // A test with statements of its own goes within the loop.
        let code = self.looped(None, |this| {
            let mut code = turn(this)?;
            code.statements.insert(0, this.exit_unless(test));
            Ok(code)
        })?;
        Ok(code.statements.into())
    }

    fn exit_unless(&mut self, test: Value) -> String {
        self.branches(test.negated(), &["break;".to_owned()], &[])
    }

    fn do_while(&mut self, body: &Node, test: &Node) -> Result<Code, String> {
        let read = self.facts.read.clone();
        let number = self.loop_test(test)?.map_or(Some(1), |it| it.number);
        self.facts.read = read;
        match number {
            Some(0) => self.leavable("once", &["BreakStmt", "ContinueStmt"], &[body], |this| {
                this.sequence([body], false)
            }),
            Some(_) => self.looped(None, |this| this.sequence([body], false)),
            None => {
                let mut is_left = false;
                let mut code = self.looped(None, |this| {
                    this.turn(body, |this| {
                        is_left = true;
                        let test = this.condition(test)?;
                        Ok(vec![this.exit_unless(test)])
                    })
                })?;
                code.ends &= !is_left;
                Ok(code)
            }
        }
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
