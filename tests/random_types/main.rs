//! Random types, written once in C and once in the declaration language, must behave alike.
//!
//! `NATIVE_STRUCT_SEED` and `NATIVE_STRUCT_TYPES` choose other types, and how many.

#![cfg(all(unix, target_pointer_width = "64", target_endian = "little"))]

mod c_text;
mod model;
mod rust_text;
mod script;

/// The fixed part of the generated program. It is a module here only so that it is linted.
#[cfg(clippy)]
#[path = "program/harness.rs"]
mod harness;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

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
    for compiler in ["g++", "clang"] {
        run(
            &PASSED,
            Command::new(compiler).args([
                "-x",
                "c++",
                "-std=c++11",
                "-nostdinc",
                "-fsyntax-only",
                "declared.h",
            ]),
        );
    }
}

#[cfg(all(feature = "cuda", target_os = "linux"))]
#[test]
#[ignore = "needs NVRTC"]
fn their_declaration_is_valid_cuda() {
    use native_struct::cuda::{Nvrtc, Output};

    let assets = env::var_os("NATIVE_STRUCT_TEST_ASSETS")
        .expect("set NATIVE_STRUCT_TEST_ASSETS as .ci/fetch-cuda says");
    let library = Path::new(&assets).join("nvrtc/13/nvidia/cu13/lib/libnvrtc.so.13");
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

    let folder = new_package();
    println!("seed {seed}, {count} types, in {}", folder.display());
    fs::write(
        folder.join("by_value.rs"),
        include_str!("program/by_value.rs"),
    )
    .unwrap();
    fs::write(folder.join("types.h"), c_text::header(&records)).unwrap();
    fs::write(folder.join("types.c"), c_text::source(&scripts)).unwrap();
    fs::write(
        folder.join("main.rs"),
        rust_text::program(&records, &scripts),
    )
    .unwrap();

    run(&folder, compiler().args(["-w", "-fPIC", "-c", "types.c"]));
    let object = format!("-Clink-arg={}", folder.join("types.o").display());
    let cargo = [
        "rustc",
        "--offline",
        "--quiet",
        "--target-dir",
        "target",
        "--",
        &object,
    ];
    run(&folder, Command::new(env!("CARGO")).args(cargo));
    let report = run(
        &folder,
        &mut Command::new(folder.join("target/debug/random-types")),
    );
    assert_eq!(report, format!("{count} types\n"));
    folder
}

fn setting(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |value| value.parse().expect(variable))
}

/// A package that depends on this one. It stays, for its build cache and for looking into a failure.
fn new_package() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("random-types");
    fs::create_dir_all(&folder).unwrap();
    let manifest = format!(
        r#"package = {{ name = "random-types", edition = "2024" }}
        bin = [{{ name = "random-types", path = "main.rs" }}]
        dependencies.native-struct = {{ path = {root:?}, default-features = false, features = ["verify"] }}
        profile.dev = {{ debug = false, incremental = false }}
        workspace = {{}}"#
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    folder
}

fn compiler() -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"exec ${CC:-cc} "$@""#, "sh"]);
    shell
}

/// Returns the standard output of a command that must succeed.
fn run(folder: &Path, command: &mut Command) -> String {
    let output = command.current_dir(folder).output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}
