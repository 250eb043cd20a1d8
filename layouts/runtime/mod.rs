//! `cuda_runtime_api.h`, `cuda_gl_interop.h`, `cuda_profiler_api.h`, `library_types.h` and the
//! headers that they include. A subject's folder has its types and its functions.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_int, c_long, c_uint, c_ulonglong, c_void};

use super::{Runtime, dim3};
use crate::cuda::Error;
use crate::cuda::layouts::index::{Items, listed, listed_modules};
use crate::load::Part;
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

impl Runtime {
    /// The parts of the runtime's table of functions.
    pub(in crate::cuda) const SUBJECTS: &[Part] = crate::__native_parts![
        array,
        copy,
        device,
        diagnostics,
        event,
        fill,
        general,
        graph,
        graph_exec,
        graph_node,
        green_context,
        interop,
        launch,
        library,
        memory,
        memory_pool,
        opengl,
        stream,
        texture,
        unified_memory,
        #[cfg(feature = "cuda-interop")]
        direct3d,
        #[cfg(feature = "cuda-interop")]
        egl,
        #[cfg(feature = "cuda-interop")]
        vdpau,
        v12,
    ];

    /// From here on, the table has what only libcudart 12 may be asked for.
    pub(in crate::cuda) const FIRST_SLOT_OF_12: usize =
        (Self::__part_v12.slot_before(Self::SUBJECTS) + 1) as usize;
}
