//! CUDA's vectors and small floats, to and from functions that g++ compiles.

use core::ffi::c_void;
use std::fmt::Write;

use native_struct::Member;
use native_struct::cuda::vectors::{self, *};
use native_struct::prelude::*;

use crate::common::c::Compiler;
use crate::common::nvidia;

native_struct! {
    pub struct Small { pair: __half2, count: u32 }
    pub struct Large { pairs: [__nv_bfloat162; 40] }
    pub struct Nested { inline: struct { held: Small } }
    pub struct Harmless { raw: __half2_raw, single: __half, pointer: *const __half2 }
}

/// A type, and a check that it goes through the function at an address.
struct Case {
    layout: native_struct::reflect::Layout,
    is_passed_as_in_c: bool,
    comes_back: unsafe fn(*const c_void) -> bool,
}

/// # Safety
/// `function` is an `echo` for `T`, which is passed as in C.
unsafe fn comes_back<T: NativeStruct>(function: *const c_void) -> bool {
    let mut value = T::zeroed();
    for (byte, number) in value.as_bytes_mut().iter_mut().zip(1..) {
        *byte = number;
    }
    let mut seen = T::zeroed();
    // SAFETY: the caller's promise.
    let result = unsafe {
        let echo: unsafe extern "C" fn(i32, T, f64, *mut T) -> T = core::mem::transmute(function);
        echo(7, value, 0.5, &raw mut seen)
    };
    seen == value && result == value
}

macro_rules! cases {
    ($($ty:ident)*) => {
        [$(Case { layout: $ty::LAYOUT, is_passed_as_in_c: $ty::PASSED_AS_IN_C, comes_back: comes_back::<$ty> }),*]
    };
}

#[test]
fn a_copy_constructor_rules_out_its_holders() {
    let cases = cases!(__half2 __nv_bfloat162 Small Large Nested Harmless);
    assert_eq!(
        cases.map(|case| case.is_passed_as_in_c),
        [false, false, false, false, false, true]
    );
}

#[test]
#[ignore = "needs g++ and CUDA's headers"]
fn each_type_is_passed_as_gpp_passes_it_or_is_refused() {
    let cases = cases!(
        char1 uchar1 short1 ushort1 int1 uint1 long1 ulong1 longlong1 ulonglong1 float1 double1
        char2 uchar2 short2 ushort2 int2 uint2 long2 ulong2 longlong2 ulonglong2 float2 double2
        char3 uchar3 short3 ushort3 int3 uint3 long3 ulong3 longlong3 ulonglong3 float3 double3 dim3
        char4 uchar4 short4 ushort4 int4 uint4 long4 ulong4 longlong4 ulonglong4 float4 double4
        long4_16a ulong4_16a longlong4_16a ulonglong4_16a double4_16a
        long4_32a ulong4_32a longlong4_32a ulonglong4_32a double4_32a
        __half __half2 __half_raw __half2_raw __nv_tf32
        __nv_bfloat16 __nv_bfloat162 __nv_bfloat16_raw __nv_bfloat162_raw
        __nv_fp8_e4m3 __nv_fp8x2_e4m3 __nv_fp8x4_e4m3 __nv_fp8_e5m2 __nv_fp8x2_e5m2 __nv_fp8x4_e5m2
        __nv_fp8_e8m0 __nv_fp8x2_e8m0 __nv_fp8x4_e8m0 __nv_fp8_ue5m3 __nv_fp8x2_ue5m3 __nv_fp8x4_ue5m3
        __nv_fp6_e2m3 __nv_fp6x2_e2m3 __nv_fp6x4_e2m3 __nv_fp6_e3m2 __nv_fp6x2_e3m2 __nv_fp6x4_e3m2
        __nv_fp4_e2m1 __nv_fp4x2_e2m1 __nv_fp4x4_e2m1
        Small Large Nested Harmless
    );
    for (name, _) in vectors::layouts() {
        assert!(
            cases.iter().any(|case| case.layout.name == name),
            "no case for {name}"
        );
    }

    for release in nvidia::releases() {
        let cases = Vec::from_iter(
            cases
                .iter()
                .filter(|case| case.layout.since <= Some(release)),
        );
        let layouts = cases.iter().map(|case| case.layout);
        let mut source = native_struct::reflect::CDeclaration::new(layouts).to_string();
        for case in &cases {
            let (name, is_passed) = (case.layout.name, case.is_passed_as_in_c);
            // Only a hidden pointer makes us refuse one of these.
            writeln!(
                source,
                "static_assert(__is_trivially_constructible({name}, const {name} &) == {is_passed}, \"{name}\");
                 extern \"C\" {name} echo_{name}(int before, {name} value, double after, {name} *seen) {{
                     if (before == 7 && after == 0.5) *seen = value;
                     return value;
                 }}"
            )
            .unwrap();
        }
        let compiler = Compiler::cpp()
            .flags(["-w", "-isystem"])
            .flags([nvidia::headers(release)]);
        let built = compiler.library("libvectors.so", &source);
        // SAFETY: the library runs nothing as it loads.
        let library = unsafe { libloading::Library::new(built.path()) }.unwrap();
        for case in cases.iter().filter(|case| case.is_passed_as_in_c) {
            let name = case.layout.name;
            // SAFETY: it is the function above, for a type that is passed as in C.
            let is_back =
                unsafe { (case.comes_back)(*library.get(format!("echo_{name}")).unwrap()) };
            assert!(is_back, "{name} in {release}");
        }
    }
}
