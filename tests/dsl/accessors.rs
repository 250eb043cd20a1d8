use std::collections::HashSet;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr;

use native_struct::prelude::*;

use crate::panic_message;

native_struct! {
    pub struct Point { x: i32, y: i32 }

    pub struct Shape {
        r#type: u8,
        origin: Point,
        weights: [f32; 2],
        style: struct { r#fn: u16, dashes: [u8; 2] },
        context: *mut c_void,
        visit: Option<unsafe extern "C" fn(c_int) -> c_int>,
        visible: CBool,
    }
}

extern "C" fn double(value: c_int) -> c_int {
    value * 2
}

#[test]
fn scalars_come_by_value_and_the_rest_by_reference() {
    let mut shape = Shape::zeroed();
    shape
        .set_type(3)
        .set_style_fn(9)
        .set_visit(Some(double))
        .set_visible(true.into());
    shape.origin_mut().set_y(-4);
    shape.style_dashes_mut()[1] = 7;
    *shape.type_mut() += 1;

    let (kind, origin, dashes): (u8, &Point, &[u8; 2]) =
        (shape.r#type(), shape.origin(), shape.style_dashes());
    assert_eq!(
        (kind, origin.y(), dashes, shape.style_fn()),
        (4, -4, &[0, 7], 9)
    );
    assert_eq!(
        ptr::from_ref(origin).addr() - ptr::from_ref(&shape).addr(),
        Shape::ORIGIN
    );
    assert!(shape.visible().get());
    // SAFETY: it is `double`.
    assert_eq!(unsafe { shape.visit().unwrap()(21) }, 42);
}

#[test]
fn set_takes_every_member_with_inline_ones_flattened() {
    let origin = *Point::zeroed().set(1, 2);
    let mut shape = Shape::zeroed();
    shape.set(
        1,
        origin,
        [0.5, 1.5],
        6,
        [7, 8],
        ptr::null_mut(),
        None,
        CBool::TRUE,
    );
    let built = Shape::zeroed()
        .with_type(1)
        .with_origin(origin)
        .with_weights([0.5, 1.5])
        .with_style_fn(6)
        .with_style_dashes([7, 8])
        .with_visible(CBool::TRUE);
    assert_eq!(shape, built);
    assert_eq!((origin.x(), origin.y()), (1, 2));
}

#[test]
fn copy_from_and_clear_cover_every_byte() {
    let mut source = Shape::zeroed();
    source.as_bytes_mut().fill(0xab);
    let mut shape = Shape::default();
    assert_eq!(shape.copy_from(&source).as_bytes(), [0xab; Shape::SIZEOF]);
    assert_eq!(shape.clear().as_bytes(), [0; Shape::SIZEOF]);
    assert_eq!(shape.sizeof(), size_of::<Shape>());
}

#[test]
fn n_accessors_touch_one_member_at_any_alignment() {
    // Only the bytes of `origin` exist, one past an aligned address.
    let mut bytes = vec![0xffu8; 1 + Point::SIZEOF];
    let shape = bytes
        .as_mut_ptr()
        .wrapping_add(1)
        .wrapping_sub(Shape::ORIGIN)
        .cast::<Shape>();
    let origin = Point::zeroed().with_x(5);
    // SAFETY: the member's bytes are `bytes[1..]`.
    let read = unsafe {
        Shape::nset_origin(shape, origin);
        Shape::norigin(shape)
    };
    assert_eq!(
        (read, bytes[0], &bytes[1..]),
        (origin, 0xff, origin.as_bytes())
    );
}

#[test]
fn create_views_an_address() {
    let mut point = Point::zeroed();
    // SAFETY: each address is null, or that of `point`, which nothing else uses meanwhile.
    unsafe {
        Point::create(&mut point).set_x(1);
        Point::create_safe(&mut point).unwrap().set_y(2);
        assert!(Point::create_safe(ptr::null_mut()).is_none());
        assert!(panic_message(|| Point::create(ptr::null_mut())).contains("null pointer"));
    }
    assert_eq!((point.x(), point.y()), (1, 2));
}

#[test]
fn heap_values_are_aligned_and_zeroed() {
    native_struct! {
        #[repr(align(128))]
        struct Wide { tag: u8 }
    }
    let zeroed: Vec<Box<Wide>> = (0..50).map(|_| Wide::calloc()).collect();
    for value in &zeroed {
        assert_eq!(
            (ptr::from_ref(&**value).addr() % 128, value.as_bytes()),
            (0, &[0; 128][..])
        );
    }
    let mut memory: Box<MaybeUninit<Wide>> = Wide::malloc();
    assert_eq!(memory.as_ptr().addr() % 128, 0);
    assert_eq!(Wide::init_zeroed(&mut memory).as_bytes(), [0; 128]);
    assert_eq!(
        Box::write(Wide::malloc(), Wide::zeroed()).as_bytes(),
        [0; 128]
    );
}

#[test]
fn calloc_takes_a_type_larger_than_the_stack() {
    native_struct! { struct Huge { tag: u8, data: [u32; 4 << 20] } }
    assert_eq!(Huge::calloc().data()[(4 << 20) - 1], 0);
}

#[test]
fn accessors_work_in_constants() {
    static TARGET: u32 = 17;
    const SHAPE: Shape = {
        let mut shape = Shape::zeroed()
            .with_context((&raw const TARGET).cast_mut().cast())
            .with_visit(Some(double));
        shape.origin_mut().set(3, 4);
        shape
    };
    const Y: i32 = SHAPE.origin().y();
    const FIRST_BYTE: u8 = Shape::zeroed().with_type(9).as_bytes()[0];
    assert_eq!((Y, FIRST_BYTE), (4, 9));
    // SAFETY: it points to `TARGET`.
    assert_eq!(unsafe { *SHAPE.context().cast::<u32>() }, 17);
}

#[test]
fn equality_and_hash_go_by_bytes() {
    let nan = Shape::zeroed().with_weights([f32::NAN, 0.0]);
    let negative_zero = Shape::zeroed().with_weights([-0.0, 0.0]);
    assert_eq!(
        HashSet::from([nan, nan, negative_zero, Shape::zeroed()]).len(),
        3
    );
}

#[test]
fn a_type_with_pointers_crosses_threads() {
    let shape = Shape::zeroed().with_type(2);
    let shared = &shape;
    assert_eq!(
        std::thread::scope(|scope| scope
            .spawn(move || (shape, shared.r#type()))
            .join()
            .unwrap()),
        (shape, 2)
    );
}

#[test]
fn debug_lists_members_by_their_getters() {
    let shape = Shape::zeroed()
        .with_origin(Point::zeroed().with_x(-1))
        .with_weights([0.1, 2.0]);
    assert_eq!(
        format!("{shape:?}"),
        "Shape { type: 0, origin: Point { x: -1, y: 0 }, weights: [0.1, 2.0], style_fn: 0, \
         style_dashes: [0, 0], context: 0x0, visit: 0x0, visible: false }"
    );
}

#[test]
fn any_byte_but_zero_is_true() {
    let mut shape = Shape::zeroed();
    shape.as_bytes_mut()[Shape::VISIBLE] = 0x80;
    assert!(bool::from(shape.visible()));
    assert_eq!(shape.visible(), CBool::TRUE);
}

#[test]
fn pointers_may_point_to_anything() {
    native_struct! {
        struct Node {
            next: *mut Node,
            previous: *const Self,
            owner: *mut String,
            hooks: [Option<unsafe extern "system" fn(*mut String)>; 2],
            log: Option<unsafe extern "C" fn(c_int, ...)>,
        }
    }
    let mut last = Node::zeroed();
    let first = Node::zeroed().with_next(&mut last);
    assert_eq!(first.next(), &raw mut last);
    let types: Vec<_> = Node::LAYOUT.fields.iter().map(|field| field.ty).collect();
    use native_struct::reflect::Type::{Array, Callback, Pointer, Record, Void};
    assert!(matches!(
        types[..],
        [
            Pointer {
                to: Record(_),
                mutable: true
            },
            Pointer {
                to: Record(_),
                mutable: false
            },
            Pointer { to: Void, .. },
            Array {
                of: Callback(None),
                len: 2
            },
            Callback(Some(_)),
        ]
    ));
}
