//! Managed memory, and what the driver knows of a pointer.

use super::*;

mod functions;
