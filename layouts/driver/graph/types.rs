//! Graphs: their edges, instantiation and update.

use crate::cuda::layouts::{
    CUDA_H, CUstream, cuuint64_t, listed, native_enum, native_flags, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// Work and its dependencies, described but not yet runnable.
        pub struct CUgraph;
    }

    native_handle! {
        /// One piece of work in a [`CUgraph`].
        pub struct CUgraphNode;
    }

    native_handle! {
        /// A [`CUgraph`] made ready to launch.
        pub struct CUgraphExec;
    }

    native_handle! {
        /// A kernel node, as device code names it to alter it.
        #[since(12.4)]
        #[c_tag = "CUgraphDeviceUpdatableNode_st"]
        pub struct CUgraphDeviceNode;
    }

    native_enum! {
        /// What an edge promises.
        #[since(12.3)]
        pub enum CUgraphDependencyType: u32 {
            /// The later node waits for the earlier.
            CU_GRAPH_DEPENDENCY_TYPE_DEFAULT = 0,
            /// The later kernel may start early and wait in its own code.
            CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC = 1,
        }
    }

    /// As `from_port`: the edge fires when the kernel ends.
    #[since(12.3)]
    pub const CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: u8 = 0;

    /// As `from_port` of a programmatic edge: it fires once every block has signalled or ended.
    #[since(12.3)]
    pub const CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: u8 = 1;

    /// As `from_port`: the edge fires once every block has started.
    #[since(12.3)]
    pub const CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: u8 = 2;

    native_struct! {
        /// The details of an edge. All zeros is an ordinary dependency.
        #[since(12.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 1)]
        pub struct CUgraphEdgeData {
            /// When the earlier node releases the edge: 0, or a `CU_GRAPH_KERNEL_NODE_PORT_*`.
            from_port: u8 => 0,
            /// Which part of the later node waits; only 0, all of it, is defined.
            to_port: u8 => 1,
            /// A [`CUgraphDependencyType`].
            r#type: u8 => 2,
            /// Reserved; keep it zero.
            reserved: [u8; 5] => 3,
        }
    }

    native_flags! {
        /// Options for making a [`CUgraphExec`].
        pub struct CUgraphInstantiate_flags: u32 {
            /// Each launch first frees what the last one left allocated.
            CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH = 0x1,
            /// Also send it to the GPU; only for `cuGraphInstantiateWithParams`.
            CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD = 0x2,
            /// Kernels may launch it; not together with freeing on launch.
            CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH = 0x4,
            /// Nodes keep their own priorities and ignore the stream's.
            CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY = 0x8,
        }
    }

    native_enum! {
        /// How instantiation ended.
        pub enum CUgraphInstantiateResult: u32 {
            /// It worked.
            CUDA_GRAPH_INSTANTIATE_SUCCESS = 0,
            /// It failed; the call's status says why.
            CUDA_GRAPH_INSTANTIATE_ERROR = 1,
            /// The graph is malformed, as by a cycle.
            CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE = 2,
            /// A node cannot be in a graph that kernels launch.
            CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED = 3,
            /// A graph that kernels launch must keep to one context.
            CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED = 4,
            /// A [`CUgraphConditionalHandle`](crate::cuda::CUgraphConditionalHandle) has no node.
            #[since(12.8)]
            CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED = 5,
        }
    }

    native_struct! {
        /// The options and outcome of `cuGraphInstantiateWithParams`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_GRAPH_INSTANTIATE_PARAMS {
            /// Bits of [`CUgraphInstantiate_flags`].
            flags: cuuint64_t => 0,
            /// The stream for `CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD`.
            hUploadStream: CUstream => 8,
            /// Written by the driver: the node at fault, or null.
            hErrNode_out: CUgraphNode => 16,
            /// Written by the driver: how it ended.
            result_out: CUgraphInstantiateResult => 24,
        }
    }

    native_enum! {
        /// How updating a [`CUgraphExec`] in place ended.
        pub enum CUgraphExecUpdateResult: u32 {
            /// It worked.
            CU_GRAPH_EXEC_UPDATE_SUCCESS = 0x0,
            /// It failed; the call's status says why.
            CU_GRAPH_EXEC_UPDATE_ERROR = 0x1,
            /// The nodes or edges differ.
            CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED = 0x2,
            /// A node is of another kind now.
            CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED = 0x3,
            /// A node runs another kernel; only drivers before 11.2 object.
            CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED = 0x4,
            /// A parameter differs that must stay fixed.
            CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED = 0x5,
            /// A node cannot be updated at all.
            CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED = 0x6,
            /// A node's new kernel cannot stand in for the old.
            CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE = 0x7,
            /// An attribute differs that must stay fixed.
            CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED = 0x8,
        }
    }

    native_struct! {
        /// What `cuGraphExecUpdate` reports.
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUgraphExecUpdateResultInfo {
            /// How it ended.
            result: CUgraphExecUpdateResult => 0,
            /// The node at fault, or the end of the edge at fault; else null.
            errorNode: CUgraphNode => 8,
            /// The start of the edge at fault; else null.
            errorFromNode: CUgraphNode => 16,
        }
    }

    /// The versioned name of [`CUgraphExecUpdateResultInfo`].
    pub type CUgraphExecUpdateResultInfo_v1 = CUgraphExecUpdateResultInfo;

    native_enum! {
        /// A `u64` count of the bytes that graphs allocate on a GPU.
        pub enum CUgraphMem_attribute: u32 {
            /// What graphs have now.
            CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT = 0,
            /// The most that they have had; set 0 to restart.
            CU_GRAPH_MEM_ATTR_USED_MEM_HIGH = 1,
            /// What their allocator holds now.
            CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT = 2,
            /// The most that it has held; set 0 to restart.
            CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH = 3,
        }
    }

    native_flags! {
        /// What `cuGraphDebugDotPrint` shows.
        pub struct CUgraphDebugDot_flags: u32 {
            /// Everything.
            CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE = 0x1,
            /// The runtime API's names in place of the driver's.
            CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES = 0x2,
            /// The details of kernel nodes.
            CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS = 0x4,
            /// The details of copy nodes.
            CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS = 0x8,
            /// The details of fill nodes.
            CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS = 0x10,
            /// The details of host nodes.
            CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS = 0x20,
            /// The event of each node that has one.
            CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS = 0x40,
            /// The details of nodes that signal semaphores.
            CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS = 0x80,
            /// The details of nodes that wait for semaphores.
            CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS = 0x100,
            /// The attributes of kernel nodes.
            CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES = 0x200,
            /// The addresses of nodes and kernels.
            CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES = 0x400,
            /// The details of nodes that allocate.
            CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS = 0x800,
            /// The details of nodes that free.
            CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS = 0x1000,
            /// The details of nodes of stream memory operations.
            CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS = 0x2000,
            /// The order of edges.
            CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO = 0x4000,
            /// The details of conditional nodes.
            #[since(12.3)]
            CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS = 0x8000,
            /// The details of nodes of batched copies.
            #[since(13.5)]
            CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS = 0x10000,
            /// The details of nodes of fabric copies.
            #[since(13.5)]
            CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS = 0x20000,
        }
    }

    native_handle! {
        /// A counted reference to something of the caller's, which graphs can keep alive.
        pub struct CUuserObject;
    }

    native_flags! {
        /// Options for `cuUserObjectCreate`.
        pub struct CUuserObject_flags: u32 {
            /// Required: no CUDA call waits for the destructor.
            CU_USER_OBJECT_NO_DESTRUCTOR_SYNC = 0x1,
        }
    }

    native_flags! {
        /// Options for `cuGraphRetainUserObject`.
        pub struct CUuserObjectRetain_flags: u32 {
            /// The graph takes over the caller's references.
            CU_GRAPH_USER_OBJECT_MOVE = 0x1,
        }
    }
}
