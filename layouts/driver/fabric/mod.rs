//! Multicast, logical endpoints and copies across an NVLink fabric.

use super::*;

mod functions;
mod types;

pub use types::*;
