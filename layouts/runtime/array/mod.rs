//! Allocating and describing arrays.

use super::*;

mod functions;

listed_modules!(types);
