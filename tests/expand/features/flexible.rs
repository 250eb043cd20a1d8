native_struct::native_struct! {
    pub struct Packet { count: u16, #[flexible(len = count)] items: [u32; 0] }
}
