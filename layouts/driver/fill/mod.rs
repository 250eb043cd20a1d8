//! Filling device memory with a value.

use super::*;

mod functions;
