//! The pinned figures are gcc's.

use native_struct::prelude::*;

native_struct! {
    #[layout(size = 20, align = 4)]
    struct Mixed {
        tag: u8 => 0,
        _: union {
            _: struct { low: u16 => 4, high: u16 => 6 },
            whole: u32 => 4,
        } => 4,
        _: union {
            _: struct { red: u8 => 8, _: [u8; 2], alpha: u8 => 11 },
            named: struct { _: union { inner: i32 => 8 } } => 8,
        },
        outer: struct { middle: union { deep: struct { a: u32 => 12, b: u32 => 16 } } },
    }
}

#[test]
fn unnamed_members_add_no_prefix() {
    let value = Mixed::zeroed()
        .with_low(1)
        .with_high(1)
        .with_named_inner(-1)
        .with_outer_middle_deep_b(3);
    assert_eq!(
        (value.whole(), value.red(), value.alpha()),
        (0x1_0001, 255, 255)
    );
    assert_eq!(
        (
            value.outer_middle_deep_b(),
            Mixed::OUTER_MIDDLE,
            Mixed::NAMED
        ),
        (3, 12, 8)
    );
}

native_struct! {
    struct Unnamed {
        _: struct { _: union { _: struct { _: union { _: struct {
        _: union { _: struct { _: union { _: struct { _: union {
        _: struct { _: union { _: struct { _: union { _: struct {
        _: union { _: struct { _: union { _: struct { _: union {
            leaf: u16
        }}}}}}}}}}}}}}}}}}}}
    }
    struct Named {
        n: struct { n: struct { n: struct { n: struct { n: struct {
        n: struct { n: struct { n: struct { n: struct { n: struct {
        n: struct { n: struct { n: struct { n: struct { n: struct {
        n: struct { n: struct { n: struct { n: struct { n: struct {
            leaf: u16
        }}}}}}}}}}}}}}}}}}}}
    }
    struct Settable {
        _: struct { _: struct { _: struct { _: struct { _: struct {
        _: struct { _: struct { _: struct { _: struct { _: struct {
        _: struct { _: struct { _: struct { _: struct { _: struct {
        _: struct {
            leaf: u16
        }}}}}}}}}}}}}}}}
    }
}

#[test]
fn twenty_levels_fit_the_default_recursion_limit() {
    assert_eq!(Unnamed::zeroed().with_leaf(5).leaf(), 5);
    assert_eq!(
        Named::zeroed()
            .with_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_n_leaf(5)
            .as_bytes(),
        5u16.to_ne_bytes()
    );
    assert_eq!(Settable::zeroed().set(5).leaf(), 5);
}
