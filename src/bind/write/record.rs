//! Writing a struct or union.

use super::binding::Notes;
use super::doc::since;
use super::members::{MemberNames, path};
use super::names::c_name_if_renamed;
use super::types::integer;
use super::{Module, WIDTH, block};
use crate::bind::c::{Extent, Item, Keyword, Member, Type};
use crate::bind::plan::{Content, Level, Slot, Storage, Unit};
use crate::bind::prelude::*;

/// Where in a declaration a level is.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The outermost type.
    tag: usize,
    names: &'a MemberNames,
    /// The level's path in C.
    path: &'a str,
    depth: usize,
    /// Whether it is a struct that ends the outermost type.
    is_tail: bool,
}

impl<'a> Module<'a> {
    pub(super) fn record(&mut self, name: &str, index: usize) -> Result<String, String> {
        let tag = &self.header.tags[index];
        let plan = self.planner.plan(index)?;
        let Extent { size, align } = plan.extent;

        let mut lines = self.item_docs(name, &tag.comment, "");
        lines.extend(self.type_attributes(Item::Tag(index)));
        lines.extend(self.binding.types_since.get(&Item::Tag(index)).map(since));
        if let Some(ty) = self.binding.union_tags.get(&index) {
            lines.push(format!("#[tag({})]", self.spell(ty)));
        }
        lines.extend(self.c_name(name, index));
        let mut hints: Vec<String> = plan.level.pack.map(packed).into_iter().collect();
        hints.extend(plan.over_aligned.then(|| format!("align({align})")));
        if !hints.is_empty() {
            lines.push(format!("#[repr({})]", hints.join(", ")));
        }
        lines.extend(
            self.binding
                .doctest
                .iter()
                .map(|it| format!("#[doctest({it})]")),
        );
        lines.push(format!("#[layout(size = {size}, align = {align})]"));

        let keyword = tag.keyword.as_str();
        let place = Place {
            tag: index,
            names: &self.member_names(index)?,
            path: "",
            depth: 0,
            is_tail: true,
        };
        let members = self.level(&plan.level, place);
        lines.extend(self.allowance());
        lines.extend(block(format!("pub {keyword} {name}"), members, ""));
        Ok(self.invocation(keyword, lines))
    }

    /// What the members of a struct or union are called in Rust.
    pub fn member_names(&self, tag: usize) -> Result<MemberNames, String> {
        Ok(MemberNames::new(
            &self.planner.plan(tag)?.level,
            &self.methods_of_notes(tag),
        ))
    }

