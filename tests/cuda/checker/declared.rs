//! The names that our declarations have, and the release that each claims.

use std::collections::BTreeMap;

use native_struct::cuda::__Item as Item;
use native_struct::reflect::{Field, Type, Version};

/// Every type and constant by name, and every member as `Type.path.member`. A name with no
/// `#[since]` has that of what it is in, or else `oldest`.
pub fn releases_by_name(items: &[Item], oldest: Version) -> BTreeMap<String, Version> {
    let mut all = BTreeMap::new();
    let mut add = |name: &str, since: Version| {
        // A macro that renames an enum's constant is declared both in the enum and on its own.
        let other = all.insert(name.to_owned(), since);
        assert_eq!(other.unwrap_or(since), since, "{name} has two releases");
    };
    for item in items {
        let since = item.since.unwrap_or(oldest);
        add(item.name, since);
        match item.ty {
            Type::Enum(enumeration) if enumeration.name == item.name => {
                for (constant, _) in enumeration.constants {
                    add(constant, enumeration.since_of(constant).unwrap_or(since));
                }
            }
            Type::Record(layout) if layout().name == item.name => {
                add_members(layout().fields, item.name, since, &mut add);
            }
            _ => {}
        }
    }
    all
}

fn add_members(fields: &[Field], owner: &str, since: Version, add: &mut dyn FnMut(&str, Version)) {
    for field in fields {
        let since = field.since.unwrap_or(since);
        let mut path = owner.to_owned();
        if !field.c_name.is_empty() {
            path = format!("{owner}.{}", field.c_name);
            add(&path, since);
        }
        if let Type::Inline(inline) = field.ty {
            add_members(inline.fields, &path, since, add);
        }
    }
}
