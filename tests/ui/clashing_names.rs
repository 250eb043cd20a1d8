use native_struct::prelude::*;

native_struct! { struct Vertex { x: f32, nx: f32 } }
native_struct! { struct Upper { X: i16 } }
native_struct! { struct Reserved { clear: u8 } }

fn main() {}
