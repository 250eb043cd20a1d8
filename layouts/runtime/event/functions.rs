//! Events.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as event;

    /// Makes a marker for waiting on or timing a stream's work.
    fn cudaEventCreate(event: *mut cudaEvent_t) -> cudaError_t;
    /// `cudaEventCreate` with options, such as [`cudaEventDisableTiming`].
    fn cudaEventCreateWithFlags(event: *mut cudaEvent_t, flags: c_uint) -> cudaError_t;
    /// Makes an event stand for everything queued on a stream so far.
    #[suffix = "_ptsz"]
    fn cudaEventRecord(event: cudaEvent_t, stream: cudaStream_t) -> cudaError_t;
    /// `cudaEventRecord` with options that matter during capture.
    #[suffix = "_ptsz"]
    fn cudaEventRecordWithFlags(event: cudaEvent_t, stream: cudaStream_t, flags: c_uint) -> cudaError_t;
    /// Succeeds if an event has fired, and gives `cudaErrorNotReady` if not.
    fn cudaEventQuery(event: cudaEvent_t) -> cudaError_t;
    /// Blocks this thread until an event fires.
    fn cudaEventSynchronize(event: cudaEvent_t) -> cudaError_t;
    /// Frees an event.
    fn cudaEventDestroy(event: cudaEvent_t) -> cudaError_t;
    /// The milliseconds from one fired event to another.
    fn cudaEventElapsedTime(ms: *mut f32, start: cudaEvent_t, end: cudaEvent_t) -> cudaError_t;
}
