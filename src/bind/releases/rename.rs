//! Settling drift: leaving an item out, or giving each older form a name of its own.

use super::compare::Change;
use crate::bind::c::{Body, Item, Naming};
use crate::bind::narrow::has_item;
use crate::bind::parse::Parse;
use crate::bind::prelude::*;

pub fn skip<'a>(parses: &mut [Parse], changes: impl Iterator<Item = &'a Change>) {
    for name in changes.flat_map(|it| &it.names) {
        for parse in parses.iter_mut().filter(|it| has_item(&it.header, name)) {
            parse.config.skip.push(name.clone());
        }
    }
}

/// An older form is called after the first release that has it, as `open_v1_2`. `changes` are in
/// the order of the releases, so each finds only the forms that no earlier one has renamed.
pub fn keep_older_forms(parses: &mut [Parse], versions: &[&str], changes: &[&Change]) {
    for change in changes {
        for name in &change.names {
            let mut first = None;
            for (parse, version) in parses[..=change.older].iter_mut().zip(versions) {
                let new_name = format!(
                    "{}_v{}",
                    name.trim_matches(['(', ')']),
                    first.unwrap_or(version).replace('.', "_")
                );
                let rename = if change.is_type {
                    rename_type
                } else {
                    rename_value
                };
                if rename(parse, name, &new_name) {
                    first.get_or_insert(version);
                    parse.binding.older_forms.insert(new_name, name.clone());
                }
            }
        }
    }
}

/// Says whether it has such a type.
fn rename_type(parse: &mut Parse, name: &str, new_name: &str) -> bool {
    let header = &mut parse.header;
    let mut items = header.items.clone();
    items.retain(|it| header.name(*it) == name);
    for item in &items {
        // What is reused under this name is the newest form.
        parse.binding.reused.remove(item);
        let place = match *item {
            Item::Typedef(index) => &mut header.typedefs[index].name,
            Item::Incomplete(index) => &mut header.incomplete[index].name,
            Item::Tag(index) => match &mut header.tags[index].naming {
                Naming::Tagged(name) | Naming::Typedef(name) | Naming::Derived(name) => name,
                Naming::None => continue,
            },
        };
        *place = new_name.to_owned();
    }
    !items.is_empty()
}

fn rename_value(parse: &mut Parse, name: &str, new_name: &str) -> bool {
    let constants = parse
        .header
        .tags
        .iter_mut()
        .flat_map(|tag| match &mut tag.body {
            Body::Enum(enumeration) => enumeration.constants.as_mut_slice(),
            _ => &mut [],
        });
    let values = parse.header.values.iter_mut().map(|it| &mut it.name);
    let places = values
        .chain(constants.map(|it| &mut it.name))
        .filter(|it| *it == name);
    places.map(|place| *place = new_name.to_owned()).count() > 0
}
