//! Devices and their properties.

use super::*;

mod functions;

listed_modules!(attribute, types);
