//! Many copies or decompressions in one call.

use crate::cuda::layouts::{
    CUDA_H, CUarray, CUdeviceptr, CUmemLocation, c_uint, c_void, cuuint32_t, listed, native_enum,
    native_flags, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_flags! {
        /// Options of a copy in a batch.
        #[since(12.8)]
        pub struct CUmemcpyFlags: u32 {
            /// No option.
            CU_MEMCPY_FLAG_DEFAULT = 0x0,
            /// Favour a way of copying that leaves kernels running.
            CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE = 0x1,
        }
    }

    native_enum! {
        /// When a batched copy may read its source.
        #[since(12.8)]
        pub enum CUmemcpySrcAccessOrder: u32 {
            /// Not set.
            CU_MEMCPY_SRC_ACCESS_ORDER_INVALID = 0x0,
            /// At its turn in the stream.
            CU_MEMCPY_SRC_ACCESS_ORDER_STREAM = 0x1,
            /// Before the call returns, so the source may be a temporary.
            CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL = 0x2,
            /// At any time up to its turn, even after the call returns.
            CU_MEMCPY_SRC_ACCESS_ORDER_ANY = 0x3,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEMCPY_SRC_ACCESS_ORDER_MAX = 0x7fff_ffff,
        }
    }

    native_struct! {
        /// Settings for a run of copies in `cuMemcpyBatchAsync`.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 4)]
        pub struct CUmemcpyAttributes {
            /// Required: when the sources may be read.
            srcAccessOrder: CUmemcpySrcAccessOrder => 0,
            /// Where the sources probably are, if managed or pageable.
            srcLocHint: CUmemLocation => 4,
            /// Where the destinations probably are, if managed or pageable.
            dstLocHint: CUmemLocation => 12,
            /// Bits of [`CUmemcpyFlags`].
            flags: c_uint => 20,
        }
    }

    /// The versioned name of [`CUmemcpyAttributes`].
    #[since(12.8)]
    pub type CUmemcpyAttributes_v1 = CUmemcpyAttributes;

    native_enum! {
        /// What a [`CUmemcpy3DOperand`] refers to.
        #[since(12.8)]
        pub enum CUmemcpy3DOperandType: u32 {
            /// Memory at an address.
            CU_MEMCPY_OPERAND_TYPE_POINTER = 0x1,
            /// A [`CUarray`].
            CU_MEMCPY_OPERAND_TYPE_ARRAY = 0x2,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_MEMCPY_OPERAND_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_struct! {
        /// A position in an array, in elements.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUoffset3D {
            /// The column.
            x: usize => 0,
            /// The row.
            y: usize => 8,
            /// The slice.
            z: usize => 16,
        }
    }

    /// The versioned name of [`CUoffset3D`].
    #[since(12.8)]
    pub type CUoffset3D_v1 = CUoffset3D;

    native_struct! {
        /// The size of a box, in elements.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUextent3D {
            /// Columns.
            width: usize => 0,
            /// Rows.
            height: usize => 8,
            /// Slices.
            depth: usize => 16,
        }
    }

    /// The versioned name of [`CUextent3D`].
    #[since(12.8)]
    pub type CUextent3D_v1 = CUextent3D;

    native_struct! {
        /// One side of a [`CUDA_MEMCPY3D_BATCH_OP`].
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 40, align = 8)]
        pub struct CUmemcpy3DOperand {
            /// Selects the member of `op`.
            r#type: CUmemcpy3DOperandType => 0,
            /// The memory.
            op: union {
                /// Memory at an address.
                #[when(r#type = CUmemcpy3DOperandType::CU_MEMCPY_OPERAND_TYPE_POINTER)]
                ptr: struct {
                    /// The first element's address.
                    ptr: CUdeviceptr => 8,
                    /// Elements from one row to the next; 0 means no gaps.
                    rowLength: usize => 16,
                    /// Rows from one slice to the next; 0 means no gaps.
                    layerHeight: usize => 24,
                    /// Where the memory probably is, if managed or pageable.
                    locHint: CUmemLocation => 32,
                },
                /// Part of an array.
                #[when(r#type = CUmemcpy3DOperandType::CU_MEMCPY_OPERAND_TYPE_ARRAY)]
                array: struct {
                    /// The array.
                    array: CUarray => 8,
                    /// The box's first corner in it.
                    offset: CUoffset3D => 16,
                },
            },
        }
    }

    /// The versioned name of [`CUmemcpy3DOperand`].
    #[since(12.8)]
    pub type CUmemcpy3DOperand_v1 = CUmemcpy3DOperand;

    native_struct! {
        /// One copy in `cuMemcpy3DBatchAsync`.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 112, align = 8)]
        pub struct CUDA_MEMCPY3D_BATCH_OP {
            /// What to read.
            src: CUmemcpy3DOperand => 0,
            /// What to write.
            dst: CUmemcpy3DOperand => 40,
            /// The size of the box; no side may be 0.
            extent: CUextent3D => 80,
            /// Required: when the source may be read.
            srcAccessOrder: CUmemcpySrcAccessOrder => 104,
            /// Bits of [`CUmemcpyFlags`].
            flags: c_uint => 108,
        }
    }

    /// The versioned name of [`CUDA_MEMCPY3D_BATCH_OP`].
    #[since(12.8)]
    pub type CUDA_MEMCPY3D_BATCH_OP_v1 = CUDA_MEMCPY3D_BATCH_OP;

    native_flags! {
        /// Formats that the decompression engine reads.
        #[since(12.8)]
        pub struct CUmemDecompressAlgorithm: u32 {
            /// None at all.
            CU_MEM_DECOMPRESS_UNSUPPORTED = 0x0,
            /// DEFLATE.
            CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 0x1,
            /// Snappy.
            CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 0x2,
            /// LZ4.
            #[since(12.9)]
            CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 0x4,
        }
    }

    native_struct! {
        /// One job for `cuMemBatchDecompressAsync`. Its pointers are addresses that the GPU uses.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUmemDecompressParams {
            /// The compressed length.
            srcNumBytes: usize => 0,
            /// The expected length of the output, as a scheduling hint; may be 0.
            dstNumBytes: usize => 8,
            /// Where the GPU stores the output's real length.
            dstActBytes: *mut cuuint32_t => 16,
            /// The compressed bytes.
            src: *const c_void => 24,
            /// Where the output goes.
            dst: *mut c_void => 32,
            /// The one format of the input.
            algo: CUmemDecompressAlgorithm => 40,
            /// Reserved; keep it zero.
            padding: [u8; 20] => 44,
        }
    }
}
