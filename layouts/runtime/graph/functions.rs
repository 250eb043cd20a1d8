//! Graphs, their edges and the objects that they keep alive.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as graph;

    /// Makes a graph with no nodes.
    fn cudaGraphCreate(pGraph: *mut cudaGraph_t, flags: c_uint) -> cudaError_t;
    /// Gives up the idle memory that a GPU holds for graphs.
    fn cudaDeviceGraphMemTrim(device: c_int) -> cudaError_t;
    /// Reads a counter of the memory that graphs use on a GPU.
    fn cudaDeviceGetGraphMemAttribute(device: c_int, attr: cudaGraphMemAttributeType, value: *mut c_void) -> cudaError_t;
    /// Resets a high-water mark of the memory that graphs use on a GPU.
    fn cudaDeviceSetGraphMemAttribute(device: c_int, attr: cudaGraphMemAttributeType, value: *mut c_void) -> cudaError_t;
    /// Makes an independent copy of a graph.
    fn cudaGraphClone(pGraphClone: *mut cudaGraph_t, originalGraph: cudaGraph_t) -> cudaError_t;
    /// A node's twin in a copy of its graph.
    fn cudaGraphNodeFindInClone(pNode: *mut cudaGraphNode_t, originalNode: cudaGraphNode_t, clonedGraph: cudaGraph_t) -> cudaError_t;
    /// What kind of work a node does.
    fn cudaGraphNodeGetType(node: cudaGraphNode_t, pType: *mut cudaGraphNodeType) -> cudaError_t;
    /// Which graph a node belongs to.
    #[since(13.1)]
    fn cudaGraphNodeGetContainingGraph(hNode: cudaGraphNode_t, phGraph: *mut cudaGraph_t) -> cudaError_t;
    /// A node's number within its graph.
    #[since(13.1)]
    fn cudaGraphNodeGetLocalId(hNode: cudaGraphNode_t, nodeId: *mut c_uint) -> cudaError_t;
    /// The number by which profilers and debuggers know a node.
    #[since(13.1)]
    fn cudaGraphNodeGetToolsId(hNode: cudaGraphNode_t, toolsNodeId: *mut c_ulonglong) -> cudaError_t;
    /// The number that a graph has in DOT output.
    #[since(13.1)]
    fn cudaGraphGetId(hGraph: cudaGraph_t, graphID: *mut c_uint) -> cudaError_t;
    /// Lists every node; with a null array, counts them.
    fn cudaGraphGetNodes(graph: cudaGraph_t, nodes: *mut cudaGraphNode_t, numNodes: *mut usize) -> cudaError_t;
    /// Lists the nodes that wait for nothing; with a null array, counts them.
    fn cudaGraphGetRootNodes(graph: cudaGraph_t, pRootNodes: *mut cudaGraphNode_t, pNumRootNodes: *mut usize) -> cudaError_t;
    /// Lists every edge; with null arrays, counts them.
    #[since(12.3)]
    #[older(cudaGraphGetEdges_v1)]
    #[before(13.0, link_name = "cudaGraphGetEdges_v2")]
    fn cudaGraphGetEdges(graph: cudaGraph_t, from: *mut cudaGraphNode_t, to: *mut cudaGraphNode_t, edgeData: *mut cudaGraphEdgeData, numEdges: *mut usize) -> cudaError_t;
    /// Lists the nodes that a node waits for.
    #[since(12.3)]
    #[older(cudaGraphNodeGetDependencies_v1)]
    #[before(13.0, link_name = "cudaGraphNodeGetDependencies_v2")]
    fn cudaGraphNodeGetDependencies(node: cudaGraphNode_t, pDependencies: *mut cudaGraphNode_t, edgeData: *mut cudaGraphEdgeData, pNumDependencies: *mut usize) -> cudaError_t;
    /// Lists the nodes that wait for a node.
    #[since(12.3)]
    #[older(cudaGraphNodeGetDependentNodes_v1)]
    #[before(13.0, link_name = "cudaGraphNodeGetDependentNodes_v2")]
    fn cudaGraphNodeGetDependentNodes(node: cudaGraphNode_t, pDependentNodes: *mut cudaGraphNode_t, edgeData: *mut cudaGraphEdgeData, pNumDependentNodes: *mut usize) -> cudaError_t;
    /// Makes each node of `to` wait for its partner in `from`.
    #[since(12.3)]
    #[older(cudaGraphAddDependencies_v1)]
    #[before(13.0, link_name = "cudaGraphAddDependencies_v2")]
    fn cudaGraphAddDependencies(graph: cudaGraph_t, from: *const cudaGraphNode_t, to: *const cudaGraphNode_t, edgeData: *const cudaGraphEdgeData, numDependencies: usize) -> cudaError_t;
    /// Cuts the edge between each node of `from` and its partner in `to`.
    #[since(12.3)]
    #[older(cudaGraphRemoveDependencies_v1)]
    #[before(13.0, link_name = "cudaGraphRemoveDependencies_v2")]
    fn cudaGraphRemoveDependencies(graph: cudaGraph_t, from: *const cudaGraphNode_t, to: *const cudaGraphNode_t, edgeData: *const cudaGraphEdgeData, numDependencies: usize) -> cudaError_t;
    /// Deletes a node and its edges.
    fn cudaGraphDestroyNode(node: cudaGraphNode_t) -> cudaError_t;
    /// Frees a graph and its nodes.
    fn cudaGraphDestroy(graph: cudaGraph_t) -> cudaError_t;
    /// Saves a graph as a Graphviz file.
    fn cudaGraphDebugDotPrint(graph: cudaGraph_t, path: *const c_char, flags: c_uint) -> cudaError_t;
    /// Wraps a pointer and its destructor in a reference count that graphs can share.
    fn cudaUserObjectCreate(object_out: *mut cudaUserObject_t, ptr: *mut c_void, destroy: cudaHostFn_t, initialRefcount: c_uint, flags: c_uint) -> cudaError_t;
    /// Takes `count` more references to a user object.
    fn cudaUserObjectRetain(object: cudaUserObject_t, count: c_uint) -> cudaError_t;
    /// Drops `count` references; the last one runs the destructor.
    fn cudaUserObjectRelease(object: cudaUserObject_t, count: c_uint) -> cudaError_t;
    /// Has a graph keep a user object alive.
    fn cudaGraphRetainUserObject(graph: cudaGraph_t, object: cudaUserObject_t, count: c_uint, flags: c_uint) -> cudaError_t;
    /// Drops references that a graph holds to a user object.
    fn cudaGraphReleaseUserObject(graph: cudaGraph_t, object: cudaUserObject_t, count: c_uint) -> cudaError_t;
}
