//! Graphs, their edges and what they own.

functions! {
    impl Driver, first slot offset_of!(Slots, graph);

    /// Makes a graph with no nodes.
    fn cuGraphCreate(phGraph: *mut CUgraph, flags: c_uint);
    /// Makes an independent copy of a graph.
    fn cuGraphClone(phGraphClone: *mut CUgraph, originalGraph: CUgraph);
    /// Frees a graph and its nodes.
    fn cuGraphDestroy(hGraph: CUgraph);
    /// The number that a graph has in DOT output.
    fn cuGraphGetId(hGraph: CUgraph, graphId: *mut c_uint), since 13.1;
    /// Lists every node; with a null array, counts them.
    fn cuGraphGetNodes(hGraph: CUgraph, nodes: *mut CUgraphNode, numNodes: *mut usize);
    /// Lists the nodes that wait for nothing; with a null array, counts them.
    fn cuGraphGetRootNodes(hGraph: CUgraph, rootNodes: *mut CUgraphNode, numRootNodes: *mut usize);
    /// Lists every edge; with null arrays, counts them.
    fn cuGraphGetEdges(hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numEdges: *mut usize) = "cuGraphGetEdges_v2", since 12.3, older cuGraphGetEdges_v1;
    /// `cuGraphGetEdges` as CUDA 12 has it, with no edge data.
    fn cuGraphGetEdges_v1(hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode, numEdges: *mut usize) = "cuGraphGetEdges";
    /// Makes each node of `to` wait for its partner in `from`.
    fn cuGraphAddDependencies(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, edgeData: *const CUgraphEdgeData, numDependencies: usize) = "cuGraphAddDependencies_v2", since 12.3, older cuGraphAddDependencies_v1;
    /// `cuGraphAddDependencies` as CUDA 12 has it, with no edge data.
    fn cuGraphAddDependencies_v1(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize) = "cuGraphAddDependencies";
    /// Cuts the edge between each node of `from` and its partner in `to`.
    fn cuGraphRemoveDependencies(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, edgeData: *const CUgraphEdgeData, numDependencies: usize) = "cuGraphRemoveDependencies_v2", since 12.3, older cuGraphRemoveDependencies_v1;
    /// `cuGraphRemoveDependencies` as CUDA 12 has it, with no edge data.
    fn cuGraphRemoveDependencies_v1(hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize) = "cuGraphRemoveDependencies";
    /// Lists the nodes that a node waits for.
    fn cuGraphNodeGetDependencies(hNode: CUgraphNode, dependencies: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numDependencies: *mut usize) = "cuGraphNodeGetDependencies_v2", since 12.3, older cuGraphNodeGetDependencies_v1;
    /// `cuGraphNodeGetDependencies` as CUDA 12 has it, with no edge data.
    fn cuGraphNodeGetDependencies_v1(hNode: CUgraphNode, dependencies: *mut CUgraphNode, numDependencies: *mut usize) = "cuGraphNodeGetDependencies";
    /// Lists the nodes that wait for a node.
    fn cuGraphNodeGetDependentNodes(hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData, numDependentNodes: *mut usize) = "cuGraphNodeGetDependentNodes_v2", since 12.3, older cuGraphNodeGetDependentNodes_v1;
    /// `cuGraphNodeGetDependentNodes` as CUDA 12 has it, with no edge data.
    fn cuGraphNodeGetDependentNodes_v1(hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, numDependentNodes: *mut usize) = "cuGraphNodeGetDependentNodes";
    /// A node's twin in a copy of its graph.
    fn cuGraphNodeFindInClone(phNode: *mut CUgraphNode, hOriginalNode: CUgraphNode, hClonedGraph: CUgraph);
    /// What kind of work a node does.
    fn cuGraphNodeGetType(hNode: CUgraphNode, r#type: *mut CUgraphNodeType);
    /// Which graph a node belongs to.
    fn cuGraphNodeGetContainingGraph(hNode: CUgraphNode, phGraph: *mut CUgraph), since 13.1;
    /// A node's number within its graph.
    fn cuGraphNodeGetLocalId(hNode: CUgraphNode, nodeId: *mut c_uint), since 13.1;
    /// The number by which profilers and debuggers know a node.
    fn cuGraphNodeGetToolsId(hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong), since 13.1;
    /// Deletes a node and its edges.
    fn cuGraphDestroyNode(hNode: CUgraphNode);
    /// Saves a graph as a Graphviz file.
    fn cuGraphDebugDotPrint(hGraph: CUgraph, path: *const c_char, flags: c_uint);
    /// Makes the variable that steers an if, while or switch node.
    fn cuGraphConditionalHandleCreate(pHandle_out: *mut CUgraphConditionalHandle, hGraph: CUgraph, ctx: CUcontext, defaultLaunchValue: c_uint, flags: c_uint), since 12.3;
    /// Gives up the idle memory that a GPU holds for graphs.
    fn cuDeviceGraphMemTrim(device: CUdevice);
    /// Reads a counter of the memory that graphs use on a GPU.
    fn cuDeviceGetGraphMemAttribute(device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void);
    /// Resets a high-water mark of the memory that graphs use on a GPU.
    fn cuDeviceSetGraphMemAttribute(device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void);
    /// Wraps a pointer and its destructor in a reference count that graphs can share.
    fn cuUserObjectCreate(object_out: *mut CUuserObject, ptr: *mut c_void, destroy: CUhostFn, initialRefcount: c_uint, flags: c_uint);
    /// Takes `count` more references to a user object.
    fn cuUserObjectRetain(object: CUuserObject, count: c_uint);
    /// Drops `count` references; the last one runs the destructor.
    fn cuUserObjectRelease(object: CUuserObject, count: c_uint);
    /// Has a graph keep a user object alive.
    fn cuGraphRetainUserObject(graph: CUgraph, object: CUuserObject, count: c_uint, flags: c_uint);
    /// Drops references that a graph holds to a user object.
    fn cuGraphReleaseUserObject(graph: CUgraph, object: CUuserObject, count: c_uint);
}
