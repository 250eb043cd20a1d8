use crate::cuda::layouts::{
    CU_DEV_SM_RESOURCE_GROUP_PARAMS, CUcontext, CUdevResource, CUdevResourceDesc,
    CUdevResourceType, CUdevice, CUevent, CUgreenCtx, CUresult, CUstream, Driver, Error, c_int,
    c_uint, c_ulonglong, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as green_context;

    /// Makes a context that runs on the described part of a GPU.
    /// Older drivers require `CU_GREEN_CTX_DEFAULT_STREAM`.
    #[since(12.4)]
    fn cuGreenCtxCreate(phCtx: *mut CUgreenCtx, desc: CUdevResourceDesc, dev: CUdevice, flags: c_uint) -> CUresult;
    /// Ends a green context.
    #[since(12.4)]
    fn cuGreenCtxDestroy(hCtx: CUgreenCtx) -> CUresult;
    /// Lets a green context stand where a `CUcontext` is wanted.
    #[since(12.4)]
    fn cuCtxFromGreenCtx(pContext: *mut CUcontext, hCtx: CUgreenCtx) -> CUresult;
    /// All that a GPU has of one kind of resource.
    #[since(12.4)]
    fn cuDeviceGetDevResource(device: CUdevice, resource: *mut CUdevResource, r#type: CUdevResourceType) -> CUresult;
    /// A context's share of one kind of resource.
    #[since(12.4)]
    fn cuCtxGetDevResource(hCtx: CUcontext, resource: *mut CUdevResource, r#type: CUdevResourceType) -> CUresult;
    /// A green context's share of one kind of resource.
    #[since(12.4)]
    fn cuGreenCtxGetDevResource(hCtx: CUgreenCtx, resource: *mut CUdevResource, r#type: CUdevResourceType) -> CUresult;
    /// A stream's share of one kind of resource.
    #[suffix = "_ptsz"]
    #[since(13.1)]
    fn cuStreamGetDevResource(hStream: CUstream, resource: *mut CUdevResource, r#type: CUdevResourceType) -> CUresult;
    /// Divides multiprocessors into equal groups of at least `minCount`.
    #[since(12.4)]
    fn cuDevSmResourceSplitByCount(result: *mut CUdevResource, nbGroups: *mut c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, minCount: c_uint) -> CUresult;
    /// Divides multiprocessors into groups that each have their own requirements.
    #[since(13.1)]
    fn cuDevSmResourceSplit(result: *mut CUdevResource, nbGroups: c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS) -> CUresult;
    /// Bundles resources for `cuGreenCtxCreate`.
    #[since(12.4)]
    fn cuDevResourceGenerateDesc(phDesc: *mut CUdevResourceDesc, resources: *mut CUdevResource, nbResources: c_uint) -> CUresult;
    /// Makes an event stand for everything submitted to a green context so far.
    #[since(12.4)]
    fn cuGreenCtxRecordEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;
    /// Holds back a green context's later work until an event fires.
    #[since(12.4)]
    fn cuGreenCtxWaitEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;
    /// The green context that owns a stream, or null.
    #[since(12.4)]
    fn cuStreamGetGreenCtx(hStream: CUstream, phCtx: *mut CUgreenCtx) -> CUresult;
    /// Makes a stream whose work stays within a green context.
    /// `flags` must have `CU_STREAM_NON_BLOCKING`.
    #[since(12.5)]
    fn cuGreenCtxStreamCreate(phStream: *mut CUstream, greenCtx: CUgreenCtx, flags: c_uint, priority: c_int) -> CUresult;
    /// A number that no other green context of this process will have.
    #[since(13.0)]
    fn cuGreenCtxGetId(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong) -> CUresult;
}
