// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_long, c_uint, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=__off_t>.
#[allow(dead_code, non_camel_case_types)]
pub type __off_t = c_long;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=__off64_t>.
#[allow(dead_code, non_camel_case_types)]
pub type __off64_t = c_long;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=__time_t>.
#[allow(dead_code, non_camel_case_types)]
pub type __time_t = c_long;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=__syscall_slong_t>.
#[allow(dead_code, non_camel_case_types)]
pub type __syscall_slong_t = c_long;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=__loff_t>.
#[allow(dead_code, non_camel_case_types)]
pub type __loff_t = __off64_t;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=loff_t>.
#[allow(dead_code, non_camel_case_types)]
pub type loff_t = __loff_t;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=off_t>.
#[allow(dead_code, non_camel_case_types)]
pub type off_t = __off_t;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=timespec>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 16, align = 8)]
    pub struct timespec {
        tv_sec: __time_t => 0,
        tv_nsec: __syscall_slong_t => 8,
    }
}

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUstream;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUstream>() == 8 && core::mem::align_of::<CUstream>() == 8,
    "`crate::cuda::CUstream` differs from C's `CUstream` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUresult as cudaError_enum;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaError_enum>() == 4 && core::mem::align_of::<cudaError_enum>() == 4,
    "`crate::cuda::CUresult` differs from C's `cudaError_enum` in size or alignment"
);

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUresult>.
#[allow(dead_code)]
pub type CUresult = cudaError_enum;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileOpError>.
    pub enum CUfileOpError: u32 {
        CU_FILE_SUCCESS = 0,
        CU_FILE_DRIVER_NOT_INITIALIZED = 5001,
        CU_FILE_DRIVER_INVALID_PROPS = 5002,
        CU_FILE_DRIVER_UNSUPPORTED_LIMIT = 5003,
        CU_FILE_DRIVER_VERSION_MISMATCH = 5004,
        CU_FILE_DRIVER_VERSION_READ_ERROR = 5005,
        CU_FILE_DRIVER_CLOSING = 5006,
        CU_FILE_PLATFORM_NOT_SUPPORTED = 5007,
        CU_FILE_IO_NOT_SUPPORTED = 5008,
        CU_FILE_DEVICE_NOT_SUPPORTED = 5009,
        CU_FILE_NVFS_DRIVER_ERROR = 5010,
        CU_FILE_CUDA_DRIVER_ERROR = 5011,
        CU_FILE_CUDA_POINTER_INVALID = 5012,
        CU_FILE_CUDA_MEMORY_TYPE_INVALID = 5013,
        CU_FILE_CUDA_POINTER_RANGE_ERROR = 5014,
        CU_FILE_CUDA_CONTEXT_MISMATCH = 5015,
        CU_FILE_INVALID_MAPPING_SIZE = 5016,
        CU_FILE_INVALID_MAPPING_RANGE = 5017,
        CU_FILE_INVALID_FILE_TYPE = 5018,
        CU_FILE_INVALID_FILE_OPEN_FLAG = 5019,
        CU_FILE_DIO_NOT_SET = 5020,
        CU_FILE_INVALID_VALUE = 5022,
        CU_FILE_MEMORY_ALREADY_REGISTERED = 5023,
        CU_FILE_MEMORY_NOT_REGISTERED = 5024,
        CU_FILE_PERMISSION_DENIED = 5025,
        CU_FILE_DRIVER_ALREADY_OPEN = 5026,
        CU_FILE_HANDLE_NOT_REGISTERED = 5027,
        CU_FILE_HANDLE_ALREADY_REGISTERED = 5028,
        CU_FILE_DEVICE_NOT_FOUND = 5029,
        CU_FILE_INTERNAL_ERROR = 5030,
        CU_FILE_GETNEWFD_FAILED = 5031,
        CU_FILE_NVFS_SETUP_ERROR = 5033,
        CU_FILE_IO_DISABLED = 5034,
        CU_FILE_BATCH_SUBMIT_FAILED = 5035,
        CU_FILE_GPU_MEMORY_PINNING_FAILED = 5036,
        CU_FILE_BATCH_FULL = 5037,
        #[since(1.14)]
        CU_FILE_ASYNC_NOT_SUPPORTED = 5038,
        #[since(1.15)]
        CU_FILE_INTERNAL_BATCH_SETUP_ERROR = 5039,
        #[since(1.15)]
        CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR = 5040,
        #[since(1.15)]
        CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR = 5041,
        #[since(1.15)]
        CU_FILE_INTERNAL_BATCH_CANCEL_ERROR = 5042,
        #[since(1.15)]
        CU_FILE_NOMEM_ERROR = 5043,
        #[since(1.15)]
        CU_FILE_IO_ERROR = 5044,
        #[since(1.15)]
        CU_FILE_INTERNAL_BUF_REGISTER_ERROR = 5045,
        #[since(1.15)]
        CU_FILE_HASH_OPR_ERROR = 5046,
        #[since(1.15)]
        CU_FILE_INVALID_CONTEXT_ERROR = 5047,
        #[since(1.15)]
        CU_FILE_NVFS_INTERNAL_DRIVER_ERROR = 5048,
        #[since(1.15)]
        CU_FILE_BATCH_NOCOMPAT_ERROR = 5049,
    }
}
#[allow(dead_code, missing_docs)]
pub const CU_FILE_SUCCESS: CUfileOpError = CUfileOpError::CU_FILE_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_DRIVER_NOT_INITIALIZED: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DRIVER_INVALID_PROPS: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_INVALID_PROPS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_DRIVER_UNSUPPORTED_LIMIT: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_UNSUPPORTED_LIMIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_DRIVER_VERSION_MISMATCH: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_DRIVER_VERSION_READ_ERROR: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_VERSION_READ_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DRIVER_CLOSING: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_CLOSING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_PLATFORM_NOT_SUPPORTED: CUfileOpError = CUfileOpError::CU_FILE_PLATFORM_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_IO_NOT_SUPPORTED: CUfileOpError = CUfileOpError::CU_FILE_IO_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DEVICE_NOT_SUPPORTED: CUfileOpError = CUfileOpError::CU_FILE_DEVICE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_NVFS_DRIVER_ERROR: CUfileOpError = CUfileOpError::CU_FILE_NVFS_DRIVER_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_CUDA_DRIVER_ERROR: CUfileOpError = CUfileOpError::CU_FILE_CUDA_DRIVER_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_CUDA_POINTER_INVALID: CUfileOpError = CUfileOpError::CU_FILE_CUDA_POINTER_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_CUDA_MEMORY_TYPE_INVALID: CUfileOpError = CUfileOpError::CU_FILE_CUDA_MEMORY_TYPE_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_CUDA_POINTER_RANGE_ERROR: CUfileOpError = CUfileOpError::CU_FILE_CUDA_POINTER_RANGE_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_CUDA_CONTEXT_MISMATCH: CUfileOpError = CUfileOpError::CU_FILE_CUDA_CONTEXT_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_INVALID_MAPPING_SIZE: CUfileOpError = CUfileOpError::CU_FILE_INVALID_MAPPING_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INVALID_MAPPING_RANGE: CUfileOpError = CUfileOpError::CU_FILE_INVALID_MAPPING_RANGE;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_INVALID_FILE_TYPE: CUfileOpError = CUfileOpError::CU_FILE_INVALID_FILE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INVALID_FILE_OPEN_FLAG: CUfileOpError = CUfileOpError::CU_FILE_INVALID_FILE_OPEN_FLAG;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DIO_NOT_SET: CUfileOpError = CUfileOpError::CU_FILE_DIO_NOT_SET;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_INVALID_VALUE: CUfileOpError = CUfileOpError::CU_FILE_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_MEMORY_ALREADY_REGISTERED: CUfileOpError = CUfileOpError::CU_FILE_MEMORY_ALREADY_REGISTERED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_MEMORY_NOT_REGISTERED: CUfileOpError = CUfileOpError::CU_FILE_MEMORY_NOT_REGISTERED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_PERMISSION_DENIED: CUfileOpError = CUfileOpError::CU_FILE_PERMISSION_DENIED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DRIVER_ALREADY_OPEN: CUfileOpError = CUfileOpError::CU_FILE_DRIVER_ALREADY_OPEN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_HANDLE_NOT_REGISTERED: CUfileOpError = CUfileOpError::CU_FILE_HANDLE_NOT_REGISTERED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_HANDLE_ALREADY_REGISTERED: CUfileOpError = CUfileOpError::CU_FILE_HANDLE_ALREADY_REGISTERED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_DEVICE_NOT_FOUND: CUfileOpError = CUfileOpError::CU_FILE_DEVICE_NOT_FOUND;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_INTERNAL_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_GETNEWFD_FAILED: CUfileOpError = CUfileOpError::CU_FILE_GETNEWFD_FAILED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_NVFS_SETUP_ERROR: CUfileOpError = CUfileOpError::CU_FILE_NVFS_SETUP_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_IO_DISABLED: CUfileOpError = CUfileOpError::CU_FILE_IO_DISABLED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_BATCH_SUBMIT_FAILED: CUfileOpError = CUfileOpError::CU_FILE_BATCH_SUBMIT_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_GPU_MEMORY_PINNING_FAILED: CUfileOpError = CUfileOpError::CU_FILE_GPU_MEMORY_PINNING_FAILED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_BATCH_FULL: CUfileOpError = CUfileOpError::CU_FILE_BATCH_FULL;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_ASYNC_NOT_SUPPORTED: CUfileOpError = CUfileOpError::CU_FILE_ASYNC_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INTERNAL_BATCH_SETUP_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_BATCH_SETUP_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_BATCH_CANCEL_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_NOMEM_ERROR: CUfileOpError = CUfileOpError::CU_FILE_NOMEM_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_IO_ERROR: CUfileOpError = CUfileOpError::CU_FILE_IO_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INTERNAL_BUF_REGISTER_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INTERNAL_BUF_REGISTER_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_HASH_OPR_ERROR: CUfileOpError = CUfileOpError::CU_FILE_HASH_OPR_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_INVALID_CONTEXT_ERROR: CUfileOpError = CUfileOpError::CU_FILE_INVALID_CONTEXT_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: CUfileOpError = CUfileOpError::CU_FILE_NVFS_INTERNAL_DRIVER_ERROR;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_BATCH_NOCOMPAT_ERROR: CUfileOpError = CUfileOpError::CU_FILE_BATCH_NOCOMPAT_ERROR;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileError>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 8, align = 4)]
    pub struct CUfileError {
        err: CUfileOpError => 0,
        cu_err: CUresult => 4,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileError_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileError_t = CUfileError;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDriverStatusFlags>.
    pub enum CUfileDriverStatusFlags: u32 {
        CU_FILE_LUSTRE_SUPPORTED = 0,
        CU_FILE_WEKAFS_SUPPORTED = 1,
        CU_FILE_NFS_SUPPORTED = 2,
        CU_FILE_GPFS_SUPPORTED = 3,
        CU_FILE_NVME_SUPPORTED = 4,
        CU_FILE_NVMEOF_SUPPORTED = 5,
        CU_FILE_SCSI_SUPPORTED = 6,
        CU_FILE_SCALEFLUX_CSD_SUPPORTED = 7,
        CU_FILE_NVMESH_SUPPORTED = 8,
        CU_FILE_BEEGFS_SUPPORTED = 9,
        #[since(1.14)]
        CU_FILE_NVME_P2P_SUPPORTED = 11,
        #[since(1.14)]
        CU_FILE_SCATEFS_SUPPORTED = 12,
        #[since(1.20)]
        CU_FILE_VIRTIOFS_SUPPORTED = 13,
        #[since(1.20)]
        CU_FILE_PANFS_SUPPORTED = 14,
        #[since(1.20)]
        CU_FILE_MAX_TARGET_TYPES = 15,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_LUSTRE_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_LUSTRE_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_WEKAFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_WEKAFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_NFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_GPFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_GPFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NVME_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_NVME_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NVMEOF_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_NVMEOF_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_SCSI_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_SCSI_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_SCALEFLUX_CSD_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_SCALEFLUX_CSD_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NVMESH_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_NVMESH_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_BEEGFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_BEEGFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_NVME_P2P_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_NVME_P2P_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_SCATEFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_SCATEFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_VIRTIOFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_VIRTIOFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_PANFS_SUPPORTED: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_PANFS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_MAX_TARGET_TYPES: CUfileDriverStatusFlags = CUfileDriverStatusFlags::CU_FILE_MAX_TARGET_TYPES;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDriverStatusFlags_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileDriverStatusFlags_t = CUfileDriverStatusFlags;

native_flags! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDriverControlFlags>.
    pub struct CUfileDriverControlFlags: u32 {
        CU_FILE_USE_POLL_MODE = 0x0,
        CU_FILE_ALLOW_COMPAT_MODE = 0x1,
        #[since(1.20)]
        CU_FILE_VANILLA_POSIX_IO_MODE = 0x2,
        #[since(1.20)]
        CU_FILE_POSIX_IO_MODE = 0x2,
        #[since(1.20)]
        CU_FILE_FALLBACK_IO_MODE = 0x4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_USE_POLL_MODE: CUfileDriverControlFlags = CUfileDriverControlFlags::CU_FILE_USE_POLL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_ALLOW_COMPAT_MODE: CUfileDriverControlFlags = CUfileDriverControlFlags::CU_FILE_ALLOW_COMPAT_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_VANILLA_POSIX_IO_MODE: CUfileDriverControlFlags = CUfileDriverControlFlags::CU_FILE_VANILLA_POSIX_IO_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_POSIX_IO_MODE: CUfileDriverControlFlags = CUfileDriverControlFlags::CU_FILE_POSIX_IO_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_FALLBACK_IO_MODE: CUfileDriverControlFlags = CUfileDriverControlFlags::CU_FILE_FALLBACK_IO_MODE;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDriverControlFlags_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileDriverControlFlags_t = CUfileDriverControlFlags;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileFeatureFlags>.
    pub enum CUfileFeatureFlags: u32 {
        CU_FILE_DYN_ROUTING_SUPPORTED = 0,
        CU_FILE_BATCH_IO_SUPPORTED = 1,
        CU_FILE_STREAMS_SUPPORTED = 2,
        #[since(1.14)]
        CU_FILE_PARALLEL_IO_SUPPORTED = 3,
        #[since(1.20)]
        CU_FILE_P2P_SUPPORTED = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_DYN_ROUTING_SUPPORTED: CUfileFeatureFlags = CUfileFeatureFlags::CU_FILE_DYN_ROUTING_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_BATCH_IO_SUPPORTED: CUfileFeatureFlags = CUfileFeatureFlags::CU_FILE_BATCH_IO_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_STREAMS_SUPPORTED: CUfileFeatureFlags = CUfileFeatureFlags::CU_FILE_STREAMS_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_PARALLEL_IO_SUPPORTED: CUfileFeatureFlags = CUfileFeatureFlags::CU_FILE_PARALLEL_IO_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CU_FILE_P2P_SUPPORTED: CUfileFeatureFlags = CUfileFeatureFlags::CU_FILE_P2P_SUPPORTED;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileFeatureFlags_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileFeatureFlags_t = CUfileFeatureFlags;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileP2PFlags>.
    #[since(1.20)]
    pub enum CUfileP2PFlags: u32 {
        CUFILE_P2PDMA = 0,
        CUFILE_NVFS = 1,
        CUFILE_DMABUF = 2,
        CUFILE_C2C = 3,
        CUFILE_NVIDIA_PEERMEM = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFILE_P2PDMA: CUfileP2PFlags = CUfileP2PFlags::CUFILE_P2PDMA;
#[allow(dead_code, missing_docs)]
pub const CUFILE_NVFS: CUfileP2PFlags = CUfileP2PFlags::CUFILE_NVFS;
#[allow(dead_code, missing_docs)]
pub const CUFILE_DMABUF: CUfileP2PFlags = CUfileP2PFlags::CUFILE_DMABUF;
#[allow(dead_code, missing_docs)]
pub const CUFILE_C2C: CUfileP2PFlags = CUfileP2PFlags::CUFILE_C2C;
#[allow(dead_code, missing_docs)]
pub const CUFILE_NVIDIA_PEERMEM: CUfileP2PFlags = CUfileP2PFlags::CUFILE_NVIDIA_PEERMEM;

/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileP2PFlags_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileP2PFlags_t = CUfileP2PFlags;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileOpcode>.
    pub enum CUfileOpcode: u32 {
        CUFILE_READ = 0,
        CUFILE_WRITE = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFILE_READ: CUfileOpcode = CUfileOpcode::CUFILE_READ;
#[allow(dead_code, missing_docs)]
pub const CUFILE_WRITE: CUfileOpcode = CUfileOpcode::CUFILE_WRITE;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileOpcode_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileOpcode_t = CUfileOpcode;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDrvProps>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 56, align = 8)]
    pub struct CUfileDrvProps {
        nvfs: struct {
            major_version: c_uint => 0,
            minor_version: c_uint => 4,
            poll_thresh_size: usize => 8,
            max_direct_io_size: usize => 16,
            dstatusflags: c_uint => 24,
            dcontrolflags: c_uint => 28,
        },
        fflags: c_uint => 32,
        max_device_cache_size: c_uint => 36,
        per_buffer_cache_size: c_uint => 40,
        max_device_pinned_mem_size: c_uint => 44,
        max_batch_io_size: c_uint => 48,
        max_batch_io_timeout_msecs: c_uint => 52,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDrvProps_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileDrvProps_t = CUfileDrvProps;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cufileRDMAInfo>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 16, align = 8)]
    pub struct cufileRDMAInfo {
        version: c_int => 0,
        desc_len: c_int => 4,
        desc_str: *const c_char => 8,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cufileRDMAInfo_t>.
#[allow(dead_code, non_camel_case_types)]
pub type cufileRDMAInfo_t = cufileRDMAInfo;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileFSOps>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 40, align = 8)]
    pub struct CUfileFSOps {
        fs_type: Option<unsafe extern "C" fn(handle: *const c_void) -> *const c_char> => 0,
        getRDMADeviceList: Option<unsafe extern "C" fn(handle: *const c_void, hostaddrs: *mut *mut c_void) -> c_int> => 8,
        getRDMADevicePriority: Option<unsafe extern "C" fn(handle: *const c_void, *mut c_char, usize, loff_t, hostaddr: *const c_void) -> c_int> => 16,
        read: Option<unsafe extern "C" fn(handle: *const c_void, *mut c_char, usize, loff_t, *const cufileRDMAInfo_t) -> isize> => 24,
        write: Option<unsafe extern "C" fn(handle: *const c_void, *const c_char, usize, loff_t, *const cufileRDMAInfo_t) -> isize> => 32,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileFSOps_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileFSOps_t = CUfileFSOps;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileFileHandleType>.
    pub enum CUfileFileHandleType: u32 {
        CU_FILE_HANDLE_TYPE_OPAQUE_FD = 1,
        CU_FILE_HANDLE_TYPE_OPAQUE_WIN32 = 2,
        CU_FILE_HANDLE_TYPE_USERSPACE_FS = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_HANDLE_TYPE_OPAQUE_FD: CUfileFileHandleType = CUfileFileHandleType::CU_FILE_HANDLE_TYPE_OPAQUE_FD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_HANDLE_TYPE_OPAQUE_WIN32: CUfileFileHandleType = CUfileFileHandleType::CU_FILE_HANDLE_TYPE_OPAQUE_WIN32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CU_FILE_HANDLE_TYPE_USERSPACE_FS: CUfileFileHandleType = CUfileFileHandleType::CU_FILE_HANDLE_TYPE_USERSPACE_FS;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileDescr_t>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 24, align = 8)]
    pub struct CUfileDescr_t {
        r#type: CUfileFileHandleType => 0,
        handle: union {
            #[when(r#type = CU_FILE_HANDLE_TYPE_OPAQUE_FD)]
            fd: c_int => 8,
            #[when(r#type = CU_FILE_HANDLE_TYPE_OPAQUE_WIN32)]
            handle: *mut c_void => 8,
        },
        fs_ops: *const CUfileFSOps_t => 16,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileHandle_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileHandle_t = *mut c_void;

native_flags! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFILEStatus_enum>.
    pub struct CUFILEStatus_enum: u32 {
        CUFILE_WAITING = 0x1,
        CUFILE_PENDING = 0x2,
        CUFILE_INVALID = 0x4,
        CUFILE_CANCELED = 0x8,
        CUFILE_COMPLETE = 0x10,
        CUFILE_TIMEOUT = 0x20,
        CUFILE_FAILED = 0x40,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFILE_WAITING: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_WAITING;
#[allow(dead_code, missing_docs)]
pub const CUFILE_PENDING: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_PENDING;
#[allow(dead_code, missing_docs)]
pub const CUFILE_INVALID: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_INVALID;
#[allow(dead_code, missing_docs)]
pub const CUFILE_CANCELED: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_CANCELED;
#[allow(dead_code, missing_docs)]
pub const CUFILE_COMPLETE: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_COMPLETE;
#[allow(dead_code, missing_docs)]
pub const CUFILE_TIMEOUT: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_TIMEOUT;
#[allow(dead_code, missing_docs)]
pub const CUFILE_FAILED: CUFILEStatus_enum = CUFILEStatus_enum::CUFILE_FAILED;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatus_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatus_t = CUFILEStatus_enum;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cufileBatchMode>.
    pub enum cufileBatchMode: u32 {
        CUFILE_BATCH = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFILE_BATCH: cufileBatchMode = cufileBatchMode::CUFILE_BATCH;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileBatchMode_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileBatchMode_t = cufileBatchMode;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOParams>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 64, align = 8)]
    pub struct CUfileIOParams {
        mode: CUfileBatchMode_t => 0,
        u: union {
            #[when(mode = CUFILE_BATCH)]
            batch: struct {
                devPtr_base: *mut c_void => 8,
                file_offset: off_t => 16,
                devPtr_offset: off_t => 24,
                size: usize => 32,
            },
        },
        fh: CUfileHandle_t => 40,
        opcode: CUfileOpcode_t => 48,
        cookie: *mut c_void => 56,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOParams_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileIOParams_t = CUfileIOParams;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOEvents>.
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 24, align = 8)]
    pub struct CUfileIOEvents {
        cookie: *mut c_void => 0,
        status: CUfileStatus_t => 8,
        ret: usize => 16,
    }
}

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOEvents_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileIOEvents_t = CUfileIOEvents;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileBatchHandle_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileBatchHandle_t = *mut c_void;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOVec>.
    #[since(1.20)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 16, align = 8)]
    pub struct CUfileIOVec {
        base: *mut c_void => 0,
        len: usize => 8,
    }
}

