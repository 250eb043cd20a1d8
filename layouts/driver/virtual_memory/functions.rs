use crate::cuda::layouts::{
    CUarrayMapInfo, CUdeviceptr, CUmemAccessDesc, CUmemAllocationGranularity_flags,
    CUmemAllocationHandleType, CUmemAllocationProp, CUmemGenericAllocationHandle, CUmemLocation,
    CUresult, CUstream, Driver, Error, c_uint, c_ulonglong, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as virtual_memory;

    /// Sets aside device addresses with no memory behind them.
    fn cuMemAddressReserve(ptr: *mut CUdeviceptr, size: usize, alignment: usize, addr: CUdeviceptr, flags: c_ulonglong) -> CUresult;
    /// Gives back addresses from `cuMemAddressReserve`.
    fn cuMemAddressFree(ptr: CUdeviceptr, size: usize) -> CUresult;
    /// Takes physical memory that has no address yet.
    fn cuMemCreate(handle: *mut CUmemGenericAllocationHandle, size: usize, prop: *const CUmemAllocationProp, flags: c_ulonglong) -> CUresult;
    /// Drops a reference to physical memory, which goes once it is also unmapped.
    fn cuMemRelease(handle: CUmemGenericAllocationHandle) -> CUresult;
    /// Puts physical memory behind reserved addresses; `cuMemSetAccess` then opens it.
    fn cuMemMap(ptr: CUdeviceptr, size: usize, offset: usize, handle: CUmemGenericAllocationHandle, flags: c_ulonglong) -> CUresult;
    /// Queues binding or unbinding memory behind tiles of sparse arrays.
    #[suffix = "_ptsz"]
    fn cuMemMapArrayAsync(mapInfoList: *mut CUarrayMapInfo, count: c_uint, hStream: CUstream) -> CUresult;
    /// Takes the memory from behind addresses, which stay reserved.
    fn cuMemUnmap(ptr: CUdeviceptr, size: usize) -> CUresult;
    /// Says who may read or write a mapped range.
    fn cuMemSetAccess(ptr: CUdeviceptr, size: usize, desc: *const CUmemAccessDesc, count: usize) -> CUresult;
    /// Whether a location may read or write a mapped address.
    fn cuMemGetAccess(flags: *mut c_ulonglong, location: *const CUmemLocation, ptr: CUdeviceptr) -> CUresult;
    /// Wraps physical memory in an operating system handle for another process.
    fn cuMemExportToShareableHandle(shareableHandle: *mut c_void, handle: CUmemGenericAllocationHandle, handleType: CUmemAllocationHandleType, flags: c_ulonglong) -> CUresult;
    /// Unwraps physical memory that another process exported.
    fn cuMemImportFromShareableHandle(handle: *mut CUmemGenericAllocationHandle, osHandle: *mut c_void, shHandleType: CUmemAllocationHandleType) -> CUresult;
    /// The unit in which such physical memory is sized and mapped.
    fn cuMemGetAllocationGranularity(granularity: *mut usize, prop: *const CUmemAllocationProp, option: CUmemAllocationGranularity_flags) -> CUresult;
    /// The properties with which physical memory was made.
    fn cuMemGetAllocationPropertiesFromHandle(prop: *mut CUmemAllocationProp, handle: CUmemGenericAllocationHandle) -> CUresult;
    /// Takes a reference to the physical memory behind an address.
    fn cuMemRetainAllocationHandle(handle: *mut CUmemGenericAllocationHandle, addr: *mut c_void) -> CUresult;
}
