//! Changing the members of packed types. tests/ui/packed.rs has the writes that must not compile.

use native_struct::prelude::*;

native_struct! {
    struct Point { x: i32, y: i32 }

    #[repr(packed)]
    struct Message {
        tag: u8,
        at: Point,
        values: [i32; 2],
        route: struct { port: u16, _: union { via: Point, number: u64 } },
    }

    struct Partly { tag: u8, #[repr(packed)] _: struct { at: Point }, last: u32 }
}

#[test]
fn a_borrowed_member_is_stored_again() {
    let mut message = Message::zeroed();
    message.at_mut().set_x(7).set_y(8);
    message.values_mut()[1] = 9;
    *message.tag_mut() += 2;
    *message.route_port_mut() = 80;
    message.route_via_mut().set_y(-1);

    let expected = Message::zeroed()
        .with_tag(2)
        .with_at(Point::zeroed().with_x(7).with_y(8))
        .with_values([0, 9])
        .with_route_port(80)
        .with_route_via(Point::zeroed().with_y(-1));
    assert_eq!(message.as_bytes(), expected.as_bytes());

    let mut partly = Partly::zeroed();
    partly.at_mut().set_x(-1);
    assert_eq!(partly.as_bytes()[..6], [0, 255, 255, 255, 255, 0]);
}

#[test]
fn a_getter_gives_a_copy_to_read() {
    const MESSAGE: Message = Message::zeroed().with_values([3, 4]);
    const VALUES: [i32; 2] = MESSAGE.values().into_inner();
    assert_eq!(MESSAGE.values(), VALUES);
    assert_eq!(MESSAGE.values().into_iter().sum::<i32>(), 7);
    assert_eq!(format!("{:?}", MESSAGE.at()), "Point { x: 0, y: 0 }");
    assert_eq!(MESSAGE.with_at(MESSAGE.at().with_y(5)).at().y(), 5);
}