/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileIOVec_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileIOVec_t = CUfileIOVec;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFileSizeTConfigParameter_t>.
    #[since(1.14)]
    pub enum CUFileSizeTConfigParameter_t: u32 {
        CUFILE_PARAM_PROFILE_STATS = 0,
        CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH = 1,
        CUFILE_PARAM_EXECUTION_MAX_IO_THREADS = 2,
        CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = 3,
        CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM = 4,
        CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB = 5,
        CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = 6,
        CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = 7,
        CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = 8,
        CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE = 9,
        CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB = 10,
        CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS = 11,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROFILE_STATS: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROFILE_STATS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_EXECUTION_MAX_IO_THREADS: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_EXECUTION_MAX_IO_THREADS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS: CUFileSizeTConfigParameter_t = CUFileSizeTConfigParameter_t::CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFileBoolConfigParameter_t>.
    #[since(1.14)]
    pub enum CUFileBoolConfigParameter_t: u32 {
        CUFILE_PARAM_PROPERTIES_USE_POLL_MODE = 0,
        CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE = 1,
        CUFILE_PARAM_FORCE_COMPAT_MODE = 2,
        CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE = 3,
        CUFILE_PARAM_EXECUTION_PARALLEL_IO = 4,
        CUFILE_PARAM_PROFILE_NVTX = 5,
        CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = 6,
        CUFILE_PARAM_USE_PCIP2PDMA = 7,
        CUFILE_PARAM_PREFER_IO_URING = 8,
        CUFILE_PARAM_FORCE_ODIRECT_MODE = 9,
        CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION = 10,
        CUFILE_PARAM_STREAM_MEMOPS_BYPASS = 11,
        #[since(1.20)]
        CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE = 12,
        #[since(1.20)]
        CUFILE_PARAM_GDS_FALLBACK_IO = 13,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_USE_POLL_MODE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PROPERTIES_USE_POLL_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_FORCE_COMPAT_MODE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_FORCE_COMPAT_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_EXECUTION_PARALLEL_IO: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_EXECUTION_PARALLEL_IO;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROFILE_NVTX: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PROFILE_NVTX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_USE_PCIP2PDMA: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_USE_PCIP2PDMA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PREFER_IO_URING: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PREFER_IO_URING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_FORCE_ODIRECT_MODE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_FORCE_ODIRECT_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_STREAM_MEMOPS_BYPASS: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_STREAM_MEMOPS_BYPASS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_GDS_FALLBACK_IO: CUFileBoolConfigParameter_t = CUFileBoolConfigParameter_t::CUFILE_PARAM_GDS_FALLBACK_IO;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFileStringConfigParameter_t>.
    #[since(1.14)]
    pub enum CUFileStringConfigParameter_t: u32 {
        CUFILE_PARAM_LOGGING_LEVEL = 0,
        CUFILE_PARAM_ENV_LOGFILE_PATH = 1,
        CUFILE_PARAM_LOG_DIR = 2,
        #[since(1.20)]
        CUFILE_PARAM_RDMA_TRANSPORT = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_LOGGING_LEVEL: CUFileStringConfigParameter_t = CUFileStringConfigParameter_t::CUFILE_PARAM_LOGGING_LEVEL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_ENV_LOGFILE_PATH: CUFileStringConfigParameter_t = CUFileStringConfigParameter_t::CUFILE_PARAM_ENV_LOGFILE_PATH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_LOG_DIR: CUFileStringConfigParameter_t = CUFileStringConfigParameter_t::CUFILE_PARAM_LOG_DIR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_RDMA_TRANSPORT: CUFileStringConfigParameter_t = CUFileStringConfigParameter_t::CUFILE_PARAM_RDMA_TRANSPORT;

native_enum! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFileArrayConfigParameter_t>.
    #[since(1.15)]
    pub enum CUFileArrayConfigParameter_t: u32 {
        CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB = 0,
        CUFILE_PARAM_POSIX_POOL_SLAB_COUNT = 1,
        #[since(1.20)]
        CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB = 2,
        #[since(1.20)]
        CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB: CUFileArrayConfigParameter_t = CUFileArrayConfigParameter_t::CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_POSIX_POOL_SLAB_COUNT: CUFileArrayConfigParameter_t = CUFileArrayConfigParameter_t::CUFILE_PARAM_POSIX_POOL_SLAB_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: CUFileArrayConfigParameter_t = CUFileArrayConfigParameter_t::CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT: CUFileArrayConfigParameter_t = CUFileArrayConfigParameter_t::CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileOpCounter>.
    #[since(1.15)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 16, align = 8)]
    pub struct CUfileOpCounter {
        ok: u64 => 0,
        err: u64 => 8,
    }
}

/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileOpCounter_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileOpCounter_t = CUfileOpCounter;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel1>.
    #[since(1.20)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 624, align = 8)]
    pub struct CUfileStatsLevel1 {
        read_ops: CUfileOpCounter_t => 0,
        write_ops: CUfileOpCounter_t => 16,
        hdl_register_ops: CUfileOpCounter_t => 32,
        hdl_deregister_ops: CUfileOpCounter_t => 48,
        buf_register_ops: CUfileOpCounter_t => 64,
        buf_deregister_ops: CUfileOpCounter_t => 80,
        read_bytes: u64 => 96,
        write_bytes: u64 => 104,
        read_bw_bytes_per_sec: u64 => 112,
        write_bw_bytes_per_sec: u64 => 120,
        read_lat_avg_us: u64 => 128,
        write_lat_avg_us: u64 => 136,
        read_ops_per_sec: u64 => 144,
        write_ops_per_sec: u64 => 152,
        read_lat_sum_us: u64 => 160,
        write_lat_sum_us: u64 => 168,
        batch_submit_ops: CUfileOpCounter_t => 176,
        batch_complete_ops: CUfileOpCounter_t => 192,
        batch_setup_ops: CUfileOpCounter_t => 208,
        batch_cancel_ops: CUfileOpCounter_t => 224,
        batch_destroy_ops: CUfileOpCounter_t => 240,
        batch_enqueued_ops: CUfileOpCounter_t => 256,
        batch_posix_enqueued_ops: CUfileOpCounter_t => 272,
        batch_processed_ops: CUfileOpCounter_t => 288,
        batch_posix_processed_ops: CUfileOpCounter_t => 304,
        batch_nvfs_submit_ops: CUfileOpCounter_t => 320,
        batch_p2p_submit_ops: CUfileOpCounter_t => 336,
        batch_aio_submit_ops: CUfileOpCounter_t => 352,
        batch_iouring_submit_ops: CUfileOpCounter_t => 368,
        batch_mixed_io_submit_ops: CUfileOpCounter_t => 384,
        batch_total_submit_ops: CUfileOpCounter_t => 400,
        batch_read_bytes: u64 => 416,
        batch_write_bytes: u64 => 424,
        batch_read_bw_bytes: u64 => 432,
        batch_write_bw_bytes: u64 => 440,
        batch_submit_lat_avg_us: u64 => 448,
        batch_completion_lat_avg_us: u64 => 456,
        batch_submit_ops_per_sec: u64 => 464,
        batch_complete_ops_per_sec: u64 => 472,
        batch_submit_lat_sum_us: u64 => 480,
        batch_completion_lat_sum_us: u64 => 488,
        last_batch_read_bytes: u64 => 496,
        last_batch_write_bytes: u64 => 504,
        readv_ops: CUfileOpCounter_t => 512,
        writev_ops: CUfileOpCounter_t => 528,
        readv_bytes: u64 => 544,
        writev_bytes: u64 => 552,
        readv_bw_bytes_per_sec: u64 => 560,
        writev_bw_bytes_per_sec: u64 => 568,
        readv_lat_avg_us: u64 => 576,
        writev_lat_avg_us: u64 => 584,
        readv_ops_per_sec: u64 => 592,
        writev_ops_per_sec: u64 => 600,
        readv_lat_sum_us: u64 => 608,
        writev_lat_sum_us: u64 => 616,
    }
}

/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel1_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel1_t = CUfileStatsLevel1;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel2>.
    #[since(1.20)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 1136, align = 8)]
    pub struct CUfileStatsLevel2 {
        basic: CUfileStatsLevel1_t => 0,
        read_size_kb_hist: [u64; 32] => 624,
        write_size_kb_hist: [u64; 32] => 880,
    }
}

/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel2_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel2_t = CUfileStatsLevel2;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfilePerGpuStats>.
    #[since(1.15)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 248, align = 8)]
    pub struct CUfilePerGpuStats {
        uuid: [c_char; 16] => 0,
        read_bytes: u64 => 16,
        read_bw_bytes_per_sec: u64 => 24,
        read_utilization: u64 => 32,
        read_duration_us: u64 => 40,
        n_total_reads: u64 => 48,
        n_p2p_reads: u64 => 56,
        n_nvfs_reads: u64 => 64,
        n_posix_reads: u64 => 72,
        n_unaligned_reads: u64 => 80,
        n_dr_reads: u64 => 88,
        n_sparse_regions: u64 => 96,
        n_inline_regions: u64 => 104,
        n_reads_err: u64 => 112,
        writes_bytes: u64 => 120,
        write_bw_bytes_per_sec: u64 => 128,
        write_utilization: u64 => 136,
        write_duration_us: u64 => 144,
        n_total_writes: u64 => 152,
        n_p2p_writes: u64 => 160,
        n_nvfs_writes: u64 => 168,
        n_posix_writes: u64 => 176,
        n_unaligned_writes: u64 => 184,
        n_dr_writes: u64 => 192,
        n_writes_err: u64 => 200,
        n_mmap: u64 => 208,
        n_mmap_ok: u64 => 216,
        n_mmap_err: u64 => 224,
        n_mmap_free: u64 => 232,
        reg_bytes: u64 => 240,
    }
}

