//! Numbers and zeros.

use super::Writer;
use super::kinds::Kind;
use super::value::{Binding, Value};
use crate::bind::c::Type;
use crate::bind::prelude::*;

impl Writer<'_, '_> {
    /// A literal of `ty`, which is an integer or `bool`.
    pub(super) fn integer(&self, number: i128, ty: &Type, is_hex: bool) -> Value {
        let Kind::Integer(integer) = self.kind(ty) else {
            let text = (number != 0).to_string();
            return Value {
                number: Some(number),
                typed_text: Some(text.clone()),
                ..Value::simple(text, ty)
            };
        };
        let number = integer.wrap(number);
        let is_negative = number < 0 && integer.signed;
        let text = match is_negative
            || (0..10).contains(&number)
            || !is_hex && (0..1 << 31).contains(&number)
        {
            true => number.to_string(),
            false => format!("{number:#x}"),
        };
        let binding = if is_negative {
            Binding::Prefix
        } else {
            Binding::Postfix
        };
        Value {
            number: Some(number),
            typed_text: Some(format!("{text}_{}", integer.name())),
            ..Value::new(text, binding, ty)
        }
    }

    pub(super) fn float(&mut self, number: f64, ty: &Type) -> Value {
        let (name, digits) = match self.kind(ty) {
            Kind::Float(32) => ("f32", format!("{:?}", number as f32)),
            _ => ("f64", format!("{number:?}")),
        };
        if digits.len() > 3 {
            self.uses.lints.insert("clippy::approx_constant");
        }
        let binding = if number.is_sign_negative() {
            Binding::Prefix
        } else {
            Binding::Postfix
        };
        match digits.as_str() {
            "inf" => Value::simple(format!("{name}::INFINITY"), ty),
            "NaN" => Value::simple(format!("{name}::NAN"), ty),
            _ => Value {
                typed_text: Some(format!("{digits}_{name}")),
                ..Value::new(digits, binding, ty)
            },
        }
    }

    /// The value of `ty` whose bytes are all zero.
    pub(super) fn zero(&mut self, ty: &Type) -> Result<Value, String> {
        let null = |text: String, typed_text: String| Value {
            number: Some(0),
            typed_text: Some(typed_text),
            ..Value::simple(text, ty)
        };
        Ok(match self.kind(ty) {
            Kind::Bool | Kind::Integer(_) => self.integer(0, ty, false),
            Kind::Float(_) => self.float(0.0, ty),
            Kind::Enum(_) => Value::simple(format!("{}(0)", self.constructor(ty)), ty),
            Kind::Pointer => {
                let path = self.core(if self.is_read_only(ty) {
                    "ptr::null"
                } else {
                    "ptr::null_mut"
                });
                null(
                    format!("{path}()"),
                    format!("{path}::<{}>()", self.pointee_type(ty)),
                )
            }
            Kind::Handle => {
                let text = format!("{}({}())", self.constructor(ty), self.core("ptr::null_mut"));
                null(text.clone(), text)
            }
            Kind::Callback => {
                let (none, function) = (self.variant("None"), self.stored_type(&self.target(ty)));
                null(none.clone(), format!("{none}::<{function}>"))
            }
            Kind::Array(length) => {
                let element = self.zero(&self.target(ty))?;
                let element = self.stored(element);
                let whole = |element: &Value| format!("[{}; {length}]", element.text);
                Value {
                    typed_text: Some(whole(&element.clone().typed())),
                    ..Value::simple(whole(&element), ty)
                }
            }
            Kind::Record(tag) if !self.is_foreign(tag) => {
                self.check_value(ty)?;
                Value::simple(format!("{}::zeroed()", self.stored_type(ty)), ty)
            }
            Kind::Record(_) => {
                self.facts.has_unsafe_block = true;
                Value::simple(
                    format!("{}::<{}>()", self.core("mem::zeroed"), self.stored_type(ty)),
                    ty,
                )
            }
            Kind::Void | Kind::Other => {
                return Err("it needs a value of a type that Rust lacks".to_owned());
            }
        })
    }
}
