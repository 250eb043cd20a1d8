//! The headers after preprocessing: their macros, and their declarations as tokens.

pub mod expand;
mod names;
pub mod tokens;

pub use names::ConstantNames;

use crate::bind::prelude::*;
use expand::{Definition, Definitions};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use tokens::{bracket, group_length, is_word, words};

/// Words that a bracket follows, and that are not the name of a function.
const NOT_CALLS: [&str; 15] = [
    "__attribute__",
    "__attribute",
    "__declspec",
    "__typeof__",
    "__typeof",
    "typeof",
    "_Alignas",
    "alignas",
    "_Atomic",
    "_BitInt",
    "_Static_assert",
    "static_assert",
    "__asm__",
    "__asm",
    "asm",
];

const TYPE_WORDS: [&str; 21] = [
    "void",
    "char",
    "short",
    "int",
    "long",
    "float",
    "double",
    "signed",
    "unsigned",
    "_Bool",
    "bool",
    "const",
    "volatile",
    "restrict",
    "__restrict",
    "__restrict__",
    "inline",
    "__inline",
    "__inline__",
    "static",
    "extern",
];

const UNUSUAL: [&str; 5] = [
    "Thread_local",
    "thread_local",
    "overloadable",
    "pass_object_size",
    "returns_twice",
];

#[derive(Default)]
pub struct Preprocessed<'a> {
    pub macros: Definitions<'a>,
    /// The tokens of the code. A pragma is one.
    pub code: Vec<&'a str>,
    lines: Vec<Line<'a>>,
    /// All of the code, in order.
    pub declarations: Vec<Declaration<'a>>,
    /// The functions and variables that have a body or a value.
    pub defined: HashMap<&'a str, Defined>,
    /// The functions that are declared at file scope.
    pub declared: HashSet<&'a str>,
    /// The functions and variables that are `static`.
    pub internal: HashSet<&'a str>,
    /// Those that an `extern` block cannot declare.
    pub unusual: HashSet<&'a str>,
    /// The symbols that `asm` labels give.
    labels: HashMap<&'a str, String>,
}

/// Where the tokens from `first` on were written.
struct Line<'a> {
    first: usize,
    file: &'a str,
    number: usize,
}

/// A declaration at file scope, as indices into [`Preprocessed::code`].
pub struct Declaration<'a> {
    pub tokens: Range<usize>,
    /// The function, if it declares one and nothing else, and where the prototype ends.
    pub function: Option<(&'a str, usize)>,
}

#[derive(Clone)]
pub enum Defined {
    /// Its whole definition, and where its name is.
    Function(Range<usize>, usize),
    /// Its initialiser.
    Variable(Range<usize>),
}

impl<'a> Preprocessed<'a> {
    /// Reads what `clang -E -dD` printed.
    pub fn new(text: &'a str, typedefs: &HashSet<&str>) -> Self {
        let mut this = Self::default();
        let (mut file, mut number) = ("", 0);
        for line in text.lines() {
            number += 1;
            if let Some(rest) = line.strip_prefix("#define ") {
                let (name, rest) = rest.split_at(rest.find([' ', '(']).unwrap_or(rest.len()));
                this.macros.insert(name, Definition(rest));
            } else if let Some(name) = line.strip_prefix("#undef ") {
                this.macros.remove(name.trim());
            } else if let Some(marker) = line.strip_prefix("# ") {
                let mut marker = words(marker);
                let next: usize = marker.next().and_then(|it| it.parse().ok()).unwrap_or(1);
                (file, number) = (marker.next().unwrap_or_default(), next.saturating_sub(1));
            } else if line.trim_start().starts_with('#') {
                // The others do not change what code means, and may make errors of warnings.
                let is_about_warnings = line.contains(" diagnostic ") || line.contains("warning");
                (this.code).extend((!is_about_warnings).then_some(line.trim_start()));
            } else if !line.is_empty() {
                let first = this.code.len();
                this.lines.push(Line {
                    first,
                    file,
                    number,
                });
                this.code.extend(words(line));
            }
        }
        let mut start = 0;
        while start < this.code.len() {
            let declaration = this.declaration(start, typedefs);
            start = declaration.tokens.end;
            this.declarations.push(declaration);
        }
        this
    }

    /// The symbol of a function or variable that is not `static`.
    pub fn symbol<'s>(&'s self, name: &'s str) -> &'s str {
        self.labels.get(name).map_or(name, String::as_str)
    }

    /// Reads the declaration at `start`.
    fn declaration(&mut self, start: usize, typedefs: &HashSet<&str>) -> Declaration<'a> {
        let code = &self.code;
        let word = |at: usize| code.get(at).copied().unwrap_or(";");
        let after_group = |at: usize| {
            group_length(code[at..].iter().copied()).map_or(code.len(), |length| at + length)
        };

        let (mut function, mut variable, mut is_static) = (None, None, false);
        let (mut at, mut depth, mut is_alone) = (start, 0, true);
        let (end, body) = loop {
            match word(at) {
                ";" => break (code.len().min(at + 1), None),
                pragma if at == start && pragma.starts_with('#') => break (at + 1, None),
                "{" if function.is_some() || at == start => break (after_group(at), Some(at)),
                "{" => (at, is_alone) = (after_group(at) - 1, false),
                "[" => at = after_group(at) - 1,
                "typedef" => is_alone = false,
                "static" => is_static = true,
                "," if depth == 0 => (function, is_alone) = (None, false),
                "=" => {
                    let first = at + 1;
                    is_alone = false;
                    while ![",", ";"].contains(&word(at + 1)) {
                        at = after_group(at + 1) - 1;
                    }
                    if let Some(name) = variable {
                        self.defined.insert(name, Defined::Variable(first..at + 1));
                        self.internal.extend(is_static.then_some(name));
                    }
                }
                keyword if word(at + 1) == "(" && NOT_CALLS.contains(&keyword) => {
                    let inside = &code[at + 1..after_group(at + 1)];
                    if keyword.contains("asm")
                        && let Some(name) = function.map(word).or(variable)
                    {
                        let strings = inside.iter().filter(|it| it.starts_with('"'));
                        let label = strings.map(|it| it.trim_matches('"')).collect();
                        self.labels.insert(name, label);
                    }
                    at += inside.len();
                }
                name if function.is_none() && is_word(name) => {
                    let is_bracketed = at > start && word(at - 1) == "(" && word(at + 1) == ")";
                    let is_called = word(at + 1) == "(" && word(at + 2) != "*"
                        || is_bracketed && word(at + 2) == "(";
                    if is_called && !typedefs.contains(name) && !TYPE_WORDS.contains(&name) {
                        function = Some(at);
                    } else if depth == 0 || word(at - 1) == "*" || word(at + 1) == "[" {
                        variable = Some(name);
                    }
                }
                other => depth += bracket(other),
            }
            at += 1;
        };
        if let Some((name, _)) = function.zip(body) {
            (self.defined).insert(word(name), Defined::Function(start..end, name));
        }
        let name = function.map(word).or(variable);
        self.declared.extend(function.map(word));
        let is_unusual =
            |word: &&str| *word == "__thread" || UNUSUAL.contains(&word.trim_matches('_'));
        self.internal.extend(name.filter(|_| is_static));
        (self.unusual)
            .extend(name.filter(|_| code[start..body.unwrap_or(end)].iter().any(is_unusual)));
        Declaration {
            tokens: start..end,
            function: function
                .filter(|_| is_alone)
                .map(|at| (word(at), body.unwrap_or(end - 1))),
        }
    }
}
