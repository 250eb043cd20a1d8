//! Vectors of C's `long`, which has 32 bits on Windows and 64 elsewhere, in kernels too.

use core::ffi::{c_long, c_ulong};

use crate::native_struct;

native_struct! {
    /// One `c_long`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = size_of::<core::ffi::c_long>(), align = size_of::<core::ffi::c_long>())]
    pub struct long1 {
        /// The value.
        x: c_long => 0,
    }
}

native_struct! {
    /// Two `c_long`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2 * size_of::<core::ffi::c_long>(), align = 2 * size_of::<core::ffi::c_long>())]
    #[cfg_attr(windows, repr(align(8)))]
    #[cfg_attr(not(windows), repr(align(16)))]
    pub struct long2 {
        /// The first component.
        x: c_long => 0,
        /// The second component.
        y: c_long => size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Three `c_long`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 3 * size_of::<core::ffi::c_long>(), align = size_of::<core::ffi::c_long>())]
    pub struct long3 {
        /// The first component.
        x: c_long => 0,
        /// The second component.
        y: c_long => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_long => 2 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_long`s, aligned to 16. CUDA 13 deprecates it for [`long4_16a`].
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4 * size_of::<core::ffi::c_long>(), align = 16)]
    #[repr(align(16))]
    pub struct long4 {
        /// The first component.
        x: c_long => 0,
        /// The second component.
        y: c_long => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_long => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_long => 3 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_long`s, aligned to 16.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4 * size_of::<core::ffi::c_long>(), align = 16)]
    #[repr(align(16))]
    pub struct long4_16a {
        /// The first component.
        x: c_long => 0,
        /// The second component.
        y: c_long => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_long => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_long => 3 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_long`s, aligned to 32.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 32)]
    #[repr(align(32))]
    pub struct long4_32a {
        /// The first component.
        x: c_long => 0,
        /// The second component.
        y: c_long => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_long => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_long => 3 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// One `c_ulong`.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = size_of::<core::ffi::c_long>(), align = size_of::<core::ffi::c_long>())]
    pub struct ulong1 {
        /// The value.
        x: c_ulong => 0,
    }
}

native_struct! {
    /// Two `c_ulong`s, aligned as a whole.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2 * size_of::<core::ffi::c_long>(), align = 2 * size_of::<core::ffi::c_long>())]
    #[cfg_attr(windows, repr(align(8)))]
    #[cfg_attr(not(windows), repr(align(16)))]
    pub struct ulong2 {
        /// The first component.
        x: c_ulong => 0,
        /// The second component.
        y: c_ulong => size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Three `c_ulong`s, with no padding.
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 3 * size_of::<core::ffi::c_long>(), align = size_of::<core::ffi::c_long>())]
    pub struct ulong3 {
        /// The first component.
        x: c_ulong => 0,
        /// The second component.
        y: c_ulong => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_ulong => 2 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_ulong`s, aligned to 16. CUDA 13 deprecates it for [`ulong4_16a`].
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4 * size_of::<core::ffi::c_long>(), align = 16)]
    #[repr(align(16))]
    pub struct ulong4 {
        /// The first component.
        x: c_ulong => 0,
        /// The second component.
        y: c_ulong => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_ulong => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_ulong => 3 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_ulong`s, aligned to 16.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4 * size_of::<core::ffi::c_long>(), align = 16)]
    #[repr(align(16))]
    pub struct ulong4_16a {
        /// The first component.
        x: c_ulong => 0,
        /// The second component.
        y: c_ulong => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_ulong => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_ulong => 3 * size_of::<core::ffi::c_long>(),
    }
}

native_struct! {
    /// Four `c_ulong`s, aligned to 32.
    #[since(13.0)]
    #[c_header = "vector_types.h"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 32, align = 32)]
    #[repr(align(32))]
    pub struct ulong4_32a {
        /// The first component.
        x: c_ulong => 0,
        /// The second component.
        y: c_ulong => size_of::<core::ffi::c_long>(),
        /// The third component.
        z: c_ulong => 2 * size_of::<core::ffi::c_long>(),
        /// The fourth component.
        w: c_ulong => 3 * size_of::<core::ffi::c_long>(),
    }
}
