//! Launches, and kernels' attributes and occupancy.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as launch;

    /// Queues a kernel; `args` holds a pointer to each argument. `func` is the host's address of a
    /// `__global__` function, or a [`cudaKernel_t`].
    #[suffix = "_ptsz"]
    fn cudaLaunchKernel(func: *const c_void, gridDim: dim3, blockDim: dim3, args: *mut *mut c_void, sharedMem: usize, stream: cudaStream_t) -> cudaError_t;
    /// `cudaLaunchKernel` with attributes, such as a cluster's shape.
    #[suffix = "_ptsz"]
    fn cudaLaunchKernelExC(config: *const cudaLaunchConfig_t, func: *const c_void, args: *mut *mut c_void) -> cudaError_t;
    /// Queues a kernel whose blocks all run at once and can wait for each other.
    #[suffix = "_ptsz"]
    fn cudaLaunchCooperativeKernel(func: *const c_void, gridDim: dim3, blockDim: dim3, args: *mut *mut c_void, sharedMem: usize, stream: cudaStream_t) -> cudaError_t;
    /// Favours a split between L1 and shared memory for one kernel.
    fn cudaFuncSetCacheConfig(func: *const c_void, cacheConfig: cudaFuncCache) -> cudaError_t;
    /// A kernel's needs and settings.
    fn cudaFuncGetAttributes(attr: *mut cudaFuncAttributes, func: *const c_void) -> cudaError_t;
    /// Changes one property of a kernel, such as its shared memory cap.
    fn cudaFuncSetAttribute(func: *const c_void, attr: cudaFuncAttribute, value: c_int) -> cudaError_t;
    /// A kernel's linker name.
    #[since(12.3)]
    fn cudaFuncGetName(name: *mut *const c_char, func: *const c_void) -> cudaError_t;
    /// Where one argument lies among a kernel's arguments, and how large it is.
    #[since(12.4)]
    fn cudaFuncGetParamInfo(func: *const c_void, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize) -> cudaError_t;
    /// How many arguments a kernel takes.
    #[since(13.2)]
    fn cudaFuncGetParamCount(func: *const c_void, paramCount: *mut usize) -> cudaError_t;
    /// Queues a host function, which must not call CUDA.
    #[suffix = "_ptsz"]
    fn cudaLaunchHostFunc(stream: cudaStream_t, r#fn: cudaHostFn_t, userData: *mut c_void) -> cudaError_t;
    /// `cudaLaunchHostFunc` with a choice of how the host waits its turn.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cudaLaunchHostFunc_v2(stream: cudaStream_t, r#fn: cudaHostFn_t, userData: *mut c_void, syncMode: c_uint) -> cudaError_t;
    /// Deprecated. Chooses a kernel's shared memory bank width.
    fn cudaFuncSetSharedMemConfig(func: *const c_void, config: cudaSharedMemConfig) -> cudaError_t;
    /// How many blocks of this size fit on one multiprocessor.
    fn cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: *mut c_int, func: *const c_void, blockSize: c_int, dynamicSMemSize: usize) -> cudaError_t;
    /// How much shared memory each block can ask for if `numBlocks` are to fit.
    fn cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: *mut usize, func: *const c_void, numBlocks: c_int, blockSize: c_int) -> cudaError_t;
    /// How many blocks fit on one multiprocessor, with `cudaOccupancy*` options.
    fn cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: *mut c_int, func: *const c_void, blockSize: c_int, dynamicSMemSize: usize, flags: c_uint) -> cudaError_t;
    /// The largest cluster that this launch could use.
    fn cudaOccupancyMaxPotentialClusterSize(clusterSize: *mut c_int, func: *const c_void, launchConfig: *const cudaLaunchConfig_t) -> cudaError_t;
    /// How many of this launch's clusters fit on the GPU at once.
    fn cudaOccupancyMaxActiveClusters(numClusters: *mut c_int, func: *const c_void, launchConfig: *const cudaLaunchConfig_t) -> cudaError_t;
}
