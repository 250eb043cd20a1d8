//! The members of a type, with those of the types that are inline in it.

use super::{Header, Member, Shape, Type};
use crate::bind::prelude::*;

pub struct Site {
    /// As C reaches it, such as `value.real`.
    pub path: String,
    /// The tag that declares it, and its position there.
    pub at: (usize, usize),
    pub ty: Type,
    /// Bits from the start of the outermost type.
    pub bit: u64,
    /// Its size in bits.
    pub width: u64,
    pub is_bits: bool,
}

/// The path of `member`, given that of the type around it. An unnamed one adds nothing.
pub fn path(outer: &str, member: &Member) -> String {
    let parts = [outer, &member.name]
        .into_iter()
        .filter(|it| !it.is_empty());
    parts.collect::<Vec<_>>().join(".")
}

impl Header {
    /// The named members of a struct or union. One of an inline type comes after that type's own.
    pub fn sites(&self, tag: usize) -> Vec<Site> {
        let mut found = Vec::new();
        self.add_sites(tag, "", 0, &mut found);
        found
    }

    fn add_sites(&self, tag: usize, outer: &str, start: u64, found: &mut Vec<Site>) {
        let members: &[Member] = self.tags[tag].record().map_or(&[], |it| &it.members);
        for (index, member) in members.iter().enumerate() {
            let (path, bit) = (path(outer, member), start + member.bit);
            let (ty, width) = match &member.shape {
                Shape::Anonymous(inner) => {
                    self.add_sites(*inner, &path, bit, found);
                    continue;
                }
                Shape::Plain(ty, extent) => (ty.clone(), extent.size * 8),
                Shape::Bits(ty, width) => (ty.clone(), *width),
            };
            if let Some(inner) = self.inline_tag(&ty) {
                self.add_sites(inner, &path, bit, found);
            }
            let is_bits = matches!(member.shape, Shape::Bits(..));
            found.push(Site {
                path,
                at: (tag, index),
                ty,
                bit,
                width,
                is_bits,
            });
        }
    }
}
