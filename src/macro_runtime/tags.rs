//! What `select_` and `selected_` call.

use crate::bytes::{bytes_of, bytes_of_mut, extend, widen};
use crate::reflect::{CType, Kind, Type};
use crate::{Member, NativeStruct};

/// The value of a tag, as reflection holds it.
#[inline(always)]
pub(crate) const fn value_of<V: Member + CType>(tag: V) -> i128 {
    const {
        assert!(
            matches!(V::TYPE, Type::Bool | Type::Integer(_) | Type::Enum(_)),
            "a tag is an integer, `CBool`, enum or flags"
        );
    }
    let bits = widen(bytes_of(&tag));
    match V::TYPE {
        Type::Bool => (bits != 0) as i128,
        ty => extend(bits, size_of::<V>() as u32 * 8, ty.is_signed()) as i128,
    }
}

/// The getter is there to give the values their type.
pub const fn values_of<R, V: Member + CType, const N: usize>(
    _getter: fn(&R) -> V,
    tags: [V; N],
) -> [i128; N] {
    let (mut values, mut index) = ([0; N], 0);
    while index < N {
        values[index] = value_of(tags[index]);
        index += 1;
    }
    values
}

#[inline(always)]
const fn is_among<V: Member + CType, const N: usize>(tag: V, values: [V; N]) -> bool {
    let (mut found, mut index) = (false, 0);
    while index < N {
        found |= value_of(values[index]) == value_of(tag);
        index += 1;
    }
    found
}

/// `current` if it is one of `values`, and otherwise the first of them.
#[inline(always)]
pub const fn choose<V: Member + CType, const N: usize>(current: V, values: [V; N]) -> V {
    if N > 1 && is_among(current, values) {
        current
    } else {
        values[0]
    }
}

#[inline(always)]
pub const fn some_if<V: Member + CType, T: Copy, const N: usize>(
    tag: V,
    values: [V; N],
    view: T,
) -> Option<T> {
    if is_among(tag, values) {
        Some(view)
    } else {
        None
    }
}

/// Zeroes the level of `record` that is a `Natural` at `offset`, if it is a union.
#[inline(always)]
pub const fn clear_if_union<Natural, R: NativeStruct>(record: &mut R, kind: Kind, offset: usize) {
    if let Kind::Union = kind {
        let level = bytes_of_mut(record)
            .split_at_mut(offset)
            .1
            .split_at_mut(size_of::<Natural>())
            .0;
        // SAFETY: the slice has that many bytes.
        unsafe { level.as_mut_ptr().write_bytes(0, level.len()) };
    }
}
