//! Graphs that are ready to run.

use super::*;

mod functions;
