//! `Display for Type`.

use core::ffi::{c_char, c_int, c_void};

use native_struct::CBool;
use native_struct::prelude::*;
use native_struct::reflect::CType;

native_struct! { pub struct Point { x: f32 } }
native_struct! { #[c_name = "struct stat"] pub struct Stat { size: u64 } }
native_enum! { pub enum Shape: u8 { LINE = 1 } }
native_handle! { pub struct Window; }

#[test]
fn types_are_spelled_as_in_c() {
    macro_rules! spellings {
        ($($ty:ty => $spelling:literal,)*) => { $(assert_eq!(<$ty>::TYPE.to_string(), $spelling);)* };
    }
    spellings! {
        i8 => "signed char",
        u64 => "unsigned long long",
        usize => "size_t",
        isize => "ptrdiff_t",
        f64 => "double",
        CBool => "bool",
        Shape => "Shape",
        *const Window => "const Window *",
        *mut Stat => "struct stat *",
        [[Point; 3]; 2] => "Point[2][3]",
        [*mut c_int; 4] => "int *[4]",
        *const [c_int; 4] => "const int (*)[4]",
        *const *mut c_void => "void *const *",
        *mut *const c_void => "const void **",
        Option<unsafe extern "C" fn()> => "void (*)(void)",
        Option<unsafe extern "C" fn(*const u8, ...) -> c_int> => "int (*)(const unsigned char *, ...)",
        *const [Option<unsafe extern "C" fn(f32, Point)>; 2] => "void (*const (*)[2])(float, Point)",
        Option<unsafe extern "C" fn(c_int) -> Option<unsafe extern "C" fn(f32)>> => "void (*(*)(int))(float)",
    }
}

native_struct! {
    pub struct Letters {
        name: [[c_char; 4]; 2],
        path: *const core::ffi::c_char,
        log: Option<unsafe extern "C" fn(*const c_char, c_int)>,
        small: i8,
        byte: u8,
        #[flexible]
        rest: [c_char; 0],
    }
}

#[test]
fn a_member_declared_with_c_char_is_plain_char() {
    let declaration = Letters::LAYOUT.c_declaration();
    for text in [Letters::LAYOUT.to_string(), declaration.to_string()] {
        for member in [
            "    char name[2][4];",
            "    const char *path;",
            "    void (*log)(const char *, int);",
            "    signed char small;",
            "    unsigned char byte;",
            "    char rest[",
        ] {
            assert!(text.contains(member), "{member} in {text}");
        }
    }
}
