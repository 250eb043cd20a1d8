//! Real libraries, with no declaration written by hand. tests/gpu runs NVIDIA's.

use super::example;
use crate::common::scratch::Scratch;
use crate::consumer::Imported;
use crate::output::assert_verified;
use crate::run::Run;
use crate::support::{Folder, assert_has};
use native_struct::bind::Builder;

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
    let bound = |header| {
        Imported::new(
            header,
            Builder::from_config(&config)
                .unwrap()
                .header(header)
                .source(),
        )
    };
    assert_verified("real", &["zlib.h", "sqlite3.h"].map(bound));
}
