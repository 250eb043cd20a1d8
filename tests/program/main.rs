//! `Program` and `NvJitLink` with NVIDIA's compilers and linkers. Only the GPU is pretended.

#![cfg(all(feature = "cuda", target_os = "linux", target_pointer_width = "64"))]

#[cfg(feature = "gpu")]
mod cache;
mod choosing;
#[path = "../common/mod.rs"]
mod common;
mod cuda_types;
mod fixtures;
mod headers;
mod linking;
#[cfg(feature = "gpu")]
mod signatures;
mod sources;
mod survival;
#[cfg(feature = "gpu")]
mod typed_arguments;
