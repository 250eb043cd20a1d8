//! EGL interop. EGL's objects are `*mut c_void`.

use super::*;

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as egl;

    /// Makes an EGL image available to CUDA; it needs no mapping.
    fn cuGraphicsEGLRegisterImage(pCudaResource: *mut CUgraphicsResource, image: *mut c_void, flags: c_uint) -> CUresult;
    /// Makes CUDA the reader of an EGL stream.
    fn cuEGLStreamConsumerConnect(conn: *mut CUeglStreamConnection, stream: *mut c_void) -> CUresult;
    /// `cuEGLStreamConsumerConnect` with a [`CUeglResourceLocationFlags`].
    fn cuEGLStreamConsumerConnectWithFlags(conn: *mut CUeglStreamConnection, stream: *mut c_void, flags: c_uint) -> CUresult;
    /// Stops reading an EGL stream.
    fn cuEGLStreamConsumerDisconnect(conn: *mut CUeglStreamConnection) -> CUresult;
    /// Borrows the next frame, waiting up to `timeout` microseconds.
    fn cuEGLStreamConsumerAcquireFrame(conn: *mut CUeglStreamConnection, pCudaResource: *mut CUgraphicsResource, pStream: *mut CUstream, timeout: c_uint) -> CUresult;
    /// Hands a borrowed frame back.
    fn cuEGLStreamConsumerReleaseFrame(conn: *mut CUeglStreamConnection, pCudaResource: CUgraphicsResource, pStream: *mut CUstream) -> CUresult;
    /// Makes CUDA the writer of an EGL stream.
    fn cuEGLStreamProducerConnect(conn: *mut CUeglStreamConnection, stream: *mut c_void, width: i32, height: i32) -> CUresult;
    /// Stops writing an EGL stream.
    fn cuEGLStreamProducerDisconnect(conn: *mut CUeglStreamConnection) -> CUresult;
    /// Sends a frame to the reader.
    fn cuEGLStreamProducerPresentFrame(conn: *mut CUeglStreamConnection, eglframe: CUeglFrame, pStream: *mut CUstream) -> CUresult;
    /// Takes back a frame that the reader has finished with.
    fn cuEGLStreamProducerReturnFrame(conn: *mut CUeglStreamConnection, eglframe: *mut CUeglFrame, pStream: *mut CUstream) -> CUresult;
    /// The planes of a registered image or a borrowed frame.
    fn cuGraphicsResourceGetMappedEglFrame(eglFrame: *mut CUeglFrame, resource: CUgraphicsResource, index: c_uint, mipLevel: c_uint) -> CUresult;
    /// Makes an event that fires with an EGL sync object. Drivers for x86-64 Linux lack it.
    fn cuEventCreateFromEGLSync(phEvent: *mut CUevent, eglSync: *mut c_void, flags: c_uint) -> CUresult;
}
