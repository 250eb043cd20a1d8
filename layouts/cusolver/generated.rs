// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_longlong, c_schar, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnHandle_t>.
    pub struct cusolverDnHandle_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=syevjInfo_t>.
    pub struct syevjInfo_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=gesvdjInfo_t>.
    pub struct gesvdjInfo_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParams_t>.
    pub struct cusolverDnIRSParams_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfos_t>.
    pub struct cusolverDnIRSInfos_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnParams_t>.
    pub struct cusolverDnParams_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnFunction_t>.
    pub enum cusolverDnFunction_t: u32 {
        CUSOLVERDN_GETRF = 0,
        CUSOLVERDN_POTRF = 1,
        #[since(12.0)]
        CUSOLVERDN_SYEVBATCHED = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVERDN_GETRF: cusolverDnFunction_t = cusolverDnFunction_t::CUSOLVERDN_GETRF;
#[allow(dead_code, missing_docs)]
pub const CUSOLVERDN_POTRF: cusolverDnFunction_t = cusolverDnFunction_t::CUSOLVERDN_POTRF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERDN_SYEVBATCHED: cusolverDnFunction_t = cusolverDnFunction_t::CUSOLVERDN_SYEVBATCHED;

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

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cuFloatComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuFloatComplex = float2;

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cuDoubleComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuDoubleComplex = double2;

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cuComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuComplex = cuFloatComplex;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaDataType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaDataType_t>() == 4 && core::mem::align_of::<cudaDataType_t>() == 4,
    "`crate::cuda::data_types::cudaDataType_t` differs from C's `cudaDataType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cudaDataType>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaDataType = cudaDataType_t;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaEmulationStrategy_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEmulationStrategy_t>() == 4 && core::mem::align_of::<cudaEmulationStrategy_t>() == 4,
    "`crate::cuda::data_types::cudaEmulationStrategy_t` differs from C's `cudaEmulationStrategy_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaEmulationMantissaControl_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEmulationMantissaControl_t>() == 4 && core::mem::align_of::<cudaEmulationMantissaControl_t>() == 4,
    "`crate::cuda::data_types::cudaEmulationMantissaControl_t` differs from C's `cudaEmulationMantissaControl_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaEmulationSpecialValuesSupport_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEmulationSpecialValuesSupport_t>() == 4 && core::mem::align_of::<cudaEmulationSpecialValuesSupport_t>() == 4,
    "`crate::cuda::data_types::cudaEmulationSpecialValuesSupport_t` differs from C's `cudaEmulationSpecialValuesSupport_t` in size or alignment"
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

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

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
pub use crate::cuda::cublas::cublasFillMode_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasFillMode_t>() == 4 && core::mem::align_of::<cublasFillMode_t>() == 4,
    "`crate::cuda::cublas::cublasFillMode_t` differs from C's `cublasFillMode_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cublas::cublasDiagType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasDiagType_t>() == 4 && core::mem::align_of::<cublasDiagType_t>() == 4,
    "`crate::cuda::cublas::cublasDiagType_t` differs from C's `cublasDiagType_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cublas::cublasSideMode_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasSideMode_t>() == 4 && core::mem::align_of::<cublasSideMode_t>() == 4,
    "`crate::cuda::cublas::cublasSideMode_t` differs from C's `cublasSideMode_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cublas::cublasOperation_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasOperation_t>() == 4 && core::mem::align_of::<cublasOperation_t>() == 4,
    "`crate::cuda::cublas::cublasOperation_t` differs from C's `cublasOperation_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolver_int_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cusolver_int_t = c_int;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverStatus_t>.
    pub enum cusolverStatus_t: u32 {
        CUSOLVER_STATUS_SUCCESS = 0,
        CUSOLVER_STATUS_NOT_INITIALIZED = 1,
        CUSOLVER_STATUS_ALLOC_FAILED = 2,
        CUSOLVER_STATUS_INVALID_VALUE = 3,
        CUSOLVER_STATUS_ARCH_MISMATCH = 4,
        CUSOLVER_STATUS_MAPPING_ERROR = 5,
        CUSOLVER_STATUS_EXECUTION_FAILED = 6,
        CUSOLVER_STATUS_INTERNAL_ERROR = 7,
        CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSOLVER_STATUS_NOT_SUPPORTED = 9,
        CUSOLVER_STATUS_ZERO_PIVOT = 10,
        CUSOLVER_STATUS_INVALID_LICENSE = 11,
        CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16,
        CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
        CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21,
        CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22,
        CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23,
        CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
        CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26,
        CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30,
        CUSOLVER_STATUS_INVALID_WORKSPACE = 31,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_STATUS_SUCCESS: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ALLOC_FAILED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_VALUE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ARCH_MISMATCH: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_MAPPING_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_EXECUTION_FAILED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INTERNAL_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ZERO_PIVOT: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ZERO_PIVOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_LICENSE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_LICENSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INTERNAL_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_OUT_OF_RANGE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_OUT_OF_RANGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_MATRIX_SINGULAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_WORKSPACE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_WORKSPACE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigType_t>.
    pub enum cusolverEigType_t: u32 {
        CUSOLVER_EIG_TYPE_1 = 1,
        CUSOLVER_EIG_TYPE_2 = 2,
        CUSOLVER_EIG_TYPE_3 = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_TYPE_1: cusolverEigType_t = cusolverEigType_t::CUSOLVER_EIG_TYPE_1;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_TYPE_2: cusolverEigType_t = cusolverEigType_t::CUSOLVER_EIG_TYPE_2;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_TYPE_3: cusolverEigType_t = cusolverEigType_t::CUSOLVER_EIG_TYPE_3;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigMode_t>.
    pub enum cusolverEigMode_t: u32 {
        CUSOLVER_EIG_MODE_NOVECTOR = 0,
        CUSOLVER_EIG_MODE_VECTOR = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_EIG_MODE_NOVECTOR: cusolverEigMode_t = cusolverEigMode_t::CUSOLVER_EIG_MODE_NOVECTOR;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_MODE_VECTOR: cusolverEigMode_t = cusolverEigMode_t::CUSOLVER_EIG_MODE_VECTOR;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigRange_t>.
    pub enum cusolverEigRange_t: u32 {
        CUSOLVER_EIG_RANGE_ALL = 1001,
        CUSOLVER_EIG_RANGE_I = 1002,
        CUSOLVER_EIG_RANGE_V = 1003,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_RANGE_ALL: cusolverEigRange_t = cusolverEigRange_t::CUSOLVER_EIG_RANGE_ALL;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_RANGE_I: cusolverEigRange_t = cusolverEigRange_t::CUSOLVER_EIG_RANGE_I;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_EIG_RANGE_V: cusolverEigRange_t = cusolverEigRange_t::CUSOLVER_EIG_RANGE_V;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverNorm_t>.
    pub enum cusolverNorm_t: u32 {
        CUSOLVER_INF_NORM = 104,
        CUSOLVER_MAX_NORM = 105,
        CUSOLVER_ONE_NORM = 106,
        CUSOLVER_FRO_NORM = 107,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_INF_NORM: cusolverNorm_t = cusolverNorm_t::CUSOLVER_INF_NORM;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_MAX_NORM: cusolverNorm_t = cusolverNorm_t::CUSOLVER_MAX_NORM;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_ONE_NORM: cusolverNorm_t = cusolverNorm_t::CUSOLVER_ONE_NORM;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_FRO_NORM: cusolverNorm_t = cusolverNorm_t::CUSOLVER_FRO_NORM;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverIRSRefinement_t>.
    pub enum cusolverIRSRefinement_t: u32 {
        CUSOLVER_IRS_REFINE_NOT_SET = 1100,
        CUSOLVER_IRS_REFINE_NONE = 1101,
        CUSOLVER_IRS_REFINE_CLASSICAL = 1102,
        CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103,
        CUSOLVER_IRS_REFINE_GMRES = 1104,
        CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105,
        CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106,
        CUSOLVER_PREC_DD = 1150,
        CUSOLVER_PREC_SS = 1151,
        CUSOLVER_PREC_SHT = 1152,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_NOT_SET: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_NOT_SET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_NONE: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_CLASSICAL: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_CLASSICAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_CLASSICAL_GMRES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_GMRES: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_GMRES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_GMRES_GMRES: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_GMRES_GMRES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_IRS_REFINE_GMRES_NOPCOND: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_IRS_REFINE_GMRES_NOPCOND;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_PREC_DD: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_PREC_DD;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_PREC_SS: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_PREC_SS;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_PREC_SHT: cusolverIRSRefinement_t = cusolverIRSRefinement_t::CUSOLVER_PREC_SHT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverPrecType_t>.
    pub enum cusolverPrecType_t: u32 {
        CUSOLVER_R_8I = 1201,
        CUSOLVER_R_8U = 1202,
        CUSOLVER_R_64F = 1203,
        CUSOLVER_R_32F = 1204,
        CUSOLVER_R_16F = 1205,
        CUSOLVER_R_16BF = 1206,
        CUSOLVER_R_TF32 = 1207,
        CUSOLVER_R_AP = 1208,
        CUSOLVER_C_8I = 1211,
        CUSOLVER_C_8U = 1212,
        CUSOLVER_C_64F = 1213,
        CUSOLVER_C_32F = 1214,
        CUSOLVER_C_16F = 1215,
        CUSOLVER_C_16BF = 1216,
        CUSOLVER_C_TF32 = 1217,
        CUSOLVER_C_AP = 1218,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_8I: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_8I;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_8U: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_8U;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_64F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_64F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_32F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_32F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_16F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_16F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_16BF: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_16BF;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_TF32: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_TF32;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_R_AP: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_R_AP;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_8I: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_8I;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_8U: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_8U;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_64F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_64F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_32F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_32F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_16F: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_16F;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_16BF: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_16BF;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_TF32: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_TF32;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_C_AP: cusolverPrecType_t = cusolverPrecType_t::CUSOLVER_C_AP;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverAlgMode_t>.
    pub enum cusolverAlgMode_t: u32 {
        CUSOLVER_ALG_0 = 0,
        CUSOLVER_ALG_1 = 1,
        CUSOLVER_ALG_2 = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_ALG_0: cusolverAlgMode_t = cusolverAlgMode_t::CUSOLVER_ALG_0;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_ALG_1: cusolverAlgMode_t = cusolverAlgMode_t::CUSOLVER_ALG_1;
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_ALG_2: cusolverAlgMode_t = cusolverAlgMode_t::CUSOLVER_ALG_2;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverStorevMode_t>.
    pub enum cusolverStorevMode_t: u32 {
        CUBLAS_STOREV_COLUMNWISE = 0,
        CUBLAS_STOREV_ROWWISE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_STOREV_COLUMNWISE: cusolverStorevMode_t = cusolverStorevMode_t::CUBLAS_STOREV_COLUMNWISE;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STOREV_ROWWISE: cusolverStorevMode_t = cusolverStorevMode_t::CUBLAS_STOREV_ROWWISE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDirectMode_t>.
    pub enum cusolverDirectMode_t: u32 {
        CUBLAS_DIRECT_FORWARD = 0,
        CUBLAS_DIRECT_BACKWARD = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_DIRECT_FORWARD: cusolverDirectMode_t = cusolverDirectMode_t::CUBLAS_DIRECT_FORWARD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_DIRECT_BACKWARD: cusolverDirectMode_t = cusolverDirectMode_t::CUBLAS_DIRECT_BACKWARD;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDeterministicMode_t>.
    #[since(11.7)]
    pub enum cusolverDeterministicMode_t: u32 {
        CUSOLVER_DETERMINISTIC_RESULTS = 1,
        CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_DETERMINISTIC_RESULTS: cusolverDeterministicMode_t = cusolverDeterministicMode_t::CUSOLVER_DETERMINISTIC_RESULTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: cusolverDeterministicMode_t = cusolverDeterministicMode_t::CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;

native_flags! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverMathMode_t>.
    #[since(12.0)]
    pub struct cusolverMathMode_t: u32 {
        CUSOLVER_DEFAULT_MATH = 0x1,
        CUSOLVER_FP32_EMULATED_BF16X9_MATH = 0x2,
        #[since(12.1)]
        CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 0x4,
        #[since(12.1)]
        CUSOLVER_FP32_FP64_EMULATED_MATH = 0x6,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_DEFAULT_MATH: cusolverMathMode_t = cusolverMathMode_t::CUSOLVER_DEFAULT_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_FP32_EMULATED_BF16X9_MATH: cusolverMathMode_t = cusolverMathMode_t::CUSOLVER_FP32_EMULATED_BF16X9_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH: cusolverMathMode_t = cusolverMathMode_t::CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_FP32_FP64_EMULATED_MATH: cusolverMathMode_t = cusolverMathMode_t::CUSOLVER_FP32_FP64_EMULATED_MATH;

/// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerCallback_t>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cusolverDnLoggerCallback_t = Option<unsafe extern "C" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cusparse::cusparseMatDescr_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cusparseMatDescr_t>() == 8 && core::mem::align_of::<cusparseMatDescr_t>() == 8,
    "`crate::cuda::cusparse::cusparseMatDescr_t` differs from C's `cusparseMatDescr_t` in size or alignment"
);

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpHandle_t>.
    pub struct cusolverSpHandle_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrqrInfo_t>.
    pub struct csrqrInfo_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfResetValuesFastMode_t>.
    pub enum cusolverRfResetValuesFastMode_t: u32 {
        CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
        CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: cusolverRfResetValuesFastMode_t = cusolverRfResetValuesFastMode_t::CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: cusolverRfResetValuesFastMode_t = cusolverRfResetValuesFastMode_t::CUSOLVERRF_RESET_VALUES_FAST_MODE_ON;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfMatrixFormat_t>.
    pub enum cusolverRfMatrixFormat_t: u32 {
        CUSOLVERRF_MATRIX_FORMAT_CSR = 0,
        CUSOLVERRF_MATRIX_FORMAT_CSC = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_MATRIX_FORMAT_CSR: cusolverRfMatrixFormat_t = cusolverRfMatrixFormat_t::CUSOLVERRF_MATRIX_FORMAT_CSR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_MATRIX_FORMAT_CSC: cusolverRfMatrixFormat_t = cusolverRfMatrixFormat_t::CUSOLVERRF_MATRIX_FORMAT_CSC;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfUnitDiagonal_t>.
    pub enum cusolverRfUnitDiagonal_t: u32 {
        CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
        CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_UNIT_DIAGONAL_STORED_L: cusolverRfUnitDiagonal_t = cusolverRfUnitDiagonal_t::CUSOLVERRF_UNIT_DIAGONAL_STORED_L;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_UNIT_DIAGONAL_STORED_U: cusolverRfUnitDiagonal_t = cusolverRfUnitDiagonal_t::CUSOLVERRF_UNIT_DIAGONAL_STORED_U;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: cusolverRfUnitDiagonal_t = cusolverRfUnitDiagonal_t::CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: cusolverRfUnitDiagonal_t = cusolverRfUnitDiagonal_t::CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfFactorization_t>.
    pub enum cusolverRfFactorization_t: u32 {
        CUSOLVERRF_FACTORIZATION_ALG0 = 0,
        CUSOLVERRF_FACTORIZATION_ALG1 = 1,
        CUSOLVERRF_FACTORIZATION_ALG2 = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_FACTORIZATION_ALG0: cusolverRfFactorization_t = cusolverRfFactorization_t::CUSOLVERRF_FACTORIZATION_ALG0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_FACTORIZATION_ALG1: cusolverRfFactorization_t = cusolverRfFactorization_t::CUSOLVERRF_FACTORIZATION_ALG1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_FACTORIZATION_ALG2: cusolverRfFactorization_t = cusolverRfFactorization_t::CUSOLVERRF_FACTORIZATION_ALG2;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfTriangularSolve_t>.
    pub enum cusolverRfTriangularSolve_t: u32 {
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: cusolverRfTriangularSolve_t = cusolverRfTriangularSolve_t::CUSOLVERRF_TRIANGULAR_SOLVE_ALG1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: cusolverRfTriangularSolve_t = cusolverRfTriangularSolve_t::CUSOLVERRF_TRIANGULAR_SOLVE_ALG2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: cusolverRfTriangularSolve_t = cusolverRfTriangularSolve_t::CUSOLVERRF_TRIANGULAR_SOLVE_ALG3;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfNumericBoostReport_t>.
    pub enum cusolverRfNumericBoostReport_t: u32 {
        CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
        CUSOLVERRF_NUMERIC_BOOST_USED = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_NUMERIC_BOOST_NOT_USED: cusolverRfNumericBoostReport_t = cusolverRfNumericBoostReport_t::CUSOLVERRF_NUMERIC_BOOST_NOT_USED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVERRF_NUMERIC_BOOST_USED: cusolverRfNumericBoostReport_t = cusolverRfNumericBoostReport_t::CUSOLVERRF_NUMERIC_BOOST_USED;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfHandle_t>.
    pub struct cusolverRfHandle_t;
}

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=>.
    #[env = "NATIVE_STRUCT_LIBCUSOLVER"]
    #[candidates(cfg(unix), "libcusolver.so.12", "libcusolver.so.11")]
    #[candidates(cfg(windows), "cusolver64_12.dll", "cusolver64_11.dll")]
    #[title = "cuSOLVER"]
    #[install = "pip install nvidia-cusolver for CUDA 13, or nvidia-cusolver-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cusolver"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuSOLVER")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 0>)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(cusolverStatus_t)]
    pub struct Cusolver;

    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverGetProperty>.
    fn cusolverGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverGetVersion>.
    fn cusolverGetVersion(version: *mut c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreate>.
    fn cusolverDnCreate(handle: *mut cusolverDnHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroy>.
    fn cusolverDnDestroy(handle: cusolverDnHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetStream>.
    fn cusolverDnSetStream(handle: cusolverDnHandle_t, streamId: cudaStream_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetStream>.
    fn cusolverDnGetStream(
        handle: cusolverDnHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetDeterministicMode>.
    #[since(11.7)]
    fn cusolverDnSetDeterministicMode(
        handle: cusolverDnHandle_t,
        mode: cusolverDeterministicMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetDeterministicMode>.
    #[since(11.7)]
    fn cusolverDnGetDeterministicMode(
        handle: cusolverDnHandle_t,
        mode: *mut cusolverDeterministicMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetMathMode>.
    #[since(12.0)]
    fn cusolverDnSetMathMode(
        handle: cusolverDnHandle_t,
        mode: cusolverMathMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetMathMode>.
    #[since(12.0)]
    fn cusolverDnGetMathMode(
        handle: cusolverDnHandle_t,
        mode: *mut cusolverMathMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetEmulationStrategy>.
    #[since(12.0)]
    fn cusolverDnSetEmulationStrategy(
        handle: cusolverDnHandle_t,
        strategy: cudaEmulationStrategy_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetEmulationStrategy>.
    #[since(12.0)]
    fn cusolverDnGetEmulationStrategy(
        handle: cusolverDnHandle_t,
        strategy: *mut cudaEmulationStrategy_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMantissaControl>.
    #[since(12.1)]
    fn cusolverDnSetFixedPointEmulationMantissaControl(
        handle: cusolverDnHandle_t,
        control: cudaEmulationMantissaControl_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMantissaControl>.
    #[since(12.1)]
    fn cusolverDnGetFixedPointEmulationMantissaControl(
        handle: cusolverDnHandle_t,
        control: *mut cudaEmulationMantissaControl_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMaxMantissaBitCount>.
    #[since(12.1)]
    fn cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
        handle: cusolverDnHandle_t,
        mantissaBitCount: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMaxMantissaBitCount>.
    #[since(12.1)]
    fn cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
        handle: cusolverDnHandle_t,
        mantissaBitCount: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMantissaBitOffset>.
    #[since(12.1)]
    fn cusolverDnSetFixedPointEmulationMantissaBitOffset(
        handle: cusolverDnHandle_t,
        mantissaBitOffset: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMantissaBitOffset>.
    #[since(12.1)]
    fn cusolverDnGetFixedPointEmulationMantissaBitOffset(
        handle: cusolverDnHandle_t,
        mantissaBitOffset: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetEmulationSpecialValuesSupport>.
    #[since(12.1)]
    fn cusolverDnSetEmulationSpecialValuesSupport(
        handle: cusolverDnHandle_t,
        mask: cudaEmulationSpecialValuesSupport_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetEmulationSpecialValuesSupport>.
    #[since(12.1)]
    fn cusolverDnGetEmulationSpecialValuesSupport(
        handle: cusolverDnHandle_t,
        mask: *mut cudaEmulationSpecialValuesSupport_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsCreate>.
    fn cusolverDnIRSParamsCreate(params_ptr: *mut cusolverDnIRSParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsDestroy>.
    fn cusolverDnIRSParamsDestroy(params: cusolverDnIRSParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetRefinementSolver>.
    fn cusolverDnIRSParamsSetRefinementSolver(
        params: cusolverDnIRSParams_t,
        refinement_solver: cusolverIRSRefinement_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverMainPrecision>.
    fn cusolverDnIRSParamsSetSolverMainPrecision(
        params: cusolverDnIRSParams_t,
        solver_main_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverLowestPrecision>.
    fn cusolverDnIRSParamsSetSolverLowestPrecision(
        params: cusolverDnIRSParams_t,
        solver_lowest_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverPrecisions>.
    fn cusolverDnIRSParamsSetSolverPrecisions(
        params: cusolverDnIRSParams_t,
        solver_main_precision: cusolverPrecType_t,
        solver_lowest_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetTol>.
    fn cusolverDnIRSParamsSetTol(params: cusolverDnIRSParams_t, val: f64) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetTolInner>.
    fn cusolverDnIRSParamsSetTolInner(params: cusolverDnIRSParams_t, val: f64) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetMaxIters>.
    fn cusolverDnIRSParamsSetMaxIters(
        params: cusolverDnIRSParams_t,
        maxiters: cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetMaxItersInner>.
    fn cusolverDnIRSParamsSetMaxItersInner(
        params: cusolverDnIRSParams_t,
        maxiters_inner: cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsGetMaxIters>.
    fn cusolverDnIRSParamsGetMaxIters(
        params: cusolverDnIRSParams_t,
        maxiters: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsEnableFallback>.
    fn cusolverDnIRSParamsEnableFallback(params: cusolverDnIRSParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsDisableFallback>.
    fn cusolverDnIRSParamsDisableFallback(params: cusolverDnIRSParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosDestroy>.
    fn cusolverDnIRSInfosDestroy(infos: cusolverDnIRSInfos_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosCreate>.
    fn cusolverDnIRSInfosCreate(infos_ptr: *mut cusolverDnIRSInfos_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetNiters>.
    fn cusolverDnIRSInfosGetNiters(
        infos: cusolverDnIRSInfos_t,
        niters: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetOuterNiters>.
    fn cusolverDnIRSInfosGetOuterNiters(
        infos: cusolverDnIRSInfos_t,
        outer_niters: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosRequestResidual>.
    fn cusolverDnIRSInfosRequestResidual(infos: cusolverDnIRSInfos_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetResidualHistory>.
    fn cusolverDnIRSInfosGetResidualHistory(
        infos: cusolverDnIRSInfos_t,
        residual_history: *mut *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetMaxIters>.
    fn cusolverDnIRSInfosGetMaxIters(
        infos: cusolverDnIRSInfos_t,
        maxiters: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgesv>.
    fn cusolverDnZZgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgesv>.
    fn cusolverDnZCgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgesv>.
    fn cusolverDnZKgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgesv>.
    fn cusolverDnZEgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgesv>.
    fn cusolverDnZYgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgesv>.
    fn cusolverDnCCgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgesv>.
    fn cusolverDnCEgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgesv>.
    fn cusolverDnCKgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgesv>.
    fn cusolverDnCYgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgesv>.
    fn cusolverDnDDgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgesv>.
    fn cusolverDnDSgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgesv>.
    fn cusolverDnDHgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgesv>.
    fn cusolverDnDBgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgesv>.
    fn cusolverDnDXgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgesv>.
    fn cusolverDnSSgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgesv>.
    fn cusolverDnSHgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgesv>.
    fn cusolverDnSBgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgesv>.
    fn cusolverDnSXgesv(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgesv_bufferSize>.
    fn cusolverDnZZgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgesv_bufferSize>.
    fn cusolverDnZCgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgesv_bufferSize>.
    fn cusolverDnZKgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgesv_bufferSize>.
    fn cusolverDnZEgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgesv_bufferSize>.
    fn cusolverDnZYgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgesv_bufferSize>.
    fn cusolverDnCCgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgesv_bufferSize>.
    fn cusolverDnCKgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgesv_bufferSize>.
    fn cusolverDnCEgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgesv_bufferSize>.
    fn cusolverDnCYgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgesv_bufferSize>.
    fn cusolverDnDDgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgesv_bufferSize>.
    fn cusolverDnDSgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgesv_bufferSize>.
    fn cusolverDnDHgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgesv_bufferSize>.
    fn cusolverDnDBgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgesv_bufferSize>.
    fn cusolverDnDXgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgesv_bufferSize>.
    fn cusolverDnSSgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgesv_bufferSize>.
    fn cusolverDnSHgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgesv_bufferSize>.
    fn cusolverDnSBgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgesv_bufferSize>.
    fn cusolverDnSXgesv_bufferSize(
        handle: cusolverDnHandle_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dipiv: *mut cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgels>.
    fn cusolverDnZZgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgels>.
    fn cusolverDnZCgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgels>.
    fn cusolverDnZKgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgels>.
    fn cusolverDnZEgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgels>.
    fn cusolverDnZYgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgels>.
    fn cusolverDnCCgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgels>.
    fn cusolverDnCKgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgels>.
    fn cusolverDnCEgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgels>.
    fn cusolverDnCYgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgels>.
    fn cusolverDnDDgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgels>.
    fn cusolverDnDSgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgels>.
    fn cusolverDnDHgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgels>.
    fn cusolverDnDBgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgels>.
    fn cusolverDnDXgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgels>.
    fn cusolverDnSSgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgels>.
    fn cusolverDnSHgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgels>.
    fn cusolverDnSBgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgels>.
    fn cusolverDnSXgels(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgels_bufferSize>.
    fn cusolverDnZZgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgels_bufferSize>.
    fn cusolverDnZCgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgels_bufferSize>.
    fn cusolverDnZKgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgels_bufferSize>.
    fn cusolverDnZEgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgels_bufferSize>.
    fn cusolverDnZYgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex,
        ldda: cusolver_int_t,
        dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t,
        dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgels_bufferSize>.
    fn cusolverDnCCgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgels_bufferSize>.
    fn cusolverDnCKgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgels_bufferSize>.
    fn cusolverDnCEgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgels_bufferSize>.
    fn cusolverDnCYgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut cuComplex,
        ldda: cusolver_int_t,
        dB: *mut cuComplex,
        lddb: cusolver_int_t,
        dX: *mut cuComplex,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgels_bufferSize>.
    fn cusolverDnDDgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgels_bufferSize>.
    fn cusolverDnDSgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgels_bufferSize>.
    fn cusolverDnDHgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgels_bufferSize>.
    fn cusolverDnDBgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgels_bufferSize>.
    fn cusolverDnDXgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f64,
        ldda: cusolver_int_t,
        dB: *mut f64,
        lddb: cusolver_int_t,
        dX: *mut f64,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgels_bufferSize>.
    fn cusolverDnSSgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgels_bufferSize>.
    fn cusolverDnSHgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgels_bufferSize>.
    fn cusolverDnSBgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgels_bufferSize>.
    fn cusolverDnSXgels_bufferSize(
        handle: cusolverDnHandle_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut f32,
        ldda: cusolver_int_t,
        dB: *mut f32,
        lddb: cusolver_int_t,
        dX: *mut f32,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgesv>.
    fn cusolverDnIRSXgesv(
        handle: cusolverDnHandle_t,
        gesv_irs_params: cusolverDnIRSParams_t,
        gesv_irs_infos: cusolverDnIRSInfos_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut c_void,
        ldda: cusolver_int_t,
        dB: *mut c_void,
        lddb: cusolver_int_t,
        dX: *mut c_void,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        niters: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgesv_bufferSize>.
    fn cusolverDnIRSXgesv_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnIRSParams_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgels>.
    fn cusolverDnIRSXgels(
        handle: cusolverDnHandle_t,
        gels_irs_params: cusolverDnIRSParams_t,
        gels_irs_infos: cusolverDnIRSInfos_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        dA: *mut c_void,
        ldda: cusolver_int_t,
        dB: *mut c_void,
        lddb: cusolver_int_t,
        dX: *mut c_void,
        lddx: cusolver_int_t,
        dWorkspace: *mut c_void,
        lwork_bytes: usize,
        niters: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgels_bufferSize>.
    fn cusolverDnIRSXgels_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnIRSParams_t,
        m: cusolver_int_t,
        n: cusolver_int_t,
        nrhs: cusolver_int_t,
        lwork_bytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrf_bufferSize>.
    fn cusolverDnSpotrf_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrf_bufferSize>.
    fn cusolverDnDpotrf_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrf_bufferSize>.
    fn cusolverDnCpotrf_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrf_bufferSize>.
    fn cusolverDnZpotrf_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrf>.
    fn cusolverDnSpotrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        Workspace: *mut f32,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrf>.
    fn cusolverDnDpotrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        Workspace: *mut f64,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrf>.
    fn cusolverDnCpotrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        Workspace: *mut cuComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrf>.
    fn cusolverDnZpotrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        Workspace: *mut cuDoubleComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrs>.
    fn cusolverDnSpotrs(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *const f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrs>.
    fn cusolverDnDpotrs(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *const f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrs>.
    fn cusolverDnCpotrs(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *const cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrs>.
    fn cusolverDnZpotrs(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrfBatched>.
    fn cusolverDnSpotrfBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        Aarray: *mut *mut f32,
        lda: c_int,
        infoArray: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrfBatched>.
    fn cusolverDnDpotrfBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        Aarray: *mut *mut f64,
        lda: c_int,
        infoArray: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrfBatched>.
    fn cusolverDnCpotrfBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        Aarray: *mut *mut cuComplex,
        lda: c_int,
        infoArray: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrfBatched>.
    fn cusolverDnZpotrfBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        Aarray: *mut *mut cuDoubleComplex,
        lda: c_int,
        infoArray: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrsBatched>.
    fn cusolverDnSpotrsBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *mut *mut f32,
        lda: c_int,
        B: *mut *mut f32,
        ldb: c_int,
        d_info: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrsBatched>.
    fn cusolverDnDpotrsBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *mut *mut f64,
        lda: c_int,
        B: *mut *mut f64,
        ldb: c_int,
        d_info: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrsBatched>.
    fn cusolverDnCpotrsBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *mut *mut cuComplex,
        lda: c_int,
        B: *mut *mut cuComplex,
        ldb: c_int,
        d_info: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrsBatched>.
    fn cusolverDnZpotrsBatched(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        A: *mut *mut cuDoubleComplex,
        lda: c_int,
        B: *mut *mut cuDoubleComplex,
        ldb: c_int,
        d_info: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotri_bufferSize>.
    fn cusolverDnSpotri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotri_bufferSize>.
    fn cusolverDnDpotri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotri_bufferSize>.
    fn cusolverDnCpotri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotri_bufferSize>.
    fn cusolverDnZpotri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotri>.
    fn cusolverDnSpotri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        work: *mut f32,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotri>.
    fn cusolverDnDpotri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        work: *mut f64,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotri>.
    fn cusolverDnCpotri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotri>.
    fn cusolverDnZpotri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXtrtri_bufferSize>.
    fn cusolverDnXtrtri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        diag: cublasDiagType_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXtrtri>.
    fn cusolverDnXtrtri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        diag: cublasDiagType_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlauum_bufferSize>.
    fn cusolverDnSlauum_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlauum_bufferSize>.
    fn cusolverDnDlauum_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClauum_bufferSize>.
    fn cusolverDnClauum_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlauum_bufferSize>.
    fn cusolverDnZlauum_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlauum>.
    fn cusolverDnSlauum(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        work: *mut f32,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlauum>.
    fn cusolverDnDlauum(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        work: *mut f64,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClauum>.
    fn cusolverDnClauum(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlauum>.
    fn cusolverDnZlauum(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrf_bufferSize>.
    fn cusolverDnSgetrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrf_bufferSize>.
    fn cusolverDnDgetrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrf_bufferSize>.
    fn cusolverDnCgetrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrf_bufferSize>.
    fn cusolverDnZgetrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrf>.
    fn cusolverDnSgetrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        Workspace: *mut f32,
        devIpiv: *mut c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrf>.
    fn cusolverDnDgetrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        Workspace: *mut f64,
        devIpiv: *mut c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrf>.
    fn cusolverDnCgetrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        Workspace: *mut cuComplex,
        devIpiv: *mut c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrf>.
    fn cusolverDnZgetrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        Workspace: *mut cuDoubleComplex,
        devIpiv: *mut c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlaswp>.
    fn cusolverDnSlaswp(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        k1: c_int,
        k2: c_int,
        devIpiv: *const c_int,
        incx: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlaswp>.
    fn cusolverDnDlaswp(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        k1: c_int,
        k2: c_int,
        devIpiv: *const c_int,
        incx: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClaswp>.
    fn cusolverDnClaswp(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        k1: c_int,
        k2: c_int,
        devIpiv: *const c_int,
        incx: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlaswp>.
    fn cusolverDnZlaswp(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        k1: c_int,
        k2: c_int,
        devIpiv: *const c_int,
        incx: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrs>.
    fn cusolverDnSgetrs(
        handle: cusolverDnHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        A: *const f32,
        lda: c_int,
        devIpiv: *const c_int,
        B: *mut f32,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrs>.
    fn cusolverDnDgetrs(
        handle: cusolverDnHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        A: *const f64,
        lda: c_int,
        devIpiv: *const c_int,
        B: *mut f64,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrs>.
    fn cusolverDnCgetrs(
        handle: cusolverDnHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        A: *const cuComplex,
        lda: c_int,
        devIpiv: *const c_int,
        B: *mut cuComplex,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrs>.
    fn cusolverDnZgetrs(
        handle: cusolverDnHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        devIpiv: *const c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgeqrf_bufferSize>.
    fn cusolverDnSgeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgeqrf_bufferSize>.
    fn cusolverDnDgeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgeqrf_bufferSize>.
    fn cusolverDnCgeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgeqrf_bufferSize>.
    fn cusolverDnZgeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgeqrf>.
    fn cusolverDnSgeqrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        TAU: *mut f32,
        Workspace: *mut f32,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgeqrf>.
    fn cusolverDnDgeqrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        TAU: *mut f64,
        Workspace: *mut f64,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgeqrf>.
    fn cusolverDnCgeqrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        TAU: *mut cuComplex,
        Workspace: *mut cuComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgeqrf>.
    fn cusolverDnZgeqrf(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        TAU: *mut cuDoubleComplex,
        Workspace: *mut cuDoubleComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgqr_bufferSize>.
    fn cusolverDnSorgqr_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgqr_bufferSize>.
    fn cusolverDnDorgqr_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungqr_bufferSize>.
    fn cusolverDnCungqr_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungqr_bufferSize>.
    fn cusolverDnZungqr_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgqr>.
    fn cusolverDnSorgqr(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut f32,
        lda: c_int,
        tau: *const f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgqr>.
    fn cusolverDnDorgqr(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut f64,
        lda: c_int,
        tau: *const f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungqr>.
    fn cusolverDnCungqr(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungqr>.
    fn cusolverDnZungqr(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormqr_bufferSize>.
    fn cusolverDnSormqr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        C: *const f32,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormqr_bufferSize>.
    fn cusolverDnDormqr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        C: *const f64,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmqr_bufferSize>.
    fn cusolverDnCunmqr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        C: *const cuComplex,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmqr_bufferSize>.
    fn cusolverDnZunmqr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        C: *const cuDoubleComplex,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormqr>.
    fn cusolverDnSormqr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        C: *mut f32,
        ldc: c_int,
        work: *mut f32,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormqr>.
    fn cusolverDnDormqr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        C: *mut f64,
        ldc: c_int,
        work: *mut f64,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmqr>.
    fn cusolverDnCunmqr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmqr>.
    fn cusolverDnZunmqr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrf_bufferSize>.
    fn cusolverDnSsytrf_bufferSize(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrf_bufferSize>.
    fn cusolverDnDsytrf_bufferSize(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytrf_bufferSize>.
    fn cusolverDnCsytrf_bufferSize(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytrf_bufferSize>.
    fn cusolverDnZsytrf_bufferSize(
        handle: cusolverDnHandle_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrf>.
    fn cusolverDnSsytrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        ipiv: *mut c_int,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrf>.
    fn cusolverDnDsytrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        ipiv: *mut c_int,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytrf>.
    fn cusolverDnCsytrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        ipiv: *mut c_int,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytrf>.
    fn cusolverDnZsytrf(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        ipiv: *mut c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsytrs_bufferSize>.
    fn cusolverDnXsytrs_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        ipiv: *const i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsytrs>.
    fn cusolverDnXsytrs(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        ipiv: *const i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytri_bufferSize>.
    fn cusolverDnSsytri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        ipiv: *const c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytri_bufferSize>.
    fn cusolverDnDsytri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        ipiv: *const c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytri_bufferSize>.
    fn cusolverDnCsytri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        ipiv: *const c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytri_bufferSize>.
    fn cusolverDnZsytri_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        ipiv: *const c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytri>.
    fn cusolverDnSsytri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        ipiv: *const c_int,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytri>.
    fn cusolverDnDsytri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        ipiv: *const c_int,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytri>.
    fn cusolverDnCsytri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        ipiv: *const c_int,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytri>.
    fn cusolverDnZsytri(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        ipiv: *const c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgebrd_bufferSize>.
    fn cusolverDnSgebrd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgebrd_bufferSize>.
    fn cusolverDnDgebrd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgebrd_bufferSize>.
    fn cusolverDnCgebrd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgebrd_bufferSize>.
    fn cusolverDnZgebrd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgebrd>.
    fn cusolverDnSgebrd(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        D: *mut f32,
        E: *mut f32,
        TAUQ: *mut f32,
        TAUP: *mut f32,
        Work: *mut f32,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgebrd>.
    fn cusolverDnDgebrd(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        D: *mut f64,
        E: *mut f64,
        TAUQ: *mut f64,
        TAUP: *mut f64,
        Work: *mut f64,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgebrd>.
    fn cusolverDnCgebrd(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        D: *mut f32,
        E: *mut f32,
        TAUQ: *mut cuComplex,
        TAUP: *mut cuComplex,
        Work: *mut cuComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgebrd>.
    fn cusolverDnZgebrd(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        D: *mut f64,
        E: *mut f64,
        TAUQ: *mut cuDoubleComplex,
        TAUP: *mut cuDoubleComplex,
        Work: *mut cuDoubleComplex,
        Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgbr_bufferSize>.
    fn cusolverDnSorgbr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgbr_bufferSize>.
    fn cusolverDnDorgbr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungbr_bufferSize>.
    fn cusolverDnCungbr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungbr_bufferSize>.
    fn cusolverDnZungbr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgbr>.
    fn cusolverDnSorgbr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut f32,
        lda: c_int,
        tau: *const f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgbr>.
    fn cusolverDnDorgbr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut f64,
        lda: c_int,
        tau: *const f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungbr>.
    fn cusolverDnCungbr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungbr>.
    fn cusolverDnZungbr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrd_bufferSize>.
    fn cusolverDnSsytrd_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        d: *const f32,
        e: *const f32,
        tau: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrd_bufferSize>.
    fn cusolverDnDsytrd_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        d: *const f64,
        e: *const f64,
        tau: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChetrd_bufferSize>.
    fn cusolverDnChetrd_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        d: *const f32,
        e: *const f32,
        tau: *const cuComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhetrd_bufferSize>.
    fn cusolverDnZhetrd_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        d: *const f64,
        e: *const f64,
        tau: *const cuDoubleComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrd>.
    fn cusolverDnSsytrd(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        d: *mut f32,
        e: *mut f32,
        tau: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrd>.
    fn cusolverDnDsytrd(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        d: *mut f64,
        e: *mut f64,
        tau: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChetrd>.
    fn cusolverDnChetrd(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        d: *mut f32,
        e: *mut f32,
        tau: *mut cuComplex,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhetrd>.
    fn cusolverDnZhetrd(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        d: *mut f64,
        e: *mut f64,
        tau: *mut cuDoubleComplex,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgtr_bufferSize>.
    fn cusolverDnSorgtr_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgtr_bufferSize>.
    fn cusolverDnDorgtr_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungtr_bufferSize>.
    fn cusolverDnCungtr_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungtr_bufferSize>.
    fn cusolverDnZungtr_bufferSize(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgtr>.
    fn cusolverDnSorgtr(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        tau: *const f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgtr>.
    fn cusolverDnDorgtr(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        tau: *const f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungtr>.
    fn cusolverDnCungtr(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungtr>.
    fn cusolverDnZungtr(
        handle: cusolverDnHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormtr_bufferSize>.
    fn cusolverDnSormtr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        tau: *const f32,
        C: *const f32,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormtr_bufferSize>.
    fn cusolverDnDormtr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        tau: *const f64,
        C: *const f64,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmtr_bufferSize>.
    fn cusolverDnCunmtr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        tau: *const cuComplex,
        C: *const cuComplex,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmtr_bufferSize>.
    fn cusolverDnZunmtr_bufferSize(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        tau: *const cuDoubleComplex,
        C: *const cuDoubleComplex,
        ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormtr>.
    fn cusolverDnSormtr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        tau: *mut f32,
        C: *mut f32,
        ldc: c_int,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormtr>.
    fn cusolverDnDormtr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        tau: *mut f64,
        C: *mut f64,
        ldc: c_int,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmtr>.
    fn cusolverDnCunmtr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        tau: *mut cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmtr>.
    fn cusolverDnZunmtr(
        handle: cusolverDnHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        tau: *mut cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvd_bufferSize>.
    fn cusolverDnSgesvd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvd_bufferSize>.
    fn cusolverDnDgesvd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvd_bufferSize>.
    fn cusolverDnCgesvd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvd_bufferSize>.
    fn cusolverDnZgesvd_bufferSize(
        handle: cusolverDnHandle_t,
        m: c_int,
        n: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvd>.
    fn cusolverDnSgesvd(
        handle: cusolverDnHandle_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        S: *mut f32,
        U: *mut f32,
        ldu: c_int,
        VT: *mut f32,
        ldvt: c_int,
        work: *mut f32,
        lwork: c_int,
        rwork: *mut f32,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvd>.
    fn cusolverDnDgesvd(
        handle: cusolverDnHandle_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        S: *mut f64,
        U: *mut f64,
        ldu: c_int,
        VT: *mut f64,
        ldvt: c_int,
        work: *mut f64,
        lwork: c_int,
        rwork: *mut f64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvd>.
    fn cusolverDnCgesvd(
        handle: cusolverDnHandle_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        S: *mut f32,
        U: *mut cuComplex,
        ldu: c_int,
        VT: *mut cuComplex,
        ldvt: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        rwork: *mut f32,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvd>.
    fn cusolverDnZgesvd(
        handle: cusolverDnHandle_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        S: *mut f64,
        U: *mut cuDoubleComplex,
        ldu: c_int,
        VT: *mut cuDoubleComplex,
        ldvt: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        rwork: *mut f64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevd_bufferSize>.
    fn cusolverDnSsyevd_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevd_bufferSize>.
    fn cusolverDnDsyevd_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevd_bufferSize>.
    fn cusolverDnCheevd_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevd_bufferSize>.
    fn cusolverDnZheevd_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevd>.
    fn cusolverDnSsyevd(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevd>.
    fn cusolverDnDsyevd(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevd>.
    fn cusolverDnCheevd(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevd>.
    fn cusolverDnZheevd(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevdx_bufferSize>.
    fn cusolverDnSsyevdx_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevdx_bufferSize>.
    fn cusolverDnDsyevdx_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevdx_bufferSize>.
    fn cusolverDnCheevdx_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevdx_bufferSize>.
    fn cusolverDnZheevdx_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevdx>.
    fn cusolverDnSsyevdx(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevdx>.
    fn cusolverDnDsyevdx(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevdx>.
    fn cusolverDnCheevdx(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevdx>.
    fn cusolverDnZheevdx(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvdx_bufferSize>.
    fn cusolverDnSsygvdx_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvdx_bufferSize>.
    fn cusolverDnDsygvdx_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvdx_bufferSize>.
    fn cusolverDnChegvdx_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvdx_bufferSize>.
    fn cusolverDnZhegvdx_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvdx>.
    fn cusolverDnSsygvdx(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvdx>.
    fn cusolverDnDsygvdx(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvdx>.
    fn cusolverDnChegvdx(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
        vl: f32,
        vu: f32,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvdx>.
    fn cusolverDnZhegvdx(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        vl: f64,
        vu: f64,
        il: c_int,
        iu: c_int,
        meig: *mut c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvd_bufferSize>.
    fn cusolverDnSsygvd_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvd_bufferSize>.
    fn cusolverDnDsygvd_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvd_bufferSize>.
    fn cusolverDnChegvd_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        W: *const f32,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvd_bufferSize>.
    fn cusolverDnZhegvd_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        W: *const f64,
        lwork: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvd>.
    fn cusolverDnSsygvd(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvd>.
    fn cusolverDnDsygvd(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvd>.
    fn cusolverDnChegvd(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvd>.
    fn cusolverDnZhegvd(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvd_bufferSize>.
    #[since(12.1)]
    fn cusolverDnXsygvd_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        d_A: *const c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        d_B: *const c_void,
        ldb: i64,
        dataTypeW: cudaDataType,
        d_W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvd>.
    #[since(12.1)]
    fn cusolverDnXsygvd(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        d_A: *mut c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        d_B: *mut c_void,
        ldb: i64,
        dataTypeW: cudaDataType,
        d_W: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        d_info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvdx_bufferSize>.
    #[since(12.1)]
    fn cusolverDnXsygvdx_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        d_A: *const c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        d_B: *const c_void,
        ldb: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig: *mut i64,
        dataTypeW: cudaDataType,
        d_W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvdx>.
    #[since(12.1)]
    fn cusolverDnXsygvdx(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        d_A: *mut c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        d_B: *mut c_void,
        ldb: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig: *mut i64,
        dataTypeW: cudaDataType,
        d_W: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        d_info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateSyevjInfo>.
    fn cusolverDnCreateSyevjInfo(info: *mut syevjInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroySyevjInfo>.
    fn cusolverDnDestroySyevjInfo(info: syevjInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetTolerance>.
    fn cusolverDnXsyevjSetTolerance(info: syevjInfo_t, tolerance: f64) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetMaxSweeps>.
    fn cusolverDnXsyevjSetMaxSweeps(info: syevjInfo_t, max_sweeps: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetSortEig>.
    fn cusolverDnXsyevjSetSortEig(info: syevjInfo_t, sort_eig: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjGetResidual>.
    fn cusolverDnXsyevjGetResidual(
        handle: cusolverDnHandle_t,
        info: syevjInfo_t,
        residual: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjGetSweeps>.
    fn cusolverDnXsyevjGetSweeps(
        handle: cusolverDnHandle_t,
        info: syevjInfo_t,
        executed_sweeps: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevjBatched_bufferSize>.
    fn cusolverDnSsyevjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevjBatched_bufferSize>.
    fn cusolverDnDsyevjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevjBatched_bufferSize>.
    fn cusolverDnCheevjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevjBatched_bufferSize>.
    fn cusolverDnZheevjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevjBatched>.
    fn cusolverDnSsyevjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevjBatched>.
    fn cusolverDnDsyevjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevjBatched>.
    fn cusolverDnCheevjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevjBatched>.
    fn cusolverDnZheevjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevj_bufferSize>.
    fn cusolverDnSsyevj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevj_bufferSize>.
    fn cusolverDnDsyevj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevj_bufferSize>.
    fn cusolverDnCheevj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevj_bufferSize>.
    fn cusolverDnZheevj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevj>.
    fn cusolverDnSsyevj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevj>.
    fn cusolverDnDsyevj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevj>.
    fn cusolverDnCheevj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevj>.
    fn cusolverDnZheevj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvj_bufferSize>.
    fn cusolverDnSsygvj_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvj_bufferSize>.
    fn cusolverDnDsygvj_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvj_bufferSize>.
    fn cusolverDnChegvj_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        W: *const f32,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvj_bufferSize>.
    fn cusolverDnZhegvj_bufferSize(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        W: *const f64,
        lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvj>.
    fn cusolverDnSsygvj(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
        W: *mut f32,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvj>.
    fn cusolverDnDsygvj(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
        W: *mut f64,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvj>.
    fn cusolverDnChegvj(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
        W: *mut f32,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvj>.
    fn cusolverDnZhegvj(
        handle: cusolverDnHandle_t,
        itype: cusolverEigType_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        W: *mut f64,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateGesvdjInfo>.
    fn cusolverDnCreateGesvdjInfo(info: *mut gesvdjInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroyGesvdjInfo>.
    fn cusolverDnDestroyGesvdjInfo(info: gesvdjInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetTolerance>.
    fn cusolverDnXgesvdjSetTolerance(info: gesvdjInfo_t, tolerance: f64) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetMaxSweeps>.
    fn cusolverDnXgesvdjSetMaxSweeps(info: gesvdjInfo_t, max_sweeps: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetSortEig>.
    fn cusolverDnXgesvdjSetSortEig(info: gesvdjInfo_t, sort_svd: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjGetResidual>.
    fn cusolverDnXgesvdjGetResidual(
        handle: cusolverDnHandle_t,
        info: gesvdjInfo_t,
        residual: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjGetSweeps>.
    fn cusolverDnXgesvdjGetSweeps(
        handle: cusolverDnHandle_t,
        info: gesvdjInfo_t,
        executed_sweeps: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdjBatched_bufferSize>.
    fn cusolverDnSgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        S: *const f32,
        U: *const f32,
        ldu: c_int,
        V: *const f32,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdjBatched_bufferSize>.
    fn cusolverDnDgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        S: *const f64,
        U: *const f64,
        ldu: c_int,
        V: *const f64,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdjBatched_bufferSize>.
    fn cusolverDnCgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        S: *const f32,
        U: *const cuComplex,
        ldu: c_int,
        V: *const cuComplex,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdjBatched_bufferSize>.
    fn cusolverDnZgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        S: *const f64,
        U: *const cuDoubleComplex,
        ldu: c_int,
        V: *const cuDoubleComplex,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdjBatched>.
    fn cusolverDnSgesvdjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        S: *mut f32,
        U: *mut f32,
        ldu: c_int,
        V: *mut f32,
        ldv: c_int,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdjBatched>.
    fn cusolverDnDgesvdjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        S: *mut f64,
        U: *mut f64,
        ldu: c_int,
        V: *mut f64,
        ldv: c_int,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdjBatched>.
    fn cusolverDnCgesvdjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        S: *mut f32,
        U: *mut cuComplex,
        ldu: c_int,
        V: *mut cuComplex,
        ldv: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdjBatched>.
    fn cusolverDnZgesvdjBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        S: *mut f64,
        U: *mut cuDoubleComplex,
        ldu: c_int,
        V: *mut cuDoubleComplex,
        ldv: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdj_bufferSize>.
    fn cusolverDnSgesvdj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        S: *const f32,
        U: *const f32,
        ldu: c_int,
        V: *const f32,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdj_bufferSize>.
    fn cusolverDnDgesvdj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        S: *const f64,
        U: *const f64,
        ldu: c_int,
        V: *const f64,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdj_bufferSize>.
    fn cusolverDnCgesvdj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        S: *const f32,
        U: *const cuComplex,
        ldu: c_int,
        V: *const cuComplex,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdj_bufferSize>.
    fn cusolverDnZgesvdj_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        S: *const f64,
        U: *const cuDoubleComplex,
        ldu: c_int,
        V: *const cuDoubleComplex,
        ldv: c_int,
        lwork: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdj>.
    fn cusolverDnSgesvdj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *mut f32,
        lda: c_int,
        S: *mut f32,
        U: *mut f32,
        ldu: c_int,
        V: *mut f32,
        ldv: c_int,
        work: *mut f32,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdj>.
    fn cusolverDnDgesvdj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *mut f64,
        lda: c_int,
        S: *mut f64,
        U: *mut f64,
        ldu: c_int,
        V: *mut f64,
        ldv: c_int,
        work: *mut f64,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdj>.
    fn cusolverDnCgesvdj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *mut cuComplex,
        lda: c_int,
        S: *mut f32,
        U: *mut cuComplex,
        ldu: c_int,
        V: *mut cuComplex,
        ldv: c_int,
        work: *mut cuComplex,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdj>.
    fn cusolverDnZgesvdj(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: c_int,
        n: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
        S: *mut f64,
        U: *mut cuDoubleComplex,
        ldu: c_int,
        V: *mut cuDoubleComplex,
        ldv: c_int,
        work: *mut cuDoubleComplex,
        lwork: c_int,
        info: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdaStridedBatched_bufferSize>.
    fn cusolverDnSgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        d_S: *const f32,
        strideS: c_longlong,
        d_U: *const f32,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *const f32,
        ldv: c_int,
        strideV: c_longlong,
        lwork: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdaStridedBatched_bufferSize>.
    fn cusolverDnDgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        d_S: *const f64,
        strideS: c_longlong,
        d_U: *const f64,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *const f64,
        ldv: c_int,
        strideV: c_longlong,
        lwork: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdaStridedBatched_bufferSize>.
    fn cusolverDnCgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        d_S: *const f32,
        strideS: c_longlong,
        d_U: *const cuComplex,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *const cuComplex,
        ldv: c_int,
        strideV: c_longlong,
        lwork: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdaStridedBatched_bufferSize>.
    fn cusolverDnZgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        d_S: *const f64,
        strideS: c_longlong,
        d_U: *const cuDoubleComplex,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *const cuDoubleComplex,
        ldv: c_int,
        strideV: c_longlong,
        lwork: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdaStridedBatched>.
    fn cusolverDnSgesvdaStridedBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        d_S: *mut f32,
        strideS: c_longlong,
        d_U: *mut f32,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *mut f32,
        ldv: c_int,
        strideV: c_longlong,
        d_work: *mut f32,
        lwork: c_int,
        d_info: *mut c_int,
        h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdaStridedBatched>.
    fn cusolverDnDgesvdaStridedBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        d_S: *mut f64,
        strideS: c_longlong,
        d_U: *mut f64,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *mut f64,
        ldv: c_int,
        strideV: c_longlong,
        d_work: *mut f64,
        lwork: c_int,
        d_info: *mut c_int,
        h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdaStridedBatched>.
    fn cusolverDnCgesvdaStridedBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        d_S: *mut f32,
        strideS: c_longlong,
        d_U: *mut cuComplex,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *mut cuComplex,
        ldv: c_int,
        strideV: c_longlong,
        d_work: *mut cuComplex,
        lwork: c_int,
        d_info: *mut c_int,
        h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdaStridedBatched>.
    fn cusolverDnZgesvdaStridedBatched(
        handle: cusolverDnHandle_t,
        jobz: cusolverEigMode_t,
        rank: c_int,
        m: c_int,
        n: c_int,
        d_A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        d_S: *mut f64,
        strideS: c_longlong,
        d_U: *mut cuDoubleComplex,
        ldu: c_int,
        strideU: c_longlong,
        d_V: *mut cuDoubleComplex,
        ldv: c_int,
        strideV: c_longlong,
        d_work: *mut cuDoubleComplex,
        lwork: c_int,
        d_info: *mut c_int,
        h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateParams>.
    fn cusolverDnCreateParams(params: *mut cusolverDnParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroyParams>.
    fn cusolverDnDestroyParams(params: cusolverDnParams_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetAdvOptions>.
    fn cusolverDnSetAdvOptions(
        params: cusolverDnParams_t,
        function: cusolverDnFunction_t,
        algo: cusolverAlgMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrf_bufferSize>.
    fn cusolverDnXpotrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrf>.
    fn cusolverDnXpotrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrs>.
    fn cusolverDnXpotrs(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeqrf_bufferSize>.
    fn cusolverDnXgeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeTau: cudaDataType,
        tau: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeqrf>.
    fn cusolverDnXgeqrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeTau: cudaDataType,
        tau: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrf_bufferSize>.
    fn cusolverDnXgetrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrf>.
    fn cusolverDnXgetrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        ipiv: *mut i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrs>.
    fn cusolverDnXgetrs(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        trans: cublasOperation_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        ipiv: *const i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevd_bufferSize>.
    fn cusolverDnXsyevd_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevd>.
    fn cusolverDnXsyevd(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevBatched_bufferSize>.
    #[since(11.7)]
    fn cusolverDnXsyevBatched_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
        batchSize: i64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevBatched>.
    #[since(11.7)]
    fn cusolverDnXsyevBatched(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
        batchSize: i64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevdx_bufferSize>.
    fn cusolverDnXsyevdx_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        h_meig: *mut i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevdx>.
    fn cusolverDnXsyevdx(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig64: *mut i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeev_bufferSize>.
    #[since(11.7)]
    fn cusolverDnXgeev_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobvl: cusolverEigMode_t,
        jobvr: cusolverEigMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        dataTypeVL: cudaDataType,
        VL: *const c_void,
        ldvl: i64,
        dataTypeVR: cudaDataType,
        VR: *const c_void,
        ldvr: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeev>.
    #[since(11.7)]
    fn cusolverDnXgeev(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobvl: cusolverEigMode_t,
        jobvr: cusolverEigMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        dataTypeVL: cudaDataType,
        VL: *mut c_void,
        ldvl: i64,
        dataTypeVR: cudaDataType,
        VR: *mut c_void,
        ldvr: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvd_bufferSize>.
    fn cusolverDnXgesvd_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *const c_void,
        dataTypeU: cudaDataType,
        U: *const c_void,
        ldu: i64,
        dataTypeVT: cudaDataType,
        VT: *const c_void,
        ldvt: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvd>.
    fn cusolverDnXgesvd(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *mut c_void,
        dataTypeU: cudaDataType,
        U: *mut c_void,
        ldu: i64,
        dataTypeVT: cudaDataType,
        VT: *mut c_void,
        ldvt: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdp_bufferSize>.
    fn cusolverDnXgesvdp_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *const c_void,
        dataTypeU: cudaDataType,
        U: *const c_void,
        ldu: i64,
        dataTypeV: cudaDataType,
        V: *const c_void,
        ldv: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdp>.
    fn cusolverDnXgesvdp(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        econ: c_int,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *mut c_void,
        dataTypeU: cudaDataType,
        U: *mut c_void,
        ldu: i64,
        dataTypeV: cudaDataType,
        V: *mut c_void,
        ldv: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        d_info: *mut c_int,
        h_err_sigma: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdr_bufferSize>.
    fn cusolverDnXgesvdr_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobv: c_schar,
        m: i64,
        n: i64,
        k: i64,
        p: i64,
        niters: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeSrand: cudaDataType,
        Srand: *const c_void,
        dataTypeUrand: cudaDataType,
        Urand: *const c_void,
        ldUrand: i64,
        dataTypeVrand: cudaDataType,
        Vrand: *const c_void,
        ldVrand: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdr>.
    fn cusolverDnXgesvdr(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobv: c_schar,
        m: i64,
        n: i64,
        k: i64,
        p: i64,
        niters: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeSrand: cudaDataType,
        Srand: *mut c_void,
        dataTypeUrand: cudaDataType,
        Urand: *mut c_void,
        ldUrand: i64,
        dataTypeVrand: cudaDataType,
        Vrand: *mut c_void,
        ldVrand: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
        d_info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXlarft_bufferSize>.
    #[since(11.7)]
    fn cusolverDnXlarft_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        direct: cusolverDirectMode_t,
        storev: cusolverStorevMode_t,
        n: i64,
        k: i64,
        dataTypeV: cudaDataType,
        V: *const c_void,
        ldv: i64,
        dataTypeTau: cudaDataType,
        tau: *const c_void,
        dataTypeT: cudaDataType,
        T: *mut c_void,
        ldt: i64,
        computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXlarft>.
    #[since(11.7)]
    fn cusolverDnXlarft(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        direct: cusolverDirectMode_t,
        storev: cusolverStorevMode_t,
        n: i64,
        k: i64,
        dataTypeV: cudaDataType,
        V: *const c_void,
        ldv: i64,
        dataTypeTau: cudaDataType,
        tau: *const c_void,
        dataTypeT: cudaDataType,
        T: *mut c_void,
        ldt: i64,
        computeType: cudaDataType,
        bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetCallback>.
    fn cusolverDnLoggerSetCallback(callback: cusolverDnLoggerCallback_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetFile>.
    fn cusolverDnLoggerSetFile(file: *mut c_void) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerOpenFile>.
    fn cusolverDnLoggerOpenFile(logFile: *const c_char) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetLevel>.
    fn cusolverDnLoggerSetLevel(level: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetMask>.
    fn cusolverDnLoggerSetMask(mask: c_int) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerForceDisable>.
    fn cusolverDnLoggerForceDisable() -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreate>.
    #[deprecated]
    fn cusolverSpCreate(handle: *mut cusolverSpHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroy>.
    #[deprecated]
    fn cusolverSpDestroy(handle: cusolverSpHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpSetStream>.
    #[deprecated]
    fn cusolverSpSetStream(handle: cusolverSpHandle_t, streamId: cudaStream_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpGetStream>.
    #[deprecated]
    fn cusolverSpGetStream(
        handle: cusolverSpHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrissymHost>.
    #[deprecated]
    fn cusolverSpXcsrissymHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrEndPtrA: *const c_int,
        csrColIndA: *const c_int,
        issym: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvluHost>.
    #[deprecated]
    fn cusolverSpScsrlsvluHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f32,
        tol: f32,
        reorder: c_int,
        x: *mut f32,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvluHost>.
    #[deprecated]
    fn cusolverSpDcsrlsvluHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f64,
        tol: f64,
        reorder: c_int,
        x: *mut f64,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvluHost>.
    #[deprecated]
    fn cusolverSpCcsrlsvluHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuComplex,
        tol: f32,
        reorder: c_int,
        x: *mut cuComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvluHost>.
    #[deprecated]
    fn cusolverSpZcsrlsvluHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        reorder: c_int,
        x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvqr>.
    #[deprecated]
    fn cusolverSpScsrlsvqr(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f32,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f32,
        tol: f32,
        reorder: c_int,
        x: *mut f32,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvqr>.
    #[deprecated]
    fn cusolverSpDcsrlsvqr(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f64,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f64,
        tol: f64,
        reorder: c_int,
        x: *mut f64,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvqr>.
    #[deprecated]
    fn cusolverSpCcsrlsvqr(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuComplex,
        tol: f32,
        reorder: c_int,
        x: *mut cuComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvqr>.
    #[deprecated]
    fn cusolverSpZcsrlsvqr(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        reorder: c_int,
        x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvqrHost>.
    #[deprecated]
    fn cusolverSpScsrlsvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f32,
        tol: f32,
        reorder: c_int,
        x: *mut f32,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvqrHost>.
    #[deprecated]
    fn cusolverSpDcsrlsvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f64,
        tol: f64,
        reorder: c_int,
        x: *mut f64,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvqrHost>.
    #[deprecated]
    fn cusolverSpCcsrlsvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuComplex,
        tol: f32,
        reorder: c_int,
        x: *mut cuComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvqrHost>.
    #[deprecated]
    fn cusolverSpZcsrlsvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        reorder: c_int,
        x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvcholHost>.
    #[deprecated]
    fn cusolverSpScsrlsvcholHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f32,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f32,
        tol: f32,
        reorder: c_int,
        x: *mut f32,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvcholHost>.
    #[deprecated]
    fn cusolverSpDcsrlsvcholHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f64,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f64,
        tol: f64,
        reorder: c_int,
        x: *mut f64,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvcholHost>.
    #[deprecated]
    fn cusolverSpCcsrlsvcholHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuComplex,
        tol: f32,
        reorder: c_int,
        x: *mut cuComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvcholHost>.
    #[deprecated]
    fn cusolverSpZcsrlsvcholHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        reorder: c_int,
        x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvchol>.
    #[deprecated]
    fn cusolverSpScsrlsvchol(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f32,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f32,
        tol: f32,
        reorder: c_int,
        x: *mut f32,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvchol>.
    #[deprecated]
    fn cusolverSpDcsrlsvchol(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f64,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const f64,
        tol: f64,
        reorder: c_int,
        x: *mut f64,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvchol>.
    #[deprecated]
    fn cusolverSpCcsrlsvchol(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuComplex,
        tol: f32,
        reorder: c_int,
        x: *mut cuComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvchol>.
    #[deprecated]
    fn cusolverSpZcsrlsvchol(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        reorder: c_int,
        x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsqvqrHost>.
    #[deprecated]
    fn cusolverSpScsrlsqvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f32,
        tol: f32,
        rankA: *mut c_int,
        x: *mut f32,
        p: *mut c_int,
        min_norm: *mut f32,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsqvqrHost>.
    #[deprecated]
    fn cusolverSpDcsrlsqvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f64,
        tol: f64,
        rankA: *mut c_int,
        x: *mut f64,
        p: *mut c_int,
        min_norm: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsqvqrHost>.
    #[deprecated]
    fn cusolverSpCcsrlsqvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuComplex,
        tol: f32,
        rankA: *mut c_int,
        x: *mut cuComplex,
        p: *mut c_int,
        min_norm: *mut f32,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsqvqrHost>.
    #[deprecated]
    fn cusolverSpZcsrlsqvqrHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuDoubleComplex,
        tol: f64,
        rankA: *mut c_int,
        x: *mut cuDoubleComplex,
        p: *mut c_int,
        min_norm: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigvsiHost>.
    #[deprecated]
    fn cusolverSpScsreigvsiHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: f32,
        x0: *const f32,
        maxite: c_int,
        tol: f32,
        mu: *mut f32,
        x: *mut f32,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigvsiHost>.
    #[deprecated]
    fn cusolverSpDcsreigvsiHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: f64,
        x0: *const f64,
        maxite: c_int,
        tol: f64,
        mu: *mut f64,
        x: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigvsiHost>.
    #[deprecated]
    fn cusolverSpCcsreigvsiHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: cuComplex,
        x0: *const cuComplex,
        maxite: c_int,
        tol: f32,
        mu: *mut cuComplex,
        x: *mut cuComplex,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigvsiHost>.
    #[deprecated]
    fn cusolverSpZcsreigvsiHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: cuDoubleComplex,
        x0: *const cuDoubleComplex,
        maxite: c_int,
        tol: f64,
        mu: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigvsi>.
    #[deprecated]
    fn cusolverSpScsreigvsi(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: f32,
        x0: *const f32,
        maxite: c_int,
        eps: f32,
        mu: *mut f32,
        x: *mut f32,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigvsi>.
    #[deprecated]
    fn cusolverSpDcsreigvsi(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: f64,
        x0: *const f64,
        maxite: c_int,
        eps: f64,
        mu: *mut f64,
        x: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigvsi>.
    #[deprecated]
    fn cusolverSpCcsreigvsi(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: cuComplex,
        x0: *const cuComplex,
        maxite: c_int,
        eps: f32,
        mu: *mut cuComplex,
        x: *mut cuComplex,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigvsi>.
    #[deprecated]
    fn cusolverSpZcsreigvsi(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        mu0: cuDoubleComplex,
        x0: *const cuDoubleComplex,
        maxite: c_int,
        eps: f64,
        mu: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigsHost>.
    #[deprecated]
    fn cusolverSpScsreigsHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        left_bottom_corner: cuComplex,
        right_upper_corner: cuComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigsHost>.
    #[deprecated]
    fn cusolverSpDcsreigsHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        left_bottom_corner: cuDoubleComplex,
        right_upper_corner: cuDoubleComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigsHost>.
    #[deprecated]
    fn cusolverSpCcsreigsHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        left_bottom_corner: cuComplex,
        right_upper_corner: cuComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigsHost>.
    #[deprecated]
    fn cusolverSpZcsreigsHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        left_bottom_corner: cuDoubleComplex,
        right_upper_corner: cuDoubleComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymrcmHost>.
    #[deprecated]
    fn cusolverSpXcsrsymrcmHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        p: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymmdqHost>.
    #[deprecated]
    fn cusolverSpXcsrsymmdqHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        p: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymamdHost>.
    #[deprecated]
    fn cusolverSpXcsrsymamdHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        p: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrmetisndHost>.
    #[deprecated]
    fn cusolverSpXcsrmetisndHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        options: *const i64,
        p: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrzfdHost>.
    #[deprecated]
    fn cusolverSpScsrzfdHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrzfdHost>.
    #[deprecated]
    fn cusolverSpDcsrzfdHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrzfdHost>.
    #[deprecated]
    fn cusolverSpCcsrzfdHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrzfdHost>.
    #[deprecated]
    fn cusolverSpZcsrzfdHost(
        handle: cusolverSpHandle_t,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrperm_bufferSizeHost>.
    #[deprecated]
    fn cusolverSpXcsrperm_bufferSizeHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        p: *const c_int,
        q: *const c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrpermHost>.
    #[deprecated]
    fn cusolverSpXcsrpermHost(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *mut c_int,
        csrColIndA: *mut c_int,
        p: *const c_int,
        q: *const c_int,
        map: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrqrInfo>.
    #[deprecated]
    fn cusolverSpCreateCsrqrInfo(info: *mut csrqrInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrqrInfo>.
    #[deprecated]
    fn cusolverSpDestroyCsrqrInfo(info: csrqrInfo_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrqrAnalysisBatched>.
    #[deprecated]
    fn cusolverSpXcsrqrAnalysisBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        info: csrqrInfo_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrBufferInfoBatched>.
    #[deprecated]
    fn cusolverSpScsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f32,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        batchSize: c_int,
        info: csrqrInfo_t,
        internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrBufferInfoBatched>.
    #[deprecated]
    fn cusolverSpDcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const f64,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        batchSize: c_int,
        info: csrqrInfo_t,
        internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrBufferInfoBatched>.
    #[deprecated]
    fn cusolverSpCcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        batchSize: c_int,
        info: csrqrInfo_t,
        internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrBufferInfoBatched>.
    #[deprecated]
    fn cusolverSpZcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        batchSize: c_int,
        info: csrqrInfo_t,
        internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrsvBatched>.
    #[deprecated]
    fn cusolverSpScsrqrsvBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f32,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f32,
        x: *mut f32,
        batchSize: c_int,
        info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrsvBatched>.
    #[deprecated]
    fn cusolverSpDcsrqrsvBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const f64,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const f64,
        x: *mut f64,
        batchSize: c_int,
        info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrsvBatched>.
    #[deprecated]
    fn cusolverSpCcsrqrsvBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuComplex,
        x: *mut cuComplex,
        batchSize: c_int,
        info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrsvBatched>.
    #[deprecated]
    fn cusolverSpZcsrqrsvBatched(
        handle: cusolverSpHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        b: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        batchSize: c_int,
        info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfCreate>.
    #[deprecated]
    fn cusolverRfCreate(handle: *mut cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfDestroy>.
    #[deprecated]
    fn cusolverRfDestroy(handle: cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetMatrixFormat>.
    #[deprecated]
    fn cusolverRfGetMatrixFormat(
        handle: cusolverRfHandle_t,
        format: *mut cusolverRfMatrixFormat_t,
        diag: *mut cusolverRfUnitDiagonal_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetMatrixFormat>.
    #[deprecated]
    fn cusolverRfSetMatrixFormat(
        handle: cusolverRfHandle_t,
        format: cusolverRfMatrixFormat_t,
        diag: cusolverRfUnitDiagonal_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetNumericProperties>.
    #[deprecated]
    fn cusolverRfSetNumericProperties(
        handle: cusolverRfHandle_t,
        zero: f64,
        boost: f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetNumericProperties>.
    #[deprecated]
    fn cusolverRfGetNumericProperties(
        handle: cusolverRfHandle_t,
        zero: *mut f64,
        boost: *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetNumericBoostReport>.
    #[deprecated]
    fn cusolverRfGetNumericBoostReport(
        handle: cusolverRfHandle_t,
        report: *mut cusolverRfNumericBoostReport_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetAlgs>.
    #[deprecated]
    fn cusolverRfSetAlgs(
        handle: cusolverRfHandle_t,
        factAlg: cusolverRfFactorization_t,
        solveAlg: cusolverRfTriangularSolve_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetAlgs>.
    #[deprecated]
    fn cusolverRfGetAlgs(
        handle: cusolverRfHandle_t,
        factAlg: *mut cusolverRfFactorization_t,
        solveAlg: *mut cusolverRfTriangularSolve_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetResetValuesFastMode>.
    #[deprecated]
    fn cusolverRfGetResetValuesFastMode(
        handle: cusolverRfHandle_t,
        fastMode: *mut cusolverRfResetValuesFastMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetResetValuesFastMode>.
    #[deprecated]
    fn cusolverRfSetResetValuesFastMode(
        handle: cusolverRfHandle_t,
        fastMode: cusolverRfResetValuesFastMode_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetupHost>.
    #[deprecated]
    fn cusolverRfSetupHost(
        n: c_int,
        nnzA: c_int,
        h_csrRowPtrA: *mut c_int,
        h_csrColIndA: *mut c_int,
        h_csrValA: *mut f64,
        nnzL: c_int,
        h_csrRowPtrL: *mut c_int,
        h_csrColIndL: *mut c_int,
        h_csrValL: *mut f64,
        nnzU: c_int,
        h_csrRowPtrU: *mut c_int,
        h_csrColIndU: *mut c_int,
        h_csrValU: *mut f64,
        h_P: *mut c_int,
        h_Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetupDevice>.
    #[deprecated]
    fn cusolverRfSetupDevice(
        n: c_int,
        nnzA: c_int,
        csrRowPtrA: *mut c_int,
        csrColIndA: *mut c_int,
        csrValA: *mut f64,
        nnzL: c_int,
        csrRowPtrL: *mut c_int,
        csrColIndL: *mut c_int,
        csrValL: *mut f64,
        nnzU: c_int,
        csrRowPtrU: *mut c_int,
        csrColIndU: *mut c_int,
        csrValU: *mut f64,
        P: *mut c_int,
        Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfResetValues>.
    #[deprecated]
    fn cusolverRfResetValues(
        n: c_int,
        nnzA: c_int,
        csrRowPtrA: *mut c_int,
        csrColIndA: *mut c_int,
        csrValA: *mut f64,
        P: *mut c_int,
        Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfAnalyze>.
    #[deprecated]
    fn cusolverRfAnalyze(handle: cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfRefactor>.
    #[deprecated]
    fn cusolverRfRefactor(handle: cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfAccessBundledFactorsDevice>.
    #[deprecated]
    fn cusolverRfAccessBundledFactorsDevice(
        handle: cusolverRfHandle_t,
        nnzM: *mut c_int,
        Mp: *mut *mut c_int,
        Mi: *mut *mut c_int,
        Mx: *mut *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfExtractBundledFactorsHost>.
    #[deprecated]
    fn cusolverRfExtractBundledFactorsHost(
        handle: cusolverRfHandle_t,
        h_nnzM: *mut c_int,
        h_Mp: *mut *mut c_int,
        h_Mi: *mut *mut c_int,
        h_Mx: *mut *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfExtractSplitFactorsHost>.
    #[deprecated]
    fn cusolverRfExtractSplitFactorsHost(
        handle: cusolverRfHandle_t,
        h_nnzL: *mut c_int,
        h_csrRowPtrL: *mut *mut c_int,
        h_csrColIndL: *mut *mut c_int,
        h_csrValL: *mut *mut f64,
        h_nnzU: *mut c_int,
        h_csrRowPtrU: *mut *mut c_int,
        h_csrColIndU: *mut *mut c_int,
        h_csrValU: *mut *mut f64,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSolve>.
    #[deprecated]
    fn cusolverRfSolve(
        handle: cusolverRfHandle_t,
        P: *mut c_int,
        Q: *mut c_int,
        nrhs: c_int,
        Temp: *mut f64,
        ldt: c_int,
        XF: *mut f64,
        ldxf: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchSetupHost>.
    #[deprecated]
    fn cusolverRfBatchSetupHost(
        batchSize: c_int,
        n: c_int,
        nnzA: c_int,
        h_csrRowPtrA: *mut c_int,
        h_csrColIndA: *mut c_int,
        h_csrValA_array: *mut *mut f64,
        nnzL: c_int,
        h_csrRowPtrL: *mut c_int,
        h_csrColIndL: *mut c_int,
        h_csrValL: *mut f64,
        nnzU: c_int,
        h_csrRowPtrU: *mut c_int,
        h_csrColIndU: *mut c_int,
        h_csrValU: *mut f64,
        h_P: *mut c_int,
        h_Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchResetValues>.
    #[deprecated]
    fn cusolverRfBatchResetValues(
        batchSize: c_int,
        n: c_int,
        nnzA: c_int,
        csrRowPtrA: *mut c_int,
        csrColIndA: *mut c_int,
        csrValA_array: *mut *mut f64,
        P: *mut c_int,
        Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchAnalyze>.
    #[deprecated]
    fn cusolverRfBatchAnalyze(handle: cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchRefactor>.
    #[deprecated]
    fn cusolverRfBatchRefactor(handle: cusolverRfHandle_t) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchSolve>.
    #[deprecated]
    fn cusolverRfBatchSolve(
        handle: cusolverRfHandle_t,
        P: *mut c_int,
        Q: *mut c_int,
        nrhs: c_int,
        Temp: *mut f64,
        ldt: c_int,
        XF_array: *mut *mut f64,
        ldxf: c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchZeroPivot>.
    #[deprecated]
    fn cusolverRfBatchZeroPivot(
        handle: cusolverRfHandle_t,
        position: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnPotrf_bufferSize>.
    #[deprecated]
    fn cusolverDnPotrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnPotrf>.
    #[deprecated]
    fn cusolverDnPotrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnPotrs>.
    #[deprecated]
    fn cusolverDnPotrs(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        uplo: cublasFillMode_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGeqrf_bufferSize>.
    #[deprecated]
    fn cusolverDnGeqrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeTau: cudaDataType,
        tau: *const c_void,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGeqrf>.
    #[deprecated]
    fn cusolverDnGeqrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeTau: cudaDataType,
        tau: *mut c_void,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetrf_bufferSize>.
    #[deprecated]
    fn cusolverDnGetrf_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetrf>.
    #[deprecated]
    fn cusolverDnGetrf(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        ipiv: *mut i64,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetrs>.
    #[deprecated]
    fn cusolverDnGetrs(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        trans: cublasOperation_t,
        n: i64,
        nrhs: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        ipiv: *const i64,
        dataTypeB: cudaDataType,
        B: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSyevd_bufferSize>.
    #[deprecated]
    fn cusolverDnSyevd_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSyevd>.
    #[deprecated]
    fn cusolverDnSyevd(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSyevdx_bufferSize>.
    #[deprecated]
    fn cusolverDnSyevdx_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        h_meig: *mut i64,
        dataTypeW: cudaDataType,
        W: *const c_void,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSyevdx>.
    #[deprecated]
    fn cusolverDnSyevdx(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobz: cusolverEigMode_t,
        range: cusolverEigRange_t,
        uplo: cublasFillMode_t,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig64: *mut i64,
        dataTypeW: cudaDataType,
        W: *mut c_void,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGesvd_bufferSize>.
    #[deprecated]
    fn cusolverDnGesvd_bufferSize(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *const c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *const c_void,
        dataTypeU: cudaDataType,
        U: *const c_void,
        ldu: i64,
        dataTypeVT: cudaDataType,
        VT: *const c_void,
        ldvt: i64,
        computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGesvd>.
    #[deprecated]
    fn cusolverDnGesvd(
        handle: cusolverDnHandle_t,
        params: cusolverDnParams_t,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        dataTypeA: cudaDataType,
        A: *mut c_void,
        lda: i64,
        dataTypeS: cudaDataType,
        S: *mut c_void,
        dataTypeU: cudaDataType,
        U: *mut c_void,
        ldu: i64,
        dataTypeVT: cudaDataType,
        VT: *mut c_void,
        ldvt: i64,
        computeType: cudaDataType,
        pBuffer: *mut c_void,
        workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cusolver {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cusolverGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
