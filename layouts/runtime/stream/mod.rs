//! Streams and capture.

use super::*;

mod functions;

listed_modules!(types);
