//! Writing constants.

use super::doc::doc_lines;
use super::{Module, one_line};
use crate::bind::c::{Class, Item, Literal, Naming, Type, Value};
use crate::bind::prelude::*;

pub(super) fn item(
    docs: Vec<String>,
    name: &str,
    ty: &str,
    value: &str,
    lint: Option<&str>,
) -> String {
    let case = (name.contains(char::is_lowercase)).then_some("non_upper_case_globals");
    let lints: Vec<&str> = case.into_iter().chain(lint).collect();
    one_line(docs, &lints, format!("pub const {name}: {ty} = {value};"))
}

impl Module<'_> {
    pub(super) fn constant(&mut self, value: &Value, ty: &Type, literal: &Literal) {
        let name = self.names.of_value(&value.name).to_owned();
        let docs = doc_lines(&value.comment);
        let source = match (literal, self.header.resolve(ty).0) {
            // As GLib's `(const GVariantType *) "b"`.
            (Literal::Text(units, 1), Type::Pointer(pointee))
                if self.header.item_of(pointee).is_some() && self.handle_for(pointee).is_none() =>
            {
                let pointer = format!("{}.as_ptr() as _", self.text(units, 1).1);
                item(docs, &name, &self.spell(ty), &pointer, None)
            }
            (Literal::Text(units, width), _) => {
                let (ty, text) = self.text(units, *width);
                item(docs, &name, &ty, &text, None)
            }
            (Literal::Float(number), resolved) => {
                let single = matches!(resolved, Type::Number(it) if it.rust == "f32");
                let lint = Some("clippy::approx_constant");
                item(docs, &name, &self.spell(ty), &float(*number, single), lint)
            }
            (Literal::Integer(address), Type::Pointer(pointee)) => {
                self.address(docs, &name, ty, pointee, *address)
            }
            (Literal::Integer(number), _) => {
                let (ty, number) = (self.spell(ty), self.number(ty, *number));
                item(docs, &name, &ty, &number, None)
            }
        };
        self.constants.push(source);
    }

    /// `value` as an expression of `ty`, which is an integer, `bool` or an enum.
    pub(super) fn number(&mut self, ty: &Type, value: i128) -> String {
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
            enumeration @ Type::Named(_) => format!("{}({digits})", self.spell(enumeration)),
            _ => digits,
        }
    }

    /// A string's type and literal. One that no `CStr` can hold is an array, with its last zero.
    fn text(&self, units: &[u32], width: u64) -> (String, String) {
        if width > 1 {
            let numbers: Vec<String> = units.iter().chain(&[0]).map(u32::to_string).collect();
            let ty = format!("&[u{}; {}]", width * 8, numbers.len());
            return (ty, format!("&[{}]", numbers.join(", ")));
        }
        let bytes: Vec<u8> = units.iter().map(|unit| *unit as u8).collect();
        let escaped = bytes.escape_ascii();
        match bytes.contains(&0) {
            true => (
                format!("&[u8; {}]", bytes.len() + 1),
                format!("b\"{escaped}\\0\""),
            ),
            false => (
                format!("&{}core::ffi::CStr", self.root()),
                format!("c\"{escaped}\""),
            ),
        }
    }

    fn address(
        &mut self,
        docs: Vec<String>,
        name: &str,
        ty: &Type,
        pointee: &Type,
        address: i128,
    ) -> String {
        let (root, spelled) = (self.root(), self.spell(ty));
        let bits = self.header.pointer.size * 8;
        let address = address & ((1 << bits) - 1);
        let pointer = match address {
            0 => format!("{root}core::ptr::null_mut()"),
            _ => format!("{root}core::ptr::without_provenance_mut({address:#x})"),
        };
        let value = match (self.header.resolve(pointee).0, self.handle_for(pointee)) {
            (Type::Function(_), _) if address == 0 => format!("{root}core::option::Option::None"),
            // Rust's constants cannot hold a function pointer that leads to no function.
            (Type::Function(_), _) => {
                let function = format!(
                    "pub fn {name}() -> {spelled} {{\n    \
                     // SAFETY: any address is a valid `Option` of an `unsafe` function pointer.\n    \
                     unsafe {{ {root}core::mem::transmute::<usize, {spelled}>({address:#x}) }}\n}}"
                );
                return one_line(docs, &["non_snake_case"], function);
            }
            (_, Some(handle)) => format!("{}({pointer})", self.spell(&Type::Named(handle))),
            _ => pointer,
        };
        item(docs, name, &spelled, &value, None)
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
