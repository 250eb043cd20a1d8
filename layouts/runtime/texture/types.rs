//! Textures and surfaces.

use super::*;

listed! {
    /// A surface, through which a kernel reads and writes an array.
    pub type cudaSurfaceObject_t = u64;

    /// A texture, which a kernel takes as an argument and samples.
    pub type cudaTextureObject_t = u64;

    native_enum! {
        /// The memory behind a texture or surface.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaResourceType"]
        pub enum cudaResourceType: u32 {
            /// A [`cudaArray_t`].
            cudaResourceTypeArray = 0,
            /// A [`cudaMipmappedArray_t`].
            cudaResourceTypeMipmappedArray = 1,
            /// One run of device memory.
            cudaResourceTypeLinear = 2,
            /// Evenly spaced rows of device memory.
            cudaResourceTypePitch2D = 3,
        }
    }

    native_enum! {
        /// How a texture reinterprets its array's elements.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaResourceViewFormat"]
        pub enum cudaResourceViewFormat: u32 {
            /// As the array declares them.
            cudaResViewFormatNone = 0,
            /// One `u8`.
            cudaResViewFormatUnsignedChar1 = 1,
            /// Two `u8`s.
            cudaResViewFormatUnsignedChar2 = 2,
            /// Four `u8`s.
            cudaResViewFormatUnsignedChar4 = 3,
            /// One `i8`.
            cudaResViewFormatSignedChar1 = 4,
            /// Two `i8`s.
            cudaResViewFormatSignedChar2 = 5,
            /// Four `i8`s.
            cudaResViewFormatSignedChar4 = 6,
            /// One `u16`.
            cudaResViewFormatUnsignedShort1 = 7,
            /// Two `u16`s.
            cudaResViewFormatUnsignedShort2 = 8,
            /// Four `u16`s.
            cudaResViewFormatUnsignedShort4 = 9,
            /// One `i16`.
            cudaResViewFormatSignedShort1 = 10,
            /// Two `i16`s.
            cudaResViewFormatSignedShort2 = 11,
            /// Four `i16`s.
            cudaResViewFormatSignedShort4 = 12,
            /// One `u32`.
            cudaResViewFormatUnsignedInt1 = 13,
            /// Two `u32`s.
            cudaResViewFormatUnsignedInt2 = 14,
            /// Four `u32`s.
            cudaResViewFormatUnsignedInt4 = 15,
            /// One `i32`.
            cudaResViewFormatSignedInt1 = 16,
            /// Two `i32`s.
            cudaResViewFormatSignedInt2 = 17,
            /// Four `i32`s.
            cudaResViewFormatSignedInt4 = 18,
            /// One half-precision float.
            cudaResViewFormatHalf1 = 19,
            /// Two half-precision floats.
            cudaResViewFormatHalf2 = 20,
            /// Four half-precision floats.
            cudaResViewFormatHalf4 = 21,
            /// One `f32`.
            cudaResViewFormatFloat1 = 22,
            /// Two `f32`s.
            cudaResViewFormatFloat2 = 23,
            /// Four `f32`s.
            cudaResViewFormatFloat4 = 24,
            /// BC1 blocks of 4 × 4 texels: colour with 1-bit alpha.
            cudaResViewFormatUnsignedBlockCompressed1 = 25,
            /// BC2 blocks of 4 × 4 texels: colour with 4-bit alpha.
            cudaResViewFormatUnsignedBlockCompressed2 = 26,
            /// BC3 blocks of 4 × 4 texels: colour with smooth alpha.
            cudaResViewFormatUnsignedBlockCompressed3 = 27,
            /// BC4 blocks of 4 × 4 texels: one channel.
            cudaResViewFormatUnsignedBlockCompressed4 = 28,
            /// BC4 blocks of 4 × 4 texels: one channel, signed.
            cudaResViewFormatSignedBlockCompressed4 = 29,
            /// BC5 blocks of 4 × 4 texels: two channels.
            cudaResViewFormatUnsignedBlockCompressed5 = 30,
            /// BC5 blocks of 4 × 4 texels: two channels, signed.
            cudaResViewFormatSignedBlockCompressed5 = 31,
            /// BC6H blocks of 4 × 4 texels: high-range colour.
            cudaResViewFormatUnsignedBlockCompressed6H = 32,
            /// BC6H blocks of 4 × 4 texels: high-range colour, signed.
            cudaResViewFormatSignedBlockCompressed6H = 33,
            /// BC7 blocks of 4 × 4 texels: fine colour and alpha.
            cudaResViewFormatUnsignedBlockCompressed7 = 34,
        }
    }

    native_enum! {
        /// What an access beyond a surface's edge does.
        #[c_header = "surface_types.h"]
        #[c_name = "enum cudaSurfaceBoundaryMode"]
        pub enum cudaSurfaceBoundaryMode: u32 {
            /// A read gives zero, and a write is dropped.
            cudaBoundaryModeZero = 0,
            /// It goes to the nearest element.
            cudaBoundaryModeClamp = 1,
            /// The kernel fails.
            cudaBoundaryModeTrap = 2,
        }
    }

    native_enum! {
        /// Who decides a surface's format.
        #[c_header = "surface_types.h"]
        #[c_name = "enum cudaSurfaceFormatMode"]
        pub enum cudaSurfaceFormatMode: u32 {
            /// The program.
            cudaFormatModeForced = 0,
            /// CUDA.
            cudaFormatModeAuto = 1,
        }
    }

    native_enum! {
        /// What a texture gives outside its bounds.
        #[c_header = "texture_types.h"]
        #[c_name = "enum cudaTextureAddressMode"]
        pub enum cudaTextureAddressMode: u32 {
            /// The image, repeated.
            cudaAddressModeWrap = 0,
            /// The nearest texel.
            cudaAddressModeClamp = 1,
            /// The image, reflected at each edge.
            cudaAddressModeMirror = 2,
            /// The border colour.
            cudaAddressModeBorder = 3,
        }
    }

    native_enum! {
        /// What a texture gives between texels.
        #[c_header = "texture_types.h"]
        #[c_name = "enum cudaTextureFilterMode"]
        pub enum cudaTextureFilterMode: u32 {
            /// The nearest one.
            cudaFilterModePoint = 0,
            /// A blend of the neighbours.
            cudaFilterModeLinear = 1,
        }
    }

    native_enum! {
        /// What a texture of integers gives a kernel.
        #[c_header = "texture_types.h"]
        #[c_name = "enum cudaTextureReadMode"]
        pub enum cudaTextureReadMode: u32 {
            /// The integers.
            cudaReadModeElementType = 0,
            /// Floats from 0 to 1, or from -1 if signed.
            cudaReadModeNormalizedFloat = 1,
        }
    }

    native_struct! {
        /// The memory for a new texture or surface.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaResourceDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 144, align = 8)]
        pub struct cudaResourceDesc {
            /// Selects the member of `res`.
            resType: cudaResourceType => 0,
            /// The memory.
            res: union {
                /// For `cudaResourceTypeArray`.
                #[when(resType = cudaResourceType::cudaResourceTypeArray)]
                array: struct {
                    /// The array.
                    array: cudaArray_t => 8,
                },
                /// For `cudaResourceTypeMipmappedArray`.
                #[when(resType = cudaResourceType::cudaResourceTypeMipmappedArray)]
                mipmap: struct {
                    /// The chain of arrays.
                    mipmap: cudaMipmappedArray_t => 8,
                },
                /// For `cudaResourceTypeLinear`.
                #[when(resType = cudaResourceType::cudaResourceTypeLinear)]
                linear: struct {
                    /// The first element's address.
                    devPtr: *mut c_void => 8,
                    /// The format of an element.
                    desc: cudaChannelFormatDesc => 16,
                    /// The run's length.
                    sizeInBytes: usize => 40,
                },
                /// For `cudaResourceTypePitch2D`.
                #[when(resType = cudaResourceType::cudaResourceTypePitch2D)]
                pitch2D: struct {
                    /// The first row's address.
                    devPtr: *mut c_void => 8,
                    /// The format of an element.
                    desc: cudaChannelFormatDesc => 16,
                    /// Elements in a row.
                    width: usize => 40,
                    /// Rows.
                    height: usize => 48,
                    /// The distance from one row to the next.
                    pitchInBytes: usize => 56,
                },
                /// Reserved; keep it zero.
                #[since(13.0)]
                reserved: struct {
                    /// Reserved; keep it zero.
                    #[since(13.0)]
                    reserved: [c_int; 32] => 8,
                },
            },
            /// Unused; keep it zero.
            #[since(13.0)]
            #[no_argument]
            flags: c_uint => 136,
        }
    }

    native_struct! {
        /// Shows a texture part of an array, or the array in another format.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaResourceViewDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 112, align = 8)]
        pub struct cudaResourceViewDesc {
            /// The format to see.
            format: cudaResourceViewFormat => 0,
            /// Columns to see: four times the array's when viewing blocks as compressed.
            width: usize => 8,
            /// Rows to see, likewise.
            height: usize => 16,
            /// Slices to see: the same as the array's.
            depth: usize => 24,
            /// The level that becomes level 0.
            firstMipmapLevel: c_uint => 32,
            /// The last level in view.
            lastMipmapLevel: c_uint => 36,
            /// The layer that becomes layer 0.
            firstLayer: c_uint => 40,
            /// The last layer in view.
            lastLayer: c_uint => 44,
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_uint; 16] => 48,
        }
    }

    native_struct! {
        /// How a new texture is sampled.
        #[c_header = "texture_types.h"]
        #[c_name = "struct cudaTextureDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 72, align = 4)]
        pub struct cudaTextureDesc {
            /// What lies beyond the edges along x, y and z.
            addressMode: [cudaTextureAddressMode; 3] => 0,
            /// What lies between texels.
            filterMode: cudaTextureFilterMode => 12,
            /// Whether integers read as floats.
            readMode: cudaTextureReadMode => 16,
            /// Non-zero converts sRGB to linear as it reads.
            sRGB: c_int => 20,
            /// Red, green, blue and alpha for `cudaAddressModeBorder`.
            borderColor: [f32; 4] => 24,
            /// Non-zero makes coordinates run from 0 to 1.
            normalizedCoords: c_int => 40,
            /// The limit of anisotropic filtering, from 1 to 16.
            maxAnisotropy: c_uint => 44,
            /// What lies between levels.
            mipmapFilterMode: cudaTextureFilterMode => 48,
            /// Added to the level that sampling picks.
            mipmapLevelBias: f32 => 52,
            /// The lowest level to sample.
            minMipmapLevelClamp: f32 => 56,
            /// The highest level to sample.
            maxMipmapLevelClamp: f32 => 60,
            /// Non-zero forbids shortcuts in filtering between levels.
            disableTrilinearOptimization: c_int => 64,
            /// Non-zero filters across a cube's edges.
            seamlessCubemap: c_int => 68,
        }
    }

    /// The shape of a 1D surface, as C++'s templates take it.
    pub const cudaSurfaceType1D: c_int = 0x01;

    /// The shape of a 2D surface, as C++'s templates take it.
    pub const cudaSurfaceType2D: c_int = 0x02;

    /// The shape of a 3D surface, as C++'s templates take it.
    pub const cudaSurfaceType3D: c_int = 0x03;

    /// The shape of a cube surface, as C++'s templates take it.
    pub const cudaSurfaceTypeCubemap: c_int = 0x0C;

    /// The shape of a layered 1D surface, as C++'s templates take it.
    pub const cudaSurfaceType1DLayered: c_int = 0xF1;

    /// The shape of a layered 2D surface, as C++'s templates take it.
    pub const cudaSurfaceType2DLayered: c_int = 0xF2;

    /// The shape of a layered cube surface, as C++'s templates take it.
    pub const cudaSurfaceTypeCubemapLayered: c_int = 0xFC;

    /// The shape of a 1D texture, as C++'s templates take it.
    pub const cudaTextureType1D: c_int = 0x01;

    /// The shape of a 2D texture, as C++'s templates take it.
    pub const cudaTextureType2D: c_int = 0x02;

    /// The shape of a 3D texture, as C++'s templates take it.
    pub const cudaTextureType3D: c_int = 0x03;

    /// The shape of a cube texture, as C++'s templates take it.
    pub const cudaTextureTypeCubemap: c_int = 0x0C;

    /// The shape of a layered 1D texture, as C++'s templates take it.
    pub const cudaTextureType1DLayered: c_int = 0xF1;

    /// The shape of a layered 2D texture, as C++'s templates take it.
    pub const cudaTextureType2DLayered: c_int = 0xF2;

    /// The shape of a layered cube texture, as C++'s templates take it.
    pub const cudaTextureTypeCubemapLayered: c_int = 0xFC;
}
