//! Buffers and memory stacks, as a user sees them.

#[path = "../common/mod.rs"]
mod common;

mod buffer;
mod stack;
