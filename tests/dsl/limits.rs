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
chain!(A u32 B A C B D C E D F E G F H G I H J I K J L K M L N M O N P O);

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
    assert_eq!(P::default(), P::zeroed());
    assert_eq!(format!("{:?}", P::zeroed()).matches("tag").count(), 16);
}
