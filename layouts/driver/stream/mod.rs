//! Streams, capture, and waiting on or writing memory in stream order.

use super::*;

mod functions;

listed_modules!(memory_op, types);
