//! Copies of rectangles and boxes.

use crate::cuda::layouts::{
    CUDA_H, CUarray, CUcontext, CUdeviceptr, CUmemorytype, c_void, listed, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_struct! {
        /// A box of bytes for `cuMemcpy3D` to copy. Each side uses the one pointer or handle that
        /// its memory type selects.
        #[doctest(native_struct::cuda)]
        #[layout(size = 200, align = 8)]
        pub struct CUDA_MEMCPY3D {
            /// Bytes to skip at the start of each source row.
            srcXInBytes: usize => 0,
            /// The first source row.
            srcY: usize => 8,
            /// The first source slice.
            srcZ: usize => 16,
            /// The source's mipmap level; keep it zero.
            srcLOD: usize => 24,
            /// Selects `srcHost`, `srcDevice` or `srcArray`.
            srcMemoryType: CUmemorytype => 32,
            /// The source, if it is host memory.
            #[pointer]
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            srcHost: *const c_void => 40,
            /// The source, if it is device or unified memory.
            #[when(
                srcMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            srcDevice: CUdeviceptr => 48,
            /// The source, if it is an array.
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            srcArray: CUarray => 56,
            /// Reserved; keep it zero.
            reserved0: *mut c_void => 64,
            /// Bytes from one source row to the next; unused for an array.
            srcPitch: usize => 72,
            /// Rows from one source slice to the next; unused for an array.
            srcHeight: usize => 80,
            /// Bytes to skip at the start of each destination row.
            dstXInBytes: usize => 88,
            /// The first destination row.
            dstY: usize => 96,
            /// The first destination slice.
            dstZ: usize => 104,
            /// The destination's mipmap level; keep it zero.
            dstLOD: usize => 112,
            /// Selects `dstHost`, `dstDevice` or `dstArray`.
            dstMemoryType: CUmemorytype => 120,
            /// The destination, if it is host memory.
            #[pointer]
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            dstHost: *mut c_void => 128,
            /// The destination, if it is device or unified memory.
            #[when(
                dstMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            dstDevice: CUdeviceptr => 136,
            /// The destination, if it is an array.
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            dstArray: CUarray => 144,
            /// Reserved; keep it zero.
            reserved1: *mut c_void => 152,
            /// Bytes from one destination row to the next; unused for an array.
            dstPitch: usize => 160,
            /// Rows from one destination slice to the next; unused for an array.
            dstHeight: usize => 168,
            /// Bytes to copy from each row.
            WidthInBytes: usize => 176,
            /// Rows to copy.
            Height: usize => 184,
            /// Slices to copy.
            Depth: usize => 192,
        }
    }

    /// The versioned name of [`CUDA_MEMCPY3D`].
    pub type CUDA_MEMCPY3D_v2 = CUDA_MEMCPY3D;

    native_struct! {
        /// A rectangle of bytes for `cuMemcpy2D` to copy. Each side uses the one pointer or handle
        /// that its memory type selects.
        #[doctest(native_struct::cuda)]
        #[layout(size = 128, align = 8)]
        pub struct CUDA_MEMCPY2D {
            /// Bytes to skip at the start of each source row.
            srcXInBytes: usize => 0,
            /// The first source row.
            srcY: usize => 8,
            /// Selects `srcHost`, `srcDevice` or `srcArray`.
            srcMemoryType: CUmemorytype => 16,
            /// The source, if it is host memory.
            #[pointer]
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            srcHost: *const c_void => 24,
            /// The source, if it is device or unified memory.
            #[when(
                srcMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            srcDevice: CUdeviceptr => 32,
            /// The source, if it is an array.
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            srcArray: CUarray => 40,
            /// Bytes from one source row to the next; unused for an array.
            srcPitch: usize => 48,
            /// Bytes to skip at the start of each destination row.
            dstXInBytes: usize => 56,
            /// The first destination row.
            dstY: usize => 64,
            /// Selects `dstHost`, `dstDevice` or `dstArray`.
            dstMemoryType: CUmemorytype => 72,
            /// The destination, if it is host memory.
            #[pointer]
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            dstHost: *mut c_void => 80,
            /// The destination, if it is device or unified memory.
            #[when(
                dstMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            dstDevice: CUdeviceptr => 88,
            /// The destination, if it is an array.
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            dstArray: CUarray => 96,
            /// Bytes from one destination row to the next; unused for an array.
            dstPitch: usize => 104,
            /// Bytes to copy from each row.
            WidthInBytes: usize => 112,
            /// Rows to copy.
            Height: usize => 120,
        }
    }

    /// The versioned name of [`CUDA_MEMCPY2D`].
    pub type CUDA_MEMCPY2D_v2 = CUDA_MEMCPY2D;

    native_struct! {
        /// A [`CUDA_MEMCPY3D`] between two contexts, for `cuMemcpy3DPeer`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 200, align = 8)]
        pub struct CUDA_MEMCPY3D_PEER {
            /// Bytes to skip at the start of each source row.
            srcXInBytes: usize => 0,
            /// The first source row.
            srcY: usize => 8,
            /// The first source slice.
            srcZ: usize => 16,
            /// The source's mipmap level; keep it zero.
            srcLOD: usize => 24,
            /// Selects `srcHost`, `srcDevice` or `srcArray`.
            srcMemoryType: CUmemorytype => 32,
            /// The source, if it is host memory.
            #[pointer]
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            srcHost: *const c_void => 40,
            /// The source, if it is device or unified memory.
            #[when(
                srcMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            srcDevice: CUdeviceptr => 48,
            /// The source, if it is an array.
            #[when(srcMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            srcArray: CUarray => 56,
            /// The context that owns the source; unused for an array.
            srcContext: CUcontext => 64,
            /// Bytes from one source row to the next; unused for an array.
            srcPitch: usize => 72,
            /// Rows from one source slice to the next; unused for an array.
            srcHeight: usize => 80,
            /// Bytes to skip at the start of each destination row.
            dstXInBytes: usize => 88,
            /// The first destination row.
            dstY: usize => 96,
            /// The first destination slice.
            dstZ: usize => 104,
            /// The destination's mipmap level; keep it zero.
            dstLOD: usize => 112,
            /// Selects `dstHost`, `dstDevice` or `dstArray`.
            dstMemoryType: CUmemorytype => 120,
            /// The destination, if it is host memory.
            #[pointer]
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_HOST)]
            dstHost: *mut c_void => 128,
            /// The destination, if it is device or unified memory.
            #[when(
                dstMemoryType = CUmemorytype::CU_MEMORYTYPE_DEVICE,
                CUmemorytype::CU_MEMORYTYPE_UNIFIED
            )]
            dstDevice: CUdeviceptr => 136,
            /// The destination, if it is an array.
            #[when(dstMemoryType = CUmemorytype::CU_MEMORYTYPE_ARRAY)]
            dstArray: CUarray => 144,
            /// The context that owns the destination; unused for an array.
            dstContext: CUcontext => 152,
            /// Bytes from one destination row to the next; unused for an array.
            dstPitch: usize => 160,
            /// Rows from one destination slice to the next; unused for an array.
            dstHeight: usize => 168,
            /// Bytes to copy from each row.
            WidthInBytes: usize => 176,
            /// Rows to copy.
            Height: usize => 184,
            /// Slices to copy.
            Depth: usize => 192,
        }
    }

    /// The versioned name of [`CUDA_MEMCPY3D_PEER`].
    pub type CUDA_MEMCPY3D_PEER_v1 = CUDA_MEMCPY3D_PEER;
}
