//! Streams, capture, and waiting on or writing memory in stream order.

functions! {
    impl Driver, first slot offset_of!(Slots, stream);

    /// Makes a queue whose work runs in order.
    fn cuStreamCreate(phStream: *mut CUstream, Flags: c_uint);
    /// `cuStreamCreate` with a rank; a lower number runs sooner.
    fn cuStreamCreateWithPriority(phStream: *mut CUstream, flags: c_uint, priority: c_int);
    /// Lets go of a stream; what is queued still runs.
    fn cuStreamDestroy(hStream: CUstream) = "cuStreamDestroy_v2";
    /// Succeeds if a stream is idle, and gives `CUDA_ERROR_NOT_READY` if not.
    fn cuStreamQuery(hStream: CUstream), per_thread "_ptsz";
    /// Blocks this thread until a stream is idle.
    fn cuStreamSynchronize(hStream: CUstream), per_thread "_ptsz";
    /// Holds back a stream's later work until an event fires.
    fn cuStreamWaitEvent(hStream: CUstream, hEvent: CUevent, Flags: c_uint), per_thread "_ptsz";
    /// Queues a host function that is told the stream's status.
    fn cuStreamAddCallback(hStream: CUstream, callback: CUstreamCallback, userData: *mut c_void, flags: c_uint), per_thread "_ptsz";
    /// Queues tying managed memory to this stream, the host or every stream.
    fn cuStreamAttachMemAsync(hStream: CUstream, dptr: CUdeviceptr, length: usize, flags: c_uint), per_thread "_ptsz";
    /// The rank that a stream was given.
    fn cuStreamGetPriority(hStream: CUstream, priority: *mut c_int), per_thread "_ptsz";
    /// Which GPU a stream feeds.
    fn cuStreamGetDevice(hStream: CUstream, device: *mut CUdevice), per_thread "_ptsz", since 12.8;
    /// The options with which a stream was made.
    fn cuStreamGetFlags(hStream: CUstream, flags: *mut c_uint), per_thread "_ptsz";
    /// A number that no other stream of this process will have.
    fn cuStreamGetId(hStream: CUstream, streamId: *mut c_ulonglong), per_thread "_ptsz";
    /// The context that owns a stream.
    fn cuStreamGetCtx(hStream: CUstream, pctx: *mut CUcontext), per_thread "_ptsz";
    /// The context that owns a stream, and its green context if it has one.
    fn cuStreamGetCtx_v2(hStream: CUstream, pCtx: *mut CUcontext, pGreenCtx: *mut CUgreenCtx), per_thread "_ptsz", since 12.5, older cuStreamGetCtx;
    /// Gives one stream the settings of another.
    fn cuStreamCopyAttributes(dst: CUstream, src: CUstream), per_thread "_ptsz";
    /// Reads one setting of a stream.
    fn cuStreamGetAttribute(hStream: CUstream, attr: CUstreamAttrID, value_out: *mut CUstreamAttrValue), per_thread "_ptsz";
    /// Changes one setting of a stream.
    fn cuStreamSetAttribute(hStream: CUstream, attr: CUstreamAttrID, value: *const CUstreamAttrValue), per_thread "_ptsz";
    /// From here on, records a stream's work into a new graph instead of running it.
    fn cuStreamBeginCapture(hStream: CUstream, mode: CUstreamCaptureMode) = "cuStreamBeginCapture_v2", per_thread "_ptsz";
    /// From here on, records a stream's work into a given graph, after given nodes.
    fn cuStreamBeginCaptureToGraph(hStream: CUstream, hGraph: CUgraph, dependencies: *const CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, mode: CUstreamCaptureMode), per_thread "_ptsz", since 12.3;
    /// Records the same sequence again, to refresh the nodes of a graph.
    fn cuStreamBeginRecaptureToGraph(hStream: CUstream, mode: CUstreamCaptureMode, hGraph: CUgraph, callbackFunc: CUgraphRecaptureCallback, userData: *mut c_void), per_thread "_ptsz", since 13.3;
    /// Stops recording and hands over the graph.
    fn cuStreamEndCapture(hStream: CUstream, phGraph: *mut CUgraph), per_thread "_ptsz";
    /// From here on, records a stream's work into a graphics API's command list.
    fn cuStreamBeginCaptureToCig(hStream: CUstream, streamCigCaptureParams: *mut CUstreamCigCaptureParams), per_thread "_ptsz", since 13.2;
    /// Stops recording into a graphics API's command list.
    fn cuStreamEndCaptureToCig(hStream: CUstream), per_thread "_ptsz", since 13.2;
    /// Whether a stream is recording.
    fn cuStreamIsCapturing(hStream: CUstream, captureStatus: *mut CUstreamCaptureStatus), per_thread "_ptsz";
    /// A recording's state, its graph, and the nodes and edges that the next node will follow.
    fn cuStreamGetCaptureInfo(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, edgeData_out: *mut *const CUgraphEdgeData, numDependencies_out: *mut usize) = "cuStreamGetCaptureInfo_v3", per_thread "_ptsz", since 12.3, older cuStreamGetCaptureInfo_v2;
    /// `cuStreamGetCaptureInfo` as CUDA 12 has it, with no edge data.
    fn cuStreamGetCaptureInfo_v2(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, numDependencies_out: *mut usize), per_thread "_ptsz";
    /// Changes which nodes the next recorded node will follow.
    fn cuStreamUpdateCaptureDependencies(hStream: CUstream, dependencies: *mut CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, flags: c_uint) = "cuStreamUpdateCaptureDependencies_v2", per_thread "_ptsz", since 12.3, older cuStreamUpdateCaptureDependencies_v1;
    /// `cuStreamUpdateCaptureDependencies` as CUDA 12 has it, with no edge data.
    fn cuStreamUpdateCaptureDependencies_v1(hStream: CUstream, dependencies: *mut CUgraphNode, numDependencies: usize, flags: c_uint) = "cuStreamUpdateCaptureDependencies", per_thread "_ptsz";
    /// Trades this thread's rule on risky calls during a recording for another.
    fn cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode);
    /// Stalls a stream until a 32-bit word passes a test.
    fn cuStreamWaitValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) = "cuStreamWaitValue32_v2", per_thread "_ptsz";
    /// Stalls a stream until a 64-bit word passes a test.
    fn cuStreamWaitValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) = "cuStreamWaitValue64_v2", per_thread "_ptsz";
    /// Queues storing a 32-bit word.
    fn cuStreamWriteValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) = "cuStreamWriteValue32_v2", per_thread "_ptsz";
    /// Queues storing a 64-bit word.
    fn cuStreamWriteValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) = "cuStreamWriteValue64_v2", per_thread "_ptsz";
    /// Queues several such waits, stores and barriers at once.
    fn cuStreamBatchMemOp(stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint) = "cuStreamBatchMemOp_v2", per_thread "_ptsz";
}
