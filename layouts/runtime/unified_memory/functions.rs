//! Managed memory.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as unified_memory;

    /// Queues moving managed pages to where they will be used.
    #[suffix = "_ptsz"]
    #[since(12.2)]
    #[older(cudaMemPrefetchAsync_v1)]
    #[before(13.0, link_name = "cudaMemPrefetchAsync_v2")]
    fn cudaMemPrefetchAsync(devPtr: *const c_void, count: usize, location: cudaMemLocation, flags: c_uint, stream: cudaStream_t) -> cudaError_t;
    /// Queues moving several managed ranges at once.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cudaMemPrefetchBatchAsync(dptrs: *mut *mut c_void, sizes: *mut usize, count: usize, prefetchLocs: *mut cudaMemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// Queues marking the contents of several managed ranges as unneeded.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cudaMemDiscardBatchAsync(dptrs: *mut *mut c_void, sizes: *mut usize, count: usize, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// Queues moving several managed ranges without their contents.
    #[suffix = "_ptsz"]
    #[since(13.0)]
    fn cudaMemDiscardAndPrefetchBatchAsync(dptrs: *mut *mut c_void, sizes: *mut usize, count: usize, prefetchLocs: *mut cudaMemLocation, prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// Where the pages of a range now reside.
    #[since(13.4)]
    fn cudaMemGetLocationInfo(devPtr: *mut c_void, size: usize, summaryGranularity: usize, samplingGranularity: usize, location_out: *mut cudaMemLocation) -> cudaError_t;
    /// Hints at how managed pages will be used.
    #[since(12.2)]
    #[older(cudaMemAdvise_v1)]
    #[before(13.0, link_name = "cudaMemAdvise_v2")]
    fn cudaMemAdvise(devPtr: *const c_void, count: usize, advice: cudaMemoryAdvise, location: cudaMemLocation) -> cudaError_t;
    /// One fact about managed pages, such as the hints on them.
    fn cudaMemRangeGetAttribute(data: *mut c_void, dataSize: usize, attribute: cudaMemRangeAttribute, devPtr: *const c_void, count: usize) -> cudaError_t;
    /// Several facts about managed pages at once.
    fn cudaMemRangeGetAttributes(data: *mut *mut c_void, dataSizes: *mut usize, attributes: *mut cudaMemRangeAttribute, numAttributes: usize, devPtr: *const c_void, count: usize) -> cudaError_t;
}
