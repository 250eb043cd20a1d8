//! Primary and ordinary contexts.

use super::*;

mod functions;
mod types;

pub use types::*;
