//! When a setter moves a tag, and how tags inside variants work with the tags around them.

use native_struct::prelude::*;

native_struct! {
    struct Shape {
        kind: i32,
        _: union {
            #[when(kind = 1)] radius: f32,
            #[when(kind = 2, 3)] sides: [f32; 2],
            #[when(kind = 1000, -5)] far: u8,
            #[when(kind = 4)] path: struct {
                #[pointer(len = path_count)] points: *const f32,
                count: u32,
                _: u8 as { closed: 1 },
            },
        },
    }

    struct Node { kind: u32, _: union { #[when(kind = 0)] kernel: u64, #[when(kind = 2)] fill: u32 } }

    struct Transfer { place: u8, #[when(place = 1)] host: u64, #[when(place = 2)] device: u64 }
    struct Optional { place: u8, #[when(place = 0)] host: u64, #[when(place = 2)] device: u64 }

    struct Nest {
        kind: u32,
        _: union {
            #[when(kind = 1)]
            a: struct {
                sub: u32,
                #[default(9)] other: u32,
                _: union { #[when(a_sub = 0)] address: u64, #[when(a_sub = 1)] count: u64 },
            },
            #[when(kind = 2)]
            b: struct { #[default(16)] #[no_argument] size: u32, #[no_argument] options: Options, value: u64 },
        },
    }
    struct Options { #[default(3)] version: u32 }

    #[repr(packed)]
    struct Packed {
        _: u8 as { other: 2, kind: 3 as i8 },
        _: union { #[when(kind = -2)] pair: [u32; 2], #[when(kind = 1)] byte: u8 },
    }

    struct Key { kind: u32, code: i32 }
}

native_union! {
    union Event {
        kind: u32,
        #[when(kind = 1, 2)] key: Key,
        #[when(kind = 3, 4)] wheel: struct { kind: u32, turns: i32 },
    }

    #[tag(u32)]
    union Value { #[when(1)] sized: struct { #[default(8)] #[no_argument] size: u32, value: u32 } }
}

#[test]
fn every_safe_setter_sets_a_tag_that_is_zero() {
    const DISC: Shape = Shape::zeroed().with_radius(1.0);
    assert_eq!(DISC.selected_radius(), Some(1.0));
    assert_eq!(Shape::zeroed().set_sides([1.0; 2]).kind(), 2);
    let mut shape = Shape::zeroed();
    shape.sides_mut()[0] = 1.0;
    assert_eq!(shape.kind(), 2);

    let zero = Shape::zeroed;
    assert_eq!(zero().with_path_count(1).kind(), 4);
    assert_eq!(zero().with_path_points_slice(&[1.0]).get().kind(), 4);
    assert_eq!(zero().with_path_closed(1).kind(), 4);
    assert_eq!(zero().try_set_path_closed(1).unwrap().kind(), 4);
}

#[test]
fn a_setter_replaces_the_tag_of_another_member_of_its_union() {
    let after = |kind| Shape::zeroed().with_kind(kind).with_sides([1.0; 2]).kind();
    assert_eq!([1, 4, 1000, -5].map(after), [2; 4]);
    assert_eq!(Node::zeroed().with_fill(1).kind(), 2);
    assert_eq!(Node::zeroed().with_fill(1).with_kernel(1).kind(), 0);
}

#[test]
fn a_tag_that_was_chosen_stays() {
    let after = |kind| Shape::zeroed().with_kind(kind).with_sides([1.0; 2]).kind();
    assert_eq!([3, 7, 999, -1].map(after), [3, 7, 999, -1]);
    assert_eq!(Transfer::zeroed().with_host(1).with_device(2).place(), 1);
    assert_eq!(Optional::zeroed().with_device(2).place(), 0);
}

#[test]
fn set_and_the_n_forms_write_just_what_they_are_given() {
    assert_eq!(Transfer::zeroed().set(0, 1, 2).place(), 0);
    let mut shape = Shape::zeroed();
    // SAFETY: the pointers come from references.
    unsafe {
        Shape::nset_radius(&mut shape, 1.0);
        Shape::nset_path_closed(&mut shape, 1);
    }
    assert_eq!(shape.kind(), 0);
}

#[test]
fn a_bitfield_that_does_not_fit_moves_no_tag() {
    let mut shape = Shape::zeroed();
    assert!(shape.try_set_path_closed(2).is_err());
    assert_eq!(shape, Shape::zeroed());
}

#[test]
fn a_tag_may_be_a_bitfield_of_a_packed_type() {
    let mut packed = Packed::zeroed().with_other(3);
    packed.pair_mut()[1] = 7;
    assert_eq!(
        (packed.kind(), packed.other(), packed.pair()[1]),
        (-2, 3, 7)
    );
    assert_eq!(packed.with_byte(1).kind(), 1);
}

#[test]
fn select_applies_the_defaults_of_its_variant_alone() {
    const B: Nest = Nest::zeroed().select_b(0xdead);
    assert_eq!(
        (B.b_size(), B.b_options().version(), B.b_value()),
        (16, 3, 0xdead)
    );
    assert_eq!(Value::select_sized(1).value().sized_size(), 8);
}

#[test]
fn an_inner_member_is_selected_only_if_the_outer_one_is() {
    let b = Nest::zeroed().select_b(0xdead).with_b_size(0);
    assert_eq!((b.a_sub(), b.selected_a_address()), (0, None));
    assert_eq!(b.with_kind(1).selected_a_address(), Some(0xdead));
}

#[test]
fn selecting_an_inner_member_selects_the_outer_one() {
    let count = Nest::zeroed().select_b(0xdead).select_a_count(5);
    assert_eq!((count.kind(), count.a_sub(), count.a_other()), (1, 1, 9));
    let address = count.with_a_other(4).select_a_address(6);
    assert_eq!(
        (address.selected_a_address(), address.a_other()),
        (Some(6), 4)
    );
}

#[test]
fn a_setter_does_not_take_another_variants_bytes_for_a_chosen_tag() {
    let count = Nest::zeroed().select_b(0).with_a_count(5);
    assert_eq!(count.selected_a_count(), Some(5));
    assert_eq!(count.with_a_sub(16).with_a_count(5).a_sub(), 16);
}

#[test]
fn a_valid_tag_inside_the_value_is_kept() {
    let key = |kind| Key::zeroed().with_kind(kind);
    let selected = |kind| Event::zeroed().select_key(key(kind)).kind();
    assert_eq!([0, 1, 2, 3, 9].map(selected), [1, 1, 2, 1, 1]);
    let set = |kind| Event::zeroed().with_key(key(kind)).kind();
    assert_eq!([0, 1, 2, 3, 9].map(set), [1, 1, 2, 1, 9]);

    let released = Event::zeroed().with_kind(2);
    assert_eq!(released.select_key(key(0)).kind(), 2);
    assert_eq!(released.with_key(key(0)).kind(), 2);
    assert_eq!(Event::zeroed().select_wheel(4, 1).kind(), 4);
}

#[test]
fn a_member_that_is_the_tag_is_set_as_given() {
    assert_eq!(Event::zeroed().with_wheel_kind(1).kind(), 1);
}

#[cfg(all(feature = "cuda", target_pointer_width = "64"))]
#[test]
fn the_drivers_types_follow_the_rule() {
    use native_struct::cuda::*;

    let node = CUgraphNodeParams::zeroed().with_memset(Default::default());
    assert_eq!(node.r#type(), CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMSET);
    let host = CUmemLocationType::CU_MEM_LOCATION_TYPE_HOST;
    assert_eq!(
        CUmemLocation::zeroed().with_type(host).with_id(0).r#type(),
        host
    );
}
