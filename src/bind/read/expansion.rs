//! Which macros are safe to hand to clang as expressions, and how to keep that cheap.
//!
//! One with a stray brace would spoil those after it, and one that doubles at each step would
//! never finish expanding. Nothing is evaluated here.
//!
//! In a chain of macros, each would expand all those before it. So a long one that stands for a
//! number becomes a *step*: a variable that clang evaluates once, and that later macros name.

use super::PROBE;
use super::brackets::{Context, contexts, is_name, precedence};
use super::macros::{Definition, Macros};
use crate::bind::limits::{EXPANSION, NESTING};
use crate::bind::prelude::*;
use std::collections::HashMap;

/// The compiler's names whose value depends on where or when they are used.
const VARYING: &str = "__LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __DATE__ __TIME__ \
    __TIMESTAMP__ __INCLUDE_LEVEL__ __func__ __FUNCTION__ __PRETTY_FUNCTION__ __builtin_LINE \
    __builtin_FILE __builtin_FUNCTION __builtin_COLUMN";

/// A macro that expands to more tokens than this is worth a step.
const LONG: usize = 100;

/// How tightly an expression binds if it has no operator outside brackets.
const ATOM: u8 = u8::MAX;

/// C for clang to evaluate.
#[derive(Clone)]
pub struct Expression {
    pub text: String,
    /// The steps that it names.
    pub steps: Vec<usize>,
}

/// Measures macros, each once.
pub struct Meter<'a> {
    macros: &'a Macros<'a>,
    measures: HashMap<String, Result<Measure, &'static str>>,
    /// Each step's macro and expression, after those that it names.
    pub steps: Vec<(String, Expression)>,
    step_numbers: HashMap<String, usize>,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    tokens: usize,
    depth: usize,
}

/// What is known of a macro's expansion, or of a token that is no macro.
#[derive(Clone, Default)]
struct Measure {
    cost: Cost,
    /// How often it repeats an argument.
    repeats: usize,
    /// The precedence of its loosest operator outside brackets.
    binds: u8,
    has_number: bool,
    has_text: bool,
    /// Whether it leads back to a macro that is being expanded.
    is_cyclic: bool,
    /// Whether a variable can stand for a number in it: it quotes, pastes and inspects nothing.
    is_arithmetic: bool,
    /// Its body with steps in it, and what that costs.
    shortened: Option<(Expression, Cost)>,
}

impl<'a> Meter<'a> {
    pub fn new(macros: &'a Macros<'a>) -> Self {
        Self {
            macros,
            measures: HashMap::new(),
            steps: Vec::new(),
            step_numbers: HashMap::new(),
        }
    }

    /// What to evaluate for `name`, or why nothing can be.
    pub fn expression(&mut self, name: &str) -> Result<Expression, String> {
        let measure = self.measure(name)?;
        let whole = Expression {
            text: name.to_owned(),
            steps: Vec::new(),
        };
        match measure.shortened.unwrap_or((whole, measure.cost)) {
            (_, cost) if cost.tokens > EXPANSION => Err(format!(
                "a macro that expands past the limit of {EXPANSION} tokens"
            )),
            (_, cost) if cost.depth > NESTING => Err(format!(
                "a macro that nests past the limit of {NESTING} levels"
            )),
            (expression, _) => Ok(expression),
        }
    }

