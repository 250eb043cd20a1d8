//! The items of one release, by their names.

use crate::bind::c::{Header, Item, Literal, Type, ValueKind};
use crate::bind::prelude::*;
use std::collections::{BTreeMap, HashMap};

pub struct Index<'a> {
    pub header: &'a Header,
    /// As in C, a typedef hides a tag.
    pub types: BTreeMap<&'a str, Item>,
    /// With the constants of enums.
    pub values: BTreeMap<&'a str, ValueKind>,
    /// All the names of each struct, union and enum: its typedefs' and then its own.
    pub names: HashMap<usize, Vec<&'a str>>,
}

impl<'a> Index<'a> {
    pub fn new(header: &'a Header) -> Self {
        let mut items = header.items.clone();
        items.retain(|it| !header.name(*it).is_empty());
        items.sort_by_key(|it| matches!(it, Item::Typedef(_)));
        let constants = header.enum_constants();
        let constants = constants.map(|(_, it)| {
            (
                it.name.as_str(),
                ValueKind::Constant(it.ty.clone(), Literal::Integer(it.value)),
            )
        });
        let values = header
            .values
            .iter()
            .map(|it| (it.name.as_str(), it.kind.clone()));
        let mut index = Self {
            header,
            types: items.iter().map(|it| (header.name(*it), *it)).collect(),
            values: constants.chain(values).collect(),
            names: HashMap::new(),
        };
        for item in items.into_iter().rev() {
            if let Some(tag) = index.tag_of(item) {
                let names = index.names.entry(tag).or_default();
                names.extend(Some(header.name(item)).filter(|it| !names.contains(it)));
            }
        }
        index
    }

    pub fn tag_of(&self, item: Item) -> Option<usize> {
        match self.header.item_of(&Type::Named(item))? {
            Item::Tag(tag) => Some(tag),
            _ => None,
        }
    }

    pub fn tag_called(&self, name: &str) -> Option<usize> {
        self.tag_of(*self.types.get(name)?)
    }

    pub fn names_of(&self, tag: usize) -> &[&'a str] {
        self.names.get(&tag).map_or(&[], Vec::as_slice)
    }
}
