//! A whole function or constant.

use super::kinds::Kind;
use super::place::{Place, Site};
use super::value::{Value, block};
use super::{LEAKS_STORAGE, Scope, Traits, Uses, Writer, call, layout};
use crate::bind::body::ast::Node;
use crate::bind::body::probe::{Form, Macro, NO_CODE};
use crate::bind::body::source::tokens::words;
use crate::bind::c::{Function, Type};
use crate::bind::prelude::*;
use std::collections::HashSet;
use std::mem;

/// Clippy's most.
const FEW_ARGUMENTS: usize = 7;

pub struct Item {
    pub text: String,
    pub traits: Traits,
    pub is_constant: bool,
    pub uses: Uses,
    /// For an initialiser, the value of each member, by its path.
    pub defaults: Vec<(String, String)>,
}

/// The type of a subject that is a function or a variable.
pub fn signature(scope: &Scope, index: usize) -> Result<Type, String> {
    let node = &scope.parsed[index].as_ref().map_err(String::clone)?.node;
    let mut ty = scope.types.read(&node.ty)?;
    match &mut ty {
        Type::Function(function) if function.variadic => {
            return Err("it takes any number of arguments".to_owned());
        }
        Type::Function(function) => {
            function.arguments = node
                .parameters()
                .map(|it| scope.types.read(&it.ty))
                .collect::<Result<_, _>>()?;
            function.names = node.parameters().map(|it| it.name.clone()).collect();
        }
        other if !scope.header.is_const(other) => {
            return Err("a variable that each file has a copy of".to_owned());
        }
        _ => {}
    }
    Ok(ty)
}

impl Writer<'_, '_> {
    pub(super) fn item(
        &mut self,
        index: usize,
        initialized: Option<usize>,
    ) -> Result<Item, String> {
        let (scope, node) = (self.scope, &self.parsed.node);
        let mut defaults = Vec::new();
        let form = scope.subjects.list[index]
            .form
            .as_ref()
            .map_err(String::clone)?;
        let (text, is_constant) = match form {
            Form::Alias(target) => self.alias(index, target)?,
            Form::Literal(_) => {
                let [only] = node.statements() else {
                    return Err(NO_CODE.to_owned());
                };
                let value = match only.under_cast("ArrayToPointerDecay") {
                    Some(array) => self.read(array)?,
                    None => self.value(only)?,
                };
                let list = only
                    .written()
                    .inner
                    .first()
                    .filter(|_| only.written().kind == "CompoundLiteralExpr");
                defaults = self.defaults(list, initialized)?;
                (self.constant(index, value)?, true)
            }
            _ => match signature(scope, index)? {
                Type::Function(function) => (self.function(index, node, &function, form)?, false),
                ty => {
                    self.check_value(&ty)?;
                    let value = self.initial(node.initializer().ok_or(NO_CODE)?, &ty)?;
                    defaults = self.defaults(node.initializer(), initialized)?;
                    (self.constant(index, Value { ty, ..value })?, true)
                }
            },
        };
        Ok(Item {
            text,
            traits: self.facts.traits,
            is_constant,
            uses: mem::take(&mut self.uses),
            defaults,
        })
    }

    /// What `list` gives each member. One that may have defaults of its own is named even if zero.
    fn defaults(
        &mut self,
        list: Option<&Node>,
        tag: Option<usize>,
    ) -> Result<Vec<(String, String)>, String> {
        let (Some(list), Some(tag)) = (list, tag) else {
            return Ok(Vec::new());
        };
        let ty = Type::Named(crate::bind::c::Item::Tag(tag));
        let owner = Place {
            site: Site::Temporary(Value::simple("", &ty)),
            ty,
        };
        let (mut defaults, has_unsafe_block) = (Vec::new(), self.facts.has_unsafe_block);
        for (place, value) in self.initialized(list.bare(), tag, &owner)? {
            let may_have_defaults = matches!(
                self.kind(self.scope.header.element(&place.ty)),
                Kind::Record(_)
            );
            let value = match (value, &place.site) {
                (Some(value), _) => self.coerce(value, &place.ty)?,
                (None, Site::Member(_, field)) if may_have_defaults && field.has_accessors => {
                    self.zero(&place.ty)?
                }
                _ => continue,
            };
            let text = self.stored(value).text.replace('\n', " ");
            if let Site::Member(_, field) = place.site {
                let is_unsafe = has_unsafe_block
                    && ["::nset_", "::mem::", "write_"]
                        .iter()
                        .any(|it| text.contains(it));
                defaults.push((
                    field.path,
                    if is_unsafe {
                        format!("unsafe {{ {text} }}")
                    } else {
                        text
                    },
                ));
            }
        }
        Ok(defaults)
    }

