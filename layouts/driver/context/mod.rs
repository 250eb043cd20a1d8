//! Primary and ordinary contexts.

use super::*;

mod functions;

listed_modules!(types);
