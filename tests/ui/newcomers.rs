use native_struct::prelude::*;

native_struct! { struct Generic<T> { x: T } }
native_enum! { enum NoInteger { A = 0 } }
native_enum! { enum WithData: u32 { A(u32) } }
native_flags! { struct Uncounted: u32 { A, B } }
native_struct! { union WrongMacro { x: u32 } }
native_struct! { struct Tuple(u32); }
native_struct! { struct Semicolons { x: u32; y: u32; } }
native_union! { union FirstIsWrong { x: u32; } }
native_struct! { struct NamedUnit { flags: u32 as { ready: 1 } } }
native_struct! { struct LikeC { uint32_t x; } }
native_struct! { struct Initialised { x: u32 = 1 } }
native_struct! { struct LooseBits { x: u32 : 3 } }
native_struct! { struct WithImpl { x: u32 } impl WithImpl {} }

native_struct! { struct EmptyAttribute { #[] x: u32 } }
native_struct! { struct NoName { : u32 } }
native_struct! { struct TwoNames { x _ : u32 } }
native_struct! { struct Unknown { #[offset(4)] x: u32 } }
native_enum! { #[one_of(A, B)] enum NotFlags: u32 { A, B } }
native_flags! { #[one_of(A)] struct OneOfOne: u32 { A = 1 } }

native_struct! { struct Borrows { f: Option<unsafe extern "C" fn(&mut u32)> } }

fn main() {}