    fn constant(&mut self, index: usize, value: Value) -> Result<String, String> {
        if self.facts.traits.needs_run_time || self.facts.has_temporaries {
            return Err("its value is not a constant in Rust".to_owned());
        }
        let (name, ty) = (&self.scope.names[index], self.writable(&value.ty));
        let mut text = self.coerce(value, &ty)?.text;
        if self.facts.has_unsafe_block {
            text = format!(
                "{{\n// SAFETY: it stays within the value that it builds.\nunsafe {}\n}}",
                block(&[text])
            );
            self.uses.lints.insert("unused_braces");
        }
        self.uses.lints.extend(
            name.contains(char::is_lowercase)
                .then_some("non_upper_case_globals"),
        );
        self.uses.lints.extend(
            matches!(self.kind(&ty), Kind::Array(256..)).then_some("clippy::large_const_arrays"),
        );
        self.facts.traits = Traits::default();
        let item = format!(
            "{}const {name}: {} = {text};",
            self.visibility(index),
            self.value_type(&ty)
        );
        Ok(self.attributes(index, &[]) + &layout::indented(&item, 0))
    }

    /// Another name for a function or a constant.
    fn alias(&mut self, index: usize, target: &str) -> Result<(String, bool), String> {
        let target = *self.scope.subjects.defined.get(target).ok_or(NO_CODE)?;
        let function = match self.subject(target)?.0 {
            Type::Function(function) => function,
            ty => {
                return Ok((
                    self.constant(index, Value::simple(&self.scope.names[target], &ty))?,
                    true,
                ));
            }
        };
        let names: Vec<String> = function.names.iter().map(|it| self.new_name(it)).collect();
        let typed = names.iter().zip(&function.arguments);
        let parameters = typed
            .map(|(name, ty)| format!("{name}: {}", self.value_type(ty)))
            .collect();
        self.result = function.result.clone();
        let call = self.call_subject(target, |_, _| Ok(names.join(", ")))?;
        let body = Vec::from_iter(self.leave(Some(call), true));
        Ok((self.assemble(index, parameters, body), false))
    }

    fn function(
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
        if node.statements().iter().any(|it| it.kind == "DeclStmt") {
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

    fn assemble(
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
            .flat_map(|it| it.lines())
            .flat_map(words)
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

    fn visibility(&self, index: usize) -> &'static str {
        if self.scope.subjects.list[index].value.is_some() {
            "pub "
        } else {
            ""
        }
    }

    /// The lines before an item, with a `section` at the end of its docs.
    fn attributes(&mut self, index: usize, section: &[&str]) -> String {
        let value = self.scope.subjects.list[index]
            .value
            .map(|it| &self.scope.header.values[it]);
        let mut lines = value.map_or(Vec::new(), |it| self.module.value_attributes(it, ""));
        let docs = lines.iter().take_while(|it| it.starts_with("///")).count();
        let section = (docs > 0 && !section.is_empty())
            .then_some(&"")
            .into_iter()
            .chain(section);
        lines.splice(
            docs..docs,
            section.map(|it| format!("/// {it}").trim_end().to_owned()),
        );
        let is_documented = lines.first().is_some_and(|it| it.starts_with("///"));
        let mut lints = vec!["dead_code", "deprecated"];
        lints.extend((!is_documented).then_some("missing_docs"));
        lints.extend(self.uses.lints.iter().filter(|it| !it.contains("::")));
        lints.extend(self.uses.lints.iter().filter(|it| it.contains("::")));
        lines.push("#[rustfmt::skip]".to_owned());
        lines.push(format!("#[allow({})]", lints.join(", ")));
        lines.join("\n") + "\n"
    }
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
