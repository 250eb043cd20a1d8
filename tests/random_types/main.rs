//! Random types, written once in C and once in the declaration language, must behave alike.
//!
//! `NATIVE_STRUCT_SEED` and `NATIVE_STRUCT_TYPES` choose other types, and how many.

#![cfg(all(unix, target_pointer_width = "64", target_endian = "little"))]

#[path = "../common/mod.rs"]
mod common;

mod c_text;
mod model;
mod rust_text;
mod script;

/// The fixed part of the generated program. It is a module here only so that it is linted.
#[cfg(clippy)]
#[path = "program/harness.rs"]
mod harness;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use common::c::Compiler;
use common::run;
use common::scratch::{Scratch, this_crate};

/// The folder in which the program has passed, and left its C declaration as `declared.h`.
static PASSED: LazyLock<PathBuf> = LazyLock::new(build_and_run);

#[test]
fn random_types_match_the_c_compiler() {
    LazyLock::force(&PASSED);
}

/// The declaration's own assertions do the checking.
#[test]
#[ignore = "needs g++ and clang"]
fn their_declaration_is_valid_cpp() {
    let source = fs::read_to_string(PASSED.join("declared.h")).unwrap();
    for compiler in [Compiler::cpp(), Compiler::clang()] {
        compiler.run(
            &["-x", "c++", "-std=c++11", "-nostdinc", "-fsyntax-only"],
            &source,
        );
    }
}

#[cfg(all(feature = "cuda", target_os = "linux"))]
#[test]
#[ignore = "needs NVRTC"]
fn their_declaration_is_valid_cuda() {
    use native_struct::cuda::{Nvrtc, Output};

    let library = common::nvidia::nvrtc(13);
    // SAFETY: it is NVIDIA's library.
    let nvrtc = unsafe { Nvrtc::load_from(library) }.unwrap();
    let source = fs::read_to_string(PASSED.join("declared.h")).unwrap();
    if let Err(error) = nvrtc.compile(&source, Output::Ptx, &["--device-int128", "-w"]) {
        panic!("{error}");
    }
}

fn build_and_run() -> PathBuf {
    let (seed, count) = (
        setting("NATIVE_STRUCT_SEED", 1),
        setting("NATIVE_STRUCT_TYPES", 80),
    );
    let mut rng = fastrand::Rng::with_seed(seed);
    let records = model::records(&mut rng, count as usize);
    let scripts: Vec<_> = records
        .iter()
        .map(|record| script::script(&mut rng, record))
        .collect();

    let scratch = Scratch::new("random-types", &this_crate(&["verify"]));
    println!(
        "seed {seed}, {count} types, in {}",
        scratch.folder.display()
    );
    scratch
        .file("types.h", c_text::header(&records))
        .file("types.c", c_text::source(&scripts))
        .file("src/main.rs", rust_text::program(&records, &scripts));
    run(Compiler::c()
        .command()
        .args(["-w", "-fPIC", "-c", "types.c"])
        .current_dir(&scratch.folder));
    let object = scratch.folder.join("types.o");
    scratch.file(
        "build.rs",
        format!("fn main() {{ println!(\"cargo::rustc-link-arg={{}}\", {object:?}); }}"),
    );

    let report = scratch.cargo(&[
        "run",
        "--config",
        "profile.dev.package.random-types.debug=false",
    ]);
    let (checked, by_value) = report.trim().split_once(' ').unwrap();
    assert_eq!(checked, count.to_string());
    // Refusing every type would be safe, and useless.
    println!("{by_value} are passed by value");
    assert!(by_value.parse::<u64>().unwrap() >= count * 3 / 4);
    scratch.folder
}

fn setting(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |value| value.parse().expect(variable))
}
