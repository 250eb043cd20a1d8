native_struct::native_struct! {
    #[layout(size = 16)]
    pub struct Nested { _: [u8; 2], #[align(8)] route: struct { port: u16 => 8 } }
}
