//! Address ranges and physical memory, managed apart.

use super::listed_modules;

mod functions;

listed_modules!(types);
