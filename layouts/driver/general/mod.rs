//! Start-up, error text and entry points.

use super::*;

mod functions;

listed_modules!(result, types);