    fn level(&mut self, level: &Level, place: Place) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, slot) in level.slots.iter().enumerate() {
            let is_last = level.keyword == Keyword::Struct && index + 1 == level.slots.len();
            let is_tail = place.is_tail && is_last;
            lines.extend(self.slot(slot, Place { is_tail, ..place }));
        }
        lines
    }

    fn slot(&mut self, slot: &Slot, place: Place) -> Vec<String> {
        let offset = slot.offset;
        let align = slot.align.map(|align| format!("#[align({align})]"));
        let owner = &self.header.tags[place.tag];
        let label = |member| format!("{}.{}", owner.name(), path(place.path, member));
        match &slot.content {
            Content::Padding(size) => vec![format!("_: [u8; {size}] => {offset},")],
            Content::Bits(unit) => self.unit(unit, offset, place),
            Content::Plain(member, ty) => {
                let note = self.signature_note(ty, || label(member));
                let (name, mut lines) = self.member(member, &note, place);
                lines.extend(align);
                if place.is_tail && self.is_flexible(ty) {
                    let count = self
                        .notes_on(member, place)
                        .and_then(|it| it.flexible.as_ref());
                    lines.push(count.map_or("#[flexible]".to_owned(), |count| {
                        format!("#[flexible(len = {})]", place.names.get(count).accessor)
                    }));
                }
                lines.push(format!("{name}: {} => {offset},", self.spell_member(ty)));
                lines
            }
            Content::Blob(member, extent, why) => {
                (self.shortfalls).push(format!("`{}` is only bytes: {why}", label(member)));
                let (name, mut lines) = self.member(member, &format!("Only bytes: {why}."), place);
                lines.extend(align);
                lines.push(format!("{name}: {} => {offset},", self.blob(*extent)));
                lines
            }
            Content::Inline(member, level) => {
                let (name, mut lines) = match member.name.is_empty() {
                    true => ("_".to_owned(), Vec::new()),
                    false => self.member(member, "", place),
                };
                lines.extend(align);
                lines.extend(level.pack.map(|pack| format!("#[repr({})]", packed(pack))));
                let (path, depth) = (&path(place.path, member), place.depth + 1);
                let members = self.level(
                    level,
                    Place {
                        path,
                        depth,
                        ..place
                    },
                );
                // Its first member's pin is its own.
                let end = match members.is_empty() {
                    true => format!(" => {offset},"),
                    false => ",".to_owned(),
                };
                let start = format!("{name}: {}", level.keyword.as_str());
                lines.extend(block(start, members, &end));
                lines
            }
        }
    }

    fn notes_on(&self, member: &Member, place: Place) -> Option<&'a Notes> {
        let notes = self.binding.members.get(&place.tag)?;
        notes.get(&path(place.path, member))
    }

    /// A member's name, and the lines before it: its documentation, then `note`, then attributes.
    fn member(&mut self, member: &Member, note: &str, place: Place) -> (String, Vec<String>) {
        let named = place.names.get(&path(place.path, member));
        let mut lines = self.docs(&member.comment, note);
        lines.extend(self.marks(&member.marks));
        lines.extend(c_name_if_renamed(&named.name, &member.name));
        if !named.renames.is_empty() {
            lines.push(format!("#[rename({})]", named.renames.join(", ")));
        }
        let notes = self.notes_on(member, place);
        if let Some(notes) = notes {
            lines.extend(self.notes(notes, place.names));
        }
        if notes.is_none_or(|it| it.default.is_none()) {
            let initial = self.defaults.get(&(place.tag, path(place.path, member)));
            lines.extend(initial.map(|it| format!("#[default({it})]")));
        }
        (named.name.clone(), lines)
    }

    fn is_flexible(&self, ty: &Type) -> bool {
        matches!(self.header.resolve(ty).0, Type::Array(element, 0)
            if self.planner.extent(element).is_ok_and(|extent| extent.size > 0))
    }

    fn unit(&mut self, unit: &Unit, offset: u64, place: Place) -> Vec<String> {
        let storage = match unit.storage {
            Storage::Declared(ty) => self.spell(ty),
            Storage::Unsigned(size) => integer(size, false),
            Storage::Bytes(size) => format!("[u8; {size}]"),
        };
        let mut fields = Vec::new();
        let mut next_bit = offset * 8;
        for field in &unit.fields {
            if field.bit > next_bit {
                fields.push(format!("_: {},", field.bit - next_bit));
            }
            next_bit = field.bit + field.width;
            let (name, attributes) = self.member(field.member, "", place);
            let cast = match self.spell(field.ty) {
                ty if ty == storage => String::new(),
                ty => format!(" as {ty}"),
            };
            fields.extend(attributes);
            fields.push(format!("{name}: {}{cast},", field.width));
        }

        let (start, end) = (format!("_: {storage} as"), format!(" => {offset},"));
        let line = format!(
            "{start} {{ {} }}{end}",
            fields.join(" ").trim_end_matches(',')
        );
        let has_attributes = fields.iter().any(|line| line.starts_with(['/', '#']));
        if has_attributes || 4 * (place.depth + 2) + line.len() > WIDTH {
            return block(start, fields, &end);
        }
        vec![line]
    }
}

fn packed(pack: u64) -> String {
    if pack == 1 {
        "packed".to_owned()
    } else {
        format!("packed({pack})")
    }
}
