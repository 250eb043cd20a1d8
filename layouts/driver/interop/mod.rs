//! Memory, semaphores and resources shared with other APIs.

use super::*;

mod functions;
mod graphics;
mod types;

pub use graphics::*;
pub use types::*;
