//! The profiler, the driver's log and core dumps.

use super::*;

mod functions;
mod types;

pub use types::*;
