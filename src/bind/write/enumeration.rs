//! Writing an enum or a set of flags.

use super::doc::doc_lines;
use super::names::{Namespace, c_name_if_renamed};
use super::types::integer;
use super::{Module, indented};
use crate::bind::c::Enumeration;
use crate::bind::prelude::*;

/// The methods of an enum, and those that flags add.
const ENUM_ITEMS: &[&str] = &["name"];
const FLAGS_ITEMS: &[&str] = &["contains", "empty", "intersects", "is_empty", "union"];

impl Module<'_> {
    pub(super) fn enumeration(&mut self, name: &str, index: usize, body: &Enumeration) -> String {
        let (scalar, is_flags) = (body.scalar, self.is_flags(index));
        let (mut constants, mut outside) = (Vec::new(), String::new());
        for (constant, inner) in body.constants.iter().zip(self.constant_names(index)) {
            // Microsoft's enums are `int` whatever their values, which wrap around.
            let value = match scalar.wrap(constant.value) {
                value @ 0.. if is_flags => format!("{value:#x}"),
                value => value.to_string(),
            };
            constants.extend(doc_lines(&constant.comment));
            constants.extend(c_name_if_renamed(&inner, &constant.name));
            constants.push(format!("{inner} = {value},"));
            if let Some(outer) = self.names.of_enum_constant(&constant.name) {
                let value = format!("{name}::{inner}");
                outside += &super::constants::item(Vec::new(), outer, name, &value, None);
            }
        }
        let (kind, keyword) = match is_flags {
            true => ("flags", "struct"),
            false => ("enum", "enum"),
        };
        let mut lines = doc_lines(&self.header.tags[index].comment);
        lines.extend(self.c_name(name, index));
        let integer = integer(scalar.extent.size, scalar.signed);
        lines.push(format!("pub {keyword} {name}: {integer} {{"));
        lines.extend(indented(constants));
        lines.push("}".to_owned());
        self.invocation(kind, lines) + &outside
    }

    fn is_flags(&self, tag: usize) -> bool {
        self.binding.flags.contains(&tag)
    }

    /// What each of an enum's constants is called within it.
    fn constant_names(&self, tag: usize) -> Vec<String> {
        let mut namespace = match self.is_flags(tag) {
            true => Namespace::new(&[ENUM_ITEMS, FLAGS_ITEMS].concat()),
            false => Namespace::new(ENUM_ITEMS),
        };
        let constants = self.header.tags[tag].enumeration().into_iter();
        let constants = constants.flat_map(|it| &it.constants);
        constants.map(|it| namespace.claim_one(&it.name)).collect()
    }
}
