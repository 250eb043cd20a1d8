use native_struct::prelude::*;

// Ignoring the attribute would put `value` at 4, where C has it at 1.
native_struct! { pub struct PackedMember { tag: u8, #[repr(packed)] value: u32 } }

// Taking the keyword for this type would let the slice setter write past one byte.
#[allow(non_camel_case_types)]
type union = *const u8;
native_struct! { pub struct InlinePointer { #[pointer] data: union { byte: u8 } } }

native_struct! { pub struct InlineTail { #[flexible] tail: struct { byte: u8 } } }
native_struct! { pub struct PackedUnit { #[repr(packed)] _: u32 as { ready: 1 } } }
native_struct! { pub struct PointerUnit { #[pointer] _: u32 as { ready: 1 } } }

fn main() {}
