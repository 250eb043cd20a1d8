use crate::cuda::layouts::{
    CUdeviceptr, CUresult, CUstream, Driver, Error, c_uchar, c_uint, c_ushort, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as fill;

    /// Fills `N` bytes.
    #[link_name = "cuMemsetD8_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD8(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) -> CUresult;
    /// Fills `N` 16-bit words.
    #[link_name = "cuMemsetD16_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD16(dstDevice: CUdeviceptr, us: c_ushort, N: usize) -> CUresult;
    /// Fills `N` 32-bit words.
    #[link_name = "cuMemsetD32_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD32(dstDevice: CUdeviceptr, ui: c_uint, N: usize) -> CUresult;
    /// Fills a pitched rectangle of bytes.
    #[link_name = "cuMemsetD2D8_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD2D8(dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize) -> CUresult;
    /// Fills a pitched rectangle of 16-bit words.
    #[link_name = "cuMemsetD2D16_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD2D16(dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize) -> CUresult;
    /// Fills a pitched rectangle of 32-bit words.
    #[link_name = "cuMemsetD2D32_v2"]
    #[suffix = "_ptds"]
    fn cuMemsetD2D32(dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize) -> CUresult;
    /// Queues `cuMemsetD8` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD8Async(dstDevice: CUdeviceptr, uc: c_uchar, N: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemsetD16` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD16Async(dstDevice: CUdeviceptr, us: c_ushort, N: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemsetD32` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD32Async(dstDevice: CUdeviceptr, ui: c_uint, N: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemsetD2D8` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD2D8Async(dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemsetD2D16` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD2D16Async(dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize, hStream: CUstream) -> CUresult;
    /// Queues `cuMemsetD2D32` on a stream.
    #[suffix = "_ptsz"]
    fn cuMemsetD2D32Async(dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize, hStream: CUstream) -> CUresult;
}
