//! The declarations agree with each release, and a planted fault in them is found.

use crate::common::nvidia::{newest, releases};
use crate::compare::differences;
use crate::declared::{Declared, STREAMS, functions_of};
use crate::drift::INLINE_WRAPPER;
use crate::driver_functions;
use crate::header::{Api, Header};
use native_struct::cuda::{DefaultStream, Nvrtc, Version};

/// `_WIN32` brings in `cuWGLGetDevice`.
const DRIVER: Api = Api {
    includes: "#define _WIN32\n#define __stdcall\n\
               #include <cuda.h>\n#include <cudaGL.h>\n#include <cudaProfiler.h>\n",
    prefix: "cu",
    wrappers: &[INLINE_WRAPPER],
    flags: &[],
};
const NVRTC: Api = Api {
    includes: "#include <nvrtc.h>\n",
    prefix: "nvrtc",
    wrappers: &[],
    flags: &[],
};

#[test]
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
fn driver_functions_match_every_release() {
    let declared = driver_functions();
    let mut found = Vec::new();
    for release in releases() {
        for stream in STREAMS {
            for difference in differences(&declared, &Header::read(DRIVER, release, stream)) {
                found.push(format!("{release}, {stream:?}: {difference}"));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
fn nvrtc_functions_match_every_release() {
    for release in releases() {
        let header = Header::read(NVRTC, release, DefaultStream::Legacy);
        let found = differences(&functions_of::<Nvrtc>(), &header);
        assert!(found.is_empty(), "{release}: {found:#?}");
    }
}

/// What the newest header finds once `plant` has spoiled the function called `name`.
fn planted(stream: DefaultStream, name: &str, plant: impl Fn(&mut Declared)) -> Vec<String> {
    let mut declared = driver_functions();
    plant(
        declared
            .iter_mut()
            .find(|function| function.name == name)
            .unwrap(),
    );
    differences(&declared, &Header::read(DRIVER, newest(), stream))
}

#[test]
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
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
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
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
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
fn a_function_left_out_is_named() {
    let mut declared = driver_functions();
    declared.retain(|function| !["cuGraphInstantiate", "cuGLInit"].contains(&function.name));
    assert_eq!(
        differences(
            &declared,
            &Header::read(DRIVER, newest(), DefaultStream::Legacy)
        ),
        [
            "no method calls cuGLInit",
            "no method is called cuGLInit",
            "no method is called cuGraphInstantiate",
        ],
    );
}

#[test]
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
fn a_first_release_that_is_one_too_early_is_found() {
    let mut declared = driver_functions();
    let function = declared.iter_mut().find(|f| f.name == "cuKernelGetName");
    let early = Version::new(12, 2);
    function.unwrap().since = early;
    assert_eq!(
        differences(
            &declared,
            &Header::read(DRIVER, early, DefaultStream::Legacy)
        ),
        ["the symbol of cuKernelGetName is not declared"],
    );
}
