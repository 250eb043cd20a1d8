native_struct::native_struct! {
    pub struct Shape { #[default(1)] kind: u32, _: union { #[when(kind = 1)] radius: f32 } }
}
