//! Allocation in stream order, and the pools behind it.

functions! {
    impl Driver, first slot offset_of!(Slots, memory_pool);

    /// Queues taking memory from the device's pool; the address is known at once.
    fn cuMemAllocAsync(dptr: *mut CUdeviceptr, bytesize: usize, hStream: CUstream), per_thread "_ptsz";
    /// `cuMemAllocAsync` from a chosen pool.
    fn cuMemAllocFromPoolAsync(dptr: *mut CUdeviceptr, bytesize: usize, pool: CUmemoryPool, hStream: CUstream), per_thread "_ptsz";
    /// Queues giving memory back to its pool.
    fn cuMemFreeAsync(dptr: CUdeviceptr, hStream: CUstream), per_thread "_ptsz";
    /// Makes a pool with the given location and sharing.
    fn cuMemPoolCreate(pool: *mut CUmemoryPool, poolProps: *const CUmemPoolProps);
    /// Ends a pool once its last allocation is freed.
    fn cuMemPoolDestroy(pool: CUmemoryPool);
    /// Shrinks a pool's idle memory, down to a floor.
    fn cuMemPoolTrimTo(pool: CUmemoryPool, minBytesToKeep: usize);
    /// Changes a pool's setting, such as how much idle memory it keeps.
    fn cuMemPoolSetAttribute(pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void);
    /// Reads a pool's setting or usage counter.
    fn cuMemPoolGetAttribute(pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void);
    /// Says who may read or write a pool's memory.
    fn cuMemPoolSetAccess(pool: CUmemoryPool, map: *const CUmemAccessDesc, count: usize);
    /// Whether a location may read or write a pool's memory.
    fn cuMemPoolGetAccess(flags: *mut CUmemAccess_flags, memPool: CUmemoryPool, location: *mut CUmemLocation);
    /// Wraps a pool in an operating system handle for another process.
    fn cuMemPoolExportToShareableHandle(handle_out: *mut c_void, pool: CUmemoryPool, handleType: CUmemAllocationHandleType, flags: c_ulonglong);
    /// Unwraps a pool that another process exported.
    fn cuMemPoolImportFromShareableHandle(pool_out: *mut CUmemoryPool, handle: *mut c_void, handleType: CUmemAllocationHandleType, flags: c_ulonglong);
    /// A token for one allocation of a shared pool.
    fn cuMemPoolExportPointer(shareData_out: *mut CUmemPoolPtrExportData, ptr: CUdeviceptr);
    /// Turns a token into an address within an imported pool.
    fn cuMemPoolImportPointer(ptr_out: *mut CUdeviceptr, pool: CUmemoryPool, shareData: *mut CUmemPoolPtrExportData);
    /// Chooses the pool that `cuMemAllocAsync` draws on for a GPU.
    fn cuDeviceSetMemPool(dev: CUdevice, pool: CUmemoryPool);
    /// The pool that `cuMemAllocAsync` draws on for a GPU.
    fn cuDeviceGetMemPool(pool: *mut CUmemoryPool, dev: CUdevice);
    /// The pool that a GPU starts with.
    fn cuDeviceGetDefaultMemPool(pool_out: *mut CUmemoryPool, dev: CUdevice);
    /// The pool that a place and kind of memory start with.
    fn cuMemGetDefaultMemPool(pool_out: *mut CUmemoryPool, location: *mut CUmemLocation, r#type: CUmemAllocationType), since 13.0;
    /// The pool in use for a place and kind of memory.
    fn cuMemGetMemPool(pool: *mut CUmemoryPool, location: *mut CUmemLocation, r#type: CUmemAllocationType), since 13.0;
    /// Chooses the pool to use for a place and kind of memory.
    fn cuMemSetMemPool(location: *mut CUmemLocation, r#type: CUmemAllocationType, pool: CUmemoryPool), since 13.0;
}
