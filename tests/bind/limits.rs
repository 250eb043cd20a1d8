//! What is within the stated limits compiles, and what is past them is refused by name.

use crate::consumer::{Imported, declared};
use crate::output::assert_verified;
use crate::run::{Run, bind, bound_text, said};
use crate::support::{Folder, assert_has, clang};
use native_struct::bind::Builder;

#[path = "../../src/bind/limits.rs"]
#[allow(dead_code)]
mod stated;
use stated::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// Imports and verifies `text`, and gives the last type that came and what was said.
#[track_caller]
fn verified(name: &str, text: &str) -> (String, String) {
    let folder = Folder::new();
    let header = folder.file("a.h", text);
    let run = bind(&header).imported(&[]);
    let stderr = said(&run);
    let mut module = Imported::new(&header, run.text().to_owned());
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
            "skipped struct s{DEPTH}: types nest past the limit"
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
    assert!(stderr.starts_with("skipped struct too_much"), "{stderr}");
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
    let macros = lines(60, |it| {
        format!("#define M{} (M{it} + M{it} * sizeof(char[1]))", it + 1)
    });
    let folder = Folder::new();
    let text = format!("struct s {{ {members} }};\n#define M0 1\n{macros}");
    let run = bind(&folder.file("a.h", text)).bound();
    assert_has(
        &said(&run),
        &[
            &format!("s: its members are past the limit of {MEMBERS}"),
            &format!("M60: a macro that expands past the limit of {EXPANSION} tokens"),
        ],
    );
    assert_has(run.text(), &["M8: c_ulong = 256;"]);
}

#[test]
#[ignore = "needs clang"]
fn a_chain_of_numbers_has_no_limit_and_keeps_cs_precedence() {
    let mut text = "#include <stddef.h>\n#define ADD(a, b) ((a) + (b))\n#define TWICE(a) a * 2
        #define QUOTE(a) #a\n#define TEXT(a) QUOTE(a)\n"
        .to_owned();
    for (name, form) in [
        ("P", "(@ + 1)"),
        ("B", "@ + 1"),
        ("F", "ADD(@, 1)"),
        ("A", "@"),
    ] {
        text += &format!("#define {name}0 ((size_t)0)\n");
        text += &lines(3 * NESTING, |it| {
            format!(
                "#define {name}{} {}",
                it + 1,
                form.replace('@', &format!("{name}{it}"))
            )
        });
    }
    text += "#define TIMES B100 * 2\n#define MINUS 500 - B100\n#define ARGUMENT TWICE(B100)
        #define LENGTH sizeof(TEXT(A200))\n#define BROKEN (P100 + 1) 2\n#define AFTER (BROKEN + 1)";
    let run = bound_text(Builder::new(), &text);
    let last = 3 * NESTING;
    for name in ["P", "B", "F"] {
        assert_has(run.text(), &[&format!(" {name}{last}: usize = {last};")]);
    }
    let exact = [
        "TIMES: usize = 101;",
        "MINUS: usize = 600;",
        "ARGUMENT: usize = 101;",
    ];
    assert_has(run.text(), &exact);
    assert_has(
        run.text(),
        &[&format!(" A{last}: usize = 0;"), "LENGTH: c_ulong = 12;"],
    );
    assert_has(&said(&run), &["skipped BROKEN", "skipped AFTER"]);
}

#[test]
#[ignore = "needs clang"]
fn brackets_and_operators_within_each_other() {
    let brackets = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let text = format!(
        "#define MOST {}\n#define MORE {}\n#define SIGNS {}1\n#define SUM 0{}",
        brackets(NESTING - 1),
        brackets(NESTING + 1),
        "- ".repeat(5 * NESTING),
        "+1".repeat(4000),
    );
    let run = bound_text(Builder::new(), &text);
    assert_has(run.text(), &["MOST: c_int = 1;", "SUM: c_int = 4000;"]);
    for name in ["MORE", "SIGNS"] {
        assert_has(
            &said(&run),
            &[&format!(
                "{name}: a macro that nests past the limit of {NESTING}"
            )],
        );
    }
}
