//! What the compiler made of each name that `cuda::layouts()` does not cover.

use core::ffi::c_void;

use native_struct::cuda::*;
use native_struct::reflect::{CType, Type};

/// Every type that is not a struct or union.
pub fn types() -> impl Iterator<Item = (&'static str, Type)> {
    macro_rules! with_types {
        ($($name:ident)*) => { [$((stringify!($name), <$name as CType>::TYPE)),*] };
    }
    let all = with_types! {
        CUCoredumpGenerationFlags CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS CUGLDeviceList CUGLmap_flags
        CUGPUDirectRDMAWritesOrdering CUaccessProperty CUaddress_mode CUarray
        CUarraySparseSubresourceType CUarray_cubemap_face CUarray_format CUasyncCallback
        CUasyncCallbackHandle CUasyncNotificationType CUatomicOperation CUatomicOperationCapability
        CUcheckpointOperationHandle CUcigDataType CUcliqueType CUclusterSchedulingPolicy
        CUcomputemode CUcontext CUcoredumpCallbackHandle CUcoredumpSettings CUcoredumpStatusCallback
        CUctx_flags CUdevResourceDesc CUdevResourceType CUdevSmResourceGroup_flags
        CUdevSmResourceSplitByCount_flags CUdevSmResourceSplit_flags CUdevWorkqueueConfigScope
        CUdevice CUdeviceNumaConfig CUdevice_P2PAttribute CUdevice_attribute CUdevice_v1 CUdeviceptr
        CUdeviceptr_v2 CUdriverProcAddressQueryResult CUdriverProcAddress_flags CUevent
        CUevent_flags CUevent_record_flags CUevent_sched_flags CUevent_wait_flags CUexecAffinityType
        CUexternalMemory CUexternalMemoryHandleType CUexternalSemaphore
        CUexternalSemaphoreHandleType CUfabricCpyOperandType CUfilter_mode
        CUflushGPUDirectRDMAWritesOptions CUflushGPUDirectRDMAWritesScope
        CUflushGPUDirectRDMAWritesTarget CUfunc_cache CUfunction CUfunctionLoadingState
        CUfunction_attribute CUgraph CUgraphChildGraphNodeOwnership CUgraphConditionalHandle
        CUgraphConditionalNodeType CUgraphDebugDot_flags CUgraphDependencyType CUgraphDeviceNode
        CUgraphExec CUgraphExecUpdateResult CUgraphInstantiateResult CUgraphInstantiate_flags
        CUgraphMem_attribute CUgraphNode CUgraphNodeType CUgraphRecaptureCallback
        CUgraphRecaptureStatus CUgraphicsMapResourceFlags CUgraphicsRegisterFlags CUgraphicsResource
        CUgreenCtx CUgreenCtxCreate_flags CUhostFn CUhostTaskSyncMode CUipcMem_flags CUjitInputType
        CUjit_cacheMode CUjit_fallback CUjit_option CUjit_target CUkernel CUkernelNodeAttrID
        CUlaunchAttributeID CUlaunchAttributePortableClusterMode CUlaunchMemSyncDomain CUlibrary
        CUlibraryOption CUlimit CUlinkState CUlogIterator CUlogLevel CUlogicalEndpointFlag
        CUlogicalEndpointId CUlogicalEndpointIpcHandleType CUlogicalEndpointType CUlogsCallback
        CUlogsCallbackHandle CUmemAccess_flags CUmemAllocationCompType
        CUmemAllocationGranularity_flags CUmemAllocationHandleType CUmemAllocationType
        CUmemAttach_flags CUmemDecompressAlgorithm CUmemGenericAllocationHandle
        CUmemGenericAllocationHandle_v1 CUmemHandleType CUmemLocationType CUmemOperationType
        CUmemPool_attribute CUmemRangeFlags CUmemRangeHandleType CUmem_advise CUmem_range_attribute
        CUmemcpy3DOperandType CUmemcpyFlags CUmemcpySrcAccessOrder CUmemoryPool CUmemorytype
        CUmipmappedArray CUmodule CUmoduleLoadingMode CUmulticastGranularity_flags
        CUoccupancyB2DSize CUoccupancy_flags CUoutput_mode CUpointer_attribute CUprocessState
        CUresourceViewFormat CUresourcetype CUresult CUsharedMemoryMode CUshared_carveout
        CUsharedconfig CUstream CUstreamAtomicReductionDataType CUstreamAtomicReductionOpType
        CUstreamAttrID CUstreamBatchMemOpType CUstreamCallback CUstreamCaptureMode
        CUstreamCaptureStatus CUstreamCigDataType CUstreamMemoryBarrier_flags
        CUstreamUpdateCaptureDependencies_flags CUstreamWaitValue_flags CUstreamWriteValue_flags
        CUstream_flags CUsurfObject CUsurfObject_v1 CUsurfref CUsynchronizationPolicy
        CUtensorMapAllocClass CUtensorMapDataType CUtensorMapFloatOOBfill CUtensorMapIm2ColWideMode
        CUtensorMapInterleave CUtensorMapL2promotion CUtensorMapSwizzle CUtexObject CUtexObject_v1
        CUtexref CUuserObject CUuserObjectRetain_flags CUuserObject_flags HGPUNV cl_context_flags
        cl_event_flags cuuint32_t cuuint64_t nvrtcProgram nvrtcResult
    };
    all.into_iter()
}

