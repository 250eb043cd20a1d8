//! Pools, and allocating in stream order.

use super::*;

mod functions;

listed_modules!(types);
