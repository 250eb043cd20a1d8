//! Every type and constant of CUDA 13.5's `cuda.h`, `cudaGL.h`, `cudaProfiler.h` and `nvrtc.h`, a
//! file a subject. `docs/cuda-types.md` has the conventions and the checks.
//!
//! NVIDIA's reference: <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html> and
//! <https://docs.nvidia.com/cuda/nvrtc/>.

#![allow(non_camel_case_types, non_snake_case, clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_int, c_uint, c_void};

use crate::{native_enum, native_flags, native_handle, native_struct, native_union};

pub mod legacy;

mod array;
mod base;
mod batch_copy;
mod checkpoint;
mod context;
mod copy;
mod device;
mod device_attribute;
mod diagnostics;
mod event;
mod external;
mod fabric;
mod format;
mod graph;
mod graph_memory_node;
mod graph_node;
mod graphics;
mod green_context;
mod index;
mod ipc;
mod jit;
mod launch;
mod launch_attribute;
mod memory;
mod module;
mod nvrtc;
mod pool;
mod rdma;
mod result;
mod stream;
mod stream_memory_op;
mod tensor_map;
mod texture;
mod virtual_memory;

pub use array::*;
pub use base::*;
pub use batch_copy::*;
pub use checkpoint::*;
pub use context::*;
pub use copy::*;
pub use device::*;
pub use device_attribute::*;
pub use diagnostics::*;
pub use event::*;
pub use external::*;
pub use fabric::*;
pub use format::*;
pub use graph::*;
pub use graph_memory_node::*;
pub use graph_node::*;
pub use graphics::*;
pub use green_context::*;
pub use index::*;
pub use ipc::*;
pub use jit::*;
pub use launch::*;
pub use launch_attribute::*;
pub use memory::*;
pub use module::*;
pub use nvrtc::*;
pub use pool::*;
pub use rdma::*;
pub use result::*;
pub use stream::*;
pub use stream_memory_op::*;
pub use tensor_map::*;
pub use texture::*;
pub use virtual_memory::*;
