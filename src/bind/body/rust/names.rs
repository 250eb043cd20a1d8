//! What a name refers to: a variable, a constant or another subject.

use super::kinds::Kind;
use super::place::{Place, Site};
use super::value::{Binding, Value};
use super::{Traits, Writer};
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::{Item, Literal, Type, ValueKind};
use crate::bind::prelude::*;
use crate::bind::write::names::bare;

pub fn referenced(node: &Node) -> Result<&Node, String> {
    (node.bare().referenced_decl.as_deref())
        .ok_or_else(|| super::expression::unsupported(node.bare()))
}

impl<'a> Writer<'_, 'a> {
    pub(super) fn variable(&mut self, node: &Node) -> Result<Place<'a>, String> {
        let declaration = referenced(node)?;
        let (id, name) = (&declaration.id, declaration.name.as_str());
        let constant = |value: Value| Place {
            ty: value.ty.clone(),
            site: Site::Constant(value),
        };
        if let Some(local) = self.locals.get(id) {
            let (name, ty) = (local.name.clone(), local.ty.clone());
            let site = match self.assumed.addressed.contains(id) {
                _ if local.pun.is_some() => {
                    return Err("it uses the whole of a union of its own".to_owned());
                }
                true if self.is_macro && local.is_parameter => {
                    return Err(super::CHANGES_ARGUMENT.to_owned());
                }
                true => Site::Pointed(Value::simple(name, &pointer_to(ty.clone()))),
                false if local.is_constant => Site::Constant(Value::simple(name, &ty)),
                false => Site::Local {
                    id: id.clone(),
                    name,
                },
            };
            return Ok(Place { ty, site });
        }
        let index = self.scope.values.get(name).copied();
        if let Some(value) = index.and_then(|it| self.number_constant(it)) {
            return Ok(constant(value));
        }
        if let Some(&subject) = self.scope.subjects.defined.get(name) {
            let (ty, name) = (self.subject(subject)?.0, &self.scope.names[subject]);
            return Ok(constant(Value::simple(name, &ty)));
        }
        self.facts.traits.needs_run_time = true;
        let (text, ty) = match index.map(|it| (it, &self.scope.header.values[it].kind)) {
            Some((index, ValueKind::Variable { ty, .. })) => {
                self.module.check(ty)?;
                self.uses.values.insert(index);
                if self.module.library().is_some() {
                    self.facts.traits.is_method = true;
                    let address = format!("self.{}()?", self.module.method_name(name));
                    return self.pointed(Value::simple(address, &pointer_to(ty.clone())), node);
                }
                (self.module.names.of_value(name).to_owned(), ty.clone())
            }
            Some((_, ValueKind::Refused(why))) => return Err(format!("it uses `{name}`: {why}")),
            _ => {
                let ty = self.type_of(node.bare())?;
                let access = if self.scope.header.is_const(&ty) {
                    ""
                } else {
                    "mut "
                };
                let shown = self.stored_type(&ty);
                (
                    self.declare_extern(name, |name| format!("static {access}{name}: {shown};"))?,
                    ty,
                )
            }
        };
        self.uses
            .lints
            .extend((self.kind(&ty) == Kind::Callback).then_some("static_mut_refs"));
        let access = if self.scope.header.is_const(&ty) {
            "const"
        } else {
            "mut"
        };
        self.pointed(
            Value::new(
                format!("&raw {access} {text}"),
                Binding::Prefix,
                &pointer_to(ty),
            ),
            node,
        )
    }

    /// Declares a function or variable of the system's within this function, and gives its name.
    pub(super) fn declare_extern(
        &mut self,
        in_c: &str,
        declaration: impl Fn(&str) -> String,
    ) -> Result<String, String> {
        let source = self.scope.source;
        if source.internal.contains(in_c) || source.unusual.contains(in_c) {
            return Err(format!("it uses `{in_c}`, which Rust cannot link to"));
        }
        let name = match self.extern_names.get(in_c) {
            Some(name) => name.clone(),
            None => self.new_name(in_c),
        };
        self.extern_names.insert(in_c.to_owned(), name.clone());
        let symbol = source.symbol(in_c);
        // A label is the whole symbol, even where C's names get a prefix.
        let exact = if symbol == in_c { "" } else { "\u{1}" };
        let link = (bare(&name) != symbol)
            .then(|| format!("#[link_name = {:?}]\n", format!("{exact}{symbol}")));
        self.uses
            .externs
            .insert(name.clone(), link.unwrap_or_default() + &declaration(&name));
        self.uses
            .lints
            .extend(["clashing_extern_declarations", "improper_ctypes"]);
        Ok(name)
    }

    /// The type and traits of another subject, which this one then needs.
    pub(super) fn subject(&mut self, index: usize) -> Result<(Type, Traits), String> {
        let name = self.scope.subjects.list[index].name;
        let failed = |why: &String| match why.starts_with("it needs `") && why.contains("`, and ") {
            true => why.clone(),
            false => format!("it needs `{name}`, and there {why}"),
        };
        let traits = *self.known[index].as_ref().map_err(failed)?;
        self.uses.subjects.insert(index);
        Ok((
            super::signature(self.scope, index).map_err(|why| failed(&why))?,
            traits,
        ))
    }

    /// The module's constant, if that is a number and is written.
    fn number_constant(&mut self, index: usize) -> Option<Value> {
        let value = &self.scope.header.values[index];
        let ValueKind::Constant(ty, literal) = &value.kind else {
            return None;
        };
        let number = match (literal, self.kind(ty)) {
            (Literal::Integer(number), Kind::Integer(it) | Kind::Enum(it)) => {
                Some(it.wrap(*number))
            }
            (Literal::Float(_), _) => None,
            _ => return None,
        };
        let name = self.module.names.of_value(&value.name);
        (self.scope.chosen.contains(&index)).then(|| Value {
            number,
            ..Value::simple(name, ty)
        })
    }

    /// The constant of an enum that is written.
    fn enum_member(&mut self, name: &str) -> Option<Value> {
        let &(tag, number) = self.scope.enum_constants.get(name)?;
        let (item, module) = (Item::Tag(tag), &self.module);
        let ty = Type::Named(item);
        let is_ours = module.reused(item).is_none() && !module.binding.skipped.contains(&item);
        if !is_ours || !matches!(self.kind(&ty), Kind::Enum(it) if it.wrap(number) == number) {
            return None;
        }
        let text = module.names.of_enum_constant(name)?.to_owned();
        self.uses.types.push((text.clone(), ty.clone()));
        Some(Value {
            number: Some(number),
            ..Value::simple(text, &ty)
        })
    }

    /// The module's constant of this name, if there is one and `fits` it.
    fn constant_called(
        &mut self,
        name: &str,
        fits: impl Fn(&Self, &Value) -> bool,
    ) -> Option<Value> {
        let index = self.scope.values.get(name).copied();
        let value = index
            .and_then(|it| self.number_constant(it))
            .or_else(|| self.enum_member(name));
        value.filter(|it| fits(self, it))
    }

    pub(super) fn enum_constant(&mut self, node: &Node) -> Result<Value, String> {
        let name = referenced(node)?.name.as_str();
        let (_, number) = *self
            .scope
            .enum_constants
            .get(name)
            .ok_or(format!("it uses `{name}`, which is not bound"))?;
        let (ty, fits) = (self.type_of(node)?, |_: &Self, it: &Value| {
            it.number == Some(number)
        });
        match self.constant_called(name, fits) {
            Some(value) => self.as_in_c(value, node),
            None => Ok(self.integer(number, &self.computing_type(&ty, &[]), false)),
        }
    }

    /// The name of the macro that `node` came from, in place of its `value`.
    pub(super) fn named_constant(&mut self, node: &Node, value: Value) -> Value {
        let is_same = |this: &Self, it: &Value| match this.kind(&value.ty) {
            kind @ Kind::Float(_) => this.kind(&it.ty) == kind && value.typed_text.is_some(),
            _ => it.number.is_some() && it.number == value.number,
        };
        // A conversion that is not written has the same place as its operand.
        let name = self.parsed.constant(node).filter(|_| {
            node.kind != "ImplicitCastExpr"
                && self.kind(&value.ty).range().is_some() == value.number.is_some()
        });
        let named = name.and_then(|it| self.constant_called(it, is_same));
        named
            .and_then(|it| self.as_in_c(it, node).ok())
            .unwrap_or(value)
    }

    /// `Ok`, `None` or the like, which the header may have taken for a constant.
    pub(super) fn variant(&self, name: &str) -> String {
        let names = &self.module.names;
        let owner = if ["Ok", "Err"].contains(&name) {
            "result::Result"
        } else {
            "option::Option"
        };
        match names
            .find_value(name)
            .or(names.of_enum_constant(name))
            .is_some()
            || names.has_type(name)
        {
            true => self.core(&format!("{owner}::{name}")),
            false => name.to_owned(),
        }
    }
}
