//! `nvrtc.h`.

use super::listed_modules;

mod functions;

pub use functions::Nvrtc;

listed_modules!(types);
