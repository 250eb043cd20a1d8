//! Comparisons, and the operators that join them.

use super::Writer;
use super::kinds::{Kind, boolean};
use super::operators::infix;
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::Type;
use crate::bind::prelude::*;

/// Each comparison, with its opposite among integers.
const COMPARISONS: [(&str, &str); 6] = [
    ("==", "!="),
    ("!=", "=="),
    ("<", ">="),
    (">=", "<"),
    (">", "<="),
    ("<=", ">"),
];

impl Writer<'_, '_> {
    pub(super) fn logical(
        &mut self,
        left: &Node,
        operator: &str,
        right: &Node,
    ) -> Result<Value, String> {
        let (left, deciding) = (self.condition(left)?, Some(i128::from(operator == "||")));
        if left.number == deciding {
            return Ok(left);
        }
        let right = self.condition(right)?;
        if left.number.is_some() {
            return Ok(right);
        } else if right.number.is_some() && right.number != deciding {
            return Ok(left);
        }
        // The header's way to say it stays, as a reader may hold the two side by side.
        let sides = |it: &'_ Value| -> Vec<String> {
            let tests = it.text.split(" && ").flat_map(|it| it.split(" || "));
            let sides = tests.filter_map(|test| {
                [" < ", " <= ", " > ", " >= "]
                    .iter()
                    .find_map(|it| test.split_once(it))
            });
            sides
                .flat_map(|it| [it.0, it.1])
                .map(|it| it.trim_matches(['(', ')']).to_owned())
                .collect()
        };
        if sides(&left).iter().any(|it| sides(&right).contains(it)) {
            self.uses.lints.insert("clippy::manual_range_contains");
        }
        if left.text.contains(&right.text)
            || right.text.contains(&left.text)
            || right.number.is_some()
        {
            self.uses.lints.extend([
                "clippy::nonminimal_bool",
                "clippy::overly_complex_bool_expr",
            ]);
        }
        Ok(infix(&left.typed(), operator, &right, &boolean()))
    }

    /// `operands` has the type that C compares in.
    pub(super) fn compare(
        &mut self,
        left: Value,
        operator: &str,
        right: Value,
        operands: &Node,
    ) -> Result<Value, String> {
        let is_equality = ["==", "!="].contains(&operator);
        for (tested, other) in [(&left, &right), (&right, &left)] {
            let kind = self.kind(&tested.narrowest().ty);
            let is_test = kind == Kind::Bool || kind.is_address();
            if let Some(number @ (0 | 1)) = other
                .number
                .filter(|_| is_equality && is_test && other.is_literal())
            {
                let truth = self.truth(tested.clone())?;
                return Ok(if (number == 0) == (operator == "==") {
                    truth.negated()
                } else {
                    truth
                });
            }
        }
        let (narrow_left, narrow_right) = (left.narrowest(), right.narrowest());
        let takes = |it: &Value, literal: &Value| match (self.kind(&it.ty), literal.number) {
            (Kind::Integer(integer), Some(number)) => {
                literal.is_literal() && integer.wrap(number) == number && integer.bits < 128
            }
            _ => false,
        };
        let ty = match self.kind(&narrow_left.ty) {
            kind if kind.is_address() || self.kind(&left.ty).is_address() => {
                self.facts.traits.needs_run_time = true;
                match kind {
                    Kind::Pointer => narrow_left.ty.clone(),
                    _ => pointer_to(Type::Void),
                }
            }
            Kind::Bool if is_equality && self.kind(&narrow_right.ty) == Kind::Bool => boolean(),
            _ if takes(narrow_left, narrow_right) => narrow_left.ty.clone(),
            _ if takes(narrow_right, narrow_left) => narrow_right.ty.clone(),
            Kind::Integer(it) | Kind::Enum(it)
                if self.kind(&narrow_right.ty).range() == Some(it) =>
            {
                self.primitive(it)
            }
            _ => self.computing_type(&self.type_of(operands)?, &[&left, &right]),
        };
        let (mut left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
        if right.typed_text.is_some() {
            left = left.typed();
        }
        let integer = self.kind(&ty).range();
        let is_extreme = |it: i128| {
            integer.is_some_and(|integer| {
                integer.wrap(it.wrapping_add(1)) < it || integer.wrap(it.wrapping_sub(1)) > it
            })
        };
        if !is_equality
            && [left.number, right.number]
                .into_iter()
                .flatten()
                .any(is_extreme)
        {
            self.uses
                .lints
                .extend(["unused_comparisons", "clippy::absurd_extreme_comparisons"]);
        }
        let known = left
            .number
            .zip(right.number)
            .filter(|_| integer.is_some_and(|it| it.bits < 128));
        let opposite = COMPARISONS
            .iter()
            .find(|it| it.0 == operator)
            .filter(|_| is_equality || !matches!(self.kind(&ty), Kind::Float(_)));
        if opposite.is_none() {
            self.uses.lints.insert("clippy::neg_cmp_op_on_partial_ord");
        }
        let ty = &boolean();
        Ok(Value {
            number: known
                .map(|(left, right)| {
                    operator.contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1) as usize])
                        != (operator == "!=")
                })
                .map(i128::from),
            opposite: opposite.map(|it| (infix(&left, it.1, &right, ty).text, Binding::Comparison)),
            ..infix(&left, operator, &right, ty).typed()
        })
    }
}
