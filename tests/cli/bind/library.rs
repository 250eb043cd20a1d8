//! A C library is called through its binding, linked and loaded.

use crate::command::{Folder, assert_has, bind, header};
use crate::common::c::{Built, Compiler};
use crate::common::try_run;
use crate::consumer::{Imported, consumer};
use crate::output::assert_verified;

fn built() -> Built {
    let include = concat!("-I", env!("CARGO_MANIFEST_DIR"), "/tests/cli/headers");
    let source = include_str!("../headers/library.c");
    Compiler::c()
        .flags([include])
        .library("libsmall.so", source)
}

const LINKED: &str = r#"#![deny(warnings)]
mod sys;
use sys::*;

extern "C" fn square(x: i32) -> i32 { x * x }

fn main() {
    unsafe {
        assert_eq!((list(), labelled(), sum(3, 4)), (3, 2, 7));
        assert_eq!(total(3, 10, 20, 30), 60);
        assert_eq!(apply(Some(square), [3, 4].as_ptr()), 25);
        assert_eq!(swap(pair::zeroed().with_a(1).with_b(2.0)), pair::zeroed().with_a(2).with_b(1.0));
        assert_eq!((calls, std::ffi::CStr::from_ptr(title.as_ptr())), (41, c"small"));

        let one = array_new(5);
        let all = uses::zeroed().with_a(one).with_b(one).with_c(one);
        assert_eq!([all.a(), all.b(), all.c()].map(|it| array_length(it)), [5; 3]);
    }
    let (first, second) = (palette::zeroed().with_ncolors(2), reversed::zeroed().with_ncolors(3).with_ID(4));
    assert_eq!((first.ncolors(), second.ncolors(), second.ID()), (2, 3, 4));
    assert!(first.colors().is_null() && second.colors().is_null());
    assert!((ACCESS_READ | ACCESS_WRITE).contains(access::ACCESS_WRITE));
    println!("called");
}"#;

const LOADED: &str = r#"#![deny(warnings)]
mod sys;

fn main() -> Result<(), native_struct::load::Error> {
    unsafe {
        let small = sys::Small::load_from(std::env::args().nth(1).unwrap())?;
        assert_eq!((small.list()?, small.labelled()?, small.sum(3, 4)?), (3, 2, 7));
        assert_eq!((small.total()?(2, 10, 20), small.load_(1, 2, 3, 4)?), (30, 10));
        assert_eq!(*small.calls()?, 41);
        assert!(small.step(std::ptr::null_mut()).is_err());
    }
    println!("called");
    Ok(())
}"#;

#[test]
#[ignore = "needs clang"]
#[cfg(target_os = "linux")]
fn it_is_linked() {
    let library = built();
    let folder = library.path().parent().unwrap();
    let consumer = consumer("linked");
    let search = format!("cargo::rustc-link-search={}", folder.display());
    consumer
        .file(
            "build.rs",
            format!("fn main() {{ println!(\"{{}}\", {search:?}); }}"),
        )
        .file(
            "src/sys.rs",
            bind(&[&header("library"), "--link", "small"]).success(),
        )
        .file("src/main.rs", LINKED);
    let run = try_run(consumer.command(&["run"]).env("LD_LIBRARY_PATH", folder));
    assert_eq!(run.unwrap_or_else(|error| panic!("{error}")), "called\n");
}

#[test]
#[ignore = "needs clang"]
fn it_is_loaded() {
    let (library, consumer) = (built(), consumer("loaded"));
    consumer
        .file(
            "src/sys.rs",
            bind(&[&header("library"), "--load", "Small"]).success(),
        )
        .file("src/main.rs", LOADED);
    assert_eq!(
        consumer.cargo(&["run", library.path().to_str().unwrap()]),
        "called\n"
    );
}

#[test]
#[ignore = "needs clang"]
fn its_functions_match_the_c_compiler() {
    let folder = Folder::new();
    let config = folder.file("a.toml", "[library]\nload = 'Small'\nreflect = true");
    let source = bind(&[&header("library"), "--config", &config]).success();
    assert_verified("functions", &[Imported::new(&header("library"), source)]);
}

#[test]
#[ignore = "needs clang"]
fn two_incomplete_structs_are_two_types() {
    let consumer = consumer("distinct");
    consumer
        .file("src/sys.rs", bind(&[&header("library")]).success())
        .file(
            "src/main.rs",
            "mod sys;\nfn main() { unsafe { sys::step(sys::db_open()) }; }",
        );
    let error = try_run(&mut consumer.command(&["check"])).unwrap_err();
    assert_has(&error, &["expected `*mut statement`, found `*mut db`"]);
}

#[test]
#[ignore = "needs clang"]
fn what_has_no_symbol_is_named() {
    assert_has(
        &bind(&[&header("library")]).stderr,
        &[
            "skipped: twice (`static`, so the library has no symbol for it)",
            "skipped: own (a thread-local variable)",
            "14 functions, 2 variables; 2 skipped",
        ],
    );
}

#[test]
#[ignore = "needs clang"]
fn a_symbol_lacks_what_its_target_adds() {
    let folder = Folder::new();
    let text = "int plain(int);\nint __attribute__((stdcall)) popping(int);";
    let header = folder.file("a.h", text);
    let windows = bind(&[&header, "--target=i686-pc-windows-msvc"]).success();
    assert_has(
        &windows,
        &["unsafe extern \"system\" {\n    pub fn popping("],
    );
    let apple = bind(&[&header, "--target=arm64-apple-macos"]).success();
    assert!(!(windows + &apple).contains("link_name"));
}
