//! Streams, and capturing their work into graphs.

use super::*;

listed! {
    /// A queue of GPU work that runs in order. Null is the default stream.
    pub type cudaStream_t = crate::cuda::CUstream;

    native_enum! {
        /// Whether a stream's work is being recorded as a graph.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaStreamCaptureStatus"]
        pub enum cudaStreamCaptureStatus: u32 {
            /// No: it runs.
            cudaStreamCaptureStatusNone = 0,
            /// Yes.
            cudaStreamCaptureStatusActive = 1,
            /// An error spoiled the capture, which must still be ended.
            cudaStreamCaptureStatusInvalidated = 2,
        }
    }

    native_enum! {
        /// What a difference found while capturing into an existing graph means.
        #[since(13.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphRecaptureStatus"]
        pub enum cudaGraphRecaptureStatus: u32 {
            /// An executable graph can take the change in place.
            cudaGraphRecaptureEligibleForUpdate = 0,
            /// The graph must be instantiated again.
            cudaGraphRecaptureIneligibleForUpdate = 1,
            /// The capture fails, whatever the callback returns.
            cudaGraphRecaptureError = 2,
        }
    }

    native_enum! {
        /// Which captures make this thread's capture-unsafe calls, such as `cudaMalloc`, fail.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaStreamCaptureMode"]
        pub enum cudaStreamCaptureMode: u32 {
            /// Its own, and other threads' global ones.
            cudaStreamCaptureModeGlobal = 0,
            /// Only its own.
            cudaStreamCaptureModeThreadLocal = 1,
            /// None.
            cudaStreamCaptureModeRelaxed = 2,
        }
    }

    native_enum! {
        /// How a thread waits for a stream. A new stream may report a value that is none of these.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaSynchronizationPolicy"]
        pub enum cudaSynchronizationPolicy: u32 {
            /// As the driver chooses.
            cudaSyncPolicyAuto = 1,
            /// By spinning.
            cudaSyncPolicySpin = 2,
            /// By yielding to other threads.
            cudaSyncPolicyYield = 3,
            /// By sleeping.
            cudaSyncPolicyBlockingSync = 4,
        }
    }

    native_flags! {
        /// How to change what the next captured work waits for.
        #[c_header = "driver_types.h"]
        #[one_of(cudaStreamAddCaptureDependencies, cudaStreamSetCaptureDependencies)]
        #[c_name = "enum cudaStreamUpdateCaptureDependenciesFlags"]
        pub struct cudaStreamUpdateCaptureDependenciesFlags: u32 {
            /// Wait for these nodes as well.
            cudaStreamAddCaptureDependencies = 0x0,
            /// Wait for these nodes alone.
            cudaStreamSetCaptureDependencies = 0x1,
        }
    }

    native_struct! {
        /// Who is told of each node that a recapture meets.
        #[since(13.3)]
        #[c_header = "cuda_runtime_api.h"]
        #[c_name = "struct cudaGraphRecaptureCallbackData"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 16, align = 8)]
        pub struct cudaGraphRecaptureCallbackData {
            /// What to call.
            callbackFunc: cudaGraphRecaptureCallback_t => 0,
            /// Its first argument.
            userData: *mut c_void => 8,
        }
    }

    /// Runs on the host when a stream reaches it; see `cudaStreamAddCallback`. It must not call
    /// CUDA.
    pub type cudaStreamCallback_t =
        Option<unsafe extern "C" fn(cudaStream_t, cudaError_t, *mut c_void)>;

    /// Hears of each node that a recapture changes. Its pointers last only for the call.
    #[since(13.3)]
    pub type cudaGraphRecaptureCallback_t = Option<
        unsafe extern "C" fn(
            *mut c_void,
            cudaGraphNode_t,
            *const cudaGraphNodeParams,
            *const cudaGraphNodeParams,
            cudaGraphRecaptureStatus,
        ) -> cudaError_t,
    >;

    /// The new stream takes turns with the legacy stream.
    pub const cudaStreamDefault: c_uint = 0x00;

    /// The new stream runs regardless of the legacy stream.
    pub const cudaStreamNonBlocking: c_uint = 0x01;

    /// The default stream that takes turns with all of the context's blocking streams.
    pub const cudaStreamLegacy: cudaStream_t = crate::cuda::CU_STREAM_LEGACY;

    /// The calling thread's own default stream.
    pub const cudaStreamPerThread: cudaStream_t = crate::cuda::CU_STREAM_PER_THREAD;
}
