//! Loops, and the jumps out of them.

use super::Writer;
use super::statement::Code;
use super::value::{Value, block};
use crate::bind::body::ast::Node;
use crate::bind::prelude::*;

/// A Rust loop or labelled block, and which of C's jumps lead to its end.
pub struct Frame {
    label: String,
    is_loop: bool,
    jumps: &'static [&'static str],
    is_named: bool,
    is_left: bool,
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
    pub(super) fn jump(&mut self, kind: &str) -> Result<Code, String> {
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

    pub(super) fn repeat(&mut self, test: &Node, body: &Node, step: &Node) -> Result<Code, String> {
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

    pub(super) fn do_while(&mut self, body: &Node, test: &Node) -> Result<Code, String> {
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
}
