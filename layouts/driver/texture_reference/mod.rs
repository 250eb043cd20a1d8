//! Texture and surface references, which objects have replaced.

use super::*;

mod functions;
