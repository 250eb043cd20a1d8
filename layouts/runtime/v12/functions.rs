//! What CUDA 12 has and 13 changed or dropped. These methods fail on libcudart 13.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Runtime as v12;

    /// `cudaGetDeviceProperties` as CUDA 12 has it, with its own struct.
    #[until(13.0, cudaGetDeviceProperties)]
    fn cudaGetDeviceProperties_v2(prop: *mut v12::cudaDeviceProp, device: c_int) -> cudaError_t;
    /// `cudaChooseDevice` as CUDA 12 has it, with its own struct.
    #[link_name = "cudaChooseDevice"]
    #[until(13.0, cudaChooseDevice)]
    fn cudaChooseDevice_v1(device: *mut c_int, prop: *const v12::cudaDeviceProp) -> cudaError_t;
    /// `cudaStreamGetCaptureInfo` as CUDA 12 has it, with no edge data.
    #[suffix = "_ptsz"]
    #[until(13.0, cudaStreamGetCaptureInfo)]
    fn cudaStreamGetCaptureInfo_v2(stream: cudaStream_t, captureStatus_out: *mut cudaStreamCaptureStatus, id_out: *mut c_ulonglong, graph_out: *mut cudaGraph_t, dependencies_out: *mut *const cudaGraphNode_t, numDependencies_out: *mut usize) -> cudaError_t;
    /// `cudaStreamUpdateCaptureDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaStreamUpdateCaptureDependencies"]
    #[suffix = "_ptsz"]
    #[until(13.0, cudaStreamUpdateCaptureDependencies)]
    fn cudaStreamUpdateCaptureDependencies_v1(stream: cudaStream_t, dependencies: *mut cudaGraphNode_t, numDependencies: usize, flags: c_uint) -> cudaError_t;
    /// `cudaMemcpyBatchAsync` as CUDA 12 has it, which also says which copy failed.
    #[link_name = "cudaMemcpyBatchAsync"]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    #[until(13.0, cudaMemcpyBatchAsync)]
    fn cudaMemcpyBatchAsync_v1(dsts: *mut *mut c_void, srcs: *mut *mut c_void, sizes: *mut usize, count: usize, attrs: *mut cudaMemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, failIdx: *mut usize, stream: cudaStream_t) -> cudaError_t;
    /// `cudaMemcpy3DBatchAsync` as CUDA 12 has it, which also says which copy failed.
    #[link_name = "cudaMemcpy3DBatchAsync"]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    #[until(13.0, cudaMemcpy3DBatchAsync)]
    fn cudaMemcpy3DBatchAsync_v1(numOps: usize, opList: *mut cudaMemcpy3DBatchOp, failIdx: *mut usize, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// `cudaMemPrefetchAsync` as CUDA 12 has it, with a device for a location.
    #[link_name = "cudaMemPrefetchAsync"]
    #[suffix = "_ptsz"]
    #[until(13.0, cudaMemPrefetchAsync)]
    fn cudaMemPrefetchAsync_v1(devPtr: *const c_void, count: usize, dstDevice: c_int, stream: cudaStream_t) -> cudaError_t;
    /// `cudaMemAdvise` as CUDA 12 has it, with a device for a location.
    #[link_name = "cudaMemAdvise"]
    #[until(13.0, cudaMemAdvise)]
    fn cudaMemAdvise_v1(devPtr: *const c_void, count: usize, advice: cudaMemoryAdvise, device: c_int) -> cudaError_t;
    /// `cudaGraphGetEdges` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphGetEdges"]
    #[until(13.0, cudaGraphGetEdges)]
    fn cudaGraphGetEdges_v1(graph: cudaGraph_t, from: *mut cudaGraphNode_t, to: *mut cudaGraphNode_t, numEdges: *mut usize) -> cudaError_t;
    /// `cudaGraphNodeGetDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphNodeGetDependencies"]
    #[until(13.0, cudaGraphNodeGetDependencies)]
    fn cudaGraphNodeGetDependencies_v1(node: cudaGraphNode_t, pDependencies: *mut cudaGraphNode_t, pNumDependencies: *mut usize) -> cudaError_t;
    /// `cudaGraphNodeGetDependentNodes` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphNodeGetDependentNodes"]
    #[until(13.0, cudaGraphNodeGetDependentNodes)]
    fn cudaGraphNodeGetDependentNodes_v1(node: cudaGraphNode_t, pDependentNodes: *mut cudaGraphNode_t, pNumDependentNodes: *mut usize) -> cudaError_t;
    /// `cudaGraphAddDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphAddDependencies"]
    #[until(13.0, cudaGraphAddDependencies)]
    fn cudaGraphAddDependencies_v1(graph: cudaGraph_t, from: *const cudaGraphNode_t, to: *const cudaGraphNode_t, numDependencies: usize) -> cudaError_t;
    /// `cudaGraphRemoveDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphRemoveDependencies"]
    #[until(13.0, cudaGraphRemoveDependencies)]
    fn cudaGraphRemoveDependencies_v1(graph: cudaGraph_t, from: *const cudaGraphNode_t, to: *const cudaGraphNode_t, numDependencies: usize) -> cudaError_t;
    /// `cudaGraphAddNode` as CUDA 12 has it, with no edge data.
    #[link_name = "cudaGraphAddNode"]
    #[since(12.2)]
    #[until(13.0, cudaGraphAddNode)]
    fn cudaGraphAddNode_v1(pGraphNode: *mut cudaGraphNode_t, graph: cudaGraph_t, pDependencies: *const cudaGraphNode_t, numDependencies: usize, nodeParams: *mut cudaGraphNodeParams) -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceReset`.
    #[until(13.0)]
    fn cudaThreadExit() -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceSynchronize`.
    #[until(13.0)]
    fn cudaThreadSynchronize() -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceSetLimit`.
    #[until(13.0)]
    fn cudaThreadSetLimit(limit: cudaLimit, value: usize) -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceGetLimit`.
    #[until(13.0)]
    fn cudaThreadGetLimit(pValue: *mut usize, limit: cudaLimit) -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceGetCacheConfig`.
    #[until(13.0)]
    fn cudaThreadGetCacheConfig(pCacheConfig: *mut cudaFuncCache) -> cudaError_t;
    /// Deprecated. The first name of `cudaDeviceSetCacheConfig`.
    #[until(13.0)]
    fn cudaThreadSetCacheConfig(cacheConfig: cudaFuncCache) -> cudaError_t;
    /// `cudaEventElapsedTime` in the form that CUDA 13 gives that name.
    #[since(12.8)]
    #[until(13.0, cudaEventElapsedTime)]
    fn cudaEventElapsedTime_v2(ms: *mut f32, start: cudaEvent_t, end: cudaEvent_t) -> cudaError_t;
    /// Deprecated. Queues one cooperative kernel across several GPUs.
    #[until(13.0)]
    fn cudaLaunchCooperativeKernelMultiDevice(launchParamsList: *mut v12::cudaLaunchParams, numDevices: c_uint, flags: c_uint) -> cudaError_t;
    /// Deprecated. Narrows an argument for a GPU that has no doubles.
    #[until(13.0)]
    fn cudaSetDoubleForDevice(d: *mut f64) -> cudaError_t;
    /// Deprecated. Undoes `cudaSetDoubleForDevice`.
    #[until(13.0)]
    fn cudaSetDoubleForHost(d: *mut f64) -> cudaError_t;
}
