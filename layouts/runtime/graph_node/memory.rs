//! Nodes that copy, fill, allocate and free.

use super::*;

listed! {
    native_struct! {
        /// A node that copies, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpyNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 176, align = 8)]
        pub struct cudaMemcpyNodeParams {
            /// Unused; keep it zero.
            #[no_argument]
            flags: c_int => 0,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: c_int => 4,
            /// The context that does the copying, or null.
            #[since(13.1)]
            ctx: cudaExecutionContext_t => 8,
            /// What to copy.
            copyParams: cudaMemcpy3DParms => 16,
        }
    }

    native_struct! {
        /// A node that fills rows of memory, for `cudaGraphAddMemsetNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemsetParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 40, align = 8)]
        pub struct cudaMemsetParams {
            /// The first row's address.
            dst: *mut c_void => 0,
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

    native_struct! {
        /// A node that fills rows of memory, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemsetParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 48, align = 8)]
        pub struct cudaMemsetParamsV2 {
            /// The first row's address.
            dst: *mut c_void => 0,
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
            #[since(13.1)]
            ctx: cudaExecutionContext_t => 40,
        }
    }

    native_struct! {
        /// A node that allocates, for `cudaGraphAddMemAllocNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemAllocNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 120, align = 8)]
        pub struct cudaMemAllocNodeParams {
            /// Where the memory lives; it cannot be exported.
            poolProps: cudaMemPoolProps => 0,
            /// Which other GPUs may use it.
            #[pointer(len = accessDescCount, required)]
            accessDescs: *const cudaMemAccessDesc => 88,
            /// The length of `accessDescs`.
            accessDescCount: usize => 96,
            /// How much to allocate.
            bytesize: usize => 104,
            /// Written by the call: the address, which is the same at every launch.
            #[no_argument]
            dptr: *mut c_void => 112,
        }
    }

    native_struct! {
        /// A node that allocates, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemAllocNodeParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 120, align = 8)]
        pub struct cudaMemAllocNodeParamsV2 {
            /// Where the memory lives; it cannot be exported.
            poolProps: cudaMemPoolProps => 0,
            /// Which other GPUs may use it.
            #[pointer(len = accessDescCount, required)]
            accessDescs: *const cudaMemAccessDesc => 88,
            /// The length of `accessDescs`.
            accessDescCount: usize => 96,
            /// How much to allocate.
            bytesize: usize => 104,
            /// Written by the call: the address, which is the same at every launch.
            #[no_argument]
            dptr: *mut c_void => 112,
        }
    }

    native_struct! {
        /// A node that frees.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemFreeNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 8, align = 8)]
        pub struct cudaMemFreeNodeParams {
            /// An address from a node that allocates.
            dptr: *mut c_void => 0,
        }
    }

    native_struct! {
        /// A node that makes many copies. Once instantiated, only addresses and sizes can change.
        #[since(13.5)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpyBatchNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 8)]
        pub struct cudaMemcpyBatchNodeParams {
            /// How many copies: the length of `dsts`, `srcs` and `sizes`.
            count: usize => 0,
            /// Where each copy writes.
            #[pointer(len = count, required, read_only)]
            dsts: *mut *mut c_void => 8,
            /// Where each copy reads.
            #[pointer(len = count, required, read_only)]
            srcs: *mut *mut c_void => 16,
            /// Bytes in each copy; 0 skips it.
            #[pointer(len = count, required, read_only)]
            sizes: *mut usize => 24,
            /// Settings, each for a run of copies.
            #[pointer(len = numAttrs, required, read_only)]
            attrs: *mut cudaMemcpyAttributes => 32,
            /// The first copy of each run.
            #[pointer(len = numAttrs, required, read_only)]
            attrsIdxs: *mut usize => 40,
            /// How many runs there are.
            numAttrs: usize => 48,
            /// The context that the node should run in, or null.
            ctx: cudaExecutionContext_t => 56,
        }
    }
}
