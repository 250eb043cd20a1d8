//! Allocation in stream order, and the pools behind it.

use super::*;

mod functions;

listed_modules!(types);
