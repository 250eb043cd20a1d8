//! The driver and its types. NVRTC's few types are among them.

#[cfg(target_os = "linux")]
mod calls;
mod flags;
pub mod functions;
#[cfg(target_os = "linux")]
mod jit;
mod planted;
#[cfg(target_os = "linux")]
mod real;
#[cfg(target_os = "linux")]
mod reasons;
mod releases;
#[cfg(target_os = "linux")]
mod search;
mod select;
mod tags;
mod usage;

use crate::checker::Api;

pub const DRIVER: Api = Api {
    items: native_struct::cuda::__items,
    headers: &["cuda.h", "cudaGL.h", "cudaProfiler.h", "nvrtc.h"],
    stand_ins: &[
        ("GL/gl.h", "typedef unsigned GLenum, GLuint;\n"),
        ("stdlib.h", "#include <stddef.h>\n#include <stdint.h>\n"),
    ],
    foreign: "#include <stdlib.h>\n#include <GL/gl.h>\n",
    is_function: |name, _| name.starts_with("cu"),
    version_macro: "CUDA_VERSION",
    renamed: &[(
        "CUdevSmResourceSplitByCount_flags",
        "CUdevSmResourceSplit_flags",
    )],
    windows_only: &["HGPUNV"],
    drift: include_str!("drift.txt"),
    ..Api::PLAIN
};
