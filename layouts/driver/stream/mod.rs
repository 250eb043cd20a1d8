//! Streams, capture, and waiting on or writing memory in stream order.

use super::listed_modules;

mod functions;

listed_modules!(memory_op, types);
