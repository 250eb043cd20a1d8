//! Parts of a GPU, and the contexts that run on them.

use super::*;

mod functions;

listed_modules!(types);
