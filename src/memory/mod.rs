//! Where values live and how they are reached: buffers, stacks, flexible arrays and borrowed pointers.

pub mod buffer;
pub mod flexible;
pub mod pointer;
#[cfg(feature = "alloc")]
pub mod stack;
