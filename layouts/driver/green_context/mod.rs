//! Contexts that own a part of a GPU.

use super::listed_modules;

mod functions;

listed_modules!(types);
