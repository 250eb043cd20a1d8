//! Questions for the compiler, gathered so that one run answers thousands of them.
//!
//! A question is a line that calls a macro of `probes.h`. Whoever asks one that has no answer yet
//! carries on as if all were well, and starts over once the compiler has run.

use std::collections::HashMap;
use std::prelude::rust_2024::*;
use std::{format, mem, vec};

use super::Error;
use super::compiler::{Compiler, Outcome};

const MAGIC: u64 = 0x9d3c_51e6_a7f2_0b84;

pub(super) type Figures = [u64; 4];

#[derive(Clone, Copy)]
pub(super) enum Answer<T = Figures> {
    /// The compiler has yet to see the question.
    Pending,
    /// The question does not compile.
    Rejected,
    Is(T),
}

pub(super) struct Probes {
    pub(super) compiler: Compiler,
    /// Each question's place in `answers`.
    asked: HashMap<String, usize>,
    answers: Vec<Answer>,
    pending: Vec<String>,
    /// For a rejected question, the type that the compiler expected in place of the marker.
    expected: HashMap<String, String>,
    /// Where each macro's definition begins in the compiler's list, after the name.
    macros: HashMap<String, usize>,
    /// `#undef` lines for the macros that share a member's name.
    hidden: String,
    /// How often [`Answer::Pending`] has been given.
    pub(super) deferrals: usize,
}

impl Probes {
    #[inline]
    pub(super) fn new(compiler: Compiler) -> Self {
        let mut macros = HashMap::new();
        let mut start = 0;
        for line in compiler.macros.split('\n') {
            // A macro with parameters does not match a bare name, so its key does no harm.
            if let Some((name, _)) = line
                .strip_prefix("#define ")
                .and_then(|rest| rest.split_once(' '))
            {
                macros.insert(name.to_owned(), start + "#define ".len() + name.len());
            }
            start += line.len() + 1;
        }
        Self {
            compiler,
            asked: HashMap::new(),
            answers: Vec::new(),
            pending: Vec::new(),
            expected: HashMap::new(),
            macros,
            hidden: String::new(),
            deferrals: 0,
        }
    }

    /// Which of `questions` compile. They must not depend on one another.
    #[inline]
    pub(super) fn which_compile(&self, questions: &[String]) -> Result<Vec<bool>, Error> {
        let mut compiles = vec![true; questions.len()];
        if let Outcome::Rejected(rejected) = self.compiler.compile("", questions, false)? {
            for (index, compiles) in compiles.iter_mut().enumerate() {
                *compiles = rejected[index].is_none();
            }
        }
        Ok(compiles)
    }

    #[inline]
    pub(super) fn is_macro(&self, name: &str) -> bool {
        self.macros.contains_key(name)
    }

    /// If `name` is a macro, makes it a plain name in later questions and returns what it stood for.
    #[inline]
    pub(super) fn hide_macro(&mut self, name: &str) -> Option<String> {
        let definition = self.compiler.macros[*self.macros.get(name)?..]
            .lines()
            .next()?;
        let directive = format!("#undef {name}\n");
        if !self.hidden.contains(directive.as_str()) {
            self.hidden.push_str(&directive);
        }
        Some(definition.trim_ascii().to_owned())
    }

    #[inline]
    pub(super) fn ask(&mut self, question: String) -> Answer {
        let answer = match self.asked.get(&question) {
            Some(&index) => self.answers[index],
            None => {
                self.asked.insert(question.clone(), self.answers.len());
                self.answers.push(Answer::Pending);
                self.pending.push(question);
                Answer::Pending
            }
        };
        if let Answer::Pending = answer {
            self.deferrals += 1;
        }
        answer
    }

    /// Whether `expression` compiles; `None` until the compiler has said.
    #[inline]
    pub(super) fn compiles(&mut self, expression: &str) -> Option<bool> {
        match self.ask(compiles_question(expression)) {
            Answer::Pending => None,
            answer => Some(matches!(answer, Answer::Is(_))),
        }
    }

