// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_uint, c_ushort, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[cfg(not(any(all(target_os = "linux", target_arch = "aarch64", target_endian = "little"), all(target_os = "windows", target_arch = "x86_64"))))]
#[rustfmt::skip]
#[allow(dead_code, non_camel_case_types)]
pub type wchar_t = c_int;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[cfg(all(target_os = "linux", target_arch = "aarch64", target_endian = "little"))]
#[rustfmt::skip]
#[allow(dead_code, non_camel_case_types)]
pub type wchar_t = c_uint;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[cfg(all(target_os = "windows", target_arch = "x86_64"))]
#[allow(dead_code, non_camel_case_types)]
pub type wchar_t = c_ushort;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxRangeId_t = u64;

native_incomplete! {
    /// `struct nvtxDomainRegistration_st` is never defined, so this can only be pointed to.
    pub struct nvtxDomainRegistration_st;
}

/// `struct nvtxDomainRegistration_st` is never defined, so this can only be pointed to.
///
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxDomainRegistration = nvtxDomainRegistration_st;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxDomainHandle_t = *mut nvtxDomainRegistration;

native_incomplete! {
    /// `struct nvtxStringRegistration_st` is never defined, so this can only be pointed to.
    pub struct nvtxStringRegistration_st;
}

/// `struct nvtxStringRegistration_st` is never defined, so this can only be pointed to.
///
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxStringRegistration = nvtxStringRegistration_st;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxStringHandle_t = *mut nvtxStringRegistration;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxColorType_t: u32 {
        NVTX_COLOR_UNKNOWN = 0,
        NVTX_COLOR_ARGB = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVTX_COLOR_UNKNOWN: nvtxColorType_t = nvtxColorType_t::NVTX_COLOR_UNKNOWN;
#[allow(dead_code, missing_docs)]
pub const NVTX_COLOR_ARGB: nvtxColorType_t = nvtxColorType_t::NVTX_COLOR_ARGB;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxMessageType_t: u32 {
        NVTX_MESSAGE_UNKNOWN = 0,
        NVTX_MESSAGE_TYPE_ASCII = 1,
        NVTX_MESSAGE_TYPE_UNICODE = 2,
        NVTX_MESSAGE_TYPE_REGISTERED = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVTX_MESSAGE_UNKNOWN: nvtxMessageType_t = nvtxMessageType_t::NVTX_MESSAGE_UNKNOWN;
#[allow(dead_code, missing_docs)]
pub const NVTX_MESSAGE_TYPE_ASCII: nvtxMessageType_t = nvtxMessageType_t::NVTX_MESSAGE_TYPE_ASCII;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_MESSAGE_TYPE_UNICODE: nvtxMessageType_t = nvtxMessageType_t::NVTX_MESSAGE_TYPE_UNICODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_MESSAGE_TYPE_REGISTERED: nvtxMessageType_t = nvtxMessageType_t::NVTX_MESSAGE_TYPE_REGISTERED;

native_union! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[tag(i32)]
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 8, align = 8)]
    pub union nvtxMessageValue_t {
        #[when(1 /* NVTX_MESSAGE_TYPE_ASCII */)]
        ascii: *const c_char => 0,
        #[when(2 /* NVTX_MESSAGE_TYPE_UNICODE */)]
        unicode: *const wchar_t => 0,
        #[when(3 /* NVTX_MESSAGE_TYPE_REGISTERED */)]
        registered: nvtxStringHandle_t => 0,
    }
}

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxPayloadType_t: u32 {
        NVTX_PAYLOAD_UNKNOWN = 0,
        NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1,
        NVTX_PAYLOAD_TYPE_INT64 = 2,
        NVTX_PAYLOAD_TYPE_DOUBLE = 3,
        NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4,
        NVTX_PAYLOAD_TYPE_INT32 = 5,
        NVTX_PAYLOAD_TYPE_FLOAT = 6,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVTX_PAYLOAD_UNKNOWN: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_UNSIGNED_INT64;
#[allow(dead_code, missing_docs)]
pub const NVTX_PAYLOAD_TYPE_INT64: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_INT64;
#[allow(dead_code, missing_docs)]
pub const NVTX_PAYLOAD_TYPE_DOUBLE: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_DOUBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_UNSIGNED_INT32;
#[allow(dead_code, missing_docs)]
pub const NVTX_PAYLOAD_TYPE_INT32: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_INT32;
#[allow(dead_code, missing_docs)]
pub const NVTX_PAYLOAD_TYPE_FLOAT: nvtxPayloadType_t = nvtxPayloadType_t::NVTX_PAYLOAD_TYPE_FLOAT;

native_union! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[tag(i32)]
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 8, align = 8)]
    pub union payload_t {
        #[when(1 /* NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 */)]
        ullValue: u64 => 0,
        #[when(2 /* NVTX_PAYLOAD_TYPE_INT64 */)]
        llValue: i64 => 0,
        #[when(3 /* NVTX_PAYLOAD_TYPE_DOUBLE */)]
        dValue: f64 => 0,
        #[when(4 /* NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 */)]
        uiValue: u32 => 0,
        #[when(5 /* NVTX_PAYLOAD_TYPE_INT32 */)]
        iValue: i32 => 0,
        #[when(6 /* NVTX_PAYLOAD_TYPE_FLOAT */)]
        fValue: f32 => 0,
    }
}

