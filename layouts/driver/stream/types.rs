//! Streams and their capture into graphs.

use core::ptr::without_provenance_mut;

use crate::cuda::layouts::{
    CUDA_H, CUgraphNode, CUgraphNodeParams, CUlaunchAttributeID, CUlaunchAttributeValue, CUresult,
    c_void, listed, native_enum, native_flags, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A queue of GPU work that runs in order. Null is the default stream.
        pub struct CUstream;
    }

    /// The default stream that takes turns with all of the context's blocking streams.
    pub const CU_STREAM_LEGACY: CUstream = CUstream(without_provenance_mut(1));

    /// The calling thread's own default stream.
    pub const CU_STREAM_PER_THREAD: CUstream = CUstream(without_provenance_mut(2));

    native_flags! {
        /// Options of a new stream.
        pub struct CUstream_flags: u32 {
            /// It takes turns with the legacy stream.
            CU_STREAM_DEFAULT = 0x0,
            /// It runs regardless of the legacy stream. `cuGreenCtxStreamCreate` requires it.
            CU_STREAM_NON_BLOCKING = 0x1,
        }
    }

    /// Runs on the host when a stream reaches it; see `cuStreamAddCallback`. It must not call CUDA.
    pub type CUstreamCallback =
        Option<unsafe extern "C" fn(hStream: CUstream, status: CUresult, userData: *mut c_void)>;

    /// Host work in a stream or graph, or a user object's destructor. It must not call CUDA.
    pub type CUhostFn = Option<unsafe extern "C" fn(userData: *mut c_void)>;

    native_enum! {
        /// How the thread that runs a [`CUhostFn`] waits for its turn.
        #[since(13.2)]
        pub enum CUhostTaskSyncMode: u32 {
            /// By sleeping.
            CU_HOST_TASK_BLOCKING = 0x0,
            /// By spinning.
            CU_HOST_TASK_SPINWAIT = 0x1,
        }
    }

    native_enum! {
        /// How a thread waits for a stream. A new stream may report a value that is none of these.
        pub enum CUsynchronizationPolicy: u32 {
            /// As the driver chooses.
            CU_SYNC_POLICY_AUTO = 1,
            /// By spinning.
            CU_SYNC_POLICY_SPIN = 2,
            /// By yielding to other threads.
            CU_SYNC_POLICY_YIELD = 3,
            /// By sleeping.
            CU_SYNC_POLICY_BLOCKING_SYNC = 4,
        }
    }

    /// An attribute of a stream.
    pub type CUstreamAttrID = CUlaunchAttributeID;

    /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW`, by its name for a stream.
    pub const CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUstreamAttrID =
        CUstreamAttrID::CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW;

    /// `CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY`, by its name for a stream.
    pub const CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUstreamAttrID =
        CUstreamAttrID::CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY;

    /// `CU_LAUNCH_ATTRIBUTE_PRIORITY`, by its name for a stream.
    pub const CU_STREAM_ATTRIBUTE_PRIORITY: CUstreamAttrID =
        CUstreamAttrID::CU_STREAM_ATTRIBUTE_PRIORITY;

    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`, by its name for a stream.
    pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUstreamAttrID =
        CUstreamAttrID::CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;

    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN`, by its name for a stream.
    pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: CUstreamAttrID =
        CUstreamAttrID::CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN;

    /// The value of a [`CUstreamAttrID`].
    pub type CUstreamAttrValue = CUlaunchAttributeValue;

    /// The versioned name of [`CUstreamAttrValue`].
    pub type CUstreamAttrValue_v1 = CUstreamAttrValue;

    native_enum! {
        /// Whether a stream's work is being recorded as a graph.
        pub enum CUstreamCaptureStatus: u32 {
            /// No: it runs.
            CU_STREAM_CAPTURE_STATUS_NONE = 0,
            /// Yes.
            CU_STREAM_CAPTURE_STATUS_ACTIVE = 1,
            /// An error spoiled the capture, which must still be ended.
            CU_STREAM_CAPTURE_STATUS_INVALIDATED = 2,
        }
    }

    native_enum! {
        /// Which captures make this thread's capture-unsafe calls, such as `cuMemAlloc`, fail.
        pub enum CUstreamCaptureMode: u32 {
            /// Its own, and other threads' global ones.
            CU_STREAM_CAPTURE_MODE_GLOBAL = 0,
            /// Only its own.
            CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1,
            /// None.
            CU_STREAM_CAPTURE_MODE_RELAXED = 2,
        }
    }

    native_flags! {
        /// How to change what the next captured work waits for.
        #[one_of(CU_STREAM_ADD_CAPTURE_DEPENDENCIES, CU_STREAM_SET_CAPTURE_DEPENDENCIES)]
        pub struct CUstreamUpdateCaptureDependencies_flags: u32 {
            /// Wait for these nodes as well.
            CU_STREAM_ADD_CAPTURE_DEPENDENCIES = 0x0,
            /// Wait for these nodes alone.
            CU_STREAM_SET_CAPTURE_DEPENDENCIES = 0x1,
        }
    }

    native_enum! {
        /// What a difference found while capturing into an existing graph means.
        #[since(13.3)]
        pub enum CUgraphRecaptureStatus: u32 {
            /// An executable graph can take the change in place.
            CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE = 0,
            /// The graph must be instantiated again.
            CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE = 1,
            /// The capture fails, whatever the callback returns.
            CU_GRAPH_RECAPTURE_ERROR = 2,
        }
    }

    /// Hears of each node that a recapture changes. Its pointers last only for the call.
    #[since(13.3)]
    pub type CUgraphRecaptureCallback = Option<
        unsafe extern "C" fn(
            data: *mut c_void,
            node: CUgraphNode,
            originalParams: *const CUgraphNodeParams,
            recaptureParams: *const CUgraphNodeParams,
            status: CUgraphRecaptureStatus,
        ) -> CUresult,
    >;

    native_enum! {
        /// The graphics object that a stream is captured into (CUDA in Graphics).
        #[since(13.2)]
        pub enum CUstreamCigDataType: u32 {
            /// An `ID3D12CommandList`.
            STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST = 0x1,
            /// NVIDIA's own handle of a Vulkan command buffer.
            #[since(13.5)]
            STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV = 0x2,
        }
    }

    native_struct! {
        /// A graphics command list that receives a stream's work.
        #[since(13.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUstreamCigParam {
            /// What `streamSharedData` is.
            streamSharedDataType: CUstreamCigDataType => 0,
            /// The graphics API's object.
            streamSharedData: *mut c_void => 8,
        }
    }

    native_struct! {
        /// Arguments for capturing a stream into a graphics command list.
        #[since(13.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 8)]
        pub struct CUstreamCigCaptureParams {
            /// The one list to capture into.
            #[pointer(required, read_only)]
            streamCigParams: *mut CUstreamCigParam => 0,
        }
    }
}
