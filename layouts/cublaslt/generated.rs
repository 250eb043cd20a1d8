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

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cublas::cublasStatus_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasStatus_t>() == 4 && core::mem::align_of::<cublasStatus_t>() == 4,
    "`crate::cuda::cublas::cublasStatus_t` differs from C's `cublasStatus_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::cublas::cublasComputeType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cublasComputeType_t>() == 4 && core::mem::align_of::<cublasComputeType_t>() == 4,
    "`crate::cuda::cublas::cublasComputeType_t` differs from C's `cublasComputeType_t` in size or alignment"
);

native_handle! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHandle_t>.
    pub struct cublasLtHandle_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutOpaque_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 112, align = 8)]
    pub struct cublasLtMatrixLayoutOpaque_t {
        data: [u64; 14] => 0,
    }
}

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayout_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtMatrixLayout_t = *mut cublasLtMatrixLayoutOpaque_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgo_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 64, align = 8)]
    pub struct cublasLtMatmulAlgo_t {
        data: [u64; 8] => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescOpaque_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 256, align = 8)]
    pub struct cublasLtMatmulDescOpaque_t {
        data: [u64; 32] => 0,
    }
}

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDesc_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtMatmulDesc_t = *mut cublasLtMatmulDescOpaque_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescOpaque_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 64, align = 8)]
    pub struct cublasLtMatrixTransformDescOpaque_t {
        data: [u64; 8] => 0,
    }
}

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDesc_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtMatrixTransformDesc_t = *mut cublasLtMatrixTransformDescOpaque_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceOpaque_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 96, align = 8)]
    pub struct cublasLtMatmulPreferenceOpaque_t {
        data: [u64; 12] => 0,
    }
}

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreference_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtMatmulPreference_t = *mut cublasLtMatmulPreferenceOpaque_t;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescOpaque_t>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 64, align = 8)]
    pub struct cublasLtEmulationDescOpaque_t {
        data: [u64; 8] => 0,
    }
}

