//! GPUs and the links between them.

use crate::cuda::layouts::{
    CUDA_H, c_int, c_void, listed, native_enum, native_flags, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    /// A GPU, from `cuDeviceGet`.
    pub type CUdevice = c_int;

    /// The versioned name of [`CUdevice`].
    pub type CUdevice_v1 = CUdevice;

    /// Stands for the host where a device is expected.
    pub const CU_DEVICE_CPU: CUdevice = -1;

    /// Stands for no device.
    pub const CU_DEVICE_INVALID: CUdevice = -2;

    native_struct! {
        /// A few limits of a GPU, from the deprecated `cuDeviceGetProperties`;
        /// [`CUdevice_attribute`](crate::cuda::CUdevice_attribute) has them all.
        #[doctest(native_struct::cuda)]
        #[layout(size = 56, align = 4)]
        pub struct CUdevprop {
            /// The most threads in a block.
            maxThreadsPerBlock: c_int => 0,
            /// The largest block along x, y and z.
            maxThreadsDim: [c_int; 3] => 4,
            /// The largest grid along x, y and z.
            maxGridSize: [c_int; 3] => 16,
            /// Bytes of shared memory that a block may use.
            sharedMemPerBlock: c_int => 28,
            /// Bytes of constant memory.
            totalConstantMemory: c_int => 32,
            /// Threads in a warp.
            SIMDWidth: c_int => 36,
            /// The longest row stride of a copy, in bytes.
            memPitch: c_int => 40,
            /// Registers that a block may use.
            regsPerBlock: c_int => 44,
            /// The core clock in kHz.
            clockRate: c_int => 48,
            /// What a texture's address must be a multiple of.
            textureAlign: c_int => 52,
        }
    }

    /// The versioned name of [`CUdevprop`].
    pub type CUdevprop_v1 = CUdevprop;

    native_enum! {
        /// Who may create contexts on a GPU.
        pub enum CUcomputemode: u32 {
            /// Any number of processes.
            CU_COMPUTEMODE_DEFAULT = 0,
            /// Nobody.
            CU_COMPUTEMODE_PROHIBITED = 2,
            /// One process at a time.
            CU_COMPUTEMODE_EXCLUSIVE_PROCESS = 3,
        }
    }

    native_enum! {
        /// Whether the system sees a GPU's memory as a NUMA node.
        #[since(12.2)]
        pub enum CUdeviceNumaConfig: u32 {
            /// It does not.
            CU_DEVICE_NUMA_CONFIG_NONE = 0,
            /// It does; `CU_DEVICE_ATTRIBUTE_NUMA_ID` says which.
            CU_DEVICE_NUMA_CONFIG_NUMA_NODE = 1,
        }
    }

    native_enum! {
        /// A question for `cuDeviceGetP2PAttribute` about a pair of GPUs.
        pub enum CUdevice_P2PAttribute: u32 {
            /// How the link's speed ranks among the others.
            CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK = 0x01,
            /// 1 if one can address the other's memory.
            CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED = 0x02,
            /// 1 if every atomic works across the link.
            CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED = 0x03,
            /// An old name for `CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED`.
            CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED = 0x04,
            /// 1 if one can use the other's arrays.
            CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED = 0x04,
            /// 1 if some atomics work across the link, but not all.
            #[since(13.0)]
            CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 0x05,
        }
    }

    native_enum! {
        /// An atomic whose support across a link can be queried.
        #[since(13.0)]
        pub enum CUatomicOperation: u32 {
            /// Integer addition.
            CU_ATOMIC_OPERATION_INTEGER_ADD = 0,
            /// The lesser of two integers.
            CU_ATOMIC_OPERATION_INTEGER_MIN = 1,
            /// The greater of two integers.
            CU_ATOMIC_OPERATION_INTEGER_MAX = 2,
            /// Counting up, wrapping at a bound.
            CU_ATOMIC_OPERATION_INTEGER_INCREMENT = 3,
            /// Counting down, wrapping at a bound.
            CU_ATOMIC_OPERATION_INTEGER_DECREMENT = 4,
            /// Bitwise and.
            CU_ATOMIC_OPERATION_AND = 5,
            /// Bitwise or.
            CU_ATOMIC_OPERATION_OR = 6,
            /// Bitwise exclusive or.
            CU_ATOMIC_OPERATION_XOR = 7,
            /// Swap.
            CU_ATOMIC_OPERATION_EXCHANGE = 8,
            /// Compare and swap.
            CU_ATOMIC_OPERATION_CAS = 9,
            /// Floating-point addition.
            CU_ATOMIC_OPERATION_FLOAT_ADD = 10,
            /// The lesser of two floats.
            CU_ATOMIC_OPERATION_FLOAT_MIN = 11,
            /// The greater of two floats.
            CU_ATOMIC_OPERATION_FLOAT_MAX = 12,
            /// One past the last operation.
            CU_ATOMIC_OPERATION_MAX = 13,
        }
    }

    native_flags! {
        /// The forms in which a link supports a [`CUatomicOperation`].
        #[since(13.0)]
        pub struct CUatomicOperationCapability: u32 {
            /// On signed values.
            CU_ATOMIC_CAPABILITY_SIGNED = 0x1,
            /// On unsigned values.
            CU_ATOMIC_CAPABILITY_UNSIGNED = 0x2,
            /// As a reduction, which returns no old value.
            CU_ATOMIC_CAPABILITY_REDUCTION = 0x4,
            /// On one 32-bit value.
            CU_ATOMIC_CAPABILITY_SCALAR_32 = 0x8,
            /// On one 64-bit value.
            CU_ATOMIC_CAPABILITY_SCALAR_64 = 0x10,
            /// On one 128-bit value.
            CU_ATOMIC_CAPABILITY_SCALAR_128 = 0x20,
            /// On four 32-bit values at once.
            CU_ATOMIC_CAPABILITY_VECTOR_32x4 = 0x40,
        }
    }

    native_handle! {
        /// A registration made by `cuDeviceRegisterAsyncNotification`.
        #[since(12.4)]
        #[c_tag = "CUasyncCallbackEntry_st"]
        pub struct CUasyncCallbackHandle;
    }

    /// Receives a GPU's notifications.
    #[since(12.4)]
    pub type CUasyncCallback = Option<
        unsafe extern "C" fn(
            info: *mut CUasyncNotificationInfo,
            userData: *mut c_void,
            callback: CUasyncCallbackHandle,
        ),
    >;

    native_enum! {
        /// What a [`CUasyncNotificationInfo`] reports.
        #[since(12.4)]
        pub enum CUasyncNotificationType: u32 {
            /// The process holds more GPU memory than its share.
            CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET = 0x1,
        }
    }

    native_struct! {
        /// The news that a [`CUasyncCallback`] receives.
        #[since(12.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUasyncNotificationInfo {
            /// Selects the member of `info`.
            r#type: CUasyncNotificationType => 0,
            /// The details.
            info: union {
                /// The process holds more than its share of memory.
                #[when(r#type = CUasyncNotificationType::CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET)]
                overBudget: struct {
                    /// The excess in bytes.
                    bytesOverBudget: u64 => 8,
                },
            },
        }
    }
}
