//! Real libraries, with no declaration written by hand. tests/gpu_bindings runs NVIDIA's.

use super::example;
use crate::command::{Folder, assert_has, bind};
use crate::common::scratch::Scratch;
use crate::consumer::{Imported, consumer};
use crate::output::assert_verified;

/// The programs are no targets of this package, so clippy would not otherwise see them.
fn linted(package: Scratch) -> Scratch {
    package.cargo(&["clippy", "--", "-Dwarnings"]);
    package
}

#[test]
#[ignore = "needs clang and zlib"]
fn zlib_round_trip() {
    let output = linted(example::of_system("zlib")).cargo(&["run"]);
    assert!(output.starts_with("3200 bytes came back"), "{output}");
}

#[test]
#[ignore = "needs clang and SQLite"]
fn sqlite_query_of_a_virtual_table() {
    assert_eq!(
        linted(example::of_system("sqlite")).cargo(&["run"]),
        "[(6, 36), (8, 64), (10, 100)]\nsqlite3_prepare_v2 failed with 1: SQL logic error\n"
    );
}

#[test]
#[ignore = "needs clang, Vulkan and lavapipe"]
fn vulkan_chain_on_lavapipe() {
    let device = "VK_PHYSICAL_DEVICE_TYPE_CPU, VK_DRIVER_ID_MESA_LLVMPIPE, subgroups in compute shaders: true";
    assert_has(
        &linted(example::of_system("vulkan")).cargo(&["run"]),
        &[device],
    );
}

#[test]
#[ignore = "needs clang and NVIDIA's files"]
fn the_programs_for_nvidias_libraries_compile() {
    linted(example::nvml()).cargo(&["build"]);
    linted(example::cublaslt()).cargo(&["build"]);
}

#[test]
#[ignore = "needs clang, zlib and SQLite"]
fn every_type_constant_and_function_matches_the_c_compiler() {
    let folder = Folder::new();
    let config = folder.file("a.toml", "[library]\nload = 'Library'\nreflect = true");
    let bound = |header| Imported::new(header, bind(&[header, "--config", &config]).success());
    assert_verified("real", &["zlib.h", "sqlite3.h"].map(bound));
}

#[test]
#[ignore = "needs clang and zlib"]
fn the_steps_in_the_guide_work() {
    let guide = include_str!("../../../docs/authoring.md");
    let blocks = |language: &str| -> Vec<&str> {
        let starts = guide.split("\n```").skip(1).step_by(2);
        starts.filter_map(|it| it.strip_prefix(language)).collect()
    };
    let ([first, loaded, test], [config]) = (&blocks("rust,ignore")[..], &blocks("toml")[..])
    else {
        panic!("the guide has other code blocks");
    };
    let package = consumer("guide");
    package.file("src/zlib.rs", bind(&["zlib.h", "--link", "z"]).success());
    package.file("src/main.rs", first);
    assert_has(&package.cargo(&["run"]), &["3610a686"]);

    let path = package.file("zlib.toml", config).folder.join("zlib.toml");
    package.file(
        "src/zlib.rs",
        bind(&["--config", path.to_str().unwrap()]).success(),
    );
    package.file("src/main.rs", [*loaded, test].concat());
    assert_has(
        &package.cargo(&["run"]),
        &["deflate failed with -2: stream error"],
    );
    assert_has(&package.cargo(&["test"]), &["1 passed"]);
}