native_struct! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 48, align = 8)]
    pub struct nvtxEventAttributes_v2 {
        #[default(3 /* NVTX_VERSION */)]
        version: u16 => 0,
        #[default(Self::SIZEOF as u16)]
        size: u16 => 2,
        category: u32 => 4,
        colorType: i32 => 8,
        color: u32 => 12,
        payloadType: i32 => 16,
        reserved0: i32 => 20,
        #[tagged_by(payloadType)]
        payload: payload_t => 24,
        messageType: i32 => 32,
        #[tagged_by(messageType)]
        message: nvtxMessageValue_t => 40,
    }
}

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxEventAttributes_t = nvtxEventAttributes_v2;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceGenericType_t: u32 {
        NVTX_RESOURCE_TYPE_UNKNOWN = 0,
        NVTX_RESOURCE_TYPE_GENERIC_POINTER = 65537,
        NVTX_RESOURCE_TYPE_GENERIC_HANDLE = 65538,
        NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE = 65539,
        NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX = 65540,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_UNKNOWN: nvtxResourceGenericType_t = nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_GENERIC_POINTER: nvtxResourceGenericType_t = nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_GENERIC_POINTER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_GENERIC_HANDLE: nvtxResourceGenericType_t = nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_GENERIC_HANDLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: nvtxResourceGenericType_t = nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: nvtxResourceGenericType_t = nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX;

native_union! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 8, align = 8)]
    pub union identifier_t {
        pValue: *const c_void => 0,
        ullValue: u64 => 0,
    }
}

native_struct! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 32, align = 8)]
    pub struct nvtxResourceAttributes_v0 {
        #[default(3 /* NVTX_VERSION */)]
        version: u16 => 0,
        #[default(Self::SIZEOF as u16)]
        size: u16 => 2,
        identifierType: i32 => 4,
        identifier: identifier_t => 8,
        messageType: i32 => 16,
        #[tagged_by(messageType)]
        message: nvtxMessageValue_t => 24,
    }
}

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxResourceAttributes_t = nvtxResourceAttributes_v0;

