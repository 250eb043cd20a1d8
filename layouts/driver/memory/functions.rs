use crate::cuda::layouts::{
    CUdeviceptr, CUevent, CUipcEventHandle, CUipcMemHandle, CUmemRangeHandleType, CUresult, Driver,
    Error, c_uint, c_ulonglong, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as memory;

    /// How many bytes of device memory are free, and how many exist.
    #[link_name = "cuMemGetInfo_v2"]
    fn cuMemGetInfo(free: *mut usize, total: *mut usize) -> CUresult;
    /// Takes uninitialised bytes on the GPU.
    #[link_name = "cuMemAlloc_v2"]
    fn cuMemAlloc(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult;
    /// Takes rows on the GPU, padded for fast access, and reports their stride.
    #[link_name = "cuMemAllocPitch_v2"]
    fn cuMemAllocPitch(dptr: *mut CUdeviceptr, pPitch: *mut usize, WidthInBytes: usize, Height: usize, ElementSizeBytes: c_uint) -> CUresult;
    /// Gives device or managed memory back.
    #[link_name = "cuMemFree_v2"]
    fn cuMemFree(dptr: CUdeviceptr) -> CUresult;
    /// The start and length of the allocation around an address.
    #[link_name = "cuMemGetAddressRange_v2"]
    fn cuMemGetAddressRange(pbase: *mut CUdeviceptr, psize: *mut usize, dptr: CUdeviceptr) -> CUresult;
    /// Takes host memory that is pinned for fast transfers.
    #[link_name = "cuMemAllocHost_v2"]
    fn cuMemAllocHost(pp: *mut *mut c_void, bytesize: usize) -> CUresult;
    /// Gives back pinned host memory that the driver allocated.
    fn cuMemFreeHost(p: *mut c_void) -> CUresult;
    /// `cuMemAllocHost` with `CU_MEMHOSTALLOC_*` options.
    fn cuMemHostAlloc(pp: *mut *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult;
    /// The address at which kernels see mapped host memory.
    #[link_name = "cuMemHostGetDevicePointer_v2"]
    fn cuMemHostGetDevicePointer(pdptr: *mut CUdeviceptr, p: *mut c_void, Flags: c_uint) -> CUresult;
    /// The options with which pinned host memory was made.
    fn cuMemHostGetFlags(pFlags: *mut c_uint, p: *mut c_void) -> CUresult;
    /// Pins host memory that the program already has.
    #[link_name = "cuMemHostRegister_v2"]
    fn cuMemHostRegister(p: *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult;
    /// Unpins what `cuMemHostRegister` pinned.
    fn cuMemHostUnregister(p: *mut c_void) -> CUresult;
    /// Exports a range of device memory, for instance as a dma-buf.
    fn cuMemGetHandleForAddressRange(handle: *mut c_void, dptr: CUdeviceptr, size: usize, handleType: CUmemRangeHandleType, flags: c_ulonglong) -> CUresult;
    /// A token by which another process can open an event.
    fn cuIpcGetEventHandle(pHandle: *mut CUipcEventHandle, event: CUevent) -> CUresult;
    /// Turns another process's token into an event.
    fn cuIpcOpenEventHandle(phEvent: *mut CUevent, handle: CUipcEventHandle) -> CUresult;
    /// A token by which another process can map an allocation.
    fn cuIpcGetMemHandle(pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr) -> CUresult;
    /// Maps the allocation behind another process's token.
    /// `Flags` must be `CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS`.
    #[link_name = "cuIpcOpenMemHandle_v2"]
    fn cuIpcOpenMemHandle(pdptr: *mut CUdeviceptr, handle: CUipcMemHandle, Flags: c_uint) -> CUresult;
    /// Undoes `cuIpcOpenMemHandle`.
    fn cuIpcCloseMemHandle(dptr: CUdeviceptr) -> CUresult;
}
