//! Holds the declared functions against NVIDIA's headers, and the methods against the declarations.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

mod compare;
mod declared;
mod drift;
mod header;
mod methods;
mod releases;

use declared::{Declared, functions_of};
use native_struct::cuda::Driver;

/// The driver's functions, less those of `cuda-interop`, which has headers and tests of its own.
fn driver_functions() -> Vec<Declared> {
    let mut functions = functions_of::<Driver>();
    let is_interop = |name: &str| {
        ["EGL", "Egl", "VDPAU", "D3D"]
            .iter()
            .any(|api| name.contains(api))
    };
    functions.retain(|function| !is_interop(function.name));
    functions
}
