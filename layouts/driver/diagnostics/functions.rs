//! The profiler, the driver's log and core dumps.

functions! {
    impl Driver, first slot offset_of!(Slots, diagnostics);

    /// Tells an attached profiler to begin recording this context.
    fn cuProfilerStart();
    /// Tells an attached profiler to pause recording this context.
    fn cuProfilerStop();
    /// Deprecated. Configures the old command-line profiler.
    fn cuProfilerInitialize(configFile: *const c_char, outputFile: *const c_char, outputMode: CUoutput_mode);
    /// Subscribes to the driver's messages, which explain failed calls.
    fn cuLogsRegisterCallback(callbackFunc: CUlogsCallback, userData: *mut c_void, callback_out: *mut CUlogsCallbackHandle), since 12.9;
    /// Ends a subscription to the driver's messages.
    fn cuLogsUnregisterCallback(callback: CUlogsCallbackHandle), since 12.9;
    /// A bookmark at the newest message.
    fn cuLogsCurrent(iterator_out: *mut CUlogIterator, flags: c_uint), since 12.9;
    /// Saves the messages since a bookmark; null means all that are kept.
    fn cuLogsDumpToFile(iterator: *mut CUlogIterator, pathToFile: *const c_char, flags: c_uint), since 12.9;
    /// Copies out the messages since a bookmark; null means all that are kept.
    fn cuLogsDumpToMemory(iterator: *mut CUlogIterator, buffer: *mut c_char, size: *mut usize, flags: c_uint), since 12.9;
    /// Reads one core dump setting of this thread's context.
    fn cuCoredumpGetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize), since 12.1;
    /// Reads one core dump setting of the process.
    fn cuCoredumpGetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize), since 12.1;
    /// Changes one core dump setting of this thread's context.
    fn cuCoredumpSetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize), since 12.1;
    /// Changes one core dump setting of the process.
    fn cuCoredumpSetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize), since 12.1;
    /// Subscribes to the moment before a core dump is taken.
    fn cuCoredumpRegisterStartCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle), since 13.2;
    /// Subscribes to the moment after a core dump is written.
    fn cuCoredumpRegisterCompleteCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle), since 13.2;
    /// Undoes `cuCoredumpRegisterStartCallback`.
    fn cuCoredumpDeregisterStartCallback(callback: CUcoredumpCallbackHandle), since 13.2;
    /// Undoes `cuCoredumpRegisterCompleteCallback`.
    fn cuCoredumpDeregisterCompleteCallback(callback: CUcoredumpCallbackHandle), since 13.2;
}
