//! Direct3D interop, which only Windows has. A COM interface is `*mut c_void`.

use super::*;

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as direct3d;

    /// The GPU behind a display adapter.
    fn cuD3D9GetDevice(pCudaDevice: *mut CUdevice, pszAdapterName: *const c_char) -> CUresult;
    /// Lists the GPUs behind a Direct3D 9 device.
    fn cuD3D9GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint, pD3D9Device: *mut c_void, deviceList: CUd3d9DeviceList) -> CUresult;
    /// Makes a context on the GPU behind a Direct3D 9 device.
    #[link_name = "cuD3D9CtxCreate_v2"]
    fn cuD3D9CtxCreate(pCtx: *mut CUcontext, pCudaDevice: *mut CUdevice, Flags: c_uint, pD3DDevice: *mut c_void) -> CUresult;
    /// Makes a context for a Direct3D 9 device on a given GPU.
    fn cuD3D9CtxCreateOnDevice(pCtx: *mut CUcontext, flags: c_uint, pD3DDevice: *mut c_void, cudaDevice: CUdevice) -> CUresult;
    /// The Direct3D 9 device that the current context was made for.
    fn cuD3D9GetDirect3DDevice(ppD3DDevice: *mut *mut c_void) -> CUresult;
    /// Makes a Direct3D 9 buffer or texture available to `cuGraphicsMapResources`.
    fn cuGraphicsD3D9RegisterResource(pCudaResource: *mut CUgraphicsResource, pD3DResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. Makes a resource available to `cuD3D9MapResources`.
    fn cuD3D9RegisterResource(pResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. Undoes `cuD3D9RegisterResource`.
    fn cuD3D9UnregisterResource(pResource: *mut c_void) -> CUresult;
    /// Deprecated. Borrows resources from Direct3D 9.
    fn cuD3D9MapResources(count: c_uint, ppResource: *mut *mut c_void) -> CUresult;
    /// Deprecated. Hands resources back to Direct3D 9.
    fn cuD3D9UnmapResources(count: c_uint, ppResource: *mut *mut c_void) -> CUresult;
    /// Deprecated. Says whether the next borrowing of a resource will read, overwrite or do both.
    fn cuD3D9ResourceSetMapFlags(pResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. The size of one part of a registered resource.
    #[link_name = "cuD3D9ResourceGetSurfaceDimensions_v2"]
    fn cuD3D9ResourceGetSurfaceDimensions(pWidth: *mut usize, pHeight: *mut usize, pDepth: *mut usize, pResource: *mut c_void, Face: c_uint, Level: c_uint) -> CUresult;
    /// Deprecated. One part of a borrowed resource, as an array.
    fn cuD3D9ResourceGetMappedArray(pArray: *mut CUarray, pResource: *mut c_void, Face: c_uint, Level: c_uint) -> CUresult;
    /// Deprecated. The device address of one part of a borrowed resource.
    #[link_name = "cuD3D9ResourceGetMappedPointer_v2"]
    fn cuD3D9ResourceGetMappedPointer(pDevPtr: *mut CUdeviceptr, pResource: *mut c_void, Face: c_uint, Level: c_uint) -> CUresult;
    /// Deprecated. The bytes in one part of a borrowed resource.
    #[link_name = "cuD3D9ResourceGetMappedSize_v2"]
    fn cuD3D9ResourceGetMappedSize(pSize: *mut usize, pResource: *mut c_void, Face: c_uint, Level: c_uint) -> CUresult;
    /// Deprecated. The distances between the rows and slices of one part of a borrowed resource.
    #[link_name = "cuD3D9ResourceGetMappedPitch_v2"]
    fn cuD3D9ResourceGetMappedPitch(pPitch: *mut usize, pPitchSlice: *mut usize, pResource: *mut c_void, Face: c_uint, Level: c_uint) -> CUresult;
    /// Deprecated. Starts sharing vertex buffers with a Direct3D 9 device.
    fn cuD3D9Begin(pDevice: *mut c_void) -> CUresult;
    /// Deprecated. Undoes `cuD3D9Begin`.
    fn cuD3D9End() -> CUresult;
    /// Deprecated. Makes a vertex buffer available to `cuD3D9MapVertexBuffer`.
    fn cuD3D9RegisterVertexBuffer(pVB: *mut c_void) -> CUresult;
    /// Deprecated. Borrows a vertex buffer and gives its device address.
    #[link_name = "cuD3D9MapVertexBuffer_v2"]
    fn cuD3D9MapVertexBuffer(pDevPtr: *mut CUdeviceptr, pSize: *mut usize, pVB: *mut c_void) -> CUresult;
    /// Deprecated. Hands a vertex buffer back.
    fn cuD3D9UnmapVertexBuffer(pVB: *mut c_void) -> CUresult;
    /// Deprecated. Undoes `cuD3D9RegisterVertexBuffer`.
    fn cuD3D9UnregisterVertexBuffer(pVB: *mut c_void) -> CUresult;
    /// The GPU behind a display adapter.
    fn cuD3D10GetDevice(pCudaDevice: *mut CUdevice, pAdapter: *mut c_void) -> CUresult;
    /// Lists the GPUs behind a Direct3D 10 device.
    fn cuD3D10GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint, pD3D10Device: *mut c_void, deviceList: CUd3d10DeviceList) -> CUresult;
    /// Makes a Direct3D 10 buffer or texture available to `cuGraphicsMapResources`.
    fn cuGraphicsD3D10RegisterResource(pCudaResource: *mut CUgraphicsResource, pD3DResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. Makes a context on the GPU behind a Direct3D 10 device.
    #[link_name = "cuD3D10CtxCreate_v2"]
    fn cuD3D10CtxCreate(pCtx: *mut CUcontext, pCudaDevice: *mut CUdevice, Flags: c_uint, pD3DDevice: *mut c_void) -> CUresult;
    /// Deprecated. Makes a context for a Direct3D 10 device on a given GPU.
    fn cuD3D10CtxCreateOnDevice(pCtx: *mut CUcontext, flags: c_uint, pD3DDevice: *mut c_void, cudaDevice: CUdevice) -> CUresult;
    /// Deprecated. The Direct3D 10 device that the current context was made for.
    fn cuD3D10GetDirect3DDevice(ppD3DDevice: *mut *mut c_void) -> CUresult;
    /// Deprecated. Makes a resource available to `cuD3D10MapResources`.
    fn cuD3D10RegisterResource(pResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. Undoes `cuD3D10RegisterResource`.
    fn cuD3D10UnregisterResource(pResource: *mut c_void) -> CUresult;
    /// Deprecated. Borrows resources from Direct3D 10.
    fn cuD3D10MapResources(count: c_uint, ppResources: *mut *mut c_void) -> CUresult;
    /// Deprecated. Hands resources back to Direct3D 10.
    fn cuD3D10UnmapResources(count: c_uint, ppResources: *mut *mut c_void) -> CUresult;
    /// Deprecated. Says whether the next borrowing of a resource will read, overwrite or do both.
    fn cuD3D10ResourceSetMapFlags(pResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. One part of a borrowed resource, as an array.
    fn cuD3D10ResourceGetMappedArray(pArray: *mut CUarray, pResource: *mut c_void, SubResource: c_uint) -> CUresult;
    /// Deprecated. The device address of one part of a borrowed resource.
    #[link_name = "cuD3D10ResourceGetMappedPointer_v2"]
    fn cuD3D10ResourceGetMappedPointer(pDevPtr: *mut CUdeviceptr, pResource: *mut c_void, SubResource: c_uint) -> CUresult;
    /// Deprecated. The bytes in one part of a borrowed resource.
    #[link_name = "cuD3D10ResourceGetMappedSize_v2"]
    fn cuD3D10ResourceGetMappedSize(pSize: *mut usize, pResource: *mut c_void, SubResource: c_uint) -> CUresult;
    /// Deprecated. The distances between the rows and slices of one part of a borrowed resource.
    #[link_name = "cuD3D10ResourceGetMappedPitch_v2"]
    fn cuD3D10ResourceGetMappedPitch(pPitch: *mut usize, pPitchSlice: *mut usize, pResource: *mut c_void, SubResource: c_uint) -> CUresult;
    /// Deprecated. The size of one part of a registered resource.
    #[link_name = "cuD3D10ResourceGetSurfaceDimensions_v2"]
    fn cuD3D10ResourceGetSurfaceDimensions(pWidth: *mut usize, pHeight: *mut usize, pDepth: *mut usize, pResource: *mut c_void, SubResource: c_uint) -> CUresult;
    /// The GPU behind a display adapter.
    fn cuD3D11GetDevice(pCudaDevice: *mut CUdevice, pAdapter: *mut c_void) -> CUresult;
    /// Lists the GPUs behind a Direct3D 11 device.
    fn cuD3D11GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint, pD3D11Device: *mut c_void, deviceList: CUd3d11DeviceList) -> CUresult;
    /// Makes a Direct3D 11 buffer or texture available to `cuGraphicsMapResources`.
    fn cuGraphicsD3D11RegisterResource(pCudaResource: *mut CUgraphicsResource, pD3DResource: *mut c_void, Flags: c_uint) -> CUresult;
    /// Deprecated. Makes a context on the GPU behind a Direct3D 11 device.
    #[link_name = "cuD3D11CtxCreate_v2"]
    fn cuD3D11CtxCreate(pCtx: *mut CUcontext, pCudaDevice: *mut CUdevice, Flags: c_uint, pD3DDevice: *mut c_void) -> CUresult;
    /// Deprecated. Makes a context for a Direct3D 11 device on a given GPU.
    fn cuD3D11CtxCreateOnDevice(pCtx: *mut CUcontext, flags: c_uint, pD3DDevice: *mut c_void, cudaDevice: CUdevice) -> CUresult;
    /// Deprecated. The Direct3D 11 device that the current context was made for.
    fn cuD3D11GetDirect3DDevice(ppD3DDevice: *mut *mut c_void) -> CUresult;
}
