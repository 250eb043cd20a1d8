//! What is within the stated limits compiles, and what is past them is refused by name.

use crate::command::{Folder, assert_has, bind, clang, import};
use crate::consumer::{Imported, declared};
use crate::output::assert_verified;

#[path = "../../src/bind/limits.rs"]
#[allow(dead_code)]
mod stated;
use stated::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// Imports and verifies `text`, and gives the last type that came and standard error.
#[track_caller]
fn verified(name: &str, text: &str) -> (String, String) {
    let folder = Folder::new();
    let header = folder.file("a.h", text);
    let run = import(&[&header]);
    let stderr = run.stderr.clone();
    let mut module = Imported::new(&header, run.success());
    // GCC has its own idea of a wide vector's alignment.
    module.options = format!(".compiler({:?})", clang());
    let last = declared(&module.source).pop().unwrap().1.to_owned();
    assert_verified(name, &[module]);
    (last, stderr)
}

#[test]
#[ignore = "needs clang"]
fn types_within_each_other() {
    let nest = |it| format!("struct s{} {{ struct s{it} m; char c; }};", it + 1);
    let text = format!("struct s0 {{ int a; }};\n{}", lines(DEPTH, nest));
    let (last, stderr) = verified("nested", &text);
    assert_eq!(last, format!("s{}", DEPTH - 1));
    assert_has(
        &stderr,
        &[&format!(
            "skipped `struct s{DEPTH}`: types nest past the limit"
        )],
    );
}

#[test]
#[ignore = "needs clang"]
fn arrays_pointers_and_callbacks_within_each_other() {
    let mut text = "typedef int a0, p0, f0;\n".to_owned();
    text += &lines(DEPTH * DERIVED_PER_LEVEL + 10, |it| {
        let next = it + 1;
        format!("typedef a{it} a{next}[1]; typedef p{it} *p{next}; typedef void (*f{next})(f{it});")
    });
    let most = (DEPTH - 1) * DERIVED_PER_LEVEL;
    text += &format!("struct s {{ a{most} a; p{most} p; f{} f; }};", most / 2);
    let (last, stderr) = verified("derived", &text);
    assert_eq!(last, "s");
    assert_has(&stderr, &["types nest past the limit"]);
}

#[test]
#[ignore = "needs clang"]
fn a_type_that_doubles_at_each_level() {
    let double = |it| format!("struct s{} {{ struct s{it} a, b; }};", it + 1);
    let text = format!("struct s0 {{ int a; }};\n{}", lines(20, double));
    let (last, stderr) = verified("doubling", &text);
    assert_eq!(last, format!("s{}", PARTS.ilog2() - 2));
    assert_has(&stderr, &[&format!("are past the limit of {PARTS}")]);
}

#[test]
#[ignore = "needs clang"]
fn a_chain_of_typedefs_has_no_limit() {
    let chain = lines(1000, |it| format!("typedef t{it} t{};", it + 1));
    let text = format!("typedef int t0;\n{chain}struct s {{ t1000 a; }};");
    assert_eq!(verified("chain", &text), ("s".to_owned(), String::new()));
}

#[test]
#[ignore = "needs clang"]
fn inline_types_and_units_beside_the_longest_comment() {
    let comment = format!("/**\n{}*/", "A line.\n".repeat(2000));
    let mut text = String::new();
    for (name, depth, units) in [
        ("deep", 20, 1),
        ("wide", 1, STEPS - STEPS_PER_LEVEL),
        ("flat", 0, STEPS),
        ("too_much", 0, STEPS + 1),
    ] {
        let bits = lines(units, |index| format!("char b{index} : 8;"));
        let (open, close) = ("struct {".repeat(depth), "} a;".repeat(depth));
        text += &format!("{comment} struct {name} {{ {open} {bits} {close} }};\n");
    }
    let (last, stderr) = verified("steps", &text);
    assert_eq!(last, "flat");
    assert!(
        stderr.starts_with("warning: skipped `struct too_much`"),
        "{stderr}"
    );
}

#[test]
#[ignore = "needs clang"]
fn the_widest_callback_vector_and_unit() {
    let ints = |count| vec!["int"; count].join(", ");
    let text = format!(
        "struct s {{
            void (*most)({});
            void (*more)({});
            __attribute__((vector_size({VECTOR_BYTES}))) char lanes;
            struct __attribute__((packed)) {{ long long a : 63, b : 63, c : {}; }} unit;
        }};",
        ints(CALLBACK_ARGUMENTS),
        ints(CALLBACK_ARGUMENTS + 1),
        UNIT_BYTES * 8 - 126,
    );
    let (_, stderr) = verified("widest", &text);
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    assert_has(&stderr, &["`s.more` is not callable"]);
}

#[test]
#[ignore = "needs clang"]
fn too_many_members_and_a_macro_that_doubles() {
    let members = lines(MEMBERS + 1, |it| format!("char m{it};"));
    let macros = lines(60, |it| format!("#define M{} (M{it} + M{it})", it + 1));
    let folder = Folder::new();
    let text = format!("struct s {{ {members} }};\n#define M0 1\n{macros}");
    let run = bind(&[&folder.file("a.h", text)]);
    assert_has(
        &run.stderr,
        &[
            &format!("s (its members are past the limit of {MEMBERS})"),
            &format!("M60 (a macro that expands past the limit of {EXPANSION} tokens)"),
        ],
    );
    assert_has(&run.success(), &["M10: c_int = 1024;"]);
}

#[test]
#[ignore = "needs clang"]
fn a_large_library_comes_in_parts() {
    let comment = format!("/**\n{}*/", "A line.\n".repeat(80));
    let text = lines(25, |it| format!("{comment} enum code call{it}(int);"));
    let folder = Folder::new();
    let header = folder.file("a.h", format!("enum code {{ FINE }};\n{text}"));
    let config = "library = { load = 'Large', reflect = true, status.type = 'code' }";
    let source = bind(&[&header, "--config", &folder.file("a.toml", config)]).success();
    assert_eq!(source.matches("native_library!").count(), 25);
    let last = "const _: unsafe fn(&Large, i32) -> Result<(), native_struct::load::Error> = Large::call24;";
    assert_verified("parts", &[Imported::new(&header, source + last)]);
}
