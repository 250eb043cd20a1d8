//! The driver's log and notices, and the profiler.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as diagnostics;

    /// Subscribes to a device's notices, such as going over its memory budget.
    #[since(12.4)]
    fn cudaDeviceRegisterAsyncNotification(device: c_int, callbackFunc: cudaAsyncCallback, userData: *mut c_void, callback: *mut cudaAsyncCallbackHandle_t) -> cudaError_t;
    /// Ends a subscription to a device's notices.
    #[since(12.4)]
    fn cudaDeviceUnregisterAsyncNotification(device: c_int, callback: cudaAsyncCallbackHandle_t) -> cudaError_t;
    /// Subscribes to the driver's messages, which explain failed calls.
    #[since(13.0)]
    fn cudaLogsRegisterCallback(callbackFunc: cudaLogsCallback_t, userData: *mut c_void, callback_out: *mut cudaLogsCallbackHandle) -> cudaError_t;
    /// Ends a subscription to the driver's messages.
    #[since(13.0)]
    fn cudaLogsUnregisterCallback(callback: cudaLogsCallbackHandle) -> cudaError_t;
    /// A bookmark at the newest message.
    #[since(13.0)]
    fn cudaLogsCurrent(iterator_out: *mut cudaLogIterator, flags: c_uint) -> cudaError_t;
    /// Saves the messages since a bookmark; null means all that are kept.
    #[since(13.0)]
    fn cudaLogsDumpToFile(iterator: *mut cudaLogIterator, pathToFile: *const c_char, flags: c_uint) -> cudaError_t;
    /// Copies out the messages since a bookmark; null means all that are kept.
    #[since(13.0)]
    fn cudaLogsDumpToMemory(iterator: *mut cudaLogIterator, buffer: *mut c_char, size: *mut usize, flags: c_uint) -> cudaError_t;
    /// Tells an attached profiler to begin recording this context.
    fn cudaProfilerStart() -> cudaError_t;
    /// Tells an attached profiler to pause recording this context.
    fn cudaProfilerStop() -> cudaError_t;
}
