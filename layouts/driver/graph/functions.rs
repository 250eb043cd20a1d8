use crate::cuda::layouts::{
    CUcontext, CUdevice, CUgraph, CUgraphConditionalHandle, CUgraphEdgeData, CUgraphMem_attribute,
    CUgraphNode, CUgraphNodeType, CUhostFn, CUresult, CUuserObject, Driver, Error, c_char, c_uint,
    c_ulonglong, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as graph;

    /// Makes a graph with no nodes.
    fn cuGraphCreate(phGraph: *mut CUgraph, flags: c_uint) -> CUresult;
    /// Makes an independent copy of a graph.
    fn cuGraphClone(phGraphClone: *mut CUgraph, originalGraph: CUgraph) -> CUresult;
    /// Frees a graph and its nodes.
    fn cuGraphDestroy(hGraph: CUgraph) -> CUresult;
    /// The number that a graph has in DOT output.
    #[since(13.1)]
    fn cuGraphGetId(hGraph: CUgraph, graphId: *mut c_uint) -> CUresult;
    /// Lists every node; with a null array, counts them.
    fn cuGraphGetNodes(hGraph: CUgraph, nodes: *mut CUgraphNode, numNodes: *mut usize) -> CUresult;
    /// Lists the nodes that wait for nothing; with a null array, counts them.
    fn cuGraphGetRootNodes(hGraph: CUgraph, rootNodes: *mut CUgraphNode, numRootNodes: *mut usize) -> CUresult;
    /// Lists every edge; with null arrays, counts them.
    #[link_name = "cuGraphGetEdges_v2"]
    #[since(12.3)]
    #[older(cuGraphGetEdges_v1)]
    fn cuGraphGetEdges(hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numEdges: *mut usize) -> CUresult;
    /// `cuGraphGetEdges` as CUDA 12 has it, with no edge data.
    #[link_name = "cuGraphGetEdges"]
    fn cuGraphGetEdges_v1(hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode, numEdges: *mut usize) -> CUresult;
    /// Makes each node of `to` wait for its partner in `from`.
    #[link_name = "cuGraphAddDependencies_v2"]
    #[since(12.3)]
    #[older(cuGraphAddDependencies_v1)]
    fn cuGraphAddDependencies(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, edgeData: *const CUgraphEdgeData, numDependencies: usize) -> CUresult;
    /// `cuGraphAddDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cuGraphAddDependencies"]
    fn cuGraphAddDependencies_v1(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize) -> CUresult;
    /// Cuts the edge between each node of `from` and its partner in `to`.
    #[link_name = "cuGraphRemoveDependencies_v2"]
    #[since(12.3)]
    #[older(cuGraphRemoveDependencies_v1)]
    fn cuGraphRemoveDependencies(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, edgeData: *const CUgraphEdgeData, numDependencies: usize) -> CUresult;
    /// `cuGraphRemoveDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cuGraphRemoveDependencies"]
    fn cuGraphRemoveDependencies_v1(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize) -> CUresult;
    /// Lists the nodes that a node waits for.
    #[link_name = "cuGraphNodeGetDependencies_v2"]
    #[since(12.3)]
    #[older(cuGraphNodeGetDependencies_v1)]
    fn cuGraphNodeGetDependencies(hNode: CUgraphNode, dependencies: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numDependencies: *mut usize) -> CUresult;
    /// `cuGraphNodeGetDependencies` as CUDA 12 has it, with no edge data.
    #[link_name = "cuGraphNodeGetDependencies"]
    fn cuGraphNodeGetDependencies_v1(hNode: CUgraphNode, dependencies: *mut CUgraphNode, numDependencies: *mut usize) -> CUresult;
    /// Lists the nodes that wait for a node.
    #[link_name = "cuGraphNodeGetDependentNodes_v2"]
    #[since(12.3)]
    #[older(cuGraphNodeGetDependentNodes_v1)]
    fn cuGraphNodeGetDependentNodes(hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numDependentNodes: *mut usize) -> CUresult;
    /// `cuGraphNodeGetDependentNodes` as CUDA 12 has it, with no edge data.
    #[link_name = "cuGraphNodeGetDependentNodes"]
    fn cuGraphNodeGetDependentNodes_v1(hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, numDependentNodes: *mut usize) -> CUresult;
    /// A node's twin in a copy of its graph.
    fn cuGraphNodeFindInClone(phNode: *mut CUgraphNode, hOriginalNode: CUgraphNode, hClonedGraph: CUgraph) -> CUresult;
    /// What kind of work a node does.
    fn cuGraphNodeGetType(hNode: CUgraphNode, r#type: *mut CUgraphNodeType) -> CUresult;
    /// Which graph a node belongs to.
    #[since(13.1)]
    fn cuGraphNodeGetContainingGraph(hNode: CUgraphNode, phGraph: *mut CUgraph) -> CUresult;
    /// A node's number within its graph.
    #[since(13.1)]
    fn cuGraphNodeGetLocalId(hNode: CUgraphNode, nodeId: *mut c_uint) -> CUresult;
    /// The number by which profilers and debuggers know a node.
    #[since(13.1)]
    fn cuGraphNodeGetToolsId(hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong) -> CUresult;
    /// Deletes a node and its edges.
    fn cuGraphDestroyNode(hNode: CUgraphNode) -> CUresult;
    /// Saves a graph as a Graphviz file.
    fn cuGraphDebugDotPrint(hGraph: CUgraph, path: *const c_char, flags: c_uint) -> CUresult;
    /// Makes the variable that steers an if, while or switch node.
    #[since(12.3)]
    fn cuGraphConditionalHandleCreate(pHandle_out: *mut CUgraphConditionalHandle, hGraph: CUgraph, ctx: CUcontext, defaultLaunchValue: c_uint, flags: c_uint) -> CUresult;
    /// Gives up the idle memory that a GPU holds for graphs.
    fn cuDeviceGraphMemTrim(device: CUdevice) -> CUresult;
    /// Reads a counter of the memory that graphs use on a GPU.
    fn cuDeviceGetGraphMemAttribute(device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void) -> CUresult;
    /// Resets a high-water mark of the memory that graphs use on a GPU.
    fn cuDeviceSetGraphMemAttribute(device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void) -> CUresult;
    /// Wraps a pointer and its destructor in a reference count that graphs can share.
    fn cuUserObjectCreate(object_out: *mut CUuserObject, ptr: *mut c_void, destroy: CUhostFn, initialRefcount: c_uint, flags: c_uint) -> CUresult;
    /// Takes `count` more references to a user object.
    fn cuUserObjectRetain(object: CUuserObject, count: c_uint) -> CUresult;
    /// Drops `count` references; the last one runs the destructor.
    fn cuUserObjectRelease(object: CUuserObject, count: c_uint) -> CUresult;
    /// Has a graph keep a user object alive.
    fn cuGraphRetainUserObject(graph: CUgraph, object: CUuserObject, count: c_uint, flags: c_uint) -> CUresult;
    /// Drops references that a graph holds to a user object.
    fn cuGraphReleaseUserObject(graph: CUgraph, object: CUuserObject, count: c_uint) -> CUresult;
}
