// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_uint, c_ulonglong, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUstream as cudaStream_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaStream_t>() == 8 && core::mem::align_of::<cudaStream_t>() == 8,
    "`crate::cuda::CUstream` differs from C's `cudaStream_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUgraph as cudaGraph_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaGraph_t>() == 8 && core::mem::align_of::<cudaGraph_t>() == 8,
    "`crate::cuda::CUgraph` differs from C's `cudaGraph_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::libraryPropertyType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<libraryPropertyType_t>() == 4 && core::mem::align_of::<libraryPropertyType_t>() == 4,
    "`crate::cuda::data_types::libraryPropertyType_t` differs from C's `libraryPropertyType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnHandle_t>.
    pub struct cudnnHandle_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnStatus_t>.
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
        #[since(9.20)]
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

native_incomplete! {
    /// `struct cudnnRuntimeTag_t` is never defined, so this can only be pointed to.
    pub struct cudnnRuntimeTag_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnErrQueryMode_t>.
    pub enum cudnnErrQueryMode_t: u32 {
        CUDNN_ERRQUERY_RAWCODE = 0,
        CUDNN_ERRQUERY_NONBLOCKING = 1,
        CUDNN_ERRQUERY_BLOCKING = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_ERRQUERY_RAWCODE: cudnnErrQueryMode_t = cudnnErrQueryMode_t::CUDNN_ERRQUERY_RAWCODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ERRQUERY_NONBLOCKING: cudnnErrQueryMode_t = cudnnErrQueryMode_t::CUDNN_ERRQUERY_NONBLOCKING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ERRQUERY_BLOCKING: cudnnErrQueryMode_t = cudnnErrQueryMode_t::CUDNN_ERRQUERY_BLOCKING;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDataType_t>.
    pub enum cudnnDataType_t: u32 {
        CUDNN_DATA_FLOAT = 0,
        CUDNN_DATA_DOUBLE = 1,
        CUDNN_DATA_HALF = 2,
        CUDNN_DATA_INT8 = 3,
        CUDNN_DATA_INT32 = 4,
        CUDNN_DATA_INT8x4 = 5,
        CUDNN_DATA_UINT8 = 6,
        CUDNN_DATA_UINT8x4 = 7,
        CUDNN_DATA_INT8x32 = 8,
        CUDNN_DATA_BFLOAT16 = 9,
        CUDNN_DATA_INT64 = 10,
        CUDNN_DATA_BOOLEAN = 11,
        CUDNN_DATA_FP8_E4M3 = 12,
        CUDNN_DATA_FP8_E5M2 = 13,
        CUDNN_DATA_FAST_FLOAT_FOR_FP8 = 14,
        CUDNN_DATA_FP8_E8M0 = 15,
        CUDNN_DATA_FP4_E2M1 = 16,
        #[since(9.12)]
        CUDNN_DATA_INT4 = 17,
        #[since(9.12)]
        CUDNN_DATA_UINT4 = 18,
        #[since(9.12)]
        CUDNN_DATA_UINT32 = 19,
        #[since(9.20)]
        CUDNN_DATA_COMPLEX_FP32 = 20,
        #[since(9.20)]
        CUDNN_DATA_COMPLEX_FP64 = 21,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_FLOAT: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FLOAT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_DOUBLE: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_HALF: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_HALF;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_INT8: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT8;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_INT32: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const CUDNN_DATA_INT8x4: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT8x4;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_UINT8: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_UINT8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const CUDNN_DATA_UINT8x4: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_UINT8x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const CUDNN_DATA_INT8x32: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT8x32;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_BFLOAT16: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_BFLOAT16;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_INT64: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT64;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_BOOLEAN: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_BOOLEAN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_FP8_E4M3: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FP8_E4M3;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_FP8_E5M2: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FP8_E5M2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_DATA_FAST_FLOAT_FOR_FP8: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FAST_FLOAT_FOR_FP8;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_FP8_E8M0: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FP8_E8M0;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_FP4_E2M1: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FP4_E2M1;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_INT4: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_INT4;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_UINT4: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_UINT4;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_UINT32: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_UINT32;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_COMPLEX_FP32: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_COMPLEX_FP32;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DATA_COMPLEX_FP64: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_COMPLEX_FP64;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMathType_t>.
    pub enum cudnnMathType_t: u32 {
        CUDNN_DEFAULT_MATH = 0,
        CUDNN_TENSOR_OP_MATH = 1,
        CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION = 2,
        CUDNN_FMA_MATH = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_DEFAULT_MATH: cudnnMathType_t = cudnnMathType_t::CUDNN_DEFAULT_MATH;
#[allow(dead_code, missing_docs)]
pub const CUDNN_TENSOR_OP_MATH: cudnnMathType_t = cudnnMathType_t::CUDNN_TENSOR_OP_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: cudnnMathType_t = cudnnMathType_t::CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION;
#[allow(dead_code, missing_docs)]
pub const CUDNN_FMA_MATH: cudnnMathType_t = cudnnMathType_t::CUDNN_FMA_MATH;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNanPropagation_t>.
    pub enum cudnnNanPropagation_t: u32 {
        CUDNN_NOT_PROPAGATE_NAN = 0,
        CUDNN_PROPAGATE_NAN = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NOT_PROPAGATE_NAN: cudnnNanPropagation_t = cudnnNanPropagation_t::CUDNN_NOT_PROPAGATE_NAN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_PROPAGATE_NAN: cudnnNanPropagation_t = cudnnNanPropagation_t::CUDNN_PROPAGATE_NAN;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCTCGradMode_t>.
    pub enum cudnnCTCGradMode_t: u32 {
        CUDNN_CTC_ZERO_OOB_GRADIENTS = 0,
        CUDNN_CTC_SKIP_OOB_GRADIENTS = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CTC_ZERO_OOB_GRADIENTS: cudnnCTCGradMode_t = cudnnCTCGradMode_t::CUDNN_CTC_ZERO_OOB_GRADIENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CTC_SKIP_OOB_GRADIENTS: cudnnCTCGradMode_t = cudnnCTCGradMode_t::CUDNN_CTC_SKIP_OOB_GRADIENTS;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTensorFormat_t>.
    pub enum cudnnTensorFormat_t: u32 {
        CUDNN_TENSOR_NCHW = 0,
        CUDNN_TENSOR_NHWC = 1,
        CUDNN_TENSOR_NCHW_VECT_C = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_TENSOR_NCHW: cudnnTensorFormat_t = cudnnTensorFormat_t::CUDNN_TENSOR_NCHW;
#[allow(dead_code, missing_docs)]
pub const CUDNN_TENSOR_NHWC: cudnnTensorFormat_t = cudnnTensorFormat_t::CUDNN_TENSOR_NHWC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_NCHW_VECT_C: cudnnTensorFormat_t = cudnnTensorFormat_t::CUDNN_TENSOR_NCHW_VECT_C;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReduceTensorOp_t>.
    pub enum cudnnReduceTensorOp_t: u32 {
        CUDNN_REDUCE_TENSOR_ADD = 0,
        CUDNN_REDUCE_TENSOR_MUL = 1,
        CUDNN_REDUCE_TENSOR_MIN = 2,
        CUDNN_REDUCE_TENSOR_MAX = 3,
        CUDNN_REDUCE_TENSOR_AMAX = 4,
        CUDNN_REDUCE_TENSOR_AVG = 5,
        CUDNN_REDUCE_TENSOR_NORM1 = 6,
        CUDNN_REDUCE_TENSOR_NORM2 = 7,
        CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_ADD: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_ADD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_MUL: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_MUL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_MIN: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_MIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_MAX: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_AMAX: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_AMAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_AVG: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_AVG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_NORM1: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_NORM1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_NORM2: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_NORM2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: cudnnReduceTensorOp_t = cudnnReduceTensorOp_t::CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnActivationMode_t>.
    pub enum cudnnActivationMode_t: u32 {
        CUDNN_ACTIVATION_SIGMOID = 0,
        CUDNN_ACTIVATION_RELU = 1,
        CUDNN_ACTIVATION_TANH = 2,
        CUDNN_ACTIVATION_CLIPPED_RELU = 3,
        CUDNN_ACTIVATION_ELU = 4,
        CUDNN_ACTIVATION_IDENTITY = 5,
        CUDNN_ACTIVATION_SWISH = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_SIGMOID: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_SIGMOID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_RELU: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_RELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_TANH: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_TANH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_CLIPPED_RELU: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_CLIPPED_RELU;
#[allow(dead_code, missing_docs)]
pub const CUDNN_ACTIVATION_ELU: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_ELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_IDENTITY: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_IDENTITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ACTIVATION_SWISH: cudnnActivationMode_t = cudnnActivationMode_t::CUDNN_ACTIVATION_SWISH;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSeverity_t>.
    pub enum cudnnSeverity_t: u32 {
        CUDNN_SEV_FATAL = 0,
        CUDNN_SEV_ERROR = 1,
        CUDNN_SEV_WARNING = 2,
        CUDNN_SEV_INFO = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEV_FATAL: cudnnSeverity_t = cudnnSeverity_t::CUDNN_SEV_FATAL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEV_ERROR: cudnnSeverity_t = cudnnSeverity_t::CUDNN_SEV_ERROR;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEV_WARNING: cudnnSeverity_t = cudnnSeverity_t::CUDNN_SEV_WARNING;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEV_INFO: cudnnSeverity_t = cudnnSeverity_t::CUDNN_SEV_INFO;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDebugStruct>.
    #[doctest(native_struct::cuda::cudnn)]
    #[layout(size = 120, align = 8)]
    pub struct cudnnDebugStruct {
        cudnn_version: c_uint => 0,
        cudnnStatus: cudnnStatus_t => 4,
        time_sec: c_uint => 8,
        time_usec: c_uint => 12,
        time_delta: c_uint => 16,
        handle: cudnnHandle_t => 24,
        stream: cudaStream_t => 32,
        pid: c_ulonglong => 40,
        tid: c_ulonglong => 48,
        cudaDeviceId: c_int => 56,
        reserved: [c_int; 15] => 60,
    }
}

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDebug_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnDebug_t = cudnnDebugStruct;

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCallback_t>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type cudnnCallback_t = Option<unsafe extern "C" fn(sev: cudnnSeverity_t, udata: *mut c_void, dbg: *const cudnnDebug_t, msg: *const c_char)>;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionMode_t>.
    pub enum cudnnConvolutionMode_t: u32 {
        CUDNN_CONVOLUTION = 0,
        CUDNN_CROSS_CORRELATION = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_CONVOLUTION: cudnnConvolutionMode_t = cudnnConvolutionMode_t::CUDNN_CONVOLUTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CROSS_CORRELATION: cudnnConvolutionMode_t = cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReorderType_t>.
    pub enum cudnnReorderType_t: u32 {
        CUDNN_DEFAULT_REORDER = 0,
        CUDNN_NO_REORDER = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_DEFAULT_REORDER: cudnnReorderType_t = cudnnReorderType_t::CUDNN_DEFAULT_REORDER;
#[allow(dead_code, missing_docs)]
pub const CUDNN_NO_REORDER: cudnnReorderType_t = cudnnReorderType_t::CUDNN_NO_REORDER;

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendDescriptor_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnBackendDescriptor_t = *mut c_void;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFractionStruct>.
    #[doctest(native_struct::cuda::cudnn)]
    #[layout(size = 16, align = 8)]
    pub struct cudnnFractionStruct {
        numerator: i64 => 0,
        denominator: i64 => 8,
    }
}

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFraction_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnFraction_t = cudnnFractionStruct;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPointwiseMode_t>.
    pub enum cudnnPointwiseMode_t: u32 {
        CUDNN_POINTWISE_ADD = 0,
        CUDNN_POINTWISE_ADD_SQUARE = 5,
        CUDNN_POINTWISE_DIV = 6,
        CUDNN_POINTWISE_MAX = 3,
        CUDNN_POINTWISE_MIN = 2,
        CUDNN_POINTWISE_MOD = 7,
        CUDNN_POINTWISE_MUL = 1,
        CUDNN_POINTWISE_POW = 8,
        CUDNN_POINTWISE_SUB = 9,
        CUDNN_POINTWISE_ABS = 10,
        CUDNN_POINTWISE_CEIL = 11,
        CUDNN_POINTWISE_COS = 12,
        CUDNN_POINTWISE_EXP = 13,
        CUDNN_POINTWISE_FLOOR = 14,
        CUDNN_POINTWISE_LOG = 15,
        CUDNN_POINTWISE_NEG = 16,
        CUDNN_POINTWISE_RSQRT = 17,
        CUDNN_POINTWISE_SIN = 18,
        CUDNN_POINTWISE_SQRT = 4,
        CUDNN_POINTWISE_TAN = 19,
        CUDNN_POINTWISE_ERF = 20,
        CUDNN_POINTWISE_IDENTITY = 21,
        CUDNN_POINTWISE_RECIPROCAL = 22,
        CUDNN_POINTWISE_ATAN2 = 23,
        CUDNN_POINTWISE_RELU_FWD = 100,
        CUDNN_POINTWISE_TANH_FWD = 101,
        CUDNN_POINTWISE_SIGMOID_FWD = 102,
        CUDNN_POINTWISE_ELU_FWD = 103,
        CUDNN_POINTWISE_GELU_FWD = 104,
        CUDNN_POINTWISE_SOFTPLUS_FWD = 105,
        CUDNN_POINTWISE_SWISH_FWD = 106,
        CUDNN_POINTWISE_GELU_APPROX_TANH_FWD = 107,
        CUDNN_POINTWISE_RELU_BWD = 200,
        CUDNN_POINTWISE_TANH_BWD = 201,
        CUDNN_POINTWISE_SIGMOID_BWD = 202,
        CUDNN_POINTWISE_ELU_BWD = 203,
        CUDNN_POINTWISE_GELU_BWD = 204,
        CUDNN_POINTWISE_SOFTPLUS_BWD = 205,
        CUDNN_POINTWISE_SWISH_BWD = 206,
        CUDNN_POINTWISE_GELU_APPROX_TANH_BWD = 207,
        CUDNN_POINTWISE_CMP_EQ = 300,
        CUDNN_POINTWISE_CMP_NEQ = 301,
        CUDNN_POINTWISE_CMP_GT = 302,
        CUDNN_POINTWISE_CMP_GE = 303,
        CUDNN_POINTWISE_CMP_LT = 304,
        CUDNN_POINTWISE_CMP_LE = 305,
        CUDNN_POINTWISE_LOGICAL_AND = 400,
        CUDNN_POINTWISE_LOGICAL_OR = 401,
        CUDNN_POINTWISE_LOGICAL_NOT = 402,
        CUDNN_POINTWISE_GEN_INDEX = 501,
        CUDNN_POINTWISE_BINARY_SELECT = 601,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_ADD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ADD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_ADD_SQUARE: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ADD_SQUARE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_DIV: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_DIV;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_MAX: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_MAX;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_MIN: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_MIN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_MOD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_MOD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_MUL: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_MUL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_POW: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_POW;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_SUB: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SUB;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_ABS: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ABS;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_CEIL: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CEIL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_COS: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_COS;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_EXP: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_EXP;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_FLOOR: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_FLOOR;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_LOG: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_LOG;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_NEG: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_NEG;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_RSQRT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_RSQRT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_SIN: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SIN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_SQRT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SQRT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_TAN: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_TAN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_ERF: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ERF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_IDENTITY: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_IDENTITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_RECIPROCAL: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_RECIPROCAL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_POINTWISE_ATAN2: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ATAN2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_RELU_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_RELU_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_TANH_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_TANH_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SIGMOID_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SIGMOID_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_ELU_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ELU_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_GELU_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_GELU_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SOFTPLUS_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SOFTPLUS_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SWISH_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SWISH_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_GELU_APPROX_TANH_FWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_RELU_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_RELU_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_TANH_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_TANH_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SIGMOID_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SIGMOID_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_ELU_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_ELU_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_GELU_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_GELU_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SOFTPLUS_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SOFTPLUS_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_SWISH_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_SWISH_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_GELU_APPROX_TANH_BWD: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_GELU_APPROX_TANH_BWD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_EQ: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_EQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_NEQ: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_NEQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_GT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_GT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_GE: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_GE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_LT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_LT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_CMP_LE: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_CMP_LE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_LOGICAL_AND: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_LOGICAL_AND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_LOGICAL_OR: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_LOGICAL_OR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_LOGICAL_NOT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_LOGICAL_NOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_GEN_INDEX: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_GEN_INDEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POINTWISE_BINARY_SELECT: cudnnPointwiseMode_t = cudnnPointwiseMode_t::CUDNN_POINTWISE_BINARY_SELECT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnResampleMode_t>.
    pub enum cudnnResampleMode_t: u32 {
        CUDNN_RESAMPLE_NEAREST = 0,
        CUDNN_RESAMPLE_BILINEAR = 1,
        CUDNN_RESAMPLE_AVGPOOL = 2,
        CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING = 2,
        CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING = 4,
        CUDNN_RESAMPLE_MAXPOOL = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_RESAMPLE_NEAREST: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_NEAREST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RESAMPLE_BILINEAR: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_BILINEAR;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RESAMPLE_AVGPOOL: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_AVGPOOL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RESAMPLE_MAXPOOL: cudnnResampleMode_t = cudnnResampleMode_t::CUDNN_RESAMPLE_MAXPOOL;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSignalMode_t>.
    pub enum cudnnSignalMode_t: u32 {
        CUDNN_SIGNAL_SET = 0,
        CUDNN_SIGNAL_WAIT = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_SIGNAL_SET: cudnnSignalMode_t = cudnnSignalMode_t::CUDNN_SIGNAL_SET;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SIGNAL_WAIT: cudnnSignalMode_t = cudnnSignalMode_t::CUDNN_SIGNAL_WAIT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGenStatsMode_t>.
    pub enum cudnnGenStatsMode_t: u32 {
        CUDNN_GENSTATS_SUM_SQSUM = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_GENSTATS_SUM_SQSUM: cudnnGenStatsMode_t = cudnnGenStatsMode_t::CUDNN_GENSTATS_SUM_SQSUM;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBnFinalizeStatsMode_t>.
    pub enum cudnnBnFinalizeStatsMode_t: u32 {
        CUDNN_BN_FINALIZE_STATISTICS_TRAINING = 0,
        CUDNN_BN_FINALIZE_STATISTICS_INFERENCE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BN_FINALIZE_STATISTICS_TRAINING: cudnnBnFinalizeStatsMode_t = cudnnBnFinalizeStatsMode_t::CUDNN_BN_FINALIZE_STATISTICS_TRAINING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BN_FINALIZE_STATISTICS_INFERENCE: cudnnBnFinalizeStatsMode_t = cudnnBnFinalizeStatsMode_t::CUDNN_BN_FINALIZE_STATISTICS_INFERENCE;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRngDistribution_t>.
    pub enum cudnnRngDistribution_t: u32 {
        CUDNN_RNG_DISTRIBUTION_BERNOULLI = 0,
        CUDNN_RNG_DISTRIBUTION_UNIFORM = 1,
        CUDNN_RNG_DISTRIBUTION_NORMAL = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNG_DISTRIBUTION_BERNOULLI: cudnnRngDistribution_t = cudnnRngDistribution_t::CUDNN_RNG_DISTRIBUTION_BERNOULLI;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNG_DISTRIBUTION_UNIFORM: cudnnRngDistribution_t = cudnnRngDistribution_t::CUDNN_RNG_DISTRIBUTION_UNIFORM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNG_DISTRIBUTION_NORMAL: cudnnRngDistribution_t = cudnnRngDistribution_t::CUDNN_RNG_DISTRIBUTION_NORMAL;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMoeGroupedMatmulMode_t>.
    #[since(9.20)]
    pub enum cudnnMoeGroupedMatmulMode_t: u32 {
        CUDNN_MOE_GROUPED_MATMUL_MODE_NONE = 0,
        CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER = 1,
        CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_NONE: cudnnMoeGroupedMatmulMode_t = cudnnMoeGroupedMatmulMode_t::CUDNN_MOE_GROUPED_MATMUL_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER: cudnnMoeGroupedMatmulMode_t = cudnnMoeGroupedMatmulMode_t::CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER: cudnnMoeGroupedMatmulMode_t = cudnnMoeGroupedMatmulMode_t::CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendAttributeName_t>.
    pub enum cudnnBackendAttributeName_t: u32 {
        CUDNN_ATTR_POINTWISE_MODE = 0,
        CUDNN_ATTR_POINTWISE_MATH_PREC = 1,
        CUDNN_ATTR_POINTWISE_NAN_PROPAGATION = 2,
        CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP = 3,
        CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP = 4,
        CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE = 5,
        CUDNN_ATTR_POINTWISE_ELU_ALPHA = 6,
        CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA = 7,
        CUDNN_ATTR_POINTWISE_SWISH_BETA = 8,
        CUDNN_ATTR_POINTWISE_AXIS = 9,
        CUDNN_ATTR_CONVOLUTION_COMP_TYPE = 100,
        CUDNN_ATTR_CONVOLUTION_CONV_MODE = 101,
        CUDNN_ATTR_CONVOLUTION_DILATIONS = 102,
        CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES = 103,
        CUDNN_ATTR_CONVOLUTION_POST_PADDINGS = 104,
        CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS = 105,
        CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS = 106,
        CUDNN_ATTR_ENGINEHEUR_MODE = 200,
        CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH = 201,
        CUDNN_ATTR_ENGINEHEUR_RESULTS = 202,
        CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET = 203,
        CUDNN_ATTR_ENGINEHEUR_DEVICEPROP = 204,
        CUDNN_ATTR_ENGINECFG_ENGINE = 300,
        CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO = 301,
        CUDNN_ATTR_ENGINECFG_KNOB_CHOICES = 302,
        CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE = 303,
        CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED = 304,
        CUDNN_ATTR_EXECUTION_PLAN_HANDLE = 400,
        CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG = 401,
        CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE = 402,
        CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS = 403,
        CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS = 404,
        CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION = 405,
        CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE = 406,
        CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP = 407,
        CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID = 500,
        CUDNN_ATTR_INTERMEDIATE_INFO_SIZE = 501,
        CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS = 502,
        CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES = 503,
        CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE = 600,
        CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE = 601,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA = 700,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA = 701,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC = 702,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W = 703,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X = 704,
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y = 705,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA = 706,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA = 707,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC = 708,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W = 709,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX = 710,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY = 711,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA = 712,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA = 713,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC = 714,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW = 715,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X = 716,
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY = 717,
        CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR = 750,
        CUDNN_ATTR_OPERATION_POINTWISE_XDESC = 751,
        CUDNN_ATTR_OPERATION_POINTWISE_BDESC = 752,
        CUDNN_ATTR_OPERATION_POINTWISE_YDESC = 753,
        CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1 = 754,
        CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2 = 755,
        CUDNN_ATTR_OPERATION_POINTWISE_DXDESC = 756,
        CUDNN_ATTR_OPERATION_POINTWISE_DYDESC = 757,
        CUDNN_ATTR_OPERATION_POINTWISE_TDESC = 758,
        CUDNN_ATTR_OPERATION_GENSTATS_MODE = 770,
        CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC = 771,
        CUDNN_ATTR_OPERATION_GENSTATS_XDESC = 772,
        CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC = 773,
        CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC = 774,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE = 780,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC = 781,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC = 782,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC = 783,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC = 784,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC = 785,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC = 786,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC = 787,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC = 788,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC = 789,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC = 790,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC = 791,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC = 792,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC = 793,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC = 794,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC = 795,
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC = 796,
        CUDNN_ATTR_OPERATIONGRAPH_HANDLE = 800,
        CUDNN_ATTR_OPERATIONGRAPH_OPS = 801,
        CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT = 802,
        CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED = 803,
        CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY = 804,
        CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT = 900,
        CUDNN_ATTR_TENSOR_DATA_TYPE = 901,
        CUDNN_ATTR_TENSOR_DIMENSIONS = 902,
        CUDNN_ATTR_TENSOR_STRIDES = 903,
        CUDNN_ATTR_TENSOR_VECTOR_COUNT = 904,
        CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION = 905,
        CUDNN_ATTR_TENSOR_UNIQUE_ID = 906,
        CUDNN_ATTR_TENSOR_IS_VIRTUAL = 907,
        CUDNN_ATTR_TENSOR_IS_BY_VALUE = 908,
        CUDNN_ATTR_TENSOR_REORDERING_MODE = 909,
        CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC = 913,
        CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS = 1000,
        CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS = 1001,
        CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES = 1002,
        CUDNN_ATTR_VARIANT_PACK_WORKSPACE = 1003,
        #[since(9.20)]
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS = 1010,
        #[since(9.20)]
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES = 1011,
        #[since(9.20)]
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES = 1012,
        CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID = 1100,
        CUDNN_ATTR_LAYOUT_INFO_TYPES = 1101,
        CUDNN_ATTR_KNOB_INFO_TYPE = 1200,
        CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE = 1201,
        CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE = 1202,
        CUDNN_ATTR_KNOB_INFO_STRIDE = 1203,
        CUDNN_ATTR_ENGINE_OPERATION_GRAPH = 1300,
        CUDNN_ATTR_ENGINE_GLOBAL_INDEX = 1301,
        CUDNN_ATTR_ENGINE_KNOB_INFO = 1302,
        CUDNN_ATTR_ENGINE_NUMERICAL_NOTE = 1303,
        CUDNN_ATTR_ENGINE_LAYOUT_INFO = 1304,
        CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE = 1305,
        CUDNN_ATTR_ENGINE_SM_COUNT_TARGET = 1306,
        CUDNN_ATTR_ENGINE_DEVICEPROP = 1307,
        #[since(9.20)]
        CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE = 1308,
        CUDNN_ATTR_MATMUL_COMP_TYPE = 1500,
        CUDNN_ATTR_MATMUL_PADDING_VALUE = 1503,
        CUDNN_ATTR_OPERATION_MATMUL_ADESC = 1520,
        CUDNN_ATTR_OPERATION_MATMUL_BDESC = 1521,
        CUDNN_ATTR_OPERATION_MATMUL_CDESC = 1522,
        CUDNN_ATTR_OPERATION_MATMUL_DESC = 1523,
        CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT = 1524,
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC = 1525,
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC = 1526,
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC = 1527,
        CUDNN_ATTR_REDUCTION_OPERATOR = 1600,
        CUDNN_ATTR_REDUCTION_COMP_TYPE = 1601,
        #[since(9.12)]
        CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC = 1602,
        CUDNN_ATTR_OPERATION_REDUCTION_XDESC = 1610,
        CUDNN_ATTR_OPERATION_REDUCTION_YDESC = 1611,
        CUDNN_ATTR_OPERATION_REDUCTION_DESC = 1612,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC = 1620,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC = 1621,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC = 1622,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC = 1623,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC = 1624,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC = 1625,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC = 1626,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC = 1627,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC = 1628,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC = 1629,
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS = 1630,
        CUDNN_ATTR_RESAMPLE_MODE = 1700,
        CUDNN_ATTR_RESAMPLE_COMP_TYPE = 1701,
        CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS = 1702,
        CUDNN_ATTR_RESAMPLE_POST_PADDINGS = 1703,
        CUDNN_ATTR_RESAMPLE_PRE_PADDINGS = 1704,
        CUDNN_ATTR_RESAMPLE_STRIDES = 1705,
        CUDNN_ATTR_RESAMPLE_WINDOW_DIMS = 1706,
        CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION = 1707,
        CUDNN_ATTR_RESAMPLE_PADDING_MODE = 1708,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC = 1710,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC = 1711,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC = 1712,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA = 1713,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA = 1714,
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC = 1716,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC = 1720,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC = 1721,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC = 1722,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA = 1723,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA = 1724,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC = 1725,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC = 1726,
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC = 1727,
        CUDNN_ATTR_OPERATION_CONCAT_AXIS = 1800,
        CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS = 1801,
        CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX = 1802,
        CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC = 1803,
        CUDNN_ATTR_OPERATION_SIGNAL_MODE = 1900,
        CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC = 1901,
        CUDNN_ATTR_OPERATION_SIGNAL_VALUE = 1902,
        CUDNN_ATTR_OPERATION_SIGNAL_XDESC = 1903,
        CUDNN_ATTR_OPERATION_SIGNAL_YDESC = 1904,
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC = 1950,
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC = 1951,
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC = 1952,
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC = 1953,
        CUDNN_ATTR_OPERATION_NORM_FWD_MODE = 2000,
        CUDNN_ATTR_OPERATION_NORM_FWD_PHASE = 2001,
        CUDNN_ATTR_OPERATION_NORM_FWD_XDESC = 2002,
        CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC = 2003,
        CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC = 2004,
        CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC = 2005,
        CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC = 2006,
        CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC = 2007,
        CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC = 2008,
        CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC = 2009,
        CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC = 2010,
        CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC = 2011,
        CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC = 2012,
        CUDNN_ATTR_OPERATION_NORM_FWD_YDESC = 2013,
        CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS = 2014,
        CUDNN_ATTR_OPERATION_NORM_BWD_MODE = 2100,
        CUDNN_ATTR_OPERATION_NORM_BWD_XDESC = 2101,
        CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC = 2102,
        CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC = 2103,
        CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC = 2104,
        CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC = 2105,
        CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC = 2106,
        CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC = 2107,
        CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC = 2108,
        CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC = 2109,
        CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS = 2110,
        CUDNN_ATTR_OPERATION_RESHAPE_XDESC = 2200,
        CUDNN_ATTR_OPERATION_RESHAPE_YDESC = 2201,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC = 2250,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC = 2251,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH = 2252,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH = 2253,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS = 2254,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE = 2255,
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC = 2256,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC = 2257,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC = 2270,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC = 2271,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH = 2272,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH = 2273,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS = 2274,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE = 2275,
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE = 2276,
        CUDNN_ATTR_RNG_DISTRIBUTION = 2300,
        CUDNN_ATTR_RNG_NORMAL_DIST_MEAN = 2301,
        CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION = 2302,
        CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM = 2303,
        CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM = 2304,
        CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY = 2305,
        CUDNN_ATTR_OPERATION_RNG_YDESC = 2310,
        CUDNN_ATTR_OPERATION_RNG_SEED = 2311,
        CUDNN_ATTR_OPERATION_RNG_DESC = 2312,
        CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC = 2313,
        CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH = 2400,
        CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED = 2401,
        CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION = 2402,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC = 2500,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC = 2501,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC = 2502,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC = 2503,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE = 2504,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC = 2600,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC = 2601,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC = 2602,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC = 2603,
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE = 2604,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE = 2605,
        CUDNN_ATTR_DEVICEPROP_DEVICE_ID = 2700,
        CUDNN_ATTR_DEVICEPROP_HANDLE = 2701,
        CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION = 2702,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC = 2800,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC = 2801,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC = 2802,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC = 2803,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC = 2804,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC = 2805,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC = 2806,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC = 2807,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC = 2808,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC = 2809,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC = 2810,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC = 2851,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC = 2852,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC = 2853,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC = 2854,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC = 2855,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC = 2856,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC = 2857,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC = 2858,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC = 2859,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC = 2860,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC = 2861,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC = 2862,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE = 2900,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC = 2901,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC = 2902,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC = 2903,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC = 2904,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC = 2905,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC = 2906,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC = 2907,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K = 2908,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC = 3000,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC = 3001,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC = 3002,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC = 3003,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC = 3004,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC = 3005,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC = 3006,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE = 3007,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_XDESC = 3100,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_YDESC = 3101,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC = 3102,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC = 3103,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC = 3104,
        #[since(9.20)]
        CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC = 3105,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_NAN_PROPAGATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_NAN_PROPAGATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_ELU_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_ELU_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_SWISH_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_SWISH_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_POINTWISE_AXIS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_POINTWISE_AXIS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_COMP_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_COMP_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_CONV_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_CONV_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_DILATIONS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_DILATIONS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_POST_PADDINGS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_POST_PADDINGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINEHEUR_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINEHEUR_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINEHEUR_RESULTS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINEHEUR_RESULTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINEHEUR_DEVICEPROP: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINEHEUR_DEVICEPROP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINECFG_ENGINE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINECFG_ENGINE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINECFG_KNOB_CHOICES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINECFG_KNOB_CHOICES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_HANDLE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_HANDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_INTERMEDIATE_INFO_SIZE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_INTERMEDIATE_INFO_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_BDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_BDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_DXDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_DXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_DYDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_DYDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_POINTWISE_TDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_POINTWISE_TDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_GENSTATS_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_GENSTATS_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_GENSTATS_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_GENSTATS_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATIONGRAPH_HANDLE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATIONGRAPH_HANDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATIONGRAPH_OPS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATIONGRAPH_OPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_DATA_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_DATA_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_DIMENSIONS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_DIMENSIONS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_STRIDES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_STRIDES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_VECTOR_COUNT: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_VECTOR_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_UNIQUE_ID: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_UNIQUE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_IS_VIRTUAL: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_IS_VIRTUAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_IS_BY_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_IS_BY_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_REORDERING_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_REORDERING_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_WORKSPACE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_WORKSPACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_LAYOUT_INFO_TYPES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_LAYOUT_INFO_TYPES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_INFO_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_INFO_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KNOB_INFO_STRIDE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KNOB_INFO_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_OPERATION_GRAPH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_OPERATION_GRAPH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_GLOBAL_INDEX: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_GLOBAL_INDEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_KNOB_INFO: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_KNOB_INFO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_NUMERICAL_NOTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_LAYOUT_INFO: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_LAYOUT_INFO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_SM_COUNT_TARGET: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_SM_COUNT_TARGET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_DEVICEPROP: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_DEVICEPROP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_MATMUL_COMP_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_MATMUL_COMP_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_MATMUL_PADDING_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_MATMUL_PADDING_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_ADESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_ADESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_BDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_BDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_CDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_CDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_REDUCTION_OPERATOR: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_REDUCTION_OPERATOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_REDUCTION_COMP_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_REDUCTION_COMP_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_REDUCTION_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_REDUCTION_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_REDUCTION_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_REDUCTION_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_REDUCTION_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_REDUCTION_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_COMP_TYPE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_COMP_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_POST_PADDINGS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_POST_PADDINGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_PRE_PADDINGS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_PRE_PADDINGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_STRIDES: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_STRIDES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_WINDOW_DIMS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_WINDOW_DIMS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RESAMPLE_PADDING_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RESAMPLE_PADDING_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONCAT_AXIS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONCAT_AXIS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SIGNAL_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SIGNAL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SIGNAL_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SIGNAL_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SIGNAL_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SIGNAL_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SIGNAL_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SIGNAL_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_PHASE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_PHASE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESHAPE_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESHAPE_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RESHAPE_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RESHAPE_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_DISTRIBUTION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_DISTRIBUTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_NORMAL_DIST_MEAN: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_NORMAL_DIST_MEAN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RNG_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RNG_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RNG_SEED: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RNG_SEED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RNG_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RNG_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_DEVICEPROP_DEVICE_ID: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_DEVICEPROP_DEVICE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_DEVICEPROP_HANDLE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_DEVICEPROP_HANDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_XDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_YDESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC: cudnnBackendAttributeName_t = cudnnBackendAttributeName_t::CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendAttributeType_t>.
    pub enum cudnnBackendAttributeType_t: u32 {
        CUDNN_TYPE_HANDLE = 0,
        CUDNN_TYPE_DATA_TYPE = 1,
        CUDNN_TYPE_BOOLEAN = 2,
        CUDNN_TYPE_INT64 = 3,
        CUDNN_TYPE_FLOAT = 4,
        CUDNN_TYPE_DOUBLE = 5,
        CUDNN_TYPE_VOID_PTR = 6,
        CUDNN_TYPE_CONVOLUTION_MODE = 7,
        CUDNN_TYPE_HEUR_MODE = 8,
        CUDNN_TYPE_KNOB_TYPE = 9,
        CUDNN_TYPE_NAN_PROPOGATION = 10,
        CUDNN_TYPE_NUMERICAL_NOTE = 11,
        CUDNN_TYPE_LAYOUT_TYPE = 12,
        CUDNN_TYPE_ATTRIB_NAME = 13,
        CUDNN_TYPE_POINTWISE_MODE = 14,
        CUDNN_TYPE_BACKEND_DESCRIPTOR = 15,
        CUDNN_TYPE_GENSTATS_MODE = 16,
        CUDNN_TYPE_BN_FINALIZE_STATS_MODE = 17,
        CUDNN_TYPE_REDUCTION_OPERATOR_TYPE = 18,
        CUDNN_TYPE_BEHAVIOR_NOTE = 19,
        CUDNN_TYPE_TENSOR_REORDERING_MODE = 20,
        CUDNN_TYPE_RESAMPLE_MODE = 21,
        CUDNN_TYPE_PADDING_MODE = 22,
        CUDNN_TYPE_INT32 = 23,
        CUDNN_TYPE_CHAR = 24,
        CUDNN_TYPE_SIGNAL_MODE = 25,
        CUDNN_TYPE_FRACTION = 26,
        CUDNN_TYPE_NORM_MODE = 27,
        CUDNN_TYPE_NORM_FWD_PHASE = 28,
        CUDNN_TYPE_RNG_DISTRIBUTION = 29,
        #[since(9.20)]
        CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE = 30,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_HANDLE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_HANDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_DATA_TYPE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_DATA_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_BOOLEAN: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_BOOLEAN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_INT64: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_INT64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_FLOAT: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_FLOAT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_DOUBLE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_DOUBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_VOID_PTR: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_VOID_PTR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_CONVOLUTION_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_CONVOLUTION_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_HEUR_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_HEUR_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_KNOB_TYPE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_KNOB_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_NAN_PROPOGATION: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_NAN_PROPOGATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_NUMERICAL_NOTE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_NUMERICAL_NOTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_LAYOUT_TYPE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_LAYOUT_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_ATTRIB_NAME: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_ATTRIB_NAME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_POINTWISE_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_POINTWISE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_BACKEND_DESCRIPTOR: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_BACKEND_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_GENSTATS_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_GENSTATS_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_BN_FINALIZE_STATS_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_BN_FINALIZE_STATS_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_REDUCTION_OPERATOR_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_BEHAVIOR_NOTE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_BEHAVIOR_NOTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_TENSOR_REORDERING_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_TENSOR_REORDERING_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_RESAMPLE_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_RESAMPLE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_PADDING_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_PADDING_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_INT32: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_INT32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_CHAR: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_CHAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_SIGNAL_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_SIGNAL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_FRACTION: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_FRACTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_NORM_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_NORM_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_NORM_FWD_PHASE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_NORM_FWD_PHASE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_RNG_DISTRIBUTION: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_RNG_DISTRIBUTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE: cudnnBackendAttributeType_t = cudnnBackendAttributeType_t::CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendDescriptorType_t>.
    pub enum cudnnBackendDescriptorType_t: u32 {
        CUDNN_BACKEND_POINTWISE_DESCRIPTOR = 0,
        CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR = 1,
        CUDNN_BACKEND_ENGINE_DESCRIPTOR = 2,
        CUDNN_BACKEND_ENGINECFG_DESCRIPTOR = 3,
        CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR = 4,
        CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR = 5,
        CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR = 6,
        CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR = 7,
        CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR = 8,
        CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR = 9,
        CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR = 10,
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR = 11,
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR = 12,
        CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR = 13,
        CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR = 14,
        CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR = 15,
        CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR = 16,
        CUDNN_BACKEND_TENSOR_DESCRIPTOR = 17,
        CUDNN_BACKEND_MATMUL_DESCRIPTOR = 18,
        CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR = 19,
        CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR = 20,
        CUDNN_BACKEND_REDUCTION_DESCRIPTOR = 21,
        CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR = 22,
        CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR = 23,
        CUDNN_BACKEND_RESAMPLE_DESCRIPTOR = 24,
        CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR = 25,
        CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR = 26,
        CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR = 27,
        CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR = 28,
        CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR = 29,
        CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR = 30,
        CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR = 31,
        CUDNN_BACKEND_RNG_DESCRIPTOR = 32,
        CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR = 33,
        CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR = 34,
        CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR = 35,
        CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR = 36,
        CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR = 37,
        CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR = 38,
        CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR = 39,
        CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR = 40,
        #[since(9.20)]
        CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR = 41,
        #[since(9.20)]
        CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR = 42,
        #[since(9.20)]
        CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR = 43,
        #[since(9.20)]
        CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR = 44,
        #[since(9.20)]
        CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR = 45,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_POINTWISE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_POINTWISE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_ENGINE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_ENGINE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_ENGINECFG_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_ENGINECFG_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_TENSOR_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_TENSOR_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_MATMUL_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_REDUCTION_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_REDUCTION_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_RESAMPLE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_RESAMPLE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_RNG_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_RNG_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR: cudnnBackendDescriptorType_t = cudnnBackendDescriptorType_t::CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendNumericalNote_t>.
    pub enum cudnnBackendNumericalNote_t: u32 {
        CUDNN_NUMERICAL_NOTE_TENSOR_CORE = 0,
        CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS = 1,
        CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION = 2,
        CUDNN_NUMERICAL_NOTE_FFT = 3,
        CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC = 4,
        CUDNN_NUMERICAL_NOTE_WINOGRAD = 5,
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4 = 6,
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6 = 7,
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13 = 8,
        CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP = 9,
        CUDNN_NUMERICAL_NOTE_TYPE_COUNT = 10,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_TENSOR_CORE: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_FFT: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_FFT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_WINOGRAD;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NUMERICAL_NOTE_TYPE_COUNT: cudnnBackendNumericalNote_t = cudnnBackendNumericalNote_t::CUDNN_NUMERICAL_NOTE_TYPE_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendBehaviorNote_t>.
    pub enum cudnnBackendBehaviorNote_t: u32 {
        CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION = 0,
        CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER = 1,
        CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER = 2,
        CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API = 3,
        #[since(9.20)]
        CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION: cudnnBackendBehaviorNote_t = cudnnBackendBehaviorNote_t::CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER: cudnnBackendBehaviorNote_t = cudnnBackendBehaviorNote_t::CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER: cudnnBackendBehaviorNote_t = cudnnBackendBehaviorNote_t::CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API: cudnnBackendBehaviorNote_t = cudnnBackendBehaviorNote_t::CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY: cudnnBackendBehaviorNote_t = cudnnBackendBehaviorNote_t::CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendKnobType_t>.
    pub enum cudnnBackendKnobType_t: u32 {
        CUDNN_KNOB_TYPE_SPLIT_K = 0,
        CUDNN_KNOB_TYPE_SWIZZLE = 1,
        CUDNN_KNOB_TYPE_TILE_SIZE = 2,
        CUDNN_KNOB_TYPE_USE_TEX = 3,
        CUDNN_KNOB_TYPE_EDGE = 4,
        CUDNN_KNOB_TYPE_KBLOCK = 5,
        CUDNN_KNOB_TYPE_LDGA = 6,
        CUDNN_KNOB_TYPE_LDGB = 7,
        CUDNN_KNOB_TYPE_CHUNK_K = 8,
        CUDNN_KNOB_TYPE_SPLIT_H = 9,
        CUDNN_KNOB_TYPE_WINO_TILE = 10,
        CUDNN_KNOB_TYPE_MULTIPLY = 11,
        CUDNN_KNOB_TYPE_SPLIT_K_BUF = 12,
        CUDNN_KNOB_TYPE_TILEK = 13,
        CUDNN_KNOB_TYPE_STAGES = 14,
        CUDNN_KNOB_TYPE_REDUCTION_MODE = 15,
        CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE = 16,
        CUDNN_KNOB_TYPE_SPLIT_K_SLC = 17,
        CUDNN_KNOB_TYPE_IDX_MODE = 18,
        CUDNN_KNOB_TYPE_SLICED = 19,
        CUDNN_KNOB_TYPE_SPLIT_RS = 20,
        CUDNN_KNOB_TYPE_SINGLEBUFFER = 21,
        CUDNN_KNOB_TYPE_LDGC = 22,
        CUDNN_KNOB_TYPE_SPECFILT = 23,
        CUDNN_KNOB_TYPE_KERNEL_CFG = 24,
        CUDNN_KNOB_TYPE_WORKSPACE = 25,
        CUDNN_KNOB_TYPE_TILE_CGA = 26,
        CUDNN_KNOB_TYPE_TILE_CGA_M = 27,
        CUDNN_KNOB_TYPE_TILE_CGA_N = 28,
        CUDNN_KNOB_TYPE_BLOCK_SIZE = 29,
        CUDNN_KNOB_TYPE_OCCUPANCY = 30,
        CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD = 31,
        CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK = 32,
        CUDNN_KNOB_TYPE_SPLIT_COLS = 33,
        CUDNN_KNOB_TYPE_TILE_ROWS = 34,
        CUDNN_KNOB_TYPE_TILE_COLS = 35,
        CUDNN_KNOB_TYPE_LOAD_SIZE = 36,
        CUDNN_KNOB_TYPE_CTA_COUNT = 37,
        CUDNN_KNOB_TYPE_STREAM_K = 38,
        CUDNN_KNOB_TYPE_SPLIT_P_SLC = 39,
        CUDNN_KNOB_TYPE_TILE_M = 40,
        CUDNN_KNOB_TYPE_TILE_N = 41,
        CUDNN_KNOB_TYPE_WARP_SPEC_CFG = 42,
        #[since(9.20)]
        CUDNN_KNOB_TYPE_SWAP_AB = 43,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_K: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_K;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SWIZZLE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SWIZZLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_SIZE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_USE_TEX: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_USE_TEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_EDGE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_EDGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_KBLOCK: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_KBLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_LDGA: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_LDGA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_LDGB: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_LDGB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_CHUNK_K: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_CHUNK_K;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_H: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_H;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_WINO_TILE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_WINO_TILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_MULTIPLY: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_MULTIPLY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_K_BUF: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_K_BUF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILEK: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILEK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_STAGES: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_STAGES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_REDUCTION_MODE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_REDUCTION_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_K_SLC: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_K_SLC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_IDX_MODE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_IDX_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SLICED: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SLICED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_RS: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_RS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SINGLEBUFFER: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SINGLEBUFFER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_LDGC: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_LDGC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPECFILT: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPECFILT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_KERNEL_CFG: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_KERNEL_CFG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_WORKSPACE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_WORKSPACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_CGA: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_CGA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_CGA_M: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_CGA_M;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_CGA_N: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_CGA_N;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_BLOCK_SIZE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_BLOCK_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_OCCUPANCY: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_OCCUPANCY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_COLS: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_COLS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_ROWS: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_ROWS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_COLS: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_COLS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_LOAD_SIZE: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_LOAD_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_CTA_COUNT: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_CTA_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_STREAM_K: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_STREAM_K;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SPLIT_P_SLC: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SPLIT_P_SLC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_M: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_M;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_TILE_N: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_TILE_N;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_WARP_SPEC_CFG: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_WARP_SPEC_CFG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_KNOB_TYPE_SWAP_AB: cudnnBackendKnobType_t = cudnnBackendKnobType_t::CUDNN_KNOB_TYPE_SWAP_AB;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendLayoutType_t>.
    pub enum cudnnBackendLayoutType_t: u32 {
        CUDNN_LAYOUT_TYPE_PREFERRED_NCHW = 0,
        CUDNN_LAYOUT_TYPE_PREFERRED_NHWC = 1,
        CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK = 2,
        CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK = 3,
        CUDNN_LAYOUT_TYPE_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LAYOUT_TYPE_PREFERRED_NCHW: cudnnBackendLayoutType_t = cudnnBackendLayoutType_t::CUDNN_LAYOUT_TYPE_PREFERRED_NCHW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LAYOUT_TYPE_PREFERRED_NHWC: cudnnBackendLayoutType_t = cudnnBackendLayoutType_t::CUDNN_LAYOUT_TYPE_PREFERRED_NHWC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK: cudnnBackendLayoutType_t = cudnnBackendLayoutType_t::CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK: cudnnBackendLayoutType_t = cudnnBackendLayoutType_t::CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LAYOUT_TYPE_COUNT: cudnnBackendLayoutType_t = cudnnBackendLayoutType_t::CUDNN_LAYOUT_TYPE_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendHeurMode_t>.
    pub enum cudnnBackendHeurMode_t: u32 {
        CUDNN_HEUR_MODE_INSTANT = 0,
        CUDNN_HEUR_MODE_B = 1,
        CUDNN_HEUR_MODE_FALLBACK = 2,
        CUDNN_HEUR_MODE_A = 3,
        CUDNN_HEUR_MODES_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_HEUR_MODE_INSTANT: cudnnBackendHeurMode_t = cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_INSTANT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_HEUR_MODE_B: cudnnBackendHeurMode_t = cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_B;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_HEUR_MODE_FALLBACK: cudnnBackendHeurMode_t = cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_FALLBACK;
#[allow(dead_code, missing_docs)]
pub const CUDNN_HEUR_MODE_A: cudnnBackendHeurMode_t = cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_A;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_HEUR_MODES_COUNT: cudnnBackendHeurMode_t = cudnnBackendHeurMode_t::CUDNN_HEUR_MODES_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendTensorReordering_t>.
    pub enum cudnnBackendTensorReordering_t: u32 {
        CUDNN_TENSOR_REORDERING_NONE = 0,
        CUDNN_TENSOR_REORDERING_INT8x32 = 1,
        CUDNN_TENSOR_REORDERING_F16x16 = 2,
        CUDNN_TENSOR_REORDERING_F8_128x4 = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_REORDERING_NONE: cudnnBackendTensorReordering_t = cudnnBackendTensorReordering_t::CUDNN_TENSOR_REORDERING_NONE;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_REORDERING_INT8x32: cudnnBackendTensorReordering_t = cudnnBackendTensorReordering_t::CUDNN_TENSOR_REORDERING_INT8x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_REORDERING_F16x16: cudnnBackendTensorReordering_t = cudnnBackendTensorReordering_t::CUDNN_TENSOR_REORDERING_F16x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUDNN_TENSOR_REORDERING_F8_128x4: cudnnBackendTensorReordering_t = cudnnBackendTensorReordering_t::CUDNN_TENSOR_REORDERING_F8_128x4;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPaddingMode_t>.
    pub enum cudnnPaddingMode_t: u32 {
        CUDNN_ZERO_PAD = 0,
        CUDNN_NEG_INF_PAD = 1,
        CUDNN_EDGE_VAL_PAD = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_ZERO_PAD: cudnnPaddingMode_t = cudnnPaddingMode_t::CUDNN_ZERO_PAD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_NEG_INF_PAD: cudnnPaddingMode_t = cudnnPaddingMode_t::CUDNN_NEG_INF_PAD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_EDGE_VAL_PAD: cudnnPaddingMode_t = cudnnPaddingMode_t::CUDNN_EDGE_VAL_PAD;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendNormMode_t>.
    pub enum cudnnBackendNormMode_t: u32 {
        CUDNN_LAYER_NORM = 0,
        CUDNN_INSTANCE_NORM = 1,
        CUDNN_BATCH_NORM = 2,
        CUDNN_GROUP_NORM = 3,
        CUDNN_RMS_NORM = 4,
        CUDNN_ADA_LAYER_NORM = 5,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_LAYER_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_LAYER_NORM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_INSTANCE_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_INSTANCE_NORM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_BATCH_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_BATCH_NORM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_GROUP_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_GROUP_NORM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RMS_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_RMS_NORM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_ADA_LAYER_NORM: cudnnBackendNormMode_t = cudnnBackendNormMode_t::CUDNN_ADA_LAYER_NORM;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendNormFwdPhase_t>.
    pub enum cudnnBackendNormFwdPhase_t: u32 {
        CUDNN_NORM_FWD_INFERENCE = 0,
        CUDNN_NORM_FWD_TRAINING = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NORM_FWD_INFERENCE: cudnnBackendNormFwdPhase_t = cudnnBackendNormFwdPhase_t::CUDNN_NORM_FWD_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NORM_FWD_TRAINING: cudnnBackendNormFwdPhase_t = cudnnBackendNormFwdPhase_t::CUDNN_NORM_FWD_TRAINING;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTensorDescriptor_t>.
    pub struct cudnnTensorDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPoolingDescriptor_t>.
    pub struct cudnnPoolingDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFilterDescriptor_t>.
    pub struct cudnnFilterDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnLRNDescriptor_t>.
    pub struct cudnnLRNDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnActivationDescriptor_t>.
    pub struct cudnnActivationDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSpatialTransformerDescriptor_t>.
    pub struct cudnnSpatialTransformerDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnOpTensorDescriptor_t>.
    pub struct cudnnOpTensorDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReduceTensorDescriptor_t>.
    pub struct cudnnReduceTensorDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCTCLossDescriptor_t>.
    pub struct cudnnCTCLossDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTensorTransformDescriptor_t>.
    pub struct cudnnTensorTransformDescriptor_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDeterminism_t>.
    pub enum cudnnDeterminism_t: u32 {
        CUDNN_NON_DETERMINISTIC = 0,
        CUDNN_DETERMINISTIC = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_NON_DETERMINISTIC: cudnnDeterminism_t = cudnnDeterminism_t::CUDNN_NON_DETERMINISTIC;
#[allow(dead_code, missing_docs)]
pub const CUDNN_DETERMINISTIC: cudnnDeterminism_t = cudnnDeterminism_t::CUDNN_DETERMINISTIC;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFoldingDirection_t>.
    pub enum cudnnFoldingDirection_t: u32 {
        CUDNN_TRANSFORM_FOLD = 0,
        CUDNN_TRANSFORM_UNFOLD = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TRANSFORM_FOLD: cudnnFoldingDirection_t = cudnnFoldingDirection_t::CUDNN_TRANSFORM_FOLD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_TRANSFORM_UNFOLD: cudnnFoldingDirection_t = cudnnFoldingDirection_t::CUDNN_TRANSFORM_UNFOLD;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnOpTensorOp_t>.
    pub enum cudnnOpTensorOp_t: u32 {
        CUDNN_OP_TENSOR_ADD = 0,
        CUDNN_OP_TENSOR_MUL = 1,
        CUDNN_OP_TENSOR_MIN = 2,
        CUDNN_OP_TENSOR_MAX = 3,
        CUDNN_OP_TENSOR_SQRT = 4,
        CUDNN_OP_TENSOR_NOT = 5,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_ADD: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_ADD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_MUL: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_MUL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_MIN: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_MIN;
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_MAX: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_MAX;
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_SQRT: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_SQRT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_OP_TENSOR_NOT: cudnnOpTensorOp_t = cudnnOpTensorOp_t::CUDNN_OP_TENSOR_NOT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReduceTensorIndices_t>.
    pub enum cudnnReduceTensorIndices_t: u32 {
        CUDNN_REDUCE_TENSOR_NO_INDICES = 0,
        CUDNN_REDUCE_TENSOR_FLATTENED_INDICES = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_NO_INDICES: cudnnReduceTensorIndices_t = cudnnReduceTensorIndices_t::CUDNN_REDUCE_TENSOR_NO_INDICES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: cudnnReduceTensorIndices_t = cudnnReduceTensorIndices_t::CUDNN_REDUCE_TENSOR_FLATTENED_INDICES;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnIndicesType_t>.
    pub enum cudnnIndicesType_t: u32 {
        CUDNN_32BIT_INDICES = 0,
        CUDNN_64BIT_INDICES = 1,
        CUDNN_16BIT_INDICES = 2,
        CUDNN_8BIT_INDICES = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_32BIT_INDICES: cudnnIndicesType_t = cudnnIndicesType_t::CUDNN_32BIT_INDICES;
#[allow(dead_code, missing_docs)]
pub const CUDNN_64BIT_INDICES: cudnnIndicesType_t = cudnnIndicesType_t::CUDNN_64BIT_INDICES;
#[allow(dead_code, missing_docs)]
pub const CUDNN_16BIT_INDICES: cudnnIndicesType_t = cudnnIndicesType_t::CUDNN_16BIT_INDICES;
#[allow(dead_code, missing_docs)]
pub const CUDNN_8BIT_INDICES: cudnnIndicesType_t = cudnnIndicesType_t::CUDNN_8BIT_INDICES;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSoftmaxAlgorithm_t>.
    pub enum cudnnSoftmaxAlgorithm_t: u32 {
        CUDNN_SOFTMAX_FAST = 0,
        CUDNN_SOFTMAX_ACCURATE = 1,
        CUDNN_SOFTMAX_LOG = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_SOFTMAX_FAST: cudnnSoftmaxAlgorithm_t = cudnnSoftmaxAlgorithm_t::CUDNN_SOFTMAX_FAST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SOFTMAX_ACCURATE: cudnnSoftmaxAlgorithm_t = cudnnSoftmaxAlgorithm_t::CUDNN_SOFTMAX_ACCURATE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SOFTMAX_LOG: cudnnSoftmaxAlgorithm_t = cudnnSoftmaxAlgorithm_t::CUDNN_SOFTMAX_LOG;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSoftmaxMode_t>.
    pub enum cudnnSoftmaxMode_t: u32 {
        CUDNN_SOFTMAX_MODE_INSTANCE = 0,
        CUDNN_SOFTMAX_MODE_CHANNEL = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SOFTMAX_MODE_INSTANCE: cudnnSoftmaxMode_t = cudnnSoftmaxMode_t::CUDNN_SOFTMAX_MODE_INSTANCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SOFTMAX_MODE_CHANNEL: cudnnSoftmaxMode_t = cudnnSoftmaxMode_t::CUDNN_SOFTMAX_MODE_CHANNEL;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPoolingMode_t>.
    pub enum cudnnPoolingMode_t: u32 {
        CUDNN_POOLING_MAX = 0,
        CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = 1,
        CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = 2,
        CUDNN_POOLING_MAX_DETERMINISTIC = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_POOLING_MAX: cudnnPoolingMode_t = cudnnPoolingMode_t::CUDNN_POOLING_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: cudnnPoolingMode_t = cudnnPoolingMode_t::CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: cudnnPoolingMode_t = cudnnPoolingMode_t::CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_POOLING_MAX_DETERMINISTIC: cudnnPoolingMode_t = cudnnPoolingMode_t::CUDNN_POOLING_MAX_DETERMINISTIC;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnLRNMode_t>.
    pub enum cudnnLRNMode_t: u32 {
        CUDNN_LRN_CROSS_CHANNEL_DIM1 = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LRN_CROSS_CHANNEL_DIM1: cudnnLRNMode_t = cudnnLRNMode_t::CUDNN_LRN_CROSS_CHANNEL_DIM1;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDivNormMode_t>.
    pub enum cudnnDivNormMode_t: u32 {
        CUDNN_DIVNORM_PRECOMPUTED_MEANS = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_DIVNORM_PRECOMPUTED_MEANS: cudnnDivNormMode_t = cudnnDivNormMode_t::CUDNN_DIVNORM_PRECOMPUTED_MEANS;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormMode_t>.
    pub enum cudnnBatchNormMode_t: u32 {
        CUDNN_BATCHNORM_PER_ACTIVATION = 0,
        CUDNN_BATCHNORM_SPATIAL = 1,
        CUDNN_BATCHNORM_SPATIAL_PERSISTENT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BATCHNORM_PER_ACTIVATION: cudnnBatchNormMode_t = cudnnBatchNormMode_t::CUDNN_BATCHNORM_PER_ACTIVATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BATCHNORM_SPATIAL: cudnnBatchNormMode_t = cudnnBatchNormMode_t::CUDNN_BATCHNORM_SPATIAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BATCHNORM_SPATIAL_PERSISTENT: cudnnBatchNormMode_t = cudnnBatchNormMode_t::CUDNN_BATCHNORM_SPATIAL_PERSISTENT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormOps_t>.
    pub enum cudnnBatchNormOps_t: u32 {
        CUDNN_BATCHNORM_OPS_BN = 0,
        CUDNN_BATCHNORM_OPS_BN_ACTIVATION = 1,
        CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_BATCHNORM_OPS_BN: cudnnBatchNormOps_t = cudnnBatchNormOps_t::CUDNN_BATCHNORM_OPS_BN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BATCHNORM_OPS_BN_ACTIVATION: cudnnBatchNormOps_t = cudnnBatchNormOps_t::CUDNN_BATCHNORM_OPS_BN_ACTIVATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: cudnnBatchNormOps_t = cudnnBatchNormOps_t::CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormMode_t>.
    pub enum cudnnNormMode_t: u32 {
        CUDNN_NORM_PER_ACTIVATION = 0,
        CUDNN_NORM_PER_CHANNEL = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_NORM_PER_ACTIVATION: cudnnNormMode_t = cudnnNormMode_t::CUDNN_NORM_PER_ACTIVATION;
#[allow(dead_code, missing_docs)]
pub const CUDNN_NORM_PER_CHANNEL: cudnnNormMode_t = cudnnNormMode_t::CUDNN_NORM_PER_CHANNEL;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormAlgo_t>.
    pub enum cudnnNormAlgo_t: u32 {
        CUDNN_NORM_ALGO_STANDARD = 0,
        CUDNN_NORM_ALGO_PERSIST = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_NORM_ALGO_STANDARD: cudnnNormAlgo_t = cudnnNormAlgo_t::CUDNN_NORM_ALGO_STANDARD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_NORM_ALGO_PERSIST: cudnnNormAlgo_t = cudnnNormAlgo_t::CUDNN_NORM_ALGO_PERSIST;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormOps_t>.
    pub enum cudnnNormOps_t: u32 {
        CUDNN_NORM_OPS_NORM = 0,
        CUDNN_NORM_OPS_NORM_ACTIVATION = 1,
        CUDNN_NORM_OPS_NORM_ADD_ACTIVATION = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_NORM_OPS_NORM: cudnnNormOps_t = cudnnNormOps_t::CUDNN_NORM_OPS_NORM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NORM_OPS_NORM_ACTIVATION: cudnnNormOps_t = cudnnNormOps_t::CUDNN_NORM_OPS_NORM_ACTIVATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: cudnnNormOps_t = cudnnNormOps_t::CUDNN_NORM_OPS_NORM_ADD_ACTIVATION;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSamplerType_t>.
    pub enum cudnnSamplerType_t: u32 {
        CUDNN_SAMPLER_BILINEAR = 0,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_SAMPLER_BILINEAR: cudnnSamplerType_t = cudnnSamplerType_t::CUDNN_SAMPLER_BILINEAR;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDropoutDescriptor_t>.
    pub struct cudnnDropoutDescriptor_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionFwdAlgo_t>.
    pub enum cudnnConvolutionFwdAlgo_t: u32 {
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = 0,
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = 1,
        CUDNN_CONVOLUTION_FWD_ALGO_GEMM = 2,
        CUDNN_CONVOLUTION_FWD_ALGO_DIRECT = 3,
        CUDNN_CONVOLUTION_FWD_ALGO_FFT = 4,
        CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING = 5,
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD = 6,
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = 7,
        CUDNN_CONVOLUTION_FWD_ALGO_COUNT = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_GEMM: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_GEMM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_DIRECT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_FFT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_FWD_ALGO_COUNT: cudnnConvolutionFwdAlgo_t = cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdFilterAlgo_t>.
    pub enum cudnnConvolutionBwdFilterAlgo_t: u32 {
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 = 0,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 = 1,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = 2,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 = 3,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = 4,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = 6,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: cudnnConvolutionBwdFilterAlgo_t = cudnnConvolutionBwdFilterAlgo_t::CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdDataAlgo_t>.
    pub enum cudnnConvolutionBwdDataAlgo_t: u32 {
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 = 0,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 = 1,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT = 2,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = 3,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = 4,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: cudnnConvolutionBwdDataAlgo_t = cudnnConvolutionBwdDataAlgo_t::CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCTCLossAlgo_t>.
    pub enum cudnnCTCLossAlgo_t: u32 {
        CUDNN_CTC_LOSS_ALGO_DETERMINISTIC = 0,
        CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: cudnnCTCLossAlgo_t = cudnnCTCLossAlgo_t::CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: cudnnCTCLossAlgo_t = cudnnCTCLossAlgo_t::CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNAlgo_t>.
    pub enum cudnnRNNAlgo_t: u32 {
        CUDNN_RNN_ALGO_STANDARD = 0,
        CUDNN_RNN_ALGO_PERSIST_STATIC = 1,
        CUDNN_RNN_ALGO_PERSIST_DYNAMIC = 2,
        CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = 3,
        CUDNN_RNN_ALGO_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_ALGO_STANDARD: cudnnRNNAlgo_t = cudnnRNNAlgo_t::CUDNN_RNN_ALGO_STANDARD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_ALGO_PERSIST_STATIC: cudnnRNNAlgo_t = cudnnRNNAlgo_t::CUDNN_RNN_ALGO_PERSIST_STATIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_ALGO_PERSIST_DYNAMIC: cudnnRNNAlgo_t = cudnnRNNAlgo_t::CUDNN_RNN_ALGO_PERSIST_DYNAMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: cudnnRNNAlgo_t = cudnnRNNAlgo_t::CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_ALGO_COUNT: cudnnRNNAlgo_t = cudnnRNNAlgo_t::CUDNN_RNN_ALGO_COUNT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnForwardMode_t>.
    pub enum cudnnForwardMode_t: u32 {
        CUDNN_FWD_MODE_INFERENCE = 0,
        CUDNN_FWD_MODE_TRAINING = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FWD_MODE_INFERENCE: cudnnForwardMode_t = cudnnForwardMode_t::CUDNN_FWD_MODE_INFERENCE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_FWD_MODE_TRAINING: cudnnForwardMode_t = cudnnForwardMode_t::CUDNN_FWD_MODE_TRAINING;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNMode_t>.
    pub enum cudnnRNNMode_t: u32 {
        CUDNN_RNN_RELU = 0,
        CUDNN_RNN_TANH = 1,
        CUDNN_LSTM = 2,
        CUDNN_GRU = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_RELU: cudnnRNNMode_t = cudnnRNNMode_t::CUDNN_RNN_RELU;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_TANH: cudnnRNNMode_t = cudnnRNNMode_t::CUDNN_RNN_TANH;
#[allow(dead_code, missing_docs)]
pub const CUDNN_LSTM: cudnnRNNMode_t = cudnnRNNMode_t::CUDNN_LSTM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_GRU: cudnnRNNMode_t = cudnnRNNMode_t::CUDNN_GRU;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNBiasMode_t>.
    pub enum cudnnRNNBiasMode_t: u32 {
        CUDNN_RNN_NO_BIAS = 0,
        CUDNN_RNN_SINGLE_INP_BIAS = 1,
        CUDNN_RNN_DOUBLE_BIAS = 2,
        CUDNN_RNN_SINGLE_REC_BIAS = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_NO_BIAS: cudnnRNNBiasMode_t = cudnnRNNBiasMode_t::CUDNN_RNN_NO_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_SINGLE_INP_BIAS: cudnnRNNBiasMode_t = cudnnRNNBiasMode_t::CUDNN_RNN_SINGLE_INP_BIAS;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_DOUBLE_BIAS: cudnnRNNBiasMode_t = cudnnRNNBiasMode_t::CUDNN_RNN_DOUBLE_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_SINGLE_REC_BIAS: cudnnRNNBiasMode_t = cudnnRNNBiasMode_t::CUDNN_RNN_SINGLE_REC_BIAS;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDirectionMode_t>.
    pub enum cudnnDirectionMode_t: u32 {
        CUDNN_UNIDIRECTIONAL = 0,
        CUDNN_BIDIRECTIONAL = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_UNIDIRECTIONAL: cudnnDirectionMode_t = cudnnDirectionMode_t::CUDNN_UNIDIRECTIONAL;
#[allow(dead_code, missing_docs)]
pub const CUDNN_BIDIRECTIONAL: cudnnDirectionMode_t = cudnnDirectionMode_t::CUDNN_BIDIRECTIONAL;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNInputMode_t>.
    pub enum cudnnRNNInputMode_t: u32 {
        CUDNN_LINEAR_INPUT = 0,
        CUDNN_SKIP_INPUT = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_LINEAR_INPUT: cudnnRNNInputMode_t = cudnnRNNInputMode_t::CUDNN_LINEAR_INPUT;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SKIP_INPUT: cudnnRNNInputMode_t = cudnnRNNInputMode_t::CUDNN_SKIP_INPUT;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNClipMode_t>.
    pub enum cudnnRNNClipMode_t: u32 {
        CUDNN_RNN_CLIP_NONE = 0,
        CUDNN_RNN_CLIP_MINMAX = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_CLIP_NONE: cudnnRNNClipMode_t = cudnnRNNClipMode_t::CUDNN_RNN_CLIP_NONE;
#[allow(dead_code, missing_docs)]
pub const CUDNN_RNN_CLIP_MINMAX: cudnnRNNClipMode_t = cudnnRNNClipMode_t::CUDNN_RNN_CLIP_MINMAX;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNDataLayout_t>.
    pub enum cudnnRNNDataLayout_t: u32 {
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = 0,
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = 1,
        CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: cudnnRNNDataLayout_t = cudnnRNNDataLayout_t::CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: cudnnRNNDataLayout_t = cudnnRNNDataLayout_t::CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: cudnnRNNDataLayout_t = cudnnRNNDataLayout_t::CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNDescriptor_t>.
    pub struct cudnnRNNDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNDataDescriptor_t>.
    pub struct cudnnRNNDataDescriptor_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSeqDataAxis_t>.
    pub enum cudnnSeqDataAxis_t: u32 {
        CUDNN_SEQDATA_TIME_DIM = 0,
        CUDNN_SEQDATA_BATCH_DIM = 1,
        CUDNN_SEQDATA_BEAM_DIM = 2,
        CUDNN_SEQDATA_VECT_DIM = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEQDATA_TIME_DIM: cudnnSeqDataAxis_t = cudnnSeqDataAxis_t::CUDNN_SEQDATA_TIME_DIM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEQDATA_BATCH_DIM: cudnnSeqDataAxis_t = cudnnSeqDataAxis_t::CUDNN_SEQDATA_BATCH_DIM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEQDATA_BEAM_DIM: cudnnSeqDataAxis_t = cudnnSeqDataAxis_t::CUDNN_SEQDATA_BEAM_DIM;
#[allow(dead_code, missing_docs)]
pub const CUDNN_SEQDATA_VECT_DIM: cudnnSeqDataAxis_t = cudnnSeqDataAxis_t::CUDNN_SEQDATA_VECT_DIM;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSeqDataDescriptor_t>.
    pub struct cudnnSeqDataDescriptor_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnAttnDescriptor_t>.
    pub struct cudnnAttnDescriptor_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMultiHeadAttnWeightKind_t>.
    pub enum cudnnMultiHeadAttnWeightKind_t: u32 {
        CUDNN_MH_ATTN_Q_WEIGHTS = 0,
        CUDNN_MH_ATTN_K_WEIGHTS = 1,
        CUDNN_MH_ATTN_V_WEIGHTS = 2,
        CUDNN_MH_ATTN_O_WEIGHTS = 3,
        CUDNN_MH_ATTN_Q_BIASES = 4,
        CUDNN_MH_ATTN_K_BIASES = 5,
        CUDNN_MH_ATTN_V_BIASES = 6,
        CUDNN_MH_ATTN_O_BIASES = 7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_Q_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_Q_WEIGHTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_K_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_K_WEIGHTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_V_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_V_WEIGHTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_O_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_O_WEIGHTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_Q_BIASES: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_Q_BIASES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_K_BIASES: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_K_BIASES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_V_BIASES: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_V_BIASES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_MH_ATTN_O_BIASES: cudnnMultiHeadAttnWeightKind_t = cudnnMultiHeadAttnWeightKind_t::CUDNN_MH_ATTN_O_BIASES;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnWgradMode_t>.
    pub enum cudnnWgradMode_t: u32 {
        CUDNN_WGRAD_MODE_ADD = 0,
        CUDNN_WGRAD_MODE_SET = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUDNN_WGRAD_MODE_ADD: cudnnWgradMode_t = cudnnWgradMode_t::CUDNN_WGRAD_MODE_ADD;
#[allow(dead_code, missing_docs)]
pub const CUDNN_WGRAD_MODE_SET: cudnnWgradMode_t = cudnnWgradMode_t::CUDNN_WGRAD_MODE_SET;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnLossNormalizationMode_t>.
    pub enum cudnnLossNormalizationMode_t: u32 {
        CUDNN_LOSS_NORMALIZATION_NONE = 0,
        CUDNN_LOSS_NORMALIZATION_SOFTMAX = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LOSS_NORMALIZATION_NONE: cudnnLossNormalizationMode_t = cudnnLossNormalizationMode_t::CUDNN_LOSS_NORMALIZATION_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_LOSS_NORMALIZATION_SOFTMAX: cudnnLossNormalizationMode_t = cudnnLossNormalizationMode_t::CUDNN_LOSS_NORMALIZATION_SOFTMAX;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionDescriptor_t>.
    pub struct cudnnConvolutionDescriptor_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionFwdAlgoPerfStruct>.
    #[doctest(native_struct::cuda::cudnn)]
    #[layout(size = 48, align = 8)]
    pub struct cudnnConvolutionFwdAlgoPerfStruct {
        algo: cudnnConvolutionFwdAlgo_t => 0,
        status: cudnnStatus_t => 4,
        time: f32 => 8,
        memory: usize => 16,
        determinism: cudnnDeterminism_t => 24,
        mathType: cudnnMathType_t => 28,
        reserved: [c_int; 3] => 32,
    }
}

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionFwdAlgoPerf_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnConvolutionFwdAlgoPerf_t = cudnnConvolutionFwdAlgoPerfStruct;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdDataAlgoPerfStruct>.
    #[doctest(native_struct::cuda::cudnn)]
    #[layout(size = 48, align = 8)]
    pub struct cudnnConvolutionBwdDataAlgoPerfStruct {
        algo: cudnnConvolutionBwdDataAlgo_t => 0,
        status: cudnnStatus_t => 4,
        time: f32 => 8,
        memory: usize => 16,
        determinism: cudnnDeterminism_t => 24,
        mathType: cudnnMathType_t => 28,
        reserved: [c_int; 3] => 32,
    }
}

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdDataAlgoPerf_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnConvolutionBwdDataAlgoPerf_t = cudnnConvolutionBwdDataAlgoPerfStruct;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsConstParamPack_t>.
    pub struct cudnnFusedOpsConstParamPack_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsVariantParamPack_t>.
    pub struct cudnnFusedOpsVariantParamPack_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsPlan_t>.
    pub struct cudnnFusedOpsPlan_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOps_t>.
    pub enum cudnnFusedOps_t: u32 {
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS = 0,
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD = 1,
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING = 2,
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE = 3,
        CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION = 4,
        CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = 5,
        CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: cudnnFusedOps_t = cudnnFusedOps_t::CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsConstParamLabel_t>.
    pub enum cudnnFusedOpsConstParamLabel_t: u32 {
        CUDNN_PARAM_XDESC = 0,
        CUDNN_PARAM_XDATA_PLACEHOLDER = 1,
        CUDNN_PARAM_BN_MODE = 2,
        CUDNN_PARAM_BN_EQSCALEBIAS_DESC = 3,
        CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER = 4,
        CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER = 5,
        CUDNN_PARAM_ACTIVATION_DESC = 6,
        CUDNN_PARAM_CONV_DESC = 7,
        CUDNN_PARAM_WDESC = 8,
        CUDNN_PARAM_WDATA_PLACEHOLDER = 9,
        CUDNN_PARAM_DWDESC = 10,
        CUDNN_PARAM_DWDATA_PLACEHOLDER = 11,
        CUDNN_PARAM_YDESC = 12,
        CUDNN_PARAM_YDATA_PLACEHOLDER = 13,
        CUDNN_PARAM_DYDESC = 14,
        CUDNN_PARAM_DYDATA_PLACEHOLDER = 15,
        CUDNN_PARAM_YSTATS_DESC = 16,
        CUDNN_PARAM_YSUM_PLACEHOLDER = 17,
        CUDNN_PARAM_YSQSUM_PLACEHOLDER = 18,
        CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC = 19,
        CUDNN_PARAM_BN_SCALE_PLACEHOLDER = 20,
        CUDNN_PARAM_BN_BIAS_PLACEHOLDER = 21,
        CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER = 22,
        CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER = 23,
        CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER = 24,
        CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER = 25,
        CUDNN_PARAM_ZDESC = 26,
        CUDNN_PARAM_ZDATA_PLACEHOLDER = 27,
        CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC = 28,
        CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER = 29,
        CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER = 30,
        CUDNN_PARAM_ACTIVATION_BITMASK_DESC = 31,
        CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER = 32,
        CUDNN_PARAM_DXDESC = 33,
        CUDNN_PARAM_DXDATA_PLACEHOLDER = 34,
        CUDNN_PARAM_DZDESC = 35,
        CUDNN_PARAM_DZDATA_PLACEHOLDER = 36,
        CUDNN_PARAM_BN_DSCALE_PLACEHOLDER = 37,
        CUDNN_PARAM_BN_DBIAS_PLACEHOLDER = 38,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_XDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_XDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_XDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_XDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_MODE: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_EQSCALEBIAS_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_EQSCALEBIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_ACTIVATION_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_ACTIVATION_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_CONV_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_CONV_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_WDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_WDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_WDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_WDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DWDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DWDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DWDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DWDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_YDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_YDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_YDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_YDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DYDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DYDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DYDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DYDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_YSTATS_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_YSTATS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_YSUM_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_YSUM_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_YSQSUM_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_YSQSUM_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_SCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_SCALE_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_BIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_BIAS_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_ZDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_ZDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_ZDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_ZDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_ACTIVATION_BITMASK_DESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_ACTIVATION_BITMASK_DESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DXDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DXDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DXDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DXDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DZDESC: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DZDESC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_DZDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_DZDATA_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_DSCALE_PLACEHOLDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = cudnnFusedOpsConstParamLabel_t::CUDNN_PARAM_BN_DBIAS_PLACEHOLDER;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsPointerPlaceHolder_t>.
    pub enum cudnnFusedOpsPointerPlaceHolder_t: u32 {
        CUDNN_PTR_NULL = 0,
        CUDNN_PTR_ELEM_ALIGNED = 1,
        CUDNN_PTR_16B_ALIGNED = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_NULL: cudnnFusedOpsPointerPlaceHolder_t = cudnnFusedOpsPointerPlaceHolder_t::CUDNN_PTR_NULL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_ELEM_ALIGNED: cudnnFusedOpsPointerPlaceHolder_t = cudnnFusedOpsPointerPlaceHolder_t::CUDNN_PTR_ELEM_ALIGNED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_16B_ALIGNED: cudnnFusedOpsPointerPlaceHolder_t = cudnnFusedOpsPointerPlaceHolder_t::CUDNN_PTR_16B_ALIGNED;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsVariantParamLabel_t>.
    pub enum cudnnFusedOpsVariantParamLabel_t: u32 {
        CUDNN_PTR_XDATA = 0,
        CUDNN_PTR_BN_EQSCALE = 1,
        CUDNN_PTR_BN_EQBIAS = 2,
        CUDNN_PTR_WDATA = 3,
        CUDNN_PTR_DWDATA = 4,
        CUDNN_PTR_YDATA = 5,
        CUDNN_PTR_DYDATA = 6,
        CUDNN_PTR_YSUM = 7,
        CUDNN_PTR_YSQSUM = 8,
        CUDNN_PTR_WORKSPACE = 9,
        CUDNN_PTR_BN_SCALE = 10,
        CUDNN_PTR_BN_BIAS = 11,
        CUDNN_PTR_BN_SAVED_MEAN = 12,
        CUDNN_PTR_BN_SAVED_INVSTD = 13,
        CUDNN_PTR_BN_RUNNING_MEAN = 14,
        CUDNN_PTR_BN_RUNNING_VAR = 15,
        CUDNN_PTR_ZDATA = 16,
        CUDNN_PTR_BN_Z_EQSCALE = 17,
        CUDNN_PTR_BN_Z_EQBIAS = 18,
        CUDNN_PTR_ACTIVATION_BITMASK = 19,
        CUDNN_PTR_DXDATA = 20,
        CUDNN_PTR_DZDATA = 21,
        CUDNN_PTR_BN_DSCALE = 22,
        CUDNN_PTR_BN_DBIAS = 23,
        CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = 100,
        CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT = 101,
        CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = 102,
        CUDNN_SCALAR_DOUBLE_BN_EPSILON = 103,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_XDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_XDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_EQSCALE: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_EQSCALE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_EQBIAS: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_EQBIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_WDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_WDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_DWDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_DWDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_YDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_YDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_DYDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_DYDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_YSUM: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_YSUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_YSQSUM: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_YSQSUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_WORKSPACE: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_WORKSPACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_SCALE: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_SCALE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_BIAS: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_SAVED_MEAN: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_SAVED_MEAN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_SAVED_INVSTD: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_SAVED_INVSTD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_RUNNING_MEAN: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_RUNNING_MEAN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_RUNNING_VAR: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_RUNNING_VAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_ZDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_ZDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_Z_EQSCALE: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_Z_EQSCALE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_Z_EQBIAS: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_Z_EQBIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_ACTIVATION_BITMASK: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_ACTIVATION_BITMASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_DXDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_DXDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_DZDATA: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_DZDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_DSCALE: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_DSCALE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_PTR_BN_DBIAS: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_PTR_BN_DBIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUDNN_SCALAR_DOUBLE_BN_EPSILON: cudnnFusedOpsVariantParamLabel_t = cudnnFusedOpsVariantParamLabel_t::CUDNN_SCALAR_DOUBLE_BN_EPSILON;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdFilterAlgoPerfStruct>.
    #[doctest(native_struct::cuda::cudnn)]
    #[layout(size = 48, align = 8)]
    pub struct cudnnConvolutionBwdFilterAlgoPerfStruct {
        algo: cudnnConvolutionBwdFilterAlgo_t => 0,
        status: cudnnStatus_t => 4,
        time: f32 => 8,
        memory: usize => 16,
        determinism: cudnnDeterminism_t => 24,
        mathType: cudnnMathType_t => 28,
        reserved: [c_int; 3] => 32,
    }
}

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBwdFilterAlgoPerf_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cudnnConvolutionBwdFilterAlgoPerf_t = cudnnConvolutionBwdFilterAlgoPerfStruct;

/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_SEV_ERROR_EN>.
#[allow(dead_code)]
pub const CUDNN_SEV_ERROR_EN: c_uint = 2;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_SEV_WARNING_EN>.
#[allow(dead_code)]
pub const CUDNN_SEV_WARNING_EN: c_uint = 4;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_SEV_INFO_EN>.
#[allow(dead_code)]
pub const CUDNN_SEV_INFO_EN: c_uint = 8;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_DIM_MAX>.
#[allow(dead_code)]
pub const CUDNN_DIM_MAX: c_int = 8;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_LRN_MIN_N>.
#[allow(dead_code)]
pub const CUDNN_LRN_MIN_N: c_int = 1;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_LRN_MAX_N>.
#[allow(dead_code)]
pub const CUDNN_LRN_MAX_N: c_int = 16;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_LRN_MIN_K>.
#[allow(dead_code, clippy::approx_constant)]
pub const CUDNN_LRN_MIN_K: f64 = 1e-5;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_LRN_MIN_BETA>.
#[allow(dead_code, clippy::approx_constant)]
pub const CUDNN_LRN_MIN_BETA: f64 = 0.01;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_BN_MIN_EPSILON>.
#[allow(dead_code, clippy::approx_constant)]
pub const CUDNN_BN_MIN_EPSILON: f64 = 0.0;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_RNN_PADDED_IO_DISABLED>.
#[allow(dead_code)]
pub const CUDNN_RNN_PADDED_IO_DISABLED: c_int = 0;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_RNN_PADDED_IO_ENABLED>.
#[allow(dead_code)]
pub const CUDNN_RNN_PADDED_IO_ENABLED: c_uint = 1;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_SEQDATA_DIM_COUNT>.
#[allow(dead_code)]
pub const CUDNN_SEQDATA_DIM_COUNT: c_int = 4;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_ATTN_QUERYMAP_ALL_TO_ONE>.
#[allow(dead_code)]
pub const CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: c_int = 0;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_ATTN_QUERYMAP_ONE_TO_ONE>.
#[allow(dead_code)]
pub const CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: c_uint = 1;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_ATTN_DISABLE_PROJ_BIASES>.
#[allow(dead_code)]
pub const CUDNN_ATTN_DISABLE_PROJ_BIASES: c_int = 0;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_ATTN_ENABLE_PROJ_BIASES>.
#[allow(dead_code)]
pub const CUDNN_ATTN_ENABLE_PROJ_BIASES: c_uint = 2;
/// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=CUDNN_ATTN_WKIND_COUNT>.
#[allow(dead_code)]
pub const CUDNN_ATTN_WKIND_COUNT: c_int = 8;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=>.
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
    #[reflect(feature = "verify")]
    #[status(cudnnStatus_t, message = cudnnGetErrorString)]
    pub struct Cudnn;

    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetVersion>.
    fn cudnnGetVersion() -> usize;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetMaxDeviceVersion>.
    fn cudnnGetMaxDeviceVersion() -> usize;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCudartVersion>.
    fn cudnnGetCudartVersion() -> usize;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetErrorString>.
    fn cudnnGetErrorString(status: cudnnStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetLastErrorString>.
    fn cudnnGetLastErrorString(message: *mut c_char, max_size: usize);
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnQueryRuntimeError>.
    fn cudnnQueryRuntimeError(
        handle: cudnnHandle_t,
        rstatus: *mut cudnnStatus_t,
        mode: cudnnErrQueryMode_t,
        tag: *mut cudnnRuntimeTag_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetProperty>.
    fn cudnnGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreate>.
    fn cudnnCreate(handle: *mut cudnnHandle_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroy>.
    fn cudnnDestroy(handle: cudnnHandle_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetStream>.
    fn cudnnSetStream(handle: cudnnHandle_t, streamId: cudaStream_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetStream>.
    fn cudnnGetStream(handle: cudnnHandle_t, streamId: *mut cudaStream_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetCallback>.
    fn cudnnSetCallback(mask: c_uint, udata: *mut c_void, fptr: cudnnCallback_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCallback>.
    fn cudnnGetCallback(
        mask: *mut c_uint,
        udata: *mut *mut c_void,
        fptr: *mut cudnnCallback_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGraphVersionCheck>.
    fn cudnnGraphVersionCheck() -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendCreateDescriptor>.
    fn cudnnBackendCreateDescriptor(
        descriptorType: cudnnBackendDescriptorType_t,
        descriptor: *mut cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendDestroyDescriptor>.
    fn cudnnBackendDestroyDescriptor(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendInitialize>.
    fn cudnnBackendInitialize(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendFinalize>.
    fn cudnnBackendFinalize(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendSetAttribute>.
    fn cudnnBackendSetAttribute(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        elementCount: i64,
        arrayOfElements: *const c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendGetAttribute>.
    fn cudnnBackendGetAttribute(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        requestedElementCount: i64,
        elementCount: *mut i64,
        arrayOfElements: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendExecute>.
    fn cudnnBackendExecute(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendPopulateCudaGraph>.
    fn cudnnBackendPopulateCudaGraph(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBackendUpdateCudaGraph>.
    fn cudnnBackendUpdateCudaGraph(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateTensorDescriptor>.
    fn cudnnCreateTensorDescriptor(tensorDesc: *mut cudnnTensorDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensor4dDescriptor>.
    fn cudnnSetTensor4dDescriptor(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensor4dDescriptorEx>.
    fn cudnnSetTensor4dDescriptorEx(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
        nStride: c_int,
        cStride: c_int,
        hStride: c_int,
        wStride: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetTensor4dDescriptor>.
    fn cudnnGetTensor4dDescriptor(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: *mut cudnnDataType_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
        nStride: *mut c_int,
        cStride: *mut c_int,
        hStride: *mut c_int,
        wStride: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensorNdDescriptor>.
    fn cudnnSetTensorNdDescriptor(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensorNdDescriptorEx>.
    fn cudnnSetTensorNdDescriptorEx(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetTensorNdDescriptor>.
    fn cudnnGetTensorNdDescriptor(
        tensorDesc: cudnnTensorDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int,
        dimA: *mut c_int,
        strideA: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetTensorSizeInBytes>.
    fn cudnnGetTensorSizeInBytes(
        tensorDesc: cudnnTensorDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyTensorDescriptor>.
    fn cudnnDestroyTensorDescriptor(tensorDesc: cudnnTensorDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnInitTransformDest>.
    fn cudnnInitTransformDest(
        transformDesc: cudnnTensorTransformDescriptor_t,
        srcDesc: cudnnTensorDescriptor_t,
        destDesc: cudnnTensorDescriptor_t,
        destSizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateTensorTransformDescriptor>.
    fn cudnnCreateTensorTransformDescriptor(
        transformDesc: *mut cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensorTransformDescriptor>.
    fn cudnnSetTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDims: u32,
        destFormat: cudnnTensorFormat_t,
        padBeforeA: *const i32,
        padAfterA: *const i32,
        foldA: *const u32,
        direction: cudnnFoldingDirection_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetTensorTransformDescriptor>.
    fn cudnnGetTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDimsRequested: u32,
        destFormat: *mut cudnnTensorFormat_t,
        padBeforeA: *mut i32,
        padAfterA: *mut i32,
        foldA: *mut u32,
        direction: *mut cudnnFoldingDirection_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyTensorTransformDescriptor>.
    fn cudnnDestroyTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTransformTensor>.
    fn cudnnTransformTensor(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTransformTensorEx>.
    fn cudnnTransformTensorEx(
        handle: cudnnHandle_t,
        transDesc: cudnnTensorTransformDescriptor_t,
        alpha: *const c_void,
        srcDesc: cudnnTensorDescriptor_t,
        srcData: *const c_void,
        beta: *const c_void,
        destDesc: cudnnTensorDescriptor_t,
        destData: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnAddTensor>.
    fn cudnnAddTensor(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateOpTensorDescriptor>.
    fn cudnnCreateOpTensorDescriptor(opTensorDesc: *mut cudnnOpTensorDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetOpTensorDescriptor>.
    fn cudnnSetOpTensorDescriptor(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: cudnnOpTensorOp_t,
        opTensorCompType: cudnnDataType_t,
        opTensorNanOpt: cudnnNanPropagation_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetOpTensorDescriptor>.
    fn cudnnGetOpTensorDescriptor(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: *mut cudnnOpTensorOp_t,
        opTensorCompType: *mut cudnnDataType_t,
        opTensorNanOpt: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyOpTensorDescriptor>.
    fn cudnnDestroyOpTensorDescriptor(opTensorDesc: cudnnOpTensorDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnOpTensor>.
    fn cudnnOpTensor(
        handle: cudnnHandle_t,
        opTensorDesc: cudnnOpTensorDescriptor_t,
        alpha1: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        alpha2: *const c_void,
        bDesc: cudnnTensorDescriptor_t,
        B: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateReduceTensorDescriptor>.
    fn cudnnCreateReduceTensorDescriptor(
        reduceTensorDesc: *mut cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetReduceTensorDescriptor>.
    fn cudnnSetReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: cudnnReduceTensorOp_t,
        reduceTensorCompType: cudnnDataType_t,
        reduceTensorNanOpt: cudnnNanPropagation_t,
        reduceTensorIndices: cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: cudnnIndicesType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetReduceTensorDescriptor>.
    fn cudnnGetReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: *mut cudnnReduceTensorOp_t,
        reduceTensorCompType: *mut cudnnDataType_t,
        reduceTensorNanOpt: *mut cudnnNanPropagation_t,
        reduceTensorIndices: *mut cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: *mut cudnnIndicesType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyReduceTensorDescriptor>.
    fn cudnnDestroyReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetReductionIndicesSize>.
    fn cudnnGetReductionIndicesSize(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetReductionWorkspaceSize>.
    fn cudnnGetReductionWorkspaceSize(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReduceTensor>.
    fn cudnnReduceTensor(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        indices: *mut c_void,
        indicesSizeInBytes: usize,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        alpha: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetTensor>.
    fn cudnnSetTensor(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        valuePtr: *const c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnScaleTensor>.
    fn cudnnScaleTensor(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        alpha: *const c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateFilterDescriptor>.
    fn cudnnCreateFilterDescriptor(filterDesc: *mut cudnnFilterDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetFilter4dDescriptor>.
    fn cudnnSetFilter4dDescriptor(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        k: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFilter4dDescriptor>.
    fn cudnnGetFilter4dDescriptor(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        k: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetFilterNdDescriptor>.
    fn cudnnSetFilterNdDescriptor(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        nbDims: c_int,
        filterDimA: *const c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFilterNdDescriptor>.
    fn cudnnGetFilterNdDescriptor(
        filterDesc: cudnnFilterDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        nbDims: *mut c_int,
        filterDimA: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFilterSizeInBytes>.
    fn cudnnGetFilterSizeInBytes(
        filterDesc: cudnnFilterDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnTransformFilter>.
    fn cudnnTransformFilter(
        handle: cudnnHandle_t,
        transDesc: cudnnTensorTransformDescriptor_t,
        alpha: *const c_void,
        srcDesc: cudnnFilterDescriptor_t,
        srcData: *const c_void,
        beta: *const c_void,
        destDesc: cudnnFilterDescriptor_t,
        destData: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyFilterDescriptor>.
    fn cudnnDestroyFilterDescriptor(filterDesc: cudnnFilterDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSoftmaxForward>.
    fn cudnnSoftmaxForward(
        handle: cudnnHandle_t,
        algo: cudnnSoftmaxAlgorithm_t,
        mode: cudnnSoftmaxMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreatePoolingDescriptor>.
    fn cudnnCreatePoolingDescriptor(poolingDesc: *mut cudnnPoolingDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetPooling2dDescriptor>.
    fn cudnnSetPooling2dDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t,
        windowHeight: c_int,
        windowWidth: c_int,
        verticalPadding: c_int,
        horizontalPadding: c_int,
        verticalStride: c_int,
        horizontalStride: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetPooling2dDescriptor>.
    fn cudnnGetPooling2dDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: *mut cudnnPoolingMode_t,
        maxpoolingNanOpt: *mut cudnnNanPropagation_t,
        windowHeight: *mut c_int,
        windowWidth: *mut c_int,
        verticalPadding: *mut c_int,
        horizontalPadding: *mut c_int,
        verticalStride: *mut c_int,
        horizontalStride: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetPoolingNdDescriptor>.
    fn cudnnSetPoolingNdDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t,
        nbDims: c_int,
        windowDimA: *const c_int,
        paddingA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetPoolingNdDescriptor>.
    fn cudnnGetPoolingNdDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t,
        nbDimsRequested: c_int,
        mode: *mut cudnnPoolingMode_t,
        maxpoolingNanOpt: *mut cudnnNanPropagation_t,
        nbDims: *mut c_int,
        windowDimA: *mut c_int,
        paddingA: *mut c_int,
        strideA: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetPoolingNdForwardOutputDim>.
    fn cudnnGetPoolingNdForwardOutputDim(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        nbDims: c_int,
        outputTensorDimA: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetPooling2dForwardOutputDim>.
    fn cudnnGetPooling2dForwardOutputDim(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyPoolingDescriptor>.
    fn cudnnDestroyPoolingDescriptor(poolingDesc: cudnnPoolingDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPoolingForward>.
    fn cudnnPoolingForward(
        handle: cudnnHandle_t,
        poolingDesc: cudnnPoolingDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateActivationDescriptor>.
    fn cudnnCreateActivationDescriptor(
        activationDesc: *mut cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetActivationDescriptor>.
    fn cudnnSetActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t,
        mode: cudnnActivationMode_t,
        reluNanOpt: cudnnNanPropagation_t,
        coef: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetActivationDescriptor>.
    fn cudnnGetActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t,
        mode: *mut cudnnActivationMode_t,
        reluNanOpt: *mut cudnnNanPropagation_t,
        coef: *mut f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetActivationDescriptorSwishBeta>.
    fn cudnnSetActivationDescriptorSwishBeta(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetActivationDescriptorSwishBeta>.
    fn cudnnGetActivationDescriptorSwishBeta(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: *mut f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyActivationDescriptor>.
    fn cudnnDestroyActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnActivationForward>.
    fn cudnnActivationForward(
        handle: cudnnHandle_t,
        activationDesc: cudnnActivationDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateLRNDescriptor>.
    fn cudnnCreateLRNDescriptor(normDesc: *mut cudnnLRNDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetLRNDescriptor>.
    fn cudnnSetLRNDescriptor(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: c_uint,
        lrnAlpha: f64,
        lrnBeta: f64,
        lrnK: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetLRNDescriptor>.
    fn cudnnGetLRNDescriptor(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: *mut c_uint,
        lrnAlpha: *mut f64,
        lrnBeta: *mut f64,
        lrnK: *mut f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyLRNDescriptor>.
    fn cudnnDestroyLRNDescriptor(lrnDesc: cudnnLRNDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnLRNCrossChannelForward>.
    fn cudnnLRNCrossChannelForward(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        lrnMode: cudnnLRNMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDivisiveNormalizationForward>.
    fn cudnnDivisiveNormalizationForward(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        mode: cudnnDivNormMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        means: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDeriveBNTensorDescriptor>.
    fn cudnnDeriveBNTensorDescriptor(
        derivedBnDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnBatchNormMode_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormalizationForwardInference>.
    fn cudnnBatchNormalizationForwardInference(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        estimatedMean: *const c_void,
        estimatedVariance: *const c_void,
        epsilon: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDeriveNormTensorDescriptor>.
    fn cudnnDeriveNormTensorDescriptor(
        derivedNormScaleBiasDesc: cudnnTensorDescriptor_t,
        derivedNormMeanVarDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnNormMode_t,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormalizationForwardInference>.
    fn cudnnNormalizationForwardInference(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        normScale: *const c_void,
        normBias: *const c_void,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        estimatedMean: *const c_void,
        estimatedVariance: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        z: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        epsilon: f64,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateSpatialTransformerDescriptor>.
    fn cudnnCreateSpatialTransformerDescriptor(
        stDesc: *mut cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetSpatialTransformerNdDescriptor>.
    fn cudnnSetSpatialTransformerNdDescriptor(
        stDesc: cudnnSpatialTransformerDescriptor_t,
        samplerType: cudnnSamplerType_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroySpatialTransformerDescriptor>.
    fn cudnnDestroySpatialTransformerDescriptor(
        stDesc: cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSpatialTfGridGeneratorForward>.
    fn cudnnSpatialTfGridGeneratorForward(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        theta: *const c_void,
        grid: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSpatialTfSamplerForward>.
    fn cudnnSpatialTfSamplerForward(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        grid: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateDropoutDescriptor>.
    fn cudnnCreateDropoutDescriptor(dropoutDesc: *mut cudnnDropoutDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyDropoutDescriptor>.
    fn cudnnDestroyDropoutDescriptor(dropoutDesc: cudnnDropoutDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDropoutGetStatesSize>.
    fn cudnnDropoutGetStatesSize(handle: cudnnHandle_t, sizeInBytes: *mut usize) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDropoutGetReserveSpaceSize>.
    fn cudnnDropoutGetReserveSpaceSize(
        xdesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetDropoutDescriptor>.
    fn cudnnSetDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRestoreDropoutDescriptor>.
    fn cudnnRestoreDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetDropoutDescriptor>.
    fn cudnnGetDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: *mut f32,
        states: *mut *mut c_void,
        seed: *mut c_ulonglong,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDropoutForward>.
    fn cudnnDropoutForward(
        handle: cudnnHandle_t,
        dropoutDesc: cudnnDropoutDescriptor_t,
        xdesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        ydesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnOpsVersionCheck>.
    fn cudnnOpsVersionCheck() -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSoftmaxBackward>.
    fn cudnnSoftmaxBackward(
        handle: cudnnHandle_t,
        algo: cudnnSoftmaxAlgorithm_t,
        mode: cudnnSoftmaxMode_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnPoolingBackward>.
    fn cudnnPoolingBackward(
        handle: cudnnHandle_t,
        poolingDesc: cudnnPoolingDescriptor_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnActivationBackward>.
    fn cudnnActivationBackward(
        handle: cudnnHandle_t,
        activationDesc: cudnnActivationDescriptor_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnLRNCrossChannelBackward>.
    fn cudnnLRNCrossChannelBackward(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        lrnMode: cudnnLRNMode_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDivisiveNormalizationBackward>.
    fn cudnnDivisiveNormalizationBackward(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        mode: cudnnDivNormMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        means: *const c_void,
        dy: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        dXdMeansDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        dMeans: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize>.
    fn cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetBatchNormalizationBackwardExWorkspaceSize>.
    fn cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetBatchNormalizationTrainingExReserveSpaceSize>.
    fn cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormalizationForwardTraining>.
    fn cudnnBatchNormalizationForwardTraining(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        exponentialAverageFactor: f64,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormalizationForwardTrainingEx>.
    fn cudnnBatchNormalizationForwardTrainingEx(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        zData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        exponentialAverageFactor: f64,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormalizationBackward>.
    fn cudnnBatchNormalizationBackward(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        dBnScaleResult: *mut c_void,
        dBnBiasResult: *mut c_void,
        epsilon: f64,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBatchNormalizationBackwardEx>.
    fn cudnnBatchNormalizationBackwardEx(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dyData: *const c_void,
        dzDesc: cudnnTensorDescriptor_t,
        dzData: *mut c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dxData: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        bnScaleData: *const c_void,
        bnBiasData: *const c_void,
        dBnScaleData: *mut c_void,
        dBnBiasData: *mut c_void,
        epsilon: f64,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetNormalizationForwardTrainingWorkspaceSize>.
    fn cudnnGetNormalizationForwardTrainingWorkspaceSize(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        xDesc: cudnnTensorDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetNormalizationBackwardWorkspaceSize>.
    fn cudnnGetNormalizationBackwardWorkspaceSize(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        xDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dNormScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetNormalizationTrainingReserveSpaceSize>.
    fn cudnnGetNormalizationTrainingReserveSpaceSize(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormalizationForwardTraining>.
    fn cudnnNormalizationForwardTraining(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        normScale: *const c_void,
        normBias: *const c_void,
        exponentialAverageFactor: f64,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
        activationDesc: cudnnActivationDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        zData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *mut c_void,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnNormalizationBackward>.
    fn cudnnNormalizationBackward(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dyData: *const c_void,
        dzDesc: cudnnTensorDescriptor_t,
        dzData: *mut c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dxData: *mut c_void,
        dNormScaleBiasDesc: cudnnTensorDescriptor_t,
        normScaleData: *const c_void,
        normBiasData: *const c_void,
        dNormScaleData: *mut c_void,
        dNormBiasData: *mut c_void,
        epsilon: f64,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSpatialTfGridGeneratorBackward>.
    fn cudnnSpatialTfGridGeneratorBackward(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        dgrid: *const c_void,
        dtheta: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSpatialTfSamplerBackward>.
    fn cudnnSpatialTfSamplerBackward(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        alphaDgrid: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        grid: *const c_void,
        betaDgrid: *const c_void,
        dgrid: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDropoutBackward>.
    fn cudnnDropoutBackward(
        handle: cudnnHandle_t,
        dropoutDesc: cudnnDropoutDescriptor_t,
        dydesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        dxdesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateRNNDescriptor>.
    fn cudnnCreateRNNDescriptor(rnnDesc: *mut cudnnRNNDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyRNNDescriptor>.
    fn cudnnDestroyRNNDescriptor(rnnDesc: cudnnRNNDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetRNNDescriptor_v8>.
    fn cudnnSetRNNDescriptor_v8(
        rnnDesc: cudnnRNNDescriptor_t,
        algo: cudnnRNNAlgo_t,
        cellMode: cudnnRNNMode_t,
        biasMode: cudnnRNNBiasMode_t,
        dirMode: cudnnDirectionMode_t,
        inputMode: cudnnRNNInputMode_t,
        dataType: cudnnDataType_t,
        mathPrec: cudnnDataType_t,
        mathType: cudnnMathType_t,
        inputSize: i32,
        hiddenSize: i32,
        projSize: i32,
        numLayers: i32,
        dropoutDesc: cudnnDropoutDescriptor_t,
        auxFlags: u32,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetRNNDescriptor_v8>.
    fn cudnnGetRNNDescriptor_v8(
        rnnDesc: cudnnRNNDescriptor_t,
        algo: *mut cudnnRNNAlgo_t,
        cellMode: *mut cudnnRNNMode_t,
        biasMode: *mut cudnnRNNBiasMode_t,
        dirMode: *mut cudnnDirectionMode_t,
        inputMode: *mut cudnnRNNInputMode_t,
        dataType: *mut cudnnDataType_t,
        mathPrec: *mut cudnnDataType_t,
        mathType: *mut cudnnMathType_t,
        inputSize: *mut i32,
        hiddenSize: *mut i32,
        projSize: *mut i32,
        numLayers: *mut i32,
        dropoutDesc: *mut cudnnDropoutDescriptor_t,
        auxFlags: *mut u32,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNSetClip_v8>.
    fn cudnnRNNSetClip_v8(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        clipNanOpt: cudnnNanPropagation_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNSetClip_v9>.
    fn cudnnRNNSetClip_v9(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNGetClip_v8>.
    fn cudnnRNNGetClip_v8(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        clipNanOpt: *mut cudnnNanPropagation_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNGetClip_v9>.
    fn cudnnRNNGetClip_v9(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnBuildRNNDynamic>.
    fn cudnnBuildRNNDynamic(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        miniBatch: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetRNNTempSpaceSizes>.
    fn cudnnGetRNNTempSpaceSizes(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        fwdMode: cudnnForwardMode_t,
        xDesc: cudnnRNNDataDescriptor_t,
        workSpaceSize: *mut usize,
        reserveSpaceSize: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetRNNWeightSpaceSize>.
    fn cudnnGetRNNWeightSpaceSize(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        weightSpaceSize: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetRNNWeightParams>.
    fn cudnnGetRNNWeightParams(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        pseudoLayer: i32,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        linLayerID: i32,
        mDesc: cudnnTensorDescriptor_t,
        mAddr: *mut *mut c_void,
        bDesc: cudnnTensorDescriptor_t,
        bAddr: *mut *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateRNNDataDescriptor>.
    fn cudnnCreateRNNDataDescriptor(rnnDataDesc: *mut cudnnRNNDataDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyRNNDataDescriptor>.
    fn cudnnDestroyRNNDataDescriptor(rnnDataDesc: cudnnRNNDataDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetRNNDataDescriptor>.
    fn cudnnSetRNNDataDescriptor(
        rnnDataDesc: cudnnRNNDataDescriptor_t,
        dataType: cudnnDataType_t,
        layout: cudnnRNNDataLayout_t,
        maxSeqLength: c_int,
        batchSize: c_int,
        vectorSize: c_int,
        seqLengthArray: *const c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetRNNDataDescriptor>.
    fn cudnnGetRNNDataDescriptor(
        rnnDataDesc: cudnnRNNDataDescriptor_t,
        dataType: *mut cudnnDataType_t,
        layout: *mut cudnnRNNDataLayout_t,
        maxSeqLength: *mut c_int,
        batchSize: *mut c_int,
        vectorSize: *mut c_int,
        arrayLengthRequested: c_int,
        seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNForward>.
    fn cudnnRNNForward(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        fwdMode: cudnnForwardMode_t,
        devSeqLengths: *const i32,
        xDesc: cudnnRNNDataDescriptor_t,
        x: *const c_void,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *mut c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        hy: *mut c_void,
        cDesc: cudnnTensorDescriptor_t,
        cx: *const c_void,
        cy: *mut c_void,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateSeqDataDescriptor>.
    fn cudnnCreateSeqDataDescriptor(seqDataDesc: *mut cudnnSeqDataDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroySeqDataDescriptor>.
    fn cudnnDestroySeqDataDescriptor(seqDataDesc: cudnnSeqDataDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetSeqDataDescriptor>.
    fn cudnnSetSeqDataDescriptor(
        seqDataDesc: cudnnSeqDataDescriptor_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
        axes: *const cudnnSeqDataAxis_t,
        seqLengthArraySize: usize,
        seqLengthArray: *const c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetSeqDataDescriptor>.
    fn cudnnGetSeqDataDescriptor(
        seqDataDesc: cudnnSeqDataDescriptor_t,
        dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int,
        nbDimsRequested: c_int,
        dimA: *mut c_int,
        axes: *mut cudnnSeqDataAxis_t,
        seqLengthArraySize: *mut usize,
        seqLengthSizeRequested: usize,
        seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateAttnDescriptor>.
    fn cudnnCreateAttnDescriptor(attnDesc: *mut cudnnAttnDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyAttnDescriptor>.
    fn cudnnDestroyAttnDescriptor(attnDesc: cudnnAttnDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetAttnDescriptor>.
    fn cudnnSetAttnDescriptor(
        attnDesc: cudnnAttnDescriptor_t,
        attnMode: c_uint,
        nHeads: c_int,
        smScaler: f64,
        dataType: cudnnDataType_t,
        computePrec: cudnnDataType_t,
        mathType: cudnnMathType_t,
        attnDropoutDesc: cudnnDropoutDescriptor_t,
        postDropoutDesc: cudnnDropoutDescriptor_t,
        qSize: c_int,
        kSize: c_int,
        vSize: c_int,
        qProjSize: c_int,
        kProjSize: c_int,
        vProjSize: c_int,
        oProjSize: c_int,
        qoMaxSeqLength: c_int,
        kvMaxSeqLength: c_int,
        maxBatchSize: c_int,
        maxBeamSize: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetAttnDescriptor>.
    fn cudnnGetAttnDescriptor(
        attnDesc: cudnnAttnDescriptor_t,
        attnMode: *mut c_uint,
        nHeads: *mut c_int,
        smScaler: *mut f64,
        dataType: *mut cudnnDataType_t,
        computePrec: *mut cudnnDataType_t,
        mathType: *mut cudnnMathType_t,
        attnDropoutDesc: *mut cudnnDropoutDescriptor_t,
        postDropoutDesc: *mut cudnnDropoutDescriptor_t,
        qSize: *mut c_int,
        kSize: *mut c_int,
        vSize: *mut c_int,
        qProjSize: *mut c_int,
        kProjSize: *mut c_int,
        vProjSize: *mut c_int,
        oProjSize: *mut c_int,
        qoMaxSeqLength: *mut c_int,
        kvMaxSeqLength: *mut c_int,
        maxBatchSize: *mut c_int,
        maxBeamSize: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetMultiHeadAttnBuffers>.
    fn cudnnGetMultiHeadAttnBuffers(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        weightSizeInBytes: *mut usize,
        workSpaceSizeInBytes: *mut usize,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetMultiHeadAttnWeights>.
    fn cudnnGetMultiHeadAttnWeights(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        wKind: cudnnMultiHeadAttnWeightKind_t,
        weightSizeInBytes: usize,
        weights: *const c_void,
        wDesc: cudnnTensorDescriptor_t,
        wAddr: *mut *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMultiHeadAttnForward>.
    fn cudnnMultiHeadAttnForward(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        currIdx: c_int,
        loWinIdx: *const c_int,
        hiWinIdx: *const c_int,
        devSeqLengthsQO: *const c_int,
        devSeqLengthsKV: *const c_int,
        qDesc: cudnnSeqDataDescriptor_t,
        queries: *const c_void,
        residuals: *const c_void,
        kDesc: cudnnSeqDataDescriptor_t,
        keys: *const c_void,
        vDesc: cudnnSeqDataDescriptor_t,
        values: *const c_void,
        oDesc: cudnnSeqDataDescriptor_t,
        out: *mut c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnAdvVersionCheck>.
    fn cudnnAdvVersionCheck() -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNBackwardData_v8>.
    fn cudnnRNNBackwardData_v8(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        devSeqLengths: *const i32,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *const c_void,
        dy: *const c_void,
        xDesc: cudnnRNNDataDescriptor_t,
        dx: *mut c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        dhy: *const c_void,
        dhx: *mut c_void,
        cDesc: cudnnTensorDescriptor_t,
        cx: *const c_void,
        dcy: *const c_void,
        dcx: *mut c_void,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnRNNBackwardWeights_v8>.
    fn cudnnRNNBackwardWeights_v8(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        addGrad: cudnnWgradMode_t,
        devSeqLengths: *const i32,
        xDesc: cudnnRNNDataDescriptor_t,
        x: *const c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *const c_void,
        weightSpaceSize: usize,
        dweightSpace: *mut c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMultiHeadAttnBackwardData>.
    fn cudnnMultiHeadAttnBackwardData(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        loWinIdx: *const c_int,
        hiWinIdx: *const c_int,
        devSeqLengthsDQDO: *const c_int,
        devSeqLengthsDKDV: *const c_int,
        doDesc: cudnnSeqDataDescriptor_t,
        dout: *const c_void,
        dqDesc: cudnnSeqDataDescriptor_t,
        dqueries: *mut c_void,
        queries: *const c_void,
        dkDesc: cudnnSeqDataDescriptor_t,
        dkeys: *mut c_void,
        keys: *const c_void,
        dvDesc: cudnnSeqDataDescriptor_t,
        dvalues: *mut c_void,
        values: *const c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMultiHeadAttnBackwardWeights>.
    fn cudnnMultiHeadAttnBackwardWeights(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        addGrad: cudnnWgradMode_t,
        qDesc: cudnnSeqDataDescriptor_t,
        queries: *const c_void,
        kDesc: cudnnSeqDataDescriptor_t,
        keys: *const c_void,
        vDesc: cudnnSeqDataDescriptor_t,
        values: *const c_void,
        doDesc: cudnnSeqDataDescriptor_t,
        dout: *const c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        dweights: *mut c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateCTCLossDescriptor>.
    fn cudnnCreateCTCLossDescriptor(ctcLossDesc: *mut cudnnCTCLossDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetCTCLossDescriptor>.
    fn cudnnSetCTCLossDescriptor(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetCTCLossDescriptorEx>.
    fn cudnnSetCTCLossDescriptorEx(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetCTCLossDescriptor_v8>.
    fn cudnnSetCTCLossDescriptor_v8(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetCTCLossDescriptor_v9>.
    fn cudnnSetCTCLossDescriptor_v9(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        ctcGradMode: cudnnCTCGradMode_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossDescriptor>.
    fn cudnnGetCTCLossDescriptor(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossDescriptorEx>.
    fn cudnnGetCTCLossDescriptorEx(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossDescriptor_v8>.
    fn cudnnGetCTCLossDescriptor_v8(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossDescriptor_v9>.
    fn cudnnGetCTCLossDescriptor_v9(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        ctcGradMode: *mut cudnnCTCGradMode_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyCTCLossDescriptor>.
    fn cudnnDestroyCTCLossDescriptor(ctcLossDesc: cudnnCTCLossDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCTCLoss>.
    fn cudnnCTCLoss(
        handle: cudnnHandle_t,
        probsDesc: cudnnTensorDescriptor_t,
        probs: *const c_void,
        hostLabels: *const c_int,
        hostLabelLengths: *const c_int,
        hostInputLengths: *const c_int,
        costs: *mut c_void,
        gradientsDesc: cudnnTensorDescriptor_t,
        gradients: *mut c_void,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCTCLoss_v8>.
    fn cudnnCTCLoss_v8(
        handle: cudnnHandle_t,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t,
        probs: *const c_void,
        labels: *const c_int,
        labelLengths: *const c_int,
        inputLengths: *const c_int,
        costs: *mut c_void,
        gradientsDesc: cudnnTensorDescriptor_t,
        gradients: *mut c_void,
        workSpaceSizeInBytes: usize,
        workspace: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossWorkspaceSize>.
    fn cudnnGetCTCLossWorkspaceSize(
        handle: cudnnHandle_t,
        probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t,
        labels: *const c_int,
        labelLengths: *const c_int,
        inputLengths: *const c_int,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetCTCLossWorkspaceSize_v8>.
    fn cudnnGetCTCLossWorkspaceSize_v8(
        handle: cudnnHandle_t,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateConvolutionDescriptor>.
    fn cudnnCreateConvolutionDescriptor(
        convDesc: *mut cudnnConvolutionDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyConvolutionDescriptor>.
    fn cudnnDestroyConvolutionDescriptor(convDesc: cudnnConvolutionDescriptor_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetConvolutionMathType>.
    fn cudnnSetConvolutionMathType(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: cudnnMathType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionMathType>.
    fn cudnnGetConvolutionMathType(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: *mut cudnnMathType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetConvolutionGroupCount>.
    fn cudnnSetConvolutionGroupCount(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionGroupCount>.
    fn cudnnGetConvolutionGroupCount(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetConvolutionReorderType>.
    fn cudnnSetConvolutionReorderType(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: cudnnReorderType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionReorderType>.
    fn cudnnGetConvolutionReorderType(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: *mut cudnnReorderType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetConvolution2dDescriptor>.
    fn cudnnSetConvolution2dDescriptor(
        convDesc: cudnnConvolutionDescriptor_t,
        pad_h: c_int,
        pad_w: c_int,
        u: c_int,
        v: c_int,
        dilation_h: c_int,
        dilation_w: c_int,
        mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolution2dDescriptor>.
    fn cudnnGetConvolution2dDescriptor(
        convDesc: cudnnConvolutionDescriptor_t,
        pad_h: *mut c_int,
        pad_w: *mut c_int,
        u: *mut c_int,
        v: *mut c_int,
        dilation_h: *mut c_int,
        dilation_w: *mut c_int,
        mode: *mut cudnnConvolutionMode_t,
        computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetConvolutionNdDescriptor>.
    fn cudnnSetConvolutionNdDescriptor(
        convDesc: cudnnConvolutionDescriptor_t,
        arrayLength: c_int,
        padA: *const c_int,
        filterStrideA: *const c_int,
        dilationA: *const c_int,
        mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionNdDescriptor>.
    fn cudnnGetConvolutionNdDescriptor(
        convDesc: cudnnConvolutionDescriptor_t,
        arrayLengthRequested: c_int,
        arrayLength: *mut c_int,
        padA: *mut c_int,
        strideA: *mut c_int,
        dilationA: *mut c_int,
        mode: *mut cudnnConvolutionMode_t,
        computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolution2dForwardOutputDim>.
    fn cudnnGetConvolution2dForwardOutputDim(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionNdForwardOutputDim>.
    fn cudnnGetConvolutionNdForwardOutputDim(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        nbDims: c_int,
        tensorOuputDimA: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionForwardAlgorithmMaxCount>.
    fn cudnnGetConvolutionForwardAlgorithmMaxCount(
        handle: cudnnHandle_t,
        count: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionForwardAlgorithm_v7>.
    fn cudnnGetConvolutionForwardAlgorithm_v7(
        handle: cudnnHandle_t,
        srcDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        destDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionForwardAlgorithm>.
    fn cudnnFindConvolutionForwardAlgorithm(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionForwardAlgorithmEx>.
    fn cudnnFindConvolutionForwardAlgorithmEx(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnIm2Col>.
    fn cudnnIm2Col(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        colBuffer: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnReorderFilterAndBias>.
    fn cudnnReorderFilterAndBias(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        reorderType: cudnnReorderType_t,
        filterData: *const c_void,
        reorderedFilterData: *mut c_void,
        reorderBias: c_int,
        biasData: *const c_void,
        reorderedBiasData: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionForwardWorkspaceSize>.
    fn cudnnGetConvolutionForwardWorkspaceSize(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionForward>.
    fn cudnnConvolutionForward(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBiasActivationForward>.
    fn cudnnConvolutionBiasActivationForward(
        handle: cudnnHandle_t,
        alpha1: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        alpha2: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        z: *const c_void,
        biasDesc: cudnnTensorDescriptor_t,
        bias: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardDataAlgorithmMaxCount>.
    fn cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
        handle: cudnnHandle_t,
        count: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionBackwardDataAlgorithm>.
    fn cudnnFindConvolutionBackwardDataAlgorithm(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionBackwardDataAlgorithmEx>.
    fn cudnnFindConvolutionBackwardDataAlgorithmEx(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardDataAlgorithm_v7>.
    fn cudnnGetConvolutionBackwardDataAlgorithm_v7(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardDataWorkspaceSize>.
    fn cudnnGetConvolutionBackwardDataWorkspaceSize(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBackwardData>.
    fn cudnnConvolutionBackwardData(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFoldedConvBackwardDataDescriptors>.
    fn cudnnGetFoldedConvBackwardDataDescriptors(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t,
        transformFormat: cudnnTensorFormat_t,
        foldedFilterDesc: cudnnFilterDescriptor_t,
        paddedDiffDesc: cudnnTensorDescriptor_t,
        foldedConvDesc: cudnnConvolutionDescriptor_t,
        foldedGradDesc: cudnnTensorDescriptor_t,
        filterFoldTransDesc: cudnnTensorTransformDescriptor_t,
        diffPadTransDesc: cudnnTensorTransformDescriptor_t,
        gradFoldTransDesc: cudnnTensorTransformDescriptor_t,
        gradUnfoldTransDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCnnVersionCheck>.
    fn cudnnCnnVersionCheck() -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardFilterAlgorithmMaxCount>.
    fn cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
        handle: cudnnHandle_t,
        count: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionBackwardFilterAlgorithm>.
    fn cudnnFindConvolutionBackwardFilterAlgorithm(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dwDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFindConvolutionBackwardFilterAlgorithmEx>.
    fn cudnnFindConvolutionBackwardFilterAlgorithmEx(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        dwDesc: cudnnFilterDescriptor_t,
        dw: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardFilterAlgorithm_v7>.
    fn cudnnGetConvolutionBackwardFilterAlgorithm_v7(
        handle: cudnnHandle_t,
        srcDesc: cudnnTensorDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetConvolutionBackwardFilterWorkspaceSize>.
    fn cudnnGetConvolutionBackwardFilterWorkspaceSize(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnFilterDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBackwardFilter>.
    fn cudnnConvolutionBackwardFilter(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        dwDesc: cudnnFilterDescriptor_t,
        dw: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnConvolutionBackwardBias>.
    fn cudnnConvolutionBackwardBias(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        beta: *const c_void,
        dbDesc: cudnnTensorDescriptor_t,
        db: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateFusedOpsConstParamPack>.
    fn cudnnCreateFusedOpsConstParamPack(
        constPack: *mut cudnnFusedOpsConstParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyFusedOpsConstParamPack>.
    fn cudnnDestroyFusedOpsConstParamPack(
        constPack: cudnnFusedOpsConstParamPack_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetFusedOpsConstParamPackAttribute>.
    fn cudnnSetFusedOpsConstParamPackAttribute(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *const c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFusedOpsConstParamPackAttribute>.
    fn cudnnGetFusedOpsConstParamPackAttribute(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *mut c_void,
        isNULL: *mut c_int,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateFusedOpsVariantParamPack>.
    fn cudnnCreateFusedOpsVariantParamPack(
        varPack: *mut cudnnFusedOpsVariantParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyFusedOpsVariantParamPack>.
    fn cudnnDestroyFusedOpsVariantParamPack(
        varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnSetFusedOpsVariantParamPackAttribute>.
    fn cudnnSetFusedOpsVariantParamPackAttribute(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnGetFusedOpsVariantParamPackAttribute>.
    fn cudnnGetFusedOpsVariantParamPackAttribute(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnCreateFusedOpsPlan>.
    fn cudnnCreateFusedOpsPlan(
        plan: *mut cudnnFusedOpsPlan_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnDestroyFusedOpsPlan>.
    fn cudnnDestroyFusedOpsPlan(plan: cudnnFusedOpsPlan_t) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnMakeFusedOpsPlan>.
    fn cudnnMakeFusedOpsPlan(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        constPack: cudnnFusedOpsConstParamPack_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t;
    /// See <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/search.html?q=cudnnFusedOpsExecute>.
    fn cudnnFusedOpsExecute(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t;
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
