use native_struct::prelude::*;

native_struct! { pub struct Semicolon { x: u32; y: u32 } }
native_struct! { pub struct Public { pub x: u32 } }
native_struct! { pub struct Attribute { #[pointr] data: *const u8 } }
native_struct! { pub struct Generic<T> { x: T } }
native_struct! { pub struct NamedUnit { flags: u32 as { ready: 1 } } }
native_enum! { pub enum NoInteger { A = 1 } }

fn main() {}
