//! Direct3D interop, which only Windows has.

use super::*;

mod functions;

listed_modules!(types);
