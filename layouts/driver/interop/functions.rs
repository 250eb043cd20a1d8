use crate::cuda::layouts::{
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC, CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, CUarray,
    CUdeviceptr, CUexternalMemory, CUexternalSemaphore, CUgraphicsResource, CUmipmappedArray,
    CUresult, CUstream, Driver, Error, c_uint, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as interop;

    /// Opens memory that Vulkan, Direct3D or another API exported.
    fn cuImportExternalMemory(extMem_out: *mut CUexternalMemory, memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC) -> CUresult;
    /// A device address for part of imported memory.
    fn cuExternalMemoryGetMappedBuffer(devPtr: *mut CUdeviceptr, extMem: CUexternalMemory, bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC) -> CUresult;
    /// A chain of texture levels over part of imported memory.
    fn cuExternalMemoryGetMappedMipmappedArray(mipmap: *mut CUmipmappedArray, extMem: CUexternalMemory, mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC) -> CUresult;
    /// Closes imported memory; its mappings are freed separately.
    fn cuDestroyExternalMemory(extMem: CUexternalMemory) -> CUresult;
    /// Opens a semaphore or fence that another API exported.
    fn cuImportExternalSemaphore(extSem_out: *mut CUexternalSemaphore, semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC) -> CUresult;
    /// Queues raising imported semaphores.
    #[suffix = "_ptsz"]
    fn cuSignalExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, numExtSems: c_uint, stream: CUstream) -> CUresult;
    /// Stalls a stream until imported semaphores are raised.
    #[suffix = "_ptsz"]
    fn cuWaitExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, numExtSems: c_uint, stream: CUstream) -> CUresult;
    /// Closes an imported semaphore.
    fn cuDestroyExternalSemaphore(extSem: CUexternalSemaphore) -> CUresult;
    /// Borrows registered resources from the graphics API, in stream order.
    #[suffix = "_ptsz"]
    fn cuGraphicsMapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream) -> CUresult;
    /// Hands borrowed resources back to the graphics API, in stream order.
    #[suffix = "_ptsz"]
    fn cuGraphicsUnmapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream) -> CUresult;
    /// Ends CUDA's use of a graphics resource.
    fn cuGraphicsUnregisterResource(resource: CUgraphicsResource) -> CUresult;
    /// One layer and level of a borrowed image, as an array.
    fn cuGraphicsSubResourceGetMappedArray(pArray: *mut CUarray, resource: CUgraphicsResource, arrayIndex: c_uint, mipLevel: c_uint) -> CUresult;
    /// A borrowed image, as a chain of levels.
    fn cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray: *mut CUmipmappedArray, resource: CUgraphicsResource) -> CUresult;
    /// A borrowed buffer's device address and size.
    #[link_name = "cuGraphicsResourceGetMappedPointer_v2"]
    fn cuGraphicsResourceGetMappedPointer(pDevPtr: *mut CUdeviceptr, pSize: *mut usize, resource: CUgraphicsResource) -> CUresult;
    /// Says whether the next borrowing will read, overwrite or do both.
    #[link_name = "cuGraphicsResourceSetMapFlags_v2"]
    fn cuGraphicsResourceSetMapFlags(resource: CUgraphicsResource, flags: c_uint) -> CUresult;
}
