//! C11's atomics, and GCC's two families of them.

use super::Writer;
use super::kinds::{Kind, boolean};
use super::place::Place;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::Type;
use crate::bind::prelude::*;

/// By C's number for each. Rust has no `consume`.
const ORDERINGS: [&str; 6] = [
    "Relaxed", "Acquire", "Acquire", "Release", "AcqRel", "SeqCst",
];

/// The operations that change a number, each with its operator.
const UPDATES: [(&str, &str); 8] = [
    ("add", "+"),
    ("sub", "-"),
    ("and", "&"),
    ("or", "|"),
    ("xor", "^"),
    ("nand", ""),
    ("min", ""),
    ("max", ""),
];

/// An atomic object, as one of Rust's.
struct Atomic {
    text: String,
    /// The type of its values in Rust, and in C.
    held: Type,
    ty: Type,
}

impl<'a> Writer<'_, 'a> {
    fn atomic_at(&mut self, address: Value, ty: &Type) -> Result<Atomic, String> {
        let (name, held) = match self.kind(ty) {
            Kind::Bool => ("Bool".to_owned(), boolean()),
            Kind::Integer(it) | Kind::Enum(it) if it.bits <= 64 => {
                let name = it.name();
                (name[..1].to_uppercase() + &name[1..], self.primitive(it))
            }
            Kind::Pointer => (
                "Ptr".to_owned(),
                pointer_to(self.writable(&self.target(ty))),
            ),
            Kind::Handle | Kind::Callback => ("Ptr".to_owned(), pointer_to(Type::Void)),
            _ => return Err("it has an atomic that is neither an integer nor a pointer".to_owned()),
        };
        self.need_unsafe();
        self.facts.traits.needs_run_time = true;
        let address = self.convert(address, &pointer_to(held.clone()))?;
        let address = if name == "Bool" {
            address.receiver() + ".cast()"
        } else {
            address.text
        };
        self.uses.atomics.insert(format!("Atomic{name}"));
        Ok(Atomic {
            text: format!("Atomic{name}::from_ptr({address})"),
            held,
            ty: self.writable(ty),
        })
    }

    fn ordering_path(&mut self, ordering: &str) -> String {
        self.uses.atomics.insert("Ordering".to_owned());
        format!("Ordering::{ordering}")
    }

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

    /// Calls a method that takes `operands` and an ordering, and gives the old value.
    fn operate(
        &mut self,
        atomic: &Atomic,
        method: &str,
        operand: Option<Value>,
        ordering: &str,
    ) -> Result<Value, String> {
        let operand = operand
            .map(|it| self.convert(it, &atomic.held))
            .transpose()?;
        let operand = operand.map_or(String::new(), |it| it.text + ", ");
        let text = format!(
            "{}.{method}({operand}{})",
            atomic.text,
            self.ordering_path(ordering)
        );
        match method {
            "store" => Ok(Value::simple(text, &Type::Void)),
            _ => self.convert(Value::simple(text, &atomic.held), &atomic.ty),
        }
    }

    pub(super) fn atomic_load(
        &mut self,
        address: Value,
        ty: &Type,
        ordering: &str,
    ) -> Result<Value, String> {
        let atomic = self.atomic_at(address, ty)?;
        self.operate(&atomic, "load", None, ordering)
    }

    pub(super) fn atomic_store(
        &mut self,
        address: Value,
        value: Value,
        ordering: &str,
    ) -> Result<Value, String> {
        let atomic = self.atomic_at(address, &value.ty)?;
        self.operate(&atomic, "store", Some(value), ordering)
    }

    /// `+=` or the like, on an `_Atomic` object.
    pub(super) fn atomic_update(
        &mut self,
        place: &Place<'a>,
        operator: &str,
        operand: Value,
        node: &Node,
    ) -> Result<Value, String> {
        let is_whole = self.kind(&operand.ty).range().is_some();
        let update = UPDATES
            .iter()
            .find(|it| it.1 == operator)
            .filter(|_| is_whole);
        let (name, _) = update.ok_or(format!("it uses `{}` on an atomic", node.opcode))?;
        let (address, ty) = (self.address(place)?, self.type_of(node)?);
        let atomic = self.atomic_at(address, &ty)?;
        self.fetch(&atomic, name, operand, "SeqCst", !node.is_postfix)
    }

    fn fetch(
        &mut self,
        atomic: &Atomic,
        name: &str,
        operand: Value,
        ordering: &str,
        gives_new: bool,
    ) -> Result<Value, String> {
        let update = UPDATES
            .iter()
            .find(|it| it.0 == name && !(gives_new && it.1.is_empty()));
        let (Some((_, operator)), Kind::Integer(_)) = (update, self.kind(&atomic.held)) else {
            return Err(format!("it uses an atomic `{name}` that Rust lacks"));
        };
        let (method, mut statements) = (format!("fetch_{name}"), Vec::new());
        if !gives_new {
            return self.operate(atomic, &method, Some(operand), ordering);
        }
        let operand = self.convert(operand, &atomic.held)?;
        let operand = self.bind(operand, "operand", &mut statements);
        let old = self.operate(atomic, &method, Some(operand.clone()), ordering)?;
        let old = self.convert(old, &atomic.held)?;
        let new = match name {
            "add" | "sub" => Value::simple(
                format!("{}.wrapping_{name}({})", old.receiver(), operand.text),
                &atomic.held,
            ),
            _ => self.arithmetic(old, operator, operand, &atomic.held)?,
        };
        Ok(self.convert(new, &atomic.ty)?.after(statements))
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

    fn exchange(
        &mut self,
        atomic: &Atomic,
        [current, new]: [Value; 2],
        orderings: [&str; 2],
        is_weak: bool,
    ) -> Result<String, String> {
        let (current, new) = (
            self.convert(current, &atomic.held)?,
            self.convert(new, &atomic.held)?,
        );
        let [success, failure] = orderings.map(|it| self.ordering_path(it));
        let weak = if is_weak { "_weak" } else { "" };
        Ok(format!(
            "{}.compare_exchange{weak}({}, {}, {success}, {failure})",
            atomic.text, current.text, new.text
        ))
    }

    pub(super) fn fence(&mut self, function: &str, ordering: &str) -> Value {
        self.facts.traits.needs_run_time = true;
        match ordering {
            "Relaxed" => Value::simple("", &Type::Void),
            _ => Value::simple(
                format!(
                    "{}({})",
                    self.core(&format!("sync::atomic::{function}")),
                    self.ordering_path(ordering)
                ),
                &Type::Void,
            ),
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
