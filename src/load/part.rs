//! What one `native_library!` says of its functions, as constant data.

use super::parameter::Types;
use crate::reflect::Version;

/// How many slots of a library's table each [`Group`] takes, whether it fills them or not.
pub(super) const GROUP: usize = 24;

/// The functions and variables of one invocation.
#[derive(Clone, Copy)]
pub struct Part {
    /// Unique in its library.
    pub name: &'static str,
    /// Its items, in order.
    pub groups: &'static [Group],
}

/// Up to `GROUP` items, which the macro reads together.
#[derive(Clone, Copy)]
pub struct Group {
    /// One for each item.
    pub entries: &'static [Entry],
    /// Under `#[reflect]`, the types of those that `#[cfg]` leaves, with `None` for each variable.
    pub types: Option<&'static [Option<Types>]>,
}

/// Gives a group a name that the macro can make from its number's two digits.
pub trait Numbered<const HIGH: usize, const LOW: usize> {
    /// That group.
    const GROUP: Group;
}

/// The first slot of the group with these digits, in a part that follows `groups` others.
pub const fn first_slot(groups: usize, high: usize, low: usize) -> usize {
    (groups + high * GROUP + low) * GROUP
}

/// One function or variable.
pub struct Entry {
    /// As declared.
    pub name: &'static str,
    /// What its attributes say, in their order.
    pub details: &'static [Detail],
}

impl Entry {
    /// What fills the slots that a short group leaves.
    pub(super) const VACANT: &Self = &Self {
        name: "",
        details: &[Detail::RuledOut],
    };
}

/// A fact of an [`Entry`]. Most are the attribute of the same name.
#[allow(missing_docs)]
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Variable,
    /// Its `#[cfg]` is false.
    RuledOut,
    Required,
    Symbol(&'static str),
    Before(Version, &'static str),
    Fallback(&'static str),
    Suffix(&'static str),
    Since(Version),
    Until(Version),
    Older(&'static str),
    Newer(&'static str),
}
