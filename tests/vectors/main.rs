//! `cuda::vectors`: the conversions, and the types against CUDA's headers and NVRTC.

#![cfg(all(feature = "cuda-vectors", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

mod conversions;
#[cfg(target_os = "linux")]
mod declarations;
#[cfg(target_os = "linux")]
mod headers;
