use native_struct::prelude::*;

native_struct! { pub struct NoType { width:, height: u32 } }
native_union! { pub union InlineUnit { _: union { byte: u8 } as { ready: 1 } } }

fn main() {}
