//! Direct3D interop, which only Windows has. A COM interface is `*mut c_void`.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as direct3d;

    /// The Direct3D 9 device that the current context was made for.
    fn cudaD3D9GetDirect3DDevice(ppD3D9Device: *mut *mut c_void) -> cudaError_t;
    /// Makes a Direct3D 9 buffer or texture available to `cudaGraphicsMapResources`.
    fn cudaGraphicsD3D9RegisterResource(resource: *mut cudaGraphicsResource_t, pD3DResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// The GPU behind a display adapter.
    fn cudaD3D9GetDevice(device: *mut c_int, pszAdapterName: *const c_char) -> cudaError_t;
    /// Lists the GPUs behind a Direct3D 9 device.
    fn cudaD3D9GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut c_int, cudaDeviceCount: c_uint, pD3D9Device: *mut c_void, deviceList: cudaD3D9DeviceList) -> cudaError_t;
    /// Ties a GPU to a Direct3D 9 device.
    fn cudaD3D9SetDirect3DDevice(pD3D9Device: *mut c_void, device: c_int) -> cudaError_t;
    /// Makes a resource available to `cudaD3D9MapResources`.
    fn cudaD3D9RegisterResource(pResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Deprecated. Undoes `cudaD3D9RegisterResource`.
    fn cudaD3D9UnregisterResource(pResource: *mut c_void) -> cudaError_t;
    /// Deprecated. Borrows resources from Direct3D 9.
    fn cudaD3D9MapResources(count: c_int, ppResources: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. Hands resources back to Direct3D 9.
    fn cudaD3D9UnmapResources(count: c_int, ppResources: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. Says whether the next borrowing of a resource will read, overwrite or do both.
    fn cudaD3D9ResourceSetMapFlags(pResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Deprecated. The size of one part of a registered resource.
    fn cudaD3D9ResourceGetSurfaceDimensions(pWidth: *mut usize, pHeight: *mut usize, pDepth: *mut usize, pResource: *mut c_void, face: c_uint, level: c_uint) -> cudaError_t;
    /// Deprecated. One part of a borrowed resource, as an array.
    fn cudaD3D9ResourceGetMappedArray(ppArray: *mut cudaArray_t, pResource: *mut c_void, face: c_uint, level: c_uint) -> cudaError_t;
    /// Deprecated. The device address of one part of a borrowed resource.
    fn cudaD3D9ResourceGetMappedPointer(pPointer: *mut *mut c_void, pResource: *mut c_void, face: c_uint, level: c_uint) -> cudaError_t;
    /// Deprecated. The bytes in one part of a borrowed resource.
    fn cudaD3D9ResourceGetMappedSize(pSize: *mut usize, pResource: *mut c_void, face: c_uint, level: c_uint) -> cudaError_t;
    /// Deprecated. The distances between the rows and slices of one part of a borrowed resource.
    fn cudaD3D9ResourceGetMappedPitch(pPitch: *mut usize, pPitchSlice: *mut usize, pResource: *mut c_void, face: c_uint, level: c_uint) -> cudaError_t;
    /// Deprecated. Starts sharing vertex buffers with a Direct3D 9 device.
    fn cudaD3D9Begin(pDevice: *mut c_void) -> cudaError_t;
    /// Deprecated. Undoes `cudaD3D9Begin`.
    fn cudaD3D9End() -> cudaError_t;
    /// Deprecated. Makes a vertex buffer available to `cudaD3D9MapVertexBuffer`.
    fn cudaD3D9RegisterVertexBuffer(pVB: *mut c_void) -> cudaError_t;
    /// Deprecated. Undoes `cudaD3D9RegisterVertexBuffer`.
    fn cudaD3D9UnregisterVertexBuffer(pVB: *mut c_void) -> cudaError_t;
    /// Deprecated. Borrows a vertex buffer and gives its device address.
    fn cudaD3D9MapVertexBuffer(dptr: *mut *mut c_void, pVB: *mut c_void) -> cudaError_t;
    /// Deprecated. Hands a vertex buffer back.
    fn cudaD3D9UnmapVertexBuffer(pVB: *mut c_void) -> cudaError_t;
    /// Makes a Direct3D 10 buffer or texture available to `cudaGraphicsMapResources`.
    fn cudaGraphicsD3D10RegisterResource(resource: *mut cudaGraphicsResource_t, pD3DResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// The GPU behind a display adapter.
    fn cudaD3D10GetDevice(device: *mut c_int, pAdapter: *mut c_void) -> cudaError_t;
    /// Lists the GPUs behind a Direct3D 10 device.
    fn cudaD3D10GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut c_int, cudaDeviceCount: c_uint, pD3D10Device: *mut c_void, deviceList: cudaD3D10DeviceList) -> cudaError_t;
    /// Deprecated. The Direct3D 10 device that the current context was made for.
    fn cudaD3D10GetDirect3DDevice(ppD3D10Device: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. Ties a GPU to a Direct3D 10 device.
    fn cudaD3D10SetDirect3DDevice(pD3D10Device: *mut c_void, device: c_int) -> cudaError_t;
    /// Deprecated. Makes a resource available to `cudaD3D10MapResources`.
    fn cudaD3D10RegisterResource(pResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Deprecated. Undoes `cudaD3D10RegisterResource`.
    fn cudaD3D10UnregisterResource(pResource: *mut c_void) -> cudaError_t;
    /// Deprecated. Borrows resources from Direct3D 10.
    fn cudaD3D10MapResources(count: c_int, ppResources: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. Hands resources back to Direct3D 10.
    fn cudaD3D10UnmapResources(count: c_int, ppResources: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. One part of a borrowed resource, as an array.
    fn cudaD3D10ResourceGetMappedArray(ppArray: *mut cudaArray_t, pResource: *mut c_void, subResource: c_uint) -> cudaError_t;
    /// Deprecated. Says whether the next borrowing of a resource will read, overwrite or do both.
    fn cudaD3D10ResourceSetMapFlags(pResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// Deprecated. The size of one part of a registered resource.
    fn cudaD3D10ResourceGetSurfaceDimensions(pWidth: *mut usize, pHeight: *mut usize, pDepth: *mut usize, pResource: *mut c_void, subResource: c_uint) -> cudaError_t;
    /// Deprecated. The device address of one part of a borrowed resource.
    fn cudaD3D10ResourceGetMappedPointer(pPointer: *mut *mut c_void, pResource: *mut c_void, subResource: c_uint) -> cudaError_t;
    /// Deprecated. The bytes in one part of a borrowed resource.
    fn cudaD3D10ResourceGetMappedSize(pSize: *mut usize, pResource: *mut c_void, subResource: c_uint) -> cudaError_t;
    /// Deprecated. The distances between the rows and slices of one part of a borrowed resource.
    fn cudaD3D10ResourceGetMappedPitch(pPitch: *mut usize, pPitchSlice: *mut usize, pResource: *mut c_void, subResource: c_uint) -> cudaError_t;
    /// Makes a Direct3D 11 buffer or texture available to `cudaGraphicsMapResources`.
    fn cudaGraphicsD3D11RegisterResource(resource: *mut cudaGraphicsResource_t, pD3DResource: *mut c_void, flags: c_uint) -> cudaError_t;
    /// The GPU behind a display adapter.
    fn cudaD3D11GetDevice(device: *mut c_int, pAdapter: *mut c_void) -> cudaError_t;
    /// Lists the GPUs behind a Direct3D 11 device.
    fn cudaD3D11GetDevices(pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut c_int, cudaDeviceCount: c_uint, pD3D11Device: *mut c_void, deviceList: cudaD3D11DeviceList) -> cudaError_t;
    /// Deprecated. The Direct3D 11 device that the current context was made for.
    fn cudaD3D11GetDirect3DDevice(ppD3D11Device: *mut *mut c_void) -> cudaError_t;
    /// Deprecated. Ties a GPU to a Direct3D 11 device.
    fn cudaD3D11SetDirect3DDevice(pD3D11Device: *mut c_void, device: c_int) -> cudaError_t;
}