/// Since 13.1.
///
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDesc_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtEmulationDesc_t = *mut cublasLtEmulationDescOpaque_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulTile_t>.
    pub enum cublasLtMatmulTile_t: u32 {
        CUBLASLT_MATMUL_TILE_UNDEFINED = 0,
        CUBLASLT_MATMUL_TILE_8x8 = 1,
        CUBLASLT_MATMUL_TILE_8x16 = 2,
        CUBLASLT_MATMUL_TILE_16x8 = 3,
        CUBLASLT_MATMUL_TILE_8x32 = 4,
        CUBLASLT_MATMUL_TILE_16x16 = 5,
        CUBLASLT_MATMUL_TILE_32x8 = 6,
        CUBLASLT_MATMUL_TILE_8x64 = 7,
        CUBLASLT_MATMUL_TILE_16x32 = 8,
        CUBLASLT_MATMUL_TILE_32x16 = 9,
        CUBLASLT_MATMUL_TILE_64x8 = 10,
        CUBLASLT_MATMUL_TILE_32x32 = 11,
        CUBLASLT_MATMUL_TILE_32x64 = 12,
        CUBLASLT_MATMUL_TILE_64x32 = 13,
        CUBLASLT_MATMUL_TILE_32x128 = 14,
        CUBLASLT_MATMUL_TILE_64x64 = 15,
        CUBLASLT_MATMUL_TILE_128x32 = 16,
        CUBLASLT_MATMUL_TILE_64x128 = 17,
        CUBLASLT_MATMUL_TILE_128x64 = 18,
        CUBLASLT_MATMUL_TILE_64x256 = 19,
        CUBLASLT_MATMUL_TILE_128x128 = 20,
        CUBLASLT_MATMUL_TILE_256x64 = 21,
        CUBLASLT_MATMUL_TILE_64x512 = 22,
        CUBLASLT_MATMUL_TILE_128x256 = 23,
        CUBLASLT_MATMUL_TILE_256x128 = 24,
        CUBLASLT_MATMUL_TILE_512x64 = 25,
        CUBLASLT_MATMUL_TILE_64x96 = 26,
        CUBLASLT_MATMUL_TILE_96x64 = 27,
        CUBLASLT_MATMUL_TILE_96x128 = 28,
        CUBLASLT_MATMUL_TILE_128x160 = 29,
        CUBLASLT_MATMUL_TILE_160x128 = 30,
        CUBLASLT_MATMUL_TILE_192x128 = 31,
        CUBLASLT_MATMUL_TILE_128x192 = 32,
        CUBLASLT_MATMUL_TILE_128x96 = 33,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x256 = 34,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x32 = 35,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x128 = 36,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x192 = 37,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x256 = 38,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x320 = 39,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x384 = 40,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x448 = 41,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x512 = 42,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x576 = 43,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x640 = 44,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x704 = 45,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_8x768 = 46,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x64 = 47,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x128 = 48,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x192 = 49,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x256 = 50,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x320 = 51,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x384 = 52,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x448 = 53,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x512 = 54,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x576 = 55,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x640 = 56,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x704 = 57,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_16x768 = 58,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x64 = 59,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x128 = 60,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x192 = 61,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x256 = 62,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x320 = 63,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x384 = 64,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x448 = 65,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x512 = 66,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x576 = 67,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x640 = 68,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x704 = 69,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_24x768 = 70,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x192 = 71,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x320 = 72,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x384 = 73,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x448 = 74,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x512 = 75,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x576 = 76,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x640 = 77,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x704 = 78,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_32x768 = 79,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x64 = 80,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x128 = 81,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x192 = 82,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x256 = 83,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x320 = 84,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x384 = 85,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x448 = 86,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x512 = 87,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x576 = 88,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x640 = 89,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x704 = 90,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_40x768 = 91,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x64 = 92,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x128 = 93,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x192 = 94,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x256 = 95,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x320 = 96,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x384 = 97,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x448 = 98,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x512 = 99,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x576 = 100,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x640 = 101,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x704 = 102,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_48x768 = 103,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x64 = 104,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x128 = 105,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x192 = 106,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x256 = 107,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x320 = 108,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x384 = 109,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x448 = 110,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x512 = 111,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x576 = 112,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x640 = 113,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x704 = 114,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_56x768 = 115,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x192 = 116,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x320 = 117,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x384 = 118,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x448 = 119,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x576 = 120,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x640 = 121,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x704 = 122,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x768 = 123,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x64 = 124,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x128 = 125,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x192 = 126,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x256 = 127,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x320 = 128,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x384 = 129,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x448 = 130,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x512 = 131,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x576 = 132,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_72x640 = 133,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x64 = 134,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x128 = 135,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x192 = 136,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x256 = 137,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x320 = 138,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x384 = 139,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x448 = 140,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x512 = 141,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_80x576 = 142,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x64 = 143,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x128 = 144,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x192 = 145,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x256 = 146,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x320 = 147,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x384 = 148,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x448 = 149,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_88x512 = 150,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x192 = 151,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x256 = 152,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x320 = 153,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x384 = 154,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x448 = 155,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_96x512 = 156,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x64 = 157,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x128 = 158,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x192 = 159,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x256 = 160,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x320 = 161,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x384 = 162,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_104x448 = 163,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x64 = 164,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x128 = 165,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x192 = 166,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x256 = 167,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x320 = 168,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_112x384 = 169,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x64 = 170,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x128 = 171,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x192 = 172,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x256 = 173,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x320 = 174,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_120x384 = 175,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x320 = 176,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x384 = 177,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_136x64 = 178,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_136x128 = 179,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_136x192 = 180,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_136x256 = 181,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_136x320 = 182,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_144x64 = 183,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_144x128 = 184,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_144x192 = 185,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_144x256 = 186,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_144x320 = 187,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_152x64 = 188,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_152x128 = 189,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_152x192 = 190,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_152x256 = 191,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_152x320 = 192,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_160x64 = 193,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_160x192 = 194,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_160x256 = 195,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_168x64 = 196,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_168x128 = 197,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_168x192 = 198,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_168x256 = 199,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_176x64 = 200,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_176x128 = 201,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_176x192 = 202,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_176x256 = 203,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_184x64 = 204,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_184x128 = 205,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_184x192 = 206,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_184x256 = 207,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x64 = 208,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x192 = 209,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x256 = 210,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_200x64 = 211,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_200x128 = 212,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_200x192 = 213,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_208x64 = 214,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_208x128 = 215,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_208x192 = 216,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_216x64 = 217,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_216x128 = 218,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_216x192 = 219,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_224x64 = 220,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_224x128 = 221,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_224x192 = 222,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_232x64 = 223,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_232x128 = 224,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_232x192 = 225,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_240x64 = 226,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_240x128 = 227,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_240x192 = 228,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_248x64 = 229,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_248x128 = 230,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_248x192 = 231,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x192 = 232,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_264x64 = 233,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_264x128 = 234,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_272x64 = 235,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_272x128 = 236,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_280x64 = 237,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_280x128 = 238,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_288x64 = 239,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_288x128 = 240,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_296x64 = 241,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_296x128 = 242,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_304x64 = 243,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_304x128 = 244,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_312x64 = 245,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_312x128 = 246,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x64 = 247,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x128 = 248,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_328x64 = 249,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_328x128 = 250,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_336x64 = 251,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_336x128 = 252,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_344x64 = 253,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_344x128 = 254,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_352x64 = 255,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_352x128 = 256,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_360x64 = 257,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_360x128 = 258,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_368x64 = 259,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_368x128 = 260,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_376x64 = 261,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_376x128 = 262,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x64 = 263,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x128 = 264,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_392x64 = 265,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_400x64 = 266,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_408x64 = 267,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_416x64 = 268,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_424x64 = 269,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_432x64 = 270,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_440x64 = 271,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x64 = 272,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_456x64 = 273,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_464x64 = 274,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_472x64 = 275,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_480x64 = 276,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_488x64 = 277,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_496x64 = 278,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_504x64 = 279,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_520x64 = 280,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_528x64 = 281,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_536x64 = 282,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_544x64 = 283,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_552x64 = 284,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_560x64 = 285,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_568x64 = 286,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x64 = 287,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_584x64 = 288,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_592x64 = 289,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_600x64 = 290,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_608x64 = 291,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_616x64 = 292,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_624x64 = 293,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_632x64 = 294,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x64 = 295,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_648x64 = 296,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_656x64 = 297,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_664x64 = 298,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_672x64 = 299,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_680x64 = 300,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_688x64 = 301,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_696x64 = 302,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x64 = 303,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_712x64 = 304,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_720x64 = 305,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_728x64 = 306,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_736x64 = 307,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_744x64 = 308,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_752x64 = 309,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_760x64 = 310,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x64 = 311,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x16 = 312,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x24 = 313,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x40 = 314,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x48 = 315,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x56 = 316,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x72 = 317,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x80 = 318,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x88 = 319,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x104 = 320,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x112 = 321,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x120 = 322,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x136 = 323,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x144 = 324,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x152 = 325,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x160 = 326,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x168 = 327,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x176 = 328,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x184 = 329,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x200 = 330,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x208 = 331,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x216 = 332,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x224 = 333,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x232 = 334,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x240 = 335,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x248 = 336,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x264 = 337,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x272 = 338,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x280 = 339,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x288 = 340,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x296 = 341,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x304 = 342,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x312 = 343,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x328 = 344,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x336 = 345,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x344 = 346,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x352 = 347,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x360 = 348,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x368 = 349,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x376 = 350,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x392 = 351,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x400 = 352,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x408 = 353,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x416 = 354,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x424 = 355,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x432 = 356,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x440 = 357,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x456 = 358,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x464 = 359,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x472 = 360,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x480 = 361,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x488 = 362,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x496 = 363,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x504 = 364,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x520 = 365,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x528 = 366,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x536 = 367,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x544 = 368,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x552 = 369,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x560 = 370,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x568 = 371,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x584 = 372,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x592 = 373,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x600 = 374,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x608 = 375,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x616 = 376,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x624 = 377,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x632 = 378,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x648 = 379,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x656 = 380,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x664 = 381,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x672 = 382,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x680 = 383,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x688 = 384,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x696 = 385,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x712 = 386,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x720 = 387,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x728 = 388,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x736 = 389,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x744 = 390,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x752 = 391,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_64x760 = 392,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x8 = 393,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x16 = 394,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x24 = 395,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x40 = 396,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x48 = 397,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x56 = 398,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x72 = 399,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x80 = 400,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x88 = 401,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x104 = 402,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x112 = 403,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x120 = 404,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x136 = 405,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x144 = 406,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x152 = 407,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x168 = 408,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x176 = 409,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x184 = 410,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x200 = 411,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x208 = 412,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x216 = 413,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x224 = 414,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x232 = 415,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x240 = 416,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x248 = 417,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x264 = 418,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x272 = 419,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x280 = 420,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x288 = 421,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x296 = 422,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x304 = 423,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x312 = 424,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x328 = 425,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x336 = 426,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x344 = 427,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x352 = 428,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x360 = 429,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x368 = 430,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x376 = 431,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x392 = 432,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x400 = 433,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x408 = 434,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x416 = 435,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x424 = 436,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x432 = 437,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x440 = 438,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x448 = 439,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x456 = 440,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x464 = 441,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x472 = 442,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x480 = 443,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x488 = 444,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x496 = 445,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x504 = 446,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_128x512 = 447,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x8 = 448,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x16 = 449,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x24 = 450,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x32 = 451,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x40 = 452,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x48 = 453,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x56 = 454,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x72 = 455,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x80 = 456,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x88 = 457,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x96 = 458,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x104 = 459,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x112 = 460,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x120 = 461,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x136 = 462,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x144 = 463,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x152 = 464,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x160 = 465,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x168 = 466,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x176 = 467,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x184 = 468,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x200 = 469,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x208 = 470,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x216 = 471,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x224 = 472,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x232 = 473,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x240 = 474,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x248 = 475,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x264 = 476,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x272 = 477,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x280 = 478,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x288 = 479,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x296 = 480,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x304 = 481,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x312 = 482,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x320 = 483,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x328 = 484,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_192x336 = 485,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x8 = 486,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x16 = 487,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x24 = 488,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x40 = 489,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x48 = 490,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x56 = 491,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x72 = 492,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x80 = 493,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x88 = 494,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x96 = 495,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x104 = 496,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x112 = 497,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x120 = 498,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x136 = 499,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x144 = 500,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x152 = 501,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x160 = 502,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x168 = 503,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x176 = 504,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x184 = 505,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x200 = 506,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x208 = 507,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x216 = 508,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x224 = 509,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x232 = 510,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x240 = 511,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x248 = 512,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x256 = 513,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x8 = 514,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x16 = 515,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x24 = 516,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x32 = 517,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x40 = 518,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x48 = 519,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x56 = 520,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x72 = 521,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x80 = 522,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x88 = 523,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x96 = 524,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x104 = 525,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x112 = 526,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x120 = 527,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x136 = 528,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x144 = 529,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x152 = 530,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x160 = 531,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x168 = 532,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x176 = 533,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x184 = 534,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x192 = 535,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_320x200 = 536,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x8 = 537,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x16 = 538,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x24 = 539,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x32 = 540,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x40 = 541,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x48 = 542,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x56 = 543,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x72 = 544,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x80 = 545,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x88 = 546,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x96 = 547,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x104 = 548,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x112 = 549,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x120 = 550,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x136 = 551,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x144 = 552,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x152 = 553,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x160 = 554,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_384x168 = 555,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x8 = 556,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x16 = 557,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x24 = 558,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x32 = 559,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x40 = 560,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x48 = 561,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x56 = 562,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x72 = 563,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x80 = 564,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x88 = 565,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x96 = 566,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x104 = 567,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x112 = 568,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x120 = 569,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x128 = 570,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x136 = 571,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_448x144 = 572,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x8 = 573,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x16 = 574,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x24 = 575,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x32 = 576,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x40 = 577,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x48 = 578,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x56 = 579,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x72 = 580,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x80 = 581,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x88 = 582,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x96 = 583,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x104 = 584,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x112 = 585,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x120 = 586,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x128 = 587,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x8 = 588,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x16 = 589,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x24 = 590,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x32 = 591,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x40 = 592,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x48 = 593,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x56 = 594,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x72 = 595,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x80 = 596,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x88 = 597,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x96 = 598,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x104 = 599,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_576x112 = 600,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x8 = 601,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x16 = 602,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x24 = 603,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x32 = 604,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x40 = 605,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x48 = 606,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x56 = 607,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x72 = 608,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x80 = 609,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x88 = 610,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_640x96 = 611,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x8 = 612,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x16 = 613,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x24 = 614,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x32 = 615,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x40 = 616,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x48 = 617,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x56 = 618,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x72 = 619,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x80 = 620,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_704x88 = 621,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x8 = 622,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x16 = 623,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x24 = 624,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x32 = 625,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x40 = 626,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x48 = 627,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x56 = 628,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x72 = 629,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_768x80 = 630,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x512 = 631,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_256x1024 = 632,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x512 = 633,
        #[since(12.9)]
        CUBLASLT_MATMUL_TILE_512x1024 = 634,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_UNDEFINED: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_UNDEFINED;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_160x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_160x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_8x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_8x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_16x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_16x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_24x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_24x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_32x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_32x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_40x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_40x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_48x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_48x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_56x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_56x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x704: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x704;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x768: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x768;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_72x640: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_72x640;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_80x576: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_80x576;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_88x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_88x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_96x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_96x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_104x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_104x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_112x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_112x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_120x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_120x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x384: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x384;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_136x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_136x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_136x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_136x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_136x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_136x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_136x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_136x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_136x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_136x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_144x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_144x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_144x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_144x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_144x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_144x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_144x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_144x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_144x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_144x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_152x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_152x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_152x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_152x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_152x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_152x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_152x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_152x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_152x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_152x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_160x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_160x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_160x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_160x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_160x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_160x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_168x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_168x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_168x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_168x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_168x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_168x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_168x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_168x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_176x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_176x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_176x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_176x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_176x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_176x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_176x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_176x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_184x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_184x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_184x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_184x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_184x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_184x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_184x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_184x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_200x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_200x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_200x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_200x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_200x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_200x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_208x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_208x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_208x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_208x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_208x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_208x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_216x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_216x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_216x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_216x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_216x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_216x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_224x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_224x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_224x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_224x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_224x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_224x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_232x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_232x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_232x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_232x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_232x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_232x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_240x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_240x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_240x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_240x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_240x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_240x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_248x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_248x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_248x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_248x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_248x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_248x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_264x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_264x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_264x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_264x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_272x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_272x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_272x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_272x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_280x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_280x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_280x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_280x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_288x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_288x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_288x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_288x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_296x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_296x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_296x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_296x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_304x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_304x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_304x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_304x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_312x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_312x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_312x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_312x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_328x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_328x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_328x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_328x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_336x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_336x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_336x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_336x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_344x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_344x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_344x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_344x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_352x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_352x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_352x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_352x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_360x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_360x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_360x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_360x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_368x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_368x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_368x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_368x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_376x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_376x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_376x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_376x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_392x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_392x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_400x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_400x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_408x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_408x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_416x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_416x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_424x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_424x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_432x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_432x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_440x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_440x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_456x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_456x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_464x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_464x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_472x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_472x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_480x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_480x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_488x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_488x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_496x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_496x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_504x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_504x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_520x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_520x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_528x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_528x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_536x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_536x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_544x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_544x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_552x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_552x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_560x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_560x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_568x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_568x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_584x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_584x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_592x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_592x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_600x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_600x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_608x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_608x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_616x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_616x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_624x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_624x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_632x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_632x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_648x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_648x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_656x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_656x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_664x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_664x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_672x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_672x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_680x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_680x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_688x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_688x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_696x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_696x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_712x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_712x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_720x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_720x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_728x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_728x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_736x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_736x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_744x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_744x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_752x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_752x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_760x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_760x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x64: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x176: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x176;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x184: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x184;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x200: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x208: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x208;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x216: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x216;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x224: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x224;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x232: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x232;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x240: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x240;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x248: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x248;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x264: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x264;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x272: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x272;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x280: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x280;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x288: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x288;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x296: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x296;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x304: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x304;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x312: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x312;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x328: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x328;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x336: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x336;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x344: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x344;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x352: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x352;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x360: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x360;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x368: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x368;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x376: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x376;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x392: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x392;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x400: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x400;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x408: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x408;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x416: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x416;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x424: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x424;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x432: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x432;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x440: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x440;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x456: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x456;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x464: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x464;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x472: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x472;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x480: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x480;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x488: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x488;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x496: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x496;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x504: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x504;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x520: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x520;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x528: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x528;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x536: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x536;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x544: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x544;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x552: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x552;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x560: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x560;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x568: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x568;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x584: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x584;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x592: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x592;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x600: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x600;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x608: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x608;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x616: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x616;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x624: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x624;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x632: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x632;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x648: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x648;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x656: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x656;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x664: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x664;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x672: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x672;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x680: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x680;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x688: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x688;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x696: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x696;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x712: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x712;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x720: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x720;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x728: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x728;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x736: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x736;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x744: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x744;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x752: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x752;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_64x760: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_64x760;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x176: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x176;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x184: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x184;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x200: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x208: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x208;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x216: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x216;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x224: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x224;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x232: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x232;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x240: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x240;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x248: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x248;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x264: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x264;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x272: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x272;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x280: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x280;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x288: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x288;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x296: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x296;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x304: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x304;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x312: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x312;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x328: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x328;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x336: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x336;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x344: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x344;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x352: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x352;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x360: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x360;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x368: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x368;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x376: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x376;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x392: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x392;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x400: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x400;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x408: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x408;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x416: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x416;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x424: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x424;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x432: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x432;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x440: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x440;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x448: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x448;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x456: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x456;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x464: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x464;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x472: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x472;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x480: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x480;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x488: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x488;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x496: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x496;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x504: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x504;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_128x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_128x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x176: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x176;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x184: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x184;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x200: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x208: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x208;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x216: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x216;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x224: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x224;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x232: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x232;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x240: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x240;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x248: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x248;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x264: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x264;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x272: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x272;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x280: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x280;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x288: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x288;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x296: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x296;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x304: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x304;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x312: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x312;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x320: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x320;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x328: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x328;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_192x336: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_192x336;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x176: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x176;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x184: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x184;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x200: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x208: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x208;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x216: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x216;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x224: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x224;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x232: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x232;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x240: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x240;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x248: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x248;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x256: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x256;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x176: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x176;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x184: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x184;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x192: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x192;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_320x200: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_320x200;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x152: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x152;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x160: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x160;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_384x168: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_384x168;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x136: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x136;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_448x144: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_448x144;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x120: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x120;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x128: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x128;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x104: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x104;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_576x112: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_576x112;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_640x96: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_640x96;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_704x88: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_704x88;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x8: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x16: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x24: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x24;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x32: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x40: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x40;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x48: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x48;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x56: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x56;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x72: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x72;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_768x80: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_768x80;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_256x1024: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_256x1024;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x512: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x512;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_TILE_512x1024: cublasLtMatmulTile_t = cublasLtMatmulTile_t::CUBLASLT_MATMUL_TILE_512x1024;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulStages_t>.
    pub enum cublasLtMatmulStages_t: u32 {
        CUBLASLT_MATMUL_STAGES_UNDEFINED = 0,
        CUBLASLT_MATMUL_STAGES_16x1 = 1,
        CUBLASLT_MATMUL_STAGES_16x2 = 2,
        CUBLASLT_MATMUL_STAGES_16x3 = 3,
        CUBLASLT_MATMUL_STAGES_16x4 = 4,
        CUBLASLT_MATMUL_STAGES_16x5 = 5,
        CUBLASLT_MATMUL_STAGES_16x6 = 6,
        CUBLASLT_MATMUL_STAGES_32x1 = 7,
        CUBLASLT_MATMUL_STAGES_32x2 = 8,
        CUBLASLT_MATMUL_STAGES_32x3 = 9,
        CUBLASLT_MATMUL_STAGES_32x4 = 10,
        CUBLASLT_MATMUL_STAGES_32x5 = 11,
        CUBLASLT_MATMUL_STAGES_32x6 = 12,
        CUBLASLT_MATMUL_STAGES_64x1 = 13,
        CUBLASLT_MATMUL_STAGES_64x2 = 14,
        CUBLASLT_MATMUL_STAGES_64x3 = 15,
        CUBLASLT_MATMUL_STAGES_64x4 = 16,
        CUBLASLT_MATMUL_STAGES_64x5 = 17,
        CUBLASLT_MATMUL_STAGES_64x6 = 18,
        CUBLASLT_MATMUL_STAGES_128x1 = 19,
        CUBLASLT_MATMUL_STAGES_128x2 = 20,
        CUBLASLT_MATMUL_STAGES_128x3 = 21,
        CUBLASLT_MATMUL_STAGES_128x4 = 22,
        CUBLASLT_MATMUL_STAGES_128x5 = 23,
        CUBLASLT_MATMUL_STAGES_128x6 = 24,
        CUBLASLT_MATMUL_STAGES_32x10 = 25,
        CUBLASLT_MATMUL_STAGES_8x4 = 26,
        CUBLASLT_MATMUL_STAGES_16x10 = 27,
        CUBLASLT_MATMUL_STAGES_8x5 = 28,
        CUBLASLT_MATMUL_STAGES_8x3 = 31,
        CUBLASLT_MATMUL_STAGES_8xAUTO = 32,
        CUBLASLT_MATMUL_STAGES_16xAUTO = 33,
        CUBLASLT_MATMUL_STAGES_32xAUTO = 34,
        CUBLASLT_MATMUL_STAGES_64xAUTO = 35,
        CUBLASLT_MATMUL_STAGES_128xAUTO = 36,
        #[since(12.9)]
        CUBLASLT_MATMUL_STAGES_256xAUTO = 37,
        #[since(13.1)]
        CUBLASLT_MATMUL_STAGES_768xAUTO = 38,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_UNDEFINED: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_UNDEFINED;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x1: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x2: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x3: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x4: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x5: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x5;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x6: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x6;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x1: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x2: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x3: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x4: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x5: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x5;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x6: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x6;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x1: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x2: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x3: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x4: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x5: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x5;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64x6: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64x6;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x1: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x2: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x2;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x3: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x4: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x5: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x5;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128x6: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128x6;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32x10: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32x10;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_8x4: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_8x4;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16x10: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16x10;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_8x5: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_8x5;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_8x3: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_8x3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_8xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_8xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_16xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_16xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_32xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_32xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_64xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_64xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_128xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_128xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_256xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_256xAUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_STAGES_768xAUTO: cublasLtMatmulStages_t = cublasLtMatmulStages_t::CUBLASLT_MATMUL_STAGES_768xAUTO;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtClusterShape_t>.
    pub enum cublasLtClusterShape_t: u32 {
        CUBLASLT_CLUSTER_SHAPE_AUTO = 0,
        CUBLASLT_CLUSTER_SHAPE_1x1x1 = 2,
        CUBLASLT_CLUSTER_SHAPE_2x1x1 = 3,
        CUBLASLT_CLUSTER_SHAPE_4x1x1 = 4,
        CUBLASLT_CLUSTER_SHAPE_1x2x1 = 5,
        CUBLASLT_CLUSTER_SHAPE_2x2x1 = 6,
        CUBLASLT_CLUSTER_SHAPE_4x2x1 = 7,
        CUBLASLT_CLUSTER_SHAPE_1x4x1 = 8,
        CUBLASLT_CLUSTER_SHAPE_2x4x1 = 9,
        CUBLASLT_CLUSTER_SHAPE_4x4x1 = 10,
        CUBLASLT_CLUSTER_SHAPE_8x1x1 = 11,
        CUBLASLT_CLUSTER_SHAPE_1x8x1 = 12,
        CUBLASLT_CLUSTER_SHAPE_8x2x1 = 13,
        CUBLASLT_CLUSTER_SHAPE_2x8x1 = 14,
        CUBLASLT_CLUSTER_SHAPE_16x1x1 = 15,
        CUBLASLT_CLUSTER_SHAPE_1x16x1 = 16,
        CUBLASLT_CLUSTER_SHAPE_3x1x1 = 17,
        CUBLASLT_CLUSTER_SHAPE_5x1x1 = 18,
        CUBLASLT_CLUSTER_SHAPE_6x1x1 = 19,
        CUBLASLT_CLUSTER_SHAPE_7x1x1 = 20,
        CUBLASLT_CLUSTER_SHAPE_9x1x1 = 21,
        CUBLASLT_CLUSTER_SHAPE_10x1x1 = 22,
        CUBLASLT_CLUSTER_SHAPE_11x1x1 = 23,
        CUBLASLT_CLUSTER_SHAPE_12x1x1 = 24,
        CUBLASLT_CLUSTER_SHAPE_13x1x1 = 25,
        CUBLASLT_CLUSTER_SHAPE_14x1x1 = 26,
        CUBLASLT_CLUSTER_SHAPE_15x1x1 = 27,
        CUBLASLT_CLUSTER_SHAPE_3x2x1 = 28,
        CUBLASLT_CLUSTER_SHAPE_5x2x1 = 29,
        CUBLASLT_CLUSTER_SHAPE_6x2x1 = 30,
        CUBLASLT_CLUSTER_SHAPE_7x2x1 = 31,
        CUBLASLT_CLUSTER_SHAPE_1x3x1 = 32,
        CUBLASLT_CLUSTER_SHAPE_2x3x1 = 33,
        CUBLASLT_CLUSTER_SHAPE_3x3x1 = 34,
        CUBLASLT_CLUSTER_SHAPE_4x3x1 = 35,
        CUBLASLT_CLUSTER_SHAPE_5x3x1 = 36,
        CUBLASLT_CLUSTER_SHAPE_3x4x1 = 37,
        CUBLASLT_CLUSTER_SHAPE_1x5x1 = 38,
        CUBLASLT_CLUSTER_SHAPE_2x5x1 = 39,
        CUBLASLT_CLUSTER_SHAPE_3x5x1 = 40,
        CUBLASLT_CLUSTER_SHAPE_1x6x1 = 41,
        CUBLASLT_CLUSTER_SHAPE_2x6x1 = 42,
        CUBLASLT_CLUSTER_SHAPE_1x7x1 = 43,
        CUBLASLT_CLUSTER_SHAPE_2x7x1 = 44,
        CUBLASLT_CLUSTER_SHAPE_1x9x1 = 45,
        CUBLASLT_CLUSTER_SHAPE_1x10x1 = 46,
        CUBLASLT_CLUSTER_SHAPE_1x11x1 = 47,
        CUBLASLT_CLUSTER_SHAPE_1x12x1 = 48,
        CUBLASLT_CLUSTER_SHAPE_1x13x1 = 49,
        CUBLASLT_CLUSTER_SHAPE_1x14x1 = 50,
        CUBLASLT_CLUSTER_SHAPE_1x15x1 = 51,
        CUBLASLT_CLUSTER_SHAPE_END = 52,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_AUTO: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_AUTO;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_4x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_4x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_4x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_4x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x4x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x4x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x4x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x4x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_4x4x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_4x4x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_8x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_8x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x8x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x8x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_8x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_8x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x8x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x8x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_16x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_16x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x16x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x16x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_3x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_3x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_5x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_5x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_6x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_6x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_7x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_7x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_9x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_9x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_10x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_10x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_11x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_11x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_12x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_12x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_13x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_13x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_14x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_14x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_15x1x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_15x1x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_3x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_3x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_5x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_5x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_6x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_6x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_7x2x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_7x2x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x3x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x3x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x3x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x3x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_3x3x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_3x3x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_4x3x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_4x3x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_5x3x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_5x3x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_3x4x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_3x4x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x5x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x5x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x5x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x5x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_3x5x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_3x5x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x6x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x6x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x6x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x6x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x7x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x7x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_2x7x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_2x7x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x9x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x9x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x10x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x10x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x11x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x11x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x12x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x12x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x13x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x13x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x14x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x14x1;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_1x15x1: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_1x15x1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_CLUSTER_SHAPE_END: cublasLtClusterShape_t = cublasLtClusterShape_t::CUBLASLT_CLUSTER_SHAPE_END;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulInnerShape_t>.
    pub enum cublasLtMatmulInnerShape_t: u32 {
        CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED = 0,
        CUBLASLT_MATMUL_INNER_SHAPE_MMA884 = 1,
        CUBLASLT_MATMUL_INNER_SHAPE_MMA1684 = 2,
        CUBLASLT_MATMUL_INNER_SHAPE_MMA1688 = 3,
        CUBLASLT_MATMUL_INNER_SHAPE_MMA16816 = 4,
        CUBLASLT_MATMUL_INNER_SHAPE_END = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA884: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_MMA884;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA1684: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_MMA1684;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA1688: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_MMA1688;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA16816: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_MMA16816;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_INNER_SHAPE_END: cublasLtMatmulInnerShape_t = cublasLtMatmulInnerShape_t::CUBLASLT_MATMUL_INNER_SHAPE_END;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulMatrixScale_t>.
    #[since(12.9)]
    pub enum cublasLtMatmulMatrixScale_t: u32 {
        CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
        CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4,
        CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5,
        #[since(13.3)]
        CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F: cublasLtMatmulMatrixScale_t = cublasLtMatmulMatrixScale_t::CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtPointerMode_t>.
    pub enum cublasLtPointerMode_t: u32 {
        CUBLASLT_POINTER_MODE_HOST = 0,
        CUBLASLT_POINTER_MODE_DEVICE = 1,
        CUBLASLT_POINTER_MODE_DEVICE_VECTOR = 2,
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_HOST: cublasLtPointerMode_t = cublasLtPointerMode_t::CUBLASLT_POINTER_MODE_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_DEVICE: cublasLtPointerMode_t = cublasLtPointerMode_t::CUBLASLT_POINTER_MODE_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_DEVICE_VECTOR: cublasLtPointerMode_t = cublasLtPointerMode_t::CUBLASLT_POINTER_MODE_DEVICE_VECTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO: cublasLtPointerMode_t = cublasLtPointerMode_t::CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: cublasLtPointerMode_t = cublasLtPointerMode_t::CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;

native_flags! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtPointerModeMask_t>.
    pub struct cublasLtPointerModeMask_t: u32 {
        CUBLASLT_POINTER_MODE_MASK_HOST = 0x1,
        CUBLASLT_POINTER_MODE_MASK_DEVICE = 0x2,
        CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR = 0x4,
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO = 0x8,
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST = 0x10,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_MASK_HOST: cublasLtPointerModeMask_t = cublasLtPointerModeMask_t::CUBLASLT_POINTER_MODE_MASK_HOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_MASK_DEVICE: cublasLtPointerModeMask_t = cublasLtPointerModeMask_t::CUBLASLT_POINTER_MODE_MASK_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR: cublasLtPointerModeMask_t = cublasLtPointerModeMask_t::CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO: cublasLtPointerModeMask_t = cublasLtPointerModeMask_t::CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST: cublasLtPointerModeMask_t = cublasLtPointerModeMask_t::CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtNumericalImplFlags_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cublasLtNumericalImplFlags_t = u64;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtOrder_t>.
    pub enum cublasLtOrder_t: u32 {
        CUBLASLT_ORDER_COL = 0,
        CUBLASLT_ORDER_ROW = 1,
        CUBLASLT_ORDER_COL32 = 2,
        CUBLASLT_ORDER_COL4_4R2_8C = 3,
        CUBLASLT_ORDER_COL32_2R_4R4 = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_ORDER_COL: cublasLtOrder_t = cublasLtOrder_t::CUBLASLT_ORDER_COL;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_ORDER_ROW: cublasLtOrder_t = cublasLtOrder_t::CUBLASLT_ORDER_ROW;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_ORDER_COL32: cublasLtOrder_t = cublasLtOrder_t::CUBLASLT_ORDER_COL32;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_ORDER_COL4_4R2_8C: cublasLtOrder_t = cublasLtOrder_t::CUBLASLT_ORDER_COL4_4R2_8C;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ORDER_COL32_2R_4R4: cublasLtOrder_t = cublasLtOrder_t::CUBLASLT_ORDER_COL32_2R_4R4;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtBatchMode_t>.
    #[since(12.9)]
    pub enum cublasLtBatchMode_t: u32 {
        CUBLASLT_BATCH_MODE_STRIDED = 0,
        CUBLASLT_BATCH_MODE_POINTER_ARRAY = 1,
        #[since(13.3)]
        CUBLASLT_BATCH_MODE_GROUPED = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_BATCH_MODE_STRIDED: cublasLtBatchMode_t = cublasLtBatchMode_t::CUBLASLT_BATCH_MODE_STRIDED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_BATCH_MODE_POINTER_ARRAY: cublasLtBatchMode_t = cublasLtBatchMode_t::CUBLASLT_BATCH_MODE_POINTER_ARRAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_BATCH_MODE_GROUPED: cublasLtBatchMode_t = cublasLtBatchMode_t::CUBLASLT_BATCH_MODE_GROUPED;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtIntegerWidth_t>.
    #[since(13.3)]
    pub enum cublasLtIntegerWidth_t: u32 {
        CUBLASLT_INTEGER_WIDTH_32 = 0,
        CUBLASLT_INTEGER_WIDTH_64 = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_INTEGER_WIDTH_32: cublasLtIntegerWidth_t = cublasLtIntegerWidth_t::CUBLASLT_INTEGER_WIDTH_32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_INTEGER_WIDTH_64: cublasLtIntegerWidth_t = cublasLtIntegerWidth_t::CUBLASLT_INTEGER_WIDTH_64;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutAttribute_t>.
    pub enum cublasLtMatrixLayoutAttribute_t: u32 {
        CUBLASLT_MATRIX_LAYOUT_TYPE = 0,
        CUBLASLT_MATRIX_LAYOUT_ORDER = 1,
        CUBLASLT_MATRIX_LAYOUT_ROWS = 2,
        CUBLASLT_MATRIX_LAYOUT_COLS = 3,
        CUBLASLT_MATRIX_LAYOUT_LD = 4,
        CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
        CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
        CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET = 7,
        #[since(12.9)]
        CUBLASLT_MATRIX_LAYOUT_BATCH_MODE = 8,
        #[since(13.3)]
        CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY = 9,
        #[since(13.3)]
        CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY = 10,
        #[since(13.3)]
        CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY = 11,
        #[since(13.3)]
        CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH = 12,
        #[since(13.3)]
        CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH = 13,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_TYPE: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_ORDER: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_ORDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_ROWS: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_ROWS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_COLS: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_COLS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_LD: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_LD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_BATCH_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH: cublasLtMatrixLayoutAttribute_t = cublasLtMatrixLayoutAttribute_t::CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescAttributes_t>.
    pub enum cublasLtMatmulDescAttributes_t: u32 {
        CUBLASLT_MATMUL_DESC_COMPUTE_TYPE = 0,
        CUBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
        CUBLASLT_MATMUL_DESC_POINTER_MODE = 2,
        CUBLASLT_MATMUL_DESC_TRANSA = 3,
        CUBLASLT_MATMUL_DESC_TRANSB = 4,
        CUBLASLT_MATMUL_DESC_TRANSC = 5,
        CUBLASLT_MATMUL_DESC_FILL_MODE = 6,
        CUBLASLT_MATMUL_DESC_EPILOGUE = 7,
        CUBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
        CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
        CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE = 14,
        CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15,
        CUBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
        CUBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
        CUBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
        CUBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
        CUBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 23,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
        CUBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
        CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_C_SCALE_MODE = 33,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_D_SCALE_MODE = 34,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE = 35,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER = 36,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE = 37,
        #[since(13.1)]
        CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR = 38,
        #[since(13.3)]
        CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE = 39,
        #[since(13.3)]
        CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE = 40,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS = 27,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS = 28,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER = 29,
        #[since(12.9)]
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER = 30,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_COMPUTE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_SCALE_TYPE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_SCALE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_POINTER_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_POINTER_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_TRANSA: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_TRANSA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_TRANSB: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_TRANSB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_TRANSC: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_TRANSC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_FILL_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_FILL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_BIAS_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_BIAS_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_A_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_B_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_C_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_D_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_AMAX_D_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_FAST_ACCUM: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_FAST_ACCUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_A_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_A_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_B_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_B_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_C_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_C_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_D_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_D_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER: cublasLtMatmulDescAttributes_t = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescAttributes_t>.
    pub enum cublasLtMatrixTransformDescAttributes_t: u32 {
        CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
        CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: cublasLtMatrixTransformDescAttributes_t = cublasLtMatrixTransformDescAttributes_t::CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: cublasLtMatrixTransformDescAttributes_t = cublasLtMatrixTransformDescAttributes_t::CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: cublasLtMatrixTransformDescAttributes_t = cublasLtMatrixTransformDescAttributes_t::CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: cublasLtMatrixTransformDescAttributes_t = cublasLtMatrixTransformDescAttributes_t::CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescAttributes_t>.
    #[since(13.1)]
    pub enum cublasLtEmulationDescAttributes_t: u32 {
        CUBLASLT_EMULATION_DESC_STRATEGY = 0,
        CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT = 1,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL = 2,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT = 3,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET = 4,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_STRATEGY: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_STRATEGY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: cublasLtEmulationDescAttributes_t = cublasLtEmulationDescAttributes_t::CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER;

native_flags! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtReductionScheme_t>.
    pub struct cublasLtReductionScheme_t: u32 {
        CUBLASLT_REDUCTION_SCHEME_NONE = 0x0,
        CUBLASLT_REDUCTION_SCHEME_INPLACE = 0x1,
        CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE = 0x2,
        CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE = 0x4,
        CUBLASLT_REDUCTION_SCHEME_MASK = 0x7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_REDUCTION_SCHEME_NONE: cublasLtReductionScheme_t = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_REDUCTION_SCHEME_INPLACE: cublasLtReductionScheme_t = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_INPLACE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE: cublasLtReductionScheme_t = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE: cublasLtReductionScheme_t = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_REDUCTION_SCHEME_MASK: cublasLtReductionScheme_t = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_MASK;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEpilogue_t>.
    pub enum cublasLtEpilogue_t: u32 {
        CUBLASLT_EPILOGUE_DEFAULT = 1,
        CUBLASLT_EPILOGUE_RELU = 2,
        CUBLASLT_EPILOGUE_RELU_AUX = 130,
        CUBLASLT_EPILOGUE_BIAS = 4,
        CUBLASLT_EPILOGUE_RELU_BIAS = 6,
        CUBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
        CUBLASLT_EPILOGUE_DRELU = 136,
        CUBLASLT_EPILOGUE_DRELU_BGRAD = 152,
        CUBLASLT_EPILOGUE_GELU = 32,
        CUBLASLT_EPILOGUE_GELU_AUX = 160,
        CUBLASLT_EPILOGUE_GELU_BIAS = 36,
        CUBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
        CUBLASLT_EPILOGUE_DGELU = 192,
        CUBLASLT_EPILOGUE_DGELU_BGRAD = 208,
        CUBLASLT_EPILOGUE_BGRADA = 256,
        CUBLASLT_EPILOGUE_BGRADB = 512,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_DEFAULT: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_EPILOGUE_RELU: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_RELU_AUX: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU_AUX;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_EPILOGUE_BIAS: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_RELU_BIAS: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_RELU_AUX_BIAS: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU_AUX_BIAS;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_EPILOGUE_DRELU: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_DRELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_DRELU_BGRAD: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_DRELU_BGRAD;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_EPILOGUE_GELU: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_GELU_AUX: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_AUX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_GELU_BIAS: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_BIAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_GELU_AUX_BIAS: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_AUX_BIAS;
#[allow(dead_code, missing_docs)]
pub const CUBLASLT_EPILOGUE_DGELU: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_DGELU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_DGELU_BGRAD: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_DGELU_BGRAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_BGRADA: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_BGRADA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_EPILOGUE_BGRADB: cublasLtEpilogue_t = cublasLtEpilogue_t::CUBLASLT_EPILOGUE_BGRADB;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulSearch_t>.
    pub enum cublasLtMatmulSearch_t: u32 {
        CUBLASLT_SEARCH_BEST_FIT = 0,
        CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID = 1,
        CUBLASLT_SEARCH_RESERVED_02 = 2,
        CUBLASLT_SEARCH_RESERVED_03 = 3,
        CUBLASLT_SEARCH_RESERVED_04 = 4,
        CUBLASLT_SEARCH_RESERVED_05 = 5,
        #[since(12.9)]
        CUBLASLT_SEARCH_RESERVED_06 = 6,
        #[since(12.9)]
        CUBLASLT_SEARCH_RESERVED_07 = 7,
        #[since(12.9)]
        CUBLASLT_SEARCH_RESERVED_08 = 8,
        #[since(12.9)]
        CUBLASLT_SEARCH_RESERVED_09 = 9,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_BEST_FIT: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_BEST_FIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_02: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_02;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_03: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_03;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_04: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_04;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_05: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_05;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_06: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_06;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_07: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_07;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_08: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_08;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_SEARCH_RESERVED_09: cublasLtMatmulSearch_t = cublasLtMatmulSearch_t::CUBLASLT_SEARCH_RESERVED_09;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceAttributes_t>.
    pub enum cublasLtMatmulPreferenceAttributes_t: u32 {
        CUBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
        CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
        CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
        CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
        CUBLASLT_MATMUL_PREF_IMPL_MASK = 12,
        #[since(13.3)]
        CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM = 13,
        #[since(13.3)]
        CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS = 14,
        #[since(13.3)]
        CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS = 15,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_SEARCH_MODE: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_SEARCH_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_IMPL_MASK: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_IMPL_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS: cublasLtMatmulPreferenceAttributes_t = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS;

native_struct! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulHeuristicResult_t>.
    #[doctest(native_struct::cuda::cublaslt)]
    #[layout(size = 96, align = 8)]
    pub struct cublasLtMatmulHeuristicResult_t {
        algo: cublasLtMatmulAlgo_t => 0,
        workspaceSize: usize => 64,
        state: cublasStatus_t => 72,
        wavesCount: f32 => 76,
        reserved: [c_int; 4] => 80,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCapAttributes_t>.
    pub enum cublasLtMatmulAlgoCapAttributes_t: u32 {
        CUBLASLT_ALGO_CAP_SPLITK_SUPPORT = 0,
        CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK = 1,
        CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT = 2,
        CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT = 3,
        CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT = 4,
        CUBLASLT_ALGO_CAP_UPLO_SUPPORT = 5,
        CUBLASLT_ALGO_CAP_TILE_IDS = 6,
        CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX = 7,
        CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
        CUBLASLT_ALGO_CAP_POINTER_MODE_MASK = 11,
        CUBLASLT_ALGO_CAP_EPILOGUE_MASK = 12,
        CUBLASLT_ALGO_CAP_STAGES_IDS = 13,
        CUBLASLT_ALGO_CAP_LD_NEGATIVE = 14,
        CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS = 15,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES = 16,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES = 17,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES = 18,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES = 19,
        #[since(12.9)]
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT = 21,
        #[since(12.9)]
        CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT = 22,
        #[since(13.3)]
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT = 23,
        #[since(12.9)]
        CUBLASLT_ALGO_CAP_ATOMIC_SYNC = 20,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_SPLITK_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_SPLITK_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_UPLO_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_UPLO_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_TILE_IDS: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_TILE_IDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_POINTER_MODE_MASK: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_POINTER_MODE_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_EPILOGUE_MASK: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_EPILOGUE_MASK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_STAGES_IDS: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_STAGES_IDS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_LD_NEGATIVE: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_LD_NEGATIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CAP_ATOMIC_SYNC: cublasLtMatmulAlgoCapAttributes_t = cublasLtMatmulAlgoCapAttributes_t::CUBLASLT_ALGO_CAP_ATOMIC_SYNC;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigAttributes_t>.
    pub enum cublasLtMatmulAlgoConfigAttributes_t: u32 {
        CUBLASLT_ALGO_CONFIG_ID = 0,
        CUBLASLT_ALGO_CONFIG_TILE_ID = 1,
        CUBLASLT_ALGO_CONFIG_SPLITK_NUM = 2,
        CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME = 3,
        CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING = 4,
        CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION = 5,
        CUBLASLT_ALGO_CONFIG_STAGES_ID = 6,
        CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID = 7,
        CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_ID: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_TILE_ID: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_TILE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_SPLITK_NUM: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_SPLITK_NUM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_STAGES_ID: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_STAGES_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID: cublasLtMatmulAlgoConfigAttributes_t = cublasLtMatmulAlgoConfigAttributes_t::CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerCallback_t>.
#[allow(dead_code, non_snake_case, non_camel_case_types)]
#[rustfmt::skip]
pub type cublasLtLoggerCallback_t = Option<unsafe extern "C" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA: c_ulonglong = 1;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA: c_ulonglong = 2;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA: c_ulonglong = 4;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA: c_ulonglong = 8;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK: c_ulonglong = 254;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK: c_ulonglong = 255;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F: c_ulonglong = 256;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F: c_ulonglong = 512;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F: c_ulonglong = 1024;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I: c_ulonglong = 2048;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK: c_ulonglong = 65280;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F: c_ulonglong = 0x10000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF: c_ulonglong = 0x20000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32: c_ulonglong = 0x40000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F: c_ulonglong = 0x80000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F: c_ulonglong = 0x100000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I: c_ulonglong = 0x200000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3: c_ulonglong = 0x400000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2: c_ulonglong = 0x800000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK: c_ulonglong = 0xff0000;
/// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN>.
#[allow(dead_code)]
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN: c_ulonglong = 0x100000000;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=>.
    #[env = "NATIVE_STRUCT_LIBCUBLASLT"]
    #[candidates(cfg(unix), "libcublasLt.so.13", "libcublasLt.so.12")]
    #[candidates(cfg(windows), "cublasLt64_13.dll", "cublasLt64_12.dll")]
    #[title = "cuBLASLt"]
    #[install = "pip install nvidia-cublas for CUDA 13, or nvidia-cublas-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cublas"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuBLASLt")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<13, 0>)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(cublasStatus_t, message = cublasLtGetStatusString)]
    pub struct CublasLt;

    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtCreate>.
    fn cublasLtCreate(lightHandle: *mut cublasLtHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtDestroy>.
    fn cublasLtDestroy(lightHandle: cublasLtHandle_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetStatusName>.
    fn cublasLtGetStatusName(status: cublasStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetStatusString>.
    fn cublasLtGetStatusString(status: cublasStatus_t) -> *const c_char;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetVersion>.
    fn cublasLtGetVersion() -> usize;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetCudartVersion>.
    fn cublasLtGetCudartVersion() -> usize;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetProperty>.
    fn cublasLtGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHeuristicsCacheGetCapacity>.
    fn cublasLtHeuristicsCacheGetCapacity(capacity: *mut usize) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHeuristicsCacheSetCapacity>.
    fn cublasLtHeuristicsCacheSetCapacity(capacity: usize) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtDisableCpuInstructionsSetMask>.
    #[since(12.9)]
    fn cublasLtDisableCpuInstructionsSetMask(mask: c_uint) -> c_uint;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmul>.
    fn cublasLtMatmul(
        lightHandle: cublasLtHandle_t,
        computeDesc: cublasLtMatmulDesc_t,
        alpha: *const c_void,
        A: *const c_void,
        Adesc: cublasLtMatrixLayout_t,
        B: *const c_void,
        Bdesc: cublasLtMatrixLayout_t,
        beta: *const c_void,
        C: *const c_void,
        Cdesc: cublasLtMatrixLayout_t,
        D: *mut c_void,
        Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransform>.
    fn cublasLtMatrixTransform(
        lightHandle: cublasLtHandle_t,
        transformDesc: cublasLtMatrixTransformDesc_t,
        alpha: *const c_void,
        A: *const c_void,
        Adesc: cublasLtMatrixLayout_t,
        beta: *const c_void,
        B: *const c_void,
        Bdesc: cublasLtMatrixLayout_t,
        C: *mut c_void,
        Cdesc: cublasLtMatrixLayout_t,
        stream: cudaStream_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutInit_internal>.
    fn cublasLtMatrixLayoutInit_internal(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        r#type: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGroupedMatrixLayoutInit_internal>.
    #[since(13.3)]
    fn cublasLtGroupedMatrixLayoutInit_internal(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        r#type: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutCreate>.
    fn cublasLtMatrixLayoutCreate(
        matLayout: *mut cublasLtMatrixLayout_t,
        r#type: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGroupedMatrixLayoutCreate>.
    #[since(13.3)]
    fn cublasLtGroupedMatrixLayoutCreate(
        matLayout: *mut cublasLtMatrixLayout_t,
        r#type: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutDestroy>.
    fn cublasLtMatrixLayoutDestroy(matLayout: cublasLtMatrixLayout_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutSetAttribute>.
    fn cublasLtMatrixLayoutSetAttribute(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutGetAttribute>.
    fn cublasLtMatrixLayoutGetAttribute(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescInit_internal>.
    fn cublasLtMatmulDescInit_internal(
        matmulDesc: cublasLtMatmulDesc_t,
        size: usize,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescCreate>.
    fn cublasLtMatmulDescCreate(
        matmulDesc: *mut cublasLtMatmulDesc_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescDestroy>.
    fn cublasLtMatmulDescDestroy(matmulDesc: cublasLtMatmulDesc_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescSetAttribute>.
    fn cublasLtMatmulDescSetAttribute(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescGetAttribute>.
    fn cublasLtMatmulDescGetAttribute(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescInit_internal>.
    fn cublasLtMatrixTransformDescInit_internal(
        transformDesc: cublasLtMatrixTransformDesc_t,
        size: usize,
        scaleType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescCreate>.
    fn cublasLtMatrixTransformDescCreate(
        transformDesc: *mut cublasLtMatrixTransformDesc_t,
        scaleType: cudaDataType,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescDestroy>.
    fn cublasLtMatrixTransformDescDestroy(
        transformDesc: cublasLtMatrixTransformDesc_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescSetAttribute>.
    fn cublasLtMatrixTransformDescSetAttribute(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescGetAttribute>.
    fn cublasLtMatrixTransformDescGetAttribute(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescInit_internal>.
    #[since(13.1)]
    fn cublasLtEmulationDescInit_internal(
        emulationDesc: cublasLtEmulationDesc_t,
        size: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescCreate>.
    #[since(13.1)]
    fn cublasLtEmulationDescCreate(emulationDesc: *mut cublasLtEmulationDesc_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescDestroy>.
    #[since(13.1)]
    fn cublasLtEmulationDescDestroy(emulationDesc: cublasLtEmulationDesc_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescSetAttribute>.
    #[since(13.1)]
    fn cublasLtEmulationDescSetAttribute(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescGetAttribute>.
    #[since(13.1)]
    fn cublasLtEmulationDescGetAttribute(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceInit_internal>.
    fn cublasLtMatmulPreferenceInit_internal(
        pref: cublasLtMatmulPreference_t,
        size: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceCreate>.
    fn cublasLtMatmulPreferenceCreate(pref: *mut cublasLtMatmulPreference_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceDestroy>.
    fn cublasLtMatmulPreferenceDestroy(pref: cublasLtMatmulPreference_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceSetAttribute>.
    fn cublasLtMatmulPreferenceSetAttribute(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceGetAttribute>.
    fn cublasLtMatmulPreferenceGetAttribute(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoGetHeuristic>.
    fn cublasLtMatmulAlgoGetHeuristic(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        preference: cublasLtMatmulPreference_t,
        requestedAlgoCount: c_int,
        heuristicResultsArray: *mut cublasLtMatmulHeuristicResult_t,
        returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoGetIds>.
    fn cublasLtMatmulAlgoGetIds(
        lightHandle: cublasLtHandle_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
        Atype: cudaDataType_t,
        Btype: cudaDataType_t,
        Ctype: cudaDataType_t,
        Dtype: cudaDataType_t,
        requestedAlgoCount: c_int,
        algoIdsArray: *mut c_int,
        returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoInit>.
    fn cublasLtMatmulAlgoInit(
        lightHandle: cublasLtHandle_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
        Atype: cudaDataType_t,
        Btype: cudaDataType_t,
        Ctype: cudaDataType_t,
        Dtype: cudaDataType_t,
        algoId: c_int,
        algo: *mut cublasLtMatmulAlgo_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCheck>.
    fn cublasLtMatmulAlgoCheck(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t,
        result: *mut cublasLtMatmulHeuristicResult_t,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCapGetAttribute>.
    fn cublasLtMatmulAlgoCapGetAttribute(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoCapAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigSetAttribute>.
    fn cublasLtMatmulAlgoConfigSetAttribute(
        algo: *mut cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigGetAttribute>.
    fn cublasLtMatmulAlgoConfigGetAttribute(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetCallback>.
    fn cublasLtLoggerSetCallback(callback: cublasLtLoggerCallback_t) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetFile>.
    fn cublasLtLoggerSetFile(file: *mut c_void) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerOpenFile>.
    fn cublasLtLoggerOpenFile(logFile: *const c_char) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetLevel>.
    fn cublasLtLoggerSetLevel(level: c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetMask>.
    fn cublasLtLoggerSetMask(mask: c_int) -> cublasStatus_t;
    /// See <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerForceDisable>.
    fn cublasLtLoggerForceDisable() -> cublasStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl CublasLt {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cublasLtGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
