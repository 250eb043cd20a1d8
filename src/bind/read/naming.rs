//! Names for the types that have none, from the typedef or member that leads to each.

use crate::bind::c::{Header, Item, Naming, Shape, Tag, Type};
use crate::bind::prelude::*;
use std::collections::VecDeque;

/// A tag with no name, its new name, and a C expression of its type.
type Lead = (usize, String, String);

pub fn derive_names(header: &mut Header) {
    let tags = &mut header.tags;
    for typedef in &header.typedefs {
        let name = &typedef.name;
        if let Some((tag, path)) = unnamed(tags, &typedef.ty) {
            let value = format!("(*({name} *)0){path}");
            adopt(tags, (tag, format!("{name}_item"), value));
        }
    }
    let has_name = |index: &usize| tags[*index].naming != Naming::None;
    let mut pending: VecDeque<usize> = (0..tags.len()).filter(has_name).collect();
    while let Some(parent) = pending.pop_front() {
        let mut leads = Vec::new();
        member_leads(tags, &tags[parent], parent, &mut leads);
        pending.extend(leads.into_iter().filter_map(|lead| adopt(tags, lead)));
    }
}

/// The members of `level`, which is `parent` or an unnamed member of it.
fn member_leads(tags: &[Tag], parent: &Tag, level: usize, leads: &mut Vec<Lead>) {
    for member in tags[level].record().map_or(&[][..], |it| &it.members) {
        let (ty, is_bits) = match &member.shape {
            Shape::Plain(ty, _) => (ty, false),
            Shape::Bits(ty, _) => (ty, true),
            Shape::Anonymous(inner) => {
                member_leads(tags, parent, *inner, leads);
                continue;
            }
        };
        if let (Some((tag, path)), Some(spelling)) = (unnamed(tags, ty), &parent.spelling) {
            let value = format!("(({spelling} *)0)->{}{path}", member.name);
            // `__typeof__` rejects a bitfield, but not the result of a comma.
            let value = if is_bits {
                format!("(0, {value})")
            } else {
                value
            };
            leads.push((tag, format!("{}_{}", parent.name(), member.name), value));
        }
    }
}

/// The tag with no name that `ty` leads to, and the subscripts that reach it.
fn unnamed(tags: &[Tag], ty: &Type) -> Option<(usize, String)> {
    match ty {
        Type::Const(inner) => unnamed(tags, inner),
        Type::Pointer(inner) | Type::Array(inner, _) => {
            unnamed(tags, inner).map(|(tag, path)| (tag, path + "[0]"))
        }
        Type::Named(Item::Tag(index)) if tags[*index].naming == Naming::None => {
            Some((*index, String::new()))
        }
        _ => None,
    }
}

/// Gives the tag's index, unless an earlier lead has named it.
fn adopt(tags: &mut [Tag], (index, name, value): Lead) -> Option<usize> {
    let tag = Some(&mut tags[index]).filter(|tag| tag.naming == Naming::None)?;
    tag.naming = Naming::Derived(name);
    tag.spelling = Some(format!("__typeof__({value})"));
    Some(index)
}
