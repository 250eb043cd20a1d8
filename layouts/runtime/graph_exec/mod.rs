//! Making graphs runnable, and updating them.

use super::*;

mod functions;

listed_modules!(types);
