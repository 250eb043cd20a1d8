//! The status that every driver call returns.

use crate::cuda::layouts::{CUDA_H, listed, native_enum};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// The status of a driver call. After a status marked *sticky*, every later call in the
        /// process fails too.
        pub enum CUresult: u32 {
            /// It worked; from a query, the work has finished.
            CUDA_SUCCESS = 0,
            /// An argument is out of range or wrongly null.
            CUDA_ERROR_INVALID_VALUE = 1,
            /// Memory or another resource ran out.
            CUDA_ERROR_OUT_OF_MEMORY = 2,
            /// `cuInit` has not yet succeeded.
            CUDA_ERROR_NOT_INITIALIZED = 3,
            /// The call came during driver teardown, usually at process exit.
            CUDA_ERROR_DEINITIALIZED = 4,
            /// Profiling calls are off, typically because an outside tool has control.
            CUDA_ERROR_PROFILER_DISABLED = 5,
            /// Obsolete: profiling was used before it was set up.
            CUDA_ERROR_PROFILER_NOT_INITIALIZED = 6,
            /// Obsolete: profiling was started twice.
            CUDA_ERROR_PROFILER_ALREADY_STARTED = 7,
            /// Obsolete: profiling was stopped twice.
            CUDA_ERROR_PROFILER_ALREADY_STOPPED = 8,
            /// The loaded `libcuda` is the toolkit's link stub, which does nothing.
            CUDA_ERROR_STUB_LIBRARY = 34,
            /// The driver is too old for this call.
            #[since(13.0)]
            CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER = 36,
            /// The GPU takes no new context now, often because of its [`CUcomputemode`](crate::cuda::CUcomputemode).
            CUDA_ERROR_DEVICE_UNAVAILABLE = 46,
            /// No hardware capacity is left for another multicast binding.
            #[since(13.4)]
            CUDA_ERROR_MULTICAST_RESOURCE_FULL = 47,
            /// The driver sees no GPU.
            CUDA_ERROR_NO_DEVICE = 100,
            /// No GPU has that ordinal, or that GPU cannot do this.
            CUDA_ERROR_INVALID_DEVICE = 101,
            /// The virtual GPU lacks its licence.
            CUDA_ERROR_DEVICE_NOT_LICENSED = 102,
            /// The bytes are not a usable module.
            CUDA_ERROR_INVALID_IMAGE = 200,
            /// This thread has no current context, or the one given is stale.
            CUDA_ERROR_INVALID_CONTEXT = 201,
            /// Obsolete: the current context was pushed again.
            CUDA_ERROR_CONTEXT_ALREADY_CURRENT = 202,
            /// A resource could not be mapped or registered.
            CUDA_ERROR_MAP_FAILED = 205,
            /// A resource could not be unmapped or unregistered.
            CUDA_ERROR_UNMAP_FAILED = 206,
            /// Unmap the array before destroying it.
            CUDA_ERROR_ARRAY_IS_MAPPED = 207,
            /// A resource was mapped twice.
            CUDA_ERROR_ALREADY_MAPPED = 208,
            /// The module holds no code that this architecture can run.
            CUDA_ERROR_NO_BINARY_FOR_GPU = 209,
            /// A resource was acquired twice.
            CUDA_ERROR_ALREADY_ACQUIRED = 210,
            /// The resource must be mapped first.
            CUDA_ERROR_NOT_MAPPED = 211,
            /// An array was asked of a mapping that is not one.
            CUDA_ERROR_NOT_MAPPED_AS_ARRAY = 212,
            /// An address was asked of a mapping that has none.
            CUDA_ERROR_NOT_MAPPED_AS_POINTER = 213,
            /// GPU memory was corrupted beyond what ECC repairs.
            CUDA_ERROR_ECC_UNCORRECTABLE = 214,
            /// This GPU has no such [`CUlimit`](crate::cuda::CUlimit).
            CUDA_ERROR_UNSUPPORTED_LIMIT = 215,
            /// Another thread holds a context that only one may use.
            CUDA_ERROR_CONTEXT_ALREADY_IN_USE = 216,
            /// These two GPUs cannot reach each other's memory.
            CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = 217,
            /// The PTX did not compile; `CU_JIT_ERROR_LOG_BUFFER` captures why.
            CUDA_ERROR_INVALID_PTX = 218,
            /// The graphics API's context is missing or unusable.
            CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = 219,
            /// An NVLink transfer failed beyond repair.
            CUDA_ERROR_NVLINK_UNCORRECTABLE = 220,
            /// The driver's library for compiling PTX is missing.
            CUDA_ERROR_JIT_COMPILER_NOT_FOUND = 221,
            /// The driver cannot read this PTX, usually because a newer compiler wrote it.
            CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222,
            /// The module needs its PTX compiled, and that is switched off.
            CUDA_ERROR_JIT_COMPILATION_DISABLED = 223,
            /// This GPU has no such [`CUexecAffinityType`](crate::cuda::CUexecAffinityType).
            CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = 224,
            /// The PTX synchronizes the device from a kernel, which this target forbids.
            #[since(12.1)]
            CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 225,
            /// The GPU isolated a fault, such as a bad peer access. Sticky.
            #[since(12.8)]
            CUDA_ERROR_CONTAINED = 226,
            /// The fat binary needs a newer loader.
            #[since(13.4)]
            CUDA_ERROR_INSUFFICIENT_LOADER_VERSION = 227,
            /// Device code failed to compile or link.
            CUDA_ERROR_INVALID_SOURCE = 300,
            /// No file is at that path.
            CUDA_ERROR_FILE_NOT_FOUND = 301,
            /// A shared object has an unresolved symbol.
            CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302,
            /// A shared object could not start up.
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303,
            /// A system call made by the driver failed.
            CUDA_ERROR_OPERATING_SYSTEM = 304,
            /// A stream, event or other handle is stale or foreign.
            CUDA_ERROR_INVALID_HANDLE = 400,
            /// The object's present state rules the call out.
            CUDA_ERROR_ILLEGAL_STATE = 401,
            /// The answer would omit something that matters; use a newer form of the call or pass
            /// its optional outputs.
            #[since(12.3)]
            CUDA_ERROR_LOSSY_QUERY = 402,
            /// No function, variable or texture has that name.
            CUDA_ERROR_NOT_FOUND = 500,
            /// The queried work is still running; nothing has gone wrong.
            CUDA_ERROR_NOT_READY = 600,
            /// A kernel touched memory that it may not. Sticky.
            CUDA_ERROR_ILLEGAL_ADDRESS = 700,
            /// The block needs too many registers, or the arguments do not fit the kernel.
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701,
            /// The watchdog stopped a long kernel. Sticky.
            CUDA_ERROR_LAUNCH_TIMEOUT = 702,
            /// The launch's texture mode does not suit the kernel.
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = 703,
            /// Access to that peer was turned on twice.
            CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = 704,
            /// Access to that peer was never turned on.
            CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = 705,
            /// The primary context is running already.
            CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = 708,
            /// This thread's context is gone, or is a primary one that has not started.
            CUDA_ERROR_CONTEXT_IS_DESTROYED = 709,
            /// An `assert` failed in a kernel, which ruins the context and its allocations.
            CUDA_ERROR_ASSERT = 710,
            /// One of the GPUs has no room for another peer.
            CUDA_ERROR_TOO_MANY_PEERS = 711,
            /// The range overlaps one that is registered.
            CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = 712,
            /// No registered range has that address.
            CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = 713,
            /// A kernel overflowed or corrupted its stack. Sticky.
            CUDA_ERROR_HARDWARE_STACK_ERROR = 714,
            /// A kernel ran an invalid instruction. Sticky.
            CUDA_ERROR_ILLEGAL_INSTRUCTION = 715,
            /// A kernel made an unaligned access. Sticky.
            CUDA_ERROR_MISALIGNED_ADDRESS = 716,
            /// A kernel used an address in the wrong space for the instruction. Sticky.
            CUDA_ERROR_INVALID_ADDRESS_SPACE = 717,
            /// A kernel's instruction pointer left the valid range. Sticky.
            CUDA_ERROR_INVALID_PC = 718,
            /// A kernel faulted, often through a bad pointer. Sticky.
            CUDA_ERROR_LAUNCH_FAILED = 719,
            /// A cooperative grid has more blocks than can be resident together.
            CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = 720,
            /// A kernel ended without freeing its tensor memory. Sticky.
            #[since(12.8)]
            CUDA_ERROR_TENSOR_MEMORY_LEAK = 721,
            /// The call is forbidden here, as inside a stream callback.
            CUDA_ERROR_NOT_PERMITTED = 800,
            /// This GPU or platform lacks the feature.
            CUDA_ERROR_NOT_SUPPORTED = 801,
            /// A service that CUDA needs, such as the fabric manager, is not up.
            CUDA_ERROR_SYSTEM_NOT_READY = 802,
            /// `libcuda` and the kernel driver are of incompatible versions.
            CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803,
            /// The forward-compatibility driver does not cover this GPU.
            CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804,
            /// The Multi-Process Service (MPS) could not be reached.
            CUDA_ERROR_MPS_CONNECTION_FAILED = 805,
            /// A message to or from MPS failed.
            CUDA_ERROR_MPS_RPC_FAILURE = 806,
            /// MPS takes no clients now, perhaps while it recovers.
            CUDA_ERROR_MPS_SERVER_NOT_READY = 807,
            /// MPS has no room for another client.
            CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = 808,
            /// MPS has no room for another connection to the GPU.
            CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = 809,
            /// MPS cut this process off. Sticky.
            CUDA_ERROR_MPS_CLIENT_TERMINATED = 810,
            /// The module launches kernels from kernels, which this setup forbids.
            CUDA_ERROR_CDP_NOT_SUPPORTED = 811,
            /// The module mixes two generations of dynamic parallelism.
            CUDA_ERROR_CDP_VERSION_MISMATCH = 812,
            /// The call cannot be made during a capture.
            CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = 900,
            /// An earlier failure spoiled the capture.
            CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901,
            /// The call would join two separate captures.
            CUDA_ERROR_STREAM_CAPTURE_MERGE = 902,
            /// A capture must end on the stream where it began.
            CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = 903,
            /// A stream branched off the capture and never rejoined it.
            CUDA_ERROR_STREAM_CAPTURE_UNJOINED = 904,
            /// The call would order captured work against work outside the capture.
            CUDA_ERROR_STREAM_CAPTURE_ISOLATION = 905,
            /// Using the legacy stream would wait on a stream under capture.
            CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = 906,
            /// The event belongs to a capture, so it cannot be used this way.
            CUDA_ERROR_CAPTURED_EVENT = 907,
            /// Only a relaxed capture may end on another thread.
            CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = 908,
            /// A wait ran out of time.
            CUDA_ERROR_TIMEOUT = 909,
            /// The changes are too great to apply in place; instantiate the graph again.
            CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = 910,
            /// Other hardware that CUDA works with reported a fault. Sticky if asynchronous.
            CUDA_ERROR_EXTERNAL_DEVICE = 911,
            /// The cluster's shape does not suit the kernel, grid or GPU.
            CUDA_ERROR_INVALID_CLUSTER_SIZE = 912,
            /// Load the function first, with `cuFuncLoad`.
            #[since(12.4)]
            CUDA_ERROR_FUNCTION_NOT_LOADED = 913,
            /// A [`CUdevResource`](crate::cuda::CUdevResource) is of the wrong kind.
            #[since(12.4)]
            CUDA_ERROR_INVALID_RESOURCE_TYPE = 914,
            /// The resources given cannot meet the request.
            #[since(12.4)]
            CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = 915,
            /// Replacing the encryption keys failed.
            #[since(12.8)]
            CUDA_ERROR_KEY_ROTATION = 916,
            /// The stream has lost its context, as when its green context is destroyed.
            #[since(13.1)]
            CUDA_ERROR_STREAM_DETACHED = 917,
            /// Capturing into an existing graph was abandoned.
            #[since(13.3)]
            CUDA_ERROR_GRAPH_RECAPTURE_FAILURE = 918,
            /// The fabric between GPUs is still starting; try later.
            #[since(13.4)]
            CUDA_ERROR_FABRIC_NOT_READY = 919,
            /// The driver failed and gives no reason.
            CUDA_ERROR_UNKNOWN = 999,
        }
    }
}
