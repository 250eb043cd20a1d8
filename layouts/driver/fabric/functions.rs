//! Multicast, logical endpoints and copies across an NVLink fabric.

functions! {
    impl Driver, first slot offset_of!(Slots, fabric);

    /// Makes an object through which one write reaches several GPUs.
    fn cuMulticastCreate(mcHandle: *mut CUmemGenericAllocationHandle, prop: *const CUmulticastObjectProp), since 12.1;
    /// Enrols a GPU in a multicast team.
    fn cuMulticastAddDevice(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice), since 12.1;
    /// Backs part of a multicast object with physical memory.
    fn cuMulticastBindMem(mcHandle: CUmemGenericAllocationHandle, mcOffset: usize, memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong), since 12.1;
    /// `cuMulticastBindMem` for a named GPU.
    fn cuMulticastBindMem_v2(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong), since 13.1, older cuMulticastBindMem;
    /// Backs part of a multicast object with memory that is already mapped.
    fn cuMulticastBindAddr(mcHandle: CUmemGenericAllocationHandle, mcOffset: usize, memptr: CUdeviceptr, size: usize, flags: c_ulonglong), since 12.1;
    /// `cuMulticastBindAddr` for a named GPU.
    fn cuMulticastBindAddr_v2(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, memptr: CUdeviceptr, size: usize, flags: c_ulonglong), since 13.1, older cuMulticastBindAddr;
    /// Takes one GPU's memory from behind part of a multicast object.
    fn cuMulticastUnbind(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, size: usize), since 12.1;
    /// The unit in which such a multicast object is sized and bound.
    fn cuMulticastGetGranularity(granularity: *mut usize, prop: *const CUmulticastObjectProp, option: CUmulticastGranularity_flags), since 12.1;
    /// Identifies the cluster that a GPU is wired into.
    fn cuDeviceGetFabricClusterUuid(uuid: *mut CUuuid, dev: CUdevice), since 13.4;
    /// How many cliques a GPU belongs to.
    fn cuDeviceGetCliqueCount(count: *mut usize, dev: CUdevice), since 13.4;
    /// Lists a GPU's cliques; `count` holds the room going in and the number coming out.
    fn cuDeviceGetCliqueInfo(cliqueInfo: *mut CUcliqueInfo, count: *mut usize, dev: CUdevice), since 13.4;
    /// Sets aside `count` consecutive endpoint numbers.
    fn cuLogicalEndpointIdReserve(baseLeId: *mut CUlogicalEndpointId, count: cuuint32_t), since 13.3;
    /// Gives back endpoint numbers that are no longer in use.
    fn cuLogicalEndpointIdRelease(baseLeId: CUlogicalEndpointId, count: cuuint32_t), since 13.3;
    /// Makes an endpoint under a reserved number.
    fn cuLogicalEndpointCreate(leId: CUlogicalEndpointId, prop: *const CUlogicalEndpointProp), since 13.3;
    /// Enrols a GPU in a multicast endpoint's team.
    fn cuLogicalEndpointAddDevice(leId: CUlogicalEndpointId, dev: CUdevice), since 13.3;
    /// Lets go of an endpoint; its number stays reserved.
    fn cuLogicalEndpointDestroy(leId: CUlogicalEndpointId), since 13.3;
    /// Backs part of an endpoint with memory that is already mapped.
    fn cuLogicalEndpointBindAddr(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, ptr: *mut c_void, size: cuuint64_t, flags: c_ulonglong), since 13.3;
    /// Backs part of an endpoint with physical memory.
    fn cuLogicalEndpointBindMem(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, memHandle: CUmemGenericAllocationHandle, memOffset: cuuint64_t, size: cuuint64_t, flags: c_ulonglong), since 13.3;
    /// Takes one GPU's memory from behind part of an endpoint.
    fn cuLogicalEndpointUnbind(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, size: cuuint64_t), since 13.3;
    /// A token by which another process can reach an endpoint.
    fn cuLogicalEndpointExport(handle: *mut c_void, leId: CUlogicalEndpointId, handleType: CUlogicalEndpointIpcHandleType), since 13.3;
    /// Puts another process's endpoint under a reserved number.
    fn cuLogicalEndpointImport(leId: CUlogicalEndpointId, handle: *const c_void, handleType: CUlogicalEndpointIpcHandleType), since 13.3;
    /// How such an endpoint's bindings must be aligned, and how large it can be.
    fn cuLogicalEndpointGetLimits(bindAlignment: *mut cuuint64_t, maxSize: *mut cuuint64_t, prop: *const CUlogicalEndpointProp), since 13.3;
    /// Whether a run of endpoints is ready for use.
    fn cuLogicalEndpointQuery(leId: CUlogicalEndpointId, count: cuuint32_t, queryStatus: *mut c_int), since 13.3;
    /// Queues several transfers across the fabric, unordered among themselves.
    fn cuFabricCpyBatchAsync(numOps: usize, opList: *mut CUDA_FABRIC_COPY_BATCH_OP, flags: c_ulonglong, hStream: CUstream), per_thread "_ptsz", since 13.5;
}
