//! Device and page-locked host memory, and sharing it between processes.

functions! {
    impl Driver, first slot offset_of!(Slots, memory);

    /// How many bytes of device memory are free, and how many exist.
    fn cuMemGetInfo(free: *mut usize, total: *mut usize) = "cuMemGetInfo_v2";
    /// Takes uninitialised bytes on the GPU.
    fn cuMemAlloc(dptr: *mut CUdeviceptr, bytesize: usize) = "cuMemAlloc_v2";
    /// Takes rows on the GPU, padded for fast access, and reports their stride.
    fn cuMemAllocPitch(dptr: *mut CUdeviceptr, pPitch: *mut usize, WidthInBytes: usize, Height: usize, ElementSizeBytes: c_uint) = "cuMemAllocPitch_v2";
    /// Gives device or managed memory back.
    fn cuMemFree(dptr: CUdeviceptr) = "cuMemFree_v2";
    /// The start and length of the allocation around an address.
    fn cuMemGetAddressRange(pbase: *mut CUdeviceptr, psize: *mut usize, dptr: CUdeviceptr) = "cuMemGetAddressRange_v2";
    /// Takes host memory that is pinned for fast transfers.
    fn cuMemAllocHost(pp: *mut *mut c_void, bytesize: usize) = "cuMemAllocHost_v2";
    /// Gives back pinned host memory that the driver allocated.
    fn cuMemFreeHost(p: *mut c_void);
    /// `cuMemAllocHost` with `CU_MEMHOSTALLOC_*` options.
    fn cuMemHostAlloc(pp: *mut *mut c_void, bytesize: usize, Flags: c_uint);
    /// The address at which kernels see mapped host memory.
    fn cuMemHostGetDevicePointer(pdptr: *mut CUdeviceptr, p: *mut c_void, Flags: c_uint) = "cuMemHostGetDevicePointer_v2";
    /// The options with which pinned host memory was made.
    fn cuMemHostGetFlags(pFlags: *mut c_uint, p: *mut c_void);
    /// Pins host memory that the program already has.
    fn cuMemHostRegister(p: *mut c_void, bytesize: usize, Flags: c_uint) = "cuMemHostRegister_v2";
    /// Unpins what `cuMemHostRegister` pinned.
    fn cuMemHostUnregister(p: *mut c_void);
    /// Exports a range of device memory, for instance as a dma-buf.
    fn cuMemGetHandleForAddressRange(handle: *mut c_void, dptr: CUdeviceptr, size: usize, handleType: CUmemRangeHandleType, flags: c_ulonglong);
    /// A token by which another process can open an event.
    fn cuIpcGetEventHandle(pHandle: *mut CUipcEventHandle, event: CUevent);
    /// Turns another process's token into an event.
    fn cuIpcOpenEventHandle(phEvent: *mut CUevent, handle: CUipcEventHandle);
    /// A token by which another process can map an allocation.
    fn cuIpcGetMemHandle(pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr);
    /// Maps the allocation behind another process's token.
    fn cuIpcOpenMemHandle(pdptr: *mut CUdeviceptr, handle: CUipcMemHandle, Flags: c_uint) = "cuIpcOpenMemHandle_v2";
    /// Undoes `cuIpcOpenMemHandle`.
    fn cuIpcCloseMemHandle(dptr: CUdeviceptr);
}
