//! One module for several releases of a library.

use crate::consumer::consumer;
use crate::run::Run;
use crate::support::{Folder, assert_has, assert_lacks};
use native_struct::bind::{Builder, Error};

/// A library whose releases 1.0, 1.1 and so on have these headers, listed newest first.
fn library(folder: &Folder, headers: &[&str], settings: &str) -> Builder {
    let mut config = format!("headers = ['a.h']\n{settings}\n");
    for (minor, text) in headers.iter().enumerate().rev() {
        folder.file(&format!("{minor}/a.h"), text);
        config += &format!("[[releases]]\nversion = '1.{minor}'\ninclude = ['{minor}']\n");
    }
    Builder::from_config(folder.file("a.toml", config)).unwrap()
}

#[test]
#[ignore = "needs clang"]
fn each_item_has_its_newest_form_and_its_first_release() {
    let headers = [
        "struct job { int id; int reserved[2]; };\nenum mode { FAST, OLD };\nenum gone { MOVED };
        struct legacy { long a; };\nint start(struct job *), retire(struct legacy *);",
        "struct job { int id, rank; int reserved[1]; };\nenum mode { FAST, SLOW = 2, MOVED = 0 };
        int start(const struct job *), stop(void);\n#define LIMIT 3",
        "struct job { int id, rank; int reserved[1]; };\nenum mode { FAST, SLOW = 2, MOVED = 0 };
        struct queue { int length; };\nint start(const struct job *), stop(void);\n#define LIMIT 3",
    ];
    let folder = Folder::new();
    let source = library(&folder, &headers, "library.load = 'Jobs'").source();
    assert_has(
        &source,
        &[
            "id: c_int => 0,\n        #[since(1.1)]\n        rank: c_int => 4,\n        reserved",
            "#[since(1.1)]\n        SLOW = 2,",
            "OLD = 1,",
            "#[since(1.2)]\n    #[layout(size = 4, align = 4)]\n    pub struct queue {\n        length",
            "#[since(1.1)]\n    fn stop()",
            "/// Since 1.1.\n#[allow(dead_code)]\npub const LIMIT",
            "fn start(_: *const job)",
            "fn retire(_: *mut legacy)",
        ],
    );
    assert_eq!(source.matches("#[since").count(), 4);
    consumer("releases")
        .file("src/lib.rs", format!("#![deny(warnings)]\n{source}"))
        .cargo(&["check"]);
}

const DRIFTING: [&str; 3] = [
    "struct grows { int a; };\nstruct moves { int a, b; };\nenum count { ONE, LAST };\nint open(int);",
    "struct grows { int a; };\nstruct moves { int a, b; };\nenum count { ONE, LAST };\nint open(int, int);",
    "struct grows { int a, b; };\nstruct moves { int b, a; };\nenum count { ONE, TWO, LAST };\nint open(double);",
];

#[test]
#[ignore = "needs clang"]
fn drift_is_an_error_that_names_the_item_and_both_releases() {
    let folder = Folder::new();
    let Err(Error::Drift(drift)) = library(&folder, &DRIFTING, "").generate() else {
        panic!("the releases differ");
    };
    let expected = [
        "`open` differs between 1.0 and 1.1: its signature changes",
        "`grows` differs between 1.1 and 1.2: its size goes from 4 to 8",
        "`moves` differs between 1.1 and 1.2: the offset of `a` goes from 0 to 4",
        "`LAST` differs between 1.1 and 1.2: its value goes from 1 to 2",
        "`open` differs between 1.1 and 1.2: its signature changes",
    ];
    assert_eq!(
        Vec::from_iter(drift.iter().map(ToString::to_string)),
        expected
    );
    let unaffected = library(&folder, &DRIFTING, "only = ['count']\nskip = ['LAST']");
    assert_has(&unaffected.source(), &["TWO"]);
}

#[test]
#[ignore = "needs clang"]
fn the_file_settles_each() {
    let folder = Folder::new();
    let with = |more: &str| {
        let settings = format!("[drift]\ngrows = 'grown'\nopen = 'both'\n'LA*' = 'skip'\n{more}");
        library(&folder, &DRIFTING, &settings)
    };
    let source = with("moves = 'both'").source();
    assert_has(
        &source,
        &[
            "pub fn open(_: f64)",
            "#[link_name = \"open\"]\n    pub fn open_v1_0(_: c_int) ->",
            "/// Since 1.1.\n    #[link_name = \"open\"]\n    pub fn open_v1_1(_: c_int, _: c_int)",
            "pub struct moves {\n        b:",
            "pub struct moves_v1_0 {\n        a:",
            "#[since(1.2)]\n        b: c_int => 4,",
        ],
    );
    assert_lacks(&source, &["LAST"]);
    consumer("settled")
        .file("src/lib.rs", format!("#![deny(warnings)]\n{source}"))
        .cargo(&["check"]);

    // No function needs the older form, so it comes only if it is chosen as the newest is.
    for builder in [
        with("moves = 'both'").only_file("a.h"),
        with("moves = 'both'").only("struct moves"),
    ] {
        assert_has(
            &builder.source(),
            &["struct moves {", "struct moves_v1_0 {"],
        );
    }

    for reuse in ["moves = 'other::moves'", "'a.h' = 'other::*'"] {
        let source = with(&format!("moves = 'both'\n[reuse]\n{reuse}")).source();
        assert_has(
            &source,
            &["use other::moves;", "pub struct moves_v1_0 {\n        a:"],
        );
    }

    with("moves = 'grown'").fails_with("which is more than growth");
    with("moves = 'skip'\nONE = 'skip'").fails_with("`ONE` matches nothing that differs");
}

#[test]
#[ignore = "needs clang"]
fn a_release_must_have_its_own_header_and_version() {
    let folder = Folder::new();
    folder.file("other/b.h", "");
    let with = |version: &str| {
        let release =
            format!("include = ['0']\n[[releases]]\nversion = '{version}'\ninclude = ['other']");
        library(&folder, &["int f(void);"], &release)
    };
    with("2.0").fails_with("no header came from the folders of release 2.0");
    with("2.0")
        .shim("shim.c")
        .fails_with("cannot go with several");
    with("1.0").fails_with("`1.0` comes twice");
    with("new").fails_with("is not a version");
}
