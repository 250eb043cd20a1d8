//! A union together with a tag that is kept outside it.

use core::fmt;

use crate::check::selection::Scope;
use crate::check::{self, Fault, sealed::Check};
use crate::macro_runtime::{debug, tags};
use crate::record::scope_of;
use crate::reflect::{CType, Version};
use crate::{Member, NativeStruct};

/// A union declared with `#[tag(..)]`: its holder keeps its tag, or a function takes it beside the union.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a union with `#[tag(..)]`",
    note = "if the tag is a member of this type, name it: `#[when(tag = A)]`"
)]
pub trait TaggedUnion: NativeStruct {
    /// The tag's type.
    type Tag: Member + CType + fmt::Debug;
}

/// A union and the tag that says which of its members is in use. The union's `select_` functions make one.
#[derive(Clone, Copy)]
pub struct Tagged<U: TaggedUnion> {
    tag: U::Tag,
    value: U,
}

impl<U: TaggedUnion> Tagged<U> {
    /// Pairs a union with its tag, as after C has filled it in.
    #[inline]
    pub const fn new(tag: U::Tag, value: U) -> Self {
        Self { tag, value }
    }

    /// The tag.
    #[inline]
    pub const fn tag(&self) -> U::Tag {
        self.tag
    }

    /// The union.
    #[inline]
    pub const fn value(&self) -> &U {
        &self.value
    }

    #[inline]
    fn scope(&self) -> Scope<'_> {
        Scope {
            outside_tag: Some(tags::value_of(self.tag)),
            ..scope_of(&self.value)
        }
    }
}

impl<U: TaggedUnion> Check for Tagged<U> {
    fn check(&self, release: Version) -> Result<(), Fault> {
        check::search(self.scope(), Some(release))
    }
}

impl<U: TaggedUnion> PartialEq for Tagged<U> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        tags::value_of(self.tag) == tags::value_of(other.tag) && self.value == other.value
    }
}

impl<U: TaggedUnion> Eq for Tagged<U> {}

impl<U: TaggedUnion> fmt::Debug for Tagged<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tagged")
            .field("tag", &self.tag)
            .field("value", &debug::Record(self.scope()))
            .finish()
    }
}
