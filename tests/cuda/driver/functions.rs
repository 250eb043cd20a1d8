//! The declarations agree with each release, and a planted fault in them is found.

use super::DRIVER;
use crate::checker::functions::differences;
use crate::checker::{
    Functions, Method, STREAMS, Symbols, assert_every_release_agrees, methods_of,
};
use crate::common::nvidia::newest;
use native_struct::cuda::{DefaultStream, Driver, Version};

/// `_WIN32` brings in `cuWGLGetDevice`.
const INCLUDES: &str = "#define _WIN32\n#define __stdcall\n\
                        #include <cuda.h>\n#include <cudaGL.h>\n#include <cudaProfiler.h>\n";

/// Every way in which a header may differ from the declarations is here. Anything else fails.
const FUNCTIONS: &Functions = &Functions {
    // It adds a flag, as the method `cuGetProcAddress` does.
    wrappers: &[("cuGetProcAddress_v2_ptsz", "cuGetProcAddress_v2")],
    repointed_in_13: &[
        ("cuCtxCreate", "cuCtxCreate_v2"),
        ("cuGraphAddDependencies", "cuGraphAddDependencies_v1"),
        ("cuGraphAddNode", "cuGraphAddNode_v1"),
        ("cuGraphGetEdges", "cuGraphGetEdges_v1"),
        (
            "cuGraphNodeGetDependencies",
            "cuGraphNodeGetDependencies_v1",
        ),
        (
            "cuGraphNodeGetDependentNodes",
            "cuGraphNodeGetDependentNodes_v1",
        ),
        ("cuGraphRemoveDependencies", "cuGraphRemoveDependencies_v1"),
        ("cuMemAdvise", "cuMemAdvise_v1"),
        ("cuMemPrefetchAsync", "cuMemPrefetchAsync_v1"),
        ("cuMemcpy3DBatchAsync", "cuMemcpy3DBatchAsync_v1"),
        ("cuMemcpyBatchAsync", "cuMemcpyBatchAsync_v1"),
        ("cuStreamGetCaptureInfo", "cuStreamGetCaptureInfo_v2"),
        (
            "cuStreamUpdateCaptureDependencies",
            "cuStreamUpdateCaptureDependencies_v1",
        ),
    ],
    fallback_before_13: &["cuDeviceGetUuid", "cuEventElapsedTime"],
    retired_in_13: &["cuCtxCreate_v3"],
    ..Functions::new(&DRIVER, INCLUDES, "cu")
};

/// Whether `cuda-interop` brings it. That has headers and tests of its own.
pub fn is_interop(name: &str) -> bool {
    ["EGL", "Egl", "VDPAU", "D3D"]
        .iter()
        .any(|api| name.contains(api))
}

pub fn driver_functions() -> Vec<Method> {
    let mut methods = methods_of::<Driver>();
    methods.retain(|method| !is_interop(method.name));
    methods
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn they_match_every_release() {
    let methods = driver_functions();
    for stream in STREAMS {
        assert_every_release_agrees(|release| {
            differences(&methods, &Symbols::read(FUNCTIONS, release, stream))
        });
    }
}

/// What the newest header finds once `plant` has spoiled the function called `name`.
fn planted(stream: DefaultStream, name: &str, plant: impl Fn(&mut Method)) -> Vec<String> {
    let mut declared = driver_functions();
    plant(
        declared
            .iter_mut()
            .find(|function| function.name == name)
            .unwrap(),
    );
    differences(&declared, &Symbols::read(FUNCTIONS, newest(), stream))
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_wrong_argument_is_found() {
    for (name, index, wrong, symbol) in [
        ("cuMemAlloc", 1, "c_uint", "cuMemAlloc_v2"),
        ("cuMemcpy3D", 0, "*mut CUDA_MEMCPY3D", "cuMemcpy3D_v2"),
        ("cuCtxSetLimit", 0, "c_uint", "cuCtxSetLimit"),
        ("cuEventQuery", 0, "CUstream", "cuEventQuery"),
    ] {
        let found = planted(DefaultStream::Legacy, name, |f| {
            f.arguments[index].1 = wrong
        });
        assert_eq!(found, [format!("{symbol} has another signature")]);
    }
    assert_eq!(
        planted(DefaultStream::Legacy, "cuMemGetInfo", |f| f
            .arguments
            .swap(0, 1)),
        ["the arguments of cuMemGetInfo_v2 are free, total"],
    );
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_wrong_symbol_or_release_is_found() {
    let found = planted(DefaultStream::Legacy, "cuMemAlloc", |f| {
        f.stems = vec![f.name]
    });
    assert!(
        found.contains(&"the header binds cuMemAlloc to cuMemAlloc_v2".into()),
        "{found:?}"
    );

    let found = planted(DefaultStream::PerThread, "cuMemcpy", |f| f.suffix = None);
    assert!(
        found.contains(&"the header binds cuMemcpy to cuMemcpy_ptds".into()),
        "{found:?}"
    );

    assert_eq!(
        planted(DefaultStream::Legacy, "cuInit", |f| f.since =
            Version::new(14, 0)),
        ["the symbol of cuInit is declared, but should not be"],
    );
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_function_left_out_is_named() {
    let mut declared = driver_functions();
    declared.retain(|function| !["cuGraphInstantiate", "cuGLInit"].contains(&function.name));
    assert_eq!(
        differences(
            &declared,
            &Symbols::read(FUNCTIONS, newest(), DefaultStream::Legacy)
        ),
        [
            "no method calls cuGLInit",
            "no method is called cuGLInit",
            "no method is called cuGraphInstantiate",
        ],
    );
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_first_release_that_is_one_too_early_is_found() {
    let mut declared = driver_functions();
    let function = declared.iter_mut().find(|f| f.name == "cuKernelGetName");
    let early = Version::new(12, 2);
    function.unwrap().since = early;
    assert_eq!(
        differences(
            &declared,
            &Symbols::read(FUNCTIONS, early, DefaultStream::Legacy)
        ),
        ["the symbol of cuKernelGetName is not declared"],
    );
}
