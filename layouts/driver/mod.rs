//! `cuda.h`, `cudaGL.h` and `cudaProfiler.h`. A subject's folder has its types and its functions.

use super::{Driver, listed_modules};
use crate::load::Part;

pub mod legacy;

// These subjects have no types of their own.
mod fill;
mod graph_exec;
mod library;
mod opengl;
mod texture_reference;
mod unified_memory;

listed_modules!(
    array,
    checkpoint,
    context,
    copy,
    device,
    diagnostics,
    event,
    fabric,
    general,
    graph,
    graph_node,
    green_context,
    interop,
    launch,
    memory,
    memory_pool,
    module,
    stream,
    texture,
    virtual_memory,
);

impl Driver {
    /// The parts of the driver's table of functions.
    pub(in crate::cuda) const SUBJECTS: &[Part] = crate::__native_parts![
        array,
        checkpoint,
        context,
        copy,
        device,
        diagnostics,
        event,
        fabric,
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
        module,
        opengl,
        stream,
        texture,
        texture_reference,
        unified_memory,
        virtual_memory,
        #[cfg(feature = "cuda-interop")]
        direct3d,
        #[cfg(feature = "cuda-interop")]
        egl,
        #[cfg(feature = "cuda-interop")]
        vdpau,
    ];
}
