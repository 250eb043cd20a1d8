//! Graphs, their edges and the objects that they keep alive.

use super::*;

mod functions;

listed_modules!(types);
