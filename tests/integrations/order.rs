//! `#[derive(PartialOrd, Ord)]`.

use core::ffi::c_char;

use native_struct::CBool;
use native_struct::prelude::*;

native_struct! {
    pub struct Inner { a: u8, b: i16 }

    #[derive(PartialOrd, Ord)]
    pub struct Key {
        major: i32,
        _: u8 as { delta: 3 as i8, _: 2, on: 1 as CBool },
        weight: f32,
        name: [c_char; 3],
        inner: [Inner; 2],
        _: [u8; 2],
        kind: u8,
        _: union {
            #[when(kind = 0)]
            whole: u32,
            #[when(kind = 1)]
            real: f32,
            pad: [u8; 6],
        },
    }
}

#[test]
fn members_compare_in_order_and_by_value() {
    let zero = Key::zeroed();
    let rising = [
        zero.with_major(-1).with_weight(9.0),
        zero.with_delta(-2),
        zero.with_weight(-2.0),
        zero.with_weight(-1.0),
        zero.with_weight(-0.0),
        zero.with_inner([Inner::zeroed(), Inner::zeroed().with_b(-1)]),
        zero,
        zero.select_whole(1),
        zero.select_whole(256),
        zero.select_real(-2.0),
        zero.select_real(-1.0),
        zero.select_real(1.0),
        zero.with_name([1, 0, 0]),
        zero.with_name([200u8 as c_char, 0, 0]),
        zero.with_weight(f32::INFINITY),
        zero.with_weight(f32::from_bits(0x7fc0_0000)),
        zero.with_major(1),
        zero.with_major(256),
    ];
    for (i, left) in rising.iter().enumerate() {
        for (j, right) in rising.iter().enumerate() {
            assert_eq!(left.partial_cmp(right), Some(i.cmp(&j)), "{i} and {j}");
        }
    }
}

#[test]
fn a_tag_kept_outside_a_union_is_followed() {
    native_union! {
        #[tag(u8)]
        pub union Number { #[when(0)] real: f32, #[when(1)] whole: i32 }
    }
    native_struct! {
        #[derive(PartialOrd, Ord)]
        struct Cell { kind: u8, #[tagged_by(kind)] number: Number }
    }
    let whole = |value| Cell::zeroed().select_number(Number::select_whole(value));
    let real = |value| Cell::zeroed().select_number(Number::select_real(value));
    let rising = [real(-2.0), real(-1.0), whole(-2), whole(-1), whole(1)];
    assert!(rising.is_sorted_by(|left, right| left < right));
}

#[test]
fn every_bit_counts_just_if_it_does_for_equality() {
    let mut equal = 0;
    for kind in 0..3 {
        let base = Key::zeroed().with_kind(kind);
        for bit in 0..Key::SIZEOF * 8 {
            let mut other = base;
            other.as_bytes_mut()[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(base.cmp(&other).is_eq(), base == other, "bit {bit}");
            assert_eq!(base.cmp(&other), other.cmp(&base).reverse());
            equal += usize::from(base == other);
        }
    }
    assert!(equal > 0, "the type has padding");
}

#[test]
fn an_unnamed_member_of_a_declared_type_counts() {
    native_struct! {
        struct Base { id: u8 }
        #[derive(PartialOrd, Ord)]
        struct Derived { _: Base }
    }
    assert!(Derived::zeroed() < Derived::read_from(&[1]).unwrap());
}
