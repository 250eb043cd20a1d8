use native_struct::prelude::*;

native_struct! {
    pub struct Point { x: i32, y: i32 }
    #[repr(packed)]
    pub struct Message { tag: u8, #[when(tag = 1)] at: Point, values: [i32; 2], #[flexible] more: [Point; 0] }
}

// Each write would go to a copy.
fn main() {
    let message = Message::zeroed();
    message.at().set_x(7);
    message.values()[0] = 7;
    message.selected_at().unwrap().set_x(7);
    Flexible::<Message>::calloc(1).get(0).unwrap().set_x(7);
}
