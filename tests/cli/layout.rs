//! `native-struct layout`, and the help.

use crate::command::{Run, native_struct, run};
use native_struct::NativeStruct;
use native_struct::cuda::{CUDA_MEMCPY3D, interop, runtime, vectors};

fn layout(arguments: &[&str]) -> Run {
    run(native_struct().arg("layout").args(arguments))
}

#[test]
fn a_type_and_its_alias_print_its_table() {
    let table = CUDA_MEMCPY3D::LAYOUT.to_string();
    assert!(table.contains("srcXInBytes"));
    for name in ["CUDA_MEMCPY3D", "CUDA_MEMCPY3D_v2"] {
        assert_eq!(layout(&[name]).success().trim_end(), table.trim_end());
    }
}

#[test]
fn each_feature_has_its_types_and_cuda_12_its_own() {
    for (name, expected) in [
        ("cudaDeviceProp", runtime::cudaDeviceProp::LAYOUT),
        ("v12::cudaDeviceProp", runtime::v12::cudaDeviceProp::LAYOUT),
        ("cudaLaunchParams", runtime::v12::cudaLaunchParams::LAYOUT),
        ("cudaEglFrame", interop::cudaEglFrame::LAYOUT),
        ("float4", vectors::float4::LAYOUT),
    ] {
        assert_eq!(
            layout(&[name]).success().trim_end(),
            expected.to_string().trim_end()
        );
    }
}

#[test]
fn with_no_type_the_names_are_listed() {
    assert!(
        layout(&[])
            .success()
            .lines()
            .any(|name| name == "CUlaunchConfig")
    );
}

#[test]
fn a_typo_gets_near_names() {
    layout(&["CUlaunchConfg"]).fails_with("did you mean `CUlaunchConfig`");
    layout(&["cuda_memcpy3d"]).fails_with("did you mean `CUDA_MEMCPY3D`");
    layout(&["memcpy2d"]).fails_with("`CUDA_MEMCPY2D`");
    layout(&["zebra"]).fails_with("no struct or union `zebra`\n");
}

#[test]
fn the_help_names_the_subcommands_and_options() {
    let help = run(native_struct().arg("--help")).success();
    assert!(
        ["import", "layout", "doctor"]
            .iter()
            .all(|word| help.contains(word)),
        "{help}"
    );
    let help = run(native_struct().args(["import", "--help"])).success();
    assert!(
        ["-I", "-D", "--target", "CLANG"]
            .iter()
            .all(|word| help.contains(word)),
        "{help}"
    );
}
