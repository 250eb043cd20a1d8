//! Writing constants.

use super::output::Section;
use super::{Module, one_line};
use crate::bind::c::{Class, Item, Literal, Naming, Type, Value};
use crate::bind::prelude::*;
use std::ffi::CStr;

pub(super) fn item(docs: Vec<String>, name: &str, ty: &str, value: &str, lints: &[&str]) -> String {
    let case = (name.contains(char::is_lowercase)).then_some("non_upper_case_globals");
    let lints: Vec<&str> = case.into_iter().chain(lints.iter().copied()).collect();
    one_line(docs, &lints, format!("pub const {name}: {ty} = {value};"))
}

impl Module<'_> {
    pub(super) fn constant(&mut self, value: &Value, ty: &Type, literal: &Literal) {
        let name = self.names.of_value(&value.name).to_owned();
        let docs = self.value_attributes(value, "");
        let (ty, expression) = match (literal, self.header.resolve(ty).0) {
            // As GLib's `(const GVariantType *) "b"`.
            (Literal::Text(bytes), Type::Pointer(pointee))
                if self.header.item_of(pointee).is_some() && self.handle_for(pointee).is_none() =>
            {
                (
                    self.spell(ty),
                    format!("{}.as_ptr() as _", self.text(bytes).1),
                )
            }
            (Literal::Text(bytes), _) => self.text(bytes),
            (Literal::WideText(units, element), _) => {
                let numbers: Vec<_> = units
                    .iter()
                    .map(|it| self.number(element, (*it).into()))
                    .collect();
                let ty = format!("&[{}; {}]", self.spell(element), numbers.len());
                (ty, format!("&[{}]", numbers.join(", ")))
            }
            (Literal::Float(number), resolved) => {
                let single = matches!(resolved, Type::Number(it) if it.rust == "f32");
                self.lints.insert("clippy::approx_constant");
                (self.spell(ty), float(*number, single))
            }
            (Literal::Integer(address), Type::Pointer(pointee)) => {
                let address = address & ((1 << (self.header.pointer.size * 8)) - 1);
                match self.address(ty, pointee, address) {
                    Some(expression) => (self.spell(ty), expression),
                    None => {
                        self.lints.insert("non_snake_case");
                        let function = self.callback_at(&name, ty, address);
                        let lints = Vec::from_iter(self.lints.iter().copied());
                        return self.push_constant(value, one_line(docs, &lints, function));
                    }
                }
            }
            (Literal::Integer(number), _) => (self.spell(ty), self.number(ty, *number)),
        };
        let lints = Vec::from_iter(self.lints.iter().copied());
        self.push_constant(value, item(docs, &name, &ty, &expression, &lints));
        self.output
            .constants
            .insert(value.name.clone(), (ty, expression));
    }

    fn push_constant(&mut self, value: &Value, text: String) {
        self.note_path(&value.name, false);
        self.output.push(Section::Constants, &value.name, text);
    }

    /// `value` as an expression of `ty`, which is an integer, `bool` or an enum.
    pub fn number(&mut self, ty: &Type, value: i128) -> String {
        let digits = match self.header.scalar(ty).map(|it| (it.signed, it.wrap(value))) {
            Some((false, value)) if !(0..=0xffff).contains(&value) => format!("{value:#x}"),
            Some((_, value)) => value.to_string(),
            None => value.to_string(),
        };
        match self.header.resolve(ty).0 {
            Type::Number(number) if number.class == Class::Bool => {
                let value = if value == 0 { "FALSE" } else { "TRUE" };
                format!("{}::{value}", self.c_bool())
            }
            Type::Named(Item::Tag(index)) if self.header.tags[*index].naming == Naming::None => {
                digits
            }
            // libc makes an enum an integer, which may have the other sign.
            enumeration @ Type::Named(_) if self.is_foreign(enumeration) => {
                format!("{digits}_i128 as _")
            }
            enumeration @ Type::Named(_) => format!("{}({digits})", self.spell(enumeration)),
            _ => digits,
        }
    }

    /// A string's type and literal. One that no `CStr` can hold is an array.
    fn text(&self, bytes: &[u8]) -> (String, String) {
        match CStr::from_bytes_with_nul(bytes) {
            Ok(text) => (
                format!("&{}core::ffi::CStr", self.root()),
                format!("c\"{}\"", text.to_bytes().escape_ascii()),
            ),
            Err(_) => (
                format!("&[u8; {}]", bytes.len()),
                format!("b\"{}\"", bytes.escape_ascii()),
            ),
        }
    }

    /// `address` as a constant expression, which a function pointer that is not null cannot be.
    fn address(&mut self, ty: &Type, pointee: &Type, address: i128) -> Option<String> {
        let root = self.root();
        let pointer = match address {
            0 => format!("{root}core::ptr::null_mut()"),
            _ => format!("{root}core::ptr::without_provenance_mut({address:#x})"),
        };
        match (self.header.resolve(pointee).0, self.handle_for(pointee)) {
            // libc makes such a type a raw pointer or an integer.
            _ if self.is_foreign(ty) => Some(format!("{address:#x}_usize as _")),
            (Type::Function(_), _) => {
                (address == 0).then(|| format!("{root}core::option::Option::None"))
            }
            (_, Some(handle)) => Some(format!("{}({pointer})", self.spell(&Type::Named(handle)))),
            _ => Some(pointer),
        }
    }

    /// A function that gives the callback at `address`.
    fn callback_at(&mut self, name: &str, ty: &Type, address: i128) -> String {
        let (root, ty) = (self.root(), self.spell(ty));
        format!(
            "pub fn {name}() -> {ty} {{\n    \
             // SAFETY: any address is a valid `Option` of an `unsafe` function pointer.\n    \
             unsafe {{ {root}core::mem::transmute::<usize, {ty}>({address:#x}) }}\n}}"
        )
    }
}

fn float(value: f64, single: bool) -> String {
    let ty = if single { "f32" } else { "f64" };
    match value {
        f64::INFINITY => format!("{ty}::INFINITY"),
        f64::NEG_INFINITY => format!("{ty}::NEG_INFINITY"),
        _ if value.is_nan() && single => {
            format!("f32::from_bits({:#x})", (value as f32).to_bits())
        }
        _ if value.is_nan() => format!("f64::from_bits({:#x})", value.to_bits()),
        _ if single => format!("{:?}", value as f32),
        _ => format!("{value:?}"),
    }
}
