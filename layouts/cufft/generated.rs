// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_longlong, c_ulonglong, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::vectors::float2;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<float2>() == 8 && core::mem::align_of::<float2>() == 8,
    "`crate::cuda::vectors::float2` differs from C's `float2` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::vectors::double2;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<double2>() == 16 && core::mem::align_of::<double2>() == 16,
    "`crate::cuda::vectors::double2` differs from C's `double2` in size or alignment"
);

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
pub use crate::cuda::data_types::cudaDataType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaDataType_t>() == 4 && core::mem::align_of::<cudaDataType_t>() == 4,
    "`crate::cuda::data_types::cudaDataType_t` differs from C's `cudaDataType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaDataType>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaDataType = cudaDataType_t;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::libraryPropertyType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<libraryPropertyType_t>() == 4 && core::mem::align_of::<libraryPropertyType_t>() == 4,
    "`crate::cuda::data_types::libraryPropertyType_t` differs from C's `libraryPropertyType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaXtCopyType_t>.
    pub enum cudaXtCopyType_t: u32 {
        LIB_XT_COPY_HOST_TO_DEVICE = 0,
        LIB_XT_COPY_DEVICE_TO_HOST = 1,
        LIB_XT_COPY_DEVICE_TO_DEVICE = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const LIB_XT_COPY_HOST_TO_DEVICE: cudaXtCopyType_t = cudaXtCopyType_t::LIB_XT_COPY_HOST_TO_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const LIB_XT_COPY_DEVICE_TO_HOST: cudaXtCopyType_t = cudaXtCopyType_t::LIB_XT_COPY_DEVICE_TO_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const LIB_XT_COPY_DEVICE_TO_DEVICE: cudaXtCopyType_t = cudaXtCopyType_t::LIB_XT_COPY_DEVICE_TO_DEVICE;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaLibXtCopyType>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaLibXtCopyType = cudaXtCopyType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.libFormat_t>.
    pub enum libFormat_t: u32 {
        LIB_FORMAT_CUFFT = 0,
        LIB_FORMAT_UNDEFINED = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const LIB_FORMAT_CUFFT: libFormat_t = libFormat_t::LIB_FORMAT_CUFFT;
#[allow(dead_code, missing_docs)]
pub const LIB_FORMAT_UNDEFINED: libFormat_t = libFormat_t::LIB_FORMAT_UNDEFINED;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.libFormat>.
#[allow(dead_code, non_camel_case_types)]
pub type libFormat = libFormat_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaXtDesc_t>.
    #[doctest(native_struct::cuda::cufft)]
    #[layout(size = 1296, align = 8)]
    pub struct cudaXtDesc_t {
        version: c_int => 0,
        nGPUs: c_int => 4,
        #[rename(unsafe_getter = nget_GPUs)]
        GPUs: [c_int; 64] => 8,
        data: [*mut c_void; 64] => 264,
        size: [usize; 64] => 776,
        cudaXtState: *mut c_void => 1288,
    }
}

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaXtDesc>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaXtDesc = cudaXtDesc_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaLibXtDesc_t>.
    #[doctest(native_struct::cuda::cufft)]
    #[layout(size = 32, align = 8)]
    pub struct cudaLibXtDesc_t {
        version: c_int => 0,
        descriptor: *mut cudaXtDesc => 8,
        library: libFormat => 16,
        subFormat: c_int => 20,
        libDescriptor: *mut c_void => 24,
    }
}

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cudaLibXtDesc>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaLibXtDesc = cudaLibXtDesc_t;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cuFloatComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuFloatComplex = float2;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cuDoubleComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuDoubleComplex = double2;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cuComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuComplex = cuFloatComplex;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftResult_t>.
    pub enum cufftResult_t: u32 {
        CUFFT_SUCCESS = 0,
        CUFFT_INVALID_PLAN = 1,
        CUFFT_ALLOC_FAILED = 2,
        CUFFT_INVALID_TYPE = 3,
        CUFFT_INVALID_VALUE = 4,
        CUFFT_INTERNAL_ERROR = 5,
        CUFFT_EXEC_FAILED = 6,
        CUFFT_SETUP_FAILED = 7,
        CUFFT_INVALID_SIZE = 8,
        CUFFT_UNALIGNED_DATA = 9,
        CUFFT_INVALID_DEVICE = 11,
        CUFFT_NO_WORKSPACE = 13,
        CUFFT_NOT_IMPLEMENTED = 14,
        CUFFT_NOT_SUPPORTED = 16,
        #[since(12.0)]
        CUFFT_MISSING_DEPENDENCY = 17,
        #[since(12.0)]
        CUFFT_NVRTC_FAILURE = 18,
        #[since(12.0)]
        CUFFT_NVJITLINK_FAILURE = 19,
        #[since(12.0)]
        CUFFT_NVSHMEM_FAILURE = 20,
        CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
        CUFFT_PARSE_ERROR = 12,
        CUFFT_LICENSE_ERROR = 15,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_SUCCESS: cufftResult_t = cufftResult_t::CUFFT_SUCCESS;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_PLAN: cufftResult_t = cufftResult_t::CUFFT_INVALID_PLAN;
#[allow(dead_code, missing_docs)]
pub const CUFFT_ALLOC_FAILED: cufftResult_t = cufftResult_t::CUFFT_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_TYPE: cufftResult_t = cufftResult_t::CUFFT_INVALID_TYPE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_VALUE: cufftResult_t = cufftResult_t::CUFFT_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INTERNAL_ERROR: cufftResult_t = cufftResult_t::CUFFT_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
pub const CUFFT_EXEC_FAILED: cufftResult_t = cufftResult_t::CUFFT_EXEC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_SETUP_FAILED: cufftResult_t = cufftResult_t::CUFFT_SETUP_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_SIZE: cufftResult_t = cufftResult_t::CUFFT_INVALID_SIZE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_UNALIGNED_DATA: cufftResult_t = cufftResult_t::CUFFT_UNALIGNED_DATA;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_DEVICE: cufftResult_t = cufftResult_t::CUFFT_INVALID_DEVICE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NO_WORKSPACE: cufftResult_t = cufftResult_t::CUFFT_NO_WORKSPACE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NOT_IMPLEMENTED: cufftResult_t = cufftResult_t::CUFFT_NOT_IMPLEMENTED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NOT_SUPPORTED: cufftResult_t = cufftResult_t::CUFFT_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_MISSING_DEPENDENCY: cufftResult_t = cufftResult_t::CUFFT_MISSING_DEPENDENCY;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVRTC_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVRTC_FAILURE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVJITLINK_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVJITLINK_FAILURE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVSHMEM_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVSHMEM_FAILURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_INCOMPLETE_PARAMETER_LIST: cufftResult_t = cufftResult_t::CUFFT_INCOMPLETE_PARAMETER_LIST;
#[allow(dead_code, missing_docs)]
pub const CUFFT_PARSE_ERROR: cufftResult_t = cufftResult_t::CUFFT_PARSE_ERROR;
#[allow(dead_code, missing_docs)]
pub const CUFFT_LICENSE_ERROR: cufftResult_t = cufftResult_t::CUFFT_LICENSE_ERROR;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftResult>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftResult = cufftResult_t;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftReal>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftReal = f32;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftDoubleReal>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftDoubleReal = f64;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftComplex = cuComplex;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftDoubleComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftDoubleComplex = cuDoubleComplex;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftType_t>.
    pub enum cufftType_t: u32 {
        CUFFT_R2C = 42,
        CUFFT_C2R = 44,
        CUFFT_C2C = 41,
        CUFFT_D2Z = 106,
        CUFFT_Z2D = 108,
        CUFFT_Z2Z = 105,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_R2C: cufftType_t = cufftType_t::CUFFT_R2C;
#[allow(dead_code, missing_docs)]
pub const CUFFT_C2R: cufftType_t = cufftType_t::CUFFT_C2R;
#[allow(dead_code, missing_docs)]
pub const CUFFT_C2C: cufftType_t = cufftType_t::CUFFT_C2C;
#[allow(dead_code, missing_docs)]
pub const CUFFT_D2Z: cufftType_t = cufftType_t::CUFFT_D2Z;
#[allow(dead_code, missing_docs)]
pub const CUFFT_Z2D: cufftType_t = cufftType_t::CUFFT_Z2D;
#[allow(dead_code, missing_docs)]
pub const CUFFT_Z2Z: cufftType_t = cufftType_t::CUFFT_Z2Z;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftType>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftType = cufftType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCompatibility_t>.
    pub enum cufftCompatibility_t: u32 {
        CUFFT_COMPATIBILITY_FFTW_PADDING = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_COMPATIBILITY_FFTW_PADDING: cufftCompatibility_t = cufftCompatibility_t::CUFFT_COMPATIBILITY_FFTW_PADDING;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCompatibility>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftCompatibility = cufftCompatibility_t;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftHandle>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftHandle = c_int;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftProperty_t>.
    #[since(11.4)]
    pub enum cufftProperty_t: u32 {
        NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
        NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: cufftProperty_t = cufftProperty_t::NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: cufftProperty_t = cufftProperty_t::NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftProperty>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftProperty = cufftProperty_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSubFormat_t>.
    pub enum cufftXtSubFormat_t: u32 {
        CUFFT_XT_FORMAT_INPUT = 0,
        CUFFT_XT_FORMAT_OUTPUT = 1,
        CUFFT_XT_FORMAT_INPLACE = 2,
        CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
        CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4,
        CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5,
        CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6,
        CUFFT_FORMAT_UNDEFINED = 7,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_XT_FORMAT_INPUT: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_INPUT;
#[allow(dead_code, missing_docs)]
pub const CUFFT_XT_FORMAT_OUTPUT: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_OUTPUT;
#[allow(dead_code, missing_docs)]
pub const CUFFT_XT_FORMAT_INPLACE: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_INPLACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_XT_FORMAT_INPLACE_SHUFFLED: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_INPLACE_SHUFFLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_DISTRIBUTED_INPUT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT;
#[allow(dead_code, missing_docs)]
pub const CUFFT_FORMAT_UNDEFINED: cufftXtSubFormat_t = cufftXtSubFormat_t::CUFFT_FORMAT_UNDEFINED;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSubFormat>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXtSubFormat = cufftXtSubFormat_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtCopyType_t>.
    pub enum cufftXtCopyType_t: u32 {
        CUFFT_COPY_HOST_TO_DEVICE = 0,
        CUFFT_COPY_DEVICE_TO_HOST = 1,
        CUFFT_COPY_DEVICE_TO_DEVICE = 2,
        CUFFT_COPY_UNDEFINED = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_COPY_HOST_TO_DEVICE: cufftXtCopyType_t = cufftXtCopyType_t::CUFFT_COPY_HOST_TO_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_COPY_DEVICE_TO_HOST: cufftXtCopyType_t = cufftXtCopyType_t::CUFFT_COPY_DEVICE_TO_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_COPY_DEVICE_TO_DEVICE: cufftXtCopyType_t = cufftXtCopyType_t::CUFFT_COPY_DEVICE_TO_DEVICE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_COPY_UNDEFINED: cufftXtCopyType_t = cufftXtCopyType_t::CUFFT_COPY_UNDEFINED;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtCopyType>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXtCopyType = cufftXtCopyType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtQueryType_t>.
    pub enum cufftXtQueryType_t: u32 {
        CUFFT_QUERY_1D_FACTORS = 0,
        CUFFT_QUERY_UNDEFINED = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_QUERY_1D_FACTORS: cufftXtQueryType_t = cufftXtQueryType_t::CUFFT_QUERY_1D_FACTORS;
#[allow(dead_code, missing_docs)]
pub const CUFFT_QUERY_UNDEFINED: cufftXtQueryType_t = cufftXtQueryType_t::CUFFT_QUERY_UNDEFINED;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtQueryType>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXtQueryType = cufftXtQueryType_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXt1dFactors_t>.
    #[doctest(native_struct::cuda::cufft)]
    #[layout(size = 96, align = 8)]
    pub struct cufftXt1dFactors_t {
        size: c_longlong => 0,
        stringCount: c_longlong => 8,
        stringLength: c_longlong => 16,
        substringLength: c_longlong => 24,
        factor1: c_longlong => 32,
        factor2: c_longlong => 40,
        stringMask: c_longlong => 48,
        substringMask: c_longlong => 56,
        factor1Mask: c_longlong => 64,
        factor2Mask: c_longlong => 72,
        stringShift: c_int => 80,
        substringShift: c_int => 84,
        factor1Shift: c_int => 88,
        factor2Shift: c_int => 92,
    }
}

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXt1dFactors>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXt1dFactors = cufftXt1dFactors_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtWorkAreaPolicy_t>.
    pub enum cufftXtWorkAreaPolicy_t: u32 {
        CUFFT_WORKAREA_MINIMAL = 0,
        CUFFT_WORKAREA_USER = 1,
        CUFFT_WORKAREA_PERFORMANCE = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_WORKAREA_MINIMAL: cufftXtWorkAreaPolicy_t = cufftXtWorkAreaPolicy_t::CUFFT_WORKAREA_MINIMAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_WORKAREA_USER: cufftXtWorkAreaPolicy_t = cufftXtWorkAreaPolicy_t::CUFFT_WORKAREA_USER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_WORKAREA_PERFORMANCE: cufftXtWorkAreaPolicy_t = cufftXtWorkAreaPolicy_t::CUFFT_WORKAREA_PERFORMANCE;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtWorkAreaPolicy>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXtWorkAreaPolicy = cufftXtWorkAreaPolicy_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtCallbackType_t>.
    pub enum cufftXtCallbackType_t: u32 {
        CUFFT_CB_LD_COMPLEX = 0,
        CUFFT_CB_LD_COMPLEX_DOUBLE = 1,
        CUFFT_CB_LD_REAL = 2,
        CUFFT_CB_LD_REAL_DOUBLE = 3,
        CUFFT_CB_ST_COMPLEX = 4,
        CUFFT_CB_ST_COMPLEX_DOUBLE = 5,
        CUFFT_CB_ST_REAL = 6,
        CUFFT_CB_ST_REAL_DOUBLE = 7,
        CUFFT_CB_UNDEFINED = 8,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_CB_LD_COMPLEX: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_LD_COMPLEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_CB_LD_COMPLEX_DOUBLE: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_LD_COMPLEX_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_CB_LD_REAL: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_LD_REAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_CB_LD_REAL_DOUBLE: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_LD_REAL_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_CB_ST_COMPLEX: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_ST_COMPLEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_CB_ST_COMPLEX_DOUBLE: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_ST_COMPLEX_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_CB_ST_REAL: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_ST_REAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFFT_CB_ST_REAL_DOUBLE: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_ST_REAL_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_CB_UNDEFINED: cufftXtCallbackType_t = cufftXtCallbackType_t::CUFFT_CB_UNDEFINED;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtCallbackType>.
#[allow(dead_code, non_camel_case_types)]
pub type cufftXtCallbackType = cufftXtCallbackType_t;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackLoadC>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackLoadC = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftComplex>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackLoadZ>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackLoadZ = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleComplex>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackLoadR>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackLoadR = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftReal>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackLoadD>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackLoadD = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleReal>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackStoreC>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackStoreC = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: usize, element: cufftComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackStoreZ>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackStoreZ = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: usize, element: cufftDoubleComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackStoreR>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackStoreR = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: usize, element: cufftReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCallbackStoreD>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftCallbackStoreD = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: usize, element: cufftDoubleReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackLoadC>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackLoadC = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftComplex>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackLoadZ>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackLoadZ = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleComplex>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackLoadR>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackLoadR = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftReal>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackLoadD>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackLoadD = Option<unsafe extern "C" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleReal>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackStoreC>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackStoreC = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackStoreZ>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackStoreZ = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftDoubleComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackStoreR>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackStoreR = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// Since 11.4.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftJITCallbackStoreD>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cufftJITCallbackStoreD = Option<unsafe extern "C" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftDoubleReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.CUDA_XT_DESCRIPTOR_VERSION>.
#[allow(dead_code)]
pub const CUDA_XT_DESCRIPTOR_VERSION: c_int = 16777216;
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.MAX_CUDA_DESCRIPTOR_GPUS>.
#[allow(dead_code)]
pub const MAX_CUDA_DESCRIPTOR_GPUS: c_int = 64;
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.CUFFT_FORWARD>.
#[allow(dead_code)]
pub const CUFFT_FORWARD: c_int = -1;
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.CUFFT_INVERSE>.
#[allow(dead_code)]
pub const CUFFT_INVERSE: c_int = 1;
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.CUFFT_COMPATIBILITY_DEFAULT>.
#[allow(dead_code)]
pub const CUFFT_COMPATIBILITY_DEFAULT: cufftCompatibility_t = cufftCompatibility_t(1);
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.MAX_SHIM_RANK>.
#[allow(dead_code)]
pub const MAX_SHIM_RANK: c_int = 3;
/// Since 12.0.
///
/// See <https://docs.nvidia.com/cuda/cufft/index.html#c.CUFFT_PLAN_NULL>.
#[allow(dead_code)]
pub const CUFFT_PLAN_NULL: c_int = -1;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.>.
    #[env = "NATIVE_STRUCT_LIBCUFFT"]
    #[candidates(cfg(unix), "libcufft.so.12", "libcufft.so.11")]
    #[candidates(cfg(windows), "cufft64_12.dll", "cufft64_11.dll")]
    #[title = "cuFFT"]
    #[install = "pip install nvidia-cufft for CUDA 13, or nvidia-cufft-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cufft"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuFFT")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 0>)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(cufftResult)]
    pub struct Cufft;

    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftPlan1d>.
    fn cufftPlan1d(
        plan: *mut cufftHandle,
        nx: c_int,
        r#type: cufftType,
        batch: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftPlan2d>.
    fn cufftPlan2d(plan: *mut cufftHandle, nx: c_int, ny: c_int, r#type: cufftType) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftPlan3d>.
    fn cufftPlan3d(
        plan: *mut cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        r#type: cufftType,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftPlanMany>.
    fn cufftPlanMany(
        plan: *mut cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        r#type: cufftType,
        batch: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftMakePlan1d>.
    fn cufftMakePlan1d(
        plan: cufftHandle,
        nx: c_int,
        r#type: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftMakePlan2d>.
    fn cufftMakePlan2d(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftMakePlan3d>.
    fn cufftMakePlan3d(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftMakePlanMany>.
    fn cufftMakePlanMany(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        r#type: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftMakePlanMany64>.
    fn cufftMakePlanMany64(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        r#type: cufftType,
        batch: c_longlong,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSizeMany64>.
    fn cufftGetSizeMany64(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        r#type: cufftType,
        batch: c_longlong,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftEstimate1d>.
    fn cufftEstimate1d(
        nx: c_int,
        r#type: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftEstimate2d>.
    fn cufftEstimate2d(
        nx: c_int,
        ny: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftEstimate3d>.
    fn cufftEstimate3d(
        nx: c_int,
        ny: c_int,
        nz: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftEstimateMany>.
    fn cufftEstimateMany(
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        r#type: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftCreate>.
    fn cufftCreate(handle: *mut cufftHandle) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSize1d>.
    fn cufftGetSize1d(
        handle: cufftHandle,
        nx: c_int,
        r#type: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSize2d>.
    fn cufftGetSize2d(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSize3d>.
    fn cufftGetSize3d(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        r#type: cufftType,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSizeMany>.
    fn cufftGetSizeMany(
        handle: cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        r#type: cufftType,
        batch: c_int,
        workArea: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetSize>.
    fn cufftGetSize(handle: cufftHandle, workSize: *mut usize) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftSetWorkArea>.
    fn cufftSetWorkArea(plan: cufftHandle, workArea: *mut c_void) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftSetAutoAllocation>.
    fn cufftSetAutoAllocation(plan: cufftHandle, autoAllocate: c_int) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecC2C>.
    fn cufftExecC2C(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftComplex,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecR2C>.
    fn cufftExecR2C(
        plan: cufftHandle,
        idata: *mut cufftReal,
        odata: *mut cufftComplex,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecC2R>.
    fn cufftExecC2R(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftReal,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecZ2Z>.
    fn cufftExecZ2Z(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleComplex,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecD2Z>.
    fn cufftExecD2Z(
        plan: cufftHandle,
        idata: *mut cufftDoubleReal,
        odata: *mut cufftDoubleComplex,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftExecZ2D>.
    fn cufftExecZ2D(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleReal,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftSetStream>.
    fn cufftSetStream(plan: cufftHandle, stream: cudaStream_t) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftDestroy>.
    fn cufftDestroy(plan: cufftHandle) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetVersion>.
    fn cufftGetVersion(version: *mut c_int) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetProperty>.
    fn cufftGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftSetPlanPropertyInt64>.
    #[since(11.4)]
    fn cufftSetPlanPropertyInt64(
        plan: cufftHandle,
        property: cufftProperty,
        inputValueInt: c_longlong,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftGetPlanPropertyInt64>.
    #[since(11.4)]
    fn cufftGetPlanPropertyInt64(
        plan: cufftHandle,
        property: cufftProperty,
        returnPtrValue: *mut c_longlong,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftResetPlanProperty>.
    #[since(11.4)]
    fn cufftResetPlanProperty(plan: cufftHandle, property: cufftProperty) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetGPUs>.
    fn cufftXtSetGPUs(handle: cufftHandle, nGPUs: c_int, whichGPUs: *mut c_int) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtMalloc>.
    fn cufftXtMalloc(
        plan: cufftHandle,
        descriptor: *mut *mut cudaLibXtDesc,
        format: cufftXtSubFormat,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtMemcpy>.
    fn cufftXtMemcpy(
        plan: cufftHandle,
        dstPointer: *mut c_void,
        srcPointer: *mut c_void,
        r#type: cufftXtCopyType,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtFree>.
    fn cufftXtFree(descriptor: *mut cudaLibXtDesc) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetWorkArea>.
    fn cufftXtSetWorkArea(plan: cufftHandle, workArea: *mut *mut c_void) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorC2C>.
    fn cufftXtExecDescriptorC2C(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorR2C>.
    fn cufftXtExecDescriptorR2C(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorC2R>.
    fn cufftXtExecDescriptorC2R(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorZ2Z>.
    fn cufftXtExecDescriptorZ2Z(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorD2Z>.
    fn cufftXtExecDescriptorD2Z(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptorZ2D>.
    fn cufftXtExecDescriptorZ2D(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtQueryPlan>.
    fn cufftXtQueryPlan(
        plan: cufftHandle,
        queryStruct: *mut c_void,
        queryType: cufftXtQueryType,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetCallback>.
    fn cufftXtSetCallback(
        plan: cufftHandle,
        callback_routine: *mut *mut c_void,
        cbType: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtClearCallback>.
    fn cufftXtClearCallback(plan: cufftHandle, cbType: cufftXtCallbackType) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetCallbackSharedSize>.
    fn cufftXtSetCallbackSharedSize(
        plan: cufftHandle,
        cbType: cufftXtCallbackType,
        sharedSize: usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetJITCallback>.
    #[since(11.4)]
    fn cufftXtSetJITCallback(
        plan: cufftHandle,
        lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void,
        lto_callback_fatbin_size: usize,
        r#type: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtMakePlanMany>.
    fn cufftXtMakePlanMany(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        inputtype: cudaDataType,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        outputtype: cudaDataType,
        batch: c_longlong,
        workSize: *mut usize,
        executiontype: cudaDataType,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtGetSizeMany>.
    fn cufftXtGetSizeMany(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        inputtype: cudaDataType,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        outputtype: cudaDataType,
        batch: c_longlong,
        workSize: *mut usize,
        executiontype: cudaDataType,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExec>.
    fn cufftXtExec(
        plan: cufftHandle,
        input: *mut c_void,
        output: *mut c_void,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtExecDescriptor>.
    fn cufftXtExecDescriptor(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetWorkAreaPolicy>.
    fn cufftXtSetWorkAreaPolicy(
        plan: cufftHandle,
        policy: cufftXtWorkAreaPolicy,
        workSize: *mut usize,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.__cufftXtSetJITCallback_12_7>.
    #[since(11.4)]
    fn __cufftXtSetJITCallback_12_7(
        plan: cufftHandle,
        lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void,
        lto_callback_fatbin_size: usize,
        r#type: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult;
    /// See <https://docs.nvidia.com/cuda/cufft/index.html#c.cufftXtSetDistribution>.
    fn cufftXtSetDistribution(
        plan: cufftHandle,
        rank: c_int,
        lower_input: *const c_longlong,
        upper_input: *const c_longlong,
        lower_output: *const c_longlong,
        upper_output: *const c_longlong,
        strides_input: *const c_longlong,
        strides_output: *const c_longlong,
    ) -> cufftResult;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cufft {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cufftGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
