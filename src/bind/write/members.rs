//! Names for members, such that no two of the items that a declaration generates clash.
//!
//! Getters keep their C names, and `#[rename]` moves the item that is in the way.

use super::names::{Namespace, bare, is_identifier};
use crate::__private::{ACCESSOR_FORMS, RESERVED_NAMES};
use crate::bind::c::Member;
pub use crate::bind::c::member_path as path;
use crate::bind::plan::{Content, Level};
use crate::bind::prelude::*;
use std::collections::HashMap;

/// What `#[rename]` calls each of [`ACCESSOR_FORMS`].
const ACCESSOR_KEYS: [&str; ACCESSOR_FORMS.len()] = [
    "getter",
    "getter_mut",
    "setter",
    "with",
    "unsafe_getter",
    "unsafe_setter",
];

/// Which items a member generates.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Inline,
    BitField,
}

pub struct MemberName {
    pub name: String,
    /// With the names of the inline types around it.
    pub accessor: String,
    /// The arguments of its `#[rename]`.
    pub renames: Vec<String>,
    role: Role,
}

/// The members of one struct or union, by their paths in C.
pub struct MemberNames {
    members: HashMap<String, MemberName>,
    order: Vec<String>,
    items: Namespace,
}

impl MemberNames {
    /// `taken` are the methods that the members' attributes add.
    pub fn new(level: &Level, taken: &[String]) -> Self {
        let mut reserved = [RESERVED_NAMES, &["set"]].concat();
        reserved.extend(taken.iter().map(String::as_str));
        let mut names = Self {
            members: HashMap::new(),
            order: Vec::new(),
            items: Namespace::new(&reserved),
        };
        names.level(level, "", "");
        names.rename_items();
        names
    }

    pub fn get(&self, path: &str) -> &MemberName {
        &self.members[path]
    }

    /// `prefix` starts the names of the level's accessors.
    fn level(&mut self, level: &Level, outer: &str, prefix: &str) {
        for slot in &level.slots {
            match &slot.content {
                Content::Plain(member, _) | Content::Blob(member, ..) => {
                    self.claim(outer, prefix, member, Role::Plain);
                }
                Content::Bits(unit) => {
                    for field in &unit.fields {
                        self.claim(outer, prefix, field.member, Role::BitField);
                    }
                }
                Content::Inline(member, inner) if member.name.is_empty() => {
                    self.level(inner, outer, prefix);
                }
                Content::Inline(member, inner) => {
                    let prefix =
                        format!("{}_", bare(self.claim(outer, prefix, member, Role::Inline)));
                    self.level(inner, &path(outer, member), &prefix);
                }
                Content::Padding(_) => {}
            }
        }
    }

    /// Names a member, and gives its accessor.
    fn claim(&mut self, outer: &str, prefix: &str, member: &Member, role: Role) -> &str {
        let name = self.items.claim(&member.name, |name| {
            let items = items(&format!("{prefix}{name}"), role).into_iter();
            let fixed = items.filter(|(key, _)| !can_move(key));
            fixed.map(|(_, item)| item).collect()
        });
        let accessor = match prefix {
            "" => name.clone(),
            _ => format!("{prefix}{}", bare(&name)),
        };
        let (path, renames) = (path(outer, member), Vec::new());
        self.order.push(path.clone());
        let name = MemberName {
            name,
            accessor,
            renames,
            role,
        };
        &self.members.entry(path).or_insert(name).accessor
    }

    fn rename_items(&mut self) {
        for path in &self.order {
            let Some(member) = self.members.get_mut(path) else {
                continue;
            };
            let stem = bare(&member.accessor);
            for (key, item) in items(stem, member.role) {
                if !can_move(key) {
                    continue;
                }
                let wanted = match key {
                    _ if !self.items.has(&item) && is_identifier(&item) => item.clone(),
                    "offset" => format!("{item}_OFFSET"),
                    "unsafe_getter" => format!("nget_{stem}"),
                    _ => format!("{item}_"),
                };
                let name = self.items.claim_one(&wanted);
                if name != item {
                    member.renames.push(format!("{key} = {name}"));
                }
            }
        }
    }
}

fn can_move(key: &str) -> bool {
    !["getter", "try_setter"].contains(&key)
}

/// The items of a member, each with its key in `#[rename]`.
fn items(name: &str, role: Role) -> Vec<(&'static str, String)> {
    let offset = ("offset", name.to_ascii_uppercase());
    let mut items = match role {
        Role::Inline => return vec![offset],
        Role::Plain => vec![offset],
        Role::BitField => vec![("try_setter", format!("try_set_{name}"))],
    };
    for (key, form) in ACCESSOR_KEYS.into_iter().zip(ACCESSOR_FORMS) {
        if role == Role::Plain || key != "getter_mut" {
            items.push((key, form.replace("{}", name)));
        }
    }
    items
}
