//! Constants, and enums, flags and handles checked by themselves.

use core::ffi::c_void;
use core::ptr::without_provenance_mut;

use native_struct::ctypes::LongDouble;
use native_struct::prelude::*;

use crate::assert_finds;

native_enum! { pub enum Shape: u32 { LINE = 1, RING = 2, ANY = 0xffff_ffff } }
native_flags! { pub struct Wide: u64 { LOW = 1, HIGH = 1 << 63 } }
native_handle! { pub struct Window; }

const CONSTANTS: &str = r#"
    #define NEGATIVE -1
    #define ALL (~0ULL)
    #define WIDEST (~(unsigned __int128)0)
    #define SIZE sizeof(int[3])
    enum { UNNAMED = 7 };
    static const long long STATIC = 1LL << 40;
    #define YES ((_Bool)2)
    #define TENTH 0.1
    #define SHORT_TENTH 0.1f
    #define NOT_A_NUMBER __builtin_nan("")
    #define TEXT "a\"\\" "\n\377?\?/"
    #define TWO_TEXTS "a\0b"
    static const char ARRAY[] = "array";
    static const char *const POINTER = "pointer";
    #define FAILED ((void *)-1)
    #define NO_CALLBACK ((void (*)(void))0)
    extern int variable;
    #define PLACE (&variable)
"#;

