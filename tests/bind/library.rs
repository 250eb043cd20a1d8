//! A C library is called through its binding, linked and loaded.

use crate::common::c::{Built, Compiler};
use crate::common::try_run;
use crate::consumer::{Imported, consumer};
use crate::output::assert_verified;
use crate::run::{Run, bind, bound_text, configured};
use crate::support::{Folder, assert_has, header};
use native_struct::bind::Builder;

fn built() -> Built {
    let include = concat!("-I", env!("CARGO_MANIFEST_DIR"), "/tests/bind/headers");
    let source = include_str!("headers/library.c");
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
            bind(&header("library")).link("small").source(),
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
            bind(&header("library")).load("Small").source(),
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
    let source = Builder::from_config(&config)
        .unwrap()
        .header(header("library"))
        .source();
    assert_verified("functions", &[Imported::new(&header("library"), source)]);
}

#[test]
#[ignore = "needs clang"]
fn two_incomplete_structs_are_two_types() {
    let consumer = consumer("distinct");
    consumer
        .file("src/sys.rs", bind(&header("library")).source())
        .file(
            "src/main.rs",
            "mod sys;\nfn main() { unsafe { sys::step(sys::db_open()) }; }",
        );
    let error = try_run(&mut consumer.command(&["check"])).unwrap_err();
    assert_has(&error, &["expected `*mut statement`, found `*mut db`"]);
}

#[test]
#[ignore = "needs clang"]
fn a_symbol_lacks_what_its_target_adds() {
    let folder = Folder::new();
    let text = "int plain(int);\nint __attribute__((stdcall)) popping(int);";
    let header = folder.file("a.h", text);
    let windows = bind(&header).target("i686-pc-windows-msvc").source();
    assert_has(
        &windows,
        &["unsafe extern \"system\" {\n    pub fn popping("],
    );
    let apple = bind(&header).target("arm64-apple-macos").source();
    assert!(!(windows + &apple).contains("link_name"));
}

#[test]
#[ignore = "needs clang"]
fn a_linked_library_is_verified_as_a_loaded_one_is() {
    let (folder, consumer) = (Folder::new(), consumer("linked-reflect"));
    let text = "struct pair { int a, b; };\nint first(struct pair *pair, long more);";
    let header = folder.file("a.h", text);
    let test = format!(
        "#[test] fn matches() {{
            native_struct::verify::Header::new({header:?}).check_library::<Linked>().run().unwrap();
        }}"
    );
    consumer.file("src/lib.rs", bind(&header).reflect(true).source() + &test);
    assert_has(&consumer.cargo(&["test", "--lib"]), &["1 passed"]);
    folder.file("a.h", text.replace("long", "short"));
    assert_has(
        &try_run(&mut consumer.command(&["test", "--lib"])).unwrap_err(),
        &["first", "1 failed"],
    );
}

#[test]
#[ignore = "needs clang"]
fn a_negative_status_is_an_error_and_a_panic_may_unwind() {
    let text = "int count(int number);\ntypedef void (*job)(void);\nvoid run(job each);";
    let source =
        "int count(int number) { return number; }\nvoid run(void (*each)(void)) { each(); }";
    let library = Compiler::c()
        .flags(["-fexceptions"])
        .library("libcount.so", source);
    let config = "types.job.unwind = true\nfunctions.run.unwind = true
        library = { load = 'Count', status = { type = 'Status', functions = ['count'], negative = true } }";
    let program = r#"fn main() {
        let library = unsafe { Count::load_from(std::env::args().nth(1).unwrap()) }.unwrap();
        let (three, failure) = unsafe { (library.count(3).unwrap(), library.count(-2).unwrap_err()) };
        extern "C-unwind" fn fail() { std::panic::resume_unwind(Box::new(())) }
        let run = std::panic::AssertUnwindSafe(|| unsafe { library.run(Some(fail)) }.is_ok());
        print!("{three} {:?} {}", failure.status::<Status>(), std::panic::catch_unwind(run).is_err());
    }"#;
    let consumer = consumer("negative");
    consumer.file(
        "src/main.rs",
        bound_text(configured(config), text).text().to_owned() + program,
    );
    assert_eq!(
        consumer.cargo(&["run", library.path().to_str().unwrap()]),
        "3 Some(-2) true"
    );
}
