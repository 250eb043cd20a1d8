//! Fitting the settings to one of several readings of the headers.
//!
//! An entry that matches nothing is an error, but one for Windows or for a new release need match
//! only there.

use super::c::{Header, Item, Type};
use super::config::Config;
use super::pattern::{Pattern, is_file_pattern, matches_file};

/// `config` without the entries that match nothing in `header`, but something in one of `all`.
pub fn narrowed(config: &Config, header: &Header, all: &[&Header]) -> Config {
    let mut config = config.clone();
    if all.len() == 1 {
        return config;
    }
    let keeps = |key: &str, has: fn(&Header, &str) -> bool| {
        has(header, key) || !all.iter().any(|it| has(it, key))
    };
    config.only.retain(|it| keeps(it, has_item));
    config.skip.retain(|it| keeps(it, has_item));
    config.reuse.retain(|it, _| {
        keeps(
            it,
            if is_file_pattern(it) {
                has_file
            } else {
                has_item
            },
        )
    });
    config.types.retain(|it, _| keeps(it, has_item));
    config.members.retain(|it, _| keeps(it, has_member));
    config.functions.retain(|it, _| keeps(it, has_item));
    config.macros.retain(|it, _| keeps(it, has_item));
    for entry in config.types.values_mut() {
        entry.constants.retain(|it| keeps(it, has_item));
    }
    if let Some(status) = &mut config.library.status {
        status.functions.retain(|it| keeps(it, has_item));
    }
    config
}

pub fn has_file(header: &Header, pattern: &str) -> bool {
    header
        .files
        .iter()
        .any(|it| matches_file(pattern, &it.to_string_lossy()))
}

pub fn has_item(header: &Header, pattern: &str) -> bool {
    // A type may have its keyword.
    let pattern = Pattern::new(pattern.rsplit(' ').next().unwrap_or_default());
    let types = header.items.iter().map(|it| header.name(*it));
    let values = header.values.iter().map(|it| it.c_name());
    let constants = header.enum_constants().map(|(_, it)| it.name.as_str());
    types
        .chain(values)
        .chain(constants)
        .any(|name| pattern.matches(name))
}

fn has_member(header: &Header, key: &str) -> bool {
    let (owners, members) = key.split_once('.').unwrap_or((key, "*"));
    let (owners, members) = (Pattern::new(owners), Pattern::new(members));
    let mut items = header
        .items
        .iter()
        .filter(|it| owners.matches(header.name(**it)));
    items.any(|item| match header.item_of(&Type::Named(*item)) {
        Some(Item::Tag(tag)) => header.sites(tag).iter().any(|it| members.matches(&it.path)),
        _ => false,
    })
}
