//! Contexts that own a part of a GPU.

functions! {
    impl Driver, first slot offset_of!(Slots, green_context);

    /// Makes a context that runs on the described part of a GPU.
    fn cuGreenCtxCreate(phCtx: *mut CUgreenCtx, desc: CUdevResourceDesc, dev: CUdevice, flags: c_uint), since 12.4;
    /// Ends a green context.
    fn cuGreenCtxDestroy(hCtx: CUgreenCtx), since 12.4;
    /// Lets a green context stand where a `CUcontext` is wanted.
    fn cuCtxFromGreenCtx(pContext: *mut CUcontext, hCtx: CUgreenCtx), since 12.4;
    /// All that a GPU has of one kind of resource.
    fn cuDeviceGetDevResource(device: CUdevice, resource: *mut CUdevResource, r#type: CUdevResourceType), since 12.4;
    /// A context's share of one kind of resource.
    fn cuCtxGetDevResource(hCtx: CUcontext, resource: *mut CUdevResource, r#type: CUdevResourceType), since 12.4;
    /// A green context's share of one kind of resource.
    fn cuGreenCtxGetDevResource(hCtx: CUgreenCtx, resource: *mut CUdevResource, r#type: CUdevResourceType), since 12.4;
    /// A stream's share of one kind of resource.
    fn cuStreamGetDevResource(hStream: CUstream, resource: *mut CUdevResource, r#type: CUdevResourceType), per_thread "_ptsz", since 13.1;
    /// Divides multiprocessors into equal groups of at least `minCount`.
    fn cuDevSmResourceSplitByCount(result: *mut CUdevResource, nbGroups: *mut c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, minCount: c_uint), since 12.4;
    /// Divides multiprocessors into groups that each have their own requirements.
    fn cuDevSmResourceSplit(result: *mut CUdevResource, nbGroups: c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS), since 13.1;
    /// Bundles resources for `cuGreenCtxCreate`.
    fn cuDevResourceGenerateDesc(phDesc: *mut CUdevResourceDesc, resources: *mut CUdevResource, nbResources: c_uint), since 12.4;
    /// Makes an event stand for everything submitted to a green context so far.
    fn cuGreenCtxRecordEvent(hCtx: CUgreenCtx, hEvent: CUevent), since 12.4;
    /// Holds back a green context's later work until an event fires.
    fn cuGreenCtxWaitEvent(hCtx: CUgreenCtx, hEvent: CUevent), since 12.4;
    /// The green context that owns a stream, or null.
    fn cuStreamGetGreenCtx(hStream: CUstream, phCtx: *mut CUgreenCtx), since 12.4;
    /// Makes a stream whose work stays within a green context.
    fn cuGreenCtxStreamCreate(phStream: *mut CUstream, greenCtx: CUgreenCtx, flags: c_uint, priority: c_int), since 12.5;
    /// A number that no other green context of this process will have.
    fn cuGreenCtxGetId(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong), since 13.0;
}
