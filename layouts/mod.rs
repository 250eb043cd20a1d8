//! CUDA's types, constants and functions, a folder a library, as of the release in
//! [`CUDA_VERSION`]. `docs/cuda-types.md` has the conventions and the checks.
//!
//! The libraries that a feature adds are modules of `cuda` itself, which keeps their names apart.
//!
//! NVIDIA's reference: <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html> and
//! <https://docs.nvidia.com/cuda/nvrtc/>.

#![allow(non_camel_case_types, non_snake_case, clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_int, c_uchar, c_uint, c_ulonglong, c_ushort, c_void};

use super::error::Error;
use crate::{
    native_enum, native_flags, native_handle, native_library, native_struct, native_union,
};

pub(super) mod index;

pub use index::layouts;
#[cfg(feature = "verify")]
#[doc(hidden)]
pub use index::{Item as __Item, items as __items};
use index::{listed, listed_modules};

listed_modules!(driver, nvrtc);
