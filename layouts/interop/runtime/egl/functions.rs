//! EGL interop. EGL's objects are `*mut c_void`.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as egl;

    /// Makes an EGL image available to CUDA; it needs no mapping.
    fn cudaGraphicsEGLRegisterImage(pCudaResource: *mut cudaGraphicsResource_t, image: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Makes CUDA the reader of an EGL stream.
    fn cudaEGLStreamConsumerConnect(conn: *mut cudaEglStreamConnection, eglStream: *mut c_void) -> cudaError_t;
    /// `cudaEGLStreamConsumerConnect` with a [`cudaEglResourceLocationFlags`].
    fn cudaEGLStreamConsumerConnectWithFlags(conn: *mut cudaEglStreamConnection, eglStream: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Stops reading an EGL stream.
    fn cudaEGLStreamConsumerDisconnect(conn: *mut cudaEglStreamConnection) -> cudaError_t;
    /// Borrows the next frame, waiting up to `timeout` microseconds.
    fn cudaEGLStreamConsumerAcquireFrame(conn: *mut cudaEglStreamConnection, pCudaResource: *mut cudaGraphicsResource_t, pStream: *mut cudaStream_t, timeout: c_uint) -> cudaError_t;
    /// Hands a borrowed frame back.
    fn cudaEGLStreamConsumerReleaseFrame(conn: *mut cudaEglStreamConnection, pCudaResource: cudaGraphicsResource_t, pStream: *mut cudaStream_t) -> cudaError_t;
    /// Makes CUDA the writer of an EGL stream.
    fn cudaEGLStreamProducerConnect(conn: *mut cudaEglStreamConnection, eglStream: *mut c_void, width: i32, height: i32) -> cudaError_t;
    /// Stops writing an EGL stream.
    fn cudaEGLStreamProducerDisconnect(conn: *mut cudaEglStreamConnection) -> cudaError_t;
    /// Sends a frame to the reader.
    fn cudaEGLStreamProducerPresentFrame(conn: *mut cudaEglStreamConnection, eglframe: cudaEglFrame, pStream: *mut cudaStream_t) -> cudaError_t;
    /// Takes back a frame that the reader has finished with.
    fn cudaEGLStreamProducerReturnFrame(conn: *mut cudaEglStreamConnection, eglframe: *mut cudaEglFrame, pStream: *mut cudaStream_t) -> cudaError_t;
    /// The planes of a registered image or a borrowed frame.
    fn cudaGraphicsResourceGetMappedEglFrame(eglFrame: *mut cudaEglFrame, resource: cudaGraphicsResource_t, index: c_uint, mipLevel: c_uint) -> cudaError_t;
    /// Makes an event that fires with an EGL sync object.
    fn cudaEventCreateFromEGLSync(phEvent: *mut cudaEvent_t, eglSync: *mut c_void, flags: c_uint) -> cudaError_t;
}
