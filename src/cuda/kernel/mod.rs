//! What a kernel is given: typed arguments, device pointers, and the shape of its launch.

mod args;
mod check;
mod launch;
mod list;
mod pointer;

pub use args::{KernelArgs, KernelValues};
pub use list::ArgumentList;
pub use pointer::DevicePointer;
