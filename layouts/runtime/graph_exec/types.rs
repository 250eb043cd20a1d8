//! Making graphs runnable, and updating them.

use super::*;

listed! {
    /// A [`cudaGraph_t`] made ready to launch.
    pub type cudaGraphExec_t = crate::cuda::CUgraphExec;

    native_enum! {
        /// How updating a [`cudaGraphExec_t`] in place ended.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphExecUpdateResult"]
        pub enum cudaGraphExecUpdateResult: u32 {
            /// It worked.
            cudaGraphExecUpdateSuccess = 0,
            /// It failed; the call's status says why.
            cudaGraphExecUpdateError = 1,
            /// The nodes or edges differ.
            cudaGraphExecUpdateErrorTopologyChanged = 2,
            /// A node is of another kind now.
            cudaGraphExecUpdateErrorNodeTypeChanged = 3,
            /// A node runs another kernel; only drivers before 11.2 object.
            cudaGraphExecUpdateErrorFunctionChanged = 4,
            /// A parameter differs that must stay fixed.
            cudaGraphExecUpdateErrorParametersChanged = 5,
            /// A node cannot be updated at all.
            cudaGraphExecUpdateErrorNotSupported = 6,
            /// A node's new kernel cannot stand in for the old.
            cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7,
            /// An attribute differs that must stay fixed.
            cudaGraphExecUpdateErrorAttributesChanged = 8,
        }
    }

    native_enum! {
        /// How instantiation ended.
        #[c_header = "driver_types.h"]
        pub enum cudaGraphInstantiateResult: u32 {
            /// It worked.
            cudaGraphInstantiateSuccess = 0,
            /// It failed; the call's status says why.
            cudaGraphInstantiateError = 1,
            /// The graph is malformed, as by a cycle.
            cudaGraphInstantiateInvalidStructure = 2,
            /// A node cannot be in a graph that kernels launch.
            cudaGraphInstantiateNodeOperationNotSupported = 3,
            /// A graph that kernels launch must keep to one context.
            cudaGraphInstantiateMultipleDevicesNotSupported = 4,
            /// A [`cudaGraphConditionalHandle`] has no node.
            #[since(12.8)]
            cudaGraphInstantiateConditionalHandleUnused = 5,
        }
    }

    native_flags! {
        /// Options for making a [`cudaGraphExec_t`].
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphInstantiateFlags"]
        pub struct cudaGraphInstantiateFlags: u32 {
            /// Each launch first frees what the last one left allocated.
            cudaGraphInstantiateFlagAutoFreeOnLaunch = 0x1,
            /// Also send it to the GPU; only for `cudaGraphInstantiateWithParams`.
            cudaGraphInstantiateFlagUpload = 0x2,
            /// Kernels may launch it.
            cudaGraphInstantiateFlagDeviceLaunch = 0x4,
            /// Nodes keep their own priorities and ignore the stream's.
            cudaGraphInstantiateFlagUseNodePriority = 0x8,
        }
    }

    native_struct! {
        /// The options and outcome of `cudaGraphInstantiateWithParams`.
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaGraphInstantiateParams {
            /// Bits of [`cudaGraphInstantiateFlags`].
            flags: u64 => 0,
            /// The stream for `cudaGraphInstantiateFlagUpload`.
            uploadStream: cudaStream_t => 8,
            /// Written by the call: the node at fault, or null.
            #[no_argument]
            errNode_out: cudaGraphNode_t => 16,
            /// Written by the call: how it ended.
            #[no_argument]
            result_out: cudaGraphInstantiateResult => 24,
        }
    }

    native_struct! {
        /// What `cudaGraphExecUpdate` reports.
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaGraphExecUpdateResultInfo {
            /// How it ended.
            result: cudaGraphExecUpdateResult => 0,
            /// The node at fault, or the end of the edge at fault; else null.
            errorNode: cudaGraphNode_t => 8,
            /// The start of the edge at fault; else null.
            errorFromNode: cudaGraphNode_t => 16,
        }
    }
}
