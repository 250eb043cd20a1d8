//! Holds the declared functions against NVIDIA's headers, and the methods against the declarations.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

#[macro_use]
mod declared;
#[path = "../../src/cuda/driver/functions/mod.rs"]
mod driver;
#[path = "../loader/fixtures.rs"]
mod fixtures;
#[path = "../../src/cuda/nvrtc/functions.rs"]
mod nvrtc;

mod compare;
mod drift;
mod header;
mod methods;
mod releases;
