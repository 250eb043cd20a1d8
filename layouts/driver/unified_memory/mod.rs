//! Managed memory, and what the driver knows of a pointer.

mod functions;
