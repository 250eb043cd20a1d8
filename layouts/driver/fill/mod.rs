//! Filling device memory with a value.

mod functions;
