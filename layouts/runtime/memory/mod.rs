//! Allocating, pinning and sharing memory.

use super::*;

mod functions;

listed_modules!(ipc, rdma, types);
