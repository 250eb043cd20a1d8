//! Graphs, their edges and the objects that they keep alive.

use super::*;

listed! {
    /// Work and its dependencies, described but not yet runnable.
    pub type cudaGraph_t = crate::cuda::CUgraph;

    /// One piece of work in a [`cudaGraph_t`].
    pub type cudaGraphNode_t = crate::cuda::CUgraphNode;

    /// A counted reference to something of the caller's, which graphs can keep alive.
    pub type cudaUserObject_t = crate::cuda::CUuserObject;

    native_flags! {
        /// Options for `cudaUserObjectCreate`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaUserObjectFlags"]
        pub struct cudaUserObjectFlags: u32 {
            /// Required: no CUDA call waits for the destructor.
            cudaUserObjectNoDestructorSync = 0x1,
        }
    }

    native_flags! {
        /// Options for `cudaGraphRetainUserObject`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaUserObjectRetainFlags"]
        pub struct cudaUserObjectRetainFlags: u32 {
            /// The graph takes over the caller's references.
            cudaGraphUserObjectMove = 0x1,
        }
    }

    native_enum! {
        /// A `u64` count of the bytes that graphs allocate on a GPU.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphMemAttributeType"]
        pub enum cudaGraphMemAttributeType: u32 {
            /// What graphs have now.
            cudaGraphMemAttrUsedMemCurrent = 0,
            /// The most that they have had; set 0 to restart.
            cudaGraphMemAttrUsedMemHigh = 1,
            /// Not used.
            cudaGraphMemAttrReservedMemCurrent = 2,
            /// Not used.
            cudaGraphMemAttrReservedMemHigh = 3,
        }
    }

    native_enum! {
        /// What an edge promises.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        pub enum cudaGraphDependencyType: u32 {
            /// The later node waits for the earlier.
            cudaGraphDependencyTypeDefault = 0,
            /// The later kernel may start early and wait in its own code.
            cudaGraphDependencyTypeProgrammatic = 1,
        }
    }

    native_flags! {
        /// What `cudaGraphDebugDotPrint` shows.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphDebugDotFlags"]
        pub struct cudaGraphDebugDotFlags: u32 {
            /// Everything.
            cudaGraphDebugDotFlagsVerbose = 0x1,
            /// The details of kernel nodes.
            cudaGraphDebugDotFlagsKernelNodeParams = 0x4,
            /// The details of copy nodes.
            cudaGraphDebugDotFlagsMemcpyNodeParams = 0x8,
            /// The details of fill nodes.
            cudaGraphDebugDotFlagsMemsetNodeParams = 0x10,
            /// The details of host nodes.
            cudaGraphDebugDotFlagsHostNodeParams = 0x20,
            /// The event of each node that has one.
            cudaGraphDebugDotFlagsEventNodeParams = 0x40,
            /// The details of nodes that signal semaphores.
            cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 0x80,
            /// The details of nodes that wait for semaphores.
            cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 0x100,
            /// The attributes of kernel nodes.
            cudaGraphDebugDotFlagsKernelNodeAttributes = 0x200,
            /// The addresses of nodes and kernels.
            cudaGraphDebugDotFlagsHandles = 0x400,
            /// The details of conditional nodes.
            #[since(12.3)]
            cudaGraphDebugDotFlagsConditionalNodeParams = 0x8000,
            /// The details of nodes of batched copies.
            #[since(13.5)]
            cudaGraphDebugDotFlagsMemcpyBatchNodeParams = 0x10000,
        }
    }

    native_struct! {
        /// The details of an edge. All zeros is an ordinary dependency.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 8, align = 1)]
        pub struct cudaGraphEdgeData {
            /// When the earlier node releases the edge: 0, or a `cudaGraphKernelNodePort*`.
            from_port: u8 => 0,
            /// Which part of the later node waits; only 0, all of it, is defined.
            to_port: u8 => 1,
            /// A [`cudaGraphDependencyType`].
            r#type: u8 => 2,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [u8; 5] => 3,
        }
    }

    /// As `from_port`: the edge fires when the kernel ends.
    #[since(12.3)]
    pub const cudaGraphKernelNodePortDefault: u8 = 0;

    /// As `from_port` of a programmatic edge: it fires once every block has signalled or ended.
    #[since(12.3)]
    pub const cudaGraphKernelNodePortProgrammatic: u8 = 1;

    /// As `from_port`: the edge fires once every block has started.
    #[since(12.3)]
    pub const cudaGraphKernelNodePortLaunchCompletion: u8 = 2;
}
