//! Texture and surface objects, and tensor maps.

use super::*;

mod functions;
mod tensor_map;
mod types;

pub use tensor_map::*;
pub use types::*;
