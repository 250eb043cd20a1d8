//! Finds whether C calls a type `foo`, `struct foo`, `union foo` or `enum foo`.

use std::collections::HashMap;
use std::prelude::rust_2024::*;
use std::{format, vec};

use super::Error;
use super::probes::Probes;
use crate::c_source::{is_identifier, is_spelling};
use crate::reflect::named::Named;

pub(super) struct Spellings {
    /// Each spelling's place in `exists`.
    tried: HashMap<String, usize>,
    exists: Vec<bool>,
}

impl Spellings {
    #[inline]
    pub(super) fn find(probes: &Probes, types: &[Named]) -> Result<Self, Error> {
        let mut tried = HashMap::new();
        let mut questions = Vec::new();
        for named in types {
            for spelling in candidates(named) {
                let probe = if is_identifier(&spelling) {
                    "NS_TYPEDEF"
                } else {
                    "NS_COMPLETE"
                };
                let question = format!("{probe}({spelling})");
                tried.insert(spelling, questions.len());
                questions.push(question);
            }
        }
        Ok(Self {
            tried,
            exists: probes.which_compile(&questions)?,
        })
    }

    /// The spellings of `named` that the header has. A typedef may be of an incomplete type.
    #[inline]
    pub(super) fn of(&self, named: &Named) -> Vec<String> {
        let mut found = Vec::new();
        for spelling in candidates(named) {
            if self
                .tried
                .get(&spelling)
                .is_some_and(|&index| self.exists[index])
            {
                found.push(spelling);
            }
        }
        found
    }
}

#[inline]
fn candidates(named: &Named) -> Vec<String> {
    let name = named.name();
    match (named.c_name(), named) {
        (Some(c_name), _) if is_safe_in_probe(c_name) => vec![c_name.to_owned()],
        (Some(_), _) => Vec::new(),
        (None, Named::Record(_)) => vec![
            name.to_owned(),
            format!("struct {name}"),
            format!("union {name}"),
        ],
        (None, Named::Enum(_)) => vec![format!("enum {name}"), name.to_owned()],
        (None, Named::Handle { .. }) => vec![name.to_owned()],
    }
}

/// Whether an error in `text` would stay on its own line, and so spoil no other probe.
#[inline]
pub(super) fn is_safe_in_probe(text: &str) -> bool {
    // In C, `<:` is a bracket.
    is_spelling(text) && !text.contains(['<', ':'])
}
