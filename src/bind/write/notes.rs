//! Writing what the user said about a member.

use super::Module;
use super::binding::{Expression, Length, Notes};
use super::members::MemberNames;
use crate::bind::c::Item;
use crate::bind::prelude::*;

/// The methods that `#[when]` and `#[pointer]` may add, with `{}` for the member.
const WHEN_FORMS: [&str; 3] = ["select_{}", "selected_{}", "select_{}_slice"];
const POINTER_FORMS: [&str; 4] = [
    "{}_slice",
    "{}_slice_mut",
    "with_{}_slice",
    "with_{}_struct",
];

impl Module<'_> {
    /// The methods that the notes on the members of `tag` add to it.
    pub(super) fn methods_of_notes(&self, tag: usize) -> Vec<String> {
        let members = self.binding.members.get(&tag);
        let mut methods = Vec::new();
        for (path, notes) in members.into_iter().flatten() {
            let when = notes.when.iter().flat_map(|_| WHEN_FORMS);
            let forms = when.chain(notes.pointer.iter().flat_map(|_| POINTER_FORMS));
            methods.extend(forms.map(|form| form.replace("{}", &path.replace('.', "_"))));
        }
        methods
    }

    /// The attributes for `notes`, but for `#[flexible]`.
    pub(super) fn notes(&mut self, notes: &Notes, names: &MemberNames) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(notes.since.iter().map(|it| format!("#[since({it})]")));
        if let Some(default) = &notes.default {
            lines.push(format!("#[default({})]", self.expression(default)));
        }
        if let Some((tag, values)) = &notes.when {
            let values: Vec<String> = values.iter().map(|it| self.expression(it)).collect();
            lines.push(match (tag.as_str(), values.join(", ")) {
                ("", values) => format!("#[when({values})]"),
                (tag, values) => format!("#[when({} = {values})]", names.get(tag).accessor),
            });
        }
        if let Some(tag) = &notes.tagged_by {
            lines.push(format!("#[tagged_by({})]", names.get(tag).accessor));
        }
        if let Some(pointer) = &notes.pointer {
            let len = pointer.len.iter().map(|len| match len {
                Length::Fixed(count) => format!("len = {count}"),
                Length::Counted(path, scale) => {
                    format!("len = {}{scale}", names.get(path).accessor)
                }
            });
            let options: Vec<_> = len
                .chain(pointer.options.iter().map(|it| it.to_string()))
                .collect();
            lines.push(match options.is_empty() {
                true => "#[pointer]".to_owned(),
                false => format!("#[pointer({})]", options.join(", ")),
            });
        }
        lines
    }

    pub fn expression(&mut self, expression: &Expression) -> String {
        let (ty, value, constant) = match expression {
            Expression::Rust(text) => return text.clone(),
            Expression::Number {
                ty,
                value,
                constant,
            } => (ty, *value, constant.as_deref()),
        };
        if let Some(constant) = constant
            && let Some(item @ Item::Tag(tag)) = self.header.item_of(ty)
            && let Some(enumeration) = self.header.tags[tag].enumeration()
            && enumeration.constants.iter().any(|it| it.name == constant)
            && self.reused(item).is_none()
            && let Some(name) = self.names.of_enum_constant(constant)
        {
            return name.to_owned();
        }
        // The constant itself may have another type, or be left out.
        let number = self.number(ty, value);
        constant.map_or(number.clone(), |name| format!("{number} /* {name} */"))
    }
}
