//! Adding nodes to a graph, and their parameters.

use super::*;

mod functions;
mod memory;
mod types;

pub use memory::*;
pub use types::*;
