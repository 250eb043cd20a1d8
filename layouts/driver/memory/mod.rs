//! Device and page-locked host memory, and sharing it between processes.

use super::listed_modules;

mod functions;

listed_modules!(ipc, rdma, types);
