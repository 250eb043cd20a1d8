//! What Rust would pass unlike C cannot be called.

use crate::run::{Run, bind, said};
use crate::support::{Folder, assert_has, assert_lacks};

const SHAPES: &str = "
    struct gap { float a; long : 0; float b; };
    struct pair { float x, y; };
    typedef union { int *number; char *text; } either __attribute__((transparent_union));
    union __attribute__((transparent_union)) other { int *number; char *text; };
    typedef union { int *number; char *text; } plain;
    struct calls {
        float (*gap)(struct gap);
        struct gap (*result)(void);
        void (*either)(either);
        void (*other)(union other);
        void (*wide)(long double);
        void (__attribute__((ms_abi)) *foreign)(int);
        float (*pair)(struct pair, struct gap *, plain);
    };
    float take_gap(struct gap);
    void take_either(either);
    float take_pair(struct pair);";

#[test]
#[ignore = "needs clang"]
fn such_a_callback_is_marked() {
    let folder = Folder::new();
    let run = bind(&folder.file("a.h", SHAPES))
        .target("x86_64-linux-gnu")
        .imported(&[]);
    let marked = ["gap", "result", "either", "other", "wide", "foreign"];
    assert_eq!(said(&run).lines().count(), marked.len(), "{}", said(&run));
    for name in marked {
        let warning = format!("the callback in `calls.{name}` is not callable");
        assert_has(&said(&run), &[&warning]);
        let member = format!("{name}: Option<unsafe extern \"C\" fn(core::convert::Infallible)>");
        assert_has(run.text(), &[&member]);
    }
    assert_has(run.text(), &["fn(pair, *mut gap, plain) -> f32"]);
}

#[test]
#[ignore = "needs clang"]
fn such_a_function_is_skipped_on_the_targets_where_it_differs() {
    let folder = Folder::new();
    let header = folder.file("a.h", SHAPES);
    let run = bind(&header).target("x86_64-linux-gnu").bound();
    assert_has(
        &said(&run),
        &[
            "skipped take_gap: Rust would not pass `struct gap` by value as C does",
            "skipped take_either: `either` is a transparent union",
        ],
    );
    assert_lacks(run.text(), &["take_gap", "take_either"]);
    assert_has(run.text(), &["fn take_pair("]);
    let windows = bind(&header).target("x86_64-pc-windows-msvc").source();
    assert_has(&windows, &["fn take_gap("]);
}

/// `native_library!` refuses by the declared type, and the command by the header's.
#[test]
#[ignore = "needs clang"]
fn the_macro_accepts_each_function_that_is_bound() {
    let mut text = std::fs::read_to_string(crate::support::header("layouts")).unwrap();
    text += include_str!("headers/odd.h");
    let folder = Folder::new();
    let types = bind(&folder.file("a.h", &text)).source();
    for (kind, name) in crate::consumer::declared(&types) {
        if text.contains(&format!("{kind} {name} {{"))
            || text.contains(&format!("PACKED {name} {{"))
        {
            text += &format!("{kind} {name} pass_{name}({kind} {name});\n");
        }
    }
    let source = bind(&folder.file("a.h", text)).load("Library").source();
    assert!(source.matches("fn pass_").count() > 20, "{source}");
    let consumer = crate::consumer::consumer("passing");
    consumer.file("src/lib.rs", source).cargo(&["check"]);
}
