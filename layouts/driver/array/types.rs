//! Arrays: GPU memory in an opaque order that suits textures.

use crate::cuda::layouts::{
    CUDA_H, CUarray_format, CUmemGenericAllocationHandle, CUresourcetype, c_uint, listed,
    native_enum, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// Elements in up to three dimensions, stored in the GPU's own order.
        pub struct CUarray;
    }

    native_handle! {
        /// A chain of arrays, each half the size of the one before.
        pub struct CUmipmappedArray;
    }

    native_struct! {
        /// What array `cuArrayCreate` is to make.
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUDA_ARRAY_DESCRIPTOR {
            /// Elements in a row.
            Width: usize => 0,
            /// Rows; 0 for one dimension.
            Height: usize => 8,
            /// How each channel is stored.
            Format: CUarray_format => 16,
            /// Channels in an element: 1, 2 or 4 for the plain formats.
            NumChannels: c_uint => 20,
        }
    }

    /// The versioned name of [`CUDA_ARRAY_DESCRIPTOR`].
    pub type CUDA_ARRAY_DESCRIPTOR_v2 = CUDA_ARRAY_DESCRIPTOR;

    native_struct! {
        /// What array `cuArray3DCreate` is to make.
        #[doctest(native_struct::cuda)]
        #[layout(size = 40, align = 8)]
        pub struct CUDA_ARRAY3D_DESCRIPTOR {
            /// Elements in a row.
            Width: usize => 0,
            /// Rows; 0 for one dimension.
            Height: usize => 8,
            /// Slices, layers or cube faces; 0 for a plain array of fewer dimensions.
            Depth: usize => 16,
            /// How each channel is stored.
            Format: CUarray_format => 24,
            /// Channels in an element: 1, 2 or 4 for the plain formats.
            NumChannels: c_uint => 28,
            /// `CUDA_ARRAY3D_*` bits.
            Flags: c_uint => 32,
        }
    }

    /// The versioned name of [`CUDA_ARRAY3D_DESCRIPTOR`].
    pub type CUDA_ARRAY3D_DESCRIPTOR_v2 = CUDA_ARRAY3D_DESCRIPTOR;

    /// `Depth` counts separate 1D or 2D layers.
    pub const CUDA_ARRAY3D_LAYERED: c_uint = 0x01;

    /// An old name for [`CUDA_ARRAY3D_LAYERED`].
    pub const CUDA_ARRAY3D_2DARRAY: c_uint = 0x01;

    /// Kernels may read and write the array as a surface. Required to make one from it.
    pub const CUDA_ARRAY3D_SURFACE_LDST: c_uint = 0x02;

    /// The array is square faces of cubes, six to a cube, counted by `Depth`.
    pub const CUDA_ARRAY3D_CUBEMAP: c_uint = 0x04;

    /// Kernels may gather four texels at once from the array.
    pub const CUDA_ARRAY3D_TEXTURE_GATHER: c_uint = 0x08;

    /// The array holds a depth buffer.
    pub const CUDA_ARRAY3D_DEPTH_TEXTURE: c_uint = 0x10;

    /// A graphics API may render into the array. Required to import an image that it renders to.
    pub const CUDA_ARRAY3D_COLOR_ATTACHMENT: c_uint = 0x20;

    /// The array gets its memory tile by tile, from `cuMemMapArrayAsync`.
    pub const CUDA_ARRAY3D_SPARSE: c_uint = 0x40;

    /// The array gets all its memory later, from `cuMemMapArrayAsync`.
    pub const CUDA_ARRAY3D_DEFERRED_MAPPING: c_uint = 0x80;

    /// The video engines will use the array.
    #[since(12.5)]
    pub const CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: c_uint = 0x100;

    native_enum! {
        /// The layer that holds each face of a cube.
        pub enum CUarray_cubemap_face: u32 {
            /// The face towards +x.
            CU_CUBEMAP_FACE_POSITIVE_X = 0x00,
            /// The face towards -x.
            CU_CUBEMAP_FACE_NEGATIVE_X = 0x01,
            /// The face towards +y.
            CU_CUBEMAP_FACE_POSITIVE_Y = 0x02,
            /// The face towards -y.
            CU_CUBEMAP_FACE_NEGATIVE_Y = 0x03,
            /// The face towards +z.
            CU_CUBEMAP_FACE_POSITIVE_Z = 0x04,
            /// The face towards -z.
            CU_CUBEMAP_FACE_NEGATIVE_Z = 0x05,
        }
    }

    native_struct! {
        /// The memory that an array with deferred mapping needs.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_ARRAY_MEMORY_REQUIREMENTS {
            /// How many bytes.
            size: usize => 0,
            /// What their offset must be a multiple of.
            alignment: usize => 8,
            /// Reserved; keep it zero.
            reserved: [c_uint; 4] => 16,
        }
    }

    /// The versioned name of [`CUDA_ARRAY_MEMORY_REQUIREMENTS`].
    pub type CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 = CUDA_ARRAY_MEMORY_REQUIREMENTS;

    /// All layers share one mip tail.
    pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: c_uint = 0x1;

    native_struct! {
        /// How a sparse array divides into tiles. Levels too small to tile form the mip tail.
        #[doctest(native_struct::cuda)]
        #[layout(size = 48, align = 8)]
        pub struct CUDA_ARRAY_SPARSE_PROPERTIES {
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
            /// [`CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL`] or 0.
            flags: c_uint => 24,
            /// Reserved; keep it zero.
            reserved: [c_uint; 4] => 28,
        }
    }

    /// The versioned name of [`CUDA_ARRAY_SPARSE_PROPERTIES`].
    pub type CUDA_ARRAY_SPARSE_PROPERTIES_v1 = CUDA_ARRAY_SPARSE_PROPERTIES;

    native_enum! {
        /// Which part of a sparse array to map.
        pub enum CUarraySparseSubresourceType: u32 {
            /// Tiles of one level.
            CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL = 0,
            /// Bytes of the mip tail.
            CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL = 1,
        }
    }

    native_enum! {
        /// What a [`CUarrayMapInfo`] does.
        pub enum CUmemOperationType: u32 {
            /// Put memory behind the region.
            CU_MEM_OPERATION_TYPE_MAP = 1,
            /// Take it away.
            CU_MEM_OPERATION_TYPE_UNMAP = 2,
        }
    }

    native_enum! {
        /// The kind of memory that a [`CUarrayMapInfo`] maps.
        pub enum CUmemHandleType: u32 {
            /// A [`CUmemGenericAllocationHandle`].
            CU_MEM_HANDLE_TYPE_GENERIC = 0,
        }
    }

    native_struct! {
        /// One change for `cuMemMapArrayAsync` to make.
        #[doctest(native_struct::cuda)]
        #[layout(size = 96, align = 8)]
        pub struct CUarrayMapInfo {
            /// Selects the member of `resource`.
            resourceType: CUresourcetype => 0,
            /// The array to change.
            resource: union {
                /// An array with mipmaps.
                #[when(resourceType = CUresourcetype::CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)]
                mipmap: CUmipmappedArray => 8,
                /// A plain array.
                #[when(resourceType = CUresourcetype::CU_RESOURCE_TYPE_ARRAY)]
                array: CUarray => 8,
            },
            /// Selects the member of `subresource`.
            subresourceType: CUarraySparseSubresourceType => 16,
            /// The region to change.
            subresource: union {
                /// A box of whole tiles.
                #[when(
                    subresourceType = CUarraySparseSubresourceType::CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL
                )]
                sparseLevel: struct {
                    /// The mipmap level; 0 without mipmaps.
                    level: c_uint => 24,
                    /// The layer; 0 without layers.
                    layer: c_uint => 28,
                    /// The box's first column.
                    offsetX: c_uint => 32,
                    /// The box's first row.
                    offsetY: c_uint => 36,
                    /// The box's first slice.
                    offsetZ: c_uint => 40,
                    /// Columns in the box.
                    extentWidth: c_uint => 44,
                    /// Rows in the box.
                    extentHeight: c_uint => 48,
                    /// Slices in the box.
                    extentDepth: c_uint => 52,
                },
                /// A span of the mip tail.
                #[when(
                    subresourceType = CUarraySparseSubresourceType::CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL
                )]
                miptail: struct {
                    /// The layer; 0 without layers.
                    layer: c_uint => 24,
                    /// The span's first byte.
                    offset: u64 => 32,
                    /// Bytes in the span.
                    size: u64 => 40,
                },
            },
            /// Whether to map or unmap.
            memOperationType: CUmemOperationType => 56,
            /// Selects the member of `memHandle`.
            memHandleType: CUmemHandleType => 60,
            /// The memory to map.
            memHandle: union {
                /// An allocation made with [`CU_MEM_CREATE_USAGE_TILE_POOL`](crate::cuda::CU_MEM_CREATE_USAGE_TILE_POOL); 0 to unmap.
                #[when(memHandleType = CUmemHandleType::CU_MEM_HANDLE_TYPE_GENERIC)]
                memHandle: CUmemGenericAllocationHandle => 64,
            },
            /// Bytes to skip in that allocation.
            offset: u64 => 72,
            /// One bit, whose position is the GPU's ordinal.
            deviceBitMask: c_uint => 80,
            /// Unused; keep it zero.
            flags: c_uint => 84,
            /// Reserved; keep it zero.
            reserved: [c_uint; 2] => 88,
        }
    }

    /// The versioned name of [`CUarrayMapInfo`].
    pub type CUarrayMapInfo_v1 = CUarrayMapInfo;
}