    /// The type of the parameter to which `call` gives a `struct ns_marker`, as the compiler spells it.
    #[inline]
    pub(super) fn expected_type(&mut self, call: &str) -> Answer<String> {
        if self.compiles(call).is_none() {
            return Answer::Pending;
        }
        match self.expected.get(&compiles_question(call)) {
            Some(spelling) => Answer::Is(spelling.clone()),
            None => Answer::Rejected,
        }
    }

    /// Runs the compiler once. If it rejects some questions, the others stay pending.
    #[inline]
    pub(super) fn answer_pending(&mut self) -> Result<(), Error> {
        let questions = mem::take(&mut self.pending);
        match self.compiler.compile(&self.hidden, &questions, true)? {
            Outcome::Compiled(object) => {
                let found = read_records(&object, questions.len());
                for (index, question) in questions.iter().enumerate() {
                    let Answer::Is(_) = found[index] else {
                        let message = "its output is not an object file that holds the figures";
                        return Err(self.compiler.error(message.into()));
                    };
                    self.answers[self.asked[question]] = found[index];
                }
            }
            Outcome::Rejected(rejected) => {
                for (question, rejection) in questions.into_iter().zip(rejected) {
                    let Some(rejection) = rejection else {
                        self.pending.push(question);
                        continue;
                    };
                    self.answers[self.asked[&question]] = Answer::Rejected;
                    if let Some(expected) = rejection.expected {
                        self.expected.insert(question, expected);
                    }
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn compiles_question(expression: &str) -> String {
    format!("NS_COMPILES({expression})")
}

/// Finds the probes' records by their first word, and so in any format and byte order.
#[inline]
fn read_records(object: &[u8], count: usize) -> Vec<Answer> {
    let mut answers = vec![Answer::Pending; count];
    let [first, .., last] = MAGIC.to_le_bytes();
    for start in 0..object.len() {
        if object[start] == first || object[start] == last {
            let record = Record {
                bytes: &object[start..],
                big_endian: object[start] == last,
            };
            if let Some((index, figures)) = record.read()
                && index < count
            {
                answers[index] = Answer::Is(figures);
            }
        }
    }
    answers
}

struct Record<'a> {
    bytes: &'a [u8],
    big_endian: bool,
}

impl Record<'_> {
    #[inline]
    fn read(&self) -> Option<(usize, Figures)> {
        if self.word(0)? != MAGIC {
            return None;
        }
        let index = (self.word(1)? as usize).checked_sub(1)?;
        let mut figures = Figures::default();
        match self.word(2)? as usize {
            0 => {
                let image = self
                    .bytes
                    .get(self.word(3)? as usize..)?
                    .get(..self.word(4)? as usize)?;
                (figures[0], figures[1]) = self.set_bits(image);
            }
            count => {
                for place in 0..count {
                    *figures.get_mut(place)? = self.word(3 + place)?;
                }
            }
        }
        Some((index, figures))
    }

    #[inline]
    fn word(&self, index: usize) -> Option<u64> {
        let bytes = *self.bytes.get(index * 8..)?.first_chunk()?;
        Some(if self.big_endian {
            u64::from_be_bytes(bytes)
        } else {
            u64::from_le_bytes(bytes)
        })
    }

    /// The first bit that is set, counted in the order that C fills bitfields, and how many are.
    #[inline]
    fn set_bits(&self, image: &[u8]) -> (u64, u64) {
        let (mut first, mut count) = (0, 0);
        for (index, &byte) in image.iter().enumerate() {
            if count == 0 && byte != 0 {
                let bit = if self.big_endian {
                    byte.leading_zeros()
                } else {
                    byte.trailing_zeros()
                };
                first = index as u64 * 8 + u64::from(bit);
            }
            count += u64::from(byte.count_ones());
        }
        (first, count)
    }
}
