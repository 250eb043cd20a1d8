//! Every type of the module, and what each has beside its declaration.

use core::ffi::{c_long, c_ulong};

use super::conversions::{components, encoding};
use super::*;
use crate::NativeStruct;
use crate::integrations::other_crates_traits;
use crate::reflect::Layout;

macro_rules! index {
    ($($methods:ident $arguments:tt { $($name:ident: $ty:ty),* $(,)? })*) => {
        $($(
            $methods! { $name $ty, $arguments }
            other_crates_traits! { impl[] $name }
        )*)*

        /// The name and layout of each type in this module.
        #[inline] // So that only a program that calls it compiles the table.
        pub fn layouts() -> impl Iterator<Item = (&'static str, Layout)> {
            let all: &'static [&Layout] = &[$($(&<$name as NativeStruct>::LAYOUT,)*)*];
            all.iter().map(|layout| (layout.name, **layout))
        }
    };
}

index! {
    components(1: x) {
        char1: i8, uchar1: u8, short1: i16, ushort1: u16, int1: i32, uint1: u32,
        long1: c_long, ulong1: c_ulong, longlong1: i64, ulonglong1: u64, float1: f32, double1: f64,
    }
    components(2: x y) {
        char2: i8, uchar2: u8, short2: i16, ushort2: u16, int2: i32, uint2: u32,
        long2: c_long, ulong2: c_ulong, longlong2: i64, ulonglong2: u64, float2: f32, double2: f64,
        __half2: __half, __half2_raw: u16, __nv_bfloat162: __nv_bfloat16, __nv_bfloat162_raw: u16,
    }
    components(3: x y z) {
        char3: i8, uchar3: u8, short3: i16, ushort3: u16, int3: i32, uint3: u32,
        long3: c_long, ulong3: c_ulong, longlong3: i64, ulonglong3: u64, float3: f32, double3: f64,
        dim3: u32,
    }
    components(4: x y z w) {
        char4: i8, uchar4: u8, short4: i16, ushort4: u16, int4: i32, uint4: u32,
        long4: c_long, ulong4: c_ulong, longlong4: i64, ulonglong4: u64, float4: f32, double4: f64,
        long4_16a: c_long, ulong4_16a: c_ulong, longlong4_16a: i64, ulonglong4_16a: u64,
        long4_32a: c_long, ulong4_32a: c_ulong, longlong4_32a: i64, ulonglong4_32a: u64,
        double4_16a: f64, double4_32a: f64,
    }
    encoding(x) { __half_raw: u16, __nv_bfloat16_raw: u16 }
    encoding(__x) {
        __half: u16, __nv_bfloat16: u16, __nv_tf32: u32,
        __nv_fp8_e4m3: u8, __nv_fp8x2_e4m3: u16, __nv_fp8x4_e4m3: u32,
        __nv_fp8_e5m2: u8, __nv_fp8x2_e5m2: u16, __nv_fp8x4_e5m2: u32,
        __nv_fp8_e8m0: u8, __nv_fp8x2_e8m0: u16, __nv_fp8x4_e8m0: u32,
        __nv_fp8_ue5m3: u8, __nv_fp8x2_ue5m3: u16, __nv_fp8x4_ue5m3: u32,
        __nv_fp6_e2m3: u8, __nv_fp6x2_e2m3: u16, __nv_fp6x4_e2m3: u32,
        __nv_fp6_e3m2: u8, __nv_fp6x2_e3m2: u16, __nv_fp6x4_e3m2: u32,
        __nv_fp4_e2m1: u8, __nv_fp4x2_e2m1: u8, __nv_fp4x4_e2m1: u16,
    }
}
