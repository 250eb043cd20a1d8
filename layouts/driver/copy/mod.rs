//! Copies.

use super::*;

mod functions;

listed_modules!(batch, types);
