//! Each release's headers differ from the declarations by exactly what `drift.txt` lists.

use crate::checker::drift::{assert_named_releases_are_checked, surprises};
use crate::checker::{
    AARCH64_LINUX, Api, Headers, X86_64_LINUX, X86_64_WINDOWS, assert_every_release_agrees,
};
use crate::common::nvidia::{self, newest};
use native_struct::cuda::runtime::{self, v12};
use native_struct::cuda::{Version, interop};

/// Other APIs, the parts of CUDA that have tests of their own, and the headers' plumbing.
const FOREIGN: &str = "
#include <limits.h>
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <d3d9.h>
#include <d3d10_1.h>
#include <d3d11.h>
#include <vdpau/vdpau.h>
#include <cuda.h>
#include <vector_types.h>
typedef void *HGPUNV;
#define CUDART_DEVICE 1
#define isEglSupported 1
";

pub const RUNTIME: Api = Api {
    items: || [runtime::__items(), interop::__items()].concat(),
    headers: &[
        "driver_types.h",
        "cuda_runtime_api.h",
        "cuda_profiler_api.h",
        "library_types.h",
        "cuda_egl_interop.h",
        "cuda_vdpau_interop.h",
        "cuda_d3d9_interop.h",
        "cuda_d3d10_interop.h",
        "cuda_d3d11_interop.h",
        "cudaEGL.h",
        "cudaVDPAU.h",
        "cudaD3D9.h",
        "cudaD3D10.h",
        "cudaD3D11.h",
        "cuda_gl_interop.h",
    ],
    stand_ins: &[
        ("EGL/egl.h", include_str!("stand_ins/EGL/egl.h")),
        ("EGL/eglext.h", include_str!("stand_ins/EGL/eglext.h")),
        ("d3d9.h", include_str!("stand_ins/d3d9.h")),
        ("d3d10_1.h", include_str!("stand_ins/d3d10_1.h")),
        ("d3d11.h", include_str!("stand_ins/d3d11.h")),
        ("vdpau/vdpau.h", include_str!("stand_ins/vdpau/vdpau.h")),
        // On Arm, `cuda_gl_interop.h` wants OpenGL's header to have come first.
        (
            "stdlib.h",
            "#include <stddef.h>\n#include <stdint.h>\n#include <GL/gl.h>\n#define GL_VERSION\n",
        ),
        // The rest of it is templates.
        ("cuda_runtime.h", "#include <cuda_runtime_api.h>\n"),
    ],
    foreign: FOREIGN,
    is_function: |name, body| body.contains("__CUDART_API") || body == format!("{name}_v2"),
    is_named_by_tag: |tag| !tag.ends_with("_st") && !tag.ends_with("_enum"),
    version_macro: "CUDART_VERSION",
    drift: include_str!("drift.txt"),
    ..Api::PLAIN
};

/// What a program has with libcudart 12: the structs of `v12`, in place of any of the same name.
const RUNTIME_12: Api = Api {
    items: || {
        let (mut items, own) = ((RUNTIME.items)(), v12::__items());
        items.retain(|item| own.iter().all(|old| old.name != item.name));
        [items, own].concat()
    },
    ..RUNTIME
};

fn surprises_in(release: Version, target: &'static str) -> Vec<String> {
    let api = if release.major == 12 {
        &RUNTIME_12
    } else {
        &RUNTIME
    };
    surprises(&Headers::new(api, release, target))
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_linux() {
    assert_every_release_agrees(|release| surprises_in(release, X86_64_LINUX));
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn aarch64_linux() {
    assert_every_release_agrees(|release| surprises_in(release, AARCH64_LINUX));
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_windows() {
    // Reflection has this target's `long`, so the next test stands in for the members that hold one.
    let holds_long =
        [" has size", ".reserved", ".unused"].map(|rest| format!("cudaPointerAttributes{rest}"));
    assert_every_release_agrees(|release| {
        let mut found = surprises_in(release, X86_64_WINDOWS);
        found.retain(|line| {
            release.major == 12 || !holds_long.iter().any(|part| line.contains(part))
        });
        found
    });
}

/// These are the figures that its pins hold Rust to on Windows.
#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn pointer_attributes_are_shorter_on_windows() {
    for release in nvidia::releases()
        .into_iter()
        .filter(|release| release.major > 12)
    {
        let reserved = if release < Version::new(13, 4) {
            24
        } else {
            28
        };
        let source = format!(
            "#include <all.h>
            _Static_assert(sizeof(struct cudaPointerAttributes) == 56, \"\");
            _Static_assert(offsetof(struct cudaPointerAttributes, reserved) == {reserved}, \"\");"
        );
        Headers::new(&RUNTIME, release, X86_64_WINDOWS)
            .clang()
            .run(&["-fsyntax-only", "-w"], &source);
    }
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn the_properties_of_13_do_not_pass_for_those_of_12() {
    let found = surprises(&Headers::new(&RUNTIME, Version::new(12, 9), X86_64_LINUX));
    for expected in [
        "cudaDeviceProp.multiProcessorCount has offset 388",
        "cudaLaunchParams is not declared",
    ] {
        assert!(found.iter().any(|line| line == expected), "{found:#?}");
    }
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_handle_that_the_apis_no_longer_share_is_named() {
    let headers = Headers::new(&RUNTIME, newest(), X86_64_LINUX);
    headers.plant(
        "struct CUstream_st *cudaStream_t",
        "CUstream_st",
        "planted_st",
    );
    let found = surprises(&headers);
    assert!(
        found
            .iter()
            .any(|line| line == "cudaStream_t is defined differently"),
        "{found:#?}"
    );
}

#[test]
fn every_release_that_is_named_is_checked() {
    assert_named_releases_are_checked(&RUNTIME);
    assert_named_releases_are_checked(&RUNTIME_12);
}
