//! VDPAU interop. VDPAU's handles are `u32`.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as vdpau;

    /// The GPU behind a VDPAU device.
    fn cudaVDPAUGetDevice(device: *mut c_int, vdpDevice: u32, vdpGetProcAddress: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> c_uint>) -> cudaError_t;
    /// Ties a GPU to a VDPAU device; it must come before the GPU's first use.
    fn cudaVDPAUSetVDPAUDevice(device: c_int, vdpDevice: u32, vdpGetProcAddress: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> c_uint>) -> cudaError_t;
    /// Makes a decoded picture available to `cudaGraphicsMapResources`.
    fn cudaGraphicsVDPAURegisterVideoSurface(resource: *mut cudaGraphicsResource_t, vdpSurface: u32, flags: c_uint) -> cudaError_t;
    /// Makes a surface for display available to `cudaGraphicsMapResources`.
    fn cudaGraphicsVDPAURegisterOutputSurface(resource: *mut cudaGraphicsResource_t, vdpSurface: u32, flags: c_uint) -> cudaError_t;
}
