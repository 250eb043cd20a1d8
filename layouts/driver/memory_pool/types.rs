//! Pools for allocating in stream order.

use crate::cuda::layouts::{
    CUDA_H, CUmemAllocationHandleType, CUmemAllocationType, CUmemLocation, c_void, listed,
    native_enum, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A store of memory that `cuMemAllocAsync` draws on.
        #[c_tag = "CUmemPoolHandle_st"]
        pub struct CUmemoryPool;
    }

    native_enum! {
        /// A property of a [`CUmemoryPool`], with the type of its value.
        pub enum CUmemPool_attribute: u32 {
            /// `c_int`: reuse a block that another stream freed, if this one is ordered after the
            /// free.
            CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
            /// `c_int`: reuse a block whose free happens to have run.
            CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC = 2,
            /// `c_int`: make a stream wait for another's free in order to reuse the block.
            CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
            /// `u64`: bytes that the pool keeps when a synchronization trims it.
            CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4,
            /// `u64`: bytes that the pool holds.
            CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT = 5,
            /// `u64`: the most that it has held; set 0 to restart.
            CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH = 6,
            /// `u64`: bytes handed out.
            CU_MEMPOOL_ATTR_USED_MEM_CURRENT = 7,
            /// `u64`: the most handed out at once; set 0 to restart.
            CU_MEMPOOL_ATTR_USED_MEM_HIGH = 8,
            /// [`CUmemAllocationType`]: pinned or managed.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_ALLOCATION_TYPE = 9,
            /// [`CUmemAllocationHandleType`]: how it can be shared; an imported pool cannot.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES = 10,
            /// `c_int`: its GPU or NUMA node.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_LOCATION_ID = 11,
            /// [`CUmemLocationType`](crate::cuda::CUmemLocationType): the kind of place where it lives.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_LOCATION_TYPE = 12,
            /// `u64`: its cap in bytes, or 0 for none.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_MAX_POOL_SIZE = 13,
            /// `c_int`: whether the decompression engine can use it.
            #[since(13.2)]
            CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED = 14,
            /// `c_int`: its locality domain, or -1 for none.
            #[since(13.4)]
            CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID = 15,
        }
    }

    /// For `usage` in [`CUmemPoolProps`]: the decompression engine will use the memory.
    #[since(12.8)]
    pub const CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: u16 = 0x2;

    native_struct! {
        /// What pool `cuMemPoolCreate` is to make.
        #[doctest(native_struct::cuda)]
        #[layout(size = 88, align = 8)]
        pub struct CUmemPoolProps {
            /// Whether its memory stays put; must be `CU_MEM_ALLOCATION_TYPE_PINNED` before CUDA
            /// 13.0.
            allocType: CUmemAllocationType => 0,
            /// The forms in which it may later be exported.
            handleTypes: CUmemAllocationHandleType => 4,
            /// Where its memory lives.
            location: CUmemLocation => 8,
            /// With `CU_MEM_HANDLE_TYPE_WIN32`, the `SECURITY_ATTRIBUTES` that say who may import
            /// it; else null.
            win32SecurityAttributes: *mut c_void => 16,
            /// A cap in bytes; 0 leaves it to the driver.
            #[since(12.2)]
            maxSize: usize => 24,
            /// `CU_MEM_POOL_CREATE_USAGE_*` bits.
            #[since(12.6)]
            usage: u16 => 32,
            /// 1 if other PCIe devices will reach its memory directly.
            #[since(13.4)]
            gpuDirectRDMACapable: u8 => 34,
            /// Reserved; keep it zero.
            reserved: [u8; 53] => 35,
        }
    }

    /// The versioned name of [`CUmemPoolProps`].
    pub type CUmemPoolProps_v1 = CUmemPoolProps;
}
