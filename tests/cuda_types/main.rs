//! The declarations in `layouts/`: against NVIDIA's headers, and as a program uses them.
//! `docs/cuda-types.md` says what each check covers.

#![cfg(all(feature = "cuda", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

mod api;
mod compare;
mod declared;
mod drift;
mod flags;
mod headers;
mod marks;
mod names;
mod planted;
mod releases;
mod select;
mod style;
mod tags;
mod usage;

const DRIVER: api::Api = api::Api {
    items: native_struct::cuda::__items,
    headers: &["cuda.h", "cudaGL.h", "cudaProfiler.h", "nvrtc.h"],
    stand_ins: &[
        ("GL/gl.h", "typedef unsigned GLenum, GLuint;\n"),
        ("stdlib.h", "#include <stddef.h>\n#include <stdint.h>\n"),
    ],
    foreign: "#include <stdlib.h>\n#include <GL/gl.h>\n",
    is_function: |name, _| name.starts_with("cu"),
    is_named_by_tag: |_| false,
    version_macro: "CUDA_VERSION",
    renamed: &[(
        "CUdevSmResourceSplitByCount_flags",
        "CUdevSmResourceSplit_flags",
    )],
    windows_only: &["HGPUNV"],
    drift: include_str!("drift.txt"),
};
