//! A GPU's limits and settings, and its links to others.

use super::*;

listed! {
    native_enum! {
        /// How to divide on-chip memory between L1 and shared memory.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFuncCache"]
        pub enum cudaFuncCache: u32 {
            /// As the driver chooses.
            cudaFuncCachePreferNone = 0,
            /// Favour shared memory.
            cudaFuncCachePreferShared = 1,
            /// Favour L1.
            cudaFuncCachePreferL1 = 2,
            /// Half each.
            cudaFuncCachePreferEqual = 3,
        }
    }

    native_enum! {
        /// The width of shared memory's banks; deprecated.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaSharedMemConfig"]
        pub enum cudaSharedMemConfig: u32 {
            /// The GPU's usual width.
            cudaSharedMemBankSizeDefault = 0,
            /// 4 bytes.
            cudaSharedMemBankSizeFourByte = 1,
            /// 8 bytes.
            cudaSharedMemBankSizeEightByte = 2,
        }
    }

    native_enum! {
        /// Who may create contexts on a GPU.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaComputeMode"]
        pub enum cudaComputeMode: u32 {
            /// Any number of processes.
            cudaComputeModeDefault = 0,
            /// One thread of one process at a time.
            cudaComputeModeExclusive = 1,
            /// Nobody.
            cudaComputeModeProhibited = 2,
            /// One process at a time.
            cudaComputeModeExclusiveProcess = 3,
        }
    }

    native_enum! {
        /// A setting for `cudaDeviceGetLimit` and `cudaDeviceSetLimit`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaLimit"]
        pub enum cudaLimit: u32 {
            /// Bytes of stack for each GPU thread.
            cudaLimitStackSize = 0,
            /// Bytes of buffer for `printf` in kernels.
            cudaLimitPrintfFifoSize = 1,
            /// Bytes of heap for `malloc` in kernels.
            cudaLimitMallocHeapSize = 2,
            /// How deeply nested a kernel may be and still wait for its children.
            cudaLimitDevRuntimeSyncDepth = 3,
            /// How many launches made by kernels may be outstanding.
            cudaLimitDevRuntimePendingLaunchCount = 4,
            /// A hint of how many bytes L2 fetches at once, up to 128.
            cudaLimitMaxL2FetchGranularity = 5,
            /// Bytes of L2 set aside for persisting data.
            cudaLimitPersistingL2CacheSize = 6,
            /// Bytes of memory that each block is given.
            #[since(13.4)]
            cudaLimitPerBlockMemorySize = 10,
        }
    }

    native_enum! {
        /// A question for `cudaDeviceGetP2PAttribute` about a pair of GPUs.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDeviceP2PAttr"]
        pub enum cudaDeviceP2PAttr: u32 {
            /// How the link's speed ranks among the others.
            cudaDevP2PAttrPerformanceRank = 1,
            /// 1 if one can address the other's memory.
            cudaDevP2PAttrAccessSupported = 2,
            /// 1 if every atomic works across the link.
            cudaDevP2PAttrNativeAtomicSupported = 3,
            /// 1 if one can use the other's arrays.
            cudaDevP2PAttrCudaArrayAccessSupported = 4,
            /// 1 if some atomics work across the link, but not all.
            #[since(13.0)]
            cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5,
        }
    }

    native_enum! {
        /// An atomic whose support across a link can be queried.
        #[since(13.0)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaAtomicOperation"]
        pub enum cudaAtomicOperation: u32 {
            /// Integer addition.
            cudaAtomicOperationIntegerAdd = 0,
            /// The lesser of two integers.
            cudaAtomicOperationIntegerMin = 1,
            /// The greater of two integers.
            cudaAtomicOperationIntegerMax = 2,
            /// Counting up, wrapping at a bound.
            cudaAtomicOperationIntegerIncrement = 3,
            /// Counting down, wrapping at a bound.
            cudaAtomicOperationIntegerDecrement = 4,
            /// Bitwise and.
            cudaAtomicOperationAnd = 5,
            /// Bitwise or.
            cudaAtomicOperationOr = 6,
            /// Bitwise exclusive or.
            cudaAtomicOperationXOR = 7,
            /// Swap.
            cudaAtomicOperationExchange = 8,
            /// Compare and swap.
            cudaAtomicOperationCAS = 9,
            /// Floating-point addition.
            cudaAtomicOperationFloatAdd = 10,
            /// The lesser of two floats.
            cudaAtomicOperationFloatMin = 11,
            /// The greater of two floats.
            cudaAtomicOperationFloatMax = 12,
        }
    }

    native_flags! {
        /// The forms in which a link supports a [`cudaAtomicOperation`].
        #[since(13.0)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaAtomicOperationCapability"]
        pub struct cudaAtomicOperationCapability: u32 {
            /// On signed values.
            cudaAtomicCapabilitySigned = 0x1,
            /// On unsigned values.
            cudaAtomicCapabilityUnsigned = 0x2,
            /// As a reduction, which returns no old value.
            cudaAtomicCapabilityReduction = 0x4,
            /// On one 32-bit value.
            cudaAtomicCapabilityScalar32 = 0x8,
            /// On one 64-bit value.
            cudaAtomicCapabilityScalar64 = 0x10,
            /// On one 128-bit value.
            cudaAtomicCapabilityScalar128 = 0x20,
            /// On four 32-bit values at once.
            cudaAtomicCapabilityVector32x4 = 0x40,
        }
    }

    native_enum! {
        /// Whether the system sees a GPU's memory as a NUMA node.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDeviceNumaConfig"]
        pub enum cudaDeviceNumaConfig: u32 {
            /// It does not.
            cudaDeviceNumaConfigNone = 0,
            /// It does; `cudaDevAttrNumaId` says which.
            cudaDeviceNumaConfigNumaNode = 1,
        }
    }

    /// The only flags that `cudaDeviceEnablePeerAccess` takes.
    pub const cudaPeerAccessDefault: c_uint = 0x00;

    /// Let the driver choose how threads wait for the GPU.
    pub const cudaDeviceScheduleAuto: c_uint = 0x00;

    /// Wait by spinning: the quickest to wake, but it occupies a core.
    pub const cudaDeviceScheduleSpin: c_uint = 0x01;

    /// Wait by yielding to other threads.
    pub const cudaDeviceScheduleYield: c_uint = 0x02;

    /// Wait by sleeping.
    pub const cudaDeviceScheduleBlockingSync: c_uint = 0x04;

    /// An older name of [`cudaDeviceScheduleBlockingSync`].
    pub const cudaDeviceBlockingSync: c_uint = 0x04;

    /// The bits that say how a thread waits.
    pub const cudaDeviceScheduleMask: c_uint = 0x07;

    /// Obsolete: host memory can always be mapped.
    pub const cudaDeviceMapHost: c_uint = 0x08;

    /// Do not shrink local memory once a kernel has grown it.
    pub const cudaDeviceLmemResizeToMax: c_uint = 0x10;

    /// Make copies and fills without `Async` always finish before returning.
    #[since(12.1)]
    pub const cudaDeviceSyncMemops: c_uint = 0x80;

    /// Every device flag; older releases have fewer.
    pub const cudaDeviceMask: c_uint = 0xff;

    /// Has `cudaInitDevice` apply its `deviceFlags`.
    pub const cudaInitDeviceFlagsAreValid: c_uint = 0x01;
}
