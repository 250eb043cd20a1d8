//! `[types]`: flags, enums made from macros, and typedefs that stand for an enum.

use super::{Adjuster, in_entry};
use crate::bind::Outcome;
use crate::bind::bits::are_flags;
use crate::bind::c::{
    Body, Constant, Enumeration, Item, Keyword, Literal, Marks, NUMBERS, Naming, Origin, Tag, Type,
    Value, ValueKind,
};
use crate::bind::config::TypeEntry;
use crate::bind::pattern::{Pattern, loosest_first};
use crate::bind::prelude::*;
use crate::bind::write::is_identifier;
use std::collections::{BTreeMap, HashSet};

impl Adjuster<'_> {
    pub(super) fn adjust_types(&mut self, table: &BTreeMap<String, TypeEntry>) -> Outcome {
        let entries = loosest_first(table);
        for (key, entry) in entries.iter().filter(|(_, it)| !it.constants.is_empty()) {
            (self.gather(key, &entry.constants)).map_err(in_entry("types", key))?;
        }
        for (index, tag) in self.header.tags.iter().enumerate() {
            if tag
                .enumeration()
                .is_some_and(|it| are_flags(tag.name(), it))
            {
                self.binding.flags.insert(index);
            }
        }
        for (key, entry) in entries {
            let pattern = Pattern::new(key);
            let items = self
                .types_matching(&pattern)
                .map_err(in_entry("types", key))?;
            let adjust = |item| {
                let name = self.header.name(item).to_owned();
                (name, self.adjust_type(item, &pattern, entry))
            };
            let results = items.into_iter().map(adjust).collect();
            self.judge("types", key, results)?;
            self.link_typedefs();
        }
        Ok(())
    }

    fn adjust_type(&mut self, item: Item, pattern: &Pattern, entry: &TypeEntry) -> Outcome {
        if let Some(alias) = &entry.alias {
            let Item::Typedef(index) = item else {
                return Err("only a typedef can be an alias".to_owned());
            };
            let name = pattern.fill(alias, self.header.name(item))?;
            let new = self.replacement(&Type::Named(item), &name)?;
            let tag = self.header.item_of(&new);
            let typedef = &mut self.header.typedefs[index];
            typedef.ty = Type::Named(tag.ok_or(format!("`{name}` is not an enum"))?);
            self.header.link_typedef(index);
        }
        match (entry.flags, self.header.item_of(&Type::Named(item))) {
            (None, _) => {}
            (Some(flags), Some(Item::Tag(tag)))
                if self.header.tags[tag].enumeration().is_some() =>
            {
                self.binding.flags.remove(&tag);
                self.binding.flags.extend(flags.then_some(tag));
            }
            _ => return Err("it is not an enum, and has no `constants`".to_owned()),
        }
        Ok(())
    }

    fn link_typedefs(&mut self) {
        (0..self.header.typedefs.len()).for_each(|index| self.header.link_typedef(index));
    }

    /// Makes the integer typedef `name`, or a new type, an enum of the constants that match.
    fn gather(&mut self, name: &str, patterns: &[String]) -> Outcome {
        let constants = self.take_constants(patterns)?;
        let existing = self.types.get(name).copied();
        let integer = match existing {
            Some(item) if self.header.is_integer(&Type::Named(item)) => Type::Named(item),
            Some(_) => return Err(format!("`{name}` is a type, and not an integer")),
            None if is_identifier(name) => {
                let types = constants.iter().map(|it| &it.ty).rev();
                types
                    .max_by_key(|ty| self.whole_size(ty))
                    .map_or(Type::Void, Type::clone)
            }
            None => return Err(format!("`{name}` cannot be a type's name")),
        };
        let scalar = self.header.scalar(&integer).ok_or("it has no constant")?;
        if let Some(constant) = constants.iter().find(|it| !scalar.holds(it.value)) {
            return Err(format!("`{}` does not fit in `{name}`", constant.name));
        }
        let (tag, header) = (Item::Tag(self.header.tags.len()), &mut *self.header);
        let integer = header.resolve(&integer).0.clone();
        let mut comment = String::new();
        if let Some(Item::Typedef(index)) = existing {
            comment = header.typedefs[index].comment.clone();
            header.typedefs[index].ty = Type::Named(tag);
        }
        header.tags.push(Tag {
            keyword: Keyword::Enum,
            naming: Naming::Typedef(name.to_owned()),
            spelling: None,
            comment,
            origin: Origin::Named,
            marks: Marks::default(),
            body: Body::Enum(Enumeration {
                scalar,
                integer,
                constants,
                written_as_bits: false,
            }),
        });
        header.items.push(tag);
        self.types.entry(name.to_owned()).or_insert(tag);
        self.link_typedefs();
        Ok(())
    }

    /// Removes from the values the integers that match.
    fn take_constants(&mut self, patterns: &[String]) -> Result<Vec<Constant>, String> {
        let patterns: Vec<Pattern> = patterns.iter().map(|it| Pattern::new(it)).collect();
        let as_constant = |value: &Value| match &value.kind {
            ValueKind::Constant(ty, Literal::Integer(number)) if self.whole_size(ty).is_some() => {
                Some(Constant {
                    name: value.name.clone(),
                    comment: value.comment.clone(),
                    marks: value.marks.clone(),
                    value: *number,
                    // A macro for an enum's constant is an `int` to C.
                    ty: match self.header.is_integer(ty) || self.whole_size(ty) > Some(4) {
                        true => ty.clone(),
                        false => Type::Number(NUMBERS.iter().find(|it| it.c == "int")?),
                    },
                })
            }
            _ => None,
        };
        let mut constants: Vec<_> = self.header.values.iter().filter_map(as_constant).collect();
        let names = || constants.iter().map(|it| it.name.as_str());
        if let Some(idle) = patterns
            .iter()
            .find(|it| !names().any(|name| it.matches(name)))
        {
            return Err(idle.unmatched("integer constant", names()));
        }
        constants.retain(|constant| patterns.iter().any(|it| it.matches(&constant.name)));
        let taken: HashSet<&str> = constants.iter().map(|it| &*it.name).collect();
        self.header.values.retain(|it| !taken.contains(&*it.name));
        Ok(constants)
    }
}
