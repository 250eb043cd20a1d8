native_struct::native_struct! {
    pub struct Plain { member: u32 }

    #[layout(size = 8)]
    pub struct Marked {
        #[default(1)]
        kind: u32,
        _: union { #[when(kind = 1)] radius: f32 },
    }
}

native_struct::native_enum! { pub enum Kind: u32 { FIRST, #[since(1.2)] SECOND } }
