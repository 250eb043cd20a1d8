//! What `native-struct doctor` says of the runtime.

use super::fake;
use crate::common::{self, nvidia};
use native_struct::cuda::Version;
use std::path::Path;
use std::process::Command;

/// The report, with a real driver that sees no GPU.
fn report(runtime: &Path) -> String {
    common::run(
        Command::new(env!("CARGO_BIN_EXE_native-struct"))
            .arg("doctor")
            .env("NATIVE_STRUCT_LIBCUDART", runtime)
            .env(
                "NATIVE_STRUCT_LIBCUDA",
                nvidia::asset("drivers/13.2/libcuda.so.1"),
            )
            .env("CUDA_VISIBLE_DEVICES", ""),
    )
}

fn section(report: &str) -> &str {
    let (_, rest) = report.split_once("\nRuntime\n").expect(report);
    rest.split_once("Libraries\n").expect(report).0
}

#[test]
#[ignore = "needs NVIDIA's libraries"]
fn an_early_runtime_lacks_later_functions() {
    let path = nvidia::cudart(Version::new(12, 1));
    let report = report(&path);
    for part in [
        &format!("  CUDA 12.1, {}\n", path.display()),
        "  devices: none: cudaGetDeviceCount failed with cudaError",
        "  missing, from CUDA 12.2:\n",
        "    cudaMemAdvise (use cudaMemAdvise_v1)\n",
    ] {
        assert!(section(&report).contains(part), "no {part:?} in:\n{report}");
    }
}

#[test]
#[ignore = "needs NVIDIA's libraries"]
fn what_only_12_or_another_system_has_is_not_missing() {
    let report = report(&nvidia::cudart(nvidia::newest()));
    assert!(section(&report).ends_with(" are available\n"), "{report}");
    assert!(!report.contains("missing, from CUDA 12.0"), "{report}");
}

#[test]
#[ignore = "needs NVIDIA's drivers"]
fn a_refused_runtime_is_explained() {
    let report = report(fake::library(11080, "").path());
    assert!(section(&report).contains("is from CUDA 11.8"), "{report}");
}
