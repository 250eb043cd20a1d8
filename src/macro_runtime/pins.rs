//! Compares pinned figures with the real ones, at compile time.

use crate::const_text::Message;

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
