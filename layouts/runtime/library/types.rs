//! Loading device code.

use super::*;

listed! {
    /// A kernel in a [`cudaLibrary_t`], tied to no context.
    #[since(12.1)]
    pub type cudaKernel_t = crate::cuda::CUkernel;

    /// Device code loaded for all contexts.
    #[since(12.8)]
    pub type cudaLibrary_t = crate::cuda::CUlibrary;

    native_enum! {
        /// An option for compiling or linking. Its value is a `*mut c_void`; a number is cast to
        /// one, not pointed to.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaJitOption"]
        pub enum cudaJitOption: u32 {
            /// A cap on each thread's registers.
            cudaJitMaxRegisters = 0,
            /// A block size that the code must be able to run with; overwritten with the size
            /// achieved.
            cudaJitThreadsPerBlock = 1,
            /// Receives the milliseconds taken, as an `f32`.
            cudaJitWallTime = 2,
            /// Where to write remarks.
            cudaJitInfoLogBuffer = 3,
            /// The room for remarks; overwritten with the bytes used.
            cudaJitInfoLogBufferSizeBytes = 4,
            /// Where to write errors.
            cudaJitErrorLogBuffer = 5,
            /// The room for errors; overwritten with the bytes used.
            cudaJitErrorLogBufferSizeBytes = 6,
            /// From 0 to 4, which is the default.
            cudaJitOptimizationLevel = 7,
            /// A [`cudaJit_Fallback`]; not for the linker.
            cudaJitFallbackStrategy = 10,
            /// Non-zero adds data for debuggers.
            cudaJitGenerateDebugInfo = 11,
            /// Non-zero makes the logs fuller.
            cudaJitLogVerbose = 12,
            /// Non-zero maps instructions to source lines.
            cudaJitGenerateLineInfo = 13,
            /// A [`cudaJit_CacheMode`].
            cudaJitCacheMode = 14,
            /// Obsolete, and ignored by current drivers.
            cudaJitPositionIndependentCode = 30,
            /// How many blocks should fit on a multiprocessor; needs `cudaJitMaxThreadsPerBlock`.
            cudaJitMinCtaPerSm = 31,
            /// A promise that no launch has a larger block.
            cudaJitMaxThreadsPerBlock = 32,
            /// Non-zero makes the register and block options win over what the PTX says.
            cudaJitOverrideDirectiveValues = 33,
        }
    }

    native_enum! {
        /// An option for loading a [`cudaLibrary_t`].
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaLibraryOption"]
        pub enum cudaLibraryOption: u32 {
            /// The value points to a [`cudalibraryHostUniversalFunctionAndDataTable`].
            cudaLibraryHostUniversalFunctionAndDataTable = 0,
            /// The caller keeps the image alive until unloading, so the driver need not copy it.
            cudaLibraryBinaryIsPreserved = 1,
        }
    }

    native_enum! {
        /// Where compiled code caches global loads.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaJit_CacheMode"]
        pub enum cudaJit_CacheMode: u32 {
            /// As the compiler chooses.
            cudaJitCacheOptionNone = 0,
            /// In L2 only.
            cudaJitCacheOptionCG = 1,
            /// In L1 and L2.
            cudaJitCacheOptionCA = 2,
        }
    }

    native_enum! {
        /// What to load when no cubin is for exactly this GPU.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaJit_Fallback"]
        pub enum cudaJit_Fallback: u32 {
            /// The PTX, compiled now.
            cudaPreferPtx = 0,
            /// A cubin that is close enough to run.
            cudaPreferBinary = 1,
        }
    }

    native_struct! {
        /// The host's tables of functions and data that a library shares with the device.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudalibraryHostUniversalFunctionAndDataTable"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudalibraryHostUniversalFunctionAndDataTable {
            /// Where the table of functions starts.
            functionTable: *mut c_void => 0,
            /// The size of its window.
            functionWindowSize: usize => 8,
            /// Where the table of data starts.
            dataTable: *mut c_void => 16,
            /// The size of its window.
            dataWindowSize: usize => 24,
        }
    }
}
