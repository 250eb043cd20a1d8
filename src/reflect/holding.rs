//! Finds, at compile time, a member that rules out some use of a type.

use super::{Field, Layout, Meaning, Type};
use crate::const_text::Message;

/// A kind of member.
#[derive(Clone, Copy)]
pub(crate) enum Sought {
    /// A host pointer, a callback or a handle.
    Address,
    /// What `#[store_raw]` allows, outside the types that have it.
    RawBytes,
    /// An `unsafe` foreign wrapper.
    UnknownPadding,
    /// A `_` member of a declared type, which has members of its own but no name to store them under.
    UnnamedRecord,
    /// A class with a copy constructor.
    CopyConstructor,
}

/// A member that is of some kind, or has one of that kind inside.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    member: &'static Field,
    /// The declared type inside `member` that has such a member directly, and that member.
    inner: Option<(&'static Layout, &'static Field)>,
}

impl Layout {
    /// The first member that holds what is `sought`, at any depth. It follows no pointer.
    #[inline]
    pub(crate) const fn holding(&self, sought: Sought) -> Option<Found> {
        if self.stores_raw && matches!(sought, Sought::RawBytes) {
            return None;
        }
        let mut fields = self.fields;
        while let [member, rest @ ..] = fields {
            let found = match (member.ty, member.record) {
                (Type::Inline(inline), _) => inline.holding(sought),
                _ if member.is(sought) => Some(Found {
                    member,
                    inner: None,
                }),
                (_, Some(record)) if member.size > 0 => match record.holding(sought) {
                    Some(Found {
                        member: direct,
                        inner: None,
                    }) => Some(Found {
                        member,
                        inner: Some((record, direct)),
                    }),
                    Some(deeper) => Some(Found { member, ..deeper }),
                    None => None,
                },
                _ => None,
            };
            if found.is_some() {
                return found;
            }
            fields = rest;
        }
        None
    }
}

impl Field {
    #[inline]
    const fn is(&self, sought: Sought) -> bool {
        let meaning = match *self.ty.innermost() {
            _ if self.size == 0 => Meaning::Data,
            Type::Pointer { .. } if self.is_host_pointer => Meaning::Address,
            Type::Callback(_) | Type::Handle { .. } => Meaning::Address,
            Type::Opaque(opaque) => opaque.meaning,
            _ => Meaning::Data,
        };
        let is_named = !self.name.is_empty();
        match (sought, self.record) {
            (Sought::Address, _) => matches!(meaning, Meaning::Address),
            (Sought::RawBytes, _) => is_named && !matches!(meaning, Meaning::Data),
            (Sought::UnknownPadding, _) => is_named && matches!(meaning, Meaning::Unknown),
            (Sought::UnnamedRecord, Some(_)) => !is_named && self.size > 0,
            (Sought::CopyConstructor, Some(record)) => record.c_notes.has_copy_constructor,
            (_, None) => false,
        }
    }

    #[inline]
    const fn label(&self) -> &'static str {
        if self.name.is_empty() { "_" } else { self.name }
    }
}

impl Found {
    /// Panics with a message that names the member of `owner`, followed by `reason`.
    #[inline]
    #[track_caller]
    pub(crate) const fn refuse(self, owner: &Layout, reason: &str) -> ! {
        let mut message = Message::new();
        message.text("the member `").text(self.member.label());
        message.text("` of `").text(owner.name).text("` ");
        if let Some((record, member)) = self.inner {
            message.text("holds `").text(member.label());
            message.text("` of `").text(record.name).text("`, which ");
        }
        message.text(reason).panic()
    }
}
