//! `cuda` without a GPU: the declarations against NVIDIA's headers, faults against small C
//! libraries, and the rest against NVIDIA's own libraries.

#![cfg(all(feature = "cuda", feature = "verify", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

mod checker;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod doctor;
mod driver;
#[cfg(target_os = "linux")]
mod fakes;
mod marks;
#[cfg(target_os = "linux")]
mod methods;
#[cfg(target_os = "linux")]
mod nvjitlink;
#[cfg(target_os = "linux")]
mod nvrtc;
#[cfg(all(
    feature = "cuda-runtime",
    feature = "cuda-interop",
    target_os = "linux"
))]
mod runtime;
mod style;
#[cfg(feature = "cuda-vectors")]
mod vectors;
#[cfg(target_os = "linux")]
mod windows;
