//! How the elements of arrays and textures are stored.

use crate::cuda::layouts::{CUDA_H, listed, native_enum};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// How an array's elements are stored.
        pub enum CUarray_format: u32 {
            /// Each channel is a `u8`.
            CU_AD_FORMAT_UNSIGNED_INT8 = 0x01,
            /// Each channel is a `u16`.
            CU_AD_FORMAT_UNSIGNED_INT16 = 0x02,
            /// Each channel is a `u32`.
            CU_AD_FORMAT_UNSIGNED_INT32 = 0x03,
            /// Each channel is an `i8`.
            CU_AD_FORMAT_SIGNED_INT8 = 0x08,
            /// Each channel is an `i16`.
            CU_AD_FORMAT_SIGNED_INT16 = 0x09,
            /// Each channel is an `i32`.
            CU_AD_FORMAT_SIGNED_INT32 = 0x0a,
            /// Each channel is a half-precision float.
            CU_AD_FORMAT_HALF = 0x10,
            /// Each channel is an `f32`.
            CU_AD_FORMAT_FLOAT = 0x20,
            /// Video: 8-bit luma, then interleaved 4:2:0 chroma.
            CU_AD_FORMAT_NV12 = 0xb0,
            /// One `u8`, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT8X1 = 0xc0,
            /// Two `u8`s, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT8X2 = 0xc1,
            /// Four `u8`s, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT8X4 = 0xc2,
            /// One `u16`, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT16X1 = 0xc3,
            /// Two `u16`s, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT16X2 = 0xc4,
            /// Four `u16`s, read as 0.0 to 1.0.
            CU_AD_FORMAT_UNORM_INT16X4 = 0xc5,
            /// One `i8`, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT8X1 = 0xc6,
            /// Two `i8`s, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT8X2 = 0xc7,
            /// Four `i8`s, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT8X4 = 0xc8,
            /// One `i16`, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT16X1 = 0xc9,
            /// Two `i16`s, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT16X2 = 0xca,
            /// Four `i16`s, read as -1.0 to 1.0.
            CU_AD_FORMAT_SNORM_INT16X4 = 0xcb,
            /// BC1 blocks of 4 × 4 texels: colour with 1-bit alpha.
            CU_AD_FORMAT_BC1_UNORM = 0x91,
            /// BC1 blocks of 4 × 4 texels: colour with 1-bit alpha, in sRGB.
            CU_AD_FORMAT_BC1_UNORM_SRGB = 0x92,
            /// BC2 blocks of 4 × 4 texels: colour with 4-bit alpha.
            CU_AD_FORMAT_BC2_UNORM = 0x93,
            /// BC2 blocks of 4 × 4 texels: colour with 4-bit alpha, in sRGB.
            CU_AD_FORMAT_BC2_UNORM_SRGB = 0x94,
            /// BC3 blocks of 4 × 4 texels: colour with smooth alpha.
            CU_AD_FORMAT_BC3_UNORM = 0x95,
            /// BC3 blocks of 4 × 4 texels: colour with smooth alpha, in sRGB.
            CU_AD_FORMAT_BC3_UNORM_SRGB = 0x96,
            /// BC4 blocks of 4 × 4 texels: one channel.
            CU_AD_FORMAT_BC4_UNORM = 0x97,
            /// BC4 blocks of 4 × 4 texels: one channel, signed.
            CU_AD_FORMAT_BC4_SNORM = 0x98,
            /// BC5 blocks of 4 × 4 texels: two channels.
            CU_AD_FORMAT_BC5_UNORM = 0x99,
            /// BC5 blocks of 4 × 4 texels: two channels, signed.
            CU_AD_FORMAT_BC5_SNORM = 0x9a,
            /// BC6H blocks of 4 × 4 texels: high-range colour.
            CU_AD_FORMAT_BC6H_UF16 = 0x9b,
            /// BC6H blocks of 4 × 4 texels: high-range colour, signed.
            CU_AD_FORMAT_BC6H_SF16 = 0x9c,
            /// BC7 blocks of 4 × 4 texels: fine colour and alpha.
            CU_AD_FORMAT_BC7_UNORM = 0x9d,
            /// BC7 blocks of 4 × 4 texels: fine colour and alpha, in sRGB.
            CU_AD_FORMAT_BC7_UNORM_SRGB = 0x9e,
            /// Video: 10-bit luma, then interleaved 4:2:0 chroma.
            #[since(12.5)]
            CU_AD_FORMAT_P010 = 0x9f,
            /// Video: 16-bit luma, then interleaved 4:2:0 chroma.
            #[since(12.5)]
            CU_AD_FORMAT_P016 = 0xa1,
            /// Video: 8-bit luma, then interleaved 4:2:2 chroma.
            #[since(12.5)]
            CU_AD_FORMAT_NV16 = 0xa2,
            /// Video: 10-bit luma, then interleaved 4:2:2 chroma.
            #[since(12.5)]
            CU_AD_FORMAT_P210 = 0xa3,
            /// Video: 16-bit luma, then interleaved 4:2:2 chroma.
            #[since(12.5)]
            CU_AD_FORMAT_P216 = 0xa4,
            /// Video: 4:2:2 in one plane, 8 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_YUY2 = 0xa5,
            /// Video: 4:2:2 in one plane, 10 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_Y210 = 0xa6,
            /// Video: 4:2:2 in one plane, 16 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_Y216 = 0xa7,
            /// Video: 4:4:4 and alpha in one plane, 8 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_AYUV = 0xa8,
            /// Video: 4:4:4 in one plane, 10 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_Y410 = 0xa9,
            /// Video: 4:4:4 and alpha in one plane, each sample in a 16-bit word.
            #[since(12.5)]
            CU_AD_FORMAT_Y416 = 0xb1,
            /// Video: 4:4:4 in three planes, 8 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_Y444_PLANAR8 = 0xb2,
            /// Video: 4:4:4 in three planes, 10 bits a sample.
            #[since(12.5)]
            CU_AD_FORMAT_Y444_PLANAR10 = 0xb3,
            /// Video: 8-bit luma, then interleaved 4:4:4 chroma.
            #[since(12.8)]
            CU_AD_FORMAT_YUV444_8bit_SemiPlanar = 0xb4,
            /// Video: 16-bit luma, then interleaved 4:4:4 chroma.
            #[since(12.8)]
            CU_AD_FORMAT_YUV444_16bit_SemiPlanar = 0xb5,
            /// Ten bits for each colour and two for alpha, read as 0.0 to 1.0.
            #[since(12.8)]
            CU_AD_FORMAT_UNORM_INT_101010_2 = 0x50,
            /// Video: 4:2:2 in one plane of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_PACKED_422 = 0x51,
            /// Video: 4:4:4 in one plane of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_PACKED_444 = 0x52,
            /// Video: 4:2:0 in two planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_SEMIPLANAR_420 = 0x53,
            /// Video: 4:2:0 in two planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_SEMIPLANAR_420 = 0x54,
            /// Video: 4:2:2 in two planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_SEMIPLANAR_422 = 0x55,
            /// Video: 4:2:2 in two planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_SEMIPLANAR_422 = 0x56,
            /// Video: 4:4:4 in two planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_SEMIPLANAR_444 = 0x57,
            /// Video: 4:4:4 in two planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_SEMIPLANAR_444 = 0x58,
            /// Video: 4:2:0 in three planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_PLANAR_420 = 0x59,
            /// Video: 4:2:0 in three planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_PLANAR_420 = 0x5a,
            /// Video: 4:2:2 in three planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_PLANAR_422 = 0x5b,
            /// Video: 4:2:2 in three planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_PLANAR_422 = 0x5c,
            /// Video: 4:4:4 in three planes of `u8`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT8_PLANAR_444 = 0x5d,
            /// Video: 4:4:4 in three planes of `u16`s.
            #[since(13.1)]
            CU_AD_FORMAT_UINT16_PLANAR_444 = 0x5e,
            /// Not a value: it makes the C enum 32 bits wide.
            #[since(12.5)]
            CU_AD_FORMAT_MAX = 0x7fff_ffff,
        }
    }

    native_enum! {
        /// How a texture reinterprets its array's elements.
        pub enum CUresourceViewFormat: u32 {
            /// As the array declares them.
            CU_RES_VIEW_FORMAT_NONE = 0x00,
            /// One `u8`.
            CU_RES_VIEW_FORMAT_UINT_1X8 = 0x01,
            /// Two `u8`s.
            CU_RES_VIEW_FORMAT_UINT_2X8 = 0x02,
            /// Four `u8`s.
            CU_RES_VIEW_FORMAT_UINT_4X8 = 0x03,
            /// One `i8`.
            CU_RES_VIEW_FORMAT_SINT_1X8 = 0x04,
            /// Two `i8`s.
            CU_RES_VIEW_FORMAT_SINT_2X8 = 0x05,
            /// Four `i8`s.
            CU_RES_VIEW_FORMAT_SINT_4X8 = 0x06,
            /// One `u16`.
            CU_RES_VIEW_FORMAT_UINT_1X16 = 0x07,
            /// Two `u16`s.
            CU_RES_VIEW_FORMAT_UINT_2X16 = 0x08,
            /// Four `u16`s.
            CU_RES_VIEW_FORMAT_UINT_4X16 = 0x09,
            /// One `i16`.
            CU_RES_VIEW_FORMAT_SINT_1X16 = 0x0a,
            /// Two `i16`s.
            CU_RES_VIEW_FORMAT_SINT_2X16 = 0x0b,
            /// Four `i16`s.
            CU_RES_VIEW_FORMAT_SINT_4X16 = 0x0c,
            /// One `u32`.
            CU_RES_VIEW_FORMAT_UINT_1X32 = 0x0d,
            /// Two `u32`s.
            CU_RES_VIEW_FORMAT_UINT_2X32 = 0x0e,
            /// Four `u32`s.
            CU_RES_VIEW_FORMAT_UINT_4X32 = 0x0f,
            /// One `i32`.
            CU_RES_VIEW_FORMAT_SINT_1X32 = 0x10,
            /// Two `i32`s.
            CU_RES_VIEW_FORMAT_SINT_2X32 = 0x11,
            /// Four `i32`s.
            CU_RES_VIEW_FORMAT_SINT_4X32 = 0x12,
            /// One half-precision float.
            CU_RES_VIEW_FORMAT_FLOAT_1X16 = 0x13,
            /// Two half-precision floats.
            CU_RES_VIEW_FORMAT_FLOAT_2X16 = 0x14,
            /// Four half-precision floats.
            CU_RES_VIEW_FORMAT_FLOAT_4X16 = 0x15,
            /// One `f32`.
            CU_RES_VIEW_FORMAT_FLOAT_1X32 = 0x16,
            /// Two `f32`s.
            CU_RES_VIEW_FORMAT_FLOAT_2X32 = 0x17,
            /// Four `f32`s.
            CU_RES_VIEW_FORMAT_FLOAT_4X32 = 0x18,
            /// BC1 blocks of 4 × 4 texels: colour with 1-bit alpha.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC1 = 0x19,
            /// BC2 blocks of 4 × 4 texels: colour with 4-bit alpha.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC2 = 0x1a,
            /// BC3 blocks of 4 × 4 texels: colour with smooth alpha.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC3 = 0x1b,
            /// BC4 blocks of 4 × 4 texels: one channel.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC4 = 0x1c,
            /// BC4 blocks of 4 × 4 texels: one channel, signed.
            CU_RES_VIEW_FORMAT_SIGNED_BC4 = 0x1d,
            /// BC5 blocks of 4 × 4 texels: two channels.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC5 = 0x1e,
            /// BC5 blocks of 4 × 4 texels: two channels, signed.
            CU_RES_VIEW_FORMAT_SIGNED_BC5 = 0x1f,
            /// BC6H blocks of 4 × 4 texels: high-range colour.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC6H = 0x20,
            /// BC6H blocks of 4 × 4 texels: high-range colour, signed.
            CU_RES_VIEW_FORMAT_SIGNED_BC6H = 0x21,
            /// BC7 blocks of 4 × 4 texels: fine colour and alpha.
            CU_RES_VIEW_FORMAT_UNSIGNED_BC7 = 0x22,
        }
    }
}
