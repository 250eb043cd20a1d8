//! Allocation in stream order, and the pools behind it.

use super::listed_modules;

mod functions;

listed_modules!(types);
