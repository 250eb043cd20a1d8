//! The names that a declaration gives, and the error for a member whose names collide with them.

use super::message::Message;

macro_rules! reserved {
    ($($name:literal $bytes:literal),*) => {
        /// The items of every struct and union, whatever its members. Most structs have `set` too.
        pub const RESERVED_NAMES: &[&str] = &["SIZEOF", "ALIGNOF", $($name),*];

        #[inline]
        const fn is_reserved(name: &[u8]) -> bool {
            matches!(name, $($bytes)|* | b"alignof")
        }
    };
}

reserved! {
    "sizeof" b"sizeof", "zeroed" b"zeroed", "clear" b"clear", "copy_from" b"copy_from", "create" b"create",
    "create_safe" b"create_safe", "read_from" b"read_from", "as_bytes" b"as_bytes", "as_bytes_mut" b"as_bytes_mut"
}

/// The methods of a plain member, with `{}` for its name. Its offset is its name in capitals.
pub const ACCESSOR_FORMS: &[&str] = &["{}", "{}_mut", "set_{}", "with_{}", "n{}", "nset_{}"];

/// Says what to write for the commonest collisions among one level's members. The compiler reports
/// every collision, but not that.
#[inline]
#[track_caller]
pub const fn refuse_clash(labels: &[&str]) {
    let mut left = labels;
    while let [label, rest @ ..] = left {
        match label.as_bytes() {
            [] => {}
            [b'n', stem @ ..] if holds(labels, stem) => Message::new()
                .text("the getter `")
                .text(label)
                .text("` is also the name of the unsafe getter of `")
                .text(label.split_at(1).1)
                .text("`: write `#[rename(unsafe_getter = nget_")
                .text(label.split_at(1).1)
                .text(")]` on that member")
                .panic(),
            name @ [b'a'..=b'z', ..] if is_reserved(name) => Message::new()
                .text("every type has an item called `")
                .text(label)
                .text("`: call the member `")
                .text(label)
                .text("_`, and write `#[c_name = \"")
                .text(label)
                .text("\"]` on it")
                .panic(),
            [b'a'..=b'z', ..] => {}
            name if is_all_capitals(name) => Message::new()
                .text("the getter and the offset of `")
                .text(label)
                .text("` have one name: write `#[rename(offset = ")
                .text(label)
                .text("_OFFSET)]` on it")
                .panic(),
            _ => {}
        }
        left = rest;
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

/// `==`, for a `const fn`.
#[inline]
pub(crate) const fn same_text(mut left: &[u8], mut right: &[u8]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    while let ([first_left, rest_left @ ..], [first_right, rest_right @ ..]) = (left, right) {
        if *first_left != *first_right {
            return false;
        }
        (left, right) = (rest_left, rest_right);
    }
    true
}
