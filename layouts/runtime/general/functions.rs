//! Versions, errors and the driver's entry points.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as general;

    /// Fails with this thread's latest error, if there was one, and forgets it.
    fn cudaGetLastError() -> cudaError_t;
    /// Fails with this thread's latest error, if there was one, and keeps it.
    fn cudaPeekAtLastError() -> cudaError_t;
    /// A status's constant name, as static text.
    fn cudaGetErrorName(error: cudaError_t) -> *const c_char;
    /// A short explanation of a status, as static text.
    fn cudaGetErrorString(error: cudaError_t) -> *const c_char;
    /// The newest CUDA release that the driver runs, as 1000 × major + 10 × minor; 0 if there is no
    /// driver.
    fn cudaDriverGetVersion(driverVersion: *mut c_int) -> cudaError_t;
    /// This library's release, as 1000 × major + 10 × minor.
    #[required]
    fn cudaRuntimeGetVersion(runtimeVersion: *mut c_int) -> cudaError_t;
    /// Deprecated. Finds a driver function in the form that this runtime's release gives it.
    #[suffix = "_ptsz"]
    fn cudaGetDriverEntryPoint(symbol: *const c_char, funcPtr: *mut *mut c_void, flags: c_ulonglong, driverStatus: *mut cudaDriverEntryPointQueryResult) -> cudaError_t;
    /// Finds a driver function in the form that a given release gives it.
    #[suffix = "_ptsz"]
    #[since(12.5)]
    fn cudaGetDriverEntryPointByVersion(symbol: *const c_char, funcPtr: *mut *mut c_void, cudaVersion: c_uint, flags: c_ulonglong, driverStatus: *mut cudaDriverEntryPointQueryResult) -> cudaError_t;
    /// One of the driver's private function tables, by UUID.
    fn cudaGetExportTable(ppExportTable: *mut *const c_void, pExportTableId: *const cudaUUID_t) -> cudaError_t;
}
