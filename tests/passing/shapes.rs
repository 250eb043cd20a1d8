//! Each shape in both languages, and the conventions under which it must be refused.

use core::ffi::c_void;

use native_struct::Member;
use native_struct::ctypes::*;
use native_struct::prelude::*;

use super::calls::{Row, check, keeps_every_byte};

pub struct Shape {
    pub name: &'static str,
    /// A definition of `T`.
    pub in_c: &'static str,
    pub refused_by: &'static [&'static str],
    is_passed_as_in_c: bool,
    keeps_every_byte: fn() -> bool,
    check: unsafe fn(&Row) -> Result<(), &'static str>,
}

macro_rules! shapes {
    ($($name:ident $(not on [$($convention:ident),*])? = $in_c:literal, $macro:ident! $rust:tt)*) => {
        $($macro! $rust)*

        pub const SHAPES: &[Shape] = &[$(Shape {
            name: stringify!($name),
            in_c: $in_c,
            refused_by: &[$($(stringify!($convention)),*)?],
            is_passed_as_in_c: <$name>::PASSED_AS_IN_C,
            keeps_every_byte: keeps_every_byte::<$name>,
            check: check::<$name>,
        }),*];
    };
}

macro_rules! alias {
    ($name:ident = $ty:ty) => {
        type $name = $ty;
    };
}

/// Reports each shape whose constant is not as listed, or that is not passed rightly. Gives the
/// number of shapes that it called C with.
///
/// # Safety
///
/// `rows` is the table that `c_source` gives for `convention`, which is this target's.
pub unsafe fn check_all(
    convention: &str,
    rows: *const Row,
    mut report: impl FnMut(&str, &str),
) -> usize {
    let mut called = 0;
    for shape in SHAPES {
        if !(shape.keeps_every_byte)() {
            report(shape.name, "loses a byte");
        }
        if shape.refused_by.contains(&convention) {
            if shape.is_passed_as_in_c {
                report(shape.name, "is not refused");
            }
            continue;
        }
        if !shape.is_passed_as_in_c {
            report(shape.name, "is refused");
        // SAFETY: the table has a row for each shape that is not listed as refused, in order.
        } else if let Err(failure) = unsafe { (shape.check)(&*rows.add(called)) } {
            report(shape.name, failure);
        }
        called += 1;
    }
    called
}

