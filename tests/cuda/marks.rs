//! What the `#[when]` marks of some layouts leave out.

use std::collections::{BTreeMap, BTreeSet};

use native_struct::reflect::{Enumeration, Field, Kind, Layout, Type};

/// Each member, at any depth of inline types, with the level that it is directly in.
fn members(level: &Layout) -> Vec<(Kind, &'static Field)> {
    let mut all = Vec::new();
    for field in level.fields {
        all.push((level.kind, field));
        if let Type::Inline(inline) = field.ty {
            all.extend(members(inline));
        }
    }
    all
}

/// Each marked member with its tag's offset, if that is in the same type, and its tag's enum.
pub fn marked(layout: &Layout) -> Vec<(&'static Field, Option<usize>, &'static Enumeration)> {
    let describe = |(_, field): (Kind, &'static Field)| {
        let tag = field.when?.tag.map(|name| layout.field(name).unwrap());
        let Some(&Type::Enum(enumeration)) = tag.map(|tag| &tag.ty).or(layout.tag) else {
            panic!("the tag of {}.{} is no enum", layout.name, field.name);
        };
        Some((field, tag.map(|tag| tag.offset), enumeration))
    };
    members(layout).into_iter().filter_map(describe).collect()
}

/// `Type: CONSTANT` for each constant of a tag's enum that selects no member.
pub fn unselected(layouts: impl Iterator<Item = Layout>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for layout in layouts {
        // By offset, since a tag that is repeated in each variant is one tag.
        let mut left = BTreeMap::new();
        for (field, offset, enumeration) in marked(&layout) {
            left.entry(offset)
                .or_insert(enumeration.constants.to_vec())
                .retain(|(_, value)| !field.when.unwrap().values.contains(value));
        }
        let constants = left.values().flatten();
        found.extend(constants.map(|(name, _)| format!("{}: {name}", layout.name)));
    }
    found
}

/// `Type.member` for each member of a union that has no `#[when]`, and each tagged union whose
/// holder does not say where the tag is.
pub fn untagged(layouts: impl Iterator<Item = Layout>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for layout in layouts {
        for (level, field) in members(&layout) {
            let needs_tag = matches!(field.ty, Type::Record(held) if held().tag.is_some());
            if level == Kind::Union && field.when.is_none()
                || needs_tag && field.tagged_by.is_none()
            {
                found.insert(format!("{}.{}", layout.name, field.name));
            }
        }
    }
    found
}

/// The headers vouch for both releases, so this finds a mark that names another member's constant.
pub fn assert_members_came_with_their_constants(layouts: impl Iterator<Item = Layout>) {
    for layout in layouts {
        for (field, _, enumeration) in marked(&layout) {
            let values = field.when.unwrap().values;
            let first = (enumeration.constants.iter())
                .filter(|(_, value)| values.contains(value))
                .map(|(name, value)| {
                    // Zero selects what was there before the tag.
                    let of_enum = enumeration.since.filter(|_| *value != 0);
                    enumeration.since_of(name).or(of_enum).max(layout.since)
                })
                .min();
            let since = field.since.max(layout.since);
            assert_eq!(Some(since), first, "{}.{}", layout.name, field.name);
        }
    }
}