/// Every constant that is a macro in C.
pub fn constants() -> Vec<(&'static str, i128)> {
    macro_rules! with_values {
        ($($name:ident)*) => { vec![$((stringify!($name), $name.number())),*] };
    }
    with_values! {
        CUDA_ARRAY3D_2DARRAY CUDA_ARRAY3D_COLOR_ATTACHMENT CUDA_ARRAY3D_CUBEMAP
        CUDA_ARRAY3D_DEFERRED_MAPPING CUDA_ARRAY3D_DEPTH_TEXTURE CUDA_ARRAY3D_LAYERED
        CUDA_ARRAY3D_SPARSE CUDA_ARRAY3D_SURFACE_LDST CUDA_ARRAY3D_TEXTURE_GATHER
        CUDA_ARRAY3D_VIDEO_ENCODE_DECODE CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC
        CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC CUDA_EXTERNAL_MEMORY_DEDICATED
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC
        CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC CUDA_NVSCISYNC_ATTR_SIGNAL
        CUDA_NVSCISYNC_ATTR_WAIT CUDA_VERSION CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL
        CU_COMPUTE_ACCELERATED_TARGET_BASE CU_COMPUTE_FAMILY_TARGET_BASE CU_DEVICE_CPU
        CU_DEVICE_INVALID CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY
        CU_GRAPH_COND_ASSIGN_DEFAULT CU_GRAPH_KERNEL_NODE_PORT_DEFAULT
        CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC
        CU_IPC_HANDLE_SIZE CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE
        CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT CU_KERNEL_NODE_ATTRIBUTE_PRIORITY
        CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM CU_LAUNCH_PARAM_BUFFER_POINTER
        CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT CU_LAUNCH_PARAM_BUFFER_SIZE
        CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT CU_LAUNCH_PARAM_END CU_LAUNCH_PARAM_END_AS_INT
        CU_MEMHOSTALLOC_DEVICEMAP CU_MEMHOSTALLOC_PORTABLE CU_MEMHOSTALLOC_WRITECOMBINED
        CU_MEMHOSTREGISTER_DEVICEMAP CU_MEMHOSTREGISTER_IOMEMORY CU_MEMHOSTREGISTER_PORTABLE
        CU_MEMHOSTREGISTER_READ_ONLY CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE
        CU_MEM_CREATE_USAGE_HW_DECOMPRESS CU_MEM_CREATE_USAGE_TILE_POOL
        CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS CU_PARAM_TR_DEFAULT
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP CU_STREAM_ATTRIBUTE_PRIORITY
        CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY CU_STREAM_LEGACY CU_STREAM_PER_THREAD
        CU_TENSOR_MAP_NUM_QWORDS CU_TRSA_OVERRIDE_FORMAT CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION
        CU_TRSF_NORMALIZED_COORDINATES CU_TRSF_READ_AS_INTEGER CU_TRSF_SEAMLESS_CUBEMAP CU_TRSF_SRGB
        NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE NVRTC_INSTALL_HEADERS_NO_WAIT
        NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS
    }
}

/// A constant's value, as C's cast to an integer gives it.
trait Number {
    fn number(self) -> i128;
}

macro_rules! numbers {
    ($($integer:ty),*) => {$(
        impl Number for $integer {
            fn number(self) -> i128 {
                self as i128
            }
        }
    )*};
}
numbers!(u8, u16, u32, i32, usize, *mut c_void);

impl Number for CUstream {
    fn number(self) -> i128 {
        self.0.number()
    }
}

impl Number for CUlaunchAttributeID {
    fn number(self) -> i128 {
        self.0.number()
    }
}
