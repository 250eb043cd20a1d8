//! C's conversions, with no cast that does nothing.

use super::Writer;
use super::kinds::{Integer, Kind, boolean};
use super::value::{Binding, Value};
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::Type;
use crate::bind::prelude::*;

impl Writer<'_, '_> {
    /// `value` as C converts it to `ty`.
    pub(super) fn convert(&mut self, value: Value, ty: &Type) -> Result<Value, String> {
        let (from, to) = (self.kind(&value.ty), self.kind(ty));
        if to == Kind::Bool {
            return self.truth(value);
        }
        if let Some((statements, last)) = value.parts {
            return Ok(self.convert(*last, ty)?.after(statements));
        }
        if let Some((origin, is_exact)) = &value.origin {
            let narrows = from
                .range()
                .zip(to.range())
                .is_some_and(|(from, to)| to.bits <= from.bits);
            if *is_exact || narrows {
                let mut origin = (**origin).clone();
                origin.is_unaligned |= value.is_unaligned;
                return self.convert(origin, ty);
            }
        }
        if self.identity(&value.ty) == self.identity(ty) {
            return Ok(Value {
                ty: ty.clone(),
                ..value
            });
        }
        if let Some(number) = value.number.filter(|_| {
            value.is_literal() && from.range().is_some_and(|it| it.bits < 128) || from.is_address()
        }) {
            match to {
                Kind::Integer(_) => return Ok(self.integer(number, ty, value.text.contains("0x"))),
                Kind::Float(32) => return Ok(self.float(f64::from(number as f32), ty)),
                Kind::Float(_) => return Ok(self.float(number as f64, ty)),
                _ if number == 0 && to.is_address() => return self.zero(ty),
                _ => {}
            }
        }
        let converted = self.convert_once(&value, from, to, ty)?;
        let origin = match from.range().zip(to.range()) {
            Some((from, to)) => Some(
                to.covers(from)
                    || from.bits < 128
                        && value
                            .number
                            .is_some_and(|it| to.wrap(it) == it && (it >= 0 || to.signed)),
            ),
            None => (from.is_address() && to.is_address()).then_some(true),
        };
        Ok(Value {
            number: (value
                .number
                .zip(to.range())
                .filter(|_| from.range().is_some()))
            .map(|(it, to)| to.wrap(it)),
            origin: origin.map(|is_exact| (Box::new(value), is_exact)),
            ..converted
        })
    }

    /// The same, where Rust itself makes a `*const` of a `*mut`.
    pub(super) fn coerce(&mut self, value: Value, ty: &Type) -> Result<Value, String> {
        let mut value = self.convert(value, ty)?;
        if let Some(mutable) = value
            .text
            .strip_suffix(".cast_const()")
            .filter(|_| value.origin.is_some())
        {
            let bare = value.narrowest();
            let is_bracketed = mutable == bare.receiver() && bare.typed_text.is_none();
            (value.text, value.binding) = match is_bracketed {
                true => (bare.text.clone(), bare.binding),
                false => (mutable.to_owned(), value.binding),
            };
        }
        Ok(value.inferred())
    }

    fn convert_once(
        &mut self,
        value: &Value,
        from: Kind,
        to: Kind,
        ty: &Type,
    ) -> Result<Value, String> {
        let raw = pointer_to(Type::Void);
        let inner = |ty: &Type| Value::simple(format!("{}.0", value.receiver()), ty);
        let step = match (from, to) {
            (Kind::Enum(integer), _) => Value {
                number: value.number,
                ..inner(&self.primitive(integer))
            },
            (Kind::Handle, _) => inner(&raw),
            (_, Kind::Enum(_) | Kind::Handle) => {
                let held = to.range().map_or(raw, |it| self.primitive(it));
                let held = self.convert(value.clone(), &held)?;
                return Ok(Value::simple(
                    format!("{}({})", self.constructor(ty), held.text),
                    ty,
                ));
            }
            (Kind::Callback | Kind::Pointer, Kind::Callback) | (Kind::Callback, Kind::Pointer) => {
                let (from, to) = (self.stored_type(&value.ty), self.stored_type(ty));
                self.facts.has_unsafe_block = true;
                self.facts.traits.needs_run_time = true;
                let transmute = self.core("mem::transmute");

                return Ok(Value::simple(
                    format!("{transmute}::<{from}, {to}>({})", value.text),
                    ty,
                ));
            }
            (Kind::Callback, _) | (_, Kind::Callback) => {
                self.convert_once(value, from, Kind::Pointer, &raw)?
            }
            (Kind::Pointer, Kind::Pointer) => return Ok(self.cast_pointer(value, ty)),
            (Kind::Bool, Kind::Float(_) | Kind::Pointer) => {
                self.cast(value, &self.primitive(Integer::new(8, false)))
            }
            (Kind::Integer(integer), Kind::Pointer) if !integer.is_size => {
                self.cast(value, &self.size_type(integer.signed))
            }
            (Kind::Pointer, Kind::Integer(_)) => {
                self.facts.traits.needs_run_time = true;
                return Ok(self.cast(value, ty));
            }
            (Kind::Bool | Kind::Integer(_) | Kind::Float(_), Kind::Integer(_) | Kind::Float(_))
            | (Kind::Integer(_), Kind::Pointer) => return Ok(self.cast(value, ty)),
            _ => return Err("it casts to or from a struct or union".to_owned()),
        };
        self.convert(step, ty)
    }

