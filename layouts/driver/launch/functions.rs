use crate::cuda::layouts::{
    CUDA_LAUNCH_PARAMS, CUfunc_cache, CUfunction, CUfunction_attribute, CUfunctionLoadingState,
    CUhostFn, CUlaunchConfig, CUmodule, CUoccupancyB2DSize, CUresult, CUsharedconfig, CUstream,
    CUtexref, Driver, Error, c_char, c_int, c_uint, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as launch;

    /// One property of a kernel, such as its register count.
    fn cuFuncGetAttribute(pi: *mut c_int, attrib: CUfunction_attribute, hfunc: CUfunction) -> CUresult;
    /// Changes one property of a kernel, such as its shared memory cap.
    fn cuFuncSetAttribute(hfunc: CUfunction, attrib: CUfunction_attribute, value: c_int) -> CUresult;
    /// Favours a split between L1 and shared memory for one kernel.
    fn cuFuncSetCacheConfig(hfunc: CUfunction, config: CUfunc_cache) -> CUresult;
    /// The module that a kernel came from.
    fn cuFuncGetModule(hmod: *mut CUmodule, hfunc: CUfunction) -> CUresult;
    /// A kernel's linker name.
    #[since(12.3)]
    fn cuFuncGetName(name: *mut *const c_char, hfunc: CUfunction) -> CUresult;
    /// Where one argument lies among a kernel's arguments, and how large it is.
    #[since(12.4)]
    fn cuFuncGetParamInfo(func: CUfunction, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize) -> CUresult;
    /// How many arguments a kernel takes.
    #[since(13.2)]
    fn cuFuncGetParamCount(func: CUfunction, paramCount: *mut usize) -> CUresult;
    /// Whether a kernel's code has reached the GPU.
    #[since(12.4)]
    fn cuFuncIsLoaded(state: *mut CUfunctionLoadingState, function: CUfunction) -> CUresult;
    /// Sends a kernel's code to the GPU now rather than on first use.
    #[since(12.4)]
    fn cuFuncLoad(function: CUfunction) -> CUresult;
    /// Queues a kernel; `kernelParams` holds a pointer to each argument.
    #[suffix = "_ptsz"]
    fn cuLaunchKernel(f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint, blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream, kernelParams: *mut *mut c_void, extra: *mut *mut c_void) -> CUresult;
    /// Queues a kernel with attributes, such as a cluster shape.
    #[suffix = "_ptsz"]
    fn cuLaunchKernelEx(config: *const CUlaunchConfig, f: CUfunction, kernelParams: *mut *mut c_void, extra: *mut *mut c_void) -> CUresult;
    /// Queues a kernel whose blocks all run at once and can wait for each other.
    #[suffix = "_ptsz"]
    fn cuLaunchCooperativeKernel(f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint, blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream, kernelParams: *mut *mut c_void) -> CUresult;
    /// Queues a host function, which must not call CUDA.
    #[suffix = "_ptsz"]
    fn cuLaunchHostFunc(hStream: CUstream, r#fn: CUhostFn, userData: *mut c_void) -> CUresult;
    /// `cuLaunchHostFunc` with a choice of how the host waits its turn.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    #[older(cuLaunchHostFunc)]
    fn cuLaunchHostFunc_v2(hStream: CUstream, r#fn: CUhostFn, userData: *mut c_void, syncMode: c_uint) -> CUresult;
    /// How many blocks of this size fit on one multiprocessor.
    fn cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: *mut c_int, func: CUfunction, blockSize: c_int, dynamicSMemSize: usize) -> CUresult;
    /// How many blocks fit on one multiprocessor, with `CU_OCCUPANCY_*` options.
    fn cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: *mut c_int, func: CUfunction, blockSize: c_int, dynamicSMemSize: usize, flags: c_uint) -> CUresult;
    /// The block size that fills the GPU best, and the smallest grid that does so.
    fn cuOccupancyMaxPotentialBlockSize(minGridSize: *mut c_int, blockSize: *mut c_int, func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: usize, blockSizeLimit: c_int) -> CUresult;
    /// The block size that fills the GPU best, with `CU_OCCUPANCY_*` options.
    fn cuOccupancyMaxPotentialBlockSizeWithFlags(minGridSize: *mut c_int, blockSize: *mut c_int, func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: usize, blockSizeLimit: c_int, flags: c_uint) -> CUresult;
    /// How much shared memory each block can ask for if `numBlocks` are to fit.
    fn cuOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: *mut usize, func: CUfunction, numBlocks: c_int, blockSize: c_int) -> CUresult;
    /// The largest cluster that this launch could use.
    fn cuOccupancyMaxPotentialClusterSize(clusterSize: *mut c_int, func: CUfunction, config: *const CUlaunchConfig) -> CUresult;
    /// How many of this launch's clusters fit on the GPU at once.
    fn cuOccupancyMaxActiveClusters(numClusters: *mut c_int, func: CUfunction, config: *const CUlaunchConfig) -> CUresult;
    /// Deprecated. Queues one cooperative kernel across several GPUs.
    fn cuLaunchCooperativeKernelMultiDevice(launchParamsList: *mut CUDA_LAUNCH_PARAMS, numDevices: c_uint, flags: c_uint) -> CUresult;
    /// Deprecated. Chooses a kernel's shared memory bank width.
    fn cuFuncSetSharedMemConfig(hfunc: CUfunction, config: CUsharedconfig) -> CUresult;
    /// Deprecated. Stores the block size that `cuLaunchGrid` will use.
    fn cuFuncSetBlockShape(hfunc: CUfunction, x: c_int, y: c_int, z: c_int) -> CUresult;
    /// Deprecated. Stores the shared memory size that `cuLaunchGrid` will use.
    fn cuFuncSetSharedSize(hfunc: CUfunction, bytes: c_uint) -> CUresult;
    /// Deprecated. Stores how many bytes of arguments `cuLaunchGrid` will pass.
    fn cuParamSetSize(hfunc: CUfunction, numbytes: c_uint) -> CUresult;
    /// Deprecated. Stores an integer argument for `cuLaunchGrid`.
    fn cuParamSeti(hfunc: CUfunction, offset: c_int, value: c_uint) -> CUresult;
    /// Deprecated. Stores a `float` argument for `cuLaunchGrid`.
    fn cuParamSetf(hfunc: CUfunction, offset: c_int, value: f32) -> CUresult;
    /// Deprecated. Stores bytes of arguments for `cuLaunchGrid`.
    fn cuParamSetv(hfunc: CUfunction, offset: c_int, ptr: *mut c_void, numbytes: c_uint) -> CUresult;
    /// Deprecated. Offers a texture reference to a kernel.
    fn cuParamSetTexRef(hfunc: CUfunction, texunit: c_int, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. Runs one block with the stored settings.
    fn cuLaunch(f: CUfunction) -> CUresult;
    /// Deprecated. Runs a 2D grid with the stored settings.
    fn cuLaunchGrid(f: CUfunction, grid_width: c_int, grid_height: c_int) -> CUresult;
    /// Deprecated. Queues `cuLaunchGrid` on a stream.
    fn cuLaunchGridAsync(f: CUfunction, grid_width: c_int, grid_height: c_int, hStream: CUstream) -> CUresult;
}
