//! Arrays: storage in the GPU's own texture layout.

use super::listed_modules;

mod functions;

listed_modules!(format, types);
