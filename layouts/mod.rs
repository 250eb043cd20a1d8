//! Every type and constant of CUDA 13.5's `cuda.h`, `cudaGL.h`, `cudaProfiler.h` and `nvrtc.h`, a
//! file a subject. `docs/cuda-types.md` has the conventions and the checks.
//!
//! NVIDIA's reference: <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html> and
//! <https://docs.nvidia.com/cuda/nvrtc/>.

#![allow(non_camel_case_types, non_snake_case, clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_int, c_uint, c_void};

use crate::{native_enum, native_flags, native_handle, native_struct, native_union};

#[path = "driver/legacy.rs"]
pub mod legacy;

#[path = "driver/array/types.rs"]
mod array;
#[path = "driver/general/types.rs"]
mod base;
#[path = "driver/copy/batch.rs"]
mod batch_copy;
#[path = "driver/checkpoint/types.rs"]
mod checkpoint;
#[path = "driver/context/types.rs"]
mod context;
#[path = "driver/copy/types.rs"]
mod copy;
#[path = "driver/device/types.rs"]
mod device;
#[path = "driver/device/attribute.rs"]
mod device_attribute;
#[path = "driver/diagnostics/types.rs"]
mod diagnostics;
#[path = "driver/event/types.rs"]
mod event;
#[path = "driver/interop/types.rs"]
mod external;
#[path = "driver/fabric/types.rs"]
mod fabric;
#[path = "driver/array/format.rs"]
mod format;
#[path = "driver/graph/types.rs"]
mod graph;
#[path = "driver/graph_node/memory.rs"]
mod graph_memory_node;
#[path = "driver/graph_node/types.rs"]
mod graph_node;
#[path = "driver/interop/graphics.rs"]
mod graphics;
#[path = "driver/green_context/types.rs"]
mod green_context;
#[path = "driver/index.rs"]
mod index;
#[path = "driver/memory/ipc.rs"]
mod ipc;
#[path = "driver/module/jit.rs"]
mod jit;
#[path = "driver/launch/types.rs"]
mod launch;
#[path = "driver/launch/attribute.rs"]
mod launch_attribute;
#[path = "driver/memory/types.rs"]
mod memory;
#[path = "driver/module/types.rs"]
mod module;
#[path = "nvrtc/types.rs"]
mod nvrtc;
#[path = "driver/memory_pool/types.rs"]
mod pool;
#[path = "driver/memory/rdma.rs"]
mod rdma;
#[path = "driver/general/result.rs"]
mod result;
#[path = "driver/stream/types.rs"]
mod stream;
#[path = "driver/stream/memory_op.rs"]
mod stream_memory_op;
#[path = "driver/texture/tensor_map.rs"]
mod tensor_map;
#[path = "driver/texture/types.rs"]
mod texture;
#[path = "driver/virtual_memory/types.rs"]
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
