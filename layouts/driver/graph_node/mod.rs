//! Adding nodes to a graph, and their parameters.

use super::*;

mod functions;

listed_modules!(memory, types);
