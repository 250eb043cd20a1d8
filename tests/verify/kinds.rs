//! Members of the right size and place but of another type.

use core::ffi::{c_int, c_void};

use native_struct::CBool;
use native_struct::ctypes::{Atomic, LongDouble, VaList, Vector};
use native_struct::prelude::*;

use crate::assert_finds;

native_enum! { pub enum Mode: u32 { MODE_A = 0 } }
native_flags! { pub struct Access: u32 { READ = 1 } }
native_handle! { pub struct Window; }
native_struct! { pub struct Point { x: i32, y: i32 } }

const PRELUDE: &str = "
    typedef enum { MODE_A } Mode; enum Access { READ = 1 }; enum other { OTHER }; enum below { BELOW = -1 };
    enum __attribute__((packed)) small { SMALL };
    typedef struct window *Window; struct opaque;
    struct Point { int x, y; }; struct pair { int x, y; };
";

/// Each row is a test: our member's type, then C's declarations of `m` and what each is told.
macro_rules! members {
    ($($name:ident: $ty:ty { $($declaration:literal => [$($expected:literal),*],)* })*) => {
        with_each_compiler! {$(
            fn $name(c) {
                native_struct! { pub struct T { m: $ty } }
                $(assert_finds(
                    c.header(format!("{PRELUDE} struct T {{ {}; }};", $declaration)).check::<T>(),
                    &[$($expected),*],
                );)*
            }
        )*}
    };
}

