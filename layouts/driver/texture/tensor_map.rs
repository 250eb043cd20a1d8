//! Descriptors for the Tensor Memory Accelerator, which copies tiles to and from shared memory.

use crate::cuda::layouts::{CUDA_H, cuuint64_t, listed, native_enum, native_struct};

listed! {
    #![also_in(CUDA_H)]

    /// 64-bit words in a [`CUtensorMap`].
    pub const CU_TENSOR_MAP_NUM_QWORDS: usize = 16;

    native_struct! {
        /// A tensor's shape and tiling, encoded for kernels. CUDA 12's headers align it to 64 only.
        #[doctest(native_struct::cuda)]
        #[layout(size = 128, align = 128)]
        #[repr(align(128))]
        #[also_in(CUDA_H.with_less_alignment())]
        #[c_tag = "CUtensorMap_st"]
        pub struct CUtensorMap {
            /// Written by the `cuTensorMapEncode*` functions.
            opaque: [cuuint64_t; 16] => 0,
        }
    }

    native_enum! {
        /// The element of a tensor.
        pub enum CUtensorMapDataType: u32 {
            /// `u8`.
            CU_TENSOR_MAP_DATA_TYPE_UINT8 = 0,
            /// `u16`.
            CU_TENSOR_MAP_DATA_TYPE_UINT16 = 1,
            /// `u32`.
            CU_TENSOR_MAP_DATA_TYPE_UINT32 = 2,
            /// `i32`.
            CU_TENSOR_MAP_DATA_TYPE_INT32 = 3,
            /// `u64`.
            CU_TENSOR_MAP_DATA_TYPE_UINT64 = 4,
            /// `i64`.
            CU_TENSOR_MAP_DATA_TYPE_INT64 = 5,
            /// A half-precision float.
            CU_TENSOR_MAP_DATA_TYPE_FLOAT16 = 6,
            /// `f32`.
            CU_TENSOR_MAP_DATA_TYPE_FLOAT32 = 7,
            /// `f64`.
            CU_TENSOR_MAP_DATA_TYPE_FLOAT64 = 8,
            /// The upper 16 bits of an `f32`.
            CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 = 9,
            /// `f32`, with subnormals taken as zero.
            CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ = 10,
            /// TensorFloat-32.
            CU_TENSOR_MAP_DATA_TYPE_TFLOAT32 = 11,
            /// TensorFloat-32, with subnormals taken as zero.
            CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ = 12,
            /// Sixteen 4-bit values in 8 bytes.
            #[since(12.8)]
            CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B = 13,
            /// Sixteen 4-bit values, padded to 16 bytes in shared memory.
            #[since(12.8)]
            CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B = 14,
            /// Sixteen 6-bit values, padded to 16 bytes in shared memory.
            #[since(12.8)]
            CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B = 15,
        }
    }

    native_enum! {
        /// How a tensor's channels are grouped in global memory.
        pub enum CUtensorMapInterleave: u32 {
            /// Not at all.
            CU_TENSOR_MAP_INTERLEAVE_NONE = 0,
            /// In runs of 16 bytes.
            CU_TENSOR_MAP_INTERLEAVE_16B = 1,
            /// In runs of 32 bytes.
            CU_TENSOR_MAP_INTERLEAVE_32B = 2,
        }
    }

    native_enum! {
        /// How a tile is shuffled in shared memory to avoid bank conflicts.
        pub enum CUtensorMapSwizzle: u32 {
            /// Not at all.
            CU_TENSOR_MAP_SWIZZLE_NONE = 0,
            /// 16-byte pieces within each 32 bytes.
            CU_TENSOR_MAP_SWIZZLE_32B = 1,
            /// 16-byte pieces within each 64 bytes.
            CU_TENSOR_MAP_SWIZZLE_64B = 2,
            /// 16-byte pieces within each 128 bytes.
            CU_TENSOR_MAP_SWIZZLE_128B = 3,
            /// 32-byte pieces within each 128 bytes.
            #[since(12.8)]
            CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B = 4,
            /// 32-byte pieces within each 128 bytes, with 8-byte halves exchanged on alternate
            /// rows.
            #[since(12.8)]
            CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B = 5,
            /// 64-byte pieces within each 128 bytes.
            #[since(12.8)]
            CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B = 6,
        }
    }

    native_enum! {
        /// How much L2 fetches at a time for a tensor.
        pub enum CUtensorMapL2promotion: u32 {
            /// No more than is asked for.
            CU_TENSOR_MAP_L2_PROMOTION_NONE = 0,
            /// 64 bytes.
            CU_TENSOR_MAP_L2_PROMOTION_L2_64B = 1,
            /// 128 bytes.
            CU_TENSOR_MAP_L2_PROMOTION_L2_128B = 2,
            /// 256 bytes.
            CU_TENSOR_MAP_L2_PROMOTION_L2_256B = 3,
        }
    }

    native_enum! {
        /// What a tile holds where it overhangs the tensor.
        pub enum CUtensorMapFloatOOBfill: u32 {
            /// Zeros.
            CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE = 0,
            /// A special NaN that multiply-add takes as zero.
            CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA = 1,
        }
    }

    native_enum! {
        /// How many pixels a wide im2col load takes along W.
        #[since(12.8)]
        pub enum CUtensorMapIm2ColWideMode: u32 {
            /// As many as `pixelsPerColumn` says.
            CU_TENSOR_MAP_IM2COL_WIDE_MODE_W = 0,
            /// Always 128.
            CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128 = 1,
        }
    }

    native_enum! {
        /// How much mapped memory the accelerator may assume behind a tensor.
        #[since(13.5)]
        pub enum CUtensorMapAllocClass: u32 {
            /// Decided from the tensor's shape.
            CU_TENSOR_MAP_ALLOC_CLASS_AUTO = 0,
            /// 4 KiB, which is always safe.
            CU_TENSOR_MAP_ALLOC_CLASS_SMALL = 1,
            /// 128 KiB, which is faster; the caller must have mapped that much.
            CU_TENSOR_MAP_ALLOC_CLASS_LARGE = 2,
        }
    }
}
