//! A function's signature and body.

use super::kinds::Kind;
use super::value::block;
use super::{LEAKS_STORAGE, Writer, call, layout};
use crate::bind::body::ast::Node;
use crate::bind::body::probe::{Form, Macro, NO_CODE};

use crate::bind::c::{Function, Type};
use crate::bind::prelude::*;
use std::collections::HashSet;
use std::mem;

/// Clippy's most.
const FEW_ARGUMENTS: usize = 7;

/// Whether `statement` is only the head of one, as in a macro for `for`.
fn lacks_body(statement: &Node) -> bool {
    let is_head =
        ["IfStmt", "ForStmt", "WhileStmt", "SwitchStmt"].contains(&statement.kind.as_str());
    is_head && (statement.inner.last()).is_some_and(|it| it.kind == "NullStmt" || lacks_body(it))
}

/// The expression that a macro with no signature stands for, unless it is a statement or `void`.
pub fn macro_value<'n>(it: &Macro, node: &'n Node) -> Option<&'n Node> {
    match node.statements() {
        [only] if it.result.is_none() && only.is_expression() && only.ty.plain() != "void" => {
            Some(only)
        }
        _ => None,
    }
}

/// Whether a macro does what no function could: it changes an argument, or may give out storage that
/// would end with the function. The translation may have stopped before it found that.
pub fn is_bound_to_caller(node: &Node) -> bool {
    fn variable(lvalue: &Node) -> Option<&Node> {
        match lvalue.bare() {
            member if member.kind == "MemberExpr" && !member.is_arrow => {
                variable(member.inner.first()?)
            }
            other => Some(other),
        }
    }
    node.any(&|it| {
        let is_addressed =
            it.opcode == "&" && it.kind == "UnaryOperator" || it.cast_kind == "ArrayToPointerDecay";
        let operand = it.inner.first().and_then(variable);
        let is_parameter = operand
            .and_then(|it| it.referenced_decl.as_ref())
            .is_some_and(|it| it.kind == "ParmVarDecl");
        (is_addressed || it.is_assignment()) && is_parameter
            || is_addressed && operand.is_some_and(|it| it.kind == "CompoundLiteralExpr")
            || call::callee(it).is_some_and(|it| call::is_frame_bound(&it.name))
    })
}

impl Writer<'_, '_> {
    pub(super) fn function(
        &mut self,
        index: usize,
        node: &Node,
        function: &Function,
        form: &Form,
    ) -> Result<String, String> {
        for ty in function.arguments.iter().chain([&function.result]) {
            self.check_value(ty)?;
        }
        let typed = node.parameters().zip(&function.arguments);
        let parameters = typed.map(|(node, ty)| self.parameter(node, ty)).collect();
        self.result = function.result.clone();
        let body = match form {
            Form::Macro(it) => self.macro_body(it, node)?,
            _ => self.sequence(node.statements(), true)?.statements,
        };
        let may_escape = self.facts.stores_address
            || !matches!(self.kind(&self.result), Kind::Void | Kind::Float(_))
                && self.kind(&self.result).range().is_none();
        if self.is_macro && self.facts.has_temporaries && may_escape {
            return Err(LEAKS_STORAGE.to_owned());
        }
        Ok(self.assemble(index, parameters, body))
    }

    fn macro_body(&mut self, it: &Macro, node: &Node) -> Result<Vec<String>, String> {
        let is_open = it.body.last().is_some_and(|it| *it != ";")
            && node.statements().last().is_some_and(lacks_body);
        if is_open || node.statements().iter().any(|it| it.kind == "DeclStmt") {
            return Err(NO_CODE.to_owned());
        }
        let Some(only) = macro_value(it, node) else {
            return Ok(self.sequence(node.statements(), true)?.statements);
        };
        if let Some(callee) = call::callee(only.bare())
            .filter(|it| !self.scope.subjects.defined.contains_key(&*it.name))
            && let Some((value, function)) = self.library_function(&callee.name)?
            && let Some(status) = self.module.status(function)
        {
            // It fails as the function that it calls does.
            self.result = if status.negative {
                function.result.clone()
            } else {
                Type::Void
            };
            return Ok(vec![
                self.call_method(value, function, &only.bare().inner[1..], "")?
                    .text,
            ]);
        }
        let value = self.value(only)?;
        self.result = match (self.kind(&value.ty), self.type_of(only)) {
            (Kind::Bool | Kind::Integer(_), Ok(ty)) if self.kind(&ty).range().is_some() => {
                let is_like = self
                    .kind(&ty)
                    .range()
                    .zip(self.kind(&value.ty).range())
                    .is_some_and(|(a, b)| a.is_like(b));
                if is_like && !value.is_literal() {
                    value.ty.clone()
                } else {
                    ty
                }
            }
            _ => value.ty.clone(),
        };
        let value = self.coerce(value, &self.result.clone())?;
        Ok(Vec::from_iter(self.leave(Some(value), true)))
    }

