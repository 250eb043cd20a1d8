//! The brackets and operators in a macro's body.

use crate::bind::limits::EXPANSION;
use crate::bind::prelude::*;

const NOT_AN_EXPRESSION: &str = "a macro that is not an expression";

/// Where a token stands in a macro's body.
#[derive(Clone, Copy)]
pub struct Context {
    /// How often the macros around it repeat it.
    pub times: usize,
    pub depth: usize,
    pub is_outside: bool,
    pub is_argument: bool,
}

/// The context of each token, if the body has the brackets of an expression. `callee` says how
/// often the macro at a position repeats an argument, and how deep it nests.
pub fn contexts(
    body: &[String],
    callee: impl Fn(usize) -> (usize, usize),
) -> Result<Vec<Context>, &'static str> {
    let mut context = Context {
        times: 1,
        depth: 0,
        is_outside: true,
        is_argument: false,
    };
    // Each open bracket, with the context outside it.
    let (mut open, mut all) = (Vec::new(), Vec::new());
    for (at, token) in body.iter().map(String::as_str).enumerate() {
        let before = at.checked_sub(1).map_or("(", |it| &body[it]);
        match token {
            // A brace may stand within brackets, as in `sizeof(struct { int a; })`.
            "(" | "[" | "{" if token != "{" || !open.is_empty() => {
                // One cast after another nests too.
                context.depth += usize::from(before == ")");
                open.push((token, context));
                (context.depth, context.is_outside) = (context.depth + 1, false);
                if is_name(before) {
                    let (repeats, depth) = callee(at - 1);
                    context.times = (context.times * repeats.max(1)).min(EXPANSION + 1);
                    context.depth += depth;
                    context.is_argument = true;
                }
            }
            ")" | "]" | "}" => match (open.pop(), token) {
                (Some(("(", outer)), ")")
                | (Some(("[", outer)), "]")
                | (Some(("{", outer)), "}") => {
                    context = outer;
                }
                _ => return Err(NOT_AN_EXPRESSION),
            },
            ";" if matches!(open.last(), Some(("{", _))) => {}
            "{" | ";" | "_Pragma" | "__pragma" => return Err(NOT_AN_EXPRESSION),
            "?" | "=" | "!" | "~" | "sizeof" => context.depth += 1,
            "+" | "-" | "*" | "&" if before == "(" || precedence(before).is_some() => {
                context.depth += 1
            }
            _ => {}
        }
        all.push(context);
    }
    if open.is_empty() {
        Ok(all)
    } else {
        Err(NOT_AN_EXPRESSION)
    }
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c == '_' || c.is_alphabetic())
}

/// How tightly an operator binds. Those that do not group from the left have 0.
pub fn precedence(token: &str) -> Option<u8> {
    Some(match token {
        "," | "?" | ":" | "=" => 0,
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | ">" | "<=" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}
