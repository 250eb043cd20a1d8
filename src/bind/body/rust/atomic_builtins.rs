//! The builtins of C11's atomics, and GCC's two families of them.

use super::Writer;
use super::kinds::boolean;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::prelude::*;

/// By C's number for each. Rust has no `consume`.
const ORDERINGS: [&str; 6] = [
    "Relaxed", "Acquire", "Acquire", "Release", "AcqRel", "SeqCst",
];

impl<'a> Writer<'_, 'a> {
    /// The strongest serves for one that is not constant, or that C forbids here.
    fn ordering(&mut self, node: &Node, forbidden: &[&str]) -> Result<&'static str, String> {
        if node.has_effects() {
            return Err("an atomic's ordering has side effects".to_owned());
        }
        let read = self.facts.read.clone();
        let number = self
            .value(node)?
            .number
            .and_then(|it| usize::try_from(it).ok());
        self.facts.read = read;
        let ordering = number.and_then(|it| ORDERINGS.get(it).copied());
        Ok(ordering
            .filter(|it| !forbidden.contains(it))
            .unwrap_or("SeqCst"))
    }

    /// One of `__c11_atomic_*` and `__atomic_*`. Clang puts the ordering second.
    pub(super) fn atomic(&mut self, node: &Node) -> Result<Value, String> {
        let spelled = self.parsed.text(node).split(' ').next().unwrap_or_default();
        let is_c11 = spelled.starts_with("__c11");
        let name = spelled
            .trim_start_matches("__c11_atomic_")
            .trim_start_matches("__atomic_");
        let by_value = name
            .strip_suffix("_n")
            .or(Some(name).filter(|it| is_c11 || it.contains("fetch")));
        let name = by_value.ok_or(format!("it uses `{spelled}`"))?;
        let address = self.value(node.child(0)?)?;
        let ty = match name {
            "store" | "init" => self.type_of(node.child(node.inner.len() - 1)?)?,
            _ if name.starts_with("compare") => self.type_of(node.child(4)?)?,
            _ => self.type_of(node)?,
        };
        // The object's own type says `size_t` where clang may not.
        let own = self
            .scope
            .types
            .without_atomic(&self.target(&address.ty))
            .clone();
        let ty = if self
            .kind(&own)
            .range()
            .zip(self.kind(&ty).range())
            .is_some_and(|(a, b)| a.is_like(b))
        {
            own
        } else {
            ty
        };
        let atomic = self.atomic_at(address, &ty)?;
        let forbidden: &[&str] = match name {
            "init" => {
                let value = self.value(node.child(1)?)?;
                return self.operate(&atomic, "store", Some(value), "Relaxed");
            }
            "load" => &["Release", "AcqRel"],
            "store" => &["Acquire", "AcqRel"],
            _ => &[],
        };
        let ordering = self.ordering(node.child(1)?, forbidden)?;
        let operand = node.inner.get(2).map(|it| self.value(it)).transpose()?;
        match (name, operand) {
            ("load" | "store", operand) => self.operate(&atomic, name, operand, ordering),
            ("exchange", operand) => self.operate(&atomic, "swap", operand, ordering),
            (_, Some(expected)) if name.starts_with("compare") => {
                let (failure, mut statements) = (
                    self.ordering(node.child(3)?, &["Release", "AcqRel"])?,
                    Vec::new(),
                );
                let expected = self.convert(expected, &pointer_to(atomic.ty.clone()))?;
                let expected = self.bind(expected, "expected", &mut statements);
                let place = self.pointed(expected, &Node::default())?;
                let (current, new) = (
                    self.load(&place, &Node::default())?,
                    self.value(node.child(4)?)?,
                );
                let exchange = self.exchange(
                    &atomic,
                    [current, new],
                    [ordering, failure],
                    name.ends_with("weak"),
                )?;
                let (outcome, found) = (self.new_name("outcome"), self.new_name("found"));
                let value = self.convert(Value::simple(&found, &atomic.held), &atomic.ty)?;
                let store = self.store(place, value, &Node::default())?.join("\n");
                statements.push(format!("let {outcome} = {exchange};"));
                statements.push(format!(
                    "if let {}({found}) = {outcome} {{\n{store}\n}}",
                    self.variant("Err")
                ));
                Ok(Value::simple(outcome + ".is_ok()", &boolean()).after(statements))
            }
            (_, Some(operand)) => {
                let update = name.trim_start_matches("fetch_").trim_end_matches("_fetch");
                self.fetch(&atomic, update, operand, ordering, name.ends_with("_fetch"))
            }
            _ => Err(format!("it uses `{spelled}`")),
        }
    }

    /// A fence, or one of `__sync_*`, which clang has as calls.
    pub(super) fn atomic_call(&mut self, spelled: &str, call: &Node) -> Result<Value, String> {
        let name = spelled
            .trim_start_matches("__sync_")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        if name == "synchronize" {
            return Ok(self.fence("fence", "SeqCst"));
        } else if name.ends_with("_fence") {
            let ordering = self.ordering(call.child(1)?, &[])?;
            return Ok(self.fence(
                if name.contains("signal") {
                    "compiler_fence"
                } else {
                    "fence"
                },
                ordering,
            ));
        } else if !spelled.starts_with("__sync_") {
            return Err(format!("it uses `{spelled}`"));
        }
        let address = self.value(call.child(1)?)?;
        let ty = self.target(&address.ty);
        let atomic = self.atomic_at(address, &ty)?;
        let operands: Result<Vec<_>, _> = call.inner[2..].iter().map(|it| self.value(it)).collect();
        match (name, name.split_once("_and_"), &operands?[..]) {
            ("lock_release", ..) => {
                let zero = self.zero(&atomic.held)?;
                self.operate(&atomic, "store", Some(zero), "Release")
            }
            ("lock_test_and_set", _, [new]) => {
                self.operate(&atomic, "swap", Some(new.clone()), "SeqCst")
            }
            (_, Some((_, "swap")), [current, new]) => {
                let exchange = self.exchange(
                    &atomic,
                    [current.clone(), new.clone()],
                    ["SeqCst"; 2],
                    false,
                )?;
                match name.starts_with("bool") {
                    true => Ok(Value::simple(exchange + ".is_ok()", &boolean())),
                    false => self.convert(
                        Value::simple(exchange + ".unwrap_or_else(|found| found)", &atomic.held),
                        &ty,
                    ),
                }
            }
            (_, Some(("fetch", update)), [operand]) => {
                self.fetch(&atomic, update, operand.clone(), "SeqCst", false)
            }
            (_, Some((update, "fetch")), [operand]) => {
                self.fetch(&atomic, update, operand.clone(), "SeqCst", true)
            }
            _ => Err(format!("it uses `{spelled}`")),
        }
    }
}
