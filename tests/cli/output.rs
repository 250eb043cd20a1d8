//! The importer's output compiles cleanly, and its layouts are the C compiler's.

use crate::command::{import, run};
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

#[test]
#[ignore = "needs clang"]
fn hard_layouts_and_names_match_the_c_compiler() {
    let modules = ["layouts", "names", "comments"].map(|name| imported(name, &[]));
    assert_eq!(
        modules
            .each_ref()
            .map(|module| declared(&module.source).len()),
        [38, 21, 2]
    );
    Consumer::new("hard")
        .verify("hard", &modules)
        .unwrap_or_else(|error| panic!("{error}"));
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
    Consumer::new("microsoft")
        .verify("microsoft", &[module])
        .unwrap_or_else(|error| panic!("{error}"));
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
