//! Devices and their properties.

use super::*;

mod attribute;
mod functions;
mod types;

pub use attribute::*;
pub use types::*;
