use native_struct::prelude::*;

native_struct! { pub struct Misspelt { value: unoin { x: u32 } } }

fn main() {}
