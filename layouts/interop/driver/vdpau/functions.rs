//! VDPAU interop. VDPAU's handles are `u32`.

use super::*;

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as vdpau;

    /// The GPU behind a VDPAU device.
    fn cuVDPAUGetDevice(pDevice: *mut CUdevice, vdpDevice: u32, vdpGetProcAddress: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> c_uint>) -> CUresult;
    /// Makes a context that can use a VDPAU device's surfaces.
    #[link_name = "cuVDPAUCtxCreate_v2"]
    fn cuVDPAUCtxCreate(pCtx: *mut CUcontext, flags: c_uint, device: CUdevice, vdpDevice: u32, vdpGetProcAddress: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> c_uint>) -> CUresult;
    /// Makes a decoded picture available to `cuGraphicsMapResources`.
    fn cuGraphicsVDPAURegisterVideoSurface(pCudaResource: *mut CUgraphicsResource, vdpSurface: u32, flags: c_uint) -> CUresult;
    /// Makes a surface for display available to `cuGraphicsMapResources`.
    fn cuGraphicsVDPAURegisterOutputSurface(pCudaResource: *mut CUgraphicsResource, vdpSurface: u32, flags: c_uint) -> CUresult;
}
