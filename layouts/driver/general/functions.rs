use crate::cuda::layouts::{
    CUdriverProcAddressQueryResult, CUresult, CUuuid, Driver, Error, c_char, c_int, c_uint, c_void,
    cuuint64_t, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as general;

    /// Starts the driver, which nearly every other call needs first; the flags must be 0.
    fn cuInit(Flags: c_uint) -> CUresult;
    /// The newest CUDA release this driver runs, as 1000 × major + 10 × minor.
    #[required]
    fn cuDriverGetVersion(driverVersion: *mut c_int) -> CUresult;
    /// A status's constant name, as static text.
    fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    /// A short explanation of a status, as static text.
    fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    // Its method also picks the default stream, as the header does.
    #[rename(raw_proc_address)]
    #[link_name = "cuGetProcAddress_v2"]
    pub(in crate::cuda) fn cuGetProcAddress(symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t, symbolStatus: *mut CUdriverProcAddressQueryResult) -> CUresult;
    /// One of the driver's private function tables, by UUID.
    fn cuGetExportTable(ppExportTable: *mut *const c_void, pExportTableId: *const CUuuid) -> CUresult;
}
