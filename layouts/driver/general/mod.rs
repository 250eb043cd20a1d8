//! Start-up, error text and entry points.

use super::listed_modules;

mod functions;

listed_modules!(result, types);
