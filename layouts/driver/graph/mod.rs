//! Graphs, their edges and what they own.

use super::listed_modules;

mod functions;

listed_modules!(types);
