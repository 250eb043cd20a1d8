//! Writing the types that have no members: aliases, handles, opaque structs and reused types.

use super::doc::noted_lines;
use super::names::bare;
use super::{Module, one_line};
use crate::bind::c::{Extent, Item, Type};
use crate::bind::prelude::*;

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
        let mut lines = noted_lines(&typedef.comment, &note);
        if self.is_handle(index) {
            lines.push(format!("pub struct {name};"));
            return Ok(self.invocation("handle", lines));
        }
        let ty = match self.fixed_width(typedef) {
            Some(number) if number == typedef.name => return Ok(String::new()),
            Some(number) => number,
            None => self.spell(&typedef.ty),
        };
        let mut lints = Vec::new();
        if !name.starts_with(char::is_uppercase) || name.contains('_') {
            lints.push("non_camel_case_types");
        } else if !name.contains(char::is_lowercase) {
            lints.push("clippy::upper_case_acronyms");
        }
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
        let mut lines = noted_lines(comment, &self.never_defined(item));
        if bare(name) != incomplete.name {
            lines.push(format!("#[c_name = {:?}]", self.header.describe(item)));
        }
        lines.push(format!("pub struct {name} {{}}"));
        self.invocation("struct", lines)
    }

    /// A type of another module, which must have C's size and alignment.
    pub(super) fn reexport(&mut self, name: &str, item: Item, path: &str) -> String {
        let rename = match path.rsplit("::").next() == Some(name) {
            true => String::new(),
            false => format!(" as {name}"),
        };
        let mut source =
            format!("#[allow(unused_imports)]\n#[rustfmt::skip]\npub use {path}{rename};\n");
        if let Ok(Extent { size, align }) = self.planner.extent(&Type::Named(item)) {
            let mem = format!("{}core::mem", self.root());
            source += &format!(
                "#[rustfmt::skip]\nconst _: () = assert!(\n    \
                 {mem}::size_of::<{name}>() == {size} && {mem}::align_of::<{name}>() == {align},\n    \
                 \"`{path}` differs from C's `{name}` in size or alignment\"\n);\n"
            );
        }
        source
    }
}
