//! Copies.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as copy;

    /// Moves a box between pitched memory or arrays.
    #[suffix = "_ptds"]
    fn cudaMemcpy3D(p: *const cudaMemcpy3DParms) -> cudaError_t;
    /// Moves a box from one GPU to another.
    #[suffix = "_ptds"]
    fn cudaMemcpy3DPeer(p: *const cudaMemcpy3DPeerParms) -> cudaError_t;
    /// Queues `cudaMemcpy3D` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpy3DAsync(p: *const cudaMemcpy3DParms, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpy3DPeer` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpy3DPeerAsync(p: *const cudaMemcpy3DPeerParms, stream: cudaStream_t) -> cudaError_t;
    /// Moves bytes in the direction given.
    #[suffix = "_ptds"]
    fn cudaMemcpy(dst: *mut c_void, src: *const c_void, count: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Moves bytes from one GPU's memory to another's.
    fn cudaMemcpyPeer(dst: *mut c_void, dstDevice: c_int, src: *const c_void, srcDevice: c_int, count: usize) -> cudaError_t;
    /// Moves a rectangle within pitched memory.
    #[suffix = "_ptds"]
    fn cudaMemcpy2D(dst: *mut c_void, dpitch: usize, src: *const c_void, spitch: usize, width: usize, height: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Moves a rectangle from pitched memory into an array.
    #[suffix = "_ptds"]
    fn cudaMemcpy2DToArray(dst: cudaArray_t, wOffset: usize, hOffset: usize, src: *const c_void, spitch: usize, width: usize, height: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Moves a rectangle out of an array into pitched memory.
    #[suffix = "_ptds"]
    fn cudaMemcpy2DFromArray(dst: *mut c_void, dpitch: usize, src: cudaArray_const_t, wOffset: usize, hOffset: usize, width: usize, height: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Moves a rectangle from one array to another.
    #[suffix = "_ptds"]
    fn cudaMemcpy2DArrayToArray(dst: cudaArray_t, wOffsetDst: usize, hOffsetDst: usize, src: cudaArray_const_t, wOffsetSrc: usize, hOffsetSrc: usize, width: usize, height: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Writes to a device variable that was linked into the program.
    #[suffix = "_ptds"]
    fn cudaMemcpyToSymbol(symbol: *const c_void, src: *const c_void, count: usize, offset: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Reads a device variable that was linked into the program.
    #[suffix = "_ptds"]
    fn cudaMemcpyFromSymbol(dst: *mut c_void, symbol: *const c_void, count: usize, offset: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Queues `cudaMemcpy` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpyAsync(dst: *mut c_void, src: *const c_void, count: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpyPeer` on a stream.
    fn cudaMemcpyPeerAsync(dst: *mut c_void, dstDevice: c_int, src: *const c_void, srcDevice: c_int, count: usize, stream: cudaStream_t) -> cudaError_t;
    // Its method converts for CUDA 12.
    #[rename(raw_copy_batch)]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    pub(in crate::cuda) fn cudaMemcpyBatchAsync(dsts: *const *mut c_void, srcs: *const *const c_void, sizes: *const usize, count: usize, attrs: *mut cudaMemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, stream: cudaStream_t) -> cudaError_t;
    // Its method converts for CUDA 12.
    #[rename(raw_copy_3d_batch)]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    pub(in crate::cuda) fn cudaMemcpy3DBatchAsync(numOps: usize, opList: *mut cudaMemcpy3DBatchOp, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// Queues one linear transfer with the hints that a batch would take.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cudaMemcpyWithAttributesAsync(dst: *mut c_void, src: *const c_void, size: usize, attr: *mut cudaMemcpyAttributes, stream: cudaStream_t) -> cudaError_t;
    /// Queues one box transfer, described as in a batch.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cudaMemcpy3DWithAttributesAsync(op: *mut cudaMemcpy3DBatchOp, flags: c_ulonglong, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpy2D` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpy2DAsync(dst: *mut c_void, dpitch: usize, src: *const c_void, spitch: usize, width: usize, height: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpy2DToArray` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpy2DToArrayAsync(dst: cudaArray_t, wOffset: usize, hOffset: usize, src: *const c_void, spitch: usize, width: usize, height: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpy2DFromArray` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpy2DFromArrayAsync(dst: *mut c_void, dpitch: usize, src: cudaArray_const_t, wOffset: usize, hOffset: usize, width: usize, height: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpyToSymbol` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpyToSymbolAsync(symbol: *const c_void, src: *const c_void, count: usize, offset: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Queues `cudaMemcpyFromSymbol` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpyFromSymbolAsync(dst: *mut c_void, symbol: *const c_void, count: usize, offset: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Deprecated. Moves a run of bytes into an array.
    #[suffix = "_ptds"]
    fn cudaMemcpyToArray(dst: cudaArray_t, wOffset: usize, hOffset: usize, src: *const c_void, count: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Deprecated. Moves a run of bytes out of an array.
    #[suffix = "_ptds"]
    fn cudaMemcpyFromArray(dst: *mut c_void, src: cudaArray_const_t, wOffset: usize, hOffset: usize, count: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Deprecated. Moves a run of bytes from one array to another.
    #[suffix = "_ptds"]
    fn cudaMemcpyArrayToArray(dst: cudaArray_t, wOffsetDst: usize, hOffsetDst: usize, src: cudaArray_const_t, wOffsetSrc: usize, hOffsetSrc: usize, count: usize, kind: cudaMemcpyKind) -> cudaError_t;
    /// Deprecated. Queues `cudaMemcpyToArray` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpyToArrayAsync(dst: cudaArray_t, wOffset: usize, hOffset: usize, src: *const c_void, count: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
    /// Deprecated. Queues `cudaMemcpyFromArray` on a stream.
    #[suffix = "_ptsz"]
    fn cudaMemcpyFromArrayAsync(dst: *mut c_void, src: cudaArray_const_t, wOffset: usize, hOffset: usize, count: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
}
