//! Saving and restoring a process's GPU state.

use super::listed_modules;

mod functions;

listed_modules!(types);
