//! `==`, `Hash` and `zero_padding`, with padding as C may leave it.

use std::hash::{BuildHasher, Hash, RandomState};

use native_struct::prelude::*;

native_struct! {
    struct Padded { tag: u8, value: i32 }
    struct Nested { padded: [Padded; 40], last: struct { byte: u8, word: u16 } }
    struct Explicit { first: u8, _: [u8; 3], _: u32 as { low: 8, _: 16, high: 8 } }
    struct Float { value: f32 }
}
native_union! { union Either { padded: Padded, half: u16 } }

/// The bytes of `T` whose change makes no difference, which `==`, `Hash` and `zero_padding` agree on.
fn ignored_bytes<T: NativeStruct + Hash>() -> Vec<usize> {
    let (hasher, zero) = (RandomState::new(), T::zeroed());
    let is_ignored = |&index: &usize| {
        let mut dirty = zero;
        dirty.as_bytes_mut()[index] = 0x55;
        let equal = dirty == zero;
        assert_eq!(
            hasher.hash_one(dirty) == hasher.hash_one(zero),
            equal,
            "byte {index}"
        );
        assert_eq!(
            dirty.zero_padding().as_bytes()[index] == 0,
            equal,
            "byte {index}"
        );
        equal
    };
    (0..T::SIZEOF).filter(is_ignored).collect()
}

#[test]
fn gaps_are_ignored() {
    assert_eq!(ignored_bytes::<Padded>(), [1, 2, 3]);
}

#[test]
fn so_are_those_of_nested_types_and_long_arrays() {
    let in_elements = (0..40).flat_map(|index| index * 8 + 1..index * 8 + 4);
    assert_eq!(
        ignored_bytes::<Nested>(),
        in_elements.chain([321]).collect::<Vec<_>>()
    );
}

#[test]
fn a_byte_of_a_union_counts_if_any_member_has_it() {
    assert_eq!(ignored_bytes::<Either>(), [2, 3]);
}

#[test]
fn what_has_no_name_is_padding() {
    assert_eq!(ignored_bytes::<Explicit>(), [1, 2, 3, 5, 6]);
}

#[test]
fn members_compare_by_their_bytes() {
    let float = |value| Float::zeroed().with_value(value);
    assert_eq!(float(f32::NAN), float(f32::NAN));
    assert_ne!(float(0.0), float(-0.0));
}
