use native_struct::prelude::*;

#[derive(Clone, Copy)]
pub enum Colour {
    Red,
}

native_struct! { pub struct Reference { text: &'static u8 } }
native_struct! { pub struct RustEnum { colour: Colour } }
native_struct! { pub struct SafeFunction { callback: Option<extern "C" fn()> } }
native_struct! { pub struct NonNullFunction { callback: unsafe extern "C" fn() } }
native_struct! { pub struct RustBool { inner: struct { flags: [bool; 2] } } }
native_union! { pub union Owning { list: Vec<u8>, count: u32 } }

fn main() {}
