//! Device addresses, host allocations and managed memory.

use crate::cuda::layouts::{CUDA_H, c_uint, listed, native_enum, native_flags, native_struct};

listed! {
    #![also_in(CUDA_H)]

    /// An address in the GPU's view of memory.
    pub type CUdeviceptr = u64;

    /// The versioned name of [`CUdeviceptr`].
    pub type CUdeviceptr_v2 = CUdeviceptr;

    native_enum! {
        /// Where memory lives. The driver reports 0 for memory that it does not know.
        pub enum CUmemorytype: u32 {
            /// In the host's RAM.
            CU_MEMORYTYPE_HOST = 0x01,
            /// On a GPU, at an address.
            CU_MEMORYTYPE_DEVICE = 0x02,
            /// On a GPU, in a [`CUarray`](crate::cuda::CUarray).
            CU_MEMORYTYPE_ARRAY = 0x03,
            /// Wherever its address says; a copy takes that address from the device member.
            CU_MEMORYTYPE_UNIFIED = 0x04,
        }
    }

    /// For `cuMemHostAlloc`: every context treats the memory as pinned.
    pub const CU_MEMHOSTALLOC_PORTABLE: c_uint = 0x01;

    /// For `cuMemHostAlloc`: kernels can address the memory.
    pub const CU_MEMHOSTALLOC_DEVICEMAP: c_uint = 0x02;

    /// For `cuMemHostAlloc`: bypass the CPU's caches, which speeds uploads and makes host reads
    /// slow.
    pub const CU_MEMHOSTALLOC_WRITECOMBINED: c_uint = 0x04;

    /// For `cuMemHostRegister`: every context treats the memory as pinned.
    pub const CU_MEMHOSTREGISTER_PORTABLE: c_uint = 0x01;

    /// For `cuMemHostRegister`: kernels can address the memory.
    pub const CU_MEMHOSTREGISTER_DEVICEMAP: c_uint = 0x02;

    /// For `cuMemHostRegister`: the range is another device's I/O window, not RAM.
    pub const CU_MEMHOSTREGISTER_IOMEMORY: c_uint = 0x04;

    /// For `cuMemHostRegister`: the GPU will not write to it.
    pub const CU_MEMHOSTREGISTER_READ_ONLY: c_uint = 0x08;

    native_flags! {
        /// Which streams may use a managed allocation. Exactly one is required; 0 is no default.
        pub struct CUmemAttach_flags: u32 {
            /// All of them.
            CU_MEM_ATTACH_GLOBAL = 0x1,
            /// None, for now.
            CU_MEM_ATTACH_HOST = 0x2,
            /// The one that it is attached to; not for `cuMemAllocManaged`.
            CU_MEM_ATTACH_SINGLE = 0x4,
        }
    }

    native_enum! {
        /// A hint to `cuMemAdvise` about managed memory.
        pub enum CUmem_advise: u32 {
            /// Writes are rare, so each reader may keep a copy.
            CU_MEM_ADVISE_SET_READ_MOSTLY = 1,
            /// Go back to one copy.
            CU_MEM_ADVISE_UNSET_READ_MOSTLY = 2,
            /// Try to keep the pages at the given place.
            CU_MEM_ADVISE_SET_PREFERRED_LOCATION = 3,
            /// Let the pages move freely again.
            CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION = 4,
            /// Keep the pages mapped for the given processor, wherever they are.
            CU_MEM_ADVISE_SET_ACCESSED_BY = 5,
            /// Stop keeping them mapped for it.
            CU_MEM_ADVISE_UNSET_ACCESSED_BY = 6,
        }
    }

    native_enum! {
        /// A question for `cuMemRangeGetAttribute` about managed memory.
        pub enum CUmem_range_attribute: u32 {
            /// 1 if every page has the read-mostly hint.
            CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY = 1,
            /// The [`CUdevice`](crate::cuda::CUdevice) that the pages are advised to stay on.
            CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION = 2,
            /// Each [`CUdevice`](crate::cuda::CUdevice) that they are kept mapped for.
            CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY = 3,
            /// The [`CUdevice`](crate::cuda::CUdevice) that the latest prefetch named.
            CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION = 4,
            /// The [`CUmemLocationType`](crate::cuda::CUmemLocationType) of the advised place.
            #[since(12.2)]
            CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE = 5,
            /// The device or NUMA node of the advised place.
            #[since(12.2)]
            CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID = 6,
            /// The [`CUmemLocationType`](crate::cuda::CUmemLocationType) that the latest prefetch named.
            #[since(12.2)]
            CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE = 7,
            /// The device or NUMA node that the latest prefetch named.
            #[since(12.2)]
            CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID = 8,
        }
    }

    native_enum! {
        /// A question for `cuPointerGetAttribute` about an address.
        pub enum CUpointer_attribute: u32 {
            /// The [`CUcontext`](crate::cuda::CUcontext) that owns it.
            CU_POINTER_ATTRIBUTE_CONTEXT = 1,
            /// Its [`CUmemorytype`].
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
            /// The same byte's address for kernels.
            CU_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
            /// The same byte's address for the CPU.
            CU_POINTER_ATTRIBUTE_HOST_POINTER = 4,
            /// Its [`CUDA_POINTER_ATTRIBUTE_P2P_TOKENS`].
            CU_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
            /// Settable: whether copies and fills without `Async` always finish before returning.
            CU_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
            /// A `u64` that no other allocation of this process ever has.
            CU_POINTER_ATTRIBUTE_BUFFER_ID = 7,
            /// Whether the driver migrates it on demand.
            CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
            /// The number of the GPU that owns it.
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
            /// Whether `cuIpcGetMemHandle` accepts it.
            CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE = 10,
            /// Where its reserved range begins.
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
            /// Bytes in its reserved range.
            CU_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
            /// Whether memory stands behind it.
            CU_POINTER_ATTRIBUTE_MAPPED = 13,
            /// The [`CUmemAllocationHandleType`](crate::cuda::CUmemAllocationHandleType) bits by which it can be shared.
            CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
            /// Whether other PCIe devices can reach it directly.
            CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
            /// The current GPU's [`CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS`] for it.
            CU_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
            /// The [`CUmemoryPool`](crate::cuda::CUmemoryPool) that it came from, or null.
            CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
            /// Bytes in the mapping around it.
            CU_POINTER_ATTRIBUTE_MAPPING_SIZE = 18,
            /// Where the mapping around it begins.
            CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR = 19,
            /// A number that identifies the physical memory behind it.
            CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID = 20,
            /// Whether the decompression engine can use it.
            #[since(12.8)]
            CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE = 21,
            /// Its locality domain, or -1 for none.
            #[since(13.4)]
            CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL = 22,
        }
    }

    native_struct! {
        /// What a Linux kernel module passes to NVIDIA's to pin GPU pages.
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS {
            /// Identifies the process's allocation to the kernel driver.
            p2pToken: u64 => 0,
            /// Identifies the GPU address space.
            vaSpaceToken: c_uint => 8,
        }
    }

    /// The versioned name of [`CUDA_POINTER_ATTRIBUTE_P2P_TOKENS`].
    pub type CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 = CUDA_POINTER_ATTRIBUTE_P2P_TOKENS;

    native_flags! {
        /// What the current GPU may do at an address.
        pub struct CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS: u32 {
            /// Nothing.
            CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE = 0x0,
            /// Read. `READWRITE` contains it, so test for read-only with `==`.
            CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ = 0x1,
            /// Read and write.
            CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE = 0x3,
        }
    }
}