members! {
    unsigned: u32 {
        "const volatile unsigned m" => [],
        "enum below m" => [],
        "int m" => ["T.m: unsigned integer in Rust, signed integer in C"],
        "float m" => ["T.m: unsigned integer in Rust, float in C"],
        "unsigned m[1]" => ["T.m: unsigned integer in Rust, array in C"],
    }
    signed: i64 {
        "long long m" => [],
        "unsigned long long m" => ["T.m: signed integer in Rust, unsigned integer in C"],
        "void *m" => ["T.m: signed integer in Rust, pointer in C"],
    }
    signed_byte: i8 {
        "char m" => [],
        "enum small m" => [],
        "unsigned char m" => ["T.m: signed integer in Rust, unsigned integer in C"],
    }
    unsigned_byte: u8 {
        "char m" => [],
        "_Bool m" => ["T.m: unsigned integer in Rust, bool in C"],
    }
    boolean: CBool {
        "_Bool m" => [],
        "char m" => ["T.m: bool in Rust, char in C"],
    }
    float: f64 {
        "double m" => [],
        "_Alignas(8) float m" => ["T.m: size 8 in Rust, 4 in C"],
        "_Alignas(8) _Complex float m" => ["T.m: float in Rust, a type with no counterpart in C"],
    }
    array: [[u16; 3]; 2] {
        "const unsigned short m[2][3]" => [],
        "unsigned short m[3][2]" => ["T.m: length 2 in Rust, 3 in C", "T.m[0]: length 3 in Rust, 2 in C"],
        "short m[2][3]" => ["T.m[0][0]: unsigned integer in Rust, signed integer in C"],
    }
    void_pointer: *mut c_void {
        "void *restrict const m" => [],
        "struct opaque *m" => [],
        "const struct opaque *m" => ["T.m: pointer in Rust, pointer to const in C"],
        "void (*m)(void)" => ["T.m: pointer in Rust, callback in C"],
    }
    deep_pointer: *mut *const [u32; 2] {
        "const unsigned (**m)[2]" => [],
        "unsigned (**m)[2]" => ["T.m[0]: pointer to const in Rust, pointer in C"],
        "const unsigned (**m)[4]" => ["T.m[0][0]: length 2 in Rust, 4 in C"],
        "void *m" => ["T.m[0]: pointer to const in Rust, void in C"],
        "struct opaque *m" => ["T.m[0]: pointer to const in Rust, incomplete type in C"],
    }
    callback: Option<unsafe extern "C" fn(*mut c_void, Point, f32) -> c_int> {
        "int (*m)(void *, struct Point, float)" => [],
        "void (*m)(void *, struct Point, float)" => ["T.m(): signed integer in Rust, void in C"],
        "int (*m)(void *)" => ["T.m: callback with 3 arguments in Rust, callback with other arguments in C"],
        "int (*m)(void *, struct Point, float, int)" => ["T.m: callback with 3 arguments in Rust, callback with other arguments in C"],
        "int (*m)(void *, struct Point, ...)" => ["T.m: callback with 3 arguments in Rust, callback with other arguments in C"],
        "int (*m)(void *, struct Point, float, ...)" => ["T.m: not variadic in Rust, variadic in C"],
        "int (*m)(void *, struct Point, double)" => ["T.m(#3): size 4 in Rust, 8 in C"],
        "int (*m)(void *, struct pair, float)" => ["T.m(#2): struct Point in Rust, another type in C"],
        "int (*m)(struct pair, struct Point, int)" => [
            "T.m(#1): pointer in Rust, struct in C",
            "T.m(#3): float in Rust, signed integer in C"
        ],
        "void *m" => ["T.m: callback in Rust, pointer in C"],
        "struct opaque *m" => ["T.m: callback in Rust, pointer in C"],
    }
    long_double: LongDouble {
        "long double m" => [],
        "_Alignas(long double) char m[sizeof(long double)]" => ["T.m: alignment 16 in Rust, 1 in C"],
        "_Alignas(long double) double m" => ["T.m: size 16 in Rust, 8 in C", "T.m: alignment 16 in Rust, 8 in C"],
    }
    atomic: [Atomic<u64>; 2] {
        "_Atomic unsigned long m[2]" => [],
        "void *_Atomic m[2]" => [],
        "_Alignas(8) _Atomic int m[4]" => [
            "T.m: length 2 in Rust, 4 in C", "T.m[0]: size 8 in Rust, 4 in C", "T.m[0]: alignment 8 in Rust, 4 in C"
        ],
    }
    va_list: VaList {
        "__builtin_va_list m" => [],
    }
    vector: Vector<f32, 4> {
        "float m __attribute__((vector_size(16)))" => [],
    }
    enumeration: Mode {
        "const Mode m" => [],
        "enum other m" => ["T.m: Mode in Rust, another type in C"],
        "unsigned m" => ["T.m: Mode in Rust, plain integer in C"],
    }
    flags: Access {
        "enum Access m" => [],
        "unsigned m" => [],
        "Mode m" => ["T.m: enum Access in Rust, another type in C"],
    }
    handle: Window {
        "Window m" => [],
        "struct window *m" => [],
        "struct opaque *m" => ["T.m: Window in Rust, another type in C"],
    }
    record: Point {
        "const struct Point m" => [],
        "struct pair m" => ["T.m: struct Point in Rust, another type in C"],
    }
    record_pointer: *const Point {
        "const struct Point *m" => [],
        "const struct pair *m" => ["T.m[0]: struct Point in Rust, another type in C"],
        "const struct opaque *m" => ["T.m[0]: struct Point in Rust, another type in C"],
    }
}

native_struct! { pub struct Packet { count: u32, items: [u16; 0] } }
native_union! { pub union Single { m: u32 } }

with_each_compiler! {
    fn flexible_arrays_have_no_length(c) {
        let header = |items: &str| c.header(format!("struct Packet {{ unsigned count; {items}; }};")).check::<Packet>();
        assert_finds(header("unsigned short items[]"), &[]);
        assert_finds(header("unsigned short items[0]"), &[]);
        assert_finds(header("unsigned items[]"), &["Packet.items[0]: size 2 in Rust, 4 in C"]);
        assert_finds(header("unsigned short items[2]"), &[
            "Packet: size 4 in Rust, 8 in C",
            "Packet.items: length 0 in Rust, 2 in C",
        ]);
    }

    fn empty_brackets_take_any_arguments_before_c23(c) {
        native_struct! { pub struct T { m: Option<unsafe extern "C" fn(c_int, f64)> } }
        assert_finds(c.header("struct T { void (*m)(); };").flag("-std=gnu17").check::<T>(), &[]);
    }

    fn a_union_is_not_a_struct(c) {
        assert_finds(c.header("struct Single { unsigned m; };").check::<Single>(), &["Single: union in Rust, struct in C"]);
        assert_finds(c.header("typedef unsigned Single;").check::<Single>(), &["Single: union in Rust, unsigned integer in C"]);
    }
}
