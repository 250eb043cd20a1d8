use crate::cuda::layouts::{
    CUcontext, CUctxCreateParams, CUdevice, CUevent, CUexecAffinityParam, CUexecAffinityType,
    CUfunc_cache, CUlimit, CUresult, CUsharedconfig, Driver, Error, c_int, c_uint, c_ulonglong,
    native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as context;

    /// Takes a reference to the device's shared context, without making it current.
    fn cuDevicePrimaryCtxRetain(pctx: *mut CUcontext, dev: CUdevice) -> CUresult;
    /// Drops a reference to the device's shared context.
    #[link_name = "cuDevicePrimaryCtxRelease_v2"]
    fn cuDevicePrimaryCtxRelease(dev: CUdevice) -> CUresult;
    /// Chooses the `CU_CTX_*` options of the device's shared context.
    #[link_name = "cuDevicePrimaryCtxSetFlags_v2"]
    fn cuDevicePrimaryCtxSetFlags(dev: CUdevice, flags: c_uint) -> CUresult;
    /// The shared context's options, and whether it is live.
    fn cuDevicePrimaryCtxGetState(dev: CUdevice, flags: *mut c_uint, active: *mut c_int) -> CUresult;
    /// Wipes the device's shared context, with everything allocated in it.
    #[link_name = "cuDevicePrimaryCtxReset_v2"]
    fn cuDevicePrimaryCtxReset(dev: CUdevice) -> CUresult;
    /// Makes a separate context, current on this thread; the parameters may be null.
    #[link_name = "cuCtxCreate_v4"]
    #[since(12.5)]
    #[older(cuCtxCreate_v2)]
    fn cuCtxCreate(pctx: *mut CUcontext, ctxCreateParams: *mut CUctxCreateParams, flags: c_uint, dev: CUdevice) -> CUresult;
    /// `cuCtxCreate` as CUDA 12 has it, with no parameter block.
    fn cuCtxCreate_v2(pctx: *mut CUcontext, flags: c_uint, dev: CUdevice) -> CUresult;
    /// Makes a context confined by a list of affinity limits.
    fn cuCtxCreate_v3(pctx: *mut CUcontext, paramsArray: *mut CUexecAffinityParam, numParams: c_int, flags: c_uint, dev: CUdevice) -> CUresult;
    /// Ends a context and frees what it owns.
    #[link_name = "cuCtxDestroy_v2"]
    fn cuCtxDestroy(ctx: CUcontext) -> CUresult;
    /// Makes a context current, remembering the one before.
    #[link_name = "cuCtxPushCurrent_v2"]
    fn cuCtxPushCurrent(ctx: CUcontext) -> CUresult;
    /// Goes back to the context that was current before the last push.
    #[link_name = "cuCtxPopCurrent_v2"]
    fn cuCtxPopCurrent(pctx: *mut CUcontext) -> CUresult;
    /// Replaces this thread's context; null leaves it with none.
    fn cuCtxSetCurrent(ctx: CUcontext) -> CUresult;
    /// This thread's context, or null.
    fn cuCtxGetCurrent(pctx: *mut CUcontext) -> CUresult;
    /// Which GPU this thread's context is on.
    fn cuCtxGetDevice(device: *mut CUdevice) -> CUresult;
    /// Which GPU a context is on; null means this thread's.
    #[since(13.0)]
    #[older(cuCtxGetDevice)]
    fn cuCtxGetDevice_v2(device: *mut CUdevice, ctx: CUcontext) -> CUresult;
    /// The `CU_CTX_*` options in force on this thread.
    fn cuCtxGetFlags(flags: *mut c_uint) -> CUresult;
    /// Changes the `CU_CTX_*` options in force on this thread.
    #[since(12.1)]
    fn cuCtxSetFlags(flags: c_uint) -> CUresult;
    /// A number that no other context of this process will have.
    fn cuCtxGetId(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult;
    /// Waits until this thread's context is idle.
    fn cuCtxSynchronize() -> CUresult;
    /// Waits until a context is idle; null means this thread's.
    #[since(13.0)]
    #[older(cuCtxSynchronize)]
    fn cuCtxSynchronize_v2(ctx: CUcontext) -> CUresult;
    /// Changes a budget such as the stack, heap or `printf` buffer size.
    fn cuCtxSetLimit(limit: CUlimit, value: usize) -> CUresult;
    /// Reads a budget such as the stack, heap or `printf` buffer size.
    fn cuCtxGetLimit(pvalue: *mut usize, limit: CUlimit) -> CUresult;
    /// The context's favoured split between L1 and shared memory.
    fn cuCtxGetCacheConfig(pconfig: *mut CUfunc_cache) -> CUresult;
    /// Favours a split between L1 and shared memory for the whole context.
    fn cuCtxSetCacheConfig(config: CUfunc_cache) -> CUresult;
    /// Which revision of the API made a context.
    fn cuCtxGetApiVersion(ctx: CUcontext, version: *mut c_uint) -> CUresult;
    /// The bounds on a stream's priority; a lower number runs sooner.
    fn cuCtxGetStreamPriorityRange(leastPriority: *mut c_int, greatestPriority: *mut c_int) -> CUresult;
    /// Lets lines that were pinned in L2 be evicted again.
    fn cuCtxResetPersistingL2Cache() -> CUresult;
    /// How this thread's context is confined.
    fn cuCtxGetExecAffinity(pExecAffinity: *mut CUexecAffinityParam, r#type: CUexecAffinityType) -> CUresult;
    /// Makes an event stand for everything submitted to a context so far.
    #[since(12.5)]
    fn cuCtxRecordEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;
    /// Holds back a context's later work until an event fires.
    #[since(12.5)]
    fn cuCtxWaitEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;
    /// Lets this thread's context address another context's memory.
    fn cuCtxEnablePeerAccess(peerContext: CUcontext, Flags: c_uint) -> CUresult;
    /// Undoes `cuCtxEnablePeerAccess`.
    fn cuCtxDisablePeerAccess(peerContext: CUcontext) -> CUresult;
    /// Deprecated. Takes one more reference to this thread's context.
    fn cuCtxAttach(pctx: *mut CUcontext, flags: c_uint) -> CUresult;
    /// Deprecated. Drops a reference to a context.
    fn cuCtxDetach(ctx: CUcontext) -> CUresult;
    /// Deprecated. The context's shared memory bank width.
    fn cuCtxGetSharedMemConfig(pConfig: *mut CUsharedconfig) -> CUresult;
    /// Deprecated. Chooses the context's shared memory bank width.
    fn cuCtxSetSharedMemConfig(config: CUsharedconfig) -> CUresult;
}
