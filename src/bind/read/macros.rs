//! Which macros are safe to hand to clang as expressions.
//!
//! One with a stray brace would spoil those after it, and one that doubles at each step would
//! never finish expanding. Nothing is evaluated here.

use super::libclang::{Cursor, Unit};
use crate::bind::limits::EXPANSION;
use crate::bind::prelude::*;
use std::collections::HashMap;
use std::rc::Rc;

const NOT_AN_EXPRESSION: &str = "a macro that is not an expression";

/// The compiler's names whose value depends on where or when they are used.
const VARYING: &str = "__LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __DATE__ __TIME__ \
    __TIMESTAMP__ __INCLUDE_LEVEL__ __func__ __FUNCTION__ __PRETTY_FUNCTION__ __builtin_LINE \
    __builtin_FILE __builtin_FUNCTION __builtin_COLUMN";

pub struct Macros<'u> {
    unit: &'u Unit,
    /// The last definition of each.
    pub definitions: HashMap<String, Cursor<'u>>,
    sizes: HashMap<String, Size>,
}

/// About how many tokens a macro gives, and how often it repeats an argument; or what is wrong.
type Size = Result<(usize, usize), Rc<str>>;

struct Definition {
    parameters: Option<Vec<String>>,
    body: Vec<String>,
}

impl<'u> Macros<'u> {
    pub fn new(unit: &'u Unit) -> Self {
        Self {
            unit,
            definitions: HashMap::new(),
            sizes: HashMap::new(),
        }
    }

    /// The C expression that stands for the macro `name`, or why there is none. For one that only
    /// hands its arguments to a function, that is the function.
    pub fn expression(&mut self, name: &str) -> Result<String, String> {
        let Definition { parameters, body } = self.definition(name);
        if body.is_empty() {
            return Err("a macro with no value".to_owned());
        }
        let expression = match &parameters {
            Some(parameters) => forwarded(parameters, &body).ok_or("a macro with arguments")?,
            None => name,
        };
        self.size(expression).map_err(|why| why.to_string())?;
        Ok(expression.to_owned())
    }

    pub fn takes_arguments(&self, name: &str) -> bool {
        let place = self.definitions[name].place();
        place.is_some_and(|it| self.unit.text(it.file).get(it.offset + name.len()) == Some(&b'('))
    }

    fn definition(&self, name: &str) -> Definition {
        let mut tokens = self.definitions[name].tokens().into_iter().skip(1);
        let parameters = self.takes_arguments(name).then(|| {
            let list = tokens.by_ref().skip(1).take_while(|token| token != ")");
            list.filter(|token| token != ",").collect()
        });
        // A token keeps the `\` and line break that come just before it.
        let unspliced = |token: String| token.trim_start_matches(['\\', '\r', '\n']).to_owned();
        Definition {
            parameters,
            body: tokens.map(unspliced).collect(),
        }
    }

    fn size(&mut self, name: &str) -> Size {
        if let Some(size) = self.sizes.get(name) {
            return size.clone();
        }
        if name.starts_with("__") && VARYING.split(' ').any(|it| it == name) {
            return Err("a macro whose value depends on where or when it is used".into());
        }
        if !self.definitions.contains_key(name) {
            return Ok((1, 1));
        }
        // Within itself, a macro is a plain name.
        self.sizes.insert(name.to_owned(), Ok((1, 1)));
        let size = self.measure(&self.definition(name));
        self.sizes.insert(name.to_owned(), size.clone());
        size
    }

    fn measure(&mut self, Definition { parameters, body }: &Definition) -> Size {
        let parameters = parameters.as_deref().unwrap_or_default();
        let mut uses = HashMap::<&str, usize>::new();
        // Each open bracket, with how often what stands outside it is repeated.
        let mut open = Vec::new();
        let (mut total, mut times, mut repeats) = (0, 1, 1);
        for token in body.iter().map(String::as_str) {
            let mut size = (1, 1);
            match token {
                "(" | "[" => {
                    open.push((token, times));
                    times = (times * repeats).min(EXPANSION);
                }
                // As in `sizeof(struct { int a; })`.
                "{" if !open.is_empty() => open.push((token, times)),
                ";" if matches!(open.last(), Some(("{", _))) => {}
                ")" | "]" | "}" => match (open.pop(), token) {
                    (Some(("(", outer)), ")")
                    | (Some(("[", outer)), "]")
                    | (Some(("{", outer)), "}") => times = outer,
                    _ => return Err(NOT_AN_EXPRESSION.into()),
                },
                "{" | ";" | "_Pragma" | "__pragma" => return Err(NOT_AN_EXPRESSION.into()),
                _ if token == "__VA_ARGS__" || parameters.iter().any(|it| it == token) => {
                    *uses.entry(token).or_default() += times;
                }
                _ => size = self.size(token)?,
            }
            (total, repeats) = (total + size.0 * times, size.1);
            if total > EXPANSION {
                let why = format!("a macro that expands past the limit of {EXPANSION} tokens");
                return Err(why.into());
            }
        }
        match open.is_empty() {
            true => Ok((total, uses.into_values().max().unwrap_or(repeats))),
            false => Err(NOT_AN_EXPRESSION.into()),
        }
    }
}

/// The `g` of `#define f(a, b) g(a, (b))`.
fn forwarded<'a>(parameters: &[String], body: &'a [String]) -> Option<&'a str> {
    let words = body.iter().filter(|it| !["(", ")"].contains(&it.as_str()));
    let words: Vec<&str> = words.map(String::as_str).collect();
    let (function, arguments) = words.split_first()?;
    let is_call = body.windows(2).any(|it| it[0] == *function && it[1] == "(");
    let is_forwarded = arguments.concat() == parameters.join(",").replace("...", "__VA_ARGS__");
    let is_name = function.starts_with(|c: char| c == '_' || c.is_alphabetic());
    (is_name && is_call && is_forwarded && !parameters.iter().any(|it| it == function))
        .then_some(function)
}
