//! A name means in Rust what it means in C, or it is skipped by name.

use crate::common::c::Compiler;
use crate::consumer::consumer;
use crate::run::{Run, bind, bound_text, said};
use crate::support::{assert_has, assert_lacks, header};
use native_struct::bind::Builder;

#[test]
#[ignore = "needs clang"]
fn a_function_that_rust_would_call_unlike_c_is_skipped() {
    let run = bind(&header("symbols")).bound();
    let reasons = [
        "skipped fill: clang passes it a hidden size",
        "skipped either: it is overloaded",
        "skipped again: it returns twice",
        "skipped forbidden: the header makes a call of it an error",
        "skipped odd: Rust lacks the type of the bitfield `bits`",
    ];
    assert_has(&said(&run), &reasons);
    assert_has(run.text(), &["pub fn quoted() -> c_int;"]);

    let text = "int __attribute__((regparm(2))) fast(int a);\nint plain(int a);
        int takes(int __attribute__((regparm(2))) (*callback)(int));";
    let x86 = Builder::new().target("i686-linux-gnu");
    let run = bound_text(x86.clone(), text);
    assert_has(
        &said(&run),
        &[
            "skipped fast: its calling convention",
            "`takes` is not callable",
        ],
    );
    assert_has(run.text(), &["fn plain(", "fn takes("]);
    assert_has(
        &said(&bound_text(x86.clang_option("-mregparm=3"), text)),
        &["skipped plain"],
    );
}

#[test]
#[ignore = "needs clang"]
fn nothing_is_declared_that_need_have_no_symbol() {
    let run = bind(&header("symbols")).bound();
    let (_, block) = run.text().split_once("unsafe extern \"C\" {").unwrap();
    let (block, _) = block.split_once("\n}").unwrap();
    assert_lacks(block, &["WRAP_MODE", "tentative", "twice", "thrice"]);
    assert_has(block, &["fn offered("]);
    for name in ["tentative", "twice", "thrice"] {
        let is_skipped = run.skipped().iter().any(|it| it.name == name);
        assert_ne!(
            is_skipped,
            run.text().contains(&format!("fn {name}(")),
            "{name}"
        );
    }
    assert_has(
        &said(&bind(&header("library")).bound()),
        &["own: a thread-local variable"],
    );
}

#[test]
#[ignore = "needs clang"]
fn a_label_is_the_whole_symbol() {
    let text = "int bare(int) __asm__(\"bare\");\nint dressed(int) __asm__(\"_other\");";
    for target in ["arm64-apple-macos", "i686-pc-windows-msvc"] {
        let run = bound_text(Builder::new().target(target), text);
        let names = [r#"#[link_name = "\u{1}bare"]"#, r#"#[link_name = "other"]"#];
        assert_has(run.text(), &names);
    }
    let loaded = Builder::new().target("arm64-apple-macos").load("Library");
    assert_has(&said(&bound_text(loaded, text)), &["skipped bare: "]);
}

#[test]
#[ignore = "needs clang"]
#[cfg(target_os = "linux")]
fn a_program_gets_what_c_gets() {
    let source = "#include <wchar.h>
        int diff(int a, int b) { return 0; }
        int diff_v2(int b, int a) { return a - b; }
        int say(const wchar_t *text) { return wcslen(text); }
        int takes(unsigned short value) { return value; }";
    let library = Compiler::c().library("libsymbols.so", source);
    let run = bind(&header("symbols")).load("Library").bound();
    let mut calls = String::new();
    for name in ["diff", "difference", "minus"] {
        if !run.skipped().iter().any(|it| it.name == name) {
            calls += &format!("assert_eq!(library.{name}(5, 3)?, 2);");
        }
    }
    let program = format!(
        r#"fn main() -> Result<(), native_struct::load::Error> {{ unsafe {{
            let library = Library::load_from(std::env::args().nth(1).unwrap())?;
            {calls}
            assert_eq!((library.diff_(5, 3)?, library.say(GREETING.as_ptr())?), (0, 2));
            assert_eq!((library.takes(later(7))?, size_of::<later>()), (7, 2));
            assert_eq!((WRAP_MODE, PADDED, EXACT), (36, b"ab\0\0\0\0\0\0", b"ab"));
            assert_eq!(size_of_val(&ROWS), 3);
            let sizes: [usize; 3] = [PAGE, PAGE_MASK, NO_INDEX];
            let ints: [c_int; 2] = [IS_SMALL, NARROW];
            assert_eq!((sizes, ints), ([4096, 4095, usize::MAX], [0, 1]));
            print!("{{FORMAT_NATIVE:?}} {{FORMAT_FIRST:?}}");
            Ok(())
        }} }}"#
    );
    let consumer = consumer("symbols");
    consumer.file("src/main.rs", run.text().to_owned() + &program);
    assert_eq!(
        consumer.cargo(&["run", library.path().to_str().unwrap()]),
        "FORMAT_B FORMAT_A"
    );
}
