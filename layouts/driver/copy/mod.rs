//! Copies.

use super::*;

mod batch;
mod functions;
mod types;

pub use batch::*;
pub use types::*;
