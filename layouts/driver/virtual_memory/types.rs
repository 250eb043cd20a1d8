//! Physical allocations, their mappings and multicast.

use crate::cuda::layouts::{
    CUDA_H, c_int, c_uint, c_void, listed, native_enum, native_flags, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    /// Physical memory from `cuMemCreate`, or a multicast object. It has no address until mapped.
    pub type CUmemGenericAllocationHandle = u64;

    /// The versioned name of [`CUmemGenericAllocationHandle`].
    pub type CUmemGenericAllocationHandle_v1 = CUmemGenericAllocationHandle;

    native_flags! {
        /// The forms in which an allocation can go to another process.
        pub struct CUmemAllocationHandleType: u32 {
            /// It stays in this one.
            CU_MEM_HANDLE_TYPE_NONE = 0x0,
            /// A file descriptor.
            CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR = 0x1,
            /// An NT `HANDLE`.
            CU_MEM_HANDLE_TYPE_WIN32 = 0x2,
            /// A `D3DKMT_HANDLE`.
            CU_MEM_HANDLE_TYPE_WIN32_KMT = 0x4,
            /// A [`CUmemFabricHandle`](crate::cuda::CUmemFabricHandle).
            #[since(12.3)]
            CU_MEM_HANDLE_TYPE_FABRIC = 0x8,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEM_HANDLE_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_flags! {
        /// What a processor may do with a mapping.
        pub struct CUmemAccess_flags: u32 {
            /// Nothing, as at first.
            CU_MEM_ACCESS_FLAGS_PROT_NONE = 0x0,
            /// Read. `READWRITE` contains it, so test for read-only with `==`.
            CU_MEM_ACCESS_FLAGS_PROT_READ = 0x1,
            /// Read and write.
            CU_MEM_ACCESS_FLAGS_PROT_READWRITE = 0x3,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEM_ACCESS_FLAGS_PROT_MAX = 0x7fff_ffff,
        }
    }

    native_enum! {
        /// The kind of place that a [`CUmemLocation`] names.
        pub enum CUmemLocationType: u32 {
            /// Not set.
            CU_MEM_LOCATION_TYPE_INVALID = 0x0,
            /// Nowhere in particular, for a managed pool.
            #[since(13.0)]
            CU_MEM_LOCATION_TYPE_NONE = 0x0,
            /// The GPU whose ordinal is `id`.
            CU_MEM_LOCATION_TYPE_DEVICE = 0x1,
            /// The host's RAM; `id` is unused.
            #[since(12.2)]
            CU_MEM_LOCATION_TYPE_HOST = 0x2,
            /// The host's NUMA node `id`.
            #[since(12.2)]
            CU_MEM_LOCATION_TYPE_HOST_NUMA = 0x3,
            /// The NUMA node nearest the calling thread; `id` is unused.
            #[since(12.2)]
            CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT = 0x4,
            /// A GPU that this process can reach but not list.
            #[since(13.2)]
            CU_MEM_LOCATION_TYPE_INVISIBLE = 0x5,
            /// The part of a GPU that `localized` names.
            #[since(13.4)]
            CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN = 0x6,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEM_LOCATION_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_struct! {
        /// A place where memory lives or is used from.
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 4)]
        pub struct CUmemLocation {
            /// The kind of place, which says how to read the rest.
            r#type: CUmemLocationType => 0,
            _: union {
                /// A GPU's ordinal or a NUMA node's number.
                #[when(
                    r#type = CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
                    CUmemLocationType::CU_MEM_LOCATION_TYPE_HOST_NUMA,
                    CUmemLocationType::CU_MEM_LOCATION_TYPE_INVISIBLE
                )]
                id: c_int => 4,
                /// A part of a GPU.
                #[since(13.4)]
                #[when(r#type = CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN)]
                localized: struct {
                    /// The GPU's ordinal.
                    #[since(13.4)]
                    deviceId: u8 => 4,
                    /// The domain within that GPU.
                    #[since(13.4)]
                    localityDomainId: u8 => 5,
                },
            },
        }
    }

    /// The versioned name of [`CUmemLocation`].
    pub type CUmemLocation_v1 = CUmemLocation;

    native_enum! {
        /// Whether memory stays put.
        pub enum CUmemAllocationType: u32 {
            /// Not set.
            CU_MEM_ALLOCATION_TYPE_INVALID = 0x0,
            /// It stays where it was allocated.
            CU_MEM_ALLOCATION_TYPE_PINNED = 0x1,
            /// The driver migrates it on demand.
            #[since(13.0)]
            CU_MEM_ALLOCATION_TYPE_MANAGED = 0x2,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEM_ALLOCATION_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_enum! {
        /// Values of `allocFlags_compressionType` in [`CUmemAllocationProp`].
        pub enum CUmemAllocationCompType: u32 {
            /// Plain memory.
            CU_MEM_ALLOCATION_COMP_NONE = 0x0,
            /// Memory that the hardware may compress to save bandwidth.
            CU_MEM_ALLOCATION_COMP_GENERIC = 0x1,
        }
    }

    /// For `allocFlags_usage`: the memory will back sparse arrays.
    pub const CU_MEM_CREATE_USAGE_TILE_POOL: u16 = 0x1;

    /// For `allocFlags_usage`: the decompression engine will use the memory.
    #[since(12.8)]
    pub const CU_MEM_CREATE_USAGE_HW_DECOMPRESS: u16 = 0x2;

    /// For `allocFlags_usage`: route RDMA over PCIe, so that the memory can stay in its locality
    /// domain.
    #[since(13.4)]
    pub const CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE: u16 = 0x4;

    native_struct! {
        /// What physical memory `cuMemCreate` is to make.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUmemAllocationProp {
            /// Whether it stays put; required, and usually `CU_MEM_ALLOCATION_TYPE_PINNED`.
            r#type: CUmemAllocationType => 0,
            /// The forms in which it may later be exported.
            requestedHandleTypes: CUmemAllocationHandleType => 4,
            /// Where it lives.
            location: CUmemLocation => 8,
            /// With `CU_MEM_HANDLE_TYPE_WIN32`, the `OBJECT_ATTRIBUTES` that say who may import it;
            /// else null.
            win32HandleMetaData: *mut c_void => 16,
            /// Hints about its use.
            allocFlags: struct {
                /// A [`CUmemAllocationCompType`]. The driver may decline; read the properties back
                /// to see.
                compressionType: u8 => 24,
                /// 1 if other PCIe devices will reach it directly.
                gpuDirectRDMACapable: u8 => 25,
                /// `CU_MEM_CREATE_USAGE_*` bits.
                usage: u16 => 26,
                /// Reserved; keep it zero.
                reserved: [u8; 4] => 28,
            },
        }
    }

    /// The versioned name of [`CUmemAllocationProp`].
    pub type CUmemAllocationProp_v1 = CUmemAllocationProp;

    native_enum! {
        /// Which size step `cuMemGetAllocationGranularity` reports.
        pub enum CUmemAllocationGranularity_flags: u32 {
            /// The one that sizes must be a multiple of.
            CU_MEM_ALLOC_GRANULARITY_MINIMUM = 0x0,
            /// The one that runs fastest.
            CU_MEM_ALLOC_GRANULARITY_RECOMMENDED = 0x1,
        }
    }

    native_struct! {
        /// One processor's rights to a mapping or pool.
        #[doctest(native_struct::cuda)]
        #[layout(size = 12, align = 4)]
        pub struct CUmemAccessDesc {
            /// Who gets the rights.
            location: CUmemLocation => 0,
            /// What they may do.
            flags: CUmemAccess_flags => 8,
        }
    }

    /// The versioned name of [`CUmemAccessDesc`].
    pub type CUmemAccessDesc_v1 = CUmemAccessDesc;

    native_enum! {
        /// What `cuMemGetHandleForAddressRange` exports.
        pub enum CUmemRangeHandleType: u32 {
            /// A Linux dma-buf's file descriptor.
            CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD = 0x1,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEM_RANGE_HANDLE_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_flags! {
        /// Options for `cuMemGetHandleForAddressRange`.
        #[since(12.8)]
        pub struct CUmemRangeFlags: u32 {
            /// Expose the range through the GPU's PCIe window.
            CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE = 0x1,
        }
    }

    native_enum! {
        /// Which size step `cuMulticastGetGranularity` reports.
        #[since(12.1)]
        pub enum CUmulticastGranularity_flags: u32 {
            /// The one that sizes must be a multiple of.
            CU_MULTICAST_GRANULARITY_MINIMUM = 0x0,
            /// The one that runs fastest.
            CU_MULTICAST_GRANULARITY_RECOMMENDED = 0x1,
        }
    }

    native_struct! {
        /// What `cuMulticastCreate` is to make: one address range that reaches several GPUs.
        #[since(12.1)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUmulticastObjectProp {
            /// How many GPUs will join.
            numDevices: c_uint => 0,
            /// The most bytes that each may bind.
            size: usize => 8,
            /// The [`CUmemAllocationHandleType`] bits by which it may be exported.
            handleTypes: u64 => 16,
            /// Unused; keep it zero.
            flags: u64 => 24,
        }
    }

    /// The versioned name of [`CUmulticastObjectProp`].
    #[since(12.1)]
    pub type CUmulticastObjectProp_v1 = CUmulticastObjectProp;
}
