//! Contexts and their settings.

use crate::cuda::layouts::{
    CUDA_H, c_int, c_uint, c_void, listed, native_enum, native_flags, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A process's state on one GPU: its memory, modules and streams.
        #[c_tag = "CUctx_st"]
        pub struct CUcontext;
    }

    native_flags! {
        /// Options of a context: one way of waiting, and any of the other bits.
        #[one_of(
            CU_CTX_SCHED_AUTO,
            CU_CTX_SCHED_SPIN,
            CU_CTX_SCHED_YIELD,
            CU_CTX_SCHED_BLOCKING_SYNC
        )]
        pub struct CUctx_flags: u32 {
            /// Let the driver choose how threads wait for the GPU.
            CU_CTX_SCHED_AUTO = 0x00,
            /// Wait by spinning: the quickest to wake, but it occupies a core.
            CU_CTX_SCHED_SPIN = 0x01,
            /// Wait by yielding to other threads.
            CU_CTX_SCHED_YIELD = 0x02,
            /// Wait by sleeping.
            CU_CTX_SCHED_BLOCKING_SYNC = 0x04,
            /// An old name for `CU_CTX_SCHED_BLOCKING_SYNC`.
            CU_CTX_BLOCKING_SYNC = 0x04,
            /// The bits that say how to wait.
            CU_CTX_SCHED_MASK = 0x07,
            /// Obsolete: host memory can always be mapped.
            CU_CTX_MAP_HOST = 0x08,
            /// Do not shrink local memory once a kernel has grown it.
            CU_CTX_LMEM_RESIZE_TO_MAX = 0x10,
            /// Dump core when a kernel faults.
            #[since(12.1)]
            CU_CTX_COREDUMP_ENABLE = 0x20,
            /// Dump core on request through a pipe.
            #[since(12.1)]
            CU_CTX_USER_COREDUMP_ENABLE = 0x40,
            /// Make copies and fills without `Async` always finish before returning.
            #[since(12.1)]
            CU_CTX_SYNC_MEMOPS = 0x80,
            /// Every valid bit; 0x1f in CUDA 12.0.
            CU_CTX_FLAGS_MASK = 0xff,
        }
    }

    native_enum! {
        /// A setting for `cuCtxGetLimit` and `cuCtxSetLimit`.
        pub enum CUlimit: u32 {
            /// Bytes of stack for each GPU thread.
            CU_LIMIT_STACK_SIZE = 0x00,
            /// Bytes of buffer for `printf` in kernels.
            CU_LIMIT_PRINTF_FIFO_SIZE = 0x01,
            /// Bytes of heap for `malloc` in kernels.
            CU_LIMIT_MALLOC_HEAP_SIZE = 0x02,
            /// How deeply nested a kernel may be and still wait for its children.
            CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH = 0x03,
            /// How many launches made by kernels may be outstanding.
            CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT = 0x04,
            /// A hint of how many bytes L2 fetches at once, up to 128.
            CU_LIMIT_MAX_L2_FETCH_GRANULARITY = 0x05,
            /// Bytes of L2 set aside for persisting data.
            CU_LIMIT_PERSISTING_L2_CACHE_SIZE = 0x06,
            /// Read-only: bytes of shared memory for kernels under CUDA in Graphics.
            #[since(12.5)]
            CU_LIMIT_SHMEM_SIZE = 0x07,
            /// Read-only: non-zero under CUDA in Graphics.
            #[since(12.5)]
            CU_LIMIT_CIG_ENABLED = 0x08,
            /// Non-zero lets a kernel over `CU_LIMIT_SHMEM_SIZE` take a fallback path and not fail.
            #[since(12.5)]
            CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED = 0x09,
            /// Bytes of memory that each block is given.
            #[since(13.4)]
            CU_LIMIT_PER_BLOCK_MEMORY_SIZE = 0x0a,
            /// One past the last limit; it grows with each release.
            CU_LIMIT_MAX = 11,
        }
    }

    native_enum! {
        /// A way to confine a context to part of a GPU.
        pub enum CUexecAffinityType: u32 {
            /// By a number of multiprocessors.
            CU_EXEC_AFFINITY_TYPE_SM_COUNT = 0,
            /// One past the last way.
            CU_EXEC_AFFINITY_TYPE_MAX = 1,
        }
    }

    native_struct! {
        /// A context's share of the multiprocessors.
        #[doctest(native_struct::cuda)]
        #[layout(size = 4, align = 4)]
        pub struct CUexecAffinitySmCount {
            /// How many it may use.
            val: c_uint => 0,
        }
    }

    /// The versioned name of [`CUexecAffinitySmCount`].
    pub type CUexecAffinitySmCount_v1 = CUexecAffinitySmCount;

    native_struct! {
        /// One confinement of a context.
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 4)]
        pub struct CUexecAffinityParam {
            /// Selects the member of `param`.
            r#type: CUexecAffinityType => 0,
            /// The amount.
            param: union {
                /// A number of multiprocessors.
                #[when(r#type = CUexecAffinityType::CU_EXEC_AFFINITY_TYPE_SM_COUNT)]
                smCount: CUexecAffinitySmCount => 4,
            },
        }
    }

    /// The versioned name of [`CUexecAffinityParam`].
    pub type CUexecAffinityParam_v1 = CUexecAffinityParam;

    native_enum! {
        /// The graphics object that a context runs inside (CUDA in Graphics).
        #[since(12.5)]
        pub enum CUcigDataType: u32 {
            /// An `ID3D12CommandQueue`.
            CIG_DATA_TYPE_D3D12_COMMAND_QUEUE = 0x1,
            /// Opaque data from NVIDIA's graphics driver, as for Vulkan.
            #[since(12.9)]
            CIG_DATA_TYPE_NV_BLOB = 0x2,
        }
    }

    native_struct! {
        /// Ties a new context to a graphics queue.
        #[since(12.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 8)]
        pub struct CUctxCigParam {
            /// What `sharedData` is.
            sharedDataType: CUcigDataType => 0,
            /// The graphics API's object.
            sharedData: *mut c_void => 8,
        }
    }

    native_struct! {
        /// Extras for `cuCtxCreate`. Set one of the two pointers at most.
        #[since(12.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUctxCreateParams {
            /// Confinements of the context, under the Multi-Process Service.
            #[pointer(len = numExecAffinityParams, required, read_only)]
            execAffinityParams: *mut CUexecAffinityParam => 0,
            /// The length of `execAffinityParams`.
            numExecAffinityParams: c_int => 8,
            /// One graphics queue to run inside, or null.
            #[pointer(read_only)]
            cigParams: *mut CUctxCigParam => 16,
        }
    }

    native_flags! {
        /// How a thread waits for an event.
        #[one_of(
            CU_EVENT_SCHED_AUTO,
            CU_EVENT_SCHED_SPIN,
            CU_EVENT_SCHED_YIELD,
            CU_EVENT_SCHED_BLOCKING_SYNC
        )]
        pub struct CUevent_sched_flags: u32 {
            /// As the driver chooses.
            CU_EVENT_SCHED_AUTO = 0x00,
            /// By spinning.
            CU_EVENT_SCHED_SPIN = 0x01,
            /// By yielding to other threads.
            CU_EVENT_SCHED_YIELD = 0x02,
            /// By sleeping.
            CU_EVENT_SCHED_BLOCKING_SYNC = 0x04,
        }
    }

    native_flags! {
        /// How a thread waits for an event in NVIDIA's OpenCL.
        #[one_of(
            NVCL_EVENT_SCHED_AUTO,
            NVCL_EVENT_SCHED_SPIN,
            NVCL_EVENT_SCHED_YIELD,
            NVCL_EVENT_SCHED_BLOCKING_SYNC
        )]
        pub struct cl_event_flags: u32 {
            /// As the driver chooses.
            NVCL_EVENT_SCHED_AUTO = 0x00,
            /// By spinning.
            NVCL_EVENT_SCHED_SPIN = 0x01,
            /// By yielding to other threads.
            NVCL_EVENT_SCHED_YIELD = 0x02,
            /// By sleeping.
            NVCL_EVENT_SCHED_BLOCKING_SYNC = 0x04,
        }
    }

    native_flags! {
        /// How threads wait for a context in NVIDIA's OpenCL.
        #[one_of(
            NVCL_CTX_SCHED_AUTO,
            NVCL_CTX_SCHED_SPIN,
            NVCL_CTX_SCHED_YIELD,
            NVCL_CTX_SCHED_BLOCKING_SYNC
        )]
        pub struct cl_context_flags: u32 {
            /// As the driver chooses.
            NVCL_CTX_SCHED_AUTO = 0x00,
            /// By spinning.
            NVCL_CTX_SCHED_SPIN = 0x01,
            /// By yielding to other threads.
            NVCL_CTX_SCHED_YIELD = 0x02,
            /// By sleeping.
            NVCL_CTX_SCHED_BLOCKING_SYNC = 0x04,
        }
    }
}
