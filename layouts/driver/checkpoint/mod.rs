//! Saving and restoring a process's GPU state.

use super::*;

mod functions;

listed_modules!(types);
