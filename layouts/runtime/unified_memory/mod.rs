//! Managed memory.

use super::*;

mod functions;

listed_modules!(types);
