//! Adding, reading and rewriting a graph's nodes.

use super::*;

mod functions;

listed_modules!(memory, types);
