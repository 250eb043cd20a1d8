//! The profiler, the driver's log and core dumps.

use super::*;

mod functions;

listed_modules!(types);
