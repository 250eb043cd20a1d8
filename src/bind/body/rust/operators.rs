//! Arithmetic. What C leaves undefined may panic; nothing else does.

use super::Writer;
use super::expression::unsupported;
use super::kinds::{Integer, Kind};
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::c::Type;
use crate::bind::prelude::*;

fn binding(operator: &str) -> Binding {
    match operator {
        "*" | "/" | "%" => Binding::Product,
        "+" | "-" => Binding::Sum,
        "<<" | ">>" => Binding::Shift,
        "&" => Binding::BitAnd,
        "^" => Binding::BitXor,
        "|" => Binding::BitOr,
        "&&" => Binding::And,
        "||" => Binding::Or,
        _ => Binding::Comparison,
    }
}

/// `left` and `right` around `operator`, with the brackets that Rust or a reader needs.
pub fn infix(left: &Value, operator: &str, right: &Value, ty: &Type) -> Value {
    let own = binding(operator);
    let is_bitwise = (Binding::BitOr..=Binding::Shift).contains(&own);
    let operand = |value: &Value, is_left: bool| {
        let continues = is_left
            && value.binding == own
            && ![Binding::Comparison, Binding::Shift].contains(&own);
        // After a type, `<` would start its arguments.
        let ends_in_type = || {
            value
                .text
                .rsplit_once(" as ")
                .is_some_and(|it| !it.1.contains([' ', ')']))
        };
        let needs_brackets = !continues && value.binding <= own
            || !continues && is_bitwise && value.binding < Binding::Cast
            || own == Binding::Or && value.binding == Binding::And
            || is_left && ["<", "<<"].contains(&operator) && ends_in_type();
        if needs_brackets {
            format!("({})", value.text)
        } else {
            value.text.clone()
        }
    };
    let whole = |left: &Value| {
        format!(
            "{} {operator} {}",
            operand(left, true),
            operand(right, false)
        )
    };
    let is_open =
        left.typed_text.is_some() && (right.typed_text.is_some() || own == Binding::Shift);
    Value {
        typed_text: is_open.then(|| whole(&left.clone().typed())),
        ..Value::new(whole(left), own, ty)
    }
}

/// What C gives, if it defines that.
fn fold(left: i128, operator: &str, right: i128, integer: Integer) -> Option<i128> {
    let count = || {
        u32::try_from(right)
            .ok()
            .filter(|it| u64::from(*it) < integer.bits)
    };
    let exact = match operator {
        _ if integer.bits > 64 => return None,
        "+" => left + right,
        "-" => left - right,
        "*" => left.wrapping_mul(right),
        "/" => left.checked_div(right)?,
        "%" => left.checked_rem(right)?,
        "<<" => left.wrapping_shl(count()?),
        ">>" => left >> count()?,
        "&" => left & right,
        "|" => left | right,
        _ => left ^ right,
    };
    Some(integer.wrap(exact))
}

impl Writer<'_, '_> {
    pub(super) fn unary(&mut self, node: &Node) -> Result<Value, String> {
        let operand = node.child(0)?;
        let operator = match node.opcode.as_str() {
            "&" if operand.bare().value_category != "lvalue" => {
                return self.function_address(operand);
            }
            "&" => return self.place(operand).and_then(|it| self.address(&it)),
            "!" => return Ok(self.condition(operand)?.negated()),
            "+" => return self.value(operand),
            "-" => '-',
            "~" => '!',
            _ => return Err(unsupported(node)),
        };
        let value = self.value(operand)?;
        let ty = self.computing_type(&self.type_of(node)?, &[&value]);
        let value = self.convert(value, &ty)?;
        let integer = self.kind(&ty).range();
        let result = |it: i128| {
            if operator == '-' {
                it.wrapping_neg()
            } else {
                !it
            }
        };
        let number = value
            .number
            .zip(integer)
            .map(|(it, integer)| integer.wrap(result(it)));
        let prefixed = |value: &Value| match value.text.starts_with('-') {
            true => format!("{operator}({})", value.text),
            false => format!("{operator}{}", value.at(Binding::Prefix)),
        };
        let value = match (operator, number, integer) {
            ('-', Some(number), _) if value.is_literal() => self.integer(number, &ty, false),
            ('-', _, Some(integer)) if self.wraps(integer) => {
                Value::simple(value.receiver() + ".wrapping_neg()", &ty)
            }
            _ => Value {
                typed_text: value
                    .typed_text
                    .as_ref()
                    .map(|_| prefixed(&value.clone().typed())),
                ..Value::new(prefixed(&value), Binding::Prefix, &ty)
            },
        };
        Ok(Value { number, ..value })
    }

    fn wraps(&self, integer: Integer) -> bool {
        !integer.signed || self.scope.signed_wraps
    }

    /// The type in which to compute a `ty`: that of an operand, if one needs no cast to it.
    pub(super) fn computing_type(&self, ty: &Type, operands: &[&Value]) -> Type {
        let plain = self.scope.header.resolve(ty).0;
        let (Kind::Integer(wanted) | Kind::Enum(wanted)) = self.kind(plain) else {
            return ty.clone();
        };
        let fits =
            |it: &&Value| matches!(self.kind(&it.ty), Kind::Integer(has) if has.is_like(wanted));
        let best = operands.iter().copied().filter(fits).min_by_key(|it| {
            (
                it.origin.is_some() || it.is_literal(),
                matches!(it.ty, Type::Number(_)),
            )
        });
        match (best, self.kind(plain)) {
            (Some(operand), _) => operand.ty.clone(),
            (_, Kind::Enum(_)) => self.primitive(wanted),
            _ => plain.clone(),
        }
    }

