//! What a name refers to: a local, a constant or a variable.

use super::kinds::Kind;
use super::place::{Place, Site};
use super::puns::Pun;
use super::value::{Binding, Value};
use super::{Traits, Writer};
use crate::bind::body::ast::Node;
use crate::bind::body::source::expand::PARAMETER;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::{Item, Literal, Type, ValueKind};
use crate::bind::prelude::*;
use crate::bind::write::names::bare;

pub struct Local {
    name: String,
    ty: Type,
    is_parameter: bool,
    /// Whether it is `static const`, and so a constant.
    is_constant: bool,
    pun: Option<Pun>,
}

pub fn referenced(node: &Node) -> Result<&Node, String> {
    (node.bare().referenced_decl.as_deref())
        .ok_or_else(|| super::expression::unsupported(node.bare()))
}

impl<'a> Writer<'_, 'a> {
    /// A name for a variable, which hides nothing.
    pub(super) fn new_name(&mut self, wanted: &str) -> String {
        let wanted = wanted.trim_start_matches(PARAMETER);
        let wanted = if wanted.contains(|c: char| c.is_ascii_alphabetic()) {
            wanted
        } else {
            "unnamed"
        };
        let mut name = wanted.to_owned();
        for number in self.namespace_hint(wanted).. {
            let is_item = |it: &str| {
                self.module.names.is_pattern(it)
                    || self.module.names.find_value(it).is_some()
                    || self.scope.helpers.contains(it)
            };
            if !self.namespace.has(&name) && !is_item(&name) {
                break;
            }
            name = format!("{}_{number}", wanted.trim_end_matches('_'));
        }
        let name = self.namespace.claim_one(&name);
        if name.contains(|c: char| c.is_ascii_uppercase()) || name.trim_matches('_').contains("__")
        {
            self.uses.lints.insert("non_snake_case");
        }
        name
    }

    /// The first number to try after `wanted`, so that many of one name take linear time.
    fn namespace_hint(&mut self, wanted: &str) -> usize {
        let count = self.name_counts.entry(wanted.to_owned()).or_default();
        *count += 1;
        (*count).max(2)
    }

    /// A parameter as the signature has it. The prologue gets the rest.
    pub(super) fn parameter(&mut self, node: &Node, ty: &Type) -> String {
        let (name, mutable) = self.declare(node, ty, true);
        let shown = self.value_type(ty);
        if !self.assumed.addressed.contains(&node.id) {
            return format!("{mutable}{name}: {shown}");
        }
        if self.kind(ty) == Kind::Bool {
            let stored = self.stored(Value::simple(&name, ty));
            self.prologue
                .push(format!("let mut {name} = {};", stored.text));
        }
        self.prologue.push(format!("let {name} = &raw mut {name};"));
        format!(
            "{}{name}: {shown}",
            if self.kind(ty) == Kind::Bool {
                ""
            } else {
                "mut "
            }
        )
    }

    /// Names a variable, and says whether it is `mut`.
    fn declare(&mut self, node: &Node, ty: &Type, is_parameter: bool) -> (String, &'static str) {
        let (facts, is_constant) = (self.assumed, node.storage_class == "static");
        let is_used =
            facts.read.contains(&node.id) || facts.addressed.contains(&node.id) || is_constant;
        let is_written = facts.written.contains(&node.id);
        let written_name = node.name.trim_start_matches(PARAMETER);
        let name = match is_used || written_name.starts_with('_') {
            true => self.new_name(written_name),
            false => self.new_name(&format!("_{written_name}")),
        };
        self.uses
            .lints
            .extend(is_written.then_some("unused_assignments"));
        let local = Local {
            name: name.clone(),
            ty: self.writable(ty),
            is_parameter,
            is_constant,
            pun: None,
        };
        self.locals.insert(node.id.clone(), local);
        (name, if is_written { "mut " } else { "" })
    }

    /// The statements for some declarations in a block.
    pub(super) fn declarations(&mut self, nodes: &[Node]) -> Result<Vec<String>, String> {
        if let [record, variable] = nodes
            && let Some(pun) = self.pun(record)
            && variable.kind == "VarDecl"
            && variable.storage_class.is_empty()
            && variable.ty.plain().ends_with(')')
        {
            let value = self.initial_bits(&pun, variable.initializer())?;
            let (name, mutable) = self.declare(variable, &value.ty, false);
            self.locals
                .entry(variable.id.clone())
                .and_modify(|it| it.pun = Some(pun));
            return Ok(vec![format!(
                "let {mutable}{name}: {} = {};",
                self.value_type(&value.ty),
                value.text
            )]);
        }
        let all: Result<Vec<_>, _> = nodes.iter().map(|it| self.declaration(it)).collect();
        Ok(all?.concat())
    }

    /// The member `name`, if `base` is a variable that is a [`Pun`].
    pub(super) fn pun_member(&self, base: &Node, name: &str) -> Option<Place<'a>> {
        let id = &referenced(base).ok()?.id;
        let local = self.locals.get(id)?;
        let (_, ty) = local.pun.as_ref()?.iter().find(|it| it.0 == name)?;
        let variable = Place {
            ty: local.ty.clone(),
            site: Site::Local {
                id: id.clone(),
                name: local.name.clone(),
            },
        };
        Some(Place {
            ty: ty.clone(),
            site: Site::Bits(Box::new(variable)),
        })
    }

    fn declaration(&mut self, node: &Node) -> Result<Vec<String>, String> {
        match (node.kind.as_str(), node.storage_class.as_str()) {
            ("StaticAssertDecl" | "FunctionDecl", _) | ("VarDecl", "extern") => {
                return Ok(Vec::new());
            }
            ("VarDecl", _)
                if !node.any(&|it| it.kind == "CleanupAttr" || it.kind == "AlignedAttr") => {}
            ("VarDecl", _) => return Err(format!("`{}` has a cleanup or an alignment", node.name)),
            _ => return Err(super::expression::unsupported(node)),
        }
        let (declared, is_static) = (self.type_of(node)?, node.storage_class == "static");
        if is_static && !self.scope.header.is_const(&declared) {
            return Err(format!("it keeps state in `static {}`", node.name));
        }
        let (ty, (name, mutable)) = (
            &self.writable(&declared),
            self.declare(node, &declared, false),
        );
        let outer = is_static.then(|| std::mem::take(&mut self.facts.has_unsafe_block));
        // `int x = x` says that it has no value yet.
        let is_itself = |it: &&Node| referenced(it.written()).is_ok_and(|it| it.id == node.id);
        let value = match node.initializer().filter(|it| !is_itself(it)) {
            Some(value) if value.reads(&node.id) => {
                return Err(format!("`{}` is used in its own initialiser", node.name));
            }
            Some(value) => self.initial(value, ty)?,
            None => self.zero(ty)?,
        };
        let value = self.coerce(value, ty)?;
        if value.number.is_some() && mutable.is_empty() {
            // Rustc follows such a variable into a branch that tests it, and so is never taken.
            self.uses
                .lints
                .extend(["arithmetic_overflow", "unconditional_panic"]);
        }
        if let Some(outer) = outer {
            if std::mem::replace(&mut self.facts.has_unsafe_block, outer) {
                return Err(format!("the value of `static {}` is not plain", node.name));
            }
            self.uses.lints.insert("non_upper_case_globals");
            return Ok(vec![format!(
                "const {name}: {} = {};",
                self.value_type(ty),
                value.text
            )]);
        }
        if !self.assumed.addressed.contains(&node.id) {
            return Ok(vec![format!(
                "let {mutable}{name}: {} = {};",
                self.value_type(ty),
                value.text
            )]);
        }
        // Rust's rules would not let the variable and a pointer to it be used in turns.
        self.facts.has_temporaries = true;
        Ok(vec![
            format!(
                "let mut {name}: {} = {};",
                self.stored_type(ty),
                self.stored(value).text
            ),
            format!("let {name} = &raw mut {name};"),
        ])
    }

    pub(super) fn is_parameter(&self, place: &Place) -> bool {
        match &place.site {
            Site::Local { id, .. } => self.locals[id].is_parameter,
            Site::Member(owner, _) | Site::Element(owner, _) => self.is_parameter(owner),
            _ => false,
        }
    }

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
