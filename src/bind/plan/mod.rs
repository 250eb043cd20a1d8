//! Finding a declaration whose layout is the one that clang reported.
//!
//! The plain declaration is tried first, by working out what `native_struct!` would make of it.
//! Where that differs from C's layout, packing, alignment and padding are added until it does not.

mod bits;
mod level;
mod passing;
mod special;

pub use special::Stand;

use super::c::{Body, Extent, Header, Item, Keyword, Member, Naming, Type};
use super::limits::BLOB_ALIGN;
use crate::bind::prelude::*;
use crate::passing::Shape;
use level::{Room, dividing};
use std::cell::OnceCell;

/// The declaration of a struct or union.
pub struct Plan<'a> {
    pub extent: Extent,
    /// Whether the members alone would give it too small an alignment.
    pub over_aligned: bool,
    pub level: Level<'a>,
}

/// The members of a type or of an inline type.
pub struct Level<'a> {
    pub keyword: Keyword,
    /// The packing that is written on this level.
    pub pack: Option<u64>,
    pub slots: Vec<Slot<'a>>,
    extent: Extent,
}

/// One line or block of a declaration.
pub struct Slot<'a> {
    /// Bytes from the start of the outermost type.
    pub offset: u64,
    /// Its `#[align]`.
    pub align: Option<u64>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Plain(&'a Member, &'a Type),
    /// The bytes of a member whose type cannot be declared, and why not.
    Blob(&'a Member, Extent, String),
    Inline(&'a Member, Level<'a>),
    Bits(Unit<'a>),
    Padding(u64),
}

/// A storage unit of bitfields.
pub struct Unit<'a> {
    pub storage: Storage<'a>,
    pub fields: Vec<BitField<'a>>,
}

#[derive(Clone, Copy)]
pub enum Storage<'a> {
    /// The type of one of its fields.
    Declared(&'a Type),
    /// An unsigned integer of this many bytes.
    Unsigned(u64),
    Bytes(u64),
}

#[derive(Clone, Copy)]
pub struct BitField<'a> {
    pub member: &'a Member,
    pub ty: &'a Type,
    /// Bits from the start of the outermost type.
    pub bit: u64,
    pub width: u64,
}

/// Plans each struct and union of a header, once and on demand.
pub struct Planner<'a> {
    header: &'a Header,
    plans: Vec<OnceCell<Result<Plan<'a>, String>>>,
    shapes: Vec<OnceCell<Shape>>,
}

impl<'a> Planner<'a> {
    pub fn new(header: &'a Header) -> Self {
        Self {
            header,
            plans: header.tags.iter().map(|_| OnceCell::new()).collect(),
            shapes: header.tags.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    /// The declaration of a struct or union, or why it can have none.
    pub fn plan(&self, tag: usize) -> Result<&Plan<'a>, String> {
        self.plans[tag]
            .get_or_init(|| self.search(tag))
            .as_ref()
            .map_err(String::clone)
    }

    /// The size and alignment that `ty` has in Rust, or why a member cannot have that type.
    pub fn extent(&self, ty: &Type) -> Result<Extent, String> {
        if let Some(scalar) = self.header.scalar(ty) {
            return Ok(scalar.extent);
        }
        match self.header.resolve(ty).0 {
            Type::Pointer(_) => Ok(self.header.pointer),
            Type::Array(element, length) => {
                let Extent { size, align } = self.extent(element)?;
                Ok(Extent {
                    size: size * length,
                    align,
                })
            }
            Type::Named(item @ Item::Tag(tag)) => match self.plan(*tag) {
                Ok(plan) => Ok(plan.extent),
                Err(why) => Err(format!(
                    "it needs `{}`, where {why}",
                    self.header.describe(*item)
                )),
            },
            Type::Named(item) => Err(format!(
                "`{}` is never defined",
                self.header.describe(*item)
            )),
            Type::Special(special) => Ok(self.stand_in(special).extent(special)),
            Type::Refused(why) => Err(why.clone()),
            _ => Err("its type has no size".to_owned()),
        }
    }

    fn measured(&self, tag: usize) -> Result<(Extent, &'a [Member]), String> {
        match &self.header.tags[tag].body {
            Body::Record(record) if record.swapped => {
                Err("GCC swaps the bytes of its members, for `scalar_storage_order`".to_owned())
            }
            Body::Record(record) => Ok((record.extent, &record.members)),
            Body::Refused(why) => Err(why.clone()),
            Body::Enum(_) => Err("it is an enum".to_owned()),
        }
    }

    /// Takes the packing that needs the fewest repairs, and of those the loosest.
    fn search(&self, tag: usize) -> Result<Plan<'a>, String> {
        let (extent @ Extent { size, align }, members) = self.measured(tag)?;
        if self.header.tags[tag].naming == Naming::None {
            return Err("the type has no name".to_owned());
        }
        if !size.is_multiple_of(align) {
            return Err(format!(
                "the size, {size}, is no multiple of the alignment, {align}"
            ));
        }
        let keyword = self.header.tags[tag].keyword;
        let room = Room {
            start: 0,
            end: size,
            exact: true,
            align,
            outermost: true,
        };
        let mut best: Option<(usize, Level<'a>)> = None;
        let mut failure = String::new();
        let packs = [16, 8, 4, 2, 1]
            .into_iter()
            .filter(|pack| *pack <= align)
            .map(Some);
        for pack in [None].into_iter().chain(packs) {
            match self.level(keyword, members, 0, room, pack) {
                Ok(level) => {
                    let cost = 2 * level.repairs() + usize::from(level.extent.align < align);
                    if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                        best = Some((cost, Level { pack, ..level }));
                    }
                    if cost == 0 {
                        break;
                    }
                }
                Err(why) => failure = why,
            }
        }
        let (_, level) = best.ok_or(failure)?;
        Ok(Plan {
            extent,
            over_aligned: level.extent.align < align,
            level,
        })
    }
}

/// The extent of the `Blob` that is nearest to `wanted`.
fn blob(wanted: Extent) -> Extent {
    let align = dividing(wanted.size, wanted.align.min(BLOB_ALIGN));
    Extent { align, ..wanted }
}

impl Level<'_> {
    /// How much explicit padding and how many packed inline types it has.
    fn repairs(&self) -> usize {
        let repairs = |slot: &Slot| match &slot.content {
            Content::Padding(_) => 1,
            Content::Inline(_, level) => level.repairs() + usize::from(level.pack.is_some()),
            _ => 0,
        };
        self.slots.iter().map(repairs).sum()
    }
}
