//! Saving and restoring a process's GPU state.

use super::*;

mod functions;
mod types;

pub use types::*;
