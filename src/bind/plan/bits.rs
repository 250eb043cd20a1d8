//! Dividing a run of bitfields into storage units.

use super::level::{Piece, Room, packed};
use super::{BitField, Content, Planner, Storage, Unit};
use crate::bind::c::{Extent, Member, Shape};
use crate::bind::limits::UNIT_BYTES;
use crate::bind::prelude::*;

impl<'a> Planner<'a> {
    /// Units within `free` that hold the bitfields `run`, whose offsets count from `origin`.
    pub(super) fn units(
        &self,
        run: &'a [Member],
        origin: u64,
        mut free: Room,
        pack: Option<u64>,
    ) -> Result<Vec<Piece<'a>>, String> {
        let mut fields = Vec::new();
        for member in run {
            if let Shape::Bits(ty, width) = &member.shape {
                self.extent(ty)
                    .map_err(|why| format!("in member `{}`, {why}", member.name))?;
                if self.header.scalar(ty).is_none() {
                    return Err(format!(
                        "Rust lacks the type of the bitfield `{}`",
                        member.name
                    ));
                }
                fields.push(BitField {
                    member,
                    ty,
                    bit: origin * 8 + member.bit,
                    width: *width,
                });
            }
        }
        let mut pieces = Vec::new();
        let mut rest = fields.as_slice();
        while !rest.is_empty() {
            let (offset, extent, storage) = match self.integer_unit(rest, free, pack) {
                Some(unit) => unit,
                None => byte_unit(rest)?,
            };
            free.start = offset + extent.size;
            let (held, after) = rest.split_at(starting_before(rest, free.start));
            let content = Content::Bits(Unit {
                storage,
                fields: held.to_vec(),
            });
            pieces.push(Piece {
                offset,
                extent,
                align_in_c: 1,
                content,
            });
            rest = after;
        }
        Ok(pieces)
    }

    /// A unit for the first of `fields` that has the type of one of them and cuts none in two.
    fn integer_unit(
        &self,
        fields: &[BitField<'a>],
        free: Room,
        pack: Option<u64>,
    ) -> Option<(u64, Extent, Storage<'a>)> {
        let first_byte = fields[0].bit / 8;
        for field in &fields[..starting_before(fields, first_byte + UNIT_BYTES)] {
            let extent = self.header.scalar(field.ty)?.extent;
            let align = packed(extent.align, pack);
            for offset in [first_byte / extent.align * extent.align, first_byte] {
                let end = offset + extent.size;
                let last = &fields[starting_before(fields, end) - 1];
                if (free.start <= offset && end <= free.end)
                    && (align <= free.align && offset.is_multiple_of(align))
                    && (field.bit <= last.bit && last.bit + last.width <= end * 8)
                {
                    let is_integer = self.header.is_integer(field.ty);
                    let storage = if is_integer {
                        Storage::Declared(field.ty)
                    } else {
                        Storage::Unsigned(extent.size)
                    };
                    return Some((offset, extent, storage));
                }
            }
        }
        None
    }
}

/// The fewest bytes that hold the first of `fields` and cut none in two.
fn byte_unit<'a>(fields: &[BitField]) -> Result<(u64, Extent, Storage<'a>), String> {
    let offset = fields[0].bit / 8;
    let mut end = offset + 1;
    for field in fields {
        if field.bit < end * 8 {
            end = (field.bit + field.width).div_ceil(8);
        }
    }
    let storage = match end - offset {
        1 => Storage::Unsigned(1),
        size @ ..=UNIT_BYTES => Storage::Bytes(size),
        _ => {
            let name = &fields[0].member.name;
            return Err(format!(
                "the bitfields from `{name}` on cross every byte boundary for more than {UNIT_BYTES} bytes"
            ));
        }
    };
    Ok((
        offset,
        Extent {
            size: end - offset,
            align: 1,
        },
        storage,
    ))
}

/// How many of `fields` start before byte `end`.
fn starting_before(fields: &[BitField], end: u64) -> usize {
    fields.partition_point(|field| field.bit < end * 8)
}
