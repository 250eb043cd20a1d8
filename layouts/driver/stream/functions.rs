use crate::cuda::layouts::{
    CUcontext, CUdevice, CUdeviceptr, CUevent, CUgraph, CUgraphEdgeData, CUgraphNode,
    CUgraphRecaptureCallback, CUgreenCtx, CUresult, CUstream, CUstreamAttrID, CUstreamAttrValue,
    CUstreamBatchMemOpParams, CUstreamCallback, CUstreamCaptureMode, CUstreamCaptureStatus,
    CUstreamCigCaptureParams, Driver, Error, c_int, c_uint, c_ulonglong, c_void, cuuint32_t,
    cuuint64_t, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as stream;

    /// Makes a queue whose work runs in order.
    fn cuStreamCreate(phStream: *mut CUstream, Flags: c_uint) -> CUresult;
    /// `cuStreamCreate` with a rank; a lower number runs sooner.
    fn cuStreamCreateWithPriority(phStream: *mut CUstream, flags: c_uint, priority: c_int) -> CUresult;
    /// Lets go of a stream; what is queued still runs.
    #[link_name = "cuStreamDestroy_v2"]
    fn cuStreamDestroy(hStream: CUstream) -> CUresult;
    /// Succeeds if a stream is idle, and gives `CUDA_ERROR_NOT_READY` if not.
    #[suffix = "_ptsz"]
    fn cuStreamQuery(hStream: CUstream) -> CUresult;
    /// Blocks this thread until a stream is idle.
    #[suffix = "_ptsz"]
    fn cuStreamSynchronize(hStream: CUstream) -> CUresult;
    /// Holds back a stream's later work until an event fires.
    #[suffix = "_ptsz"]
    fn cuStreamWaitEvent(hStream: CUstream, hEvent: CUevent, Flags: c_uint) -> CUresult;
    /// Queues a host function that is told the stream's status.
    #[suffix = "_ptsz"]
    fn cuStreamAddCallback(hStream: CUstream, callback: CUstreamCallback, userData: *mut c_void, flags: c_uint) -> CUresult;
    /// Queues tying managed memory to this stream, the host or every stream.
    #[suffix = "_ptsz"]
    fn cuStreamAttachMemAsync(hStream: CUstream, dptr: CUdeviceptr, length: usize, flags: c_uint) -> CUresult;
    /// The rank that a stream was given.
    #[suffix = "_ptsz"]
    fn cuStreamGetPriority(hStream: CUstream, priority: *mut c_int) -> CUresult;
    /// Which GPU a stream feeds.
    #[suffix = "_ptsz"]
    #[since(12.8)]
    fn cuStreamGetDevice(hStream: CUstream, device: *mut CUdevice) -> CUresult;
    /// The options with which a stream was made.
    #[suffix = "_ptsz"]
    fn cuStreamGetFlags(hStream: CUstream, flags: *mut c_uint) -> CUresult;
    /// A number that no other stream of this process will have.
    #[suffix = "_ptsz"]
    fn cuStreamGetId(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult;
    /// The context that owns a stream.
    #[suffix = "_ptsz"]
    fn cuStreamGetCtx(hStream: CUstream, pctx: *mut CUcontext) -> CUresult;
    /// The context that owns a stream, and its green context if it has one.
    #[suffix = "_ptsz"]
    #[since(12.5)]
    #[older(cuStreamGetCtx)]
    fn cuStreamGetCtx_v2(hStream: CUstream, pCtx: *mut CUcontext, pGreenCtx: *mut CUgreenCtx) -> CUresult;
    /// Gives one stream the settings of another.
    #[suffix = "_ptsz"]
    fn cuStreamCopyAttributes(dst: CUstream, src: CUstream) -> CUresult;
    /// Reads one setting of a stream.
    #[suffix = "_ptsz"]
    fn cuStreamGetAttribute(hStream: CUstream, attr: CUstreamAttrID, value_out: *mut CUstreamAttrValue) -> CUresult;
    /// Changes one setting of a stream.
    #[suffix = "_ptsz"]
    fn cuStreamSetAttribute(hStream: CUstream, attr: CUstreamAttrID, value: *const CUstreamAttrValue) -> CUresult;
    /// From here on, records a stream's work into a new graph instead of running it.
    #[link_name = "cuStreamBeginCapture_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamBeginCapture(hStream: CUstream, mode: CUstreamCaptureMode) -> CUresult;
    /// From here on, records a stream's work into a given graph, after given nodes.
    #[suffix = "_ptsz"]
    #[since(12.3)]
    fn cuStreamBeginCaptureToGraph(hStream: CUstream, hGraph: CUgraph, dependencies: *const CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, mode: CUstreamCaptureMode) -> CUresult;
    /// Records the same sequence again, to refresh the nodes of a graph.
    #[suffix = "_ptsz"]
    #[since(13.3)]
    fn cuStreamBeginRecaptureToGraph(hStream: CUstream, mode: CUstreamCaptureMode, hGraph: CUgraph, callbackFunc: CUgraphRecaptureCallback, userData: *mut c_void) -> CUresult;
    /// Stops recording and hands over the graph.
    #[suffix = "_ptsz"]
    fn cuStreamEndCapture(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult;
    /// From here on, records a stream's work into a graphics API's command list.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cuStreamBeginCaptureToCig(hStream: CUstream, streamCigCaptureParams: *mut CUstreamCigCaptureParams) -> CUresult;
    /// Stops recording into a graphics API's command list.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cuStreamEndCaptureToCig(hStream: CUstream) -> CUresult;
    /// Whether a stream is recording.
    #[suffix = "_ptsz"]
    fn cuStreamIsCapturing(hStream: CUstream, captureStatus: *mut CUstreamCaptureStatus) -> CUresult;
    /// A recording's state, its graph, and the nodes and edges that the next node will follow.
    #[link_name = "cuStreamGetCaptureInfo_v3"]
    #[suffix = "_ptsz"]
    #[since(12.3)]
    #[older(cuStreamGetCaptureInfo_v2)]
    fn cuStreamGetCaptureInfo(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, edgeData_out: *mut *const CUgraphEdgeData, numDependencies_out: *mut usize) -> CUresult;
    /// `cuStreamGetCaptureInfo` as CUDA 12 has it, with no edge data.
    #[suffix = "_ptsz"]
    fn cuStreamGetCaptureInfo_v2(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, numDependencies_out: *mut usize) -> CUresult;
    /// Changes which nodes the next recorded node will follow.
    #[link_name = "cuStreamUpdateCaptureDependencies_v2"]
    #[suffix = "_ptsz"]
    #[since(12.3)]
    #[older(cuStreamUpdateCaptureDependencies_v1)]
    fn cuStreamUpdateCaptureDependencies(hStream: CUstream, dependencies: *mut CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, flags: c_uint) -> CUresult;
    /// `cuStreamUpdateCaptureDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cuStreamUpdateCaptureDependencies"]
    #[suffix = "_ptsz"]
    fn cuStreamUpdateCaptureDependencies_v1(hStream: CUstream, dependencies: *mut CUgraphNode, numDependencies: usize, flags: c_uint) -> CUresult;
    /// Trades this thread's rule on risky calls during a recording for another.
    fn cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode) -> CUresult;
    /// Stalls a stream until a 32-bit word passes a test.
    #[link_name = "cuStreamWaitValue32_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamWaitValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    /// Stalls a stream until a 64-bit word passes a test.
    #[link_name = "cuStreamWaitValue64_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamWaitValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    /// Queues storing a 32-bit word.
    #[link_name = "cuStreamWriteValue32_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamWriteValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    /// Queues storing a 64-bit word.
    #[link_name = "cuStreamWriteValue64_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamWriteValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    /// Queues several such waits, stores and barriers at once.
    #[link_name = "cuStreamBatchMemOp_v2"]
    #[suffix = "_ptsz"]
    fn cuStreamBatchMemOp(stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint) -> CUresult;
}
