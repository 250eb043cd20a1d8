//! Which header declares each item.

use super::declarations::Reader;
use super::libclang::Cursor;
use crate::bind::c::Item;
use clang_sys::*;

impl<'u> Reader<'u> {
    /// A struct is at home where it is defined. One that never is, wherever it is declared.
    pub(super) fn find_homes(&mut self) {
        let mut pending = self.declarations.clone();
        while let Some(cursor) = pending.pop() {
            let name = match cursor.kind() {
                CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl => {
                    pending.extend(cursor.children());
                    self.homed_tag(cursor).map(|it| self.header.describe(it))
                }
                CXCursor_EnumConstantDecl
                | CXCursor_FunctionDecl
                | CXCursor_MacroDefinition
                | CXCursor_TypedefDecl
                | CXCursor_VarDecl => Some(cursor.spelling()),
                _ => None,
            };
            if let (Some(name), Some(place)) = (name, cursor.place()) {
                self.header
                    .homes
                    .entry(name)
                    .or_default()
                    .push(place.file.path());
            }
        }
    }

    fn homed_tag(&self, cursor: Cursor<'u>) -> Option<Item> {
        match self.tags.get(&cursor.canonical()) {
            Some(index) => {
                let is_elsewhere = !cursor.is_definition() && cursor.definition().is_definition();
                (!is_elsewhere).then_some(Item::Tag(*index))
            }
            None => self
                .incomplete
                .get(&cursor.spelling())
                .map(|it| Item::Incomplete(*it)),
        }
    }
}
