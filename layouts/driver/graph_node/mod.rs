//! Adding nodes to a graph, and their parameters.

use super::listed_modules;

mod functions;

listed_modules!(memory, types);
