//! Filling device memory with a value.

functions! {
    impl Driver, first slot offset_of!(Slots, fill);

    /// Fills `N` bytes.
    fn cuMemsetD8(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) = "cuMemsetD8_v2", per_thread "_ptds";
    /// Fills `N` 16-bit words.
    fn cuMemsetD16(dstDevice: CUdeviceptr, us: c_ushort, N: usize) = "cuMemsetD16_v2", per_thread "_ptds";
    /// Fills `N` 32-bit words.
    fn cuMemsetD32(dstDevice: CUdeviceptr, ui: c_uint, N: usize) = "cuMemsetD32_v2", per_thread "_ptds";
    /// Fills a pitched rectangle of bytes.
    fn cuMemsetD2D8(dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize) = "cuMemsetD2D8_v2", per_thread "_ptds";
    /// Fills a pitched rectangle of 16-bit words.
    fn cuMemsetD2D16(dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize) = "cuMemsetD2D16_v2", per_thread "_ptds";
    /// Fills a pitched rectangle of 32-bit words.
    fn cuMemsetD2D32(dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize) = "cuMemsetD2D32_v2", per_thread "_ptds";
    /// Queues `cuMemsetD8` on a stream.
    fn cuMemsetD8Async(dstDevice: CUdeviceptr, uc: c_uchar, N: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemsetD16` on a stream.
    fn cuMemsetD16Async(dstDevice: CUdeviceptr, us: c_ushort, N: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemsetD32` on a stream.
    fn cuMemsetD32Async(dstDevice: CUdeviceptr, ui: c_uint, N: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemsetD2D8` on a stream.
    fn cuMemsetD2D8Async(dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemsetD2D16` on a stream.
    fn cuMemsetD2D16Async(dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize, hStream: CUstream), per_thread "_ptsz";
    /// Queues `cuMemsetD2D32` on a stream.
    fn cuMemsetD2D32Async(dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize, hStream: CUstream), per_thread "_ptsz";
}
