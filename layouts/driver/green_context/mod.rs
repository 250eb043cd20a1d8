//! Contexts that own a part of a GPU.

use super::*;

mod functions;
mod types;

pub use types::*;
