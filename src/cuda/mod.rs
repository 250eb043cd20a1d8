//! CUDA's types, and loaders for the driver and for NVRTC.
//!
//! Nothing is linked at build time and no feature selects a release: one binary runs on every
//! driver from CUDA 12.0 on, and gives an [`Error`] where there is none.
//!
//! Each type and function has a line of summary. The authority is NVIDIA's reference for the
//! [driver](https://docs.nvidia.com/cuda/cuda-driver-api/) and for
//! [NVRTC](https://docs.nvidia.com/cuda/nvrtc/). A member marked "Since x.y" must stay zero on
//! older drivers.
//!
//! ```
//! use native_struct::cuda::*;
//!
//! fn count_devices() -> Result<i32, Error> {
//!     let cu = Driver::load()?;
//!     let mut count = 0;
//!     // SAFETY: `count` outlives the call that writes it.
//!     unsafe {
//!         cu.cuInit(0)?;
//!         cu.cuDeviceGetCount(&mut count)?;
//!     }
//!     Ok(count)
//! }
//!
//! match count_devices() {
//!     Ok(count) => println!("{count} GPUs"),
//!     Err(error) => println!("no GPU: {error}"),
//! }
//! ```

mod check;
mod driver;
mod error;
pub(crate) mod kernel;
#[path = "../../layouts/mod.rs"]
mod layouts;
#[cfg(feature = "cuda-libraries")]
#[path = "libraries/mod.rs"]
mod library_modules;
pub(crate) mod nvrtc;
pub(crate) mod program;
mod tagged;
mod toolkit;

#[cfg(feature = "cuda-interop")]
#[path = "../../layouts/interop/mod.rs"]
pub mod interop;
#[cfg(feature = "cuda-runtime")]
pub mod runtime;
#[cfg(feature = "cuda-vectors")]
#[path = "../../layouts/vectors/mod.rs"]
pub mod vectors;

pub use crate::reflect::Version;
pub use crate::{CharArray as _, NativeStruct as _};
pub use driver::*;
pub use error::{Error, ErrorKind};
pub use kernel::*;
pub use layouts::*;
#[cfg(feature = "cuda-libraries")]
pub use library_modules::*;
pub use nvrtc::{Compiled, Output};
pub use program::*;
pub use toolkit::TOOLKIT;
