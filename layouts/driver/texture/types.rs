//! Textures and surfaces.

use crate::cuda::layouts::{
    CUDA_H, CUarray, CUarray_format, CUdeviceptr, CUmipmappedArray, CUresourceViewFormat, c_int,
    c_uint, listed, native_enum, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    /// A texture, which a kernel takes as an argument and samples.
    pub type CUtexObject = u64;

    /// The versioned name of [`CUtexObject`].
    pub type CUtexObject_v1 = CUtexObject;

    /// A surface, through which a kernel reads and writes an array.
    pub type CUsurfObject = u64;

    /// The versioned name of [`CUsurfObject`].
    pub type CUsurfObject_v1 = CUsurfObject;

    native_handle! {
        /// A module's texture variable; superseded by [`CUtexObject`].
        pub struct CUtexref;
    }

    native_handle! {
        /// A module's surface variable; superseded by [`CUsurfObject`].
        pub struct CUsurfref;
    }

    native_enum! {
        /// What a texture gives outside its bounds.
        pub enum CUaddress_mode: u32 {
            /// The image, repeated.
            CU_TR_ADDRESS_MODE_WRAP = 0,
            /// The nearest texel.
            CU_TR_ADDRESS_MODE_CLAMP = 1,
            /// The image, reflected at each edge.
            CU_TR_ADDRESS_MODE_MIRROR = 2,
            /// The border colour.
            CU_TR_ADDRESS_MODE_BORDER = 3,
        }
    }

    native_enum! {
        /// What a texture gives between texels.
        pub enum CUfilter_mode: u32 {
            /// The nearest one.
            CU_TR_FILTER_MODE_POINT = 0,
            /// A blend of the neighbours.
            CU_TR_FILTER_MODE_LINEAR = 1,
        }
    }

    native_enum! {
        /// The memory behind a texture or surface.
        pub enum CUresourcetype: u32 {
            /// A [`CUarray`].
            CU_RESOURCE_TYPE_ARRAY = 0x00,
            /// A [`CUmipmappedArray`].
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY = 0x01,
            /// One run of device memory.
            CU_RESOURCE_TYPE_LINEAR = 0x02,
            /// Evenly spaced rows of device memory.
            CU_RESOURCE_TYPE_PITCH2D = 0x03,
        }
    }

    native_struct! {
        /// The memory for a new texture or surface.
        #[doctest(native_struct::cuda)]
        #[layout(size = 144, align = 8)]
        pub struct CUDA_RESOURCE_DESC {
            /// Selects the member of `res`.
            resType: CUresourcetype => 0,
            /// The memory.
            res: union {
                /// An array.
                #[when(resType = CUresourcetype::CU_RESOURCE_TYPE_ARRAY)]
                array: struct {
                    /// The array.
                    hArray: CUarray => 8,
                },
                /// An array with mipmaps.
                #[when(resType = CUresourcetype::CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)]
                mipmap: struct {
                    /// The chain of arrays.
                    hMipmappedArray: CUmipmappedArray => 8,
                },
                /// One run of device memory.
                #[when(resType = CUresourcetype::CU_RESOURCE_TYPE_LINEAR)]
                linear: struct {
                    /// The first element's address.
                    devPtr: CUdeviceptr => 8,
                    /// How each channel is stored.
                    format: CUarray_format => 16,
                    /// Channels in an element.
                    numChannels: c_uint => 20,
                    /// The run's length.
                    sizeInBytes: usize => 24,
                },
                /// Evenly spaced rows of device memory.
                #[when(resType = CUresourcetype::CU_RESOURCE_TYPE_PITCH2D)]
                pitch2D: struct {
                    /// The first row's address.
                    devPtr: CUdeviceptr => 8,
                    /// How each channel is stored.
                    format: CUarray_format => 16,
                    /// Channels in an element.
                    numChannels: c_uint => 20,
                    /// Elements in a row.
                    width: usize => 24,
                    /// Rows.
                    height: usize => 32,
                    /// The distance from one row to the next.
                    pitchInBytes: usize => 40,
                },
                /// Reserved; keep it zero.
                reserved: struct {
                    /// Reserved; keep it zero.
                    reserved: [c_int; 32] => 8,
                },
            },
            /// Unused; keep it zero.
            flags: c_uint => 136,
        }
    }

    /// The versioned name of [`CUDA_RESOURCE_DESC`].
    pub type CUDA_RESOURCE_DESC_v1 = CUDA_RESOURCE_DESC;

    native_struct! {
        /// How a new texture is sampled.
        #[doctest(native_struct::cuda)]
        #[layout(size = 104, align = 4)]
        pub struct CUDA_TEXTURE_DESC {
            /// What lies beyond the edges along x, y and z.
            addressMode: [CUaddress_mode; 3] => 0,
            /// What lies between texels.
            filterMode: CUfilter_mode => 12,
            /// `CU_TRSF_*` bits.
            flags: c_uint => 16,
            /// The limit of anisotropic filtering, from 1 to 16.
            maxAnisotropy: c_uint => 20,
            /// What lies between levels.
            mipmapFilterMode: CUfilter_mode => 24,
            /// Added to the level that sampling picks.
            mipmapLevelBias: f32 => 28,
            /// The lowest level to sample.
            minMipmapLevelClamp: f32 => 32,
            /// The highest level to sample.
            maxMipmapLevelClamp: f32 => 36,
            /// Red, green, blue and alpha for `CU_TR_ADDRESS_MODE_BORDER`.
            borderColor: [f32; 4] => 40,
            /// Reserved; keep it zero.
            reserved: [c_int; 12] => 56,
        }
    }

    /// The versioned name of [`CUDA_TEXTURE_DESC`].
    pub type CUDA_TEXTURE_DESC_v1 = CUDA_TEXTURE_DESC;

    /// Required by `cuTexRefSetArray` and `cuTexRefSetMipmappedArray`: adopt the array's format.
    pub const CU_TRSA_OVERRIDE_FORMAT: c_uint = 0x01;

    /// Give integer texels unscaled, not as floats.
    pub const CU_TRSF_READ_AS_INTEGER: c_uint = 0x01;

    /// Coordinates run from 0 to 1 whatever the texture's size.
    pub const CU_TRSF_NORMALIZED_COORDINATES: c_uint = 0x02;

    /// Decode sRGB texels to linear light.
    pub const CU_TRSF_SRGB: c_uint = 0x10;

    /// Blend mipmap levels exactly, with no shortcut.
    pub const CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: c_uint = 0x20;

    /// Blend across the edges of a cube's faces.
    pub const CU_TRSF_SEAMLESS_CUBEMAP: c_uint = 0x40;

    /// Required by the deprecated `cuParamSetTexRef`: keep the reference's own texture unit.
    pub const CU_PARAM_TR_DEFAULT: c_int = -1;

    native_struct! {
        /// Shows a texture part of an array, or the array in another format.
        #[doctest(native_struct::cuda)]
        #[layout(size = 112, align = 8)]
        pub struct CUDA_RESOURCE_VIEW_DESC {
            /// The format to see.
            format: CUresourceViewFormat => 0,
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
            reserved: [c_uint; 16] => 48,
        }
    }

    /// The versioned name of [`CUDA_RESOURCE_VIEW_DESC`].
    pub type CUDA_RESOURCE_VIEW_DESC_v1 = CUDA_RESOURCE_VIEW_DESC;
}
