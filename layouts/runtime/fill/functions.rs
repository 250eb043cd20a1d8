//! Fills.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as fill;

    /// Fills device memory with a byte.
    #[suffix = "_ptds"]
    fn cudaMemset(devPtr: *mut c_void, value: c_int, count: usize) -> cudaError_t;
    /// Fills a rectangle of pitched memory with a byte.
    #[suffix = "_ptds"]
    fn cudaMemset2D(devPtr: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize) -> cudaError_t;
    /// Fills a box of pitched memory with a byte.
    #[suffix = "_ptds"]
    fn cudaMemset3D(pitchedDevPtr: cudaPitchedPtr, value: c_int, extent: cudaExtent) -> cudaError_t;
    /// Queues `cudaMemset` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemsetAsync(devPtr: *mut c_void, value: c_int, count: usize, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemset2D` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemset2DAsync(devPtr: *mut c_void, pitch: usize, value: c_int, width: usize, height: usize, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemset3D` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemset3DAsync(pitchedDevPtr: cudaPitchedPtr, value: c_int, extent: cudaExtent, stream: cudaStream_t) -> cudaError_t;
}
