//! NVIDIA's own `libcuda`, which loads and answers without a GPU, and its link stub.
//!
//! Tests that need a driver before `cuInit` run in a child, because NVRTC 13 may call it.

use crate::common::child;
use crate::common::nvidia::asset;
use native_struct::cuda::*;

fn drivers() -> [Driver; 2] {
    ["12.9", "13.2"].map(|release| {
        // SAFETY: it is NVIDIA's driver.
        let cu = unsafe { Driver::load_from(asset(&format!("drivers/{release}/libcuda.so.1"))) }
            .unwrap();
        assert_eq!(cu.version().to_string(), release);
        cu
    })
}

#[test]
#[ignore = "needs NVIDIA's drivers"]
fn a_driver_has_every_function_of_its_release() {
    for cu in drivers() {
        for stream in [DefaultStream::Legacy, DefaultStream::PerThread] {
            let cu = cu.with_default_stream(stream);
            let due = cu
                .functions()
                .iter()
                .filter(|function| function.since() <= Some(cu.version()));
            let lacking: Vec<_> = due
                .filter(|f| !f.is_available())
                .map(|function| function.name())
                // `cuda-interop` adds these, and has its own test of them.
                .filter(|name| !name.contains("D3D") && *name != "cuEventCreateFromEGLSync")
                .collect();
            assert_eq!(lacking, ["cuWGLGetDevice"], "{cu:?}");
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's drivers"]
fn a_failed_call_has_the_drivers_description() {
    child::isolate(|| {
        for cu in drivers() {
            let (mut count, mut description) = (0, std::ptr::null());
            let status = CUresult::CUDA_ERROR_NOT_INITIALIZED;
            // SAFETY: both pointers are to live locals, and the description is static text.
            let (error, description) = unsafe {
                cu.cuGetErrorString(status, &mut description).unwrap();
                (
                    cu.cuDeviceGetCount(&mut count).unwrap_err(),
                    std::ffi::CStr::from_ptr(description),
                )
            };
            assert_eq!(error.status(), Some(status));
            assert_eq!(
                error.to_string(),
                format!(
                    "cuDeviceGetCount failed with CUDA_ERROR_NOT_INITIALIZED (3): {}",
                    description.to_str().unwrap(),
                ),
            );
            assert_eq!(cu.arch_option(0).unwrap_err().status(), Some(status));
        }
    });
}

#[test]
#[ignore = "needs NVIDIA's drivers"]
fn a_newer_function_is_missing_from_the_older_driver_alone() {
    child::isolate(|| {
        // SAFETY: null stands for the current context.
        let [old, new] =
            drivers().map(|cu| unsafe { cu.cuCtxSynchronize_v2(CUcontext::NULL) }.unwrap_err());
        assert_eq!(
            old.to_string(),
            format!(
                "cuCtxSynchronize_v2 is missing: it needs CUDA 13.0, and {} is from CUDA 12.9 and \
                 has no symbol cuCtxSynchronize_v2; the older form is cuCtxSynchronize",
                asset("drivers/12.9/libcuda.so.1").display()
            ),
        );
        assert_eq!(new.status(), Some(CUresult::CUDA_ERROR_NOT_INITIALIZED));
    });
}

#[test]
#[ignore = "needs NVIDIA's link stubs"]
fn the_link_stub_is_named() {
    for release in ["12.0", "13.2"] {
        // SAFETY: it is NVIDIA's stub, whose functions only return a status.
        let error = unsafe { Driver::load_from(asset(&format!("stubs/{release}/libcuda.so"))) }
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Stub);
        assert!(
            error
                .to_string()
                .contains("it is the CUDA toolkit's link stub"),
            "{error}"
        );
    }
}
