//! Enums, flags and handles checked by themselves.

use native_struct::prelude::*;

use crate::assert_finds;

native_enum! { pub enum Shape: u32 { LINE = 1, RING = 2, ANY = 0xffff_ffff } }
native_flags! { pub struct Wide: u64 { LOW = 1, HIGH = 1 << 63 } }
native_handle! { pub struct Window; }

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
