//! Loading device code.

use super::*;

mod functions;

listed_modules!(types);
