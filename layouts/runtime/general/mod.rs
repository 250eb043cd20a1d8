//! Versions, errors and the driver's entry points.

use super::*;

mod functions;

listed_modules!(result, types);
