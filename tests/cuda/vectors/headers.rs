//! The types against the headers of every release, as clang lays them out for three targets.
//!
//! The figures are the pins in the source, which Rust enforces on each target. Reflection has only
//! this target's, and `long` differs on Windows.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use native_struct::cuda::vectors;
use native_struct::reflect::{Layout, Version};

use crate::checker::symbols::c_type;
use crate::checker::{AARCH64_LINUX, Api, Headers, X86_64_LINUX, X86_64_WINDOWS};
use crate::checker::{assert_every_release_agrees, claims::false_claims};
use crate::common::nvidia;

const VECTORS: Api = Api {
    stand_ins: &[
        ("utility", STANDARD_LIBRARY),
        ("cstring", STANDARD_LIBRARY),
        ("string.h", STANDARD_LIBRARY),
        ("assert.h", STANDARD_LIBRARY),
    ],
    ..Api::PLAIN
};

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

/// Each pin and member type in the type's declaration, as a condition in C++.
fn facts(layout: &Layout, declarations: &str) -> Vec<String> {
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
    facts
}

/// The facts that the headers deny.
fn denied(release: Version, target: &'static str, declarations: &str) -> Vec<String> {
    let includes: String = in_release(release)
        .map(|layout| format!("#include <{}>\n", layout.c_header.unwrap()))
        .collect();
    let facts = in_release(release).flat_map(|layout| facts(&layout, declarations));
    let claims: Vec<_> = facts.map(|fact| (fact.clone(), fact)).collect();
    let headers = Headers::new(&VECTORS, release, target);
    false_claims(&headers.clang_cpp(), &includes, &claims)
}

#[test]
#[ignore = "needs clang and CUDA's headers"]
fn layouts_and_member_types_are_those_of_every_release() {
    let declarations = declarations();
    for target in [X86_64_LINUX, AARCH64_LINUX, X86_64_WINDOWS] {
        assert_every_release_agrees(|release| denied(release, target, &declarations));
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
        let denied = denied(nvidia::newest(), X86_64_WINDOWS, &declarations);
        assert!(!denied.is_empty(), "{wrong}");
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
