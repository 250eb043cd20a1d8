//! The value and the type of a constant expression.

use super::declarations::Reader;
use super::libclang::{Cursor, Evaluated, Ty};
use super::values::NOT_CONSTANT;
use super::{PROBE, literal};
use crate::bind::c::{Class, Item, Literal, Type, ValueKind};
use crate::bind::limits::TEXT_UNITS;
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::HashSet;

impl<'u> Reader<'u> {
    /// `expression` is that of the probe with this index.
    pub(super) fn constant(
        &mut self,
        expression: Cursor<'u>,
        index: usize,
    ) -> Result<ValueKind, String> {
        let ty = self.type_of(expression);
        let evaluate = |key: &str| self.probes.get(&format!("{key}{index}"))?.evaluate();
        let integer = |key: &str| match evaluate(key) {
            Some(Evaluated::Integer(value)) => Some(value),
            _ => None,
        };
        let literal = match (self.header.resolve(&ty).0, self.header.scalar(&ty)) {
            (Type::Number(number), _) if number.class == Class::Float => match evaluate("value") {
                Some(Evaluated::Float(value)) => Some(Literal::Float(value)),
                _ => None,
            },
            (_, Some(scalar)) if scalar.extent.size > 8 => (integer("high").zip(integer("low")))
                .map(|(high, low)| Literal::Integer(high << 64 | low)),
            (_, Some(_)) => integer("value").map(Literal::Integer),
            (Type::Pointer(_), _) => {
                let address = integer("low").map(Literal::Integer);
                text(expression, &mut HashSet::new())
                    .map(|it| self.text_literal(it))
                    .or(address)
            }
            (Type::Special(special), _) => {
                return Err(format!("a `{}`, which Rust cannot write", special.spelling));
            }
            _ => None,
        };
        Ok(ValueKind::Constant(ty, literal.ok_or(NOT_CONSTANT)?))
    }

    fn text_literal(&mut self, Text { units, source }: Text<'u>) -> Literal {
        let element = source.ty().canonical().element();
        if element.size() == Some(1) {
            return Literal::Text(units.iter().map(|unit| *unit as u8).collect());
        }
        let name = match source.spelling().as_bytes().first() {
            Some(b'L') => "wchar_t",
            Some(b'u') => "char16_t",
            _ => "char32_t",
        };
        let typedef = self
            .typedefs
            .get(name)
            .map(|it| Type::Named(Item::Typedef(*it)));
        Literal::WideText(units, typedef.unwrap_or_else(|| self.ty(element)))
    }

    /// Releases of clang differ in which typedefs they keep for an expression, so that is worked
    /// out here from what the header writes.
    fn type_of(&mut self, expression: Cursor<'u>) -> Type {
        let written = self
            .enum_constant_type(expression)
            .or_else(|| self.written_type(expression));
        written.unwrap_or_else(|| self.ty(expression.ty().canonical()))
    }

    /// The type of `expression` if it is an enum's constant: that enum, if it has a name.
    fn enum_constant_type(&self, expression: Cursor<'u>) -> Option<Type> {
        let named =
            Some(innermost::<false>(expression)).filter(|it| it.kind() == CXCursor_DeclRefExpr);
        let constant = named?.referenced();
        let tag = (constant.kind() == CXCursor_EnumConstantDecl).then(|| constant.parent())?;
        let index = *self.tags.get(&tag.canonical())?;
        let (tag, name) = (&self.header.tags[index], constant.spelling());
        let mut constants = tag.enumeration()?.constants.iter();
        match tag.is_named() {
            true => Some(Type::Named(Item::Tag(index))),
            false => Some(constants.find(|it| it.name == name)?.ty.clone()),
        }
    }

    /// The type that a cast or a variable in `expression` gives it, if no conversion intervenes.
    fn written_type(&mut self, expression: Cursor<'u>) -> Option<Type> {
        let canonical = expression.ty().canonical();
        let children = expression.children();
        let operands = match (expression.kind(), &children[..]) {
            (CXCursor_CStyleCastExpr | CXCursor_CompoundLiteralExpr, _) => {
                return Some(self.ty(expression.ty()));
            }
            (CXCursor_DeclRefExpr, _) => return self.variable_type(expression.referenced()),
            // Reading a variable drops its `const`.
            (CXCursor_UnexposedExpr, [inner]) if inner.is_expression() => {
                let plain = |ty: Ty| ty.spelling().replace("const", "").replace(' ', "");
                let is_same = plain(inner.ty().canonical()) == plain(canonical);
                return is_same.then(|| self.written_type(*inner))?;
            }
            (CXCursor_ConditionalOperator, [_, branches @ ..]) => branches,
            (CXCursor_ParenExpr | CXCursor_UnaryOperator | CXCursor_BinaryOperator, all) => all,
            _ => return None,
        };
        let operands = operands
            .iter()
            .filter(|it| it.ty().canonical() == canonical);
        let types: Vec<Type> = operands.filter_map(|it| self.written_type(*it)).collect();
        let mut typedefs = types.iter().filter_map(|ty| match ty {
            Type::Named(item @ Item::Typedef(_)) => Some(*item),
            _ => None,
        });
        match typedefs.next() {
            Some(first) => typedefs.all(|it| it == first).then_some(Type::Named(first)),
            None => types.into_iter().next(),
        }
    }

