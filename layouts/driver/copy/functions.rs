//! Copies.

functions! {
    impl Driver, first slot offset_of!(Slots, copy);

    /// Moves bytes between any two addresses, working out where each lives.
    fn cuMemcpy(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize), per_thread "_ptds";
    /// Moves bytes from one context's device memory to another's.
    fn cuMemcpyPeer(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: usize), per_thread "_ptds";
    /// Uploads bytes to the GPU.
    fn cuMemcpyHtoD(dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize) = "cuMemcpyHtoD_v2", per_thread "_ptds";
    /// Downloads bytes from the GPU.
    fn cuMemcpyDtoH(dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize) = "cuMemcpyDtoH_v2", per_thread "_ptds";
    /// Moves bytes between two device addresses.
    fn cuMemcpyDtoD(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize) = "cuMemcpyDtoD_v2", per_thread "_ptds";
    /// Moves bytes from a device address into a 1D array.
    fn cuMemcpyDtoA(dstArray: CUarray, dstOffset: usize, srcDevice: CUdeviceptr, ByteCount: usize) = "cuMemcpyDtoA_v2", per_thread "_ptds";
    /// Moves bytes out of a 1D array to a device address.
    fn cuMemcpyAtoD(dstDevice: CUdeviceptr, srcArray: CUarray, srcOffset: usize, ByteCount: usize) = "cuMemcpyAtoD_v2", per_thread "_ptds";
    /// Uploads bytes into a 1D array.
    fn cuMemcpyHtoA(dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize) = "cuMemcpyHtoA_v2", per_thread "_ptds";
    /// Downloads bytes from a 1D array.
    fn cuMemcpyAtoH(dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize) = "cuMemcpyAtoH_v2", per_thread "_ptds";
    /// Moves bytes between two 1D arrays.
    fn cuMemcpyAtoA(dstArray: CUarray, dstOffset: usize, srcArray: CUarray, srcOffset: usize, ByteCount: usize) = "cuMemcpyAtoA_v2", per_thread "_ptds";
    /// Moves a rectangle between pitched memory or arrays.
    fn cuMemcpy2D(pCopy: *const CUDA_MEMCPY2D) = "cuMemcpy2D_v2", per_thread "_ptds";
    /// `cuMemcpy2D` for any pitch, at some cost in speed.
    fn cuMemcpy2DUnaligned(pCopy: *const CUDA_MEMCPY2D) = "cuMemcpy2DUnaligned_v2", per_thread "_ptds";
    /// Moves a box between pitched memory or arrays.
    fn cuMemcpy3D(pCopy: *const CUDA_MEMCPY3D) = "cuMemcpy3D_v2", per_thread "_ptds";
    /// Moves a box from one context to another.
    fn cuMemcpy3DPeer(pCopy: *const CUDA_MEMCPY3D_PEER), per_thread "_ptds";
    /// Queues `cuMemcpy` on a stream.
    fn cuMemcpyAsync(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemcpyPeer` on a stream.
    fn cuMemcpyPeerAsync(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemcpyHtoD` on a stream.
    fn cuMemcpyHtoDAsync(dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize, hStream: CUstream) = "cuMemcpyHtoDAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpyDtoH` on a stream.
    fn cuMemcpyDtoHAsync(dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream) = "cuMemcpyDtoHAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpyDtoD` on a stream.
    fn cuMemcpyDtoDAsync(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream) = "cuMemcpyDtoDAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpyHtoA` on a stream.
    fn cuMemcpyHtoAAsync(dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize, hStream: CUstream) = "cuMemcpyHtoAAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpyAtoH` on a stream.
    fn cuMemcpyAtoHAsync(dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize, hStream: CUstream) = "cuMemcpyAtoHAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpy2D` on a stream.
    fn cuMemcpy2DAsync(pCopy: *const CUDA_MEMCPY2D, hStream: CUstream) = "cuMemcpy2DAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpy3D` on a stream.
    fn cuMemcpy3DAsync(pCopy: *const CUDA_MEMCPY3D, hStream: CUstream) = "cuMemcpy3DAsync_v2", per_thread "_ptsz";
    /// Queues `cuMemcpy3DPeer` on a stream.
    fn cuMemcpy3DPeerAsync(pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream), per_thread "_ptsz";
    /// Queues several linear transfers, unordered among themselves.
    fn cuMemcpyBatchAsync(dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize, attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, hStream: CUstream) = "cuMemcpyBatchAsync_v2", per_thread "_ptsz", since 13.0, older cuMemcpyBatchAsync_v1;
    /// `cuMemcpyBatchAsync` as CUDA 12 has it, which reports the entry that failed.
    fn cuMemcpyBatchAsync_v1(dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize, attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, failIdx: *mut usize, hStream: CUstream) = "cuMemcpyBatchAsync", per_thread "_ptsz", since 12.8;
    /// Queues several box transfers, unordered among themselves.
    fn cuMemcpy3DBatchAsync(numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream) = "cuMemcpy3DBatchAsync_v2", per_thread "_ptsz", since 13.0, older cuMemcpy3DBatchAsync_v1;
    /// `cuMemcpy3DBatchAsync` as CUDA 12 has it, which reports the entry that failed.
    fn cuMemcpy3DBatchAsync_v1(numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, failIdx: *mut usize, flags: c_ulonglong, hStream: CUstream) = "cuMemcpy3DBatchAsync", per_thread "_ptsz", since 12.8;
    /// Queues one linear transfer with the hints that a batch would take.
    fn cuMemcpyWithAttributesAsync(dst: CUdeviceptr, src: CUdeviceptr, size: usize, attr: *mut CUmemcpyAttributes, hStream: CUstream), per_thread "_ptsz", since 13.2;
    /// Queues one box transfer, described as in a batch.
    fn cuMemcpy3DWithAttributesAsync(op: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream), per_thread "_ptsz", since 13.2;
    /// Queues several jobs for the GPU's decompression engine.
    fn cuMemBatchDecompressAsync(paramsArray: *mut CUmemDecompressParams, count: usize, flags: c_uint, errorIndex: *mut usize, stream: CUstream), per_thread "_ptsz", since 12.8;
}
