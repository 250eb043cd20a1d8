//! Placing the members of one struct or union, as `#[repr(C)]` does.

use super::{Content, Level, Planner, Slot, blob};
use crate::bind::c::{Extent, Keyword, Member, Shape};
use crate::bind::limits::{STEPS, STEPS_PER_LEVEL};
use crate::bind::prelude::*;

const NO_FIT: &str = "no declaration gives the layout that clang reports";

/// The bytes that a level or a member may take, counted from the outermost type.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub start: u64,
    pub end: u64,
    /// Whether a level must take them all. The size of an unnamed one cannot be observed.
    pub exact: bool,
    /// The greatest alignment that it may have.
    pub align: u64,
    pub outermost: bool,
}

/// A member with its own size and alignment, before any packing.
pub(super) struct Piece<'a> {
    pub offset: u64,
    pub extent: Extent,
    /// The alignment that it has in C, which an attribute may have raised.
    pub align_in_c: u64,
    pub content: Content<'a>,
}

impl<'a> Planner<'a> {
    /// Declares `members`, whose offsets count from `origin`, under the packing `pack`.
    pub(super) fn level(
        &self,
        keyword: Keyword,
        members: &'a [Member],
        origin: u64,
        room: Room,
        pack: Option<u64>,
    ) -> Result<Level<'a>, String> {
        let is_union = keyword == Keyword::Union;
        let mut level = Level {
            keyword,
            pack: None,
            slots: Vec::new(),
            extent: Extent { size: 0, align: 1 },
        };
        let mut rest = members;
        while let Some(member) = rest.first() {
            let is_bits = |member: &&Member| matches!(member.shape, Shape::Bits(..));
            let count = if is_union {
                1
            } else {
                rest.iter().take_while(is_bits).count().max(1)
            };
            let (run, after) = rest.split_at(count);
            rest = after;

            let next = after.first().filter(|_| !is_union);
            let end = next.map_or(room.end, |next| origin + next.bit / 8);
            let free = Room {
                start: level.next_free(room),
                end,
                exact: false,
                ..room
            };
            let pieces = match &member.shape {
                Shape::Bits(..) => self.units(run, origin, free, pack)?,
                _ => vec![self.piece(member, origin, free, pack)?],
            };
            for piece in pieces {
                level.push(piece, room, pack)?;
            }
        }
        level.finish(room)
    }

    fn piece(
        &self,
        member: &'a Member,
        origin: u64,
        free: Room,
        pack: Option<u64>,
    ) -> Result<Piece<'a>, String> {
        let offset = origin + member.bit / 8;
        let in_member = |why| match member.name.as_str() {
            "" => why,
            name => format!("in member `{name}`, {why}"),
        };
        let mut room = Room {
            start: offset,
            align: dividing(offset, free.align),
            outermost: false,
            ..free
        };
        let (level, align_in_c) = match &member.shape {
            Shape::Anonymous(tag) => {
                let (keyword, members) = (self.header.tags[*tag].keyword, self.measured(*tag)?.1);
                (self.inline(keyword, members, offset, room, pack), 1)
            }
            Shape::Plain(ty, in_c) => match self.header.inline_tag(ty) {
                Some(tag) => {
                    let (Extent { size, .. }, members) = self.measured(tag).map_err(in_member)?;
                    (room.end, room.exact) = (offset + size, true);
                    room.align = dividing(size, room.align);
                    (
                        self.inline(self.header.tags[tag].keyword, members, offset, room, pack),
                        in_c.align,
                    )
                }
                None => {
                    let (extent, content) = match self.extent(ty) {
                        Ok(extent) if extent.size == in_c.size => {
                            (extent, Content::Plain(member, ty))
                        }
                        other => {
                            let why = other.err().unwrap_or("an attribute sets its size".into());
                            let extent = blob(*in_c);
                            (extent, Content::Blob(member, extent, why))
                        }
                    };
                    return Ok(Piece {
                        offset,
                        extent,
                        align_in_c: in_c.align,
                        content,
                    });
                }
            },
            Shape::Bits(..) => unreachable!("bitfields are placed as units"),
        };
        let level = level.map_err(in_member)?;
        Ok(Piece {
            offset,
            extent: level.extent,
            align_in_c,
            content: Content::Inline(member, level),
        })
    }

    /// An inline type inherits its parent's packing, and is packed itself only if it must be.
    fn inline(
        &self,
        keyword: Keyword,
        members: &'a [Member],
        origin: u64,
        room: Room,
        pack: Option<u64>,
    ) -> Result<Level<'a>, String> {
        match self.level(keyword, members, origin, room, pack) {
            Err(_) if pack != Some(1) => Ok(Level {
                pack: Some(1),
                ..self.level(keyword, members, origin, room, Some(1))?
            }),
            inherited => inherited,
        }
    }
}

