//! Reads a struct or union from a map, whose keys may come in any order.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::iter::zip;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, Visitor};

use super::Shape;
use super::inexact::{find_doubles, mend};
use super::key::Key;
use super::leaves::{Leaf, Use, insert, leaves, tag_for};
use super::number::Fitting;
use super::read::Slot;
use crate::reflect::{Layout, Type};

/// Zeroed room for a struct or union.
pub(super) struct Record<'a>(pub(super) &'static Layout, pub(super) &'a mut [u8]);

/// The indexes of the leaves that the input gives as in use, and as not zero.
type Claims = Vec<usize>;

impl<'de> DeserializeSeed<'de> for Record<'_> {
    /// For the holder to check, if it keeps the tag.
    type Value = Claims;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Claims, D::Error> {
        let Self(layout, bytes) = self;
        let all = leaves(layout, bytes, None);
        let mut draft = Draft {
            layout,
            given: vec![false; all.len()],
            all,
            settled: vec![0; bytes.len()],
            bytes,
            claims: Vec::new(),
            held_claims: Vec::new(),
            pieces: Vec::new(),
            doubles: Vec::new(),
            is_unselected_part: false,
        };
        input.deserialize_map(&mut draft)?;
        draft.fill_in_defaults();
        draft.check_tags()?;
        Ok(draft.claims)
    }
}

struct Draft<'a> {
    layout: &'static Layout,
    all: Vec<Leaf>,
    /// Whether the input has had each leaf.
    given: Vec<bool>,
    bytes: &'a mut [u8],
    /// The bits that the input has given, among those that members may share.
    settled: Vec<u8>,
    claims: Claims,
    /// Those of each member that is `#[tagged_by]` another.
    held_claims: Vec<(Leaf, &'static Layout, Claims)>,
    /// The leaves that have come as [`Piece`](super::read::Piece)s in the map being read.
    pieces: Vec<(usize, Vec<String>)>,
    /// The offsets of the `f64`s that the input has given, among the members that may share bytes.
    doubles: Vec<usize>,
    is_unselected_part: bool,
}

