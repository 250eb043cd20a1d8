//! Address ranges and physical memory, managed apart.

use super::*;

mod functions;

listed_modules!(types);