impl<'a> Level<'a> {
    /// Where the next member may start.
    fn next_free(&self, room: Room) -> u64 {
        room.start
            + if self.keyword == Keyword::Union {
                0
            } else {
                self.extent.size
            }
    }

    fn push(&mut self, piece: Piece<'a>, room: Room, pack: Option<u64>) -> Result<(), String> {
        let Piece {
            offset,
            extent,
            align_in_c,
            content,
        } = piece;
        let free = self.next_free(room);
        let natural = packed(extent.align, pack);
        let raised = pack.is_none()
            && (natural + 1..=room.align).contains(&align_in_c)
            && offset.is_multiple_of(align_in_c)
            && free.next_multiple_of(natural) < offset;
        let align = if raised { align_in_c } else { natural };
        if align > room.align || offset < free || !offset.is_multiple_of(align) {
            return Err(NO_FIT.to_owned());
        }
        if free.next_multiple_of(align) < offset {
            if self.keyword == Keyword::Union {
                return Err(NO_FIT.to_owned());
            }
            self.pad(free, offset);
        }
        self.slots.push(Slot {
            offset,
            align: raised.then_some(align),
            content,
        });
        self.extent.size = self.extent.size.max(offset + extent.size - room.start);
        self.extent.align = self.extent.align.max(align);
        Ok(())
    }

    fn pad(&mut self, from: u64, to: u64) {
        self.slots.push(Slot {
            offset: from,
            align: None,
            content: Content::Padding(to - from),
        });
    }

    fn finish(mut self, room: Room) -> Result<Self, String> {
        // `#[repr(align)]` makes up what the members lack, but only on the outermost type.
        let align = if room.outermost {
            room.align
        } else {
            self.extent.align
        };
        let mut end = room.start + self.extent.size.next_multiple_of(align);
        if room.exact && end < room.end {
            self.pad(self.next_free(room), room.end);
            end = room.end;
        }
        if end > room.end {
            return Err(NO_FIT.to_owned());
        }
        self.extent.size = end - room.start;
        // Rust has no empty union.
        if self.keyword == Keyword::Union && self.slots.is_empty() {
            self.pad(room.start, room.start);
        }

        if self.steps() > STEPS {
            return Err(
                "inline types or bitfield units are too many for one invocation".to_owned(),
            );
        }
        Ok(self)
    }

    fn unnamed(&self) -> usize {
        let is_unnamed = |slot: &&Slot| match &slot.content {
            Content::Plain(member, _) | Content::Inline(member, _) => member.name.is_empty(),
            Content::Blob(..) => false,
            Content::Bits(_) | Content::Padding(_) => true,
        };
        self.slots.iter().filter(is_unnamed).count()
    }

    /// How deep the macros recurse to expand this level.
    fn steps(&self) -> usize {
        let inner = self.slots.iter().map(|slot| match &slot.content {
            Content::Inline(_, level) => STEPS_PER_LEVEL + level.steps(),
            _ => 0,
        });
        self.unnamed() + inner.max().unwrap_or(0)
    }
}

/// The alignment of a member under the packing `pack`.
pub(super) fn packed(align: u64, pack: Option<u64>) -> u64 {
    pack.map_or(align, |pack| align.min(pack))
}

/// The greatest power of two, up to `limit`, that divides `number`.
pub(super) fn dividing(number: u64, limit: u64) -> u64 {
    1 << (number | limit).trailing_zeros()
}