impl Draft<'_> {
    fn read<'de, A: MapAccess<'de>>(
        &mut self,
        index: usize,
        is_bits: bool,
        map: &mut A,
    ) -> Result<(), A::Error> {
        let leaf = self.all[index];
        let begun = self.pieces.iter().position(|(of, _)| *of == index);
        if core::mem::replace(&mut self.given[index], true) && begun.is_none() {
            return Err(de::Error::duplicate_field(leaf.name()));
        }
        let (shape, mut value) = (
            Shape {
                is_bits,
                ..leaf.shape()
            },
            vec![0; leaf.field.size],
        );
        match (leaf.bits, *shape.ty) {
            (Some(bits), _) => {
                let width = bits.width;
                insert(
                    bits,
                    map.next_value_seed(Fitting { shape, width })?,
                    &mut value,
                );
            }
            (None, Type::Record(layout)) if leaf.field.tagged_by.is_some() => {
                let claims = map.next_value_seed(Record(layout(), &mut value))?;
                self.held_claims.push((leaf, layout(), claims));
            }
            (None, _) => match (
                map.next_value_seed(Slot {
                    shape,
                    bytes: &mut value,
                })?,
                begun,
            ) {
                (None, None) => {}
                (None, Some(_)) => return Err(de::Error::duplicate_field(leaf.name())),
                (Some(piece), _) => {
                    match begun {
                        Some(at) => self.pieces[at].1.push(piece),
                        None => self.pieces.push((index, vec![piece])),
                    }
                    return Ok(());
                }
            },
        }
        self.accept(index, &value)
    }

    fn assemble_pieces<E: de::Error>(&mut self) -> Result<(), E> {
        for (index, pieces) in core::mem::take(&mut self.pieces) {
            let leaf = self.all[index];
            let mut value = vec![0; leaf.field.size];
            Slot {
                shape: leaf.shape(),
                bytes: &mut value,
            }
            .assemble(&pieces)?;
            self.accept(index, &value)?;
        }
        Ok(())
    }

    /// Takes the input's `value` for a leaf.
    fn accept<E: de::Error>(&mut self, index: usize, value: &[u8]) -> Result<(), E> {
        let leaf = self.all[index];
        if !self.is_unselected_part && value.iter().any(|&byte| byte != 0) {
            self.claims.push(index);
        }
        let known = self.doubles.len();
        if leaf.usage != Use::Always {
            find_doubles(&leaf.field.ty, leaf.field.offset, &mut self.doubles);
        }
        if !self.put(&leaf, value) && !self.put_mended(&leaf, value, known) {
            return Err(de::Error::custom(format_args!(
                "`{}` disagrees with a member of `{}` that shares its bytes",
                leaf.name(),
                self.layout.name
            )));
        }
        Ok(())
    }

    /// Sets a leaf from the bytes of its field, unless that would change a bit that is settled.
    #[inline]
    fn put(&mut self, leaf: &Leaf, value: &[u8]) -> bool {
        let range = leaf.field.offset..leaf.field.offset + leaf.field.size;
        let (bytes, settled) = (&mut self.bytes[range.clone()], &mut self.settled[range]);
        if leaf.usage == Use::Always && leaf.bits.is_none() {
            bytes.copy_from_slice(value);
            return true;
        }
        let mask = leaf.mask();
        if (0..mask.len()).any(|at| (bytes[at] ^ value[at]) & mask[at] & settled[at] != 0) {
            return false;
        }
        for (at, mask) in zip(0.., mask) {
            bytes[at] |= value[at] & mask;
            settled[at] |= mask;
        }
        true
    }

    /// As `put`, once the `f64`s on each side have yielded to the other. The first `known` are not the leaf's.
    #[inline]
    fn put_mended(&mut self, leaf: &Leaf, value: &[u8], known: usize) -> bool {
        let range = leaf.field.offset..leaf.field.offset + leaf.field.size;
        let (mut given, mut mask) = (vec![0; self.bytes.len()], vec![0; self.bytes.len()]);
        given[range.clone()].copy_from_slice(value);
        mask[range.clone()].copy_from_slice(&leaf.mask());
        let (earlier, own) = self.doubles.split_at(known);
        for &at in own {
            mend(&mut given[at..], &self.bytes[at..], &self.settled[at..]);
        }
        for &at in earlier {
            mend(&mut self.bytes[at..], &given[at..], &mask[at..]);
        }
        self.put(leaf, &given[range])
    }

    /// Gives its default to each member in use that the input lacks.
    #[inline]
    fn fill_in_defaults(&mut self) {
        // A tag's own default comes before those that it selects.
        for usage in [Use::Always, Use::Selected] {
            if !self.given.contains(&false) {
                return;
            }
            for (index, leaf) in zip(0.., leaves(self.layout, self.bytes, None)) {
                if leaf.usage == usage && !self.given[index] && !self.overlaps_input(&leaf) {
                    self.put(&leaf, &leaf.default_bytes());
                }
            }
        }
    }

    #[inline]
    fn overlaps_input(&self, leaf: &Leaf) -> bool {
        let settled = leaf.field.bytes_in(&self.settled);
        zip(settled, leaf.mask()).any(|(settled, mask)| settled & mask != 0)
    }

    fn check_tags<E: de::Error>(&self) -> Result<(), E> {
        check_claims(self.layout, self.bytes, None, &self.claims)?;
        for (leaf, layout, claims) in &self.held_claims {
            let tag = tag_for(leaf, &self.all, self.bytes);
            check_claims(layout, leaf.field.bytes_in(self.bytes), tag, claims)?;
        }
        Ok(())
    }
}

fn check_claims<E: de::Error>(
    layout: &'static Layout,
    record: &[u8],
    outside_tag: Option<i128>,
    claims: &[usize],
) -> Result<(), E> {
    let all = leaves(layout, record, outside_tag);
    match claims
        .iter()
        .find(|&&index| all[index].usage == Use::Unselected)
    {
        Some(&index) => Err(E::custom(format_args!(
            "`{}` is given, but its tag does not select that member of `{}`",
            all[index].name(),
            layout.name
        ))),
        None => Ok(()),
    }
}

impl<'de> Visitor<'de> for &mut Draft<'_> {
    type Value = ();

    #[inline]
    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a map of the members of `{}`", self.layout.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut next = 0;
        while let Some(key) = map.next_key_seed(Key {
            layout: self.layout,
            all: &self.all,
            next,
            allows_unselected: !self.is_unselected_part,
        })? {
            match key {
                Some((index, is_bits)) => {
                    self.read(index, is_bits, &mut map)?;
                    next = index + 1;
                }
                None => {
                    self.assemble_pieces()?;
                    map.next_value_seed(UnselectedPart(self))?;
                }
            }
        }
        self.assemble_pieces()
    }
}

struct UnselectedPart<'a, 'b>(&'a mut Draft<'b>);

impl<'de> DeserializeSeed<'de> for UnselectedPart<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        self.0.is_unselected_part = true;
        input.deserialize_map(&mut *self.0)?;
        self.0.is_unselected_part = false;
        Ok(())
    }
}
