//! Multicast, logical endpoints and copies across an NVLink fabric.

use super::*;

mod functions;

listed_modules!(types);
