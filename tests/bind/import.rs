//! Which types are imported, and how they are written.

use crate::consumer::declared;
use crate::run::{Run, bind, said};
use crate::support::Folder;
use native_struct::bind::{Builder, Error};

const SHAPES: &str = r#"
#include "units.h"
typedef struct canvas *canvas_t;
typedef struct {
    uint32_t type;
    struct point corner;
    union { struct { metres width, height; } size; const char *name; };
    unsigned filled : 1, : 3, layer : 4;
    canvas_t canvas;
} shape;
struct lone { int a; };
"#;

const UNITS: &str = "
typedef unsigned int uint32_t;
typedef float metres;
struct point { short x, y; };
struct unused { int a; };
";

fn shapes(builder: Builder, types: &[&str]) -> String {
    let folder = Folder::new();
    folder.file("include/units.h", UNITS);
    let builder = builder
        .header(folder.file("shapes.h", SHAPES))
        .include(folder.path("include"));
    builder.imported(types).text().to_owned()
}

fn names(source: &str) -> Vec<&str> {
    declared(source).into_iter().map(|(_, name)| name).collect()
}

#[test]
#[ignore = "needs clang"]
fn a_type_is_written_as_a_person_would() {
    let expected = "\
use core::ffi::{c_char, c_short, c_uint};
use native_struct::prelude::*;

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type metres = f32;

native_struct! {
    #[layout(size = 4, align = 2)]
    pub struct point {
        x: c_short => 0,
        y: c_short => 2,
    }
}

native_handle! {
    pub struct canvas_t;
}

native_struct! {
    #[layout(size = 32, align = 8)]
    pub struct shape {
        r#type: u32 => 0,
        corner: point => 4,
        _: union {
            size: struct {
                width: metres => 8,
                height: metres => 12,
            },
            name: *const c_char => 8,
        },
        _: c_uint as { filled: 1, _: 3, layer: 4 } => 16,
        canvas: canvas_t => 24,
    }
}
";
    assert_eq!(
        shapes(Builder::new().target("aarch64-linux-gnu"), &["shape"]),
        expected
    );
}

#[test]
#[ignore = "needs clang"]
fn with_no_type_the_headers_own_come_with_what_they_need() {
    assert_eq!(
        names(&shapes(Builder::new(), &[])),
        ["point", "canvas_t", "shape", "lone"]
    );
}

#[test]
#[ignore = "needs clang"]
fn a_type_may_have_its_keyword_be_repeated_or_come_from_an_included_header() {
    assert_eq!(
        names(&shapes(Builder::new(), &["struct lone", "unused", "lone"])),
        ["unused", "lone"]
    );
}

#[test]
#[ignore = "needs clang"]
fn defines_the_target_and_clangs_options_reach_clang() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        "struct a { char name[LENGTH]; long count; extra more; };",
    );
    let first = folder.file("first.h", "typedef char extra;");
    for (target, pin) in [
        ("i686-linux-gnu", 12),
        ("aarch64-linux-gnu", 16),
        ("x86_64-pc-windows-msvc", 12),
    ] {
        let source = bind(&header)
            .define("LENGTH=9")
            .target(target)
            .clang_option("-include")
            .clang_option(&first)
            .types();
        assert!(source.contains("name: [c_char; 9] => 0,"), "{source}");
        assert!(
            source.contains(&format!("count: c_long => {pin},")),
            "{target}: {source}"
        );
    }
}

#[test]
#[ignore = "needs clang"]
fn a_type_that_cannot_be_expressed_is_named_and_the_rest_still_come() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        r#"struct __attribute__((scalar_storage_order("big-endian"))) wire { short port; };
         #pragma scalar_storage_order big-endian
         struct marked { short port; };
         #pragma scalar_storage_order default
         typedef struct { int x; } odd __attribute__((aligned(16)));
         struct __attribute__((packed)) chain { long long a : 63, b : 63, c : 63; };
         struct __attribute__((scalar_storage_order("little-endian"))) native { short port; };
         struct fine { struct wire *pointer; struct wire inner[2]; };"#,
    );
    let all = bind(&header).target("x86_64-linux-gnu").imported(&[]);
    let reasons = [
        "`fine.inner` is only bytes: it needs `struct wire`",
        "skipped struct wire: GCC swaps the bytes",
        "skipped struct marked: GCC swaps the bytes",
        "skipped odd: the size, 4, is no multiple of the alignment, 16",
        "skipped struct chain: the bitfields from `a`",
    ];
    assert_eq!(said(&all).lines().count(), reasons.len(), "{}", said(&all));
    for (line, reason) in said(&all).lines().zip(reasons) {
        assert!(line.starts_with(reason), "{line}");
    }
    let source = all.text();
    assert_eq!(names(source), ["native", "fine"]);
    assert!(source.contains("pointer: *mut c_void => 0,"), "{source}");

    let builder = bind(&header).target("x86_64-linux-gnu");
    let Err(Error::Unbound { items, rest }) = builder.import(&["wire", "native", "fine"]) else {
        panic!("a type that was asked for by name must come");
    };
    assert_eq!(
        (items[0].name.as_str(), rest.text()),
        ("struct wire", source)
    );
}

#[test]
#[ignore = "needs clang"]
fn types_have_the_names_that_bind_gives_them() {
    for name in ["layouts", "names"] {
        let builder = bind(&crate::support::header(name));
        let (imported, bound) = (builder.types(), builder.source());
        let invocations = imported.split("\nnative_").skip(1);
        for invocation in invocations.map(|it| it.split("\n}\n").next().unwrap()) {
            assert!(bound.contains(invocation), "{invocation}");
        }
        assert!(imported.contains("native_struct!") && !imported.contains("pub const"));
    }
}

#[test]
#[ignore = "needs clang"]
fn a_target_needs_no_c_library_for_the_standard_integers() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        "#include <stdint.h>\nstruct a { uint64_t b; uintptr_t c; uint8_t d; };",
    );
    let source = bind(&header).target("powerpc-linux-gnu").types();
    assert!(
        source.contains("c: usize => 8,\n        d: u8 => 12,"),
        "{source}"
    );
}

#[test]
#[ignore = "needs clang"]
fn a_long_expression_does_not_overflow_the_stack() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        format!("enum sum {{ SUM = 0{} }};", "+1".repeat(500)),
    );
    assert!(bind(&header).types().contains("SUM = 500,"));
}
