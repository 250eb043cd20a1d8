native_struct::native_union! {
    #[repr(packed, align(2))]
    pub union Packed { #[rename(getter = get_words)] words: [u32; 2] }
}
