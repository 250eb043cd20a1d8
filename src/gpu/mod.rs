//! A GPU's streams, memory and graphs as values that free themselves, and typed kernels to run on them.
//!
//! Everything but a launch is safe, and works from any thread. Work on one buffer happens in the
//! order in which the program asked for it, whichever streams it is on.
//!
//! ```no_run
//! use native_struct::{cuda::Program, gpu::*, native_kernels};
//!
//! native_kernels! {
//!     pub struct Math;
//!
//!     fn scale(x: *mut f32, by: f32, n: usize);
//! }
//!
//! const SOURCE: &str = r#"
//! extern "C" __global__ void scale(float *x, float by, size_t n) {
//!     size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
//!     if (i < n) x[i] *= by;
//! }"#;
//!
//! let gpu = Gpu::new(0)?;
//! let math = Math::build(&gpu, Program::new(SOURCE))?;
//! let stream = gpu.stream()?;
//! let mut x = stream.upload(&[1.0, 2.0, 3.0])?;
//! // SAFETY: the kernel stays within the three elements.
//! unsafe { math.scale(stream.over(3), &mut x, 2.0, 3) }?;
//! assert_eq!(stream.download(&x)?, [2.0, 4.0, 6.0]);
//! # Ok::<(), native_struct::cuda::Error>(())
//! ```

mod buffer;
mod cache;
mod context;
mod copy;
mod event;
mod fields;
mod graph;
mod image;
mod kernel;
mod launch;
mod module;
mod pinned;
#[cfg(feature = "cublas")]
pub(crate) mod product;
mod queue;
mod release;
mod resource;
mod slice;
mod stream;
#[allow(missing_docs)]
mod typed;
mod usage;

pub use buffer::DeviceBuffer;
pub use cache::Cache;
pub use context::Gpu;
pub use event::Event;
pub use graph::Graph;
pub use kernel::Kernel;
pub use launch::{Dimensions, Launch};
pub use module::Module;
pub use pinned::PinnedBuffer;
pub use slice::{DeviceMemory, DeviceMemoryMut, DeviceSlice, DeviceSliceMut};
pub use stream::Stream;

/// What the output of `native_kernels!` names. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use super::kernel::Argument;
    pub use super::typed::{ByValue, Declaration, Kernels, Signature, Value, refuse_alias};
    pub use alloc::{string::String, vec::Vec};
}

use crate::cuda::{Error, ErrorKind};
use alloc::string::String;
use std::sync::{Mutex, MutexGuard, PoisonError};

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidInput, message.into())
}

/// No caller's code runs under these locks, so what a poisoned one holds is still whole.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
