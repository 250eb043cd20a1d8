//! Functions, launches and occupancy.

use super::listed_modules;

mod functions;

listed_modules!(attribute, types);