    fn measure(&mut self, token: &str) -> Result<Measure, &'static str> {
        if let Some(measure) = self.measures.get(token) {
            return measure.clone();
        }
        if token.starts_with("__") && VARYING.split(' ').any(|it| it == token) {
            return Err("a macro whose value depends on where or when it is used");
        }
        let plain = Measure {
            cost: Cost {
                tokens: 1,
                depth: 0,
            },
            repeats: 1,
            binds: precedence(token).unwrap_or(ATOM),
            has_number: token.starts_with(|c: char| c.is_ascii_digit()),
            has_text: token.ends_with('"'),
            ..Measure::default()
        };
        let Some(definition) = self.macros.definition(token) else {
            return Ok(plain);
        };
        self.measures.insert(
            token.to_owned(),
            Ok(Measure {
                is_cyclic: true,
                ..plain
            }),
        );
        let measure = self.measure_body(&definition);
        self.measures.insert(token.to_owned(), measure.clone());
        measure
    }

    fn measure_body(&mut self, definition: &Definition) -> Result<Measure, &'static str> {
        let Definition { parameters, body } = definition;
        let is_parameter = |token: &String| {
            token == "__VA_ARGS__" || parameters.iter().flatten().any(|it| it == token)
        };
        let mut parts = Vec::new();
        for token in body {
            // An argument may be any expression.
            parts.push(if is_parameter(token) {
                Measure::default()
            } else {
                self.measure(token)?
            });
        }
        let contexts = contexts(body, |at| (parts[at].repeats, parts[at].cost.depth))?;
        let mut uses = HashMap::<&String, usize>::new();
        for (token, context) in body.iter().zip(&contexts).filter(|it| is_parameter(it.0)) {
            *uses.entry(token).or_default() += context.times;
        }
        let outside = parts.iter().zip(&contexts).filter(|(_, it)| it.is_outside);
        let is_arithmetic = |at: usize| match body[at].as_str() {
            "#" | "##" | "[" | "{" => false,
            name if is_name(name)
                && name != "sizeof"
                && body.get(at + 1).is_some_and(|it| it == "(") =>
            {
                parts[at].is_arithmetic && self.macros.takes_arguments(name)
            }
            _ => !parts[at].is_cyclic && !parts[at].has_text,
        };
        let mut measure = Measure {
            cost: total(parts.iter().map(|it| it.cost), &contexts),
            repeats: uses
                .into_values()
                .max()
                .or(parts.last().map(|it| it.repeats))
                .unwrap_or(1),
            binds: outside.map(|(part, _)| part.binds).min().unwrap_or(ATOM),
            has_number: parts.iter().any(|it| it.has_number),
            has_text: parts.iter().any(|it| it.has_text),
            is_cyclic: parts.iter().any(|it| it.is_cyclic),
            is_arithmetic: (0..body.len()).all(is_arithmetic),
            shortened: None,
        };
        if measure.is_arithmetic && parameters.is_none() && measure.cost.tokens > LONG {
            measure.shortened = self.shorten(body, &parts, &contexts);
        }
        Ok(measure)
    }

    /// `body` with a step for each long number in it, if it has one.
    fn shorten(
        &mut self,
        body: &[String],
        parts: &[Measure],
        contexts: &[Context],
    ) -> Option<(Expression, Cost)> {
        let (mut words, mut steps, mut costs) = (Vec::new(), Vec::new(), Vec::new());
        for (at, (token, part)) in body.iter().zip(parts).enumerate() {
            // As `A` is in `A + 1` and not in `A * 2`, if `A` is `1 + 2`.
            let follows = body.get(at + 1).filter(|it| *it != ")");
            let is_operand = part.binds == ATOM
                || (!contexts[at].is_argument && part.binds > 0)
                    && (at == 0 || body[at - 1] == "(")
                    && follows.is_none_or(|it| precedence(it).is_some_and(|it| it <= part.binds));
            let is_long = part.has_number && part.cost.tokens > LONG;
            let step = (is_long && is_operand && !self.macros.takes_arguments(token))
                .then(|| self.step(token))
                .flatten();
            words.push(step.map_or_else(|| token.clone(), |it| format!("{PROBE}value{it}")));
            costs.push(step.map_or(part.cost, |_| Cost {
                tokens: 1,
                depth: 0,
            }));
            steps.extend(step);
        }
        let cost = total(costs.into_iter(), contexts);
        (!steps.is_empty()).then(|| {
            (
                Expression {
                    text: words.join(" "),
                    steps,
                },
                cost,
            )
        })
    }

    fn step(&mut self, name: &str) -> Option<usize> {
        if !self.step_numbers.contains_key(name) {
            let expression = self.expression(name).ok()?;
            self.step_numbers.insert(name.to_owned(), self.steps.len());
            self.steps.push((name.to_owned(), expression));
        }
        self.step_numbers.get(name).copied()
    }
}

/// The cost of a macro whose tokens have these. Its own name counts as a token and a level.
fn total(costs: impl Iterator<Item = Cost>, contexts: &[Context]) -> Cost {
    let own = Cost {
        tokens: 1,
        depth: 1,
    };
    costs
        .zip(contexts)
        .fold(own, |total, (cost, context)| Cost {
            tokens: (total.tokens + cost.tokens * context.times).min(EXPANSION + 1),
            depth: (total.depth.max(1 + context.depth + cost.depth)).min(NESTING + 1),
        })
}
