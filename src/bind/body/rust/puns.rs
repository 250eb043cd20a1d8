//! A function's own union of numbers of one size, the usual way to see a float's bits. In Rust it is
//! an integer that holds those bits.

use super::Writer;
use super::kinds::{Integer, Kind};
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::c::Type;
use crate::bind::prelude::*;

/// Each member's name and type.
pub type Pun = Vec<(String, Type)>;

impl Writer<'_, '_> {
    /// The members of `record`, if it is such a union and has no name that could be used again.
    pub(super) fn pun(&self, record: &Node) -> Option<Pun> {
        let member = |field: &Node| {
            let ty = self
                .type_of(field)
                .ok()
                .filter(|_| field.kind == "FieldDecl" && field.inner.is_empty())?;
            self.bits_of(&ty).map(|_| (field.name.clone(), ty))
        };
        let members: Pun = record.inner.iter().map(member).collect::<Option<_>>()?;
        let bits = self.bits_of(&members.first()?.1);
        let is_even = members.iter().all(|it| self.bits_of(&it.1) == bits);
        (record.tag_used == "union" && record.name.is_empty() && is_even).then_some(members)
    }

    fn bits_of(&self, ty: &Type) -> Option<u64> {
        match self.kind(ty) {
            Kind::Integer(Integer { bits, .. }) | Kind::Float(bits) => Some(bits),
            _ => None,
        }
    }

    /// The integer that holds the bits of a `ty`.
    pub(super) fn bits_type(&self, ty: &Type) -> Type {
        self.primitive(Integer::new(self.bits_of(ty).unwrap_or_default(), false))
    }

    /// The bits that the initialiser `list` gives.
    pub(super) fn initial_bits(&mut self, pun: &Pun, list: Option<&Node>) -> Result<Value, String> {
        let named = |list: &Node| {
            pun.iter()
                .find(|it| list.field.as_ref().is_some_and(|field| field.name == it.0))
        };
        let value = match list.map(|it| (named(it), it.inner.first())) {
            None => self.zero(&pun[0].1)?,
            Some((Some((_, ty)), Some(value))) => self.initial(value, ty)?,
            Some(_) => return Err("it copies a union of its own".to_owned()),
        };
        self.bits(value)
    }

    pub(super) fn bits(&mut self, value: Value) -> Result<Value, String> {
        let ty = self.bits_type(&value.ty);
        match self.kind(&value.ty) {
            Kind::Float(_) if value.text == "0.0" => self.zero(&ty),
            Kind::Float(_) => Ok(Value::simple(value.receiver() + ".to_bits()", &ty)),
            _ => self.convert(value, &ty),
        }
    }

    /// The `ty` that has these `bits`.
    pub(super) fn with_bits(&mut self, bits: Value, ty: &Type) -> Result<Value, String> {
        match self.kind(ty) {
            Kind::Float(width) => Ok(Value::simple(
                format!("f{width}::from_bits({})", bits.text),
                ty,
            )),
            _ => self.convert(bits, ty),
        }
    }
}
