//! Graphs, their edges and what they own.

use super::*;

mod functions;
mod types;

pub use types::*;
