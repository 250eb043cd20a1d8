native_struct::native_struct! {
    pub struct Span { #[pointer(len = count, required)] data: *const u8, count: u32 }
}