    fn variable_type(&mut self, variable: Cursor<'u>) -> Option<Type> {
        if variable.kind() != CXCursor_VarDecl {
            return None;
        }
        if !variable.spelling().starts_with(PROBE) {
            return match self.ty(variable.ty()) {
                Type::Const(inner) => Some(*inner),
                ty => Some(ty),
            };
        }
        // A step has the type of its own expression.
        if !self.step_types.contains_key(&variable) {
            let ty = initialiser(variable).and_then(|it| self.written_type(it));
            self.step_types.insert(variable, ty);
        }
        self.step_types[&variable].clone()
    }
}

pub(super) fn initialiser(variable: Cursor) -> Option<Cursor> {
    variable.children().pop().filter(|it| it.is_expression())
}

/// `expression` without its brackets and implicit conversions, and with `CASTS` its casts.
pub(super) fn innermost<const CASTS: bool>(expression: Cursor) -> Cursor {
    let children = expression.children();
    match (expression.kind(), children.as_slice()) {
        (CXCursor_ParenExpr | CXCursor_UnexposedExpr, [inner]) => innermost::<CASTS>(*inner),
        (CXCursor_CStyleCastExpr, [.., inner]) if CASTS => innermost::<CASTS>(*inner),
        _ => expression,
    }
}

/// The code units of a string, with its last zero if it has one, and the literal that they are from.
struct Text<'u> {
    units: Vec<u32>,
    source: Cursor<'u>,
}

/// The string that `expression` points to. `seen` are the variables on the way there.
fn text<'u>(expression: Cursor<'u>, seen: &mut HashSet<Cursor<'u>>) -> Option<Text<'u>> {
    let expression = innermost::<true>(expression);
    let integer = |it: &Cursor| match it.evaluate()? {
        Evaluated::Integer(value) => Some(value),
        Evaluated::Float(_) => None,
    };
    match (expression.kind(), &expression.children()[..]) {
        (CXCursor_StringLiteral, _) => {
            let width = expression.ty().canonical().element().size()?;
            let mut units = literal::code_units(&expression.spelling(), width)?;
            units.push(0);
            Some(Text {
                units,
                source: expression,
            })
        }
        (CXCursor_DeclRefExpr, _) => {
            let variable = expression.referenced();
            let is_fixed = variable.ty().canonical().is_const() && seen.insert(variable);
            let mut text = text(initialiser(variable).filter(|_| is_fixed)?, seen)?;
            // An array has its declared length, whatever its literal's.
            if let Some(length) = variable.ty().canonical().length() {
                let length = usize::try_from(length)
                    .ok()
                    .filter(|it| *it <= TEXT_UNITS)?;
                text.units.resize(length, 0);
            }
            Some(text)
        }
        // Braces may stand around a string, but they also make a list of one.
        (CXCursor_InitListExpr, [only])
            if only.ty().canonical().kind() == expression.ty().canonical().kind()
                && expression.ty().canonical().element().length().is_none() =>
        {
            text(*only, seen)
        }
        (CXCursor_ConditionalOperator, [condition, yes, no]) => {
            text(if integer(condition)? != 0 { *yes } else { *no }, seen)
        }
        // Clang does not say which operator it is, but from a literal's start only `+` is valid.
        (CXCursor_BinaryOperator, [start, count])
            if innermost::<false>(*start).kind() == CXCursor_StringLiteral =>
        {
            let Text { units, source } = text(*start, seen)?;
            let is_pointer = expression.ty().canonical().kind() == CXType_Pointer;
            let count = usize::try_from(integer(count).filter(|_| is_pointer)?).ok()?;
            let units = units.get(count..).filter(|it| !it.is_empty())?.to_vec();
            Some(Text { units, source })
        }
        _ => None,
    }
}
