//! Making writes by other PCIe devices (GPUDirect RDMA) visible to kernels.

use crate::cuda::layouts::{CUDA_H, listed, native_enum, native_flags};

listed! {
    #![also_in(CUDA_H)]

    native_flags! {
        /// The ways in which a GPU can flush RDMA writes.
        pub struct CUflushGPUDirectRDMAWritesOptions: u32 {
            /// With `cuFlushGPUDirectRDMAWrites`.
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST = 0x1,
            /// With a stream memory operation.
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS = 0x2,
        }
    }

    native_enum! {
        /// Who sees RDMA writes in order without a flush.
        pub enum CUGPUDirectRDMAWritesOrdering: u32 {
            /// Nobody.
            CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE = 0,
            /// The GPU that was written to.
            CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER = 100,
            /// Every GPU.
            CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES = 200,
        }
    }

    native_enum! {
        /// Who must see the writes once a flush returns.
        pub enum CUflushGPUDirectRDMAWritesScope: u32 {
            /// The context that has the memory.
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER = 100,
            /// Every context.
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES = 200,
        }
    }

    native_enum! {
        /// Whose incoming writes to flush.
        pub enum CUflushGPUDirectRDMAWritesTarget: u32 {
            /// Those to the current context's GPU.
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX = 0,
        }
    }
}