    pub(super) fn assemble(
        &mut self,
        index: usize,
        mut parameters: Vec<String>,
        mut body: Vec<String>,
    ) -> String {
        let (traits, library) = (self.facts.traits, self.module.library());
        body.splice(..0, mem::take(&mut self.prologue));
        if body
            .iter()
            .any(|it| it.contains("match {") || it.contains("if match "))
        {
            self.uses.lints.insert("clippy::blocks_in_conditions");
        }
        if !body.iter().any(|it| it.contains("!(")) {
            self.uses.lints.remove("clippy::neg_cmp_op_on_partial_ord");
        } else if body
            .iter()
            .any(|it| it.contains(" && ") || it.contains(" || "))
        {
            self.uses.lints.insert("clippy::nonminimal_bool");
        }
        if let [.., declaration, last] = &body[..]
            && declaration.starts_with(&format!("let {last} ="))
        {
            self.uses.lints.insert("clippy::let_and_return");
        }
        if self.facts.has_unsafe_block {
            let why = if traits.is_unsafe {
                "the caller's promise"
            } else {
                "it touches only values of its own"
            };
            body = vec![
                format!("// SAFETY: {why}."),
                format!("unsafe {}", block(&body)),
            ];
        }
        let used: HashSet<String> = body
            .iter()
            .flat_map(|it| layout::names(it))
            .map(str::to_owned)
            .collect();
        let mut externs = mem::take(&mut self.uses.externs);
        externs.retain(|name, _| used.contains(name.trim_start_matches("r#")));
        if !externs.is_empty() {
            let abi = if self.module.binding.unwind {
                "C-unwind"
            } else {
                "C"
            };
            body.insert(
                0,
                format!(
                    "unsafe extern {abi:?} {}",
                    block(&Vec::from_iter(externs.into_values()))
                ),
            );
        }
        let atomics: Vec<_> = self
            .uses
            .atomics
            .iter()
            .filter(|it| used.contains(*it))
            .cloned()
            .collect();
        match &atomics[..] {
            [] => {}
            [only] => body.insert(0, format!("use {}::{only};", self.core("sync::atomic"))),
            _ => body.insert(
                0,
                format!(
                    "use {}::{{{}}};",
                    self.core("sync::atomic"),
                    atomics.join(", ")
                ),
            ),
        }

        let mut name = self.scope.names[index].clone();
        let mut result = Some(self.result.clone())
            .filter(|it| self.kind(it) != Kind::Void)
            .map(|it| self.value_type(&it));
        if traits.is_method {
            parameters.insert(0, "&self".to_owned());
            let path = if self.module.names.has_type("Result") {
                self.core("result::")
            } else {
                String::new()
            };
            let error = format!("{}native_struct::load::Error", self.module.root());
            result = Some(format!(
                "{path}Result<{}, {error}>",
                result.as_deref().unwrap_or("()")
            ));
            name = self.method_name(index);
        }
        let lints = [
            (
                name.contains(char::is_uppercase) || name.trim_matches('_').contains("__"),
                "non_snake_case",
            ),
            (
                parameters.len() > FEW_ARGUMENTS,
                "clippy::too_many_arguments",
            ),
            (
                parameters.iter().any(|it| it.contains(" fn(")),
                "clippy::type_complexity",
            ),
        ];
        self.uses
            .lints
            .extend(lints.into_iter().filter(|it| it.0).map(|it| it.1));
        let item = format!(
            "#[inline]\n{}{}{}fn {name}({}){} {}",
            self.visibility(index),
            if traits.needs_run_time { "" } else { "const " },
            if traits.is_unsafe { "unsafe " } else { "" },
            parameters.join(", "),
            result.map_or(String::new(), |it| format!(" -> {it}")),
            block(&body),
        );
        let safety = [
            "# Safety",
            "",
            "The arguments are valid for what it does in C.",
        ];
        let attributes = self.attributes(index, if traits.is_unsafe { &safety } else { &[] });
        match library.filter(|_| traits.is_method) {
            Some(library) => {
                let attributes: String =
                    attributes.lines().map(|it| format!("    {it}\n")).collect();
                format!(
                    "impl {} {{\n{attributes}{}}}\n",
                    library.name,
                    layout::indented(&item, 1)
                )
            }
            None => attributes + &layout::indented(&item, 0),
        }
    }
}
