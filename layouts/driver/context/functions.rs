//! Primary and ordinary contexts.

functions! {
    impl Driver, first slot offset_of!(Slots, context);

    /// Takes a reference to the device's shared context, without making it current.
    fn cuDevicePrimaryCtxRetain(pctx: *mut CUcontext, dev: CUdevice);
    /// Drops a reference to the device's shared context.
    fn cuDevicePrimaryCtxRelease(dev: CUdevice) = "cuDevicePrimaryCtxRelease_v2";
    /// Chooses the `CU_CTX_*` options of the device's shared context.
    fn cuDevicePrimaryCtxSetFlags(dev: CUdevice, flags: c_uint) = "cuDevicePrimaryCtxSetFlags_v2";
    /// The shared context's options, and whether it is live.
    fn cuDevicePrimaryCtxGetState(dev: CUdevice, flags: *mut c_uint, active: *mut c_int);
    /// Wipes the device's shared context, with everything allocated in it.
    fn cuDevicePrimaryCtxReset(dev: CUdevice) = "cuDevicePrimaryCtxReset_v2";
    /// Makes a separate context, current on this thread; the parameters may be null.
    fn cuCtxCreate(pctx: *mut CUcontext, ctxCreateParams: *mut CUctxCreateParams, flags: c_uint, dev: CUdevice) = "cuCtxCreate_v4", since 12.5, older cuCtxCreate_v2;
    /// `cuCtxCreate` as CUDA 12 has it, with no parameter block.
    fn cuCtxCreate_v2(pctx: *mut CUcontext, flags: c_uint, dev: CUdevice);
    /// Makes a context confined by a list of affinity limits.
    fn cuCtxCreate_v3(pctx: *mut CUcontext, paramsArray: *mut CUexecAffinityParam, numParams: c_int, flags: c_uint, dev: CUdevice);
    /// Ends a context and frees what it owns.
    fn cuCtxDestroy(ctx: CUcontext) = "cuCtxDestroy_v2";
    /// Makes a context current, remembering the one before.
    fn cuCtxPushCurrent(ctx: CUcontext) = "cuCtxPushCurrent_v2";
    /// Goes back to the context that was current before the last push.
    fn cuCtxPopCurrent(pctx: *mut CUcontext) = "cuCtxPopCurrent_v2";
    /// Replaces this thread's context; null leaves it with none.
    fn cuCtxSetCurrent(ctx: CUcontext);
    /// This thread's context, or null.
    fn cuCtxGetCurrent(pctx: *mut CUcontext);
    /// Which GPU this thread's context is on.
    fn cuCtxGetDevice(device: *mut CUdevice);
    /// Which GPU a context is on; null means this thread's.
    fn cuCtxGetDevice_v2(device: *mut CUdevice, ctx: CUcontext), since 13.0, older cuCtxGetDevice;
    /// The `CU_CTX_*` options in force on this thread.
    fn cuCtxGetFlags(flags: *mut c_uint);
    /// Changes the `CU_CTX_*` options in force on this thread.
    fn cuCtxSetFlags(flags: c_uint), since 12.1;
    /// A number that no other context of this process will have.
    fn cuCtxGetId(ctx: CUcontext, ctxId: *mut c_ulonglong);
    /// Waits until this thread's context is idle.
    fn cuCtxSynchronize();
    /// Waits until a context is idle; null means this thread's.
    fn cuCtxSynchronize_v2(ctx: CUcontext), since 13.0, older cuCtxSynchronize;
    /// Changes a budget such as the stack, heap or `printf` buffer size.
    fn cuCtxSetLimit(limit: CUlimit, value: usize);
    /// Reads a budget such as the stack, heap or `printf` buffer size.
    fn cuCtxGetLimit(pvalue: *mut usize, limit: CUlimit);
    /// The context's favoured split between L1 and shared memory.
    fn cuCtxGetCacheConfig(pconfig: *mut CUfunc_cache);
    /// Favours a split between L1 and shared memory for the whole context.
    fn cuCtxSetCacheConfig(config: CUfunc_cache);
    /// Which revision of the API made a context.
    fn cuCtxGetApiVersion(ctx: CUcontext, version: *mut c_uint);
    /// The bounds on a stream's priority; a lower number runs sooner.
    fn cuCtxGetStreamPriorityRange(leastPriority: *mut c_int, greatestPriority: *mut c_int);
    /// Lets lines that were pinned in L2 be evicted again.
    fn cuCtxResetPersistingL2Cache();
    /// How this thread's context is confined.
    fn cuCtxGetExecAffinity(pExecAffinity: *mut CUexecAffinityParam, r#type: CUexecAffinityType);
    /// Makes an event stand for everything submitted to a context so far.
    fn cuCtxRecordEvent(hCtx: CUcontext, hEvent: CUevent), since 12.5;
    /// Holds back a context's later work until an event fires.
    fn cuCtxWaitEvent(hCtx: CUcontext, hEvent: CUevent), since 12.5;
    /// Lets this thread's context address another context's memory.
    fn cuCtxEnablePeerAccess(peerContext: CUcontext, Flags: c_uint);
    /// Undoes `cuCtxEnablePeerAccess`.
    fn cuCtxDisablePeerAccess(peerContext: CUcontext);
    /// Deprecated. Takes one more reference to this thread's context.
    fn cuCtxAttach(pctx: *mut CUcontext, flags: c_uint);
    /// Deprecated. Drops a reference to a context.
    fn cuCtxDetach(ctx: CUcontext);
    /// Deprecated. The context's shared memory bank width.
    fn cuCtxGetSharedMemConfig(pConfig: *mut CUsharedconfig);
    /// Deprecated. Chooses the context's shared memory bank width.
    fn cuCtxSetSharedMemConfig(config: CUsharedconfig);
}
