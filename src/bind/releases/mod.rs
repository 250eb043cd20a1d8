//! One module for several releases of a library: the newest form of each item, what was dropped,
//! and the release that brought each.

mod by_release;
mod compare;
mod index;
mod rename;
mod since;

use super::config::{Config, Settlement};
use super::parse::{Parse, Part};
use super::pattern::{Pattern, loosest_first};
use super::prelude::*;
use super::write::output::{Entry, Section};
use super::{Error, Skipped};
use compare::Change;
use std::collections::{BTreeMap, HashSet};
use std::fmt;

/// A change between two releases that could make a call wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drift {
    /// The item's name in C.
    pub item: String,
    /// The last release before the change.
    pub older: String,
    /// The first release with it.
    pub newer: String,
    /// What changed, such as `its size goes from 8 to 16`.
    pub change: String,
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            item,
            older,
            newer,
            change,
        } = self;
        write!(f, "`{item}` differs between {older} and {newer}: {change}")
    }
}

/// Joins the releases of each target, and holds their drift against the `[drift]` table.
pub struct Settler<'a> {
    table: &'a BTreeMap<String, Settlement>,
    versions: &'a [&'a str],
    /// The entries that have settled something.
    used: HashSet<&'a str>,
}

impl<'a> Settler<'a> {
    pub fn new(config: &'a Config, versions: &'a [&'a str]) -> Self {
        Self {
            table: &config.drift,
            versions,
            used: HashSet::new(),
        }
    }

    /// `parses` are one target's, oldest first, and `write` makes the items of each.
    pub fn join(
        &mut self,
        parses: &mut [Parse],
        write: impl Fn(&mut Parse) -> Result<Part, String>,
    ) -> Result<Part, Error> {
        if let [only] = parses {
            return write(only).map_err(Error::Setting);
        }
        let mut open = compare::changes(parses);
        open.retain(|change| !self.is_accepted(change));
        let settled: Vec<_> = open.iter().map(|it| (it, self.settlement(it))).collect();
        let with = |how| {
            settled
                .iter()
                .filter(move |it| it.1 == Some(how))
                .map(|it| it.0)
        };
        rename::skip(parses, with(Settlement::Skip));
        rename::keep_older_forms(
            parses,
            self.versions,
            &Vec::from_iter(with(Settlement::Both)),
        );
        since::mark(parses, self.versions);
        since::keep_dropped_constants(parses);
        since::note_superseded(parses);

        let parts = parses.iter_mut().map(write).collect::<Result<Vec<_>, _>>();
        let mut parts = parts.map_err(Error::Setting)?;
        let varying = with(Settlement::ByRelease).flat_map(|it| &it.names);
        let functions = by_release::write_functions(&mut parts, self.versions, varying);
        let whole = newest_of(parts);
        let came = |change: &Change| {
            change
                .names
                .iter()
                .any(|it| whole.output.paths.contains_key(it))
        };
        let unsettled = settled
            .iter()
            .filter(|(change, how)| *how != Some(Settlement::Both) && came(change))
            .filter(|(change, _)| !functions.contains(&change.names[0]));
        let drift: Vec<Drift> = unsettled
            .map(|(change, how)| self.drift(change, *how))
            .collect();
        if drift.is_empty() {
            Ok(whole)
        } else {
            Err(Error::Drift(drift))
        }
    }

    /// Fails if an entry has settled nothing.
    pub fn finish(self) -> Result<(), Error> {
        match self
            .table
            .keys()
            .find(|it| !self.used.contains(it.as_str()))
        {
            Some(key) => Err(Error::Setting(format!(
                "in [drift], `{key}` matches nothing that differs between releases"
            ))),
            None => Ok(()),
        }
    }

    fn is_accepted(&mut self, change: &Change) -> bool {
        self.settlement(change) == Some(Settlement::Grown) && change.is_growth
    }

    /// The most exact entry for one of the item's names.
    fn settlement(&mut self, change: &Change) -> Option<Settlement> {
        let matches = |key: &str| change.names.iter().any(|it| Pattern::new(key).matches(it));
        let (key, how) = loosest_first(self.table)
            .into_iter()
            .rfind(|(key, _)| matches(key))?;
        self.used.insert(key);
        Some(*how)
    }

    fn drift(&self, change: &Change, tried: Option<Settlement>) -> Drift {
        let remark = match tried {
            Some(Settlement::Grown) => ", which is more than growth",
            Some(Settlement::Skip) => ", and it cannot be skipped as it is used by value",
            Some(Settlement::ByRelease) => {
                ", and it is not a constant of one type outside any enum"
            }
            _ => "",
        };
        Drift {
            item: change.names[0].clone(),
            older: self.versions[change.older].to_owned(),
            newer: self.versions[change.newer].to_owned(),
            change: format!("{}{remark}", change.what),
        }
    }
}

/// The last part, with each item that it lacks from the last part that has it.
fn newest_of(mut parts: Vec<Part>) -> Part {
    let mut whole = parts.pop().unwrap_or_default();
    // A name keeps its meaning when a macro becomes a function, or the other way round.
    let place = |it: &Entry| (it.key.section == Section::Types, it.key.name.clone());
    let mut known: HashSet<_> = whole.output.entries.iter().map(place).collect();
    for part in parts.into_iter().rev() {
        whole.absorb(&part);
        let is_dropped = |it: &Entry| {
            let is_constant_now =
                it.key.section != Section::Types && whole.output.paths.contains_key(&it.key.name);
            !known.contains(&place(it)) && !is_constant_now
        };
        let dropped: Vec<Entry> = part.output.entries.into_iter().filter(is_dropped).collect();
        known.extend(dropped.iter().map(place));
        whole.output.entries.extend(dropped);
        for (name, path) in part.output.paths {
            whole.output.paths.entry(name).or_insert(path);
        }
        let is_new = |it: &Skipped| !whole.skipped.iter().any(|known| known.name == it.name);
        let skipped: Vec<Skipped> = part.skipped.into_iter().filter(is_new).collect();
        whole.skipped.extend(skipped);
    }
    whole
}
