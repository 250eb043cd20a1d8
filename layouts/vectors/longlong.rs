//! Vectors of 64-bit integers.

use crate::native_struct;

native_struct! {
    /// One `i64`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    pub struct longlong1 {
        /// The value.
        x: i64 => 0,
    }
}

native_struct! {
    /// Two `i64`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct longlong2 {
        /// The first component.
        x: i64 => 0,
        /// The second component.
        y: i64 => 8,
    }
}

native_struct! {
    /// Three `i64`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 24, align = 8)]
    pub struct longlong3 {
        /// The first component.
        x: i64 => 0,
        /// The second component.
        y: i64 => 8,
        /// The third component.
        z: i64 => 16,
    }
}

native_struct! {
    /// Four `i64`s, aligned to 16. CUDA 13 deprecates it for [`longlong4_16a`].
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct longlong4 {
        /// The first component.
        x: i64 => 0,
        /// The second component.
        y: i64 => 8,
        /// The third component.
        z: i64 => 16,
        /// The fourth component.
        w: i64 => 24,
    }
}

native_struct! {
    /// Four `i64`s, aligned to 16.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct longlong4_16a {
        /// The first component.
        x: i64 => 0,
        /// The second component.
        y: i64 => 8,
        /// The third component.
        z: i64 => 16,
        /// The fourth component.
        w: i64 => 24,
    }
}

native_struct! {
    /// Four `i64`s, aligned to 32.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 32)]
    #[repr(align(32))]
    pub struct longlong4_32a {
        /// The first component.
        x: i64 => 0,
        /// The second component.
        y: i64 => 8,
        /// The third component.
        z: i64 => 16,
        /// The fourth component.
        w: i64 => 24,
    }
}

native_struct! {
    /// One `u64`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    pub struct ulonglong1 {
        /// The value.
        x: u64 => 0,
    }
}

native_struct! {
    /// Two `u64`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct ulonglong2 {
        /// The first component.
        x: u64 => 0,
        /// The second component.
        y: u64 => 8,
    }
}

native_struct! {
    /// Three `u64`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 24, align = 8)]
    pub struct ulonglong3 {
        /// The first component.
        x: u64 => 0,
        /// The second component.
        y: u64 => 8,
        /// The third component.
        z: u64 => 16,
    }
}

native_struct! {
    /// Four `u64`s, aligned to 16. CUDA 13 deprecates it for [`ulonglong4_16a`].
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct ulonglong4 {
        /// The first component.
        x: u64 => 0,
        /// The second component.
        y: u64 => 8,
        /// The third component.
        z: u64 => 16,
        /// The fourth component.
        w: u64 => 24,
    }
}

native_struct! {
    /// Four `u64`s, aligned to 16.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 16)]
    #[repr(align(16))]
    pub struct ulonglong4_16a {
        /// The first component.
        x: u64 => 0,
        /// The second component.
        y: u64 => 8,
        /// The third component.
        z: u64 => 16,
        /// The fourth component.
        w: u64 => 24,
    }
}

native_struct! {
    /// Four `u64`s, aligned to 32.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 32)]
    #[repr(align(32))]
    pub struct ulonglong4_32a {
        /// The first component.
        x: u64 => 0,
        /// The second component.
        y: u64 => 8,
        /// The third component.
        z: u64 => 16,
        /// The fourth component.
        w: u64 => 24,
    }
}
