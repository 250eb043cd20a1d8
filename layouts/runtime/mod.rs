//! `cuda_runtime_api.h`, `cuda_gl_interop.h`, `cuda_profiler_api.h`, `library_types.h` and the
//! headers that they include. A subject's folder has its types and its functions.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_int, c_long, c_uint, c_ulonglong, c_void};

use crate::cuda::error::Error;
use crate::cuda::layouts::index::{Items, listed, listed_modules};
use crate::cuda::toolkit::TOOLKIT;
use crate::cuda::vectors::dim3;
use crate::reflect::Layout;
use crate::{
    native_enum, native_flags, native_handle, native_library, native_struct, native_union,
};

pub mod v12;

mod fill;

listed_modules!(
    array,
    copy,
    device,
    diagnostics,
    event,
    general,
    graph,
    graph_exec,
    graph_node,
    green_context,
    interop,
    launch,
    library,
    math,
    memory,
    memory_pool,
    opengl,
    stream,
    texture,
    unified_memory
);

/// Each name that the runtime's headers have for a struct or union, with its layout, sorted by name.
#[inline]
pub fn layouts() -> impl Iterator<Item = (&'static str, Layout)> {
    Items::layouts(list)
}

/// Every declaration of this module, for the tests. Not part of the API.
#[cfg(feature = "verify")]
#[doc(hidden)]
#[inline]
pub fn __items() -> alloc::vec::Vec<crate::cuda::__Item> {
    Items::of(list)
}

native_library! {
    /// libcudart, with a method for each function of `cuda_runtime_api.h`, `cuda_gl_interop.h` and
    /// `cuda_profiler_api.h`.
    ///
    /// A method takes CUDA 13's arguments, whichever release was loaded; [the module's page](super)
    /// says what becomes of them on 12, and where [`load`](Self::load) looks.
    /// What each function requires is in [NVIDIA's reference].
    ///
    /// Any number of threads may share a `Runtime`, and clones are cheap. The library stays loaded
    /// until the process ends.
    ///
    /// [NVIDIA's reference]: https://docs.nvidia.com/cuda/cuda-runtime-api/
    #[title = "the CUDA runtime"]
    #[env = "NATIVE_STRUCT_LIBCUDART"]
    #[candidates(cfg(not(windows)), "libcudart.so.13", "libcudart.so.12")]
    #[candidates(cfg(windows), "cudart64_13.dll", "cudart64_12.dll")]
    #[search(TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cuda_runtime"]))]
    // SAFETY: those are the names under which NVIDIA installs its runtime.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "CUDA")]
    #[suits(Self::suits_the_driver)]
    #[status(cudaError_t, name = status_name, message = status_text, failure = Self::failure)]
    #[error(Error)]
    #[parts(
        array, copy, device, diagnostics, event, fill, general, graph, graph_exec, graph_node,
        green_context, interop, launch, library, memory, memory_pool, opengl, stream, texture,
        unified_memory, v12,
        #[cfg(feature = "cuda-interop")] direct3d,
        #[cfg(feature = "cuda-interop")] egl,
        #[cfg(feature = "cuda-interop")] vdpau,
    )]
    pub struct Runtime;
}
