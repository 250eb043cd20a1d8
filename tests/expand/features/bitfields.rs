native_struct::native_struct! { pub struct Bits { _: u8 as { #[default(1)] mode: 3, _: 5 } } }
