//! Operations on an atomic object, through Rust's atomics.

use super::Writer;
use super::kinds::{Kind, boolean};
use super::place::Place;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::Type;
use crate::bind::prelude::*;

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
pub struct Atomic {
    text: String,
    /// The type of its values in Rust, and in C.
    pub held: Type,
    pub ty: Type,
}

impl<'a> Writer<'_, 'a> {
    pub(super) fn atomic_at(&mut self, address: Value, ty: &Type) -> Result<Atomic, String> {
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

    /// Calls a method that takes `operands` and an ordering, and gives the old value.
    pub(super) fn operate(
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

    pub(super) fn fetch(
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

    pub(super) fn exchange(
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
}
