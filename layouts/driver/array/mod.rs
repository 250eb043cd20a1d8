//! Arrays: storage in the GPU's own texture layout.

use super::*;

mod functions;

listed_modules!(format, types);