/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfilePerGpuStats_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfilePerGpuStats_t = CUfilePerGpuStats;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel3>.
    #[since(1.20)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 5112, align = 8)]
    pub struct CUfileStatsLevel3 {
        detailed: CUfileStatsLevel2_t => 0,
        num_gpus: u32 => 1136,
        per_gpu_stats: [CUfilePerGpuStats_t; 16] => 1144,
    }
}

/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel3_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel3_t = CUfileStatsLevel3;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel1>.
    #[since(1.15)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 512, align = 8)]
    pub struct CUfileStatsLevel1_v1_15 {
        read_ops: CUfileOpCounter_t => 0,
        write_ops: CUfileOpCounter_t => 16,
        hdl_register_ops: CUfileOpCounter_t => 32,
        hdl_deregister_ops: CUfileOpCounter_t => 48,
        buf_register_ops: CUfileOpCounter_t => 64,
        buf_deregister_ops: CUfileOpCounter_t => 80,
        read_bytes: u64 => 96,
        write_bytes: u64 => 104,
        read_bw_bytes_per_sec: u64 => 112,
        write_bw_bytes_per_sec: u64 => 120,
        read_lat_avg_us: u64 => 128,
        write_lat_avg_us: u64 => 136,
        read_ops_per_sec: u64 => 144,
        write_ops_per_sec: u64 => 152,
        read_lat_sum_us: u64 => 160,
        write_lat_sum_us: u64 => 168,
        batch_submit_ops: CUfileOpCounter_t => 176,
        batch_complete_ops: CUfileOpCounter_t => 192,
        batch_setup_ops: CUfileOpCounter_t => 208,
        batch_cancel_ops: CUfileOpCounter_t => 224,
        batch_destroy_ops: CUfileOpCounter_t => 240,
        batch_enqueued_ops: CUfileOpCounter_t => 256,
        batch_posix_enqueued_ops: CUfileOpCounter_t => 272,
        batch_processed_ops: CUfileOpCounter_t => 288,
        batch_posix_processed_ops: CUfileOpCounter_t => 304,
        batch_nvfs_submit_ops: CUfileOpCounter_t => 320,
        batch_p2p_submit_ops: CUfileOpCounter_t => 336,
        batch_aio_submit_ops: CUfileOpCounter_t => 352,
        batch_iouring_submit_ops: CUfileOpCounter_t => 368,
        batch_mixed_io_submit_ops: CUfileOpCounter_t => 384,
        batch_total_submit_ops: CUfileOpCounter_t => 400,
        batch_read_bytes: u64 => 416,
        batch_write_bytes: u64 => 424,
        batch_read_bw_bytes: u64 => 432,
        batch_write_bw_bytes: u64 => 440,
        batch_submit_lat_avg_us: u64 => 448,
        batch_completion_lat_avg_us: u64 => 456,
        batch_submit_ops_per_sec: u64 => 464,
        batch_complete_ops_per_sec: u64 => 472,
        batch_submit_lat_sum_us: u64 => 480,
        batch_completion_lat_sum_us: u64 => 488,
        last_batch_read_bytes: u64 => 496,
        last_batch_write_bytes: u64 => 504,
    }
}

