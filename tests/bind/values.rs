//! Constants: clang gives their values and types, and the C compiler confirms them.

use crate::consumer::Imported;
use crate::output::assert_verified;
use crate::run::{Run, bind, said};
use crate::support::{Folder, assert_has, assert_lacks, header};

#[test]
#[ignore = "needs clang"]
fn each_has_the_c_compilers_value() {
    let header = header("values");
    let source = bind(&header).source();
    assert_verified("values", &[Imported::new(&header, source)]);
}

#[test]
#[ignore = "needs clang"]
fn each_has_the_type_of_its_expression() {
    let source = bind(&header("values"))
        .target("x86_64-linux-gnu")
        .clang_option("-ffreestanding")
        .source();
    assert_has(
        &source,
        &[
            "MODE_WRITE: c_int = 2;",
            "HUGE_MODE: c_ulong = 0x100000000;",
            "FOR_IFDEF: c_int = 3;",
            "GREEN: colour = colour::GREEN;",
            "NAME_LENGTH: c_int = 8;",
            "REQUEST_GET: c_ulong = 0x800c0007;",
            "FROM_MACRO: c_int = 9;",
            "WIDEST: u128 = 0x7fffffffffffffffffffffffffffffff;",
            "NARROW: u8 = 44;",
            "LETTER: c_int = 97;",
            "YES: CBool = CBool::TRUE;",
            "FAVOURITE: colour = colour(4);",
            "r#type: c_int = 2;",
            "REDEFINED: c_int = 2;",
            "SHORT_TENTH: f32 = 0.1;",
            "MINUS_ZERO: f64 = -0.0;",
            r#"VERSION: &core::ffi::CStr = c"1.2";"#,
            r#"TWO_TEXTS: &[u8; 4] = b"a\x00b\x00";"#,
            "WIDE_TEXT: &[c_ushort; 3] = &[97, 8364, 0];",
            "NO_WINDOW: window = window(core::ptr::null_mut());",
            "KEEP: destructor = core::option::Option::None;",
            "pub fn COPY() -> destructor {",
            "STATIC: c_longlong = 1099511627776;",
            r#"STATIC_TEXT: &core::ffi::CStr = c"array";"#,
            r#"STATIC_POINTER: &core::ffi::CStr = c"pointer";"#,
            r#"CHOSEN: &core::ffi::CStr = c"wide";"#,
            r#"TAIL: &core::ffi::CStr = c"tail";"#,
            r#"STATIC_BRACED: &core::ffi::CStr = c"braced";"#,
            "INLINE_SIZE: c_ulong = 6;",
            "AFTER_OPEN: c_int = 5;",
            "LAST: c_int = 9;",
            "/// How long a name is.\n/// In bytes.\n",
            "/// Reads one.\n",
        ],
    );
}

#[test]
#[ignore = "needs clang"]
fn what_is_no_constant_is_named_with_its_reason() {
    let run = bind(&header("values"))
        .target("x86_64-linux-gnu")
        .clang_option("-ffreestanding")
        .bound();
    assert_has(
        &said(&run),
        &[
            "skipped EMPTY: a macro with no value",
            "skipped OPEN: ",
            "skipped HERE: a macro whose value depends on where or when it is used",
            "skipped PRECISE: ",
            "skipped KEYWORD: ",
            "skipped BY_ZERO: ",
            "skipped counter: ",
        ],
    );
    assert_lacks(run.text(), &["GONE", "counter", "BY_ZERO"]);
}

#[test]
#[ignore = "needs clang"]
fn the_target_and_defines_decide_a_value() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        "#define SIZE (sizeof(long) * SCALE)\n#define TOP (~0UL)",
    );
    let source = bind(&header)
        .define("SCALE=3")
        .target("i686-linux-gnu")
        .source();
    assert_has(
        &source,
        &["SIZE: c_uint = 12;", "TOP: c_ulong = 0xffffffff;"],
    );
}

#[test]
#[ignore = "needs clang"]
fn an_enum_of_bits_is_flags() {
    let folder = Folder::new();
    let text = "enum shifted { A = 1 << 0, B = 1 << 1 };
        enum hexadecimal { C = 0, D = 0x1, E = 0x2, F = 0x4, G = 0x8, H = 0x3, WIDE = 0x7fffffff };
        enum OneFlagBits { I = 1 };
        enum counted { J, K, L, M, N };
        enum three { O, P, Q };
        enum errors { R = 0, S = -1, T = -2 };";
    let source = bind(&folder.file("a.h", text)).source();
    let kinds = crate::consumer::declared(&source)
        .into_iter()
        .map(|(kind, _)| kind);
    let expected = ["flags", "flags", "flags", "enum", "enum", "enum"];
    assert_eq!(kinds.collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs clang"]
fn a_string_that_is_cast_to_a_struct_keeps_that_type_and_a_builtin_is_no_function() {
    let folder = Folder::new();
    let text = "struct form;\n#define BYTE ((const struct form *)\"y\")\n#define COPY va_copy";
    let run = bind(&folder.file("a.h", text)).bound();
    assert_has(&said(&run), &["skipped COPY: "]);
    let program = "fn main() {
        let byte: *const form = BYTE;
        print!(\"{:?}\", unsafe { std::ffi::CStr::from_ptr(byte.cast()) });
    }";
    let consumer = crate::consumer::consumer("cast");
    consumer.file("src/main.rs", run.text().to_owned() + program);
    assert_eq!(consumer.cargo(&["run"]), "\"y\"");
}
