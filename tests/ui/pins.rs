use native_struct::prelude::*;

native_struct! {
    pub struct WrongOffset {
        tag: u8 => 0,
        extent: struct { width: u32 => 1 },
    }
}
native_struct! {
    #[layout(size = 5, align = 4)]
    pub struct WrongSize { tag: u8, value: u32 }
}
native_struct! {
    #[layout(size = 8, align = 8)]
    pub struct WrongAlignment { low: u32, high: u32 }
}

fn main() {}