    fn cast(&mut self, value: &Value, ty: &Type) -> Value {
        let operand = value.clone().typed().at(Binding::Cast);
        Value::new(
            format!("{operand} as {}", self.value_type(ty)),
            Binding::Cast,
            ty,
        )
    }

    fn cast_pointer(&mut self, value: &Value, ty: &Type) -> Value {
        let mut text = value.receiver();
        let pointee = |identity: String| identity.split_once(' ').map(|it| it.1.to_owned());
        if pointee(self.identity(&value.ty)) != pointee(self.identity(ty)) {
            text += &format!(".cast::<{}>()", self.pointee_type(ty));
        }
        match (self.is_read_only(&value.ty), self.is_read_only(ty)) {
            (true, false) => text += ".cast_mut()",
            (false, true) => text += ".cast_const()",
            _ => {}
        }
        // Such a cast is not C's to rely on, but headers do, and it works where they are used.
        let align = |ty| Some(self.module.planner.extent(&self.target(ty)).ok()?.align);
        let is_stricter = align(&value.ty)
            .zip(align(ty))
            .is_some_and(|(from, to)| to > from);
        Value {
            is_unaligned: value.is_unaligned || is_stricter,
            ..Value::simple(text, ty)
        }
    }

    pub(super) fn pointee_type(&mut self, pointer: &Type) -> String {
        match self.is_untyped(pointer) {
            true => self.stored_type(&Type::Void),
            false => self.stored_type(&self.target(pointer)),
        }
    }

    /// Whether `value` is not zero.
    pub(super) fn truth(&mut self, value: Value) -> Result<Value, String> {
        if let Some((statements, last)) = value.parts {
            return Ok(self.truth(*last)?.after(statements));
        }
        let (value, ty) = (value.narrowest(), &boolean());
        if let Some(number) = value.number.filter(|_| value.is_literal()) {
            return Ok(self.integer(i128::from(number != 0), ty, false));
        }
        let compared = |operand: String, zero: &str| Value {
            opposite: Some((format!("{operand} == {zero}"), Binding::Comparison)),
            number: value.number.map(|it| i128::from(it != 0)),
            ..Value::new(format!("{operand} != {zero}"), Binding::Comparison, ty)
        };
        let operand = value.clone().typed().at(Binding::BitOr);
        Ok(match self.kind(&value.ty) {
            Kind::Bool => value.clone(),
            Kind::Integer(_) => compared(operand, "0"),
            Kind::Float(_) => compared(operand, "0.0"),
            Kind::Enum(_) => compared(value.receiver() + ".0", "0"),
            Kind::Pointer | Kind::Handle => {
                Value::simple(value.receiver() + ".is_null()", ty).negated()
            }
            Kind::Callback => Value {
                opposite: Some((value.receiver() + ".is_none()", Binding::Postfix)),
                ..Value::simple(value.receiver() + ".is_some()", ty)
            },
            _ => return Err("it tests a value that is neither a number nor a pointer".to_owned()),
        })
    }

    /// `value` as memory and the library hold it.
    pub(super) fn stored(&mut self, value: Value) -> Value {
        match self.kind(&value.ty) {
            Kind::Bool => Value::simple(
                format!("{}::new({})", self.stored_type(&boolean()), value.text),
                &value.ty,
            ),
            _ => value,
        }
    }

    /// The reverse of [`Self::stored`].
    pub(super) fn loaded(&self, value: Value) -> Value {
        match self.kind(&value.ty) {
            Kind::Bool => Value::simple(value.receiver() + ".get()", &value.ty),
            _ => value,
        }
    }
}
