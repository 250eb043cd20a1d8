//! `nvrtc.h`.

use super::*;

mod functions;

listed_modules!(types);
