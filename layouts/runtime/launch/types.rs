//! Kernels, their attributes and their launches.

use super::*;

listed! {
    /// A kernel as loaded into one context.
    pub type cudaFunction_t = crate::cuda::CUfunction;

    native_enum! {
        /// How the thread that runs a [`cudaHostFn_t`] waits for its turn.
        #[since(13.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaHostTaskSyncMode"]
        pub enum cudaHostTaskSyncMode: u32 {
            /// By sleeping.
            cudaHostTaskBlocking = 0,
            /// By spinning.
            cudaHostTaskSpinWait = 1,
        }
    }

    native_enum! {
        /// A setting of a kernel, for `cudaFuncSetAttribute`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFuncAttribute"]
        pub enum cudaFuncAttribute: u32 {
            /// The most shared memory that a launch may ask for, in bytes.
            cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
            /// A hint of how much on-chip memory to use as shared, in percent or as a
            /// [`cudaSharedCarveout`].
            cudaFuncAttributePreferredSharedMemoryCarveout = 9,
            /// 1 if every launch has to give a cluster's shape.
            cudaFuncAttributeClusterDimMustBeSet = 10,
            /// Blocks along its clusters' x, or 0; settable unless compiled in.
            cudaFuncAttributeRequiredClusterWidth = 11,
            /// Blocks along its clusters' y, or 0; settable unless compiled in.
            cudaFuncAttributeRequiredClusterHeight = 12,
            /// Blocks along its clusters' z, or 0; settable unless compiled in.
            cudaFuncAttributeRequiredClusterDepth = 13,
            /// 1 permits clusters larger than every GPU can run.
            cudaFuncAttributeNonPortableClusterSizeAllowed = 14,
            /// Its [`cudaClusterSchedulingPolicy`].
            cudaFuncAttributeClusterSchedulingPolicyPreference = 15,
            /// A [`cudaSharedMemoryMode`].
            #[since(13.4)]
            cudaFuncAttributeSharedMemoryMode = 16,
            /// One past the last attribute; it rises between releases.
            cudaFuncAttributeMax = 17,
        }
    }

    native_enum! {
        /// Named values of `cudaFuncAttributePreferredSharedMemoryCarveout`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaSharedCarveout"]
        pub enum cudaSharedCarveout: i32 {
            /// As the driver chooses.
            cudaSharedmemCarveoutDefault = -1,
            /// All that can be shared memory.
            cudaSharedmemCarveoutMaxShared = 100,
            /// All that can be L1.
            cudaSharedmemCarveoutMaxL1 = 0,
        }
    }

    native_enum! {
        /// How much a cooperative group spans.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaCGScope"]
        pub enum cudaCGScope: u32 {
            /// Nothing.
            cudaCGScopeInvalid = 0,
            /// One grid.
            cudaCGScopeGrid = 1,
            /// Not used.
            #[since(13.0)]
            cudaCGScopeReserved = 2,
            /// The grids of several GPUs. Gone from the headers after 12.9.
            cudaCGScopeMultiGrid = 2,
        }
    }

    native_struct! {
        /// What `cudaFuncGetAttributes` knows of a kernel.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaFuncAttributes"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 144, align = 8)]
        pub struct cudaFuncAttributes {
            /// Bytes of fixed-size shared memory for each block.
            sharedSizeBytes: usize => 0,
            /// Bytes of `__constant__` memory.
            constSizeBytes: usize => 8,
            /// Bytes of local memory for each thread.
            localSizeBytes: usize => 16,
            /// The largest block that it can be launched with.
            maxThreadsPerBlock: c_int => 24,
            /// Registers for each thread.
            numRegs: c_int => 28,
            /// The virtual architecture that it was compiled for: 90 is `compute_90`.
            ptxVersion: c_int => 32,
            /// The architecture of its machine code: 90 is `sm_90`.
            binaryVersion: c_int => 36,
            /// 1 if it was built to keep global loads in L1.
            cacheModeCA: c_int => 40,
            /// The most `extern __shared__` bytes that a launch may ask for.
            maxDynamicSharedSizeBytes: c_int => 44,
            /// A hint of how much on-chip memory to use as shared, in percent.
            preferredShmemCarveout: c_int => 48,
            /// 1 if a launch has to give a cluster's shape.
            clusterDimMustBeSet: c_int => 52,
            /// Blocks that a cluster must have along x, or 0.
            requiredClusterWidth: c_int => 56,
            /// Blocks that a cluster must have along y, or 0.
            requiredClusterHeight: c_int => 60,
            /// Blocks that a cluster must have along z, or 0.
            requiredClusterDepth: c_int => 64,
            /// A [`cudaClusterSchedulingPolicy`].
            clusterSchedulingPolicyPreference: c_int => 68,
            /// 1 if clusters may be larger than every GPU can run.
            nonPortableClusterSizeAllowed: c_int => 72,
            /// 1 if device code is known to be able to alter its graph node.
            #[since(13.3)]
            deviceNodeUpdateStatus: c_int => 76,
            /// How much shared memory a launch may ask for.
            #[since(13.4)]
            sharedMemoryMode: cudaSharedMemoryMode => 80,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_int; 14] => 84,
        }
    }

    native_struct! {
        /// The shape, stream and attributes of a `cudaLaunchKernelExC`.
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 56, align = 8)]
        pub struct cudaLaunchConfig_t {
            /// Blocks along each side of the grid.
            gridDim: dim3 => 0,
            /// Threads along each side of a block.
            blockDim: dim3 => 12,
            /// Bytes of `extern __shared__` memory for each block.
            dynamicSmemBytes: usize => 24,
            /// The stream to run in.
            stream: cudaStream_t => 32,
            /// Further settings. The driver writes to the one that asks for a device-updatable
            /// node.
            #[pointer(len = numAttrs, required)]
            attrs: *mut cudaLaunchAttribute => 40,
            /// The length of `attrs`.
            numAttrs: c_uint => 48,
        }
    }

    /// Host work in a stream or graph, or a user object's destructor. It must not call CUDA.
    pub type cudaHostFn_t = Option<unsafe extern "C" fn(*mut c_void)>;

    /// Compute occupancy with no options.
    pub const cudaOccupancyDefault: c_uint = 0x00;

    /// Report 0 if global caching leaves no room for a block; do not recompute without it.
    pub const cudaOccupancyDisableCachingOverride: c_uint = 0x01;

    /// Each GPU starts without waiting for the other GPUs' earlier work. Gone from the headers
    /// after 12.9.
    pub const cudaCooperativeLaunchMultiDeviceNoPreSync: c_uint = 0x01;

    /// Each stream goes on without waiting for the other GPUs' kernels. Gone from the headers after
    /// 12.9.
    pub const cudaCooperativeLaunchMultiDeviceNoPostSync: c_uint = 0x02;
}