    pub(super) fn binary(&mut self, node: &Node) -> Result<Value, String> {
        let (left, operator, right) = (node.child(0)?, node.opcode.as_str(), node.child(1)?);
        if ["&&", "||"].contains(&operator) {
            return self.logical(left, operator, right);
        }
        let (operand_node, left, right) = (left, self.value(left)?, self.value(right)?);
        if left.text == right.text && !["+", "*", "<<", ">>"].contains(&operator) {
            self.uses.lints.insert("clippy::eq_op");
        }
        match binding(operator) {
            Binding::Comparison => self.compare(left, operator, right, operand_node),
            _ if self.kind(&right.ty).is_address() && operator == "-" => {
                let (left, right) = (self.walkable(left)?, self.walkable(right)?);
                let bytes = if self.is_untyped(&left.ty) {
                    "byte_"
                } else {
                    ""
                };
                self.need_unsafe();
                let distance = format!(
                    "{}.{bytes}offset_from({})",
                    left.receiver(),
                    right.typed().text
                );
                Ok(Value::simple(distance, &self.size_type(true)))
            }
            _ if self.kind(&left.ty).is_address() => self.offset(left, operator, right),
            _ if self.kind(&right.ty).is_address() => self.offset(right, operator, left),
            _ => self.arithmetic(left, operator, right, &self.type_of(node)?),
        }
    }

    pub(super) fn arithmetic(
        &mut self,
        left: Value,
        operator: &str,
        right: Value,
        ty: &Type,
    ) -> Result<Value, String> {
        let is_shift = binding(operator) == Binding::Shift;
        let ty = self.computing_type(ty, &[&left, &right][..if is_shift { 1 } else { 2 }]);
        let left = self.convert(left, &ty)?;
        let right = match self.kind(&right.narrowest().ty) {
            // Nothing else gives the count a type.
            Kind::Integer(_) if is_shift => match right.narrowest() {
                count
                    if count.text.parse::<u8>().is_ok()
                        || count.text.starts_with("0x") && count.text.len() < 5 =>
                {
                    count.clone()
                }
                count => count.clone().typed(),
            },
            Kind::Enum(_) | Kind::Bool if is_shift => {
                self.convert(right, &self.primitive(Integer::new(32, false)))?
            }
            _ => self.convert(right, &ty)?,
        };
        let Kind::Integer(integer) = self.kind(&ty) else {
            return Ok(infix(&left, operator, &right, &ty));
        };
        let neutral = match operator {
            "*" | "/" => Some(1),
            "&" => Some(integer.wrap(-1)),
            "%" => None,
            _ => Some(0),
        };
        let is_neutral = |it: &Value| it.is_literal() && it.number == neutral;
        if is_neutral(&right) {
            return Ok(left);
        } else if is_neutral(&left) && ["+", "*", "&", "|", "^"].contains(&operator) {
            return Ok(right);
        }
        let number = left
            .number
            .zip(right.number)
            .and_then(|(left, right)| fold(left, operator, right, integer));
        self.allow_constants(&left, operator, &right, integer, neutral);
        let exact = left
            .number
            .zip(right.number)
            .and_then(|(left, right)| match operator {
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                "/" | "%" => left.checked_div(right),
                _ => None,
            });
        let is_in_range = exact.is_some_and(|it| integer.bits < 128 && integer.wrap(it) == it);
        if exact.is_some() && !is_in_range && !self.wraps(integer) {
            self.uses
                .lints
                .extend(["arithmetic_overflow", "unconditional_panic"]);
        }
        let method = match operator {
            "+" => "add",
            "-" => "sub",
            "*" => "mul",
            _ => "",
        };
        let value = match !method.is_empty() && self.wraps(integer) && !is_in_range {
            true => Value::simple(
                format!("{}.wrapping_{method}({})", left.receiver(), right.text),
                &ty,
            ),
            false => infix(&left, operator, &right, &ty),
        };
        Ok(Value { number, ..value })
    }

    /// Allows what rustc and clippy say of constant operands, which C may never reach.
    fn allow_constants(
        &mut self,
        left: &Value,
        operator: &str,
        right: &Value,
        integer: Integer,
        neutral: Option<i128>,
    ) {
        let has = |number| [left.number, right.number].contains(&Some(number));
        let is_too_far = right
            .number
            .is_some_and(|it| !(0..integer.bits.into()).contains(&it));
        let lints = [
            (neutral.is_some_and(has), "clippy::identity_op"),
            (
                has(0) && ["*", "/", "&"].contains(&operator),
                "clippy::erasing_op",
            ),
            (has(-1) && operator == "*", "clippy::neg_multiply"),
            (operator == "%" && (has(1) || has(-1)), "clippy::modulo_one"),
            (
                ["/", "%"].contains(&operator) && right.number == Some(0),
                "unconditional_panic",
            ),
            (
                binding(operator) == Binding::Shift && is_too_far,
                "arithmetic_overflow",
            ),
        ];
        self.uses
            .lints
            .extend(lints.into_iter().filter(|it| it.0).map(|it| it.1));
    }
}