shapes! {
    // No padding.
    OneFloat = "typedef struct { float a; } T;",
        native_struct! { struct OneFloat { a: f32 } }
    ThreeFloats = "typedef struct { float a[3]; } T;",
        native_struct! { struct ThreeFloats { a: [f32; 3] } }
    TwoDoubles = "typedef struct { double a, b; } T;",
        native_struct! { struct TwoDoubles { a: f64, b: f64 } }
    FourDoubles = "typedef struct { double a[4]; } T;",
        native_struct! { struct FourDoubles { a: [f64; 4] } }
    ThreeBytes = "typedef struct { uint8_t a[3]; } T;",
        native_struct! { struct ThreeBytes { a: [u8; 3] } }
    FloatOrInt = "typedef union { float a; int32_t b; } T;",
        native_union! { union FloatOrInt { a: f32, b: i32 } }
    FloatOrFloats = "typedef union { float a, b[2]; } T;",
        native_union! { union FloatOrFloats { a: f32, b: [f32; 2] } }

    // Padding.
    FloatDouble = "typedef struct { float a; double b; } T;",
        native_struct! { struct FloatDouble { a: f32, b: f64 } }
    DoubleFloat = "typedef struct { double a; float b; } T;",
        native_struct! { struct DoubleFloat { a: f64, b: f32 } }
    ByteDouble = "typedef struct { uint8_t a; double b; } T;",
        native_struct! { struct ByteDouble { a: u8, b: f64 } }
    DoubleInt = "typedef struct { double a; int32_t b; } T;",
        native_struct! { struct DoubleInt { a: f64, b: i32 } }
    ByteFloat = "typedef struct { uint8_t a; float b; } T;",
        native_struct! { struct ByteFloat { a: u8, b: f32 } }
    FloatPointer = "typedef struct { float a; void *b; } T;",
        native_struct! { struct FloatPointer { a: f32, b: *mut c_void } }
    ByteShort = "typedef struct { uint8_t a; uint16_t b; } T;",
        native_struct! { struct ByteShort { a: u8, b: u16 } }
    ShortsByte = "typedef struct { uint16_t a, b; uint8_t c; } T;",
        native_struct! { struct ShortsByte { a: u16, b: u16, c: u8 } }
    NestedShorts = "typedef struct { uint16_t a; ByteShort b; } T;",
        native_struct! { struct NestedShorts { a: u16, b: ByteShort } }
    NestedFloat = "typedef struct { OneFloat a; struct { double c; } b; } T;",
        native_struct! { struct NestedFloat { a: OneFloat, b: struct { c: f64 } } }
    Large = "typedef struct { uint8_t a; double b[4]; } T;",
        native_struct! { struct Large { a: u8, b: [f64; 4] } }
    Huge = "typedef struct { uint8_t a; double b[20]; } T;",
        native_struct! { struct Huge { a: u8, b: [f64; 20] } }
    FloatsOrDouble = "typedef union { float a[3]; double b; } T;",
        native_union! { union FloatsOrDouble { a: [f32; 3], b: f64 } }

    // Alignment.
    Vec3 = "typedef struct ALIGNED(16) { float x, y, z; } T;",
        native_struct! { #[repr(align(16))] struct Vec3 { x: f32, y: f32, z: f32 } }
    Vec4 = "typedef struct ALIGNED(16) { float a[4]; } T;",
        native_struct! { #[repr(align(16))] struct Vec4 { a: [f32; 4] } }
    Int3 = "typedef struct ALIGNED(16) { int32_t a[3]; } T;",
        native_struct! { #[repr(align(16))] struct Int3 { a: [i32; 3] } }
    HoldsVec3 = "typedef struct { Vec3 a; } T;",
        native_struct! { struct HoldsVec3 { a: Vec3 } }
    Matrix = "typedef struct { Vec4 a[4]; } T;",
        native_struct! { struct Matrix { a: [Vec4; 4] } }
    AlignedFloat = "typedef struct ALIGNED(8) { float a; } T;",
        native_struct! { #[repr(align(8))] struct AlignedFloat { a: f32 } }
    AlignedMember = "typedef struct { float a ALIGNED(16), b, c; } T;",
        native_struct! { struct AlignedMember { #[align(16)] a: f32, b: f32, c: f32 } }
    CacheLine = "typedef struct ALIGNED(64) { double a; } T;",
        native_struct! { #[repr(align(64))] struct CacheLine { a: f64 } }
    ThreeDoubles = "typedef struct ALIGNED(32) { double a[3]; } T;",
        native_struct! { #[repr(align(32))] struct ThreeDoubles { a: [f64; 3] } }
    Vec2 not on [SystemV] = "typedef struct ALIGNED(16) { float x, y; } T;",
        native_struct! { #[repr(align(16))] struct Vec2 { x: f32, y: f32 } }
    AlignedInt not on [SystemV] = "typedef struct ALIGNED(16) { int32_t a; } T;",
        native_struct! { #[repr(align(16))] struct AlignedInt { a: i32 } }
    HoldsVec4 not on [Aarch64] = "typedef struct { Vec4 a; } T;",
        native_struct! { struct HoldsVec4 { a: Vec4 } }

    // Packing.
    Packed = "typedef struct PACKED { uint8_t a; double b; } T;",
        native_struct! { #[repr(packed)] struct Packed { a: u8, b: f64 } }
    PackedFloats = "typedef struct PACKED { float a, b; } T;",
        native_struct! { #[repr(packed)] struct PackedFloats { a: f32, b: f32 } }
    Pack2Size10 = "#pragma pack(2)\ntypedef struct { double a; uint8_t b; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Size10 { a: f64, b: u8 } }
    Pack2Size12 = "#pragma pack(2)\ntypedef struct { uint8_t a; uint16_t b[3]; float c; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Size12 { a: u8, b: [u16; 3], c: f32 } }
    Pack2Size14 = "#pragma pack(2)\ntypedef struct { float a[3]; uint8_t b; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Size14 { a: [f32; 3], b: u8 } }
    Pack2Size16 = "#pragma pack(2)\ntypedef struct { double a; uint8_t b; uint16_t c[3]; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Size16 { a: f64, b: u8, c: [u16; 3] } }
    Pack2Shorts = "#pragma pack(2)\ntypedef struct { uint8_t a; uint16_t b[4]; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Shorts { a: u8, b: [u16; 4] } }
    ShiftedPack2 = "typedef struct { uint16_t a; Pack2Shorts b; } T;",
        native_struct! { struct ShiftedPack2 { a: u16, b: Pack2Shorts } }
    HoldsPack2 = "typedef struct { Pack2Size10 a; uint8_t b; } T;",
        native_struct! { struct HoldsPack2 { a: Pack2Size10, b: u8 } }
    Pack2Nested = "#pragma pack(2)\ntypedef struct { OneFloat a[2]; uint8_t b; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Nested { a: [OneFloat; 2], b: u8 } }
    Pack2Complex = "#pragma pack(2)\ntypedef struct { float _Complex a; uint8_t b; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Complex { a: Complex<f32>, b: u8 } }
    Pack2Misaligned = "#pragma pack(2)\ntypedef struct { uint8_t a; float b[2]; } T;",
        native_struct! { #[repr(packed(2))] struct Pack2Misaligned { a: u8, b: [f32; 2] } }
    RealignedPack2 not on [SystemV] = "typedef struct { uint16_t a; Pack2Misaligned b; } T;",
        native_struct! { struct RealignedPack2 { a: u16, b: Pack2Misaligned } }

    // Bitfields.
    Bits = "typedef struct { uint32_t a : 3; float b; double c; } T;",
        native_struct! { struct Bits { _: u32 as { a: 3 }, b: f32, c: f64 } }
    PackedBits = "typedef struct PACKED { uint8_t a; uint32_t b : 30; } T;",
        native_struct! { #[repr(packed)] struct PackedBits { a: u8, _: u32 as { b: 30 } } }
    Flags = "typedef struct { uint32_t a : 3; } T;",
        native_struct! { struct Flags { _: u32 as { a: 3 } } }
    ShiftedFlags not on [SystemV] = "typedef struct PACKED { uint8_t a; Flags b; } T;",
        native_struct! { #[repr(packed)] struct ShiftedFlags { a: u8, b: Flags } }
    UnnamedBits not on [SystemV] = "typedef struct { float a; uint32_t : 32; } T;",
        native_struct! { struct UnnamedBits { a: f32, _: u32 as { _: 32 } } }

    // Members called `_`, and flexible arrays.
    Reserved = "typedef struct { int32_t a; uint8_t reserved[4]; double b; } T;",
        native_struct! { struct Reserved { a: i32, _: [u8; 4], b: f64 } }
    Gap not on [SystemV] = "typedef struct { float a; double b; } T;",
        native_struct! { struct Gap { a: f32, _: [u8; 4], b: f64 } }
    Flexible not on [SystemV, Windows] = "typedef struct { int32_t a, b[]; } T;",
        native_struct! { struct Flexible { a: i32, b: [i32; 0] } }
    FlexibleFloats not on [SystemV, Windows, Aarch64] = "typedef struct { float a, b[]; } T;",
        native_struct! { struct FlexibleFloats { a: f32, b: [f32; 0] } }

    // Types that Rust lacks.
    HoldsComplex = "typedef struct { float _Complex a; float b; } T;",
        native_struct! { struct HoldsComplex { a: Complex<f32>, b: f32 } }
    HoldsVaList = "typedef struct { va_list a; } T;",
        native_struct! { struct HoldsVaList { a: VaList } }
    TaggedLongDouble = "typedef struct { int32_t a; long double b; } T;",
        native_struct! { struct TaggedLongDouble { a: i32, b: LongDouble } }
    TaggedVector = "typedef struct { int32_t a; float VECTOR(16) b; } T;",
        native_struct! { struct TaggedVector { a: i32, b: Vector<f32, 4> } }
    HoldsAtomic not on [SystemV] = "typedef struct { _Atomic uint32_t a, b; } T;",
        native_struct! { struct HoldsAtomic { a: Atomic<u32>, b: Atomic<u32> } }
    HoldsLongDouble not on [SystemV, Aarch64] = "typedef struct { long double a; } T;",
        native_struct! { struct HoldsLongDouble { a: LongDouble } }
    HoldsVector not on [SystemV, Aarch64] = "typedef struct { float VECTOR(16) a; } T;",
        native_struct! { struct HoldsVector { a: Vector<f32, 4> } }
    TwoVectors not on [Aarch64] = "typedef struct { float VECTOR(16) a[2]; } T;",
        native_struct! { struct TwoVectors { a: [Vector<f32, 4>; 2] } }
    BareComplex = "typedef float _Complex T;",
        alias! { BareComplex = Complex<f32> }
    BareComplexDouble = "typedef double _Complex T;",
        alias! { BareComplexDouble = Complex<f64> }
    BareLongDouble not on [SystemV, Aarch64] = "typedef long double T;",
        alias! { BareLongDouble = LongDouble }
    BareVector not on [SystemV, Windows, Aarch64] = "typedef float VECTOR(16) T;",
        alias! { BareVector = Vector<f32, 4> }
}
