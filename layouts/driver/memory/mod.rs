//! Device and page-locked host memory, and sharing it between processes.

use super::*;

mod functions;
mod ipc;
mod rdma;
mod types;

pub use ipc::*;
pub use rdma::*;
pub use types::*;
