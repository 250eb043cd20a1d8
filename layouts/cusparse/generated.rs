// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_void};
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

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cuFloatComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuFloatComplex = float2;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cuDoubleComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuDoubleComplex = double2;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cuComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuComplex = cuFloatComplex;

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

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cudaDataType>.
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

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHandle_t>.
    pub struct cusparseHandle_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseMatDescr_t>.
    pub struct cusparseMatDescr_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsv2Info_t>.
    #[deprecated]
    pub struct bsrsv2Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsm2Info_t>.
    #[deprecated]
    pub struct bsrsm2Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csric02Info_t>.
    #[deprecated]
    pub struct csric02Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsric02Info_t>.
    #[deprecated]
    pub struct bsric02Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csrilu02Info_t>.
    #[deprecated]
    pub struct csrilu02Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrilu02Info_t>.
    #[deprecated]
    pub struct bsrilu02Info_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csru2csrInfo_t>.
    #[deprecated]
    pub struct csru2csrInfo_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseColorInfo_t>.
    #[deprecated]
    pub struct cusparseColorInfo_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=pruneInfo_t>.
    #[deprecated]
    pub struct pruneInfo_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseStatus_t>.
    pub enum cusparseStatus_t: u32 {
        CUSPARSE_STATUS_SUCCESS = 0,
        CUSPARSE_STATUS_NOT_INITIALIZED = 1,
        CUSPARSE_STATUS_ALLOC_FAILED = 2,
        CUSPARSE_STATUS_INVALID_VALUE = 3,
        CUSPARSE_STATUS_ARCH_MISMATCH = 4,
        CUSPARSE_STATUS_MAPPING_ERROR = 5,
        CUSPARSE_STATUS_EXECUTION_FAILED = 6,
        CUSPARSE_STATUS_INTERNAL_ERROR = 7,
        CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSPARSE_STATUS_ZERO_PIVOT = 9,
        CUSPARSE_STATUS_NOT_SUPPORTED = 10,
        CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_STATUS_SUCCESS: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_NOT_INITIALIZED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ALLOC_FAILED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INVALID_VALUE: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ARCH_MISMATCH: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_MAPPING_ERROR: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_EXECUTION_FAILED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INTERNAL_ERROR: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ZERO_PIVOT: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ZERO_PIVOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_NOT_SUPPORTED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INSUFFICIENT_RESOURCES;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparsePointerMode_t>.
    pub enum cusparsePointerMode_t: u32 {
        CUSPARSE_POINTER_MODE_HOST = 0,
        CUSPARSE_POINTER_MODE_DEVICE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_POINTER_MODE_HOST: cusparsePointerMode_t = cusparsePointerMode_t::CUSPARSE_POINTER_MODE_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_POINTER_MODE_DEVICE: cusparsePointerMode_t = cusparsePointerMode_t::CUSPARSE_POINTER_MODE_DEVICE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseAction_t>.
    pub enum cusparseAction_t: u32 {
        CUSPARSE_ACTION_SYMBOLIC = 0,
        CUSPARSE_ACTION_NUMERIC = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_ACTION_SYMBOLIC: cusparseAction_t = cusparseAction_t::CUSPARSE_ACTION_SYMBOLIC;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_ACTION_NUMERIC: cusparseAction_t = cusparseAction_t::CUSPARSE_ACTION_NUMERIC;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseMatrixType_t>.
    pub enum cusparseMatrixType_t: u32 {
        CUSPARSE_MATRIX_TYPE_GENERAL = 0,
        CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
        CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
        CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_MATRIX_TYPE_GENERAL: cusparseMatrixType_t = cusparseMatrixType_t::CUSPARSE_MATRIX_TYPE_GENERAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_MATRIX_TYPE_SYMMETRIC: cusparseMatrixType_t = cusparseMatrixType_t::CUSPARSE_MATRIX_TYPE_SYMMETRIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_MATRIX_TYPE_HERMITIAN: cusparseMatrixType_t = cusparseMatrixType_t::CUSPARSE_MATRIX_TYPE_HERMITIAN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_MATRIX_TYPE_TRIANGULAR: cusparseMatrixType_t = cusparseMatrixType_t::CUSPARSE_MATRIX_TYPE_TRIANGULAR;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseFillMode_t>.
    pub enum cusparseFillMode_t: u32 {
        CUSPARSE_FILL_MODE_LOWER = 0,
        CUSPARSE_FILL_MODE_UPPER = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_FILL_MODE_LOWER: cusparseFillMode_t = cusparseFillMode_t::CUSPARSE_FILL_MODE_LOWER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_FILL_MODE_UPPER: cusparseFillMode_t = cusparseFillMode_t::CUSPARSE_FILL_MODE_UPPER;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDiagType_t>.
    pub enum cusparseDiagType_t: u32 {
        CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
        CUSPARSE_DIAG_TYPE_UNIT = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_DIAG_TYPE_NON_UNIT: cusparseDiagType_t = cusparseDiagType_t::CUSPARSE_DIAG_TYPE_NON_UNIT;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_DIAG_TYPE_UNIT: cusparseDiagType_t = cusparseDiagType_t::CUSPARSE_DIAG_TYPE_UNIT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseIndexBase_t>.
    pub enum cusparseIndexBase_t: u32 {
        CUSPARSE_INDEX_BASE_ZERO = 0,
        CUSPARSE_INDEX_BASE_ONE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_INDEX_BASE_ZERO: cusparseIndexBase_t = cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ZERO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_INDEX_BASE_ONE: cusparseIndexBase_t = cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ONE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseOperation_t>.
    pub enum cusparseOperation_t: u32 {
        CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
        CUSPARSE_OPERATION_TRANSPOSE = 1,
        CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_OPERATION_NON_TRANSPOSE: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_OPERATION_TRANSPOSE: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_TRANSPOSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDirection_t>.
    pub enum cusparseDirection_t: u32 {
        CUSPARSE_DIRECTION_ROW = 0,
        CUSPARSE_DIRECTION_COLUMN = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_DIRECTION_ROW: cusparseDirection_t = cusparseDirection_t::CUSPARSE_DIRECTION_ROW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_DIRECTION_COLUMN: cusparseDirection_t = cusparseDirection_t::CUSPARSE_DIRECTION_COLUMN;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSolvePolicy_t>.
    #[deprecated]
    pub enum cusparseSolvePolicy_t: u32 {
        CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
        CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
    }
}
#[allow(dead_code, missing_docs, deprecated)]
#[rustfmt::skip]
pub const CUSPARSE_SOLVE_POLICY_NO_LEVEL: cusparseSolvePolicy_t = cusparseSolvePolicy_t::CUSPARSE_SOLVE_POLICY_NO_LEVEL;
#[allow(dead_code, missing_docs, deprecated)]
#[rustfmt::skip]
pub const CUSPARSE_SOLVE_POLICY_USE_LEVEL: cusparseSolvePolicy_t = cusparseSolvePolicy_t::CUSPARSE_SOLVE_POLICY_USE_LEVEL;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseColorAlg_t>.
    #[deprecated]
    pub enum cusparseColorAlg_t: u32 {
        CUSPARSE_COLOR_ALG0 = 0,
        CUSPARSE_COLOR_ALG1 = 1,
    }
}
#[allow(dead_code, missing_docs, deprecated)]
pub const CUSPARSE_COLOR_ALG0: cusparseColorAlg_t = cusparseColorAlg_t::CUSPARSE_COLOR_ALG0;
#[allow(dead_code, missing_docs, deprecated)]
pub const CUSPARSE_COLOR_ALG1: cusparseColorAlg_t = cusparseColorAlg_t::CUSPARSE_COLOR_ALG1;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerCallback_t>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cusparseLoggerCallback_t = Option<unsafe extern "C" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2CscAlg_t>.
    pub enum cusparseCsr2CscAlg_t: u32 {
        CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
        CUSPARSE_CSR2CSC_ALG1 = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_CSR2CSC_ALG_DEFAULT: cusparseCsr2CscAlg_t = cusparseCsr2CscAlg_t::CUSPARSE_CSR2CSC_ALG_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_CSR2CSC_ALG1: cusparseCsr2CscAlg_t = cusparseCsr2CscAlg_t::CUSPARSE_CSR2CSC_ALG1;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseFormat_t>.
    pub enum cusparseFormat_t: u32 {
        CUSPARSE_FORMAT_CSR = 1,
        CUSPARSE_FORMAT_CSC = 2,
        CUSPARSE_FORMAT_COO = 3,
        CUSPARSE_FORMAT_BLOCKED_ELL = 5,
        CUSPARSE_FORMAT_BSR = 6,
        CUSPARSE_FORMAT_SLICED_ELLPACK = 7,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_FORMAT_CSR: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_CSR;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_FORMAT_CSC: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_CSC;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_FORMAT_COO: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_COO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_FORMAT_BLOCKED_ELL: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_BLOCKED_ELL;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_FORMAT_BSR: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_BSR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_FORMAT_SLICED_ELLPACK: cusparseFormat_t = cusparseFormat_t::CUSPARSE_FORMAT_SLICED_ELLPACK;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseOrder_t>.
    pub enum cusparseOrder_t: u32 {
        CUSPARSE_ORDER_COL = 1,
        CUSPARSE_ORDER_ROW = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_ORDER_COL: cusparseOrder_t = cusparseOrder_t::CUSPARSE_ORDER_COL;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_ORDER_ROW: cusparseOrder_t = cusparseOrder_t::CUSPARSE_ORDER_ROW;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseIndexType_t>.
    pub enum cusparseIndexType_t: u32 {
        CUSPARSE_INDEX_16U = 1,
        CUSPARSE_INDEX_32I = 2,
        CUSPARSE_INDEX_64I = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_INDEX_16U: cusparseIndexType_t = cusparseIndexType_t::CUSPARSE_INDEX_16U;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_INDEX_32I: cusparseIndexType_t = cusparseIndexType_t::CUSPARSE_INDEX_32I;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_INDEX_64I: cusparseIndexType_t = cusparseIndexType_t::CUSPARSE_INDEX_64I;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecDescr_t>.
    pub struct cusparseSpVecDescr_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecDescr_t>.
    pub struct cusparseDnVecDescr_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatDescr_t>.
    pub struct cusparseSpMatDescr_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatDescr_t>.
    pub struct cusparseDnMatDescr_t;
}

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecDescr_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cusparseConstSpVecDescr_t = cusparseSpVecDescr_t;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecDescr_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cusparseConstDnVecDescr_t = cusparseDnVecDescr_t;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpMatDescr_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cusparseConstSpMatDescr_t = cusparseSpMatDescr_t;

/// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatDescr_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cusparseConstDnMatDescr_t = cusparseDnMatDescr_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatAttribute_t>.
    pub enum cusparseSpMatAttribute_t: u32 {
        CUSPARSE_SPMAT_FILL_MODE = 0,
        CUSPARSE_SPMAT_DIAG_TYPE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMAT_FILL_MODE: cusparseSpMatAttribute_t = cusparseSpMatAttribute_t::CUSPARSE_SPMAT_FILL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMAT_DIAG_TYPE: cusparseSpMatAttribute_t = cusparseSpMatAttribute_t::CUSPARSE_SPMAT_DIAG_TYPE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDenseAlg_t>.
    pub enum cusparseSparseToDenseAlg_t: u32 {
        CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPARSETODENSE_ALG_DEFAULT: cusparseSparseToDenseAlg_t = cusparseSparseToDenseAlg_t::CUSPARSE_SPARSETODENSE_ALG_DEFAULT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparseAlg_t>.
    pub enum cusparseDenseToSparseAlg_t: u32 {
        CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: cusparseDenseToSparseAlg_t = cusparseDenseToSparseAlg_t::CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMVAlg_t>.
    pub enum cusparseSpMVAlg_t: u32 {
        CUSPARSE_SPMV_ALG_DEFAULT = 0,
        CUSPARSE_SPMV_CSR_ALG1 = 2,
        CUSPARSE_SPMV_CSR_ALG2 = 3,
        CUSPARSE_SPMV_COO_ALG1 = 1,
        CUSPARSE_SPMV_COO_ALG2 = 4,
        CUSPARSE_SPMV_SELL_ALG1 = 5,
        #[since(12.6)]
        CUSPARSE_SPMV_BSR_ALG1 = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMV_ALG_DEFAULT: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_ALG_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_CSR_ALG1: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_CSR_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_CSR_ALG2: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_CSR_ALG2;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_COO_ALG1: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_COO_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_COO_ALG2: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_COO_ALG2;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_SELL_ALG1: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_SELL_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMV_BSR_ALG1: cusparseSpMVAlg_t = cusparseSpMVAlg_t::CUSPARSE_SPMV_BSR_ALG1;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVAlg_t>.
    pub enum cusparseSpSVAlg_t: u32 {
        CUSPARSE_SPSV_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSV_ALG_DEFAULT: cusparseSpSVAlg_t = cusparseSpSVAlg_t::CUSPARSE_SPSV_ALG_DEFAULT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVUpdate_t>.
    pub enum cusparseSpSVUpdate_t: u32 {
        CUSPARSE_SPSV_UPDATE_GENERAL = 0,
        CUSPARSE_SPSV_UPDATE_DIAGONAL = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSV_UPDATE_GENERAL: cusparseSpSVUpdate_t = cusparseSpSVUpdate_t::CUSPARSE_SPSV_UPDATE_GENERAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSV_UPDATE_DIAGONAL: cusparseSpSVUpdate_t = cusparseSpSVUpdate_t::CUSPARSE_SPSV_UPDATE_DIAGONAL;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVDescr_t>.
    pub struct cusparseSpSVDescr_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMAlg_t>.
    pub enum cusparseSpSMAlg_t: u32 {
        CUSPARSE_SPSM_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSM_ALG_DEFAULT: cusparseSpSMAlg_t = cusparseSpSMAlg_t::CUSPARSE_SPSM_ALG_DEFAULT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMUpdate_t>.
    #[since(12.5)]
    pub enum cusparseSpSMUpdate_t: u32 {
        CUSPARSE_SPSM_UPDATE_GENERAL = 0,
        CUSPARSE_SPSM_UPDATE_DIAGONAL = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSM_UPDATE_GENERAL: cusparseSpSMUpdate_t = cusparseSpSMUpdate_t::CUSPARSE_SPSM_UPDATE_GENERAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPSM_UPDATE_DIAGONAL: cusparseSpSMUpdate_t = cusparseSpSMUpdate_t::CUSPARSE_SPSM_UPDATE_DIAGONAL;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMDescr_t>.
    pub struct cusparseSpSMDescr_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMAlg_t>.
    pub enum cusparseSpMMAlg_t: u32 {
        CUSPARSE_SPMM_ALG_DEFAULT = 0,
        CUSPARSE_SPMM_COO_ALG1 = 1,
        CUSPARSE_SPMM_COO_ALG2 = 2,
        CUSPARSE_SPMM_COO_ALG3 = 3,
        CUSPARSE_SPMM_COO_ALG4 = 5,
        CUSPARSE_SPMM_CSR_ALG1 = 4,
        CUSPARSE_SPMM_CSR_ALG2 = 6,
        CUSPARSE_SPMM_CSR_ALG3 = 12,
        CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
        #[since(12.5)]
        CUSPARSE_SPMM_BSR_ALG1 = 14,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMM_ALG_DEFAULT: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_ALG_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_COO_ALG1: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_COO_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_COO_ALG2: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_COO_ALG2;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_COO_ALG3: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_COO_ALG3;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_COO_ALG4: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_COO_ALG4;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_CSR_ALG1: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_CSR_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_CSR_ALG2: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_CSR_ALG2;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_CSR_ALG3: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_CSR_ALG3;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMM_BLOCKED_ELL_ALG1: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_BLOCKED_ELL_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPMM_BSR_ALG1: cusparseSpMMAlg_t = cusparseSpMMAlg_t::CUSPARSE_SPMM_BSR_ALG1;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMAlg_t>.
    pub enum cusparseSpGEMMAlg_t: u32 {
        CUSPARSE_SPGEMM_DEFAULT = 0,
        CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
        CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
        CUSPARSE_SPGEMM_ALG1 = 3,
        CUSPARSE_SPGEMM_ALG2 = 4,
        CUSPARSE_SPGEMM_ALG3 = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPGEMM_DEFAULT: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPGEMM_ALG1: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_ALG1;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPGEMM_ALG2: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_ALG2;
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_SPGEMM_ALG3: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_ALG3;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMDescr_t>.
    pub struct cusparseSpGEMMDescr_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMMAlg_t>.
    pub enum cusparseSDDMMAlg_t: u32 {
        CUSPARSE_SDDMM_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SDDMM_ALG_DEFAULT: cusparseSDDMMAlg_t = cusparseSDDMMAlg_t::CUSPARSE_SDDMM_ALG_DEFAULT;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOpPlan_t>.
    pub struct cusparseSpMMOpPlan_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOpAlg_t>.
    pub enum cusparseSpMMOpAlg_t: u32 {
        CUSPARSE_SPMM_OP_ALG_DEFAULT = 0,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_SPMM_OP_ALG_DEFAULT: cusparseSpMMOpAlg_t = cusparseSpMMOpAlg_t::CUSPARSE_SPMM_OP_ALG_DEFAULT;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=>.
    #[env = "NATIVE_STRUCT_LIBCUSPARSE"]
    #[candidates(cfg(unix), "libcusparse.so.12")]
    #[candidates(cfg(windows), "cusparse64_12.dll")]
    #[title = "cuSPARSE"]
    #[install = "pip install nvidia-cusparse for CUDA 13, or nvidia-cusparse-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cusparse"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuSPARSE")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 6>)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(cusparseStatus_t, message = cusparseGetErrorString)]
    pub struct Cusparse;

    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreate>.
    fn cusparseCreate(handle: *mut cusparseHandle_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroy>.
    fn cusparseDestroy(handle: cusparseHandle_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetVersion>.
    fn cusparseGetVersion(handle: cusparseHandle_t, version: *mut c_int) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetProperty>.
    fn cusparseGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetErrorName>.
    fn cusparseGetErrorName(status: cusparseStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetErrorString>.
    fn cusparseGetErrorString(status: cusparseStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetStream>.
    fn cusparseSetStream(handle: cusparseHandle_t, streamId: cudaStream_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetStream>.
    fn cusparseGetStream(handle: cusparseHandle_t, streamId: *mut cudaStream_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetPointerMode>.
    fn cusparseGetPointerMode(
        handle: cusparseHandle_t,
        mode: *mut cusparsePointerMode_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetPointerMode>.
    fn cusparseSetPointerMode(
        handle: cusparseHandle_t,
        mode: cusparsePointerMode_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetCallback>.
    fn cusparseLoggerSetCallback(callback: cusparseLoggerCallback_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetFile>.
    fn cusparseLoggerSetFile(file: *mut c_void) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerOpenFile>.
    fn cusparseLoggerOpenFile(logFile: *const c_char) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetLevel>.
    fn cusparseLoggerSetLevel(level: c_int) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetMask>.
    fn cusparseLoggerSetMask(mask: c_int) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerForceDisable>.
    fn cusparseLoggerForceDisable() -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateMatDescr>.
    fn cusparseCreateMatDescr(descrA: *mut cusparseMatDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyMatDescr>.
    fn cusparseDestroyMatDescr(descrA: cusparseMatDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatType>.
    fn cusparseSetMatType(
        descrA: cusparseMatDescr_t,
        r#type: cusparseMatrixType_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatType>.
    fn cusparseGetMatType(descrA: cusparseMatDescr_t) -> cusparseMatrixType_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatFillMode>.
    fn cusparseSetMatFillMode(
        descrA: cusparseMatDescr_t,
        fillMode: cusparseFillMode_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatFillMode>.
    fn cusparseGetMatFillMode(descrA: cusparseMatDescr_t) -> cusparseFillMode_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatDiagType>.
    fn cusparseSetMatDiagType(
        descrA: cusparseMatDescr_t,
        diagType: cusparseDiagType_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatDiagType>.
    fn cusparseGetMatDiagType(descrA: cusparseMatDescr_t) -> cusparseDiagType_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatIndexBase>.
    fn cusparseSetMatIndexBase(
        descrA: cusparseMatDescr_t,
        base: cusparseIndexBase_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatIndexBase>.
    fn cusparseGetMatIndexBase(descrA: cusparseMatDescr_t) -> cusparseIndexBase_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsric02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateCsric02Info(info: *mut csric02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsric02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyCsric02Info(info: csric02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsric02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateBsric02Info(info: *mut bsric02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsric02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyBsric02Info(info: bsric02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsrilu02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateCsrilu02Info(info: *mut csrilu02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsrilu02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyCsrilu02Info(info: csrilu02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrilu02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateBsrilu02Info(info: *mut bsrilu02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrilu02Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyBsrilu02Info(info: bsrilu02Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrsv2Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateBsrsv2Info(info: *mut bsrsv2Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrsv2Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyBsrsv2Info(info: bsrsv2Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrsm2Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateBsrsm2Info(info: *mut bsrsm2Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrsm2Info>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyBsrsm2Info(info: bsrsm2Info_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsru2csrInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateCsru2csrInfo(info: *mut csru2csrInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsru2csrInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyCsru2csrInfo(info: csru2csrInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateColorInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreateColorInfo(info: *mut cusparseColorInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyColorInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyColorInfo(info: cusparseColorInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreatePruneInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCreatePruneInfo(info: *mut pruneInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyPruneInfo>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDestroyPruneInfo(info: pruneInfo_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgemvi>.
    #[deprecated]
    fn cusparseSgemvi(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        nnz: c_int,
        xVal: *const f32,
        xInd: *const c_int,
        beta: *const f32,
        y: *mut f32,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgemvi_bufferSize>.
    #[deprecated]
    fn cusparseSgemvi_bufferSize(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgemvi>.
    #[deprecated]
    fn cusparseDgemvi(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        nnz: c_int,
        xVal: *const f64,
        xInd: *const c_int,
        beta: *const f64,
        y: *mut f64,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgemvi_bufferSize>.
    #[deprecated]
    fn cusparseDgemvi_bufferSize(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgemvi>.
    #[deprecated]
    fn cusparseCgemvi(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        nnz: c_int,
        xVal: *const cuComplex,
        xInd: *const c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgemvi_bufferSize>.
    #[deprecated]
    fn cusparseCgemvi_bufferSize(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgemvi>.
    #[deprecated]
    fn cusparseZgemvi(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        nnz: c_int,
        xVal: *const cuDoubleComplex,
        xInd: *const c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgemvi_bufferSize>.
    #[deprecated]
    fn cusparseZgemvi_bufferSize(
        handle: cusparseHandle_t,
        transA: cusparseOperation_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrmv>.
    #[deprecated]
    fn cusparseSbsrmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const f32,
        beta: *const f32,
        y: *mut f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrmv>.
    #[deprecated]
    fn cusparseDbsrmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const f64,
        beta: *const f64,
        y: *mut f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrmv>.
    #[deprecated]
    fn cusparseCbsrmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const cuComplex,
        beta: *const cuComplex,
        y: *mut cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrmv>.
    #[deprecated]
    fn cusparseZbsrmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const cuDoubleComplex,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrxmv>.
    #[deprecated]
    fn cusparseSbsrxmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        sizeOfMask: c_int,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const f32,
        beta: *const f32,
        y: *mut f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrxmv>.
    #[deprecated]
    fn cusparseDbsrxmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        sizeOfMask: c_int,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const f64,
        beta: *const f64,
        y: *mut f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrxmv>.
    #[deprecated]
    fn cusparseCbsrxmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        sizeOfMask: c_int,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const cuComplex,
        beta: *const cuComplex,
        y: *mut cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrxmv>.
    #[deprecated]
    fn cusparseZbsrxmv(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        sizeOfMask: c_int,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        x: *const cuDoubleComplex,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrsv2_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXbsrsv2_zeroPivot(
        handle: cusparseHandle_t,
        info: bsrsv2Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsv2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsv2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsv2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsv2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        info: bsrsv2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        info: bsrsv2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        info: bsrsv2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *mut cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        info: bsrsv2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsv2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsv2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsv2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsv2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsv2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        f: *const f32,
        x: *mut f32,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsv2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        f: *const f64,
        x: *mut f64,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsv2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        f: *const cuComplex,
        x: *mut cuComplex,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsv2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        mb: c_int,
        nnzb: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        info: bsrsv2Info_t,
        f: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrmm>.
    #[deprecated]
    fn cusparseSbsrmm(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        kb: c_int,
        nnzb: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrmm>.
    #[deprecated]
    fn cusparseDbsrmm(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        kb: c_int,
        nnzb: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrmm>.
    #[deprecated]
    fn cusparseCbsrmm(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        kb: c_int,
        nnzb: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrmm>.
    #[deprecated]
    fn cusparseZbsrmm(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        kb: c_int,
        nnzb: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockSize: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrsm2_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXbsrsm2_zeroPivot(
        handle: cusparseHandle_t,
        info: bsrsm2Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsm2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsm2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsm2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsm2_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transB: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsm2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsm2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsm2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsm2_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrsm2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        B: *const f32,
        ldb: c_int,
        X: *mut f32,
        ldx: c_int,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrsm2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        B: *const f64,
        ldb: c_int,
        X: *mut f64,
        ldx: c_int,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrsm2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        B: *const cuComplex,
        ldb: c_int,
        X: *mut cuComplex,
        ldx: c_int,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_solve>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrsm2_solve(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        transA: cusparseOperation_t,
        transXY: cusparseOperation_t,
        mb: c_int,
        n: c_int,
        nnzb: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrsm2Info_t,
        B: *const cuDoubleComplex,
        ldb: c_int,
        X: *mut cuDoubleComplex,
        ldx: c_int,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: csrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: csrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: csrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: csrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrilu02_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXcsrilu02_zeroPivot(
        handle: cusparseHandle_t,
        info: csrilu02Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrilu02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrilu02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrilu02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrilu02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f32,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f64,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuComplex,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuDoubleComplex,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrilu02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrilu02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrilu02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrilu02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrilu02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrilu02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrilu02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrilu02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: bsrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: bsrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: bsrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_numericBoost>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrilu02_numericBoost(
        handle: cusparseHandle_t,
        info: bsrilu02Info_t,
        enable_boost: c_int,
        tol: *mut f64,
        boost_val: *mut cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrilu02_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXbsrilu02_zeroPivot(
        handle: cusparseHandle_t,
        info: bsrilu02Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrilu02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrilu02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrilu02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrilu02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrilu02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrilu02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrilu02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrilu02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsrilu02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsrilu02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsrilu02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsrilu02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsric02_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXcsric02_zeroPivot(
        handle: cusparseHandle_t,
        info: csric02Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsric02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsric02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsric02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsric02_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f32,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f64,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuComplex,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuDoubleComplex,
        csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int,
        info: csric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsric02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsric02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsric02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsric02_analysis(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsric02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsric02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsric02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsric02(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        info: csric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsric02_zeroPivot>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseXbsric02_zeroPivot(
        handle: cusparseHandle_t,
        info: bsric02Info_t,
        position: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsric02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsric02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsric02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_bufferSize>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsric02_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsric02_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockSize: c_int,
        info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsric02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsric02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsric02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_analysis>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsric02_analysis(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSbsric02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDbsric02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCbsric02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZbsric02(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        blockDim: c_int,
        info: bsric02Info_t,
        policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_bufferSizeExt>.
    fn cusparseSgtsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        B: *const f32,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_bufferSizeExt>.
    fn cusparseDgtsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        B: *const f64,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_bufferSizeExt>.
    fn cusparseCgtsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        B: *const cuComplex,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_bufferSizeExt>.
    fn cusparseZgtsv2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2>.
    fn cusparseSgtsv2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        B: *mut f32,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2>.
    fn cusparseDgtsv2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        B: *mut f64,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2>.
    fn cusparseCgtsv2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        B: *mut cuComplex,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2>.
    fn cusparseZgtsv2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_nopivot_bufferSizeExt>.
    fn cusparseSgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        B: *const f32,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_nopivot_bufferSizeExt>.
    fn cusparseDgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        B: *const f64,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_nopivot_bufferSizeExt>.
    fn cusparseCgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        B: *const cuComplex,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_nopivot_bufferSizeExt>.
    fn cusparseZgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_nopivot>.
    fn cusparseSgtsv2_nopivot(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        B: *mut f32,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_nopivot>.
    fn cusparseDgtsv2_nopivot(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        B: *mut f64,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_nopivot>.
    fn cusparseCgtsv2_nopivot(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        B: *mut cuComplex,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_nopivot>.
    fn cusparseZgtsv2_nopivot(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        B: *mut cuDoubleComplex,
        ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2StridedBatch_bufferSizeExt>.
    fn cusparseSgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        x: *const f32,
        batchCount: c_int,
        batchStride: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2StridedBatch_bufferSizeExt>.
    fn cusparseDgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        x: *const f64,
        batchCount: c_int,
        batchStride: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2StridedBatch_bufferSizeExt>.
    fn cusparseCgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        x: *const cuComplex,
        batchCount: c_int,
        batchStride: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2StridedBatch_bufferSizeExt>.
    fn cusparseZgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        batchCount: c_int,
        batchStride: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2StridedBatch>.
    fn cusparseSgtsv2StridedBatch(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        x: *mut f32,
        batchCount: c_int,
        batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2StridedBatch>.
    fn cusparseDgtsv2StridedBatch(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        x: *mut f64,
        batchCount: c_int,
        batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2StridedBatch>.
    fn cusparseCgtsv2StridedBatch(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        x: *mut cuComplex,
        batchCount: c_int,
        batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2StridedBatch>.
    fn cusparseZgtsv2StridedBatch(
        handle: cusparseHandle_t,
        m: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        batchCount: c_int,
        batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsvInterleavedBatch_bufferSizeExt>.
    fn cusparseSgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        x: *const f32,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsvInterleavedBatch_bufferSizeExt>.
    fn cusparseDgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        x: *const f64,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsvInterleavedBatch_bufferSizeExt>.
    fn cusparseCgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        x: *const cuComplex,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsvInterleavedBatch_bufferSizeExt>.
    fn cusparseZgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsvInterleavedBatch>.
    fn cusparseSgtsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *mut f32,
        d: *mut f32,
        du: *mut f32,
        x: *mut f32,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsvInterleavedBatch>.
    fn cusparseDgtsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *mut f64,
        d: *mut f64,
        du: *mut f64,
        x: *mut f64,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsvInterleavedBatch>.
    fn cusparseCgtsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *mut cuComplex,
        d: *mut cuComplex,
        du: *mut cuComplex,
        x: *mut cuComplex,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsvInterleavedBatch>.
    fn cusparseZgtsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        dl: *mut cuDoubleComplex,
        d: *mut cuDoubleComplex,
        du: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgpsvInterleavedBatch_bufferSizeExt>.
    fn cusparseSgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *const f32,
        dl: *const f32,
        d: *const f32,
        du: *const f32,
        dw: *const f32,
        x: *const f32,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgpsvInterleavedBatch_bufferSizeExt>.
    fn cusparseDgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *const f64,
        dl: *const f64,
        d: *const f64,
        du: *const f64,
        dw: *const f64,
        x: *const f64,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgpsvInterleavedBatch_bufferSizeExt>.
    fn cusparseCgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *const cuComplex,
        dl: *const cuComplex,
        d: *const cuComplex,
        du: *const cuComplex,
        dw: *const cuComplex,
        x: *const cuComplex,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgpsvInterleavedBatch_bufferSizeExt>.
    fn cusparseZgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *const cuDoubleComplex,
        dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex,
        du: *const cuDoubleComplex,
        dw: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgpsvInterleavedBatch>.
    fn cusparseSgpsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *mut f32,
        dl: *mut f32,
        d: *mut f32,
        du: *mut f32,
        dw: *mut f32,
        x: *mut f32,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgpsvInterleavedBatch>.
    fn cusparseDgpsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *mut f64,
        dl: *mut f64,
        d: *mut f64,
        du: *mut f64,
        dw: *mut f64,
        x: *mut f64,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgpsvInterleavedBatch>.
    fn cusparseCgpsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *mut cuComplex,
        dl: *mut cuComplex,
        d: *mut cuComplex,
        du: *mut cuComplex,
        dw: *mut cuComplex,
        x: *mut cuComplex,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgpsvInterleavedBatch>.
    fn cusparseZgpsvInterleavedBatch(
        handle: cusparseHandle_t,
        algo: c_int,
        m: c_int,
        ds: *mut cuDoubleComplex,
        dl: *mut cuDoubleComplex,
        d: *mut cuDoubleComplex,
        du: *mut cuDoubleComplex,
        dw: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex,
        batchCount: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrgeam2_bufferSizeExt>.
    fn cusparseScsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const f32,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const f32,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrgeam2_bufferSizeExt>.
    fn cusparseDcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const f64,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const f64,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrgeam2_bufferSizeExt>.
    fn cusparseCcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const cuComplex,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const cuComplex,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const cuComplex,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrgeam2_bufferSizeExt>.
    fn cusparseZcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const cuDoubleComplex,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const cuDoubleComplex,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const cuDoubleComplex,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrgeam2Nnz>.
    fn cusparseXcsrgeam2Nnz(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        workspace: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrgeam2>.
    fn cusparseScsrgeam2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const f32,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const f32,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrgeam2>.
    fn cusparseDcsrgeam2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const f64,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const f64,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrgeam2>.
    fn cusparseCcsrgeam2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const cuComplex,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const cuComplex,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrgeam2>.
    fn cusparseZcsrgeam2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t,
        nnzA: c_int,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        beta: *const cuDoubleComplex,
        descrB: cusparseMatDescr_t,
        nnzB: c_int,
        csrSortedValB: *const cuDoubleComplex,
        csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuDoubleComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrcolor>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsrcolor(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        fractionToColor: *const f32,
        ncolors: *mut c_int,
        coloring: *mut c_int,
        reordering: *mut c_int,
        info: cusparseColorInfo_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrcolor>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsrcolor(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        fractionToColor: *const f64,
        ncolors: *mut c_int,
        coloring: *mut c_int,
        reordering: *mut c_int,
        info: cusparseColorInfo_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrcolor>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsrcolor(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        fractionToColor: *const f32,
        ncolors: *mut c_int,
        coloring: *mut c_int,
        reordering: *mut c_int,
        info: cusparseColorInfo_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrcolor>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsrcolor(
        handle: cusparseHandle_t,
        m: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        fractionToColor: *const f64,
        ncolors: *mut c_int,
        coloring: *mut c_int,
        reordering: *mut c_int,
        info: cusparseColorInfo_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSnnz>.
    fn cusparseSnnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        A: *const f32,
        lda: c_int,
        nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnnz>.
    fn cusparseDnnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        A: *const f64,
        lda: c_int,
        nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCnnz>.
    fn cusparseCnnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        A: *const cuComplex,
        lda: c_int,
        nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZnnz>.
    fn cusparseZnnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        A: *const cuDoubleComplex,
        lda: c_int,
        nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSnnz_compress>.
    #[deprecated]
    fn cusparseSnnz_compress(
        handle: cusparseHandle_t,
        m: c_int,
        descr: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        nnzPerRow: *mut c_int,
        nnzC: *mut c_int,
        tol: f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnnz_compress>.
    #[deprecated]
    fn cusparseDnnz_compress(
        handle: cusparseHandle_t,
        m: c_int,
        descr: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        nnzPerRow: *mut c_int,
        nnzC: *mut c_int,
        tol: f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCnnz_compress>.
    #[deprecated]
    fn cusparseCnnz_compress(
        handle: cusparseHandle_t,
        m: c_int,
        descr: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        nnzPerRow: *mut c_int,
        nnzC: *mut c_int,
        tol: cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZnnz_compress>.
    #[deprecated]
    fn cusparseZnnz_compress(
        handle: cusparseHandle_t,
        m: c_int,
        descr: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        nnzPerRow: *mut c_int,
        nnzC: *mut c_int,
        tol: cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2csr_compress>.
    #[deprecated]
    fn cusparseScsr2csr_compress(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int,
        nnzA: c_int,
        nnzPerRow: *const c_int,
        csrSortedValC: *mut f32,
        csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int,
        tol: f32,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2csr_compress>.
    #[deprecated]
    fn cusparseDcsr2csr_compress(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int,
        nnzA: c_int,
        nnzPerRow: *const c_int,
        csrSortedValC: *mut f64,
        csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int,
        tol: f64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2csr_compress>.
    #[deprecated]
    fn cusparseCcsr2csr_compress(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int,
        nnzA: c_int,
        nnzPerRow: *const c_int,
        csrSortedValC: *mut cuComplex,
        csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int,
        tol: cuComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2csr_compress>.
    #[deprecated]
    fn cusparseZcsr2csr_compress(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int,
        nnzA: c_int,
        nnzPerRow: *const c_int,
        csrSortedValC: *mut cuDoubleComplex,
        csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int,
        tol: cuDoubleComplex,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoo2csr>.
    fn cusparseXcoo2csr(
        handle: cusparseHandle_t,
        cooRowInd: *const c_int,
        nnz: c_int,
        m: c_int,
        csrSortedRowPtr: *mut c_int,
        idxBase: cusparseIndexBase_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2coo>.
    fn cusparseXcsr2coo(
        handle: cusparseHandle_t,
        csrSortedRowPtr: *const c_int,
        nnz: c_int,
        m: c_int,
        cooRowInd: *mut c_int,
        idxBase: cusparseIndexBase_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2bsrNnz>.
    #[deprecated]
    fn cusparseXcsr2bsrNnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2bsr>.
    #[deprecated]
    fn cusparseScsr2bsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f32,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2bsr>.
    #[deprecated]
    fn cusparseDcsr2bsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f64,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2bsr>.
    #[deprecated]
    fn cusparseCcsr2bsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2bsr>.
    #[deprecated]
    fn cusparseZcsr2bsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuDoubleComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsr2csr>.
    #[deprecated]
    fn cusparseSbsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsr2csr>.
    #[deprecated]
    fn cusparseDbsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsr2csr>.
    #[deprecated]
    fn cusparseCbsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsr2csr>.
    #[deprecated]
    fn cusparseZbsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        blockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuDoubleComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc_bufferSize>.
    fn cusparseSgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc_bufferSize>.
    fn cusparseDgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc_bufferSize>.
    fn cusparseCgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc_bufferSize>.
    fn cusparseZgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc_bufferSizeExt>.
    fn cusparseSgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc_bufferSizeExt>.
    fn cusparseDgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc_bufferSizeExt>.
    fn cusparseCgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc_bufferSizeExt>.
    fn cusparseZgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc>.
    fn cusparseSgebsr2gebsc(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        bscVal: *mut f32,
        bscRowInd: *mut c_int,
        bscColPtr: *mut c_int,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc>.
    fn cusparseDgebsr2gebsc(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        bscVal: *mut f64,
        bscRowInd: *mut c_int,
        bscColPtr: *mut c_int,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc>.
    fn cusparseCgebsr2gebsc(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        bscVal: *mut cuComplex,
        bscRowInd: *mut c_int,
        bscColPtr: *mut c_int,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc>.
    fn cusparseZgebsr2gebsc(
        handle: cusparseHandle_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        bscVal: *mut cuDoubleComplex,
        bscRowInd: *mut c_int,
        bscColPtr: *mut c_int,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXgebsr2csr>.
    #[deprecated]
    fn cusparseXgebsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2csr>.
    #[deprecated]
    fn cusparseSgebsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2csr>.
    #[deprecated]
    fn cusparseDgebsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2csr>.
    #[deprecated]
    fn cusparseCgebsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2csr>.
    #[deprecated]
    fn cusparseZgebsr2csr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuDoubleComplex,
        csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr_bufferSize>.
    fn cusparseScsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr_bufferSize>.
    fn cusparseDcsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr_bufferSize>.
    fn cusparseCcsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr_bufferSize>.
    fn cusparseZcsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr_bufferSizeExt>.
    fn cusparseScsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr_bufferSizeExt>.
    fn cusparseDcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr_bufferSizeExt>.
    fn cusparseCcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr_bufferSizeExt>.
    fn cusparseZcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2gebsrNnz>.
    fn cusparseXcsr2gebsrNnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedRowPtrC: *mut c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr>.
    fn cusparseScsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f32,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr>.
    fn cusparseDcsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f64,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr>.
    fn cusparseCcsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr>.
    fn cusparseZcsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        m: c_int,
        n: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuDoubleComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDim: c_int,
        colBlockDim: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr_bufferSize>.
    #[deprecated]
    fn cusparseSgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr_bufferSize>.
    #[deprecated]
    fn cusparseDgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr_bufferSize>.
    #[deprecated]
    fn cusparseCgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr_bufferSize>.
    #[deprecated]
    fn cusparseZgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr_bufferSizeExt>.
    #[deprecated]
    fn cusparseSgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr_bufferSizeExt>.
    #[deprecated]
    fn cusparseDgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr_bufferSizeExt>.
    #[deprecated]
    fn cusparseCgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr_bufferSizeExt>.
    #[deprecated]
    fn cusparseZgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXgebsr2gebsrNnz>.
    #[deprecated]
    fn cusparseXgebsr2gebsrNnz(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedRowPtrC: *mut c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr>.
    #[deprecated]
    fn cusparseSgebsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f32,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr>.
    #[deprecated]
    fn cusparseDgebsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f64,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr>.
    #[deprecated]
    fn cusparseCgebsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr>.
    #[deprecated]
    fn cusparseZgebsr2gebsr(
        handle: cusparseHandle_t,
        dirA: cusparseDirection_t,
        mb: c_int,
        nb: c_int,
        nnzb: c_int,
        descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int,
        colBlockDimA: c_int,
        descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuDoubleComplex,
        bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int,
        rowBlockDimC: c_int,
        colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateIdentityPermutation>.
    #[deprecated]
    fn cusparseCreateIdentityPermutation(
        handle: cusparseHandle_t,
        n: c_int,
        p: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosort_bufferSizeExt>.
    fn cusparseXcoosort_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        cooRowsA: *const c_int,
        cooColsA: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosortByRow>.
    fn cusparseXcoosortByRow(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        cooRowsA: *mut c_int,
        cooColsA: *mut c_int,
        P: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosortByColumn>.
    fn cusparseXcoosortByColumn(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        cooRowsA: *mut c_int,
        cooColsA: *mut c_int,
        P: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrsort_bufferSizeExt>.
    fn cusparseXcsrsort_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrRowPtrA: *const c_int,
        csrColIndA: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrsort>.
    fn cusparseXcsrsort(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int,
        csrColIndA: *mut c_int,
        P: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcscsort_bufferSizeExt>.
    fn cusparseXcscsort_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        cscColPtrA: *const c_int,
        cscRowIndA: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcscsort>.
    fn cusparseXcscsort(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        cscColPtrA: *const c_int,
        cscRowIndA: *mut c_int,
        P: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsru2csr_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsru2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *mut f32,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsru2csr_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *mut f64,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsru2csr_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *mut cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsru2csr_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *mut cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsru2csr>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsru2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut f32,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsru2csr>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsru2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut f64,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsru2csr>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsru2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsru2csr>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsru2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2csru>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseScsr2csru(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut f32,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2csru>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDcsr2csru(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut f64,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2csru>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseCcsr2csru(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut cuComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2csru>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseZcsr2csru(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        descrA: cusparseMatDescr_t,
        csrVal: *mut cuDoubleComplex,
        csrRowPtr: *const c_int,
        csrColInd: *mut c_int,
        info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csr_bufferSizeExt>.
    #[deprecated]
    fn cusparseSpruneDense2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csr_bufferSizeExt>.
    #[deprecated]
    fn cusparseDpruneDense2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrNnz>.
    #[deprecated]
    fn cusparseSpruneDense2csrNnz(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrNnz>.
    #[deprecated]
    fn cusparseDpruneDense2csrNnz(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csr>.
    #[deprecated]
    fn cusparseSpruneDense2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csr>.
    #[deprecated]
    fn cusparseDpruneDense2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csr_bufferSizeExt>.
    #[deprecated]
    fn cusparseSpruneCsr2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csr_bufferSizeExt>.
    #[deprecated]
    fn cusparseDpruneCsr2csr_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrNnz>.
    #[deprecated]
    fn cusparseSpruneCsr2csrNnz(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrNnz>.
    #[deprecated]
    fn cusparseDpruneCsr2csrNnz(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csr>.
    #[deprecated]
    fn cusparseSpruneCsr2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csr>.
    #[deprecated]
    fn cusparseDpruneCsr2csr(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        threshold: *const f64,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrByPercentage_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneDense2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrByPercentage_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneDense2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrNnzByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneDense2csrNnzByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrNnzByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneDense2csrNnzByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneDense2csrByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneDense2csrByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrByPercentage_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneCsr2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrByPercentage_bufferSizeExt>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneCsr2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int,
        info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrNnzByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneCsr2csrNnzByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrNnzByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneCsr2csrNnzByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseSpruneCsr2csrByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrByPercentage>.
    #[deprecated]
    #[allow(deprecated)]
    fn cusparseDpruneCsr2csrByPercentage(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnzA: c_int,
        descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int,
        percentage: f32,
        descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int,
        info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2cscEx2>.
    fn cusparseCsr2cscEx2(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *const c_void,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        cscVal: *mut c_void,
        cscColPtr: *mut c_int,
        cscRowInd: *mut c_int,
        valType: cudaDataType,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        alg: cusparseCsr2CscAlg_t,
        buffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2cscEx2_bufferSize>.
    fn cusparseCsr2cscEx2_bufferSize(
        handle: cusparseHandle_t,
        m: c_int,
        n: c_int,
        nnz: c_int,
        csrVal: *const c_void,
        csrRowPtr: *const c_int,
        csrColInd: *const c_int,
        cscVal: *mut c_void,
        cscColPtr: *mut c_int,
        cscRowInd: *mut c_int,
        valType: cudaDataType,
        copyValues: cusparseAction_t,
        idxBase: cusparseIndexBase_t,
        alg: cusparseCsr2CscAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateSpVec>.
    fn cusparseCreateSpVec(
        spVecDescr: *mut cusparseSpVecDescr_t,
        size: i64,
        nnz: i64,
        indices: *mut c_void,
        values: *mut c_void,
        idxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstSpVec>.
    fn cusparseCreateConstSpVec(
        spVecDescr: *mut cusparseConstSpVecDescr_t,
        size: i64,
        nnz: i64,
        indices: *const c_void,
        values: *const c_void,
        idxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroySpVec>.
    fn cusparseDestroySpVec(spVecDescr: cusparseConstSpVecDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGet>.
    fn cusparseSpVecGet(
        spVecDescr: cusparseSpVecDescr_t,
        size: *mut i64,
        nnz: *mut i64,
        indices: *mut *mut c_void,
        values: *mut *mut c_void,
        idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecGet>.
    fn cusparseConstSpVecGet(
        spVecDescr: cusparseConstSpVecDescr_t,
        size: *mut i64,
        nnz: *mut i64,
        indices: *mut *const c_void,
        values: *mut *const c_void,
        idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGetIndexBase>.
    fn cusparseSpVecGetIndexBase(
        spVecDescr: cusparseConstSpVecDescr_t,
        idxBase: *mut cusparseIndexBase_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGetValues>.
    fn cusparseSpVecGetValues(
        spVecDescr: cusparseSpVecDescr_t,
        values: *mut *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecGetValues>.
    fn cusparseConstSpVecGetValues(
        spVecDescr: cusparseConstSpVecDescr_t,
        values: *mut *const c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecSetValues>.
    fn cusparseSpVecSetValues(
        spVecDescr: cusparseSpVecDescr_t,
        values: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateDnVec>.
    fn cusparseCreateDnVec(
        dnVecDescr: *mut cusparseDnVecDescr_t,
        size: i64,
        values: *mut c_void,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstDnVec>.
    fn cusparseCreateConstDnVec(
        dnVecDescr: *mut cusparseConstDnVecDescr_t,
        size: i64,
        values: *const c_void,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyDnVec>.
    fn cusparseDestroyDnVec(dnVecDescr: cusparseConstDnVecDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecGet>.
    fn cusparseDnVecGet(
        dnVecDescr: cusparseDnVecDescr_t,
        size: *mut i64,
        values: *mut *mut c_void,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecGet>.
    fn cusparseConstDnVecGet(
        dnVecDescr: cusparseConstDnVecDescr_t,
        size: *mut i64,
        values: *mut *const c_void,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecGetValues>.
    fn cusparseDnVecGetValues(
        dnVecDescr: cusparseDnVecDescr_t,
        values: *mut *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecGetValues>.
    fn cusparseConstDnVecGetValues(
        dnVecDescr: cusparseConstDnVecDescr_t,
        values: *mut *const c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecSetValues>.
    fn cusparseDnVecSetValues(
        dnVecDescr: cusparseDnVecDescr_t,
        values: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroySpMat>.
    fn cusparseDestroySpMat(spMatDescr: cusparseConstSpMatDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetFormat>.
    fn cusparseSpMatGetFormat(
        spMatDescr: cusparseConstSpMatDescr_t,
        format: *mut cusparseFormat_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetIndexBase>.
    fn cusparseSpMatGetIndexBase(
        spMatDescr: cusparseConstSpMatDescr_t,
        idxBase: *mut cusparseIndexBase_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetValues>.
    fn cusparseSpMatGetValues(
        spMatDescr: cusparseSpMatDescr_t,
        values: *mut *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpMatGetValues>.
    fn cusparseConstSpMatGetValues(
        spMatDescr: cusparseConstSpMatDescr_t,
        values: *mut *const c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatSetValues>.
    fn cusparseSpMatSetValues(
        spMatDescr: cusparseSpMatDescr_t,
        values: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetSize>.
    fn cusparseSpMatGetSize(
        spMatDescr: cusparseConstSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetStridedBatch>.
    fn cusparseSpMatGetStridedBatch(
        spMatDescr: cusparseConstSpMatDescr_t,
        batchCount: *mut c_int,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooSetStridedBatch>.
    fn cusparseCooSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t,
        batchCount: c_int,
        batchStride: i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrSetStridedBatch>.
    fn cusparseCsrSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t,
        batchCount: c_int,
        offsetsBatchStride: i64,
        columnsValuesBatchStride: i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseBsrSetStridedBatch>.
    fn cusparseBsrSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t,
        batchCount: c_int,
        offsetsBatchStride: i64,
        columnsBatchStride: i64,
        ValuesBatchStride: i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetAttribute>.
    fn cusparseSpMatGetAttribute(
        spMatDescr: cusparseConstSpMatDescr_t,
        attribute: cusparseSpMatAttribute_t,
        data: *mut c_void,
        dataSize: usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatSetAttribute>.
    fn cusparseSpMatSetAttribute(
        spMatDescr: cusparseSpMatDescr_t,
        attribute: cusparseSpMatAttribute_t,
        data: *mut c_void,
        dataSize: usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsr>.
    fn cusparseCreateCsr(
        spMatDescr: *mut cusparseSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        csrRowOffsets: *mut c_void,
        csrColInd: *mut c_void,
        csrValues: *mut c_void,
        csrRowOffsetsType: cusparseIndexType_t,
        csrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCsr>.
    fn cusparseCreateConstCsr(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        csrRowOffsets: *const c_void,
        csrColInd: *const c_void,
        csrValues: *const c_void,
        csrRowOffsetsType: cusparseIndexType_t,
        csrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsc>.
    fn cusparseCreateCsc(
        spMatDescr: *mut cusparseSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        cscColOffsets: *mut c_void,
        cscRowInd: *mut c_void,
        cscValues: *mut c_void,
        cscColOffsetsType: cusparseIndexType_t,
        cscRowIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCsc>.
    fn cusparseCreateConstCsc(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        cscColOffsets: *const c_void,
        cscRowInd: *const c_void,
        cscValues: *const c_void,
        cscColOffsetsType: cusparseIndexType_t,
        cscRowIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrGet>.
    fn cusparseCsrGet(
        spMatDescr: cusparseSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        csrRowOffsets: *mut *mut c_void,
        csrColInd: *mut *mut c_void,
        csrValues: *mut *mut c_void,
        csrRowOffsetsType: *mut cusparseIndexType_t,
        csrColIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCsrGet>.
    fn cusparseConstCsrGet(
        spMatDescr: cusparseConstSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        csrRowOffsets: *mut *const c_void,
        csrColInd: *mut *const c_void,
        csrValues: *mut *const c_void,
        csrRowOffsetsType: *mut cusparseIndexType_t,
        csrColIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCscGet>.
    fn cusparseCscGet(
        spMatDescr: cusparseSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        cscColOffsets: *mut *mut c_void,
        cscRowInd: *mut *mut c_void,
        cscValues: *mut *mut c_void,
        cscColOffsetsType: *mut cusparseIndexType_t,
        cscRowIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCscGet>.
    fn cusparseConstCscGet(
        spMatDescr: cusparseConstSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        cscColOffsets: *mut *const c_void,
        cscRowInd: *mut *const c_void,
        cscValues: *mut *const c_void,
        cscColOffsetsType: *mut cusparseIndexType_t,
        cscRowIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrSetPointers>.
    fn cusparseCsrSetPointers(
        spMatDescr: cusparseSpMatDescr_t,
        csrRowOffsets: *mut c_void,
        csrColInd: *mut c_void,
        csrValues: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCscSetPointers>.
    fn cusparseCscSetPointers(
        spMatDescr: cusparseSpMatDescr_t,
        cscColOffsets: *mut c_void,
        cscRowInd: *mut c_void,
        cscValues: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsr>.
    fn cusparseCreateBsr(
        spMatDescr: *mut cusparseSpMatDescr_t,
        brows: i64,
        bcols: i64,
        bnnz: i64,
        rowBlockSize: i64,
        colBlockSize: i64,
        bsrRowOffsets: *mut c_void,
        bsrColInd: *mut c_void,
        bsrValues: *mut c_void,
        bsrRowOffsetsType: cusparseIndexType_t,
        bsrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstBsr>.
    fn cusparseCreateConstBsr(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        brows: i64,
        bcols: i64,
        bnnz: i64,
        rowBlockDim: i64,
        colBlockDim: i64,
        bsrRowOffsets: *const c_void,
        bsrColInd: *const c_void,
        bsrValues: *const c_void,
        bsrRowOffsetsType: cusparseIndexType_t,
        bsrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCoo>.
    fn cusparseCreateCoo(
        spMatDescr: *mut cusparseSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        cooRowInd: *mut c_void,
        cooColInd: *mut c_void,
        cooValues: *mut c_void,
        cooIdxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCoo>.
    fn cusparseCreateConstCoo(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        cooRowInd: *const c_void,
        cooColInd: *const c_void,
        cooValues: *const c_void,
        cooIdxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooGet>.
    fn cusparseCooGet(
        spMatDescr: cusparseSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        cooRowInd: *mut *mut c_void,
        cooColInd: *mut *mut c_void,
        cooValues: *mut *mut c_void,
        idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCooGet>.
    fn cusparseConstCooGet(
        spMatDescr: cusparseConstSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        nnz: *mut i64,
        cooRowInd: *mut *const c_void,
        cooColInd: *mut *const c_void,
        cooValues: *mut *const c_void,
        idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooSetPointers>.
    fn cusparseCooSetPointers(
        spMatDescr: cusparseSpMatDescr_t,
        cooRows: *mut c_void,
        cooColumns: *mut c_void,
        cooValues: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBlockedEll>.
    fn cusparseCreateBlockedEll(
        spMatDescr: *mut cusparseSpMatDescr_t,
        rows: i64,
        cols: i64,
        ellBlockSize: i64,
        ellCols: i64,
        ellColInd: *mut c_void,
        ellValue: *mut c_void,
        ellIdxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstBlockedEll>.
    fn cusparseCreateConstBlockedEll(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        rows: i64,
        cols: i64,
        ellBlockSize: i64,
        ellCols: i64,
        ellColInd: *const c_void,
        ellValue: *const c_void,
        ellIdxType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseBlockedEllGet>.
    fn cusparseBlockedEllGet(
        spMatDescr: cusparseSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        ellBlockSize: *mut i64,
        ellCols: *mut i64,
        ellColInd: *mut *mut c_void,
        ellValue: *mut *mut c_void,
        ellIdxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstBlockedEllGet>.
    fn cusparseConstBlockedEllGet(
        spMatDescr: cusparseConstSpMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        ellBlockSize: *mut i64,
        ellCols: *mut i64,
        ellColInd: *mut *const c_void,
        ellValue: *mut *const c_void,
        ellIdxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateSlicedEll>.
    fn cusparseCreateSlicedEll(
        spMatDescr: *mut cusparseSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        sellValuesSize: i64,
        sliceSize: i64,
        sellSliceOffsets: *mut c_void,
        sellColInd: *mut c_void,
        sellValues: *mut c_void,
        sellSliceOffsetsType: cusparseIndexType_t,
        sellColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstSlicedEll>.
    fn cusparseCreateConstSlicedEll(
        spMatDescr: *mut cusparseConstSpMatDescr_t,
        rows: i64,
        cols: i64,
        nnz: i64,
        sellValuesSize: i64,
        sliceSize: i64,
        sellSliceOffsets: *const c_void,
        sellColInd: *const c_void,
        sellValues: *const c_void,
        sellSliceOffsetsType: cusparseIndexType_t,
        sellColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateDnMat>.
    fn cusparseCreateDnMat(
        dnMatDescr: *mut cusparseDnMatDescr_t,
        rows: i64,
        cols: i64,
        ld: i64,
        values: *mut c_void,
        valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstDnMat>.
    fn cusparseCreateConstDnMat(
        dnMatDescr: *mut cusparseConstDnMatDescr_t,
        rows: i64,
        cols: i64,
        ld: i64,
        values: *const c_void,
        valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyDnMat>.
    fn cusparseDestroyDnMat(dnMatDescr: cusparseConstDnMatDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGet>.
    fn cusparseDnMatGet(
        dnMatDescr: cusparseDnMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        ld: *mut i64,
        values: *mut *mut c_void,
        r#type: *mut cudaDataType,
        order: *mut cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatGet>.
    fn cusparseConstDnMatGet(
        dnMatDescr: cusparseConstDnMatDescr_t,
        rows: *mut i64,
        cols: *mut i64,
        ld: *mut i64,
        values: *mut *const c_void,
        r#type: *mut cudaDataType,
        order: *mut cusparseOrder_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGetValues>.
    fn cusparseDnMatGetValues(
        dnMatDescr: cusparseDnMatDescr_t,
        values: *mut *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatGetValues>.
    fn cusparseConstDnMatGetValues(
        dnMatDescr: cusparseConstDnMatDescr_t,
        values: *mut *const c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatSetValues>.
    fn cusparseDnMatSetValues(
        dnMatDescr: cusparseDnMatDescr_t,
        values: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatSetStridedBatch>.
    fn cusparseDnMatSetStridedBatch(
        dnMatDescr: cusparseDnMatDescr_t,
        batchCount: c_int,
        batchStride: i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGetStridedBatch>.
    fn cusparseDnMatGetStridedBatch(
        dnMatDescr: cusparseConstDnMatDescr_t,
        batchCount: *mut c_int,
        batchStride: *mut i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseAxpby>.
    #[deprecated]
    fn cusparseAxpby(
        handle: cusparseHandle_t,
        alpha: *const c_void,
        vecX: cusparseConstSpVecDescr_t,
        beta: *const c_void,
        vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGather>.
    fn cusparseGather(
        handle: cusparseHandle_t,
        vecY: cusparseConstDnVecDescr_t,
        vecX: cusparseSpVecDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScatter>.
    fn cusparseScatter(
        handle: cusparseHandle_t,
        vecX: cusparseConstSpVecDescr_t,
        vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseRot>.
    #[deprecated]
    fn cusparseRot(
        handle: cusparseHandle_t,
        c_coeff: *const c_void,
        s_coeff: *const c_void,
        vecX: cusparseSpVecDescr_t,
        vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVV_bufferSize>.
    #[deprecated]
    fn cusparseSpVV_bufferSize(
        handle: cusparseHandle_t,
        opX: cusparseOperation_t,
        vecX: cusparseConstSpVecDescr_t,
        vecY: cusparseConstDnVecDescr_t,
        result: *const c_void,
        computeType: cudaDataType,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVV>.
    #[deprecated]
    fn cusparseSpVV(
        handle: cusparseHandle_t,
        opX: cusparseOperation_t,
        vecX: cusparseConstSpVecDescr_t,
        vecY: cusparseConstDnVecDescr_t,
        result: *mut c_void,
        computeType: cudaDataType,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDense_bufferSize>.
    fn cusparseSparseToDense_bufferSize(
        handle: cusparseHandle_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseDnMatDescr_t,
        alg: cusparseSparseToDenseAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDense>.
    fn cusparseSparseToDense(
        handle: cusparseHandle_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseDnMatDescr_t,
        alg: cusparseSparseToDenseAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_bufferSize>.
    fn cusparseDenseToSparse_bufferSize(
        handle: cusparseHandle_t,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_analysis>.
    fn cusparseDenseToSparse_analysis(
        handle: cusparseHandle_t,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_convert>.
    fn cusparseDenseToSparse_convert(
        handle: cusparseHandle_t,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV>.
    fn cusparseSpMV(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        beta: *const c_void,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMVAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV_bufferSize>.
    fn cusparseSpMV_bufferSize(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        beta: *const c_void,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMVAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV_preprocess>.
    #[since(12.5)]
    fn cusparseSpMV_preprocess(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        beta: *const c_void,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMVAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_createDescr>.
    fn cusparseSpSV_createDescr(descr: *mut cusparseSpSVDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_destroyDescr>.
    fn cusparseSpSV_destroyDescr(descr: cusparseSpSVDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_bufferSize>.
    fn cusparseSpSV_bufferSize(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_analysis>.
    fn cusparseSpSV_analysis(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_solve>.
    fn cusparseSpSV_solve(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_updateMatrix>.
    fn cusparseSpSV_updateMatrix(
        handle: cusparseHandle_t,
        spsvDescr: cusparseSpSVDescr_t,
        newValues: *mut c_void,
        updatePart: cusparseSpSVUpdate_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_createDescr>.
    fn cusparseSpSM_createDescr(descr: *mut cusparseSpSMDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_destroyDescr>.
    fn cusparseSpSM_destroyDescr(descr: cusparseSpSMDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_bufferSize>.
    fn cusparseSpSM_bufferSize(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_analysis>.
    fn cusparseSpSM_analysis(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_solve>.
    fn cusparseSpSM_solve(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_updateMatrix>.
    #[since(12.5)]
    fn cusparseSpSM_updateMatrix(
        handle: cusparseHandle_t,
        spsmDescr: cusparseSpSMDescr_t,
        newValues: *mut c_void,
        updatePart: cusparseSpSMUpdate_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM_bufferSize>.
    fn cusparseSpMM_bufferSize(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMMAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM_preprocess>.
    fn cusparseSpMM_preprocess(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMMAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM>.
    fn cusparseSpMM(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMMAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_createDescr>.
    fn cusparseSpGEMM_createDescr(descr: *mut cusparseSpGEMMDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_destroyDescr>.
    fn cusparseSpGEMM_destroyDescr(descr: cusparseSpGEMMDescr_t) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_workEstimation>.
    fn cusparseSpGEMM_workEstimation(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize1: *mut usize,
        externalBuffer1: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_getNumProducts>.
    fn cusparseSpGEMM_getNumProducts(
        spgemmDescr: cusparseSpGEMMDescr_t,
        num_prods: *mut i64,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_estimateMemory>.
    fn cusparseSpGEMM_estimateMemory(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        chunk_fraction: f32,
        bufferSize3: *mut usize,
        externalBuffer3: *mut c_void,
        bufferSize2: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_compute>.
    fn cusparseSpGEMM_compute(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize2: *mut usize,
        externalBuffer2: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_copy>.
    fn cusparseSpGEMM_copy(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_workEstimation>.
    fn cusparseSpGEMMreuse_workEstimation(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize1: *mut usize,
        externalBuffer1: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_nnz>.
    fn cusparseSpGEMMreuse_nnz(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize2: *mut usize,
        externalBuffer2: *mut c_void,
        bufferSize3: *mut usize,
        externalBuffer3: *mut c_void,
        bufferSize4: *mut usize,
        externalBuffer4: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_copy>.
    fn cusparseSpGEMMreuse_copy(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize5: *mut usize,
        externalBuffer5: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_compute>.
    fn cusparseSpGEMMreuse_compute(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstSpMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t,
        spgemmDescr: cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM_bufferSize>.
    fn cusparseSDDMM_bufferSize(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM_preprocess>.
    fn cusparseSDDMM_preprocess(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM>.
    fn cusparseSDDMM(
        handle: cusparseHandle_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        alpha: *const c_void,
        matA: cusparseConstDnMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        beta: *const c_void,
        matC: cusparseSpMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp_createPlan>.
    fn cusparseSpMMOp_createPlan(
        handle: cusparseHandle_t,
        plan: *mut cusparseSpMMOpPlan_t,
        opA: cusparseOperation_t,
        opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t,
        matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t,
        computeType: cudaDataType,
        alg: cusparseSpMMOpAlg_t,
        addOperationLtoirBuffer: *const c_void,
        addOperationBufferSize: usize,
        mulOperationLtoirBuffer: *const c_void,
        mulOperationBufferSize: usize,
        epilogueLtoirBuffer: *const c_void,
        epilogueBufferSize: usize,
        SpMMWorkspaceSize: *mut usize,
    ) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp>.
    fn cusparseSpMMOp(plan: cusparseSpMMOpPlan_t, externalBuffer: *mut c_void) -> cusparseStatus_t;
    /// See <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp_destroyPlan>.
    fn cusparseSpMMOp_destroyPlan(plan: cusparseSpMMOpPlan_t) -> cusparseStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cusparse {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cusparseGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
