//! What a kernel is given: typed arguments, device pointers, and the shape of its launch.

mod args;
mod launch;
mod pointer;

pub use args::{ArgumentTuple, KernelArgs};
pub use pointer::DevicePointer;
