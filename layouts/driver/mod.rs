//! `cuda.h`, `cudaGL.h` and `cudaProfiler.h`. A subject's folder has its types and its functions.

use super::*;
use crate::load::Part;

pub mod legacy;

mod array;
mod checkpoint;
mod context;
mod copy;
mod device;
mod diagnostics;
mod event;
mod fabric;
mod fill;
mod general;
mod graph;
mod graph_exec;
mod graph_node;
mod green_context;
mod index;
mod interop;
mod launch;
mod library;
mod memory;
mod memory_pool;
mod module;
mod opengl;
mod stream;
mod texture;
mod texture_reference;
mod unified_memory;
mod virtual_memory;

pub use array::*;
pub use checkpoint::*;
pub use context::*;
pub use copy::*;
pub use device::*;
pub use diagnostics::*;
pub use event::*;
pub use fabric::*;
pub use general::*;
pub use graph::*;
pub use graph_node::*;
pub use green_context::*;
pub use index::*;
pub use interop::*;
pub use launch::*;
pub use memory::*;
pub use memory_pool::*;
pub use module::*;
pub use stream::*;
pub use texture::*;
pub use virtual_memory::*;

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
    ];
}
