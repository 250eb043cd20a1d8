//! Writing an enum or a set of flags.

use super::doc::since;
use super::names::{Namespace, bare, c_name_if_renamed};
use super::types::integer;
use super::{Module, constants, indented};
use crate::bind::c::{Constant, Enumeration, Item, Type};
use crate::bind::prelude::*;
use std::collections::HashMap;

/// The methods of an enum, and those that flags add.
const ENUM_ITEMS: &[&str] = &["name"];
const FLAGS_ITEMS: &[&str] = &["contains", "empty", "intersects", "is_empty", "union"];

/// Words in the name of a constant that only marks an end of a range of others.
const BOUNDS: [&str; 10] = [
    "BEGIN", "COUNT", "END", "FIRST", "HIGHEST", "LAST", "LOWEST", "MAX", "MIN", "START",
];

impl Module<'_> {
    pub(super) fn enumeration(&mut self, name: &str, index: usize, body: &Enumeration) -> String {
        let (scalar, is_flags) = (body.scalar, self.binding.flags.contains(&index));
        let mut namespace =
            Namespace::new(&[ENUM_ITEMS, if is_flags { FLAGS_ITEMS } else { &[] }].concat());
        let (mut constants, mut outside) = (Vec::new(), String::new());
        for constant in best_name_first(&body.constants) {
            let inner = namespace.claim_one(&constant.name);
            // Microsoft's enums are `int` whatever their values, which wrap around.
            let value = match scalar.wrap(constant.value) {
                value @ 0.. if is_flags => format!("{value:#x}"),
                value => value.to_string(),
            };
            constants.extend(self.docs(&constant.comment, ""));
            constants.extend(self.marks(&constant.marks));
            constants.extend(self.binding.since.get(&constant.name).map(since));
            constants.extend(c_name_if_renamed(&inner, &constant.name));
            constants.push(format!("{inner} = {value},"));
            outside.extend(self.outer_constant(name, index, constant, &format!("{name}::{inner}")));
            let path = format!("{}::{}", bare(name), bare(&inner));
            self.output
                .paths
                .entry(constant.name.clone())
                .or_insert(path);
        }
        let (kind, keyword) = match is_flags {
            true => ("flags", "struct"),
            false => ("enum", "enum"),
        };
        let mut lines = self.item_docs(name, &self.header.tags[index].comment, "");
        lines.extend(self.type_attributes(Item::Tag(index)));
        lines.extend(self.binding.types_since.get(&Item::Tag(index)).map(since));
        lines.extend(self.c_name(name, index));
        let integer = integer(scalar.extent.size, scalar.signed);
        lines.push(format!("pub {keyword} {name}: {integer} {{"));
        lines.extend(indented(constants));
        lines.push("}".to_owned());
        self.invocation(kind, lines) + &outside
    }

    /// The constants of a foreign enum, which is only an integer.
    pub(super) fn foreign_constants(&mut self, name: &str, index: usize) -> String {
        let enumeration = self.header.tags[index].enumeration().into_iter();
        let write = |constant: &Constant| {
            let value = self.number(&Type::Named(Item::Tag(index)), constant.value);
            self.outer_constant(name, index, constant, &value)
        };
        enumeration
            .flat_map(|it| &it.constants)
            .filter_map(write)
            .collect()
    }

    /// A constant of the enum `name`, at the top level.
    fn outer_constant(
        &self,
        name: &str,
        index: usize,
        constant: &Constant,
        value: &str,
    ) -> Option<String> {
        let outer = self.names.of_enum_constant(&constant.name)?;
        let is_deprecated =
            constant.marks.deprecated.is_some() || self.deprecation(Item::Tag(index)).is_some();
        let lints = Vec::from_iter(is_deprecated.then_some("deprecated"));
        Some(constants::item(
            self.marks(&constant.marks),
            outer,
            name,
            value,
            &lints,
        ))
    }
}

/// A value prints as the first constant that has it. So that place goes to one that is neither
/// deprecated nor a bound, as `FORMAT_FIRST` is beside `FORMAT_A`.
fn best_name_first(constants: &[Constant]) -> Vec<&Constant> {
    let rank = |it: &Constant| {
        let words = it
            .name
            .split('_')
            .filter(|word| BOUNDS.iter().any(|it| it.eq_ignore_ascii_case(word)));
        (it.marks.deprecated.is_some(), words.count())
    };
    let (mut ordered, mut firsts) = (Vec::from_iter(constants), HashMap::new());
    for (at, constant) in constants.iter().enumerate() {
        let first = *firsts.entry(constant.value).or_insert(at);
        if first != at && rank(constant) < rank(ordered[first]) {
            ordered.swap(first, at);
        }
    }
    ordered
}
