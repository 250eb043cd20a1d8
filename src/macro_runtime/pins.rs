//! Compares pinned figures with the real ones, at compile time.

use super::message::Message;

#[inline]
#[track_caller]
pub const fn offset(owner: &str, member: &str, actual: usize, pinned: usize) {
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
