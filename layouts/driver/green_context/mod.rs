//! Contexts that own a part of a GPU.

use super::*;

mod functions;

listed_modules!(types);
