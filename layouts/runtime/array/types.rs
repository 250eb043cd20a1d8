//! Arrays and the formats of their elements.

use super::*;

listed! {
    native_handle! {
        /// Elements in up to three dimensions, stored in the GPU's own order.
        #[c_tag = "cudaArray"]
        pub struct cudaArray_t;
    }

    /// A [`cudaArray_t`] that the function only reads.
    pub type cudaArray_const_t = cudaArray_t;

    native_handle! {
        /// A chain of arrays, each half the size of the one before.
        #[c_tag = "cudaMipmappedArray"]
        pub struct cudaMipmappedArray_t;
    }

    /// A [`cudaMipmappedArray_t`] that the function only reads.
    pub type cudaMipmappedArray_const_t = cudaMipmappedArray_t;

    native_enum! {
        /// How the channels of an array's element are encoded.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaChannelFormatKind"]
        pub enum cudaChannelFormatKind: u32 {
            /// Signed integers of the widths given.
            cudaChannelFormatKindSigned = 0,
            /// Unsigned integers of the widths given.
            cudaChannelFormatKindUnsigned = 1,
            /// Floats of the widths given.
            cudaChannelFormatKindFloat = 2,
            /// No encoding.
            cudaChannelFormatKindNone = 3,
            /// 8-bit YUV 4:2:0: a plane of Y, and one of U and V.
            cudaChannelFormatKindNV12 = 4,
            /// One 8-bit channel that reads as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized8X1 = 5,
            /// Two 8-bit channels that read as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized8X2 = 6,
            /// Four 8-bit channels that read as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized8X4 = 7,
            /// One 16-bit channel that reads as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized16X1 = 8,
            /// Two 16-bit channels that read as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized16X2 = 9,
            /// Four 16-bit channels that read as 0 to 1.
            cudaChannelFormatKindUnsignedNormalized16X4 = 10,
            /// One 8-bit channel that reads as -1 to 1.
            cudaChannelFormatKindSignedNormalized8X1 = 11,
            /// Two 8-bit channels that read as -1 to 1.
            cudaChannelFormatKindSignedNormalized8X2 = 12,
            /// Four 8-bit channels that read as -1 to 1.
            cudaChannelFormatKindSignedNormalized8X4 = 13,
            /// One 16-bit channel that reads as -1 to 1.
            cudaChannelFormatKindSignedNormalized16X1 = 14,
            /// Two 16-bit channels that read as -1 to 1.
            cudaChannelFormatKindSignedNormalized16X2 = 15,
            /// Four 16-bit channels that read as -1 to 1.
            cudaChannelFormatKindSignedNormalized16X4 = 16,
            /// BC1 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed1 = 17,
            /// BC1 blocks in sRGB.
            cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18,
            /// BC2 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed2 = 19,
            /// BC2 blocks in sRGB.
            cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20,
            /// BC3 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed3 = 21,
            /// BC3 blocks in sRGB.
            cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22,
            /// BC4 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed4 = 23,
            /// BC4 blocks, signed.
            cudaChannelFormatKindSignedBlockCompressed4 = 24,
            /// BC5 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed5 = 25,
            /// BC5 blocks, signed.
            cudaChannelFormatKindSignedBlockCompressed5 = 26,
            /// BC6H blocks.
            cudaChannelFormatKindUnsignedBlockCompressed6H = 27,
            /// BC6H blocks, signed.
            cudaChannelFormatKindSignedBlockCompressed6H = 28,
            /// BC7 blocks.
            cudaChannelFormatKindUnsignedBlockCompressed7 = 29,
            /// BC7 blocks in sRGB.
            cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30,
            /// Channels of 10, 10, 10 and 2 bits that read as 0 to 1.
            #[since(12.8)]
            cudaChannelFormatKindUnsignedNormalized1010102 = 31,
            /// 8-bit YUV 4:2:2 in one plane.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8Packed422 = 32,
            /// 8-bit YUV 4:4:4 in one plane.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8Packed444 = 33,
            /// 8-bit YUV 4:2:0 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8SemiPlanar420 = 34,
            /// 16-bit YUV 4:2:0 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16SemiPlanar420 = 35,
            /// 8-bit YUV 4:2:2 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8SemiPlanar422 = 36,
            /// 16-bit YUV 4:2:2 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16SemiPlanar422 = 37,
            /// 8-bit YUV 4:4:4 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8SemiPlanar444 = 38,
            /// 16-bit YUV 4:4:4 in two planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16SemiPlanar444 = 39,
            /// 8-bit YUV 4:2:0 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8Planar420 = 40,
            /// 16-bit YUV 4:2:0 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16Planar420 = 41,
            /// 8-bit YUV 4:2:2 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8Planar422 = 42,
            /// 16-bit YUV 4:2:2 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16Planar422 = 43,
            /// 8-bit YUV 4:4:4 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned8Planar444 = 44,
            /// 16-bit YUV 4:4:4 in three planes.
            #[since(13.3)]
            cudaChannelFormatKindUnsigned16Planar444 = 45,
        }
    }

    native_struct! {
        /// The format of an array's element.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaChannelFormatDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 20, align = 4)]
        pub struct cudaChannelFormatDesc {
            /// Bits in the first channel.
            x: c_int => 0,
            /// Bits in the second, or 0.
            y: c_int => 4,
            /// Bits in the third, or 0.
            z: c_int => 8,
            /// Bits in the fourth, or 0.
            w: c_int => 12,
            /// How they are encoded.
            f: cudaChannelFormatKind => 16,
        }
    }

    native_struct! {
        /// How a sparse array divides into tiles. Levels too small to tile form the mip tail.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaArraySparseProperties"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 48, align = 8)]
        pub struct cudaArraySparseProperties {
            /// A tile's size in elements.
            tileExtent: struct {
                /// A tile's columns.
                width: c_uint => 0,
                /// A tile's rows.
                height: c_uint => 4,
                /// A tile's slices.
                depth: c_uint => 8,
            },
            /// The largest level in the tail.
            miptailFirstLevel: c_uint => 12,
            /// Bytes in the tail.
            miptailSize: u64 => 16,
            /// [`cudaArraySparsePropertiesSingleMipTail`] or 0.
            flags: c_uint => 24,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 4] => 28,
        }
    }

    native_struct! {
        /// The memory that an array with deferred mapping needs.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaArrayMemoryRequirements"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaArrayMemoryRequirements {
            /// How many bytes.
            size: usize => 0,
            /// What their offset must be a multiple of.
            alignment: usize => 8,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 4] => 16,
        }
    }

    /// An array with no options.
    pub const cudaArrayDefault: c_uint = 0x00;

    /// The depth counts separate 1D or 2D layers.
    pub const cudaArrayLayered: c_uint = 0x01;

    /// Kernels may read and write the array as a surface.
    pub const cudaArraySurfaceLoadStore: c_uint = 0x02;

    /// The array is square faces of cubes, six to a cube, counted by the depth.
    pub const cudaArrayCubemap: c_uint = 0x04;

    /// Kernels may gather four texels at once from the array.
    pub const cudaArrayTextureGather: c_uint = 0x08;

    /// A graphics API may render into the array.
    pub const cudaArrayColorAttachment: c_uint = 0x20;

    /// The array gets its memory tile by tile, from `cuMemMapArrayAsync`.
    pub const cudaArraySparse: c_uint = 0x40;

    /// The array gets all its memory later, from `cuMemMapArrayAsync`.
    pub const cudaArrayDeferredMapping: c_uint = 0x80;

    /// All layers share one mip tail.
    pub const cudaArraySparsePropertiesSingleMipTail: c_uint = 0x1;
}
