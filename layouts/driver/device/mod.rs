//! Devices and their properties.

use super::listed_modules;

mod functions;

listed_modules!(attribute, types);
