//! Reads and writes bitfields.

use core::fmt;
use core::marker::PhantomData;

use super::access;
use super::tags::{Tags, Variant};
use crate::bytes::{bytes_of, extend, narrow, widen};
use crate::const_text::Message;
use crate::const_text::same_text;
use crate::const_text::without_raw_prefix;
use crate::record::defaults::numbers;
use crate::record::describe::Draft;
use crate::reflect::{BitField, CType, Integer, Type};
use crate::{Member, NativeStruct};

/// A value does not fit a bitfield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooWide {
    member: &'static str,
    width: u32,
    signed: bool,
    value: u128,
}

impl TooWide {
    /// The bitfield's name.
    #[inline]
    pub const fn member(&self) -> &'static str {
        self.member
    }

    /// The bitfield's width in bits.
    #[inline]
    pub const fn width(&self) -> u32 {
        self.width
    }
}

impl fmt::Display for TooWide {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            member,
            width,
            signed,
            value,
        } = *self;
        let value: &dyn fmt::Display = if signed { &(value as i128) } else { &value };
        write!(f, "{value} does not fit the {width} bits of `{member}`")
    }
}

impl core::error::Error for TooWide {}

/// A field whose values are `V`s, before [`lay_out`] places it. `declared` is its name with no prefix,
/// and `notes` has what its attributes say if it has any.
pub const fn field<V: CType>(
    name: &'static str,
    declared: &'static str,
    width: u32,
    notes: &[Draft],
) -> BitField {
    if !name.is_empty() {
        let room = match V::TYPE {
            Type::Bool | Type::Integer(_) | Type::Enum(_) => size_of::<V>() * 8,
            _ => panic!(
                "a bitfield's values are an integer, `CBool`, enum or flags: add one, as in `len: 24 as u32`"
            ),
        };
        assert!(
            width as usize <= room,
            "a bitfield is wider than the type of its values"
        );
    }
    assert!(
        width > 0,
        "a bitfield cannot have width 0: start a new unit instead"
    );
    let notes = match notes {
        [notes] => notes.field,
        _ => Draft::EMPTY.field,
    };
    let default = match notes.default {
        Some(bytes) => {
            let value = extend(
                widen(numbers(bytes)),
                bytes.len() as u32 * 8,
                V::TYPE.is_signed(),
            );
            assert!(
                extend(value, width, V::TYPE.is_signed()) == value,
                "a default does not fit its bitfield"
            );
            Some(value as i128)
        }
        None => None,
    };
    let c_name = match (notes.c_name.is_empty(), name.is_empty()) {
        (false, _) => notes.c_name,
        (true, false) => without_raw_prefix(declared),
        (true, true) => "",
    };
    BitField {
        name,
        c_name,
        ty: V::TYPE,
        first: 0,
        width,
        since: notes.since,
        default,
    }
}

#[inline]
#[track_caller]
pub const fn refuse_name(unit: &str) {
    if !unit.is_empty() {
        Message::new()
            .text("a bitfield unit has no name: write `_` in place of `")
            .text(unit)
            .text("`")
            .panic()
    }
}

/// Places `fields` one after another in `unit`.
pub const fn lay_out<const N: usize>(unit: Type, mut fields: [BitField; N]) -> [BitField; N] {
    let size = match unit {
        Type::Integer(Integer { size, .. })
        | Type::Array {
            of:
                Type::Integer(Integer {
                    size: 1,
                    signed: false,
                    ..
                }),
            len: size @ 1..=16,
        } => size,
        _ => panic!("a bitfield unit is an integer, or `[u8; N]` of up to 16 bytes"),
    };
    let (mut index, mut used) = (0, 0);
    while index < N {
        fields[index].first = used;
        used += fields[index].width;
        index += 1;
    }
    assert!(
        used as usize <= size * 8,
        "the bitfields are wider than their unit"
    );
    fields
}

/// One bitfield of record `R`, with values `V`, in a unit `U`.
pub struct Bits<R, U, V> {
    offset: usize,
    field: BitField,
    types: PhantomData<(R, U, V)>,
}

