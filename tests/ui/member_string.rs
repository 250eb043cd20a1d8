use native_struct::prelude::*;

native_struct! {
    pub struct Person {
        age: u32,
        name: String,
    }
}

fn main() {}
