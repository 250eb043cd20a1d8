//! `nvrtc.h`.

use super::listed_modules;

mod functions;

listed_modules!(types);
