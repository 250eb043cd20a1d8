//! How deep and how large a type is, so that one past a limit is refused before it costs much.

use super::declarations::Reader;
use crate::bind::c::{Item, SpecialKind, Type};
use crate::bind::limits::{DEPTH, DERIVED_PER_LEVEL, PARTS};
use crate::bind::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    /// A struct or union adds [`DERIVED_PER_LEVEL`], and any other type 1.
    depth: usize,
    parts: usize,
}

impl Cost {
    /// The cost of a type that is made of `parts`, and adds `depth` to them.
    pub fn around(parts: impl IntoIterator<Item = Self>, depth: usize) -> Self {
        let whole = Self { depth, parts: 1 };
        parts.into_iter().fold(whole, |whole, part| Self {
            depth: whole.depth.max(part.depth + depth),
            parts: whole.parts.saturating_add(part.parts),
        })
    }

    pub fn check(self) -> Result<(), String> {
        if self.depth > DEPTH * DERIVED_PER_LEVEL {
            Err(format!("types nest past the limit of {DEPTH} levels"))
        } else if self.parts > PARTS {
            Err(format!(
                "its members, with theirs, are past the limit of {PARTS}"
            ))
        } else {
            Ok(())
        }
    }
}

impl Reader<'_> {
    pub(super) fn cost(&self, ty: &Type) -> Cost {
        let known = |item| self.costs.get(&item).copied().unwrap_or_default();
        // Nothing that a declaration generates looks into a struct that is only pointed to.
        let behind_pointer = |ty| match self.header.item_of(ty) {
            Some(_) => Cost::default(),
            None => self.cost(ty),
        };
        match (ty, self.header.item_of(ty)) {
            (_, Some(item)) => known(item),
            (Type::Named(Item::Typedef(index)), _) => known(Item::Typedef(*index)),
            (Type::Const(inner), _) => self.cost(inner),
            (Type::Array(element, _), _) => Cost::around([self.cost(element)], 1),
            (Type::Pointer(pointee), _) => Cost::around([behind_pointer(pointee)], 1),
            (Type::Function(function), _) => {
                let types = function.arguments.iter().chain([&function.result]);
                Cost::around(types.map(behind_pointer), 1)
            }
            (Type::Special(special), _) => match &special.kind {
                SpecialKind::Atomic(inner) => Cost::around([self.cost(inner)], 1),
                _ => Cost::around([], 0),
            },
            _ => Cost::around([], 0),
        }
    }
}
