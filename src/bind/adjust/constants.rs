//! The values that the file gives: integers, C's constants, or Rust.

use super::Adjuster;
use crate::bind::c::{Class, Header, Literal, Type, ValueKind};
use crate::bind::config::Given;
use crate::bind::prelude::*;
use crate::bind::suggest;
use crate::bind::write::binding::Expression;
use std::collections::HashMap;
use syn::{BinOp, Expr, ExprLit, ExprUnary, Lit, UnOp};

/// Every integer constant of the headers.
pub struct Constants {
    values: HashMap<String, i128>,
    /// The names that have each [`loose`] form.
    by_loose_name: HashMap<String, Vec<String>>,
}

/// A name without its case and underscores, in which `ImageInfo2` is `IMAGE_INFO_2`.
pub(super) fn loose(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

impl Constants {
    pub fn new(header: &Header) -> Self {
        let enums = header.tags.iter().filter_map(|tag| tag.enumeration());
        let constants = enums.flat_map(|it| &it.constants);
        let mut values: HashMap<_, _> = constants.map(|it| (it.name.clone(), it.value)).collect();
        for value in &header.values {
            if let ValueKind::Constant(ty, Literal::Integer(number)) = &value.kind
                && header.scalar(ty).is_some()
            {
                values.insert(value.name.clone(), *number);
            }
        }
        let mut by_loose_name = HashMap::<_, Vec<_>>::new();
        for name in values.keys() {
            by_loose_name
                .entry(loose(name))
                .or_default()
                .push(name.clone());
        }
        Self {
            values,
            by_loose_name,
        }
    }

    pub fn is_name(text: &str) -> bool {
        text.starts_with(|c: char| !c.is_ascii_digit())
            && text
                .chars()
                .all(|c| c.is_alphanumeric() || "_*".contains(c))
    }

    /// The constant that is called `name` but for case and underscores.
    pub fn like(&self, name: &str) -> Result<String, String> {
        match self.by_loose_name.get(&loose(name)).map(Vec::as_slice) {
            Some([only]) => Ok(only.clone()),
            _ if self.values.contains_key(name) => Ok(name.to_owned()),
            Some(_) => Err(format!("several constants are called like `{name}`")),
            None => Err(format!("no constant is called like `{name}`")),
        }
    }

    fn value(&self, name: &str) -> Result<i128, String> {
        self.values.get(name).copied().ok_or_else(|| {
            let hint = suggest::near(name, self.values.keys().map(String::as_str));
            format!("there is no integer constant `{name}`{hint}")
        })
    }
}

impl Adjuster<'_> {
    /// `given` as a value of `ty`.
    pub(super) fn expression(&self, given: &Given, ty: &Type) -> Result<Expression, String> {
        let (value, constant) = match given {
            Given::Integer(value) => (i128::from(*value), None),
            Given::Text(name) if Constants::is_name(name) => {
                (self.constants.value(name)?, Some(name.clone()))
            }
            Given::Text(text) => match self.rust_expression(text, ty)? {
                // An enum's value may be given as a number, in quotes or not.
                Some(value) if self.whole_size(ty).is_some() => (value, None),
                _ => return Ok(Expression::Rust(text.trim().to_owned())),
            },
        };
        let is_float =
            matches!(self.header.resolve(ty).0, Type::Number(it) if it.class == Class::Float);
        let scalar = self.header.scalar(ty).filter(|_| !is_float);
        let scalar = scalar.ok_or("it is no integer or enum, so write its value in Rust")?;
        if !scalar.holds(value) {
            return Err(format!(
                "{value} does not fit in {} bytes",
                scalar.extent.size
            ));
        }
        let ty = ty.clone();
        Ok(Expression::Number {
            ty,
            value,
            constant,
        })
    }

    /// Checks that `text` could be a value of `ty`, and gives it if it is a plain integer.
    fn rust_expression(&self, text: &str, ty: &Type) -> Result<Option<i128>, String> {
        let parsed = syn::parse_str(text).ok().filter(|_| is_contained(text));
        let form = "on one line, with no comment, `'`, `#` or backslash";
        let parsed: Expr = parsed.ok_or(format!("{text:?} is not one Rust expression {form}"))?;
        let (sign, parsed) = match parsed {
            Expr::Unary(ExprUnary {
                op: UnOp::Neg(_),
                expr,
                ..
            }) => (-1, *expr),
            other => (1, other),
        };
        let is_float =
            matches!(self.header.resolve(ty).0, Type::Number(it) if it.class == Class::Float);
        let fits = match &parsed {
            Expr::Lit(ExprLit {
                lit: Lit::Int(number),
                ..
            }) if self.whole_size(ty).is_some() => {
                return Ok(Some(
                    sign * number.base10_parse::<i128>().map_err(|it| it.to_string())?,
                ));
            }
            Expr::Lit(ExprLit { lit, .. }) => is_float && matches!(lit, Lit::Float(_)),
            // No member is a `bool`.
            Expr::Binary(binary) => matches!(
                binary.op,
                BinOp::Add(_)
                    | BinOp::Sub(_)
                    | BinOp::Mul(_)
                    | BinOp::Div(_)
                    | BinOp::Rem(_)
                    | BinOp::BitAnd(_)
                    | BinOp::BitOr(_)
                    | BinOp::BitXor(_)
                    | BinOp::Shl(_)
                    | BinOp::Shr(_)
            ),
            Expr::Array(_) | Expr::Repeat(_) => {
                matches!(self.header.resolve(ty).0, Type::Array(..))
            }
            Expr::Range(_) | Expr::Assign(_) | Expr::Tuple(_) | Expr::Closure(_) | Expr::Let(_) => {
                false
            }
            _ => true,
        };
        fits.then_some(None)
            .ok_or(format!("{text:?} is not a value of its type"))
    }
}

/// The text must stay within the attribute that it is written into.
pub(super) fn is_contained(text: &str) -> bool {
    let code: String = text.split('"').step_by(2).collect();
    // Without these, each string runs from one quote to the next.
    !["//", "/*", "'", "#"].iter().any(|it| code.contains(it))
        && !text.contains(|c: char| c.is_control() || c == '\\')
}
