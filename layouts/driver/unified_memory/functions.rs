//! Managed memory, and what the driver knows of a pointer.

functions! {
    impl Driver, first slot offset_of!(Slots, unified_memory);

    /// Takes memory that migrates between host and GPUs on demand.
    fn cuMemAllocManaged(dptr: *mut CUdeviceptr, bytesize: usize, flags: c_uint);
    /// Queues moving managed pages to where they will be used.
    fn cuMemPrefetchAsync(devPtr: CUdeviceptr, count: usize, location: CUmemLocation, flags: c_uint, hStream: CUstream) = "cuMemPrefetchAsync_v2", per_thread "_ptsz", since 12.2, older cuMemPrefetchAsync_v1;
    /// `cuMemPrefetchAsync` as CUDA 12 has it, with a device as the target.
    fn cuMemPrefetchAsync_v1(devPtr: CUdeviceptr, count: usize, dstDevice: CUdevice, hStream: CUstream) = "cuMemPrefetchAsync", per_thread "_ptsz";
    /// Hints at how managed pages will be used.
    fn cuMemAdvise(devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, location: CUmemLocation) = "cuMemAdvise_v2", since 12.2, older cuMemAdvise_v1;
    /// `cuMemAdvise` as CUDA 12 has it, with a device as the target.
    fn cuMemAdvise_v1(devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, device: CUdevice) = "cuMemAdvise";
    /// Queues moving several managed ranges at once.
    fn cuMemPrefetchBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream), per_thread "_ptsz", since 13.0;
    /// Queues marking the contents of several managed ranges as unneeded.
    fn cuMemDiscardBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, flags: c_ulonglong, hStream: CUstream), per_thread "_ptsz", since 13.0;
    /// Queues moving several managed ranges without their contents.
    fn cuMemDiscardAndPrefetchBatchAsync(dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream), per_thread "_ptsz", since 13.0;
    /// Where the pages of a range now reside.
    fn cuMemGetLocationInfo(ptr: CUdeviceptr, size: usize, summaryGranularity: usize, samplingGranularity: usize, location_out: *mut CUmemLocation), since 13.4;
    /// One fact about managed pages, such as the hints on them.
    fn cuMemRangeGetAttribute(data: *mut c_void, dataSize: usize, attribute: CUmem_range_attribute, devPtr: CUdeviceptr, count: usize);
    /// Several facts about managed pages at once.
    fn cuMemRangeGetAttributes(data: *mut *mut c_void, dataSizes: *mut usize, attributes: *mut CUmem_range_attribute, numAttributes: usize, devPtr: CUdeviceptr, count: usize);
    /// One fact about an address, such as its kind of memory.
    fn cuPointerGetAttribute(data: *mut c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr);
    /// Several facts about an address; one unknown to CUDA gives zeroes.
    fn cuPointerGetAttributes(numAttributes: c_uint, attributes: *mut CUpointer_attribute, data: *mut *mut c_void, ptr: CUdeviceptr);
    /// Changes a setting of the allocation at an address.
    fn cuPointerSetAttribute(value: *const c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr);
}
