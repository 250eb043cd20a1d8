//! `native-struct doctor`.

use crate::common::nvidia::{self, asset, newest};
use crate::fakes;
use std::path::Path;
use std::process::Command;

fn assert_reports(driver: &Path, nvrtc: &Path, parts: &[&str]) {
    let output = Command::new(env!("CARGO_BIN_EXE_native-struct"))
        .arg("doctor")
        .env("NATIVE_STRUCT_LIBCUDA", driver)
        .env("NATIVE_STRUCT_LIBNVRTC", nvrtc)
        .env("NATIVE_STRUCT_LIBCUDNN", nvrtc)
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let report = String::from_utf8(output.stdout).unwrap();
    for part in parts {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
}

#[test]
fn it_says_why_nothing_loads() {
    let broken = fakes::broken(&["text"]);
    assert_reports(
        fakes::stub().path(),
        &broken.path().join("text"),
        &[
            "Driver\n  cannot load the CUDA driver",
            "link stub",
            "NVRTC\n  cannot load NVRTC",
            "Libraries\n  cuBLAS: ",
            "\n  cuDNN: cannot load cuDNN",
        ],
    );
}

#[test]
fn it_goes_on_past_a_faulty_device_and_a_faulty_compiler() {
    let driver = fakes::driver_library();
    assert_reports(
        driver.path(),
        fakes::nvrtc(12).path(),
        &[
            &format!("Driver\n  CUDA 12.2, {}\n", driver.path().display()),
            "Devices\n  0: Mock GPU, sm_86, 1.5 GiB\n  1: cuDeviceTotalMem failed with",
            "cannot compile a test kernel: nvrtcCreateProgram is missing",
            "    cuCtxCreate (use cuCtxCreate_v2)\n",
        ],
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and drivers"]
fn it_reports_a_real_driver_and_compiler() {
    assert_reports(
        &asset("drivers/13.2/libcuda.so.1"),
        &nvidia::nvrtc(13),
        &[
            "Driver\n  CUDA 13.2, ",
            &format!("NVRTC\n  CUDA {}, ", newest()),
            "  compiles a test kernel\n  newer than the driver",
            "missing, from CUDA 13.4:\n",
            "    cuMemGetLocationInfo\n",
        ],
    );
}
