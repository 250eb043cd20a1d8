//! Fills.

use super::*;

mod functions;
