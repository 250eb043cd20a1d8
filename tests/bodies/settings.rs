//! How the TOML file bears on what is translated.

use crate::bound::{Bound, assert_has};
use crate::common::{c::Compiler, run};
use std::fs;

const HEADER: &str = "#include <stdbool.h>
typedef int status;
enum kind { NONE, WHOLE, REAL };
enum level { QUIET, LOUD };
struct value { enum kind kind; union { int whole; float real; }; int level; };
struct limits { int version, most; };
struct options { unsigned version; struct limits first, second; char name[8]; bool on; };
#define LIMITS_INIT {1, 100}
#define OPTIONS_INIT {2, LIMITS_INIT, {0}, \"all\", true}
#define OPTIONS_OFF { .version = 2, .on = false }
extern int calls;
status check(int code);
int total(int count, ...);
#define CHECK_NEXT(code) check((code) + 1)
#define PASSES(code) (check(code) == 0)
#define TOTAL2(a, b) (total(2, a, b) + calls)
#define HALF(a) ((a) / 2)
#define SIZE(p) sizeof(*(p))
#define LIMITS(most) {1, most}
static inline int twice(int a) { return PASSES(a) + PASSES(a); }
static inline int four_times(int a) { return twice(a) + twice(a); }
static inline void set_whole(struct value *v, int a) { v->whole = a; v->level = -1; }
static inline struct value real(void) { struct value v = {.real = 1}; v.whole++; return v; }
static inline bool is_negative(struct value v) { return v.level < 0; }
";

const LIBRARY: &str = "#include <stdarg.h>
int calls;
int check(int code) { calls++; return code; }
int total(int count, ...) { va_list all; va_start(all, count); return va_arg(all, int) + va_arg(all, int); }
";

const SETTINGS: &str = r#"
[library]
load = "Library"
status = { type = "status" }
[macros]
HALF = "double (double)"
SIZE = "unsigned (const struct limits *)"
LIMITS = "struct limits (short)"
[types]
limits = { initializer = "LIMITS_INIT" }
options = { initializer = "OPTIONS_INIT" }
[members]
"value.whole" = { when = { kind = "WHOLE" } }
"value.real" = { when = { kind = "REAL" } }
"value.level" = { type = "level" }
"#;

const MAIN: &str = r#"mod sys;
use native_struct::prelude::*;

fn main() -> Result<(), native_struct::load::Error> {
    assert_eq!((sys::HALF(3.0), sys::SIZE(std::ptr::null()), sys::LIMITS(7).most()), (1.5, 8, 7));

    let options = sys::options::default();
    assert_eq!((options, options.first().most()), (sys::OPTIONS_INIT, 100));
    assert_eq!(options.name().to_c_str().unwrap(), c"all");
    // C leaves it zero, though its type has defaults of its own.
    assert_eq!((options.second().version(), sys::limits::DEFAULT.version()), (0, 1));
    assert_eq!(sys::OPTIONS_OFF, sys::options::zeroed().with_version(2));

    // SAFETY: the library is the header's, and the pointer is to a variable.
    unsafe {
        let mut value = sys::real();
        assert_eq!((value.kind(), value.whole()), (sys::NONE, 0x3f80_0001));
        sys::set_whole(&mut value, 5);
        assert_eq!((value.kind(), value.whole(), sys::is_negative(value)), (sys::NONE, 5, true));

        let library = sys::Library::load_from("./library.so")?;
        library.CHECK_NEXT(-1)?;
        assert_eq!(library.CHECK_NEXT(6).unwrap_err().status(), Some(7));
        assert_eq!((library.PASSES(0)?, library.PASSES(3)?, library.four_times(0)?), (1, 0, 4));
        println!("{}", library.TOTAL2(100, 200)?);
    }
    Ok(())
}
"#;

#[test]
#[ignore = "needs clang"]
fn methods_signatures_initialisers_and_tags() {
    let bound = Bound::new(HEADER, SETTINGS);
    let package = bound.program("bodies_settings", MAIN, &[], &[]);
    fs::write(package.folder.join("library.c"), LIBRARY).unwrap();
    let mut clang = Compiler::clang()
        .flags(["-shared", "-fPIC", "library.c", "-o", "library.so"])
        .command();
    run(clang.current_dir(&package.folder));
    assert_eq!(package.cargo(&["run"]), "308\n");
    package.cargo(&["clippy", "--", "-Dwarnings"]);
}

#[test]
#[ignore = "needs clang"]
fn only_brings_what_a_function_needs_and_no_more() {
    let bound = Bound::new(HEADER, "only = ['four_times']");
    assert_has(
        bound.text(),
        &["fn four_times(", "fn twice(", "pub fn check("],
    );
    assert!(!bound.text().contains("total") && !bound.text().contains("pub struct"));
    bound
        .program("bodies_only", "mod sys;\nfn main() {}", &[], &[])
        .cargo(&["clippy", "--", "-Dwarnings"]);
}

#[test]
#[ignore = "needs clang"]
fn a_signature_that_does_not_fit_is_an_error() {
    for (entry, message) in [
        ("HALFF = 'int (int)'", "HALF"),
        ("HALF = 'int'", "is not a signature"),
        ("HALF = 'int (int); int main()'", "is not a signature"),
        ("HALF = 'int (int, int)'", "the signature has 2"),
        ("HALF = 'int (struct limits)'", "does not fit `HALF`"),
        ("HALF = 'int (missing)'", "`missing`"),
    ] {
        let Err(error) = Bound::try_new(HEADER, &format!("[macros]\n{entry}")) else {
            panic!("{entry} was taken");
        };
        assert_has(&error.to_string(), &["[macros]", message]);
    }
}
