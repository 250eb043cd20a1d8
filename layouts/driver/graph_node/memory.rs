//! The parameters of graph nodes that allocate, copy or fill memory.

use crate::cuda::layouts::{
    CUDA_FABRIC_COPY_BATCH_OP, CUDA_H, CUDA_MEMCPY3D, CUcontext, CUdeviceptr, CUgreenCtx,
    CUmemAccessDesc, CUmemPoolProps, CUmemcpyAttributes, CUstreamBatchMemOpParams, c_int, c_uint,
    listed, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_struct! {
        /// A node that copies, within [`CUgraphNodeParams`](crate::cuda::CUgraphNodeParams).
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 216, align = 8)]
        pub struct CUDA_MEMCPY_NODE_PARAMS {
            /// Unused; keep it zero.
            flags: c_int => 0,
            /// Reserved; keep it zero.
            reserved: c_int => 4,
            /// The context that does the copying.
            copyCtx: CUcontext => 8,
            /// What to copy.
            copyParams: CUDA_MEMCPY3D => 16,
        }
    }

    native_struct! {
        /// A node that fills rows of memory, for `cuGraphAddMemsetNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 40, align = 8)]
        pub struct CUDA_MEMSET_NODE_PARAMS {
            /// The first row's address.
            dst: CUdeviceptr => 0,
            /// Bytes from one row to the next, if there are several.
            pitch: usize => 8,
            /// What each element becomes.
            value: c_uint => 16,
            /// Bytes in an element: 1, 2 or 4.
            elementSize: c_uint => 20,
            /// Elements to fill in each row.
            width: usize => 24,
            /// Rows to fill.
            height: usize => 32,
        }
    }

    /// The versioned name of [`CUDA_MEMSET_NODE_PARAMS`].
    pub type CUDA_MEMSET_NODE_PARAMS_v1 = CUDA_MEMSET_NODE_PARAMS;

    native_struct! {
        /// A node that fills rows of memory, within [`CUgraphNodeParams`](crate::cuda::CUgraphNodeParams).
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 48, align = 8)]
        pub struct CUDA_MEMSET_NODE_PARAMS_v2 {
            /// The first row's address.
            dst: CUdeviceptr => 0,
            /// Bytes from one row to the next, if there are several.
            pitch: usize => 8,
            /// What each element becomes.
            value: c_uint => 16,
            /// Bytes in an element: 1, 2 or 4.
            elementSize: c_uint => 20,
            /// Elements to fill in each row.
            width: usize => 24,
            /// Rows to fill.
            height: usize => 32,
            /// The context that does the filling.
            ctx: CUcontext => 40,
        }
    }

    native_struct! {
        /// A node that allocates, for `cuGraphAddMemAllocNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 120, align = 8)]
        pub struct CUDA_MEM_ALLOC_NODE_PARAMS {
            /// Where the memory lives; it cannot be exported.
            poolProps: CUmemPoolProps => 0,
            /// Which other GPUs may use it.
            #[pointer(len = accessDescCount, required)]
            accessDescs: *const CUmemAccessDesc => 88,
            /// The length of `accessDescs`.
            accessDescCount: usize => 96,
            /// How much to allocate.
            bytesize: usize => 104,
            /// Written by the driver: the address, which is the same at every launch.
            dptr: CUdeviceptr => 112,
        }
    }

    /// The versioned name of [`CUDA_MEM_ALLOC_NODE_PARAMS`].
    #[since(12.2)]
    pub type CUDA_MEM_ALLOC_NODE_PARAMS_v1 = CUDA_MEM_ALLOC_NODE_PARAMS;

    native_struct! {
        /// A node that allocates, within [`CUgraphNodeParams`](crate::cuda::CUgraphNodeParams).
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 120, align = 8)]
        pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v2 {
            /// Where the memory lives; it cannot be exported.
            poolProps: CUmemPoolProps => 0,
            /// Which other GPUs may use it.
            #[pointer(len = accessDescCount, required)]
            accessDescs: *const CUmemAccessDesc => 88,
            /// The length of `accessDescs`.
            accessDescCount: usize => 96,
            /// How much to allocate.
            bytesize: usize => 104,
            /// Written by the driver: the address, which is the same at every launch.
            dptr: CUdeviceptr => 112,
        }
    }

    native_struct! {
        /// A node that frees.
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 8)]
        pub struct CUDA_MEM_FREE_NODE_PARAMS {
            /// An address from a node that allocates.
            dptr: CUdeviceptr => 0,
        }
    }

    native_struct! {
        /// A node of stream memory operations, for `cuGraphAddBatchMemOpNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS {
            /// The context that runs them.
            ctx: CUcontext => 0,
            /// The length of `paramArray`.
            count: c_uint => 8,
            /// The operations, in order. Each has scratch space that the driver may write.
            #[pointer(len = count, required)]
            paramArray: *mut CUstreamBatchMemOpParams => 16,
            /// Unused; keep it zero.
            flags: c_uint => 24,
        }
    }

    /// The versioned name of [`CUDA_BATCH_MEM_OP_NODE_PARAMS`].
    #[since(12.2)]
    pub type CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 = CUDA_BATCH_MEM_OP_NODE_PARAMS;

    native_struct! {
        /// A node of stream memory operations, within [`CUgraphNodeParams`](crate::cuda::CUgraphNodeParams).
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 {
            /// The context that runs them.
            ctx: CUcontext => 0,
            /// The length of `paramArray`.
            count: c_uint => 8,
            /// The operations, in order. Each has scratch space that the driver may write.
            #[pointer(len = count, required)]
            paramArray: *mut CUstreamBatchMemOpParams => 16,
            /// Unused; keep it zero.
            flags: c_uint => 24,
        }
    }

    native_struct! {
        /// A node that makes many copies. Once instantiated, only addresses and sizes can change.
        #[since(13.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUDA_MEMCPY_BATCH_NODE_PARAMS {
            /// How many copies: the length of `dsts`, `srcs` and `sizes`.
            count: usize => 0,
            /// Where each copy writes.
            #[pointer(len = count, required, read_only)]
            dsts: *mut CUdeviceptr => 8,
            /// Where each copy reads.
            #[pointer(len = count, required, read_only)]
            srcs: *mut CUdeviceptr => 16,
            /// Bytes in each copy; 0 skips it.
            #[pointer(len = count, required, read_only)]
            sizes: *mut usize => 24,
            /// Settings, each for a run of copies.
            #[pointer(len = numAttrs, required, read_only)]
            attrs: *mut CUmemcpyAttributes => 32,
            /// The first copy of each run.
            #[pointer(len = numAttrs, required, read_only)]
            attrsIdxs: *mut usize => 40,
            /// How many runs there are.
            numAttrs: usize => 48,
            _: union {
                /// The context that the node should run in, or null.
                ctx: CUcontext => 56,
                /// A green context in place of `ctx`.
                gCtx: CUgreenCtx => 56,
            },
        }
    }

    /// The versioned name of [`CUDA_MEMCPY_BATCH_NODE_PARAMS`].
    #[since(13.5)]
    pub type CUDA_MEMCPY_BATCH_NODE_PARAMS_V1 = CUDA_MEMCPY_BATCH_NODE_PARAMS;

    native_struct! {
        /// A node that makes many copies across the fabric. Its endpoints must outlive the graph.
        #[since(13.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_FABRIC_CPY_BATCH_NODE_PARAMS {
            /// The length of `opList`.
            numOps: usize => 0,
            /// The copies.
            #[pointer(len = numOps, required, read_only)]
            opList: *mut CUDA_FABRIC_COPY_BATCH_OP => 8,
            /// Unused; keep it zero.
            flags: u64 => 16,
            _: union {
                /// The context that the node should run in, or null.
                ctx: CUcontext => 24,
                /// A green context in place of `ctx`.
                gCtx: CUgreenCtx => 24,
            },
        }
    }

    /// The versioned name of [`CUDA_FABRIC_CPY_BATCH_NODE_PARAMS`].
    #[since(13.5)]
    pub type CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1 = CUDA_FABRIC_CPY_BATCH_NODE_PARAMS;
}
