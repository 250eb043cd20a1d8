//! Events.

functions! {
    impl Driver, first slot offset_of!(Slots, event);

    /// Makes a marker for waiting on or timing a stream's work.
    fn cuEventCreate(phEvent: *mut CUevent, Flags: c_uint);
    /// Makes an event stand for everything queued on a stream so far.
    fn cuEventRecord(hEvent: CUevent, hStream: CUstream), per_thread "_ptsz";
    /// `cuEventRecord` with options that matter during capture.
    fn cuEventRecordWithFlags(hEvent: CUevent, hStream: CUstream, flags: c_uint), per_thread "_ptsz";
    /// Succeeds if an event has fired, and gives `CUDA_ERROR_NOT_READY` if not.
    fn cuEventQuery(hEvent: CUevent);
    /// Blocks this thread until an event fires.
    fn cuEventSynchronize(hEvent: CUevent);
    /// The milliseconds from one fired event to another.
    fn cuEventElapsedTime(pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent) = "cuEventElapsedTime_v2", fallback "cuEventElapsedTime";
    /// Frees an event.
    fn cuEventDestroy(hEvent: CUevent) = "cuEventDestroy_v2";
}
