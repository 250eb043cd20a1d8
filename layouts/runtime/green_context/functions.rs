//! Parts of a GPU, and the contexts that run on them.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as green_context;

    /// All that a GPU has of one kind of resource.
    #[since(13.1)]
    fn cudaDeviceGetDevResource(device: c_int, resource: *mut cudaDevResource, r#type: cudaDevResourceType) -> cudaError_t;
    /// Divides multiprocessors into equal groups of at least `minCount`.
    #[since(13.1)]
    fn cudaDevSmResourceSplitByCount(result: *mut cudaDevResource, nbGroups: *mut c_uint, input: *const cudaDevResource, remaining: *mut cudaDevResource, flags: c_uint, minCount: c_uint) -> cudaError_t;
    /// Divides multiprocessors into groups that each have their own requirements.
    #[since(13.1)]
    fn cudaDevSmResourceSplit(result: *mut cudaDevResource, nbGroups: c_uint, input: *const cudaDevResource, remainder: *mut cudaDevResource, flags: c_uint, groupParams: *mut cudaDevSmResourceGroupParams) -> cudaError_t;
    /// Bundles resources for `cudaGreenCtxCreate`.
    #[since(13.1)]
    fn cudaDevResourceGenerateDesc(phDesc: *mut cudaDevResourceDesc_t, resources: *mut cudaDevResource, nbResources: c_uint) -> cudaError_t;
    /// Makes a context that runs on the described part of a GPU.
    #[since(13.1)]
    fn cudaGreenCtxCreate(phCtx: *mut cudaExecutionContext_t, desc: cudaDevResourceDesc_t, device: c_int, flags: c_uint) -> cudaError_t;
    /// Frees a green context.
    #[since(13.1)]
    fn cudaExecutionCtxDestroy(ctx: cudaExecutionContext_t) -> cudaError_t;
    /// A context's share of one kind of resource.
    #[since(13.1)]
    fn cudaExecutionCtxGetDevResource(ctx: cudaExecutionContext_t, resource: *mut cudaDevResource, r#type: cudaDevResourceType) -> cudaError_t;
    /// Which GPU a context is on.
    #[since(13.1)]
    fn cudaExecutionCtxGetDevice(device: *mut c_int, ctx: cudaExecutionContext_t) -> cudaError_t;
    /// A number that no other context of this process will have.
    #[since(13.1)]
    fn cudaExecutionCtxGetId(ctx: cudaExecutionContext_t, ctxId: *mut c_ulonglong) -> cudaError_t;
    /// Makes a stream whose work runs in a given context.
    #[since(13.1)]
    fn cudaExecutionCtxStreamCreate(phStream: *mut cudaStream_t, ctx: cudaExecutionContext_t, flags: c_uint, priority: c_int) -> cudaError_t;
    /// Blocks this thread until a context has done all that was queued.
    #[since(13.1)]
    fn cudaExecutionCtxSynchronize(ctx: cudaExecutionContext_t) -> cudaError_t;
    /// A stream's share of one kind of resource.
    #[suffix = "_ptsz"]
    #[since(13.1)]
    fn cudaStreamGetDevResource(hStream: cudaStream_t, resource: *mut cudaDevResource, r#type: cudaDevResourceType) -> cudaError_t;
    /// Makes an event stand for everything queued in a context so far.
    #[since(13.1)]
    fn cudaExecutionCtxRecordEvent(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t;
    /// Holds back a context's later work until an event fires.
    #[since(13.1)]
    fn cudaExecutionCtxWaitEvent(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t;
    /// A GPU's primary context.
    #[since(13.1)]
    fn cudaDeviceGetExecutionCtx(ctx: *mut cudaExecutionContext_t, device: c_int) -> cudaError_t;
}
