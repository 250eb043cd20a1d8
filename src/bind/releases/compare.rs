//! Finding what changed between releases in a way that could make a call wrong.

use super::index::Index;
use crate::bind::c::{Body, Class, Function, Item, Literal, Site, Type, ValueKind};
use crate::bind::parse::Parse;
use crate::bind::prelude::*;
use std::collections::{BTreeMap, HashMap};

/// Words in the name of a member that only keeps room for later ones.
const SPARE: [&str; 5] = ["reserved", "padding", "unused", "oversize", "spare"];

pub struct Change {
    /// The names that the item has in both releases.
    pub names: Vec<String>,
    pub is_type: bool,
    /// The positions of the two releases.
    pub older: usize,
    pub newer: usize,
    pub what: String,
    /// Whether it is a struct that kept each member in its place.
    pub is_growth: bool,
}

/// What changed in each item since the last release that had it.
pub fn changes(parses: &[Parse]) -> Vec<Change> {
    let indices: Vec<Index> = parses.iter().map(|it| Index::new(&it.header)).collect();
    let mut changes = Vec::new();
    for (newer, new) in indices.iter().enumerate() {
        let earlier = |has: &dyn Fn(&Index) -> bool| indices[..newer].iter().rposition(has);
        // A struct's many names get one report.
        let mut types = BTreeMap::<_, Vec<String>>::new();
        for (name, item) in &new.types {
            if let Some(older) = earlier(&|it| it.types.contains_key(name)) {
                let tags = indices[older].tag_called(name).zip(new.tag_of(*item));
                types
                    .entry((older, tags.ok_or(name)))
                    .or_default()
                    .push(name.to_string());
            }
        }
        for ((older, tags), names) in types {
            let pair = Pair {
                old: &indices[older],
                new,
            };
            let found = match tags {
                Ok((old, new)) => pair.tags(old, new),
                Err(name) => pair.aliases(name).map(|what| (what, false)),
            };
            let is_type = true;
            changes.extend(found.map(|(what, is_growth)| Change {
                names,
                is_type,
                older,
                newer,
                what,
                is_growth,
            }));
        }
        for (name, kind) in &new.values {
            if let Some(older) = earlier(&|it| it.values.contains_key(name))
                && let old = &indices[older]
                && let Some(what) = (Pair { old, new }).values(&old.values[name], kind)
            {
                let names = vec![name.to_string()];
                changes.push(Change {
                    names,
                    is_type: false,
                    older,
                    newer,
                    what,
                    is_growth: false,
                });
            }
        }
    }
    changes
}

struct Pair<'a> {
    old: &'a Index<'a>,
    new: &'a Index<'a>,
}

fn goes<T: PartialEq + std::fmt::Display>(what: &str, old: T, new: T) -> Option<String> {
    (old != new).then(|| format!("{what} goes from {old} to {new}"))
}

fn is_spare(site: &Site) -> bool {
    let path = site.path.to_lowercase();
    let is_pad = |word: &str| word.trim_end_matches(char::is_numeric) == "pad";
    SPARE.iter().any(|it| path.contains(it)) || path.split(['.', '_']).any(is_pad)
}

