//! Expanding a macro, while watching what becomes of its parameters.
//!
//! Clang could expand it, but would not say that a parameter was pasted or quoted, which no function
//! can do, nor stop at one that doubles at each step.

use super::tokens::{Token, is_word, texts, tokens, words};
use crate::bind::body::limits::{MACRO_DEPTH, MACRO_STEPS};
use crate::bind::prelude::*;
use std::collections::{HashMap, HashSet};

/// Starts the name that a parameter has while its macro expands, which no other macro can capture.
pub const PARAMETER: &str = "__native_struct_parameter_";

const VARYING: &str = "__LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __DATE__ __TIME__ \
    __TIMESTAMP__ __INCLUDE_LEVEL__ __func__ __FUNCTION__ __PRETTY_FUNCTION__ __builtin_LINE \
    __builtin_FILE __builtin_FUNCTION __builtin_COLUMN";

/// What follows the name in a `#define`.
#[derive(Clone, Copy)]
pub struct Definition<'a>(pub &'a str);

pub type Definitions<'a> = HashMap<&'a str, Definition<'a>>;

impl<'a> Definition<'a> {
    /// A variadic one is last, and ends in `...`.
    pub fn parameters(self) -> Option<Vec<&'a str>> {
        let list = self.0.strip_prefix('(')?.split_once(')')?.0.split(',');
        Some(list.map(str::trim).filter(|it| !it.is_empty()).collect())
    }

    pub fn body(self) -> &'a str {
        let after_parameters = self.0.strip_prefix('(').and_then(|it| it.split_once(')'));
        after_parameters.map_or(self.0, |it| it.1).trim()
    }
}

#[derive(Clone)]
struct Scanned<'a> {
    token: Token<'a>,
    /// Whether it was met within the macro that it names, and so is never expanded.
    is_final: bool,
}

enum Pending<'a> {
    Token(Scanned<'a>),
    EndOf(&'a str),
}

struct Expander<'d, 'a> {
    definitions: &'d Definitions<'a>,
    active: HashSet<&'a str>,
    steps: usize,
    depth: usize,
}

/// `input` with every macro expanded, or why a function cannot stand for it.
pub fn expand<'a>(
    definitions: &Definitions<'a>,
    input: Vec<Token<'a>>,
) -> Result<Vec<Token<'a>>, String> {
    let mut expander = Expander {
        definitions,
        active: HashSet::new(),
        steps: 0,
        depth: 0,
    };
    let output = expander.scan(input.into_iter().map(fresh).collect())?;
    Ok(output.into_iter().map(|it| it.token).collect())
}

fn fresh(token: Token) -> Scanned {
    Scanned {
        token,
        is_final: false,
    }
}

