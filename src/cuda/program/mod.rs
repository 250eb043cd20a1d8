//! From source text to code that loads on a device.

#[allow(dead_code)]
#[path = "../toolkit.rs"]
pub(super) mod toolkit;

#[path = "../../../layouts/nvjitlink/types.rs"]
mod types;

pub use types::*;
