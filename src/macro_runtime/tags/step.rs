//! What is known of one `#[when]` member and its tag at compile time, worked out from reflection.

use crate::bytes::{extend, low_bytes, widen};
use crate::const_text::Message;
use crate::const_text::same_text;
use crate::reflect::{Field, Kind, Layout, Type, When};

/// Some of a record's bytes.
#[derive(Clone, Copy)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    #[inline(always)]
    pub(super) const fn new(start: usize, size: usize) -> Self {
        Self {
            start,
            end: start + size,
        }
    }

    #[inline(always)]
    pub(super) const fn holds(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    #[inline(always)]
    pub(super) const fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    #[inline(always)]
    const fn of(self, record: &[u8]) -> &[u8] {
        record.split_at(self.end).0.split_at(self.start).1
    }

    #[inline(always)]
    const fn of_mut(self, record: &mut [u8]) -> &mut [u8] {
        record.split_at_mut(self.end).0.split_at_mut(self.start).1
    }

    #[inline(always)]
    pub(super) const fn clear(self, record: &mut [u8]) {
        let bytes = self.of_mut(record);
        // SAFETY: the slice has that many bytes.
        unsafe { bytes.as_mut_ptr().write_bytes(0, bytes.len()) };
    }
}

/// Where a tag is: all the bits of a member, or some of a bitfield unit's.
#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub span: Span,
    shift: u32,
    width: u32,
    is_signed: bool,
    is_bool: bool,
}

impl Tag {
    #[inline]
    const fn new(field: &Field, ty: Type, shift: u32, width: u32) -> Self {
        Self {
            span: Span::new(field.offset, field.size),
            shift,
            width,
            is_signed: ty.is_signed(),
            is_bool: matches!(ty, Type::Bool),
        }
    }

    #[inline]
    const fn find(mut fields: &[Field], name: &str) -> Option<Self> {
        while let [field, rest @ ..] = fields {
            match field.ty {
                Type::Inline(inline) => {
                    if let Some(tag) = Self::find(inline.fields, name) {
                        return Some(tag);
                    }
                }
                Type::Bits {
                    fields: mut unit, ..
                } => {
                    while let [bits, others @ ..] = unit {
                        if same_name(bits.name, name) {
                            let shift = bits.shift(field.size);
                            return Some(Self::new(field, bits.ty, shift, bits.width));
                        }
                        unit = others;
                    }
                }
                ty if same_name(field.name, name) => {
                    return Some(Self::new(field, ty, 0, field.size as u32 * 8));
                }
                _ => {}
            }
            fields = rest;
        }
        None
    }

    #[inline(always)]
    pub const fn read(self, record: &[u8]) -> i128 {
        let bits = widen(self.span.of(record)) >> self.shift;
        match extend(bits, self.width, self.is_signed) as i128 {
            value if self.is_bool => (value != 0) as i128,
            value => value,
        }
    }

    #[inline(always)]
    pub const fn write(self, record: &mut [u8], value: i128) {
        let bytes = self.span.of_mut(record);
        let mask = extend(u128::MAX, self.width, false) << self.shift;
        let bits = (widen(bytes) & !mask) | ((value as u128) << self.shift & mask);
        bytes.copy_from_slice(low_bytes(&mut bits.to_ne_bytes(), bytes.len()));
    }
}

/// One variant of a record, and how its tag selects it.
pub(super) struct Step {
    /// `None` if it is outside the record.
    pub tag: Option<Tag>,
    pub values: &'static [i128],
    pub member: Span,
    pub is_in_union: bool,
    /// Its union, or else the member alone.
    pub room: Span,
    /// The variant, if it is an inline type that has defaults.
    pub defaults: Option<&'static Layout>,
    /// A bit for each value from 0 to 127 that a setter may replace.
    small_replaceable: u128,
    /// Where to look for any other such value, if there is one.
    search: Option<Search>,
}

