//! The profiler, the driver's log and core dumps.

use super::listed_modules;

mod functions;

listed_modules!(types);
