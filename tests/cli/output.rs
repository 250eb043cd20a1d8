//! The importer's output compiles cleanly, and its layouts are the C compiler's.

use crate::command::{Folder, import, run};
use crate::consumer::{Consumer, Imported, declared};

fn imported(name: &str, options: &[&str]) -> Imported {
    let header = format!("{}/tests/cli/headers/{name}.h", env!("CARGO_MANIFEST_DIR"));
    let source = import(&[&[header.as_str()], options].concat()).success();
    Imported {
        header,
        source,
        options: String::new(),
    }
}

/// Compiles `modules` in a crate called `name`, and checks them with the C compiler.
#[track_caller]
pub fn assert_verified(name: &str, modules: &[Imported]) {
    if let Err(error) = Consumer::new(name).verify(name, modules) {
        panic!("{error}");
    }
}

#[test]
#[ignore = "needs clang"]
fn hard_layouts_and_names_match_the_c_compiler() {
    let modules = ["layouts", "names", "comments"].map(|name| imported(name, &[]));
    assert_eq!(
        modules
            .each_ref()
            .map(|module| declared(&module.source).len()),
        [38, 22, 2]
    );
    assert_verified("hard", &modules);
}

#[test]
#[ignore = "needs clang"]
fn a_wrong_declaration_does_not_pass_these_checks() {
    let mut module = imported("comments", &[]);
    module.source = module.source.replace("z: 1", "z: 2");
    let error = Consumer::new("wrong")
        .verify("wrong", &[module])
        .unwrap_err();
    assert!(
        error.contains("point") && error.contains("width"),
        "{error}"
    );
}

#[test]
#[ignore = "needs clang"]
fn whatever_is_printed_stays_within_the_recursion_limit() {
    let comment = format!("/**\n{}*/", "A line.\n".repeat(2000));
    let mut text = String::new();
    for (name, depth, units) in [
        ("deep", 20, 1),
        ("wide", 1, 80),
        ("flat", 0, 84),
        ("too_much", 10, 70),
    ] {
        let bits: String = (0..units)
            .map(|index| format!("char b{index} : 8;"))
            .collect();
        let (open, close) = ("struct {".repeat(depth), "} a;".repeat(depth));
        text += &format!("{comment} struct {name} {{ {open} {bits} {close} }};\n");
    }
    let folder = Folder::new();
    let header = folder.file("a.h", text);
    let run = import(&[&header]);
    assert!(
        run.stderr.starts_with("warning: skipped `struct too_much`"),
        "{}",
        run.stderr
    );
    let source = run.success();
    assert_eq!(
        declared(&source),
        [("struct", "deep"), ("struct", "wide"), ("struct", "flat")]
    );
    assert_verified(
        "limits",
        &[Imported {
            header,
            source,
            options: String::new(),
        }],
    );
}

/// The header has no type whose size differs between that target and this one.
#[test]
#[ignore = "needs clang"]
#[cfg(target_arch = "x86_64")]
fn microsofts_rules_are_followed() {
    let target = "--target=x86_64-pc-windows-msvc";
    let clang = std::env::var("CLANG").unwrap_or("clang".to_owned());
    let mut module = imported("microsoft", &[target]);
    assert_ne!(module.source, imported("microsoft", &[]).source);
    module.options = format!(".compiler({clang:?}).flag({target:?})");
    assert_verified("microsoft", &[module]);
}

#[test]
#[ignore = "needs clang, clippy and rustfmt"]
fn rusts_tools_have_nothing_to_say() {
    let consumer = Consumer::new("tidy");
    for name in ["comments", "layouts", "names"] {
        consumer.file(&format!("src/{name}.rs"), &imported(name, &[]).source);
    }
    consumer.file(
        "src/lib.rs",
        "pub mod comments;\npub mod layouts;\npub mod names;\n",
    );
    consumer.file(
        "src/bin/private.rs",
        "mod layouts {\n    include!(\"../layouts.rs\");\n}\n\
         mod names {\n    include!(\"../names.rs\");\n}\n\
         fn main() {}\n",
    );
    run(&mut consumer.cargo(&["fmt", "--check"])).success();
    run(&mut consumer.cargo(&["clippy", "--", "-Dwarnings"])).success();
    run(&mut consumer.cargo(&["doc", "--no-deps", "--lib"])).success();
    let doc_tests = run(&mut consumer.cargo(&["test", "--doc"])).success();
    assert!(doc_tests.contains("running 0 tests"), "{doc_tests}");
}

#[test]
#[ignore = "needs clang"]
fn comments_are_kept_as_text() {
    let source = imported("comments", &[]).source;
    assert!(
        source.contains("    /// A point, in `metres`; see \\[missing\\] and"),
        "{source}"
    );
    assert!(
        source.contains("            /// One bit.\n            z: 1,\n"),
        "{source}"
    );
    assert!(
        source.contains("    /// A side.\n    /// @pad: not a command"),
        "{source}"
    );
    let traps: Vec<_> = source
        .lines()
        .filter(|line| line.contains("compile_error"))
        .collect();
    assert_eq!(traps.len(), 5);
    assert!(
        traps
            .iter()
            .all(|line| line.trim_start().starts_with("/// ")),
        "{source}"
    );
}
