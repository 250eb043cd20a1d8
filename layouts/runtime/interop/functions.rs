//! Memory, semaphores and graphics resources of other APIs.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as interop;

    /// Opens memory that Vulkan, Direct3D or another API exported.
    fn cudaImportExternalMemory(extMem_out: *mut cudaExternalMemory_t, memHandleDesc: *const cudaExternalMemoryHandleDesc) -> cudaError_t;
    /// A device address for part of imported memory.
    fn cudaExternalMemoryGetMappedBuffer(devPtr: *mut *mut c_void, extMem: cudaExternalMemory_t, bufferDesc: *const cudaExternalMemoryBufferDesc) -> cudaError_t;
    /// A chain of texture levels over part of imported memory.
    fn cudaExternalMemoryGetMappedMipmappedArray(mipmap: *mut cudaMipmappedArray_t, extMem: cudaExternalMemory_t, mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc) -> cudaError_t;
    /// Closes imported memory; its mappings are freed separately.
    fn cudaDestroyExternalMemory(extMem: cudaExternalMemory_t) -> cudaError_t;
    /// Opens a semaphore or fence that another API exported.
    fn cudaImportExternalSemaphore(extSem_out: *mut cudaExternalSemaphore_t, semHandleDesc: *const cudaExternalSemaphoreHandleDesc) -> cudaError_t;
    /// Queues raising imported semaphores.
    #[suffix = "_ptsz"]
    #[before(13.0, link_name = "cudaSignalExternalSemaphoresAsync_v2")]
    fn cudaSignalExternalSemaphoresAsync(extSemArray: *const cudaExternalSemaphore_t, paramsArray: *const cudaExternalSemaphoreSignalParams, numExtSems: c_uint, stream: cudaStream_t) -> cudaError_t;
    /// Stalls a stream until imported semaphores are raised.
    #[suffix = "_ptsz"]
    #[before(13.0, link_name = "cudaWaitExternalSemaphoresAsync_v2")]
    fn cudaWaitExternalSemaphoresAsync(extSemArray: *const cudaExternalSemaphore_t, paramsArray: *const cudaExternalSemaphoreWaitParams, numExtSems: c_uint, stream: cudaStream_t) -> cudaError_t;
    /// Closes an imported semaphore.
    fn cudaDestroyExternalSemaphore(extSem: cudaExternalSemaphore_t) -> cudaError_t;
    /// Ends CUDA's use of a graphics resource.
    fn cudaGraphicsUnregisterResource(resource: cudaGraphicsResource_t) -> cudaError_t;
    /// Says whether the next borrowing will read, overwrite or do both.
    fn cudaGraphicsResourceSetMapFlags(resource: cudaGraphicsResource_t, flags: c_uint) -> cudaError_t;
    /// Borrows registered resources from the graphics API, in stream order.
    fn cudaGraphicsMapResources(count: c_int, resources: *mut cudaGraphicsResource_t, stream: cudaStream_t) -> cudaError_t;
    /// Hands borrowed resources back to the graphics API, in stream order.
    fn cudaGraphicsUnmapResources(count: c_int, resources: *mut cudaGraphicsResource_t, stream: cudaStream_t) -> cudaError_t;
    /// A borrowed buffer's device address and size.
    fn cudaGraphicsResourceGetMappedPointer(devPtr: *mut *mut c_void, size: *mut usize, resource: cudaGraphicsResource_t) -> cudaError_t;
    /// One layer and level of a borrowed image, as an array.
    fn cudaGraphicsSubResourceGetMappedArray(array: *mut cudaArray_t, resource: cudaGraphicsResource_t, arrayIndex: c_uint, mipLevel: c_uint) -> cudaError_t;
    /// A borrowed image, as a chain of levels.
    fn cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray: *mut cudaMipmappedArray_t, resource: cudaGraphicsResource_t) -> cudaError_t;
}
