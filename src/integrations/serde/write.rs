//! Writes a value from its bytes.

use alloc::vec::Vec;
use core::iter::zip;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::float::has_signalling_nan;
use super::leaves::{Leaf, Use, leaves, tag_for};
use super::number::Number;
use super::{BITS, Shape, UNSELECTED, is_byte};
use crate::CharArray;
use crate::check::selection::scalar_bits;
use crate::integrations::float::Float;
use crate::reflect::{Layout, Type};

pub(super) struct Value<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) bytes: &'a [u8],
    /// The tag that its holder keeps for it.
    pub(super) outside_tag: Option<i128>,
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { shape, bytes, .. } = *self;
        match *shape.ty {
            Type::Record(layout) => record(layout(), self, out),
            Type::Array { of, .. } if is_byte(of) && !out.is_human_readable() => {
                out.serialize_bytes(bytes)
            }
            Type::Array { of, len } => {
                if shape.is_char
                    && is_byte(of)
                    && let Some(text) = as_text(bytes)
                {
                    return out.serialize_str(text);
                }
                let size = of.size();
                out.collect_seq((0..len).map(|index| Value {
                    shape: Shape { ty: of, ..shape },
                    bytes: &bytes[index * size..][..size],
                    outside_tag: None,
                }))
            }
            Type::Opaque(opaque) if Float::of(shape.ty).is_none() => {
                let without_padding = zip(0.., bytes)
                    .map(|(offset, &byte)| if opaque.is_padding(offset) { 0 } else { byte });
                if out.is_human_readable() {
                    out.collect_seq(without_padding.collect::<Vec<_>>())
                } else {
                    out.serialize_bytes(&without_padding.collect::<Vec<_>>())
                }
            }
            _ => Number(shape, scalar_bits(shape.ty, bytes)).serialize(out),
        }
    }
}

/// The text in an array, if `set_text` would give these very bytes from it.
#[inline]
fn as_text(bytes: &[u8]) -> Option<&str> {
    let text = bytes.text().ok()?;
    let rest = &bytes[text.len()..];
    (!rest.is_empty() && is_zero(rest)).then_some(text)
}

#[inline]
fn is_zero(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

fn record<S: Serializer>(
    layout: &'static Layout,
    value: &Value<'_>,
    out: S,
) -> Result<S::Ok, S::Error> {
    let Value {
        shape,
        bytes,
        outside_tag,
    } = *value;
    let is_compact = !out.is_human_readable();
    let all = leaves(layout, bytes, outside_tag);
    let (unselected, given): (Vec<_>, Vec<_>) = needed(&all, bytes)
        .into_iter()
        .partition(|leaf| leaf.usage == Use::Unselected);
    let members = |given| Members {
        all: &all,
        given,
        bytes,
        is_shared: shape.is_shared,
        is_compact,
    };
    let mut map = out.serialize_map(Some(given.len() + usize::from(!unselected.is_empty())))?;
    members(&given).entries(&mut map)?;
    if !unselected.is_empty() {
        map.serialize_entry(UNSELECTED, &members(&unselected))?;
    }
    map.end()
}

/// The leaves in use, and as many others as it takes to hold each bit that is set.
#[inline]
fn needed(all: &[Leaf], record: &[u8]) -> Vec<Leaf> {
    let mut wanted = alloc::vec![false; all.len()];
    let mut unwritten = record.to_vec();
    for usage in [Use::Always, Use::Selected, Use::Possible, Use::Unselected] {
        for (leaf, wanted) in zip(all, &mut wanted).filter(|(leaf, _)| leaf.usage == usage) {
            let holds_more = usage != Use::Always && take_bits(leaf, &mut unwritten);
            *wanted = holds_more || (usage <= Use::Selected && !is_unused_reserve(leaf, record));
        }
    }
    zip(all, wanted)
        .filter_map(|(leaf, wanted)| wanted.then_some(*leaf))
        .collect()
}

/// Clears the bits of `leaf` in `record`, and says whether any was set.
#[inline]
fn take_bits(leaf: &Leaf, record: &mut [u8]) -> bool {
    let bytes = &mut record[leaf.field.offset..][..leaf.field.size];
    if is_zero(bytes) {
        return false;
    }
    let mut any = false;
    for (byte, mask) in zip(bytes, leaf.mask()) {
        any |= *byte & mask != 0;
        *byte &= !mask;
    }
    any
}

/// Reserved space shrinks as members are added, so a later release could not read it.
#[inline]
fn is_unused_reserve(leaf: &Leaf, record: &[u8]) -> bool {
    let (c_name, is_zero) = match leaf.bits {
        Some(bits) => (bits.c_name, leaf.integer(record) == 0),
        None => (leaf.field.c_name, is_zero(leaf.field.bytes_in(record))),
    };
    let suffix = c_name.strip_prefix("reserved");
    let is_reserve = suffix.is_some_and(|suffix| suffix.bytes().all(|byte| byte.is_ascii_digit()));
    is_reserve && is_zero && leaf.default_bytes().iter().all(|&byte| byte == 0)
}

/// The leaves `given`, among `all` of the value in `bytes`.
struct Members<'a> {
    all: &'a [Leaf],
    given: &'a [Leaf],
    bytes: &'a [u8],
    /// Whether the value itself is in a union.
    is_shared: bool,
    is_compact: bool,
}

impl Members<'_> {
    fn entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        for leaf in self.given {
            let mut shape = leaf.shape();
            if leaf.bits.is_some() {
                map.serialize_entry(shape.name, &Number(shape, leaf.integer(self.bytes)))?;
                continue;
            }
            let bytes = leaf.field.bytes_in(self.bytes);
            shape.is_shared |= self.is_shared;
            shape.is_bits =
                shape.is_shared && self.is_compact && has_signalling_nan(shape.ty, bytes);
            let value = Value {
                shape,
                bytes,
                outside_tag: tag_for(leaf, self.all, self.bytes),
            };
            if shape.is_bits {
                map.serialize_entry(&[shape.name, BITS].concat(), &value)?;
            } else {
                map.serialize_entry(shape.name, &value)?;
            }
        }
        Ok(())
    }
}

impl Serialize for Members<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(Some(self.given.len()))?;
        self.entries(&mut map)?;
        map.end()
    }
}
