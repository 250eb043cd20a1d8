//! What `[types]` adds to a type without changing it: derives, an initialiser, a tag, and unwinding.

use super::constants::loose;
use super::reuse::is_path;
use super::{Adjuster, in_entry};
use crate::bind::Outcome;
use crate::bind::c::{Item, Keyword, Type, ValueKind};
use crate::bind::config::TypeEntry;
use crate::bind::pattern::{Pattern, loosest_first};
use crate::bind::prelude::*;
use std::collections::{BTreeMap, HashMap};

impl Adjuster<'_> {
    pub(super) fn add_extras(&mut self, table: &BTreeMap<String, TypeEntry>) -> Outcome {
        for (key, entry) in loosest_first(table) {
            let (pattern, in_entry) = (Pattern::new(key), in_entry("types", key));
            let items = self.types_matching(&pattern).map_err(&in_entry)?;
            if let Some(template) = &entry.initializer {
                self.initialize(&items, &pattern, template)
                    .map_err(&in_entry)?;
            }
            if !entry.derive.is_empty() || entry.store_raw {
                self.derive(&items, entry).map_err(&in_entry)?;
            }
            if let Some(name) = &entry.tag {
                self.give_tag(&items, name).map_err(&in_entry)?;
            }
            if entry.unwind {
                self.unwind(&items).map_err(&in_entry)?;
            }
        }
        Ok(())
    }

    /// Most of a library's types have no such macro, so those are passed over.
    fn initialize(&mut self, items: &[Item], pattern: &Pattern, template: &str) -> Outcome {
        let macros = self
            .header
            .values
            .iter()
            .filter(|it| matches!(it.kind, ValueKind::Refused(_)));
        let macros: Vec<&str> = macros.map(|it| it.name.as_str()).collect();
        let by_loose_name: HashMap<_, _> = macros.iter().map(|it| (loose(it), it)).collect();
        let mut found = Vec::new();
        for &item in items {
            let wanted = pattern.fill(template, self.header.name(item))?;
            let exact = macros.iter().find(|it| **it == wanted);
            if let Some(Item::Tag(tag)) = self.header.item_of(&Type::Named(item))
                && self.header.tags[tag].record().is_some()
                && let Some(name) = exact.or(by_loose_name.get(&loose(&wanted)).copied())
            {
                found.push((tag, name.to_string()));
            }
        }
        if found.is_empty() {
            let kind = "macro that could initialise such a struct";
            return Err(Pattern::new(template).unmatched(kind, macros.into_iter()));
        }
        self.binding.initializers.extend(found);
        Ok(())
    }

    fn give_tag(&mut self, items: &[Item], name: &str) -> Outcome {
        let ty = self.types.get(name).map(|it| Type::Named(*it));
        let ty = ty.filter(|it| self.whole_size(it).is_some());
        let ty = ty.ok_or(format!("`{name}` is no integer's typedef or enum"))?;
        for item in items {
            match self.header.item_of(&Type::Named(*item)) {
                Some(Item::Tag(tag)) if self.header.tags[tag].keyword == Keyword::Union => {
                    self.binding.union_tags.insert(tag, ty.clone());
                }
                _ => return Err("only a union takes a `tag`".to_owned()),
            }
        }
        Ok(())
    }

    fn derive(&mut self, items: &[Item], entry: &TypeEntry) -> Outcome {
        if let Some(bad) = entry.derive.iter().find(|it| !is_path(it)) {
            return Err(format!("{bad:?} is not the path of a trait"));
        }
        let is_handle = |index| self.binding.handles.values().any(|it| *it == index);
        let mut declared: Vec<Item> = items.iter().map(|it| self.declaring_item(*it)).collect();
        declared.retain(|item| match *item {
            Item::Typedef(index) => is_handle(index),
            other => matches!(other, Item::Tag(_)),
        });
        if declared.is_empty() {
            return Err("only a struct, union, enum or handle can derive a trait".to_owned());
        }
        for item in declared {
            let derives = self.binding.derives.entry(item).or_default();
            derives.store_raw |= entry.store_raw;
            for name in &entry.derive {
                if !derives.traits.contains(name) {
                    derives.traits.push(name.clone());
                }
            }
        }
        Ok(())
    }

    fn unwind(&mut self, items: &[Item]) -> Outcome {
        let mut found = false;
        for item in items {
            if let Item::Typedef(index) = *item {
                let last = self.header.typedefs[index].last.0;
                found |= let_unwind(&mut self.header.typedefs[last].ty);
            }
        }
        found
            .then_some(())
            .ok_or("only a callback's typedef can unwind".to_owned())
    }
}

/// Lets the callback that `ty` spells out unwind, and says whether there is one.
pub(super) fn let_unwind(ty: &mut Type) -> bool {
    match ty {
        Type::Const(inner) | Type::Pointer(inner) | Type::Array(inner, _) => let_unwind(inner),
        Type::Function(function) => {
            function.unwinds = true;
            true
        }
        _ => false,
    }
}
