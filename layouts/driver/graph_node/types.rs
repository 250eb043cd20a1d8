//! The parameters of a graph's nodes.

use crate::cuda::layouts::{
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, CUDA_FABRIC_CPY_BATCH_NODE_PARAMS, CUDA_H,
    CUDA_MEM_ALLOC_NODE_PARAMS_v2, CUDA_MEM_FREE_NODE_PARAMS, CUDA_MEMCPY_BATCH_NODE_PARAMS,
    CUDA_MEMCPY_NODE_PARAMS, CUDA_MEMSET_NODE_PARAMS_v2, CUcontext, CUevent, CUexternalSemaphore,
    CUfunction, CUgraph, CUgreenCtx, CUhostFn, CUkernel, c_char, c_int, c_uint, c_void, cuuint64_t,
    listed, native_enum, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// What a node does.
        pub enum CUgraphNodeType: u32 {
            /// Launches a kernel.
            CU_GRAPH_NODE_TYPE_KERNEL = 0,
            /// Copies memory.
            CU_GRAPH_NODE_TYPE_MEMCPY = 1,
            /// Fills memory.
            CU_GRAPH_NODE_TYPE_MEMSET = 2,
            /// Calls a function on the CPU.
            CU_GRAPH_NODE_TYPE_HOST = 3,
            /// Runs another graph.
            CU_GRAPH_NODE_TYPE_GRAPH = 4,
            /// Nothing; it only joins edges.
            CU_GRAPH_NODE_TYPE_EMPTY = 5,
            /// Waits for an event.
            CU_GRAPH_NODE_TYPE_WAIT_EVENT = 6,
            /// Records an event.
            CU_GRAPH_NODE_TYPE_EVENT_RECORD = 7,
            /// Signals imported semaphores.
            CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL = 8,
            /// Waits for imported semaphores.
            CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT = 9,
            /// Allocates memory.
            CU_GRAPH_NODE_TYPE_MEM_ALLOC = 10,
            /// Frees memory.
            CU_GRAPH_NODE_TYPE_MEM_FREE = 11,
            /// Waits on and writes single words.
            CU_GRAPH_NODE_TYPE_BATCH_MEM_OP = 12,
            /// Branches or loops on a value set on the GPU.
            #[since(12.3)]
            CU_GRAPH_NODE_TYPE_CONDITIONAL = 13,
            /// Makes many copies.
            #[since(13.5)]
            CU_GRAPH_NODE_TYPE_MEMCPY_BATCH = 14,
            /// Not for use.
            #[since(13.3)]
            CU_GRAPH_NODE_TYPE_RESERVED_16 = 16,
            /// Kept for work on other hardware engines.
            #[since(13.5)]
            CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE = 17,
            /// Makes many copies across the fabric.
            #[since(13.5)]
            CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH = 18,
        }
    }

    native_struct! {
        /// Any node's parameters, for `cuGraphAddNode`. The driver wants zeros wherever the chosen
        /// member does not reach, which the `select_` methods see to.
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 256, align = 8)]
        pub struct CUgraphNodeParams {
            /// Selects the member.
            r#type: CUgraphNodeType => 0,
            /// Reserved; keep it zero.
            reserved0: [c_int; 3] => 4,
            _: union {
                /// Reserved; keep it zero.
                reserved1: [i64; 29] => 16,
                /// A kernel to launch.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_KERNEL)]
                kernel: CUDA_KERNEL_NODE_PARAMS_v3 => 16,
                /// A copy.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMCPY)]
                memcpy: CUDA_MEMCPY_NODE_PARAMS => 16,
                /// A fill.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMSET)]
                memset: CUDA_MEMSET_NODE_PARAMS_v2 => 16,
                /// A function to call on the CPU.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_HOST)]
                host: CUDA_HOST_NODE_PARAMS_v2 => 16,
                /// Another graph to run.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_GRAPH)]
                graph: CUDA_CHILD_GRAPH_NODE_PARAMS => 16,
                /// An event to wait for.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_WAIT_EVENT)]
                eventWait: CUDA_EVENT_WAIT_NODE_PARAMS => 16,
                /// An event to record.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_EVENT_RECORD)]
                eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS => 16,
                /// Imported semaphores to signal.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL)]
                extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 => 16,
                /// Imported semaphores to wait for.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT)]
                extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 => 16,
                /// Memory to allocate.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEM_ALLOC)]
                alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2 => 16,
                /// Memory to free.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEM_FREE)]
                free: CUDA_MEM_FREE_NODE_PARAMS => 16,
                /// Words to wait on and write.
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_BATCH_MEM_OP)]
                memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 => 16,
                /// A branch or a loop.
                #[since(12.3)]
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_CONDITIONAL)]
                conditional: CUDA_CONDITIONAL_NODE_PARAMS => 16,
                /// Many copies.
                #[since(13.5)]
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMCPY_BATCH)]
                memcpyBatch: CUDA_MEMCPY_BATCH_NODE_PARAMS => 16,
                /// Many copies across the fabric.
                #[since(13.5)]
                #[when(r#type = CUgraphNodeType::CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH)]
                fabricCpyBatch: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS => 16,
                /// The whole union, byte by byte.
                #[since(13.3)]
                asBytes: [c_char; 232] => 16,
            },
            /// Reserved; keep it zero.
            reserved2: i64 => 248,
        }
    }

    native_struct! {
        /// A kernel node, for `cuGraphAddKernelNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 72, align = 8)]
        pub struct CUDA_KERNEL_NODE_PARAMS {
            /// The kernel.
            func: CUfunction => 0,
            /// Blocks along the grid's x.
            gridDimX: c_uint => 8,
            /// Blocks along the grid's y.
            gridDimY: c_uint => 12,
            /// Blocks along the grid's z.
            gridDimZ: c_uint => 16,
            /// Threads along a block's x.
            blockDimX: c_uint => 20,
            /// Threads along a block's y.
            blockDimY: c_uint => 24,
            /// Threads along a block's z.
            blockDimZ: c_uint => 28,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 40,
            /// The arguments as one buffer, in place of `kernelParams`; see
            /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`](crate::cuda::CU_LAUNCH_PARAM_BUFFER_POINTER).
            extra: *mut *mut c_void => 48,
            /// The kernel, if `func` is null.
            kern: CUkernel => 56,
            /// Where `kern` runs; null means the current context.
            ctx: CUcontext => 64,
        }
    }

    /// The versioned name of [`CUDA_KERNEL_NODE_PARAMS`].
    pub type CUDA_KERNEL_NODE_PARAMS_v2 = CUDA_KERNEL_NODE_PARAMS;

    native_struct! {
        /// A kernel node as CUDA 11 had it, without `kern` and `ctx`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 56, align = 8)]
        pub struct CUDA_KERNEL_NODE_PARAMS_v1 {
            /// The kernel.
            func: CUfunction => 0,
            /// Blocks along the grid's x.
            gridDimX: c_uint => 8,
            /// Blocks along the grid's y.
            gridDimY: c_uint => 12,
            /// Blocks along the grid's z.
            gridDimZ: c_uint => 16,
            /// Threads along a block's x.
            blockDimX: c_uint => 20,
            /// Threads along a block's y.
            blockDimY: c_uint => 24,
            /// Threads along a block's z.
            blockDimZ: c_uint => 28,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 40,
            /// The arguments as one buffer, in place of `kernelParams`; see
            /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`](crate::cuda::CU_LAUNCH_PARAM_BUFFER_POINTER).
            extra: *mut *mut c_void => 48,
        }
    }

    native_struct! {
        /// A kernel node, within [`CUgraphNodeParams`].
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 72, align = 8)]
        pub struct CUDA_KERNEL_NODE_PARAMS_v3 {
            /// The kernel.
            func: CUfunction => 0,
            /// Blocks along the grid's x.
            gridDimX: c_uint => 8,
            /// Blocks along the grid's y.
            gridDimY: c_uint => 12,
            /// Blocks along the grid's z.
            gridDimZ: c_uint => 16,
            /// Threads along a block's x.
            blockDimX: c_uint => 20,
            /// Threads along a block's y.
            blockDimY: c_uint => 24,
            /// Threads along a block's z.
            blockDimZ: c_uint => 28,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 40,
            /// The arguments as one buffer, in place of `kernelParams`; see
            /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`](crate::cuda::CU_LAUNCH_PARAM_BUFFER_POINTER).
            extra: *mut *mut c_void => 48,
            /// The kernel, if `func` is null.
            kern: CUkernel => 56,
            /// Where `kern` runs; null means the current context.
            ctx: CUcontext => 64,
        }
    }

    native_struct! {
        /// A node that calls the host, for `cuGraphAddHostNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUDA_HOST_NODE_PARAMS {
            /// What to call.
            r#fn: CUhostFn => 0,
            /// Its argument.
            userData: *mut c_void => 8,
        }
    }

    /// The versioned name of [`CUDA_HOST_NODE_PARAMS`].
    pub type CUDA_HOST_NODE_PARAMS_v1 = CUDA_HOST_NODE_PARAMS;

    native_struct! {
        /// A node that calls the host, within [`CUgraphNodeParams`].
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_HOST_NODE_PARAMS_v2 {
            /// What to call.
            r#fn: CUhostFn => 0,
            /// Its argument.
            userData: *mut c_void => 8,
            /// A [`CUhostTaskSyncMode`](crate::cuda::CUhostTaskSyncMode).
            #[since(13.2)]
            syncMode: c_uint => 16,
            _: union {
                /// The context that the node should run in, or null.
                #[since(13.4)]
                ctx: CUcontext => 24,
                /// A green context in place of `ctx`.
                #[since(13.4)]
                gCtx: CUgreenCtx => 24,
            },
        }
    }

    native_enum! {
        /// What a node does with the graph that it is given.
        #[since(12.9)]
        pub enum CUgraphChildGraphNodeOwnership: i32 {
            /// Copies it; it may not allocate or free.
            CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE = 0,
            /// Takes it over; the caller must not destroy or reuse it.
            CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE = 1,
            /// What a query reports, so that the result cannot be passed back by mistake.
            #[since(13.2)]
            CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID = -1,
        }
    }

    native_struct! {
        /// A node that runs another graph.
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUDA_CHILD_GRAPH_NODE_PARAMS {
            /// The graph; from a query, the node's own.
            graph: CUgraph => 0,
            /// Whether the node copies it or takes it over.
            #[since(12.9)]
            ownership: CUgraphChildGraphNodeOwnership => 8,
        }
    }

    /// A variable that kernels set and a conditional node tests.
    #[since(12.3)]
    pub type CUgraphConditionalHandle = cuuint64_t;

    /// For `cuGraphConditionalHandleCreate`: reset the variable at each launch.
    #[since(12.3)]
    pub const CU_GRAPH_COND_ASSIGN_DEFAULT: c_uint = 0x1;

    native_enum! {
        /// How a conditional node uses its variable.
        #[since(12.3)]
        pub enum CUgraphConditionalNodeType: u32 {
            /// Non-zero runs the first body; zero runs the second, which needs CUDA 12.8.
            CU_GRAPH_COND_TYPE_IF = 0,
            /// The body repeats until the variable is zero.
            CU_GRAPH_COND_TYPE_WHILE = 1,
            /// The variable is the index of the body to run; out of range, none runs.
            #[since(12.8)]
            CU_GRAPH_COND_TYPE_SWITCH = 2,
        }
    }

    native_struct! {
        /// A node that branches or loops.
        #[since(12.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_CONDITIONAL_NODE_PARAMS {
            /// The variable to test.
            handle: CUgraphConditionalHandle => 0,
            /// How to use it.
            r#type: CUgraphConditionalNodeType => 8,
            /// How many bodies there are: 1 for a loop, and for any node before CUDA 12.8.
            size: c_uint => 12,
            /// Written by the driver: the empty bodies, to be filled. The node owns them and the
            /// array.
            #[pointer(len = size, out)]
            phGraph_out: *mut CUgraph => 16,
            /// The context of the variable and of all work in the bodies.
            ctx: CUcontext => 24,
        }
    }

    native_struct! {
        /// A node that records an event.
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUDA_EVENT_RECORD_NODE_PARAMS {
            /// What it records.
            event: CUevent => 0,
            _: union {
                /// The context that the node should run in, or null.
                #[since(13.4)]
                ctx: CUcontext => 8,
                /// A green context in place of `ctx`.
                #[since(13.4)]
                gCtx: CUgreenCtx => 8,
            },
        }
    }

    native_struct! {
        /// A node that waits for an event.
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 8)]
        pub struct CUDA_EVENT_WAIT_NODE_PARAMS {
            /// What it waits for.
            event: CUevent => 0,
        }
    }

    native_struct! {
        /// A node that signals imported semaphores, for `cuGraphAddExternalSemaphoresSignalNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut CUexternalSemaphore => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
        }
    }

    /// The versioned name of [`CUDA_EXT_SEM_SIGNAL_NODE_PARAMS`].
    pub type CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS;

    native_struct! {
        /// A node that signals imported semaphores, within [`CUgraphNodeParams`].
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut CUexternalSemaphore => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
            _: union {
                /// The context that the node should run in, or null.
                #[since(13.4)]
                ctx: CUcontext => 24,
                /// A green context in place of `ctx`.
                #[since(13.4)]
                gCtx: CUgreenCtx => 24,
            },
        }
    }

    native_struct! {
        /// A node that waits for imported semaphores, for `cuGraphAddExternalSemaphoresWaitNode`.
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut CUexternalSemaphore => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
        }
    }

    /// The versioned name of [`CUDA_EXT_SEM_WAIT_NODE_PARAMS`].
    pub type CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 = CUDA_EXT_SEM_WAIT_NODE_PARAMS;

    native_struct! {
        /// A node that waits for imported semaphores, within [`CUgraphNodeParams`].
        #[since(12.2)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut CUexternalSemaphore => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
            _: union {
                /// The context that the node should run in, or null.
                #[since(13.4)]
                ctx: CUcontext => 24,
                /// A green context in place of `ctx`.
                #[since(13.4)]
                gCtx: CUgreenCtx => 24,
            },
        }
    }
}
