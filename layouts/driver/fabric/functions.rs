use crate::cuda::layouts::{
    CUDA_FABRIC_COPY_BATCH_OP, CUcliqueInfo, CUdevice, CUdeviceptr, CUlogicalEndpointId,
    CUlogicalEndpointIpcHandleType, CUlogicalEndpointProp, CUmemGenericAllocationHandle,
    CUmulticastGranularity_flags, CUmulticastObjectProp, CUresult, CUstream, CUuuid, Driver, Error,
    c_int, c_ulonglong, c_void, cuuint32_t, cuuint64_t, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as fabric;

    /// Makes an object through which one write reaches several GPUs.
    #[since(12.1)]
    fn cuMulticastCreate(mcHandle: *mut CUmemGenericAllocationHandle, prop: *const CUmulticastObjectProp) -> CUresult;
    /// Enrols a GPU in a multicast team.
    #[since(12.1)]
    fn cuMulticastAddDevice(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice) -> CUresult;
    /// Backs part of a multicast object with physical memory.
    #[since(12.1)]
    fn cuMulticastBindMem(mcHandle: CUmemGenericAllocationHandle, mcOffset: usize, memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong) -> CUresult;
    /// `cuMulticastBindMem` for a named GPU.
    #[since(13.1)]
    #[older(cuMulticastBindMem)]
    fn cuMulticastBindMem_v2(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong) -> CUresult;
    /// Backs part of a multicast object with memory that is already mapped.
    #[since(12.1)]
    fn cuMulticastBindAddr(mcHandle: CUmemGenericAllocationHandle, mcOffset: usize, memptr: CUdeviceptr, size: usize, flags: c_ulonglong) -> CUresult;
    /// `cuMulticastBindAddr` for a named GPU.
    #[since(13.1)]
    #[older(cuMulticastBindAddr)]
    fn cuMulticastBindAddr_v2(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, memptr: CUdeviceptr, size: usize, flags: c_ulonglong) -> CUresult;
    /// Takes one GPU's memory from behind part of a multicast object.
    #[since(12.1)]
    fn cuMulticastUnbind(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, size: usize) -> CUresult;
    /// The unit in which such a multicast object is sized and bound.
    #[since(12.1)]
    fn cuMulticastGetGranularity(granularity: *mut usize, prop: *const CUmulticastObjectProp, option: CUmulticastGranularity_flags) -> CUresult;
    /// Identifies the cluster that a GPU is wired into.
    #[since(13.4)]
    fn cuDeviceGetFabricClusterUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;
    /// How many cliques a GPU belongs to.
    #[since(13.4)]
    fn cuDeviceGetCliqueCount(count: *mut usize, dev: CUdevice) -> CUresult;
    /// Lists a GPU's cliques; `count` holds the room going in and the number coming out.
    #[since(13.4)]
    fn cuDeviceGetCliqueInfo(cliqueInfo: *mut CUcliqueInfo, count: *mut usize, dev: CUdevice) -> CUresult;
    /// Sets aside `count` consecutive endpoint numbers.
    #[since(13.3)]
    fn cuLogicalEndpointIdReserve(baseLeId: *mut CUlogicalEndpointId, count: cuuint32_t) -> CUresult;
    /// Gives back endpoint numbers that are no longer in use.
    #[since(13.3)]
    fn cuLogicalEndpointIdRelease(baseLeId: CUlogicalEndpointId, count: cuuint32_t) -> CUresult;
    /// Makes an endpoint under a reserved number.
    #[since(13.3)]
    fn cuLogicalEndpointCreate(leId: CUlogicalEndpointId, prop: *const CUlogicalEndpointProp) -> CUresult;
    /// Enrols a GPU in a multicast endpoint's team.
    #[since(13.3)]
    fn cuLogicalEndpointAddDevice(leId: CUlogicalEndpointId, dev: CUdevice) -> CUresult;
    /// Lets go of an endpoint; its number stays reserved.
    #[since(13.3)]
    fn cuLogicalEndpointDestroy(leId: CUlogicalEndpointId) -> CUresult;
    /// Backs part of an endpoint with memory that is already mapped.
    #[since(13.3)]
    fn cuLogicalEndpointBindAddr(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, ptr: *mut c_void, size: cuuint64_t, flags: c_ulonglong) -> CUresult;
    /// Backs part of an endpoint with physical memory.
    #[since(13.3)]
    fn cuLogicalEndpointBindMem(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, memHandle: CUmemGenericAllocationHandle, memOffset: cuuint64_t, size: cuuint64_t, flags: c_ulonglong) -> CUresult;
    /// Takes one GPU's memory from behind part of an endpoint.
    #[since(13.3)]
    fn cuLogicalEndpointUnbind(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, size: cuuint64_t) -> CUresult;
    /// A token by which another process can reach an endpoint.
    #[since(13.3)]
    fn cuLogicalEndpointExport(handle: *mut c_void, leId: CUlogicalEndpointId, handleType: CUlogicalEndpointIpcHandleType) -> CUresult;
    /// Puts another process's endpoint under a reserved number.
    #[since(13.3)]
    fn cuLogicalEndpointImport(leId: CUlogicalEndpointId, handle: *const c_void, handleType: CUlogicalEndpointIpcHandleType) -> CUresult;
    /// How such an endpoint's bindings must be aligned, and how large it can be.
    #[since(13.3)]
    fn cuLogicalEndpointGetLimits(bindAlignment: *mut cuuint64_t, maxSize: *mut cuuint64_t, prop: *const CUlogicalEndpointProp) -> CUresult;
    /// Whether a run of endpoints is ready for use.
    #[since(13.3)]
    fn cuLogicalEndpointQuery(leId: CUlogicalEndpointId, count: cuuint32_t, queryStatus: *mut c_int) -> CUresult;
    /// Queues several transfers across the fabric, unordered among themselves.
    #[suffix = "_ptsz"]
    #[since(13.5)]
    fn cuFabricCpyBatchAsync(numOps: usize, opList: *mut CUDA_FABRIC_COPY_BATCH_OP, flags: c_ulonglong, hStream: CUstream) -> CUresult;
}
