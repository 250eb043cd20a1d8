//! Reads the key of a member.

use core::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, Visitor};

use super::leaves::Leaf;
use super::{BITS, UNSELECTED};
use crate::reflect::{Layout, Type};

/// Reads a key of `layout`, whose leaves are `all`.
pub(super) struct Key<'a> {
    pub(super) layout: &'static Layout,
    pub(super) all: &'a [Leaf],
    /// Where to start the search, since keys mostly come in order.
    pub(super) next: usize,
    pub(super) allows_unselected: bool,
}

/// The index of a leaf, and whether its floats come as bits; or `None` for the unselected part.
type Found = Option<(usize, bool)>;

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = Found;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Found, D::Error> {
        input.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = Found;

    #[inline]
    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a member of `{}`", self.layout.name)
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Found, E> {
        let Self { all, next, .. } = self;
        if key == UNSELECTED && self.allows_unselected {
            return Ok(None);
        }
        let (name, is_bits) = key
            .strip_suffix(BITS)
            .map_or((key, false), |name| (name, true));
        let has_floats = |leaf: &Leaf| matches!(leaf.field.ty.innermost(), Type::Float { .. });
        let is_meant = |leaf: &Leaf| leaf.name() == name && (!is_bits || has_floats(leaf));
        match (next..all.len())
            .chain(0..next)
            .find(|&index| is_meant(&all[index]))
        {
            Some(index) => Ok(Some((index, is_bits))),
            None => Err(E::custom(format_args!(
                "`{}` has no member `{key}`",
                self.layout.name
            ))),
        }
    }
}
