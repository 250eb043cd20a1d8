use native_struct::prelude::*;

native_struct! { pub struct TooMany { _: u8 as { low: 4, high: 5 } } }
native_struct! { pub struct NoValueType { _: [u8; 3] as { length: 24 } } }
native_struct! { pub struct NarrowValues { _: u32 as { length: 9 as u8 } } }
native_struct! { pub struct FloatUnit { _: f32 as { sign: 1 as u8 } } }

fn main() {}
