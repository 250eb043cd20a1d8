//! Arithmetic on pointers.

use super::Writer;
use super::kinds::Kind;
use super::value::Value;
use crate::bind::prelude::*;

impl Writer<'_, '_> {
    /// A pointer to elements whose size Rust knows, or to `void`.
    pub(super) fn walkable(&mut self, pointer: Value) -> Result<Value, String> {
        let is_hidden =
            self.is_untyped(&pointer.ty) && self.kind(&self.target(&pointer.ty)) != Kind::Void;
        match self.kind(&pointer.ty) == Kind::Pointer && !is_hidden {
            true => Ok(pointer),
            false => Err("it steps a pointer to a type that is not bound".to_owned()),
        }
    }

    /// `pointer + count` or `pointer - count`.
    pub(super) fn offset(
        &mut self,
        pointer: Value,
        operator: &str,
        count: Value,
    ) -> Result<Value, String> {
        let pointer = self.walkable(pointer)?;
        if count.number == Some(0) {
            return Ok(pointer);
        }
        let is_signed = match count.number {
            Some(number) => number < 0,
            None => self
                .kind(&count.narrowest().ty)
                .range()
                .is_some_and(|it| it.signed),
        };
        let count = self.convert(count, &self.size_type(is_signed))?;
        let (method, count) = match (is_signed, operator) {
            (true, "-") => ("offset", format!("-({})", count.text)),
            (true, _) => ("offset", count.text),
            (false, "-") => ("sub", count.text),
            (false, _) => ("add", count.text),
        };
        let bytes = if self.is_untyped(&pointer.ty) {
            "byte_"
        } else {
            ""
        };
        // An address that is made of a number belongs to no allocation.
        let wrapping = if pointer.number.is_some() {
            "wrapping_"
        } else {
            ""
        };
        if wrapping.is_empty() {
            self.need_unsafe();
        }
        Ok(Value {
            is_unaligned: pointer.is_unaligned,
            ..Value::simple(
                format!("{}.{wrapping}{bytes}{method}({count})", pointer.receiver()),
                &pointer.ty,
            )
        })
    }
}
