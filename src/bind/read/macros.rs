//! The macros of a unit, and the expression that clang is to evaluate for each.

use super::expansion::{Expression, Meter};
use super::libclang::{Cursor, Unit};
use crate::bind::prelude::*;
use std::collections::HashMap;

pub const TAKES_ARGUMENTS: &str = "a macro with arguments";

/// How many macros may hand the same arguments on to each other.
const MOST_FORWARDS: usize = 16;

pub struct Macros<'u> {
    unit: &'u Unit,
    /// The last definition of each.
    pub definitions: HashMap<String, Cursor<'u>>,
}

pub struct Definition {
    pub parameters: Option<Vec<String>>,
    pub body: Vec<String>,
}

impl<'u> Macros<'u> {
    pub fn new(unit: &'u Unit, definitions: impl Iterator<Item = Cursor<'u>>) -> Self {
        let definitions = definitions.map(|it| (it.spelling(), it)).collect();
        Self { unit, definitions }
    }

    /// The C expression that stands for the macro `name`, or why there is none. For one that only
    /// hands its arguments to a function, that is the function.
    pub fn expression(&self, name: &str, meter: &mut Meter) -> Result<Expression, String> {
        if self.definition(name).is_some_and(|it| it.body.is_empty()) {
            return Err("a macro with no value".to_owned());
        }
        match self.takes_arguments(name) {
            true => meter.expression(&self.function_of(name).ok_or(TAKES_ARGUMENTS)?),
            false => meter.expression(name),
        }
    }

    /// The function that a call of `name` reaches with its arguments unchanged, if it does.
    pub fn function_of(&self, name: &str) -> Option<String> {
        let mut name = name.to_owned();
        for _ in 0..MOST_FORWARDS {
            if !self.takes_arguments(&name) {
                return Some(name);
            }
            let Definition { parameters, body } = self.definition(&name)?;
            match forwarded(&parameters?, &body)? {
                // Within itself, a macro is a plain name.
                callee if callee == name => return Some(name),
                callee => name = callee.to_owned(),
            }
        }
        None
    }

    pub fn takes_arguments(&self, name: &str) -> bool {
        let place = self.definitions.get(name).and_then(|it| it.place());
        place.is_some_and(|it| self.unit.text(it.file).get(it.offset + name.len()) == Some(&b'('))
    }

    pub fn definition(&self, name: &str) -> Option<Definition> {
        // A token keeps the `\` and line break that come just before it.
        let unspliced = |token: String| token.trim_start_matches(['\\', '\r', '\n']).to_owned();
        let mut tokens = self
            .definitions
            .get(name)?
            .tokens()
            .into_iter()
            .skip(1)
            .map(unspliced);
        let parameters = self.takes_arguments(name).then(|| {
            let list = tokens.by_ref().skip(1).take_while(|token| token != ")");
            list.filter(|token| token != ",").collect()
        });
        Some(Definition {
            parameters,
            body: tokens.collect(),
        })
    }
}

/// The `g` of `#define f(a, b) g(a, (b))`.
fn forwarded<'a>(parameters: &[String], body: &'a [String]) -> Option<&'a str> {
    let [function, open, arguments @ .., close] = unbracketed(body) else {
        return None;
    };
    let arguments = arguments.split(|it| it == ",").filter(|it| !it.is_empty());
    let arguments = arguments.map(|it| unbracketed(it).concat());
    let is_forwarded = arguments.eq(parameters.iter().map(|it| it.replace("...", "__VA_ARGS__")));
    let is_name = function.starts_with(|c: char| c == '_' || c.is_alphabetic());
    (is_name && open == "(" && close == ")" && is_forwarded && !parameters.contains(function))
        .then_some(function)
}

/// `tokens` without as many brackets at each end.
fn unbracketed(mut tokens: &[String]) -> &[String] {
    while let [open, inner @ .., close] = tokens
        && (open == "(" && close == ")")
    {
        tokens = inner;
    }
    tokens
}
