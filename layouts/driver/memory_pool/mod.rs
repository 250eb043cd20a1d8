//! Allocation in stream order, and the pools behind it.

use super::*;

mod functions;
mod types;

pub use types::*;
