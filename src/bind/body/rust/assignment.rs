//! Assignments, and `++` and `--`.

use super::Writer;
use super::access::is_atomic;
use super::kinds::{Integer, Kind};
use super::place::{Place, Site};
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::number;
use crate::bind::c::Type;
use crate::bind::prelude::*;

impl<'a> Writer<'_, 'a> {
    /// `value` as `place` would give it back.
    pub(super) fn fitted(&mut self, place: &Place, value: Value) -> Result<Value, String> {
        let ty = &self.scope.types.without_atomic(&place.ty).clone();
        self.check_value(ty)?;
        let (Some(width), Kind::Integer(integer) | Kind::Enum(integer)) =
            (place.width(), self.kind(ty))
        else {
            return self.convert(value, ty);
        };
        let field = Integer::new(width, integer.signed);
        let fits = match value.number {
            Some(number) => field.wrap(number) == number,
            None => self
                .kind(&value.narrowest().ty)
                .range()
                .is_some_and(|it| field.covers(it)),
        };
        if fits || width == integer.bits {
            return self.convert(value, ty);
        }
        // The setter panics where C keeps the low bits.
        let whole = self.primitive(integer);
        let value = self.convert(value, &whole)?;
        let value = if integer.signed {
            let unused = self.integer((integer.bits - width).into(), &whole, false);
            let high = self.arithmetic(value, "<<", unused.clone(), &whole)?;
            self.arithmetic(high, ">>", unused, &whole)?
        } else {
            self.arithmetic(
                value,
                "&",
                self.integer(field.wrap(-1), &whole, true),
                &whole,
            )?
        };
        self.convert(value, ty)
    }

    /// An assignment, or `++` or `--`, whose value is not used.
    pub(super) fn assign(&mut self, node: &Node) -> Result<Vec<String>, String> {
        Ok(self.update(node, false)?.0)
    }

    pub(super) fn assignment(&mut self, node: &Node) -> Result<Value, String> {
        let (statements, value) = self.update(node, true)?;
        Ok(self.as_in_c(value, node)?.after(statements))
    }

    fn update(&mut self, node: &Node, is_used: bool) -> Result<(Vec<String>, Value), String> {
        let (lvalue, mut statements) = (node.child(0)?, Vec::new());
        let mut place = self.place(lvalue)?;
        if self.is_macro && self.is_parameter(&place) {
            return Err(super::CHANGES_ARGUMENT.to_owned());
        }
        let (mut old, mut new);
        if node.opcode == "=" {
            old = self.value(node.child(1)?)?;
            // C leaves the order open, and clang finds the place after the value.
            let loads = |it: &Node| {
                it.under_cast("LValueToRValue")
                    .is_some_and(|it| it.bare().kind != "DeclRefExpr")
            };
            if node.child(1)?.has_effects() && (lvalue.has_effects() || lvalue.any(&loads)) {
                old = self.bind(old, "value", &mut statements);
            }
            new = old.clone();
        } else {
            let (operator, int) = (
                &node.opcode[..node.opcode.len() - 1],
                number("int").unwrap_or(Type::Void),
            );
            let mut operand = match node.inner.get(1) {
                Some(operand) => self.value(operand)?,
                None => self.integer(1, &int, false),
            };
            // A call in it may change the place, and C reads that afterwards.
            if node.inner.get(1).is_some_and(Node::has_effects) {
                operand = self.bind(operand, "operand", &mut statements);
            }
            if is_atomic(lvalue) {
                let value = self.atomic_update(&place, operator, operand, node)?;
                if !is_used {
                    statements.push(format!("let _ = {};", value.text));
                }
                return Ok((statements, value));
            }
            if lvalue.has_effects() || is_used {
                place = self.pin(place, &mut statements);
            }
            old = match &place.site {
                // Rustc does not count this as a use of the variable.
                Site::Local { name, .. } if !is_used => Value::simple(name, &place.ty),
                _ => self.load(&place, lvalue)?,
            };
            old = self.as_in_c(old, lvalue)?;
            if is_used && node.is_postfix {
                old = self.copy(old, "old", &mut statements);
            }
            new = match (&node.compute_result_type, self.kind(&old.ty)) {
                (_, kind) if kind.is_address() => self.offset(old.clone(), operator, operand)?,
                (Some(name), _) => self.arithmetic(
                    old.clone(),
                    operator,
                    operand,
                    &self.scope.types.read(name)?,
                )?,
                (_, kind)
                    if kind.range().is_some_and(|it| {
                        self.kind(&int).range().is_some_and(|int| {
                            int.bits > place.width().unwrap_or(it.bits) && int.bits >= it.bits
                        })
                    }) =>
                {
                    self.arithmetic(old.clone(), operator, operand, &int)?
                }
                _ => self.arithmetic(old.clone(), operator, operand, &old.ty)?,
            };
        }
        new = self.fitted(&place, new)?;
        if is_used && !node.is_postfix && new.number.is_none() {
            new = self.bind(new, "new", &mut statements);
        }
        statements.extend(self.store(place, new.clone(), lvalue)?);
        Ok((statements, if node.is_postfix { old } else { new }))
    }
}
