//! Modules and the run-time linker.

use super::*;

mod functions;
mod jit;
mod types;

pub use jit::*;
pub use types::*;
