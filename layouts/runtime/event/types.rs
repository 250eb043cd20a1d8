//! Events.

use super::*;

listed! {
    /// A marker in a stream, to wait for or to time.
    pub type cudaEvent_t = crate::cuda::CUevent;

    /// An event with no options.
    pub const cudaEventDefault: c_uint = 0x00;

    /// Threads sleep while they wait for the event.
    pub const cudaEventBlockingSync: c_uint = 0x01;

    /// The event takes no timestamp, which is cheaper.
    pub const cudaEventDisableTiming: c_uint = 0x02;

    /// Other processes may open the event; needs [`cudaEventDisableTiming`].
    pub const cudaEventInterprocess: c_uint = 0x04;

    /// Record an event with no options.
    pub const cudaEventRecordDefault: c_uint = 0x00;

    /// Wait for an event with no options.
    pub const cudaEventWaitDefault: c_uint = 0x00;
}
