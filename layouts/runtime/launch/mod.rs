//! Launches, and kernels' attributes and occupancy.

use super::*;

mod functions;

listed_modules!(attribute, types);
