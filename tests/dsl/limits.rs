//! The sizes that docs/dsl.md promises at the default recursion limit.

use native_struct::prelude::*;

/// Declares `Unnamed`, with eight unnamed members for each size.
macro_rules! eighty_unnamed {
    ($($size:literal)*) => {
        native_struct! { struct Unnamed { $(_: [u8; $size], _: u8, _: u8, _: u8, _: u8, _: u8, _: u8, _: u8,)* last: u8 } }
    };
}
eighty_unnamed!(1 1 1 1 1 1 1 1 1 1);

native_struct! {
    struct Deep {
        _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct {
        _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct { _: struct {
            inner: u8
        } } } } } } } } } }
        } } } } } } } } } }
    }

    struct Sixteen {
        a: struct { x: u8 }, b: struct { x: u8 }, c: struct { x: u8 }, d: struct { x: u8 },
        e: struct { x: u8 }, f: struct { x: u8 }, g: struct { x: u8 }, h: struct { x: u8 },
        i: struct { x: u8 }, j: struct { x: u8 }, k: struct { x: u8 }, l: struct { x: u8 },
        m: struct { x: u8 }, o: struct { x: u8 }, p: struct { x: u8 }, q: struct { x: u8 },
    }
}

/// Declares a chain of types, each of which holds the one before.
macro_rules! chain {
    ($($outer:ident $inner:ident)*) => { native_struct! { $(struct $outer { tag: u8, inner: $inner })* } };
}
chain! {
    N1 u32 N2 N1 N3 N2 N4 N3 N5 N4 N6 N5 N7 N6 N8 N7 N9 N8 N10 N9 N11 N10
    N12 N11 N13 N12 N14 N13 N15 N14 N16 N15 N17 N16 N18 N17 N19 N18 N20 N19 N21 N20 N22 N21
    N23 N22 N24 N23 N25 N24 N26 N25 N27 N26 N28 N27 N29 N28 N30 N29 N31 N30
}

#[test]
fn the_stated_limits_compile() {
    assert_eq!(
        (Unnamed::LAST, Deep::zeroed().with_inner(7).inner()),
        (80, 7)
    );
    let mut sixteen = Sixteen::zeroed();
    assert_eq!(
        sixteen
            .set(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
            .q_x(),
        16
    );
}

#[test]
fn declared_types_nest_deeply() {
    assert_eq!(N31::default(), N31::zeroed());
    assert_eq!(format!("{:?}", N31::zeroed()).matches("tag").count(), 31);
}
