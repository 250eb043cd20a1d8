//! rustc's instructions for a declaration, counted by cachegrind. Unlike a time, the count repeats.

use std::fs;
use std::process::Command;

use crate::common::scratch::{Scratch, this_crate};
use crate::common::{output, run};

/// The release that the macro's cost is held against.
const BASELINE: &str = "4e29d26";
const TYPES: usize = 100;
const MEMBERS: &str = "a: u8, b: u64, c: f32, d: *mut u8, e: [u16; 4], f: usize, g: i32, h: i32";

/// A built package that depends on one version of this crate.
fn dependent(name: &str, dependency: &str) -> Scratch {
    let scratch = Scratch::new(name, dependency).alone();
    scratch.file("src/lib.rs", "").cargo(&["build"]);
    scratch
}

fn baseline_dependency() -> String {
    let source = Scratch::new("instructions-source", "").folder;
    let archive = source.join("source.tar");
    run(Command::new("git")
        .args(["archive", BASELINE, "-o"])
        .arg(&archive));
    run(Command::new("tar")
        .arg("-xf")
        .arg(&archive)
        .current_dir(&source));
    format!("native-struct = {{ path = {source:?}, default-features = false }}")
}

/// The instructions that `cargo check` would spend on `source`.
fn count(package: &Scratch, source: &str) -> f64 {
    let dependencies = package.target.join("debug/deps");
    let sysroot = run(Command::new("rustc").args(["--print", "sysroot"]));
    let library = fs::read_dir(&dependencies)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .find(|name| name.starts_with("libnative_struct-") && name.ends_with(".rlib"))
        .unwrap();
    package.file(
        "src/lib.rs",
        format!("extern crate native_struct;\n{source}"),
    );
    let result = output(
        Command::new("valgrind")
            .current_dir(&package.folder)
            .args([
                "-q",
                "--tool=cachegrind",
                "--cache-sim=no",
                "--cachegrind-out-file=counts",
            ])
            .arg(format!("{}/bin/rustc", sysroot.trim()))
            .args([
                "--edition=2024",
                "--crate-type=lib",
                "--emit=metadata",
                "src/lib.rs",
                "-L",
            ])
            .arg(&dependencies)
            .arg(format!(
                "--extern=native_struct={}",
                dependencies.join(library).display()
            )),
    );
    assert!(
        result.status.success(),
        "{}",
        String::from_utf8_lossy(&result.stderr)
    );
    let counts = fs::read_to_string(package.folder.join("counts")).unwrap();
    counts
        .rsplit_once("summary:")
        .unwrap()
        .1
        .trim()
        .parse()
        .unwrap()
}

/// Millions of instructions for each type, beyond those for an empty crate.
fn per_type(package: &Scratch, declare: fn(usize) -> String) -> f64 {
    let source: String = (0..TYPES).map(declare).collect();
    (count(package, &source) - count(package, "")) / TYPES as f64 / 1e6
}

pub fn declarations() {
    let declared = |index| {
        format!("native_struct::native_struct! {{ pub struct T{index} {{ {MEMBERS} }} }}\n")
    };
    let plain = |index| {
        format!("#[derive(Debug, Clone, Copy)] #[repr(C)] pub struct T{index} {{ {MEMBERS} }}\n")
    };
    let ours = dependent("instructions-ours", &this_crate(&[]));
    let baseline = per_type(
        &dependent("instructions-baseline", &baseline_dependency()),
        declared,
    );

    println!("\nMillions of instructions for a type of eight members");
    for (name, millions) in [
        ("the baseline's macro", baseline),
        ("this macro", per_type(&ours, declared)),
        ("a plain struct", per_type(&ours, plain)),
    ] {
        println!("  {name:<22} {millions:>6.1}  {:>5.2}", millions / baseline);
    }
}
