//! Which release brought each item, and keeping the constants that an enum has lost.

use super::index::Index;
use crate::bind::c::{Body, Constant, Item};
use crate::bind::parse::Parse;
use crate::bind::pattern::Pattern;
use crate::bind::prelude::*;
use std::collections::{HashMap, HashSet};

/// Something that a release has.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    Type(String),
    /// By one of its type's names, and its path.
    Member(String, String),
    Value(String),
}

/// For each name in one release, the position of the first release from which all have it.
type Firsts = HashMap<Name, usize>;

/// Marks what came in another release than the oldest, or than what holds it, unless the user has.
pub fn mark(parses: &mut [Parse], versions: &[&str]) {
    let mut before = Firsts::new();
    for (
        position,
        Parse {
            header, binding, ..
        },
    ) in parses.iter_mut().enumerate()
    {
        let (index, mut firsts) = (Index::new(header), Firsts::new());
        let mut first_of = |name: Name| {
            *firsts
                .entry(name.clone())
                .or_insert(*before.get(&name).unwrap_or(&position))
        };
        let version =
            |first: usize, outer: usize| (first != outer).then(|| versions[first].to_owned());

        let mut enums = HashMap::new();
        for &item in &header.items {
            let own = first_of(Name::Type(header.name(item).to_owned()));
            let Item::Tag(tag) = item else {
                binding
                    .types_since
                    .extend(version(own, 0).map(|it| (item, it)));
                continue;
            };
            // A struct is as old as its oldest name.
            let names = || index.names_of(tag).iter().map(|it| it.to_string());
            let first = names()
                .map(|it| first_of(Name::Type(it)))
                .fold(own, usize::min);
            binding
                .types_since
                .extend(version(first, 0).map(|it| (item, it)));
            enums.insert(tag, first);
            let mut members = HashMap::new();
            for site in header.sites(tag).into_iter().rev() {
                let own = names()
                    .map(|it| first_of(Name::Member(it, site.path.clone())))
                    .min()
                    .unwrap_or(first);
                let outer = site
                    .path
                    .rsplit_once('.')
                    .and_then(|(outer, _)| members.get(outer));
                if let Some(since) = version(own, *outer.unwrap_or(&first)) {
                    let notes = binding
                        .members
                        .entry(tag)
                        .or_default()
                        .entry(site.path.clone());
                    notes.or_default().since.get_or_insert(since);
                }
                members.insert(site.path, own);
            }
        }
        let constants = header
            .enum_constants()
            .map(|(tag, it)| (&it.name, enums[&tag]));
        for (name, outer) in constants.chain(header.values.iter().map(|it| (&it.name, 0))) {
            if let Some(since) = version(first_of(Name::Value(name.clone())), outer) {
                binding.since.entry(name.clone()).or_insert(since);
            }
        }
        before = firsts;
    }
}

/// An enum is written once, so each release's gets the constants that only earlier ones have.
pub fn keep_dropped_constants(parses: &mut [Parse]) {
    for position in 1..parses.len() {
        let (earlier, [new, ..]) = parses.split_at_mut(position) else {
            return;
        };
        let old = &earlier[position - 1];
        let (old_index, index) = (Index::new(&old.header), Index::new(&new.header));
        let known: HashSet<&str> = index.values.keys().copied().collect();
        let mut dropped: Vec<(usize, Constant)> = Vec::new();
        for (tag, constant) in old
            .header
            .enum_constants()
            .filter(|it| !known.contains(it.1.name.as_str()))
        {
            let heir = old_index
                .names_of(tag)
                .iter()
                .find_map(|it| index.tag_called(it));
            let is_skipped = old
                .config
                .skip
                .iter()
                .any(|it| Pattern::new(it).matches(&constant.name));
            dropped.extend(
                heir.filter(|_| !is_skipped)
                    .map(|heir| (heir, constant.clone())),
            );
        }
        for (tag, constant) in dropped {
            if let Body::Enum(enumeration) = &mut new.header.tags[tag].body {
                let (name, binding) = (&constant.name, &mut new.binding);
                binding.since.extend(
                    old.binding
                        .since
                        .get(name)
                        .map(|it| (name.clone(), it.clone())),
                );
                binding.older_forms.extend(
                    old.binding
                        .older_forms
                        .get(name)
                        .map(|it| (name.clone(), it.clone())),
                );
                // Its own type is an index into the older header.
                enumeration.constants.push(Constant {
                    ty: enumeration.integer.clone(),
                    ..constant
                });
            }
        }
    }
}

/// A constant may move out of an enum that is then dropped, and only one can be at the top level.
pub fn note_superseded(parses: &mut [Parse]) {
    let mut later = HashSet::new();
    for parse in parses.iter_mut().rev() {
        parse.binding.superseded = later.clone();
        later.extend(
            Index::new(&parse.header)
                .values
                .keys()
                .map(|it| it.to_string()),
        );
    }
}
