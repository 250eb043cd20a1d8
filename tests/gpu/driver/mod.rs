//! The driver's own functions, and the shortcuts beside them.

mod attributes;
mod errors;
mod jit;
mod kernel_args;
mod memory;
mod streams;
mod versions;
