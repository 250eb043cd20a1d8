use crate::cuda::layouts::{
    CUDA_MEMCPY2D, CUDA_MEMCPY3D, CUDA_MEMCPY3D_BATCH_OP, CUDA_MEMCPY3D_PEER, CUarray, CUcontext,
    CUdeviceptr, CUmemDecompressParams, CUmemcpyAttributes, CUresult, CUstream, Driver, Error,
    c_uint, c_ulonglong, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as copy;

    /// Moves bytes between any two addresses, working out where each lives.
    #[suffix = "_ptds"]
    fn cuMemcpy(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize) -> CUresult;
    /// Moves bytes from one context's device memory to another's.
    #[suffix = "_ptds"]
    fn cuMemcpyPeer(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: usize) -> CUresult;
    /// Uploads bytes to the GPU.
    #[link_name = "cuMemcpyHtoD_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyHtoD(dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize) -> CUresult;
    /// Downloads bytes from the GPU.
    #[link_name = "cuMemcpyDtoH_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyDtoH(dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize) -> CUresult;
    /// Moves bytes between two device addresses.
    #[link_name = "cuMemcpyDtoD_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyDtoD(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize) -> CUresult;
    /// Moves bytes from a device address into a 1D array.
    #[link_name = "cuMemcpyDtoA_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyDtoA(dstArray: CUarray, dstOffset: usize, srcDevice: CUdeviceptr, ByteCount: usize) -> CUresult;
    /// Moves bytes out of a 1D array to a device address.
    #[link_name = "cuMemcpyAtoD_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyAtoD(dstDevice: CUdeviceptr, srcArray: CUarray, srcOffset: usize, ByteCount: usize) -> CUresult;
    /// Uploads bytes into a 1D array.
    #[link_name = "cuMemcpyHtoA_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyHtoA(dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize) -> CUresult;
    /// Downloads bytes from a 1D array.
    #[link_name = "cuMemcpyAtoH_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyAtoH(dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize) -> CUresult;
    /// Moves bytes between two 1D arrays.
    #[link_name = "cuMemcpyAtoA_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpyAtoA(dstArray: CUarray, dstOffset: usize, srcArray: CUarray, srcOffset: usize, ByteCount: usize) -> CUresult;
    /// Moves a rectangle between pitched memory or arrays.
    #[link_name = "cuMemcpy2D_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpy2D(pCopy: *const CUDA_MEMCPY2D) -> CUresult;
    /// `cuMemcpy2D` for any pitch, at some cost in speed.
    #[link_name = "cuMemcpy2DUnaligned_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpy2DUnaligned(pCopy: *const CUDA_MEMCPY2D) -> CUresult;
    /// Moves a box between pitched memory or arrays.
    #[link_name = "cuMemcpy3D_v2"]
    #[suffix = "_ptds"]
    fn cuMemcpy3D(pCopy: *const CUDA_MEMCPY3D) -> CUresult;
    /// Moves a box from one context to another.
    #[suffix = "_ptds"]
    fn cuMemcpy3DPeer(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult;
    /// Queues `cuMemcpy` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemcpyAsync(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyPeer` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemcpyPeerAsync(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyHtoD` on a stream.
    #[link_name = "cuMemcpyHtoDAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpyHtoDAsync(dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyDtoH` on a stream.
    #[link_name = "cuMemcpyDtoHAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpyDtoHAsync(dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyDtoD` on a stream.
    #[link_name = "cuMemcpyDtoDAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpyDtoDAsync(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyHtoA` on a stream.
    #[link_name = "cuMemcpyHtoAAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpyHtoAAsync(dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpyAtoH` on a stream.
    #[link_name = "cuMemcpyAtoHAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpyAtoHAsync(dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpy2D` on a stream.
    #[link_name = "cuMemcpy2DAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpy2DAsync(pCopy: *const CUDA_MEMCPY2D, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpy3D` on a stream.
    #[link_name = "cuMemcpy3DAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuMemcpy3DAsync(pCopy: *const CUDA_MEMCPY3D, hStream: CUstream) -> CUresult;
    /// Queues `cuMemcpy3DPeer` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemcpy3DPeerAsync(pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream) -> CUresult;
    /// Queues several linear transfers, unordered among themselves.
    #[link_name = "cuMemcpyBatchAsync_v2"]
    #[suffix = "_ptsz"]
    #[since(13.0)]
    #[older(cuMemcpyBatchAsync_v1)]
    fn cuMemcpyBatchAsync(dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize, attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, hStream: CUstream) -> CUresult;
    /// `cuMemcpyBatchAsync` as CUDA 12 has it, which reports the entry that failed.
    #[link_name = "cuMemcpyBatchAsync"]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    fn cuMemcpyBatchAsync_v1(dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize, attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, failIdx: *mut usize, hStream: CUstream) -> CUresult;
    /// Queues several box transfers, unordered among themselves.
    #[link_name = "cuMemcpy3DBatchAsync_v2"]
    #[suffix = "_ptsz"]
    #[since(13.0)]
    #[older(cuMemcpy3DBatchAsync_v1)]
    fn cuMemcpy3DBatchAsync(numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// `cuMemcpy3DBatchAsync` as CUDA 12 has it, which reports the entry that failed.
    #[link_name = "cuMemcpy3DBatchAsync"]
    #[suffix = "_ptsz"]
    #[since(12.8)]
    fn cuMemcpy3DBatchAsync_v1(numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, failIdx: *mut usize, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// Queues one linear transfer with the hints that a batch would take.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cuMemcpyWithAttributesAsync(dst: CUdeviceptr, src: CUdeviceptr, size: usize, attr: *mut CUmemcpyAttributes, hStream: CUstream) -> CUresult;
    /// Queues one box transfer, described as in a batch.
    #[suffix = "_ptsz"]
    #[since(13.2)]
    fn cuMemcpy3DWithAttributesAsync(op: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    /// Queues several jobs for the GPU's decompression engine.
    #[suffix = "_ptsz"]
    #[since(12.8)]
    fn cuMemBatchDecompressAsync(paramsArray: *mut CUmemDecompressParams, count: usize, flags: c_uint, errorIndex: *mut usize, stream: CUstream) -> CUresult;
}