impl<'a> Expander<'_, 'a> {
    fn scan(&mut self, input: Vec<Scanned<'a>>) -> Result<Vec<Scanned<'a>>, String> {
        self.descend()?;
        let mut pending: Vec<_> = input.into_iter().rev().map(Pending::Token).collect();
        let mut output = Vec::new();
        while let Some(next) = self.next(&mut pending) {
            let text = &*next.token.text;
            if text.starts_with("__") && VARYING.split(' ').any(|it| it == text) {
                return Err(format!("`{text}` depends on where or when it is used"));
            }
            let found = self.definitions.get_key_value(text);
            let Some((&name, &definition)) = found.filter(|_| !next.is_final) else {
                output.push(next);
                continue;
            };
            let mut replacement = match definition.parameters() {
                None => {
                    let mut replacement = self.substitute(definition, &[], &[])?;
                    let constant = next.token.constant.or(Some((name, self.steps)));
                    (replacement.iter_mut()).for_each(|it| it.token.constant = constant);
                    replacement
                }
                Some(parameters) if opens_call(&pending) => {
                    let arguments = self.arguments(&mut pending, &parameters);
                    let arguments =
                        arguments.ok_or_else(|| format!("its call of `{name}` is not whole"))?;
                    let mut replacement = self.substitute(definition, &parameters, &arguments)?;
                    for it in &mut replacement {
                        it.token.constant = next.token.constant.or(it.token.constant);
                    }
                    replacement
                }
                Some(_) => {
                    output.push(next);
                    continue;
                }
            };
            if let Some(first) = replacement.first_mut() {
                first.token.is_spaced = next.token.is_spaced;
            }
            self.active.insert(name);
            if self.takes_arguments(name) {
                self.descend()?;
            }
            pending.push(Pending::EndOf(name));
            pending.extend(replacement.into_iter().rev().map(Pending::Token));
        }
        self.depth -= 1;
        Ok(output)
    }

    fn takes_arguments(&self, name: &str) -> bool {
        self.definitions[name].0.starts_with('(')
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        match self.depth > MACRO_DEPTH {
            true => Err(format!(
                "its macros nest past the limit of {MACRO_DEPTH} levels"
            )),
            false => Ok(()),
        }
    }

    fn next(&mut self, pending: &mut Vec<Pending<'a>>) -> Option<Scanned<'a>> {
        loop {
            match pending.pop()? {
                Pending::EndOf(name) => {
                    self.depth -= usize::from(self.takes_arguments(name));
                    self.active.remove(name)
                }
                Pending::Token(mut next) => {
                    next.is_final |= self.active.contains(&*next.token.text);
                    return Some(next);
                }
            };
        }
    }

    fn arguments(
        &mut self,
        pending: &mut Vec<Pending<'a>>,
        parameters: &[&str],
    ) -> Option<Vec<Vec<Scanned<'a>>>> {
        let is_variadic = parameters.last().is_some_and(|it| it.ends_with("..."));
        let (mut arguments, mut depth) = (vec![Vec::new()], 0);
        self.next(pending);
        loop {
            let next = self.next(pending)?;
            match &*next.token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 && !(is_variadic && arguments.len() == parameters.len()) => {
                    arguments.push(Vec::new());
                    continue;
                }
                "(" => depth += 1,
                ")" => depth -= 1,
                _ => {}
            }
            arguments.last_mut()?.push(next);
        }
        if is_variadic && arguments.len() + 1 == parameters.len() {
            arguments.push(Vec::new());
        }
        (arguments.len() == parameters.len().max(1)).then_some(arguments)
    }

    fn substitute(
        &mut self,
        definition: Definition<'a>,
        parameters: &[&str],
        arguments: &[Vec<Scanned<'a>>],
    ) -> Result<Vec<Scanned<'a>>, String> {
        let position = |token: &Token| {
            parameters.iter().position(|name| match *name {
                "..." => *token == "__VA_ARGS__",
                _ => *token == name.trim_end_matches("..."),
            })
        };
        let mut output: Vec<Scanned> = Vec::new();
        let mut expanded = vec![None; arguments.len()];
        // Whether `##` came last, and whether what came before it was empty.
        let (mut is_pasted, mut was_empty) = (false, false);
        let mut body = tokens(definition.body()).into_iter().peekable();
        while let Some(token) = body.next() {
            let is_spaced = token.is_spaced;
            let quoted = body.peek().filter(|_| token == "#").and_then(position);
            let mut piece = match (quoted, position(&token)) {
                _ if token == "##" => {
                    is_pasted = true;
                    continue;
                }
                _ if token == "__VA_OPT__" => return Err("it uses `__VA_OPT__`".to_owned()),
                (Some(index), _) => {
                    body.next();
                    vec![fresh(quote(&arguments[index])?)]
                }
                // GNU's `, ## __VA_ARGS__` drops the comma before nothing.
                (_, Some(index))
                    if is_pasted
                        && parameters[index].ends_with("...")
                        && output.last().is_some_and(|it| it.token == ",") =>
                {
                    output.truncate(output.len() - usize::from(arguments[index].is_empty()));
                    is_pasted = false;
                    arguments[index].clone()
                }
                (_, Some(index)) if is_pasted || body.peek().is_some_and(|it| *it == "##") => {
                    arguments[index].clone()
                }
                (_, Some(index)) => match &expanded[index] {
                    Some(known) => Vec::clone(known),
                    None => (expanded[index].insert(self.scan(arguments[index].clone())?)).clone(),
                },
                _ => vec![fresh(token)],
            };
            self.steps += piece.len() + 1;
            if self.steps > MACRO_STEPS {
                return Err(format!(
                    "its expansion takes more than the limit of {MACRO_STEPS} steps"
                ));
            }
            let joins = is_pasted && !was_empty;
            (was_empty, is_pasted) = (piece.is_empty() && !joins, false);
            if let Some(first) = piece.first_mut() {
                first.token.is_spaced = is_spaced;
                if let Some(left) = output.pop_if(|_| joins) {
                    *first = fresh(paste(left.token, &first.token)?);
                }
            }
            output.extend(piece);
        }
        Ok(output)
    }
}

fn opens_call(pending: &[Pending]) -> bool {
    let next = pending.iter().rev().find_map(|it| match it {
        Pending::Token(next) => Some(&next.token),
        Pending::EndOf(_) => None,
    });
    next.is_some_and(|token| *token == "(")
}

fn quote(argument: &[Scanned]) -> Result<Token<'static>, String> {
    let mut text = String::new();
    for Scanned { token, .. } in argument {
        if token.text.starts_with(PARAMETER) {
            return Err("it quotes an argument with `#`".to_owned());
        }
        text.extend((token.is_spaced && !text.is_empty()).then_some(' '));
        match token.text.ends_with(['"', '\'']) {
            true => text += &token.text.replace('\\', "\\\\").replace('"', "\\\""),
            false => text += &token.text,
        }
    }
    Ok(Token::new(format!("\"{text}\"")))
}

fn paste<'a>(left: Token<'a>, right: &Token<'a>) -> Result<Token<'a>, String> {
    let pair = [left, right.clone()];
    if texts(&pair).any(|it| is_word(it) && it.starts_with(PARAMETER)) {
        return Err("it pastes an argument with `##`".to_owned());
    }
    let text: String = texts(&pair).collect();
    if words(&text).count() != 1 {
        return Err(format!("its `##` gives `{text}`, which is no token"));
    }
    Ok(Token {
        is_spaced: pair[0].is_spaced,
        ..Token::new(text)
    })
}
