//! Passes and returns declared types by value through functions that a C compiler built.

#![cfg(unix)]

use std::ffi::c_void;
use std::process::Command;

use libloading::Library;
use native_struct::prelude::*;

/// Calls C's `echo_NAME`, which returns its struct if the arguments around it arrived too, and
/// `check_NAME`, which compares a struct passed by value with the same one passed by address.
fn round_trip<T: NativeStruct>(library: &Library, value: T) -> T {
    let name = T::LAYOUT.name;
    // SAFETY: by_value.c defines both with these signatures.
    unsafe {
        let check = library
            .get::<unsafe extern "C" fn(T, *const T, T) -> i32>(format!("check_{name}"))
            .unwrap();
        assert_eq!(check(value, &value, value), 1, "C received another {name}");
        let echo =
            library.get::<unsafe extern "C" fn(i32, f64, T, f64, i32) -> T>(format!("echo_{name}"));
        echo.unwrap()(1, 2.0, value, 3.0, 4)
    }
}

macro_rules! shapes {
    ($($macro:ident { $(#$attribute:tt)* $kind:ident $name:ident $body:tt } $($set:ident $get:ident $value:expr),+;)*) => {
        $($macro! { $(#$attribute)* $kind $name $body })*

        fn round_trip_all(library: &Library) {$(
            let mut sent = $name::zeroed();
            $(sent.$set($value);)+
            let received = round_trip(library, sent);
            $(assert_eq!(received.$get(), sent.$get(), stringify!($name));)+
        )*}
    };
}

shapes! {
    native_struct { struct OneFloat { a: f32 } } set_a a 1.5;
    native_struct { struct ThreeFloats { a: [f32; 3] } } set_a a [1.0, 2.0, 3.0];
    native_struct { struct TwoDoubles { a: f64, b: f64 } } set_a a 1.5, set_b b 2.5;
    native_struct { struct FloatDouble { a: f32, b: f64 } } set_a a 1.5, set_b b 2.5;
    native_struct { struct DoubleFloat { a: f64, b: f32 } } set_a a 1.5, set_b b 2.5;
    native_struct { struct ByteDouble { a: u8, b: f64 } } set_a a 7, set_b b 2.5;
    native_struct { struct DoubleInt { a: f64, b: i32 } } set_a a 1.5, set_b b -7;
    native_struct { struct ByteFloat { a: u8, b: f32 } } set_a a 7, set_b b 2.5;
    native_struct { struct FloatPointer { a: f32, b: *mut c_void } } set_a a 1.5, set_b b std::ptr::dangling_mut();
    native_struct { struct ByteShort { a: u8, b: u16 } } set_a a 7, set_b b 300;
    native_struct { struct NestedShorts { a: u16, b: ByteShort } } set_a a 7, set_b b ByteShort::zeroed().with_b(9);
    native_struct { struct NestedFloat { a: OneFloat, b: struct { c: f64 } } }
        set_a a OneFloat::zeroed().with_a(1.5), set_b_c b_c 2.5;
    native_struct { struct Large { a: u8, b: [f64; 4] } } set_a a 7, set_b b [1.0, 2.0, 3.0, 4.0];
    native_struct { #[repr(packed)] struct Packed { a: u8, b: f64 } } set_a a 7, set_b b 2.5;
    native_struct { #[repr(align(16))] struct Vector { a: [f32; 3] } } set_a a [1.0, 2.0, 3.0];
    native_struct { struct Bits { _: u32 as { a: 3 }, b: f32, c: f64 } } set_a a 5, set_b b 1.5, set_c c 2.5;
    native_struct { #[repr(packed)] struct PackedBits { a: u8, _: u32 as { b: 30 } } } set_a a 7, set_b b 5;
    native_union { union FloatOrInt { a: f32, b: i32 } } set_b b -7;
    native_union { union FloatsOrDouble { a: [f32; 3], b: f64 } } set_a a [1.0, 2.0, 3.0];
}

#[test]
fn every_shape_reaches_c_and_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("by_value.so");
    let status = Command::new(std::env::var_os("CC").unwrap_or("cc".into()))
        .args([
            "-shared",
            "-fPIC",
            "-O1",
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/dsl/by_value.c"),
            "-o",
        ])
        .arg(&path)
        .status()
        .expect("this test needs a C compiler");
    assert!(status.success());
    // SAFETY: the library runs nothing when it loads.
    round_trip_all(&unsafe { Library::new(&path) }.unwrap());
}
