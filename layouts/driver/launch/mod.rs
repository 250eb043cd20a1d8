//! Functions, launches and occupancy.

use super::*;

mod functions;

listed_modules!(attribute, types);
