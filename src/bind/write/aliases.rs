//! Writing the types that have no members: aliases, handles, opaque structs and reused types.

use super::doc::{in_prose, since};
use super::names::bare;
use super::{Module, one_line};
use crate::bind::c::{Item, Type};
use crate::bind::prelude::*;

/// The lint that an alias called `name` would set off.
pub(super) fn case_lint(name: &str) -> Option<&'static str> {
    match !name.starts_with(char::is_uppercase) || name.contains('_') {
        true => Some("non_camel_case_types"),
        false => (!name.contains(char::is_lowercase)).then_some("clippy::upper_case_acronyms"),
    }
}

impl Module<'_> {
    pub(super) fn typedef(&mut self, name: &str, index: usize) -> Result<String, String> {
        let typedef = &self.header.typedefs[index];
        if typedef.realigned {
            return Err("an alias cannot have an alignment of its own".to_owned());
        }
        self.check(&typedef.ty)?;
        let note = match self.header.item_of(&typedef.ty) {
            Some(item @ Item::Incomplete(_)) => self.never_defined(item),
            _ => self.signature_note(&typedef.ty, || typedef.name.clone()),
        };
        let first = self.binding.types_since.get(&Item::Typedef(index));
        let note = if self.is_handle(index) {
            note
        } else {
            in_prose(first) + &note
        };
        let mut lines = self.item_docs(name, &typedef.comment, &note);
        lines.extend(self.type_attributes(Item::Typedef(index)));
        if self.is_handle(index) {
            lines.extend(first.map(since));
            lines.push(format!("pub struct {name};"));
            return Ok(self.invocation("handle", lines));
        }
        let ty = match self.fixed_width(typedef) {
            Some(number) if number == typedef.name => return Ok(String::new()),
            Some(number) => number,
            None => self.spell(&typedef.ty),
        };
        let lints = Vec::from_iter(self.lints.iter().copied().chain(case_lint(name)));
        Ok(one_line(lines, &lints, format!("pub type {name} = {ty};")))
    }

    fn is_handle(&self, typedef: usize) -> bool {
        let Type::Pointer(pointee) = &self.header.typedefs[typedef].ty else {
            return false;
        };
        self.handle_for(pointee) == Some(Item::Typedef(typedef))
    }

    fn never_defined(&self, item: Item) -> String {
        let name = self.header.describe(item);
        format!("`{name}` is never defined, so this can only be pointed to.")
    }

    /// An incomplete struct.
    pub(super) fn opaque(&mut self, name: &str, index: usize) -> String {
        let (item, incomplete) = (Item::Incomplete(index), &self.header.incomplete[index]);
        let typedef = self.names.typedef_called(&incomplete.name);
        let comment = match typedef.filter(|it| self.names.declared_as(*it) == item) {
            Some(Item::Typedef(typedef)) if incomplete.comment.is_empty() => {
                &self.header.typedefs[typedef].comment
            }
            _ => &incomplete.comment,
        };
        let mut lines = self.docs(
            comment,
            &(in_prose(self.binding.types_since.get(&item)) + &self.never_defined(item)),
        );
        if bare(name) != incomplete.name {
            lines.push(format!("#[c_name = {:?}]", self.header.describe(item)));
        }
        lines.push(format!("pub struct {name};"));
        self.invocation("incomplete", lines)
    }
}
