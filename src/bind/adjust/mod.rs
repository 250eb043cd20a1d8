//! Applying the TOML file: it changes some types in the [`Header`], and the rest is a [`Binding`].

mod constants;
mod extras;
mod functions;
mod library;
mod loading;
mod members;
mod reuse;
mod types;

use super::Note;
use super::config::Config;
use super::pattern::{Pattern, is_exact};
use crate::bind::c::{Class, Header, Item, Type};
use crate::bind::prelude::*;
use crate::bind::write::binding::Binding;
use crate::bind::{Outcome, suggest};
use crate::reflect::Version;
use constants::Constants;
use std::collections::HashMap;

struct Adjuster<'a> {
    header: &'a mut Header,
    binding: Binding,
    constants: Constants,
    /// Each named type, by its name. As in C, a typedef hides a tag.
    types: HashMap<String, Item>,
    notes: &'a mut Vec<Note>,
}

pub fn apply(
    config: &Config,
    header: &mut Header,
    notes: &mut Vec<Note>,
) -> Result<Binding, String> {
    let mut items = header.items.clone();
    items.retain(|item| !matches!(*item, Item::Tag(index) if !header.tags[index].is_named()));
    items.sort_by_key(|item| matches!(item, Item::Typedef(_)));
    let named = items.into_iter().map(|it| (header.name(it).to_owned(), it));
    let mut adjuster = Adjuster {
        types: named.collect(),
        constants: Constants::new(header),
        binding: Binding::default(),
        header,
        notes,
    };
    adjuster.find_handles();
    adjuster.adjust_types(&config.types)?;
    adjuster.reuse(&config.reuse)?;
    adjuster.add_extras(&config.types)?;
    adjuster.adjust_members(&config.members)?;
    adjuster.adjust_functions(&config.functions)?;
    adjuster.library(&config.library)?;
    adjuster.binding.no_comments = config.comments == Some(false);
    if let Some(module) = config.doctest.as_ref().filter(|it| !reuse::is_path(it)) {
        return Err(format!(
            "`doctest` takes a module's path, and {module:?} is none"
        ));
    }
    let is_unsafe = |c: char| c.is_control() || c.is_whitespace() || "<>".contains(c);
    if let Some(link) = config.doc_link.as_ref().filter(|it| it.contains(is_unsafe)) {
        return Err(format!("`doc-link` takes an address, and {link:?} is none"));
    }
    adjuster.binding.doctest = config.doctest.clone();
    adjuster.binding.doc_link = config.doc_link.clone();
    Ok(adjuster.binding)
}

impl Adjuster<'_> {
    /// The types that `pattern` matches, in the header's order. It is an error if there is none.
    fn types_matching(&self, pattern: &Pattern) -> Result<Vec<Item>, String> {
        let mut items = self.header.items.clone();
        items.retain(|it| {
            !self.header.name(*it).is_empty() && pattern.matches(self.header.name(*it))
        });
        match items.is_empty() {
            true => Err(pattern.unmatched("type", self.types.keys().map(String::as_str))),
            false => Ok(items),
        }
    }

    /// The integer or enum called `name`, if it can take the place of `old`.
    fn replacement(&self, old: &Type, name: &str) -> Result<Type, String> {
        let new = Type::Named(*self.types.get(name).ok_or_else(|| {
            let hint = suggest::near(name, self.types.keys().map(String::as_str));
            format!("there is no type `{name}`{hint}")
        })?);
        match (self.whole_size(old), self.whole_size(&new)) {
            (Some(old), Some(size)) if old == size => Ok(new),
            (Some(old), Some(size)) => Err(format!("it has {old} bytes, and `{name}` has {size}")),
            _ => Err(format!("it and `{name}` must both be integers or enums")),
        }
    }

    /// The size of an integer or an enum.
    fn whole_size(&self, ty: &Type) -> Option<u64> {
        match self.header.resolve(ty).0 {
            Type::Number(number) if number.class != Class::Integer => None,
            _ => Some(self.header.scalar(ty)?.extent.size),
        }
    }

    /// Judges an entry by its result on each name that it matched. One with a pattern need not fit
    /// them all, and a note names the others.
    fn judge(&mut self, table: &str, key: &str, results: Vec<(String, Outcome)>) -> Outcome {
        let total = results.len();
        let failures = results.into_iter();
        let failures: Vec<_> = failures
            .filter_map(|(name, it)| Some((name, it.err()?)))
            .collect();
        let Some((name, why)) = failures.first() else {
            return Ok(());
        };
        let message = format!("{} does not fit `{name}`: {why}", entry(table, key));
        if is_exact(key) || failures.len() == total {
            return Err(message);
        }
        let others: Vec<&str> = failures[1..]
            .iter()
            .map(|(name, _)| name.as_str())
            .collect();
        self.notes.push(Note::Misfit(match others.is_empty() {
            true => message,
            false => format!("{message}; nor does it fit {}", others.join(", ")),
        }));
        Ok(())
    }
}

/// What a message calls an entry of the file.
fn entry(table: &str, key: &str) -> String {
    format!("[{table}.{key:?}]")
}

fn in_entry(table: &str, key: &str) -> impl Fn(String) -> String {
    let entry = entry(table, key);
    move |why| format!("in {entry}, {why}")
}

fn version(text: &str) -> Result<String, String> {
    match Version::parse(text) {
        Some(_) => Ok(text.to_owned()),
        None => Err(format!("`{text}` is not a version such as \"3.14\"")),
    }
}
