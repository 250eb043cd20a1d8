//! Vectors of 32-bit integers.

use crate::native_struct;

native_struct! {
    /// One `i32`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct int1 {
        /// The value.
        x: i32 => 0,
    }
}

native_struct! {
    /// Two `i32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    #[repr(align(8))]
    pub struct int2 {
        /// The first component.
        x: i32 => 0,
        /// The second component.
        y: i32 => 4,
    }
}

native_struct! {
    /// Three `i32`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 12, align = 4)]
    pub struct int3 {
        /// The first component.
        x: i32 => 0,
        /// The second component.
        y: i32 => 4,
        /// The third component.
        z: i32 => 8,
    }
}

native_struct! {
    /// Four `i32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct int4 {
        /// The first component.
        x: i32 => 0,
        /// The second component.
        y: i32 => 4,
        /// The third component.
        z: i32 => 8,
        /// The fourth component.
        w: i32 => 12,
    }
}

native_struct! {
    /// One `u32`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct uint1 {
        /// The value.
        x: u32 => 0,
    }
}

native_struct! {
    /// Two `u32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    #[repr(align(8))]
    pub struct uint2 {
        /// The first component.
        x: u32 => 0,
        /// The second component.
        y: u32 => 4,
    }
}

native_struct! {
    /// Three `u32`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 12, align = 4)]
    pub struct uint3 {
        /// The first component.
        x: u32 => 0,
        /// The second component.
        y: u32 => 4,
        /// The third component.
        z: u32 => 8,
    }
}

native_struct! {
    /// Four `u32`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 16, align = 16)]
    #[repr(align(16))]
    pub struct uint4 {
        /// The first component.
        x: u32 => 0,
        /// The second component.
        y: u32 => 4,
        /// The third component.
        z: u32 => 8,
        /// The fourth component.
        w: u32 => 12,
    }
}

native_struct! {
    /// The extent of a grid, block or cluster. Its default is 1 each way, as in C++.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 12, align = 4)]
    pub struct dim3 {
        /// The width.
        #[default(1)]
        x: u32 => 0,
        /// The height.
        #[default(1)]
        y: u32 => 4,
        /// The depth.
        #[default(1)]
        z: u32 => 8,
    }
}
