native_struct::native_union! { #[tag(u32)] pub union Value { #[when(1)] size: struct { x: u32 } } }
native_struct::native_struct! { pub struct Setting { id: u32, #[tagged_by(id)] value: Value } }
