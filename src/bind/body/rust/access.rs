//! Reading and writing a place. Through a pointer, that makes no reference and moves no tag.

use super::Writer;
use super::place::{Place, Site};
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::Type;
use crate::bind::prelude::*;

pub fn is_atomic(lvalue: &Node) -> bool {
    let ty = lvalue.ty.plain();
    ty.ends_with(')')
        && ty
            .trim_start_matches("const ")
            .trim_start_matches("volatile ")
            .starts_with("_Atomic(")
}

impl<'a> Writer<'_, 'a> {
    /// The value that `lvalue` holds.
    pub(super) fn read(&mut self, lvalue: &Node) -> Result<Value, String> {
        let place = self.place(lvalue)?;
        let value = self.load(&place, lvalue)?;
        self.as_in_c(value, lvalue)
    }

    pub(super) fn load(&mut self, place: &Place<'a>, lvalue: &Node) -> Result<Value, String> {
        let ty = &self.scope.types.without_atomic(&place.ty).clone();
        self.check_value(ty)?;
        if is_atomic(lvalue) {
            let address = self.address(place)?;
            return self.atomic_load(address, ty, "SeqCst");
        }
        let value = match &place.site {
            _ if lvalue.ty.is_volatile() && !place.is_owned() => Value::simple(
                self.volatile_address(place)?.receiver() + ".read_volatile()",
                ty,
            ),
            Site::Temporary(value) | Site::Constant(value) => return Ok(value.clone()),
            Site::Local { .. } => return Ok(Value::simple(self.path(place, false)?, ty)),
            Site::Bits(variable) => {
                let bits = self.load(variable, lvalue)?;
                return self.with_bits(bits, ty);
            }
            Site::Member(..) if place.is_owned() && self.kind(ty).is_aggregate() => Value::new(
                format!("*{}", self.path(place, false)?),
                Binding::Prefix,
                ty,
            ),
            _ if place.is_owned() => Value::simple(self.path(place, false)?, ty),
            Site::Member(owner, field) if field.has_accessors => {
                let (getter, address) = (
                    self.associated(owner, field, "unsafe_getter")?,
                    self.address(owner)?,
                );
                self.need_unsafe();
                Value::simple(format!("{getter}({})", address.inferred().text), ty)
            }
            _ => match self.address(place)? {
                address if address.is_unaligned => {
                    self.need_unsafe();
                    Value::simple(address.receiver() + ".read_unaligned()", ty)
                }
                address => self.dereferenced(address, ty),
            },
        };
        Ok(self.loaded(value))
    }

    fn dereferenced(&mut self, address: Value, ty: &Type) -> Value {
        self.need_unsafe();
        let variable = ["&raw mut ", "&raw const "]
            .iter()
            .find_map(|it| address.text.strip_prefix(it));
        match variable {
            Some(name) => Value::simple(name, ty),
            None => Value::new(
                format!("*{}", address.typed().at(Binding::Prefix)),
                Binding::Prefix,
                ty,
            ),
        }
    }

    fn volatile_address(&mut self, place: &Place<'a>) -> Result<Value, String> {
        self.need_unsafe();
        self.facts.traits.needs_run_time = true;
        let address = place
            .width()
            .is_none()
            .then(|| self.address(place))
            .transpose()?;
        // A cast from bytes is the usual way to a register, and that is aligned.
        let is_aligned = |it: &Value| {
            !it.is_unaligned
                || matches!(place.site, Site::Pointed(_)) && !self.is_realigned(&place.ty)
        };
        (address.filter(is_aligned))
            .ok_or_else(|| "it uses a `volatile` bitfield or packed member".to_owned())
    }

    /// An owned place in safe Rust, or a reference to it.
    fn path(&mut self, place: &Place<'a>, is_written: bool) -> Result<String, String> {
        Ok(match &place.site {
            Site::Local { id, name } => {
                let uses = if is_written {
                    &mut self.facts.written
                } else {
                    &mut self.facts.read
                };
                uses.insert(id.clone());
                name.clone()
            }
            Site::Bits(variable) => self.path(variable, is_written)?,
            Site::Member(owner, field) => {
                let getter =
                    self.accessor(field, if is_written { "getter_mut" } else { "getter" })?;
                format!("{}.{getter}()", self.path(owner, is_written)?)
            }
            Site::Element(array, index) => {
                format!("{}[{}]", self.path(array, is_written)?, index.text)
            }
            Site::Constant(value) | Site::Temporary(value) | Site::Pointed(value) => {
                value.receiver()
            }
        })
    }

    /// The statements that store a value which [fits](Self::fitted).
    pub(super) fn store(
        &mut self,
        place: Place<'a>,
        value: Value,
        lvalue: &Node,
    ) -> Result<Vec<String>, String> {
        if self.is_macro && self.kind(&value.ty).is_address() {
            self.facts.stores_address = true;
        }
        if matches!(place.site, Site::Member(..))
            && self.scope.header.foreign_tag(&place.ty).is_some()
        {
            return Err(
                "it copies another crate's struct, with its padding, into a member".to_owned(),
            );
        }
        if is_atomic(lvalue) {
            let address = self.address(&place)?;
            return Ok(vec![
                self.atomic_store(address, value, "SeqCst")?.text + ";",
            ]);
        }
        if let Site::Bits(variable) = &place.site {
            let bits = self.bits(value)?;
            return Ok(vec![self.plain_store(variable, bits)?]);
        }
        let ty = value.ty.clone();
        let mut value = self.coerce(value, &ty)?;
        if let Site::Local { .. } = place.site {
            return Ok(vec![self.plain_store(&place, value)?]);
        }
        value = self.stored(value);
        let (mut statements, mut place) = (Vec::new(), place);
        if place.writable_local().is_some()
            && !matches!(&place.site, Site::Element(array, _) if matches!(array.site, Site::Local { .. }))
        {
            // Neither may use the variable while it is borrowed.
            let is_direct = matches!(&place.site, Site::Member(owner, _) if matches!(owner.site, Site::Local { .. }));
            if !is_direct || value.text.contains('\n') {
                value = self.bind(value, "value", &mut statements);
            }
            place = self.pin(place, &mut statements);
        }
        statements.push(match &place.site {
            Site::Member(owner, field) if place.writable_local().is_some() => {
                format!(
                    "{}.{}({});",
                    self.path(owner, true)?,
                    self.accessor(field, "setter")?,
                    value.text
                )
            }
            _ if lvalue.ty.is_volatile() && !place.is_owned() => {
                let address = self.volatile_address(&place)?;
                format!(
                    "{}.write_volatile({});",
                    self.mutable(address)?.receiver(),
                    value.text
                )
            }
            Site::Member(owner, field) if field.has_accessors => {
                let (setter, address) = (
                    self.associated(owner, field, "unsafe_setter")?,
                    self.address(owner)?,
                );
                self.need_unsafe();
                format!(
                    "{setter}({}, {});",
                    self.mutable(address)?.inferred().text,
                    value.text
                )
            }
            _ => self.plain_store(&place, value)?,
        });
        Ok(statements)
    }

    fn plain_store(&mut self, place: &Place<'a>, value: Value) -> Result<String, String> {
        let target = match place.writable_local() {
            Some(_) => self.path(place, true)?,
            None => {
                let address = self.address(place)?;
                let address = self.mutable(address)?;
                if address.is_unaligned {
                    self.need_unsafe();
                    return Ok(format!(
                        "{}.write_unaligned({});",
                        address.receiver(),
                        value.text
                    ));
                }
                self.dereferenced(address, &place.ty).text
            }
        };
        // `x = x + 1` is `x += 1`, where the operator holds the rest together.
        let rest = value
            .text
            .strip_prefix(&target)
            .and_then(|it| it.strip_prefix(' '));
        let parts = rest
            .and_then(|it| it.split_once(' '))
            .filter(|_| (Binding::BitOr..=Binding::Product).contains(&value.binding));
        Ok(match parts {
            Some((operator, right))
                if super::layout::is_one_operand(right, operator) && operator != "as" =>
            {
                format!(
                    "{target} {operator}= {};",
                    super::layout::without_brackets(right)
                )
            }
            _ => {
                if value.text.contains(&target) && value.binding < Binding::Cast {
                    self.uses.lints.insert("clippy::assign_op_pattern");
                }
                format!("{target} = {};", value.text)
            }
        })
    }

    pub(super) fn mutable(&mut self, address: Value) -> Result<Value, String> {
        let ty = pointer_to(self.writable(&self.target(&address.ty)));
        self.convert(address, &ty)
    }
}
