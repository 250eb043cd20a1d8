//! The types against the headers of every release, as clang lays them out for three targets.
//!
//! The figures are the pins in the source, which Rust enforces on each target. Reflection has only
//! this target's, and `long` differs on Windows.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use native_struct::cuda::vectors;
use native_struct::reflect::{Layout, Version};

use crate::common::c::Compiler;
use crate::common::{self, nvidia};

const TARGETS: [&str; 3] = [
    "x86_64-linux-gnu",
    "aarch64-linux-gnu",
    "x86_64-pc-windows-msvc",
];

/// All that the headers take from a target's own library.
const STANDARD_LIBRARY: &str = r#"#pragma once
#include <stddef.h>
#define assert(condition)
extern "C" void *memcpy(void *, const void *, size_t);
namespace std { using ::memcpy; template <class T> T &&move(T &); }"#;

fn in_release(release: Version) -> impl Iterator<Item = Layout> {
    let layouts = vectors::layouts().map(|(_, layout)| layout);
    layouts.filter(move |layout| layout.since <= Some(release))
}

/// The text of the files in `folder` whose names `wanted` accepts.
fn text_of(folder: &Path, wanted: impl Fn(&str) -> bool) -> String {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files
        .filter(|file| wanted(file.file_name().to_str().unwrap()))
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect()
}

fn declarations() -> String {
    text_of(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("layouts/vectors"),
        |_| true,
    )
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn c_type(rust: &str) -> &str {
    match rust {
        "i8" => "signed char",
        "u8" => "unsigned char",
        "i16" => "short",
        "u16" => "unsigned short",
        "i32" => "int",
        "u32" => "unsigned",
        "c_long" => "long",
        "c_ulong" => "unsigned long",
        "i64" => "long long",
        "u64" => "unsigned long long",
        "f32" => "float",
        "f64" => "double",
        declared => declared,
    }
}

/// C++ that includes the type's header, and asserts each pin and member type in its declaration.
fn assertions(layout: &Layout, declarations: &str) -> String {
    let name = layout.name;
    let declaration = declarations
        .split("native_struct! {")
        .find(|text| text.contains(&format!("pub struct {name} {{")))
        .unwrap()
        .replace("size_of::<core::ffi::c_long>()", "sizeof(long)");
    let mut facts = vec![
        format!(
            "sizeof({name}) == {}",
            between(&declaration, "size = ", ",")
        ),
        format!(
            "alignof({name}) == {}",
            between(&declaration, "align = ", ")]")
        ),
    ];
    for member in layout.fields.iter().map(|field| field.c_name) {
        let pinned = between(&declaration, &format!(" {member}: "), ",");
        let (ty, offset) = pinned.split_once(" => ").unwrap();
        facts.push(format!("__builtin_offsetof({name}, {member}) == {offset}"));
        facts.push(format!(
            "__is_same(decltype({name}::{member}), {})",
            c_type(ty)
        ));
    }
    let facts = facts.iter().map(|fact| format!("static_assert({fact});\n"));
    format!(
        "#include <{}>\n{}",
        layout.c_header.unwrap(),
        String::from_iter(facts)
    )
}

fn judge(release: Version, target: &str, declarations: &str) -> Result<String, String> {
    let library = common::folder();
    for name in ["utility", "cstring", "string.h", "assert.h"] {
        fs::write(library.path().join(name), STANDARD_LIBRARY).unwrap();
    }
    let source: String = in_release(release)
        .map(|layout| assertions(&layout, declarations))
        .collect();
    Compiler::clang()
        .flags("-x c++ -std=c++17 -w -ffreestanding -nostdlibinc -fno-access-control".split(' '))
        .flags([
            Path::new("-I"),
            &nvidia::headers(release),
            Path::new("-I"),
            library.path(),
        ])
        .try_run(&["-fsyntax-only", &format!("--target={target}")], &source)
}

#[test]
#[ignore = "needs clang and CUDA's headers"]
fn layouts_and_member_types_are_those_of_every_release() {
    let declarations = declarations();
    for release in nvidia::releases() {
        for target in TARGETS {
            if let Err(errors) = judge(release, target, &declarations) {
                panic!("{release} on {target}: {errors}");
            }
        }
    }
}

#[test]
#[ignore = "needs clang and CUDA's headers"]
fn planted_faults_are_found() {
    for (right, wrong) in [
        ("size = 32, align = 32", "size = 32, align = 16"),
        ("y: f32 => 4", "y: i32 => 4"),
        (
            "y: c_long => size_of::<core::ffi::c_long>()",
            "y: c_long => 8",
        ),
    ] {
        let declarations = declarations().replace(right, wrong);
        let errors = judge(nvidia::newest(), TARGETS[2], &declarations).unwrap_err();
        assert!(errors.contains("static_assert"), "{errors}");
    }
}

/// The struct that a line of one of the headers names, if it does.
fn struct_name(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix("typedef __device_builtin__ struct ") {
        return rest.split(' ').next();
    }
    if line.starts_with("struct ") {
        return line.strip_suffix(" {")?.rsplit(' ').next();
    }
    let name = line.strip_prefix("} ")?.strip_suffix(';')?;
    name.ends_with("_raw").then_some(name)
}

#[test]
#[ignore = "needs CUDA's headers"]
fn each_release_has_just_the_types_that_are_not_newer() {
    for release in nvidia::releases() {
        let text = text_of(&nvidia::headers(release), |name| {
            let starts = ["vector_types.h", "cuda_fp", "cuda_bf16", "cuda_tf32"];
            starts.iter().any(|start| name.starts_with(start))
        });
        let theirs: BTreeSet<_> = text.lines().filter_map(struct_name).collect();
        let ours: BTreeSet<_> = in_release(release).map(|layout| layout.name).collect();
        let differences: Vec<_> = theirs.symmetric_difference(&ours).collect();
        assert!(differences.is_empty(), "{release}: {differences:?}");
    }
}
