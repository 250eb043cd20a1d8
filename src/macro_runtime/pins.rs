//! Compares pinned figures with the real ones, at compile time.

use crate::const_text::Message;
use crate::record::describe::Outline;
use crate::reflect::{Field, Type};

/// Takes each member's name, its offset and its pin.
#[inline]
#[track_caller]
pub const fn offsets<const N: usize>(owner: &str, members: [(&str, usize, usize); N]) {
    let mut index = 0;
    while index < N {
        let (member, actual, pinned) = members[index];
        if actual != pinned {
            let member = if member.is_empty() { "_" } else { member };
            mismatch(
                Message::new()
                    .text("the offset of `")
                    .text(owner)
                    .text(".")
                    .text(member),
                actual,
                pinned,
            );
        }
        index += 1;
    }
}

/// `figure` is "size" or "alignment".
#[inline]
#[track_caller]
pub const fn whole(owner: &str, figure: &str, actual: usize, pinned: usize) {
    if actual != pinned {
        mismatch(
            Message::new()
                .text("the ")
                .text(figure)
                .text(" of `")
                .text(owner),
            actual,
            pinned,
        );
    }
}

#[inline]
#[track_caller]
const fn mismatch(subject: &mut Message, actual: usize, pinned: usize) {
    subject
        .text("` is ")
        .number(actual as u128)
        .text(", but it is pinned to ")
        .number(pinned as u128)
        .panic()
}

/// Refuses a packed `level` whose packing lowers an alignment that was asked for. GCC does lower it, as
/// we do, and MSVC does not.
#[inline]
#[track_caller]
pub const fn demand_for_msvc(level: Outline) {
    let mut fields = level.fields;
    while let [field, rest @ ..] = fields {
        // An inline type is packed too, and is checked as a level of its own.
        if field.record.is_some() && asks_for_more(field, level.pack) {
            Message::new()
                .text("MSVC does not pack `")
                .text(field.name)
                .text("`, whose type is over-aligned: write C's padding before it, and pin its offset")
                .panic()
        }
        fields = rest;
    }
}

#[inline]
const fn asks_for_more(field: &Field, pack: usize) -> bool {
    let ((Type::Inline(held), _) | (_, Some(held))) = (field.ty, field.record) else {
        return false;
    };
    let (mut asks, mut fields) = (held.is_over_aligned && held.align > pack, held.fields);
    while let [field, rest @ ..] = fields {
        asks |= matches!(field.align, Some(align) if align > pack) || asks_for_more(field, pack);
        fields = rest;
    }
    asks
}
