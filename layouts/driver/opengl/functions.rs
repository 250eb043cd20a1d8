use crate::cuda::layouts::{
    CUGLDeviceList, CUcontext, CUdevice, CUdeviceptr, CUgraphicsResource, CUresult, CUstream,
    Driver, Error, c_uint, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as opengl;

    /// Makes an OpenGL buffer available to `cuGraphicsMapResources`.
    fn cuGraphicsGLRegisterBuffer(pCudaResource: *mut CUgraphicsResource, buffer: c_uint, Flags: c_uint) -> CUresult;
    /// Makes an OpenGL texture or renderbuffer available to `cuGraphicsMapResources`.
    fn cuGraphicsGLRegisterImage(pCudaResource: *mut CUgraphicsResource, image: c_uint, target: c_uint, Flags: c_uint) -> CUresult;
    /// Lists the GPUs behind this thread's OpenGL context.
    #[link_name = "cuGLGetDevices_v2"]
    fn cuGLGetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint, deviceList: CUGLDeviceList) -> CUresult;
    /// The GPU behind a `WGL_NV_gpu_affinity` handle; only Windows drivers have it.
    fn cuWGLGetDevice(pDevice: *mut CUdevice, hGpu: *mut c_void) -> CUresult;
    /// Deprecated. Makes a context for use with OpenGL, as any context now is.
    #[link_name = "cuGLCtxCreate_v2"]
    fn cuGLCtxCreate(pCtx: *mut CUcontext, Flags: c_uint, device: CUdevice) -> CUresult;
    /// Deprecated. Prepares for OpenGL, which no longer needs it.
    fn cuGLInit() -> CUresult;
    /// Deprecated. Makes a buffer available to `cuGLMapBufferObject`.
    fn cuGLRegisterBufferObject(buffer: c_uint) -> CUresult;
    /// Deprecated. Undoes `cuGLRegisterBufferObject`.
    fn cuGLUnregisterBufferObject(buffer: c_uint) -> CUresult;
    /// Deprecated. Says whether the next borrowing of a buffer will read, overwrite or do both.
    fn cuGLSetBufferObjectMapFlags(buffer: c_uint, Flags: c_uint) -> CUresult;
    /// Deprecated. Borrows a buffer from OpenGL and gives its device address.
    #[link_name = "cuGLMapBufferObject_v2"]
    #[suffix = "_ptds"]
    fn cuGLMapBufferObject(dptr: *mut CUdeviceptr, size: *mut usize, buffer: c_uint) -> CUresult;
    /// Deprecated. Hands a buffer back to OpenGL.
    fn cuGLUnmapBufferObject(buffer: c_uint) -> CUresult;
    /// Deprecated. `cuGLMapBufferObject` in stream order.
    #[link_name = "cuGLMapBufferObjectAsync_v2"]
    #[suffix = "_ptsz"]
    fn cuGLMapBufferObjectAsync(dptr: *mut CUdeviceptr, size: *mut usize, buffer: c_uint, hStream: CUstream) -> CUresult;
    /// Deprecated. `cuGLUnmapBufferObject` in stream order.
    fn cuGLUnmapBufferObjectAsync(buffer: c_uint, hStream: CUstream) -> CUresult;
}
