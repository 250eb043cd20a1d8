//! Modules, libraries and the functions in them.

use crate::cuda::layouts::{CUDA_H, c_void, listed, native_enum, native_handle, native_struct};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// Device code loaded into one context.
        #[c_tag = "CUmod_st"]
        pub struct CUmodule;
    }

    native_handle! {
        /// A kernel in a [`CUmodule`].
        #[c_tag = "CUfunc_st"]
        pub struct CUfunction;
    }

    native_handle! {
        /// Device code loaded for all contexts.
        #[c_tag = "CUlib_st"]
        pub struct CUlibrary;
    }

    native_handle! {
        /// A kernel in a [`CUlibrary`], tied to no context.
        #[c_tag = "CUkern_st"]
        pub struct CUkernel;
    }

    native_enum! {
        /// When a module's kernels reach the GPU.
        pub enum CUmoduleLoadingMode: u32 {
            /// All at once, with the module.
            CU_MODULE_EAGER_LOADING = 0x1,
            /// Each at its first use.
            CU_MODULE_LAZY_LOADING = 0x2,
        }
    }

    native_enum! {
        /// The answer of `cuFuncIsLoaded`.
        #[since(12.4)]
        pub enum CUfunctionLoadingState: u32 {
            /// Its code is not on the GPU yet.
            CU_FUNCTION_LOADING_STATE_UNLOADED = 0,
            /// It is ready to launch.
            CU_FUNCTION_LOADING_STATE_LOADED = 1,
            /// One past the last state.
            CU_FUNCTION_LOADING_STATE_MAX = 2,
        }
    }

    native_enum! {
        /// An option for loading a [`CUlibrary`].
        pub enum CUlibraryOption: u32 {
            /// The value points to a [`CUlibraryHostUniversalFunctionAndDataTable`].
            CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0,
            /// The caller keeps the image alive until unloading, so the driver need not copy it.
            CU_LIBRARY_BINARY_IS_PRESERVED = 1,
            /// One past the last option.
            CU_LIBRARY_NUM_OPTIONS = 2,
        }
    }

    native_struct! {
        /// The host's tables of functions and data that a library shares with the device.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUlibraryHostUniversalFunctionAndDataTable {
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

    native_enum! {
        /// A property of a kernel, for `cuFuncGetAttribute` and its relatives.
        pub enum CUfunction_attribute: u32 {
            /// The largest block that it can run with on this GPU.
            CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
            /// Bytes of shared memory that it declares statically.
            CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
            /// Bytes of constant memory that it declares.
            CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
            /// Bytes of local memory for each thread.
            CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
            /// Registers for each thread.
            CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
            /// Its virtual architecture: 86 for `compute_86`.
            CU_FUNC_ATTRIBUTE_PTX_VERSION = 5,
            /// Its real architecture: 86 for `sm_86`.
            CU_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
            /// 1 if it was built to cache global loads in L1.
            CU_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
            /// Settable: the most shared memory that a launch may ask for, in bytes.
            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
            /// Settable: a hint of how much on-chip memory to use as shared, in percent or as a
            /// [`CUshared_carveout`].
            CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
            /// 1 if every launch has to give a cluster's shape.
            CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET = 10,
            /// Blocks along its clusters' x, or 0; settable unless compiled in.
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,
            /// Blocks along its clusters' y, or 0; settable unless compiled in.
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,
            /// Blocks along its clusters' z, or 0; settable unless compiled in.
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,
            /// Settable: 1 permits clusters larger than every GPU can run.
            CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,
            /// Settable: its [`CUclusterSchedulingPolicy`](crate::cuda::CUclusterSchedulingPolicy).
            CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
            /// 1 if device code can alter a graph node that runs it.
            #[since(13.3)]
            CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED = 16,
            /// Settable: its [`CUsharedMemoryMode`](crate::cuda::CUsharedMemoryMode).
            #[since(13.4)]
            CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE = 17,
            /// One past the last attribute; it grows with each release.
            CU_FUNC_ATTRIBUTE_MAX = 18,
        }
    }

    native_enum! {
        /// How to divide on-chip memory between L1 and shared memory.
        pub enum CUfunc_cache: u32 {
            /// As the driver chooses.
            CU_FUNC_CACHE_PREFER_NONE = 0x00,
            /// Favour shared memory.
            CU_FUNC_CACHE_PREFER_SHARED = 0x01,
            /// Favour L1.
            CU_FUNC_CACHE_PREFER_L1 = 0x02,
            /// Half each.
            CU_FUNC_CACHE_PREFER_EQUAL = 0x03,
        }
    }

    native_enum! {
        /// The width of shared memory's banks; deprecated.
        pub enum CUsharedconfig: u32 {
            /// The GPU's usual width.
            CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE = 0x00,
            /// 4 bytes.
            CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE = 0x01,
            /// 8 bytes.
            CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE = 0x02,
        }
    }

    native_enum! {
        /// Named values of `CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT`.
        pub enum CUshared_carveout: i32 {
            /// As the driver chooses.
            CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
            /// All that can be shared memory.
            CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100,
            /// All that can be L1.
            CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
        }
    }
}
