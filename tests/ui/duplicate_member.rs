use native_struct::prelude::*;

native_struct! {
    pub struct Twice {
        width: u32,
        width: u32,
    }
}

fn main() {}
