//! Memory, semaphores and resources shared with other APIs.

functions! {
    impl Driver, first slot offset_of!(Slots, interop);

    /// Opens memory that Vulkan, Direct3D or another API exported.
    fn cuImportExternalMemory(extMem_out: *mut CUexternalMemory, memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC);
    /// A device address for part of imported memory.
    fn cuExternalMemoryGetMappedBuffer(devPtr: *mut CUdeviceptr, extMem: CUexternalMemory, bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC);
    /// A chain of texture levels over part of imported memory.
    fn cuExternalMemoryGetMappedMipmappedArray(mipmap: *mut CUmipmappedArray, extMem: CUexternalMemory, mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC);
    /// Closes imported memory; its mappings are freed separately.
    fn cuDestroyExternalMemory(extMem: CUexternalMemory);
    /// Opens a semaphore or fence that another API exported.
    fn cuImportExternalSemaphore(extSem_out: *mut CUexternalSemaphore, semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC);
    /// Queues raising imported semaphores.
    fn cuSignalExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, numExtSems: c_uint, stream: CUstream), per_thread "_ptsz";
    /// Stalls a stream until imported semaphores are raised.
    fn cuWaitExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, numExtSems: c_uint, stream: CUstream), per_thread "_ptsz";
    /// Closes an imported semaphore.
    fn cuDestroyExternalSemaphore(extSem: CUexternalSemaphore);
    /// Borrows registered resources from the graphics API, in stream order.
    fn cuGraphicsMapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream), per_thread "_ptsz";
    /// Hands borrowed resources back to the graphics API, in stream order.
    fn cuGraphicsUnmapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream), per_thread "_ptsz";
    /// Ends CUDA's use of a graphics resource.
    fn cuGraphicsUnregisterResource(resource: CUgraphicsResource);
    /// One layer and level of a borrowed image, as an array.
    fn cuGraphicsSubResourceGetMappedArray(pArray: *mut CUarray, resource: CUgraphicsResource, arrayIndex: c_uint, mipLevel: c_uint);
    /// A borrowed image, as a chain of levels.
    fn cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray: *mut CUmipmappedArray, resource: CUgraphicsResource);
    /// A borrowed buffer's device address and size.
    fn cuGraphicsResourceGetMappedPointer(pDevPtr: *mut CUdeviceptr, pSize: *mut usize, resource: CUgraphicsResource) = "cuGraphicsResourceGetMappedPointer_v2";
    /// Says whether the next borrowing will read, overwrite or do both.
    fn cuGraphicsResourceSetMapFlags(resource: CUgraphicsResource, flags: c_uint) = "cuGraphicsResourceSetMapFlags_v2";
}
