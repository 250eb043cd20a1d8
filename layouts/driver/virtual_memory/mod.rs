//! Address ranges and physical memory, managed apart.

use super::*;

mod functions;
mod types;

pub use types::*;
