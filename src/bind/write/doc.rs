//! The documentation and attributes that come before an item.

use super::Module;
use crate::bind::c::{Item, Marks, Value};
use crate::bind::doxygen;
use crate::bind::limits::COMMENT_LINES;
use crate::bind::prelude::*;

impl Module<'_> {
    /// `///` lines for a header's `comment`, and then for a `note` of ours, which has room kept for it.
    pub(super) fn docs(&self, comment: &str, note: &str) -> Vec<String> {
        let note = doxygen::lines(note, COMMENT_LINES / 2);
        let comment = if self.binding.no_comments {
            ""
        } else {
            comment
        };
        let gap = usize::from(!note.is_empty());
        let mut lines = doxygen::lines(comment, COMMENT_LINES - note.len() - gap);
        lines.extend((gap > 0 && !lines.is_empty()).then(|| "///".to_owned()));
        lines.extend(note);
        lines
    }

    /// The `///` line that leads to the page of the item `name`, if items have pages.
    pub(super) fn link_line(&self, name: &str) -> Option<String> {
        let name = self
            .binding
            .older_forms
            .get(name)
            .map_or(name, String::as_str);
        let link = self.binding.doc_link.as_ref()?;
        let link = link.replace('*', name);
        Some(format!("/// See <{link}>."))
    }

    /// As [`docs`](Self::docs), for an item that may have a page of its own.
    pub(super) fn item_docs(&self, name: &str, comment: &str, note: &str) -> Vec<String> {
        let mut lines = self.docs(comment, note);
        if let Some(link) = self.link_line(name) {
            lines.extend((!lines.is_empty()).then(|| "///".to_owned()));
            lines.push(link);
        }
        lines
    }

    /// The documentation of a function, variable or constant, and the header's marks on it.
    pub fn value_attributes(&self, value: &Value, note: &str) -> Vec<String> {
        let mut lines = self.item_docs(
            &value.name,
            &value.comment,
            &(in_prose(self.binding.since.get(&value.name)) + note),
        );
        lines.extend(self.marks(&value.marks));
        lines
    }

    /// The header's mark on a type, and the derives that the user asked for.
    pub(super) fn type_attributes(&self, item: Item) -> Vec<String> {
        let mut lines = Vec::from_iter(self.deprecation(item).map(|it| self.deprecated(it)));
        if let Some(derives) = self.binding.derives.get(&item) {
            lines.extend(
                (!derives.traits.is_empty())
                    .then(|| format!("#[derive({})]", derives.traits.join(", "))),
            );
            let is_record =
                matches!(item, Item::Tag(tag) if self.header.tags[tag].record().is_some());
            lines.extend((derives.store_raw && is_record).then(|| "#[store_raw]".to_owned()));
        }
        lines
    }

    pub(super) fn marks(&self, marks: &Marks) -> Vec<String> {
        let must_use = marks.must_use.then(|| "#[must_use]".to_owned());
        let deprecated = marks.deprecated.iter().map(|it| self.deprecated(it));
        deprecated.chain(must_use).collect()
    }

    /// The note is the header's prose, as a comment is.
    fn deprecated(&self, note: &str) -> String {
        match note.is_empty() || self.binding.no_comments {
            true => "#[deprecated]".to_owned(),
            false => format!("#[deprecated(note = {note:?})]"),
        }
    }

    /// A typedef with its tag's name speaks for the tag.
    pub(super) fn deprecation(&self, item: Item) -> Option<&String> {
        let twin = self.names.typedef_called(self.header.name(item));
        let twin = twin.filter(|it| self.names.declared_as(*it) == item);
        (self.header.deprecation(item)).or_else(|| self.header.deprecation(twin?))
    }
}

/// A first release, for an item that takes no `#[since]`.
pub(super) fn in_prose(since: Option<&String>) -> String {
    since
        .map(|it| format!("Since {it}.\n\n"))
        .unwrap_or_default()
}

pub(super) fn since(version: &String) -> String {
    format!("#[since({version})]")
}
