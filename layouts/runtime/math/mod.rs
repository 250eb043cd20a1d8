//! What CUDA's math libraries share.

use super::*;

listed_modules!(types);
