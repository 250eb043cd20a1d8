//! Loading and calling: faults against small C libraries, and the rest against NVIDIA's own.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

mod calls;
#[cfg(feature = "cli")]
mod doctor;
mod driver_search;
mod fakes;
mod jit;
mod nvrtc_search;
mod real_driver;
mod real_nvrtc;
mod reasons;
