//! Textures and surfaces.

use super::*;

mod functions;

listed_modules!(types);
