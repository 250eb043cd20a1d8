//! Vectors of `float` and `double`.

use crate::native_struct;

native_struct! {
    /// One `f32`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct float1 {
        /// The value.
        x: f32 => 0,
    }
}

native_struct! {
    /// Two `f32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    #[repr(align(8))]
    pub struct float2 {
        /// The first component.
        x: f32 => 0,
        /// The second component.
        y: f32 => 4,
    }
}

native_struct! {
    /// Three `f32`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 12, align = 4)]
    pub struct float3 {
        /// The first component.
        x: f32 => 0,
        /// The second component.
        y: f32 => 4,
        /// The third component.
        z: f32 => 8,
    }
}

native_struct! {
    /// Four `f32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct float4 {
        /// The first component.
        x: f32 => 0,
        /// The second component.
        y: f32 => 4,
        /// The third component.
        z: f32 => 8,
        /// The fourth component.
        w: f32 => 12,
    }
}

native_struct! {
    /// One `f64`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    pub struct double1 {
        /// The value.
        x: f64 => 0,
    }
}

native_struct! {
    /// Two `f64`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct double2 {
        /// The first component.
        x: f64 => 0,
        /// The second component.
        y: f64 => 8,
    }
}

native_struct! {
    /// Three `f64`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 24, align = 8)]
    pub struct double3 {
        /// The first component.
        x: f64 => 0,
        /// The second component.
        y: f64 => 8,
        /// The third component.
        z: f64 => 16,
    }
}

native_struct! {
    /// Four `f64`s, aligned to 16. CUDA 13 deprecates it for [`double4_16a`].
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct double4 {
        /// The first component.
        x: f64 => 0,
        /// The second component.
        y: f64 => 8,
        /// The third component.
        z: f64 => 16,
        /// The fourth component.
        w: f64 => 24,
    }
}

native_struct! {
    /// Four `f64`s, aligned to 16.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct double4_16a {
        /// The first component.
        x: f64 => 0,
        /// The second component.
        y: f64 => 8,
        /// The third component.
        z: f64 => 16,
        /// The fourth component.
        w: f64 => 24,
    }
}

native_struct! {
    /// Four `f64`s, aligned to 32.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 32)]
    #[repr(align(32))]
    pub struct double4_32a {
        /// The first component.
        x: f64 => 0,
        /// The second component.
        y: f64 => 8,
        /// The third component.
        z: f64 => 16,
        /// The fourth component.
        w: f64 => 24,
    }
}
