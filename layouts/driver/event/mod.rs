//! Events.

use super::*;

mod functions;
mod types;

pub use types::*;
