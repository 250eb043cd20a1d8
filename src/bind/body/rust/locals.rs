//! A function's parameters and variables.

use super::Writer;
use super::kinds::Kind;
use super::names::referenced;
use super::place::{Place, Site};
use super::puns::Pun;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::source::expand::PARAMETER;
use crate::bind::c::Type;
use crate::bind::prelude::*;

pub struct Local {
    pub name: String,
    pub ty: Type,
    pub is_parameter: bool,
    /// Whether it is `static const`, and so a constant.
    pub is_constant: bool,
    pub pun: Option<Pun>,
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
}
