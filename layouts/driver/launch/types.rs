//! Launching kernels.

use core::ptr::without_provenance_mut;

use crate::cuda::layouts::{
    CUDA_H, CUfunction, CUlaunchAttribute, CUstream, c_int, c_uint, c_void, listed, native_flags,
    native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_struct! {
        /// The shape, stream and attributes of a `cuLaunchKernelEx`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 56, align = 8)]
        pub struct CUlaunchConfig {
            /// Blocks along the grid's x.
            gridDimX: c_uint => 0,
            /// Blocks along the grid's y.
            gridDimY: c_uint => 4,
            /// Blocks along the grid's z.
            gridDimZ: c_uint => 8,
            /// Threads along a block's x.
            blockDimX: c_uint => 12,
            /// Threads along a block's y.
            blockDimY: c_uint => 16,
            /// Threads along a block's z.
            blockDimZ: c_uint => 20,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 24,
            /// The stream to run in.
            hStream: CUstream => 32,
            /// Further settings. The driver writes to the one that asks for a device-updatable
            /// node.
            #[pointer(len = numAttrs, required)]
            attrs: *mut CUlaunchAttribute => 40,
            /// The length of `attrs`.
            numAttrs: c_uint => 48,
        }
    }

    native_struct! {
        /// One GPU's part in the deprecated `cuLaunchCooperativeKernelMultiDevice`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 56, align = 8)]
        pub struct CUDA_LAUNCH_PARAMS {
            /// The kernel.
            function: CUfunction => 0,
            /// Blocks along the grid's x.
            gridDimX: c_uint => 8,
            /// Blocks along the grid's y.
            gridDimY: c_uint => 12,
            /// Blocks along the grid's z.
            gridDimZ: c_uint => 16,
            /// Threads along a block's x.
            blockDimX: c_uint => 20,
            /// Threads along a block's y.
            blockDimY: c_uint => 24,
            /// Threads along a block's z.
            blockDimZ: c_uint => 28,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The stream to run in.
            hStream: CUstream => 40,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 48,
        }
    }

    /// The versioned name of [`CUDA_LAUNCH_PARAMS`].
    pub type CUDA_LAUNCH_PARAMS_v1 = CUDA_LAUNCH_PARAMS;

    /// Each GPU starts without waiting for the other GPUs' earlier work.
    pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: c_uint = 0x01;

    /// Each stream goes on without waiting for the other GPUs' kernels.
    pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: c_uint = 0x02;

    /// As a block dimension: use the one that the kernel was compiled to require.
    #[since(12.9)]
    pub const CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: c_uint = 1;

    /// [`CU_LAUNCH_PARAM_END`] as a number.
    pub const CU_LAUNCH_PARAM_END_AS_INT: usize = 0x00;

    /// Closes a launch's `extra` list.
    pub const CU_LAUNCH_PARAM_END: *mut c_void = without_provenance_mut(CU_LAUNCH_PARAM_END_AS_INT);

    /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`] as a number.
    pub const CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: usize = 0x01;

    /// In `extra`: next comes the address of all the arguments, laid out as the kernel expects.
    pub const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void =
        without_provenance_mut(CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT);

    /// [`CU_LAUNCH_PARAM_BUFFER_SIZE`] as a number.
    pub const CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: usize = 0x02;

    /// In `extra`: next comes the address of a `usize` with the arguments' length in bytes.
    pub const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void =
        without_provenance_mut(CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT);

    native_flags! {
        /// Options for the occupancy calculators.
        pub struct CUoccupancy_flags: u32 {
            /// No option.
            CU_OCCUPANCY_DEFAULT = 0x0,
            /// Report 0 if global caching leaves no room for a block; do not recompute without it.
            CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE = 0x1,
        }
    }

    /// Tells the occupancy calculator how many bytes of dynamic shared memory a block size needs.
    pub type CUoccupancyB2DSize = Option<unsafe extern "C" fn(blockSize: c_int) -> usize>;
}
