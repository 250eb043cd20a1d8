//! Streams, capture, and waiting on or writing memory in stream order.

use super::*;

mod functions;
mod memory_op;
mod types;

pub use memory_op::*;
pub use types::*;
