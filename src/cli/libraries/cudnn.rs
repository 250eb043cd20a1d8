// Written by `native-struct bind`. Edits are lost when it runs again.

use core::ffi::c_int;
use native_struct::prelude::*;

native_enum! {
    pub enum libraryPropertyType_t: u32 {
        MAJOR_VERSION = 0,
        MINOR_VERSION = 1,
        PATCH_LEVEL = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const MAJOR_VERSION: libraryPropertyType_t = libraryPropertyType_t::MAJOR_VERSION;
#[allow(dead_code, missing_docs)]
pub const MINOR_VERSION: libraryPropertyType_t = libraryPropertyType_t::MINOR_VERSION;
#[allow(dead_code, missing_docs)]
pub const PATCH_LEVEL: libraryPropertyType_t = libraryPropertyType_t::PATCH_LEVEL;

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_enum! {
    pub enum cudnnStatus_t: u32 {
        CUDNN_STATUS_SUCCESS = 0,
        CUDNN_STATUS_NOT_INITIALIZED = 1001,
        CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH = 1002,
        CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH = 1003,
        CUDNN_STATUS_DEPRECATED = 1004,
        CUDNN_STATUS_LICENSE_ERROR = 1005,
        CUDNN_STATUS_RUNTIME_IN_PROGRESS = 1006,
        CUDNN_STATUS_RUNTIME_FP_OVERFLOW = 1007,
        CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED = 1008,
        CUDNN_STATUS_BAD_PARAM = 2000,
        CUDNN_STATUS_BAD_PARAM_NULL_POINTER = 2002,
        CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER = 2003,
        CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED = 2004,
        CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND = 2005,
        CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT = 2006,
        CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH = 2007,
        CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH = 2008,
        CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES = 2009,
        CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE = 2010,
        CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH = 2011,
        CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE = 2012,
        CUDNN_STATUS_NOT_SUPPORTED = 3000,
        CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN = 3001,
        CUDNN_STATUS_NOT_SUPPORTED_SHAPE = 3002,
        CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE = 3003,
        CUDNN_STATUS_NOT_SUPPORTED_LAYOUT = 3004,
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER = 3005,
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART = 3006,
        CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH = 3007,
        CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING = 3008,
        CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE = 3009,
        CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT = 3010,
        CUDNN_STATUS_NOT_SUPPORTED_PADDING = 3011,
        CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM = 3012,
        CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API = 3013,
        CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE = 3014,
        CUDNN_STATUS_INTERNAL_ERROR = 4000,
        CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED = 4001,
        CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE = 4002,
        CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED = 4003,
        CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED = 4004,
        CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM = 4005,
        CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED = 4006,
        CUDNN_STATUS_EXECUTION_FAILED = 5000,
        CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER = 5001,
        CUDNN_STATUS_EXECUTION_FAILED_CUBLAS = 5002,
        CUDNN_STATUS_EXECUTION_FAILED_CUDART = 5003,
        CUDNN_STATUS_EXECUTION_FAILED_CURAND = 5004,
        CUDNN_STATUS_ALLOC_FAILED = 4003,
        CUDNN_STATUS_INVALID_VALUE = 2001,
        CUDNN_STATUS_ARCH_MISMATCH = 3007,
        CUDNN_STATUS_MAPPING_ERROR = 4006,
        CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = 3008,
        CUDNN_STATUS_VERSION_MISMATCH = 1002,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_SUCCESS: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_NOT_INITIALIZED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_DEPRECATED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_DEPRECATED;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_LICENSE_ERROR: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_LICENSE_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_RUNTIME_IN_PROGRESS: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_RUNTIME_IN_PROGRESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_RUNTIME_FP_OVERFLOW: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_RUNTIME_FP_OVERFLOW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_BAD_PARAM: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_NULL_POINTER: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_NULL_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_NOT_SUPPORTED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_SHAPE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_SHAPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_LAYOUT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_PADDING: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_PADDING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_INTERNAL_ERROR: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_EXECUTION_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_EXECUTION_FAILED_CUBLAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_EXECUTION_FAILED_CUDART: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_EXECUTION_FAILED_CUDART;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_EXECUTION_FAILED_CURAND: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_EXECUTION_FAILED_CURAND;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_ALLOC_FAILED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_INVALID_VALUE: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_ARCH_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CUDNN_STATUS_MAPPING_ERROR: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_STATUS_VERSION_MISMATCH: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_VERSION_MISMATCH;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUDNN"]
    #[candidates(cfg(unix), "libcudnn.so.9")]
    #[candidates(cfg(windows), "cudnn64_9.dll")]
    #[title = "cuDNN"]
    #[install = "pip install nvidia-cudnn-cu13 for CUDA 13, or nvidia-cudnn-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cudnn"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuDNN")]
    #[suits(crate::cuda::libraries::cudnn_suits)]
    #[error(crate::cuda::Error)]
    pub struct Cudnn;

    fn cudnnGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cudnnStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cudnn {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cudnnGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
