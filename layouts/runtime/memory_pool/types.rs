//! Pools for allocating in stream order.

use super::*;

listed! {
    /// A store of memory that `cudaMallocAsync` draws on.
    pub type cudaMemPool_t = crate::cuda::CUmemoryPool;

    native_enum! {
        /// A property of a [`cudaMemPool_t`], with the type of its value.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemPoolAttr"]
        pub enum cudaMemPoolAttr: u32 {
            /// `c_int`: reuse a block that another stream freed, if this one is ordered after the
            /// free.
            cudaMemPoolReuseFollowEventDependencies = 1,
            /// `c_int`: reuse a block whose free happens to have run.
            cudaMemPoolReuseAllowOpportunistic = 2,
            /// `c_int`: make a stream wait for another's free in order to reuse the block.
            cudaMemPoolReuseAllowInternalDependencies = 3,
            /// `u64`: bytes that the pool keeps when a synchronization trims it.
            cudaMemPoolAttrReleaseThreshold = 4,
            /// Not used.
            cudaMemPoolAttrReservedMemCurrent = 5,
            /// Not used.
            cudaMemPoolAttrReservedMemHigh = 6,
            /// `u64`: bytes handed out.
            cudaMemPoolAttrUsedMemCurrent = 7,
            /// `u64`: the most handed out at once; set 0 to restart.
            cudaMemPoolAttrUsedMemHigh = 8,
            /// [`cudaMemAllocationType`]: pinned or managed.
            #[since(13.2)]
            cudaMemPoolAttrAllocationType = 9,
            /// [`cudaMemAllocationHandleType`]: how it can be shared; an imported pool cannot.
            #[since(13.2)]
            cudaMemPoolAttrExportHandleTypes = 10,
            /// `c_int`: its GPU or NUMA node.
            #[since(13.2)]
            cudaMemPoolAttrLocationId = 11,
            /// [`cudaMemLocationType`]: the kind of place where it lives.
            #[since(13.2)]
            cudaMemPoolAttrLocationType = 12,
            /// `u64`: its cap in bytes, or 0 for none.
            #[since(13.2)]
            cudaMemPoolAttrMaxPoolSize = 13,
            /// `c_int`: whether the decompression engine can use it.
            #[since(13.2)]
            cudaMemPoolAttrHwDecompressEnabled = 14,
            /// `c_int`: its locality domain, or -1 for none.
            #[since(13.4)]
            cudaMemPoolAttrLocalityDomainId = 15,
        }
    }

    native_flags! {
        /// What a processor may do with a mapping.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemAccessFlags"]
        pub struct cudaMemAccessFlags: u32 {
            /// Nothing, as at first.
            cudaMemAccessFlagsProtNone = 0x0,
            /// Only read.
            cudaMemAccessFlagsProtRead = 0x1,
            /// Read and write.
            cudaMemAccessFlagsProtReadWrite = 0x3,
        }
    }

    native_enum! {
        /// Whether memory stays put.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemAllocationType"]
        pub enum cudaMemAllocationType: u32 {
            /// Not set.
            cudaMemAllocationTypeInvalid = 0,
            /// It stays where it was allocated.
            cudaMemAllocationTypePinned = 1,
            /// The driver migrates it on demand.
            #[since(13.0)]
            cudaMemAllocationTypeManaged = 2,
            /// Not a value: it makes the C enum 32 bits wide.
            cudaMemAllocationTypeMax = 0x7fffffff,
        }
    }

    native_flags! {
        /// The forms in which an allocation can go to another process.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemAllocationHandleType"]
        pub struct cudaMemAllocationHandleType: u32 {
            /// It stays in this one.
            cudaMemHandleTypeNone = 0x0,
            /// A file descriptor.
            cudaMemHandleTypePosixFileDescriptor = 0x1,
            /// An NT `HANDLE`.
            cudaMemHandleTypeWin32 = 0x2,
            /// A `D3DKMT_HANDLE`.
            cudaMemHandleTypeWin32Kmt = 0x4,
            /// A [`cudaMemFabricHandle_t`].
            #[since(12.4)]
            cudaMemHandleTypeFabric = 0x8,
        }
    }

    native_struct! {
        /// One processor's rights to a mapping or pool.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemAccessDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 12, align = 4)]
        pub struct cudaMemAccessDesc {
            /// Who gets the rights.
            location: cudaMemLocation => 0,
            /// What they may do.
            flags: cudaMemAccessFlags => 8,
        }
    }

    native_struct! {
        /// What pool `cudaMemPoolCreate` is to make.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemPoolProps"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 88, align = 8)]
        pub struct cudaMemPoolProps {
            /// Whether its memory stays put; usually `cudaMemAllocationTypePinned`.
            allocType: cudaMemAllocationType => 0,
            /// The forms in which it may later be exported.
            handleTypes: cudaMemAllocationHandleType => 4,
            /// Where its memory lives.
            location: cudaMemLocation => 8,
            /// With `cudaMemHandleTypeWin32`, the `SECURITY_ATTRIBUTES` that say who may import it;
            /// else null.
            win32SecurityAttributes: *mut c_void => 16,
            /// A cap in bytes; 0 leaves it to the driver.
            #[since(12.2)]
            maxSize: usize => 24,
            /// [`cudaMemPoolCreateUsageHwDecompress`] or 0.
            #[since(12.6)]
            usage: u16 => 32,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [u8; 53] => 34,
            /// Reserved; keep it zero.
            #[since(13.5)]
            #[no_argument]
            reserved1: u8 => 87,
        }
    }

    native_struct! {
        /// A token for one allocation of a shared pool.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemPoolPtrExportData"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 1)]
        pub struct cudaMemPoolPtrExportData {
            /// Opaque; send it unchanged.
            reserved: [u8; 64] => 0,
        }
    }

    /// For `usage` in [`cudaMemPoolProps`]: the decompression engine will use the memory.
    #[since(12.8)]
    pub const cudaMemPoolCreateUsageHwDecompress: u16 = 0x2;
}
