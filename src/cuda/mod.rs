//! The types of CUDA's driver API.

#[path = "../../layouts/mod.rs"]
mod layouts;

pub use layouts::*;
