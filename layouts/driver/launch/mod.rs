//! Functions, launches and occupancy.

use super::*;

mod attribute;
mod functions;
mod types;

pub use attribute::*;
pub use types::*;
