// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_longlong, c_uchar, c_void};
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

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cuFloatComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuFloatComplex = float2;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cuDoubleComplex>.
#[allow(dead_code, non_camel_case_types)]
pub type cuDoubleComplex = double2;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cuComplex>.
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

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cudaDataType>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaDataType = cudaDataType_t;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaEmulationMantissaControl_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEmulationMantissaControl_t>() == 4 && core::mem::align_of::<cudaEmulationMantissaControl_t>() == 4,
    "`crate::cuda::data_types::cudaEmulationMantissaControl_t` differs from C's `cudaEmulationMantissaControl_t` in size or alignment"
);

/// Since 13.1.
///
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cudaEmulationMantissaControl>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaEmulationMantissaControl = cudaEmulationMantissaControl_t;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::cudaEmulationSpecialValuesSupport_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEmulationSpecialValuesSupport_t>() == 4 && core::mem::align_of::<cudaEmulationSpecialValuesSupport_t>() == 4,
    "`crate::cuda::data_types::cudaEmulationSpecialValuesSupport_t` differs from C's `cudaEmulationSpecialValuesSupport_t` in size or alignment"
);

/// Since 13.1.
///
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cudaEmulationSpecialValuesSupport>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaEmulationSpecialValuesSupport = cudaEmulationSpecialValuesSupport_t;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::data_types::libraryPropertyType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<libraryPropertyType_t>() == 4 && core::mem::align_of::<libraryPropertyType_t>() == 4,
    "`crate::cuda::data_types::libraryPropertyType_t` differs from C's `libraryPropertyType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStatus_t>.
    pub enum cublasStatus_t: u32 {
        CUBLAS_STATUS_SUCCESS = 0,
        CUBLAS_STATUS_NOT_INITIALIZED = 1,
        CUBLAS_STATUS_ALLOC_FAILED = 3,
        CUBLAS_STATUS_INVALID_VALUE = 7,
        CUBLAS_STATUS_ARCH_MISMATCH = 8,
        CUBLAS_STATUS_MAPPING_ERROR = 11,
        CUBLAS_STATUS_EXECUTION_FAILED = 13,
        CUBLAS_STATUS_INTERNAL_ERROR = 14,
        CUBLAS_STATUS_NOT_SUPPORTED = 15,
        CUBLAS_STATUS_LICENSE_ERROR = 16,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_SUCCESS: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_STATUS_NOT_INITIALIZED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_ALLOC_FAILED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_INVALID_VALUE: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_ARCH_MISMATCH: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_MAPPING_ERROR: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_STATUS_EXECUTION_FAILED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_STATUS_INTERNAL_ERROR: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_NOT_SUPPORTED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_STATUS_LICENSE_ERROR: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_LICENSE_ERROR;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasFillMode_t>.
    pub enum cublasFillMode_t: u32 {
        CUBLAS_FILL_MODE_LOWER = 0,
        CUBLAS_FILL_MODE_UPPER = 1,
        CUBLAS_FILL_MODE_FULL = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_FILL_MODE_LOWER: cublasFillMode_t = cublasFillMode_t::CUBLAS_FILL_MODE_LOWER;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_FILL_MODE_UPPER: cublasFillMode_t = cublasFillMode_t::CUBLAS_FILL_MODE_UPPER;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_FILL_MODE_FULL: cublasFillMode_t = cublasFillMode_t::CUBLAS_FILL_MODE_FULL;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDiagType_t>.
    pub enum cublasDiagType_t: u32 {
        CUBLAS_DIAG_NON_UNIT = 0,
        CUBLAS_DIAG_UNIT = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_DIAG_NON_UNIT: cublasDiagType_t = cublasDiagType_t::CUBLAS_DIAG_NON_UNIT;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_DIAG_UNIT: cublasDiagType_t = cublasDiagType_t::CUBLAS_DIAG_UNIT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSideMode_t>.
    pub enum cublasSideMode_t: u32 {
        CUBLAS_SIDE_LEFT = 0,
        CUBLAS_SIDE_RIGHT = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_SIDE_LEFT: cublasSideMode_t = cublasSideMode_t::CUBLAS_SIDE_LEFT;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_SIDE_RIGHT: cublasSideMode_t = cublasSideMode_t::CUBLAS_SIDE_RIGHT;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasOperation_t>.
    pub enum cublasOperation_t: u32 {
        CUBLAS_OP_N = 0,
        CUBLAS_OP_T = 1,
        CUBLAS_OP_C = 2,
        CUBLAS_OP_HERMITAN = 2,
        CUBLAS_OP_CONJG = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_OP_N: cublasOperation_t = cublasOperation_t::CUBLAS_OP_N;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_OP_T: cublasOperation_t = cublasOperation_t::CUBLAS_OP_T;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_OP_C: cublasOperation_t = cublasOperation_t::CUBLAS_OP_C;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_OP_HERMITAN: cublasOperation_t = cublasOperation_t::CUBLAS_OP_HERMITAN;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_OP_CONJG: cublasOperation_t = cublasOperation_t::CUBLAS_OP_CONJG;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasPointerMode_t>.
    pub enum cublasPointerMode_t: u32 {
        CUBLAS_POINTER_MODE_HOST = 0,
        CUBLAS_POINTER_MODE_DEVICE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_POINTER_MODE_HOST: cublasPointerMode_t = cublasPointerMode_t::CUBLAS_POINTER_MODE_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_POINTER_MODE_DEVICE: cublasPointerMode_t = cublasPointerMode_t::CUBLAS_POINTER_MODE_DEVICE;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAtomicsMode_t>.
    pub enum cublasAtomicsMode_t: u32 {
        CUBLAS_ATOMICS_NOT_ALLOWED = 0,
        CUBLAS_ATOMICS_ALLOWED = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_ATOMICS_NOT_ALLOWED: cublasAtomicsMode_t = cublasAtomicsMode_t::CUBLAS_ATOMICS_NOT_ALLOWED;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_ATOMICS_ALLOWED: cublasAtomicsMode_t = cublasAtomicsMode_t::CUBLAS_ATOMICS_ALLOWED;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmAlgo_t>.
    pub enum cublasGemmAlgo_t: i32 {
        CUBLAS_GEMM_DFALT = -1,
        CUBLAS_GEMM_DEFAULT = -1,
        CUBLAS_GEMM_ALGO0 = 0,
        CUBLAS_GEMM_ALGO1 = 1,
        CUBLAS_GEMM_ALGO2 = 2,
        CUBLAS_GEMM_ALGO3 = 3,
        CUBLAS_GEMM_ALGO4 = 4,
        CUBLAS_GEMM_ALGO5 = 5,
        CUBLAS_GEMM_ALGO6 = 6,
        CUBLAS_GEMM_ALGO7 = 7,
        CUBLAS_GEMM_ALGO8 = 8,
        CUBLAS_GEMM_ALGO9 = 9,
        CUBLAS_GEMM_ALGO10 = 10,
        CUBLAS_GEMM_ALGO11 = 11,
        CUBLAS_GEMM_ALGO12 = 12,
        CUBLAS_GEMM_ALGO13 = 13,
        CUBLAS_GEMM_ALGO14 = 14,
        CUBLAS_GEMM_ALGO15 = 15,
        CUBLAS_GEMM_ALGO16 = 16,
        CUBLAS_GEMM_ALGO17 = 17,
        CUBLAS_GEMM_ALGO18 = 18,
        CUBLAS_GEMM_ALGO19 = 19,
        CUBLAS_GEMM_ALGO20 = 20,
        CUBLAS_GEMM_ALGO21 = 21,
        CUBLAS_GEMM_ALGO22 = 22,
        CUBLAS_GEMM_ALGO23 = 23,
        CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
        CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
        CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
        CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
        CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
        CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
        CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
        CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
        CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
        CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
        CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
        CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
        CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
        CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
        CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
        CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
        CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
        CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
        #[since(13.1)]
        CUBLAS_GEMM_AUTOTUNE = 999,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_DFALT: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DFALT;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_DEFAULT: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO0: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO0;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO1: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO1;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO2: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO2;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO3: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO3;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO4: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO4;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO5: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO5;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO6: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO6;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO7: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO7;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO8: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO8;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO9: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO9;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO10: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO10;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO11: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO11;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO12: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO12;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO13: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO13;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO14: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO14;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO15: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO15;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO16: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO16;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO17: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO17;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO18: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO18;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO19: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO19;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO20: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO20;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO21: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO21;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO22: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO22;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_ALGO23: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO23;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_DEFAULT_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_DFALT_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DFALT_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO0_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO0_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO1_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO1_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO2_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO2_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO3_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO3_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO4_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO4_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO5_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO5_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO6_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO6_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO7_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO7_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO8_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO8_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO9_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO9_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO10_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO10_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO11_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO11_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO12_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO12_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO13_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO13_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO14_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO14_TENSOR_OP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_GEMM_ALGO15_TENSOR_OP: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_ALGO15_TENSOR_OP;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_GEMM_AUTOTUNE: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_AUTOTUNE;

native_flags! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasMath_t>.
    pub struct cublasMath_t: u32 {
        CUBLAS_DEFAULT_MATH = 0x0,
        CUBLAS_TENSOR_OP_MATH = 0x1,
        CUBLAS_PEDANTIC_MATH = 0x2,
        CUBLAS_TF32_TENSOR_OP_MATH = 0x3,
        #[since(12.9)]
        CUBLAS_FP32_EMULATED_BF16X9_MATH = 0x4,
        #[since(13.1)]
        CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 0x8,
        CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 0x10,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_DEFAULT_MATH: cublasMath_t = cublasMath_t::CUBLAS_DEFAULT_MATH;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_TENSOR_OP_MATH: cublasMath_t = cublasMath_t::CUBLAS_TENSOR_OP_MATH;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_PEDANTIC_MATH: cublasMath_t = cublasMath_t::CUBLAS_PEDANTIC_MATH;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_TF32_TENSOR_OP_MATH: cublasMath_t = cublasMath_t::CUBLAS_TF32_TENSOR_OP_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_FP32_EMULATED_BF16X9_MATH: cublasMath_t = cublasMath_t::CUBLAS_FP32_EMULATED_BF16X9_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: cublasMath_t = cublasMath_t::CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: cublasMath_t = cublasMath_t::CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDataType_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasDataType_t = cudaDataType;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasComputeType_t>.
    pub enum cublasComputeType_t: u32 {
        CUBLAS_COMPUTE_16F = 64,
        CUBLAS_COMPUTE_16F_PEDANTIC = 65,
        CUBLAS_COMPUTE_32F = 68,
        CUBLAS_COMPUTE_32F_PEDANTIC = 69,
        CUBLAS_COMPUTE_32F_FAST_16F = 74,
        CUBLAS_COMPUTE_32F_FAST_16BF = 75,
        CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
        #[since(12.9)]
        CUBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78,
        CUBLAS_COMPUTE_64F = 70,
        CUBLAS_COMPUTE_64F_PEDANTIC = 71,
        #[since(13.1)]
        CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79,
        CUBLAS_COMPUTE_32I = 72,
        CUBLAS_COMPUTE_32I_PEDANTIC = 73,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLAS_COMPUTE_16F: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_16F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_16F_PEDANTIC: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_16F_PEDANTIC;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_COMPUTE_32F: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32F_PEDANTIC: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F_PEDANTIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32F_FAST_16F: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F_FAST_16F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32F_FAST_16BF: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F_FAST_16BF;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32F_FAST_TF32: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F_FAST_TF32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32F_EMULATED_16BFX9: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F_EMULATED_16BFX9;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_COMPUTE_64F: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_64F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_64F_PEDANTIC: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_64F_PEDANTIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT;
#[allow(dead_code, missing_docs)]
pub const CUBLAS_COMPUTE_32I: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32I;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_COMPUTE_32I_PEDANTIC: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32I_PEDANTIC;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasEmulationStrategy_t>.
    #[since(12.9)]
    pub enum cublasEmulationStrategy_t: u32 {
        CUBLAS_EMULATION_STRATEGY_DEFAULT = 0,
        CUBLAS_EMULATION_STRATEGY_PERFORMANT = 1,
        CUBLAS_EMULATION_STRATEGY_EAGER = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_EMULATION_STRATEGY_DEFAULT: cublasEmulationStrategy_t = cublasEmulationStrategy_t::CUBLAS_EMULATION_STRATEGY_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_EMULATION_STRATEGY_PERFORMANT: cublasEmulationStrategy_t = cublasEmulationStrategy_t::CUBLAS_EMULATION_STRATEGY_PERFORMANT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLAS_EMULATION_STRATEGY_EAGER: cublasEmulationStrategy_t = cublasEmulationStrategy_t::CUBLAS_EMULATION_STRATEGY_EAGER;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHandle_t>.
    pub struct cublasHandle_t;
}

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLogCallback>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLogCallback = Option<unsafe extern "C" fn(msg: *const c_char)>;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtHandle_t>.
    pub struct cublasXtHandle_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtPinnedMemMode_t>.
    pub enum cublasXtPinnedMemMode_t: u32 {
        CUBLASXT_PINNING_DISABLED = 0,
        CUBLASXT_PINNING_ENABLED = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASXT_PINNING_DISABLED: cublasXtPinnedMemMode_t = cublasXtPinnedMemMode_t::CUBLASXT_PINNING_DISABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASXT_PINNING_ENABLED: cublasXtPinnedMemMode_t = cublasXtPinnedMemMode_t::CUBLASXT_PINNING_ENABLED;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtOpType_t>.
    pub enum cublasXtOpType_t: u32 {
        CUBLASXT_FLOAT = 0,
        CUBLASXT_DOUBLE = 1,
        CUBLASXT_COMPLEX = 2,
        CUBLASXT_DOUBLECOMPLEX = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_FLOAT: cublasXtOpType_t = cublasXtOpType_t::CUBLASXT_FLOAT;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_DOUBLE: cublasXtOpType_t = cublasXtOpType_t::CUBLASXT_DOUBLE;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_COMPLEX: cublasXtOpType_t = cublasXtOpType_t::CUBLASXT_COMPLEX;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_DOUBLECOMPLEX: cublasXtOpType_t = cublasXtOpType_t::CUBLASXT_DOUBLECOMPLEX;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtBlasOp_t>.
    pub enum cublasXtBlasOp_t: u32 {
        CUBLASXT_GEMM = 0,
        CUBLASXT_SYRK = 1,
        CUBLASXT_HERK = 2,
        CUBLASXT_SYMM = 3,
        CUBLASXT_HEMM = 4,
        CUBLASXT_TRSM = 5,
        CUBLASXT_SYR2K = 6,
        CUBLASXT_HER2K = 7,
        CUBLASXT_SPMM = 8,
        CUBLASXT_SYRKX = 9,
        CUBLASXT_HERKX = 10,
        CUBLASXT_TRMM = 11,
        CUBLASXT_ROUTINE_MAX = 12,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_GEMM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_GEMM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_SYRK: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_SYRK;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_HERK: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_HERK;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_SYMM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_SYMM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_HEMM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_HEMM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_TRSM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_TRSM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_SYR2K: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_SYR2K;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_HER2K: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_HER2K;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_SPMM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_SPMM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_SYRKX: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_SYRKX;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_HERKX: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_HERKX;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_TRMM: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_TRMM;
#[allow(dead_code, missing_docs)]
pub const CUBLASXT_ROUTINE_MAX: cublasXtBlasOp_t = cublasXtBlasOp_t::CUBLASXT_ROUTINE_MAX;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::vectors::__half;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<__half>() == 2 && core::mem::align_of::<__half>() == 2,
    "`crate::cuda::vectors::__half` differs from C's `__half` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::vectors::__nv_bfloat16;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<__nv_bfloat16>() == 2 && core::mem::align_of::<__nv_bfloat16>() == 2,
    "`crate::cuda::vectors::__nv_bfloat16` differs from C's `__nv_bfloat16` in size or alignment"
);

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=>.
    #[env = "NATIVE_STRUCT_LIBCUBLAS"]
    #[candidates(cfg(unix), "libcublas.so.13", "libcublas.so.12")]
    #[candidates(cfg(windows), "cublas64_13.dll", "cublas64_12.dll")]
    #[title = "cuBLAS"]
    #[install = "pip install nvidia-cublas for CUDA 13, or nvidia-cublas-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cublas"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuBLAS")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<13, 0>)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(cublasStatus_t, message = cublasGetStatusString)]
    pub struct Cublas;

    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCreate_v2>.
    fn cublasCreate_v2(handle: *mut cublasHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDestroy_v2>.
    fn cublasDestroy_v2(handle: cublasHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVersion_v2>.
    fn cublasGetVersion_v2(handle: cublasHandle_t, version: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetProperty>.
    fn cublasGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetCudartVersion>.
    fn cublasGetCudartVersion() -> usize;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetWorkspace_v2>.
    fn cublasSetWorkspace_v2(
        handle: cublasHandle_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetStream_v2>.
    fn cublasSetStream_v2(handle: cublasHandle_t, streamId: cudaStream_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStream_v2>.
    fn cublasGetStream_v2(handle: cublasHandle_t, streamId: *mut cudaStream_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetPointerMode_v2>.
    fn cublasGetPointerMode_v2(
        handle: cublasHandle_t,
        mode: *mut cublasPointerMode_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetPointerMode_v2>.
    fn cublasSetPointerMode_v2(handle: cublasHandle_t, mode: cublasPointerMode_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetAtomicsMode>.
    fn cublasGetAtomicsMode(
        handle: cublasHandle_t,
        mode: *mut cublasAtomicsMode_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetAtomicsMode>.
    fn cublasSetAtomicsMode(handle: cublasHandle_t, mode: cublasAtomicsMode_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMathMode>.
    fn cublasGetMathMode(handle: cublasHandle_t, mode: *mut cublasMath_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMathMode>.
    fn cublasSetMathMode(handle: cublasHandle_t, mode: cublasMath_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetSmCountTarget>.
    fn cublasGetSmCountTarget(handle: cublasHandle_t, smCountTarget: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetSmCountTarget>.
    fn cublasSetSmCountTarget(handle: cublasHandle_t, smCountTarget: c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetEmulationStrategy>.
    #[since(12.9)]
    fn cublasGetEmulationStrategy(
        handle: cublasHandle_t,
        emulationStrategy: *mut cublasEmulationStrategy_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetEmulationStrategy>.
    #[since(12.9)]
    fn cublasSetEmulationStrategy(
        handle: cublasHandle_t,
        emulationStrategy: cublasEmulationStrategy_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetEmulationSpecialValuesSupport>.
    #[since(13.1)]
    fn cublasGetEmulationSpecialValuesSupport(
        handle: cublasHandle_t,
        mask: *mut cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetEmulationSpecialValuesSupport>.
    #[since(13.1)]
    fn cublasSetEmulationSpecialValuesSupport(
        handle: cublasHandle_t,
        mask: cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaControl>.
    #[since(13.1)]
    fn cublasGetFixedPointEmulationMantissaControl(
        handle: cublasHandle_t,
        mantissaControl: *mut cudaEmulationMantissaControl,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaControl>.
    #[since(13.1)]
    fn cublasSetFixedPointEmulationMantissaControl(
        handle: cublasHandle_t,
        mantissaControl: cudaEmulationMantissaControl,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMaxMantissaBitCount>.
    #[since(13.1)]
    fn cublasGetFixedPointEmulationMaxMantissaBitCount(
        handle: cublasHandle_t,
        maxMantissaBitCount: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMaxMantissaBitCount>.
    #[since(13.1)]
    fn cublasSetFixedPointEmulationMaxMantissaBitCount(
        handle: cublasHandle_t,
        maxMantissaBitCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaBitOffset>.
    #[since(13.1)]
    fn cublasGetFixedPointEmulationMantissaBitOffset(
        handle: cublasHandle_t,
        mantissaBitOffset: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaBitOffset>.
    #[since(13.1)]
    fn cublasSetFixedPointEmulationMantissaBitOffset(
        handle: cublasHandle_t,
        mantissaBitOffset: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaBitCountPointer>.
    #[since(13.1)]
    fn cublasGetFixedPointEmulationMantissaBitCountPointer(
        handle: cublasHandle_t,
        mantissaBitCount: *mut *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaBitCountPointer>.
    #[since(13.1)]
    fn cublasSetFixedPointEmulationMantissaBitCountPointer(
        handle: cublasHandle_t,
        mantissaBitCount: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStatusName>.
    fn cublasGetStatusName(status: cublasStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStatusString>.
    fn cublasGetStatusString(status: cublasStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLoggerConfigure>.
    fn cublasLoggerConfigure(
        logIsOn: c_int,
        logToStdOut: c_int,
        logToStdErr: c_int,
        logFileName: *const c_char,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetLoggerCallback>.
    fn cublasSetLoggerCallback(userCallback: cublasLogCallback) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetLoggerCallback>.
    fn cublasGetLoggerCallback(userCallback: *mut cublasLogCallback) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVector>.
    fn cublasSetVector(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVector_64>.
    fn cublasSetVector_64(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVector>.
    fn cublasGetVector(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        y: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVector_64>.
    fn cublasGetVector_64(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        y: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrix>.
    fn cublasSetMatrix(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrix_64>.
    fn cublasSetMatrix_64(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrix>.
    fn cublasGetMatrix(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrix_64>.
    fn cublasGetMatrix_64(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVectorAsync>.
    fn cublasSetVectorAsync(
        n: c_int,
        elemSize: c_int,
        hostPtr: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVectorAsync_64>.
    fn cublasSetVectorAsync_64(
        n: i64,
        elemSize: i64,
        hostPtr: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVectorAsync>.
    fn cublasGetVectorAsync(
        n: c_int,
        elemSize: c_int,
        devicePtr: *const c_void,
        incx: c_int,
        hostPtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVectorAsync_64>.
    fn cublasGetVectorAsync_64(
        n: i64,
        elemSize: i64,
        devicePtr: *const c_void,
        incx: i64,
        hostPtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrixAsync>.
    fn cublasSetMatrixAsync(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrixAsync_64>.
    fn cublasSetMatrixAsync_64(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrixAsync>.
    fn cublasGetMatrixAsync(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrixAsync_64>.
    fn cublasGetMatrixAsync_64(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXerbla>.
    fn cublasXerbla(srName: *const c_char, info: c_int);
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasNrm2Ex>.
    fn cublasNrm2Ex(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasNrm2Ex_64>.
    fn cublasNrm2Ex_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2_v2>.
    fn cublasSnrm2_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2_v2_64>.
    fn cublasSnrm2_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2_v2>.
    fn cublasDnrm2_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2_v2_64>.
    fn cublasDnrm2_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2_v2>.
    fn cublasScnrm2_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2_v2_64>.
    fn cublasScnrm2_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2_v2>.
    fn cublasDznrm2_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2_v2_64>.
    fn cublasDznrm2_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotEx>.
    fn cublasDotEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *const c_void,
        yType: cudaDataType,
        incy: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotEx_64>.
    fn cublasDotEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *const c_void,
        yType: cudaDataType,
        incy: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotcEx>.
    fn cublasDotcEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *const c_void,
        yType: cudaDataType,
        incy: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotcEx_64>.
    fn cublasDotcEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *const c_void,
        yType: cudaDataType,
        incy: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot_v2>.
    fn cublasSdot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot_v2_64>.
    fn cublasSdot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot_v2>.
    fn cublasDdot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot_v2_64>.
    fn cublasDdot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu_v2>.
    fn cublasCdotu_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu_v2_64>.
    fn cublasCdotu_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc_v2>.
    fn cublasCdotc_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc_v2_64>.
    fn cublasCdotc_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu_v2>.
    fn cublasZdotu_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu_v2_64>.
    fn cublasZdotu_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc_v2>.
    fn cublasZdotc_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc_v2_64>.
    fn cublasZdotc_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScalEx>.
    fn cublasScalEx(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScalEx_64>.
    fn cublasScalEx_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        executionType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal_v2>.
    fn cublasSscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal_v2_64>.
    fn cublasSscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal_v2>.
    fn cublasDscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal_v2_64>.
    fn cublasDscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal_v2>.
    fn cublasCscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal_v2_64>.
    fn cublasCscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal_v2>.
    fn cublasCsscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal_v2_64>.
    fn cublasCsscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal_v2>.
    fn cublasZscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal_v2_64>.
    fn cublasZscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal_v2>.
    fn cublasZdscal_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal_v2_64>.
    fn cublasZdscal_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAxpyEx>.
    fn cublasAxpyEx(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAxpyEx_64>.
    fn cublasAxpyEx_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy_v2>.
    fn cublasSaxpy_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy_v2_64>.
    fn cublasSaxpy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy_v2>.
    fn cublasDaxpy_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy_v2_64>.
    fn cublasDaxpy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy_v2>.
    fn cublasCaxpy_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy_v2_64>.
    fn cublasCaxpy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy_v2>.
    fn cublasZaxpy_v2(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy_v2_64>.
    fn cublasZaxpy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCopyEx>.
    fn cublasCopyEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCopyEx_64>.
    fn cublasCopyEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy_v2>.
    fn cublasScopy_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy_v2_64>.
    fn cublasScopy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy_v2>.
    fn cublasDcopy_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy_v2_64>.
    fn cublasDcopy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy_v2>.
    fn cublasCcopy_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy_v2_64>.
    fn cublasCcopy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy_v2>.
    fn cublasZcopy_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy_v2_64>.
    fn cublasZcopy_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap_v2>.
    fn cublasSswap_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap_v2_64>.
    fn cublasSswap_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap_v2>.
    fn cublasDswap_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap_v2_64>.
    fn cublasDswap_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap_v2>.
    fn cublasCswap_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap_v2_64>.
    fn cublasCswap_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap_v2>.
    fn cublasZswap_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap_v2_64>.
    fn cublasZswap_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSwapEx>.
    fn cublasSwapEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSwapEx_64>.
    fn cublasSwapEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax_v2>.
    fn cublasIsamax_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax_v2_64>.
    fn cublasIsamax_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax_v2>.
    fn cublasIdamax_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax_v2_64>.
    fn cublasIdamax_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax_v2>.
    fn cublasIcamax_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax_v2_64>.
    fn cublasIcamax_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax_v2>.
    fn cublasIzamax_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax_v2_64>.
    fn cublasIzamax_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIamaxEx>.
    fn cublasIamaxEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIamaxEx_64>.
    fn cublasIamaxEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin_v2>.
    fn cublasIsamin_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin_v2_64>.
    fn cublasIsamin_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin_v2>.
    fn cublasIdamin_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin_v2_64>.
    fn cublasIdamin_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin_v2>.
    fn cublasIcamin_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin_v2_64>.
    fn cublasIcamin_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin_v2>.
    fn cublasIzamin_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin_v2_64>.
    fn cublasIzamin_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIaminEx>.
    fn cublasIaminEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIaminEx_64>.
    fn cublasIaminEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAsumEx>.
    fn cublasAsumEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAsumEx_64>.
    fn cublasAsumEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum_v2>.
    fn cublasSasum_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum_v2_64>.
    fn cublasSasum_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum_v2>.
    fn cublasDasum_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum_v2_64>.
    fn cublasDasum_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum_v2>.
    fn cublasScasum_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum_v2_64>.
    fn cublasScasum_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum_v2>.
    fn cublasDzasum_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum_v2_64>.
    fn cublasDzasum_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot_v2>.
    fn cublasSrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot_v2_64>.
    fn cublasSrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot_v2>.
    fn cublasDrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot_v2_64>.
    fn cublasDrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot_v2>.
    fn cublasCrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot_v2_64>.
    fn cublasCrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot_v2>.
    fn cublasCsrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot_v2_64>.
    fn cublasCsrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot_v2>.
    fn cublasZrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot_v2_64>.
    fn cublasZrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot_v2>.
    fn cublasZdrot_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot_v2_64>.
    fn cublasZdrot_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotEx>.
    fn cublasRotEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        c: *const c_void,
        s: *const c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotEx_64>.
    fn cublasRotEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        c: *const c_void,
        s: *const c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotg_v2>.
    fn cublasSrotg_v2(
        handle: cublasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotg_v2>.
    fn cublasDrotg_v2(
        handle: cublasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrotg_v2>.
    fn cublasCrotg_v2(
        handle: cublasHandle_t,
        a: *mut cuComplex,
        b: *mut cuComplex,
        c: *mut f32,
        s: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrotg_v2>.
    fn cublasZrotg_v2(
        handle: cublasHandle_t,
        a: *mut cuDoubleComplex,
        b: *mut cuDoubleComplex,
        c: *mut f64,
        s: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotgEx>.
    fn cublasRotgEx(
        handle: cublasHandle_t,
        a: *mut c_void,
        b: *mut c_void,
        abType: cudaDataType,
        c: *mut c_void,
        s: *mut c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm_v2>.
    fn cublasSrotm_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        param: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm_v2_64>.
    fn cublasSrotm_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        param: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm_v2>.
    fn cublasDrotm_v2(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        param: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm_v2_64>.
    fn cublasDrotm_v2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        param: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmEx>.
    fn cublasRotmEx(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        param: *const c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmEx_64>.
    fn cublasRotmEx_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        param: *const c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotmg_v2>.
    fn cublasSrotmg_v2(
        handle: cublasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotmg_v2>.
    fn cublasDrotmg_v2(
        handle: cublasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmgEx>.
    fn cublasRotmgEx(
        handle: cublasHandle_t,
        d1: *mut c_void,
        d1Type: cudaDataType,
        d2: *mut c_void,
        d2Type: cudaDataType,
        x1: *mut c_void,
        x1Type: cudaDataType,
        y1: *const c_void,
        y1Type: cudaDataType,
        param: *mut c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv_v2>.
    fn cublasSgemv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv_v2_64>.
    fn cublasSgemv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv_v2>.
    fn cublasDgemv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv_v2_64>.
    fn cublasDgemv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv_v2>.
    fn cublasCgemv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv_v2_64>.
    fn cublasCgemv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv_v2>.
    fn cublasZgemv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv_v2_64>.
    fn cublasZgemv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv_v2>.
    fn cublasSgbmv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv_v2_64>.
    fn cublasSgbmv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv_v2>.
    fn cublasDgbmv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv_v2_64>.
    fn cublasDgbmv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv_v2>.
    fn cublasCgbmv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv_v2_64>.
    fn cublasCgbmv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv_v2>.
    fn cublasZgbmv_v2(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv_v2_64>.
    fn cublasZgbmv_v2_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv_v2>.
    fn cublasStrmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv_v2_64>.
    fn cublasStrmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv_v2>.
    fn cublasDtrmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv_v2_64>.
    fn cublasDtrmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv_v2>.
    fn cublasCtrmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv_v2_64>.
    fn cublasCtrmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv_v2>.
    fn cublasZtrmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv_v2_64>.
    fn cublasZtrmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv_v2>.
    fn cublasStbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv_v2_64>.
    fn cublasStbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv_v2>.
    fn cublasDtbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv_v2_64>.
    fn cublasDtbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv_v2>.
    fn cublasCtbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv_v2_64>.
    fn cublasCtbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv_v2>.
    fn cublasZtbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv_v2_64>.
    fn cublasZtbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv_v2>.
    fn cublasStpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv_v2_64>.
    fn cublasStpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv_v2>.
    fn cublasDtpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv_v2_64>.
    fn cublasDtpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv_v2>.
    fn cublasCtpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv_v2_64>.
    fn cublasCtpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv_v2>.
    fn cublasZtpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv_v2_64>.
    fn cublasZtpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv_v2>.
    fn cublasStrsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv_v2_64>.
    fn cublasStrsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv_v2>.
    fn cublasDtrsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv_v2_64>.
    fn cublasDtrsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv_v2>.
    fn cublasCtrsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv_v2_64>.
    fn cublasCtrsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv_v2>.
    fn cublasZtrsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv_v2_64>.
    fn cublasZtrsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv_v2>.
    fn cublasStpsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv_v2_64>.
    fn cublasStpsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv_v2>.
    fn cublasDtpsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv_v2_64>.
    fn cublasDtpsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv_v2>.
    fn cublasCtpsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv_v2_64>.
    fn cublasCtpsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv_v2>.
    fn cublasZtpsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv_v2_64>.
    fn cublasZtpsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv_v2>.
    fn cublasStbsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv_v2_64>.
    fn cublasStbsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv_v2>.
    fn cublasDtbsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv_v2_64>.
    fn cublasDtbsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv_v2>.
    fn cublasCtbsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv_v2_64>.
    fn cublasCtbsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv_v2>.
    fn cublasZtbsv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv_v2_64>.
    fn cublasZtbsv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv_v2>.
    fn cublasSsymv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv_v2_64>.
    fn cublasSsymv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv_v2>.
    fn cublasDsymv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv_v2_64>.
    fn cublasDsymv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv_v2>.
    fn cublasCsymv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv_v2_64>.
    fn cublasCsymv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv_v2>.
    fn cublasZsymv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv_v2_64>.
    fn cublasZsymv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv_v2>.
    fn cublasChemv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv_v2_64>.
    fn cublasChemv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv_v2>.
    fn cublasZhemv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv_v2_64>.
    fn cublasZhemv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv_v2>.
    fn cublasSsbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv_v2_64>.
    fn cublasSsbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv_v2>.
    fn cublasDsbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv_v2_64>.
    fn cublasDsbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv_v2>.
    fn cublasChbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv_v2_64>.
    fn cublasChbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv_v2>.
    fn cublasZhbmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv_v2_64>.
    fn cublasZhbmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv_v2>.
    fn cublasSspmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv_v2_64>.
    fn cublasSspmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv_v2>.
    fn cublasDspmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv_v2_64>.
    fn cublasDspmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv_v2>.
    fn cublasChpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv_v2_64>.
    fn cublasChpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv_v2>.
    fn cublasZhpmv_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv_v2_64>.
    fn cublasZhpmv_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger_v2>.
    fn cublasSger_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger_v2_64>.
    fn cublasSger_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger_v2>.
    fn cublasDger_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger_v2_64>.
    fn cublasDger_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru_v2>.
    fn cublasCgeru_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru_v2_64>.
    fn cublasCgeru_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc_v2>.
    fn cublasCgerc_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc_v2_64>.
    fn cublasCgerc_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru_v2>.
    fn cublasZgeru_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru_v2_64>.
    fn cublasZgeru_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc_v2>.
    fn cublasZgerc_v2(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc_v2_64>.
    fn cublasZgerc_v2_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr_v2>.
    fn cublasSsyr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr_v2_64>.
    fn cublasSsyr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr_v2>.
    fn cublasDsyr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr_v2_64>.
    fn cublasDsyr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr_v2>.
    fn cublasCsyr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr_v2_64>.
    fn cublasCsyr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr_v2>.
    fn cublasZsyr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr_v2_64>.
    fn cublasZsyr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher_v2>.
    fn cublasCher_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher_v2_64>.
    fn cublasCher_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher_v2>.
    fn cublasZher_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher_v2_64>.
    fn cublasZher_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr_v2>.
    fn cublasSspr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr_v2_64>.
    fn cublasSspr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr_v2>.
    fn cublasDspr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr_v2_64>.
    fn cublasDspr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr_v2>.
    fn cublasChpr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr_v2_64>.
    fn cublasChpr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr_v2>.
    fn cublasZhpr_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr_v2_64>.
    fn cublasZhpr_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2_v2>.
    fn cublasSsyr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2_v2_64>.
    fn cublasSsyr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2_v2>.
    fn cublasDsyr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2_v2_64>.
    fn cublasDsyr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2_v2>.
    fn cublasCsyr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2_v2_64>.
    fn cublasCsyr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2_v2>.
    fn cublasZsyr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2_v2_64>.
    fn cublasZsyr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2_v2>.
    fn cublasCher2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2_v2_64>.
    fn cublasCher2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2_v2>.
    fn cublasZher2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2_v2_64>.
    fn cublasZher2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2_v2>.
    fn cublasSspr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2_v2_64>.
    fn cublasSspr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2_v2>.
    fn cublasDspr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2_v2_64>.
    fn cublasDspr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2_v2>.
    fn cublasChpr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2_v2_64>.
    fn cublasChpr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2_v2>.
    fn cublasZhpr2_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2_v2_64>.
    fn cublasZhpr2_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvBatched>.
    fn cublasSgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: c_int,
        xarray: *const *const f32,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvBatched_64>.
    fn cublasSgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: i64,
        xarray: *const *const f32,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvBatched>.
    fn cublasDgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: c_int,
        xarray: *const *const f64,
        incx: c_int,
        beta: *const f64,
        yarray: *const *mut f64,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvBatched_64>.
    fn cublasDgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: i64,
        xarray: *const *const f64,
        incx: i64,
        beta: *const f64,
        yarray: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvBatched>.
    fn cublasCgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        xarray: *const *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        yarray: *const *mut cuComplex,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvBatched_64>.
    fn cublasCgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        xarray: *const *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        yarray: *const *mut cuComplex,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvBatched>.
    fn cublasZgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        xarray: *const *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvBatched_64>.
    fn cublasZgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: i64,
        xarray: *const *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvStridedBatched>.
    fn cublasSgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        x: *const f32,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvStridedBatched_64>.
    fn cublasSgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        strideA: c_longlong,
        x: *const f32,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvStridedBatched>.
    fn cublasDgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        x: *const f64,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvStridedBatched_64>.
    fn cublasDgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        strideA: c_longlong,
        x: *const f64,
        incx: i64,
        stridex: c_longlong,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvStridedBatched>.
    fn cublasCgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        x: *const cuComplex,
        incx: c_int,
        stridex: c_longlong,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvStridedBatched_64>.
    fn cublasCgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        x: *const cuComplex,
        incx: i64,
        stridex: c_longlong,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvStridedBatched>.
    fn cublasZgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        x: *const cuDoubleComplex,
        incx: c_int,
        stridex: c_longlong,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvStridedBatched_64>.
    fn cublasZgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        strideA: c_longlong,
        x: *const cuDoubleComplex,
        incx: i64,
        stridex: c_longlong,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm_v2>.
    fn cublasSgemm_v2(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm_v2_64>.
    fn cublasSgemm_v2_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm_v2>.
    fn cublasDgemm_v2(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm_v2_64>.
    fn cublasDgemm_v2_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm_v2>.
    fn cublasCgemm_v2(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm_v2_64>.
    fn cublasCgemm_v2_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3m>.
    fn cublasCgemm3m(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3m_64>.
    fn cublasCgemm3m_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mEx>.
    fn cublasCgemm3mEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mEx_64>.
    fn cublasCgemm3mEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm_v2>.
    fn cublasZgemm_v2(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm_v2_64>.
    fn cublasZgemm_v2_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm3m>.
    fn cublasZgemm3m(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm3m_64>.
    fn cublasZgemm3m_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmEx>.
    fn cublasSgemmEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmEx_64>.
    fn cublasSgemmEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmEx>.
    fn cublasGemmEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmEx_64>.
    fn cublasGemmEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmEx>.
    fn cublasCgemmEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmEx_64>.
    fn cublasCgemmEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk_v2>.
    fn cublasSsyrk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk_v2_64>.
    fn cublasSsyrk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk_v2>.
    fn cublasDsyrk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk_v2_64>.
    fn cublasDsyrk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk_v2>.
    fn cublasCsyrk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk_v2_64>.
    fn cublasCsyrk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk_v2>.
    fn cublasZsyrk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk_v2_64>.
    fn cublasZsyrk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkEx>.
    fn cublasCsyrkEx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkEx_64>.
    fn cublasCsyrkEx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk3mEx>.
    fn cublasCsyrk3mEx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk3mEx_64>.
    fn cublasCsyrk3mEx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk_v2>.
    fn cublasCherk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const cuComplex,
        lda: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk_v2_64>.
    fn cublasCherk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const cuComplex,
        lda: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk_v2>.
    fn cublasZherk_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk_v2_64>.
    fn cublasZherk_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkEx>.
    fn cublasCherkEx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkEx_64>.
    fn cublasCherkEx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk3mEx>.
    fn cublasCherk3mEx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk3mEx_64>.
    fn cublasCherk3mEx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k_v2>.
    fn cublasSsyr2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k_v2_64>.
    fn cublasSsyr2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k_v2>.
    fn cublasDsyr2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k_v2_64>.
    fn cublasDsyr2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k_v2>.
    fn cublasCsyr2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k_v2_64>.
    fn cublasCsyr2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k_v2>.
    fn cublasZsyr2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k_v2_64>.
    fn cublasZsyr2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k_v2>.
    fn cublasCher2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k_v2_64>.
    fn cublasCher2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k_v2>.
    fn cublasZher2k_v2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k_v2_64>.
    fn cublasZher2k_v2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrkx>.
    fn cublasSsyrkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrkx_64>.
    fn cublasSsyrkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrkx>.
    fn cublasDsyrkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrkx_64>.
    fn cublasDsyrkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkx>.
    fn cublasCsyrkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkx_64>.
    fn cublasCsyrkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrkx>.
    fn cublasZsyrkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrkx_64>.
    fn cublasZsyrkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkx>.
    fn cublasCherkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkx_64>.
    fn cublasCherkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherkx>.
    fn cublasZherkx(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherkx_64>.
    fn cublasZherkx_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm_v2>.
    fn cublasSsymm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm_v2_64>.
    fn cublasSsymm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm_v2>.
    fn cublasDsymm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm_v2_64>.
    fn cublasDsymm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm_v2>.
    fn cublasCsymm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm_v2_64>.
    fn cublasCsymm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm_v2>.
    fn cublasZsymm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm_v2_64>.
    fn cublasZsymm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm_v2>.
    fn cublasChemm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm_v2_64>.
    fn cublasChemm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm_v2>.
    fn cublasZhemm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm_v2_64>.
    fn cublasZhemm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm_v2>.
    fn cublasStrsm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm_v2_64>.
    fn cublasStrsm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *mut f32,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm_v2>.
    fn cublasDtrsm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm_v2_64>.
    fn cublasDtrsm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *mut f64,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm_v2>.
    fn cublasCtrsm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm_v2_64>.
    fn cublasCtrsm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *mut cuComplex,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm_v2>.
    fn cublasZtrsm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm_v2_64>.
    fn cublasZtrsm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *mut cuDoubleComplex,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm_v2>.
    fn cublasStrmm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm_v2_64>.
    fn cublasStrmm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm_v2>.
    fn cublasDtrmm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm_v2_64>.
    fn cublasDtrmm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm_v2>.
    fn cublasCtrmm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm_v2_64>.
    fn cublasCtrmm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm_v2>.
    fn cublasZtrmm_v2(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm_v2_64>.
    fn cublasZtrmm_v2_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmBatched>.
    fn cublasSgemmBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: c_int,
        Barray: *const *const f32,
        ldb: c_int,
        beta: *const f32,
        Carray: *const *mut f32,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmBatched_64>.
    fn cublasSgemmBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: i64,
        Barray: *const *const f32,
        ldb: i64,
        beta: *const f32,
        Carray: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmBatched>.
    fn cublasDgemmBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: c_int,
        Barray: *const *const f64,
        ldb: c_int,
        beta: *const f64,
        Carray: *const *mut f64,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmBatched_64>.
    fn cublasDgemmBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: i64,
        Barray: *const *const f64,
        ldb: i64,
        beta: *const f64,
        Carray: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmBatched>.
    fn cublasCgemmBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        Barray: *const *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmBatched_64>.
    fn cublasCgemmBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        Barray: *const *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mBatched>.
    fn cublasCgemm3mBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        Barray: *const *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mBatched_64>.
    fn cublasCgemm3mBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        Barray: *const *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmBatched>.
    fn cublasZgemmBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        Barray: *const *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmBatched_64>.
    fn cublasZgemmBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: i64,
        Barray: *const *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmStridedBatched>.
    fn cublasSgemmStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        B: *const f32,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmStridedBatched_64>.
    fn cublasSgemmStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        strideA: c_longlong,
        B: *const f32,
        ldb: i64,
        strideB: c_longlong,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmStridedBatched>.
    fn cublasDgemmStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        B: *const f64,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmStridedBatched_64>.
    fn cublasDgemmStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        strideA: c_longlong,
        B: *const f64,
        ldb: i64,
        strideB: c_longlong,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmStridedBatched>.
    fn cublasCgemmStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmStridedBatched_64>.
    fn cublasCgemmStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mStridedBatched>.
    fn cublasCgemm3mStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mStridedBatched_64>.
    fn cublasCgemm3mStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmStridedBatched>.
    fn cublasZgemmStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuDoubleComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmStridedBatched_64>.
    fn cublasZgemmStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuDoubleComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmBatchedEx>.
    fn cublasGemmBatchedEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        Barray: *const *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        batchCount: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmBatchedEx_64>.
    fn cublasGemmBatchedEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType,
        lda: i64,
        Barray: *const *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        batchCount: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmStridedBatchedEx>.
    fn cublasGemmStridedBatchedEx(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        strideA: c_longlong,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmStridedBatchedEx_64>.
    fn cublasGemmStridedBatchedEx_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        strideA: c_longlong,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        strideB: c_longlong,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmGroupedBatched>.
    #[since(12.9)]
    fn cublasSgemmGroupedBatched(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const f32,
        Aarray: *const *const f32,
        lda_array: *const c_int,
        Barray: *const *const f32,
        ldb_array: *const c_int,
        beta_array: *const f32,
        Carray: *const *mut f32,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmGroupedBatched_64>.
    #[since(12.9)]
    fn cublasSgemmGroupedBatched_64(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const f32,
        Aarray: *const *const f32,
        lda_array: *const i64,
        Barray: *const *const f32,
        ldb_array: *const i64,
        beta_array: *const f32,
        Carray: *const *mut f32,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmGroupedBatched>.
    #[since(12.9)]
    fn cublasDgemmGroupedBatched(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const f64,
        Aarray: *const *const f64,
        lda_array: *const c_int,
        Barray: *const *const f64,
        ldb_array: *const c_int,
        beta_array: *const f64,
        Carray: *const *mut f64,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmGroupedBatched_64>.
    #[since(12.9)]
    fn cublasDgemmGroupedBatched_64(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const f64,
        Aarray: *const *const f64,
        lda_array: *const i64,
        Barray: *const *const f64,
        ldb_array: *const i64,
        beta_array: *const f64,
        Carray: *const *mut f64,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmGroupedBatchedEx>.
    #[since(12.9)]
    fn cublasGemmGroupedBatchedEx(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType_t,
        lda_array: *const c_int,
        Barray: *const *const c_void,
        Btype: cudaDataType_t,
        ldb_array: *const c_int,
        beta_array: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType_t,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
        computeType: cublasComputeType_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmGroupedBatchedEx_64>.
    #[since(12.9)]
    fn cublasGemmGroupedBatchedEx_64(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType_t,
        lda_array: *const i64,
        Barray: *const *const c_void,
        Btype: cudaDataType_t,
        ldb_array: *const i64,
        beta_array: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType_t,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
        computeType: cublasComputeType_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeam>.
    fn cublasSgeam(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        beta: *const f32,
        B: *const f32,
        ldb: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeam_64>.
    fn cublasSgeam_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        beta: *const f32,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeam>.
    fn cublasDgeam(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        beta: *const f64,
        B: *const f64,
        ldb: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeam_64>.
    fn cublasDgeam_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        beta: *const f64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeam>.
    fn cublasCgeam(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        beta: *const cuComplex,
        B: *const cuComplex,
        ldb: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeam_64>.
    fn cublasCgeam_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        beta: *const cuComplex,
        B: *const cuComplex,
        ldb: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeam>.
    fn cublasZgeam(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeam_64>.
    fn cublasZgeam_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsmBatched>.
    fn cublasStrsmBatched(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const *const f32,
        lda: c_int,
        B: *const *mut f32,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsmBatched_64>.
    fn cublasStrsmBatched_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const *const f32,
        lda: i64,
        B: *const *mut f32,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsmBatched>.
    fn cublasDtrsmBatched(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const *const f64,
        lda: c_int,
        B: *const *mut f64,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsmBatched_64>.
    fn cublasDtrsmBatched_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const *const f64,
        lda: i64,
        B: *const *mut f64,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsmBatched>.
    fn cublasCtrsmBatched(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const *const cuComplex,
        lda: c_int,
        B: *const *mut cuComplex,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsmBatched_64>.
    fn cublasCtrsmBatched_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const *const cuComplex,
        lda: i64,
        B: *const *mut cuComplex,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsmBatched>.
    fn cublasZtrsmBatched(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        B: *const *mut cuDoubleComplex,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsmBatched_64>.
    fn cublasZtrsmBatched_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const *const cuDoubleComplex,
        lda: i64,
        B: *const *mut cuDoubleComplex,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdgmm>.
    fn cublasSdgmm(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdgmm_64>.
    fn cublasSdgmm_64(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdgmm>.
    fn cublasDdgmm(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdgmm_64>.
    fn cublasDdgmm_64(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdgmm>.
    fn cublasCdgmm(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdgmm_64>.
    fn cublasCdgmm_64(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdgmm>.
    fn cublasZdgmm(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdgmm_64>.
    fn cublasZdgmm_64(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSmatinvBatched>.
    fn cublasSmatinvBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f32,
        lda: c_int,
        Ainv: *const *mut f32,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDmatinvBatched>.
    fn cublasDmatinvBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f64,
        lda: c_int,
        Ainv: *const *mut f64,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCmatinvBatched>.
    fn cublasCmatinvBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuComplex,
        lda: c_int,
        Ainv: *const *mut cuComplex,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZmatinvBatched>.
    fn cublasZmatinvBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        Ainv: *const *mut cuDoubleComplex,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeqrfBatched>.
    fn cublasSgeqrfBatched(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut f32,
        lda: c_int,
        TauArray: *const *mut f32,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeqrfBatched>.
    fn cublasDgeqrfBatched(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut f64,
        lda: c_int,
        TauArray: *const *mut f64,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeqrfBatched>.
    fn cublasCgeqrfBatched(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut cuComplex,
        lda: c_int,
        TauArray: *const *mut cuComplex,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeqrfBatched>.
    fn cublasZgeqrfBatched(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut cuDoubleComplex,
        lda: c_int,
        TauArray: *const *mut cuDoubleComplex,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgelsBatched>.
    fn cublasSgelsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut f32,
        lda: c_int,
        Carray: *const *mut f32,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgelsBatched>.
    fn cublasDgelsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut f64,
        lda: c_int,
        Carray: *const *mut f64,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgelsBatched>.
    fn cublasCgelsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut cuComplex,
        lda: c_int,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgelsBatched>.
    fn cublasZgelsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut cuDoubleComplex,
        lda: c_int,
        Carray: *const *mut cuDoubleComplex,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpttr>.
    fn cublasStpttr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f32,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpttr>.
    fn cublasDtpttr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f64,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpttr>.
    fn cublasCtpttr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuComplex,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpttr>.
    fn cublasZtpttr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrttp>.
    fn cublasStrttp(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrttp>.
    fn cublasDtrttp(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrttp>.
    fn cublasCtrttp(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrttp>.
    fn cublasZtrttp(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetrfBatched>.
    fn cublasSgetrfBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f32,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetrfBatched>.
    fn cublasDgetrfBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f64,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetrfBatched>.
    fn cublasCgetrfBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetrfBatched>.
    fn cublasZgetrfBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuDoubleComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetriBatched>.
    fn cublasSgetriBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f32,
        lda: c_int,
        P: *const c_int,
        C: *const *mut f32,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetriBatched>.
    fn cublasDgetriBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f64,
        lda: c_int,
        P: *const c_int,
        C: *const *mut f64,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetriBatched>.
    fn cublasCgetriBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuComplex,
        lda: c_int,
        P: *const c_int,
        C: *const *mut cuComplex,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetriBatched>.
    fn cublasZgetriBatched(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        P: *const c_int,
        C: *const *mut cuDoubleComplex,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetrsBatched>.
    fn cublasSgetrsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const f32,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut f32,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetrsBatched>.
    fn cublasDgetrsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const f64,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut f64,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetrsBatched>.
    fn cublasCgetrsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const cuComplex,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut cuComplex,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetrsBatched>.
    fn cublasZgetrsBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut cuDoubleComplex,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasUint8gemmBias>.
    fn cublasUint8gemmBias(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        transc: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const c_uchar,
        A_bias: c_int,
        lda: c_int,
        B: *const c_uchar,
        B_bias: c_int,
        ldb: c_int,
        C: *mut c_uchar,
        C_bias: c_int,
        ldc: c_int,
        C_mult: c_int,
        C_shift: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCreate>.
    fn cublasXtCreate(handle: *mut cublasXtHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDestroy>.
    fn cublasXtDestroy(handle: cublasXtHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetNumBoards>.
    fn cublasXtGetNumBoards(
        nbDevices: c_int,
        deviceId: *mut c_int,
        nbBoards: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtMaxBoards>.
    fn cublasXtMaxBoards(nbGpuBoards: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDeviceSelect>.
    fn cublasXtDeviceSelect(
        handle: cublasXtHandle_t,
        nbDevices: c_int,
        deviceId: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetBlockDim>.
    fn cublasXtSetBlockDim(handle: cublasXtHandle_t, blockDim: c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetBlockDim>.
    fn cublasXtGetBlockDim(handle: cublasXtHandle_t, blockDim: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetPinningMemMode>.
    fn cublasXtGetPinningMemMode(
        handle: cublasXtHandle_t,
        mode: *mut cublasXtPinnedMemMode_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetPinningMemMode>.
    fn cublasXtSetPinningMemMode(
        handle: cublasXtHandle_t,
        mode: cublasXtPinnedMemMode_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetCpuRoutine>.
    fn cublasXtSetCpuRoutine(
        handle: cublasXtHandle_t,
        blasOp: cublasXtBlasOp_t,
        r#type: cublasXtOpType_t,
        blasFunctor: *mut c_void,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetCpuRatio>.
    fn cublasXtSetCpuRatio(
        handle: cublasXtHandle_t,
        blasOp: cublasXtBlasOp_t,
        r#type: cublasXtOpType_t,
        ratio: f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSgemm>.
    fn cublasXtSgemm(
        handle: cublasXtHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: usize,
        n: usize,
        k: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *const f32,
        ldb: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDgemm>.
    fn cublasXtDgemm(
        handle: cublasXtHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: usize,
        n: usize,
        k: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *const f64,
        ldb: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCgemm>.
    fn cublasXtCgemm(
        handle: cublasXtHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: usize,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZgemm>.
    fn cublasXtZgemm(
        handle: cublasXtHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: usize,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyrk>.
    fn cublasXtSsyrk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyrk>.
    fn cublasXtDsyrk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyrk>.
    fn cublasXtCsyrk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyrk>.
    fn cublasXtZsyrk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCherk>.
    fn cublasXtCherk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f32,
        A: *const cuComplex,
        lda: usize,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZherk>.
    fn cublasXtZherk(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: usize,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyr2k>.
    fn cublasXtSsyr2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *const f32,
        ldb: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyr2k>.
    fn cublasXtDsyr2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *const f64,
        ldb: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyr2k>.
    fn cublasXtCsyr2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyr2k>.
    fn cublasXtZsyr2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCherkx>.
    fn cublasXtCherkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZherkx>.
    fn cublasXtZherkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtStrsm>.
    fn cublasXtStrsm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *mut f32,
        ldb: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDtrsm>.
    fn cublasXtDtrsm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *mut f64,
        ldb: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCtrsm>.
    fn cublasXtCtrsm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *mut cuComplex,
        ldb: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZtrsm>.
    fn cublasXtZtrsm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *mut cuDoubleComplex,
        ldb: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsymm>.
    fn cublasXtSsymm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *const f32,
        ldb: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsymm>.
    fn cublasXtDsymm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *const f64,
        ldb: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsymm>.
    fn cublasXtCsymm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsymm>.
    fn cublasXtZsymm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtChemm>.
    fn cublasXtChemm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZhemm>.
    fn cublasXtZhemm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyrkx>.
    fn cublasXtSsyrkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *const f32,
        ldb: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyrkx>.
    fn cublasXtDsyrkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *const f64,
        ldb: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyrkx>.
    fn cublasXtCsyrkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyrkx>.
    fn cublasXtZsyrkx(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCher2k>.
    fn cublasXtCher2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZher2k>.
    fn cublasXtZher2k(
        handle: cublasXtHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: usize,
        k: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSspmm>.
    fn cublasXtSspmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const f32,
        AP: *const f32,
        B: *const f32,
        ldb: usize,
        beta: *const f32,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDspmm>.
    fn cublasXtDspmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const f64,
        AP: *const f64,
        B: *const f64,
        ldb: usize,
        beta: *const f64,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCspmm>.
    fn cublasXtCspmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        B: *const cuComplex,
        ldb: usize,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZspmm>.
    fn cublasXtZspmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: usize,
        n: usize,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: usize,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtStrmm>.
    fn cublasXtStrmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const f32,
        A: *const f32,
        lda: usize,
        B: *const f32,
        ldb: usize,
        C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDtrmm>.
    fn cublasXtDtrmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const f64,
        A: *const f64,
        lda: usize,
        B: *const f64,
        ldb: usize,
        C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCtrmm>.
    fn cublasXtCtrmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: usize,
        B: *const cuComplex,
        ldb: usize,
        C: *mut cuComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZtrmm>.
    fn cublasXtZtrmm(
        handle: cublasXtHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: usize,
        n: usize,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: usize,
        B: *const cuDoubleComplex,
        ldb: usize,
        C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvBatched>.
    fn cublasHSHgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: c_int,
        xarray: *const *const __half,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut __half,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvStridedBatched>.
    fn cublasHSHgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        x: *const __half,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __half,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvBatched>.
    fn cublasHSSgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: c_int,
        xarray: *const *const __half,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvStridedBatched>.
    fn cublasHSSgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        x: *const __half,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvBatched>.
    fn cublasTSTgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: c_int,
        xarray: *const *const __nv_bfloat16,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut __nv_bfloat16,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvStridedBatched>.
    fn cublasTSTgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: c_int,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __nv_bfloat16,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvBatched>.
    fn cublasTSSgemvBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: c_int,
        xarray: *const *const __nv_bfloat16,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvStridedBatched>.
    fn cublasTSSgemvStridedBatched(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: c_int,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemm>.
    fn cublasHgemm(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        A: *const __half,
        lda: c_int,
        B: *const __half,
        ldb: c_int,
        beta: *const __half,
        C: *mut __half,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmBatched>.
    fn cublasHgemmBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        Aarray: *const *const __half,
        lda: c_int,
        Barray: *const *const __half,
        ldb: c_int,
        beta: *const __half,
        Carray: *const *mut __half,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmStridedBatched>.
    fn cublasHgemmStridedBatched(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        B: *const __half,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const __half,
        C: *mut __half,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvBatched_64>.
    fn cublasHSHgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: i64,
        xarray: *const *const __half,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut __half,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvStridedBatched_64>.
    fn cublasHSHgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        x: *const __half,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __half,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvBatched_64>.
    fn cublasHSSgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: i64,
        xarray: *const *const __half,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvStridedBatched_64>.
    fn cublasHSSgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        x: *const __half,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvBatched_64>.
    fn cublasTSTgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: i64,
        xarray: *const *const __nv_bfloat16,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut __nv_bfloat16,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvStridedBatched_64>.
    fn cublasTSTgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: i64,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __nv_bfloat16,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvBatched_64>.
    fn cublasTSSgemvBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: i64,
        xarray: *const *const __nv_bfloat16,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvStridedBatched_64>.
    fn cublasTSSgemvStridedBatched_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: i64,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemm_64>.
    fn cublasHgemm_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        A: *const __half,
        lda: i64,
        B: *const __half,
        ldb: i64,
        beta: *const __half,
        C: *mut __half,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmBatched_64>.
    fn cublasHgemmBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        Aarray: *const *const __half,
        lda: i64,
        Barray: *const *const __half,
        ldb: i64,
        beta: *const __half,
        Carray: *const *mut __half,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmStridedBatched_64>.
    fn cublasHgemmStridedBatched_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        B: *const __half,
        ldb: i64,
        strideB: c_longlong,
        beta: *const __half,
        C: *mut __half,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCreate>.
    #[link_name = "cublasCreate_v2"]
    fn cublasCreate(handle: *mut cublasHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDestroy>.
    #[link_name = "cublasDestroy_v2"]
    fn cublasDestroy(handle: cublasHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVersion>.
    #[link_name = "cublasGetVersion_v2"]
    fn cublasGetVersion(handle: cublasHandle_t, version: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetWorkspace>.
    #[link_name = "cublasSetWorkspace_v2"]
    fn cublasSetWorkspace(
        handle: cublasHandle_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetStream>.
    #[link_name = "cublasSetStream_v2"]
    fn cublasSetStream(handle: cublasHandle_t, streamId: cudaStream_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStream>.
    #[link_name = "cublasGetStream_v2"]
    fn cublasGetStream(handle: cublasHandle_t, streamId: *mut cudaStream_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetPointerMode>.
    #[link_name = "cublasGetPointerMode_v2"]
    fn cublasGetPointerMode(
        handle: cublasHandle_t,
        mode: *mut cublasPointerMode_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetPointerMode>.
    #[link_name = "cublasSetPointerMode_v2"]
    fn cublasSetPointerMode(handle: cublasHandle_t, mode: cublasPointerMode_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2>.
    #[link_name = "cublasSnrm2_v2"]
    fn cublasSnrm2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2>.
    #[link_name = "cublasDnrm2_v2"]
    fn cublasDnrm2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2>.
    #[link_name = "cublasScnrm2_v2"]
    fn cublasScnrm2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2>.
    #[link_name = "cublasDznrm2_v2"]
    fn cublasDznrm2(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot>.
    #[link_name = "cublasSdot_v2"]
    fn cublasSdot(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot>.
    #[link_name = "cublasDdot_v2"]
    fn cublasDdot(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu>.
    #[link_name = "cublasCdotu_v2"]
    fn cublasCdotu(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc>.
    #[link_name = "cublasCdotc_v2"]
    fn cublasCdotc(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu>.
    #[link_name = "cublasZdotu_v2"]
    fn cublasZdotu(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc>.
    #[link_name = "cublasZdotc_v2"]
    fn cublasZdotc(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal>.
    #[link_name = "cublasSscal_v2"]
    fn cublasSscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal>.
    #[link_name = "cublasDscal_v2"]
    fn cublasDscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal>.
    #[link_name = "cublasCscal_v2"]
    fn cublasCscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal>.
    #[link_name = "cublasCsscal_v2"]
    fn cublasCsscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal>.
    #[link_name = "cublasZscal_v2"]
    fn cublasZscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal>.
    #[link_name = "cublasZdscal_v2"]
    fn cublasZdscal(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy>.
    #[link_name = "cublasSaxpy_v2"]
    fn cublasSaxpy(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy>.
    #[link_name = "cublasDaxpy_v2"]
    fn cublasDaxpy(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy>.
    #[link_name = "cublasCaxpy_v2"]
    fn cublasCaxpy(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy>.
    #[link_name = "cublasZaxpy_v2"]
    fn cublasZaxpy(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy>.
    #[link_name = "cublasScopy_v2"]
    fn cublasScopy(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy>.
    #[link_name = "cublasDcopy_v2"]
    fn cublasDcopy(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy>.
    #[link_name = "cublasCcopy_v2"]
    fn cublasCcopy(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy>.
    #[link_name = "cublasZcopy_v2"]
    fn cublasZcopy(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap>.
    #[link_name = "cublasSswap_v2"]
    fn cublasSswap(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap>.
    #[link_name = "cublasDswap_v2"]
    fn cublasDswap(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap>.
    #[link_name = "cublasCswap_v2"]
    fn cublasCswap(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap>.
    #[link_name = "cublasZswap_v2"]
    fn cublasZswap(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax>.
    #[link_name = "cublasIsamax_v2"]
    fn cublasIsamax(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax>.
    #[link_name = "cublasIdamax_v2"]
    fn cublasIdamax(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax>.
    #[link_name = "cublasIcamax_v2"]
    fn cublasIcamax(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax>.
    #[link_name = "cublasIzamax_v2"]
    fn cublasIzamax(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin>.
    #[link_name = "cublasIsamin_v2"]
    fn cublasIsamin(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin>.
    #[link_name = "cublasIdamin_v2"]
    fn cublasIdamin(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin>.
    #[link_name = "cublasIcamin_v2"]
    fn cublasIcamin(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin>.
    #[link_name = "cublasIzamin_v2"]
    fn cublasIzamin(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum>.
    #[link_name = "cublasSasum_v2"]
    fn cublasSasum(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum>.
    #[link_name = "cublasDasum_v2"]
    fn cublasDasum(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum>.
    #[link_name = "cublasScasum_v2"]
    fn cublasScasum(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum>.
    #[link_name = "cublasDzasum_v2"]
    fn cublasDzasum(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot>.
    #[link_name = "cublasSrot_v2"]
    fn cublasSrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot>.
    #[link_name = "cublasDrot_v2"]
    fn cublasDrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot>.
    #[link_name = "cublasCrot_v2"]
    fn cublasCrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot>.
    #[link_name = "cublasCsrot_v2"]
    fn cublasCsrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot>.
    #[link_name = "cublasZrot_v2"]
    fn cublasZrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot>.
    #[link_name = "cublasZdrot_v2"]
    fn cublasZdrot(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotg>.
    #[link_name = "cublasSrotg_v2"]
    fn cublasSrotg(
        handle: cublasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotg>.
    #[link_name = "cublasDrotg_v2"]
    fn cublasDrotg(
        handle: cublasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrotg>.
    #[link_name = "cublasCrotg_v2"]
    fn cublasCrotg(
        handle: cublasHandle_t,
        a: *mut cuComplex,
        b: *mut cuComplex,
        c: *mut f32,
        s: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrotg>.
    #[link_name = "cublasZrotg_v2"]
    fn cublasZrotg(
        handle: cublasHandle_t,
        a: *mut cuDoubleComplex,
        b: *mut cuDoubleComplex,
        c: *mut f64,
        s: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm>.
    #[link_name = "cublasSrotm_v2"]
    fn cublasSrotm(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        param: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm>.
    #[link_name = "cublasDrotm_v2"]
    fn cublasDrotm(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        param: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotmg>.
    #[link_name = "cublasSrotmg_v2"]
    fn cublasSrotmg(
        handle: cublasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotmg>.
    #[link_name = "cublasDrotmg_v2"]
    fn cublasDrotmg(
        handle: cublasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv>.
    #[link_name = "cublasSgemv_v2"]
    fn cublasSgemv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv>.
    #[link_name = "cublasDgemv_v2"]
    fn cublasDgemv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv>.
    #[link_name = "cublasCgemv_v2"]
    fn cublasCgemv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv>.
    #[link_name = "cublasZgemv_v2"]
    fn cublasZgemv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv>.
    #[link_name = "cublasSgbmv_v2"]
    fn cublasSgbmv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv>.
    #[link_name = "cublasDgbmv_v2"]
    fn cublasDgbmv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv>.
    #[link_name = "cublasCgbmv_v2"]
    fn cublasCgbmv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv>.
    #[link_name = "cublasZgbmv_v2"]
    fn cublasZgbmv(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv>.
    #[link_name = "cublasStrmv_v2"]
    fn cublasStrmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv>.
    #[link_name = "cublasDtrmv_v2"]
    fn cublasDtrmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv>.
    #[link_name = "cublasCtrmv_v2"]
    fn cublasCtrmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv>.
    #[link_name = "cublasZtrmv_v2"]
    fn cublasZtrmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv>.
    #[link_name = "cublasStbmv_v2"]
    fn cublasStbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv>.
    #[link_name = "cublasDtbmv_v2"]
    fn cublasDtbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv>.
    #[link_name = "cublasCtbmv_v2"]
    fn cublasCtbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv>.
    #[link_name = "cublasZtbmv_v2"]
    fn cublasZtbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv>.
    #[link_name = "cublasStpmv_v2"]
    fn cublasStpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv>.
    #[link_name = "cublasDtpmv_v2"]
    fn cublasDtpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv>.
    #[link_name = "cublasCtpmv_v2"]
    fn cublasCtpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv>.
    #[link_name = "cublasZtpmv_v2"]
    fn cublasZtpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv>.
    #[link_name = "cublasStrsv_v2"]
    fn cublasStrsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv>.
    #[link_name = "cublasDtrsv_v2"]
    fn cublasDtrsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv>.
    #[link_name = "cublasCtrsv_v2"]
    fn cublasCtrsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv>.
    #[link_name = "cublasZtrsv_v2"]
    fn cublasZtrsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv>.
    #[link_name = "cublasStpsv_v2"]
    fn cublasStpsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv>.
    #[link_name = "cublasDtpsv_v2"]
    fn cublasDtpsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv>.
    #[link_name = "cublasCtpsv_v2"]
    fn cublasCtpsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv>.
    #[link_name = "cublasZtpsv_v2"]
    fn cublasZtpsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv>.
    #[link_name = "cublasStbsv_v2"]
    fn cublasStbsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv>.
    #[link_name = "cublasDtbsv_v2"]
    fn cublasDtbsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv>.
    #[link_name = "cublasCtbsv_v2"]
    fn cublasCtbsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv>.
    #[link_name = "cublasZtbsv_v2"]
    fn cublasZtbsv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv>.
    #[link_name = "cublasSsymv_v2"]
    fn cublasSsymv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv>.
    #[link_name = "cublasDsymv_v2"]
    fn cublasDsymv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv>.
    #[link_name = "cublasCsymv_v2"]
    fn cublasCsymv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv>.
    #[link_name = "cublasZsymv_v2"]
    fn cublasZsymv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv>.
    #[link_name = "cublasChemv_v2"]
    fn cublasChemv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv>.
    #[link_name = "cublasZhemv_v2"]
    fn cublasZhemv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv>.
    #[link_name = "cublasSsbmv_v2"]
    fn cublasSsbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv>.
    #[link_name = "cublasDsbmv_v2"]
    fn cublasDsbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv>.
    #[link_name = "cublasChbmv_v2"]
    fn cublasChbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv>.
    #[link_name = "cublasZhbmv_v2"]
    fn cublasZhbmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv>.
    #[link_name = "cublasSspmv_v2"]
    fn cublasSspmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv>.
    #[link_name = "cublasDspmv_v2"]
    fn cublasDspmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv>.
    #[link_name = "cublasChpmv_v2"]
    fn cublasChpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv>.
    #[link_name = "cublasZhpmv_v2"]
    fn cublasZhpmv(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger>.
    #[link_name = "cublasSger_v2"]
    fn cublasSger(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger>.
    #[link_name = "cublasDger_v2"]
    fn cublasDger(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru>.
    #[link_name = "cublasCgeru_v2"]
    fn cublasCgeru(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc>.
    #[link_name = "cublasCgerc_v2"]
    fn cublasCgerc(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru>.
    #[link_name = "cublasZgeru_v2"]
    fn cublasZgeru(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc>.
    #[link_name = "cublasZgerc_v2"]
    fn cublasZgerc(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr>.
    #[link_name = "cublasSsyr_v2"]
    fn cublasSsyr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr>.
    #[link_name = "cublasDsyr_v2"]
    fn cublasDsyr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr>.
    #[link_name = "cublasCsyr_v2"]
    fn cublasCsyr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr>.
    #[link_name = "cublasZsyr_v2"]
    fn cublasZsyr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher>.
    #[link_name = "cublasCher_v2"]
    fn cublasCher(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher>.
    #[link_name = "cublasZher_v2"]
    fn cublasZher(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr>.
    #[link_name = "cublasSspr_v2"]
    fn cublasSspr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr>.
    #[link_name = "cublasDspr_v2"]
    fn cublasDspr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr>.
    #[link_name = "cublasChpr_v2"]
    fn cublasChpr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr>.
    #[link_name = "cublasZhpr_v2"]
    fn cublasZhpr(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2>.
    #[link_name = "cublasSsyr2_v2"]
    fn cublasSsyr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2>.
    #[link_name = "cublasDsyr2_v2"]
    fn cublasDsyr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2>.
    #[link_name = "cublasCsyr2_v2"]
    fn cublasCsyr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2>.
    #[link_name = "cublasZsyr2_v2"]
    fn cublasZsyr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2>.
    #[link_name = "cublasCher2_v2"]
    fn cublasCher2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2>.
    #[link_name = "cublasZher2_v2"]
    fn cublasZher2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2>.
    #[link_name = "cublasSspr2_v2"]
    fn cublasSspr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2>.
    #[link_name = "cublasDspr2_v2"]
    fn cublasDspr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2>.
    #[link_name = "cublasChpr2_v2"]
    fn cublasChpr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2>.
    #[link_name = "cublasZhpr2_v2"]
    fn cublasZhpr2(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm>.
    #[link_name = "cublasSgemm_v2"]
    fn cublasSgemm(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm>.
    #[link_name = "cublasDgemm_v2"]
    fn cublasDgemm(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm>.
    #[link_name = "cublasCgemm_v2"]
    fn cublasCgemm(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm>.
    #[link_name = "cublasZgemm_v2"]
    fn cublasZgemm(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk>.
    #[link_name = "cublasSsyrk_v2"]
    fn cublasSsyrk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk>.
    #[link_name = "cublasDsyrk_v2"]
    fn cublasDsyrk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk>.
    #[link_name = "cublasCsyrk_v2"]
    fn cublasCsyrk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk>.
    #[link_name = "cublasZsyrk_v2"]
    fn cublasZsyrk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk>.
    #[link_name = "cublasCherk_v2"]
    fn cublasCherk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const cuComplex,
        lda: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk>.
    #[link_name = "cublasZherk_v2"]
    fn cublasZherk(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k>.
    #[link_name = "cublasSsyr2k_v2"]
    fn cublasSsyr2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k>.
    #[link_name = "cublasDsyr2k_v2"]
    fn cublasDsyr2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k>.
    #[link_name = "cublasCsyr2k_v2"]
    fn cublasCsyr2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k>.
    #[link_name = "cublasZsyr2k_v2"]
    fn cublasZsyr2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k>.
    #[link_name = "cublasCher2k_v2"]
    fn cublasCher2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k>.
    #[link_name = "cublasZher2k_v2"]
    fn cublasZher2k(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm>.
    #[link_name = "cublasSsymm_v2"]
    fn cublasSsymm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm>.
    #[link_name = "cublasDsymm_v2"]
    fn cublasDsymm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm>.
    #[link_name = "cublasCsymm_v2"]
    fn cublasCsymm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm>.
    #[link_name = "cublasZsymm_v2"]
    fn cublasZsymm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm>.
    #[link_name = "cublasChemm_v2"]
    fn cublasChemm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm>.
    #[link_name = "cublasZhemm_v2"]
    fn cublasZhemm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm>.
    #[link_name = "cublasStrsm_v2"]
    fn cublasStrsm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm>.
    #[link_name = "cublasDtrsm_v2"]
    fn cublasDtrsm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm>.
    #[link_name = "cublasCtrsm_v2"]
    fn cublasCtrsm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm>.
    #[link_name = "cublasZtrsm_v2"]
    fn cublasZtrsm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm>.
    #[link_name = "cublasStrmm_v2"]
    fn cublasStrmm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm>.
    #[link_name = "cublasDtrmm_v2"]
    fn cublasDtrmm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm>.
    #[link_name = "cublasCtrmm_v2"]
    fn cublasCtrmm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm>.
    #[link_name = "cublasZtrmm_v2"]
    fn cublasZtrmm(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2_64>.
    #[link_name = "cublasSnrm2_v2_64"]
    fn cublasSnrm2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2_64>.
    #[link_name = "cublasDnrm2_v2_64"]
    fn cublasDnrm2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2_64>.
    #[link_name = "cublasScnrm2_v2_64"]
    fn cublasScnrm2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2_64>.
    #[link_name = "cublasDznrm2_v2_64"]
    fn cublasDznrm2_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot_64>.
    #[link_name = "cublasSdot_v2_64"]
    fn cublasSdot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot_64>.
    #[link_name = "cublasDdot_v2_64"]
    fn cublasDdot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu_64>.
    #[link_name = "cublasCdotu_v2_64"]
    fn cublasCdotu_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc_64>.
    #[link_name = "cublasCdotc_v2_64"]
    fn cublasCdotc_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu_64>.
    #[link_name = "cublasZdotu_v2_64"]
    fn cublasZdotu_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc_64>.
    #[link_name = "cublasZdotc_v2_64"]
    fn cublasZdotc_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal_64>.
    #[link_name = "cublasSscal_v2_64"]
    fn cublasSscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal_64>.
    #[link_name = "cublasDscal_v2_64"]
    fn cublasDscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal_64>.
    #[link_name = "cublasCscal_v2_64"]
    fn cublasCscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal_64>.
    #[link_name = "cublasCsscal_v2_64"]
    fn cublasCsscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal_64>.
    #[link_name = "cublasZscal_v2_64"]
    fn cublasZscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal_64>.
    #[link_name = "cublasZdscal_v2_64"]
    fn cublasZdscal_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy_64>.
    #[link_name = "cublasSaxpy_v2_64"]
    fn cublasSaxpy_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy_64>.
    #[link_name = "cublasDaxpy_v2_64"]
    fn cublasDaxpy_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy_64>.
    #[link_name = "cublasCaxpy_v2_64"]
    fn cublasCaxpy_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy_64>.
    #[link_name = "cublasZaxpy_v2_64"]
    fn cublasZaxpy_64(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy_64>.
    #[link_name = "cublasScopy_v2_64"]
    fn cublasScopy_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy_64>.
    #[link_name = "cublasDcopy_v2_64"]
    fn cublasDcopy_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy_64>.
    #[link_name = "cublasCcopy_v2_64"]
    fn cublasCcopy_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy_64>.
    #[link_name = "cublasZcopy_v2_64"]
    fn cublasZcopy_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap_64>.
    #[link_name = "cublasSswap_v2_64"]
    fn cublasSswap_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap_64>.
    #[link_name = "cublasDswap_v2_64"]
    fn cublasDswap_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap_64>.
    #[link_name = "cublasCswap_v2_64"]
    fn cublasCswap_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap_64>.
    #[link_name = "cublasZswap_v2_64"]
    fn cublasZswap_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax_64>.
    #[link_name = "cublasIsamax_v2_64"]
    fn cublasIsamax_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax_64>.
    #[link_name = "cublasIdamax_v2_64"]
    fn cublasIdamax_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax_64>.
    #[link_name = "cublasIcamax_v2_64"]
    fn cublasIcamax_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax_64>.
    #[link_name = "cublasIzamax_v2_64"]
    fn cublasIzamax_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin_64>.
    #[link_name = "cublasIsamin_v2_64"]
    fn cublasIsamin_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin_64>.
    #[link_name = "cublasIdamin_v2_64"]
    fn cublasIdamin_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin_64>.
    #[link_name = "cublasIcamin_v2_64"]
    fn cublasIcamin_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin_64>.
    #[link_name = "cublasIzamin_v2_64"]
    fn cublasIzamin_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum_64>.
    #[link_name = "cublasSasum_v2_64"]
    fn cublasSasum_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum_64>.
    #[link_name = "cublasDasum_v2_64"]
    fn cublasDasum_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum_64>.
    #[link_name = "cublasScasum_v2_64"]
    fn cublasScasum_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum_64>.
    #[link_name = "cublasDzasum_v2_64"]
    fn cublasDzasum_64(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot_64>.
    #[link_name = "cublasSrot_v2_64"]
    fn cublasSrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot_64>.
    #[link_name = "cublasDrot_v2_64"]
    fn cublasDrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot_64>.
    #[link_name = "cublasCrot_v2_64"]
    fn cublasCrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot_64>.
    #[link_name = "cublasCsrot_v2_64"]
    fn cublasCsrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot_64>.
    #[link_name = "cublasZrot_v2_64"]
    fn cublasZrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot_64>.
    #[link_name = "cublasZdrot_v2_64"]
    fn cublasZdrot_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm_64>.
    #[link_name = "cublasSrotm_v2_64"]
    fn cublasSrotm_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        param: *const f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm_64>.
    #[link_name = "cublasDrotm_v2_64"]
    fn cublasDrotm_64(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        param: *const f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv_64>.
    #[link_name = "cublasSgemv_v2_64"]
    fn cublasSgemv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv_64>.
    #[link_name = "cublasDgemv_v2_64"]
    fn cublasDgemv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv_64>.
    #[link_name = "cublasCgemv_v2_64"]
    fn cublasCgemv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv_64>.
    #[link_name = "cublasZgemv_v2_64"]
    fn cublasZgemv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv_64>.
    #[link_name = "cublasSgbmv_v2_64"]
    fn cublasSgbmv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv_64>.
    #[link_name = "cublasDgbmv_v2_64"]
    fn cublasDgbmv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv_64>.
    #[link_name = "cublasCgbmv_v2_64"]
    fn cublasCgbmv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv_64>.
    #[link_name = "cublasZgbmv_v2_64"]
    fn cublasZgbmv_64(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv_64>.
    #[link_name = "cublasStrmv_v2_64"]
    fn cublasStrmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv_64>.
    #[link_name = "cublasDtrmv_v2_64"]
    fn cublasDtrmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv_64>.
    #[link_name = "cublasCtrmv_v2_64"]
    fn cublasCtrmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv_64>.
    #[link_name = "cublasZtrmv_v2_64"]
    fn cublasZtrmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv_64>.
    #[link_name = "cublasStbmv_v2_64"]
    fn cublasStbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv_64>.
    #[link_name = "cublasDtbmv_v2_64"]
    fn cublasDtbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv_64>.
    #[link_name = "cublasCtbmv_v2_64"]
    fn cublasCtbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv_64>.
    #[link_name = "cublasZtbmv_v2_64"]
    fn cublasZtbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv_64>.
    #[link_name = "cublasStpmv_v2_64"]
    fn cublasStpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv_64>.
    #[link_name = "cublasDtpmv_v2_64"]
    fn cublasDtpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv_64>.
    #[link_name = "cublasCtpmv_v2_64"]
    fn cublasCtpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv_64>.
    #[link_name = "cublasZtpmv_v2_64"]
    fn cublasZtpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv_64>.
    #[link_name = "cublasStrsv_v2_64"]
    fn cublasStrsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv_64>.
    #[link_name = "cublasDtrsv_v2_64"]
    fn cublasDtrsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv_64>.
    #[link_name = "cublasCtrsv_v2_64"]
    fn cublasCtrsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv_64>.
    #[link_name = "cublasZtrsv_v2_64"]
    fn cublasZtrsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv_64>.
    #[link_name = "cublasStpsv_v2_64"]
    fn cublasStpsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv_64>.
    #[link_name = "cublasDtpsv_v2_64"]
    fn cublasDtpsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv_64>.
    #[link_name = "cublasCtpsv_v2_64"]
    fn cublasCtpsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv_64>.
    #[link_name = "cublasZtpsv_v2_64"]
    fn cublasZtpsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv_64>.
    #[link_name = "cublasStbsv_v2_64"]
    fn cublasStbsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv_64>.
    #[link_name = "cublasDtbsv_v2_64"]
    fn cublasDtbsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv_64>.
    #[link_name = "cublasCtbsv_v2_64"]
    fn cublasCtbsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv_64>.
    #[link_name = "cublasZtbsv_v2_64"]
    fn cublasZtbsv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv_64>.
    #[link_name = "cublasSsymv_v2_64"]
    fn cublasSsymv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv_64>.
    #[link_name = "cublasDsymv_v2_64"]
    fn cublasDsymv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv_64>.
    #[link_name = "cublasCsymv_v2_64"]
    fn cublasCsymv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv_64>.
    #[link_name = "cublasZsymv_v2_64"]
    fn cublasZsymv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv_64>.
    #[link_name = "cublasChemv_v2_64"]
    fn cublasChemv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv_64>.
    #[link_name = "cublasZhemv_v2_64"]
    fn cublasZhemv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv_64>.
    #[link_name = "cublasSsbmv_v2_64"]
    fn cublasSsbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv_64>.
    #[link_name = "cublasDsbmv_v2_64"]
    fn cublasDsbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv_64>.
    #[link_name = "cublasChbmv_v2_64"]
    fn cublasChbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv_64>.
    #[link_name = "cublasZhbmv_v2_64"]
    fn cublasZhbmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv_64>.
    #[link_name = "cublasSspmv_v2_64"]
    fn cublasSspmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv_64>.
    #[link_name = "cublasDspmv_v2_64"]
    fn cublasDspmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv_64>.
    #[link_name = "cublasChpmv_v2_64"]
    fn cublasChpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv_64>.
    #[link_name = "cublasZhpmv_v2_64"]
    fn cublasZhpmv_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger_64>.
    #[link_name = "cublasSger_v2_64"]
    fn cublasSger_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger_64>.
    #[link_name = "cublasDger_v2_64"]
    fn cublasDger_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru_64>.
    #[link_name = "cublasCgeru_v2_64"]
    fn cublasCgeru_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc_64>.
    #[link_name = "cublasCgerc_v2_64"]
    fn cublasCgerc_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru_64>.
    #[link_name = "cublasZgeru_v2_64"]
    fn cublasZgeru_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc_64>.
    #[link_name = "cublasZgerc_v2_64"]
    fn cublasZgerc_64(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr_64>.
    #[link_name = "cublasSsyr_v2_64"]
    fn cublasSsyr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr_64>.
    #[link_name = "cublasDsyr_v2_64"]
    fn cublasDsyr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr_64>.
    #[link_name = "cublasCsyr_v2_64"]
    fn cublasCsyr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr_64>.
    #[link_name = "cublasZsyr_v2_64"]
    fn cublasZsyr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher_64>.
    #[link_name = "cublasCher_v2_64"]
    fn cublasCher_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher_64>.
    #[link_name = "cublasZher_v2_64"]
    fn cublasZher_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr_64>.
    #[link_name = "cublasSspr_v2_64"]
    fn cublasSspr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr_64>.
    #[link_name = "cublasDspr_v2_64"]
    fn cublasDspr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr_64>.
    #[link_name = "cublasChpr_v2_64"]
    fn cublasChpr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr_64>.
    #[link_name = "cublasZhpr_v2_64"]
    fn cublasZhpr_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2_64>.
    #[link_name = "cublasSsyr2_v2_64"]
    fn cublasSsyr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2_64>.
    #[link_name = "cublasDsyr2_v2_64"]
    fn cublasDsyr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2_64>.
    #[link_name = "cublasCsyr2_v2_64"]
    fn cublasCsyr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2_64>.
    #[link_name = "cublasZsyr2_v2_64"]
    fn cublasZsyr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2_64>.
    #[link_name = "cublasCher2_v2_64"]
    fn cublasCher2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2_64>.
    #[link_name = "cublasZher2_v2_64"]
    fn cublasZher2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2_64>.
    #[link_name = "cublasSspr2_v2_64"]
    fn cublasSspr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2_64>.
    #[link_name = "cublasDspr2_v2_64"]
    fn cublasDspr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2_64>.
    #[link_name = "cublasChpr2_v2_64"]
    fn cublasChpr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2_64>.
    #[link_name = "cublasZhpr2_v2_64"]
    fn cublasZhpr2_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm_64>.
    #[link_name = "cublasSgemm_v2_64"]
    fn cublasSgemm_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm_64>.
    #[link_name = "cublasDgemm_v2_64"]
    fn cublasDgemm_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm_64>.
    #[link_name = "cublasCgemm_v2_64"]
    fn cublasCgemm_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm_64>.
    #[link_name = "cublasZgemm_v2_64"]
    fn cublasZgemm_64(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk_64>.
    #[link_name = "cublasSsyrk_v2_64"]
    fn cublasSsyrk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk_64>.
    #[link_name = "cublasDsyrk_v2_64"]
    fn cublasDsyrk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk_64>.
    #[link_name = "cublasCsyrk_v2_64"]
    fn cublasCsyrk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk_64>.
    #[link_name = "cublasZsyrk_v2_64"]
    fn cublasZsyrk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk_64>.
    #[link_name = "cublasCherk_v2_64"]
    fn cublasCherk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const cuComplex,
        lda: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk_64>.
    #[link_name = "cublasZherk_v2_64"]
    fn cublasZherk_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k_64>.
    #[link_name = "cublasSsyr2k_v2_64"]
    fn cublasSsyr2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k_64>.
    #[link_name = "cublasDsyr2k_v2_64"]
    fn cublasDsyr2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k_64>.
    #[link_name = "cublasCsyr2k_v2_64"]
    fn cublasCsyr2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k_64>.
    #[link_name = "cublasZsyr2k_v2_64"]
    fn cublasZsyr2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k_64>.
    #[link_name = "cublasCher2k_v2_64"]
    fn cublasCher2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k_64>.
    #[link_name = "cublasZher2k_v2_64"]
    fn cublasZher2k_64(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm_64>.
    #[link_name = "cublasSsymm_v2_64"]
    fn cublasSsymm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm_64>.
    #[link_name = "cublasDsymm_v2_64"]
    fn cublasDsymm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm_64>.
    #[link_name = "cublasCsymm_v2_64"]
    fn cublasCsymm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm_64>.
    #[link_name = "cublasZsymm_v2_64"]
    fn cublasZsymm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm_64>.
    #[link_name = "cublasChemm_v2_64"]
    fn cublasChemm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm_64>.
    #[link_name = "cublasZhemm_v2_64"]
    fn cublasZhemm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm_64>.
    #[link_name = "cublasStrsm_v2_64"]
    fn cublasStrsm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *mut f32,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm_64>.
    #[link_name = "cublasDtrsm_v2_64"]
    fn cublasDtrsm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *mut f64,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm_64>.
    #[link_name = "cublasCtrsm_v2_64"]
    fn cublasCtrsm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *mut cuComplex,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm_64>.
    #[link_name = "cublasZtrsm_v2_64"]
    fn cublasZtrsm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *mut cuDoubleComplex,
        ldb: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm_64>.
    #[link_name = "cublasStrmm_v2_64"]
    fn cublasStrmm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm_64>.
    #[link_name = "cublasDtrmm_v2_64"]
    fn cublasDtrmm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm_64>.
    #[link_name = "cublasCtrmm_v2_64"]
    fn cublasCtrmm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm_64>.
    #[link_name = "cublasZtrmm_v2_64"]
    fn cublasZtrmm_64(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cublas {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cublasGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
