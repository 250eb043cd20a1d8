//! What is too large to translate. docs/inline-functions.md states each figure.

use super::source::tokens::{Token, bracket, is_word, texts};
use crate::bind::prelude::*;

/// Brackets, operators and statements within each other. Clang's dump grows with the square.
pub const NESTING: usize = 256;

/// Calls of macros in the bodies and arguments of each other.
pub const MACRO_DEPTH: usize = 64;

/// The tokens that expanding one macro writes, with those that are replaced again.
pub const MACRO_STEPS: usize = 50_000;

/// Checks that the brackets of `tokens` match, and that they nest within [`NESTING`]. Each operator
/// of an expression counts as a level, since `a + b + c` is `(a + b) + c`.
pub fn check_nesting(tokens: &[Token]) -> Result<(), String> {
    /// An open bracket, with the operators of its current expression and the deepest group in it.
    #[derive(Default)]
    struct Level {
        closer: &'static str,
        operators: usize,
        inner: usize,
        deepest: usize,
    }
    let unmatched = || "its brackets do not match".to_owned();
    let (mut outer, mut level) = (Vec::new(), Level::default());
    let mut words = texts(tokens).peekable();
    let mut previous = "";
    while let Some(word) = words.next() {
        let is_list = |level: &Level| level.closer == "};";
        match (word, bracket(word)) {
            (_, 1) => {
                let closer = match word {
                    "(" => ")",
                    "[" => "]",
                    // An initialiser, whose commas are no operators.
                    _ if ["=", ""].contains(&previous) || is_list(&level) => "};",
                    _ => "}",
                };
                level.operators += usize::from(word != "{" && [")", "]"].contains(&previous));
                outer.push(level);
                level = Level {
                    closer,
                    ..Level::default()
                };
            }
            (_, -1) if level.closer.starts_with(word) => {
                let depth = level.deepest + 1;
                level = outer.pop().ok_or_else(unmatched)?;
                level.inner = level.inner.max(depth);
            }
            (_, -1) => return Err(unmatched()),
            ("if" | "while" | "for" | "do" | "switch" | "sizeof", _) => level.operators += 1,
            _ if is_word(word) || word.ends_with(['"', '\'']) => {}
            _ => level.operators += usize::from(!word.contains(|c: char| c.is_ascii_digit())),
        }
        level.deepest = level.deepest.max(level.operators + level.inner);
        if outer.len() + level.deepest > NESTING {
            return Err(format!("it nests past the limit of {NESTING} levels"));
        }
        let ends_statement = [";", "}"].contains(&word) && words.peek() != Some(&"else");
        if ends_statement && level.closer != ")" || word == "," && is_list(&level) {
            (level.operators, level.inner) = (0, 0);
        } else if word == ";" {
            level.operators -= 1;
        }
        previous = word;
    }
    match outer.is_empty() {
        true => Ok(()),
        false => Err(unmatched()),
    }
}