impl<R: Member, U: Member, V: Member> Bits<R, U, V> {
    /// The field called `name` among `fields`, in the unit at `offset`.
    pub const fn find(offset: usize, mut fields: &[BitField], name: &str) -> Self {
        assert!(offset <= size_of::<R>() && size_of::<U>() <= size_of::<R>() - offset);
        while let [field, rest @ ..] = fields {
            if same_text(field.name.as_bytes(), name.as_bytes()) {
                return Self {
                    offset,
                    field: *field,
                    types: PhantomData,
                };
            }
            fields = rest;
        }
        panic!("no bitfield has that name")
    }

    /// # Safety
    ///
    /// The unit's bytes are readable and initialised.
    #[inline(always)]
    pub const unsafe fn read(&self, record: *const R) -> V {
        // SAFETY: the caller's promise.
        let unit: U = unsafe { access::read(record, self.offset) };
        narrow(self.field.extract(bytes_of(&unit)))
    }

    /// # Safety
    ///
    /// The unit's bytes are readable, initialised and writable.
    #[inline(always)]
    #[track_caller]
    pub const unsafe fn write(&self, record: *mut R, value: V) {
        let shift = self.field.shift(size_of::<U>());
        let (bits, mask) = (
            self.require(value) << shift,
            self.field.mask(size_of::<U>()),
        );
        // SAFETY: the caller's promise.
        unsafe {
            let unit: U = access::read(record, self.offset);
            let unit: U = narrow((widen(bytes_of(&unit)) & !mask) | (bits & mask));
            access::write(record, self.offset, unit);
        }
    }

    #[inline(always)]
    pub const fn get(&self, record: &R) -> V {
        // SAFETY: `find` checked that the unit lies within the record.
        unsafe { self.read(record) }
    }

    #[inline(always)]
    #[track_caller]
    pub const fn set<'a>(&self, record: &'a mut R, value: V) -> &'a mut R {
        // SAFETY: `find` checked that the unit lies within the record, which any bytes suit.
        unsafe { self.write(record, value) };
        record
    }

    #[inline(always)]
    pub const fn try_set<'a>(&self, record: &'a mut R, value: V) -> Result<&'a mut R, TooWide> {
        match self.encode(value) {
            Ok(_) => Ok(self.set(record, value)),
            Err(error) => Err(error),
        }
    }

    /// For a field inside a `Variant`. A value that does not fit changes nothing, so it moves no tag.
    #[inline(always)]
    pub const fn follow_tags<Inside: Variant>(&self, record: &mut R, value: V)
    where
        R: NativeStruct,
    {
        if self.encode(value).is_ok() {
            Tags::<R, Inside>::follow(record);
        }
    }

    /// `encode`, or a panic.
    #[inline(always)]
    #[track_caller]
    pub const fn require(&self, value: V) -> u128 {
        match self.encode(value) {
            Ok(bits) => bits,
            Err(error) => too_wide(error),
        }
    }

    /// `value` as 128 bits, if it fits the field.
    #[inline(always)]
    const fn encode(&self, value: V) -> Result<u128, TooWide> {
        let (width, signed) = (self.field.width, self.field.ty.is_signed());
        let value = match self.field.ty {
            Type::Bool => (widen(bytes_of(&value)) != 0) as u128,
            _ => extend(widen(bytes_of(&value)), size_of::<V>() as u32 * 8, signed),
        };
        if extend(value, width, signed) != value {
            return Err(TooWide {
                member: self.field.name,
                width,
                signed,
                value,
            });
        }
        Ok(value)
    }
}

/// Panics with what `TooWide` would print, which a `const fn` cannot format in the usual way.
#[cold]
#[inline]
#[track_caller]
const fn too_wide(error: TooWide) -> ! {
    let negative = error.signed && (error.value as i128) < 0;
    Message::new()
        .text(if negative { "-" } else { "" })
        .number(if negative {
            error.value.wrapping_neg()
        } else {
            error.value
        })
        .text(" does not fit the ")
        .number(error.width as u128)
        .text(" bits of `")
        .text(error.member)
        .text("`")
        .panic()
}
