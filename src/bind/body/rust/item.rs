//! A whole item: a constant, another name for a subject, or a function.

use super::kinds::Kind;
use super::place::{Place, Site};
use super::value::{Value, block};
use super::{Scope, Traits, Uses, Writer, layout};
use crate::bind::body::ast::Node;
use crate::bind::body::probe::{Form, NO_CODE};
use crate::bind::c::{self, Type};
use crate::bind::prelude::*;
use std::mem;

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
        let ty = Type::Named(c::Item::Tag(tag));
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
        if self.uses.subjects.last().is_some_and(|last| *last >= index) {
            return Err("it points to itself or to a later constant".to_owned());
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

    pub(super) fn visibility(&self, index: usize) -> &'static str {
        if self.scope.subjects.list[index].value.is_some() {
            "pub "
        } else {
            ""
        }
    }

    /// The lines before an item, with a `section` at the end of its docs.
    pub(super) fn attributes(&mut self, index: usize, section: &[&str]) -> String {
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
