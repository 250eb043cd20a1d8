//! `#[when]`, `#[tag]` and `#[tagged_by]`, in each shape that a tag takes.

use core::ffi::{c_char, c_void};

use native_struct::Tagged;
use native_struct::prelude::*;
use native_struct::reflect::{Version, check};

native_enum! { enum Kind: u32 { NONE, CIRCLE, BOX, FRAME, LABEL, PATH } }

native_struct! {
    struct Shape {
        kind: Kind,
        _: union {
            #[when(kind = Kind::CIRCLE)]
            radius: f32,
            #[when(kind = Kind::BOX, Kind::FRAME)]
            sides: [f32; 2],
            #[when(kind = Kind::LABEL)]
            label: [c_char; 16],
            #[when(kind = Kind::PATH)]
            path: struct {
                #[pointer(len = path_count, required)]
                points: *const f32,
                count: u32,
                #[no_argument]
                closed: u32,
            },
        },
        reserved: [u32; 4],
    }

    struct TwoTags {
        from_kind: u8,
        from: union { #[when(from_kind = 1)] small: u8, #[when(from_kind = 2)] large: u64 },
        _: u8 as { to_kind: 2 },
        to: union { #[when(to_kind = 1)] small: u8, #[when(to_kind = 3)] large: u64 },
    }

    struct Setting { id: Kind, #[tagged_by(id)] value: Value }

    struct Transfer {
        place: Kind,
        #[when(place = Kind::CIRCLE)]
        #[pointer]
        host: *const c_void,
        #[when(place = Kind::BOX)]
        device: u64,
    }

    #[repr(packed)]
    struct Packed { kind: u8, _: union { #[when(kind = 1)] pair: [u32; 2], #[when(kind = 2)] byte: u8 } }
}

native_union! {
    #[tag(Kind)]
    union Value {
        pad: [u8; 16],
        #[when(Kind::CIRCLE)]
        priority: i32,
        #[when(Kind::BOX, Kind::FRAME)]
        size: struct { x: u32, y: u32 },
    }

    union Operation {
        kind: Kind,
        #[when(kind = Kind::CIRCLE)]
        wait: struct { #[no_argument] kind: Kind, address: u64 },
        #[when(kind = Kind::BOX)]
        flush: struct { #[no_argument] kind: Kind, flags: u32 },
    }
}

fn fault(value: &impl native_struct::reflect::Checkable) -> String {
    check(value, Version::new(1, 0)).unwrap_err().to_string()
}

#[test]
fn select_sets_the_tag_and_zeroes_the_rest_of_the_union() {
    const DISC: Shape = Shape::DEFAULT.select_sides([1.0, 2.0]).select_radius(2.0);
    const RADIUS: Option<f32> = DISC.selected_radius();
    assert_eq!(
        (DISC.kind(), RADIUS, DISC.selected_sides()),
        (Kind::CIRCLE, Some(2.0), None)
    );
    let by_hand = Shape::zeroed().with_kind(Kind::CIRCLE).with_radius(2.0);
    assert_eq!(DISC.as_bytes(), by_hand.as_bytes());
    assert_eq!(
        DISC.with_reserved([7; 4]).select_radius(1.0).reserved(),
        &[7; 4]
    );
}

#[test]
fn a_tag_that_already_selects_the_member_stays() {
    let select = |kind| Shape::zeroed().with_kind(kind).select_sides([1.0, 2.0]);
    assert_eq!(
        [Kind::FRAME, Kind::CIRCLE].map(|kind| select(kind).kind()),
        [Kind::FRAME, Kind::BOX]
    );
    assert_eq!(select(Kind::FRAME).selected_sides(), Some(&[1.0, 2.0]));
}

#[test]
fn an_inline_variant_takes_its_members_as_arguments() {
    let points = [1.0, 2.0];
    let shape = Shape::zeroed()
        .with_path_closed(1)
        .select_path(points.as_ptr(), 2);
    assert_eq!((shape.kind(), shape.path_closed()), (Kind::PATH, 0));
    assert_eq!(shape.selected_path().map(Shape::path_count), Some(2));
    assert!(shape.select_radius(1.0).selected_path().is_none());
}

#[test]
fn each_tag_of_a_struct_has_its_own_union() {
    let both = TwoTags::zeroed()
        .select_from_large(u64::MAX)
        .select_to_large(5)
        .select_from_small(9);
    assert_eq!(
        (both.from_kind(), both.from_large() != 0, both.to_kind()),
        (1, true, 3)
    );
    assert_eq!(
        format!("{both:?}"),
        "TwoTags { from_kind: 1, from_small: 9, to_kind: 3, to_large: 5 }"
    );
}

#[test]
fn a_named_union_carries_its_tag_to_its_holder() {
    const SIZE: Tagged<Value> = Value::select_size(3, 4);
    assert_eq!((SIZE.tag(), SIZE.value().size_y()), (Kind::BOX, 4));
    assert_eq!(SIZE.value().selected_priority(SIZE.tag()), None);

    let setting = Setting::zeroed().select_value(SIZE);
    assert_eq!((setting.id(), setting.selected_value()), (Kind::BOX, SIZE));
    assert_eq!(
        format!("{setting:?}"),
        "Setting { id: BOX, value: Value { size_x: 3, size_y: 4 } }"
    );
    assert_eq!(
        format!("{:?}", Value::select_priority(-1)),
        "Tagged { tag: CIRCLE, value: Value { priority: -1 } }"
    );
}

#[test]
fn a_tag_may_lie_inside_each_variant() {
    let operation = Operation::zeroed().select_wait(u64::MAX).select_flush(3);
    assert_eq!(
        (
            operation.kind(),
            operation.flush_kind(),
            operation.wait_address()
        ),
        (Kind::BOX, Kind::BOX, 0)
    );
    assert_eq!(
        format!("{operation:?}"),
        "Operation { kind: BOX, flush_kind: BOX, flush_flags: 3 }"
    );
}

#[test]
fn a_tag_selects_members_outside_a_union() {
    let bytes = [1u8, 2];
    let from_host = Transfer::zeroed().select_host_slice(&bytes);
    assert_eq!(from_host.get().selected_host(), Some(bytes.as_ptr().cast()));
    assert_eq!(
        format!("{:?}", Transfer::zeroed().select_device(7)),
        "Transfer { place: BOX, device: 7 }"
    );
}

#[test]
fn a_packed_variant_is_copied() {
    let packed = Packed::zeroed().select_pair([1, 2]);
    assert_eq!(packed.selected_pair().unwrap(), [1, 2]);
    assert_eq!(
        packed.select_byte(9).as_bytes(),
        [2, 9, 0, 0, 0, 0, 0, 0, 0]
    );
}

#[test]
fn debug_prints_what_the_tag_selects() {
    let mut label = Shape::zeroed().select_label([0; 16]);
    label.label_mut().set_text("exit").unwrap();
    assert_eq!(
        format!("{label:?}"),
        r#"Shape { kind: LABEL, label: "exit" }"#
    );
    assert_eq!(format!("{:?}", Shape::zeroed()), "Shape { kind: NONE }");
    assert_eq!(
        format!("{:?}", Packed::zeroed().with_byte(0xab).with_kind(0)),
        "Packed { kind: 0, _: bytes [ab] }"
    );
    assert_eq!(
        format!("{:?}", Shape::zeroed().with_reserved([0, 1, 0, 0])),
        "Shape { kind: NONE, reserved: [0, 1, 0, 0] }"
    );
}

#[test]
fn validate_follows_the_tag() {
    let path = Shape::zeroed().select_path(core::ptr::null(), 2);
    assert_eq!(path.validate().unwrap_err().member(), "path_points");
    assert!(path.with_kind(Kind::LABEL).validate().is_ok());
}

#[test]
fn check_finds_a_value_whose_tag_disagrees() {
    assert!(
        fault(&Shape::zeroed().with_radius(1.0).with_kind(Kind::NONE))
            .ends_with("but `kind` selects no member")
    );
    assert_eq!(
        fault(
            &Setting::zeroed()
                .select_value(Value::select_size(1, u32::MAX))
                .with_id(Kind::CIRCLE)
        ),
        "`Setting.value` has byte 4 of its union set, outside `priority`, which its tag selects"
    );
    assert_eq!(
        fault(&Transfer::zeroed().with_device(1).with_place(Kind::NONE)),
        "`Transfer.device` is set, but `place` does not select it"
    );
    check(&Value::select_size(1, 2), Version::new(1, 0)).unwrap();
}

#[test]
fn reflection_has_the_tags() {
    let when = Shape::LAYOUT.field("sides").unwrap().when.unwrap();
    assert_eq!((when.tag, when.values), (Some("kind"), &[2, 3][..]));
    assert_eq!(
        Value::LAYOUT.field("priority").unwrap().when.unwrap().tag,
        None
    );
    assert_eq!(Value::LAYOUT.tag.map(|tag| tag.size()), Some(4));
    assert_eq!(
        Setting::LAYOUT.field("value").unwrap().tagged_by,
        Some("id")
    );
}
