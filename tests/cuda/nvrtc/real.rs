//! NVRTC 12 and 13 from NVIDIA's wheels.

use crate::common::child;
use crate::common::nvidia::{self, asset, newest, oldest};
use crate::fakes;
use native_struct::cuda::*;
use std::ffi::CStr;
use std::{env, thread};

const KERNEL: &str = r#"extern "C" __global__ void scale(float *x) { x[threadIdx.x] *= FACTOR; }"#;
const OPTIONS: [&str; 2] = ["-arch=sm_90", "-DFACTOR=3"];

fn compilers() -> [Nvrtc; 2] {
    // SAFETY: it is NVIDIA's NVRTC.
    [12, 13].map(|major| unsafe { Nvrtc::load_from(nvidia::nvrtc(major)) }.unwrap())
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_kernel_compiles_to_ptx_and_to_a_cubin() {
    for nvrtc in compilers() {
        let ptx = nvrtc.compile(KERNEL, Output::Ptx, &OPTIONS).unwrap();
        let text = ptx.as_str().unwrap();
        // 0f40400000 is 3.0.
        for part in [".target sm_90", ".entry scale(", "0f40400000"] {
            assert!(text.contains(part), "{text}");
        }
        // SAFETY: PTX ends in a NUL, which this checks.
        let terminated = unsafe { CStr::from_ptr(ptx.as_ptr().cast()) };
        assert_eq!(terminated.to_bytes(), ptx.as_bytes());
        assert_eq!(ptx.log(), "");

        let cubin = nvrtc.compile(KERNEL, Output::Cubin, &OPTIONS).unwrap();
        assert!(cubin.as_bytes().starts_with(b"\x7fELF"));
        assert!(
            cubin
                .as_bytes()
                .windows(11)
                .any(|name| name == b".text.scale")
        );
        assert!(cubin.as_ptr().cast::<u64>().is_aligned());
        assert_eq!(cubin.as_str(), None);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn warnings_and_errors_carry_the_log() {
    for nvrtc in compilers() {
        let warned = nvrtc
            .compile("__global__ void k() { int idle; }", Output::Ptx, &[])
            .unwrap();
        assert!(warned.log().contains("idle"), "{warned:?}");

        let error = nvrtc.compile(KERNEL, Output::Ptx, &[]).unwrap_err();
        let log = error.log().unwrap();
        assert!(
            log.contains("source.cu(1)") && log.contains("FACTOR"),
            "{log}"
        );
        assert_eq!(
            error.to_string(),
            format!("nvrtcCompileProgram failed with NVRTC_ERROR_COMPILATION (6)\n{log}"),
        );
        assert_eq!((error.kind(), error.status()), (ErrorKind::Compile, None));

        let error = nvrtc
            .compile("", Output::Ptx, &["--no-such-option"])
            .unwrap_err();
        assert_eq!(
            error.nvrtc_status(),
            Some(nvrtcResult::NVRTC_ERROR_INVALID_OPTION)
        );
        assert!(error.log().unwrap().contains("no-such-option"), "{error}");
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn input_that_cannot_give_the_output_is_refused() {
    let empty = "__global__ void k() {}";
    for nvrtc in compilers() {
        for (source, output, options, message) in [
            (
                "a\0b",
                Output::Ptx,
                &[][..],
                "the source has a NUL at byte 1",
            ),
            (
                empty,
                Output::Ptx,
                &["-D\0"],
                "an option has a NUL at byte 2",
            ),
            (
                empty,
                Output::Cubin,
                &["-arch=compute_90"],
                "NVRTC made no CUBIN",
            ),
            (
                empty,
                Output::Ptx,
                &["-arch=sm_90", "-dlto"],
                "NVRTC made no PTX",
            ),
        ] {
            let error = nvrtc.compile(source, output, options).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidInput);
            assert!(error.to_string().starts_with(message), "{error}");
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn each_has_the_functions_of_its_release() {
    let [old, new] = compilers();
    assert_eq!((old.version(), new.version()), (oldest(), newest()));
    for function in old.functions() {
        assert_eq!(
            function.is_available(),
            function.since().is_none(),
            "{function:?}"
        );
    }
    for function in new.functions() {
        assert!(
            function.is_available() || function.name().starts_with("nvrtcGetNVVM"),
            "{function:?}"
        );
    }
    let status = nvrtcResult::NVRTC_ERROR_COMPILATION;
    assert_eq!(
        new.nvrtcGetErrorString(status),
        Some(c"NVRTC_ERROR_COMPILATION")
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn threads_compile_at_once() {
    for nvrtc in &compilers() {
        thread::scope(|scope| {
            for index in 0..4 {
                scope.spawn(move || {
                    let source = format!("extern \"C\" __global__ void k{index}() {{}}");
                    let ptx = nvrtc.compile(&source, Output::Ptx, &[]).unwrap();
                    assert!(ptx.as_str().unwrap().contains(&format!(".entry k{index}(")));
                });
            }
        });
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and drivers"]
fn the_wheel_that_suits_the_driver_is_found_and_compiles() {
    child::serve(|| {
        let nvrtc = Nvrtc::load_for(&Driver::load().unwrap()).unwrap();
        nvrtc.compile(KERNEL, Output::Cubin, &OPTIONS).unwrap();
        nvrtc.version().to_string()
    });
    let wheels = env::join_paths([asset("nvrtc/13"), asset("nvrtc/12")]).unwrap();
    let hidden = fakes::broken(&["libnvrtc.so.13", "libnvrtc.so.12"]);
    for (driver, expected) in [("12.9", oldest()), ("13.2", newest())] {
        let found = child::ask(&[
            ("LD_LIBRARY_PATH", &hidden.path()),
            ("PYTHONPATH", &wheels),
            (
                "NATIVE_STRUCT_LIBCUDA",
                &asset(&format!("drivers/{driver}/libcuda.so.1")),
            ),
        ]);
        assert_eq!(found, expected.to_string());
    }
}
