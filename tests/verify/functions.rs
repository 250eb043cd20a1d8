//! Functions' signatures and symbols, and how arguments are passed.

use core::ffi::{c_char, c_int, c_void};

use native_struct::ctypes::{Complex, LongDouble, VaList};
use native_struct::prelude::*;
use native_struct::reflect::CType;
use native_struct::verify::Header;

use crate::assert_finds;

native_enum! { pub enum Mode: u32 { MODE_A = 0 } }
native_handle! { pub struct Window; }
native_struct! { pub struct Point { x: i32, y: i32 } }
native_union! { pub union Either { number: *mut c_int, text: *mut c_char } }

const PRELUDE: &str = "
    #include <stdarg.h>
    #include <stddef.h>
    typedef enum { MODE_A } Mode; typedef struct window *Window; typedef struct { int x, y; } Point;
    typedef int Row[4]; typedef int Handler(Point *);
";

fn with_signature<F>(header: Header, name: &'static str) -> Header
where
    Option<F>: CType,
{
    extern "C" fn never_called() {}
    // SAFETY: `F` is a function pointer, and only its type is used.
    let function: F = unsafe { core::mem::transmute_copy(&(never_called as extern "C" fn())) };
    header.check_function(name, function)
}

/// Each row is a test: our signature, then C's declarations of `f` and what each is told.
macro_rules! functions {
    ($($name:ident: $ty:ty { $($declaration:literal => [$($expected:literal),*],)* })*) => {
        with_each_compiler! {$(
            fn $name(c) {
                $(assert_finds(
                    with_signature::<$ty>(c.header(format!("{PRELUDE}\n{}\n", $declaration)), "f"),
                    &[$($expected),*],
                );)*
            }
        )*}
    };
}

functions! {
    no_arguments: unsafe extern "C" fn() {
        "void f(void);" => [],
        "_Noreturn void f();\n#define f(x) 0" => [],
        "int f(void);" => ["f(): void in Rust, signed integer in C"],
        "void f(int);" => ["f: function with 0 arguments in Rust, function with other arguments in C"],
        "void (*f)(void);" => ["f: missing in C (function in Rust)"],
        "" => ["f: missing in C (function in Rust)"],
    }
    numbers: unsafe extern "C" fn(usize, i8, bool, Mode) -> u64 {
        "unsigned long long f(const size_t, char, _Bool, Mode);" => [],
        "unsigned f(unsigned, unsigned char, int, unsigned);" => [
            "f(#1): size 8 in Rust, 4 in C",
            "f(#2): signed integer in Rust, unsigned integer in C",
            "f(#3): bool in Rust, signed integer in C",
            "f(#3): size 1 in Rust, 4 in C",
            "f(#4): Mode in Rust, plain integer in C",
            "f(): size 8 in Rust, 4 in C"
        ],
    }
    pointers: unsafe extern "C" fn(*const c_char, *mut c_int, *mut Window, *mut c_void) {
        "void f(const char *restrict, Row, Window *, struct never_declared *);" => [],
        "void f(const char[], int[static 2], struct window **, va_list);" => [],
        "void f(char *, long *, Window, Handler);" => [
            "f(#1): pointer to const in Rust, pointer in C",
            "f(#2)[0]: size 4 in Rust, 8 in C",
            "f(#3)[0]: pointer in Rust, incomplete type in C",
            "f(#4): pointer in Rust, callback in C"
        ],
    }
    records: unsafe extern "C" fn(Point, f32, Point) -> Point {
        "Point f(Point, float, const Point);" => [],
        "struct other { int x, y; } f(Point, float, long long);" => [
            "f(#3): struct in Rust, signed integer in C",
            "f(): Point in Rust, another type in C"
        ],
    }
    callbacks: unsafe extern "C" fn(Option<unsafe extern "C" fn(*mut Point) -> c_int>) -> Option<unsafe extern "C" fn(f32, c_int)> {
        "void (*f(Handler))(float, int);" => [],
        "void (*f(int (*)(const Point *)))(double, int);" => [
            "f(#1)(#1): pointer in Rust, pointer to const in C",
            "f()(#1): size 4 in Rust, 8 in C"
        ],
    }
    variadic: unsafe extern "C" fn(*const c_char, ...) {
        "void f(const char *, ...) __attribute__((format(printf, 1, 2), nonnull, deprecated));" => [],
        "void f(const char *);" => ["f: variadic in Rust, not variadic in C"],
        "void f(const char *, int, ...);" => ["f: function with 1 or more arguments in Rust, function with other arguments in C"],
    }
    symbols: unsafe extern "C" fn() {
        "void f_v2(void);\n#define f f_v2" => ["f: symbol f in Rust, f_v2 in C"],
        "void f(void) __asm__(\"f64\");" => ["f: symbol f in Rust, f64 in C"],
    }
    opaque_pointees: unsafe extern "C" fn(*mut VaList, *mut LongDouble, Complex<f64>) {
        "void f(va_list *, long double *, _Complex double);" => [],
    }
    passed_unlike_c: unsafe extern "C" fn(LongDouble) -> LongDouble {
        "long double f(long double);" => [
            "f(#1): passed as `long double` in Rust, another shape in C",
            "f(): passed as `long double` in Rust, another shape in C"
        ],
    }
    union_as_itself: unsafe extern "C" fn(Either) {
        "typedef union { int *number; char *text; } Either; void f(Either);" => [],
        "typedef union __attribute__((transparent_union)) { int *number; char *text; } Either; void f(Either);" => [
            "f(#1): passed as union in Rust, the first member of a transparent union in C"
        ],
    }
    union_as_its_member: unsafe extern "C" fn(*mut c_int) {
        "typedef union { int *number; char *text; } Either; void f(Either);" => ["f(#1): pointer in Rust, union in C"],
        "typedef union __attribute__((transparent_union)) { int *number; char *text; } Either; void f(Either);" => [],
    }
}

unsafe extern "C" {
    #[link_name = "abs"]
    fn magnitude(number: c_int) -> c_int;
    fn snprintf(text: *mut c_char, room: usize, format: *const c_char, ...) -> c_int;
}

with_each_compiler! {
    fn functions_of_an_extern_block(c) {
        let check = |text| c.header(text).check_renamed_function("magnitude", "abs", magnitude as unsafe extern "C" fn(_) -> _);
        assert_finds(check("#include <stdlib.h>"), &[]);
        assert_finds(check("int magnitude(int) __asm__(\"abs\");"), &[]);
        assert_finds(check("int magnitude(int);"), &["magnitude: symbol abs in Rust, magnitude in C"]);
        let snprintf = snprintf as unsafe extern "C" fn(_, _, _, ...) -> _;
        assert_finds(c.header("#include <stdio.h>").check_function("snprintf", snprintf), &[]);
    }

    fn the_types_of_a_signature_are_checked_too(c) {
        let header = c.header("typedef struct { int y, x; } Point; void f(Point **);");
        assert_finds(with_signature::<unsafe extern "C" fn(*mut *mut Point)>(header, "f"), &[
            "Point.x: offset 0 in Rust, 4 in C",
            "Point.y: offset 4 in Rust, 0 in C",
        ]);
    }

    fn a_callback_member_that_rust_would_call_wrongly_is_reported(c) {
        native_struct! { pub struct Wide { x: LongDouble } }
        native_struct! { pub struct Calls { take: Option<unsafe extern "C" fn(c_int, Wide)>, point: Option<unsafe extern "C" fn(*mut Wide)> } }
        let header = c.header("struct Wide { long double x; }; struct Calls { void (*take)(int, struct Wide), (*point)(struct Wide *); };");
        assert_finds(header.check::<Calls>(), &["Calls.take(#2): passed as `Wide` in Rust, another shape in C"]);
    }

    fn a_type_with_no_name_in_c_may_take_itself(c) {
        native_struct! { pub struct Inner { visit: Option<unsafe extern "C" fn(*mut Inner, Inner)>, rest: [u64; 3] } }
        let header = c.header("struct node { void (*visit)(struct node *, struct node); unsigned long rest[3]; }; void f(struct node);");
        assert_finds(with_signature::<unsafe extern "C" fn(Inner)>(header, "f"), &[]);
    }
}

#[test]
#[ignore = "needs clang"]
fn symbols_are_read_on_other_targets() {
    let c = crate::Headers::clang();
    for target in [
        "aarch64-linux-gnu",
        "x86_64-pc-windows-msvc",
        "arm64-apple-macos",
    ] {
        let header = c.header("void f_v2(void), _g(void);\n#define f f_v2\n");
        let header = ["_g", "f"]
            .into_iter()
            .fold(header, with_signature::<unsafe extern "C" fn()>);
        let header = header.flag(format!("--target={target}"));
        assert_finds(header, &["f: symbol f in Rust, f_v2 in C"]);
    }
}

#[cfg(feature = "load")]
mod library {
    use native_struct::load::NativeLibrary;
    use native_struct::native_library;
    use native_struct::verify::Error;

    use super::*;

    native_library! {
        #[reflect]
        pub struct Shapes;

        #[link_name = "shapes_open_v2"]
        fn shapes_open(name: *const c_char, window: *mut Window) -> Mode;
        fn shapes_move(point: &mut Point, by: Point);
        #[since(2.0)]
        fn shapes_log(format: *const c_char, ...) -> c_int;
        fn shapes_abort() -> !;
    }

    const FIRST: &str = "
        #define shapes_open shapes_open_v2
        Mode shapes_open(const char *, Window *); void shapes_move(Point *, Point); void shapes_abort(void);
    ";

    with_each_compiler! {
        fn every_function_is_checked(c) {
            let header = |more| c.header(format!("{PRELUDE}{FIRST}{more}"));
            assert_finds(header("int shapes_log(const char *, ...);").check_library::<Shapes>(), &[]);
            assert_finds(header("int shapes_log(char *, ...);").check_library::<Shapes>(), &[
                "shapes_log(#1): pointer to const in Rust, pointer in C",
            ]);
            assert_finds(header("").check_library::<Shapes>(), &["shapes_log: missing in C (function in Rust)"]);
            let first = Shapes::prototypes().unwrap().into_iter().filter(|it| it.function.since().is_none());
            assert_finds(header("").check_prototypes(first), &[]);
        }
    }

    #[test]
    fn a_library_without_signatures_does_not_pass() {
        native_library! {
            pub struct Plain;
            fn abs(number: c_int) -> c_int;
        }
        let outcome = Header::new("stdlib.h").check_library::<Plain>().run();
        assert!(matches!(outcome, Err(Error::NotReflected(name)) if name.ends_with("Plain")));
    }
}
