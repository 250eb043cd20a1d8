//! Waits on, and writes to, single words in stream order.

use crate::cuda::layouts::{
    CUDA_H, CUdeviceptr, c_uint, cuuint32_t, cuuint64_t, listed, native_enum, native_flags,
    native_union,
};

listed! {
    #![also_in(CUDA_H)]

    native_flags! {
        /// What a stream waits for: one comparison, with or without the flush.
        #[one_of(
            CU_STREAM_WAIT_VALUE_GEQ,
            CU_STREAM_WAIT_VALUE_EQ,
            CU_STREAM_WAIT_VALUE_AND,
            CU_STREAM_WAIT_VALUE_NOR
        )]
        pub struct CUstreamWaitValue_flags: u32 {
            /// The word has reached the value, as a counter that wraps.
            CU_STREAM_WAIT_VALUE_GEQ = 0x0,
            /// The word equals the value.
            CU_STREAM_WAIT_VALUE_EQ = 0x1,
            /// The word and the value have a set bit in common.
            CU_STREAM_WAIT_VALUE_AND = 0x2,
            /// The word and the value have a clear bit in common.
            CU_STREAM_WAIT_VALUE_NOR = 0x3,
            /// Afterwards, make earlier writes by other devices visible.
            CU_STREAM_WAIT_VALUE_FLUSH = 0x40000000,
        }
    }

    native_flags! {
        /// Options of a stream's write.
        pub struct CUstreamWriteValue_flags: u32 {
            /// Earlier writes become visible first.
            CU_STREAM_WRITE_VALUE_DEFAULT = 0x0,
            /// It may overtake earlier writes.
            CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER = 0x1,
        }
    }

    native_enum! {
        /// Selects the member of a [`CUstreamBatchMemOpParams`].
        pub enum CUstreamBatchMemOpType: u32 {
            /// `waitValue`, on 32 bits.
            CU_STREAM_MEM_OP_WAIT_VALUE_32 = 1,
            /// `writeValue`, on 32 bits.
            CU_STREAM_MEM_OP_WRITE_VALUE_32 = 2,
            /// `waitValue`, on 64 bits.
            CU_STREAM_MEM_OP_WAIT_VALUE_64 = 4,
            /// `writeValue`, on 64 bits.
            CU_STREAM_MEM_OP_WRITE_VALUE_64 = 5,
            /// `memoryBarrier`.
            CU_STREAM_MEM_OP_BARRIER = 6,
            /// `atomicReduction`.
            #[since(13.1)]
            CU_STREAM_MEM_OP_ATOMIC_REDUCTION = 8,
            /// `flushRemoteWrites`.
            CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES = 3,
        }
    }

    native_flags! {
        /// Who observes a stream's barrier.
        #[one_of(CU_STREAM_MEMORY_BARRIER_TYPE_SYS, CU_STREAM_MEMORY_BARRIER_TYPE_GPU)]
        pub struct CUstreamMemoryBarrier_flags: u32 {
            /// Every processor.
            CU_STREAM_MEMORY_BARRIER_TYPE_SYS = 0x0,
            /// This GPU alone.
            CU_STREAM_MEMORY_BARRIER_TYPE_GPU = 0x1,
        }
    }

    native_enum! {
        /// How a stream combines a value into a word.
        #[since(13.1)]
        pub enum CUstreamAtomicReductionOpType: u32 {
            /// Bitwise or.
            CU_STREAM_ATOMIC_REDUCTION_OP_OR = 6,
            /// Bitwise and.
            CU_STREAM_ATOMIC_REDUCTION_OP_AND = 5,
            /// Addition.
            CU_STREAM_ATOMIC_REDUCTION_OP_ADD = 0,
        }
    }

    native_enum! {
        /// The word of a stream's reduction.
        #[since(13.1)]
        pub enum CUstreamAtomicReductionDataType: u32 {
            /// A `u32`.
            CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32 = 14,
            /// A `u64`.
            CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64 = 22,
        }
    }

    native_union! {
        /// One step of `cuStreamBatchMemOp`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 48, align = 8)]
        pub union CUstreamBatchMemOpParams {
            /// Selects the member; each of them starts with this tag.
            operation: CUstreamBatchMemOpType => 0,
            /// Holds the stream until a word meets a condition.
            #[when(
                operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WAIT_VALUE_32,
                CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WAIT_VALUE_64
            )]
            waitValue: struct {
                /// The same bytes as `operation`.
                #[no_argument]
                operation: CUstreamBatchMemOpType => 0,
                /// The word to watch.
                address: CUdeviceptr => 8,
                _: union {
                    /// What to compare 32 bits with.
                    #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WAIT_VALUE_32)]
                    value: cuuint32_t => 16,
                    /// What to compare 64 bits with.
                    #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WAIT_VALUE_64)]
                    value64: cuuint64_t => 16,
                },
                /// Bits of [`CUstreamWaitValue_flags`].
                flags: c_uint => 24,
                /// The driver's scratch space.
                #[no_argument]
                alias: CUdeviceptr => 32,
            },
            /// Stores a word.
            #[when(
                operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WRITE_VALUE_32,
                CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WRITE_VALUE_64
            )]
            writeValue: struct {
                /// The same bytes as `operation`.
                #[no_argument]
                operation: CUstreamBatchMemOpType => 0,
                /// Where to store it.
                address: CUdeviceptr => 8,
                _: union {
                    /// The word, for 32 bits.
                    #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WRITE_VALUE_32)]
                    value: cuuint32_t => 16,
                    /// The word, for 64 bits.
                    #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WRITE_VALUE_64)]
                    value64: cuuint64_t => 16,
                },
                /// Bits of [`CUstreamWriteValue_flags`].
                flags: c_uint => 24,
                /// The driver's scratch space.
                #[no_argument]
                alias: CUdeviceptr => 32,
            },
            /// Makes earlier writes by other devices visible.
            #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES)]
            flushRemoteWrites: struct {
                /// The same bytes as `operation`.
                #[no_argument]
                operation: CUstreamBatchMemOpType => 0,
                /// Unused; keep it zero.
                #[no_argument]
                flags: c_uint => 4,
            },
            /// Orders the accesses before it ahead of those after.
            #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_BARRIER)]
            memoryBarrier: struct {
                /// The same bytes as `operation`.
                #[no_argument]
                operation: CUstreamBatchMemOpType => 0,
                /// A [`CUstreamMemoryBarrier_flags`].
                flags: c_uint => 4,
            },
            /// Combines a value into a word atomically.
            #[since(13.1)]
            #[when(operation = CUstreamBatchMemOpType::CU_STREAM_MEM_OP_ATOMIC_REDUCTION)]
            atomicReduction: struct {
                /// The same bytes as `operation`.
                #[since(13.1)]
                #[no_argument]
                operation: CUstreamBatchMemOpType => 0,
                /// Unused; keep it zero.
                #[since(13.1)]
                #[no_argument]
                flags: c_uint => 4,
                /// How to combine them.
                #[since(13.1)]
                reductionOp: CUstreamAtomicReductionOpType => 8,
                /// The word's width.
                #[since(13.1)]
                dataType: CUstreamAtomicReductionDataType => 12,
                /// The word to change.
                #[since(13.1)]
                address: CUdeviceptr => 16,
                /// What to combine into it.
                #[since(13.1)]
                value: cuuint64_t => 24,
                /// The driver's scratch space.
                #[since(13.1)]
                #[no_argument]
                alias: CUdeviceptr => 32,
            },
            /// Fixes the union's size.
            pad: [cuuint64_t; 6] => 0,
        }
    }

    /// The versioned name of [`CUstreamBatchMemOpParams`].
    pub type CUstreamBatchMemOpParams_v1 = CUstreamBatchMemOpParams;
}
