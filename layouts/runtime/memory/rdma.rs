//! Other PCIe devices' writes to a GPU.

use super::*;

listed! {
    native_flags! {
        /// The ways in which a GPU can flush RDMA writes.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFlushGPUDirectRDMAWritesOptions"]
        pub struct cudaFlushGPUDirectRDMAWritesOptions: u32 {
            /// With `cudaDeviceFlushGPUDirectRDMAWrites`.
            cudaFlushGPUDirectRDMAWritesOptionHost = 0x1,
            /// With a stream memory operation.
            cudaFlushGPUDirectRDMAWritesOptionMemOps = 0x2,
        }
    }

    native_enum! {
        /// Who sees RDMA writes in order without a flush.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGPUDirectRDMAWritesOrdering"]
        pub enum cudaGPUDirectRDMAWritesOrdering: u32 {
            /// Nobody.
            cudaGPUDirectRDMAWritesOrderingNone = 0,
            /// The GPU that was written to.
            cudaGPUDirectRDMAWritesOrderingOwner = 100,
            /// Every GPU.
            cudaGPUDirectRDMAWritesOrderingAllDevices = 200,
        }
    }

    native_enum! {
        /// Who must see the writes once a flush returns.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFlushGPUDirectRDMAWritesScope"]
        pub enum cudaFlushGPUDirectRDMAWritesScope: u32 {
            /// The context that has the memory.
            cudaFlushGPUDirectRDMAWritesToOwner = 100,
            /// Every context.
            cudaFlushGPUDirectRDMAWritesToAllDevices = 200,
        }
    }

    native_enum! {
        /// Whose incoming writes to flush.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFlushGPUDirectRDMAWritesTarget"]
        pub enum cudaFlushGPUDirectRDMAWritesTarget: u32 {
            /// Those to the current context's GPU.
            cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0,
        }
    }
}
