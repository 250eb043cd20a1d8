//! Arrays: storage in the GPU's own texture layout.

use super::*;

mod format;
mod functions;
mod types;

pub use format::*;
pub use types::*;
