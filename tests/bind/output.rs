//! The engine's output compiles cleanly, and its layouts are the C compiler's.

use crate::consumer::{Imported, consumer, declared, verify};
use crate::run::{Run, bind, said};
use crate::support::{clang, header};

fn imported(name: &str) -> Imported {
    Imported::new(&header(name), bind(&header(name)).types())
}

fn bound(name: &str) -> Imported {
    Imported::new(&header(name), bind(&header(name)).source())
}

/// Compiles `modules` in a crate called `name`, and checks them with the C compiler.
#[track_caller]
pub fn assert_verified(name: &str, modules: &[Imported]) {
    if let Err(error) = verify(name, modules) {
        panic!("{error}");
    }
}

#[test]
#[ignore = "needs clang"]
fn hard_layouts_and_names_match_the_c_compiler() {
    let modules = ["layouts", "names", "comments"].map(imported);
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
    let mut module = imported("comments");
    module.source = module.source.replace("z: 1", "z: 2") + "pub const RIGHT: i32 = 7;";
    let error = verify("wrong", &[module]).unwrap_err();
    assert!(
        error.contains("point") && error.contains("width") && error.contains("7 in Rust"),
        "{error}"
    );
}

#[test]
#[ignore = "needs clang"]
fn they_match_when_bound_too() {
    assert_verified("hard-bound", &["layouts", "names", "odd"].map(bound));
}

#[test]
#[ignore = "needs clang"]
fn no_struct_is_lost_for_a_member_that_rust_lacks() {
    let run = bind(&header("odd")).imported(&[]);
    assert_eq!(said(&run), "");
    let module = Imported::new(&header("odd"), run.text().to_owned());
    assert_eq!(declared(&module.source).len(), 10, "{}", module.source);
    assert!(
        module.source.contains("data: [max_align_t; 0]"),
        "{}",
        module.source
    );
    assert_verified("odd", &[module]);
}

/// GCC 12 ignores the attribute, so only clang can confirm it.
#[test]
#[ignore = "needs clang"]
fn an_aligned_enum_is_laid_out_as_clang_has_it() {
    let mut module = imported("aligned_enum");
    assert!(module.source.contains("#[layout(size = 32, align = 16)]"));
    module.options = format!(".compiler({:?})", clang());
    assert_verified("aligned-enum", &[module]);
}

/// The header has no type whose size differs between that target and this one.
#[test]
#[ignore = "needs clang"]
#[cfg(target_arch = "x86_64")]
fn microsofts_rules_are_followed() {
    let target = "--target=x86_64-pc-windows-msvc";
    let builder = bind(&header("microsoft")).clang_option(target);
    let mut module = Imported::new(&header("microsoft"), builder.types());
    assert_ne!(module.source, imported("microsoft").source);
    module.options = format!(".compiler({:?}).flag({target:?})", clang());
    assert_verified("microsoft", &[module]);
}

#[test]
#[ignore = "needs clang, clippy and rustfmt"]
fn rusts_tools_have_nothing_to_say() {
    let consumer = consumer("tidy");
    let loaded = bind(&header("library")).load("Library").source();
    let marked = bind(&header("attributes")).load("Library").source();
    let mut modules = vec![("loaded".to_owned(), loaded), ("marked".to_owned(), marked)];
    for name in ["comments", "layouts", "names"] {
        modules.push((format!("imported_{name}"), imported(name).source));
    }
    for name in ["attributes", "library", "names", "symbols", "values"] {
        modules.push((format!("bound_{name}"), bound(name).source));
    }
    modules.sort();
    let (mut public, mut private) = (String::new(), String::new());
    for (name, source) in &modules {
        consumer.file(&format!("src/{name}.rs"), source);
        public += &format!("pub mod {name};\n");
        private += &format!("mod {name} {{\n    include!(\"../{name}.rs\");\n}}\n");
    }
    consumer.file("src/lib.rs", public);
    consumer.file("src/bin/private.rs", private + "fn main() {}\n");
    consumer.cargo(&["fmt", "--check"]);
    consumer.cargo(&["clippy", "--", "-Dwarnings"]);
    consumer.cargo(&["doc", "--no-deps", "--lib"]);
    let doc_tests = consumer.cargo(&["test", "--doc"]);
    assert!(doc_tests.contains("running 0 tests"), "{doc_tests}");
}

#[test]
#[ignore = "needs clang"]
fn comments_are_kept_as_text() {
    let source = imported("comments").source;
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
