//! OpenGL interop. `GLuint` and `GLenum` are `c_uint`.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as opengl;

    /// Lists the GPUs behind this thread's OpenGL context.
    fn cudaGLGetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut c_int, cudaDeviceCount: c_uint, deviceList: cudaGLDeviceList) -> cudaError_t;
    /// Makes an OpenGL texture or renderbuffer available to `cudaGraphicsMapResources`.
    fn cudaGraphicsGLRegisterImage(resource: *mut cudaGraphicsResource_t, image: c_uint, target: c_uint, flags: c_uint) -> cudaError_t;
    /// Makes an OpenGL buffer available to `cudaGraphicsMapResources`.
    fn cudaGraphicsGLRegisterBuffer(resource: *mut cudaGraphicsResource_t, buffer: c_uint, flags: c_uint) -> cudaError_t;
    /// Deprecated. Picks a GPU for use with OpenGL, as `cudaSetDevice` now does.
    fn cudaGLSetGLDevice(device: c_int) -> cudaError_t;
    /// Deprecated. Makes a buffer available to `cudaGLMapBufferObject`.
    fn cudaGLRegisterBufferObject(bufObj: c_uint) -> cudaError_t;
    /// Deprecated. Borrows a buffer from OpenGL and gives its device address.
    fn cudaGLMapBufferObject(devPtr: *mut *mut c_void, bufObj: c_uint) -> cudaError_t;
    /// Deprecated. Hands a buffer back to OpenGL.
    fn cudaGLUnmapBufferObject(bufObj: c_uint) -> cudaError_t;
    /// Deprecated. Undoes `cudaGLRegisterBufferObject`.
    fn cudaGLUnregisterBufferObject(bufObj: c_uint) -> cudaError_t;
    /// Deprecated. Says whether the next borrowing of a buffer will read, overwrite or do both.
    fn cudaGLSetBufferObjectMapFlags(bufObj: c_uint, flags: c_uint) -> cudaError_t;
    /// Deprecated. `cudaGLMapBufferObject` in stream order.
    fn cudaGLMapBufferObjectAsync(devPtr: *mut *mut c_void, bufObj: c_uint, stream: cudaStream_t) -> cudaError_t;
    /// Deprecated. `cudaGLUnmapBufferObject` in stream order.
    fn cudaGLUnmapBufferObjectAsync(bufObj: c_uint, stream: cudaStream_t) -> cudaError_t;
    /// The GPU behind a `WGL_NV_gpu_affinity` handle; only Windows has it.
    fn cudaWGLGetDevice(device: *mut c_int, hGpu: *mut c_void) -> cudaError_t;
}
