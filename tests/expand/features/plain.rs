native_struct::native_struct! { pub struct Plain { member: u32 } }
