native_struct::native_kernels! {
    pub struct Math;

    fn scale(from: *const f32, to: *mut f32, by: f32);
}
