//! Start-up, error text and entry points.

functions! {
    impl Driver, first slot offset_of!(Slots, general);

    /// Starts the driver, which nearly every other call needs first; the flags must be 0.
    fn cuInit(Flags: c_uint);
    /// The newest CUDA release this driver runs, as 1000 × major + 10 × minor.
    fn cuDriverGetVersion(driverVersion: *mut c_int);
    /// A status's constant name, as static text.
    fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char);
    /// A short explanation of a status, as static text.
    fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char);
    #[cfg(false)] // Its method also picks the default stream, as the header does.
    fn cuGetProcAddress(symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t, symbolStatus: *mut CUdriverProcAddressQueryResult) = "cuGetProcAddress_v2";
    /// One of the driver's private function tables, by UUID.
    fn cuGetExportTable(ppExportTable: *mut *const c_void, pExportTableId: *const CUuuid);
}
