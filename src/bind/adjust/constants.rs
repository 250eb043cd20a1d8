//! The values that the file gives: integers, C's constants, or Rust.

use super::Adjuster;
use crate::bind::c::{Class, Header, Literal, Type, ValueKind};
use crate::bind::config::Given;
use crate::bind::prelude::*;
use crate::bind::suggest;
use crate::bind::write::binding::Expression;
use std::collections::HashMap;

/// Every integer constant of the headers.
pub struct Constants {
    values: HashMap<String, i128>,
    /// The names that have each [`loose`] form.
    by_loose_name: HashMap<String, Vec<String>>,
}

/// A name without its case and underscores, in which `ImageInfo2` is `IMAGE_INFO_2`.
fn loose(name: &str) -> String {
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
            Given::Text(rust) => return rust_expression(rust),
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
}

/// The text must stay within the attribute that it is written into.
fn rust_expression(text: &str) -> Result<Expression, String> {
    let code: String = text.split('"').step_by(2).collect();
    let depth = code.chars().try_fold(0_usize, |depth, it| match it {
        '(' | '[' | '{' => Some(depth + 1),
        ')' | ']' | '}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    // Without these, each string runs from one quote to the next.
    let is_plain = !["//", "/*", "'", "#"].iter().any(|it| code.contains(it))
        && !text.contains(|c: char| c.is_control() || c == '\\')
        && text.matches('"').count().is_multiple_of(2);
    if depth == Some(0) && is_plain && !text.trim().is_empty() {
        return Ok(Expression::Rust(text.trim().to_owned()));
    }
    let form = "on one line, with no comment, `'`, `#` or backslash";
    Err(format!("{text:?} is not one Rust expression {form}"))
}
