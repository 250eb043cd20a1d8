//! Each type's spelling, size and alignment on this target.

use std::ffi::c_long;

use native_struct::CBool;
use native_struct::ctypes::*;
use native_struct::reflect::{CType, Type};

use crate::common::c::Compiler;

/// C that compiles only if `T` is laid out as `written` is, and its own spelling is that type.
fn assertions<T: CType>(written: &str) -> String {
    let Type::Opaque(opaque) = T::TYPE else {
        panic!("{written} is not opaque")
    };
    let (size, align, spelled) = (size_of::<T>(), align_of::<T>(), opaque.c_name);
    assert_eq!((opaque.size, opaque.align), (size, align));
    let include = opaque
        .c_header
        .map(|header| format!("#include <{header}>"))
        .unwrap_or_default();
    // Within a struct GCC may align a vector by more than `_Alignof` says.
    format!(
        "{include}
        _Static_assert(sizeof({written}) == {size}, \"size of {written}\");
        _Static_assert(__builtin_offsetof(struct {{ char c; {written} m; }}, m) == {align}, \"alignment of {written}\");
        _Static_assert(__builtin_types_compatible_p({spelled} *, __typeof__({written}) *), \"spelling of {written}\");\n"
    )
}

fn vector(lane: &str, size: usize) -> String {
    format!("{lane} __attribute__((vector_size({size})))")
}

#[test]
fn the_c_compiler_agrees() {
    let source = [
        assertions::<LongDouble>("long double"),
        assertions::<MaxAlign>("max_align_t"),
        assertions::<VaList>("va_list"),
        assertions::<Complex<f32>>("_Complex float"),
        assertions::<Complex<f64>>("_Complex double"),
        assertions::<Complex<LongDouble>>("_Complex long double"),
        assertions::<Complex<i16>>("_Complex short"),
        assertions::<Atomic<CBool>>("_Atomic _Bool"),
        assertions::<Atomic<u16>>("_Atomic unsigned short"),
        assertions::<Atomic<i64>>("_Atomic long long"),
        assertions::<Atomic<usize>>("_Atomic size_t"),
        assertions::<Atomic<f64>>("_Atomic double"),
        assertions::<Atomic<LongDouble>>("_Atomic long double"),
        assertions::<Atomic<*mut c_long>>("void *_Atomic"),
        assertions::<Vector<u8, 2>>(&vector("unsigned char", 2)),
        assertions::<Vector<i32, 2>>(&vector("int", 8)),
        assertions::<Vector<f32, 4>>(&vector("float", 16)),
        assertions::<Vector<f64, 4>>(&vector("double", 32)),
        assertions::<Vector<i8, 64>>(&vector("signed char", 64)),
        format!(
            "#ifdef __FLT16_MAX__\n{}#endif\n",
            assertions::<Float16>("_Float16")
        ),
        format!(
            "#ifdef __BFLT16_MAX__\n{}#endif\n",
            assertions::<BFloat16>("__bf16")
        ),
        format!(
            "#ifdef __SIZEOF_FLOAT128__\n{}#endif\n",
            assertions::<Float128>("__float128")
        ),
    ];
    Compiler::c().run(&["-fsyntax-only", "-w"], &source.concat());
}

#[test]
fn a_blob_is_its_alignment_times_its_count() {
    fn layout<T: CType>() -> (usize, usize, usize) {
        (size_of::<T>(), align_of::<T>(), T::TYPE.size())
    }
    assert_eq!(layout::<Blob<1, 3>>(), (3, 1, 3));
    assert_eq!(layout::<Blob<16, 0>>(), (0, 16, 0));
    assert_eq!(layout::<Blob<4096, 2>>(), (8192, 4096, 8192));
}
