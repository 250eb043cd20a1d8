//! Having clang type each subject. One becomes a line of C after the headers, called its probe.

mod demands;
mod macros;
mod subjects;

pub use macros::{HINT, Macro, NO_CODE};
pub use subjects::{Form, Subject, Subjects};

use super::Request;
use super::ast::Node;
use super::clang::{self, Complaint, PROBE};
use super::source::Preprocessed;
use super::source::expand::PARAMETER;
use super::source::tokens::{Token, group_length, texts};
use crate::bind::prelude::*;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A parameter may get its type from an error, then from a use that the error hid.
const ROUNDS: usize = 4;

/// A probe, and what clang made of it.
#[derive(Default)]
pub struct Parsed<'a> {
    pub node: Node,
    line: String,
    /// Where the line starts in clang's input.
    start: usize,
    /// The macros that gave some bytes of the line.
    constants: HashMap<Range<usize>, &'a str>,
}

impl<'a> Parsed<'a> {
    fn new(tokens: &[Token<'a>], start: usize) -> Self {
        let mut this = Self {
            start,
            ..Self::default()
        };
        // The dump has no value for `offsetof`, but has an array's length.
        let mut offset_ends = Vec::new();
        let mut at = 0;
        for run in tokens.chunk_by(|a, b| a.constant == b.constant) {
            let first = this.line.len();
            for token in run {
                if *token == "__builtin_offsetof" {
                    this.line += "sizeof(char[";
                    offset_ends.extend(group_length(texts(&tokens[at + 1..])).map(|it| at + it));
                }
                this.line += &token.text;
                this.line += offset_ends.pop_if(|end| *end == at).map_or(" ", |_| "]) ");
                at += 1;
            }
            let range = start + first..start + this.line.len() - 1;
            (this.constants).extend(run[0].constant.map(|(name, _)| (range, name)));
        }
        this
    }

    /// The C that `node` was read from.
    pub fn text(&self, node: &Node) -> &str {
        let Range { start, end } = node.range();
        let range = start.wrapping_sub(self.start)..end.wrapping_sub(self.start);
        self.line.get(range).unwrap_or_default()
    }

    /// The macro that `node` is the whole of.
    pub fn constant(&self, node: &Node) -> Option<&'a str> {
        self.constants.get(&node.range()).copied()
    }
}

/// The tree of each subject, or why it has none.
pub fn parse<'a>(
    request: &Request,
    source: &Preprocessed<'a>,
    subjects: &mut [Subject<'a>],
) -> Result<Vec<Result<Parsed<'a>, String>>, String> {
    let unparsed = |it: &Subject| {
        it.form
            .as_ref()
            .map(|_| Parsed::default())
            .map_err(String::clone)
    };
    let mut all: Vec<_> = subjects.iter().map(unparsed).collect();
    let mut pending: Vec<usize> = (0..subjects.len()).collect();
    for _ in 0..ROUNDS {
        let probe =
            |index: &usize| Some((*index, subjects[*index].probe(&format!("{PROBE}{index}"))?));
        let probes: Vec<_> = pending.drain(..).filter_map(|it| probe(&it)).collect();
        if probes.is_empty() {
            break;
        }
        let mut input = context(source, probes.iter().flat_map(|it| texts(&it.1)));
        let first_line = input.lines().count();
        let mut parsed = Vec::new();
        for (index, tokens) in &probes {
            let probe = Parsed::new(tokens, input.len());
            input.extend([&probe.line, "\n"]);
            parsed.push((*index, probe));
        }
        let mut dump = clang::dump(request, &input)?;
        let mut errors: HashMap<usize, Vec<&Complaint>> = HashMap::new();
        for error in &dump.errors {
            // One in the headers spoils every probe.
            let line = error.line.saturating_sub(first_line - 1);
            errors.entry(line).or_default().push(error);
        }
        for (line, (index, mut probe)) in (1..).zip(parsed) {
            let own = errors.get(&line).map_or(&[][..], Vec::as_slice);
            let node = dump.probes.remove(&index);
            let has_node = node.is_some();
            probe.node = node.unwrap_or_default();
            all[index] = if let Ok(Form::Macro(it)) = &mut subjects[index].form
                && demands::revise(it, &probe, own)
            {
                pending.push(index);
                Err("its uses of a parameter disagree on the type".to_owned())
            } else if let Some(error) = errors.get(&0).map_or(own, Vec::as_slice).first() {
                Err(explain(&error.message))
            } else {
                has_node.then_some(probe).ok_or_else(|| NO_CODE.to_owned())
            };
        }
    }
    Ok(all)
}

/// What the headers declare. A function has only its prototype, and only if something names it:
/// most of clang's time would go to the compiler's own thousands.
fn context<'t>(source: &Preprocessed<'t>, used: impl Iterator<Item = &'t str>) -> String {
    let mut named: HashSet<&str> = used.collect();
    for declaration in source
        .declarations
        .iter()
        .filter(|it| it.function.is_none())
    {
        let words = source.code[declaration.tokens.clone()].iter();
        named.extend(words.filter(|it| it.len() > 1 || it.starts_with(char::is_alphabetic)));
    }
    let mut text = "\n".to_owned();
    for declaration in &source.declarations {
        let (tokens, end) = match declaration.function {
            Some((name, _)) if !named.contains(name) => continue,
            Some((_, body)) => (declaration.tokens.start..body, ";\n"),
            None => (declaration.tokens.clone(), "\n"),
        };
        for word in &source.code[tokens] {
            let gap = if word.starts_with('#') { "\n" } else { "" };
            text.extend([gap, word, " ", gap]);
        }
        text += end;
    }
    text
}

/// Why there is no translation, in words that are the same for each version of clang.
fn explain(message: &str) -> String {
    let quoted = message.split('\'').nth(1).unwrap_or_default();
    let is_undeclared = ["undeclared", "implicit declaration", "implicitly declaring"];
    if is_undeclared.iter().any(|it| message.contains(it)) {
        format!("it uses `{quoted}`, which the headers do not declare")
    } else if message.starts_with("expected")
        || [
            "unknown type name",
            "declaration",
            "redefinition",
            "can only appear",
        ]
        .iter()
        .any(|it| message.contains(it))
    {
        NO_CODE.to_owned()
    } else if message.starts_with("called object") && message.contains("typeof") {
        format!("an argument is a type or a function; for a function, {HINT}")
    } else {
        let hint = message.contains("typeof").then(|| format!("; {HINT}"));
        let message = message
            .replace(PARAMETER, "")
            .replace("'typeof(int)' (aka 'int')", "'int'");
        format!("clang says: {message}{}", hint.unwrap_or_default())
    }
}
