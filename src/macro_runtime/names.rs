//! The names that a declaration gives, and the error for a member whose names collide with them.

use crate::const_text::{Message, same_text};

/// The items of every struct and union, whatever its members. Most structs have `set` too.
pub const RESERVED_NAMES: &[&str] = &[
    "SIZEOF",
    "ALIGNOF",
    "sizeof",
    "zeroed",
    "clear",
    "copy_from",
    "create",
    "create_safe",
    "read_from",
    "as_bytes",
    "as_bytes_mut",
];

/// The methods of a plain member, with `{}` for its name. Its offset is its name in capitals.
pub const ACCESSOR_FORMS: &[&str] = &["{}", "{}_mut", "set_{}", "with_{}", "n{}", "nset_{}"];

/// Says what to write for the commonest collisions among one level's members. The compiler reports
/// every collision, but not that.
#[inline]
#[track_caller]
pub const fn refuse_clash<const N: usize>(labels: [&str; N]) {
    // The compiler interprets this for every level, so most names must pass in a few steps.
    let mut rest: &[&str] = &labels;
    while let [label, others @ ..] = rest {
        // SAFETY: as `str::as_bytes`, without the call.
        match unsafe { core::mem::transmute::<&str, &[u8]>(*label) } {
            [b'a', b's' | b'l', ..]
            | [b'c', b'l' | b'o' | b'r', ..]
            | [b'r', b'e', b'a', ..]
            | [b's', b'i', b'z', b'e', b'o', ..]
            | [b'z' | b'n' | b'A'..=b'Z' | b'_', ..] => refuse_one(label, &labels),
            _ => {}
        }
        rest = others;
    }
}

#[inline]
#[track_caller]
const fn refuse_one(label: &str, labels: &[&str]) {
    match label.as_bytes() {
        [b'n', stem @ ..] if holds(labels, stem) => Message::new()
            .text("the getter `")
            .text(label)
            .text("` is also the name of the unsafe getter of `")
            .text(label.split_at(1).1)
            .text("`: write `#[rename(unsafe_getter = nget_")
            .text(label.split_at(1).1)
            .text(")]` on that member")
            .panic(),
        b"sizeof" | b"alignof" | b"zeroed" | b"clear" | b"copy_from" | b"create"
        | b"create_safe" | b"read_from" | b"as_bytes" | b"as_bytes_mut" => Message::new()
            .text("every type has an item called `")
            .text(label)
            .text("`: call the member `")
            .text(label)
            .text("_`, and write `#[c_name = \"")
            .text(label)
            .text("\"]` on it")
            .panic(),
        name if is_all_capitals(name) => Message::new()
            .text("the getter and the offset of `")
            .text(label)
            .text("` have one name: write `#[rename(offset = ")
            .text(label)
            .text("_OFFSET)]` on it")
            .panic(),
        _ => {}
    }
}

#[inline]
const fn holds(mut labels: &[&str], wanted: &[u8]) -> bool {
    while let [label, rest @ ..] = labels {
        if !wanted.is_empty() && same_text(label.as_bytes(), wanted) {
            return true;
        }
        labels = rest;
    }
    false
}

#[inline]
const fn is_all_capitals(mut name: &[u8]) -> bool {
    while let [b'A'..=b'Z' | b'0'..=b'9' | b'_', rest @ ..] = name {
        name = rest;
    }
    name.is_empty()
}
