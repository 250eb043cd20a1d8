use crate::cuda::layouts::{
    CUcoredumpCallbackHandle, CUcoredumpSettings, CUcoredumpStatusCallback, CUlogIterator,
    CUlogsCallback, CUlogsCallbackHandle, CUoutput_mode, CUresult, Driver, Error, c_char, c_uint,
    c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as diagnostics;

    /// Tells an attached profiler to begin recording this context.
    fn cuProfilerStart() -> CUresult;
    /// Tells an attached profiler to pause recording this context.
    fn cuProfilerStop() -> CUresult;
    /// Deprecated. Configures the old command-line profiler.
    fn cuProfilerInitialize(configFile: *const c_char, outputFile: *const c_char, outputMode: CUoutput_mode) -> CUresult;
    /// Subscribes to the driver's messages, which explain failed calls.
    #[since(12.9)]
    fn cuLogsRegisterCallback(callbackFunc: CUlogsCallback, userData: *mut c_void, callback_out: *mut CUlogsCallbackHandle) -> CUresult;
    /// Ends a subscription to the driver's messages.
    #[since(12.9)]
    fn cuLogsUnregisterCallback(callback: CUlogsCallbackHandle) -> CUresult;
    /// A bookmark at the newest message.
    #[since(12.9)]
    fn cuLogsCurrent(iterator_out: *mut CUlogIterator, flags: c_uint) -> CUresult;
    /// Saves the messages since a bookmark; null means all that are kept.
    #[since(12.9)]
    fn cuLogsDumpToFile(iterator: *mut CUlogIterator, pathToFile: *const c_char, flags: c_uint) -> CUresult;
    /// Copies out the messages since a bookmark; null means all that are kept.
    #[since(12.9)]
    fn cuLogsDumpToMemory(iterator: *mut CUlogIterator, buffer: *mut c_char, size: *mut usize, flags: c_uint) -> CUresult;
    /// Reads one core dump setting of this thread's context.
    #[since(12.1)]
    fn cuCoredumpGetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    /// Reads one core dump setting of the process.
    #[since(12.1)]
    fn cuCoredumpGetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    /// Changes one core dump setting of this thread's context.
    #[since(12.1)]
    fn cuCoredumpSetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    /// Changes one core dump setting of the process.
    #[since(12.1)]
    fn cuCoredumpSetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    /// Subscribes to the moment before a core dump is taken.
    #[since(13.2)]
    fn cuCoredumpRegisterStartCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle) -> CUresult;
    /// Subscribes to the moment after a core dump is written.
    #[since(13.2)]
    fn cuCoredumpRegisterCompleteCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle) -> CUresult;
    /// Undoes `cuCoredumpRegisterStartCallback`.
    #[since(13.2)]
    fn cuCoredumpDeregisterStartCallback(callback: CUcoredumpCallbackHandle) -> CUresult;
    /// Undoes `cuCoredumpRegisterCompleteCallback`.
    #[since(13.2)]
    fn cuCoredumpDeregisterCompleteCallback(callback: CUcoredumpCallbackHandle) -> CUresult;
}
