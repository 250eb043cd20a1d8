//! `#[default]`.

use core::ffi::{CStr, c_char};

use native_struct::prelude::*;

native_enum! { enum StructType: i32 { INFO = 7 } }

native_struct! {
    struct Info {
        #[default(StructType::INFO)]
        r#type: StructType,
        #[default(Self::SIZEOF as u32)]
        size: u32,
        #[default(c"none".as_ptr())]
        name: *const c_char,
        limits: struct { low: i16, #[default([1, -1])] steps: [i16; 2] },
        _: u16 as { flag: 1, #[default(-2)] bias: 4 as i8 },
    }

    struct Holder { first: u8, infos: [[Info; 3]; 2], _: union { info: Info, raw: u64 } }

    struct Plain { x: u32 }
}

#[test]
fn default_has_each_value() {
    const INFO: Info = Info::DEFAULT;
    assert_eq!(
        (INFO.r#type(), INFO.size() as usize),
        (StructType::INFO, Info::SIZEOF)
    );
    assert_eq!((INFO.limits_low(), INFO.limits_steps()), (0, &[1, -1]));
    assert_eq!((INFO.flag(), INFO.bias()), (0, -2));
    // SAFETY: it points to a literal.
    assert_eq!(unsafe { CStr::from_ptr(Info::default().name()) }, c"none");
    assert_eq!(Plain::DEFAULT, Plain::zeroed());
}

#[test]
fn defaults_reach_nested_structs_but_not_a_member_of_a_union() {
    let holder = Holder::default();
    assert!(
        holder
            .infos()
            .as_flattened()
            .iter()
            .all(|info| info.bias() == -2)
    );
    assert_eq!(*holder.info(), Info::zeroed());
}

#[test]
fn zeroing_still_gives_zeroes() {
    for info in [Info::zeroed(), *Info::calloc(), *Info::default().clear()] {
        assert_eq!(info.as_bytes(), [0; Info::SIZEOF]);
    }
}

#[test]
fn reflection_has_the_defaults() {
    let bytes = |name| Info::LAYOUT.field(name).unwrap().default_bytes();
    assert_eq!(
        (bytes("type"), bytes("limits_low")),
        (Some(&7i32.to_ne_bytes()[..]), None)
    );
}
