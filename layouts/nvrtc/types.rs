//! The types of NVRTC, the run-time compiler.

use crate::cuda::layouts::{c_int, c_uint, listed, native_enum, native_handle, native_struct};

listed! {
    native_enum! {
        /// The status of an NVRTC call.
        pub enum nvrtcResult: u32 {
            /// It worked.
            NVRTC_SUCCESS = 0,
            /// Host memory ran out.
            NVRTC_ERROR_OUT_OF_MEMORY = 1,
            /// The program could not be set up.
            NVRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
            /// An argument is out of range or wrongly null.
            NVRTC_ERROR_INVALID_INPUT = 3,
            /// The [`nvrtcProgram`] is not a live one.
            NVRTC_ERROR_INVALID_PROGRAM = 4,
            /// An option is unknown or has a bad value.
            NVRTC_ERROR_INVALID_OPTION = 5,
            /// The source has errors; the log lists them.
            NVRTC_ERROR_COMPILATION = 6,
            /// The builtins library failed, usually because it was not found.
            NVRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
            /// Name expressions must be added before compiling.
            NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
            /// Mangled names exist only after compiling.
            NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
            /// That name expression was never added.
            NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
            /// The compiler itself failed.
            NVRTC_ERROR_INTERNAL_ERROR = 11,
            /// The file of timings could not be written.
            #[since(12.1)]
            NVRTC_ERROR_TIME_FILE_WRITE_FAILED = 12,
            /// This compilation did not try to precompile a header.
            #[since(12.8)]
            NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED = 13,
            /// The heap for precompiled headers is too small.
            #[since(12.8)]
            NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED = 14,
            /// Precompiling a header failed for another reason.
            #[since(12.8)]
            NVRTC_ERROR_PCH_CREATE = 15,
            /// The flow callback stopped the compilation.
            #[since(12.8)]
            NVRTC_ERROR_CANCELLED = 16,
            /// The time trace could not be written.
            #[since(13.0)]
            NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED = 17,
            /// Another process is installing the bundled headers.
            #[since(13.3)]
            NVRTC_ERROR_BUSY = 18,
        }
    }

    native_handle! {
        /// One source file with its headers and, once compiled, its output.
        pub struct nvrtcProgram;
    }

    /// For `nvrtcInstallBundledHeaders`: do nothing if this version is there.
    #[since(13.3)]
    pub const NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: c_uint = 0x0;

    /// For `nvrtcInstallBundledHeaders`: empty the folder first.
    #[since(13.3)]
    pub const NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: c_uint = 0x1;

    /// For `nvrtcInstallBundledHeaders`: fail if another process is installing.
    #[since(13.3)]
    pub const NVRTC_INSTALL_HEADERS_NO_WAIT: c_uint = 0x2;

    native_struct! {
        /// The CUDA headers that NVRTC carries inside itself.
        #[since(13.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 40, align = 8)]
        pub struct nvrtcBundledHeadersInfo {
            /// Non-zero if this build has them.
            available: c_int => 0,
            /// Bytes that they take in the library.
            compressedSize: usize => 8,
            /// Roughly the bytes that they take on disk.
            uncompressedSize: usize => 16,
            /// The major number of the release that they come from.
            cudaVersionMajor: c_int => 24,
            /// Its minor number.
            cudaVersionMinor: c_int => 28,
            /// How many there are.
            numFiles: c_uint => 32,
        }
    }
}
