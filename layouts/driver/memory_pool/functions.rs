use crate::cuda::layouts::{
    CUdevice, CUdeviceptr, CUmemAccess_flags, CUmemAccessDesc, CUmemAllocationHandleType,
    CUmemAllocationType, CUmemLocation, CUmemPool_attribute, CUmemPoolProps,
    CUmemPoolPtrExportData, CUmemoryPool, CUresult, CUstream, Driver, Error, c_ulonglong, c_void,
    native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as memory_pool;

    /// Queues taking memory from the device's pool; the address is known at once.
    #[suffix = "_ptsz"]
    fn cuMemAllocAsync(dptr: *mut CUdeviceptr, bytesize: usize, hStream: CUstream) -> CUresult;
    /// `cuMemAllocAsync` from a chosen pool.
    #[suffix = "_ptsz"]
    fn cuMemAllocFromPoolAsync(dptr: *mut CUdeviceptr, bytesize: usize, pool: CUmemoryPool, hStream: CUstream) -> CUresult;
    /// Queues giving memory back to its pool.
    #[suffix = "_ptsz"]
    fn cuMemFreeAsync(dptr: CUdeviceptr, hStream: CUstream) -> CUresult;
    /// Makes a pool with the given location and sharing.
    fn cuMemPoolCreate(pool: *mut CUmemoryPool, poolProps: *const CUmemPoolProps) -> CUresult;
    /// Ends a pool once its last allocation is freed.
    fn cuMemPoolDestroy(pool: CUmemoryPool) -> CUresult;
    /// Shrinks a pool's idle memory, down to a floor.
    fn cuMemPoolTrimTo(pool: CUmemoryPool, minBytesToKeep: usize) -> CUresult;
    /// Changes a pool's setting, such as how much idle memory it keeps.
    fn cuMemPoolSetAttribute(pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void) -> CUresult;
    /// Reads a pool's setting or usage counter.
    fn cuMemPoolGetAttribute(pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void) -> CUresult;
    /// Says who may read or write a pool's memory.
    fn cuMemPoolSetAccess(pool: CUmemoryPool, map: *const CUmemAccessDesc, count: usize) -> CUresult;
    /// Whether a location may read or write a pool's memory.
    fn cuMemPoolGetAccess(flags: *mut CUmemAccess_flags, memPool: CUmemoryPool, location: *mut CUmemLocation) -> CUresult;
    /// Wraps a pool in an operating system handle for another process.
    fn cuMemPoolExportToShareableHandle(handle_out: *mut c_void, pool: CUmemoryPool, handleType: CUmemAllocationHandleType, flags: c_ulonglong) -> CUresult;
    /// Unwraps a pool that another process exported.
    fn cuMemPoolImportFromShareableHandle(pool_out: *mut CUmemoryPool, handle: *mut c_void, handleType: CUmemAllocationHandleType, flags: c_ulonglong) -> CUresult;
    /// A token for one allocation of a shared pool.
    fn cuMemPoolExportPointer(shareData_out: *mut CUmemPoolPtrExportData, ptr: CUdeviceptr) -> CUresult;
    /// Turns a token into an address within an imported pool.
    fn cuMemPoolImportPointer(ptr_out: *mut CUdeviceptr, pool: CUmemoryPool, shareData: *mut CUmemPoolPtrExportData) -> CUresult;
    /// Chooses the pool that `cuMemAllocAsync` draws on for a GPU.
    fn cuDeviceSetMemPool(dev: CUdevice, pool: CUmemoryPool) -> CUresult;
    /// The pool that `cuMemAllocAsync` draws on for a GPU.
    fn cuDeviceGetMemPool(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult;
    /// The pool that a GPU starts with.
    fn cuDeviceGetDefaultMemPool(pool_out: *mut CUmemoryPool, dev: CUdevice) -> CUresult;
    /// The pool that a place and kind of memory start with.
    #[since(13.0)]
    fn cuMemGetDefaultMemPool(pool_out: *mut CUmemoryPool, location: *mut CUmemLocation, r#type: CUmemAllocationType) -> CUresult;
    /// The pool in use for a place and kind of memory.
    #[since(13.0)]
    fn cuMemGetMemPool(pool: *mut CUmemoryPool, location: *mut CUmemLocation, r#type: CUmemAllocationType) -> CUresult;
    /// Chooses the pool to use for a place and kind of memory.
    #[since(13.0)]
    fn cuMemSetMemPool(location: *mut CUmemLocation, r#type: CUmemAllocationType, pool: CUmemoryPool) -> CUresult;
}
