//! Core dumps, the driver's log and the profiler.

use crate::cuda::layouts::{
    CUDA_H, CUdevice, c_char, c_int, c_uint, c_void, listed, native_enum, native_flags,
    native_handle,
};
use crate::reflect::OptionalHeader;

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// A setting of GPU core dumps, with the type of its value.
        #[since(12.1)]
        pub enum CUcoredumpSettings: u32 {
            /// `bool`: dump when a kernel faults.
            CU_COREDUMP_ENABLE_ON_EXCEPTION = 1,
            /// `bool`: abort the process afterwards, so that it dumps too; deprecated.
            CU_COREDUMP_TRIGGER_HOST = 2,
            /// `bool`: leave memory out; deprecated.
            CU_COREDUMP_LIGHTWEIGHT = 3,
            /// `bool`: dump when something is written to the pipe.
            CU_COREDUMP_ENABLE_USER_TRIGGER = 4,
            /// C string: the path of the dump.
            CU_COREDUMP_FILE = 5,
            /// C string: the path of the pipe.
            CU_COREDUMP_PIPE = 6,
            /// [`CUCoredumpGenerationFlags`]: what a dump holds.
            #[since(12.5)]
            CU_COREDUMP_GENERATION_FLAGS = 7,
            /// One past the last setting; it grows with each release.
            CU_COREDUMP_MAX = 8,
        }
    }

    native_flags! {
        /// What a GPU core dump holds, and what happens around it.
        #[since(12.5)]
        pub struct CUCoredumpGenerationFlags: i32 {
            /// Everything, then abort.
            CU_COREDUMP_DEFAULT_FLAGS = 0x0,
            /// Omit modules as they were before loading.
            CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES = 0x1,
            /// Omit global memory.
            CU_COREDUMP_SKIP_GLOBAL_MEMORY = 0x2,
            /// Omit shared memory.
            CU_COREDUMP_SKIP_SHARED_MEMORY = 0x4,
            /// Omit local memory.
            CU_COREDUMP_SKIP_LOCAL_MEMORY = 0x8,
            /// Let the process live on.
            CU_COREDUMP_SKIP_ABORT = 0x10,
            /// Omit constant banks.
            #[since(12.6)]
            CU_COREDUMP_SKIP_CONSTBANK_MEMORY = 0x20,
            /// Write the file through gzip.
            #[since(13.1)]
            CU_COREDUMP_GZIP_COMPRESS = 0x40,
            /// Omit contexts that did not fault.
            #[since(13.3)]
            CU_COREDUMP_FAULTED_CONTEXTS_ONLY = 0x80,
            /// Omit tensor memory.
            #[since(13.5)]
            CU_COREDUMP_SKIP_TENSOR_MEMORY = 0x100,
            /// Let a faulted warp exit, which spares kernels the cost of preventing it.
            #[since(13.3)]
            CU_COREDUMP_NO_ERRBAR_AT_EXIT = 0x40000000,
            /// Report the fault but write no file.
            #[since(13.3)]
            CU_COREDUMP_LOG_ONLY = i32::MIN,
            /// Omit all memory and unloaded images. Older headers have fewer bits in it.
            CU_COREDUMP_LIGHTWEIGHT_FLAGS = 0x12f,
        }
    }

    native_handle! {
        /// A registration of a [`CUcoredumpStatusCallback`].
        #[since(13.2)]
        #[c_tag = "CUcoredumpCallbackEntry_st"]
        pub struct CUcoredumpCallbackHandle;
    }

    /// Hears that a core dump starts or ends; the dump waits for it. It must not call CUDA.
    #[since(13.2)]
    pub type CUcoredumpStatusCallback =
        Option<unsafe extern "C" fn(userData: *mut c_void, pid: c_int, dev: CUdevice)>;

    native_enum! {
        /// How grave a line of the driver's log is.
        #[since(12.9)]
        pub enum CUlogLevel: u32 {
            /// A call failed.
            CU_LOG_LEVEL_ERROR = 0,
            /// Something is suspect.
            CU_LOG_LEVEL_WARNING = 1,
        }
    }

    native_handle! {
        /// A registration of a [`CUlogsCallback`].
        #[since(12.9)]
        #[c_tag = "CUlogsCallbackEntry_st"]
        pub struct CUlogsCallbackHandle;
    }

    /// Receives each line of the driver's log.
    #[since(12.9)]
    pub type CUlogsCallback = Option<
        unsafe extern "C" fn(
            data: *mut c_void,
            logLevel: CUlogLevel,
            message: *mut c_char,
            length: usize,
        ),
    >;

    /// A position in the driver's log, to resume reading from.
    #[since(12.9)]
    pub type CUlogIterator = c_uint;

    native_enum! {
        /// The file format for the deprecated `cuProfilerInitialize`.
        #[also_in(OptionalHeader::new("cuda_profiler_H"))]
        pub enum CUoutput_mode: u32 {
            /// Each figure with its name.
            CU_OUT_KEY_VALUE_PAIR = 0x00,
            /// A table with commas.
            CU_OUT_CSV = 0x01,
        }
    }
}
