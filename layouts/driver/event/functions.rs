use crate::cuda::layouts::{CUevent, CUresult, CUstream, Driver, Error, c_uint, native_library};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as event;

    /// Makes a marker for waiting on or timing a stream's work.
    fn cuEventCreate(phEvent: *mut CUevent, Flags: c_uint) -> CUresult;
    /// Makes an event stand for everything queued on a stream so far.
    #[suffix = "_ptsz"]
    fn cuEventRecord(hEvent: CUevent, hStream: CUstream) -> CUresult;
    /// `cuEventRecord` with options that matter during capture.
    #[suffix = "_ptsz"]
    fn cuEventRecordWithFlags(hEvent: CUevent, hStream: CUstream, flags: c_uint) -> CUresult;
    /// Succeeds if an event has fired, and gives `CUDA_ERROR_NOT_READY` if not.
    fn cuEventQuery(hEvent: CUevent) -> CUresult;
    /// Blocks this thread until an event fires.
    fn cuEventSynchronize(hEvent: CUevent) -> CUresult;
    /// The milliseconds from one fired event to another.
    #[link_name = "cuEventElapsedTime_v2"]
    #[fallback = "cuEventElapsedTime"]
    fn cuEventElapsedTime(pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent) -> CUresult;
    /// Frees an event.
    #[link_name = "cuEventDestroy_v2"]
    fn cuEventDestroy(hEvent: CUevent) -> CUresult;
}
