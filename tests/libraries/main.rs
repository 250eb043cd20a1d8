//! NVIDIA's libraries: the generated modules against the headers, their loaders, and a job for each.
//!
//! `on_gpu::` needs a GPU and the libraries. The rest needs what `.ci/fetch-libraries` downloads.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]
#![allow(deprecated)]

#[path = "../common/mod.rs"]
mod common;
#[cfg(target_arch = "x86_64")]
mod headers;
mod loading;
mod on_gpu;
