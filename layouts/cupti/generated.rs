// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_longlong, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUdevice_v1>.
#[allow(dead_code, non_camel_case_types)]
pub type CUdevice_v1 = c_int;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUdevice>.
#[allow(dead_code)]
pub type CUdevice = CUdevice_v1;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUcontext;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUcontext>() == 8 && core::mem::align_of::<CUcontext>() == 8,
    "`crate::cuda::CUcontext` differs from C's `CUcontext` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUevent;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUevent>() == 8 && core::mem::align_of::<CUevent>() == 8,
    "`crate::cuda::CUevent` differs from C's `CUevent` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUstream;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUstream>() == 8 && core::mem::align_of::<CUstream>() == 8,
    "`crate::cuda::CUstream` differs from C's `CUstream` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUgraph;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUgraph>() == 8 && core::mem::align_of::<CUgraph>() == 8,
    "`crate::cuda::CUgraph` differs from C's `CUgraph` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUgraphNode;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUgraphNode>() == 8 && core::mem::align_of::<CUgraphNode>() == 8,
    "`crate::cuda::CUgraphNode` differs from C's `CUgraphNode` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUgraphExec;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUgraphExec>() == 8 && core::mem::align_of::<CUgraphExec>() == 8,
    "`crate::cuda::CUgraphExec` differs from C's `CUgraphExec` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUuuid as CUuuid_st;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUuuid_st>() == 16 && core::mem::align_of::<CUuuid_st>() == 1,
    "`crate::cuda::CUuuid` differs from C's `CUuuid_st` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUuuid>.
#[allow(dead_code)]
pub type CUuuid = CUuuid_st;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUdevice_attribute as CUdevice_attribute_enum;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUdevice_attribute_enum>() == 4 && core::mem::align_of::<CUdevice_attribute_enum>() == 4,
    "`crate::cuda::CUdevice_attribute` differs from C's `CUdevice_attribute_enum` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUdevice_attribute>.
#[allow(dead_code, non_camel_case_types)]
pub type CUdevice_attribute = CUdevice_attribute_enum;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUaccessPolicyWindow as CUaccessPolicyWindow_st;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUaccessPolicyWindow_st>() == 32 && core::mem::align_of::<CUaccessPolicyWindow_st>() == 8,
    "`crate::cuda::CUaccessPolicyWindow` differs from C's `CUaccessPolicyWindow_st` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUaccessPolicyWindow_v1>.
#[allow(dead_code, non_camel_case_types)]
pub type CUaccessPolicyWindow_v1 = CUaccessPolicyWindow_st;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUaccessPolicyWindow>.
#[allow(dead_code)]
pub type CUaccessPolicyWindow = CUaccessPolicyWindow_v1;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUgraphNodeType as CUgraphNodeType_enum;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUgraphNodeType_enum>() == 4 && core::mem::align_of::<CUgraphNodeType_enum>() == 4,
    "`crate::cuda::CUgraphNodeType` differs from C's `CUgraphNodeType_enum` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUgraphNodeType>.
#[allow(dead_code)]
pub type CUgraphNodeType = CUgraphNodeType_enum;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUlaunchAttributeID as CUlaunchAttributeID_enum;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUlaunchAttributeID_enum>() == 4 && core::mem::align_of::<CUlaunchAttributeID_enum>() == 4,
    "`crate::cuda::CUlaunchAttributeID` differs from C's `CUlaunchAttributeID_enum` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUlaunchAttributeID>.
#[allow(dead_code)]
pub type CUlaunchAttributeID = CUlaunchAttributeID_enum;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUlaunchAttributeValue as CUlaunchAttributeValue_union;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUlaunchAttributeValue_union>() == 64 && core::mem::align_of::<CUlaunchAttributeValue_union>() == 8,
    "`crate::cuda::CUlaunchAttributeValue` differs from C's `CUlaunchAttributeValue_union` in size or alignment"
);

/// See <https://docs.nvidia.com/cupti/search.html?q=CUlaunchAttributeValue>.
#[allow(dead_code)]
pub type CUlaunchAttributeValue = CUlaunchAttributeValue_union;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUstreamAttrID>.
#[allow(dead_code)]
pub type CUstreamAttrID = CUlaunchAttributeID;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUstreamAttrValue_v1>.
#[allow(dead_code, non_camel_case_types)]
pub type CUstreamAttrValue_v1 = CUlaunchAttributeValue;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUstreamAttrValue>.
#[allow(dead_code)]
pub type CUstreamAttrValue = CUstreamAttrValue_v1;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUptiResult>.
    pub enum CUptiResult: u32 {
        CUPTI_SUCCESS = 0,
        CUPTI_ERROR_INVALID_PARAMETER = 1,
        CUPTI_ERROR_INVALID_DEVICE = 2,
        CUPTI_ERROR_INVALID_CONTEXT = 3,
        CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID = 4,
        CUPTI_ERROR_INVALID_EVENT_ID = 5,
        CUPTI_ERROR_INVALID_EVENT_NAME = 6,
        CUPTI_ERROR_INVALID_OPERATION = 7,
        CUPTI_ERROR_OUT_OF_MEMORY = 8,
        CUPTI_ERROR_HARDWARE = 9,
        CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT = 10,
        CUPTI_ERROR_API_NOT_IMPLEMENTED = 11,
        CUPTI_ERROR_MAX_LIMIT_REACHED = 12,
        CUPTI_ERROR_NOT_READY = 13,
        CUPTI_ERROR_NOT_COMPATIBLE = 14,
        CUPTI_ERROR_NOT_INITIALIZED = 15,
        CUPTI_ERROR_INVALID_METRIC_ID = 16,
        CUPTI_ERROR_INVALID_METRIC_NAME = 17,
        CUPTI_ERROR_QUEUE_EMPTY = 18,
        CUPTI_ERROR_INVALID_HANDLE = 19,
        CUPTI_ERROR_INVALID_STREAM = 20,
        CUPTI_ERROR_INVALID_KIND = 21,
        CUPTI_ERROR_INVALID_EVENT_VALUE = 22,
        CUPTI_ERROR_DISABLED = 23,
        CUPTI_ERROR_INVALID_MODULE = 24,
        CUPTI_ERROR_INVALID_METRIC_VALUE = 25,
        CUPTI_ERROR_HARDWARE_BUSY = 26,
        CUPTI_ERROR_NOT_SUPPORTED = 27,
        CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED = 28,
        CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE = 29,
        CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES = 30,
        CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS = 31,
        CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED = 32,
        CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED = 33,
        CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE = 34,
        CUPTI_ERROR_INSUFFICIENT_PRIVILEGES = 35,
        CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED = 36,
        CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE = 37,
        CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED = 38,
        CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED = 39,
        CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES = 40,
        CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED = 41,
        CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED = 42,
        #[since(12.9)]
        CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED = 43,
        #[since(12.9)]
        CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED = 44,
        #[since(12.9)]
        CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED = 45,
        #[since(13.0)]
        CUPTI_ERROR_INVALID_CHIP_NAME = 46,
        #[since(13.5)]
        CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS = 47,
        CUPTI_ERROR_UNKNOWN = 999,
        CUPTI_ERROR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_SUCCESS: CUptiResult = CUptiResult::CUPTI_SUCCESS;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_PARAMETER: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_PARAMETER;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_DEVICE: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_DEVICE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_CONTEXT: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_EVENT_ID: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_EVENT_ID;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_EVENT_NAME: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_EVENT_NAME;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_OPERATION: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_OPERATION;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_OUT_OF_MEMORY: CUptiResult = CUptiResult::CUPTI_ERROR_OUT_OF_MEMORY;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_HARDWARE: CUptiResult = CUptiResult::CUPTI_ERROR_HARDWARE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT: CUptiResult = CUptiResult::CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_API_NOT_IMPLEMENTED: CUptiResult = CUptiResult::CUPTI_ERROR_API_NOT_IMPLEMENTED;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_MAX_LIMIT_REACHED: CUptiResult = CUptiResult::CUPTI_ERROR_MAX_LIMIT_REACHED;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_NOT_READY: CUptiResult = CUptiResult::CUPTI_ERROR_NOT_READY;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_NOT_COMPATIBLE: CUptiResult = CUptiResult::CUPTI_ERROR_NOT_COMPATIBLE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_NOT_INITIALIZED: CUptiResult = CUptiResult::CUPTI_ERROR_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_METRIC_ID: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_METRIC_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_INVALID_METRIC_NAME: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_METRIC_NAME;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_QUEUE_EMPTY: CUptiResult = CUptiResult::CUPTI_ERROR_QUEUE_EMPTY;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_HANDLE: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_HANDLE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_STREAM: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_STREAM;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_KIND: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_INVALID_EVENT_VALUE: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_EVENT_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_DISABLED: CUptiResult = CUptiResult::CUPTI_ERROR_DISABLED;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_MODULE: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_MODULE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_INVALID_METRIC_VALUE: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_METRIC_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_HARDWARE_BUSY: CUptiResult = CUptiResult::CUPTI_ERROR_HARDWARE_BUSY;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE: CUptiResult = CUptiResult::CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES: CUptiResult = CUptiResult::CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS: CUptiResult = CUptiResult::CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE: CUptiResult = CUptiResult::CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_INSUFFICIENT_PRIVILEGES: CUptiResult = CUptiResult::CUPTI_ERROR_INSUFFICIENT_PRIVILEGES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED: CUptiResult = CUptiResult::CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE: CUptiResult = CUptiResult::CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES: CUptiResult = CUptiResult::CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED: CUptiResult = CUptiResult::CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_INVALID_CHIP_NAME: CUptiResult = CUptiResult::CUPTI_ERROR_INVALID_CHIP_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS: CUptiResult = CUptiResult::CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_UNKNOWN: CUptiResult = CUptiResult::CUPTI_ERROR_UNKNOWN;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ERROR_FORCE_INT: CUptiResult = CUptiResult::CUPTI_ERROR_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ApiCallbackSite>.
    pub enum CUpti_ApiCallbackSite: u32 {
        CUPTI_API_ENTER = 0,
        CUPTI_API_EXIT = 1,
        CUPTI_API_CBSITE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_API_ENTER: CUpti_ApiCallbackSite = CUpti_ApiCallbackSite::CUPTI_API_ENTER;
#[allow(dead_code, missing_docs)]
pub const CUPTI_API_EXIT: CUpti_ApiCallbackSite = CUpti_ApiCallbackSite::CUPTI_API_EXIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_API_CBSITE_FORCE_INT: CUpti_ApiCallbackSite = CUpti_ApiCallbackSite::CUPTI_API_CBSITE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackDomain>.
    pub enum CUpti_CallbackDomain: u32 {
        CUPTI_CB_DOMAIN_INVALID = 0,
        CUPTI_CB_DOMAIN_DRIVER_API = 1,
        CUPTI_CB_DOMAIN_RUNTIME_API = 2,
        CUPTI_CB_DOMAIN_RESOURCE = 3,
        CUPTI_CB_DOMAIN_SYNCHRONIZE = 4,
        CUPTI_CB_DOMAIN_NVTX = 5,
        #[since(12.9)]
        CUPTI_CB_DOMAIN_STATE = 6,
        CUPTI_CB_DOMAIN_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_INVALID: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_DRIVER_API: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_DRIVER_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_RUNTIME_API: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_RUNTIME_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_RESOURCE: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_RESOURCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_SYNCHRONIZE: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_SYNCHRONIZE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_CB_DOMAIN_NVTX: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_NVTX;
#[allow(dead_code, missing_docs)]
pub const CUPTI_CB_DOMAIN_STATE: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_STATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CB_DOMAIN_FORCE_INT: CUpti_CallbackDomain = CUpti_CallbackDomain::CUPTI_CB_DOMAIN_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackIdResource>.
    pub enum CUpti_CallbackIdResource: u32 {
        CUPTI_CBID_RESOURCE_INVALID = 0,
        CUPTI_CBID_RESOURCE_CONTEXT_CREATED = 1,
        CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING = 2,
        CUPTI_CBID_RESOURCE_STREAM_CREATED = 3,
        CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING = 4,
        CUPTI_CBID_RESOURCE_CU_INIT_FINISHED = 5,
        CUPTI_CBID_RESOURCE_MODULE_LOADED = 6,
        CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING = 7,
        CUPTI_CBID_RESOURCE_MODULE_PROFILED = 8,
        CUPTI_CBID_RESOURCE_GRAPH_CREATED = 9,
        CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING = 10,
        CUPTI_CBID_RESOURCE_GRAPH_CLONED = 11,
        CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING = 12,
        CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED = 13,
        CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING = 14,
        CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED = 15,
        CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING = 16,
        CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING = 17,
        CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED = 18,
        CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING = 19,
        CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED = 20,
        #[since(12.9)]
        CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED = 21,
        #[since(13.0)]
        CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED = 22,
        #[since(13.0)]
        CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS = 23,
        #[since(13.5)]
        CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED = 24,
        #[since(13.5)]
        CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED = 25,
        CUPTI_CBID_RESOURCE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_INVALID: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_CONTEXT_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_CONTEXT_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_STREAM_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_STREAM_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_CU_INIT_FINISHED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_CU_INIT_FINISHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_MODULE_LOADED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_MODULE_LOADED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_MODULE_PROFILED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_MODULE_PROFILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPH_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPH_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPH_CLONED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPH_CLONED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_RESOURCE_FORCE_INT: CUpti_CallbackIdResource = CUpti_CallbackIdResource::CUPTI_CBID_RESOURCE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackIdSync>.
    pub enum CUpti_CallbackIdSync: u32 {
        CUPTI_CBID_SYNCHRONIZE_INVALID = 0,
        CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED = 1,
        CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED = 2,
        CUPTI_CBID_SYNCHRONIZE_SIZE = 3,
        CUPTI_CBID_SYNCHRONIZE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_SYNCHRONIZE_INVALID: CUpti_CallbackIdSync = CUpti_CallbackIdSync::CUPTI_CBID_SYNCHRONIZE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED: CUpti_CallbackIdSync = CUpti_CallbackIdSync::CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED: CUpti_CallbackIdSync = CUpti_CallbackIdSync::CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_SYNCHRONIZE_SIZE: CUpti_CallbackIdSync = CUpti_CallbackIdSync::CUPTI_CBID_SYNCHRONIZE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_SYNCHRONIZE_FORCE_INT: CUpti_CallbackIdSync = CUpti_CallbackIdSync::CUPTI_CBID_SYNCHRONIZE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackIdState>.
    #[since(12.9)]
    pub enum CUpti_CallbackIdState: u32 {
        CUPTI_CBID_STATE_INVALID = 0,
        CUPTI_CBID_STATE_FATAL_ERROR = 1,
        CUPTI_CBID_STATE_ERROR = 2,
        CUPTI_CBID_STATE_WARNING = 3,
        CUPTI_CBID_STATE_SIZE = 4,
        CUPTI_CBID_STATE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_INVALID: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_FATAL_ERROR: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_FATAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_ERROR: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_WARNING: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_WARNING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_SIZE: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_STATE_FORCE_INT: CUpti_CallbackIdState = CUpti_CallbackIdState::CUPTI_CBID_STATE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_CallbackData {
        callbackSite: CUpti_ApiCallbackSite => 0,
        functionName: *const c_char => 8,
        functionParams: *const c_void => 16,
        functionReturnValue: *mut c_void => 24,
        symbolName: *const c_char => 32,
        context: CUcontext => 40,
        contextUid: u32 => 48,
        correlationData: *mut u64 => 56,
        correlationId: u32 => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ResourceData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ResourceData {
        context: CUcontext => 0,
        resourceHandle: union {
            stream: CUstream => 8,
        },
        resourceDescriptor: *mut c_void => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ModuleResourceData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ModuleResourceData {
        moduleId: u32 => 0,
        cubinSize: usize => 8,
        pCubin: *const c_char => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_GraphData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_GraphData {
        graph: CUgraph => 0,
        originalGraph: CUgraph => 8,
        node: CUgraphNode => 16,
        originalNode: CUgraphNode => 24,
        nodeType: CUgraphNodeType => 32,
        dependency: CUgraphNode => 40,
        graphExec: CUgraphExec => 48,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_LogicalEndpointType>.
    #[since(13.5)]
    pub enum CUpti_LogicalEndpointType: u32 {
        CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID = 0,
        CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST = 1,
        CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST = 2,
        CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID: CUpti_LogicalEndpointType = CUpti_LogicalEndpointType::CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST: CUpti_LogicalEndpointType = CUpti_LogicalEndpointType::CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST: CUpti_LogicalEndpointType = CUpti_LogicalEndpointType::CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT: CUpti_LogicalEndpointType = CUpti_LogicalEndpointType::CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_LogicalEndpointResourceData>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_LogicalEndpointResourceData {
        logicalEndpointId: u32 => 0,
        r#type: CUpti_LogicalEndpointType => 4,
        size: u64 => 8,
        typeInfo: union {
            unicastDeviceId: u32 => 16,
            multicastTeamSize: u32 => 16,
        },
        flags: u32 => 20,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_SynchronizeData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_SynchronizeData {
        context: CUcontext => 0,
        stream: CUstream => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_NvtxData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_NvtxData {
        functionName: *const c_char => 0,
        functionParams: *const c_void => 8,
        functionReturnValue: *const c_void => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_StreamAttrData>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_StreamAttrData {
        stream: CUstream => 0,
        attr: CUstreamAttrID => 8,
        value: *const CUstreamAttrValue => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_StateData>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_StateData {
        _: union {
            notification: struct {
                result: CUptiResult => 0,
                message: *const c_char => 8,
            },
        },
    }
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackId>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_CallbackId = u32;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_CallbackFunc>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_CallbackFunc = Option<unsafe extern "C" fn(userdata: *mut c_void, domain: CUpti_CallbackDomain, cbid: CUpti_CallbackId, cbdata: *const c_void)>;

native_handle! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_SubscriberHandle>.
    pub struct CUpti_SubscriberHandle;
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DomainTable>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_DomainTable = *mut CUpti_CallbackDomain;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_SubscriberParams>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_SubscriberParams {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        subscriberName: *const c_char => 8,
        oldSubscriberName: *mut c_char => 16,
        oldSubscriberSize: usize => 24,
        #[since(13.5)]
        allowMultipleSubscribers: u8 => 32,
        #[since(13.5)]
        padding: [u8; 7] => 33,
    }
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventID>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_EventID = u32;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventDomainID>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_EventDomainID = u32;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventGroup>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_EventGroup = *mut c_void;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DeviceAttributeDeviceClass>.
    pub enum CUpti_DeviceAttributeDeviceClass: u32 {
        CUPTI_DEVICE_ATTR_DEVICE_CLASS_TESLA = 0,
        CUPTI_DEVICE_ATTR_DEVICE_CLASS_QUADRO = 1,
        CUPTI_DEVICE_ATTR_DEVICE_CLASS_GEFORCE = 2,
        CUPTI_DEVICE_ATTR_DEVICE_CLASS_TEGRA = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_DEVICE_CLASS_TESLA: CUpti_DeviceAttributeDeviceClass = CUpti_DeviceAttributeDeviceClass::CUPTI_DEVICE_ATTR_DEVICE_CLASS_TESLA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_DEVICE_CLASS_QUADRO: CUpti_DeviceAttributeDeviceClass = CUpti_DeviceAttributeDeviceClass::CUPTI_DEVICE_ATTR_DEVICE_CLASS_QUADRO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_DEVICE_CLASS_GEFORCE: CUpti_DeviceAttributeDeviceClass = CUpti_DeviceAttributeDeviceClass::CUPTI_DEVICE_ATTR_DEVICE_CLASS_GEFORCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_DEVICE_CLASS_TEGRA: CUpti_DeviceAttributeDeviceClass = CUpti_DeviceAttributeDeviceClass::CUPTI_DEVICE_ATTR_DEVICE_CLASS_TEGRA;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DeviceAttribute>.
    pub enum CUpti_DeviceAttribute: u32 {
        CUPTI_DEVICE_ATTR_MAX_EVENT_ID = 1,
        CUPTI_DEVICE_ATTR_MAX_EVENT_DOMAIN_ID = 2,
        CUPTI_DEVICE_ATTR_GLOBAL_MEMORY_BANDWIDTH = 3,
        CUPTI_DEVICE_ATTR_INSTRUCTION_PER_CYCLE = 4,
        CUPTI_DEVICE_ATTR_INSTRUCTION_THROUGHPUT_SINGLE_PRECISION = 5,
        CUPTI_DEVICE_ATTR_MAX_FRAME_BUFFERS = 6,
        CUPTI_DEVICE_ATTR_PCIE_LINK_RATE = 7,
        CUPTI_DEVICE_ATTR_PCIE_LINK_WIDTH = 8,
        CUPTI_DEVICE_ATTR_PCIE_GEN = 9,
        CUPTI_DEVICE_ATTR_DEVICE_CLASS = 10,
        CUPTI_DEVICE_ATTR_FLOP_SP_PER_CYCLE = 11,
        CUPTI_DEVICE_ATTR_FLOP_DP_PER_CYCLE = 12,
        CUPTI_DEVICE_ATTR_MAX_L2_UNITS = 13,
        CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_SHARED = 14,
        CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_L1 = 15,
        CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_EQUAL = 16,
        CUPTI_DEVICE_ATTR_FLOP_HP_PER_CYCLE = 17,
        CUPTI_DEVICE_ATTR_NVLINK_PRESENT = 18,
        CUPTI_DEVICE_ATTR_GPU_CPU_NVLINK_BW = 19,
        CUPTI_DEVICE_ATTR_NVSWITCH_PRESENT = 20,
        CUPTI_DEVICE_ATTR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_EVENT_ID: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_EVENT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_EVENT_DOMAIN_ID: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_EVENT_DOMAIN_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_GLOBAL_MEMORY_BANDWIDTH: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_GLOBAL_MEMORY_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_INSTRUCTION_PER_CYCLE: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_INSTRUCTION_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_INSTRUCTION_THROUGHPUT_SINGLE_PRECISION: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_INSTRUCTION_THROUGHPUT_SINGLE_PRECISION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_FRAME_BUFFERS: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_FRAME_BUFFERS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_PCIE_LINK_RATE: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_PCIE_LINK_RATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_PCIE_LINK_WIDTH: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_PCIE_LINK_WIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_PCIE_GEN: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_PCIE_GEN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_DEVICE_CLASS: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_DEVICE_CLASS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_FLOP_SP_PER_CYCLE: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_FLOP_SP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_FLOP_DP_PER_CYCLE: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_FLOP_DP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_L2_UNITS: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_L2_UNITS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_SHARED: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_SHARED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_L1: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_L1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_EQUAL: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_MAX_SHARED_MEMORY_CACHE_CONFIG_PREFER_EQUAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_FLOP_HP_PER_CYCLE: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_FLOP_HP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_NVLINK_PRESENT: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_NVLINK_PRESENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_GPU_CPU_NVLINK_BW: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_GPU_CPU_NVLINK_BW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_NVSWITCH_PRESENT: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_NVSWITCH_PRESENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_ATTR_FORCE_INT: CUpti_DeviceAttribute = CUpti_DeviceAttribute::CUPTI_DEVICE_ATTR_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventDomainAttribute>.
    pub enum CUpti_EventDomainAttribute: u32 {
        CUPTI_EVENT_DOMAIN_ATTR_NAME = 0,
        CUPTI_EVENT_DOMAIN_ATTR_INSTANCE_COUNT = 1,
        CUPTI_EVENT_DOMAIN_ATTR_TOTAL_INSTANCE_COUNT = 3,
        CUPTI_EVENT_DOMAIN_ATTR_COLLECTION_METHOD = 4,
        CUPTI_EVENT_DOMAIN_ATTR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_DOMAIN_ATTR_NAME: CUpti_EventDomainAttribute = CUpti_EventDomainAttribute::CUPTI_EVENT_DOMAIN_ATTR_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_DOMAIN_ATTR_INSTANCE_COUNT: CUpti_EventDomainAttribute = CUpti_EventDomainAttribute::CUPTI_EVENT_DOMAIN_ATTR_INSTANCE_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_DOMAIN_ATTR_TOTAL_INSTANCE_COUNT: CUpti_EventDomainAttribute = CUpti_EventDomainAttribute::CUPTI_EVENT_DOMAIN_ATTR_TOTAL_INSTANCE_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_DOMAIN_ATTR_COLLECTION_METHOD: CUpti_EventDomainAttribute = CUpti_EventDomainAttribute::CUPTI_EVENT_DOMAIN_ATTR_COLLECTION_METHOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_DOMAIN_ATTR_FORCE_INT: CUpti_EventDomainAttribute = CUpti_EventDomainAttribute::CUPTI_EVENT_DOMAIN_ATTR_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventCollectionMethod>.
    pub enum CUpti_EventCollectionMethod: u32 {
        CUPTI_EVENT_COLLECTION_METHOD_PM = 0,
        CUPTI_EVENT_COLLECTION_METHOD_SM = 1,
        CUPTI_EVENT_COLLECTION_METHOD_INSTRUMENTED = 2,
        CUPTI_EVENT_COLLECTION_METHOD_NVLINK_TC = 3,
        CUPTI_EVENT_COLLECTION_METHOD_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_METHOD_PM: CUpti_EventCollectionMethod = CUpti_EventCollectionMethod::CUPTI_EVENT_COLLECTION_METHOD_PM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_METHOD_SM: CUpti_EventCollectionMethod = CUpti_EventCollectionMethod::CUPTI_EVENT_COLLECTION_METHOD_SM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_METHOD_INSTRUMENTED: CUpti_EventCollectionMethod = CUpti_EventCollectionMethod::CUPTI_EVENT_COLLECTION_METHOD_INSTRUMENTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_METHOD_NVLINK_TC: CUpti_EventCollectionMethod = CUpti_EventCollectionMethod::CUPTI_EVENT_COLLECTION_METHOD_NVLINK_TC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_METHOD_FORCE_INT: CUpti_EventCollectionMethod = CUpti_EventCollectionMethod::CUPTI_EVENT_COLLECTION_METHOD_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventGroupAttribute>.
    pub enum CUpti_EventGroupAttribute: u32 {
        CUPTI_EVENT_GROUP_ATTR_EVENT_DOMAIN_ID = 0,
        CUPTI_EVENT_GROUP_ATTR_PROFILE_ALL_DOMAIN_INSTANCES = 1,
        CUPTI_EVENT_GROUP_ATTR_USER_DATA = 2,
        CUPTI_EVENT_GROUP_ATTR_NUM_EVENTS = 3,
        CUPTI_EVENT_GROUP_ATTR_EVENTS = 4,
        CUPTI_EVENT_GROUP_ATTR_INSTANCE_COUNT = 5,
        CUPTI_EVENT_GROUP_ATTR_PROFILING_SCOPE = 6,
        CUPTI_EVENT_GROUP_ATTR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_EVENT_DOMAIN_ID: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_EVENT_DOMAIN_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_PROFILE_ALL_DOMAIN_INSTANCES: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_PROFILE_ALL_DOMAIN_INSTANCES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_USER_DATA: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_USER_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_NUM_EVENTS: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_NUM_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_EVENTS: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_INSTANCE_COUNT: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_INSTANCE_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_PROFILING_SCOPE: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_PROFILING_SCOPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_GROUP_ATTR_FORCE_INT: CUpti_EventGroupAttribute = CUpti_EventGroupAttribute::CUPTI_EVENT_GROUP_ATTR_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventProfilingScope>.
    pub enum CUpti_EventProfilingScope: u32 {
        CUPTI_EVENT_PROFILING_SCOPE_CONTEXT = 0,
        CUPTI_EVENT_PROFILING_SCOPE_DEVICE = 1,
        CUPTI_EVENT_PROFILING_SCOPE_BOTH = 2,
        CUPTI_EVENT_PROFILING_SCOPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_PROFILING_SCOPE_CONTEXT: CUpti_EventProfilingScope = CUpti_EventProfilingScope::CUPTI_EVENT_PROFILING_SCOPE_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_PROFILING_SCOPE_DEVICE: CUpti_EventProfilingScope = CUpti_EventProfilingScope::CUPTI_EVENT_PROFILING_SCOPE_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_PROFILING_SCOPE_BOTH: CUpti_EventProfilingScope = CUpti_EventProfilingScope::CUPTI_EVENT_PROFILING_SCOPE_BOTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_PROFILING_SCOPE_FORCE_INT: CUpti_EventProfilingScope = CUpti_EventProfilingScope::CUPTI_EVENT_PROFILING_SCOPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventAttribute>.
    pub enum CUpti_EventAttribute: u32 {
        CUPTI_EVENT_ATTR_NAME = 0,
        CUPTI_EVENT_ATTR_SHORT_DESCRIPTION = 1,
        CUPTI_EVENT_ATTR_LONG_DESCRIPTION = 2,
        CUPTI_EVENT_ATTR_CATEGORY = 3,
        CUPTI_EVENT_ATTR_PROFILING_SCOPE = 5,
        CUPTI_EVENT_ATTR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_EVENT_ATTR_NAME: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_ATTR_SHORT_DESCRIPTION: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_SHORT_DESCRIPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_ATTR_LONG_DESCRIPTION: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_LONG_DESCRIPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_ATTR_CATEGORY: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_CATEGORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_ATTR_PROFILING_SCOPE: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_PROFILING_SCOPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_ATTR_FORCE_INT: CUpti_EventAttribute = CUpti_EventAttribute::CUPTI_EVENT_ATTR_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventCollectionMode>.
    pub enum CUpti_EventCollectionMode: u32 {
        CUPTI_EVENT_COLLECTION_MODE_CONTINUOUS = 0,
        CUPTI_EVENT_COLLECTION_MODE_KERNEL = 1,
        CUPTI_EVENT_COLLECTION_MODE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_MODE_CONTINUOUS: CUpti_EventCollectionMode = CUpti_EventCollectionMode::CUPTI_EVENT_COLLECTION_MODE_CONTINUOUS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_MODE_KERNEL: CUpti_EventCollectionMode = CUpti_EventCollectionMode::CUPTI_EVENT_COLLECTION_MODE_KERNEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_COLLECTION_MODE_FORCE_INT: CUpti_EventCollectionMode = CUpti_EventCollectionMode::CUPTI_EVENT_COLLECTION_MODE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventCategory>.
    pub enum CUpti_EventCategory: u32 {
        CUPTI_EVENT_CATEGORY_INSTRUCTION = 0,
        CUPTI_EVENT_CATEGORY_MEMORY = 1,
        CUPTI_EVENT_CATEGORY_CACHE = 2,
        CUPTI_EVENT_CATEGORY_PROFILE_TRIGGER = 3,
        CUPTI_EVENT_CATEGORY_SYSTEM = 4,
        CUPTI_EVENT_CATEGORY_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_INSTRUCTION: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_INSTRUCTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_MEMORY: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_CACHE: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_CACHE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_PROFILE_TRIGGER: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_PROFILE_TRIGGER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_SYSTEM: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_SYSTEM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_CATEGORY_FORCE_INT: CUpti_EventCategory = CUpti_EventCategory::CUPTI_EVENT_CATEGORY_FORCE_INT;

native_flags! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ReadEventFlags>.
    pub struct CUpti_ReadEventFlags: u32 {
        CUPTI_EVENT_READ_FLAG_NONE = 0x0,
        CUPTI_EVENT_READ_FLAG_FORCE_INT = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_READ_FLAG_NONE: CUpti_ReadEventFlags = CUpti_ReadEventFlags::CUPTI_EVENT_READ_FLAG_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EVENT_READ_FLAG_FORCE_INT: CUpti_ReadEventFlags = CUpti_ReadEventFlags::CUPTI_EVENT_READ_FLAG_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventGroupSet>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_EventGroupSet {
        numEventGroups: u32 => 0,
        eventGroups: *mut CUpti_EventGroup => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EventGroupSets>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_EventGroupSets {
        numSets: u32 => 0,
        sets: *mut CUpti_EventGroupSet => 8,
    }
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_KernelReplayUpdateFunc>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_KernelReplayUpdateFunc = Option<unsafe extern "C" fn(kernelName: *const c_char, numReplaysDone: c_int, customData: *mut c_void)>;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricID>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_MetricID = u32;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricCategory>.
    pub enum CUpti_MetricCategory: u32 {
        CUPTI_METRIC_CATEGORY_MEMORY = 0,
        CUPTI_METRIC_CATEGORY_INSTRUCTION = 1,
        CUPTI_METRIC_CATEGORY_MULTIPROCESSOR = 2,
        CUPTI_METRIC_CATEGORY_CACHE = 3,
        CUPTI_METRIC_CATEGORY_TEXTURE = 4,
        CUPTI_METRIC_CATEGORY_NVLINK = 5,
        CUPTI_METRIC_CATEGORY_PCIE = 6,
        CUPTI_METRIC_CATEGORY_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_MEMORY: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_INSTRUCTION: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_INSTRUCTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_MULTIPROCESSOR: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_CACHE: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_CACHE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_TEXTURE: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_TEXTURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_NVLINK: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_NVLINK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_PCIE: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_PCIE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_CATEGORY_FORCE_INT: CUpti_MetricCategory = CUpti_MetricCategory::CUPTI_METRIC_CATEGORY_FORCE_INT;

native_flags! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricEvaluationMode>.
    pub struct CUpti_MetricEvaluationMode: u32 {
        CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE = 0x1,
        CUPTI_METRIC_EVALUATION_MODE_AGGREGATE = 0x2,
        CUPTI_METRIC_EVALUATION_MODE_FORCE_INT = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE: CUpti_MetricEvaluationMode = CUpti_MetricEvaluationMode::CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_EVALUATION_MODE_AGGREGATE: CUpti_MetricEvaluationMode = CUpti_MetricEvaluationMode::CUPTI_METRIC_EVALUATION_MODE_AGGREGATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_EVALUATION_MODE_FORCE_INT: CUpti_MetricEvaluationMode = CUpti_MetricEvaluationMode::CUPTI_METRIC_EVALUATION_MODE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricValueKind>.
    pub enum CUpti_MetricValueKind: u32 {
        CUPTI_METRIC_VALUE_KIND_DOUBLE = 0,
        CUPTI_METRIC_VALUE_KIND_UINT64 = 1,
        CUPTI_METRIC_VALUE_KIND_PERCENT = 2,
        CUPTI_METRIC_VALUE_KIND_THROUGHPUT = 3,
        CUPTI_METRIC_VALUE_KIND_INT64 = 4,
        CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL = 5,
        #[since(13.0)]
        CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD = 6,
        CUPTI_METRIC_VALUE_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_DOUBLE: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_DOUBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_UINT64: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_UINT64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_PERCENT: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_PERCENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_THROUGHPUT: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_THROUGHPUT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_INT64: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_INT64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_KIND_FORCE_INT: CUpti_MetricValueKind = CUpti_MetricValueKind::CUPTI_METRIC_VALUE_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricValueUtilizationLevel>.
    pub enum CUpti_MetricValueUtilizationLevel: u32 {
        CUPTI_METRIC_VALUE_UTILIZATION_IDLE = 0,
        CUPTI_METRIC_VALUE_UTILIZATION_LOW = 2,
        CUPTI_METRIC_VALUE_UTILIZATION_MID = 5,
        CUPTI_METRIC_VALUE_UTILIZATION_HIGH = 8,
        CUPTI_METRIC_VALUE_UTILIZATION_MAX = 10,
        CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_IDLE: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_IDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_LOW: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_LOW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_MID: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_MID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_HIGH: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_HIGH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_MAX: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT: CUpti_MetricValueUtilizationLevel = CUpti_MetricValueUtilizationLevel::CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricAttribute>.
    pub enum CUpti_MetricAttribute: u32 {
        CUPTI_METRIC_ATTR_NAME = 0,
        CUPTI_METRIC_ATTR_SHORT_DESCRIPTION = 1,
        CUPTI_METRIC_ATTR_LONG_DESCRIPTION = 2,
        CUPTI_METRIC_ATTR_CATEGORY = 3,
        CUPTI_METRIC_ATTR_VALUE_KIND = 4,
        CUPTI_METRIC_ATTR_EVALUATION_MODE = 5,
        CUPTI_METRIC_ATTR_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_NAME: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_SHORT_DESCRIPTION: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_SHORT_DESCRIPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_LONG_DESCRIPTION: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_LONG_DESCRIPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_CATEGORY: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_CATEGORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_VALUE_KIND: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_VALUE_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_EVALUATION_MODE: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_EVALUATION_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_ATTR_FORCE_INT: CUpti_MetricAttribute = CUpti_MetricAttribute::CUPTI_METRIC_ATTR_FORCE_INT;

native_union! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricValue>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 8, align = 8)]
    pub union CUpti_MetricValue {
        metricValueDouble: f64 => 0,
        metricValueUint64: u64 => 0,
        metricValueInt64: i64 => 0,
        metricValuePercent: f64 => 0,
        metricValueThroughput: u64 => 0,
        metricValueUtilizationLevel: CUpti_MetricValueUtilizationLevel => 0,
        #[since(13.0)]
        metricValueNvtxExtendedPayload: u64 => 0,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricPropertyDeviceClass>.
    pub enum CUpti_MetricPropertyDeviceClass: u32 {
        CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA = 0,
        CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO = 1,
        CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE = 2,
        CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA: CUpti_MetricPropertyDeviceClass = CUpti_MetricPropertyDeviceClass::CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO: CUpti_MetricPropertyDeviceClass = CUpti_MetricPropertyDeviceClass::CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE: CUpti_MetricPropertyDeviceClass = CUpti_MetricPropertyDeviceClass::CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA: CUpti_MetricPropertyDeviceClass = CUpti_MetricPropertyDeviceClass::CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_MetricPropertyID>.
    pub enum CUpti_MetricPropertyID: u32 {
        CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT = 0,
        CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR = 1,
        CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME = 2,
        CUPTI_METRIC_PROPERTY_CLOCK_RATE = 3,
        CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT = 4,
        CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH = 5,
        CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE = 6,
        CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH = 7,
        CUPTI_METRIC_PROPERTY_PCIE_GEN = 8,
        CUPTI_METRIC_PROPERTY_DEVICE_CLASS = 9,
        CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE = 10,
        CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE = 11,
        CUPTI_METRIC_PROPERTY_L2_UNITS = 12,
        CUPTI_METRIC_PROPERTY_ECC_ENABLED = 13,
        CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE = 14,
        CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH = 15,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_CLOCK_RATE: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_CLOCK_RATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_PCIE_GEN: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_PCIE_GEN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_DEVICE_CLASS: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_DEVICE_CLASS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_L2_UNITS: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_L2_UNITS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_ECC_ENABLED: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_ECC_ENABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH: CUpti_MetricPropertyID = CUpti_MetricPropertyID::CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKind>.
    pub enum CUpti_ActivityKind: u32 {
        CUPTI_ACTIVITY_KIND_INVALID = 0,
        CUPTI_ACTIVITY_KIND_MEMCPY = 1,
        CUPTI_ACTIVITY_KIND_MEMSET = 2,
        CUPTI_ACTIVITY_KIND_KERNEL = 3,
        CUPTI_ACTIVITY_KIND_DRIVER = 4,
        CUPTI_ACTIVITY_KIND_RUNTIME = 5,
        CUPTI_ACTIVITY_KIND_EVENT = 6,
        CUPTI_ACTIVITY_KIND_METRIC = 7,
        CUPTI_ACTIVITY_KIND_DEVICE = 8,
        CUPTI_ACTIVITY_KIND_CONTEXT = 9,
        CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL = 10,
        CUPTI_ACTIVITY_KIND_NAME = 11,
        CUPTI_ACTIVITY_KIND_MARKER = 12,
        CUPTI_ACTIVITY_KIND_MARKER_DATA = 13,
        CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR = 14,
        CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS = 15,
        CUPTI_ACTIVITY_KIND_BRANCH = 16,
        CUPTI_ACTIVITY_KIND_OVERHEAD = 17,
        CUPTI_ACTIVITY_KIND_CDP_KERNEL = 18,
        CUPTI_ACTIVITY_KIND_PREEMPTION = 19,
        CUPTI_ACTIVITY_KIND_ENVIRONMENT = 20,
        CUPTI_ACTIVITY_KIND_EVENT_INSTANCE = 21,
        CUPTI_ACTIVITY_KIND_MEMCPY2 = 22,
        CUPTI_ACTIVITY_KIND_METRIC_INSTANCE = 23,
        CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION = 24,
        CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER = 25,
        CUPTI_ACTIVITY_KIND_FUNCTION = 26,
        CUPTI_ACTIVITY_KIND_MODULE = 27,
        CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE = 28,
        CUPTI_ACTIVITY_KIND_SHARED_ACCESS = 29,
        CUPTI_ACTIVITY_KIND_PC_SAMPLING = 30,
        CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO = 31,
        CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION = 32,
        CUPTI_ACTIVITY_KIND_OPENACC_DATA = 33,
        CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH = 34,
        CUPTI_ACTIVITY_KIND_OPENACC_OTHER = 35,
        CUPTI_ACTIVITY_KIND_CUDA_EVENT = 36,
        CUPTI_ACTIVITY_KIND_STREAM = 37,
        CUPTI_ACTIVITY_KIND_SYNCHRONIZATION = 38,
        CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION = 39,
        CUPTI_ACTIVITY_KIND_NVLINK = 40,
        CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT = 41,
        CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE = 42,
        CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC = 43,
        CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE = 44,
        CUPTI_ACTIVITY_KIND_MEMORY = 45,
        CUPTI_ACTIVITY_KIND_PCIE = 46,
        CUPTI_ACTIVITY_KIND_OPENMP = 47,
        CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API = 48,
        CUPTI_ACTIVITY_KIND_MEMORY2 = 49,
        CUPTI_ACTIVITY_KIND_MEMORY_POOL = 50,
        CUPTI_ACTIVITY_KIND_GRAPH_TRACE = 51,
        CUPTI_ACTIVITY_KIND_JIT = 52,
        #[since(12.9)]
        CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE = 53,
        #[since(12.9)]
        CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS = 54,
        #[since(12.9)]
        CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION = 55,
        #[since(13.5)]
        CUPTI_ACTIVITY_KIND_GRAPH_HOST_NODE = 56,
        #[since(13.5)]
        CUPTI_ACTIVITY_KIND_COMPUTE_ENGINE_CTX_SWITCH = 57,
        #[since(13.5)]
        CUPTI_ACTIVITY_KIND_HOST_LAUNCH = 58,
        #[since(13.5)]
        CUPTI_ACTIVITY_KIND_GREEN_CONTEXT = 59,
        CUPTI_ACTIVITY_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INVALID: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMCPY: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMCPY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMSET: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMSET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_KERNEL: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_KERNEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_DRIVER: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_DRIVER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_RUNTIME: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_RUNTIME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_EVENT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_METRIC: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_METRIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_DEVICE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_CONTEXT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_NAME: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MARKER: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MARKER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MARKER_DATA: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MARKER_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_BRANCH: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_BRANCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_OVERHEAD: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_OVERHEAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_CDP_KERNEL: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CDP_KERNEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_PREEMPTION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_PREEMPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_ENVIRONMENT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_ENVIRONMENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_EVENT_INSTANCE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_EVENT_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMCPY2: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMCPY2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_METRIC_INSTANCE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_METRIC_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_FUNCTION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_FUNCTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MODULE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MODULE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_SHARED_ACCESS: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_SHARED_ACCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_PC_SAMPLING: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_PC_SAMPLING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_OPENACC_DATA: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_OPENACC_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_OPENACC_OTHER: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_OPENACC_OTHER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_CUDA_EVENT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CUDA_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_STREAM: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_STREAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_SYNCHRONIZATION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_SYNCHRONIZATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_NVLINK: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_NVLINK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMORY: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_PCIE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_PCIE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_OPENMP: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_OPENMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMORY2: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMORY2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEMORY_POOL: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEMORY_POOL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_GRAPH_TRACE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_GRAPH_TRACE;
#[allow(dead_code, missing_docs)]
pub const CUPTI_ACTIVITY_KIND_JIT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_JIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_GRAPH_HOST_NODE: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_GRAPH_HOST_NODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_COMPUTE_ENGINE_CTX_SWITCH: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_COMPUTE_ENGINE_CTX_SWITCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_HOST_LAUNCH: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_HOST_LAUNCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_GREEN_CONTEXT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_GREEN_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_KIND_FORCE_INT: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityObjectKind>.
    pub enum CUpti_ActivityObjectKind: u32 {
        CUPTI_ACTIVITY_OBJECT_UNKNOWN = 0,
        CUPTI_ACTIVITY_OBJECT_PROCESS = 1,
        CUPTI_ACTIVITY_OBJECT_THREAD = 2,
        CUPTI_ACTIVITY_OBJECT_DEVICE = 3,
        CUPTI_ACTIVITY_OBJECT_CONTEXT = 4,
        CUPTI_ACTIVITY_OBJECT_STREAM = 5,
        CUPTI_ACTIVITY_OBJECT_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_UNKNOWN: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_PROCESS: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_PROCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_THREAD: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_DEVICE: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_CONTEXT: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_STREAM: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_STREAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OBJECT_FORCE_INT: CUpti_ActivityObjectKind = CUpti_ActivityObjectKind::CUPTI_ACTIVITY_OBJECT_FORCE_INT;

native_union! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityObjectKindId>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 12, align = 4)]
    pub union CUpti_ActivityObjectKindId {
        pt: struct {
            processId: u32 => 0,
            threadId: u32 => 4,
        },
        dcs: struct {
            deviceId: u32 => 0,
            contextId: u32 => 4,
            streamId: u32 => 8,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverheadCommandBufferFullData>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 12, align = 4)]
    pub struct CUpti_ActivityOverheadCommandBufferFullData {
        commandBufferLength: u32 => 0,
        channelID: u32 => 4,
        channelType: u32 => 8,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverheadKind>.
    pub enum CUpti_ActivityOverheadKind: u32 {
        CUPTI_ACTIVITY_OVERHEAD_UNKNOWN = 0,
        CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER = 1,
        CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH = 65536,
        CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION = 131072,
        CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE = 196608,
        #[since(12.9)]
        CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING = 262144,
        #[since(12.9)]
        CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING = 327680,
        #[since(12.9)]
        CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL = 393216,
        #[since(12.9)]
        CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST = 458752,
        #[since(12.9)]
        CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT = 524288,
        CUPTI_ACTIVITY_OVERHEAD_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_UNKNOWN: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_OVERHEAD_FORCE_INT: CUpti_ActivityOverheadKind = CUpti_ActivityOverheadKind::CUPTI_ACTIVITY_OVERHEAD_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityComputeApiKind>.
    pub enum CUpti_ActivityComputeApiKind: u32 {
        CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN = 0,
        CUPTI_ACTIVITY_COMPUTE_API_CUDA = 1,
        CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS = 2,
        CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN: CUpti_ActivityComputeApiKind = CUpti_ActivityComputeApiKind::CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_COMPUTE_API_CUDA: CUpti_ActivityComputeApiKind = CUpti_ActivityComputeApiKind::CUPTI_ACTIVITY_COMPUTE_API_CUDA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS: CUpti_ActivityComputeApiKind = CUpti_ActivityComputeApiKind::CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT: CUpti_ActivityComputeApiKind = CUpti_ActivityComputeApiKind::CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT;

native_flags! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityFlag>.
    pub struct CUpti_ActivityFlag: u32 {
        CUPTI_ACTIVITY_FLAG_NONE = 0x0,
        CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS = 0x1,
        CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE = 0x1,
        CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC = 0x1,
        CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS = 0x1,
        CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB = 0x2,
        CUPTI_ACTIVITY_FLAG_MARKER_END = 0x4,
        CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE = 0x8,
        CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS = 0x10,
        CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED = 0x20,
        CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE = 0x40,
        CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE = 0x1,
        CUPTI_ACTIVITY_FLAG_MARKER_START = 0x2,
        CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK = 0xff,
        CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD = 0x100,
        CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED = 0x200,
        CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED = 0x1,
        CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID = 0x2,
        CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID = 0x1,
        CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK = 0x1fe,
        CUPTI_ACTIVITY_FLAG_FLUSH_FORCED = 0x1,
        CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK = 0xff,
        CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD = 0x100,
        CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC = 0x1,
        CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU = 0x1,
        CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU = 0x1,
        CUPTI_ACTIVITY_FLAG_FORCE_INT = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_NONE: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_END: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MARKER_START: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MARKER_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_FLUSH_FORCED: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_FLUSH_FORCED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_FLAG_FORCE_INT: CUpti_ActivityFlag = CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSamplingStallReason>.
    pub enum CUpti_ActivityPCSamplingStallReason: u32 {
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID = 0,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE = 1,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH = 2,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY = 3,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY = 4,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE = 5,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC = 6,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY = 7,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY = 8,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE = 9,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED = 10,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER = 11,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING = 12,
        CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT: CUpti_ActivityPCSamplingStallReason = CUpti_ActivityPCSamplingStallReason::CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSamplingPeriod>.
    pub enum CUpti_ActivityPCSamplingPeriod: u32 {
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID = 0,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN = 1,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW = 2,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID = 3,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH = 4,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX = 5,
        CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT: CUpti_ActivityPCSamplingPeriod = CUpti_ActivityPCSamplingPeriod::CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyKind>.
    pub enum CUpti_ActivityMemcpyKind: u32 {
        CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN = 0,
        CUPTI_ACTIVITY_MEMCPY_KIND_HTOD = 1,
        CUPTI_ACTIVITY_MEMCPY_KIND_DTOH = 2,
        CUPTI_ACTIVITY_MEMCPY_KIND_HTOA = 3,
        CUPTI_ACTIVITY_MEMCPY_KIND_ATOH = 4,
        CUPTI_ACTIVITY_MEMCPY_KIND_ATOA = 5,
        CUPTI_ACTIVITY_MEMCPY_KIND_ATOD = 6,
        CUPTI_ACTIVITY_MEMCPY_KIND_DTOA = 7,
        CUPTI_ACTIVITY_MEMCPY_KIND_DTOD = 8,
        CUPTI_ACTIVITY_MEMCPY_KIND_HTOH = 9,
        CUPTI_ACTIVITY_MEMCPY_KIND_PTOP = 10,
        CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_HTOD: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_HTOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_DTOH: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_DTOH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_HTOA: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_HTOA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_ATOH: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_ATOH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_ATOA: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_ATOA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_ATOD: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_ATOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_DTOA: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_DTOA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_DTOD: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_DTOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_HTOH: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_HTOH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_PTOP: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_PTOP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT: CUpti_ActivityMemcpyKind = CUpti_ActivityMemcpyKind::CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryKind>.
    pub enum CUpti_ActivityMemoryKind: u32 {
        CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN = 0,
        CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE = 1,
        CUPTI_ACTIVITY_MEMORY_KIND_PINNED = 2,
        CUPTI_ACTIVITY_MEMORY_KIND_DEVICE = 3,
        CUPTI_ACTIVITY_MEMORY_KIND_ARRAY = 4,
        CUPTI_ACTIVITY_MEMORY_KIND_MANAGED = 5,
        CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC = 6,
        CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC = 7,
        CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_PINNED: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_PINNED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_DEVICE: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_ARRAY: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_ARRAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_MANAGED: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_MANAGED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT: CUpti_ActivityMemoryKind = CUpti_ActivityMemoryKind::CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPreemptionKind>.
    pub enum CUpti_ActivityPreemptionKind: u32 {
        CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN = 0,
        CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE = 1,
        CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE = 2,
        CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN: CUpti_ActivityPreemptionKind = CUpti_ActivityPreemptionKind::CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE: CUpti_ActivityPreemptionKind = CUpti_ActivityPreemptionKind::CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE: CUpti_ActivityPreemptionKind = CUpti_ActivityPreemptionKind::CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT: CUpti_ActivityPreemptionKind = CUpti_ActivityPreemptionKind::CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentKind>.
    pub enum CUpti_ActivityEnvironmentKind: u32 {
        CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN = 0,
        CUPTI_ACTIVITY_ENVIRONMENT_SPEED = 1,
        CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE = 2,
        CUPTI_ACTIVITY_ENVIRONMENT_POWER = 3,
        CUPTI_ACTIVITY_ENVIRONMENT_COOLING = 4,
        CUPTI_ACTIVITY_ENVIRONMENT_COUNT = 5,
        CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_SPEED: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_SPEED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_POWER: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_POWER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_COOLING: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_COOLING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_COUNT: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT: CUpti_ActivityEnvironmentKind = CUpti_ActivityEnvironmentKind::CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT;

native_flags! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_EnvironmentClocksThrottleReason>.
    pub struct CUpti_EnvironmentClocksThrottleReason: u32 {
        CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE = 0x1,
        CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS = 0x2,
        CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP = 0x4,
        CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN = 0x8,
        CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN = 0x80000000,
        CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED = 0x40000000,
        CUPTI_CLOCKS_THROTTLE_REASON_NONE = 0x0,
        CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_NONE: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT: CUpti_EnvironmentClocksThrottleReason = CUpti_EnvironmentClocksThrottleReason::CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounterScope>.
    pub enum CUpti_ActivityUnifiedMemoryCounterScope: u32 {
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN = 0,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE = 1,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES = 2,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT = 3,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN: CUpti_ActivityUnifiedMemoryCounterScope = CUpti_ActivityUnifiedMemoryCounterScope::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE: CUpti_ActivityUnifiedMemoryCounterScope = CUpti_ActivityUnifiedMemoryCounterScope::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES: CUpti_ActivityUnifiedMemoryCounterScope = CUpti_ActivityUnifiedMemoryCounterScope::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT: CUpti_ActivityUnifiedMemoryCounterScope = CUpti_ActivityUnifiedMemoryCounterScope::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT: CUpti_ActivityUnifiedMemoryCounterScope = CUpti_ActivityUnifiedMemoryCounterScope::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounterKind>.
    pub enum CUpti_ActivityUnifiedMemoryCounterKind: u32 {
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN = 0,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD = 1,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH = 2,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT = 3,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT = 4,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING = 5,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING = 6,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP = 7,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD = 8,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT = 9,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT: CUpti_ActivityUnifiedMemoryCounterKind = CUpti_ActivityUnifiedMemoryCounterKind::CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryAccessType>.
    pub enum CUpti_ActivityUnifiedMemoryAccessType: u32 {
        CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN = 0,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ = 1,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE = 2,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC = 3,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN: CUpti_ActivityUnifiedMemoryAccessType = CUpti_ActivityUnifiedMemoryAccessType::CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ: CUpti_ActivityUnifiedMemoryAccessType = CUpti_ActivityUnifiedMemoryAccessType::CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE: CUpti_ActivityUnifiedMemoryAccessType = CUpti_ActivityUnifiedMemoryAccessType::CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC: CUpti_ActivityUnifiedMemoryAccessType = CUpti_ActivityUnifiedMemoryAccessType::CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH: CUpti_ActivityUnifiedMemoryAccessType = CUpti_ActivityUnifiedMemoryAccessType::CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryMigrationCause>.
    pub enum CUpti_ActivityUnifiedMemoryMigrationCause: u32 {
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN = 0,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER = 1,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE = 2,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH = 3,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION = 4,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS: CUpti_ActivityUnifiedMemoryMigrationCause = CUpti_ActivityUnifiedMemoryMigrationCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryRemoteMapCause>.
    pub enum CUpti_ActivityUnifiedMemoryRemoteMapCause: u32 {
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN = 0,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE = 1,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING = 2,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY = 3,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY = 4,
        CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION: CUpti_ActivityUnifiedMemoryRemoteMapCause = CUpti_ActivityUnifiedMemoryRemoteMapCause::CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstructionClass>.
    pub enum CUpti_ActivityInstructionClass: u32 {
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN = 0,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32 = 1,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64 = 2,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER = 3,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION = 4,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW = 5,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL = 6,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED = 7,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL = 8,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC = 9,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE = 10,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT = 11,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE = 12,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC = 13,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC = 14,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC = 15,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION = 16,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER = 17,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS = 18,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16 = 19,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM = 20,
        CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT: CUpti_ActivityInstructionClass = CUpti_ActivityInstructionClass::CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPartitionedGlobalCacheConfig>.
    pub enum CUpti_ActivityPartitionedGlobalCacheConfig: u32 {
        CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN = 0,
        CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED = 1,
        CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF = 2,
        CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON = 3,
        CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN: CUpti_ActivityPartitionedGlobalCacheConfig = CUpti_ActivityPartitionedGlobalCacheConfig::CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED: CUpti_ActivityPartitionedGlobalCacheConfig = CUpti_ActivityPartitionedGlobalCacheConfig::CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF: CUpti_ActivityPartitionedGlobalCacheConfig = CUpti_ActivityPartitionedGlobalCacheConfig::CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON: CUpti_ActivityPartitionedGlobalCacheConfig = CUpti_ActivityPartitionedGlobalCacheConfig::CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT: CUpti_ActivityPartitionedGlobalCacheConfig = CUpti_ActivityPartitionedGlobalCacheConfig::CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySynchronizationType>.
    pub enum CUpti_ActivitySynchronizationType: u32 {
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN = 0,
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE = 1,
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT = 2,
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE = 3,
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE = 4,
        CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT: CUpti_ActivitySynchronizationType = CUpti_ActivitySynchronizationType::CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityStreamFlag>.
    pub enum CUpti_ActivityStreamFlag: u32 {
        CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN = 0,
        CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT = 1,
        CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING = 2,
        CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL = 3,
        CUPTI_ACTIVITY_STREAM_CREATE_MASK = 65535,
        CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_MASK: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT: CUpti_ActivityStreamFlag = CUpti_ActivityStreamFlag::CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT;

native_flags! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_LinkFlag>.
    pub struct CUpti_LinkFlag: u32 {
        CUPTI_LINK_FLAG_INVALID = 0x0,
        CUPTI_LINK_FLAG_PEER_ACCESS = 0x2,
        CUPTI_LINK_FLAG_SYSMEM_ACCESS = 0x4,
        CUPTI_LINK_FLAG_PEER_ATOMICS = 0x8,
        CUPTI_LINK_FLAG_SYSMEM_ATOMICS = 0x10,
        CUPTI_LINK_FLAG_FORCE_INT = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_LINK_FLAG_INVALID: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_INVALID;
#[allow(dead_code, missing_docs)]
pub const CUPTI_LINK_FLAG_PEER_ACCESS: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_PEER_ACCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LINK_FLAG_SYSMEM_ACCESS: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_SYSMEM_ACCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LINK_FLAG_PEER_ATOMICS: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_PEER_ATOMICS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_LINK_FLAG_SYSMEM_ATOMICS: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_SYSMEM_ATOMICS;
#[allow(dead_code, missing_docs)]
pub const CUPTI_LINK_FLAG_FORCE_INT: CUpti_LinkFlag = CUpti_LinkFlag::CUPTI_LINK_FLAG_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryOperationType>.
    pub enum CUpti_ActivityMemoryOperationType: u32 {
        CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID = 0,
        CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION = 1,
        CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE = 2,
        CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID: CUpti_ActivityMemoryOperationType = CUpti_ActivityMemoryOperationType::CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION: CUpti_ActivityMemoryOperationType = CUpti_ActivityMemoryOperationType::CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE: CUpti_ActivityMemoryOperationType = CUpti_ActivityMemoryOperationType::CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT: CUpti_ActivityMemoryOperationType = CUpti_ActivityMemoryOperationType::CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPoolType>.
    pub enum CUpti_ActivityMemoryPoolType: u32 {
        CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID = 0,
        CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL = 1,
        CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED = 2,
        CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID: CUpti_ActivityMemoryPoolType = CUpti_ActivityMemoryPoolType::CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL: CUpti_ActivityMemoryPoolType = CUpti_ActivityMemoryPoolType::CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED: CUpti_ActivityMemoryPoolType = CUpti_ActivityMemoryPoolType::CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT: CUpti_ActivityMemoryPoolType = CUpti_ActivityMemoryPoolType::CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPoolOperationType>.
    pub enum CUpti_ActivityMemoryPoolOperationType: u32 {
        CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID = 0,
        CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED = 1,
        CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED = 2,
        CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED = 3,
        CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID: CUpti_ActivityMemoryPoolOperationType = CUpti_ActivityMemoryPoolOperationType::CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED: CUpti_ActivityMemoryPoolOperationType = CUpti_ActivityMemoryPoolOperationType::CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED: CUpti_ActivityMemoryPoolOperationType = CUpti_ActivityMemoryPoolOperationType::CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED: CUpti_ActivityMemoryPoolOperationType = CUpti_ActivityMemoryPoolOperationType::CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT: CUpti_ActivityMemoryPoolOperationType = CUpti_ActivityMemoryPoolOperationType::CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ChannelType>.
    pub enum CUpti_ChannelType: u32 {
        CUPTI_CHANNEL_TYPE_INVALID = 0,
        CUPTI_CHANNEL_TYPE_COMPUTE = 1,
        CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY = 2,
        #[since(12.9)]
        CUPTI_CHANNEL_TYPE_DECOMP = 3,
        #[since(12.9)]
        CUPTI_CHANNEL_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CHANNEL_TYPE_INVALID: CUpti_ChannelType = CUpti_ChannelType::CUPTI_CHANNEL_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CHANNEL_TYPE_COMPUTE: CUpti_ChannelType = CUpti_ChannelType::CUPTI_CHANNEL_TYPE_COMPUTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY: CUpti_ChannelType = CUpti_ChannelType::CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CHANNEL_TYPE_DECOMP: CUpti_ChannelType = CUpti_ChannelType::CUPTI_CHANNEL_TYPE_DECOMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CHANNEL_TYPE_FORCE_INT: CUpti_ChannelType = CUpti_ChannelType::CUPTI_CHANNEL_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ContextCigMode>.
    #[since(12.9)]
    pub enum CUpti_ContextCigMode: u32 {
        CUPTI_CONTEXT_CIG_MODE_NONE = 0,
        CUPTI_CONTEXT_CIG_MODE_CIG = 1,
        CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK = 2,
        CUPTI_CONTEXT_CIG_MODE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONTEXT_CIG_MODE_NONE: CUpti_ContextCigMode = CUpti_ContextCigMode::CUPTI_CONTEXT_CIG_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONTEXT_CIG_MODE_CIG: CUpti_ContextCigMode = CUpti_ContextCigMode::CUPTI_CONTEXT_CIG_MODE_CIG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK: CUpti_ContextCigMode = CUpti_ContextCigMode::CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONTEXT_CIG_MODE_FORCE_INT: CUpti_ContextCigMode = CUpti_ContextCigMode::CUPTI_CONTEXT_CIG_MODE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_NvtxExtPayloadType>.
    #[since(13.0)]
    pub enum CUpti_NvtxExtPayloadType: u32 {
        CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN = 0,
        CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA = 1,
        CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM = 2,
        CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN: CUpti_NvtxExtPayloadType = CUpti_NvtxExtPayloadType::CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA: CUpti_NvtxExtPayloadType = CUpti_NvtxExtPayloadType::CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM: CUpti_NvtxExtPayloadType = CUpti_NvtxExtPayloadType::CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT: CUpti_NvtxExtPayloadType = CUpti_NvtxExtPayloadType::CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_NvtxExtPayloadAttr>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_NvtxExtPayloadAttr {
        #[default(Self::SIZEOF as _)]
        structSize: u32 => 0,
        r#type: u32 => 4,
        attributes: *mut c_void => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounterConfig>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_ActivityUnifiedMemoryCounterConfig {
        scope: CUpti_ActivityUnifiedMemoryCounterScope => 0,
        kind: CUpti_ActivityUnifiedMemoryCounterKind => 4,
        deviceId: u32 => 8,
        enable: u32 => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityAutoBoostState>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 8, align = 8)]
    pub struct CUpti_ActivityAutoBoostState {
        enabled: u32 => 0,
        pid: u32 => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSamplingConfig>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_ActivityPCSamplingConfig {
        size: u32 => 0,
        samplingPeriod: CUpti_ActivityPCSamplingPeriod => 4,
        samplingPeriod2: u32 => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityFieldLayoutEntry>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 40, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 36, align = 1))]
    pub struct CUpti_ActivityFieldLayoutEntry {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        fieldId: c_int => 8,
        offset: usize => if cfg!(target_os = "windows") { 12 } else { 16 },
        size: usize => if cfg!(target_os = "windows") { 20 } else { 24 },
        alignment: usize => if cfg!(target_os = "windows") { 28 } else { 32 },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityRecordLayout>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 32, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 32, align = 1))]
    pub struct CUpti_ActivityRecordLayout {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        #[pointer(len = numFields)]
        pEntries: *mut CUpti_ActivityFieldLayoutEntry => 8,
        numFields: usize => 16,
        recordSize: usize => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityFieldSelection>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 24, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 24, align = 1))]
    pub struct CUpti_ActivityFieldSelection {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        numFields: usize => 8,
        #[pointer(len = numFields)]
        pFieldIds: *mut c_int => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_Activity>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 8, align = 8)]
    pub struct CUpti_Activity {
        kind: CUpti_ActivityKind => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy7>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 112, align = 8)]
    pub struct CUpti_ActivityMemcpy7 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        channelID: u32 => 76,
        channelType: CUpti_ChannelType => 80,
        isDeviceLaunched: u8 => 84,
        pad2: [u8; 3] => 85,
        copyCount: u64 => 88,
        sourceGraphId: u32 => 96,
        pad3: u32 => 100,
        sourceGraphNodeId: u64 => 104,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemcpyFieldIds: u32 {
        MEMCPY_FIELD_KIND = 0,
        MEMCPY_FIELD_COPY_KIND = 1,
        MEMCPY_FIELD_SRC_KIND = 2,
        MEMCPY_FIELD_DST_KIND = 3,
        MEMCPY_FIELD_FLAGS = 4,
        MEMCPY_FIELD_BYTES = 5,
        MEMCPY_FIELD_START = 6,
        MEMCPY_FIELD_END = 7,
        MEMCPY_FIELD_DEVICE_ID = 8,
        MEMCPY_FIELD_CONTEXT_ID = 9,
        MEMCPY_FIELD_STREAM_ID = 10,
        MEMCPY_FIELD_CORRELATION_ID = 11,
        MEMCPY_FIELD_GRAPH_NODE_ID = 12,
        MEMCPY_FIELD_GRAPH_ID = 13,
        MEMCPY_FIELD_CHANNEL_ID = 14,
        MEMCPY_FIELD_CHANNEL_TYPE = 15,
        MEMCPY_FIELD_IS_DEVICE_LAUNCHED = 16,
        MEMCPY_FIELD_COPY_COUNT = 17,
        MEMCPY_FIELD_SOURCE_GRAPH_ID = 18,
        MEMCPY_FIELD_SOURCE_GRAPH_NODE_ID = 19,
        MEMCPY_FIELD_MAX = 20,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_KIND: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_COPY_KIND: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_COPY_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_SRC_KIND: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_SRC_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_DST_KIND: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_DST_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_FLAGS: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_BYTES: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_START: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_END: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_DEVICE_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_CONTEXT_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_STREAM_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_CORRELATION_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_GRAPH_NODE_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_GRAPH_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_CHANNEL_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_CHANNEL_TYPE: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_IS_DEVICE_LAUNCHED: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_IS_DEVICE_LAUNCHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_COPY_COUNT: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_COPY_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_SOURCE_GRAPH_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_SOURCE_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_SOURCE_GRAPH_NODE_ID: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_SOURCE_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY_FIELD_MAX: CUpti_ActivityMemcpyFieldIds = CUpti_ActivityMemcpyFieldIds::MEMCPY_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyPtoP5>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 112, align = 8)]
    pub struct CUpti_ActivityMemcpyPtoP5 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        srcDeviceId: u32 => 44,
        srcContextId: u32 => 48,
        dstDeviceId: u32 => 52,
        dstContextId: u32 => 56,
        correlationId: u32 => 60,
        reserved0: *mut c_void => 64,
        graphNodeId: u64 => 72,
        graphId: u32 => 80,
        channelID: u32 => 84,
        channelType: CUpti_ChannelType => 88,
        pad1: u32 => 92,
        sourceGraphId: u32 => 96,
        pad2: u32 => 100,
        sourceGraphNodeId: u64 => 104,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy2FieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemcpy2FieldIds: u32 {
        MEMCPY2_FIELD_KIND = 0,
        MEMCPY2_FIELD_COPY_KIND = 1,
        MEMCPY2_FIELD_SRC_KIND = 2,
        MEMCPY2_FIELD_DST_KIND = 3,
        MEMCPY2_FIELD_FLAGS = 4,
        MEMCPY2_FIELD_BYTES = 5,
        MEMCPY2_FIELD_START = 6,
        MEMCPY2_FIELD_END = 7,
        MEMCPY2_FIELD_DEVICE_ID = 8,
        MEMCPY2_FIELD_CONTEXT_ID = 9,
        MEMCPY2_FIELD_STREAM_ID = 10,
        MEMCPY2_FIELD_SRC_DEVICE_ID = 11,
        MEMCPY2_FIELD_SRC_CONTEXT_ID = 12,
        MEMCPY2_FIELD_DST_DEVICE_ID = 13,
        MEMCPY2_FIELD_DST_CONTEXT_ID = 14,
        MEMCPY2_FIELD_CORRELATION_ID = 15,
        MEMCPY2_FIELD_GRAPH_NODE_ID = 16,
        MEMCPY2_FIELD_GRAPH_ID = 17,
        MEMCPY2_FIELD_CHANNEL_ID = 18,
        MEMCPY2_FIELD_CHANNEL_TYPE = 19,
        MEMCPY2_FIELD_SOURCE_GRAPH_ID = 20,
        MEMCPY2_FIELD_SOURCE_GRAPH_NODE_ID = 21,
        MEMCPY2_FIELD_MAX = 22,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_KIND: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_COPY_KIND: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_COPY_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_SRC_KIND: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_SRC_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_DST_KIND: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_DST_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_FLAGS: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_BYTES: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_START: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_END: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_DEVICE_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_CONTEXT_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_STREAM_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_SRC_DEVICE_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_SRC_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_SRC_CONTEXT_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_SRC_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_DST_DEVICE_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_DST_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_DST_CONTEXT_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_DST_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_CORRELATION_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_GRAPH_NODE_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_GRAPH_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_CHANNEL_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_CHANNEL_TYPE: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_SOURCE_GRAPH_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_SOURCE_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_SOURCE_GRAPH_NODE_ID: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_SOURCE_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMCPY2_FIELD_MAX: CUpti_ActivityMemcpy2FieldIds = CUpti_ActivityMemcpy2FieldIds::MEMCPY2_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemset5>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 104, align = 8)]
    pub struct CUpti_ActivityMemset5 {
        kind: CUpti_ActivityKind => 0,
        value: u32 => 4,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        flags: u16 => 48,
        memoryKind: u16 => 50,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        channelID: u32 => 76,
        channelType: CUpti_ChannelType => 80,
        isDeviceLaunched: u8 => 84,
        pad2: [u8; 3] => 85,
        sourceGraphId: u32 => 88,
        pad3: u32 => 92,
        sourceGraphNodeId: u64 => 96,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemsetFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemsetFieldIds: u32 {
        MEMSET_FIELD_KIND = 0,
        MEMSET_FIELD_VALUE = 1,
        MEMSET_FIELD_BYTES = 2,
        MEMSET_FIELD_START = 3,
        MEMSET_FIELD_END = 4,
        MEMSET_FIELD_DEVICE_ID = 5,
        MEMSET_FIELD_CONTEXT_ID = 6,
        MEMSET_FIELD_STREAM_ID = 7,
        MEMSET_FIELD_CORRELATION_ID = 8,
        MEMSET_FIELD_FLAGS = 9,
        MEMSET_FIELD_MEMORY_KIND = 10,
        MEMSET_FIELD_GRAPH_NODE_ID = 11,
        MEMSET_FIELD_GRAPH_ID = 12,
        MEMSET_FIELD_CHANNEL_ID = 13,
        MEMSET_FIELD_CHANNEL_TYPE = 14,
        MEMSET_FIELD_IS_DEVICE_LAUNCHED = 15,
        MEMSET_FIELD_SOURCE_GRAPH_ID = 16,
        MEMSET_FIELD_SOURCE_GRAPH_NODE_ID = 17,
        MEMSET_FIELD_MAX = 18,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_KIND: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_VALUE: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_BYTES: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_START: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_END: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_DEVICE_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_CONTEXT_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_STREAM_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_CORRELATION_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_FLAGS: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_MEMORY_KIND: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_MEMORY_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_GRAPH_NODE_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_GRAPH_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_CHANNEL_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_CHANNEL_TYPE: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_IS_DEVICE_LAUNCHED: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_IS_DEVICE_LAUNCHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_SOURCE_GRAPH_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_SOURCE_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_SOURCE_GRAPH_NODE_ID: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_SOURCE_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMSET_FIELD_MAX: CUpti_ActivityMemsetFieldIds = CUpti_ActivityMemsetFieldIds::MEMSET_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemory>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityMemory {
        kind: CUpti_ActivityKind => 0,
        memoryKind: CUpti_ActivityMemoryKind => 4,
        address: u64 => 8,
        bytes: u64 => 16,
        start: u64 => 24,
        end: u64 => 32,
        allocPC: u64 => 40,
        freePC: u64 => 48,
        processId: u32 => 56,
        deviceId: u32 => 60,
        contextId: u32 => 64,
        pad: u32 => 68,
        name: *const c_char => 72,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemory4>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 128, align = 8)]
    pub struct CUpti_ActivityMemory4 {
        kind: CUpti_ActivityKind => 0,
        memoryOperationType: CUpti_ActivityMemoryOperationType => 4,
        memoryKind: CUpti_ActivityMemoryKind => 8,
        correlationId: u32 => 12,
        address: u64 => 16,
        bytes: u64 => 24,
        timestamp: u64 => 32,
        #[rename(offset = PC_OFFSET)]
        PC: u64 => 40,
        processId: u32 => 48,
        deviceId: u32 => 52,
        contextId: u32 => 56,
        streamId: u32 => 60,
        name: *const c_char => 64,
        isAsync: u32 => 72,
        pad1: u32 => 76,
        memoryPoolConfig: struct {
            memoryPoolType: CUpti_ActivityMemoryPoolType => 80,
            pad2: u32 => 84,
            address: u64 => 88,
            releaseThreshold: u64 => 96,
            pool: union {
                size: u64 => 104,
                processId: u64 => 104,
            },
            utilizedSize: u64 => 112,
        },
        source: *const c_char => 120,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemoryFieldIds: u32 {
        MEMORY_FIELD_KIND = 0,
        MEMORY_FIELD_OPERATION_TYPE = 1,
        MEMORY_FIELD_MEMORY_KIND = 2,
        MEMORY_FIELD_CORRELATION_ID = 3,
        MEMORY_FIELD_ADDRESS = 4,
        MEMORY_FIELD_BYTES = 5,
        MEMORY_FIELD_TIMESTAMP = 6,
        MEMORY_FIELD_PROCESS_ID = 7,
        MEMORY_FIELD_DEVICE_ID = 8,
        MEMORY_FIELD_CONTEXT_ID = 9,
        MEMORY_FIELD_STREAM_ID = 10,
        MEMORY_FIELD_IS_ASYNC = 11,
        MEMORY_FIELD_POOL_TYPE = 12,
        MEMORY_FIELD_POOL_ADDRESS = 13,
        MEMORY_FIELD_POOL_RELEASE_THRESHOLD = 14,
        MEMORY_FIELD_POOL_SIZE = 15,
        MEMORY_FIELD_POOL_PROCESS_ID = 16,
        MEMORY_FIELD_POOL_UTILIZED_SIZE = 17,
        MEMORY_FIELD_SOURCE = 18,
        MEMORY_FIELD_MAX = 19,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_KIND: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_OPERATION_TYPE: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_OPERATION_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_MEMORY_KIND: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_MEMORY_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_CORRELATION_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_ADDRESS: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_ADDRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_BYTES: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_TIMESTAMP: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_PROCESS_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_DEVICE_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_CONTEXT_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_STREAM_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_IS_ASYNC: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_IS_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_TYPE: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_ADDRESS: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_ADDRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_RELEASE_THRESHOLD: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_RELEASE_THRESHOLD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_SIZE: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_PROCESS_ID: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_POOL_UTILIZED_SIZE: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_POOL_UTILIZED_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_SOURCE: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_SOURCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_FIELD_MAX: CUpti_ActivityMemoryFieldIds = CUpti_ActivityMemoryFieldIds::MEMORY_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPool3>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityMemoryPool3 {
        kind: CUpti_ActivityKind => 0,
        memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType => 4,
        memoryPoolType: CUpti_ActivityMemoryPoolType => 8,
        correlationId: u32 => 12,
        processId: u32 => 16,
        deviceId: u32 => 20,
        minBytesToKeep: usize => 24,
        address: u64 => 32,
        size: u64 => 40,
        releaseThreshold: u64 => 48,
        timestamp: u64 => 56,
        utilizedSize: u64 => 64,
        isManagedPool: u8 => 72,
        pad2: [u8; 7] => 73,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPoolFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemoryPoolFieldIds: u32 {
        MEMORY_POOL_FIELD_KIND = 0,
        MEMORY_POOL_FIELD_OPERATION_TYPE = 1,
        MEMORY_POOL_FIELD_POOL_TYPE = 2,
        MEMORY_POOL_FIELD_CORRELATION_ID = 3,
        MEMORY_POOL_FIELD_PROCESS_ID = 4,
        MEMORY_POOL_FIELD_DEVICE_ID = 5,
        MEMORY_POOL_FIELD_MIN_BYTES_TO_KEEP = 6,
        MEMORY_POOL_FIELD_ADDRESS = 7,
        MEMORY_POOL_FIELD_SIZE = 8,
        MEMORY_POOL_FIELD_RELEASE_THRESHOLD = 9,
        MEMORY_POOL_FIELD_TIMESTAMP = 10,
        MEMORY_POOL_FIELD_UTILIZED_SIZE = 11,
        MEMORY_POOL_FIELD_IS_MANAGED_POOL = 12,
        MEMORY_POOL_FIELD_MAX = 13,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_KIND: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_OPERATION_TYPE: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_OPERATION_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_POOL_TYPE: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_POOL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_CORRELATION_ID: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_PROCESS_ID: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_DEVICE_ID: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_MIN_BYTES_TO_KEEP: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_MIN_BYTES_TO_KEEP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_ADDRESS: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_ADDRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_SIZE: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_RELEASE_THRESHOLD: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_RELEASE_THRESHOLD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_TIMESTAMP: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_UTILIZED_SIZE: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_UTILIZED_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_IS_MANAGED_POOL: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_IS_MANAGED_POOL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEMORY_POOL_FIELD_MAX: CUpti_ActivityMemoryPoolFieldIds = CUpti_ActivityMemoryPoolFieldIds::MEMORY_POOL_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityLaunchType>.
    pub enum CUpti_ActivityLaunchType: u32 {
        CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR = 0,
        CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE = 1,
        CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE = 2,
        CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR: CUpti_ActivityLaunchType = CUpti_ActivityLaunchType::CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE: CUpti_ActivityLaunchType = CUpti_ActivityLaunchType::CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE: CUpti_ActivityLaunchType = CUpti_ActivityLaunchType::CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST: CUpti_ActivityLaunchType = CUpti_ActivityLaunchType::CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_FuncShmemLimitConfig>.
    pub enum CUpti_FuncShmemLimitConfig: u32 {
        CUPTI_FUNC_SHMEM_LIMIT_DEFAULT = 0,
        CUPTI_FUNC_SHMEM_LIMIT_OPTIN = 1,
        CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_SHMEM_LIMIT_DEFAULT: CUpti_FuncShmemLimitConfig = CUpti_FuncShmemLimitConfig::CUPTI_FUNC_SHMEM_LIMIT_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_SHMEM_LIMIT_OPTIN: CUpti_FuncShmemLimitConfig = CUpti_FuncShmemLimitConfig::CUPTI_FUNC_SHMEM_LIMIT_OPTIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT: CUpti_FuncShmemLimitConfig = CUpti_FuncShmemLimitConfig::CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_FuncExecutionModel>.
    #[since(13.5)]
    pub enum CUpti_FuncExecutionModel: u32 {
        CUPTI_FUNC_EXECUTION_MODEL_UNKNOWN = 0,
        CUPTI_FUNC_EXECUTION_MODEL_SIMT = 1,
        CUPTI_FUNC_EXECUTION_MODEL_TILE = 2,
        CUPTI_FUNC_EXECUTION_MODEL_HYBRID = 3,
        CUPTI_FUNC_EXECUTION_MODEL_SIZE = 4,
        CUPTI_FUNC_EXECUTION_MODEL_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_UNKNOWN: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_SIMT: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_SIMT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_TILE: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_TILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_HYBRID: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_HYBRID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_SIZE: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_FUNC_EXECUTION_MODEL_FORCE_INT: CUpti_FuncExecutionModel = CUpti_FuncExecutionModel::CUPTI_FUNC_EXECUTION_MODEL_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel13>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 248, align = 8)]
    pub struct CUpti_ActivityKernel13 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
        maxPotentialClusterSize: u32 => 200,
        maxActiveClusters: u32 => 204,
        isDeviceLaunched: u8 => 208,
        padding3: [u8; 7] => 209,
        priority: i32 => 216,
        padding4: u32 => 220,
        executionModel: u32 => 224,
        padding5: u32 => 228,
        sourceGraphId: u32 => 232,
        padding6: u32 => 236,
        sourceGraphNodeId: u64 => 240,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernelFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityKernelFieldIds: u32 {
        KERNEL_FIELD_KIND = 0,
        KERNEL_FIELD_CACHE_CONFIG_REQUESTED = 1,
        KERNEL_FIELD_CACHE_CONFIG_EXECUTED = 2,
        KERNEL_FIELD_SHARED_MEMORY_CONFIG = 3,
        KERNEL_FIELD_REGISTERS_PER_THREAD = 4,
        KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_REQUESTED = 5,
        KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_EXECUTED = 6,
        KERNEL_FIELD_START = 7,
        KERNEL_FIELD_END = 8,
        KERNEL_FIELD_COMPLETED = 9,
        KERNEL_FIELD_DEVICE_ID = 10,
        KERNEL_FIELD_CONTEXT_ID = 11,
        KERNEL_FIELD_STREAM_ID = 12,
        KERNEL_FIELD_GRID_X = 13,
        KERNEL_FIELD_GRID_Y = 14,
        KERNEL_FIELD_GRID_Z = 15,
        KERNEL_FIELD_BLOCK_X = 16,
        KERNEL_FIELD_BLOCK_Y = 17,
        KERNEL_FIELD_BLOCK_Z = 18,
        KERNEL_FIELD_STATIC_SHARED_MEMORY = 19,
        KERNEL_FIELD_DYNAMIC_SHARED_MEMORY = 20,
        KERNEL_FIELD_LOCAL_MEMORY_PER_THREAD = 21,
        KERNEL_FIELD_CORRELATION_ID = 22,
        KERNEL_FIELD_GRID_ID = 23,
        KERNEL_FIELD_NAME = 24,
        KERNEL_FIELD_QUEUED = 25,
        KERNEL_FIELD_SUBMITTED = 26,
        KERNEL_FIELD_LAUNCH_TYPE = 27,
        KERNEL_FIELD_IS_SHARED_MEMORY_CARVEOUT_REQUESTED = 28,
        KERNEL_FIELD_SHARED_MEMORY_CARVEOUT_REQUESTED = 29,
        KERNEL_FIELD_SHARED_MEMORY_EXECUTED = 30,
        KERNEL_FIELD_GRAPH_NODE_ID = 31,
        KERNEL_FIELD_SHMEM_LIMIT_CONFIG = 32,
        KERNEL_FIELD_GRAPH_ID = 33,
        KERNEL_FIELD_ACCESS_POLICY_WINDOW = 34,
        KERNEL_FIELD_CHANNEL_ID = 35,
        KERNEL_FIELD_CHANNEL_TYPE = 36,
        KERNEL_FIELD_CLUSTER_X = 37,
        KERNEL_FIELD_CLUSTER_Y = 38,
        KERNEL_FIELD_CLUSTER_Z = 39,
        KERNEL_FIELD_CLUSTER_SCHEDULING_POLICY = 40,
        KERNEL_FIELD_LOCAL_MEMORY_TOTAL = 41,
        KERNEL_FIELD_MAX_POTENTIAL_CLUSTER_SIZE = 42,
        KERNEL_FIELD_MAX_ACTIVE_CLUSTERS = 43,
        KERNEL_FIELD_IS_DEVICE_LAUNCHED = 44,
        KERNEL_FIELD_LAUNCH_PRIORITY = 45,
        KERNEL_FIELD_EXECUTION_MODEL = 46,
        KERNEL_FIELD_SOURCE_GRAPH_ID = 47,
        KERNEL_FIELD_SOURCE_GRAPH_NODE_ID = 48,
        KERNEL_FIELD_MAX = 49,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_KIND: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CACHE_CONFIG_REQUESTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CACHE_CONFIG_REQUESTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CACHE_CONFIG_EXECUTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CACHE_CONFIG_EXECUTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SHARED_MEMORY_CONFIG: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SHARED_MEMORY_CONFIG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_REGISTERS_PER_THREAD: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_REGISTERS_PER_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_REQUESTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_REQUESTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_EXECUTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_EXECUTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_START: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_END: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_COMPLETED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_COMPLETED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_DEVICE_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CONTEXT_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_STREAM_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRID_X: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRID_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRID_Y: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRID_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRID_Z: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRID_Z;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_BLOCK_X: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_BLOCK_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_BLOCK_Y: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_BLOCK_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_BLOCK_Z: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_BLOCK_Z;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_STATIC_SHARED_MEMORY: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_STATIC_SHARED_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_DYNAMIC_SHARED_MEMORY: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_DYNAMIC_SHARED_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_LOCAL_MEMORY_PER_THREAD: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_LOCAL_MEMORY_PER_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CORRELATION_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRID_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRID_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_NAME: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_QUEUED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_QUEUED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SUBMITTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SUBMITTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_LAUNCH_TYPE: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_LAUNCH_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_IS_SHARED_MEMORY_CARVEOUT_REQUESTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_IS_SHARED_MEMORY_CARVEOUT_REQUESTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SHARED_MEMORY_CARVEOUT_REQUESTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SHARED_MEMORY_CARVEOUT_REQUESTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SHARED_MEMORY_EXECUTED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SHARED_MEMORY_EXECUTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRAPH_NODE_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SHMEM_LIMIT_CONFIG: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SHMEM_LIMIT_CONFIG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_GRAPH_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_ACCESS_POLICY_WINDOW: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_ACCESS_POLICY_WINDOW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CHANNEL_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CHANNEL_TYPE: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CLUSTER_X: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CLUSTER_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CLUSTER_Y: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CLUSTER_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CLUSTER_Z: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CLUSTER_Z;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_CLUSTER_SCHEDULING_POLICY: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_CLUSTER_SCHEDULING_POLICY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_LOCAL_MEMORY_TOTAL: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_LOCAL_MEMORY_TOTAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_MAX_POTENTIAL_CLUSTER_SIZE: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_MAX_POTENTIAL_CLUSTER_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_MAX_ACTIVE_CLUSTERS: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_MAX_ACTIVE_CLUSTERS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_IS_DEVICE_LAUNCHED: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_IS_DEVICE_LAUNCHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_LAUNCH_PRIORITY: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_LAUNCH_PRIORITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_EXECUTION_MODEL: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_EXECUTION_MODEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SOURCE_GRAPH_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SOURCE_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_SOURCE_GRAPH_NODE_ID: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_SOURCE_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const KERNEL_FIELD_MAX: CUpti_ActivityKernelFieldIds = CUpti_ActivityKernelFieldIds::KERNEL_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityCdpKernel>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 144, align = 8)]
    pub struct CUpti_ActivityCdpKernel {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        start: u64 => 8,
        end: u64 => 16,
        deviceId: u32 => 24,
        contextId: u32 => 28,
        streamId: u32 => 32,
        gridX: i32 => 36,
        gridY: i32 => 40,
        gridZ: i32 => 44,
        blockX: i32 => 48,
        blockY: i32 => 52,
        blockZ: i32 => 56,
        staticSharedMemory: i32 => 60,
        dynamicSharedMemory: i32 => 64,
        localMemoryPerThread: u32 => 68,
        localMemoryTotal: u32 => 72,
        correlationId: u32 => 76,
        gridId: i64 => 80,
        parentGridId: i64 => 88,
        queued: u64 => 96,
        submitted: u64 => 104,
        completed: u64 => 112,
        parentBlockX: u32 => 120,
        parentBlockY: u32 => 124,
        parentBlockZ: u32 => 128,
        pad: u32 => 132,
        name: *const c_char => 136,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPreemption>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityPreemption {
        kind: CUpti_ActivityKind => 0,
        preemptionKind: CUpti_ActivityPreemptionKind => 4,
        timestamp: u64 => 8,
        gridId: i64 => 16,
        blockX: u32 => 24,
        blockY: u32 => 28,
        blockZ: u32 => 32,
        pad: u32 => 36,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityAPI>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityAPI {
        kind: CUpti_ActivityKind => 0,
        cbid: CUpti_CallbackId => 4,
        start: u64 => 8,
        end: u64 => 16,
        processId: u32 => 24,
        threadId: u32 => 28,
        correlationId: u32 => 32,
        returnValue: u32 => 36,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityApiFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityApiFieldIds: u32 {
        API_FIELD_KIND = 0,
        API_FIELD_CBID = 1,
        API_FIELD_START = 2,
        API_FIELD_END = 3,
        API_FIELD_PROCESS_ID = 4,
        API_FIELD_THREAD_ID = 5,
        API_FIELD_CORRELATION_ID = 6,
        API_FIELD_RETURN_VALUE = 7,
        API_FIELD_MAX = 8,
    }
}
#[allow(dead_code, missing_docs)]
pub const API_FIELD_KIND: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_KIND;
#[allow(dead_code, missing_docs)]
pub const API_FIELD_CBID: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_CBID;
#[allow(dead_code, missing_docs)]
pub const API_FIELD_START: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_START;
#[allow(dead_code, missing_docs)]
pub const API_FIELD_END: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const API_FIELD_PROCESS_ID: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const API_FIELD_THREAD_ID: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const API_FIELD_CORRELATION_ID: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const API_FIELD_RETURN_VALUE: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_RETURN_VALUE;
#[allow(dead_code, missing_docs)]
pub const API_FIELD_MAX: CUpti_ActivityApiFieldIds = CUpti_ActivityApiFieldIds::API_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityApiCbidOptions>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 32, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 25, align = 1))]
    pub struct CUpti_ActivityApiCbidOptions {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        #[pointer(len = numCbids)]
        pCbids: *mut CUpti_CallbackId => 8,
        numCbids: usize => 16,
        enable: u8 => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityApiOptions>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 16, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 16, align = 1))]
    pub struct CUpti_ActivityApiOptions {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        pCbidOptions: *mut CUpti_ActivityApiCbidOptions => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEvent>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityEvent {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_EventID => 4,
        value: u64 => 8,
        domain: CUpti_EventDomainID => 16,
        correlationId: u32 => 20,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEventInstance>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityEventInstance {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_EventID => 4,
        domain: CUpti_EventDomainID => 8,
        instance: u32 => 12,
        value: u64 => 16,
        correlationId: u32 => 24,
        pad: u32 => 28,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMetric>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityMetric {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_MetricID => 4,
        value: CUpti_MetricValue => 8,
        correlationId: u32 => 16,
        flags: u8 => 20,
        pad: [u8; 3] => 21,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMetricInstance>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityMetricInstance {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_MetricID => 4,
        value: CUpti_MetricValue => 8,
        instance: u32 => 16,
        correlationId: u32 => 20,
        flags: u8 => 24,
        pad: [u8; 7] => 25,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySourceLocator>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivitySourceLocator {
        kind: CUpti_ActivityKind => 0,
        id: u32 => 4,
        lineNumber: u32 => 8,
        pad: u32 => 12,
        fileName: *const c_char => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGlobalAccess3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivityGlobalAccess3 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        executed: u32 => 20,
        pcOffset: u64 => 24,
        threadsExecuted: u64 => 32,
        l2_transactions: u64 => 40,
        theoreticalL2Transactions: u64 => 48,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityBranch2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityBranch2 {
        kind: CUpti_ActivityKind => 0,
        sourceLocatorId: u32 => 4,
        correlationId: u32 => 8,
        functionId: u32 => 12,
        pcOffset: u32 => 16,
        diverged: u32 => 20,
        threadsExecuted: u64 => 24,
        executed: u32 => 32,
        pad: u32 => 36,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice6>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 192, align = 8)]
    pub struct CUpti_ActivityDevice6 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxSharedMemoryPerMultiprocessor: u32 => 60,
        maxRegistersPerMultiprocessor: u32 => 64,
        maxRegistersPerBlock: u32 => 68,
        maxSharedMemoryPerBlock: u32 => 72,
        maxThreadsPerBlock: u32 => 76,
        maxBlockDimX: u32 => 80,
        maxBlockDimY: u32 => 84,
        maxBlockDimZ: u32 => 88,
        maxGridDimX: u32 => 92,
        maxGridDimY: u32 => 96,
        maxGridDimZ: u32 => 100,
        computeCapabilityMajor: u32 => 104,
        computeCapabilityMinor: u32 => 108,
        id: u32 => 112,
        eccEnabled: u32 => 116,
        uuid: CUuuid => 120,
        name: *const c_char => 136,
        isCudaVisible: u8 => 144,
        isMigEnabled: u8 => 145,
        reserved: [u8; 6] => 146,
        gpuInstanceId: u32 => 152,
        computeInstanceId: u32 => 156,
        migUuid: CUuuid => 160,
        isNumaNode: u32 => 176,
        numaId: u32 => 180,
        numTpcs: u32 => 184,
        reserved0: u32 => 188,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDeviceFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityDeviceFieldIds: u32 {
        DEVICE_FIELD_KIND = 0,
        DEVICE_FIELD_FLAGS = 1,
        DEVICE_FIELD_GLOBAL_MEMORY_BANDWIDTH = 2,
        DEVICE_FIELD_GLOBAL_MEMORY_SIZE = 3,
        DEVICE_FIELD_CONSTANT_MEMORY_SIZE = 4,
        DEVICE_FIELD_L2_CACHE_SIZE = 5,
        DEVICE_FIELD_NUM_THREADS_PER_WARP = 6,
        DEVICE_FIELD_CORE_CLOCK_RATE = 7,
        DEVICE_FIELD_NUM_MEMCPY_ENGINES = 8,
        DEVICE_FIELD_NUM_MULTIPROCESSORS = 9,
        DEVICE_FIELD_MAX_IPC = 10,
        DEVICE_FIELD_MAX_WARPS_PER_MULTIPROCESSOR = 11,
        DEVICE_FIELD_MAX_BLOCKS_PER_MULTIPROCESSOR = 12,
        DEVICE_FIELD_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 13,
        DEVICE_FIELD_MAX_REGISTERS_PER_MULTIPROCESSOR = 14,
        DEVICE_FIELD_MAX_REGISTERS_PER_BLOCK = 15,
        DEVICE_FIELD_MAX_SHARED_MEMORY_PER_BLOCK = 16,
        DEVICE_FIELD_MAX_THREADS_PER_BLOCK = 17,
        DEVICE_FIELD_MAX_BLOCK_DIM_X = 18,
        DEVICE_FIELD_MAX_BLOCK_DIM_Y = 19,
        DEVICE_FIELD_MAX_BLOCK_DIM_Z = 20,
        DEVICE_FIELD_MAX_GRID_DIM_X = 21,
        DEVICE_FIELD_MAX_GRID_DIM_Y = 22,
        DEVICE_FIELD_MAX_GRID_DIM_Z = 23,
        DEVICE_FIELD_COMPUTE_CAPABILITY_MAJOR = 24,
        DEVICE_FIELD_COMPUTE_CAPABILITY_MINOR = 25,
        DEVICE_FIELD_ID = 26,
        DEVICE_FIELD_ECC_ENABLED = 27,
        DEVICE_FIELD_UUID = 28,
        DEVICE_FIELD_NAME = 29,
        DEVICE_FIELD_IS_CUDA_VISIBLE = 30,
        DEVICE_FIELD_IS_MIG_ENABLED = 31,
        DEVICE_FIELD_GPU_INSTANCE_ID = 32,
        DEVICE_FIELD_COMPUTE_INSTANCE_ID = 33,
        DEVICE_FIELD_MIG_UUID = 34,
        DEVICE_FIELD_IS_NUMA_NODE = 35,
        DEVICE_FIELD_NUMA_ID = 36,
        DEVICE_FIELD_NUM_TPCS = 37,
        DEVICE_FIELD_MAX = 38,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_KIND: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_FLAGS: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_GLOBAL_MEMORY_BANDWIDTH: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_GLOBAL_MEMORY_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_GLOBAL_MEMORY_SIZE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_GLOBAL_MEMORY_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_CONSTANT_MEMORY_SIZE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_CONSTANT_MEMORY_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_L2_CACHE_SIZE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_L2_CACHE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NUM_THREADS_PER_WARP: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NUM_THREADS_PER_WARP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_CORE_CLOCK_RATE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_CORE_CLOCK_RATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NUM_MEMCPY_ENGINES: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NUM_MEMCPY_ENGINES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NUM_MULTIPROCESSORS: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NUM_MULTIPROCESSORS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_IPC: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_IPC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_WARPS_PER_MULTIPROCESSOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_WARPS_PER_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_BLOCKS_PER_MULTIPROCESSOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_BLOCKS_PER_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_REGISTERS_PER_MULTIPROCESSOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_REGISTERS_PER_MULTIPROCESSOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_REGISTERS_PER_BLOCK: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_REGISTERS_PER_BLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_SHARED_MEMORY_PER_BLOCK: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_SHARED_MEMORY_PER_BLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_THREADS_PER_BLOCK: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_THREADS_PER_BLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_BLOCK_DIM_X: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_BLOCK_DIM_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_BLOCK_DIM_Y: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_BLOCK_DIM_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_BLOCK_DIM_Z: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_BLOCK_DIM_Z;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_GRID_DIM_X: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_GRID_DIM_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_GRID_DIM_Y: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_GRID_DIM_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX_GRID_DIM_Z: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX_GRID_DIM_Z;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_COMPUTE_CAPABILITY_MAJOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_COMPUTE_CAPABILITY_MAJOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_COMPUTE_CAPABILITY_MINOR: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_COMPUTE_CAPABILITY_MINOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_ID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_ECC_ENABLED: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_ECC_ENABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_UUID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_UUID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NAME: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_IS_CUDA_VISIBLE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_IS_CUDA_VISIBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_IS_MIG_ENABLED: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_IS_MIG_ENABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_GPU_INSTANCE_ID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_GPU_INSTANCE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_COMPUTE_INSTANCE_ID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_COMPUTE_INSTANCE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MIG_UUID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MIG_UUID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_IS_NUMA_NODE: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_IS_NUMA_NODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NUMA_ID: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NUMA_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_NUM_TPCS: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_NUM_TPCS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_FIELD_MAX: CUpti_ActivityDeviceFieldIds = CUpti_ActivityDeviceFieldIds::DEVICE_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDeviceAttribute>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityDeviceAttribute {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        deviceId: u32 => 8,
        attribute: union {
            cu: CUdevice_attribute => 12,
            cupti: CUpti_DeviceAttribute => 12,
        },
        value: union {
            vDouble: f64 => 16,
            vUint32: u32 => 16,
            vUint64: u64 => 16,
            vInt32: i32 => 16,
            vInt64: i64 => 16,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityContext4>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityContext4 {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        deviceId: u32 => 8,
        computeApiKind: u16 => 12,
        nullStreamId: u16 => 14,
        parentContextId: u32 => 16,
        isGreenContext: u8 => 20,
        padding: u8 => 21,
        numMultiprocessors: u16 => 22,
        cigMode: CUpti_ContextCigMode => 24,
        padding2: u32 => 28,
        processId: u64 => 32,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityContextFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityContextFieldIds: u32 {
        CONTEXT_FIELD_KIND = 0,
        CONTEXT_FIELD_CONTEXT_ID = 1,
        CONTEXT_FIELD_DEVICE_ID = 2,
        CONTEXT_FIELD_COMPUTE_API_KIND = 3,
        CONTEXT_FIELD_NULL_STREAM_ID = 4,
        CONTEXT_FIELD_PARENT_CONTEXT_ID = 5,
        CONTEXT_FIELD_IS_GREEN_CONTEXT = 6,
        CONTEXT_FIELD_NUM_MULTIPROCESSORS = 7,
        CONTEXT_FIELD_CIG_MODE = 8,
        CONTEXT_FIELD_PROCESS_ID = 9,
        CONTEXT_FIELD_MAX = 10,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_KIND: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_CONTEXT_ID: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_DEVICE_ID: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_COMPUTE_API_KIND: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_COMPUTE_API_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_NULL_STREAM_ID: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_NULL_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_PARENT_CONTEXT_ID: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_PARENT_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_IS_GREEN_CONTEXT: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_IS_GREEN_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_NUM_MULTIPROCESSORS: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_NUM_MULTIPROCESSORS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_CIG_MODE: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_CIG_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_PROCESS_ID: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONTEXT_FIELD_MAX: CUpti_ActivityContextFieldIds = CUpti_ActivityContextFieldIds::CONTEXT_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityName>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityName {
        kind: CUpti_ActivityKind => 0,
        objectKind: CUpti_ActivityObjectKind => 4,
        objectId: CUpti_ActivityObjectKindId => 8,
        pad: u32 => 20,
        name: *const c_char => 24,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNameFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityNameFieldIds: u32 {
        NAME_FIELD_KIND = 0,
        NAME_FIELD_OBJECT_KIND = 1,
        NAME_FIELD_OBJECT_ID = 2,
        NAME_FIELD_NAME = 3,
        NAME_FIELD_MAX = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const NAME_FIELD_KIND: CUpti_ActivityNameFieldIds = CUpti_ActivityNameFieldIds::NAME_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NAME_FIELD_OBJECT_KIND: CUpti_ActivityNameFieldIds = CUpti_ActivityNameFieldIds::NAME_FIELD_OBJECT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NAME_FIELD_OBJECT_ID: CUpti_ActivityNameFieldIds = CUpti_ActivityNameFieldIds::NAME_FIELD_OBJECT_ID;
#[allow(dead_code, missing_docs)]
pub const NAME_FIELD_NAME: CUpti_ActivityNameFieldIds = CUpti_ActivityNameFieldIds::NAME_FIELD_NAME;
#[allow(dead_code, missing_docs)]
pub const NAME_FIELD_MAX: CUpti_ActivityNameFieldIds = CUpti_ActivityNameFieldIds::NAME_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarker2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivityMarker2 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        timestamp: u64 => 8,
        id: u32 => 16,
        objectKind: CUpti_ActivityObjectKind => 20,
        objectId: CUpti_ActivityObjectKindId => 24,
        pad: u32 => 36,
        name: *const c_char => 40,
        domain: *const c_char => 48,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarkerFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMarkerFieldIds: u32 {
        MARKER_FIELD_KIND = 0,
        MARKER_FIELD_FLAGS = 1,
        MARKER_FIELD_TIMESTAMP = 2,
        MARKER_FIELD_ID = 3,
        MARKER_FIELD_PROCESS_ID = 4,
        MARKER_FIELD_THREAD_ID = 5,
        MARKER_FIELD_NAME = 6,
        MARKER_FIELD_DOMAIN = 7,
        MARKER_FIELD_MAX = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_KIND: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_FLAGS: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_TIMESTAMP: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_ID: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_PROCESS_ID: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_THREAD_ID: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_NAME: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_DOMAIN: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_DOMAIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_FIELD_MAX: CUpti_ActivityMarkerFieldIds = CUpti_ActivityMarkerFieldIds::MARKER_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarkerData2>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityMarkerData2 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        id: u32 => 8,
        payloadKind: CUpti_MetricValueKind => 12,
        payload: CUpti_MetricValue => 16,
        color: u32 => 24,
        category: u32 => 28,
        cuptiDomainId: u32 => 32,
        padding: u32 => 36,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarkerDataFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMarkerDataFieldIds: u32 {
        MARKER_DATA_FIELD_KIND = 0,
        MARKER_DATA_FIELD_FLAGS = 1,
        MARKER_DATA_FIELD_ID = 2,
        MARKER_DATA_FIELD_PAYLOAD_KIND = 3,
        MARKER_DATA_FIELD_PAYLOAD = 4,
        MARKER_DATA_FIELD_COLOR = 5,
        MARKER_DATA_FIELD_CATEGORY = 6,
        MARKER_DATA_FIELD_CUPTI_DOMAIN_ID = 7,
        MARKER_DATA_FIELD_MAX = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_KIND: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_FLAGS: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_ID: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_PAYLOAD_KIND: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_PAYLOAD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_PAYLOAD: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_PAYLOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_COLOR: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_COLOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_CATEGORY: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_CATEGORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_CUPTI_DOMAIN_ID: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_CUPTI_DOMAIN_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MARKER_DATA_FIELD_MAX: CUpti_ActivityMarkerDataFieldIds = CUpti_ActivityMarkerDataFieldIds::MARKER_DATA_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverhead3>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivityOverhead3 {
        kind: CUpti_ActivityKind => 0,
        overheadKind: CUpti_ActivityOverheadKind => 4,
        objectKind: CUpti_ActivityObjectKind => 8,
        objectId: CUpti_ActivityObjectKindId => 12,
        start: u64 => 24,
        end: u64 => 32,
        correlationId: u32 => 40,
        reserved0: u32 => 44,
        overheadData: *mut c_void => 48,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverheadFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityOverheadFieldIds: u32 {
        OVERHEAD_FIELD_KIND = 0,
        OVERHEAD_FIELD_OVERHEAD_KIND = 1,
        OVERHEAD_FIELD_PROCESS_ID = 2,
        OVERHEAD_FIELD_THREAD_ID = 3,
        OVERHEAD_FIELD_START = 4,
        OVERHEAD_FIELD_END = 5,
        OVERHEAD_FIELD_CORRELATION_ID = 6,
        OVERHEAD_FIELD_OVERHEAD_DATA = 7,
        OVERHEAD_FIELD_MAX = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_KIND: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_OVERHEAD_KIND: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_OVERHEAD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_PROCESS_ID: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_THREAD_ID: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_START: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_END: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_CORRELATION_ID: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_OVERHEAD_DATA: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_OVERHEAD_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OVERHEAD_FIELD_MAX: CUpti_ActivityOverheadFieldIds = CUpti_ActivityOverheadFieldIds::OVERHEAD_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentSpeed>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 20, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 20, align = 1))]
    pub struct CUpti_ActivityEnvironmentSpeed {
        smClock: u32 => 0,
        memoryClock: u32 => 4,
        pcieLinkGen: u32 => 8,
        pcieLinkWidth: u32 => 12,
        clocksThrottleReasons: CUpti_EnvironmentClocksThrottleReason => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentTemperature>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 4, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 4, align = 1))]
    pub struct CUpti_ActivityEnvironmentTemperature {
        gpuTemperature: u32 => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentPower>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 8, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 8, align = 1))]
    pub struct CUpti_ActivityEnvironmentPower {
        power: u32 => 0,
        powerLimit: u32 => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentCooling>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 4, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 4, align = 1))]
    pub struct CUpti_ActivityEnvironmentCooling {
        fanSpeed: u32 => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironment>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityEnvironment {
        kind: CUpti_ActivityKind => 0,
        deviceId: u32 => 4,
        timestamp: u64 => 8,
        environmentKind: CUpti_ActivityEnvironmentKind => 16,
        data: union {
            speed: CUpti_ActivityEnvironmentSpeed => 20,
            temperature: CUpti_ActivityEnvironmentTemperature => 20,
            power: CUpti_ActivityEnvironmentPower => 20,
            cooling: CUpti_ActivityEnvironmentCooling => 20,
        },
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironmentFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityEnvironmentFieldIds: u32 {
        ENVIRONMENT_FIELD_KIND = 0,
        ENVIRONMENT_FIELD_DEVICE_ID = 1,
        ENVIRONMENT_FIELD_TIMESTAMP = 2,
        ENVIRONMENT_FIELD_ENVIRONMENT_KIND = 3,
        ENVIRONMENT_FIELD_ENVIRONMENT_KIND_DATA = 4,
        ENVIRONMENT_FIELD_MAX = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_KIND: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_DEVICE_ID: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_TIMESTAMP: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_ENVIRONMENT_KIND: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_ENVIRONMENT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_ENVIRONMENT_KIND_DATA: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_ENVIRONMENT_KIND_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const ENVIRONMENT_FIELD_MAX: CUpti_ActivityEnvironmentFieldIds = CUpti_ActivityEnvironmentFieldIds::ENVIRONMENT_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstructionExecution>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 48, align = 8)]
    pub struct CUpti_ActivityInstructionExecution {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        pcOffset: u32 => 20,
        threadsExecuted: u64 => 24,
        notPredOffThreadsExecuted: u64 => 32,
        executed: u32 => 40,
        pad: u32 => 44,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSampling3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityPCSampling3 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        latencySamples: u32 => 20,
        samples: u32 => 24,
        stallReason: CUpti_ActivityPCSamplingStallReason => 28,
        pcOffset: u64 => 32,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSamplingRecordInfo>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityPCSamplingRecordInfo {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        totalSamples: u64 => 8,
        droppedSamples: u64 => 16,
        samplingPeriodInCycles: u64 => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounter3>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 104, align = 8)]
    pub struct CUpti_ActivityUnifiedMemoryCounter3 {
        kind: CUpti_ActivityKind => 0,
        counterKind: CUpti_ActivityUnifiedMemoryCounterKind => 4,
        value: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        address: u64 => 32,
        srcId: u32 => 40,
        dstId: u32 => 44,
        streamId: u32 => 48,
        processId: u32 => 52,
        flags: u32 => 56,
        pad: u32 => 60,
        processors: [u64; 5] => 64,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUvmCounterFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityUvmCounterFieldIds: u32 {
        UVM_COUNTER_FIELD_KIND = 0,
        UVM_COUNTER_FIELD_COUNTER_KIND = 1,
        UVM_COUNTER_FIELD_VALUE = 2,
        UVM_COUNTER_FIELD_START = 3,
        UVM_COUNTER_FIELD_END = 4,
        UVM_COUNTER_FIELD_ADDRESS = 5,
        UVM_COUNTER_FIELD_SRC_ID = 6,
        UVM_COUNTER_FIELD_DST_ID = 7,
        UVM_COUNTER_FIELD_STREAM_ID = 8,
        UVM_COUNTER_FIELD_PROCESS_ID = 9,
        UVM_COUNTER_FIELD_FLAGS = 10,
        UVM_COUNTER_FIELD_PROCESSORS = 11,
        UVM_COUNTER_FIELD_MAX = 12,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_KIND: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_COUNTER_KIND: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_COUNTER_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_VALUE: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_START: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_END: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_ADDRESS: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_ADDRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_SRC_ID: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_SRC_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_DST_ID: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_DST_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_STREAM_ID: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_PROCESS_ID: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_FLAGS: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_PROCESSORS: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_PROCESSORS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const UVM_COUNTER_FIELD_MAX: CUpti_ActivityUvmCounterFieldIds = CUpti_ActivityUvmCounterFieldIds::UVM_COUNTER_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityFunction>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityFunction {
        kind: CUpti_ActivityKind => 0,
        id: u32 => 4,
        contextId: u32 => 8,
        moduleId: u32 => 12,
        functionIndex: u32 => 16,
        pad: u32 => 20,
        name: *const c_char => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityModule>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityModule {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        id: u32 => 8,
        cubinSize: u32 => 12,
        cubin: *const c_void => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySharedAccess>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivitySharedAccess {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        pcOffset: u32 => 20,
        threadsExecuted: u64 => 24,
        sharedTransactions: u64 => 32,
        theoreticalSharedTransactions: u64 => 40,
        executed: u32 => 48,
        pad: u32 => 52,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityCudaEvent3>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityCudaEvent3 {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        contextId: u32 => 8,
        streamId: u32 => 12,
        eventId: u32 => 16,
        pad: u32 => 20,
        deviceId: u32 => 24,
        pad2: u32 => 28,
        reserved0: *mut c_void => 32,
        deviceTimestamp: u64 => 40,
        cudaEventSyncId: u64 => 48,
        graphNodeId: u64 => 56,
        graphId: u32 => 64,
        sourceGraphId: u32 => 68,
        sourceGraphNodeId: u64 => 72,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityCudaEventFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityCudaEventFieldIds: u32 {
        CUDA_EVENT_FIELD_KIND = 0,
        CUDA_EVENT_FIELD_CORRELATION_ID = 1,
        CUDA_EVENT_FIELD_CONTEXT_ID = 2,
        CUDA_EVENT_FIELD_STREAM_ID = 3,
        CUDA_EVENT_FIELD_EVENT_ID = 4,
        CUDA_EVENT_FIELD_DEVICE_ID = 5,
        CUDA_EVENT_FIELD_DEVICE_TIMESTAMP = 6,
        CUDA_EVENT_FIELD_CUDA_EVENT_SYNC_ID = 7,
        CUDA_EVENT_FIELD_GRAPH_NODE_ID = 8,
        CUDA_EVENT_FIELD_GRAPH_ID = 9,
        CUDA_EVENT_FIELD_SOURCE_GRAPH_ID = 10,
        CUDA_EVENT_FIELD_SOURCE_GRAPH_NODE_ID = 11,
        CUDA_EVENT_FIELD_MAX = 12,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_KIND: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_CORRELATION_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_CONTEXT_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_STREAM_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_EVENT_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_EVENT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_DEVICE_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_DEVICE_TIMESTAMP: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_DEVICE_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_CUDA_EVENT_SYNC_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_CUDA_EVENT_SYNC_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_GRAPH_NODE_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_GRAPH_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_SOURCE_GRAPH_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_SOURCE_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_SOURCE_GRAPH_NODE_ID: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_SOURCE_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDA_EVENT_FIELD_MAX: CUpti_ActivityCudaEventFieldIds = CUpti_ActivityCudaEventFieldIds::CUDA_EVENT_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityStream>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityStream {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        streamId: u32 => 8,
        priority: u32 => 12,
        flag: CUpti_ActivityStreamFlag => 16,
        correlationId: u32 => 20,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityStreamFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityStreamFieldIds: u32 {
        STREAM_FIELD_KIND = 0,
        STREAM_FIELD_CONTEXT_ID = 1,
        STREAM_FIELD_STREAM_ID = 2,
        STREAM_FIELD_PRIORITY = 3,
        STREAM_FIELD_FLAG = 4,
        STREAM_FIELD_CORRELATION_ID = 5,
        STREAM_FIELD_MAX = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_KIND: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_CONTEXT_ID: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_STREAM_ID: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_PRIORITY: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_PRIORITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_FLAG: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_FLAG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_CORRELATION_ID: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const STREAM_FIELD_MAX: CUpti_ActivityStreamFieldIds = CUpti_ActivityStreamFieldIds::STREAM_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySynchronization2>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivitySynchronization2 {
        kind: CUpti_ActivityKind => 0,
        r#type: CUpti_ActivitySynchronizationType => 4,
        start: u64 => 8,
        end: u64 => 16,
        correlationId: u32 => 24,
        contextId: u32 => 28,
        streamId: u32 => 32,
        cudaEventId: u32 => 36,
        cudaEventSyncId: u64 => 40,
        returnValue: u32 => 48,
        pad: u32 => 52,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySynchronizationFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivitySynchronizationFieldIds: u32 {
        SYNCHRONIZATION_FIELD_KIND = 0,
        SYNCHRONIZATION_FIELD_TYPE = 1,
        SYNCHRONIZATION_FIELD_START = 2,
        SYNCHRONIZATION_FIELD_END = 3,
        SYNCHRONIZATION_FIELD_CORRELATION_ID = 4,
        SYNCHRONIZATION_FIELD_CONTEXT_ID = 5,
        SYNCHRONIZATION_FIELD_STREAM_ID = 6,
        SYNCHRONIZATION_FIELD_CUDA_EVENT_ID = 7,
        SYNCHRONIZATION_FIELD_CUDA_EVENT_SYNC_ID = 8,
        SYNCHRONIZATION_FIELD_RETURN_VALUE = 9,
        SYNCHRONIZATION_FIELD_MAX = 10,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_KIND: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_TYPE: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_START: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_END: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_CORRELATION_ID: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_CONTEXT_ID: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_STREAM_ID: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_CUDA_EVENT_ID: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_CUDA_EVENT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_CUDA_EVENT_SYNC_ID: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_CUDA_EVENT_SYNC_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_RETURN_VALUE: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_RETURN_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const SYNCHRONIZATION_FIELD_MAX: CUpti_ActivitySynchronizationFieldIds = CUpti_ActivitySynchronizationFieldIds::SYNCHRONIZATION_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstructionCorrelation>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityInstructionCorrelation {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        functionId: u32 => 12,
        pcOffset: u32 => 16,
        pad: u32 => 20,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_OpenAccEventKind>.
    pub enum CUpti_OpenAccEventKind: u32 {
        CUPTI_OPENACC_EVENT_KIND_INVALID = 0,
        CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT = 1,
        CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN = 2,
        CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN = 3,
        CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH = 4,
        CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD = 5,
        CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD = 6,
        CUPTI_OPENACC_EVENT_KIND_WAIT = 7,
        CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT = 8,
        CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT = 9,
        CUPTI_OPENACC_EVENT_KIND_UPDATE = 10,
        CUPTI_OPENACC_EVENT_KIND_ENTER_DATA = 11,
        CUPTI_OPENACC_EVENT_KIND_EXIT_DATA = 12,
        CUPTI_OPENACC_EVENT_KIND_CREATE = 13,
        CUPTI_OPENACC_EVENT_KIND_DELETE = 14,
        CUPTI_OPENACC_EVENT_KIND_ALLOC = 15,
        CUPTI_OPENACC_EVENT_KIND_FREE = 16,
        CUPTI_OPENACC_EVENT_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_INVALID: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_WAIT: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_WAIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_UPDATE: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_UPDATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_ENTER_DATA: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_ENTER_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_EXIT_DATA: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_EXIT_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_CREATE: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_CREATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_DELETE: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_DELETE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_ALLOC: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_ALLOC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_FREE: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_FREE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_EVENT_KIND_FORCE_INT: CUpti_OpenAccEventKind = CUpti_OpenAccEventKind::CUPTI_OPENACC_EVENT_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_OpenAccConstructKind>.
    pub enum CUpti_OpenAccConstructKind: u32 {
        CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN = 0,
        CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL = 1,
        CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS = 2,
        CUPTI_OPENACC_CONSTRUCT_KIND_LOOP = 3,
        CUPTI_OPENACC_CONSTRUCT_KIND_DATA = 4,
        CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA = 5,
        CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA = 6,
        CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA = 7,
        CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC = 8,
        CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE = 9,
        CUPTI_OPENACC_CONSTRUCT_KIND_INIT = 10,
        CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN = 11,
        CUPTI_OPENACC_CONSTRUCT_KIND_SET = 12,
        CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE = 13,
        CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE = 14,
        CUPTI_OPENACC_CONSTRUCT_KIND_WAIT = 15,
        CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API = 16,
        CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_LOOP: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_LOOP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_DATA: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_INIT: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_INIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_SET: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_SET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_WAIT: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_WAIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT: CUpti_OpenAccConstructKind = CUpti_OpenAccConstructKind::CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_OpenMpEventKind>.
    pub enum CUpti_OpenMpEventKind: u32 {
        CUPTI_OPENMP_EVENT_KIND_INVALID = 0,
        CUPTI_OPENMP_EVENT_KIND_PARALLEL = 1,
        CUPTI_OPENMP_EVENT_KIND_TASK = 2,
        CUPTI_OPENMP_EVENT_KIND_THREAD = 3,
        CUPTI_OPENMP_EVENT_KIND_IDLE = 4,
        CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER = 5,
        CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT = 6,
        CUPTI_OPENMP_EVENT_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_INVALID: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_PARALLEL: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_PARALLEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_TASK: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_TASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_THREAD: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_IDLE: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_IDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_OPENMP_EVENT_KIND_FORCE_INT: CUpti_OpenMpEventKind = CUpti_OpenMpEventKind::CUPTI_OPENMP_EVENT_KIND_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAcc>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 120, align = 8)]
    pub struct CUpti_ActivityOpenAcc {
        kind: CUpti_ActivityKind => 0,
        eventKind: CUpti_OpenAccEventKind => 4,
        parentConstruct: CUpti_OpenAccConstructKind => 8,
        version: u32 => 12,
        implicit: u32 => 16,
        deviceType: u32 => 20,
        deviceNumber: u32 => 24,
        threadId: u32 => 28,
        r#async: u64 => 32,
        asyncMap: u64 => 40,
        lineNo: u32 => 48,
        endLineNo: u32 => 52,
        funcLineNo: u32 => 56,
        funcEndLineNo: u32 => 60,
        start: u64 => 64,
        end: u64 => 72,
        cuDeviceId: u32 => 80,
        cuContextId: u32 => 84,
        cuStreamId: u32 => 88,
        cuProcessId: u32 => 92,
        cuThreadId: u32 => 96,
        externalId: u32 => 100,
        srcFile: *const c_char => 104,
        funcName: *const c_char => 112,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 152, align = 8)]
    pub struct CUpti_ActivityOpenAccData {
        kind: CUpti_ActivityKind => 0,
        eventKind: CUpti_OpenAccEventKind => 4,
        parentConstruct: CUpti_OpenAccConstructKind => 8,
        version: u32 => 12,
        implicit: u32 => 16,
        deviceType: u32 => 20,
        deviceNumber: u32 => 24,
        threadId: u32 => 28,
        r#async: u64 => 32,
        asyncMap: u64 => 40,
        lineNo: u32 => 48,
        endLineNo: u32 => 52,
        funcLineNo: u32 => 56,
        funcEndLineNo: u32 => 60,
        start: u64 => 64,
        end: u64 => 72,
        cuDeviceId: u32 => 80,
        cuContextId: u32 => 84,
        cuStreamId: u32 => 88,
        cuProcessId: u32 => 92,
        cuThreadId: u32 => 96,
        externalId: u32 => 100,
        srcFile: *const c_char => 104,
        funcName: *const c_char => 112,
        bytes: u64 => 120,
        hostPtr: u64 => 128,
        devicePtr: u64 => 136,
        varName: *const c_char => 144,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccDataFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityOpenAccDataFieldIds: u32 {
        OPENACC_DATA_FIELD_KIND = 0,
        OPENACC_DATA_FIELD_EVENT_KIND = 1,
        OPENACC_DATA_FIELD_PARENT_CONSTRUCT = 2,
        OPENACC_DATA_FIELD_VERSION = 3,
        OPENACC_DATA_FIELD_IMPLICIT = 4,
        OPENACC_DATA_FIELD_DEVICE_TYPE = 5,
        OPENACC_DATA_FIELD_DEVICE_NUMBER = 6,
        OPENACC_DATA_FIELD_THREAD_ID = 7,
        OPENACC_DATA_FIELD_ASYNC = 8,
        OPENACC_DATA_FIELD_ASYNC_MAP = 9,
        OPENACC_DATA_FIELD_LINE_NO = 10,
        OPENACC_DATA_FIELD_END_LINE_NO = 11,
        OPENACC_DATA_FIELD_FUNC_LINE_NO = 12,
        OPENACC_DATA_FIELD_FUNC_END_LINE_NO = 13,
        OPENACC_DATA_FIELD_START = 14,
        OPENACC_DATA_FIELD_END = 15,
        OPENACC_DATA_FIELD_CU_DEVICE_ID = 16,
        OPENACC_DATA_FIELD_CU_CONTEXT_ID = 17,
        OPENACC_DATA_FIELD_CU_STREAM_ID = 18,
        OPENACC_DATA_FIELD_CU_PROCESS_ID = 19,
        OPENACC_DATA_FIELD_CU_THREAD_ID = 20,
        OPENACC_DATA_FIELD_EXTERNAL_ID = 21,
        OPENACC_DATA_FIELD_SRC_FILE = 22,
        OPENACC_DATA_FIELD_FUNC_NAME = 23,
        OPENACC_DATA_FIELD_BYTES = 24,
        OPENACC_DATA_FIELD_HOST_PTR = 25,
        OPENACC_DATA_FIELD_DEVICE_PTR = 26,
        OPENACC_DATA_FIELD_VAR_NAME = 27,
        OPENACC_DATA_FIELD_MAX = 28,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_KIND: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_EVENT_KIND: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_EVENT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_PARENT_CONSTRUCT: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_PARENT_CONSTRUCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_VERSION: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_VERSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_IMPLICIT: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_IMPLICIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_DEVICE_TYPE: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_DEVICE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_DEVICE_NUMBER: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_DEVICE_NUMBER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_THREAD_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_ASYNC: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_ASYNC_MAP: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_ASYNC_MAP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_LINE_NO: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_END_LINE_NO: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_FUNC_LINE_NO: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_FUNC_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_FUNC_END_LINE_NO: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_FUNC_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_START: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_END: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_CU_DEVICE_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_CU_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_CU_CONTEXT_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_CU_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_CU_STREAM_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_CU_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_CU_PROCESS_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_CU_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_CU_THREAD_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_CU_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_EXTERNAL_ID: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_EXTERNAL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_SRC_FILE: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_SRC_FILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_FUNC_NAME: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_FUNC_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_BYTES: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_HOST_PTR: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_HOST_PTR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_DEVICE_PTR: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_DEVICE_PTR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_VAR_NAME: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_VAR_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_DATA_FIELD_MAX: CUpti_ActivityOpenAccDataFieldIds = CUpti_ActivityOpenAccDataFieldIds::OPENACC_DATA_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccLaunch>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 152, align = 8)]
    pub struct CUpti_ActivityOpenAccLaunch {
        kind: CUpti_ActivityKind => 0,
        eventKind: CUpti_OpenAccEventKind => 4,
        parentConstruct: CUpti_OpenAccConstructKind => 8,
        version: u32 => 12,
        implicit: u32 => 16,
        deviceType: u32 => 20,
        deviceNumber: u32 => 24,
        threadId: u32 => 28,
        r#async: u64 => 32,
        asyncMap: u64 => 40,
        lineNo: u32 => 48,
        endLineNo: u32 => 52,
        funcLineNo: u32 => 56,
        funcEndLineNo: u32 => 60,
        start: u64 => 64,
        end: u64 => 72,
        cuDeviceId: u32 => 80,
        cuContextId: u32 => 84,
        cuStreamId: u32 => 88,
        cuProcessId: u32 => 92,
        cuThreadId: u32 => 96,
        externalId: u32 => 100,
        srcFile: *const c_char => 104,
        funcName: *const c_char => 112,
        numGangs: u64 => 120,
        numWorkers: u64 => 128,
        vectorLength: u64 => 136,
        kernelName: *const c_char => 144,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccLaunchFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityOpenAccLaunchFieldIds: u32 {
        OPENACC_LAUNCH_FIELD_KIND = 0,
        OPENACC_LAUNCH_FIELD_EVENT_KIND = 1,
        OPENACC_LAUNCH_FIELD_PARENT_CONSTRUCT = 2,
        OPENACC_LAUNCH_FIELD_VERSION = 3,
        OPENACC_LAUNCH_FIELD_IMPLICIT = 4,
        OPENACC_LAUNCH_FIELD_DEVICE_TYPE = 5,
        OPENACC_LAUNCH_FIELD_DEVICE_NUMBER = 6,
        OPENACC_LAUNCH_FIELD_THREAD_ID = 7,
        OPENACC_LAUNCH_FIELD_ASYNC = 8,
        OPENACC_LAUNCH_FIELD_ASYNC_MAP = 9,
        OPENACC_LAUNCH_FIELD_LINE_NO = 10,
        OPENACC_LAUNCH_FIELD_END_LINE_NO = 11,
        OPENACC_LAUNCH_FIELD_FUNC_LINE_NO = 12,
        OPENACC_LAUNCH_FIELD_FUNC_END_LINE_NO = 13,
        OPENACC_LAUNCH_FIELD_START = 14,
        OPENACC_LAUNCH_FIELD_END = 15,
        OPENACC_LAUNCH_FIELD_CU_DEVICE_ID = 16,
        OPENACC_LAUNCH_FIELD_CU_CONTEXT_ID = 17,
        OPENACC_LAUNCH_FIELD_CU_STREAM_ID = 18,
        OPENACC_LAUNCH_FIELD_CU_PROCESS_ID = 19,
        OPENACC_LAUNCH_FIELD_CU_THREAD_ID = 20,
        OPENACC_LAUNCH_FIELD_EXTERNAL_ID = 21,
        OPENACC_LAUNCH_FIELD_SRC_FILE = 22,
        OPENACC_LAUNCH_FIELD_FUNC_NAME = 23,
        OPENACC_LAUNCH_FIELD_NUM_GANGS = 24,
        OPENACC_LAUNCH_FIELD_NUM_WORKERS = 25,
        OPENACC_LAUNCH_FIELD_VECTOR_LENGTH = 26,
        OPENACC_LAUNCH_FIELD_KERNEL_NAME = 27,
        OPENACC_LAUNCH_FIELD_MAX = 28,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_KIND: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_EVENT_KIND: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_EVENT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_PARENT_CONSTRUCT: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_PARENT_CONSTRUCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_VERSION: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_VERSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_IMPLICIT: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_IMPLICIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_DEVICE_TYPE: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_DEVICE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_DEVICE_NUMBER: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_DEVICE_NUMBER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_THREAD_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_ASYNC: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_ASYNC_MAP: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_ASYNC_MAP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_LINE_NO: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_END_LINE_NO: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_FUNC_LINE_NO: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_FUNC_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_FUNC_END_LINE_NO: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_FUNC_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_START: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_END: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_CU_DEVICE_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_CU_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_CU_CONTEXT_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_CU_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_CU_STREAM_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_CU_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_CU_PROCESS_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_CU_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_CU_THREAD_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_CU_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_EXTERNAL_ID: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_EXTERNAL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_SRC_FILE: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_SRC_FILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_FUNC_NAME: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_FUNC_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_NUM_GANGS: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_NUM_GANGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_NUM_WORKERS: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_NUM_WORKERS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_VECTOR_LENGTH: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_VECTOR_LENGTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_KERNEL_NAME: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_KERNEL_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_LAUNCH_FIELD_MAX: CUpti_ActivityOpenAccLaunchFieldIds = CUpti_ActivityOpenAccLaunchFieldIds::OPENACC_LAUNCH_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccOther>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 120, align = 8)]
    pub struct CUpti_ActivityOpenAccOther {
        kind: CUpti_ActivityKind => 0,
        eventKind: CUpti_OpenAccEventKind => 4,
        parentConstruct: CUpti_OpenAccConstructKind => 8,
        version: u32 => 12,
        implicit: u32 => 16,
        deviceType: u32 => 20,
        deviceNumber: u32 => 24,
        threadId: u32 => 28,
        r#async: u64 => 32,
        asyncMap: u64 => 40,
        lineNo: u32 => 48,
        endLineNo: u32 => 52,
        funcLineNo: u32 => 56,
        funcEndLineNo: u32 => 60,
        start: u64 => 64,
        end: u64 => 72,
        cuDeviceId: u32 => 80,
        cuContextId: u32 => 84,
        cuStreamId: u32 => 88,
        cuProcessId: u32 => 92,
        cuThreadId: u32 => 96,
        externalId: u32 => 100,
        srcFile: *const c_char => 104,
        funcName: *const c_char => 112,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenAccOtherFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityOpenAccOtherFieldIds: u32 {
        OPENACC_OTHER_FIELD_KIND = 0,
        OPENACC_OTHER_FIELD_EVENT_KIND = 1,
        OPENACC_OTHER_FIELD_PARENT_CONSTRUCT = 2,
        OPENACC_OTHER_FIELD_VERSION = 3,
        OPENACC_OTHER_FIELD_IMPLICIT = 4,
        OPENACC_OTHER_FIELD_DEVICE_TYPE = 5,
        OPENACC_OTHER_FIELD_DEVICE_NUMBER = 6,
        OPENACC_OTHER_FIELD_THREAD_ID = 7,
        OPENACC_OTHER_FIELD_ASYNC = 8,
        OPENACC_OTHER_FIELD_ASYNC_MAP = 9,
        OPENACC_OTHER_FIELD_LINE_NO = 10,
        OPENACC_OTHER_FIELD_END_LINE_NO = 11,
        OPENACC_OTHER_FIELD_FUNC_LINE_NO = 12,
        OPENACC_OTHER_FIELD_FUNC_END_LINE_NO = 13,
        OPENACC_OTHER_FIELD_START = 14,
        OPENACC_OTHER_FIELD_END = 15,
        OPENACC_OTHER_FIELD_CU_DEVICE_ID = 16,
        OPENACC_OTHER_FIELD_CU_CONTEXT_ID = 17,
        OPENACC_OTHER_FIELD_CU_STREAM_ID = 18,
        OPENACC_OTHER_FIELD_CU_PROCESS_ID = 19,
        OPENACC_OTHER_FIELD_CU_THREAD_ID = 20,
        OPENACC_OTHER_FIELD_EXTERNAL_ID = 21,
        OPENACC_OTHER_FIELD_SRC_FILE = 22,
        OPENACC_OTHER_FIELD_FUNC_NAME = 23,
        OPENACC_OTHER_FIELD_MAX = 24,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_KIND: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_EVENT_KIND: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_EVENT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_PARENT_CONSTRUCT: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_PARENT_CONSTRUCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_VERSION: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_VERSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_IMPLICIT: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_IMPLICIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_DEVICE_TYPE: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_DEVICE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_DEVICE_NUMBER: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_DEVICE_NUMBER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_THREAD_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_ASYNC: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_ASYNC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_ASYNC_MAP: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_ASYNC_MAP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_LINE_NO: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_END_LINE_NO: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_FUNC_LINE_NO: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_FUNC_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_FUNC_END_LINE_NO: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_FUNC_END_LINE_NO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_START: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_END: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_CU_DEVICE_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_CU_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_CU_CONTEXT_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_CU_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_CU_STREAM_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_CU_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_CU_PROCESS_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_CU_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_CU_THREAD_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_CU_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_EXTERNAL_ID: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_EXTERNAL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_SRC_FILE: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_SRC_FILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_FUNC_NAME: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_FUNC_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENACC_OTHER_FIELD_MAX: CUpti_ActivityOpenAccOtherFieldIds = CUpti_ActivityOpenAccOtherFieldIds::OPENACC_OTHER_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenMp>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityOpenMp {
        kind: CUpti_ActivityKind => 0,
        eventKind: CUpti_OpenMpEventKind => 4,
        version: u32 => 8,
        threadId: u32 => 12,
        start: u64 => 16,
        end: u64 => 24,
        cuProcessId: u32 => 32,
        cuThreadId: u32 => 36,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOpenMpFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityOpenMpFieldIds: u32 {
        OPENMP_FIELD_KIND = 0,
        OPENMP_FIELD_EVENT_KIND = 1,
        OPENMP_FIELD_START = 2,
        OPENMP_FIELD_END = 3,
        OPENMP_FIELD_CU_THREAD_ID = 4,
        OPENMP_FIELD_CU_PROCESS_ID = 5,
        OPENMP_FIELD_MAX = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_KIND: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_EVENT_KIND: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_EVENT_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_START: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_END: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_CU_THREAD_ID: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_CU_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_CU_PROCESS_ID: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_CU_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const OPENMP_FIELD_MAX: CUpti_ActivityOpenMpFieldIds = CUpti_ActivityOpenMpFieldIds::OPENMP_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ExternalCorrelationKind>.
    pub enum CUpti_ExternalCorrelationKind: u32 {
        CUPTI_EXTERNAL_CORRELATION_KIND_INVALID = 0,
        CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN = 1,
        CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC = 2,
        CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0 = 3,
        CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1 = 4,
        CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2 = 5,
        CUPTI_EXTERNAL_CORRELATION_KIND_SIZE = 6,
        CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_INVALID: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_SIZE: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT: CUpti_ExternalCorrelationKind = CUpti_ExternalCorrelationKind::CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityExternalCorrelation>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityExternalCorrelation {
        kind: CUpti_ActivityKind => 0,
        externalKind: CUpti_ExternalCorrelationKind => 4,
        externalId: u64 => 8,
        correlationId: u32 => 16,
        reserved: u32 => 20,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityExternalCorrelationFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityExternalCorrelationFieldIds: u32 {
        EXTERNAL_CORRELATION_FIELD_KIND = 0,
        EXTERNAL_CORRELATION_FIELD_EXTERNAL_KIND = 1,
        EXTERNAL_CORRELATION_FIELD_EXTERNAL_ID = 2,
        EXTERNAL_CORRELATION_FIELD_CORRELATION_ID = 3,
        EXTERNAL_CORRELATION_FIELD_MAX = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const EXTERNAL_CORRELATION_FIELD_KIND: CUpti_ActivityExternalCorrelationFieldIds = CUpti_ActivityExternalCorrelationFieldIds::EXTERNAL_CORRELATION_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const EXTERNAL_CORRELATION_FIELD_EXTERNAL_KIND: CUpti_ActivityExternalCorrelationFieldIds = CUpti_ActivityExternalCorrelationFieldIds::EXTERNAL_CORRELATION_FIELD_EXTERNAL_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const EXTERNAL_CORRELATION_FIELD_EXTERNAL_ID: CUpti_ActivityExternalCorrelationFieldIds = CUpti_ActivityExternalCorrelationFieldIds::EXTERNAL_CORRELATION_FIELD_EXTERNAL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const EXTERNAL_CORRELATION_FIELD_CORRELATION_ID: CUpti_ActivityExternalCorrelationFieldIds = CUpti_ActivityExternalCorrelationFieldIds::EXTERNAL_CORRELATION_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const EXTERNAL_CORRELATION_FIELD_MAX: CUpti_ActivityExternalCorrelationFieldIds = CUpti_ActivityExternalCorrelationFieldIds::EXTERNAL_CORRELATION_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DevType>.
    pub enum CUpti_DevType: u32 {
        CUPTI_DEV_TYPE_INVALID = 0,
        CUPTI_DEV_TYPE_GPU = 1,
        CUPTI_DEV_TYPE_NPU = 2,
        CUPTI_DEV_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_DEV_TYPE_INVALID: CUpti_DevType = CUpti_DevType::CUPTI_DEV_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
pub const CUPTI_DEV_TYPE_GPU: CUpti_DevType = CUpti_DevType::CUPTI_DEV_TYPE_GPU;
#[allow(dead_code, missing_docs)]
pub const CUPTI_DEV_TYPE_NPU: CUpti_DevType = CUpti_DevType::CUPTI_DEV_TYPE_NPU;
#[allow(dead_code, missing_docs)]
pub const CUPTI_DEV_TYPE_FORCE_INT: CUpti_DevType = CUpti_DevType::CUPTI_DEV_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLinkNpu>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 8, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 8, align = 1))]
    pub struct CUpti_ActivityNvLinkNpu {
        index: u32 => 0,
        domainId: u32 => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink5>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 88, align = 8)]
    pub struct CUpti_ActivityNvLink5 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: CUpti_ActivityNvLinkNpu => 16,
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: CUpti_ActivityNvLinkNpu => 32,
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: *mut u32 => 56,
        portDev1: *mut u32 => 64,
        bandwidth: u64 => 72,
        nvswitchConnected: u8 => 80,
        pad: [u8; 7] => 81,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLinkFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityNvLinkFieldIds: u32 {
        NVLINK_FIELD_KIND = 0,
        NVLINK_FIELD_NVLINK_VERSION = 1,
        NVLINK_FIELD_TYPE_DEV0 = 2,
        NVLINK_FIELD_TYPE_DEV1 = 3,
        NVLINK_FIELD_ID_DEV0 = 4,
        NVLINK_FIELD_ID_DEV1 = 5,
        NVLINK_FIELD_FLAG = 6,
        NVLINK_FIELD_PHYSICAL_NVLINK_COUNT = 7,
        NVLINK_FIELD_PORT_DEV0 = 8,
        NVLINK_FIELD_PORT_DEV1 = 9,
        NVLINK_FIELD_BANDWIDTH = 10,
        NVLINK_FIELD_NVSWITCH_CONNECTED = 11,
        NVLINK_FIELD_MAX = 12,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_KIND: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_NVLINK_VERSION: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_NVLINK_VERSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_TYPE_DEV0: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_TYPE_DEV0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_TYPE_DEV1: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_TYPE_DEV1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_ID_DEV0: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_ID_DEV0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_ID_DEV1: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_ID_DEV1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_FLAG: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_FLAG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_PHYSICAL_NVLINK_COUNT: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_PHYSICAL_NVLINK_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_PORT_DEV0: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_PORT_DEV0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_PORT_DEV1: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_PORT_DEV1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_BANDWIDTH: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_NVSWITCH_CONNECTED: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_NVSWITCH_CONNECTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVLINK_FIELD_MAX: CUpti_ActivityNvLinkFieldIds = CUpti_ActivityNvLinkFieldIds::NVLINK_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_PcieDeviceType>.
    pub enum CUpti_PcieDeviceType: u32 {
        CUPTI_PCIE_DEVICE_TYPE_GPU = 0,
        CUPTI_PCIE_DEVICE_TYPE_BRIDGE = 1,
        CUPTI_PCIE_DEVICE_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_PCIE_DEVICE_TYPE_GPU: CUpti_PcieDeviceType = CUpti_PcieDeviceType::CUPTI_PCIE_DEVICE_TYPE_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_PCIE_DEVICE_TYPE_BRIDGE: CUpti_PcieDeviceType = CUpti_PcieDeviceType::CUPTI_PCIE_DEVICE_TYPE_BRIDGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_PCIE_DEVICE_TYPE_FORCE_INT: CUpti_PcieDeviceType = CUpti_PcieDeviceType::CUPTI_PCIE_DEVICE_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPcieGpuAttr>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 144, align = 4))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 144, align = 1))]
    pub struct CUpti_ActivityPcieGpuAttr {
        uuidDev: CUuuid => 0,
        peerDev: [CUdevice; 32] => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPcieBridgeAttr>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 8, align = 2))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 8, align = 1))]
    pub struct CUpti_ActivityPcieBridgeAttr {
        secondaryBus: u16 => 0,
        deviceId: u16 => 2,
        vendorId: u16 => 4,
        pad0: u16 => 6,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPcie>.
    #[since(13.5)]
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 168, align = 8)]
    pub struct CUpti_ActivityPcie {
        kind: CUpti_ActivityKind => 0,
        r#type: CUpti_PcieDeviceType => 4,
        id: union {
            devId: CUdevice => 8,
            bridgeId: u32 => 8,
        },
        domain: u32 => 12,
        pcieGeneration: u16 => 16,
        linkRate: u16 => 18,
        linkWidth: u16 => 20,
        upstreamBus: u16 => 22,
        attr: union {
            gpuAttr: CUpti_ActivityPcieGpuAttr => 24,
            bridgeAttr: CUpti_ActivityPcieBridgeAttr => 24,
        },
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPcieFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityPcieFieldIds: u32 {
        PCIE_FIELD_KIND = 0,
        PCIE_FIELD_TYPE = 1,
        PCIE_FIELD_ID = 2,
        PCIE_FIELD_DOMAIN = 3,
        PCIE_FIELD_PCIE_GENERATION = 4,
        PCIE_FIELD_LINK_RATE = 5,
        PCIE_FIELD_LINK_WIDTH = 6,
        PCIE_FIELD_UPSTREAM_BUS = 7,
        PCIE_FIELD_ATTR = 8,
        PCIE_FIELD_MAX = 9,
    }
}
#[allow(dead_code, missing_docs)]
pub const PCIE_FIELD_KIND: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_KIND;
#[allow(dead_code, missing_docs)]
pub const PCIE_FIELD_TYPE: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_TYPE;
#[allow(dead_code, missing_docs)]
pub const PCIE_FIELD_ID: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const PCIE_FIELD_DOMAIN: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_DOMAIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const PCIE_FIELD_PCIE_GENERATION: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_PCIE_GENERATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const PCIE_FIELD_LINK_RATE: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_LINK_RATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const PCIE_FIELD_LINK_WIDTH: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_LINK_WIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const PCIE_FIELD_UPSTREAM_BUS: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_UPSTREAM_BUS;
#[allow(dead_code, missing_docs)]
pub const PCIE_FIELD_ATTR: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_ATTR;
#[allow(dead_code, missing_docs)]
pub const PCIE_FIELD_MAX: CUpti_ActivityPcieFieldIds = CUpti_ActivityPcieFieldIds::PCIE_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_PcieGen>.
    pub enum CUpti_PcieGen: u32 {
        CUPTI_PCIE_GEN_GEN1 = 1,
        CUPTI_PCIE_GEN_GEN2 = 2,
        CUPTI_PCIE_GEN_GEN3 = 3,
        CUPTI_PCIE_GEN_GEN4 = 4,
        CUPTI_PCIE_GEN_GEN5 = 5,
        #[since(12.9)]
        CUPTI_PCIE_GEN_GEN6 = 6,
        CUPTI_PCIE_GEN_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN1: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN1;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN2: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN2;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN3: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN3;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN4: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN4;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN5: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN5;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_GEN6: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_GEN6;
#[allow(dead_code, missing_docs)]
pub const CUPTI_PCIE_GEN_FORCE_INT: CUpti_PcieGen = CUpti_PcieGen::CUPTI_PCIE_GEN_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ConfidentialComputeRotationEventType>.
    #[since(12.9)]
    pub enum CUpti_ConfidentialComputeRotationEventType: u32 {
        CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT = 0,
        CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED = 1,
        CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED = 2,
        CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED = 3,
        CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT: CUpti_ConfidentialComputeRotationEventType = CUpti_ConfidentialComputeRotationEventType::CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED: CUpti_ConfidentialComputeRotationEventType = CUpti_ConfidentialComputeRotationEventType::CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED: CUpti_ConfidentialComputeRotationEventType = CUpti_ConfidentialComputeRotationEventType::CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED: CUpti_ConfidentialComputeRotationEventType = CUpti_ConfidentialComputeRotationEventType::CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT: CUpti_ConfidentialComputeRotationEventType = CUpti_ConfidentialComputeRotationEventType::CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityConfidentialComputeRotation>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityConfidentialComputeRotation {
        kind: CUpti_ActivityKind => 0,
        eventType: CUpti_ConfidentialComputeRotationEventType => 4,
        deviceId: u32 => 8,
        contextId: u32 => 12,
        channelId: u32 => 16,
        channelType: CUpti_ChannelType => 20,
        timestamp: u64 => 24,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityConfidentialComputeRotationFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityConfidentialComputeRotationFieldIds: u32 {
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_KIND = 0,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_EVENT_TYPE = 1,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_DEVICE_ID = 2,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CONTEXT_ID = 3,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_ID = 4,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_TYPE = 5,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_TIMESTAMP = 6,
        CONFIDENTIAL_COMPUTE_ROTATION_FIELD_MAX = 7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_KIND: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_EVENT_TYPE: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_EVENT_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_DEVICE_ID: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CONTEXT_ID: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_ID: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_TYPE: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_TIMESTAMP: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CONFIDENTIAL_COMPUTE_ROTATION_FIELD_MAX: CUpti_ActivityConfidentialComputeRotationFieldIds = CUpti_ActivityConfidentialComputeRotationFieldIds::CONFIDENTIAL_COMPUTE_ROTATION_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstantaneousEvent>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityInstantaneousEvent {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_EventID => 4,
        value: u64 => 8,
        timestamp: u64 => 16,
        deviceId: u32 => 24,
        reserved: u32 => 28,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstantaneousEventInstance>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityInstantaneousEventInstance {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_EventID => 4,
        value: u64 => 8,
        timestamp: u64 => 16,
        deviceId: u32 => 24,
        instance: u8 => 28,
        pad: [u8; 3] => 29,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstantaneousMetric>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityInstantaneousMetric {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_MetricID => 4,
        value: CUpti_MetricValue => 8,
        timestamp: u64 => 16,
        deviceId: u32 => 24,
        flags: u8 => 28,
        pad: [u8; 3] => 29,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityInstantaneousMetricInstance>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityInstantaneousMetricInstance {
        kind: CUpti_ActivityKind => 0,
        id: CUpti_MetricID => 4,
        value: CUpti_MetricValue => 8,
        timestamp: u64 => 16,
        deviceId: u32 => 24,
        flags: u8 => 28,
        instance: u8 => 29,
        pad: [u8; 2] => 30,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityJitEntryType>.
    pub enum CUpti_ActivityJitEntryType: u32 {
        CUPTI_ACTIVITY_JIT_ENTRY_INVALID = 0,
        CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN = 1,
        CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX = 2,
        CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_ENTRY_INVALID: CUpti_ActivityJitEntryType = CUpti_ActivityJitEntryType::CUPTI_ACTIVITY_JIT_ENTRY_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN: CUpti_ActivityJitEntryType = CUpti_ActivityJitEntryType::CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX: CUpti_ActivityJitEntryType = CUpti_ActivityJitEntryType::CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT: CUpti_ActivityJitEntryType = CUpti_ActivityJitEntryType::CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityJitOperationType>.
    pub enum CUpti_ActivityJitOperationType: u32 {
        CUPTI_ACTIVITY_JIT_OPERATION_INVALID = 0,
        CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD = 1,
        CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE = 2,
        CUPTI_ACTIVITY_JIT_OPERATION_COMPILE = 3,
        CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_OPERATION_INVALID: CUpti_ActivityJitOperationType = CUpti_ActivityJitOperationType::CUPTI_ACTIVITY_JIT_OPERATION_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD: CUpti_ActivityJitOperationType = CUpti_ActivityJitOperationType::CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE: CUpti_ActivityJitOperationType = CUpti_ActivityJitOperationType::CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_OPERATION_COMPILE: CUpti_ActivityJitOperationType = CUpti_ActivityJitOperationType::CUPTI_ACTIVITY_JIT_OPERATION_COMPILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT: CUpti_ActivityJitOperationType = CUpti_ActivityJitOperationType::CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityJit2>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityJit2 {
        kind: CUpti_ActivityKind => 0,
        jitEntryType: CUpti_ActivityJitEntryType => 4,
        jitOperationType: CUpti_ActivityJitOperationType => 8,
        deviceId: u32 => 12,
        start: u64 => 16,
        end: u64 => 24,
        correlationId: u32 => 32,
        padding: u32 => 36,
        jitOperationCorrelationId: u64 => 40,
        cacheSize: u64 => 48,
        cachePath: *const c_char => 56,
        processId: u32 => 64,
        threadId: u32 => 68,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityJitFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityJitFieldIds: u32 {
        JIT_FIELD_KIND = 0,
        JIT_FIELD_ENTRY_TYPE = 1,
        JIT_FIELD_OPERATION_TYPE = 2,
        JIT_FIELD_DEVICE_ID = 3,
        JIT_FIELD_START = 4,
        JIT_FIELD_END = 5,
        JIT_FIELD_CORRELATION_ID = 6,
        JIT_FIELD_OPERATION_CORRELATION_ID = 7,
        JIT_FIELD_CACHE_SIZE = 8,
        JIT_FIELD_CACHE_PATH = 9,
        JIT_FIELD_PROCESS_ID = 10,
        JIT_FIELD_THREAD_ID = 11,
        JIT_FIELD_MAX = 12,
    }
}
#[allow(dead_code, missing_docs)]
pub const JIT_FIELD_KIND: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_ENTRY_TYPE: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_ENTRY_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_OPERATION_TYPE: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_OPERATION_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_DEVICE_ID: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
pub const JIT_FIELD_START: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_START;
#[allow(dead_code, missing_docs)]
pub const JIT_FIELD_END: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_CORRELATION_ID: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_OPERATION_CORRELATION_ID: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_OPERATION_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_CACHE_SIZE: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_CACHE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_CACHE_PATH: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_CACHE_PATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_PROCESS_ID: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const JIT_FIELD_THREAD_ID: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
pub const JIT_FIELD_MAX: CUpti_ActivityJitFieldIds = CUpti_ActivityJitFieldIds::JIT_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphTrace2>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 56, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 56, align = 1))]
    pub struct CUpti_ActivityGraphTrace2 {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        start: u64 => 8,
        end: u64 => 16,
        deviceId: u32 => 24,
        graphId: u32 => 28,
        contextId: u32 => 32,
        streamId: u32 => 36,
        reserved: *mut c_void => 40,
        endDeviceId: u32 => 48,
        endContextId: u32 => 52,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphTraceFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityGraphTraceFieldIds: u32 {
        GRAPH_TRACE_FIELD_KIND = 0,
        GRAPH_TRACE_FIELD_CORRELATION_ID = 1,
        GRAPH_TRACE_FIELD_START = 2,
        GRAPH_TRACE_FIELD_END = 3,
        GRAPH_TRACE_FIELD_DEVICE_ID = 4,
        GRAPH_TRACE_FIELD_GRAPH_ID = 5,
        GRAPH_TRACE_FIELD_CONTEXT_ID = 6,
        GRAPH_TRACE_FIELD_STREAM_ID = 7,
        GRAPH_TRACE_FIELD_END_DEVICE_ID = 8,
        GRAPH_TRACE_FIELD_END_CONTEXT_ID = 9,
        GRAPH_TRACE_FIELD_MAX = 10,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_KIND: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_CORRELATION_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_START: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_END: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_DEVICE_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_GRAPH_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_CONTEXT_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_STREAM_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_END_DEVICE_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_END_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_END_CONTEXT_ID: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_END_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_TRACE_FIELD_MAX: CUpti_ActivityGraphTraceFieldIds = CUpti_ActivityGraphTraceFieldIds::GRAPH_TRACE_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DeviceGraphLaunchMode>.
    #[since(12.9)]
    pub enum CUpti_DeviceGraphLaunchMode: u32 {
        CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID = 0,
        CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET = 1,
        CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL = 2,
        CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID: CUpti_DeviceGraphLaunchMode = CUpti_DeviceGraphLaunchMode::CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET: CUpti_DeviceGraphLaunchMode = CUpti_DeviceGraphLaunchMode::CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL: CUpti_DeviceGraphLaunchMode = CUpti_DeviceGraphLaunchMode::CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING: CUpti_DeviceGraphLaunchMode = CUpti_DeviceGraphLaunchMode::CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDeviceGraphTrace>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 56, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 56, align = 1))]
    pub struct CUpti_ActivityDeviceGraphTrace {
        kind: CUpti_ActivityKind => 0,
        deviceId: u32 => 4,
        start: u64 => 8,
        end: u64 => 16,
        graphId: u32 => 24,
        launcherGraphId: u32 => 28,
        deviceLaunchMode: u32 => 32,
        contextId: u32 => 36,
        streamId: u64 => 40,
        reserved: *mut c_void => 48,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDeviceGraphTraceFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityDeviceGraphTraceFieldIds: u32 {
        DEVICE_GRAPH_TRACE_FIELD_KIND = 0,
        DEVICE_GRAPH_TRACE_FIELD_DEVICE_ID = 1,
        DEVICE_GRAPH_TRACE_FIELD_START = 2,
        DEVICE_GRAPH_TRACE_FIELD_END = 3,
        DEVICE_GRAPH_TRACE_FIELD_GRAPH_ID = 4,
        DEVICE_GRAPH_TRACE_FIELD_LAUNCHER_GRAPH_ID = 5,
        DEVICE_GRAPH_TRACE_FIELD_DEVICE_LAUNCH_MODE = 6,
        DEVICE_GRAPH_TRACE_FIELD_CONTEXT_ID = 7,
        DEVICE_GRAPH_TRACE_FIELD_STREAM_ID = 8,
        DEVICE_GRAPH_TRACE_FIELD_MAX = 9,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_KIND: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_DEVICE_ID: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_START: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_END: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_GRAPH_ID: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_LAUNCHER_GRAPH_ID: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_LAUNCHER_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_DEVICE_LAUNCH_MODE: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_DEVICE_LAUNCH_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_CONTEXT_ID: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_STREAM_ID: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const DEVICE_GRAPH_TRACE_FIELD_MAX: CUpti_ActivityDeviceGraphTraceFieldIds = CUpti_ActivityDeviceGraphTraceFieldIds::DEVICE_GRAPH_TRACE_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemDecompress>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 64, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 64, align = 1))]
    pub struct CUpti_ActivityMemDecompress {
        kind: CUpti_ActivityKind => 0,
        deviceId: u32 => 4,
        contextId: u32 => 8,
        streamId: u32 => 12,
        channelID: u32 => 16,
        channelType: CUpti_ChannelType => 20,
        correlationId: u32 => 24,
        numberOfOperations: u32 => 28,
        sourceBytes: u64 => 32,
        reserved0: *mut c_void => 40,
        start: u64 => 48,
        end: u64 => 56,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemDecompressFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityMemDecompressFieldIds: u32 {
        MEM_DECOMPRESS_FIELD_KIND = 0,
        MEM_DECOMPRESS_FIELD_DEVICE_ID = 1,
        MEM_DECOMPRESS_FIELD_CONTEXT_ID = 2,
        MEM_DECOMPRESS_FIELD_STREAM_ID = 3,
        MEM_DECOMPRESS_FIELD_CHANNEL_ID = 4,
        MEM_DECOMPRESS_FIELD_CHANNEL_TYPE = 5,
        MEM_DECOMPRESS_FIELD_CORRELATION_ID = 6,
        MEM_DECOMPRESS_FIELD_NUMBER_OF_OPERATIONS = 7,
        MEM_DECOMPRESS_FIELD_SOURCE_BYTES = 8,
        MEM_DECOMPRESS_FIELD_START = 9,
        MEM_DECOMPRESS_FIELD_END = 10,
        MEM_DECOMPRESS_FIELD_MAX = 11,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_KIND: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_DEVICE_ID: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_CONTEXT_ID: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_STREAM_ID: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_CHANNEL_ID: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_CHANNEL_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_CHANNEL_TYPE: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_CHANNEL_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_CORRELATION_ID: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_NUMBER_OF_OPERATIONS: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_NUMBER_OF_OPERATIONS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_SOURCE_BYTES: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_SOURCE_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_START: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_END: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const MEM_DECOMPRESS_FIELD_MAX: CUpti_ActivityMemDecompressFieldIds = CUpti_ActivityMemDecompressFieldIds::MEM_DECOMPRESS_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphHostNode>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 56, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 56, align = 1))]
    pub struct CUpti_ActivityGraphHostNode {
        kind: CUpti_ActivityKind => 0,
        streamId: u32 => 4,
        contextId: u32 => 8,
        deviceId: u32 => 12,
        correlationId: u32 => 16,
        graphId: u32 => 20,
        graphNodeId: u64 => 24,
        processId: u32 => 32,
        threadId: u32 => 36,
        start: u64 => 40,
        end: u64 => 48,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphHostNodeFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityGraphHostNodeFieldIds: u32 {
        GRAPH_HOST_NODE_FIELD_KIND = 0,
        GRAPH_HOST_NODE_FIELD_STREAM_ID = 1,
        GRAPH_HOST_NODE_FIELD_CONTEXT_ID = 2,
        GRAPH_HOST_NODE_FIELD_DEVICE_ID = 3,
        GRAPH_HOST_NODE_FIELD_CORRELATION_ID = 4,
        GRAPH_HOST_NODE_FIELD_GRAPH_ID = 5,
        GRAPH_HOST_NODE_FIELD_GRAPH_NODE_ID = 6,
        GRAPH_HOST_NODE_FIELD_PROCESS_ID = 7,
        GRAPH_HOST_NODE_FIELD_THREAD_ID = 8,
        GRAPH_HOST_NODE_FIELD_START = 9,
        GRAPH_HOST_NODE_FIELD_END = 10,
        GRAPH_HOST_NODE_FIELD_MAX = 11,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_KIND: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_STREAM_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_CONTEXT_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_DEVICE_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_CORRELATION_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_GRAPH_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_GRAPH_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_GRAPH_NODE_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_GRAPH_NODE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_PROCESS_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_THREAD_ID: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_START: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_END: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GRAPH_HOST_NODE_FIELD_MAX: CUpti_ActivityGraphHostNodeFieldIds = CUpti_ActivityGraphHostNodeFieldIds::GRAPH_HOST_NODE_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ComputeEngineCtxSwitchOperationType>.
    #[since(13.5)]
    pub enum CUpti_ComputeEngineCtxSwitchOperationType: u32 {
        CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_INVALID = 0,
        CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_START = 1,
        CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_END = 2,
        CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_COUNT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_INVALID: CUpti_ComputeEngineCtxSwitchOperationType = CUpti_ComputeEngineCtxSwitchOperationType::CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_START: CUpti_ComputeEngineCtxSwitchOperationType = CUpti_ComputeEngineCtxSwitchOperationType::CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_END: CUpti_ComputeEngineCtxSwitchOperationType = CUpti_ComputeEngineCtxSwitchOperationType::CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_COUNT: CUpti_ComputeEngineCtxSwitchOperationType = CUpti_ComputeEngineCtxSwitchOperationType::CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_COUNT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityComputeEngineCtxSwitch>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 24, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 24, align = 1))]
    pub struct CUpti_ActivityComputeEngineCtxSwitch {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        timestamp: u64 => 8,
        operationType: CUpti_ComputeEngineCtxSwitchOperationType => 16,
        padding: u32 => 20,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityComputeEngineCtxSwitchFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityComputeEngineCtxSwitchFieldIds: u32 {
        COMPUTE_ENGINE_CTX_SWITCH_FIELD_KIND = 0,
        COMPUTE_ENGINE_CTX_SWITCH_FIELD_CONTEXT_ID = 1,
        COMPUTE_ENGINE_CTX_SWITCH_FIELD_TIMESTAMP = 2,
        COMPUTE_ENGINE_CTX_SWITCH_FIELD_OPERATION_TYPE = 3,
        COMPUTE_ENGINE_CTX_SWITCH_FIELD_MAX = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const COMPUTE_ENGINE_CTX_SWITCH_FIELD_KIND: CUpti_ActivityComputeEngineCtxSwitchFieldIds = CUpti_ActivityComputeEngineCtxSwitchFieldIds::COMPUTE_ENGINE_CTX_SWITCH_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const COMPUTE_ENGINE_CTX_SWITCH_FIELD_CONTEXT_ID: CUpti_ActivityComputeEngineCtxSwitchFieldIds = CUpti_ActivityComputeEngineCtxSwitchFieldIds::COMPUTE_ENGINE_CTX_SWITCH_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const COMPUTE_ENGINE_CTX_SWITCH_FIELD_TIMESTAMP: CUpti_ActivityComputeEngineCtxSwitchFieldIds = CUpti_ActivityComputeEngineCtxSwitchFieldIds::COMPUTE_ENGINE_CTX_SWITCH_FIELD_TIMESTAMP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const COMPUTE_ENGINE_CTX_SWITCH_FIELD_OPERATION_TYPE: CUpti_ActivityComputeEngineCtxSwitchFieldIds = CUpti_ActivityComputeEngineCtxSwitchFieldIds::COMPUTE_ENGINE_CTX_SWITCH_FIELD_OPERATION_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const COMPUTE_ENGINE_CTX_SWITCH_FIELD_MAX: CUpti_ActivityComputeEngineCtxSwitchFieldIds = CUpti_ActivityComputeEngineCtxSwitchFieldIds::COMPUTE_ENGINE_CTX_SWITCH_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityHostLaunch>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[cfg_attr(not(target_os = "windows"), layout(size = 48, align = 8))]
    #[cfg_attr(target_os = "windows", repr(packed))]
    #[cfg_attr(target_os = "windows", layout(size = 48, align = 1))]
    pub struct CUpti_ActivityHostLaunch {
        kind: CUpti_ActivityKind => 0,
        streamId: u32 => 4,
        contextId: u32 => 8,
        deviceId: u32 => 12,
        correlationId: u32 => 16,
        processId: u32 => 20,
        threadId: u32 => 24,
        padding: u32 => 28,
        start: u64 => 32,
        end: u64 => 40,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityHostLaunchFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityHostLaunchFieldIds: u32 {
        HOST_LAUNCH_FIELD_KIND = 0,
        HOST_LAUNCH_FIELD_STREAM_ID = 1,
        HOST_LAUNCH_FIELD_CONTEXT_ID = 2,
        HOST_LAUNCH_FIELD_DEVICE_ID = 3,
        HOST_LAUNCH_FIELD_CORRELATION_ID = 4,
        HOST_LAUNCH_FIELD_PROCESS_ID = 5,
        HOST_LAUNCH_FIELD_THREAD_ID = 6,
        HOST_LAUNCH_FIELD_START = 7,
        HOST_LAUNCH_FIELD_END = 8,
        HOST_LAUNCH_FIELD_MAX = 9,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_KIND: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_STREAM_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_STREAM_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_CONTEXT_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_DEVICE_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_CORRELATION_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_CORRELATION_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_PROCESS_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_PROCESS_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_THREAD_ID: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_THREAD_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_START: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_END: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_END;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const HOST_LAUNCH_FIELD_MAX: CUpti_ActivityHostLaunchFieldIds = CUpti_ActivityHostLaunchFieldIds::HOST_LAUNCH_FIELD_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGreenContext3>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 304, align = 8)]
    pub struct CUpti_ActivityGreenContext3 {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        parentContextId: u32 => 8,
        deviceId: u32 => 12,
        numTpcs: u32 => 16,
        numMultiprocessors: u16 => 20,
        logicalTpcMaskSize: u8 => 22,
        padding: u8 => 23,
        logicalTpcMask: [u32; 32] => 24,
        workqueueResourceId: u64 => 152,
        workqueueConcurrencyLimit: u32 => 160,
        workqueueSharingScope: u32 => 164,
        workqueueChannelCount: u32 => 168,
        padding2: u32 => 172,
        workqueueChannelIds: [u32; 32] => 176,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGreenContextFieldIds>.
    #[since(13.5)]
    pub enum CUpti_ActivityGreenContextFieldIds: u32 {
        GREEN_CONTEXT_FIELD_KIND = 0,
        GREEN_CONTEXT_FIELD_CONTEXT_ID = 1,
        GREEN_CONTEXT_FIELD_PARENT_CONTEXT_ID = 2,
        GREEN_CONTEXT_FIELD_DEVICE_ID = 3,
        GREEN_CONTEXT_FIELD_NUM_MULTIPROCESSORS = 4,
        GREEN_CONTEXT_FIELD_NUM_TPCS = 5,
        GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK_SIZE = 6,
        GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK = 7,
        GREEN_CONTEXT_FIELD_WORKQUEUE_RESOURCE_ID = 8,
        GREEN_CONTEXT_FIELD_WORKQUEUE_CONCURRENCY_LIMIT = 9,
        GREEN_CONTEXT_FIELD_WORKQUEUE_SHARING_SCOPE = 10,
        GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_COUNT = 11,
        GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_IDS = 12,
        GREEN_CONTEXT_FIELD_MAX = 13,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_KIND: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_KIND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_CONTEXT_ID: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_PARENT_CONTEXT_ID: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_PARENT_CONTEXT_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_DEVICE_ID: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_NUM_MULTIPROCESSORS: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_NUM_MULTIPROCESSORS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_NUM_TPCS: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_NUM_TPCS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK_SIZE: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_WORKQUEUE_RESOURCE_ID: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_WORKQUEUE_RESOURCE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_WORKQUEUE_CONCURRENCY_LIMIT: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_WORKQUEUE_CONCURRENCY_LIMIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_WORKQUEUE_SHARING_SCOPE: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_WORKQUEUE_SHARING_SCOPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_COUNT: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_IDS: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_IDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const GREEN_CONTEXT_FIELD_MAX: CUpti_ActivityGreenContextFieldIds = CUpti_ActivityGreenContextFieldIds::GREEN_CONTEXT_FIELD_MAX;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityAttribute>.
    pub enum CUpti_ActivityAttribute: u32 {
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE = 0,
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP = 1,
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT = 2,
        CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE = 3,
        CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT = 4,
        CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER = 5,
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE = 6,
        CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE = 7,
        CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED = 8,
        #[since(12.9)]
        CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER = 9,
        #[since(12.9)]
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS = 10,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_USER_DEFINED_RECORDS = 11,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_MULTIPLE_SUBSCRIBER_STATE = 12,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_HES = 13,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_ALLOCATION_SOURCE_TRACKING = 14,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LATENCY_TIMESTAMPS = 15,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_ALL_SYNC_RECORDS = 16,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_CUDA_EVENT_DEVICE_TIMESTAMPS = 17,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LAUNCH_ATTRIBUTES = 18,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_DEVICE_GRAPH_TRACE = 19,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_MULTI_SUBSCRIBER_GRAPH_TRACE = 20,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_THREAD_ID_TYPE = 21,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_TIMESTAMP_CALLBACK = 22,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_ENABLE_CIG_MODE = 23,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_HES_BUFFER_SIZE = 24,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_RESERVED_26 = 26,
        #[since(13.5)]
        CUPTI_ACTIVITY_ATTR_COUNT = 27,
        CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_USER_DEFINED_RECORDS: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_USER_DEFINED_RECORDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_MULTIPLE_SUBSCRIBER_STATE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_MULTIPLE_SUBSCRIBER_STATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_HES: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_HES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_ALLOCATION_SOURCE_TRACKING: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_ALLOCATION_SOURCE_TRACKING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LATENCY_TIMESTAMPS: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LATENCY_TIMESTAMPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_ALL_SYNC_RECORDS: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_ALL_SYNC_RECORDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_CUDA_EVENT_DEVICE_TIMESTAMPS: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_CUDA_EVENT_DEVICE_TIMESTAMPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LAUNCH_ATTRIBUTES: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LAUNCH_ATTRIBUTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_DEVICE_GRAPH_TRACE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_DEVICE_GRAPH_TRACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_MULTI_SUBSCRIBER_GRAPH_TRACE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_MULTI_SUBSCRIBER_GRAPH_TRACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_THREAD_ID_TYPE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_THREAD_ID_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_TIMESTAMP_CALLBACK: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_TIMESTAMP_CALLBACK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_ENABLE_CIG_MODE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_ENABLE_CIG_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_HES_BUFFER_SIZE: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_HES_BUFFER_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_RESERVED_26: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_RESERVED_26;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_COUNT: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT: CUpti_ActivityAttribute = CUpti_ActivityAttribute::CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityThreadIdType>.
    pub enum CUpti_ActivityThreadIdType: u32 {
        CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT = 0,
        CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM = 1,
        #[since(12.9)]
        CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE = 2,
        CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT: CUpti_ActivityThreadIdType = CUpti_ActivityThreadIdType::CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM: CUpti_ActivityThreadIdType = CUpti_ActivityThreadIdType::CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE: CUpti_ActivityThreadIdType = CUpti_ActivityThreadIdType::CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT: CUpti_ActivityThreadIdType = CUpti_ActivityThreadIdType::CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityConfig>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityConfig {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        fieldSelection: CUpti_ActivityFieldSelection => 8,
        pKindOptions: *mut c_void => 32,
    }
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BuffersCallbackRequestFunc>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_BuffersCallbackRequestFunc = Option<unsafe extern "C" fn(buffer: *mut *mut u8, size: *mut usize, maxNumRecords: *mut usize)>;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BuffersCallbackCompleteFunc>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_BuffersCallbackCompleteFunc = Option<unsafe extern "C" fn(context: CUcontext, streamId: u32, buffer: *mut u8, size: usize, validSize: usize)>;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BufferCallbackRequestInfo>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 8, align = 8)]
    pub struct CUpti_BufferCallbackRequestInfo {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
    }
}

/// Since 13.5.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BuffersCallbackRequestFunc_v2>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_BuffersCallbackRequestFunc_v2 = Option<unsafe extern "C" fn(buffer: *mut *mut u8, size: *mut usize, maxNumRecords: *mut usize, pBufferRequestInfo: *mut CUpti_BufferCallbackRequestInfo)>;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BufferCallbackCompleteInfo>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_BufferCallbackCompleteInfo {
        #[default(Self::SIZEOF as _)]
        structSize: usize => 0,
        threadId: u64 => 8,
        ppRecordLayouts: *mut *mut CUpti_ActivityRecordLayout => 16,
        numRecordLayouts: usize => 24,
    }
}

/// Since 13.5.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_BuffersCallbackCompleteFunc_v2>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type CUpti_BuffersCallbackCompleteFunc_v2 = Option<unsafe extern "C" fn(buffer: *mut u8, size: usize, validSize: usize, pBufferCompleteInfo: *mut CUpti_BufferCallbackCompleteInfo)>;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_DeviceVirtualizationMode>.
    pub enum CUpti_DeviceVirtualizationMode: u32 {
        CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE = 0,
        CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH = 1,
        CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU = 2,
        CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE: CUpti_DeviceVirtualizationMode = CUpti_DeviceVirtualizationMode::CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH: CUpti_DeviceVirtualizationMode = CUpti_DeviceVirtualizationMode::CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU: CUpti_DeviceVirtualizationMode = CUpti_DeviceVirtualizationMode::CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT: CUpti_DeviceVirtualizationMode = CUpti_DeviceVirtualizationMode::CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_TimestampCallbackFunc>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_TimestampCallbackFunc = Option<unsafe extern "C" fn() -> u64>;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverhead>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityOverhead {
        kind: CUpti_ActivityKind => 0,
        overheadKind: CUpti_ActivityOverheadKind => 4,
        objectKind: CUpti_ActivityObjectKind => 8,
        objectId: CUpti_ActivityObjectKindId => 12,
        start: u64 => 24,
        end: u64 => 32,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityOverhead2>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 48, align = 8)]
    pub struct CUpti_ActivityOverhead2 {
        kind: CUpti_ActivityKind => 0,
        overheadKind: CUpti_ActivityOverheadKind => 4,
        objectKind: CUpti_ActivityObjectKind => 8,
        objectId: CUpti_ActivityObjectKindId => 12,
        start: u64 => 24,
        end: u64 => 32,
        correlationId: u32 => 40,
        reserved0: u32 => 44,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 120, align = 8)]
    pub struct CUpti_ActivityDevice {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxRegistersPerBlock: u32 => 60,
        maxSharedMemoryPerBlock: u32 => 64,
        maxThreadsPerBlock: u32 => 68,
        maxBlockDimX: u32 => 72,
        maxBlockDimY: u32 => 76,
        maxBlockDimZ: u32 => 80,
        maxGridDimX: u32 => 84,
        maxGridDimY: u32 => 88,
        maxGridDimZ: u32 => 92,
        computeCapabilityMajor: u32 => 96,
        computeCapabilityMinor: u32 => 100,
        id: u32 => 104,
        pad: u32 => 108,
        name: *const c_char => 112,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 144, align = 8)]
    pub struct CUpti_ActivityDevice2 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxSharedMemoryPerMultiprocessor: u32 => 60,
        maxRegistersPerMultiprocessor: u32 => 64,
        maxRegistersPerBlock: u32 => 68,
        maxSharedMemoryPerBlock: u32 => 72,
        maxThreadsPerBlock: u32 => 76,
        maxBlockDimX: u32 => 80,
        maxBlockDimY: u32 => 84,
        maxBlockDimZ: u32 => 88,
        maxGridDimX: u32 => 92,
        maxGridDimY: u32 => 96,
        maxGridDimZ: u32 => 100,
        computeCapabilityMajor: u32 => 104,
        computeCapabilityMinor: u32 => 108,
        id: u32 => 112,
        eccEnabled: u32 => 116,
        uuid: CUuuid => 120,
        name: *const c_char => 136,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 152, align = 8)]
    pub struct CUpti_ActivityDevice3 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxSharedMemoryPerMultiprocessor: u32 => 60,
        maxRegistersPerMultiprocessor: u32 => 64,
        maxRegistersPerBlock: u32 => 68,
        maxSharedMemoryPerBlock: u32 => 72,
        maxThreadsPerBlock: u32 => 76,
        maxBlockDimX: u32 => 80,
        maxBlockDimY: u32 => 84,
        maxBlockDimZ: u32 => 88,
        maxGridDimX: u32 => 92,
        maxGridDimY: u32 => 96,
        maxGridDimZ: u32 => 100,
        computeCapabilityMajor: u32 => 104,
        computeCapabilityMinor: u32 => 108,
        id: u32 => 112,
        eccEnabled: u32 => 116,
        uuid: CUuuid => 120,
        name: *const c_char => 136,
        isCudaVisible: u8 => 144,
        reserved: [u8; 7] => 145,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 176, align = 8)]
    pub struct CUpti_ActivityDevice4 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxSharedMemoryPerMultiprocessor: u32 => 60,
        maxRegistersPerMultiprocessor: u32 => 64,
        maxRegistersPerBlock: u32 => 68,
        maxSharedMemoryPerBlock: u32 => 72,
        maxThreadsPerBlock: u32 => 76,
        maxBlockDimX: u32 => 80,
        maxBlockDimY: u32 => 84,
        maxBlockDimZ: u32 => 88,
        maxGridDimX: u32 => 92,
        maxGridDimY: u32 => 96,
        maxGridDimZ: u32 => 100,
        computeCapabilityMajor: u32 => 104,
        computeCapabilityMinor: u32 => 108,
        id: u32 => 112,
        eccEnabled: u32 => 116,
        uuid: CUuuid => 120,
        name: *const c_char => 136,
        isCudaVisible: u8 => 144,
        isMigEnabled: u8 => 145,
        reserved: [u8; 6] => 146,
        gpuInstanceId: u32 => 152,
        computeInstanceId: u32 => 156,
        migUuid: CUuuid => 160,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityDevice5>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 184, align = 8)]
    pub struct CUpti_ActivityDevice5 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        globalMemoryBandwidth: u64 => 8,
        globalMemorySize: u64 => 16,
        constantMemorySize: u32 => 24,
        l2CacheSize: u32 => 28,
        numThreadsPerWarp: u32 => 32,
        coreClockRate: u32 => 36,
        numMemcpyEngines: u32 => 40,
        numMultiprocessors: u32 => 44,
        maxIPC: u32 => 48,
        maxWarpsPerMultiprocessor: u32 => 52,
        maxBlocksPerMultiprocessor: u32 => 56,
        maxSharedMemoryPerMultiprocessor: u32 => 60,
        maxRegistersPerMultiprocessor: u32 => 64,
        maxRegistersPerBlock: u32 => 68,
        maxSharedMemoryPerBlock: u32 => 72,
        maxThreadsPerBlock: u32 => 76,
        maxBlockDimX: u32 => 80,
        maxBlockDimY: u32 => 84,
        maxBlockDimZ: u32 => 88,
        maxGridDimX: u32 => 92,
        maxGridDimY: u32 => 96,
        maxGridDimZ: u32 => 100,
        computeCapabilityMajor: u32 => 104,
        computeCapabilityMinor: u32 => 108,
        id: u32 => 112,
        eccEnabled: u32 => 116,
        uuid: CUuuid => 120,
        name: *const c_char => 136,
        isCudaVisible: u8 => 144,
        isMigEnabled: u8 => 145,
        reserved: [u8; 6] => 146,
        gpuInstanceId: u32 => 152,
        computeInstanceId: u32 => 156,
        migUuid: CUuuid => 160,
        isNumaNode: u32 => 176,
        numaId: u32 => 180,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 104, align = 8)]
    pub struct CUpti_ActivityKernel {
        kind: CUpti_ActivityKind => 0,
        cacheConfigRequested: u8 => 4,
        cacheConfigExecuted: u8 => 5,
        registersPerThread: u16 => 6,
        start: u64 => 8,
        end: u64 => 16,
        deviceId: u32 => 24,
        contextId: u32 => 28,
        streamId: u32 => 32,
        gridX: i32 => 36,
        gridY: i32 => 40,
        gridZ: i32 => 44,
        blockX: i32 => 48,
        blockY: i32 => 52,
        blockZ: i32 => 56,
        staticSharedMemory: i32 => 60,
        dynamicSharedMemory: i32 => 64,
        localMemoryPerThread: u32 => 68,
        localMemoryTotal: u32 => 72,
        correlationId: u32 => 76,
        runtimeCorrelationId: u32 => 80,
        pad: u32 => 84,
        name: *const c_char => 88,
        reserved0: *mut c_void => 96,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 112, align = 8)]
    pub struct CUpti_ActivityKernel2 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        start: u64 => 8,
        end: u64 => 16,
        completed: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        gridX: i32 => 44,
        gridY: i32 => 48,
        gridZ: i32 => 52,
        blockX: i32 => 56,
        blockY: i32 => 60,
        blockZ: i32 => 64,
        staticSharedMemory: i32 => 68,
        dynamicSharedMemory: i32 => 72,
        localMemoryPerThread: u32 => 76,
        localMemoryTotal: u32 => 80,
        correlationId: u32 => 84,
        gridId: i64 => 88,
        name: *const c_char => 96,
        reserved0: *mut c_void => 104,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 120, align = 8)]
    pub struct CUpti_ActivityKernel3 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 144, align = 8)]
    pub struct CUpti_ActivityKernel4 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel5>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 160, align = 8)]
    pub struct CUpti_ActivityKernel5 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel6>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 168, align = 8)]
    pub struct CUpti_ActivityKernel6 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel7>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 176, align = 8)]
    pub struct CUpti_ActivityKernel7 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel8>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 200, align = 8)]
    pub struct CUpti_ActivityKernel8 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel9>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 208, align = 8)]
    pub struct CUpti_ActivityKernel9 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
        maxPotentialClusterSize: u32 => 200,
        maxActiveClusters: u32 => 204,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel10>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 216, align = 8)]
    pub struct CUpti_ActivityKernel10 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
        maxPotentialClusterSize: u32 => 200,
        maxActiveClusters: u32 => 204,
        isDeviceLaunched: u8 => 208,
        padding3: [u8; 7] => 209,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel11>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 224, align = 8)]
    pub struct CUpti_ActivityKernel11 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
        maxPotentialClusterSize: u32 => 200,
        maxActiveClusters: u32 => 204,
        isDeviceLaunched: u8 => 208,
        padding3: [u8; 7] => 209,
        priority: i32 => 216,
        padding4: u32 => 220,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityKernel12>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 232, align = 8)]
    pub struct CUpti_ActivityKernel12 {
        kind: CUpti_ActivityKind => 0,
        cacheConfig: union {
            both: u8 => 4,
            config: struct {
                _: u8 as { requested: 4, executed: 4 } => 4,
            },
        },
        sharedMemoryConfig: u8 => 5,
        registersPerThread: u16 => 6,
        partitionedGlobalCacheRequested: CUpti_ActivityPartitionedGlobalCacheConfig => 8,
        partitionedGlobalCacheExecuted: CUpti_ActivityPartitionedGlobalCacheConfig => 12,
        start: u64 => 16,
        end: u64 => 24,
        completed: u64 => 32,
        deviceId: u32 => 40,
        contextId: u32 => 44,
        streamId: u32 => 48,
        gridX: i32 => 52,
        gridY: i32 => 56,
        gridZ: i32 => 60,
        blockX: i32 => 64,
        blockY: i32 => 68,
        blockZ: i32 => 72,
        staticSharedMemory: i32 => 76,
        dynamicSharedMemory: i32 => 80,
        localMemoryPerThread: u32 => 84,
        localMemoryTotal: u32 => 88,
        correlationId: u32 => 92,
        gridId: i64 => 96,
        name: *const c_char => 104,
        reserved0: *mut c_void => 112,
        queued: u64 => 120,
        submitted: u64 => 128,
        launchType: u8 => 136,
        isSharedMemoryCarveoutRequested: u8 => 137,
        sharedMemoryCarveoutRequested: u8 => 138,
        padding: u8 => 139,
        sharedMemoryExecuted: u32 => 140,
        graphNodeId: u64 => 144,
        shmemLimitConfig: CUpti_FuncShmemLimitConfig => 152,
        graphId: u32 => 156,
        pAccessPolicyWindow: *mut CUaccessPolicyWindow => 160,
        channelID: u32 => 168,
        channelType: CUpti_ChannelType => 172,
        clusterX: u32 => 176,
        clusterY: u32 => 180,
        clusterZ: u32 => 184,
        clusterSchedulingPolicy: u32 => 188,
        localMemoryTotal_v2: u64 => 192,
        maxPotentialClusterSize: u32 => 200,
        maxActiveClusters: u32 => 204,
        isDeviceLaunched: u8 => 208,
        padding3: [u8; 7] => 209,
        priority: i32 => 216,
        padding4: u32 => 220,
        executionModel: u32 => 224,
        padding5: u32 => 228,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 64, align = 8)]
    pub struct CUpti_ActivityMemcpy {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityMemcpy3 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityMemcpy4 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        padding: u32 => 76,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyPtoP>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityMemcpyPtoP {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        srcDeviceId: u32 => 44,
        srcContextId: u32 => 48,
        dstDeviceId: u32 => 52,
        dstContextId: u32 => 56,
        correlationId: u32 => 60,
        reserved0: *mut c_void => 64,
    }
}

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy2>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_ActivityMemcpy2 = CUpti_ActivityMemcpyPtoP;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyPtoP2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityMemcpyPtoP2 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        srcDeviceId: u32 => 44,
        srcContextId: u32 => 48,
        dstDeviceId: u32 => 52,
        dstContextId: u32 => 56,
        correlationId: u32 => 60,
        reserved0: *mut c_void => 64,
        graphNodeId: u64 => 72,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyPtoP3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 88, align = 8)]
    pub struct CUpti_ActivityMemcpyPtoP3 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        srcDeviceId: u32 => 44,
        srcContextId: u32 => 48,
        dstDeviceId: u32 => 52,
        dstContextId: u32 => 56,
        correlationId: u32 => 60,
        reserved0: *mut c_void => 64,
        graphNodeId: u64 => 72,
        graphId: u32 => 80,
        padding: u32 => 84,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpyPtoP4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 96, align = 8)]
    pub struct CUpti_ActivityMemcpyPtoP4 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        srcDeviceId: u32 => 44,
        srcContextId: u32 => 48,
        dstDeviceId: u32 => 52,
        dstContextId: u32 => 56,
        correlationId: u32 => 60,
        reserved0: *mut c_void => 64,
        graphNodeId: u64 => 72,
        graphId: u32 => 80,
        channelID: u32 => 84,
        channelType: CUpti_ChannelType => 88,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemset>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 64, align = 8)]
    pub struct CUpti_ActivityMemset {
        kind: CUpti_ActivityKind => 0,
        value: u32 => 4,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        flags: u16 => 48,
        memoryKind: u16 => 50,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemset2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityMemset2 {
        kind: CUpti_ActivityKind => 0,
        value: u32 => 4,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        flags: u16 => 48,
        memoryKind: u16 => 50,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemset3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 80, align = 8)]
    pub struct CUpti_ActivityMemset3 {
        kind: CUpti_ActivityKind => 0,
        value: u32 => 4,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        flags: u16 => 48,
        memoryKind: u16 => 50,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        padding: u32 => 76,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemset4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 88, align = 8)]
    pub struct CUpti_ActivityMemset4 {
        kind: CUpti_ActivityKind => 0,
        value: u32 => 4,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        flags: u16 => 48,
        memoryKind: u16 => 50,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        channelID: u32 => 76,
        channelType: CUpti_ChannelType => 80,
        #[since(13.0)]
        isDeviceLaunched: u8 => 84,
        pad2: [u8; 3] => 85,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemory2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 112, align = 8)]
    pub struct CUpti_ActivityMemory2 {
        kind: CUpti_ActivityKind => 0,
        memoryOperationType: CUpti_ActivityMemoryOperationType => 4,
        memoryKind: CUpti_ActivityMemoryKind => 8,
        correlationId: u32 => 12,
        address: u64 => 16,
        bytes: u64 => 24,
        timestamp: u64 => 32,
        #[rename(offset = PC_OFFSET)]
        PC: u64 => 40,
        processId: u32 => 48,
        deviceId: u32 => 52,
        contextId: u32 => 56,
        streamId: u32 => 60,
        name: *const c_char => 64,
        isAsync: u32 => 72,
        pad1: u32 => 76,
        memoryPoolConfig: struct {
            memoryPoolType: CUpti_ActivityMemoryPoolType => 80,
            pad2: u32 => 84,
            address: u64 => 88,
            releaseThreshold: u64 => 96,
            pool: union {
                size: u64 => 104,
                processId: u64 => 104,
            },
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemory3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 120, align = 8)]
    pub struct CUpti_ActivityMemory3 {
        kind: CUpti_ActivityKind => 0,
        memoryOperationType: CUpti_ActivityMemoryOperationType => 4,
        memoryKind: CUpti_ActivityMemoryKind => 8,
        correlationId: u32 => 12,
        address: u64 => 16,
        bytes: u64 => 24,
        timestamp: u64 => 32,
        #[rename(offset = PC_OFFSET)]
        PC: u64 => 40,
        processId: u32 => 48,
        deviceId: u32 => 52,
        contextId: u32 => 56,
        streamId: u32 => 60,
        name: *const c_char => 64,
        isAsync: u32 => 72,
        pad1: u32 => 76,
        memoryPoolConfig: struct {
            memoryPoolType: CUpti_ActivityMemoryPoolType => 80,
            pad2: u32 => 84,
            address: u64 => 88,
            releaseThreshold: u64 => 96,
            pool: union {
                size: u64 => 104,
                processId: u64 => 104,
            },
            utilizedSize: u64 => 112,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPool>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 64, align = 8)]
    pub struct CUpti_ActivityMemoryPool {
        kind: CUpti_ActivityKind => 0,
        memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType => 4,
        memoryPoolType: CUpti_ActivityMemoryPoolType => 8,
        correlationId: u32 => 12,
        processId: u32 => 16,
        deviceId: u32 => 20,
        minBytesToKeep: usize => 24,
        address: u64 => 32,
        size: u64 => 40,
        releaseThreshold: u64 => 48,
        timestamp: u64 => 56,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemoryPool2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityMemoryPool2 {
        kind: CUpti_ActivityKind => 0,
        memoryPoolOperationType: CUpti_ActivityMemoryPoolOperationType => 4,
        memoryPoolType: CUpti_ActivityMemoryPoolType => 8,
        correlationId: u32 => 12,
        processId: u32 => 16,
        deviceId: u32 => 20,
        minBytesToKeep: usize => 24,
        address: u64 => 32,
        size: u64 => 40,
        releaseThreshold: u64 => 48,
        timestamp: u64 => 56,
        utilizedSize: u64 => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarker>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 48, align = 8)]
    pub struct CUpti_ActivityMarker {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        timestamp: u64 => 8,
        id: u32 => 16,
        objectKind: CUpti_ActivityObjectKind => 20,
        objectId: CUpti_ActivityObjectKindId => 24,
        pad: u32 => 36,
        name: *const c_char => 40,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGlobalAccess>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityGlobalAccess {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        pcOffset: u32 => 16,
        executed: u32 => 20,
        threadsExecuted: u64 => 24,
        l2_transactions: u64 => 32,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGlobalAccess2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivityGlobalAccess2 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        pcOffset: u32 => 20,
        threadsExecuted: u64 => 24,
        l2_transactions: u64 => 32,
        theoreticalL2Transactions: u64 => 40,
        executed: u32 => 48,
        pad: u32 => 52,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityBranch>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityBranch {
        kind: CUpti_ActivityKind => 0,
        sourceLocatorId: u32 => 4,
        correlationId: u32 => 8,
        pcOffset: u32 => 12,
        executed: u32 => 16,
        diverged: u32 => 20,
        threadsExecuted: u64 => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSampling>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityPCSampling {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        pcOffset: u32 => 20,
        samples: u32 => 24,
        stallReason: CUpti_ActivityPCSamplingStallReason => 28,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPCSampling2>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityPCSampling2 {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        sourceLocatorId: u32 => 8,
        correlationId: u32 => 12,
        functionId: u32 => 16,
        pcOffset: u32 => 20,
        latencySamples: u32 => 24,
        samples: u32 => 28,
        stallReason: CUpti_ActivityPCSamplingStallReason => 32,
        pad: u32 => 36,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounter>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityUnifiedMemoryCounter {
        kind: CUpti_ActivityKind => 0,
        counterKind: CUpti_ActivityUnifiedMemoryCounterKind => 4,
        scope: CUpti_ActivityUnifiedMemoryCounterScope => 8,
        deviceId: u32 => 12,
        value: u64 => 16,
        timestamp: u64 => 24,
        processId: u32 => 32,
        pad: u32 => 36,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityUnifiedMemoryCounter2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 64, align = 8)]
    pub struct CUpti_ActivityUnifiedMemoryCounter2 {
        kind: CUpti_ActivityKind => 0,
        counterKind: CUpti_ActivityUnifiedMemoryCounterKind => 4,
        value: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        address: u64 => 32,
        srcId: u32 => 40,
        dstId: u32 => 44,
        streamId: u32 => 48,
        processId: u32 => 52,
        flags: u32 => 56,
        pad: u32 => 60,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 72, align = 8)]
    pub struct CUpti_ActivityNvLink {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 4] => 56,
        portDev1: [i8; 4] => 60,
        bandwidth: u64 => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink2>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 96, align = 8)]
    pub struct CUpti_ActivityNvLink2 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 16] => 56,
        portDev1: [i8; 16] => 72,
        bandwidth: u64 => 88,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink3>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 104, align = 8)]
    pub struct CUpti_ActivityNvLink3 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 16] => 56,
        portDev1: [i8; 16] => 72,
        bandwidth: u64 => 88,
        nvswitchConnected: u8 => 96,
        pad: [u8; 7] => 97,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink4>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 136, align = 8)]
    pub struct CUpti_ActivityNvLink4 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 32] => 56,
        portDev1: [i8; 32] => 88,
        bandwidth: u64 => 120,
        nvswitchConnected: u8 => 128,
        pad: [u8; 7] => 129,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphTrace>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 48, align = 8)]
    #[cfg_attr(target_os = "windows", since(12.9))]
    pub struct CUpti_ActivityGraphTrace {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        start: u64 => 8,
        end: u64 => 16,
        deviceId: u32 => 24,
        graphId: u32 => 28,
        contextId: u32 => 32,
        streamId: u32 => 36,
        reserved: *mut c_void => 40,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityContext>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 16, align = 8)]
    pub struct CUpti_ActivityContext {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        deviceId: u32 => 8,
        computeApiKind: u16 => 12,
        nullStreamId: u16 => 14,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityContext2>.
    #[since(12.9)]
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityContext2 {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        deviceId: u32 => 8,
        computeApiKind: u16 => 12,
        nullStreamId: u16 => 14,
        parentContextId: u32 => 16,
        isGreenContext: u8 => 20,
        padding: u8 => 21,
        numMultiprocessors: u16 => 22,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityContext3>.
    #[since(12.9)]
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityContext3 {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        deviceId: u32 => 8,
        computeApiKind: u16 => 12,
        nullStreamId: u16 => 14,
        parentContextId: u32 => 16,
        isGreenContext: u8 => 20,
        padding: u8 => 21,
        numMultiprocessors: u16 => 22,
        cigMode: CUpti_ContextCigMode => 24,
        padding2: u32 => 28,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityJit>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 64, align = 8)]
    pub struct CUpti_ActivityJit {
        kind: CUpti_ActivityKind => 0,
        jitEntryType: CUpti_ActivityJitEntryType => 4,
        jitOperationType: CUpti_ActivityJitOperationType => 8,
        deviceId: u32 => 12,
        start: u64 => 16,
        end: u64 => 24,
        correlationId: u32 => 32,
        padding: u32 => 36,
        jitOperationCorrelationId: u64 => 40,
        cacheSize: u64 => 48,
        cachePath: *const c_char => 56,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityCudaEvent>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 24, align = 8)]
    pub struct CUpti_ActivityCudaEvent {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        contextId: u32 => 8,
        streamId: u32 => 12,
        eventId: u32 => 16,
        pad: u32 => 20,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityCudaEvent2>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 56, align = 8)]
    pub struct CUpti_ActivityCudaEvent2 {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        contextId: u32 => 8,
        streamId: u32 => 12,
        eventId: u32 => 16,
        pad: u32 => 20,
        deviceId: u32 => 24,
        pad2: u32 => 28,
        reserved0: *mut c_void => 32,
        deviceTimestamp: u64 => 40,
        cudaEventSyncId: u64 => 48,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivitySynchronization>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivitySynchronization {
        kind: CUpti_ActivityKind => 0,
        r#type: CUpti_ActivitySynchronizationType => 4,
        start: u64 => 8,
        end: u64 => 16,
        correlationId: u32 => 24,
        contextId: u32 => 28,
        streamId: u32 => 32,
        cudaEventId: u32 => 36,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy5>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 88, align = 8)]
    pub struct CUpti_ActivityMemcpy5 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        channelID: u32 => 76,
        channelType: CUpti_ChannelType => 80,
        pad2: u32 => 84,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMemcpy6>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 96, align = 8)]
    pub struct CUpti_ActivityMemcpy6 {
        kind: CUpti_ActivityKind => 0,
        copyKind: u8 => 4,
        srcKind: u8 => 5,
        dstKind: u8 => 6,
        flags: u8 => 7,
        bytes: u64 => 8,
        start: u64 => 16,
        end: u64 => 24,
        deviceId: u32 => 32,
        contextId: u32 => 36,
        streamId: u32 => 40,
        correlationId: u32 => 44,
        runtimeCorrelationId: u32 => 48,
        pad: u32 => 52,
        reserved0: *mut c_void => 56,
        graphNodeId: u64 => 64,
        graphId: u32 => 72,
        channelID: u32 => 76,
        channelType: CUpti_ChannelType => 80,
        #[since(13.0)]
        isDeviceLaunched: u8 => 84,
        pad2: [u8; 3] => 85,
        copyCount: u64 => 88,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityMarkerData>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 32, align = 8)]
    pub struct CUpti_ActivityMarkerData {
        kind: CUpti_ActivityKind => 0,
        flags: CUpti_ActivityFlag => 4,
        id: u32 => 8,
        payloadKind: CUpti_MetricValueKind => 12,
        payload: CUpti_MetricValue => 16,
        color: u32 => 24,
        category: u32 => 28,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGreenContext>.
    #[since(13.5)]
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 152, align = 8)]
    pub struct CUpti_ActivityGreenContext {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        parentContextId: u32 => 8,
        deviceId: u32 => 12,
        numTpcs: u32 => 16,
        numMultiprocessors: u16 => 20,
        logicalTpcMaskSize: u8 => 22,
        padding: u8 => 23,
        logicalTpcMask: [u32; 32] => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGreenContext2>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 168, align = 8)]
    pub struct CUpti_ActivityGreenContext2 {
        kind: CUpti_ActivityKind => 0,
        contextId: u32 => 4,
        parentContextId: u32 => 8,
        deviceId: u32 => 12,
        numTpcs: u32 => 16,
        numMultiprocessors: u16 => 20,
        logicalTpcMaskSize: u8 => 22,
        padding: u8 => 23,
        logicalTpcMask: [u32; 32] => 24,
        workqueueResourceId: u64 => 152,
        workqueueConcurrencyLimit: u32 => 160,
        workqueueSharingScope: u32 => 164,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_driver_api_trace_cbid_enum>.
    pub enum CUpti_driver_api_trace_cbid_enum: u32 {
        CUPTI_DRIVER_TRACE_CBID_INVALID = 0,
        CUPTI_DRIVER_TRACE_CBID_cuInit = 1,
        CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion = 2,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGet = 3,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCount = 4,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetName = 5,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceComputeCapability = 6,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem = 7,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetProperties = 8,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetAttribute = 9,
        CUPTI_DRIVER_TRACE_CBID_cuCtxCreate = 10,
        CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy = 11,
        CUPTI_DRIVER_TRACE_CBID_cuCtxAttach = 12,
        CUPTI_DRIVER_TRACE_CBID_cuCtxDetach = 13,
        CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent = 14,
        CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent = 15,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice = 16,
        CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize = 17,
        CUPTI_DRIVER_TRACE_CBID_cuModuleLoad = 18,
        CUPTI_DRIVER_TRACE_CBID_cuModuleLoadData = 19,
        CUPTI_DRIVER_TRACE_CBID_cuModuleLoadDataEx = 20,
        CUPTI_DRIVER_TRACE_CBID_cuModuleLoadFatBinary = 21,
        CUPTI_DRIVER_TRACE_CBID_cuModuleUnload = 22,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunction = 23,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal = 24,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda25 = 25,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetTexRef = 26,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo = 27,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda28 = 28,
        CUPTI_DRIVER_TRACE_CBID_cuMemAlloc = 29,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda30 = 30,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch = 31,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda32 = 32,
        CUPTI_DRIVER_TRACE_CBID_cuMemFree = 33,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda34 = 34,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange = 35,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda36 = 36,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost = 37,
        CUPTI_DRIVER_TRACE_CBID_cuMemFreeHost = 38,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc = 39,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer = 40,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda41 = 41,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostGetFlags = 42,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD = 43,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda44 = 44,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH = 45,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda46 = 46,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD = 47,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda48 = 48,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA = 49,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda50 = 50,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD = 51,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda52 = 52,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA = 53,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH = 54,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA = 55,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D = 56,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned = 57,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D = 58,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda59 = 59,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync = 60,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda61 = 61,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync = 62,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda63 = 63,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync = 64,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda65 = 65,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync = 66,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync = 67,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync = 68,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync = 69,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda70 = 70,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD8 = 71,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda72 = 72,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD16 = 73,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda74 = 74,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD32 = 75,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda76 = 76,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8 = 77,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda78 = 78,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16 = 79,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda80 = 80,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32 = 81,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda82 = 82,
        CUPTI_DRIVER_TRACE_CBID_cuFuncSetBlockShape = 83,
        CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedSize = 84,
        CUPTI_DRIVER_TRACE_CBID_cuFuncGetAttribute = 85,
        CUPTI_DRIVER_TRACE_CBID_cuFuncSetCacheConfig = 86,
        CUPTI_DRIVER_TRACE_CBID_cuArrayCreate = 87,
        CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor = 88,
        CUPTI_DRIVER_TRACE_CBID_cuArrayDestroy = 89,
        CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate = 90,
        CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor = 91,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefCreate = 92,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefDestroy = 93,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetArray = 94,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress = 95,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda96 = 96,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D = 97,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda98 = 98,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFormat = 99,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddressMode = 100,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFilterMode = 101,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFlags = 102,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress = 103,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda104 = 104,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetArray = 105,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddressMode = 106,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFilterMode = 107,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFormat = 108,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFlags = 109,
        CUPTI_DRIVER_TRACE_CBID_cuParamSetSize = 110,
        CUPTI_DRIVER_TRACE_CBID_cuParamSeti = 111,
        CUPTI_DRIVER_TRACE_CBID_cuParamSetf = 112,
        CUPTI_DRIVER_TRACE_CBID_cuParamSetv = 113,
        CUPTI_DRIVER_TRACE_CBID_cuParamSetTexRef = 114,
        CUPTI_DRIVER_TRACE_CBID_cuLaunch = 115,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchGrid = 116,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchGridAsync = 117,
        CUPTI_DRIVER_TRACE_CBID_cuEventCreate = 118,
        CUPTI_DRIVER_TRACE_CBID_cuEventRecord = 119,
        CUPTI_DRIVER_TRACE_CBID_cuEventQuery = 120,
        CUPTI_DRIVER_TRACE_CBID_cuEventSynchronize = 121,
        CUPTI_DRIVER_TRACE_CBID_cuEventDestroy = 122,
        CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime = 123,
        CUPTI_DRIVER_TRACE_CBID_cuStreamCreate = 124,
        CUPTI_DRIVER_TRACE_CBID_cuStreamQuery = 125,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize = 126,
        CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy = 127,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnregisterResource = 128,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsSubResourceGetMappedArray = 129,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer = 130,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda131 = 131,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags = 132,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources = 133,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources = 134,
        CUPTI_DRIVER_TRACE_CBID_cuGetExportTable = 135,
        CUPTI_DRIVER_TRACE_CBID_cuCtxSetLimit = 136,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetLimit = 137,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevice = 138,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate = 139,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D10RegisterResource = 140,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10RegisterResource = 141,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10UnregisterResource = 142,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10MapResources = 143,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10UnmapResources = 144,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceSetMapFlags = 145,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedArray = 146,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer = 147,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize = 148,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch = 149,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions = 150,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevice = 151,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate = 152,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D11RegisterResource = 153,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevice = 154,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate = 155,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D9RegisterResource = 156,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDirect3DDevice = 157,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterResource = 158,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterResource = 159,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9MapResources = 160,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapResources = 161,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceSetMapFlags = 162,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions = 163,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedArray = 164,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer = 165,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize = 166,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch = 167,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9Begin = 168,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9End = 169,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterVertexBuffer = 170,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer = 171,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapVertexBuffer = 172,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterVertexBuffer = 173,
        CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate = 174,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterBuffer = 175,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterImage = 176,
        CUPTI_DRIVER_TRACE_CBID_cuWGLGetDevice = 177,
        CUPTI_DRIVER_TRACE_CBID_cuGLInit = 178,
        CUPTI_DRIVER_TRACE_CBID_cuGLRegisterBufferObject = 179,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject = 180,
        CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObject = 181,
        CUPTI_DRIVER_TRACE_CBID_cuGLUnregisterBufferObject = 182,
        CUPTI_DRIVER_TRACE_CBID_cuGLSetBufferObjectMapFlags = 183,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync = 184,
        CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObjectAsync = 185,
        CUPTI_DRIVER_TRACE_CBID_cuVDPAUGetDevice = 186,
        CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate = 187,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterVideoSurface = 188,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterOutputSurface = 189,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetSurfRef = 190,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda191 = 191,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda192 = 192,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda193 = 193,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetArray = 194,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda195 = 195,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetArray = 196,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda197 = 197,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda198 = 198,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda199 = 199,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda200 = 200,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda201 = 201,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda202 = 202,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda203 = 203,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda204 = 204,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda205 = 205,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda206 = 206,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda207 = 207,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda208 = 208,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevices = 209,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreateOnDevice = 210,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevices = 211,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreateOnDevice = 212,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevices = 213,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreateOnDevice = 214,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda215 = 215,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async = 216,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda217 = 217,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async = 218,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda219 = 219,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async = 220,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda221 = 221,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async = 222,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda223 = 223,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async = 224,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda225 = 225,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async = 226,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda227 = 227,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda228 = 228,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda229 = 229,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda230 = 230,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda231 = 231,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda232 = 232,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda233 = 233,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda234 = 234,
        CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v2 = 235,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate_v2 = 236,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate_v2 = 237,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate_v2 = 238,
        CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate_v2 = 239,
        CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate_v2 = 240,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal_v2 = 241,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo_v2 = 242,
        CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2 = 243,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch_v2 = 244,
        CUPTI_DRIVER_TRACE_CBID_cuMemFree_v2 = 245,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange_v2 = 246,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer_v2 = 247,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda248 = 248,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2 = 249,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2 = 250,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2 = 251,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2 = 252,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2 = 253,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2 = 254,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress_v2 = 255,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v2 = 256,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress_v2 = 257,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer_v2 = 258,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem_v2 = 259,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer_v2 = 260,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize_v2 = 261,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch_v2 = 262,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions_v2 = 263,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions_v2 = 264,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer_v2 = 265,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize_v2 = 266,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch_v2 = 267,
        CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer_v2 = 268,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2 = 269,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2 = 270,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda271 = 271,
        CUPTI_DRIVER_TRACE_CBID_cuArrayCreate_v2 = 272,
        CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor_v2 = 273,
        CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate_v2 = 274,
        CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor_v2 = 275,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2 = 276,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2 = 277,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2 = 278,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2 = 279,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2 = 280,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2 = 281,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2 = 282,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2 = 283,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2 = 284,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2 = 285,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2 = 286,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2 = 287,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2 = 288,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2 = 289,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2 = 290,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2 = 291,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2 = 292,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2 = 293,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost_v2 = 294,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent = 295,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetApiVersion = 296,
        CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDirect3DDevice = 297,
        CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDirect3DDevice = 298,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetCacheConfig = 299,
        CUPTI_DRIVER_TRACE_CBID_cuCtxSetCacheConfig = 300,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister = 301,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostUnregister = 302,
        CUPTI_DRIVER_TRACE_CBID_cuCtxSetCurrent = 303,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetCurrent = 304,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy = 305,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync = 306,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel = 307,
        CUPTI_DRIVER_TRACE_CBID_cuProfilerStart = 308,
        CUPTI_DRIVER_TRACE_CBID_cuProfilerStop = 309,
        CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttribute = 310,
        CUPTI_DRIVER_TRACE_CBID_cuProfilerInitialize = 311,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceCanAccessPeer = 312,
        CUPTI_DRIVER_TRACE_CBID_cuCtxEnablePeerAccess = 313,
        CUPTI_DRIVER_TRACE_CBID_cuCtxDisablePeerAccess = 314,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda315 = 315,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda316 = 316,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda317 = 317,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer = 318,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync = 319,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer = 320,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync = 321,
        CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy_v2 = 322,
        CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent_v2 = 323,
        CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent_v2 = 324,
        CUPTI_DRIVER_TRACE_CBID_cuEventDestroy_v2 = 325,
        CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy_v2 = 326,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v3 = 327,
        CUPTI_DRIVER_TRACE_CBID_cuIpcGetMemHandle = 328,
        CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle = 329,
        CUPTI_DRIVER_TRACE_CBID_cuIpcCloseMemHandle = 330,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetByPCIBusId = 331,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetPCIBusId = 332,
        CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices = 333,
        CUPTI_DRIVER_TRACE_CBID_cuIpcGetEventHandle = 334,
        CUPTI_DRIVER_TRACE_CBID_cuIpcOpenEventHandle = 335,
        CUPTI_DRIVER_TRACE_CBID_cuCtxSetSharedMemConfig = 336,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetSharedMemConfig = 337,
        CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedMemConfig = 338,
        CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate = 339,
        CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy = 340,
        CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceDesc = 341,
        CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetTextureDesc = 342,
        CUPTI_DRIVER_TRACE_CBID_cuSurfObjectCreate = 343,
        CUPTI_DRIVER_TRACE_CBID_cuSurfObjectDestroy = 344,
        CUPTI_DRIVER_TRACE_CBID_cuSurfObjectGetResourceDesc = 345,
        CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback = 346,
        CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayCreate = 347,
        CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetLevel = 348,
        CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayDestroy = 349,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmappedArray = 350,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapFilterMode = 351,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelBias = 352,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelClamp = 353,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMaxAnisotropy = 354,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmappedArray = 355,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapFilterMode = 356,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelBias = 357,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelClamp = 358,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMaxAnisotropy = 359,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedMipmappedArray = 360,
        CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceViewDesc = 361,
        CUPTI_DRIVER_TRACE_CBID_cuLinkCreate = 362,
        CUPTI_DRIVER_TRACE_CBID_cuLinkAddData = 363,
        CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile = 364,
        CUPTI_DRIVER_TRACE_CBID_cuLinkComplete = 365,
        CUPTI_DRIVER_TRACE_CBID_cuLinkDestroy = 366,
        CUPTI_DRIVER_TRACE_CBID_cuStreamCreateWithPriority = 367,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority = 368,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags = 369,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetStreamPriorityRange = 370,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocManaged = 371,
        CUPTI_DRIVER_TRACE_CBID_cuGetErrorString = 372,
        CUPTI_DRIVER_TRACE_CBID_cuGetErrorName = 373,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessor = 374,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda375 = 375,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda376 = 376,
        CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync = 377,
        CUPTI_DRIVER_TRACE_CBID_cuPointerSetAttribute = 378,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister_v2 = 379,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags_v2 = 380,
        CUPTI_DRIVER_TRACE_CBID_cuLinkCreate_v2 = 381,
        CUPTI_DRIVER_TRACE_CBID_cuLinkAddData_v2 = 382,
        CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile_v2 = 383,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSize = 384,
        CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices_v2 = 385,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRetain = 386,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease = 387,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags = 388,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset = 389,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsEGLRegisterImage = 390,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetFlags = 391,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxGetState = 392,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnect = 393,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerDisconnect = 394,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerAcquireFrame = 395,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerReleaseFrame = 396,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2_ptds = 397,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2_ptds = 398,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2_ptds = 399,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2_ptds = 400,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2_ptds = 401,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2_ptds = 402,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2_ptds = 403,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2_ptds = 404,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2_ptds = 405,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2_ptds = 406,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2_ptds = 407,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy_ptds = 408,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer_ptds = 409,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer_ptds = 410,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2_ptds = 411,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2_ptds = 412,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2_ptds = 413,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2_ptds = 414,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2_ptds = 415,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2_ptds = 416,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2_ptds = 417,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync_ptsz = 418,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2_ptsz = 419,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2_ptsz = 420,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2_ptsz = 421,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2_ptsz = 422,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2_ptsz = 423,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2_ptsz = 424,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2_ptsz = 425,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync_ptsz = 426,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync_ptsz = 427,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async_ptsz = 428,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async_ptsz = 429,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async_ptsz = 430,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async_ptsz = 431,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async_ptsz = 432,
        CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async_ptsz = 433,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority_ptsz = 434,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags_ptsz = 435,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent_ptsz = 436,
        CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback_ptsz = 437,
        CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync_ptsz = 438,
        CUPTI_DRIVER_TRACE_CBID_cuStreamQuery_ptsz = 439,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize_ptsz = 440,
        CUPTI_DRIVER_TRACE_CBID_cuEventRecord_ptsz = 441,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel_ptsz = 442,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources_ptsz = 443,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources_ptsz = 444,
        CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2_ptsz = 445,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerConnect = 446,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerDisconnect = 447,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerPresentFrame = 448,
        CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedEglFrame = 449,
        CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttributes = 450,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = 451,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSizeWithFlags = 452,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerReturnFrame = 453,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAttribute = 454,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefSetBorderColor = 455,
        CUPTI_DRIVER_TRACE_CBID_cuTexRefGetBorderColor = 456,
        CUPTI_DRIVER_TRACE_CBID_cuMemAdvise = 457,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32 = 458,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_ptsz = 459,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32 = 460,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_ptsz = 461,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp = 462,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_ptsz = 463,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda464 = 464,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda465 = 465,
        CUPTI_DRIVER_TRACE_CBID_cuNNSetAllocator = 466,
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync = 467,
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_ptsz = 468,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda469 = 469,
        CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnectWithFlags = 470,
        CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttribute = 471,
        CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttributes = 472,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64 = 473,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_ptsz = 474,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64 = 475,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_ptsz = 476,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel = 477,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel_ptsz = 478,
        CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromEGLSync = 479,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernelMultiDevice = 480,
        CUPTI_DRIVER_TRACE_CBID_cuFuncSetAttribute = 481,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid = 482,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx = 483,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_ptsz = 484,
        CUPTI_DRIVER_TRACE_CBID_cuImportExternalMemory = 485,
        CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedBuffer = 486,
        CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedMipmappedArray = 487,
        CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalMemory = 488,
        CUPTI_DRIVER_TRACE_CBID_cuImportExternalSemaphore = 489,
        CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync = 490,
        CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync_ptsz = 491,
        CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync = 492,
        CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync_ptsz = 493,
        CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalSemaphore = 494,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture = 495,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_ptsz = 496,
        CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture = 497,
        CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture_ptsz = 498,
        CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing = 499,
        CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing_ptsz = 500,
        CUPTI_DRIVER_TRACE_CBID_cuGraphCreate = 501,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode = 502,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams = 503,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemcpyNode = 504,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeGetParams = 505,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemsetNode = 506,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeGetParams = 507,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeSetParams = 508,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetType = 509,
        CUPTI_DRIVER_TRACE_CBID_cuGraphGetRootNodes = 510,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies = 511,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes = 512,
        CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate = 513,
        CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch = 514,
        CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch_ptsz = 515,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecDestroy = 516,
        CUPTI_DRIVER_TRACE_CBID_cuGraphDestroy = 517,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies = 518,
        CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies = 519,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeSetParams = 520,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams = 521,
        CUPTI_DRIVER_TRACE_CBID_cuGraphDestroyNode = 522,
        CUPTI_DRIVER_TRACE_CBID_cuGraphClone = 523,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeFindInClone = 524,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddChildGraphNode = 525,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddEmptyNode = 526,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc = 527,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_ptsz = 528,
        CUPTI_DRIVER_TRACE_CBID_cuGraphChildGraphNodeGetGraph = 529,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddHostNode = 530,
        CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeGetParams = 531,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetLuid = 532,
        CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeSetParams = 533,
        CUPTI_DRIVER_TRACE_CBID_cuGraphGetNodes = 534,
        CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges = 535,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo = 536,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_ptsz = 537,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams = 538,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2 = 539,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2_ptsz = 540,
        CUPTI_DRIVER_TRACE_CBID_cuThreadExchangeStreamCaptureMode = 541,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetNvSciSyncAttributes = 542,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyAvailableDynamicSMemPerBlock = 543,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease_v2 = 544,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset_v2 = 545,
        CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags_v2 = 546,
        CUPTI_DRIVER_TRACE_CBID_cuMemAddressReserve = 547,
        CUPTI_DRIVER_TRACE_CBID_cuMemAddressFree = 548,
        CUPTI_DRIVER_TRACE_CBID_cuMemCreate = 549,
        CUPTI_DRIVER_TRACE_CBID_cuMemRelease = 550,
        CUPTI_DRIVER_TRACE_CBID_cuMemMap = 551,
        CUPTI_DRIVER_TRACE_CBID_cuMemUnmap = 552,
        CUPTI_DRIVER_TRACE_CBID_cuMemSetAccess = 553,
        CUPTI_DRIVER_TRACE_CBID_cuMemExportToShareableHandle = 554,
        CUPTI_DRIVER_TRACE_CBID_cuMemImportFromShareableHandle = 555,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationGranularity = 556,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationPropertiesFromHandle = 557,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetAccess = 558,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda559 = 559,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda560 = 560,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate = 561,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemcpyNodeSetParams = 562,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemsetNodeSetParams = 563,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecHostNodeSetParams = 564,
        CUPTI_DRIVER_TRACE_CBID_cuMemRetainAllocationHandle = 565,
        CUPTI_DRIVER_TRACE_CBID_cuFuncGetModule = 566,
        CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle_v2 = 567,
        CUPTI_DRIVER_TRACE_CBID_cuCtxResetPersistingL2Cache = 568,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeCopyAttributes = 569,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetAttribute = 570,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetAttribute = 571,
        CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes = 572,
        CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes_ptsz = 573,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute = 574,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute_ptsz = 575,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute = 576,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute_ptsz = 577,
        CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate_v2 = 578,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetTexture1DLinearMaxWidth = 579,
        CUPTI_DRIVER_TRACE_CBID_cuGraphUpload = 580,
        CUPTI_DRIVER_TRACE_CBID_cuGraphUpload_ptsz = 581,
        CUPTI_DRIVER_TRACE_CBID_cuArrayGetSparseProperties = 582,
        CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetSparseProperties = 583,
        CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync = 584,
        CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync_ptsz = 585,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecChildGraphNodeSetParams = 586,
        CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags = 587,
        CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags_ptsz = 588,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventRecordNode = 589,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventWaitNode = 590,
        CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeGetEvent = 591,
        CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeGetEvent = 592,
        CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeSetEvent = 593,
        CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeSetEvent = 594,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventRecordNodeSetEvent = 595,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventWaitNodeSetEvent = 596,
        CUPTI_DRIVER_TRACE_CBID_cuArrayGetPlane = 597,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync = 598,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync_ptsz = 599,
        CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync = 600,
        CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync_ptsz = 601,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolTrimTo = 602,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAttribute = 603,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAttribute = 604,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAccess = 605,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDefaultMemPool = 606,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolCreate = 607,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolDestroy = 608,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceSetMemPool = 609,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetMemPool = 610,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync = 611,
        CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync_ptsz = 612,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportToShareableHandle = 613,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportFromShareableHandle = 614,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportPointer = 615,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportPointer = 616,
        CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAccess = 617,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresSignalNode = 618,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeGetParams = 619,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeSetParams = 620,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresWaitNode = 621,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeGetParams = 622,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeSetParams = 623,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresSignalNodeSetParams = 624,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresWaitNodeSetParams = 625,
        CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress = 626,
        CUPTI_DRIVER_TRACE_CBID_cuFlushGPUDirectRDMAWrites = 627,
        CUPTI_DRIVER_TRACE_CBID_cuGraphDebugDotPrint = 628,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2 = 629,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2_ptsz = 630,
        CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies = 631,
        CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_ptsz = 632,
        CUPTI_DRIVER_TRACE_CBID_cuUserObjectCreate = 633,
        CUPTI_DRIVER_TRACE_CBID_cuUserObjectRetain = 634,
        CUPTI_DRIVER_TRACE_CBID_cuUserObjectRelease = 635,
        CUPTI_DRIVER_TRACE_CBID_cuGraphRetainUserObject = 636,
        CUPTI_DRIVER_TRACE_CBID_cuGraphReleaseUserObject = 637,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemAllocNode = 638,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemFreeNode = 639,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGraphMemTrim = 640,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetGraphMemAttribute = 641,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceSetGraphMemAttribute = 642,
        CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithFlags = 643,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetExecAffinitySupport = 644,
        CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v3 = 645,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetExecAffinity = 646,
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid_v2 = 647,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemAllocNodeGetParams = 648,
        CUPTI_DRIVER_TRACE_CBID_cuGraphMemFreeNodeGetParams = 649,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetEnabled = 650,
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetEnabled = 651,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx = 652,
        CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx_ptsz = 653,
        CUPTI_DRIVER_TRACE_CBID_cuArrayGetMemoryRequirements = 654,
        CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetMemoryRequirements = 655,
        CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams = 656,
        CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams_ptsz = 657,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetFlags = 658,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2 = 659,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2_ptsz = 660,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2 = 661,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2_ptsz = 662,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2 = 663,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2_ptsz = 664,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2 = 665,
        CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2_ptsz = 666,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2 = 667,
        CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2_ptsz = 668,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddBatchMemOpNode = 669,
        CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeGetParams = 670,
        CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeSetParams = 671,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecBatchMemOpNodeSetParams = 672,
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetLoadingMode = 673,
        CUPTI_DRIVER_TRACE_CBID_cuMemGetHandleForAddressRange = 674,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialClusterSize = 675,
        CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveClusters = 676,
        CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress_v2 = 677,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadData = 678,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadFromFile = 679,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryUnload = 680,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernel = 681,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetModule = 682,
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetFunction = 683,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetGlobal = 684,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetManaged = 685,
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetAttribute = 686,
        CUPTI_DRIVER_TRACE_CBID_cuKernelSetAttribute = 687,
        CUPTI_DRIVER_TRACE_CBID_cuKernelSetCacheConfig = 688,
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode_v2 = 689,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams_v2 = 690,
        CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams_v2 = 691,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams_v2 = 692,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetId = 693,
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetId_ptsz = 694,
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetId = 695,
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate_v2 = 696,
        CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeTiled = 697,
        CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2col = 698,
        CUPTI_DRIVER_TRACE_CBID_cuTensorMapReplaceAddress = 699,
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetUnifiedFunction = 700,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttribute = 701,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttributeGlobal = 702,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttribute = 703,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttributeGlobal = 704,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxSetFlags = 705,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastCreate = 706,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastAddDevice = 707,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem = 708,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr = 709,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastUnbind = 710,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastGetGranularity = 711,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode = 712,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams = 713,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecNodeSetParams = 714,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemAdvise_v2 = 715,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2 = 716,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2_ptsz = 717,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuFuncGetName = 718,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetName = 719,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph = 720,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph_ptsz = 721,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphConditionalHandleCreate = 722,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v2 = 723,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges_v2 = 724,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies_v2 = 725,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes_v2 = 726,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies_v2 = 727,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies_v2 = 728,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3 = 729,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3_ptsz = 730,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2 = 731,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2_ptsz = 732,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamInfo = 733,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamInfo = 734,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceRegisterAsyncNotification = 735,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceUnregisterAsyncNotification = 736,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunctionCount = 737,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuModuleEnumerateFunctions = 738,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernelCount = 739,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLibraryEnumerateKernels = 740,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuFuncIsLoaded = 741,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuFuncLoad = 742,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxCreate = 743,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxDestroy = 744,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDevResource = 745,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevResource = 746,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetDevResource = 747,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuDevResourceGenerateDesc = 748,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxRecordEvent = 749,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxWaitEvent = 750,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplitByCount = 751,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetGreenCtx = 752,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxFromGreenCtx = 753,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetLibrary = 754,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxRecordEvent = 755,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxWaitEvent = 756,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v4 = 757,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxStreamCreate = 758,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2 = 759,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2_ptsz = 760,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync = 761,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync_ptsz = 762,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLogsRegisterCallback = 763,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLogsUnregisterCallback = 764,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLogsCurrent = 765,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToFile = 766,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToMemory = 767,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetRestoreThreadId = 768,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetState = 769,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessLock = 770,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessCheckpoint = 771,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessRestore = 772,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessUnlock = 773,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice = 774,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice_ptsz = 775,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync = 776,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_ptsz = 777,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync = 778,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_ptsz = 779,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime_v2 = 780,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2colWide = 781,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetId = 782,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig = 783,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync = 784,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync_ptsz = 785,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda786 = 786,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda787 = 787,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda788 = 788,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync = 789,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync_ptsz = 790,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync = 791,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync_ptsz = 792,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda793 = 793,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda794 = 794,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice_v2 = 795,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2 = 796,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2_ptsz = 797,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2 = 798,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2_ptsz = 799,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize_v2 = 800,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemGetDefaultMemPool = 801,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemGetMemPool = 802,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMemSetMemPool = 803,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAtomicCapabilities = 804,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetHostAtomicCapabilities = 805,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda806 = 806,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource = 807,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource_ptsz = 808,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetContainingGraph = 809,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetLocalId = 810,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetToolsId = 811,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphGetId = 812,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetId = 813,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig_ptsz = 814,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig = 815,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig_ptsz = 816,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda817 = 817,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda818 = 818,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda819 = 819,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem_v2 = 820,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr_v2 = 821,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplit = 822,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda823 = 823,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda824 = 824,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda825 = 825,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda826 = 826,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda827 = 827,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda828 = 828,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda829 = 829,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda830 = 830,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2 = 831,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2_ptsz = 832,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda833 = 833,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda834 = 834,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamCount = 835,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamCount = 836,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync = 837,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync_ptsz = 838,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync = 839,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync_ptsz = 840,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetParams = 841,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterStartCallback = 842,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterCompleteCallback = 843,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterStartCallback = 844,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterCompleteCallback = 845,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph = 846,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph_ptsz = 847,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdReserve = 848,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdRelease = 849,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointCreate = 850,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointAddDevice = 851,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointDestroy = 852,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindAddr = 853,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindMem = 854,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointUnbind = 855,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointExport = 856,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointImport = 857,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointGetLimits = 858,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointQuery = 859,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuMemGetLocationInfo = 860,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuCheckpointOperationComplete = 861,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda862 = 862,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v3 = 863,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams_v2 = 864,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetFabricClusterUuid = 865,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueCount = 866,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueInfo = 867,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda868 = 868,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda869 = 869,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda870 = 870,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda871 = 871,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda872 = 872,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda873 = 873,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda874 = 874,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda875 = 875,
        #[since(13.5)]
        CUPTI_DRIVER_TRACE_CBID_cuda876 = 876,
        CUPTI_DRIVER_TRACE_CBID_FORCE_INT = 2147483647,
        CUPTI_DRIVER_TRACE_CBID_cu64ModuleGetGlobal = 25,
        CUPTI_DRIVER_TRACE_CBID_cu64MemGetInfo = 28,
        CUPTI_DRIVER_TRACE_CBID_cu64MemAlloc = 30,
        CUPTI_DRIVER_TRACE_CBID_cu64MemAllocPitch = 32,
        CUPTI_DRIVER_TRACE_CBID_cu64MemFree = 34,
        CUPTI_DRIVER_TRACE_CBID_cu64MemGetAddressRange = 36,
        CUPTI_DRIVER_TRACE_CBID_cu64MemHostGetDevicePointer = 41,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoD = 44,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoH = 46,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoD = 48,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoA = 50,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyAtoD = 52,
        CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3D = 59,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoDAsync = 61,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoHAsync = 63,
        CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoDAsync = 65,
        CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3DAsync = 70,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8 = 72,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16 = 74,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32 = 76,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8 = 78,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16 = 80,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32 = 82,
        CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress = 96,
        CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress2D = 98,
        CUPTI_DRIVER_TRACE_CBID_cu64TexRefGetAddress = 104,
        CUPTI_DRIVER_TRACE_CBID_cu64GraphicsResourceGetMappedPointer = 131,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefCreate = 191,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefDestroy = 192,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetFormat = 193,
        CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetFormat = 195,
        CUPTI_DRIVER_TRACE_CBID_cu64DeviceTotalMem = 197,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPointer = 198,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedSize = 199,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPitch = 200,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetSurfaceDimensions = 201,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetSurfaceDimensions = 202,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPointer = 203,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedSize = 204,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPitch = 205,
        CUPTI_DRIVER_TRACE_CBID_cu64D3D9MapVertexBuffer = 206,
        CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObject = 207,
        CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObjectAsync = 208,
        CUPTI_DRIVER_TRACE_CBID_cu64MemHostAlloc = 215,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8Async = 217,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16Async = 219,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32Async = 221,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8Async = 223,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16Async = 225,
        CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32Async = 227,
        CUPTI_DRIVER_TRACE_CBID_cu64ArrayCreate = 228,
        CUPTI_DRIVER_TRACE_CBID_cu64ArrayGetDescriptor = 229,
        CUPTI_DRIVER_TRACE_CBID_cu64Array3DCreate = 230,
        CUPTI_DRIVER_TRACE_CBID_cu64Array3DGetDescriptor = 231,
        CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2D = 232,
        CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DUnaligned = 233,
        CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DAsync = 234,
        CUPTI_DRIVER_TRACE_CBID_cuMemcpy_v2 = 248,
        CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc_v2 = 271,
        CUPTI_DRIVER_TRACE_CBID_cuMemPeerRegister = 315,
        CUPTI_DRIVER_TRACE_CBID_cuMemPeerUnregister = 316,
        CUPTI_DRIVER_TRACE_CBID_cuMemPeerGetDevicePointer = 317,
        CUPTI_DRIVER_TRACE_CBID_cuCompilePtx = 375,
        CUPTI_DRIVER_TRACE_CBID_cuBinaryFree = 376,
        CUPTI_DRIVER_TRACE_CBID_cuNVNbufferGetPointer = 464,
        CUPTI_DRIVER_TRACE_CBID_cuNVNtextureGetArray = 465,
        CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromNVNSync = 469,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags = 559,
        CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags_ptsz = 560,
        #[since(12.9)]
        CUPTI_DRIVER_TRACE_CBID_cuStreamCreateForCaptureToCig = 783,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuSemaphoreCreate = 786,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuSemaphoreExport = 787,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuSemaphoreDestroy = 788,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainCreate = 793,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainDestroy = 794,
        #[since(13.0)]
        CUPTI_DRIVER_TRACE_CBID_cuDriverGetGpuCodeIsaVersion = 806,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_INVALID: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_INVALID;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuInit: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuInit;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGet: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGet;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetName: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetName;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceComputeCapability: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceComputeCapability;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetProperties: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetProperties;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxAttach: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxAttach;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxDetach: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxDetach;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleLoad: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleLoad;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleLoadData: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleLoadData;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleLoadDataEx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleLoadDataEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleLoadFatBinary: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleLoadFatBinary;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleUnload: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleUnload;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunction: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunction;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda25: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda25;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetTexRef: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetTexRef;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda28: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda28;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAlloc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAlloc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda30: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda30;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemFree: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemFree;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda34: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda34;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda36: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda36;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemFreeHost: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemFreeHost;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda41: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda41;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostGetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostGetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda44: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda44;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda46: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda46;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda48: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda50: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda50;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda52: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda52;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda59: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda59;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda61: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda61;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda63: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda63;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda65: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda65;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda70: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda70;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD8: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda72: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD16: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda74: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda74;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda76: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda76;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda78: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda78;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda80: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda82: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda82;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncSetBlockShape: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncSetBlockShape;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncSetCacheConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncSetCacheConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda96: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda98: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda98;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFormat: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFormat;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddressMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddressMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFilterMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFilterMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda104: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddressMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddressMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFilterMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFilterMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFormat: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFormat;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuParamSetSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuParamSetSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuParamSeti: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuParamSeti;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuParamSetf: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuParamSetf;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuParamSetv: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuParamSetv;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuParamSetTexRef: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuParamSetTexRef;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchGrid: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchGrid;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchGridAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchGridAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventRecord: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventRecord;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventQuery: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventQuery;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventSynchronize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventSynchronize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamQuery: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamQuery;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnregisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnregisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsSubResourceGetMappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsSubResourceGetMappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda131: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda131;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGetExportTable: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGetExportTable;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSetLimit: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSetLimit;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetLimit: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetLimit;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D10RegisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D10RegisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10RegisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10RegisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10UnregisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10UnregisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10MapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10MapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10UnmapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10UnmapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceSetMapFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceSetMapFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D11RegisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D11RegisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D9RegisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsD3D9RegisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDirect3DDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDirect3DDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9MapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9MapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapResources: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapResources;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceSetMapFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceSetMapFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9Begin: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9Begin;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9End: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9End;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterVertexBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9RegisterVertexBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapVertexBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9UnmapVertexBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterVertexBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9UnregisterVertexBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterImage: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsGLRegisterImage;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuWGLGetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuWGLGetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLInit: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLInit;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLRegisterBufferObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLRegisterBufferObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLUnregisterBufferObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLUnregisterBufferObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLSetBufferObjectMapFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLSetBufferObjectMapFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObjectAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLUnmapBufferObjectAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuVDPAUGetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuVDPAUGetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterVideoSurface: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterVideoSurface;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterOutputSurface: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsVDPAURegisterOutputSurface;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetSurfRef: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetSurfRef;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda191: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda191;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda192: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda193: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda193;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda195: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda195;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda197: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda197;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda198: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda198;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda199: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda199;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda200: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda201: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda201;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda202: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda202;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda203: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda203;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda204: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda204;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda205: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda205;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda206: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda206;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda207: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda207;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda208: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda208;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevices: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDevices;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreateOnDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreateOnDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevices: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDevices;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreateOnDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreateOnDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevices: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9GetDevices;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreateOnDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreateOnDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda215: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda215;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda217: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda217;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda219: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda219;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda221: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda221;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda223: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda223;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda225: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda225;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda227: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda227;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda228: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda228;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda229: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda229;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda230: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda230;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda231: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda231;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda232: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda232;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda233: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda233;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda234: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda234;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10CtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11CtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9CtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLCtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuVDPAUCtxCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetGlobal_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetInfo_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocPitch_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemFree_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemFree_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetAddressRange_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostGetDevicePointer_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda248: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda248;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetAddress_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedPointer_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceTotalMem_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPointer_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedSize_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetMappedPitch_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10ResourceGetSurfaceDimensions_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetSurfaceDimensions_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPointer_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedSize_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9ResourceGetMappedPitch_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D9MapVertexBuffer_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda271: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda271;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayGetDescriptor_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArray3DCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArray3DGetDescriptor_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocHost_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetApiVersion: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetApiVersion;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDirect3DDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D10GetDirect3DDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDirect3DDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuD3D11GetDirect3DDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetCacheConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetCacheConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSetCacheConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSetCacheConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostUnregister: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostUnregister;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSetCurrent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSetCurrent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetCurrent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetCurrent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuProfilerStart: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuProfilerStart;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuProfilerStop: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuProfilerStop;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuProfilerInitialize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuProfilerInitialize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceCanAccessPeer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceCanAccessPeer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxEnablePeerAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxEnablePeerAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxDisablePeerAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxDisablePeerAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda315: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda315;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda316: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda316;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda317: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda317;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxDestroy_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxPushCurrent_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxPopCurrent_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventDestroy_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventDestroy_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamDestroy_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v3: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetAddress2D_v3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcGetMemHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcGetMemHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcCloseMemHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcCloseMemHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetByPCIBusId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetByPCIBusId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetPCIBusId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetPCIBusId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcGetEventHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcGetEventHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcOpenEventHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcOpenEventHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSetSharedMemConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSetSharedMemConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetSharedMemConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetSharedMemConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedMemConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncSetSharedMemConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceDesc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceDesc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetTextureDesc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetTextureDesc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfObjectCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfObjectCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfObjectDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfObjectDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfObjectGetResourceDesc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfObjectGetResourceDesc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetLevel: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetLevel;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapFilterMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapFilterMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelBias: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelBias;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelClamp: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMipmapLevelClamp;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMaxAnisotropy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetMaxAnisotropy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapFilterMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapFilterMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelBias: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelBias;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelClamp: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMipmapLevelClamp;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMaxAnisotropy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetMaxAnisotropy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedMipmappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedMipmappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceViewDesc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexObjectGetResourceViewDesc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkAddData: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkAddData;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkComplete: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkComplete;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamCreateWithPriority: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamCreateWithPriority;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetStreamPriorityRange: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetStreamPriorityRange;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocManaged: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocManaged;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGetErrorString: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGetErrorString;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGetErrorName: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGetErrorName;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda375: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda375;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda376: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda376;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuPointerSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuPointerSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostRegister_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceSetMapFlags_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkCreate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkCreate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkAddData_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkAddData_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLinkAddFile_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLGetDevices_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRetain: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRetain;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsEGLRegisterImage: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsEGLRegisterImage;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxGetState: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxGetState;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnect: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnect;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerDisconnect: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerDisconnect;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerAcquireFrame: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerAcquireFrame;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerReleaseFrame: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerReleaseFrame;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoD_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoD_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoA_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoD_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoA_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoH_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoA_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2D_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DUnaligned_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3D_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeer_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeer_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD8_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD16_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD32_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2_ptds: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObject_v2_ptds;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoAAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyAtoHAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyHtoDAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoDAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy2DAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyPeerAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DPeerAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD8Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD16Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD32Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D8Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D16Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemsetD2D32Async_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetPriority_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetFlags_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitEvent_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamAddCallback_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamAttachMemAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamQuery_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamQuery_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSynchronize_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventRecord_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventRecord_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsMapResources_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsUnmapResources_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGLMapBufferObjectAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerConnect: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerConnect;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerDisconnect: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerDisconnect;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerPresentFrame: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerPresentFrame;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedEglFrame: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphicsResourceGetMappedEglFrame;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttributes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuPointerGetAttributes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSizeWithFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialBlockSizeWithFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerReturnFrame: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamProducerReturnFrame;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefSetBorderColor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefSetBorderColor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTexRefGetBorderColor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTexRefGetBorderColor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAdvise: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAdvise;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda464: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda464;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda465: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda465;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuNNSetAllocator: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuNNSetAllocator;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda469: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda469;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnectWithFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEGLStreamConsumerConnectWithFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttributes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemRangeGetAttributes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernel_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromEGLSync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromEGLSync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernelMultiDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchCooperativeKernelMultiDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuImportExternalMemory: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuImportExternalMemory;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedMipmappedArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuExternalMemoryGetMappedMipmappedArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalMemory: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalMemory;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuImportExternalSemaphore: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuImportExternalSemaphore;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSignalExternalSemaphoresAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuWaitExternalSemaphoresAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalSemaphore: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDestroyExternalSemaphore;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamIsCapturing_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemcpyNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemcpyNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemsetNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemsetNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemsetNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetType: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetType;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphGetRootNodes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphGetRootNodes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemcpyNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphDestroyNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphDestroyNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphClone: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphClone;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeFindInClone: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeFindInClone;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddChildGraphNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddChildGraphNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddEmptyNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddEmptyNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphChildGraphNodeGetGraph: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphChildGraphNodeGetGraph;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddHostNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddHostNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetLuid: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetLuid;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphHostNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphGetNodes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphGetNodes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuThreadExchangeStreamCaptureMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuThreadExchangeStreamCaptureMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetNvSciSyncAttributes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetNvSciSyncAttributes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyAvailableDynamicSMemPerBlock: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyAvailableDynamicSMemPerBlock;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxRelease_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxReset_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevicePrimaryCtxSetFlags_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAddressReserve: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAddressReserve;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAddressFree: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAddressFree;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemRelease: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemRelease;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemMap: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemMap;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemUnmap: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemUnmap;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemSetAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemSetAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemExportToShareableHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemExportToShareableHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemImportFromShareableHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemImportFromShareableHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationGranularity: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationGranularity;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationPropertiesFromHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetAllocationPropertiesFromHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda559: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda559;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda560: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda560;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemcpyNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemcpyNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemsetNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecMemsetNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecHostNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecHostNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemRetainAllocationHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemRetainAllocationHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncGetModule: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncGetModule;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuIpcOpenMemHandle_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxResetPersistingL2Cache: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxResetPersistingL2Cache;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeCopyAttributes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeCopyAttributes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamCopyAttributes_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetAttribute_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSetAttribute_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetTexture1DLinearMaxWidth: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetTexture1DLinearMaxWidth;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphUpload: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphUpload;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphUpload_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphUpload_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayGetSparseProperties: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayGetSparseProperties;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetSparseProperties: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetSparseProperties;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemMapArrayAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecChildGraphNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecChildGraphNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventRecordWithFlags_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventRecordNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventRecordNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventWaitNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddEventWaitNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeGetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeGetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeGetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeGetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeSetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphEventRecordNodeSetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeSetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphEventWaitNodeSetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventRecordNodeSetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventRecordNodeSetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventWaitNodeSetEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecEventWaitNodeSetEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayGetPlane: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayGetPlane;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemFreeAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolTrimTo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolTrimTo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolSetAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDefaultMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDefaultMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceSetMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceSetMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAllocFromPoolAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportToShareableHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportToShareableHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportFromShareableHandle: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportFromShareableHandle;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolExportPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolImportPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAccess: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPoolGetAccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresSignalNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresSignalNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresSignalNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresWaitNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddExternalSemaphoresWaitNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExternalSemaphoresWaitNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresSignalNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresSignalNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresWaitNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecExternalSemaphoresWaitNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFlushGPUDirectRDMAWrites: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFlushGPUDirectRDMAWrites;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphDebugDotPrint: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphDebugDotPrint;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuUserObjectCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuUserObjectCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuUserObjectRetain: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuUserObjectRetain;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuUserObjectRelease: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuUserObjectRelease;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphRetainUserObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphRetainUserObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphReleaseUserObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphReleaseUserObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemAllocNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemAllocNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemFreeNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddMemFreeNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGraphMemTrim: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGraphMemTrim;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetGraphMemAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetGraphMemAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceSetGraphMemAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceSetGraphMemAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetExecAffinitySupport: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetExecAffinitySupport;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v3: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetExecAffinity: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetExecAffinity;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetUuid_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemAllocNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemAllocNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphMemFreeNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphMemFreeNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetEnabled: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetEnabled;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetEnabled: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetEnabled;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuArrayGetMemoryRequirements: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuArrayGetMemoryRequirements;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetMemoryRequirements: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMipmappedArrayGetMemoryRequirements;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphInstantiateWithParams_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue32_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWaitValue64_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue32_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamWriteValue64_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBatchMemOp_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddBatchMemOpNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddBatchMemOpNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphBatchMemOpNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecBatchMemOpNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecBatchMemOpNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetLoadingMode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetLoadingMode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetHandleForAddressRange: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetHandleForAddressRange;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialClusterSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxPotentialClusterSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveClusters: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuOccupancyMaxActiveClusters;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGetProcAddress_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadData: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadData;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadFromFile: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryLoadFromFile;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryUnload: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryUnload;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernel: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernel;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetModule: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetModule;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetFunction: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetFunction;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetGlobal: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetGlobal;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetManaged: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetManaged;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelSetCacheConfig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelSetCacheConfig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddKernelNode_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeGetParams_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphKernelNodeSetParams_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecKernelNodeSetParams_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetId_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetId_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecUpdate_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeTiled: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeTiled;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2col: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2col;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTensorMapReplaceAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTensorMapReplaceAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetUnifiedFunction: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetUnifiedFunction;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttributeGlobal: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpGetAttributeGlobal;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttribute: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttribute;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttributeGlobal: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpSetAttributeGlobal;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastAddDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastAddDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastUnbind: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastUnbind;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastGetGranularity: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastGetGranularity;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecNodeSetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecNodeSetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemAdvise_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemAdvise_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncGetName: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncGetName;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetName: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetName;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToGraph_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphConditionalHandleCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphConditionalHandleCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphGetEdges_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependencies_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetDependentNodes_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddDependencies_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphRemoveDependencies_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCaptureInfo_v3_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamUpdateCaptureDependencies_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceRegisterAsyncNotification: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceRegisterAsyncNotification;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceUnregisterAsyncNotification: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceUnregisterAsyncNotification;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunctionCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleGetFunctionCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuModuleEnumerateFunctions: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuModuleEnumerateFunctions;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernelCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryGetKernelCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLibraryEnumerateKernels: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLibraryEnumerateKernels;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncIsLoaded: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncIsLoaded;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncLoad: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncLoad;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDevResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetDevResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetDevResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetDevResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevResourceGenerateDesc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevResourceGenerateDesc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxRecordEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxRecordEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxWaitEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxWaitEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplitByCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplitByCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetGreenCtx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetGreenCtx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxFromGreenCtx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxFromGreenCtx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetLibrary: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetLibrary;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxRecordEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxRecordEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxWaitEvent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxWaitEvent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v4: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxCreate_v4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxStreamCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxStreamCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetCtx_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemBatchDecompressAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogsRegisterCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogsRegisterCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogsUnregisterCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogsUnregisterCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogsCurrent: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogsCurrent;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToFile: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToFile;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToMemory: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogsDumpToMemory;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetRestoreThreadId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetRestoreThreadId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetState: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessGetState;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessLock: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessLock;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessCheckpoint: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessCheckpoint;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessRestore: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessRestore;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessUnlock: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointProcessUnlock;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevice_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventElapsedTime_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2colWide: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuTensorMapEncodeIm2colWide;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGreenCtxGetId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPrefetchBatchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda786: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda786;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda787: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda787;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda788: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda788;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemDiscardBatchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemDiscardAndPrefetchBatchAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda793: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda793;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda794: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda794;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxGetDevice_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyBatchAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DBatchAsync_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetDefaultMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetDefaultMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemSetMemPool: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemSetMemPool;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAtomicCapabilities: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetP2PAtomicCapabilities;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetHostAtomicCapabilities: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetHostAtomicCapabilities;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda806: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda806;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamGetDevResource_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetContainingGraph: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetContainingGraph;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetLocalId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetLocalId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetToolsId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetToolsId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphGetId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphGetId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetId: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphExecGetId;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCaptureToCig_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamEndCaptureToCig_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda817: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda817;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda818: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda818;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda819: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda819;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastBindMem_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMulticastBindAddr_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplit: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDevSmResourceSplit;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda823: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda823;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda824: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda824;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda825: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda825;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda826: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda826;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda827: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda827;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda828: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda828;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda829: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda829;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda830: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda830;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc_v2_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda833: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda833;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda834: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda834;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuFuncGetParamCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuKernelGetParamCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpyWithAttributesAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy3DWithAttributesAsync_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetParams: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeGetParams;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterStartCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterStartCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterCompleteCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpRegisterCompleteCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterStartCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterStartCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterCompleteCallback: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCoredumpDeregisterCompleteCallback;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamBeginRecaptureToGraph_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdReserve: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdReserve;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdRelease: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointIdRelease;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointAddDevice: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointAddDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindAddr: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindAddr;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindMem: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointBindMem;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointUnbind: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointUnbind;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointExport: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointExport;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointImport: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointImport;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointGetLimits: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointGetLimits;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointQuery: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuLogicalEndpointQuery;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemGetLocationInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemGetLocationInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCheckpointOperationComplete: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCheckpointOperationComplete;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda862: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda862;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v3: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphAddNode_v3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuGraphNodeSetParams_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetFabricClusterUuid: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetFabricClusterUuid;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueCount: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueCount;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDeviceGetCliqueInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda868: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda868;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda869: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda869;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda870: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda870;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda871: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda871;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda872: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda872;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda873: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda873;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda874: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda874;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda875: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda875;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuda876: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuda876;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_FORCE_INT: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_FORCE_INT;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64ModuleGetGlobal: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64ModuleGetGlobal;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemGetInfo: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemGetInfo;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemAlloc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemAlloc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemAllocPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemAllocPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemFree: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemFree;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemGetAddressRange: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemGetAddressRange;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemHostGetDevicePointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemHostGetDevicePointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoH: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoH;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoA: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyAtoD: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyAtoD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoDAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyHtoDAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoHAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoHAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoDAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemcpyDtoDAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3DAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Memcpy3DAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress2D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64TexRefSetAddress2D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64TexRefGetAddress: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64TexRefGetAddress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64GraphicsResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64GraphicsResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetFormat: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefSetFormat;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetFormat: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSurfRefGetFormat;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64DeviceTotalMem: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64DeviceTotalMem;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetMappedPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetSurfaceDimensions: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D10ResourceGetSurfaceDimensions;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetSurfaceDimensions: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetSurfaceDimensions;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedSize: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedSize;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPitch: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D9ResourceGetMappedPitch;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64D3D9MapVertexBuffer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64D3D9MapVertexBuffer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObject: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObject;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObjectAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64GLMapBufferObjectAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemHostAlloc: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemHostAlloc;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD8Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD16Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD32Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D8Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D16Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32Async: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64MemsetD2D32Async;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64ArrayCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64ArrayCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64ArrayGetDescriptor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64ArrayGetDescriptor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Array3DCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Array3DCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Array3DGetDescriptor: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Array3DGetDescriptor;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2D: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2D;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DUnaligned: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DUnaligned;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DAsync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cu64Memcpy2DAsync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemcpy_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemcpy_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc_v2: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemHostAlloc_v2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPeerRegister: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPeerRegister;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPeerUnregister: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPeerUnregister;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMemPeerGetDevicePointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMemPeerGetDevicePointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuCompilePtx: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuCompilePtx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuBinaryFree: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuBinaryFree;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuNVNbufferGetPointer: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuNVNbufferGetPointer;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuNVNtextureGetArray: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuNVNtextureGetArray;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromNVNSync: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuEventCreateFromNVNSync;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags_ptsz: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamSetFlags_ptsz;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuStreamCreateForCaptureToCig: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuStreamCreateForCaptureToCig;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSemaphoreCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSemaphoreCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSemaphoreExport: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSemaphoreExport;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuSemaphoreDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuSemaphoreDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainCreate: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainDestroy: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuMultiKernelCooperativeDomainDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_DRIVER_TRACE_CBID_cuDriverGetGpuCodeIsaVersion: CUpti_driver_api_trace_cbid_enum = CUpti_driver_api_trace_cbid_enum::CUPTI_DRIVER_TRACE_CBID_cuDriverGetGpuCodeIsaVersion;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_driver_api_trace_cbid>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_driver_api_trace_cbid = CUpti_driver_api_trace_cbid_enum;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_runtime_api_trace_cbid_enum>.
    pub enum CUpti_runtime_api_trace_cbid_enum: u32 {
        CUPTI_RUNTIME_TRACE_CBID_INVALID = 0,
        CUPTI_RUNTIME_TRACE_CBID_cudaDriverGetVersion_v3020 = 1,
        CUPTI_RUNTIME_TRACE_CBID_cudaRuntimeGetVersion_v3020 = 2,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceCount_v3020 = 3,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v3020 = 4,
        CUPTI_RUNTIME_TRACE_CBID_cudaChooseDevice_v3020 = 5,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetChannelDesc_v3020 = 6,
        CUPTI_RUNTIME_TRACE_CBID_cudaCreateChannelDesc_v3020 = 7,
        CUPTI_RUNTIME_TRACE_CBID_cudaConfigureCall_v3020 = 8,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetupArgument_v3020 = 9,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetLastError_v3020 = 10,
        CUPTI_RUNTIME_TRACE_CBID_cudaPeekAtLastError_v3020 = 11,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorString_v3020 = 12,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_v3020 = 13,
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetCacheConfig_v3020 = 14,
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetAttributes_v3020 = 15,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetDevice_v3020 = 16,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDevice_v3020 = 17,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetValidDevices_v3020 = 18,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetDeviceFlags_v3020 = 19,
        CUPTI_RUNTIME_TRACE_CBID_cudaMalloc_v3020 = 20,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocPitch_v3020 = 21,
        CUPTI_RUNTIME_TRACE_CBID_cudaFree_v3020 = 22,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocArray_v3020 = 23,
        CUPTI_RUNTIME_TRACE_CBID_cudaFreeArray_v3020 = 24,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocHost_v3020 = 25,
        CUPTI_RUNTIME_TRACE_CBID_cudaFreeHost_v3020 = 26,
        CUPTI_RUNTIME_TRACE_CBID_cudaHostAlloc_v3020 = 27,
        CUPTI_RUNTIME_TRACE_CBID_cudaHostGetDevicePointer_v3020 = 28,
        CUPTI_RUNTIME_TRACE_CBID_cudaHostGetFlags_v3020 = 29,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemGetInfo_v3020 = 30,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_v3020 = 31,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_v3020 = 32,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_v3020 = 33,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_v3020 = 34,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_v3020 = 35,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_v3020 = 36,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_v3020 = 37,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_v3020 = 38,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_v3020 = 39,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_v3020 = 40,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_v3020 = 41,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_v3020 = 42,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_v3020 = 43,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_v3020 = 44,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_v3020 = 45,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_v3020 = 46,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_v3020 = 47,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_v3020 = 48,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset_v3020 = 49,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_v3020 = 50,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_v3020 = 51,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_v3020 = 52,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolAddress_v3020 = 53,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolSize_v3020 = 54,
        CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture_v3020 = 55,
        CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture2D_v3020 = 56,
        CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToArray_v3020 = 57,
        CUPTI_RUNTIME_TRACE_CBID_cudaUnbindTexture_v3020 = 58,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureAlignmentOffset_v3020 = 59,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureReference_v3020 = 60,
        CUPTI_RUNTIME_TRACE_CBID_cudaBindSurfaceToArray_v3020 = 61,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceReference_v3020 = 62,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLSetGLDevice_v3020 = 63,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLRegisterBufferObject_v3020 = 64,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObject_v3020 = 65,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObject_v3020 = 66,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLUnregisterBufferObject_v3020 = 67,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLSetBufferObjectMapFlags_v3020 = 68,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObjectAsync_v3020 = 69,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObjectAsync_v3020 = 70,
        CUPTI_RUNTIME_TRACE_CBID_cudaWGLGetDevice_v3020 = 71,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterImage_v3020 = 72,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterBuffer_v3020 = 73,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnregisterResource_v3020 = 74,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceSetMapFlags_v3020 = 75,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsMapResources_v3020 = 76,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnmapResources_v3020 = 77,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedPointer_v3020 = 78,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsSubResourceGetMappedArray_v3020 = 79,
        CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUGetDevice_v3020 = 80,
        CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUSetVDPAUDevice_v3020 = 81,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterVideoSurface_v3020 = 82,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterOutputSurface_v3020 = 83,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevice_v3020 = 84,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevices_v3020 = 85,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D11SetDirect3DDevice_v3020 = 86,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D11RegisterResource_v3020 = 87,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevice_v3020 = 88,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevices_v3020 = 89,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10SetDirect3DDevice_v3020 = 90,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D10RegisterResource_v3020 = 91,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10RegisterResource_v3020 = 92,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnregisterResource_v3020 = 93,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10MapResources_v3020 = 94,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnmapResources_v3020 = 95,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceSetMapFlags_v3020 = 96,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetSurfaceDimensions_v3020 = 97,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedArray_v3020 = 98,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPointer_v3020 = 99,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedSize_v3020 = 100,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPitch_v3020 = 101,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevice_v3020 = 102,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevices_v3020 = 103,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9SetDirect3DDevice_v3020 = 104,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDirect3DDevice_v3020 = 105,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D9RegisterResource_v3020 = 106,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterResource_v3020 = 107,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterResource_v3020 = 108,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapResources_v3020 = 109,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapResources_v3020 = 110,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceSetMapFlags_v3020 = 111,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetSurfaceDimensions_v3020 = 112,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedArray_v3020 = 113,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPointer_v3020 = 114,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedSize_v3020 = 115,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPitch_v3020 = 116,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9Begin_v3020 = 117,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9End_v3020 = 118,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterVertexBuffer_v3020 = 119,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterVertexBuffer_v3020 = 120,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapVertexBuffer_v3020 = 121,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapVertexBuffer_v3020 = 122,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadExit_v3020 = 123,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForDevice_v3020 = 124,
        CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForHost_v3020 = 125,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadSynchronize_v3020 = 126,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetLimit_v3020 = 127,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetLimit_v3020 = 128,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreate_v3020 = 129,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v3020 = 130,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_v3020 = 131,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_v3020 = 132,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventCreate_v3020 = 133,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateWithFlags_v3020 = 134,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_v3020 = 135,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventDestroy_v3020 = 136,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventSynchronize_v3020 = 137,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventQuery_v3020 = 138,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v3020 = 139,
        CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3D_v3020 = 140,
        CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3DArray_v3020 = 141,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_v3020 = 142,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_v3020 = 143,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_v3020 = 144,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_v3020 = 145,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetCacheConfig_v3020 = 146,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_v3020 = 147,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDirect3DDevice_v3020 = 148,
        CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDirect3DDevice_v3020 = 149,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetCacheConfig_v3020 = 150,
        CUPTI_RUNTIME_TRACE_CBID_cudaPointerGetAttributes_v4000 = 151,
        CUPTI_RUNTIME_TRACE_CBID_cudaHostRegister_v4000 = 152,
        CUPTI_RUNTIME_TRACE_CBID_cudaHostUnregister_v4000 = 153,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceCanAccessPeer_v4000 = 154,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceEnablePeerAccess_v4000 = 155,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceDisablePeerAccess_v4000 = 156,
        CUPTI_RUNTIME_TRACE_CBID_cudaPeerRegister_v4000 = 157,
        CUPTI_RUNTIME_TRACE_CBID_cudaPeerUnregister_v4000 = 158,
        CUPTI_RUNTIME_TRACE_CBID_cudaPeerGetDevicePointer_v4000 = 159,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeer_v4000 = 160,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeerAsync_v4000 = 161,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_v4000 = 162,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_v4000 = 163,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceReset_v3020 = 164,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSynchronize_v3020 = 165,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetLimit_v3020 = 166,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetLimit_v3020 = 167,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetCacheConfig_v3020 = 168,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetCacheConfig_v3020 = 169,
        CUPTI_RUNTIME_TRACE_CBID_cudaProfilerInitialize_v4000 = 170,
        CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStart_v4000 = 171,
        CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStop_v4000 = 172,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetByPCIBusId_v4010 = 173,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetPCIBusId_v4010 = 174,
        CUPTI_RUNTIME_TRACE_CBID_cudaGLGetDevices_v4010 = 175,
        CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetEventHandle_v4010 = 176,
        CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenEventHandle_v4010 = 177,
        CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetMemHandle_v4010 = 178,
        CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenMemHandle_v4010 = 179,
        CUPTI_RUNTIME_TRACE_CBID_cudaIpcCloseMemHandle_v4010 = 180,
        CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetInfo_v4010 = 181,
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetSharedMemConfig_v4020 = 182,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetSharedMemConfig_v4020 = 183,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetSharedMemConfig_v4020 = 184,
        CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v5000 = 185,
        CUPTI_RUNTIME_TRACE_CBID_cudaDestroyTextureObject_v5000 = 186,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceDesc_v5000 = 187,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v5000 = 188,
        CUPTI_RUNTIME_TRACE_CBID_cudaCreateSurfaceObject_v5000 = 189,
        CUPTI_RUNTIME_TRACE_CBID_cudaDestroySurfaceObject_v5000 = 190,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceObjectResourceDesc_v5000 = 191,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocMipmappedArray_v5000 = 192,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetMipmappedArrayLevel_v5000 = 193,
        CUPTI_RUNTIME_TRACE_CBID_cudaFreeMipmappedArray_v5000 = 194,
        CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToMipmappedArray_v5000 = 195,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedMipmappedArray_v5000 = 196,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_v5000 = 197,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithFlags_v5000 = 198,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceViewDesc_v5000 = 199,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetAttribute_v5000 = 200,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v5050 = 201,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithPriority_v5050 = 202,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_v5050 = 203,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_v5050 = 204,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetStreamPriorityRange_v5050 = 205,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocManaged_v6000 = 206,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6000 = 207,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_v6000 = 208,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorName_v6050 = 209,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050 = 210,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000 = 211,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceFlags_v7000 = 212,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_ptsz_v7000 = 213,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_ptsz_v7000 = 214,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_ptds_v7000 = 215,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_ptds_v7000 = 216,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_ptds_v7000 = 217,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_ptds_v7000 = 218,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_ptds_v7000 = 219,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_ptds_v7000 = 220,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_ptds_v7000 = 221,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_ptds_v7000 = 222,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_ptds_v7000 = 223,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_ptds_v7000 = 224,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_ptsz_v7000 = 225,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_ptsz_v7000 = 226,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_ptsz_v7000 = 227,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_ptsz_v7000 = 228,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_ptsz_v7000 = 229,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_ptsz_v7000 = 230,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_ptsz_v7000 = 231,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_ptsz_v7000 = 232,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset_ptds_v7000 = 233,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_ptds_v7000 = 234,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_ptsz_v7000 = 235,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_ptsz_v7000 = 236,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_ptsz_v7000 = 237,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_ptsz_v7000 = 238,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_ptsz_v7000 = 239,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_ptsz_v7000 = 240,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_ptsz_v7000 = 241,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_ptsz_v7000 = 242,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_ptds_v7000 = 243,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_ptsz_v7000 = 244,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_ptds_v7000 = 245,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_ptsz_v7000 = 246,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_ptsz_v7000 = 247,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_ptsz_v7000 = 248,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_ptds_v7000 = 249,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_ptsz_v7000 = 250,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000 = 251,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v8000 = 252,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v8000 = 253,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v8000 = 254,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAttribute_v8000 = 255,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsEGLRegisterImage_v7000 = 256,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnect_v7000 = 257,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerDisconnect_v7000 = 258,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerAcquireFrame_v7000 = 259,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerReleaseFrame_v7000 = 260,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerConnect_v7000 = 261,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerDisconnect_v7000 = 262,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerPresentFrame_v7000 = 263,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerReturnFrame_v7000 = 264,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedEglFrame_v7000 = 265,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttribute_v8000 = 266,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttributes_v8000 = 267,
        CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnectWithFlags_v7000 = 268,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_v9000 = 269,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_ptsz_v9000 = 270,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateFromEGLSync_v9000 = 271,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernelMultiDevice_v9000 = 272,
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetAttribute_v9000 = 273,
        CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalMemory_v10000 = 274,
        CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedBuffer_v10000 = 275,
        CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedMipmappedArray_v10000 = 276,
        CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalMemory_v10000 = 277,
        CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalSemaphore_v10000 = 278,
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v10000 = 279,
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v10000 = 280,
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v10000 = 281,
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v10000 = 282,
        CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalSemaphore_v10000 = 283,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v10000 = 284,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_ptsz_v10000 = 285,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphCreate_v10000 = 286,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetParams_v10000 = 287,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetParams_v10000 = 288,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddKernelNode_v10000 = 289,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000 = 290,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeGetParams_v10000 = 291,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams_v10000 = 292,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemsetNode_v10000 = 293,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeGetParams_v10000 = 294,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeSetParams_v10000 = 295,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddHostNode_v10000 = 296,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeGetParams_v10000 = 297,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddChildGraphNode_v10000 = 298,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphChildGraphNodeGetGraph_v10000 = 299,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEmptyNode_v10000 = 300,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphClone_v10000 = 301,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeFindInClone_v10000 = 302,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetType_v10000 = 303,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetRootNodes_v10000 = 304,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v10000 = 305,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v10000 = 306,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v10000 = 307,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v10000 = 308,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroyNode_v10000 = 309,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v10000 = 310,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_v10000 = 311,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_ptsz_v10000 = 312,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecDestroy_v10000 = 313,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroy_v10000 = 314,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_v10000 = 315,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_ptsz_v10000 = 316,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_v10000 = 317,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_ptsz_v10000 = 318,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_v10000 = 319,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_ptsz_v10000 = 320,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeSetParams_v10000 = 321,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetNodes_v10000 = 322,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v10000 = 323,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v10010 = 324,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v10010 = 325,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecKernelNodeSetParams_v10010 = 326,
        CUPTI_RUNTIME_TRACE_CBID_cudaThreadExchangeStreamCaptureMode_v10010 = 327,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetNvSciSyncAttributes_v10020 = 328,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyAvailableDynamicSMemPerBlock_v10200 = 329,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_v10200 = 330,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_ptsz_v10200 = 331,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams_v10020 = 332,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemsetNodeSetParams_v10020 = 333,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecHostNodeSetParams_v10020 = 334,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecUpdate_v10020 = 335,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetFuncBySymbol_v11000 = 336,
        CUPTI_RUNTIME_TRACE_CBID_cudaCtxResetPersistingL2Cache_v11000 = 337,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeCopyAttributes_v11000 = 338,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetAttribute_v11000 = 339,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetAttribute_v11000 = 340,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_v11000 = 341,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_ptsz_v11000 = 342,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_v11000 = 343,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_ptsz_v11000 = 344,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_v11000 = 345,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_ptsz_v11000 = 346,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetTexture1DLinearMaxWidth_v11010 = 347,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_v10000 = 348,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_ptsz_v10000 = 349,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeToSymbol_v11010 = 350,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeFromSymbol_v11010 = 351,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode1D_v11010 = 352,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsToSymbol_v11010 = 353,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsFromSymbol_v11010 = 354,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams1D_v11010 = 355,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010 = 356,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010 = 357,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams1D_v11010 = 358,
        CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetSparseProperties_v11010 = 359,
        CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetSparseProperties_v11010 = 360,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecChildGraphNodeSetParams_v11010 = 361,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventRecordNode_v11010 = 362,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeGetEvent_v11010 = 363,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeSetEvent_v11010 = 364,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventWaitNode_v11010 = 365,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeGetEvent_v11010 = 366,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeSetEvent_v11010 = 367,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventRecordNodeSetEvent_v11010 = 368,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventWaitNodeSetEvent_v11010 = 369,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_v11010 = 370,
        CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_ptsz_v11010 = 371,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDefaultMemPool_v11020 = 372,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_v11020 = 373,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_ptsz_v11020 = 374,
        CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_v11020 = 375,
        CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_ptsz_v11020 = 376,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolTrimTo_v11020 = 377,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAttribute_v11020 = 378,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAttribute_v11020 = 379,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAccess_v11020 = 380,
        CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetPlane_v11020 = 381,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAccess_v11020 = 382,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolCreate_v11020 = 383,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolDestroy_v11020 = 384,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetMemPool_v11020 = 385,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetMemPool_v11020 = 386,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportToShareableHandle_v11020 = 387,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportFromShareableHandle_v11020 = 388,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportPointer_v11020 = 389,
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportPointer_v11020 = 390,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_v11020 = 391,
        CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_ptsz_v11020 = 392,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v11020 = 393,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v11020 = 394,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v11020 = 395,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v11020 = 396,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresSignalNode_v11020 = 397,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeGetParams_v11020 = 398,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeSetParams_v11020 = 399,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresWaitNode_v11020 = 400,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeGetParams_v11020 = 401,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeSetParams_v11020 = 402,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020 = 403,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020 = 404,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceFlushGPUDirectRDMAWrites_v11030 = 405,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_v11030 = 406,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_ptsz_v11030 = 407,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphDebugDotPrint_v11030 = 408,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_v11030 = 409,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_ptsz_v11030 = 410,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v11030 = 411,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v11030 = 412,
        CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectCreate_v11030 = 413,
        CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRetain_v11030 = 414,
        CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRelease_v11030 = 415,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphRetainUserObject_v11030 = 416,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphReleaseUserObject_v11030 = 417,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithFlags_v11040 = 418,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemAllocNode_v11040 = 419,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemAllocNodeGetParams_v11040 = 420,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemFreeNode_v11040 = 421,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemFreeNodeGetParams_v11040 = 422,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGraphMemTrim_v11040 = 423,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetGraphMemAttribute_v11040 = 424,
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetGraphMemAttribute_v11040 = 425,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetEnabled_v11060 = 426,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetEnabled_v11060 = 427,
        CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetMemoryRequirements_v11060 = 428,
        CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetMemoryRequirements_v11060 = 429,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_v11060 = 430,
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_ptsz_v11060 = 431,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxPotentialClusterSize_v11070 = 432,
        CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveClusters_v11070 = 433,
        CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v2_v11080 = 434,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v2_v11080 = 435,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_v12000 = 436,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_ptsz_v12000 = 437,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetFlags_v12000 = 438,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGetKernel_v12000 = 439,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v12000 = 440,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_v12000 = 441,
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_ptsz_v12000 = 442,
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v12000 = 443,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaInitDevice_v12000 = 444,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12020 = 445,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetParams_v12020 = 446,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecNodeSetParams_v12020 = 447,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v12020 = 448,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v12020 = 449,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v12020 = 450,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetName_v12030 = 451,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_v12030 = 452,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_ptsz_v12030 = 453,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v12030 = 454,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v12030 = 455,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v12030 = 456,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v12030 = 457,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v12030 = 458,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v12030 = 459,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12030 = 460,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v12030 = 461,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v12030 = 462,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v12030 = 463,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v12030 = 464,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceRegisterAsyncNotification_v12040 = 465,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceUnregisterAsyncNotification_v12040 = 466,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamInfo_v12040 = 467,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_v12050 = 468,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_ptsz_v12050 = 469,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadData_v12060 = 470,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadFromFile_v12060 = 471,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryUnload_v12060 = 472,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernel_v12060 = 473,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetGlobal_v12060 = 474,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetManaged_v12060 = 475,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetUnifiedFunction_v12060 = 476,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernelCount_v12060 = 477,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLibraryEnumerateKernels_v12060 = 478,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaKernelSetAttributeForDevice_v12060 = 479,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_v12080 = 480,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_ptsz_v12080 = 481,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v12080 = 482,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v12080 = 483,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v12080 = 484,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v12080 = 485,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v12080 = 486,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_v13000 = 487,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_ptsz_v13000 = 488,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_v13000 = 489,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_ptsz_v13000 = 490,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_v13000 = 491,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000 = 492,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGetExportTable_v13000 = 493,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinary_v13000 = 494,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinaryEnd_v13000 = 495,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaUnregisterFatBinary_v13000 = 496,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterVar_v13000 = 497,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterHostVar_v13000 = 498,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFunction_v13000 = 499,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterManagedVar_v13000 = 500,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaInitModule_v13000 = 501,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaPushCallConfiguration_v13000 = 502,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaPopCallConfiguration_v13000 = 503,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaGetKernel_v13000 = 504,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_v13000 = 505,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_ptsz_v13000 = 506,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaRegisterUnifiedTable_v13000 = 507,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID___cudaGetProcAddress_v13000 = 508,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v13000 = 509,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v13000 = 510,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v13000 = 511,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v13000 = 512,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLogsRegisterCallback_v13000 = 513,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLogsUnregisterCallback_v13000 = 514,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLogsCurrent_v13000 = 515,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToFile_v13000 = 516,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToMemory_v13000 = 517,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemGetDefaultMemPool_v13000 = 518,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemGetMemPool_v13000 = 519,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemSetMemPool_v13000 = 520,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetHostAtomicCapabilities_v13000 = 521,
        #[since(13.0)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAtomicCapabilities_v13000 = 522,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDevResource_v13010 = 523,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplitByCount_v13010 = 524,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDevResourceGenerateDesc_v13010 = 525,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGreenCtxCreate_v13010 = 526,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxDestroy_v13010 = 527,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevResource_v13010 = 528,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevice_v13010 = 529,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetId_v13010 = 530,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda531 = 531,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda532 = 532,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxStreamCreate_v13010 = 533,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxSynchronize_v13010 = 534,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v2_v13010 = 535,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_v13010 = 536,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_ptsz_v13010 = 537,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetContainingGraph_v13010 = 538,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetLocalId_v13010 = 539,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetToolsId_v13010 = 540,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetId_v13010 = 541,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetId_v13010 = 542,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxRecordEvent_v13010 = 543,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxWaitEvent_v13010 = 544,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda545 = 545,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda546 = 546,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda547 = 547,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetExecutionCtx_v13010 = 548,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplit_v13010 = 549,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_v13020 = 550,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_ptsz_v13020 = 551,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamCount_v13020 = 552,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda553 = 553,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_v13020 = 554,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_ptsz_v13020 = 555,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_v13020 = 556,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_ptsz_v13020 = 557,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetParams_v13020 = 558,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda559 = 559,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda560 = 560,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda561 = 561,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_v13030 = 562,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_ptsz_v13030 = 563,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda564 = 564,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemGetLocationInfo_v13040 = 565,
        #[since(13.5)]
        CUPTI_RUNTIME_TRACE_CBID_cuda566 = 566,
        CUPTI_RUNTIME_TRACE_CBID_FORCE_INT = 2147483647,
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_v11020 = 393,
        CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_ptsz_v11020 = 394,
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_v11020 = 395,
        CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_ptsz_v11020 = 396,
        CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v2_v12000 = 440,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v2_v12020 = 448,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_v12020 = 449,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_ptsz_v12020 = 450,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v2_v12030 = 455,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v2_v12030 = 456,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v2_v12030 = 457,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v2_v12030 = 458,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v2_v12030 = 459,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v2_v12030 = 460,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_v12030 = 461,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_ptsz_v12030 = 462,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_v12030 = 463,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_ptsz_v12030 = 464,
        #[since(12.9)]
        CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v2_v12080 = 486,
        CUPTI_RUNTIME_TRACE_CBID_cuda439_v12000 = 439,
        CUPTI_RUNTIME_TRACE_CBID_cuda444_v12000 = 444,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_INVALID: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_INVALID;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDriverGetVersion_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDriverGetVersion_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaRuntimeGetVersion_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaRuntimeGetVersion_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceCount_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceCount_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaChooseDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaChooseDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetChannelDesc_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetChannelDesc_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaCreateChannelDesc_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaCreateChannelDesc_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaConfigureCall_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaConfigureCall_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetupArgument_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetupArgument_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetLastError_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetLastError_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaPeekAtLastError_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaPeekAtLastError_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorString_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorString_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetCacheConfig_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetCacheConfig_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetAttributes_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetAttributes_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetValidDevices_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetValidDevices_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetDeviceFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetDeviceFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMalloc_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMalloc_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocPitch_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocPitch_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFree_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFree_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFreeArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFreeArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocHost_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocHost_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFreeHost_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFreeHost_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaHostAlloc_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaHostAlloc_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaHostGetDevicePointer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaHostGetDevicePointer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaHostGetFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaHostGetFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemGetInfo_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemGetInfo_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolAddress_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolAddress_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolSize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetSymbolSize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture2D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaBindTexture2D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaUnbindTexture_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaUnbindTexture_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureAlignmentOffset_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureAlignmentOffset_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureReference_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureReference_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaBindSurfaceToArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaBindSurfaceToArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceReference_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceReference_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLSetGLDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLSetGLDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLRegisterBufferObject_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLRegisterBufferObject_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObject_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObject_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObject_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObject_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLUnregisterBufferObject_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLUnregisterBufferObject_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLSetBufferObjectMapFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLSetBufferObjectMapFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObjectAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLMapBufferObjectAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObjectAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLUnmapBufferObjectAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWGLGetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWGLGetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterImage_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterImage_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterBuffer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsGLRegisterBuffer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnregisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnregisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceSetMapFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceSetMapFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsMapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsMapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnmapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsUnmapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedPointer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedPointer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsSubResourceGetMappedArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsSubResourceGetMappedArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUGetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUGetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUSetVDPAUDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaVDPAUSetVDPAUDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterVideoSurface_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterVideoSurface_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterOutputSurface_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsVDPAURegisterOutputSurface_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevices_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDevices_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D11SetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D11SetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D11RegisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D11RegisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevices_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDevices_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10SetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10SetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D10RegisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D10RegisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10RegisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10RegisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnregisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnregisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10MapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10MapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnmapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10UnmapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceSetMapFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceSetMapFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetSurfaceDimensions_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetSurfaceDimensions_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPointer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPointer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedSize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedSize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPitch_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10ResourceGetMappedPitch_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevices_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDevices_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9SetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9SetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9GetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D9RegisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsD3D9RegisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterResource_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterResource_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapResources_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapResources_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceSetMapFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceSetMapFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetSurfaceDimensions_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetSurfaceDimensions_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPointer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPointer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedSize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedSize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPitch_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9ResourceGetMappedPitch_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9Begin_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9Begin_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9End_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9End_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterVertexBuffer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9RegisterVertexBuffer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterVertexBuffer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnregisterVertexBuffer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapVertexBuffer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9MapVertexBuffer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapVertexBuffer_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D9UnmapVertexBuffer_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadExit_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadExit_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForHost_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSetDoubleForHost_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadSynchronize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadSynchronize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetLimit_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetLimit_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetLimit_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetLimit_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreate_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreate_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventCreate_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventCreate_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateWithFlags_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateWithFlags_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventDestroy_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventDestroy_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventSynchronize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventSynchronize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventQuery_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventQuery_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3DArray_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMalloc3DArray_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetCacheConfig_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadSetCacheConfig_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D11GetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDirect3DDevice_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaD3D10GetDirect3DDevice_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetCacheConfig_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadGetCacheConfig_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaPointerGetAttributes_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaPointerGetAttributes_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaHostRegister_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaHostRegister_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaHostUnregister_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaHostUnregister_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceCanAccessPeer_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceCanAccessPeer_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceEnablePeerAccess_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceEnablePeerAccess_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceDisablePeerAccess_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceDisablePeerAccess_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaPeerRegister_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaPeerRegister_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaPeerUnregister_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaPeerUnregister_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaPeerGetDevicePointer_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaPeerGetDevicePointer_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeer_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeer_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeerAsync_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyPeerAsync_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceReset_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceReset_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSynchronize_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSynchronize_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetLimit_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetLimit_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetLimit_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetLimit_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetCacheConfig_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetCacheConfig_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetCacheConfig_v3020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetCacheConfig_v3020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaProfilerInitialize_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaProfilerInitialize_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStart_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStart_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStop_v4000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaProfilerStop_v4000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetByPCIBusId_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetByPCIBusId_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetPCIBusId_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetPCIBusId_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGLGetDevices_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGLGetDevices_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetEventHandle_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetEventHandle_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenEventHandle_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenEventHandle_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetMemHandle_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaIpcGetMemHandle_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenMemHandle_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaIpcOpenMemHandle_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaIpcCloseMemHandle_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaIpcCloseMemHandle_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetInfo_v4010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetInfo_v4010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetSharedMemConfig_v4020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetSharedMemConfig_v4020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetSharedMemConfig_v4020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetSharedMemConfig_v4020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetSharedMemConfig_v4020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetSharedMemConfig_v4020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDestroyTextureObject_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDestroyTextureObject_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceDesc_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceDesc_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaCreateSurfaceObject_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaCreateSurfaceObject_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDestroySurfaceObject_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDestroySurfaceObject_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceObjectResourceDesc_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetSurfaceObjectResourceDesc_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocMipmappedArray_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocMipmappedArray_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetMipmappedArrayLevel_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetMipmappedArrayLevel_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFreeMipmappedArray_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFreeMipmappedArray_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToMipmappedArray_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaBindTextureToMipmappedArray_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedMipmappedArray_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedMipmappedArray_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithFlags_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithFlags_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceViewDesc_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectResourceViewDesc_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetAttribute_v5000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetAttribute_v5000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v5050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamDestroy_v5050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithPriority_v5050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamCreateWithPriority_v5050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_v5050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_v5050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_v5050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_v5050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetStreamPriorityRange_v5050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetStreamPriorityRange_v5050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocManaged_v6000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocManaged_v6000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_v6000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_v6000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorName_v6050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetErrorName_v6050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceFlags_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceFlags_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunch_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2D_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyArrayToArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DArrayToArray_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbol_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbol_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToArrayAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromArrayAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DToArrayAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy2DFromArrayAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyToSymbolAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyFromSymbolAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset2D_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemsetAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset2DAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetPriority_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetFlags_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSynchronize_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamQuery_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamAttachMemAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventRecord_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset3D_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemset3DAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3D_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamWaitEvent_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamAddCallback_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_ptds_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeer_ptds_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_ptsz_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DPeerAsync_ptsz_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAttribute_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAttribute_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsEGLRegisterImage_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsEGLRegisterImage_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnect_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnect_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerDisconnect_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerDisconnect_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerAcquireFrame_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerAcquireFrame_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerReleaseFrame_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerReleaseFrame_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerConnect_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerConnect_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerDisconnect_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerDisconnect_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerPresentFrame_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerPresentFrame_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerReturnFrame_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamProducerReturnFrame_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedEglFrame_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphicsResourceGetMappedEglFrame_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttribute_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttribute_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttributes_v8000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemRangeGetAttributes_v8000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnectWithFlags_v7000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEGLStreamConsumerConnectWithFlags_v7000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_v9000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_v9000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_ptsz_v9000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernel_ptsz_v9000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateFromEGLSync_v9000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventCreateFromEGLSync_v9000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernelMultiDevice_v9000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchCooperativeKernelMultiDevice_v9000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetAttribute_v9000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncSetAttribute_v9000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalMemory_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalMemory_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedBuffer_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedBuffer_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedMipmappedArray_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExternalMemoryGetMappedMipmappedArray_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalMemory_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalMemory_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalSemaphore_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaImportExternalSemaphore_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalSemaphore_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDestroyExternalSemaphore_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphCreate_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphCreate_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddKernelNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddKernelNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeGetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeGetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemsetNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemsetNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeGetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeGetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeSetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemsetNodeSetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddHostNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddHostNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeGetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeGetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddChildGraphNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddChildGraphNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphChildGraphNodeGetGraph_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphChildGraphNodeGetGraph_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEmptyNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEmptyNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphClone_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphClone_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeFindInClone_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeFindInClone_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetType_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetType_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetRootNodes_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetRootNodes_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroyNode_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroyNode_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphLaunch_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecDestroy_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecDestroy_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroy_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphDestroy_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCapture_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamIsCapturing_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamEndCapture_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeSetParams_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphHostNodeSetParams_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetNodes_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetNodes_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v10010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v10010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v10010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v10010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecKernelNodeSetParams_v10010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecKernelNodeSetParams_v10010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaThreadExchangeStreamCaptureMode_v10010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaThreadExchangeStreamCaptureMode_v10010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetNvSciSyncAttributes_v10020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetNvSciSyncAttributes_v10020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyAvailableDynamicSMemPerBlock_v10200: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyAvailableDynamicSMemPerBlock_v10200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_v10200: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_v10200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_ptsz_v10200: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetFlags_ptsz_v10200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams_v10020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams_v10020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemsetNodeSetParams_v10020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemsetNodeSetParams_v10020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecHostNodeSetParams_v10020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecHostNodeSetParams_v10020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecUpdate_v10020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecUpdate_v10020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetFuncBySymbol_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetFuncBySymbol_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaCtxResetPersistingL2Cache_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaCtxResetPersistingL2Cache_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeCopyAttributes_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeCopyAttributes_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetAttribute_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeGetAttribute_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetAttribute_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphKernelNodeSetAttribute_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_ptsz_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamCopyAttributes_ptsz_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_ptsz_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetAttribute_ptsz_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_ptsz_v11000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamSetAttribute_ptsz_v11000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetTexture1DLinearMaxWidth_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetTexture1DLinearMaxWidth_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_ptsz_v10000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphUpload_ptsz_v10000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeToSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeToSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeFromSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNodeFromSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode1D_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemcpyNode1D_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsToSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsToSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsFromSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParamsFromSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams1D_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemcpyNodeSetParams1D_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams1D_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecMemcpyNodeSetParams1D_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetSparseProperties_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetSparseProperties_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetSparseProperties_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetSparseProperties_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecChildGraphNodeSetParams_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecChildGraphNodeSetParams_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventRecordNode_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventRecordNode_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeGetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeGetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeSetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventRecordNodeSetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventWaitNode_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddEventWaitNode_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeGetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeGetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeSetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphEventWaitNodeSetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventRecordNodeSetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventRecordNodeSetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventWaitNodeSetEvent_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecEventWaitNodeSetEvent_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_ptsz_v11010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventRecordWithFlags_ptsz_v11010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDefaultMemPool_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDefaultMemPool_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocAsync_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFreeAsync_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolTrimTo_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolTrimTo_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAttribute_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAttribute_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAttribute_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAttribute_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAccess_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolSetAccess_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetPlane_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetPlane_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAccess_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolGetAccess_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolCreate_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolCreate_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolDestroy_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolDestroy_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetMemPool_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetMemPool_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetMemPool_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetMemPool_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportToShareableHandle_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportToShareableHandle_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportFromShareableHandle_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportFromShareableHandle_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportPointer_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolExportPointer_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportPointer_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPoolImportPointer_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMallocFromPoolAsync_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresSignalNode_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresSignalNode_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeGetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeGetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeSetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresSignalNodeSetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresWaitNode_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddExternalSemaphoresWaitNode_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeGetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeGetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeSetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExternalSemaphoresWaitNodeSetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceFlushGPUDirectRDMAWrites_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceFlushGPUDirectRDMAWrites_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_ptsz_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPoint_ptsz_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphDebugDotPrint_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphDebugDotPrint_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_ptsz_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v2_ptsz_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectCreate_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectCreate_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRetain_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRetain_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRelease_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaUserObjectRelease_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphRetainUserObject_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphRetainUserObject_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphReleaseUserObject_v11030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphReleaseUserObject_v11030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithFlags_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithFlags_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemAllocNode_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemAllocNode_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemAllocNodeGetParams_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemAllocNodeGetParams_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemFreeNode_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddMemFreeNode_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemFreeNodeGetParams_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphMemFreeNodeGetParams_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGraphMemTrim_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGraphMemTrim_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetGraphMemAttribute_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetGraphMemAttribute_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetGraphMemAttribute_v11040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceSetGraphMemAttribute_v11040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetEnabled_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetEnabled_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetEnabled_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetEnabled_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetMemoryRequirements_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaArrayGetMemoryRequirements_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetMemoryRequirements_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMipmappedArrayGetMemoryRequirements_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_ptsz_v11060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernelExC_ptsz_v11060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxPotentialClusterSize_v11070: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxPotentialClusterSize_v11070;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveClusters_v11070: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaOccupancyMaxActiveClusters_v11070;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v2_v11080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaCreateTextureObject_v2_v11080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v2_v11080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetTextureObjectTextureDesc_v2_v11080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_ptsz_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiateWithParams_ptsz_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetFlags_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetFlags_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetKernel_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetKernel_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_ptsz_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetId_ptsz_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphInstantiate_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaInitDevice_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaInitDevice_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetParams_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeSetParams_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecNodeSetParams_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecNodeSetParams_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_ptsz_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetName_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetName_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_ptsz_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginCaptureToGraph_ptsz_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_ptsz_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_ptsz_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceRegisterAsyncNotification_v12040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceRegisterAsyncNotification_v12040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceUnregisterAsyncNotification_v12040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceUnregisterAsyncNotification_v12040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamInfo_v12040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamInfo_v12040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_v12050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_v12050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_ptsz_v12050: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDriverEntryPointByVersion_ptsz_v12050;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadData_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadData_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadFromFile_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryLoadFromFile_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryUnload_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryUnload_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernel_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernel_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetGlobal_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetGlobal_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetManaged_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetManaged_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetUnifiedFunction_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetUnifiedFunction_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernelCount_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryGetKernelCount_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLibraryEnumerateKernels_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLibraryEnumerateKernels_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaKernelSetAttributeForDevice_v12060: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaKernelSetAttributeForDevice_v12060;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_ptsz_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevice_ptsz_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchBatchAsync_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardBatchAsync_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetExportTable_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetExportTable_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinary_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinary_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinaryEnd_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFatBinaryEnd_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaUnregisterFatBinary_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaUnregisterFatBinary_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterVar_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterVar_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterHostVar_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterHostVar_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFunction_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterFunction_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterManagedVar_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterManagedVar_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaInitModule_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaInitModule_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaPushCallConfiguration_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaPushCallConfiguration_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaPopCallConfiguration_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaPopCallConfiguration_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaGetKernel_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaGetKernel_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaLaunchKernel_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaRegisterUnifiedTable_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaRegisterUnifiedTable_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID___cudaGetProcAddress_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID___cudaGetProcAddress_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyBatchAsync_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DBatchAsync_ptsz_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLogsRegisterCallback_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLogsRegisterCallback_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLogsUnregisterCallback_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLogsUnregisterCallback_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLogsCurrent_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLogsCurrent_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToFile_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToFile_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToMemory_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLogsDumpToMemory_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemGetDefaultMemPool_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemGetDefaultMemPool_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemGetMemPool_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemGetMemPool_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemSetMemPool_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemSetMemPool_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetHostAtomicCapabilities_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetHostAtomicCapabilities_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAtomicCapabilities_v13000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetP2PAtomicCapabilities_v13000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDevResource_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetDevResource_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplitByCount_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplitByCount_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDevResourceGenerateDesc_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDevResourceGenerateDesc_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGreenCtxCreate_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGreenCtxCreate_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxDestroy_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxDestroy_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevResource_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevResource_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevice_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetDevice_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetId_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxGetId_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda531: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda531;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda532: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda532;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxStreamCreate_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxStreamCreate_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxSynchronize_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxSynchronize_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v2_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphConditionalHandleCreate_v2_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_ptsz_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetDevResource_ptsz_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetContainingGraph_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetContainingGraph_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetLocalId_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetLocalId_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetToolsId_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetToolsId_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetId_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetId_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetId_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphExecGetId_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxRecordEvent_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxRecordEvent_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxWaitEvent_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaExecutionCtxWaitEvent_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda545: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda545;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda546: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda546;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda547: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda547;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetExecutionCtx_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDeviceGetExecutionCtx_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplit_v13010: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaDevSmResourceSplit_v13010;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_ptsz_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaLaunchHostFunc_v2_ptsz_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamCount_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaFuncGetParamCount_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda553: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda553;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_ptsz_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpyWithAttributesAsync_ptsz_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_ptsz_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemcpy3DWithAttributesAsync_ptsz_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetParams_v13020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetParams_v13020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda559: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda559;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda560: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda560;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda561: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda561;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_v13030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_v13030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_ptsz_v13030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamBeginRecaptureToGraph_ptsz_v13030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda564: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda564;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemGetLocationInfo_v13040: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemGetLocationInfo_v13040;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda566: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda566;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_FORCE_INT: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_FORCE_INT;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaSignalExternalSemaphoresAsync_v2_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_ptsz_v11020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaWaitExternalSemaphoresAsync_v2_ptsz_v11020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v2_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGetDeviceProperties_v2_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v2_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemAdvise_v2_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_ptsz_v12020: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaMemPrefetchAsync_v2_ptsz_v12020;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphGetEdges_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependencies_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphNodeGetDependentNodes_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddDependencies_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphRemoveDependencies_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaGraphAddNode_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_ptsz_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamGetCaptureInfo_v3_ptsz_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_ptsz_v12030: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaStreamUpdateCaptureDependencies_v2_ptsz_v12030;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v2_v12080: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cudaEventElapsedTime_v2_v12080;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda439_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda439_v12000;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_RUNTIME_TRACE_CBID_cuda444_v12000: CUpti_runtime_api_trace_cbid_enum = CUpti_runtime_api_trace_cbid_enum::CUPTI_RUNTIME_TRACE_CBID_cuda444_v12000;

/// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_runtime_api_trace_cbid>.
#[allow(dead_code, non_camel_case_types)]
pub type CUpti_runtime_api_trace_cbid = CUpti_runtime_api_trace_cbid_enum;

native_enum! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_nvtx_api_trace_cbid>.
    pub enum CUpti_nvtx_api_trace_cbid: u32 {
        CUPTI_CBID_NVTX_INVALID = 0,
        CUPTI_CBID_NVTX_nvtxMarkA = 1,
        CUPTI_CBID_NVTX_nvtxMarkW = 2,
        CUPTI_CBID_NVTX_nvtxMarkEx = 3,
        CUPTI_CBID_NVTX_nvtxRangeStartA = 4,
        CUPTI_CBID_NVTX_nvtxRangeStartW = 5,
        CUPTI_CBID_NVTX_nvtxRangeStartEx = 6,
        CUPTI_CBID_NVTX_nvtxRangeEnd = 7,
        CUPTI_CBID_NVTX_nvtxRangePushA = 8,
        CUPTI_CBID_NVTX_nvtxRangePushW = 9,
        CUPTI_CBID_NVTX_nvtxRangePushEx = 10,
        CUPTI_CBID_NVTX_nvtxRangePop = 11,
        CUPTI_CBID_NVTX_nvtxNameCategoryA = 12,
        CUPTI_CBID_NVTX_nvtxNameCategoryW = 13,
        CUPTI_CBID_NVTX_nvtxNameOsThreadA = 14,
        CUPTI_CBID_NVTX_nvtxNameOsThreadW = 15,
        CUPTI_CBID_NVTX_nvtxNameCuDeviceA = 16,
        CUPTI_CBID_NVTX_nvtxNameCuDeviceW = 17,
        CUPTI_CBID_NVTX_nvtxNameCuContextA = 18,
        CUPTI_CBID_NVTX_nvtxNameCuContextW = 19,
        CUPTI_CBID_NVTX_nvtxNameCuStreamA = 20,
        CUPTI_CBID_NVTX_nvtxNameCuStreamW = 21,
        CUPTI_CBID_NVTX_nvtxNameCuEventA = 22,
        CUPTI_CBID_NVTX_nvtxNameCuEventW = 23,
        CUPTI_CBID_NVTX_nvtxNameCudaDeviceA = 24,
        CUPTI_CBID_NVTX_nvtxNameCudaDeviceW = 25,
        CUPTI_CBID_NVTX_nvtxNameCudaStreamA = 26,
        CUPTI_CBID_NVTX_nvtxNameCudaStreamW = 27,
        CUPTI_CBID_NVTX_nvtxNameCudaEventA = 28,
        CUPTI_CBID_NVTX_nvtxNameCudaEventW = 29,
        CUPTI_CBID_NVTX_nvtxDomainMarkEx = 30,
        CUPTI_CBID_NVTX_nvtxDomainRangeStartEx = 31,
        CUPTI_CBID_NVTX_nvtxDomainRangeEnd = 32,
        CUPTI_CBID_NVTX_nvtxDomainRangePushEx = 33,
        CUPTI_CBID_NVTX_nvtxDomainRangePop = 34,
        CUPTI_CBID_NVTX_nvtxDomainResourceCreate = 35,
        CUPTI_CBID_NVTX_nvtxDomainResourceDestroy = 36,
        CUPTI_CBID_NVTX_nvtxDomainNameCategoryA = 37,
        CUPTI_CBID_NVTX_nvtxDomainNameCategoryW = 38,
        CUPTI_CBID_NVTX_nvtxDomainRegisterStringA = 39,
        CUPTI_CBID_NVTX_nvtxDomainRegisterStringW = 40,
        CUPTI_CBID_NVTX_nvtxDomainCreateA = 41,
        CUPTI_CBID_NVTX_nvtxDomainCreateW = 42,
        CUPTI_CBID_NVTX_nvtxDomainDestroy = 43,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserCreate = 44,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserDestroy = 45,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireStart = 46,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireFailed = 47,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireSuccess = 48,
        CUPTI_CBID_NVTX_nvtxDomainSyncUserReleasing = 49,
        CUPTI_CBID_NVTX_SIZE = 50,
        CUPTI_CBID_NVTX_FORCE_INT = 2147483647,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_INVALID: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_INVALID;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxMarkA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxMarkA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxMarkW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxMarkW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxMarkEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxMarkEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangeStartA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangeStartA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangeStartW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangeStartW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangeStartEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangeStartEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangeEnd: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangeEnd;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangePushA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangePushA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangePushW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangePushW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangePushEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangePushEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxRangePop: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxRangePop;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCategoryA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCategoryA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCategoryW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCategoryW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameOsThreadA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameOsThreadA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameOsThreadW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameOsThreadW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuDeviceA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuDeviceA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuDeviceW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuDeviceW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuContextA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuContextA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuContextW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuContextW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuStreamA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuStreamA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuStreamW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuStreamW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuEventA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuEventA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCuEventW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCuEventW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaDeviceA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaDeviceA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaDeviceW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaDeviceW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaStreamA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaStreamA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaStreamW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaStreamW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaEventA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaEventA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxNameCudaEventW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxNameCudaEventW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainMarkEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainMarkEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRangeStartEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRangeStartEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRangeEnd: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRangeEnd;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRangePushEx: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRangePushEx;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRangePop: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRangePop;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainResourceCreate: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainResourceCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainResourceDestroy: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainResourceDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainNameCategoryA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainNameCategoryA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainNameCategoryW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainNameCategoryW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRegisterStringA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRegisterStringA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainRegisterStringW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainRegisterStringW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainCreateA: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainCreateA;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainCreateW: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainCreateW;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainDestroy: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserCreate: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserCreate;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserDestroy: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserDestroy;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireStart: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireStart;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireFailed: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireFailed;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireSuccess: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserAcquireSuccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_nvtxDomainSyncUserReleasing: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_nvtxDomainSyncUserReleasing;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_SIZE: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUPTI_CBID_NVTX_FORCE_INT: CUpti_nvtx_api_trace_cbid = CUpti_nvtx_api_trace_cbid::CUPTI_CBID_NVTX_FORCE_INT;

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityEnvironment>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 40, align = 8)]
    pub struct CUpti_ActivityEnvironment_v12_0 {
        kind: CUpti_ActivityKind => 0,
        deviceId: u32 => 4,
        timestamp: u64 => 8,
        environmentKind: CUpti_ActivityEnvironmentKind => 16,
        data: union {
            speed: struct {
                smClock: u32 => 20,
                memoryClock: u32 => 24,
                pcieLinkGen: u32 => 28,
                pcieLinkWidth: u32 => 32,
                clocksThrottleReasons: CUpti_EnvironmentClocksThrottleReason => 36,
            },
            temperature: struct {
                gpuTemperature: u32 => 20,
            },
            power: struct {
                power: u32 => 20,
                powerLimit: u32 => 24,
            },
            cooling: struct {
                fanSpeed: u32 => 20,
            },
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityPcie>.
    #[repr(align(8))]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 168, align = 8)]
    pub struct CUpti_ActivityPcie_v12_0 {
        kind: CUpti_ActivityKind => 0,
        r#type: CUpti_PcieDeviceType => 4,
        id: union {
            devId: CUdevice => 8,
            bridgeId: u32 => 8,
        },
        domain: u32 => 12,
        pcieGeneration: u16 => 16,
        linkRate: u16 => 18,
        linkWidth: u16 => 20,
        upstreamBus: u16 => 22,
        attr: union {
            gpuAttr: struct {
                uuidDev: CUuuid => 24,
                peerDev: [CUdevice; 32] => 40,
            },
            bridgeAttr: struct {
                secondaryBus: u16 => 24,
                deviceId: u16 => 26,
                vendorId: u16 => 28,
                pad0: u16 => 30,
            },
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink2>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 128, align = 8)]
    pub struct CUpti_ActivityNvLink2_v12_0 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 32] => 56,
        portDev1: [i8; 32] => 88,
        bandwidth: u64 => 120,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityNvLink3>.
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 136, align = 8)]
    pub struct CUpti_ActivityNvLink3_v12_0 {
        kind: CUpti_ActivityKind => 0,
        nvlinkVersion: u32 => 4,
        typeDev0: CUpti_DevType => 8,
        typeDev1: CUpti_DevType => 12,
        idDev0: union {
            uuidDev: CUuuid => 16,
            npu: struct {
                index: u32 => 16,
                domainId: u32 => 20,
            },
        },
        idDev1: union {
            uuidDev: CUuuid => 32,
            npu: struct {
                index: u32 => 32,
                domainId: u32 => 36,
            },
        },
        flag: u32 => 48,
        physicalNvLinkCount: u32 => 52,
        portDev0: [i8; 32] => 56,
        portDev1: [i8; 32] => 88,
        bandwidth: u64 => 120,
        nvswitchConnected: u8 => 128,
        pad: [u8; 7] => 129,
    }
}

#[cfg(target_os = "windows")]
native_struct! {
    /// See <https://docs.nvidia.com/cupti/search.html?q=CUpti_ActivityGraphTrace>.
    #[repr(packed)]
    #[doctest(native_struct::cuda::cupti)]
    #[layout(size = 48, align = 1)]
    pub struct CUpti_ActivityGraphTrace_v12_0 {
        kind: CUpti_ActivityKind => 0,
        correlationId: u32 => 4,
        start: u64 => 8,
        end: u64 => 16,
        deviceId: u32 => 24,
        graphId: u32 => 28,
        contextId: u32 => 32,
        streamId: u32 => 36,
        reserved: *mut c_void => 40,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_SUBSCRIBER_NAME_MAX_LEN>.
#[allow(dead_code)]
pub const CUPTI_SUBSCRIBER_NAME_MAX_LEN: c_int = 53;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN>.
#[allow(dead_code)]
pub const CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN: c_int = 64;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_EVENT_OVERFLOW>.
#[allow(dead_code)]
pub const CUPTI_EVENT_OVERFLOW: u64 = 0xffffffffffffffff;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_EVENT_INVALID>.
#[allow(dead_code)]
pub const CUPTI_EVENT_INVALID: u64 = 0xfffffffffffffffe;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTILP64>.
#[allow(dead_code)]
pub const CUPTILP64: c_int = 1;
/// See <https://docs.nvidia.com/cupti/search.html?q=ACTIVITY_RECORD_ALIGNMENT>.
#[allow(dead_code)]
pub const ACTIVITY_RECORD_ALIGNMENT: c_int = 8;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_MAX_DEVICES>.
#[allow(dead_code)]
pub const CUPTI_MAX_DEVICES: c_int = 256;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_UNIFIED_MEMORY_CPU_DEVICE_ID>.
#[allow(dead_code)]
pub const CUPTI_UNIFIED_MEMORY_CPU_DEVICE_ID: u32 = 0xffffffff;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_INVALID_DEVICE_ID>.
#[allow(dead_code)]
pub const CUPTI_INVALID_DEVICE_ID: u32 = 0xffffffff;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_INVALID_CHANNEL_ID>.
#[allow(dead_code)]
pub const CUPTI_INVALID_CHANNEL_ID: u32 = 0xffffffff;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=invalidNumaId>.
#[allow(dead_code, non_upper_case_globals)]
pub const invalidNumaId: u32 = 0xffffffff;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_SOURCE_LOCATOR_ID_UNKNOWN>.
#[allow(dead_code)]
pub const CUPTI_SOURCE_LOCATOR_ID_UNKNOWN: c_int = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_FUNCTION_INDEX_ID_INVALID>.
#[allow(dead_code)]
pub const CUPTI_FUNCTION_INDEX_ID_INVALID: c_int = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_CORRELATION_ID_UNKNOWN>.
#[allow(dead_code)]
pub const CUPTI_CORRELATION_ID_UNKNOWN: c_int = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_GRID_ID_UNKNOWN>.
#[allow(dead_code)]
pub const CUPTI_GRID_ID_UNKNOWN: c_longlong = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_TIMESTAMP_UNKNOWN>.
#[allow(dead_code)]
pub const CUPTI_TIMESTAMP_UNKNOWN: c_longlong = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_AUTO_BOOST_INVALID_CLIENT_PID>.
#[allow(dead_code)]
pub const CUPTI_AUTO_BOOST_INVALID_CLIENT_PID: c_int = 0;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_DECOMPRESSED_BYTES_UNKNOWN>.
#[allow(dead_code)]
pub const CUPTI_DECOMPRESSED_BYTES_UNKNOWN: c_longlong = 0;
/// See <https://docs.nvidia.com/cupti/search.html?q=CUPTI_MAX_GPUS>.
#[allow(dead_code)]
pub const CUPTI_MAX_GPUS: c_int = 32;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cupti/search.html?q=>.
    #[env = "NATIVE_STRUCT_LIBCUPTI"]
    #[candidates(cfg(unix), "libcupti.so.13", "libcupti.so.12")]
    #[title = "CUPTI"]
    #[install = "pip install nvidia-cuda-cupti for CUDA 13, or nvidia-cuda-cupti-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cuda_cupti"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[suits(crate::cuda::libraries::is_named_for_its_cuda)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(CUptiResult)]
    pub struct Cupti;

    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetResultString>.
    fn cuptiGetResultString(result: CUptiResult, str: *mut *const c_char) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetErrorMessage>.
    #[since(12.9)]
    fn cuptiGetErrorMessage(result: CUptiResult, str: *mut *const c_char) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetVersion>.
    fn cuptiGetVersion(version: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiSupportedDomains>.
    fn cuptiSupportedDomains(
        domainCount: *mut usize,
        domainTable: *mut CUpti_DomainTable,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiSubscribe>.
    fn cuptiSubscribe(
        subscriber: *mut CUpti_SubscriberHandle,
        callback: CUpti_CallbackFunc,
        userdata: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiSubscribe_v2>.
    #[since(13.0)]
    fn cuptiSubscribe_v2(
        subscriber: *mut CUpti_SubscriberHandle,
        callback: CUpti_CallbackFunc,
        userdata: *mut c_void,
        pParams: *mut CUpti_SubscriberParams,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiUnsubscribe>.
    fn cuptiUnsubscribe(subscriber: CUpti_SubscriberHandle) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetCallbackState>.
    fn cuptiGetCallbackState(
        enable: *mut u32,
        subscriber: CUpti_SubscriberHandle,
        domain: CUpti_CallbackDomain,
        cbid: CUpti_CallbackId,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetEnabledCallbacks>.
    #[since(13.5)]
    fn cuptiGetEnabledCallbacks(
        subscriber: CUpti_SubscriberHandle,
        domain: CUpti_CallbackDomain,
        buffer: *mut CUpti_CallbackId,
        bufferSize: *mut u32,
        enabledCallbacksCount: *mut u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnableCallback>.
    fn cuptiEnableCallback(
        enable: u32,
        subscriber: CUpti_SubscriberHandle,
        domain: CUpti_CallbackDomain,
        cbid: CUpti_CallbackId,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnableDomain>.
    fn cuptiEnableDomain(
        enable: u32,
        subscriber: CUpti_SubscriberHandle,
        domain: CUpti_CallbackDomain,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnableAllDomains>.
    fn cuptiEnableAllDomains(enable: u32, subscriber: CUpti_SubscriberHandle) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetCallbackName>.
    fn cuptiGetCallbackName(
        domain: CUpti_CallbackDomain,
        cbid: u32,
        name: *mut *const c_char,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiSetEventCollectionMode>.
    fn cuptiSetEventCollectionMode(
        context: CUcontext,
        mode: CUpti_EventCollectionMode,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceGetAttribute>.
    fn cuptiDeviceGetAttribute(
        device: CUdevice,
        attrib: CUpti_DeviceAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceGetNumEventDomains>.
    fn cuptiDeviceGetNumEventDomains(device: CUdevice, numDomains: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceEnumEventDomains>.
    fn cuptiDeviceEnumEventDomains(
        device: CUdevice,
        arraySizeBytes: *mut usize,
        domainArray: *mut CUpti_EventDomainID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceGetEventDomainAttribute>.
    fn cuptiDeviceGetEventDomainAttribute(
        device: CUdevice,
        eventDomain: CUpti_EventDomainID,
        attrib: CUpti_EventDomainAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetNumEventDomains>.
    fn cuptiGetNumEventDomains(numDomains: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnumEventDomains>.
    fn cuptiEnumEventDomains(
        arraySizeBytes: *mut usize,
        domainArray: *mut CUpti_EventDomainID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventDomainGetAttribute>.
    fn cuptiEventDomainGetAttribute(
        eventDomain: CUpti_EventDomainID,
        attrib: CUpti_EventDomainAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventDomainGetNumEvents>.
    fn cuptiEventDomainGetNumEvents(
        eventDomain: CUpti_EventDomainID,
        numEvents: *mut u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventDomainEnumEvents>.
    fn cuptiEventDomainEnumEvents(
        eventDomain: CUpti_EventDomainID,
        arraySizeBytes: *mut usize,
        eventArray: *mut CUpti_EventID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGetAttribute>.
    fn cuptiEventGetAttribute(
        event: CUpti_EventID,
        attrib: CUpti_EventAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGetIdFromName>.
    fn cuptiEventGetIdFromName(
        device: CUdevice,
        eventName: *const c_char,
        event: *mut CUpti_EventID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupCreate>.
    fn cuptiEventGroupCreate(
        context: CUcontext,
        eventGroup: *mut CUpti_EventGroup,
        flags: u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupDestroy>.
    fn cuptiEventGroupDestroy(eventGroup: CUpti_EventGroup) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupGetAttribute>.
    fn cuptiEventGroupGetAttribute(
        eventGroup: CUpti_EventGroup,
        attrib: CUpti_EventGroupAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupSetAttribute>.
    fn cuptiEventGroupSetAttribute(
        eventGroup: CUpti_EventGroup,
        attrib: CUpti_EventGroupAttribute,
        valueSize: usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupAddEvent>.
    fn cuptiEventGroupAddEvent(eventGroup: CUpti_EventGroup, event: CUpti_EventID) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupRemoveEvent>.
    fn cuptiEventGroupRemoveEvent(
        eventGroup: CUpti_EventGroup,
        event: CUpti_EventID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupRemoveAllEvents>.
    fn cuptiEventGroupRemoveAllEvents(eventGroup: CUpti_EventGroup) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupResetAllEvents>.
    fn cuptiEventGroupResetAllEvents(eventGroup: CUpti_EventGroup) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupEnable>.
    fn cuptiEventGroupEnable(eventGroup: CUpti_EventGroup) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupDisable>.
    fn cuptiEventGroupDisable(eventGroup: CUpti_EventGroup) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupReadEvent>.
    fn cuptiEventGroupReadEvent(
        eventGroup: CUpti_EventGroup,
        flags: CUpti_ReadEventFlags,
        event: CUpti_EventID,
        eventValueBufferSizeBytes: *mut usize,
        eventValueBuffer: *mut u64,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupReadAllEvents>.
    fn cuptiEventGroupReadAllEvents(
        eventGroup: CUpti_EventGroup,
        flags: CUpti_ReadEventFlags,
        eventValueBufferSizeBytes: *mut usize,
        eventValueBuffer: *mut u64,
        eventIdArraySizeBytes: *mut usize,
        eventIdArray: *mut CUpti_EventID,
        numEventIdsRead: *mut usize,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupSetsCreate>.
    fn cuptiEventGroupSetsCreate(
        context: CUcontext,
        eventIdArraySizeBytes: usize,
        eventIdArray: *mut CUpti_EventID,
        eventGroupPasses: *mut *mut CUpti_EventGroupSets,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupSetsDestroy>.
    fn cuptiEventGroupSetsDestroy(eventGroupSets: *mut CUpti_EventGroupSets) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupSetEnable>.
    fn cuptiEventGroupSetEnable(eventGroupSet: *mut CUpti_EventGroupSet) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEventGroupSetDisable>.
    fn cuptiEventGroupSetDisable(eventGroupSet: *mut CUpti_EventGroupSet) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnableKernelReplayMode>.
    fn cuptiEnableKernelReplayMode(context: CUcontext) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDisableKernelReplayMode>.
    fn cuptiDisableKernelReplayMode(context: CUcontext) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiKernelReplaySubscribeUpdate>.
    fn cuptiKernelReplaySubscribeUpdate(
        updateFunc: CUpti_KernelReplayUpdateFunc,
        customData: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetNumMetrics>.
    fn cuptiGetNumMetrics(numMetrics: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiEnumMetrics>.
    fn cuptiEnumMetrics(
        arraySizeBytes: *mut usize,
        metricArray: *mut CUpti_MetricID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceGetNumMetrics>.
    fn cuptiDeviceGetNumMetrics(device: CUdevice, numMetrics: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceEnumMetrics>.
    fn cuptiDeviceEnumMetrics(
        device: CUdevice,
        arraySizeBytes: *mut usize,
        metricArray: *mut CUpti_MetricID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetAttribute>.
    fn cuptiMetricGetAttribute(
        metric: CUpti_MetricID,
        attrib: CUpti_MetricAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetIdFromName>.
    fn cuptiMetricGetIdFromName(
        device: CUdevice,
        metricName: *const c_char,
        metric: *mut CUpti_MetricID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetNumEvents>.
    fn cuptiMetricGetNumEvents(metric: CUpti_MetricID, numEvents: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricEnumEvents>.
    fn cuptiMetricEnumEvents(
        metric: CUpti_MetricID,
        eventIdArraySizeBytes: *mut usize,
        eventIdArray: *mut CUpti_EventID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetNumProperties>.
    fn cuptiMetricGetNumProperties(metric: CUpti_MetricID, numProp: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricEnumProperties>.
    fn cuptiMetricEnumProperties(
        metric: CUpti_MetricID,
        propIdArraySizeBytes: *mut usize,
        propIdArray: *mut CUpti_MetricPropertyID,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetRequiredEventGroupSets>.
    fn cuptiMetricGetRequiredEventGroupSets(
        context: CUcontext,
        metric: CUpti_MetricID,
        eventGroupSets: *mut *mut CUpti_EventGroupSets,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricCreateEventGroupSets>.
    fn cuptiMetricCreateEventGroupSets(
        context: CUcontext,
        metricIdArraySizeBytes: usize,
        metricIdArray: *mut CUpti_MetricID,
        eventGroupPasses: *mut *mut CUpti_EventGroupSets,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetValue>.
    fn cuptiMetricGetValue(
        device: CUdevice,
        metric: CUpti_MetricID,
        eventIdArraySizeBytes: usize,
        eventIdArray: *mut CUpti_EventID,
        eventValueArraySizeBytes: usize,
        eventValueArray: *mut u64,
        timeDuration: u64,
        metricValue: *mut CUpti_MetricValue,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiMetricGetValue2>.
    fn cuptiMetricGetValue2(
        metric: CUpti_MetricID,
        eventIdArraySizeBytes: usize,
        eventIdArray: *mut CUpti_EventID,
        eventValueArraySizeBytes: usize,
        eventValueArray: *mut u64,
        propIdArraySizeBytes: usize,
        propIdArray: *mut CUpti_MetricPropertyID,
        propValueArraySizeBytes: usize,
        propValueArray: *mut u64,
        metricValue: *mut CUpti_MetricValue,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetTimestamp>.
    fn cuptiGetTimestamp(timestamp: *mut u64) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetTimestamp_v2>.
    #[since(13.5)]
    fn cuptiGetTimestamp_v2(subscriber: CUpti_SubscriberHandle, timestamp: *mut u64) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetContextId>.
    fn cuptiGetContextId(context: CUcontext, contextId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetStreamId>.
    fn cuptiGetStreamId(context: CUcontext, stream: CUstream, streamId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetStreamIdEx>.
    fn cuptiGetStreamIdEx(
        context: CUcontext,
        stream: CUstream,
        perThreadStream: u8,
        streamId: *mut u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetDeviceId>.
    fn cuptiGetDeviceId(context: CUcontext, deviceId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetGraphNodeId>.
    fn cuptiGetGraphNodeId(node: CUgraphNode, nodeId: *mut u64) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetGraphId>.
    fn cuptiGetGraphId(graph: CUgraph, pId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetGraphExecId>.
    #[since(12.9)]
    fn cuptiGetGraphExecId(graphExec: CUgraphExec, pId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetCudaEventId>.
    #[since(13.5)]
    fn cuptiGetCudaEventId(event: CUevent, pEventId: *mut u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnable>.
    fn cuptiActivityEnable(kind: CUpti_ActivityKind) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableAndDump>.
    fn cuptiActivityEnableAndDump(kind: CUpti_ActivityKind) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityDisable>.
    fn cuptiActivityDisable(kind: CUpti_ActivityKind) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnable_v2>.
    #[since(13.5)]
    fn cuptiActivityEnable_v2(
        subscriber: CUpti_SubscriberHandle,
        kind: CUpti_ActivityKind,
        pActivityConfig: *mut CUpti_ActivityConfig,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityDisable_v2>.
    #[since(13.5)]
    fn cuptiActivityDisable_v2(
        subscriber: CUpti_SubscriberHandle,
        kind: CUpti_ActivityKind,
        pActivityConfig: *mut CUpti_ActivityConfig,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableAndDump_v2>.
    #[since(13.5)]
    fn cuptiActivityEnableAndDump_v2(
        subscriber: CUpti_SubscriberHandle,
        kind: CUpti_ActivityKind,
        activityConfig: *mut CUpti_ActivityConfig,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetEnabledKinds>.
    #[since(13.5)]
    fn cuptiActivityGetEnabledKinds(
        subscriber: CUpti_SubscriberHandle,
        buffer: *mut CUpti_ActivityKind,
        bufferSize: *mut u32,
        enabledKindsCount: *mut u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetStructSize>.
    #[since(13.5)]
    fn cuptiActivityGetStructSize(
        activityKind: CUpti_ActivityKind,
        version: u32,
        activityStructSize: *mut usize,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiIsTracingSessionRunning>.
    #[since(13.5)]
    fn cuptiIsTracingSessionRunning(isRunning: *mut u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableContext>.
    fn cuptiActivityEnableContext(context: CUcontext, kind: CUpti_ActivityKind) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityDisableContext>.
    fn cuptiActivityDisableContext(context: CUcontext, kind: CUpti_ActivityKind) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetNumDroppedRecords>.
    fn cuptiActivityGetNumDroppedRecords(
        context: CUcontext,
        streamId: u32,
        dropped: *mut usize,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetNumDroppedRecords_v2>.
    #[since(13.5)]
    fn cuptiActivityGetNumDroppedRecords_v2(
        subscriber: CUpti_SubscriberHandle,
        context: CUcontext,
        streamId: u32,
        dropped: *mut usize,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetNextRecord>.
    fn cuptiActivityGetNextRecord(
        buffer: *mut u8,
        validBufferSizeBytes: usize,
        record: *mut *mut CUpti_Activity,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetNextRecord_v2>.
    #[since(13.5)]
    fn cuptiActivityGetNextRecord_v2(
        subscriber: CUpti_SubscriberHandle,
        buffer: *mut u8,
        validBufferSizeBytes: usize,
        record: *mut *mut CUpti_Activity,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityRegisterCallbacks>.
    fn cuptiActivityRegisterCallbacks(
        funcBufferRequested: CUpti_BuffersCallbackRequestFunc,
        funcBufferCompleted: CUpti_BuffersCallbackCompleteFunc,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityRegisterCallbacks_v2>.
    #[since(13.5)]
    fn cuptiActivityRegisterCallbacks_v2(
        subscriber: CUpti_SubscriberHandle,
        funcBufferRequested: CUpti_BuffersCallbackRequestFunc_v2,
        funcBufferCompleted: CUpti_BuffersCallbackCompleteFunc_v2,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityFlush>.
    fn cuptiActivityFlush(context: CUcontext, streamId: u32, flag: u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityFlushAll>.
    fn cuptiActivityFlushAll(flag: u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetAttribute>.
    fn cuptiActivityGetAttribute(
        attr: CUpti_ActivityAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityGetAttribute_v2>.
    #[since(13.5)]
    fn cuptiActivityGetAttribute_v2(
        subscriber: CUpti_SubscriberHandle,
        attr: CUpti_ActivityAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivitySetAttribute>.
    fn cuptiActivitySetAttribute(
        attr: CUpti_ActivityAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivitySetAttribute_v2>.
    #[since(13.5)]
    fn cuptiActivitySetAttribute_v2(
        subscriber: CUpti_SubscriberHandle,
        attr: CUpti_ActivityAttribute,
        valueSize: *mut usize,
        value: *mut c_void,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityConfigureUnifiedMemoryCounter>.
    fn cuptiActivityConfigureUnifiedMemoryCounter(
        config: *mut CUpti_ActivityUnifiedMemoryCounterConfig,
        count: u32,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetAutoBoostState>.
    fn cuptiGetAutoBoostState(
        context: CUcontext,
        state: *mut CUpti_ActivityAutoBoostState,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityConfigurePCSampling>.
    fn cuptiActivityConfigurePCSampling(
        ctx: CUcontext,
        config: *mut CUpti_ActivityPCSamplingConfig,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetLastError>.
    fn cuptiGetLastError() -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiSetThreadIdType>.
    fn cuptiSetThreadIdType(r#type: CUpti_ActivityThreadIdType) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiGetThreadIdType>.
    fn cuptiGetThreadIdType(r#type: *mut CUpti_ActivityThreadIdType) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiComputeCapabilitySupported>.
    fn cuptiComputeCapabilitySupported(
        major: c_int,
        minor: c_int,
        support: *mut c_int,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceSupported>.
    fn cuptiDeviceSupported(dev: CUdevice, support: *mut c_int) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceVirtualizationMode>.
    fn cuptiDeviceVirtualizationMode(
        dev: CUdevice,
        mode: *mut CUpti_DeviceVirtualizationMode,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiFinalize>.
    fn cuptiFinalize() -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityPushExternalCorrelationId>.
    fn cuptiActivityPushExternalCorrelationId(
        kind: CUpti_ExternalCorrelationKind,
        id: u64,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityPopExternalCorrelationId>.
    fn cuptiActivityPopExternalCorrelationId(
        kind: CUpti_ExternalCorrelationKind,
        lastId: *mut u64,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityPushExternalCorrelationId_v2>.
    #[since(13.5)]
    fn cuptiActivityPushExternalCorrelationId_v2(
        subscriber: CUpti_SubscriberHandle,
        kind: CUpti_ExternalCorrelationKind,
        id: u64,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityPopExternalCorrelationId_v2>.
    #[since(13.5)]
    fn cuptiActivityPopExternalCorrelationId_v2(
        subscriber: CUpti_SubscriberHandle,
        kind: CUpti_ExternalCorrelationKind,
        lastId: *mut u64,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableLatencyTimestamps>.
    fn cuptiActivityEnableLatencyTimestamps(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityFlushPeriod>.
    fn cuptiActivityFlushPeriod(time: u32) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableLaunchAttributes>.
    fn cuptiActivityEnableLaunchAttributes(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityRegisterTimestampCallback>.
    fn cuptiActivityRegisterTimestampCallback(
        funcTimestamp: CUpti_TimestampCallbackFunc,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableDeviceGraph>.
    #[since(12.9)]
    fn cuptiActivityEnableDeviceGraph(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableDriverApi>.
    #[since(12.9)]
    fn cuptiActivityEnableDriverApi(cbid: CUpti_CallbackId, enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableDriverApi_v2>.
    #[since(13.5)]
    fn cuptiActivityEnableDriverApi_v2(
        subscriber: CUpti_SubscriberHandle,
        cbid: CUpti_CallbackId,
        enable: u8,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableRuntimeApi>.
    #[since(12.9)]
    fn cuptiActivityEnableRuntimeApi(cbid: CUpti_CallbackId, enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableRuntimeApi_v2>.
    #[since(13.5)]
    fn cuptiActivityEnableRuntimeApi_v2(
        subscriber: CUpti_SubscriberHandle,
        cbid: CUpti_CallbackId,
        enable: u8,
    ) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableHWTrace>.
    #[since(12.9)]
    fn cuptiActivityEnableHWTrace(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableAllocationSource>.
    #[since(12.9)]
    fn cuptiActivityEnableAllocationSource(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableAllSyncRecords>.
    #[since(12.9)]
    fn cuptiActivityEnableAllSyncRecords(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiActivityEnableCudaEventDeviceTimestamps>.
    #[since(13.0)]
    fn cuptiActivityEnableCudaEventDeviceTimestamps(enable: u8) -> CUptiResult;
    /// See <https://docs.nvidia.com/cupti/search.html?q=cuptiDeviceGetTimestamp>.
    fn cuptiDeviceGetTimestamp(context: CUcontext, timestamp: *mut u64) -> CUptiResult;
}
