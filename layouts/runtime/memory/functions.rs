//! Allocating, pinning and sharing memory.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as memory;

    /// A token by which another process can open an event.
    fn cudaIpcGetEventHandle(handle: *mut cudaIpcEventHandle_t, event: cudaEvent_t) -> cudaError_t;
    /// Turns another process's token into an event.
    fn cudaIpcOpenEventHandle(event: *mut cudaEvent_t, handle: cudaIpcEventHandle_t) -> cudaError_t;
    /// A token by which another process can map an allocation.
    fn cudaIpcGetMemHandle(handle: *mut cudaIpcMemHandle_t, devPtr: *mut c_void) -> cudaError_t;
    /// Maps the allocation behind another process's token.
    fn cudaIpcOpenMemHandle(devPtr: *mut *mut c_void, handle: cudaIpcMemHandle_t, flags: c_uint) -> cudaError_t;
    /// Undoes `cudaIpcOpenMemHandle`.
    fn cudaIpcCloseMemHandle(devPtr: *mut c_void) -> cudaError_t;
    /// Blocks until other PCIe devices' writes to the GPU can be seen.
    fn cudaDeviceFlushGPUDirectRDMAWrites(target: cudaFlushGPUDirectRDMAWritesTarget, scope: cudaFlushGPUDirectRDMAWritesScope) -> cudaError_t;
    /// Allocates memory that migrates to whoever uses it.
    fn cudaMallocManaged(devPtr: *mut *mut c_void, size: usize, flags: c_uint) -> cudaError_t;
    /// Allocates device memory.
    fn cudaMalloc(devPtr: *mut *mut c_void, size: usize) -> cudaError_t;
    /// Allocates pinned host memory.
    fn cudaMallocHost(ptr: *mut *mut c_void, size: usize) -> cudaError_t;
    /// Allocates rows of device memory, padded so that each is aligned.
    fn cudaMallocPitch(devPtr: *mut *mut c_void, pitch: *mut usize, width: usize, height: usize) -> cudaError_t;
    /// Gives device or managed memory back.
    fn cudaFree(devPtr: *mut c_void) -> cudaError_t;
    /// Gives pinned host memory back.
    fn cudaFreeHost(ptr: *mut c_void) -> cudaError_t;
    /// `cudaMallocHost` with options, such as [`cudaHostAllocMapped`].
    fn cudaHostAlloc(pHost: *mut *mut c_void, size: usize, flags: c_uint) -> cudaError_t;
    /// Pins host memory that already exists.
    fn cudaHostRegister(ptr: *mut c_void, size: usize, flags: c_uint) -> cudaError_t;
    /// Undoes `cudaHostRegister`.
    fn cudaHostUnregister(ptr: *mut c_void) -> cudaError_t;
    /// The address by which kernels reach pinned memory.
    fn cudaHostGetDevicePointer(pDevice: *mut *mut c_void, pHost: *mut c_void, flags: c_uint) -> cudaError_t;
    /// The options with which pinned memory was allocated.
    fn cudaHostGetFlags(pFlags: *mut c_uint, pHost: *mut c_void) -> cudaError_t;
    /// Allocates slices of padded rows of device memory.
    fn cudaMalloc3D(pitchedDevPtr: *mut cudaPitchedPtr, extent: cudaExtent) -> cudaError_t;
    /// How many bytes of device memory are free, and how many exist.
    fn cudaMemGetInfo(free: *mut usize, total: *mut usize) -> cudaError_t;
    /// Where a device variable that was linked into the program is.
    fn cudaGetSymbolAddress(devPtr: *mut *mut c_void, symbol: *const c_void) -> cudaError_t;
    /// How large a device variable that was linked into the program is.
    fn cudaGetSymbolSize(size: *mut usize, symbol: *const c_void) -> cudaError_t;
    /// What kind of memory an address is in, and whose.
    fn cudaPointerGetAttributes(attributes: *mut cudaPointerAttributes, ptr: *const c_void) -> cudaError_t;
}
