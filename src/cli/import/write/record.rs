//! Writing a struct or union.

use super::doc::doc_lines;
use super::members::{MemberNames, Role};
use super::names::{bare, c_name_if_renamed};
use super::types::integer;
use super::{Module, WIDTH, indented};
use crate::import::c::{Extent, Keyword, Member, Type};
use crate::import::plan::{Content, Level, Slot, Storage, Unit};

/// Where in a declaration a level is.
struct Place<'a> {
    names: &'a mut MemberNames,
    /// What the names of its members' accessors start with.
    prefix: &'a str,
    depth: usize,
    /// Whether it is a struct that ends the outermost type.
    is_tail: bool,
}

impl Module<'_> {
    pub(super) fn record(&mut self, name: &str, index: usize) -> Result<String, String> {
        let tag = &self.header.tags[index];
        let plan = self.planner.plan(index)?;
        let Extent { size, align } = plan.extent;

        let mut lines = doc_lines(&tag.comment);
        lines.extend(self.c_name(name, index));
        let mut hints: Vec<String> = plan.level.pack.map(packed).into_iter().collect();
        hints.extend(plan.over_aligned.then(|| format!("align({align})")));
        if !hints.is_empty() {
            lines.push(format!("#[repr({})]", hints.join(", ")));
        }
        lines.push(format!("#[layout(size = {size}, align = {align})]"));

        let keyword = tag.keyword.as_str();
        let place = Place {
            names: &mut MemberNames::new(),
            prefix: "",
            depth: 0,
            is_tail: true,
        };
        let members = self.level(&plan.level, place);
        lines.extend(block(format!("pub {keyword} {name}"), members, ""));
        Ok(self.invocation(keyword, lines))
    }

    fn level(&mut self, level: &Level, place: Place) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, slot) in level.slots.iter().enumerate() {
            let is_last = level.keyword == Keyword::Struct && index + 1 == level.slots.len();
            let place = Place {
                names: place.names,
                is_tail: place.is_tail && is_last,
                ..place
            };
            lines.extend(self.slot(slot, place));
        }
        lines
    }

    fn slot(&mut self, slot: &Slot, place: Place) -> Vec<String> {
        let offset = slot.offset;
        let align = slot.align.map(|align| format!("#[align({align})]"));
        match &slot.content {
            Content::Padding(size) => vec![format!("_: [u8; {size}] => {offset},")],
            Content::Bits(unit) => self.unit(unit, offset, place),
            Content::Plain(member, ty) => {
                let name = place.names.claim(place.prefix, &member.name, Role::Plain);
                let mut lines = attributes(member, &name, &self.signature_note(ty));
                lines.extend(align);
                if place.is_tail && self.is_flexible(ty) {
                    lines.push("#[flexible]".to_owned());
                }
                lines.push(format!("{name}: {} => {offset},", self.spell(ty)));
                lines
            }
            Content::Inline(member, level) => {
                let (name, prefix, mut lines) = if member.name.is_empty() {
                    ("_".to_owned(), place.prefix.to_owned(), Vec::new())
                } else {
                    let name = place.names.claim(place.prefix, &member.name, Role::Inline);
                    let (prefix, lines) = (
                        format!("{}{}_", place.prefix, bare(&name)),
                        attributes(member, &name, ""),
                    );
                    (name, prefix, lines)
                };
                lines.extend(align);
                lines.extend(level.pack.map(|pack| format!("#[repr({})]", packed(pack))));
                let members = self.level(
                    level,
                    Place {
                        prefix: &prefix,
                        depth: place.depth + 1,
                        ..place
                    },
                );
                // Its first member's pin is its own.
                let end = if members.is_empty() {
                    format!(" => {offset},")
                } else {
                    ",".to_owned()
                };
                lines.extend(block(
                    format!("{name}: {}", level.keyword.as_str()),
                    members,
                    &end,
                ));
                lines
            }
        }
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
            let name = place
                .names
                .claim(place.prefix, &field.member.name, Role::BitField);
            let ty = self.spell(field.ty);
            let cast = if ty == storage {
                String::new()
            } else {
                format!(" as {ty}")
            };
            fields.extend(attributes(field.member, &name, ""));
            fields.push(format!("{name}: {}{cast},", field.width));
        }

        let line = format!(
            "_: {storage} as {{ {} }} => {offset},",
            fields.join(" ").trim_end_matches(',')
        );
        let has_attributes = fields.iter().any(|line| line.starts_with(['/', '#']));
        if has_attributes || 4 * (place.depth + 2) + line.len() > WIDTH {
            return block(
                format!("_: {storage} as"),
                fields,
                &format!(" => {offset},"),
            );
        }
        vec![line]
    }
}

/// A member's documentation followed by `note`, and its C name if that is not `name`.
fn attributes(member: &Member, name: &str, note: &str) -> Vec<String> {
    let mut lines = doc_lines(&format!("{}{note}", member.comment));
    lines.extend(c_name_if_renamed(name, &member.name));
    lines
}

fn packed(pack: u64) -> String {
    if pack == 1 {
        "packed".to_owned()
    } else {
        format!("packed({pack})")
    }
}

fn block(start: String, content: Vec<String>, end: &str) -> Vec<String> {
    if content.is_empty() {
        return vec![format!("{start} {{}}{end}")];
    }
    let mut lines = vec![start + " {"];
    lines.extend(indented(content));
    lines.push(format!("}}{end}"));
    lines
}
