//! Device and page-locked host memory, and sharing it between processes.

use super::*;

mod functions;

listed_modules!(ipc, rdma, types);
