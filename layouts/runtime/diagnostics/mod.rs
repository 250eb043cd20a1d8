//! The driver's log and notices, and the profiler.

use super::*;

mod functions;

listed_modules!(types);
