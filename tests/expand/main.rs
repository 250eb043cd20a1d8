//! The macros' whole output for each file in features/, so that a change to them shows as a diff.
//!
//! Run with `EXPAND=overwrite` to accept one.

#[path = "../common/mod.rs"]
mod common;

// Compiled here too, so that they are formatted and linted.
mod features;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use common::scratch::{Scratch, this_crate};
use native_struct::__private::{ACCESSOR_FORMS, RESERVED_NAMES, scope};

fn features() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/expand/features")
}

fn expansion(package: &str, source: &Path) -> String {
    let feature = if source.ends_with("kernels.rs") {
        "gpu"
    } else {
        "verify"
    };
    let scratch = Scratch::new(package, &this_crate(&[feature]));
    scratch.file("src/lib.rs", fs::read(source).unwrap());
    let mut cargo = scratch.command(&["rustc", "--", "-Zunpretty=expanded"]);
    // For this package alone, so that its dependencies are not built again.
    common::run(cargo.env("RUSTC_BOOTSTRAP", package)).replace("::native_struct::", "$crate::")
}

#[test]
#[rustversion::attr(
    not(stable(1.95)),
    ignore = "the snapshots are as Rust 1.95 prints them"
)]
fn the_output_is_as_last_accepted() {
    let mut changed = Vec::new();
    for entry in fs::read_dir(features()).unwrap() {
        let source = entry.unwrap().path();
        if source.extension().unwrap() != "rs" || source.ends_with("mod.rs") {
            continue;
        }
        let (snapshot, output) = (source.with_extension("txt"), expansion("expand", &source));
        if env::var("EXPAND").is_ok_and(|mode| mode == "overwrite") {
            fs::write(&snapshot, &output).unwrap();
        }
        if fs::read_to_string(&snapshot).ok() != Some(output) {
            changed.push(snapshot);
        }
    }
    assert!(
        changed.is_empty(),
        "{changed:?} changed: run this with EXPAND=overwrite, and read `git diff`"
    );
}

#[test]
fn the_lists_of_names_are_what_a_struct_has() {
    let plain = expansion("names", &features().join("plain.rs"));
    let emitted: BTreeSet<String> = (plain.split("pub const ").skip(1))
        .map(|item| item.trim_start_matches("unsafe ").trim_start_matches("fn "))
        .map(|item| item.split(['(', '<', ':']).next().unwrap().into())
        .collect();
    let listed = (ACCESSOR_FORMS.iter().chain(RESERVED_NAMES))
        .chain(&["MEMBER", "set"])
        .map(|form| form.replace("{}", "member"));
    assert_eq!(emitted, listed.collect());
}

#[test]
fn a_member_with_a_reserved_name_is_told_so() {
    for name in RESERVED_NAMES.iter().map(|name| name.to_lowercase()) {
        assert!(
            panic::catch_unwind(|| scope::__refuse_clash([&name])).is_err(),
            "{name}"
        );
    }
}

/// Output that nests once for each member, as a chain of calls does, overflows rustc's stack.
#[test]
#[ignore = "compiles 6,000 members, which is slow"]
fn thousands_of_members_compile() {
    let members: String = (0..6000).map(|index| format!("m{index}: u32,")).collect();
    let source = format!(
        "native_struct::native_struct! {{ pub struct Wide {{ {members} }} }}
        const _: () = assert!(Wide::M5999 == 4 * 5999);"
    );
    Scratch::new("wide", &this_crate(&[]))
        .file("src/lib.rs", source)
        .cargo(&["check"]);
}
