//! Sizes, alignments, offsets and bits; members that one side lacks.

use native_struct::prelude::*;
use native_struct::verify::{Aspect, Figure};

use crate::common::c::Compiler;
use crate::{Headers, assert_finds};

native_struct! { pub struct Three { a: u8, b: u32, c: u16 } }
native_struct! {
    pub struct Nested {
        tag: u8,
        inner: struct { x: u16, y: u64 },
        _: union { _: struct { low: u8, high: u32 }, all: [u64; 2] },
    }
}
native_struct! { pub struct Flags { _: u32 as { a: 1, b: 3, _: 4, c: 5 as i32 } } }
native_struct! { pub struct Padded { a: u8, _: [u8; 3], _: u32 as { b: 1, _: 31 } } }

with_each_compiler! {
    fn a_mismatch_has_both_figures(c) {
        let header = c.header("struct Three { unsigned char a; unsigned b; unsigned short c; };");
        header.check::<Three>().run().unwrap();

        let header = c.header("struct __attribute__((packed)) Three { unsigned char a; unsigned b; unsigned short c; };");
        let error = header.check::<Three>().run().unwrap_err();
        let offset = &error.mismatches()[2];
        assert_eq!((offset.type_name, offset.member.as_str(), offset.what), ("Three", "b", Aspect::Offset));
        assert_eq!((&offset.ours, &offset.theirs), (&Figure::Number(4), &Figure::Number(1)));
        assert_eq!(
            format!("{error:?}"),
            "4 mismatches with the C header:\n  \
             Three: size 12 in Rust, 7 in C\n  \
             Three: alignment 4 in Rust, 1 in C\n  \
             Three.b: offset 4 in Rust, 1 in C\n  \
             Three.c: offset 8 in Rust, 5 in C"
        );
    }

    fn a_missing_member_or_type_hides_no_other_mismatch(c) {
        let header = c.header("struct Three { unsigned char a; unsigned other; unsigned c; };");
        assert_finds(header.check::<Flags>().check::<Three>(), &[
            "Flags: missing in C (struct in Rust)",
            "Three.b: missing in C (unsigned int in Rust)",
            "Three.c: size 2 in Rust, 4 in C",
        ]);
    }

    fn members_of_inline_types_are_compared(c) {
        let header = |inner: &str, halves: &str| c.header(format!(
            "#include <stdint.h>
            struct Nested {{ uint8_t tag; {inner}; union {{ struct {{ {halves} }}; uint64_t all[2]; }}; }};"
        )).check::<Nested>();
        let (inner, halves) = ("struct { uint16_t x; uint64_t y; } inner", "uint8_t low; uint32_t high;");
        assert_finds(header(inner, halves), &[]);
        assert_finds(header("struct { uint64_t y; uint16_t x; } inner", "uint32_t high; uint8_t low;"), &[
            "Nested.inner.x: offset 8 in Rust, 16 in C",
            "Nested.inner.y: offset 16 in Rust, 8 in C",
            "Nested.low: offset 24 in Rust, 28 in C",
            "Nested.high: offset 28 in Rust, 24 in C",
        ]);
        assert_finds(header("struct { uint16_t x; uint64_t y; } other", halves), &[
            "Nested.inner: missing in C (struct {...} in Rust)",
        ]);
        assert_finds(header("struct { uint16_t x; float f; uint64_t y; } inner", "uint8_t low, middle; uint32_t high; void *p;"), &[
            "Nested.inner.x: followed by a gap in Rust, by a member in C",
            "Nested.low: followed by a gap in Rust, by a member in C",
            "Nested.high: followed by a gap in Rust, by a member in C",
        ]);
    }

    fn a_member_in_a_gap_is_found(c) {
        let header = c.header("struct Three { unsigned char a; char hole[2]; unsigned b; unsigned short c; _Bool tail; };");
        assert_finds(header.check::<Three>(), &[
            "Three.a: followed by a gap in Rust, by a member in C",
            "Three.c: followed by a gap in Rust, by a member in C",
        ]);
        let header = c.header("struct Flags { unsigned a:1, b:3, :4; int c:5, :3, d:1; };");
        assert_finds(header.check::<Flags>(), &["Flags.c: followed by a gap in Rust, by a member in C"]);
    }

    fn declared_padding_matches_anything(c) {
        let header = c.header("struct Padded { unsigned char a; short reserved; unsigned b:1, unused:31; };");
        assert_finds(header.check::<Padded>(), &[]);
    }

    fn bitfields_have_position_width_and_sign(c) {
        assert_finds(c.header("struct Flags { _Bool a:1; const unsigned b:3, :4; int c:5; };").check::<Flags>(), &[]);
        assert_finds(c.header("struct Flags { int a:1; unsigned b:4, :4, c:5; };").check::<Flags>(), &[
            "Flags.a: unsigned integer in Rust, signed integer in C",
            "Flags.b: bit width 3 in Rust, 4 in C",
            "Flags.c: bit offset 8 in Rust, 9 in C",
            "Flags.c: signed integer in Rust, unsigned integer in C",
        ]);
        assert_finds(c.header("struct Flags { float a; };").check::<Flags>(), &[
            "Flags.a: bitfield in Rust, float in C",
            "Flags.b: missing in C (unsigned int in Rust)",
            "Flags.c: missing in C (int in Rust)",
        ]);
        assert_finds(c.header("struct Three { unsigned char a:7; unsigned b; unsigned short c; };").check::<Three>(), &[
            "Three.a: unsigned integer in Rust, bitfield in C",
        ]);
    }
}

/// Only gcc has `scalar_storage_order`, and only clang aligns an enum.
#[test]
#[ignore = "needs gcc and clang"]
fn attributes_that_one_compiler_ignores() {
    native_struct! { pub struct Wire { kind: u8, port: u16, hops: [[u32; 2]; 1], inner: struct { id: u32 } } }
    native_enum! { pub enum Phase: u32 { PHASE_ONE = 1 } }
    native_struct! { pub struct Slot { first: i64, #[align(16)] phase: Phase } }
    const HEADER: &str = r#"
        struct __attribute__((scalar_storage_order("big-endian"))) Wire {
            unsigned char kind; unsigned short port; unsigned hops[1][2]; struct { unsigned id; } inner;
        };
        enum __attribute__((aligned(16))) Phase { PHASE_ONE = 1 };
        struct Slot { long long first; enum Phase phase; };
    "#;
    let gcc = Headers::new(Some(Compiler::named("gcc")));
    let clang = Headers::clang();
    assert_finds(clang.header(HEADER).check::<Wire>().check::<Slot>(), &[]);
    assert_finds(
        gcc.header(HEADER).check::<Wire>().check::<Slot>(),
        &[
            "Wire.port: byte order native in Rust, reversed in C",
            "Wire.hops: byte order native in Rust, reversed in C",
            "Slot: size 32 in Rust, 16 in C",
            "Slot: alignment 16 in Rust, 8 in C",
            "Slot.phase: offset 16 in Rust, 8 in C",
        ],
    );
}
