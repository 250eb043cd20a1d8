//! Copies.

use super::*;

mod functions;

listed_modules!(types);