impl Step {
    /// The step for the member `name` of `record`; `None` for an empty name.
    #[inline]
    pub const fn find(record: &'static Layout, name: &'static str) -> Option<Self> {
        if name.is_empty() {
            return None;
        }
        let (level, field) = locate(record, name).expect("a variant is a member of its record");
        let When { tag, values } = field.when.expect("a variant has `#[when]`");
        let member = Span::new(field.offset, field.size);
        let is_in_union = matches!(level.kind, Kind::Union);
        let mut step = Self {
            tag: None,
            values,
            member,
            is_in_union,
            room: Span::new(
                field.offset,
                if is_in_union { level.size } else { field.size },
            ),
            defaults: match field.ty {
                Type::Inline(inline) if inline.has_defaults => Some(inline),
                _ => None,
            },
            small_replaceable: 0,
            search: None,
        };
        let Some(tag) = tag else { return Some(step) };

        let search = Search {
            record,
            variant: name,
            tag,
        };
        let rivals = search.values(0, false);
        let zero_is_free = !search.values(0, true).has_wanted;
        step.tag = Some(Self::checked_tag(record, tag, values));
        step.small_replaceable = rivals.small | zero_is_free as u128;
        if rivals.has_large {
            step.search = Some(search);
        }
        Some(step)
    }

    #[inline]
    const fn checked_tag(record: &Layout, name: &str, mut values: &[i128]) -> Tag {
        let Some(tag) = Tag::find(record.fields, name) else {
            Message::new()
                .text("the tag `")
                .text(name)
                .text("` must be a member whose getter is not renamed")
                .panic()
        };
        while let [value, rest @ ..] = values {
            if extend(*value as u128, tag.width, tag.is_signed) != *value as u128 {
                Message::new()
                    .text("a value in `#[when]` does not fit the bits of `")
                    .text(name)
                    .text("`")
                    .panic()
            }
            values = rest;
        }
        tag
    }

    #[inline(always)]
    pub const fn is_selected_by(&self, tag: i128) -> bool {
        let (mut found, mut index) = (false, 0);
        while index < self.values.len() {
            found |= self.values[index] == tag;
            index += 1;
        }
        found
    }

    #[inline(always)]
    pub const fn or_first(&self, tag: Option<i128>) -> i128 {
        match tag {
            Some(tag) => tag,
            None => self.values[0],
        }
    }

    /// Whether `tag` is zero and selects no member, or selects another member of the same union.
    #[inline(always)]
    pub const fn may_replace(&self, tag: i128) -> bool {
        match (tag, &self.search) {
            (0..128, _) => self.small_replaceable >> tag & 1 != 0,
            (_, Some(search)) => search.values(tag, false).has_wanted,
            _ => false,
        }
    }
}

/// A search for the values of `tag` that select members other than `variant`.
#[derive(Clone, Copy)]
struct Search {
    record: &'static Layout,
    variant: &'static str,
    tag: &'static str,
}

struct Found {
    wanted: i128,
    has_wanted: bool,
    small: u128,
    has_large: bool,
}

impl Search {
    /// Looks at the members that share a union with the variant, or at those `anywhere`.
    #[inline]
    const fn values(&self, wanted: i128, anywhere: bool) -> Found {
        let mut found = Found {
            wanted,
            has_wanted: false,
            small: 0,
            has_large: false,
        };
        self.level(self.record, anywhere, &mut found);
        found
    }

    #[inline]
    const fn level(&self, level: &Layout, counts: bool, found: &mut Found) {
        let siblings_count = counts || matches!(level.kind, Kind::Union);
        let mut fields = level.fields;
        while let [field, rest @ ..] = fields {
            fields = rest;
            if same_name(field.name, self.variant) {
                continue;
            }
            match field.ty {
                Type::Inline(inline) if locate(inline, self.variant).is_some() => {
                    self.level(inline, counts, found);
                }
                ty if siblings_count => {
                    self.add(field, found);
                    if let Type::Inline(inline) = ty {
                        self.level(inline, true, found);
                    }
                }
                _ => {}
            }
        }
    }

    #[inline]
    const fn add(&self, field: &Field, found: &mut Found) {
        if let Some(When { tag, mut values }) = field.when
            && matches!(tag, Some(tag) if same_name(tag, self.tag))
        {
            while let [value, rest @ ..] = values {
                found.has_wanted |= *value == found.wanted;
                match *value {
                    0..128 => found.small |= 1 << *value,
                    _ => found.has_large = true,
                }
                values = rest;
            }
        }
    }
}

/// The member `name`, and the level that it is on.
#[inline]
const fn locate<'a>(level: &'a Layout, name: &str) -> Option<(&'a Layout, &'a Field)> {
    let mut fields = level.fields;
    while let [field, rest @ ..] = fields {
        if same_name(field.name, name) {
            return Some((level, field));
        }
        if let Type::Inline(inline) = field.ty
            && let Some(found) = locate(inline, name)
        {
            return Some(found);
        }
        fields = rest;
    }
    None
}

#[inline]
const fn same_name(left: &str, right: &str) -> bool {
    same_text(left.as_bytes(), right.as_bytes())
}
