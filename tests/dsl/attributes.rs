//! The pinned figures are gcc's for the C beside each type.

use native_struct::prelude::*;

native_struct! {
    // struct { uint8_t a; uint16_t b; struct { uint8_t d; } c; uint8_t e : 1; }
    #[layout(size = 6, align = 2)]
    struct Configured {
        a: u8 => 0,
        #[cfg(any())]
        absent: String => 99,
        /// Documented.
        #[cfg(all())]
        #[doc(alias = "bee")]
        b: u16 => 2,
        #[cfg(any())]
        gone: struct { x: u64 => 99 },
        c: struct {
            #[cfg(all())]
            #[cfg(any())]
            d: u64,
            #[cfg(all())]
            d: u8 => 4,
        },
        _: u8 as { #[cfg(any())] missing: 7, e: 1 } => 5,
    }

    #[cfg(any())]
    struct Configured { unused: String }

    // struct __attribute__((packed)) { uint32_t events; uint64_t data; }
    #[cfg_attr(all(), repr(C, packed), layout(size = 12, align = 1))]
    #[cfg_attr(any(), repr(align(64)))]
    struct Packed { events: u32 => 0, data: [u64; 1] => 4 }

    // #pragma pack(2): struct { uint8_t a; struct { uint8_t b; uint64_t c; } inner; }
    #[repr(packed(2))]
    #[layout(size = 12, align = 2)]
    struct PackedTwo { a: u8, inner: struct { b: u8 => 2, c: u64 => 4 } }

    // struct __attribute__((packed, aligned(8))) { uint8_t a; uint32_t b; }
    #[repr(packed, align(8))]
    #[layout(size = 8, align = 8)]
    struct Both { a: u8, b: u32 => 1 }

    // struct __attribute__((aligned(64))) { uint8_t a; struct { uint8_t b; } inner; }
    #[repr(align(64))]
    #[layout(size = 64, align = 64)]
    struct Aligned { a: u8, inner: struct { b: u8 => 1 } }

    // struct { uint8_t a; _Alignas(16) uint8_t b; uint8_t c;
    //          struct __attribute__((packed)) { uint8_t d; uint32_t e; }; }
    #[layout(size = 32, align = 16)]
    struct Members {
        a: u8,
        #[align(16)]
        b: u8 => 16,
        c: u8 => 17,
        #[repr(packed)]
        _: struct { d: u8 => 18, e: u32 => 19 },
    }

    #[c_name = "struct renamed"]
    struct Renamed {
        #[c_name = "self"]
        this: u8,
        r#in: struct { r#ref: u8 },
        layout: u8,
    }
}

#[test]
fn cfg_removes_a_member_from_everything() {
    let mut value = Configured::zeroed();
    value.set(1, 2, 3, 1);
    assert_eq!(
        format!("{value:?}"),
        "Configured { a: 1, b: 2, c_d: 3, e: 1 }"
    );
}

#[test]
fn packed_types_give_copies() {
    let data: [u64; 1] = *Packed::zeroed().with_data([u64::MAX]).data();
    assert_eq!(data, [u64::MAX]);
    assert_eq!(PackedTwo::zeroed().with_inner_c(7).inner_c(), 7);
    assert_eq!(
        Both::zeroed().with_b(u32::MAX).as_bytes(),
        [0, 255, 255, 255, 255, 0, 0, 0]
    );
    assert_eq!(Members::zeroed().with_e(9).with_b(1).e(), 9);
}

#[test]
fn reflection_has_the_attributes() {
    assert_eq!(
        (
            PackedTwo::LAYOUT.pack,
            Both::LAYOUT.pack,
            Aligned::LAYOUT.pack
        ),
        (Some(2), Some(1), None)
    );
    assert_eq!(Members::LAYOUT.field("b").unwrap().align, Some(16));
    let layout = <Renamed as NativeStruct>::LAYOUT;
    assert_eq!(layout.c_name, Some("struct renamed"));
    assert_eq!(
        ["this", "in_ref"].map(|name| layout.field(name).unwrap().c_name),
        ["self", "ref"]
    );
    assert_eq!(Renamed::LAYOUT, 2);
}
