//! Multicast, logical endpoints and copies across an NVLink fabric.

use super::listed_modules;

mod functions;

listed_modules!(types);