/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel1_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel1_t_v1_15 = CUfileStatsLevel1_v1_15;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel2>.
    #[since(1.15)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 1024, align = 8)]
    pub struct CUfileStatsLevel2_v1_15 {
        basic: CUfileStatsLevel1_t_v1_15 => 0,
        read_size_kb_hist: [u64; 32] => 512,
        write_size_kb_hist: [u64; 32] => 768,
    }
}

/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel2_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel2_t_v1_15 = CUfileStatsLevel2_v1_15;

native_struct! {
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel3>.
    #[since(1.15)]
    #[doctest(native_struct::cuda::cufile)]
    #[layout(size = 5000, align = 8)]
    pub struct CUfileStatsLevel3_v1_15 {
        detailed: CUfileStatsLevel2_t_v1_15 => 0,
        num_gpus: u32 => 1024,
        per_gpu_stats: [CUfilePerGpuStats_t; 16] => 1032,
    }
}

/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUfileStatsLevel3_t>.
#[allow(dead_code, non_camel_case_types)]
pub type CUfileStatsLevel3_t_v1_15 = CUfileStatsLevel3_v1_15;

/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFILEOP_BASE_ERR>.
#[allow(dead_code)]
pub const CUFILEOP_BASE_ERR: c_int = 5000;
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_P2P_FLAG_PCI_P2PDMA>.
#[allow(dead_code)]
pub const CU_FILE_P2P_FLAG_PCI_P2PDMA: CUfileP2PFlags_t = CUfileP2PFlags(1);
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_P2P_FLAG_NVFS>.
#[allow(dead_code)]
pub const CU_FILE_P2P_FLAG_NVFS: CUfileP2PFlags_t = CUfileP2PFlags(2);
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_P2P_FLAG_DMABUF>.
#[allow(dead_code)]
pub const CU_FILE_P2P_FLAG_DMABUF: CUfileP2PFlags_t = CUfileP2PFlags(4);
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_P2P_FLAG_C2C>.
#[allow(dead_code)]
pub const CU_FILE_P2P_FLAG_C2C: CUfileP2PFlags_t = CUfileP2PFlags(8);
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_REGISTER>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_REGISTER: c_int = 1;
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_RELAXED_ORDERING>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_RELAXED_ORDERING: c_int = 2;
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_ERR_BASE>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_ERR_BASE: c_int = 6000;
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_SUCCESS>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_SUCCESS: c_int = 0;
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_RESET_TOKEN>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_RESET_TOKEN: c_int = 6001;
/// Since 1.20.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_RDMA_RESET_TOKEN_FAILED>.
#[allow(dead_code)]
pub const CU_FILE_RDMA_RESET_TOKEN_FAILED: c_int = 6002;
/// Since 1.14.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_STREAM_FIXED_BUF_OFFSET>.
#[allow(dead_code)]
pub const CU_FILE_STREAM_FIXED_BUF_OFFSET: c_int = 1;
/// Since 1.14.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_STREAM_FIXED_FILE_OFFSET>.
#[allow(dead_code)]
pub const CU_FILE_STREAM_FIXED_FILE_OFFSET: c_int = 2;
/// Since 1.14.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_STREAM_FIXED_FILE_SIZE>.
#[allow(dead_code)]
pub const CU_FILE_STREAM_FIXED_FILE_SIZE: c_int = 4;
/// Since 1.14.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CU_FILE_STREAM_PAGE_ALIGNED_INPUTS>.
#[allow(dead_code)]
pub const CU_FILE_STREAM_PAGE_ALIGNED_INPUTS: c_int = 8;
/// Since 1.15.
///
/// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=CUFILE_GPU_UUID_LEN>.
#[allow(dead_code)]
pub const CUFILE_GPU_UUID_LEN: c_int = 16;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=>.
    #[env = "NATIVE_STRUCT_LIBCUFILE"]
    #[candidates(cfg(unix), "libcufile.so.0")]
    #[title = "cuFile"]
    #[install = "pip install nvidia-cufile for CUDA 13, or nvidia-cufile-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cufile"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(CUfileError_t)]
    pub struct Cufile;

    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileHandleRegister>.
    fn cuFileHandleRegister(fh: *mut CUfileHandle_t, descr: *mut CUfileDescr_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileHandleDeregister>.
    fn cuFileHandleDeregister(fh: CUfileHandle_t);
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBufRegister>.
    fn cuFileBufRegister(bufPtr_base: *const c_void, length: usize, flags: c_int) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBufDeregister>.
    fn cuFileBufDeregister(bufPtr_base: *const c_void) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileRead>.
    fn cuFileRead(
        fh: CUfileHandle_t,
        bufPtr_base: *mut c_void,
        size: usize,
        file_offset: off_t,
        bufPtr_offset: off_t,
    ) -> isize;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileWrite>.
    fn cuFileWrite(
        fh: CUfileHandle_t,
        bufPtr_base: *const c_void,
        size: usize,
        file_offset: off_t,
        bufPtr_offset: off_t,
    ) -> isize;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverOpen>.
    fn cuFileDriverOpen() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverClose>.
    #[link_name = "cuFileDriverClose_v2"]
    fn cuFileDriverClose() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverClose_v2>.
    fn cuFileDriverClose_v2() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileUseCount>.
    fn cuFileUseCount() -> c_long;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverGetProperties>.
    fn cuFileDriverGetProperties(props: *mut CUfileDrvProps_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverSetPollMode>.
    fn cuFileDriverSetPollMode(poll: CBool, poll_threshold_size: usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverSetMaxDirectIOSize>.
    fn cuFileDriverSetMaxDirectIOSize(max_direct_io_size: usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverSetMaxCacheSize>.
    fn cuFileDriverSetMaxCacheSize(max_cache_size: usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverSetMaxPinnedMemSize>.
    fn cuFileDriverSetMaxPinnedMemSize(max_pinned_size: usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBatchIOSetUp>.
    fn cuFileBatchIOSetUp(batch_idp: *mut CUfileBatchHandle_t, nr: c_uint) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBatchIOSubmit>.
    fn cuFileBatchIOSubmit(
        batch_idp: CUfileBatchHandle_t,
        nr: c_uint,
        iocbp: *mut CUfileIOParams_t,
        flags: c_uint,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBatchIOGetStatus>.
    fn cuFileBatchIOGetStatus(
        batch_idp: CUfileBatchHandle_t,
        min_nr: c_uint,
        nr: *mut c_uint,
        iocbp: *mut CUfileIOEvents_t,
        timeout: *mut timespec,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBatchIOCancel>.
    fn cuFileBatchIOCancel(batch_idp: CUfileBatchHandle_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileBatchIODestroy>.
    fn cuFileBatchIODestroy(batch_idp: CUfileBatchHandle_t);
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileReadAsync>.
    #[since(1.14)]
    fn cuFileReadAsync(
        fh: CUfileHandle_t,
        bufPtr_base: *mut c_void,
        size_p: *mut usize,
        file_offset_p: *mut off_t,
        bufPtr_offset_p: *mut off_t,
        bytes_read_p: *mut isize,
        stream: CUstream,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileWriteAsync>.
    #[since(1.14)]
    fn cuFileWriteAsync(
        fh: CUfileHandle_t,
        bufPtr_base: *mut c_void,
        size_p: *mut usize,
        file_offset_p: *mut off_t,
        bufPtr_offset_p: *mut off_t,
        bytes_written_p: *mut isize,
        stream: CUstream,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileStreamRegister>.
    #[since(1.14)]
    fn cuFileStreamRegister(stream: CUstream, flags: c_uint) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileStreamDeregister>.
    #[since(1.14)]
    fn cuFileStreamDeregister(stream: CUstream) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileReadv>.
    #[since(1.20)]
    fn cuFileReadv(
        fh: CUfileHandle_t,
        iov: *const CUfileIOVec_t,
        iovcnt: usize,
        file_offset: off_t,
        flags: c_uint,
    ) -> isize;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileWritev>.
    #[since(1.20)]
    fn cuFileWritev(
        fh: CUfileHandle_t,
        iov: *const CUfileIOVec_t,
        iovcnt: usize,
        file_offset: off_t,
        flags: c_uint,
    ) -> isize;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetVersion>.
    #[since(1.14)]
    fn cuFileGetVersion(version: *mut c_int) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileExportPCIeTopology>.
    #[since(1.20)]
    fn cuFileExportPCIeTopology(filename: *const c_char) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterSizeT>.
    #[since(1.14)]
    fn cuFileGetParameterSizeT(
        param: CUFileSizeTConfigParameter_t,
        value: *mut usize,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterBool>.
    #[since(1.14)]
    fn cuFileGetParameterBool(
        param: CUFileBoolConfigParameter_t,
        value: *mut CBool,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterString>.
    #[since(1.14)]
    fn cuFileGetParameterString(
        param: CUFileStringConfigParameter_t,
        desc_str: *mut c_char,
        len: c_int,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterMinMaxValue>.
    #[since(1.15)]
    fn cuFileGetParameterMinMaxValue(
        param: CUFileSizeTConfigParameter_t,
        min_value: *mut usize,
        max_value: *mut usize,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetParameterSizeT>.
    #[since(1.14)]
    fn cuFileSetParameterSizeT(param: CUFileSizeTConfigParameter_t, value: usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetParameterBool>.
    #[since(1.14)]
    fn cuFileSetParameterBool(param: CUFileBoolConfigParameter_t, value: CBool) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetParameterString>.
    #[since(1.14)]
    fn cuFileSetParameterString(
        param: CUFileStringConfigParameter_t,
        desc_str: *const c_char,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetStatsLevel>.
    #[since(1.15)]
    fn cuFileSetStatsLevel(level: c_int) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetStatsLevel>.
    #[since(1.15)]
    fn cuFileGetStatsLevel(level: *mut c_int) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileStatsStart>.
    #[since(1.15)]
    fn cuFileStatsStart() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileStatsStop>.
    #[since(1.15)]
    fn cuFileStatsStop() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileStatsReset>.
    #[since(1.15)]
    fn cuFileStatsReset() -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetStatsL1>.
    #[since(1.15)]
    fn cuFileGetStatsL1(stats: *mut CUfileStatsLevel1_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetStatsL2>.
    #[since(1.15)]
    fn cuFileGetStatsL2(stats: *mut CUfileStatsLevel2_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetStatsL3>.
    #[since(1.15)]
    fn cuFileGetStatsL3(stats: *mut CUfileStatsLevel3_t) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetBARSizeInKB>.
    #[since(1.15)]
    fn cuFileGetBARSizeInKB(gpuIndex: c_int, barSize: *mut usize) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetParameterPosixPoolSlabArray>.
    #[since(1.15)]
    fn cuFileSetParameterPosixPoolSlabArray(
        size_values: *const usize,
        count_values: *const usize,
        len: c_int,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterPosixPoolSlabArray>.
    #[since(1.15)]
    fn cuFileGetParameterPosixPoolSlabArray(
        size_values: *mut usize,
        count_values: *mut usize,
        len: c_int,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileSetParameterGpuBounceBufferSlabArray>.
    #[since(1.20)]
    fn cuFileSetParameterGpuBounceBufferSlabArray(
        size_values: *const usize,
        count_values: *const usize,
        len: c_int,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileGetParameterGpuBounceBufferSlabArray>.
    #[since(1.20)]
    fn cuFileGetParameterGpuBounceBufferSlabArray(
        size_values: *mut usize,
        count_values: *mut usize,
        len: c_int,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverGetP2PFlags>.
    #[since(1.20)]
    fn cuFileDriverGetP2PFlags(
        status_flag: CUfileDriverStatusFlags_t,
        p2p_flags: *mut CUfileP2PFlags_t,
    ) -> CUfileError_t;
    /// See <https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html#:~:text=cuFileDriverSetP2PFlags>.
    #[since(1.20)]
    fn cuFileDriverSetP2PFlags(
        status_flag: CUfileDriverStatusFlags_t,
        p2p_flags: CUfileP2PFlags_t,
    ) -> CUfileError_t;
}
