//! Graphs, their edges and what they own.

use super::*;

mod functions;

listed_modules!(types);
