//! Graphs that are ready to run.

functions! {
    impl Driver, first slot offset_of!(Slots, graph_exec);

    /// Checks a graph and builds a runnable snapshot of it.
    fn cuGraphInstantiate(phGraphExec: *mut CUgraphExec, hGraph: CUgraph, flags: c_ulonglong) = "cuGraphInstantiateWithFlags";
    /// The same function as `cuGraphInstantiate`.
    fn cuGraphInstantiateWithFlags(phGraphExec: *mut CUgraphExec, hGraph: CUgraph, flags: c_ulonglong);
    /// `cuGraphInstantiate` that can also upload, and names the node at fault.
    fn cuGraphInstantiateWithParams(phGraphExec: *mut CUgraphExec, hGraph: CUgraph, instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS), per_thread "_ptsz";
    /// Queues sending a runnable graph to the GPU ahead of its launch.
    fn cuGraphUpload(hGraphExec: CUgraphExec, hStream: CUstream), per_thread "_ptsz";
    /// Queues one run of a graph.
    fn cuGraphLaunch(hGraphExec: CUgraphExec, hStream: CUstream), per_thread "_ptsz";
    /// Frees a runnable graph once its runs are over.
    fn cuGraphExecDestroy(hGraphExec: CUgraphExec);
    /// The options with which a runnable graph was built.
    fn cuGraphExecGetFlags(hGraphExec: CUgraphExec, flags: *mut cuuint64_t);
    /// The number that a runnable graph has in DOT output.
    fn cuGraphExecGetId(hGraphExec: CUgraphExec, graphId: *mut c_uint), since 13.1;
    /// Refreshes a runnable graph from a graph of the same shape.
    fn cuGraphExecUpdate(hGraphExec: CUgraphExec, hGraph: CUgraph, resultInfo: *mut CUgraphExecUpdateResultInfo) = "cuGraphExecUpdate_v2";
    /// Patches any kind of node for later runs.
    fn cuGraphExecNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *mut CUgraphNodeParams), since 12.2;
    /// Patches a kernel launch for later runs.
    fn cuGraphExecKernelNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_KERNEL_NODE_PARAMS) = "cuGraphExecKernelNodeSetParams_v2";
    /// Patches a copy for later runs.
    fn cuGraphExecMemcpyNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, copyParams: *const CUDA_MEMCPY3D, ctx: CUcontext);
    /// Patches a fill for later runs.
    fn cuGraphExecMemsetNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, memsetParams: *const CUDA_MEMSET_NODE_PARAMS, ctx: CUcontext);
    /// Patches a host call for later runs.
    fn cuGraphExecHostNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_HOST_NODE_PARAMS);
    /// Patches a nested graph for later runs.
    fn cuGraphExecChildGraphNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, childGraph: CUgraph);
    /// Patches a list of waits and stores for later runs.
    fn cuGraphExecBatchMemOpNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS);
    /// Patches which event a node fires in later runs.
    fn cuGraphExecEventRecordNodeSetEvent(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent);
    /// Patches which event a node waits for in later runs.
    fn cuGraphExecEventWaitNodeSetEvent(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent);
    /// Patches which semaphores a node raises in later runs.
    fn cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS);
    /// Patches which semaphores a node waits for in later runs.
    fn cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS);
    /// Has later runs skip a node, or stop skipping it.
    fn cuGraphNodeSetEnabled(hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: c_uint);
    /// Whether runs carry out a node or skip it.
    fn cuGraphNodeGetEnabled(hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: *mut c_uint);
}
