//! Finding the compiler and the header, flags, and other targets.

use std::fs;

use native_struct::prelude::*;
use native_struct::verify::{Error, Header};

use crate::common::{child, output};
use crate::{Headers, assert_finds};

native_struct! { pub struct Sized { items: [u8; 4] } }
native_struct! { pub struct Portable { _: u16 as { low: 3, high: 9 }, wide: u64, pointer: *mut u8 } }

with_each_compiler! {
    fn include_paths_defines_and_further_headers_apply(c) {
        let folder = c.folder.path().join("more headers");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("sized.h"), "struct Sized { byte items[COUNT]; };").unwrap();
        let header = c.header("typedef unsigned char byte;").also("sized.h").include(folder).check::<Sized>();
        assert_finds(header.clone().define("COUNT", 4), &[]);
        assert_finds(header.define("COUNT", "2 + 3"), &[
            "Sized: size 4 in Rust, 5 in C",
            "Sized.items: length 4 in Rust, 5 in C",
        ]);
    }

    fn a_projects_usual_flags_change_nothing(c) {
        let mut header = c.header(b"\xef\xbb\xbf/* \xff */\r\nstruct Sized { unsigned char other[4]; };\r\n");
        for flag in "-std=c99 -pedantic-errors -Wall -Werror -Wfatal-errors -O2 -g -flto -fdiagnostics-color=always".split(' ') {
            header = header.flag(flag);
        }
        assert_finds(header.check::<Sized>(), &["Sized.items: missing in C (unsigned char[4] in Rust)"]);
    }

    fn a_header_that_does_not_compile_is_an_error(c) {
        for (header, cause) in [
            (c.header("struct Sized { no_such_type items; };"), "no_such_type"),
            (c.header("struct Sized { no_such_type items; };").also("no-such-header.h"), "no-such-header.h"),
            (c.header("struct Sized { no_such_type items; };").flag("--no-such-flag"), "--no-such-flag"),
        ] {
            let error = header.check::<Sized>().run().unwrap_err();
            assert!(matches!(error, Error::Compiler { .. }), "{error}");
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(error.mismatches(), []);
        }
    }
}

#[test]
fn no_compiler_is_an_error() {
    let error = Header::new("stdlib.h")
        .compiler("no-such-compiler")
        .run()
        .unwrap_err();
    assert!(matches!(error, Error::NoCompiler { .. }));
    assert!(
        error
            .to_string()
            .starts_with("cannot run the C compiler `no-such-compiler`")
    );
}

/// The variable is the whole process's, so this runs another test in a process of its own.
#[test]
fn cc_names_the_compiler_and_may_have_arguments() {
    let run = |cc: &str| {
        let mut command = child::command_for("constants::macros_need_no_type::default");
        let output = output(command.env("CC", cc));
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(run("env cc -O1").contains("1 passed"));
    assert!(run("").contains("1 passed"));
    assert!(run("no-such-compiler -O1").contains("cannot run the C compiler `no-such-compiler`"));
}

#[test]
fn a_program_that_compiles_nothing_does_not_pass() {
    let error = Header::new("stdlib.h")
        .compiler("true")
        .check::<Sized>()
        .run()
        .unwrap_err();
    assert!(matches!(error, Error::Compiler { .. }), "{error}");
}

#[test]
fn a_type_with_no_name_is_an_error() {
    let error = Header::new("stdlib.h")
        .check::<[Sized; 2]>()
        .run()
        .unwrap_err();
    assert!(matches!(error, Error::Unnamed(ty) if ty == "Sized[2]"));
}

#[test]
#[ignore = "needs clang"]
fn other_targets_are_checked_without_running_anything() {
    let headers = Headers::clang();
    let header = headers.header("struct Portable { unsigned short low:3, high:9; unsigned long long wide; char *pointer; };");
    let header = |target: &str| {
        header
            .clone()
            .flag(format!("--target={target}"))
            .check::<Portable>()
    };
    for target in [
        "aarch64-linux-gnu",
        "x86_64-pc-windows-msvc",
        "arm64-apple-macos",
        "powerpc64-linux-gnu",
    ] {
        assert_finds(header(target), &[]);
    }
    assert_finds(
        header("i686-linux-gnu"),
        &[
            "Portable: size 24 in Rust, 16 in C",
            "Portable: alignment 8 in Rust, 4 in C",
            "Portable.wide: offset 8 in Rust, 4 in C",
            "Portable.pointer: offset 16 in Rust, 12 in C",
            "Portable.pointer: size 8 in Rust, 4 in C",
        ],
    );
}
