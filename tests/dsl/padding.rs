//! Padding survives moves. Under valgrind, or with `-Zextra-const-ub-checks`, a lost byte is
//! reported even if it happens to be zero.

use std::hint::black_box;

use native_struct::prelude::*;

native_struct! {
    struct Pair { small: u8, large: u64 }
    struct Short { small: u8, large: u16 }
    struct Floats { single: f32, double: f64 }
    struct Inline { inner: struct { large: u32, small: u8 } }
    #[repr(align(32))]
    struct Aligned { small: u8 }
    #[repr(packed, align(8))]
    struct Packed { small: u8, large: u32 }
    struct AlignedMember { small: u8, #[align(8)] spaced: [u8; 8] }
}
native_union! {
    union Ragged { odd: [u8; 5], word: u32 }
    union Holes { _: struct { small: u8, large: u32 }, byte: u8 }
    union Viewed { pair: Pair, words: [u64; 2] }
}

#[inline(never)]
fn through_rust<T>(value: T) -> T {
    black_box(value)
}

#[inline(never)]
extern "C" fn through_c<T>(value: T) -> T {
    black_box(value)
}

fn assert_moves_keep_every_byte<T: NativeStruct>() {
    for byte in [0, 0xa5] {
        let mut value = T::zeroed();
        value.as_bytes_mut().fill(byte);
        let moved = vec![through_c(through_rust(Some(value)).unwrap()); 2]
            .pop()
            .unwrap();
        assert_eq!(
            moved.as_bytes(),
            vec![byte; T::SIZEOF],
            "{}",
            T::LAYOUT.name
        );
    }
}

macro_rules! check {
    ($($name:ident)*) => {
        #[test]
        fn moves_keep_every_byte() {
            $(assert_moves_keep_every_byte::<$name>();)*
        }

        // Reading a byte that a move lost is an error in a constant.
        $(const _: () = {
            let moved = std::convert::identity($name::zeroed());
            let mut bytes = moved.as_bytes();
            while let [byte, rest @ ..] = bytes {
                assert!(*byte == 0);
                bytes = rest;
            }
        };)*
    };
}

check!(Pair Short Floats Inline Aligned Packed AlignedMember Ragged Holes Viewed);

#[test]
fn a_union_reads_another_members_padding_as_zero() {
    let pair = through_rust(Pair::zeroed().with_large(u64::MAX));
    assert_eq!(
        Viewed::zeroed().with_words([1, 1]).with_pair(pair).words()[0] as u8,
        0
    );
    assert_eq!(
        Viewed::zeroed()
            .with_words([u64::MAX; 2])
            .with_pair(pair)
            .as_bytes()[..Pair::LARGE],
        [0; Pair::LARGE]
    );
}