native_handle! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub struct nvtxResourceHandle_t;
}

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type CUdevice_v1 = c_int;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub type CUdevice = CUdevice_v1;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUcontext;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUcontext>() == 8 && core::mem::align_of::<CUcontext>() == 8,
    "`crate::cuda::CUcontext` differs from C's `CUcontext` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUevent;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUevent>() == 8 && core::mem::align_of::<CUevent>() == 8,
    "`crate::cuda::CUevent` differs from C's `CUevent` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUstream;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<CUstream>() == 8 && core::mem::align_of::<CUstream>() == 8,
    "`crate::cuda::CUstream` differs from C's `CUstream` in size or alignment"
);

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceCUDAType_t: u32 {
        NVTX_RESOURCE_TYPE_CUDA_DEVICE = 262145,
        NVTX_RESOURCE_TYPE_CUDA_CONTEXT = 262146,
        NVTX_RESOURCE_TYPE_CUDA_STREAM = 262147,
        NVTX_RESOURCE_TYPE_CUDA_EVENT = 262148,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDA_DEVICE: nvtxResourceCUDAType_t = nvtxResourceCUDAType_t::NVTX_RESOURCE_TYPE_CUDA_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDA_CONTEXT: nvtxResourceCUDAType_t = nvtxResourceCUDAType_t::NVTX_RESOURCE_TYPE_CUDA_CONTEXT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDA_STREAM: nvtxResourceCUDAType_t = nvtxResourceCUDAType_t::NVTX_RESOURCE_TYPE_CUDA_STREAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDA_EVENT: nvtxResourceCUDAType_t = nvtxResourceCUDAType_t::NVTX_RESOURCE_TYPE_CUDA_EVENT;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaStream_t = CUstream;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type cudaEvent_t = CUevent;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceCUDARTType_t: u32 {
        NVTX_RESOURCE_TYPE_CUDART_DEVICE = 327680,
        NVTX_RESOURCE_TYPE_CUDART_STREAM = 327681,
        NVTX_RESOURCE_TYPE_CUDART_EVENT = 327682,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDART_DEVICE: nvtxResourceCUDARTType_t = nvtxResourceCUDARTType_t::NVTX_RESOURCE_TYPE_CUDART_DEVICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDART_STREAM: nvtxResourceCUDARTType_t = nvtxResourceCUDARTType_t::NVTX_RESOURCE_TYPE_CUDART_STREAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_CUDART_EVENT: nvtxResourceCUDARTType_t = nvtxResourceCUDARTType_t::NVTX_RESOURCE_TYPE_CUDART_EVENT;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceSyncPosixThreadType_t: u32 {
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX = 196609,
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION = 196610,
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK = 196611,
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER = 196612,
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK = 196613,
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE = 196614,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE: nvtxResourceSyncPosixThreadType_t = nvtxResourceSyncPosixThreadType_t::NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceSyncWindowsType_t: u32 {
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX = 131073,
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE = 131074,
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT = 131075,
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION = 131076,
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK = 131077,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX: nvtxResourceSyncWindowsType_t = nvtxResourceSyncWindowsType_t::NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE: nvtxResourceSyncWindowsType_t = nvtxResourceSyncWindowsType_t::NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT: nvtxResourceSyncWindowsType_t = nvtxResourceSyncWindowsType_t::NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION: nvtxResourceSyncWindowsType_t = nvtxResourceSyncWindowsType_t::NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK: nvtxResourceSyncWindowsType_t = nvtxResourceSyncWindowsType_t::NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK;

native_enum! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub enum nvtxResourceSyncLinuxType_t: u32 {
        NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX = 131073,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX = 131074,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE = 131075,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION = 131076,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK = 131077,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK = 131078,
        NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU = 131079,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU: nvtxResourceSyncLinuxType_t = nvtxResourceSyncLinuxType_t::NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxResourceSyncAndroidType_t = nvtxResourceSyncLinuxType_t;

native_handle! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    pub struct nvtxSyncUser_t;
}

native_struct! {
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[doctest(native_struct::cuda::nvtx)]
    #[layout(size = 16, align = 8)]
    pub struct nvtxSyncUserAttributes_v0 {
        #[default(3 /* NVTX_VERSION */)]
        version: u16 => 0,
        #[default(Self::SIZEOF as u16)]
        size: u16 => 2,
        messageType: i32 => 4,
        #[tagged_by(messageType)]
        message: nvtxMessageValue_t => 8,
    }
}

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvtxSyncUserAttributes_t = nvtxSyncUserAttributes_v0;

/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_VERSION: c_int = 3;
/// Since 13.0.
///
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_NULLPTR: *mut c_void = core::ptr::null_mut();
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_SUCCESS: c_int = 0;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_FAIL: c_int = 1;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_INIT_LOAD_PROPERTY: c_int = 2;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_INIT_ACCESS_LIBRARY: c_int = 3;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_INIT_LOAD_LIBRARY: c_int = 4;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: c_int = 5;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: c_int = 6;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: c_int = 7;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_EVENT_ATTRIB_STRUCT_SIZE: u16 = 48;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_NO_PUSH_POP_TRACKING: c_int = -2;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_CLASS_GENERIC: c_int = 1;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: u16 = 32;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_CLASS_CUDA: c_int = 4;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_CLASS_CUDART: c_int = 5;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE: u16 = 16;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_CLASS_SYNC_OS: c_int = 2;
/// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
#[allow(dead_code)]
pub const NVTX_RESOURCE_CLASS_SYNC_PTHREAD: c_int = 3;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[env = "NATIVE_STRUCT_LIBNVTX"]
    #[candidates(cfg(unix), "libnvtx3interop.so.1", "libnvToolsExt.so.1")]
    #[candidates(cfg(windows), "nvtx3interop.dll", "nvToolsExt64_1.dll")]
    #[title = "NVTX"]
    #[install = "pip install nvidia-nvtx for CUDA 13, or nvidia-nvtx-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/nvtx"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    pub struct Nvtx;

    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxInitialize(reserved: *const c_void);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainMarkEx(domain: nvtxDomainHandle_t, eventAttrib: *const nvtxEventAttributes_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxMarkEx(eventAttrib: *const nvtxEventAttributes_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxMarkA(message: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxMarkW(message: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRangeStartEx(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> nvtxRangeId_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangeStartEx(eventAttrib: *const nvtxEventAttributes_t) -> nvtxRangeId_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangeStartA(message: *const c_char) -> nvtxRangeId_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangeStartW(message: *const wchar_t) -> nvtxRangeId_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRangeEnd(domain: nvtxDomainHandle_t, id: nvtxRangeId_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangeEnd(id: nvtxRangeId_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRangePushEx(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangePushEx(eventAttrib: *const nvtxEventAttributes_t) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangePushA(message: *const c_char) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangePushW(message: *const wchar_t) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRangePop(domain: nvtxDomainHandle_t) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxRangePop() -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainResourceCreate(
        domain: nvtxDomainHandle_t,
        attribs: *mut nvtxResourceAttributes_t,
    ) -> nvtxResourceHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainResourceDestroy(resource: nvtxResourceHandle_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainNameCategoryA(domain: nvtxDomainHandle_t, category: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainNameCategoryW(domain: nvtxDomainHandle_t, category: u32, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCategoryA(category: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCategoryW(category: u32, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameOsThreadA(threadId: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameOsThreadW(threadId: u32, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRegisterStringA(
        domain: nvtxDomainHandle_t,
        string: *const c_char,
    ) -> nvtxStringHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainRegisterStringW(
        domain: nvtxDomainHandle_t,
        string: *const wchar_t,
    ) -> nvtxStringHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainCreateA(name: *const c_char) -> nvtxDomainHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainCreateW(name: *const wchar_t) -> nvtxDomainHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainDestroy(domain: nvtxDomainHandle_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuDeviceA(device: CUdevice, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuDeviceW(device: CUdevice, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuContextA(context: CUcontext, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuContextW(context: CUcontext, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuStreamA(stream: CUstream, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuStreamW(stream: CUstream, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuEventA(event: CUevent, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCuEventW(event: CUevent, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaDeviceA(device: c_int, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaDeviceW(device: c_int, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaStreamA(stream: cudaStream_t, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaStreamW(stream: cudaStream_t, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaEventA(event: cudaEvent_t, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxNameCudaEventW(event: cudaEvent_t, name: *const wchar_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserCreate(
        domain: nvtxDomainHandle_t,
        attribs: *const nvtxSyncUserAttributes_t,
    ) -> nvtxSyncUser_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserDestroy(handle: nvtxSyncUser_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserAcquireStart(handle: nvtxSyncUser_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserAcquireFailed(handle: nvtxSyncUser_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserAcquireSuccess(handle: nvtxSyncUser_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    fn nvtxDomainSyncUserReleasing(handle: nvtxSyncUser_t);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxMarkA"]
    fn nvtxMark(message: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxRangeStartA"]
    fn nvtxRangeStart(message: *const c_char) -> nvtxRangeId_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxRangePushA"]
    fn nvtxRangePush(message: *const c_char) -> c_int;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCategoryA"]
    fn nvtxNameCategory(category: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameOsThreadA"]
    fn nvtxNameOsThread(threadId: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxDomainCreateA"]
    fn nvtxDomainCreate(name: *const c_char) -> nvtxDomainHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxDomainRegisterStringA"]
    fn nvtxDomainRegisterString(
        domain: nvtxDomainHandle_t,
        string: *const c_char,
    ) -> nvtxStringHandle_t;
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxDomainNameCategoryA"]
    fn nvtxDomainNameCategory(domain: nvtxDomainHandle_t, category: u32, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCuDeviceA"]
    fn nvtxNameCuDevice(device: CUdevice, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCuContextA"]
    fn nvtxNameCuContext(context: CUcontext, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCuStreamA"]
    fn nvtxNameCuStream(stream: CUstream, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCuEventA"]
    fn nvtxNameCuEvent(event: CUevent, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCudaDeviceA"]
    fn nvtxNameCudaDevice(device: c_int, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCudaStreamA"]
    fn nvtxNameCudaStream(stream: cudaStream_t, name: *const c_char);
    /// See <https://nvidia.github.io/NVTX/doxygen/index.html>.
    #[link_name = "nvtxNameCudaEventA"]
    fn nvtxNameCudaEvent(event: cudaEvent_t, name: *const c_char);
}
