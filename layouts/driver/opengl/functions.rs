//! OpenGL interop. `GLuint` and `GLenum` are `c_uint`.

functions! {
    impl Driver, first slot offset_of!(Slots, opengl);

    /// Makes an OpenGL buffer available to `cuGraphicsMapResources`.
    fn cuGraphicsGLRegisterBuffer(pCudaResource: *mut CUgraphicsResource, buffer: c_uint, Flags: c_uint);
    /// Makes an OpenGL texture or renderbuffer available to `cuGraphicsMapResources`.
    fn cuGraphicsGLRegisterImage(pCudaResource: *mut CUgraphicsResource, image: c_uint, target: c_uint, Flags: c_uint);
    /// Lists the GPUs behind this thread's OpenGL context.
    fn cuGLGetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint, deviceList: CUGLDeviceList) = "cuGLGetDevices_v2";
    /// The GPU behind a `WGL_NV_gpu_affinity` handle; only Windows drivers have it.
    fn cuWGLGetDevice(pDevice: *mut CUdevice, hGpu: *mut c_void);
    /// Deprecated. Makes a context for use with OpenGL, as any context now is.
    fn cuGLCtxCreate(pCtx: *mut CUcontext, Flags: c_uint, device: CUdevice) = "cuGLCtxCreate_v2";
    /// Deprecated. Prepares for OpenGL, which no longer needs it.
    fn cuGLInit();
    /// Deprecated. Makes a buffer available to `cuGLMapBufferObject`.
    fn cuGLRegisterBufferObject(buffer: c_uint);
    /// Deprecated. Undoes `cuGLRegisterBufferObject`.
    fn cuGLUnregisterBufferObject(buffer: c_uint);
    /// Deprecated. Says whether the next borrowing of a buffer will read, overwrite or do both.
    fn cuGLSetBufferObjectMapFlags(buffer: c_uint, Flags: c_uint);
    /// Deprecated. Borrows a buffer from OpenGL and gives its device address.
    fn cuGLMapBufferObject(dptr: *mut CUdeviceptr, size: *mut usize, buffer: c_uint) = "cuGLMapBufferObject_v2", per_thread "_ptds";
    /// Deprecated. Hands a buffer back to OpenGL.
    fn cuGLUnmapBufferObject(buffer: c_uint);
    /// Deprecated. `cuGLMapBufferObject` in stream order.
    fn cuGLMapBufferObjectAsync(dptr: *mut CUdeviceptr, size: *mut usize, buffer: c_uint, hStream: CUstream) = "cuGLMapBufferObjectAsync_v2", per_thread "_ptsz";
    /// Deprecated. `cuGLUnmapBufferObject` in stream order.
    fn cuGLUnmapBufferObjectAsync(buffer: c_uint, hStream: CUstream);
}
