//! The 16-bit floats and TensorFloat-32, as storage.

use crate::native_struct;

native_struct! {
    /// An IEEE 754 binary16 number: a sign, 5 bits of exponent and 10 of fraction.
    #[c_header = "<cuda_fp16.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __half {
        /// The encoding.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Two [`__half`]s, aligned as a whole.
    #[c_header = "<cuda_fp16.h>"]
    #[cpp_class(copy_constructor)]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct __half2 {
        /// The first component.
        x: __half => 0,
        /// The second component.
        y: __half => 2,
    }
}

native_struct! {
    /// A [`__half`] as a plain struct, which C has too.
    #[c_header = "<cuda_fp16.h>"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __half_raw {
        /// The encoding.
        x: u16 => 0,
    }
}

native_struct! {
    /// A [`__half2`] as a plain struct, which C has too.
    #[c_header = "<cuda_fp16.h>"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct __half2_raw {
        /// The first component's encoding.
        x: u16 => 0,
        /// The second component's encoding.
        y: u16 => 2,
    }
}

native_struct! {
    /// The upper half of an `f32`: a sign, 8 bits of exponent and 7 of fraction.
    #[c_header = "<cuda_bf16.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_bfloat16 {
        /// The encoding.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Two [`__nv_bfloat16`]s, aligned as a whole.
    #[c_header = "<cuda_bf16.h>"]
    #[cpp_class(copy_constructor)]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct __nv_bfloat162 {
        /// The first component.
        x: __nv_bfloat16 => 0,
        /// The second component.
        y: __nv_bfloat16 => 2,
    }
}

native_struct! {
    /// A [`__nv_bfloat16`] as a plain struct, which C has too.
    #[c_header = "<cuda_bf16.h>"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_bfloat16_raw {
        /// The encoding.
        x: u16 => 0,
    }
}

native_struct! {
    /// A [`__nv_bfloat162`] as a plain struct, which C has too.
    #[c_header = "<cuda_bf16.h>"]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    #[repr(align(4))]
    pub struct __nv_bfloat162_raw {
        /// The first component's encoding.
        x: u16 => 0,
        /// The second component's encoding.
        y: u16 => 2,
    }
}

native_struct! {
    /// A TensorFloat-32 number, for tile code. Where its 19 bits lie is not specified.
    #[since(13.3)]
    #[c_header = "<cuda_tf32.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_tf32 {
        /// The encoding.
        __x: u32 => 0,
    }
}
