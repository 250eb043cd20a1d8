use crate::cuda::layouts::{
    CUdevice, CUdeviceptr, CUmem_advise, CUmem_range_attribute, CUmemLocation, CUpointer_attribute,
    CUresult, CUstream, Driver, Error, c_uint, c_ulonglong, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as unified_memory;

    /// Takes memory that migrates between host and GPUs on demand.
    /// `flags` is `CU_MEM_ATTACH_GLOBAL` or `CU_MEM_ATTACH_HOST`, never 0.
    fn cuMemAllocManaged(dptr: *mut CUdeviceptr, bytesize: usize, flags: c_uint) -> CUresult;
    /// Queues moving managed pages to where they will be used.
    #[link_name = "cuMemPrefetchAsync_v2"]
    #[suffix = "_ptsz"]
    #[since(12.2)]
    #[older(cuMemPrefetchAsync_v1)]
    fn cuMemPrefetchAsync(devPtr: CUdeviceptr, count: usize, location: CUmemLocation, flags: c_uint, hStream: CUstream) -> CUresult;
    /// `cuMemPrefetchAsync` as CUDA 12 has it, with a device as the target.
    #[link_name = "cuMemPrefetchAsync"]
    #[suffix = "_ptsz"]
    fn cuMemPrefetchAsync_v1(devPtr: CUdeviceptr, count: usize, dstDevice: CUdevice, hStream: CUstream) -> CUresult;
    /// Hints at how managed pages will be used.
    #[link_name = "cuMemAdvise_v2"]
    #[since(12.2)]
    #[older(cuMemAdvise_v1)]
    fn cuMemAdvise(devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, location: CUmemLocation) -> CUresult;
    /// `cuMemAdvise` as CUDA 12 has it, with a device as the target.
    #[link_name = "cuMemAdvise"]
    fn cuMemAdvise_v1(devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, device: CUdevice) -> CUresult;
    /// Queues moving several managed ranges at once.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cuMemPrefetchBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// Queues marking the contents of several managed ranges as unneeded.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cuMemDiscardBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// Queues moving several managed ranges without their contents.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cuMemDiscardAndPrefetchBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// Where the pages of a range now reside.
    #[since(13.4)]
    fn cuMemGetLocationInfo(ptr: CUdeviceptr, size: usize, summaryGranularity: usize, samplingGranularity: usize, location_out: *mut CUmemLocation) -> CUresult;
    /// One fact about managed pages, such as the hints on them.
    fn cuMemRangeGetAttribute(data: *mut c_void, dataSize: usize, attribute: CUmem_range_attribute, devPtr: CUdeviceptr, count: usize) -> CUresult;
    /// Several facts about managed pages at once.
    fn cuMemRangeGetAttributes(data: *mut *mut c_void, dataSizes: *mut usize, attributes: *mut CUmem_range_attribute, numAttributes: usize, devPtr: CUdeviceptr, count: usize) -> CUresult;
    /// One fact about an address, such as its kind of memory.
    fn cuPointerGetAttribute(data: *mut c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr) -> CUresult;
    /// Several facts about an address; one unknown to CUDA gives zeroes.
    fn cuPointerGetAttributes(numAttributes: c_uint, attributes: *mut CUpointer_attribute, data: *mut *mut c_void, ptr: CUdeviceptr) -> CUresult;
    /// Changes a setting of the allocation at an address.
    fn cuPointerSetAttribute(value: *const c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr) -> CUresult;
}
