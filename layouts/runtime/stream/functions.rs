//! Streams and capture.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as stream;

    /// Makes a queue whose work runs in order.
    fn cudaStreamCreate(pStream: *mut cudaStream_t) -> cudaError_t;
    /// `cudaStreamCreate` with options, such as [`cudaStreamNonBlocking`].
    fn cudaStreamCreateWithFlags(pStream: *mut cudaStream_t, flags: c_uint) -> cudaError_t;
    /// `cudaStreamCreateWithFlags` with a rank; a lower number runs sooner.
    fn cudaStreamCreateWithPriority(pStream: *mut cudaStream_t, flags: c_uint, priority: c_int) -> cudaError_t;
    /// The rank that a stream was given.
    #[suffix = "_ptsz"]
    fn cudaStreamGetPriority(hStream: cudaStream_t, priority: *mut c_int) -> cudaError_t;
    /// The options with which a stream was made.
    #[suffix = "_ptsz"]
    fn cudaStreamGetFlags(hStream: cudaStream_t, flags: *mut c_uint) -> cudaError_t;
    /// A number that no other stream of this process will have.
    #[suffix = "_ptsz"]
    fn cudaStreamGetId(hStream: cudaStream_t, streamId: *mut c_ulonglong) -> cudaError_t;
    /// Which GPU a stream feeds.
    #[suffix = "_ptsz"]
    #[since(12.8)]
    fn cudaStreamGetDevice(hStream: cudaStream_t, device: *mut c_int) -> cudaError_t;
    /// Gives one stream the settings of another.
    #[suffix = "_ptsz"]
    fn cudaStreamCopyAttributes(dst: cudaStream_t, src: cudaStream_t) -> cudaError_t;
    /// Reads one setting of a stream.
    #[suffix = "_ptsz"]
    fn cudaStreamGetAttribute(hStream: cudaStream_t, attr: cudaLaunchAttributeID, value_out: *mut cudaLaunchAttributeValue) -> cudaError_t;
    /// Changes one setting of a stream.
    #[suffix = "_ptsz"]
    fn cudaStreamSetAttribute(hStream: cudaStream_t, attr: cudaLaunchAttributeID, value: *const cudaLaunchAttributeValue) -> cudaError_t;
    /// Lets go of a stream; what is queued still runs.
    fn cudaStreamDestroy(stream: cudaStream_t) -> cudaError_t;
    /// Holds back a stream's later work until an event fires.
    #[suffix = "_ptsz"]
    fn cudaStreamWaitEvent(stream: cudaStream_t, event: cudaEvent_t, flags: c_uint) -> cudaError_t;
    /// Queues a host function that is told the stream's status.
    #[suffix = "_ptsz"]
    fn cudaStreamAddCallback(stream: cudaStream_t, callback: cudaStreamCallback_t, userData: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Blocks this thread until a stream is idle.
    #[suffix = "_ptsz"]
    fn cudaStreamSynchronize(stream: cudaStream_t) -> cudaError_t;
    /// Succeeds if a stream is idle, and gives `cudaErrorNotReady` if not.
    #[suffix = "_ptsz"]
    fn cudaStreamQuery(stream: cudaStream_t) -> cudaError_t;
    /// Queues tying managed memory to this stream, the host or every stream.
    #[suffix = "_ptsz"]
    fn cudaStreamAttachMemAsync(stream: cudaStream_t, devPtr: *mut c_void, length: usize, flags: c_uint) -> cudaError_t;
    /// From here on, records a stream's work into a new graph instead of running it.
    #[suffix = "_ptsz"]
    fn cudaStreamBeginCapture(stream: cudaStream_t, mode: cudaStreamCaptureMode) -> cudaError_t;
    /// Records the same sequence again, to refresh the nodes of a graph.
    #[suffix = "_ptsz"]
    #[since(13.3)]
    fn cudaStreamBeginRecaptureToGraph(stream: cudaStream_t, mode: cudaStreamCaptureMode, graph: cudaGraph_t, callbackData: *mut cudaGraphRecaptureCallbackData) -> cudaError_t;
    /// From here on, records a stream's work into a given graph, after given nodes.
    #[suffix = "_ptsz"]
    #[since(12.3)]
    fn cudaStreamBeginCaptureToGraph(stream: cudaStream_t, graph: cudaGraph_t, dependencies: *const cudaGraphNode_t, dependencyData: *const cudaGraphEdgeData, numDependencies: usize, mode: cudaStreamCaptureMode) -> cudaError_t;
    /// Trades this thread's rule on risky calls during a recording for another.
    fn cudaThreadExchangeStreamCaptureMode(mode: *mut cudaStreamCaptureMode) -> cudaError_t;
    /// Stops recording and hands over the graph.
    #[suffix = "_ptsz"]
    fn cudaStreamEndCapture(stream: cudaStream_t, pGraph: *mut cudaGraph_t) -> cudaError_t;
    /// Whether a stream is recording.
    #[suffix = "_ptsz"]
    fn cudaStreamIsCapturing(stream: cudaStream_t, pCaptureStatus: *mut cudaStreamCaptureStatus) -> cudaError_t;
    /// A recording's state, its graph, and the nodes and edges that the next node will follow.
    #[suffix = "_ptsz"]
    #[since(12.3)]
    #[older(cudaStreamGetCaptureInfo_v2)]
    #[before(13.0, link_name = "cudaStreamGetCaptureInfo_v3")]
    fn cudaStreamGetCaptureInfo(stream: cudaStream_t, captureStatus_out: *mut cudaStreamCaptureStatus, id_out: *mut c_ulonglong, graph_out: *mut cudaGraph_t, dependencies_out: *mut *const cudaGraphNode_t, edgeData_out: *mut *const cudaGraphEdgeData, numDependencies_out: *mut usize) -> cudaError_t;
    /// Changes which nodes the next recorded node will follow.
    #[suffix = "_ptsz"]
    #[since(12.3)]
    #[older(cudaStreamUpdateCaptureDependencies_v1)]
    #[before(13.0, link_name = "cudaStreamUpdateCaptureDependencies_v2")]
    fn cudaStreamUpdateCaptureDependencies(stream: cudaStream_t, dependencies: *mut cudaGraphNode_t, dependencyData: *const cudaGraphEdgeData, numDependencies: usize, flags: c_uint) -> cudaError_t;
}