impl Pair<'_> {
    /// What changed, and whether that is only growth.
    fn tags(&self, old: usize, new: usize) -> Option<(String, bool)> {
        match (
            &self.old.header.tags[old].body,
            &self.new.header.tags[new].body,
        ) {
            (Body::Enum(a), Body::Enum(b)) => Some((
                goes("its size", a.scalar.extent.size, b.scalar.extent.size)?,
                false,
            )),
            (Body::Record(a), Body::Record(b)) => {
                let (a, b) = (a.extent, b.extent);
                let whole =
                    goes("its size", a.size, b.size).or(goes("its alignment", a.align, b.align));
                let whole = whole.map(|what| (what, a.size <= b.size && a.align <= b.align));
                let all = whole.into_iter().chain(self.members(old, new));
                all.min_by_key(|(_, is_growth)| *is_growth)
            }
            (Body::Refused(_), _) | (_, Body::Refused(_)) => None,
            _ => Some(("it becomes another kind of type".to_owned(), false)),
        }
    }

    fn members(&self, old: usize, new: usize) -> Vec<(String, bool)> {
        let (old, new) = (self.old.header.sites(old), self.new.header.sites(new));
        let by_path: HashMap<&str, &Site> = new.iter().map(|it| (it.path.as_str(), it)).collect();
        let change = |a: &Site| {
            let is_like =
                |b: &&Site| (a.bit, a.width) == (b.bit, b.width) && self.is_same(&a.ty, &b.ty);
            // It may only have been renamed.
            let b = by_path
                .get(a.path.as_str())
                .copied()
                .or_else(|| new.iter().find(is_like));
            let Some(b) = b else {
                return Some((format!("`{}` is gone", a.path), false));
            };
            let (unit, scale) = if a.is_bits || b.is_bits {
                ("bit", 1)
            } else {
                ("offset", 8)
            };
            let moved = goes(
                &format!("the {unit} of `{}`", a.path),
                a.bit / scale,
                b.bit / scale,
            );
            let resized = goes(
                &format!("the size of `{}`", a.path),
                a.width / scale,
                b.width / scale,
            );
            let (is_same, is_record) = (
                self.is_same_element(&a.ty, &b.ty),
                self.old.header.scalar(&a.ty).is_none(),
            );
            match (moved, resized) {
                (Some(what), _) => Some((what, false)),
                (_, Some(what)) => Some((what, is_same && is_record && a.width < b.width)),
                _ => (!is_same).then(|| (format!("the type of `{}` changes", a.path), false)),
            }
        };
        old.iter()
            .filter(|it| !is_spare(it))
            .filter_map(change)
            .collect()
    }

    fn aliases(&self, name: &str) -> Option<String> {
        let (old, new) = (
            Type::Named(self.old.types[name]),
            Type::Named(self.new.types[name]),
        );
        (!self.is_same(&old, &new)).then(|| "it stands for another type".to_owned())
    }

    fn values(&self, old: &ValueKind, new: &ValueKind) -> Option<String> {
        use ValueKind::{Constant, Function, Refused, Variable};
        let unless = |is_same: bool, what: &str| (!is_same).then(|| what.to_owned());
        match (old, new) {
            (Constant(_, a), Constant(_, b)) => match (a, b) {
                (Literal::Integer(a), Literal::Integer(b)) => goes("its value", a, b),
                (Literal::Float(a), Literal::Float(b)) => {
                    unless(a.to_bits() == b.to_bits(), "its value changes")
                }
                (Literal::Text(a), Literal::Text(b)) => unless(a == b, "its text changes"),
                (Literal::WideText(a, _), Literal::WideText(b, _)) => {
                    unless(a == b, "its text changes")
                }
                _ => Some("it becomes another kind of constant".to_owned()),
            },
            (
                Function {
                    symbol: a,
                    function: f,
                },
                Function {
                    symbol: b,
                    function: g,
                },
            ) => goes("its symbol", a, b)
                .or(unless(self.is_same_call(f, g), "its signature changes")),
            (Variable { symbol: a, ty: s }, Variable { symbol: b, ty: t }) => {
                goes("its symbol", a, b).or(unless(self.is_same(s, t), "its type changes"))
            }
            (Refused(_), _) | (_, Refused(_)) => None,
            _ => Some("it becomes another kind of item".to_owned()),
        }
    }

    fn is_same_call(&self, old: &Function, new: &Function) -> bool {
        (old.abi, old.variadic, old.arguments.len()) == (new.abi, new.variadic, new.arguments.len())
            && self.is_same(&old.result, &new.result)
            && old
                .arguments
                .iter()
                .zip(&new.arguments)
                .all(|(a, b)| self.is_same(a, b))
    }

    fn is_same_element(&self, old: &Type, new: &Type) -> bool {
        self.is_same(self.old.header.element(old), self.new.header.element(new))
    }

    /// `const` and a sign do not count. Structs that share a name are one, and compared apart.
    fn is_same(&self, old: &Type, new: &Type) -> bool {
        let (before, after) = (self.old.header, self.new.header);
        let (old, new) = (before.resolve(old).0, after.resolve(new).0);
        let is_float = |ty: &Type| matches!(ty, Type::Number(it) if it.class == Class::Float);
        if let (Some(a), Some(b)) = (before.scalar(old), after.scalar(new)) {
            return a.extent.size == b.extent.size && is_float(old) == is_float(new);
        }
        match (old, new) {
            (Type::Void, Type::Void) | (Type::Refused(_), Type::Refused(_)) => true,
            (Type::Pointer(a), Type::Pointer(b)) => {
                matches!(before.resolve(a).0, Type::Void) || self.is_same(a, b)
            }
            (Type::Array(a, m), Type::Array(b, n)) => m == n && self.is_same(a, b),
            (Type::Function(a), Type::Function(b)) => self.is_same_call(a, b),
            (Type::Special(a), Type::Special(b)) => a.extent == b.extent,
            (Type::Named(Item::Tag(a)), Type::Named(Item::Tag(b))) => {
                let is_inline = before.inline_tag(old).is_some() && after.inline_tag(new).is_some();
                is_inline
                    || self
                        .old
                        .names_of(*a)
                        .iter()
                        .any(|it| self.new.names_of(*b).contains(it))
            }
            (Type::Named(a), Type::Named(b)) => before.name(*a) == after.name(*b),
            _ => false,
        }
    }
}
