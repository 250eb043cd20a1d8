native_struct::native_enum! { pub enum Kind: u32 { FIRST, #[since(1.2)] SECOND } }
