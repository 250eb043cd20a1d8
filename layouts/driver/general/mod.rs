//! Start-up, error text and entry points.

use super::*;

mod functions;
mod result;
mod types;

pub use result::*;
pub use types::*;
