//! The keys for a library that ships with a crate: finding it, its release, its links and its tags.

use crate::common::c::Compiler;
use crate::consumer::consumer;
use crate::run::Run;
use crate::support::{Folder, assert_has, assert_lacks};
use native_struct::bind::Builder;

const HEADER: &str = r#"
typedef struct { int code, cause; } outcome;
typedef enum { WHOLE = 1, REAL } sort;
typedef union { int whole; double real; } value;
typedef struct { sort is; value it; } reading;
int meter_version(void);
__attribute__((deprecated("their words"))) outcome meter_read(int field, reading *out);
static inline int twice(int x) { return 2 * x; }
"#;

const LIBRARY: &str = "
int meter_version(void) { return 10203; }
outcome meter_read(int field, reading *out) {
    *out = (reading){ REAL, { .real = 0.5 } };
    return (outcome){ field != 7, 0 };
}";

const SETTINGS: &str = r#"
headers = ["a.h"]
comments = false
translate = false
doc-link = "https://example.org/#*"
notice = "First line\nsecond line"
releases = [{ version = "1.0", include = ["0"] }, { version = "1.1", include = ["1"] }, { version = "2.0", include = ["2"] }]
drift.FIELD = "by-release"
types.value.tag = "sort"
members."value.whole".when.tag = "WHOLE"
members."value.real".when.tag = "REAL"
members."reading.it".tagged-by = "is"

[library]
load = "Meter"
title = "the meter"
install = "apt install meter"
candidates-if.unix = ["libmeter.so"]
search = 'native_struct::load::Places::ENVIRONMENTS.variables(&["METER_HOME"])'
trusted = true
release = { function = "meter_version", major = 10000, minor = 100 }
status.type = "outcome"
"#;

const PROGRAM: &str = r#"
use native_struct::reflect::Version;
fn main() {
    let meter = Meter::load().unwrap();
    assert_eq!(meter.version(), Version::new(1, 2));
    let releases = [(1, 0), (1, 1), (1, 9), (2, 0), (3, 0)];
    assert_eq!(releases.map(|(a, b)| FIELD(Version::new(a, b))), [None, Some(7), Some(7), Some(9), Some(9)]);
    let mut out = reading::zeroed();
    unsafe { meter.meter_read(9, &mut out) }.unwrap_err();
    unsafe { meter.meter_read(FIELD(meter.version()).unwrap(), &mut out) }.unwrap();
    assert_eq!((out.it().selected_real(out.is()), out.it().selected_whole(out.is())), (Some(0.5), None));
}"#;

fn meter(folder: &Folder, settings: &str) -> Builder {
    for (release, field) in ["", "#define FIELD 7", "#define FIELD 9"]
        .iter()
        .enumerate()
    {
        folder.file(&format!("{release}/a.h"), format!("{HEADER}{field}\n"));
    }
    Builder::from_config(folder.file("a.toml", settings)).unwrap()
}

#[test]
#[ignore = "needs clang"]
fn a_program_finds_the_library_and_asks_by_its_release() {
    let folder = Folder::new();
    let source = meter(&folder, SETTINGS).source();
    assert_has(
        &source,
        &[
            "\n// First line\n// second line\n",
            "/// See <https://example.org/#meter_read>.",
            "#[deprecated]",
        ],
    );
    assert_lacks(&source, &["their words", "twice"]);
    let library = Compiler::c().library("libmeter.so", &format!("{HEADER}{LIBRARY}"));
    folder.file(
        "home/lib/libmeter.so",
        std::fs::read(library.path()).unwrap(),
    );
    let program = consumer("loading");
    program.file(
        "src/main.rs",
        format!("#![deny(warnings)]\n#![allow(deprecated)]\n{source}{PROGRAM}"),
    );
    crate::common::run(
        program
            .command(&["run"])
            .env("METER_HOME", folder.path("home")),
    );
}

#[test]
#[ignore = "needs clang"]
fn a_setting_that_cannot_work_is_refused() {
    for (old, new, words) in [
        (
            "'native_struct::",
            "'x)] fn y() {} #[z(",
            "is not the Rust that `search` takes",
        ),
        (
            "candidates-if.unix",
            "candidates-if.'a b'",
            "is not the Rust that `candidates-if` takes",
        ),
        (
            "\"meter_version\"",
            "\"meter_read\"",
            "`release` takes a function",
        ),
        ("minor = 100", "minor = 0", "`release` takes a function"),
        ("org/#*", "org/> x", "`doc-link` takes an address"),
        (
            "types.value.tag",
            "types.reading.tag",
            "only a union takes a `tag`",
        ),
        (
            "\"reading.it\"",
            "\"reading.is\"",
            "it is not a union that has a `tag`",
        ),
    ] {
        meter(&Folder::new(), &SETTINGS.replace(old, new)).fails_with(words);
    }
}
