//! Vectors of 8-bit and 16-bit integers.

use crate::native_struct;

native_struct! {
    /// One `i8`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct char1 {
        /// The value.
        x: i8 => 0,
    }
}

native_struct! {
    /// Two `i8`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    #[repr(align(2))]
    pub struct char2 {
        /// The first component.
        x: i8 => 0,
        /// The second component.
        y: i8 => 1,
    }
}

native_struct! {
    /// Three `i8`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 3, align = 1)]
    pub struct char3 {
        /// The first component.
        x: i8 => 0,
        /// The second component.
        y: i8 => 1,
        /// The third component.
        z: i8 => 2,
    }
}

native_struct! {
    /// Four `i8`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct char4 {
        /// The first component.
        x: i8 => 0,
        /// The second component.
        y: i8 => 1,
        /// The third component.
        z: i8 => 2,
        /// The fourth component.
        w: i8 => 3,
    }
}

native_struct! {
    /// One `u8`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct uchar1 {
        /// The value.
        x: u8 => 0,
    }
}

native_struct! {
    /// Two `u8`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    #[repr(align(2))]
    pub struct uchar2 {
        /// The first component.
        x: u8 => 0,
        /// The second component.
        y: u8 => 1,
    }
}

native_struct! {
    /// Three `u8`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 3, align = 1)]
    pub struct uchar3 {
        /// The first component.
        x: u8 => 0,
        /// The second component.
        y: u8 => 1,
        /// The third component.
        z: u8 => 2,
    }
}

native_struct! {
    /// Four `u8`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct uchar4 {
        /// The first component.
        x: u8 => 0,
        /// The second component.
        y: u8 => 1,
        /// The third component.
        z: u8 => 2,
        /// The fourth component.
        w: u8 => 3,
    }
}

native_struct! {
    /// One `i16`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct short1 {
        /// The value.
        x: i16 => 0,
    }
}

native_struct! {
    /// Two `i16`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct short2 {
        /// The first component.
        x: i16 => 0,
        /// The second component.
        y: i16 => 2,
    }
}

native_struct! {
    /// Three `i16`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 6, align = 2)]
    pub struct short3 {
        /// The first component.
        x: i16 => 0,
        /// The second component.
        y: i16 => 2,
        /// The third component.
        z: i16 => 4,
    }
}

native_struct! {
    /// Four `i16`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    #[repr(align(8))]
    pub struct short4 {
        /// The first component.
        x: i16 => 0,
        /// The second component.
        y: i16 => 2,
        /// The third component.
        z: i16 => 4,
        /// The fourth component.
        w: i16 => 6,
    }
}

native_struct! {
    /// One `u16`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct ushort1 {
        /// The value.
        x: u16 => 0,
    }
}

native_struct! {
    /// Two `u16`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct ushort2 {
        /// The first component.
        x: u16 => 0,
        /// The second component.
        y: u16 => 2,
    }
}

native_struct! {
    /// Three `u16`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 6, align = 2)]
    pub struct ushort3 {
        /// The first component.
        x: u16 => 0,
        /// The second component.
        y: u16 => 2,
        /// The third component.
        z: u16 => 4,
    }
}

native_struct! {
    /// Four `u16`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 8, align = 8)]
    #[repr(align(8))]
    pub struct ushort4 {
        /// The first component.
        x: u16 => 0,
        /// The second component.
        y: u16 => 2,
        /// The third component.
        z: u16 => 4,
        /// The fourth component.
        w: u16 => 6,
    }
}