with_each_compiler! {
    fn size_and_constants_are_compared(c) {
        assert_finds(c.header("enum Shape { LINE = 1, RING, ANY = -1, NEWER = 7 };").check::<Shape>(), &[]);
        assert_finds(c.header("typedef enum __attribute__((packed)) { LINE, ANY = -2 } Shape;").check::<Shape>(), &[
            "Shape: size 4 in Rust, 1 in C",
            "Shape.LINE: value 1 in Rust, 0 in C",
            "Shape.RING: missing in C (2 in Rust)",
            "Shape.ANY: value 4294967295 in Rust, -2 in C",
        ]);
    }

    fn c_names_are_used(c) {
        native_enum! { #[c_name = "enum state"] pub enum State: u32 { #[c_name = "self"] OWN = 0, r#type = 1 } }
        assert_finds(c.header("typedef char state; enum state { self, type };").check::<State>(), &[]);
        assert_finds(c.header("enum State { self, type = 2 };").check::<State>(), &[
            "State.type: value 1 in Rust, 2 in C",
            "State: missing in C (enum state in Rust)",
        ]);
    }

    fn a_value_is_not_cut_to_fit(c) {
        let header = c.header("#define LINE 0x100000001\n#define RING 2.0\n#define ANY 0xffffffff\n");
        assert_finds(header.check::<Shape>(), &[
            "Shape.LINE: value 1 in Rust, 4294967297 in C",
            "Shape.RING: missing in C (2 in Rust)",
        ]);
    }

    fn an_enum_has_its_full_width(c) {
        native_flags! { pub struct Huge: u128 { TOP = 1 << 127, BOTTOM = 1 } }
        let header = |top| c.header(format!("#define ONE ((unsigned __int128)1)\n#define TOP (ONE << 127)\n#define BOTTOM {top}"));
        assert_finds(header("1").check::<Huge>(), &[]);
        assert_finds(header("(ONE << 64 | 1)").check::<Huge>(), &["Huge.BOTTOM: value 1 in Rust, 18446744073709551617 in C"]);
    }

    fn right_constants_pass(c) {
        let header = c.header(CONSTANTS)
            .check_constant("NEGATIVE", -1)
            .check_constant("ALL", u64::MAX)
            .check_constant("WIDEST", u128::MAX)
            .check_constant("SIZE", 12_usize)
            .check_constant("UNNAMED", 7_u8)
            .check_constant("STATIC", 1_i64 << 40)
            .check_constant("YES", true)
            .check_constant("NEGATIVE", Shape::ANY)
            .check_constant("TENTH", 0.1)
            .check_constant("SHORT_TENTH", 0.1_f32)
            .check_constant("NOT_A_NUMBER", f64::NAN)
            .check_constant("TEXT", c"a\"\\\n\xff??/")
            .check_constant("ARRAY", c"array")
            .check_constant("POINTER", c"pointer")
            .check_constant("FAILED", without_provenance_mut::<c_void>(usize::MAX))
            .check_constant("NO_CALLBACK", None::<unsafe extern "C" fn()>);
        assert_finds(header, &[]);
    }

    fn wrong_constants_are_found(c) {
        let header = c.header(CONSTANTS)
            .check_constant("NEGATIVE", u32::MAX)
            .check_constant("ALL", u32::MAX)
            .check_constant("WIDEST", -1_i128)
            .check_constant("STATIC", 0)
            .check_constant("TENTH", 0.1_f32)
            .check_constant("TENTH", 0)
            .check_constant("ARRAY", c"arrow")
            .check_constant("POINTER", c"point")
            .check_constant("TWO_TEXTS", c"a")
            .check_constant("SIZE", c"12")
            .check_constant("FAILED", without_provenance_mut::<c_void>(1))
            .check_constant("PLACE", without_provenance_mut::<c_void>(0))
            .check_constant("variable", 0)
            .check_constant("SIZE", [12_u8])
            .check_constant("ABSENT", 1)
            .check_constant("1); int x = (", 1);
        assert_finds(header, &[
            "NEGATIVE: value 4294967295 in Rust, -1 in C",
            "ALL: value 4294967295 in Rust, 18446744073709551615 in C",
            "WIDEST: value -1 in Rust, 340282366920938463463374607431768211455 in C",
            "STATIC: value 0 in Rust, 1099511627776 in C",
            "TENTH: value 0.10000000149011612 in Rust, 0.1 in C",
            "TENTH: 0 in Rust, no such constant (float) in C",
            "TWO_TEXTS: length 1 in Rust, 3 in C",
            "SIZE: \"12\" in Rust, no such constant (unsigned integer) in C",
            "FAILED: value 0x1 in Rust, 0xffffffffffffffff in C",
            "PLACE: 0x0 in Rust, no such constant (pointer) in C",
            "variable: 0 in Rust, no such constant (signed integer) in C",
            "SIZE: unsigned char[1] in Rust, no such constant (unsigned integer) in C",
            "ABSENT: missing in C (1 in Rust)",
            "1); int x = (: missing in C (1 in Rust)",
            "ARRAY: value \"arrow\" in Rust, another string in C",
            "POINTER: value \"point\" in Rust, another string in C",
        ]);
    }

    fn a_float_has_its_full_width(c) {
        let header = c.header("#define HALF 0.5L\n#define TEXT \"1\"\n");
        let right = header.clone().check_constant("HALF", 0.5).check_constant("HALF", LongDouble::from_f64(0.5));
        assert_finds(right, &[]);
        let wrong = header
            .check_constant("HALF", LongDouble::from_f64(0.25))
            .check_constant("TEXT", LongDouble::from_f64(1.0));
        assert_finds(wrong, &[
            "HALF: value 0.25 in Rust, 0.5 in C",
            "TEXT: 1.0 in Rust, no such constant (array) in C",
        ]);
        if size_of::<LongDouble>() > size_of::<f64>() {
            let rounded = c.header("#define TENTH 0.1L").check_constant("TENTH", 0.1).check_constant("TENTH", LongDouble::from_f64(0.1));
            assert_finds(rounded, &["TENTH: value 0.1 in Rust, one that only rounds to 0.1 in C"; 2]);
        }
    }

    fn macros_need_no_type(c) {
        assert_finds(c.header("#define LOW 1\n#define HIGH (1ULL << 63)\n").check::<Wide>(), &[]);
        assert_finds(c.header("").check::<Wide>(), &["Wide: missing in C (enum in Rust)"]);
    }

    fn a_handle_is_a_pointer_or_what_it_points_to(c) {
        assert_finds(c.header("typedef struct window *Window;").check::<Window>(), &[]);
        assert_finds(c.header("typedef struct window Window;").check::<Window>(), &[]);
        assert_finds(c.header("typedef unsigned long long Window;").check::<Window>(), &[
            "Window: pointer in Rust, unsigned integer in C",
        ]);
        assert_finds(c.header("").check::<Window>(), &["Window: missing in C (handle in Rust)"]);
    }
}
