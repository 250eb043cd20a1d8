//! One Rust type for all the spellings of a C type: handles, and `[reuse]`.

use super::Adjuster;
use crate::bind::Outcome;
use crate::bind::c::{Body, Item, Type};
use crate::bind::narrow::has_file;
use crate::bind::pattern::{Pattern, is_file_pattern, loosest_first};
use crate::bind::plan::Planner;
use crate::bind::prelude::*;
use crate::bind::write::is_identifier;
use crate::bind::write::names::Names;
use std::collections::BTreeMap;

impl Adjuster<'_> {
    /// An incomplete struct whose only typedefs are pointers becomes a handle, named by the first
    /// that is not to `const`.
    pub(super) fn find_handles(&mut self) {
        let (header, handles) = (&*self.header, &mut self.binding.handles);
        for to_const in [false, true] {
            for (index, typedef) in header.typedefs.iter().enumerate() {
                if let Type::Pointer(pointee) = &typedef.ty
                    && let Some(Item::Incomplete(tag)) = header.item_of(pointee)
                    && header.is_const(pointee) == to_const
                    && !typedef.realigned
                {
                    handles.entry(tag).or_insert(index);
                }
            }
        }
        for typedef in &header.typedefs {
            if let Some(Item::Incomplete(tag)) = header.item_of(&typedef.ty) {
                handles.remove(&tag);
            }
        }
    }

    pub(super) fn reuse(&mut self, table: &BTreeMap<String, String>) -> Outcome {
        let in_table = |why| format!("in `reuse`, {why}");
        let (of_files, of_types): (Vec<_>, Vec<_>) = loosest_first(table)
            .into_iter()
            .partition(|(key, _)| is_file_pattern(key));
        for (key, template) in of_files {
            self.reuse_file(key, template).map_err(in_table)?;
        }
        for (key, template) in of_types {
            let pattern = Pattern::new(key);
            // Where two names of one type match, the first typedef's is used.
            let mut items = self.types_matching(&pattern).map_err(in_table)?;
            items.sort_by_key(|item| !matches!(item, Item::Typedef(_)));
            for item in items.into_iter().rev() {
                let name = self.header.name(item);
                let path = match template.strip_suffix("::*") {
                    Some(module) => format!("{module}::{name}"),
                    None => pattern.fill(template, name).map_err(in_table)?,
                };
                if !is_path(&path) {
                    return Err(in_table(format!("{path:?} is not the path of a Rust type")));
                }
                let declared = self.declaring_item(item);
                self.binding.reused.insert(declared, path);
            }
        }
        for (item, path) in &self.binding.reused {
            if path.trim_start_matches("::").starts_with("libc::") {
                self.binding.foreign.insert(*item);
                if let Item::Tag(index) = *item
                    && let Body::Record(record) = &mut self.header.tags[index].body
                {
                    record.foreign = true;
                }
            }
        }
        Ok(())
    }

    /// An alias is one type wherever it is declared, so only the other types are taken.
    fn reuse_file(&mut self, pattern: &str, template: &str) -> Outcome {
        let module = template.strip_suffix("::*").filter(|it| is_path(it));
        let module = module.ok_or(format!(
            "`{pattern}` names headers, so its path must be a module's, and end in `::*`"
        ))?;
        let (header, planner) = (&*self.header, Planner::new(self.header));
        if !has_file(header, pattern) {
            return Err(format!("`{pattern}` matches no header"));
        }
        let names = Names::new(header, &self.binding);
        for &item in &header.items {
            let is_declared = match item {
                Item::Tag(_) => header.is_named(item) && planner.extent(&Type::Named(item)).is_ok(),
                Item::Typedef(index) => self.binding.handles.values().any(|it| *it == index),
                Item::Incomplete(index) => !self.binding.handles.contains_key(&index),
            };
            if is_declared && header.is_from(&header.describe(item), pattern) {
                self.binding
                    .reused
                    .insert(item, format!("{module}::{}", names.of_type(item)));
            }
        }
        Ok(())
    }

    /// The type to replace, so that every other spelling of `item` is replaced too.
    pub(super) fn declaring_item(&self, item: Item) -> Item {
        let ty = Type::Named(item);
        let handle = |tag| match tag {
            Some(Item::Incomplete(tag)) => self.binding.handles.get(&tag).copied(),
            _ => None,
        };
        match self.header.resolve(&ty).0 {
            Type::Named(tag) => handle(Some(*tag)).map_or(*tag, Item::Typedef),
            Type::Pointer(pointee) => {
                handle(self.header.item_of(pointee)).map_or(item, Item::Typedef)
            }
            _ => item,
        }
    }
}

pub(super) fn is_path(text: &str) -> bool {
    let is_segment = |word: &str| match word.strip_prefix("r#") {
        Some(raw) => is_identifier(&format!("{raw}_")),
        None => is_identifier(word) || ["crate", "self", "super"].contains(&word),
    };
    text.strip_prefix("::")
        .unwrap_or(text)
        .split("::")
        .all(is_segment)
}
