//! Floats of 8 bits and fewer, as storage.

use crate::native_struct;

native_struct! {
    /// An 8-bit float: a sign, 4 bits of exponent and 3 of fraction. It has no infinity.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp8_e4m3 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp8_e4m3`]s, a byte each.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp8x2_e4m3 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp8_e4m3`]s, a byte each.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp8x4_e4m3 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// An 8-bit float: a sign, 5 bits of exponent and 2 of fraction.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp8_e5m2 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp8_e5m2`]s, a byte each.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp8x2_e5m2 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp8_e5m2`]s, a byte each.
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp8x4_e5m2 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// An 8-bit float: an exponent alone, which scales a block of other numbers.
    #[since(12.8)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp8_e8m0 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp8_e8m0`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp8x2_e8m0 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp8_e8m0`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp8x4_e8m0 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// An 8-bit float: no sign, 5 bits of exponent and 3 of fraction.
    #[since(13.4)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp8_ue5m3 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp8_ue5m3`]s, a byte each.
    #[since(13.4)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp8x2_ue5m3 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp8_ue5m3`]s, a byte each.
    #[since(13.4)]
    #[c_header = "<cuda_fp8.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp8x4_ue5m3 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// A 6-bit float in the low bits of a byte: a sign, 2 bits of exponent and 3 of fraction.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp6_e2m3 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp6_e2m3`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp6x2_e2m3 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp6_e2m3`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp6x4_e2m3 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// A 6-bit float in the low bits of a byte: a sign, 3 bits of exponent and 2 of fraction.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp6_e3m2 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp6_e3m2`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp6x2_e3m2 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp6_e3m2`]s, a byte each.
    #[since(12.8)]
    #[c_header = "<cuda_fp6.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 4, align = 4)]
    pub struct __nv_fp6x4_e3m2 {
        /// The encodings, the first in the lowest bits.
        __x: u32 => 0,
    }
}

native_struct! {
    /// A 4-bit float in the low bits of a byte: a sign, 2 bits of exponent and 1 of fraction.
    #[since(12.8)]
    #[c_header = "<cuda_fp4.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp4_e2m1 {
        /// The encoding.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Two [`__nv_fp4_e2m1`]s, four bits each.
    #[since(12.8)]
    #[c_header = "<cuda_fp4.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 1, align = 1)]
    pub struct __nv_fp4x2_e2m1 {
        /// The encodings, the first in the lowest bits.
        __x: u8 => 0,
    }
}

native_struct! {
    /// Four [`__nv_fp4_e2m1`]s, four bits each.
    #[since(12.8)]
    #[c_header = "<cuda_fp4.h>"]
    #[cpp_class]
    #[doctest(native_struct::cuda::vectors)]
    #[layout(size = 2, align = 2)]
    pub struct __nv_fp4x4_e2m1 {
        /// The encodings, the first in the lowest bits.
        __x: u16 => 0,
    }
}
