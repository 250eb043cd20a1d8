//! The driver's PTX compiler and linker.

use crate::cuda::layouts::{CUDA_H, listed, native_enum, native_handle};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A link in progress, from `cuLinkCreate`.
        pub struct CUlinkState;
    }

    native_enum! {
        /// An option for compiling or linking. Its value is a `*mut c_void`; a number is cast to
        /// one, not pointed to.
        pub enum CUjit_option: u32 {
            /// A cap on each thread's registers.
            CU_JIT_MAX_REGISTERS = 0,
            /// A block size that the code must be able to run with; overwritten with the size
            /// achieved.
            CU_JIT_THREADS_PER_BLOCK = 1,
            /// Receives the milliseconds taken, as an `f32`.
            CU_JIT_WALL_TIME = 2,
            /// Where to write remarks.
            CU_JIT_INFO_LOG_BUFFER = 3,
            /// The room for remarks; overwritten with the bytes used.
            CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4,
            /// Where to write errors.
            CU_JIT_ERROR_LOG_BUFFER = 5,
            /// The room for errors; overwritten with the bytes used.
            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
            /// From 0 to 4, which is the default.
            CU_JIT_OPTIMIZATION_LEVEL = 7,
            /// Build for the current context's GPU, as by default. The value is ignored.
            CU_JIT_TARGET_FROM_CUCONTEXT = 8,
            /// The [`CUjit_target`] to build for.
            CU_JIT_TARGET = 9,
            /// A [`CUjit_fallback`]; not for the linker.
            CU_JIT_FALLBACK_STRATEGY = 10,
            /// Non-zero adds data for debuggers.
            CU_JIT_GENERATE_DEBUG_INFO = 11,
            /// Non-zero makes the logs fuller.
            CU_JIT_LOG_VERBOSE = 12,
            /// Non-zero maps instructions to source lines.
            CU_JIT_GENERATE_LINE_INFO = 13,
            /// A [`CUjit_cacheMode`].
            CU_JIT_CACHE_MODE = 14,
            /// Obsolete.
            CU_JIT_NEW_SM3X_OPT = 15,
            /// For NVIDIA's own use.
            CU_JIT_FAST_COMPILE = 16,
            /// C strings naming unresolved device symbols to bind to host memory.
            CU_JIT_GLOBAL_SYMBOL_NAMES = 17,
            /// The host address for each of those names.
            CU_JIT_GLOBAL_SYMBOL_ADDRESSES = 18,
            /// How many names and addresses there are.
            CU_JIT_GLOBAL_SYMBOL_COUNT = 19,
            /// For LTO-IR from before CUDA 12: non-zero optimizes while linking.
            CU_JIT_LTO = 20,
            /// For LTO-IR from before CUDA 12: non-zero treats subnormal `f32`s as zero.
            CU_JIT_FTZ = 21,
            /// For LTO-IR from before CUDA 12: 0 allows approximate `f32` division.
            CU_JIT_PREC_DIV = 22,
            /// For LTO-IR from before CUDA 12: 0 allows approximate `f32` square roots.
            CU_JIT_PREC_SQRT = 23,
            /// For LTO-IR from before CUDA 12: 0 forbids fusing a multiply with an add.
            CU_JIT_FMA = 24,
            /// For LTO-IR from before CUDA 12: mangled names of the kernels to keep.
            CU_JIT_REFERENCED_KERNEL_NAMES = 25,
            /// How many kernels are so named.
            CU_JIT_REFERENCED_KERNEL_COUNT = 26,
            /// For LTO-IR from before CUDA 12: mangled names of the variables to keep.
            CU_JIT_REFERENCED_VARIABLE_NAMES = 27,
            /// How many variables are so named.
            CU_JIT_REFERENCED_VARIABLE_COUNT = 28,
            /// For LTO-IR from before CUDA 12: non-zero may drop variables that no kernel uses.
            CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
            /// Obsolete, and ignored by current drivers.
            CU_JIT_POSITION_INDEPENDENT_CODE = 30,
            /// How many blocks should fit on a multiprocessor; needs
            /// `CU_JIT_MAX_THREADS_PER_BLOCK`.
            #[since(12.3)]
            CU_JIT_MIN_CTA_PER_SM = 31,
            /// A promise that no launch has a larger block.
            #[since(12.4)]
            CU_JIT_MAX_THREADS_PER_BLOCK = 32,
            /// Non-zero makes the register and block options win over what the PTX says.
            #[since(12.4)]
            CU_JIT_OVERRIDE_DIRECTIVE_VALUES = 33,
            /// How many threads may optimize at once; 0 means one for each CPU.
            #[since(13.0)]
            CU_JIT_SPLIT_COMPILE = 34,
            /// How many threads may compile at once; 0 means one for each CPU.
            #[since(13.1)]
            CU_JIT_BINARY_LOADER_THREAD_COUNT = 35,
            /// One past the last option; it grows with each release.
            CU_JIT_NUM_OPTIONS = 36,
        }
    }

    /// Added to a [`CUjit_target`] to get its `a` variant.
    pub const CU_COMPUTE_ACCELERATED_TARGET_BASE: u32 = 0x10000;

    /// Added to a [`CUjit_target`] to get its `f` variant.
    #[since(12.9)]
    pub const CU_COMPUTE_FAMILY_TARGET_BASE: u32 = 0x20000;

    native_enum! {
        /// An architecture to compile for.
        pub enum CUjit_target: u32 {
            /// `sm_30`: compute capability 3.0.
            CU_TARGET_COMPUTE_30 = 30,
            /// `sm_32`: compute capability 3.2.
            CU_TARGET_COMPUTE_32 = 32,
            /// `sm_35`: compute capability 3.5.
            CU_TARGET_COMPUTE_35 = 35,
            /// `sm_37`: compute capability 3.7.
            CU_TARGET_COMPUTE_37 = 37,
            /// `sm_50`: compute capability 5.0.
            CU_TARGET_COMPUTE_50 = 50,
            /// `sm_52`: compute capability 5.2.
            CU_TARGET_COMPUTE_52 = 52,
            /// `sm_53`: compute capability 5.3.
            CU_TARGET_COMPUTE_53 = 53,
            /// `sm_60`: compute capability 6.0.
            CU_TARGET_COMPUTE_60 = 60,
            /// `sm_61`: compute capability 6.1.
            CU_TARGET_COMPUTE_61 = 61,
            /// `sm_62`: compute capability 6.2.
            CU_TARGET_COMPUTE_62 = 62,
            /// `sm_70`: compute capability 7.0.
            CU_TARGET_COMPUTE_70 = 70,
            /// `sm_72`: compute capability 7.2.
            CU_TARGET_COMPUTE_72 = 72,
            /// `sm_75`: compute capability 7.5.
            CU_TARGET_COMPUTE_75 = 75,
            /// `sm_80`: compute capability 8.0.
            CU_TARGET_COMPUTE_80 = 80,
            /// `sm_86`: compute capability 8.6.
            CU_TARGET_COMPUTE_86 = 86,
            /// `sm_87`: compute capability 8.7.
            CU_TARGET_COMPUTE_87 = 87,
            /// `sm_89`: compute capability 8.9.
            CU_TARGET_COMPUTE_89 = 89,
            /// `sm_90`: compute capability 9.0.
            CU_TARGET_COMPUTE_90 = 90,
            /// `sm_100`: compute capability 10.0.
            #[since(12.8)]
            CU_TARGET_COMPUTE_100 = 100,
            /// `sm_110`: compute capability 11.0.
            #[since(13.0)]
            CU_TARGET_COMPUTE_110 = 110,
            /// `sm_103`: compute capability 10.3.
            #[since(12.9)]
            CU_TARGET_COMPUTE_103 = 103,
            /// `sm_107`: compute capability 10.7.
            #[since(13.4)]
            CU_TARGET_COMPUTE_107 = 107,
            /// `sm_120`: compute capability 12.0.
            #[since(12.8)]
            CU_TARGET_COMPUTE_120 = 120,
            /// `sm_121`: compute capability 12.1.
            #[since(12.9)]
            CU_TARGET_COMPUTE_121 = 121,
            /// `sm_90a`, with features of that architecture alone.
            CU_TARGET_COMPUTE_90A = 0x1005a,
            /// `sm_100a`, with features of that architecture alone.
            #[since(12.8)]
            CU_TARGET_COMPUTE_100A = 0x10064,
            /// `sm_110a`, with features of that architecture alone.
            #[since(13.0)]
            CU_TARGET_COMPUTE_110A = 0x1006e,
            /// `sm_103a`, with features of that architecture alone.
            #[since(12.9)]
            CU_TARGET_COMPUTE_103A = 0x10067,
            /// `sm_107a`, with features of that architecture alone.
            #[since(13.4)]
            CU_TARGET_COMPUTE_107A = 0x1006b,
            /// `sm_120a`, with features of that architecture alone.
            #[since(12.8)]
            CU_TARGET_COMPUTE_120A = 0x10078,
            /// `sm_121a`, with features of that architecture alone.
            #[since(12.9)]
            CU_TARGET_COMPUTE_121A = 0x10079,
            /// `sm_100f`, with features of its family.
            #[since(12.9)]
            CU_TARGET_COMPUTE_100F = 0x20064,
            /// `sm_110f`, with features of its family.
            #[since(13.0)]
            CU_TARGET_COMPUTE_110F = 0x2006e,
            /// `sm_103f`, with features of its family.
            #[since(12.9)]
            CU_TARGET_COMPUTE_103F = 0x20067,
            /// `sm_107f`, with features of its family.
            #[since(13.4)]
            CU_TARGET_COMPUTE_107F = 0x2006b,
            /// `sm_120f`, with features of its family.
            #[since(12.9)]
            CU_TARGET_COMPUTE_120F = 0x20078,
            /// `sm_121f`, with features of its family.
            #[since(12.9)]
            CU_TARGET_COMPUTE_121F = 0x20079,
            /// `sm_101`: compute capability 10.1. CUDA 13 dropped the name.
            #[since(12.8)]
            CU_TARGET_COMPUTE_101 = 101,
            /// `sm_101a`, with features of that architecture alone. CUDA 13 dropped the name.
            #[since(12.8)]
            CU_TARGET_COMPUTE_101A = 0x10065,
            /// `sm_101f`, with features of its family. CUDA 13 dropped the name.
            #[since(12.9)]
            CU_TARGET_COMPUTE_101F = 0x20065,
        }
    }

    native_enum! {
        /// What to load when no cubin is for exactly this GPU.
        pub enum CUjit_fallback: u32 {
            /// The PTX, compiled now.
            CU_PREFER_PTX = 0,
            /// A cubin that is close enough to run.
            CU_PREFER_BINARY = 1,
        }
    }

    native_enum! {
        /// Where compiled code caches global loads.
        pub enum CUjit_cacheMode: u32 {
            /// As the compiler chooses.
            CU_JIT_CACHE_OPTION_NONE = 0,
            /// In L2 only.
            CU_JIT_CACHE_OPTION_CG = 1,
            /// In L1 and L2.
            CU_JIT_CACHE_OPTION_CA = 2,
        }
    }

    native_enum! {
        /// The format of an input to the linker.
        pub enum CUjitInputType: u32 {
            /// Machine code for one architecture.
            CU_JIT_INPUT_CUBIN = 0,
            /// PTX text.
            CU_JIT_INPUT_PTX = 1,
            /// A container of cubins and PTX.
            CU_JIT_INPUT_FATBINARY = 2,
            /// A `.o` or `.obj` file from `nvcc`.
            CU_JIT_INPUT_OBJECT = 3,
            /// A static library of such files.
            CU_JIT_INPUT_LIBRARY = 4,
            /// LTO-IR from before CUDA 12.
            CU_JIT_INPUT_NVVM = 5,
            /// One past the last format.
            CU_JIT_NUM_INPUT_TYPES = 6,
        }
    }
}
