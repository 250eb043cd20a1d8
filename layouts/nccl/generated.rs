// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_uint, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUstream as cudaStream_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaStream_t>() == 8 && core::mem::align_of::<cudaStream_t>() == 8,
    "`crate::cuda::CUstream` differs from C's `cudaStream_t` in size or alignment"
);

#[allow(deprecated, unused_imports)]
#[rustfmt::skip]
pub use crate::cuda::CUevent as cudaEvent_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<cudaEvent_t>() == 8 && core::mem::align_of::<cudaEvent_t>() == 8,
    "`crate::cuda::CUevent` differs from C's `cudaEvent_t` in size or alignment"
);

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclComm_t>.
    pub struct ncclComm_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWindow_t>.
    #[since(2.32)]
    pub struct ncclWindow_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclUniqueId>.
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 128, align = 1)]
    pub struct ncclUniqueId {
        internal: [c_char; 128] => 0,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclResult_t>.
    pub enum ncclResult_t: u32 {
        ncclSuccess = 0,
        ncclUnhandledCudaError = 1,
        ncclSystemError = 2,
        ncclInternalError = 3,
        ncclInvalidArgument = 4,
        ncclInvalidUsage = 5,
        ncclRemoteError = 6,
        ncclInProgress = 7,
        #[since(2.32)]
        ncclTimeout = 8,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclSuccess: ncclResult_t = ncclResult_t::ncclSuccess;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclUnhandledCudaError: ncclResult_t = ncclResult_t::ncclUnhandledCudaError;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclSystemError: ncclResult_t = ncclResult_t::ncclSystemError;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInternalError: ncclResult_t = ncclResult_t::ncclInternalError;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInvalidArgument: ncclResult_t = ncclResult_t::ncclInvalidArgument;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInvalidUsage: ncclResult_t = ncclResult_t::ncclInvalidUsage;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclRemoteError: ncclResult_t = ncclResult_t::ncclRemoteError;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInProgress: ncclResult_t = ncclResult_t::ncclInProgress;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclTimeout: ncclResult_t = ncclResult_t::ncclTimeout;

native_flags! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclHostCftMode_t>.
    #[since(2.32)]
    pub struct ncclHostCftMode_t: i32 {
        ncclHostCftDefault = -2147483648,
        ncclHostCftEnable = 0x1,
        ncclHostCftDisable = 0x2,
        ncclHostCftFallback = 0x3,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclHostCftDefault: ncclHostCftMode_t = ncclHostCftMode_t::ncclHostCftDefault;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclHostCftEnable: ncclHostCftMode_t = ncclHostCftMode_t::ncclHostCftEnable;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclHostCftDisable: ncclHostCftMode_t = ncclHostCftMode_t::ncclHostCftDisable;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclHostCftFallback: ncclHostCftMode_t = ncclHostCftMode_t::ncclHostCftFallback;

native_flags! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclNvlsHostMode_t>.
    #[since(2.32)]
    pub struct ncclNvlsHostMode_t: i32 {
        ncclNvlsHostModeDefault = -2147483648,
        ncclNvlsHostModeEnable = 0x0,
        ncclNvlsHostModeDisableTransport = 0x1,
        ncclNvlsHostModeDisableSymmetricMultimem = 0x2,
        ncclNvlsHostModeDisable = 0x7fffffff,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNvlsHostModeDefault: ncclNvlsHostMode_t = ncclNvlsHostMode_t::ncclNvlsHostModeDefault;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNvlsHostModeEnable: ncclNvlsHostMode_t = ncclNvlsHostMode_t::ncclNvlsHostModeEnable;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const ncclNvlsHostModeDisableTransport: ncclNvlsHostMode_t = ncclNvlsHostMode_t::ncclNvlsHostModeDisableTransport;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const ncclNvlsHostModeDisableSymmetricMultimem: ncclNvlsHostMode_t = ncclNvlsHostMode_t::ncclNvlsHostModeDisableSymmetricMultimem;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNvlsHostModeDisable: ncclNvlsHostMode_t = ncclNvlsHostMode_t::ncclNvlsHostModeDisable;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfig_v23100>.
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 120, align = 8)]
    pub struct ncclConfig_v23100 {
        #[default(core::mem::size_of::<ncclConfig_t>())]
        size: usize => 0,
        #[default(0xcafebeef)]
        magic: c_uint => 8,
        #[default(23207)]
        version: c_uint => 12,
        #[default(-2147483647 - 1)]
        blocking: c_int => 16,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        cgaClusterSize: c_int => 20,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        minCTAs: c_int => 24,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        maxCTAs: c_int => 28,
        #[since(2.27)]
        #[default(core::ptr::null())]
        netName: *const c_char => 32,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        splitShare: c_int => 40,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        trafficClass: c_int => 44,
        #[since(2.27)]
        #[default(core::ptr::null())]
        commName: *const c_char => 48,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        collnetEnable: c_int => 56,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        CTAPolicy: c_int => 60,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        shrinkShare: c_int => 64,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        nvlsCTAs: c_int => 68,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        nChannelsPerNetPeer: c_int => 72,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        nvlinkCentricSched: c_int => 76,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        graphUsageMode: c_int => 80,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        numRmaCtx: c_int => 84,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        maxP2pPeers: c_int => 88,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        graphStreamOrdering: c_int => 92,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        launchOrderImplicit: c_int => 96,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        numRmaSig: c_int => 100,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        rmaEagerInit: c_int => 104,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        hostCftMode: c_int => 108,
        #[since(2.32)]
        #[default(-2147483647 - 1)]
        nvlsHostMode: c_int => 112,
    }
}

/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfig_t>.
#[allow(dead_code, non_camel_case_types)]
pub type ncclConfig_t = ncclConfig_v23100;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfigExt>.
    #[since(2.32)]
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 24, align = 8)]
    pub struct ncclConfigExt {
        next: *mut ncclConfigExt => 0,
        key: struct {
            vendorId: c_int => 8,
            optionId: c_int => 12,
        },
        val: union {
            i: c_int => 16,
            s: *const c_char => 16,
            raw: *mut c_void => 16,
        },
    }
}

/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfigExt_t>.
#[allow(dead_code, non_camel_case_types)]
pub type ncclConfigExt_t = ncclConfigExt;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCollConfig_v23200>.
    #[since(2.32)]
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 72, align = 8)]
    pub struct ncclCollConfig_v23200 {
        #[default(core::mem::size_of::<ncclCollConfig_t>())]
        size: usize => 0,
        #[default(0xcafebeef)]
        magic: c_uint => 8,
        #[default(23207)]
        version: c_uint => 12,
        #[default(core::ptr::null_mut())]
        ext: *mut ncclConfigExt_t => 16,
        #[default(-2147483647 - 1)]
        minCTAs: c_int => 24,
        #[default(-2147483647 - 1)]
        maxCTAs: c_int => 28,
        #[default(-2147483647 - 1)]
        nvlsCTAs: c_int => 32,
        #[default(-2147483647 - 1)]
        cgaClusterSize: c_int => 36,
        #[default(core::ptr::null())]
        algSelection: *const c_char => 40,
        #[default(1)]
        forceAlgSelection: c_int => 48,
        #[default(-2147483647 - 1)]
        CTAPolicy: c_int => 52,
        userProfilerTag: u64 => 56,
        #[default(cudaEvent_t(core::ptr::null_mut()))]
        launchCompletionEvent: cudaEvent_t => 64,
    }
}

/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCollConfig_t>.
#[allow(dead_code, non_camel_case_types)]
pub type ncclCollConfig_t = ncclCollConfig_v23200;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSimInfo_v22200>.
    #[since(2.27)]
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 24, align = 8)]
    pub struct ncclSimInfo_v22200 {
        #[default(core::mem::size_of::<ncclSimInfo_t>())]
        size: usize => 0,
        #[default(0x74685283)]
        magic: c_uint => 8,
        #[default(23207)]
        version: c_uint => 12,
        #[default(-1.0)]
        estimatedTime: f32 => 16,
    }
}

/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSimInfo_t>.
#[allow(dead_code, non_camel_case_types)]
pub type ncclSimInfo_t = ncclSimInfo_v22200;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommMemStat_t>.
    #[since(2.32)]
    pub enum ncclCommMemStat_t: u32 {
        ncclStatGpuMemSuspend = 0,
        ncclStatGpuMemSuspended = 1,
        ncclStatGpuMemPersist = 2,
        ncclStatGpuMemTotal = 3,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclStatGpuMemSuspend: ncclCommMemStat_t = ncclCommMemStat_t::ncclStatGpuMemSuspend;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclStatGpuMemSuspended: ncclCommMemStat_t = ncclCommMemStat_t::ncclStatGpuMemSuspended;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclStatGpuMemPersist: ncclCommMemStat_t = ncclCommMemStat_t::ncclStatGpuMemPersist;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclStatGpuMemTotal: ncclCommMemStat_t = ncclCommMemStat_t::ncclStatGpuMemTotal;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOp_dummy_t>.
    pub enum ncclRedOp_dummy_t: u32 {
        ncclNumOps_dummy = 5,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNumOps_dummy: ncclRedOp_dummy_t = ncclRedOp_dummy_t::ncclNumOps_dummy;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOp_t>.
    pub enum ncclRedOp_t: u32 {
        ncclSum = 0,
        ncclProd = 1,
        ncclMax = 2,
        ncclMin = 3,
        ncclAvg = 4,
        ncclNumOps = 5,
        ncclMaxRedOp = 2147483647,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclSum: ncclRedOp_t = ncclRedOp_t::ncclSum;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclProd: ncclRedOp_t = ncclRedOp_t::ncclProd;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclMax: ncclRedOp_t = ncclRedOp_t::ncclMax;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclMin: ncclRedOp_t = ncclRedOp_t::ncclMin;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclAvg: ncclRedOp_t = ncclRedOp_t::ncclAvg;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNumOps: ncclRedOp_t = ncclRedOp_t::ncclNumOps;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclMaxRedOp: ncclRedOp_t = ncclRedOp_t::ncclMaxRedOp;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclDataType_t>.
    pub enum ncclDataType_t: u32 {
        ncclInt8 = 0,
        ncclChar = 0,
        ncclUint8 = 1,
        ncclInt32 = 2,
        ncclInt = 2,
        ncclUint32 = 3,
        ncclInt64 = 4,
        ncclUint64 = 5,
        ncclFloat16 = 6,
        ncclHalf = 6,
        ncclFloat32 = 7,
        ncclFloat = 7,
        ncclFloat64 = 8,
        ncclDouble = 8,
        #[since(2.27)]
        ncclBfloat16 = 9,
        #[since(2.27)]
        ncclFloat8e4m3 = 10,
        #[since(2.27)]
        ncclFloat8e5m2 = 11,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInt8: ncclDataType_t = ncclDataType_t::ncclInt8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclChar: ncclDataType_t = ncclDataType_t::ncclChar;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclUint8: ncclDataType_t = ncclDataType_t::ncclUint8;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInt32: ncclDataType_t = ncclDataType_t::ncclInt32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInt: ncclDataType_t = ncclDataType_t::ncclInt;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclUint32: ncclDataType_t = ncclDataType_t::ncclUint32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclInt64: ncclDataType_t = ncclDataType_t::ncclInt64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclUint64: ncclDataType_t = ncclDataType_t::ncclUint64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat16: ncclDataType_t = ncclDataType_t::ncclFloat16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclHalf: ncclDataType_t = ncclDataType_t::ncclHalf;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat32: ncclDataType_t = ncclDataType_t::ncclFloat32;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat: ncclDataType_t = ncclDataType_t::ncclFloat;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat64: ncclDataType_t = ncclDataType_t::ncclFloat64;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclDouble: ncclDataType_t = ncclDataType_t::ncclDouble;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclBfloat16: ncclDataType_t = ncclDataType_t::ncclBfloat16;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat8e4m3: ncclDataType_t = ncclDataType_t::ncclFloat8e4m3;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclFloat8e5m2: ncclDataType_t = ncclDataType_t::ncclFloat8e5m2;

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclScalarResidence_t>.
    pub enum ncclScalarResidence_t: u32 {
        ncclScalarDevice = 0,
        ncclScalarHostImmediate = 1,
    }
}
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclScalarDevice: ncclScalarResidence_t = ncclScalarResidence_t::ncclScalarDevice;
#[allow(dead_code, missing_docs, non_upper_case_globals)]
#[rustfmt::skip]
pub const ncclScalarHostImmediate: ncclScalarResidence_t = ncclScalarResidence_t::ncclScalarHostImmediate;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWaitSignalDesc_t>.
    #[since(2.32)]
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 16, align = 4)]
    pub struct ncclWaitSignalDesc_t {
        opCnt: c_int => 0,
        peer: c_int => 4,
        sigIdx: c_int => 8,
        ctx: c_int => 12,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclEncryptionMode_t>.
    #[since(2.32)]
    pub enum ncclEncryptionMode_t: u32 {
        NCCL_ENCRYPTION_MODE_NONE = 0,
        NCCL_ENCRYPTION_MODE_PSK = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NCCL_ENCRYPTION_MODE_NONE: ncclEncryptionMode_t = ncclEncryptionMode_t::NCCL_ENCRYPTION_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NCCL_ENCRYPTION_MODE_PSK: ncclEncryptionMode_t = ncclEncryptionMode_t::NCCL_ENCRYPTION_MODE_PSK;

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclEncryptionConfig_v23200>.
    #[since(2.32)]
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 32, align = 8)]
    pub struct ncclEncryptionConfig_v23200 {
        #[default(core::mem::size_of::<ncclEncryptionConfig_t>())]
        size: usize => 0,
        #[default(0xcafebeef)]
        magic: c_uint => 8,
        #[default(23207)]
        version: c_uint => 12,
        #[default(NCCL_ENCRYPTION_MODE_NONE.0 as c_int)]
        mode: c_int => 16,
        #[default(core::ptr::null())]
        psk: *const c_char => 24,
    }
}

/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclEncryptionConfig_t>.
#[allow(dead_code, non_camel_case_types)]
pub type ncclEncryptionConfig_t = ncclEncryptionConfig_v23200;

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamHandle_t>.
    #[since(2.32)]
    pub struct ncclParamHandle_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWindow_t>.
    #[since(2.27)]
    pub struct ncclWindow_t_v2_27;
}

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfig_v22700>.
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 72, align = 8)]
    pub struct ncclConfig_v22700 {
        #[default(core::mem::size_of::<ncclConfig_t>())]
        size: usize => 0,
        #[default(0xcafebeef)]
        magic: c_uint => 8,
        #[default(22707)]
        version: c_uint => 12,
        #[default(-2147483647 - 1)]
        blocking: c_int => 16,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        cgaClusterSize: c_int => 20,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        minCTAs: c_int => 24,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        maxCTAs: c_int => 28,
        #[since(2.27)]
        #[default(core::ptr::null())]
        netName: *const c_char => 32,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        splitShare: c_int => 40,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        trafficClass: c_int => 44,
        #[since(2.27)]
        #[default(core::ptr::null())]
        commName: *const c_char => 48,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        collnetEnable: c_int => 56,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        CTAPolicy: c_int => 60,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        shrinkShare: c_int => 64,
        #[since(2.27)]
        #[default(-2147483647 - 1)]
        nvlsCTAs: c_int => 68,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfig_v21400>.
    #[doctest(native_struct::cuda::nccl)]
    #[layout(size = 24, align = 8)]
    pub struct ncclConfig_v21400 {
        #[default(core::mem::size_of::<ncclConfig_t>())]
        size: usize => 0,
        #[default(0xcafebeef)]
        magic: c_uint => 8,
        #[default(21602)]
        version: c_uint => 12,
        #[default(1)]
        blocking: c_int => 16,
    }
}

/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_COMM_NULL>.
#[allow(dead_code)]
pub const NCCL_COMM_NULL: *mut c_void = core::ptr::null_mut();
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_UNIQUE_ID_BYTES>.
#[allow(dead_code)]
pub const NCCL_UNIQUE_ID_BYTES: c_int = 128;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CONFIG_UNDEF_INT>.
#[allow(dead_code)]
pub const NCCL_CONFIG_UNDEF_INT: c_int = -2147483648;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CONFIG_UNDEF_PTR>.
#[allow(dead_code)]
pub const NCCL_CONFIG_UNDEF_PTR: *mut c_void = core::ptr::null_mut();
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SPLIT_NOCOLOR>.
#[allow(dead_code)]
pub const NCCL_SPLIT_NOCOLOR: c_int = -1;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_UNDEF_FLOAT>.
#[allow(dead_code, clippy::approx_constant)]
pub const NCCL_UNDEF_FLOAT: f32 = -1.0;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_API_MAGIC>.
#[allow(dead_code)]
pub const NCCL_API_MAGIC: c_uint = 0xcafebeef;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_DEFAULT>.
#[allow(dead_code)]
pub const NCCL_WIN_DEFAULT: c_int = 0;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_COLL_SYMMETRIC>.
#[allow(dead_code)]
pub const NCCL_WIN_COLL_SYMMETRIC: c_int = 1;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_STRICT_ORDERING>.
#[allow(dead_code)]
pub const NCCL_WIN_STRICT_ORDERING: c_int = 2;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_GIN_ONLY>.
#[allow(dead_code)]
pub const NCCL_WIN_GIN_ONLY: c_int = 4;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_CFT_COUNTED>.
#[allow(dead_code)]
pub const NCCL_WIN_CFT_COUNTED: c_int = 8;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_REQUIRED_ALIGNMENT>.
#[allow(dead_code)]
pub const NCCL_WIN_REQUIRED_ALIGNMENT: c_int = 4096;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_DEFAULT>.
#[allow(dead_code)]
pub const NCCL_CTA_POLICY_DEFAULT: c_int = 0;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_EFFICIENCY>.
#[allow(dead_code)]
pub const NCCL_CTA_POLICY_EFFICIENCY: c_int = 1;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_ZERO>.
#[allow(dead_code)]
pub const NCCL_CTA_POLICY_ZERO: c_int = 2;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SHRINK_DEFAULT>.
#[allow(dead_code)]
pub const NCCL_SHRINK_DEFAULT: c_int = 0;
/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SHRINK_ABORT>.
#[allow(dead_code)]
pub const NCCL_SHRINK_ABORT: c_int = 1;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_REVOKE_DEFAULT>.
#[allow(dead_code)]
pub const NCCL_REVOKE_DEFAULT: c_int = 0;
/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SUSPEND_MEM>.
#[allow(dead_code)]
pub const NCCL_SUSPEND_MEM: c_int = 1;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=>.
    #[env = "NATIVE_STRUCT_LIBNCCL"]
    #[candidates(cfg(unix), "libnccl.so.2")]
    #[title = "NCCL"]
    #[install = "pip install nvidia-nccl-cu13 for CUDA 13, or nvidia-nccl-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/nccl"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "NCCL")]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(ncclResult_t, message = ncclGetErrorString)]
    pub struct Nccl;

    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclMemAlloc>.
    #[since(2.27)]
    fn ncclMemAlloc(ptr: *mut *mut c_void, size: usize) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclMemFree>.
    #[since(2.27)]
    fn ncclMemFree(ptr: *mut c_void) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetVersion>.
    fn ncclGetVersion(version: *mut c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetUniqueId>.
    fn ncclGetUniqueId(uniqueId: *mut ncclUniqueId) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRankConfig>.
    fn ncclCommInitRankConfig(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRank>.
    fn ncclCommInitRank(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitAll>.
    fn ncclCommInitAll(comm: *mut ncclComm_t, ndev: c_int, devlist: *const c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommFinalize>.
    fn ncclCommFinalize(comm: ncclComm_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommDestroy>.
    fn ncclCommDestroy(comm: ncclComm_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommAbort>.
    fn ncclCommAbort(comm: ncclComm_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommRevoke>.
    #[since(2.32)]
    fn ncclCommRevoke(comm: ncclComm_t, revokeFlags: c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommSplit>.
    #[since(2.27)]
    fn ncclCommSplit(
        comm: ncclComm_t,
        color: c_int,
        key: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommShrink>.
    #[since(2.27)]
    fn ncclCommShrink(
        comm: ncclComm_t,
        excludeRanksList: *mut c_int,
        excludeRanksCount: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
        shrinkFlags: c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGetUniqueId>.
    #[since(2.32)]
    fn ncclCommGetUniqueId(comm: ncclComm_t, uniqueId: *mut ncclUniqueId) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGrow>.
    #[since(2.32)]
    fn ncclCommGrow(
        comm: ncclComm_t,
        nRanks: c_int,
        uniqueId: *const ncclUniqueId,
        rank: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRankScalable>.
    #[since(2.27)]
    fn ncclCommInitRankScalable(
        newcomm: *mut ncclComm_t,
        nranks: c_int,
        myrank: c_int,
        nId: c_int,
        commIds: *mut ncclUniqueId,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetErrorString>.
    fn ncclGetErrorString(result: ncclResult_t) -> *const c_char;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetLastError>.
    fn ncclGetLastError(comm: ncclComm_t) -> *const c_char;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGetAsyncError>.
    fn ncclCommGetAsyncError(comm: ncclComm_t, asyncError: *mut ncclResult_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommCount>.
    fn ncclCommCount(comm: ncclComm_t, count: *mut c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommCuDevice>.
    fn ncclCommCuDevice(comm: ncclComm_t, device: *mut c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommUserRank>.
    fn ncclCommUserRank(comm: ncclComm_t, rank: *mut c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommRegister>.
    #[since(2.27)]
    fn ncclCommRegister(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        handle: *mut *mut c_void,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommDeregister>.
    #[since(2.27)]
    fn ncclCommDeregister(comm: ncclComm_t, handle: *mut c_void) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommSuspend>.
    #[since(2.32)]
    fn ncclCommSuspend(comm: ncclComm_t, flags: c_int) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommResume>.
    #[since(2.32)]
    fn ncclCommResume(comm: ncclComm_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommMemStats>.
    #[since(2.32)]
    fn ncclCommMemStats(comm: ncclComm_t, stat: ncclCommMemStat_t, value: *mut u64) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowRegister>.
    #[since(2.32)]
    fn ncclCommWindowRegister(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        win: *mut ncclWindow_t,
        winFlags: c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowDeregister>.
    #[since(2.32)]
    fn ncclCommWindowDeregister(comm: ncclComm_t, win: ncclWindow_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWinGetUserPtr>.
    #[since(2.32)]
    fn ncclWinGetUserPtr(
        comm: ncclComm_t,
        win: ncclWindow_t,
        outUserPtr: *mut *mut c_void,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOpCreatePreMulSum>.
    fn ncclRedOpCreatePreMulSum(
        op: *mut ncclRedOp_t,
        scalar: *mut c_void,
        datatype: ncclDataType_t,
        residence: ncclScalarResidence_t,
        comm: ncclComm_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOpDestroy>.
    fn ncclRedOpDestroy(op: ncclRedOp_t, comm: ncclComm_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduce>.
    fn ncclReduce(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclBcast>.
    fn ncclBcast(
        buff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclBroadcast>.
    fn ncclBroadcast(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllReduce>.
    fn ncclAllReduce(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduceScatter>.
    fn ncclReduceScatter(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllGather>.
    fn ncclAllGather(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAlltoAll>.
    #[since(2.32)]
    fn ncclAlltoAll(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGather>.
    #[since(2.32)]
    fn ncclGather(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclScatter>.
    #[since(2.32)]
    fn ncclScatter(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllReduceConfig>.
    #[since(2.32)]
    fn ncclAllReduceConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclBroadcastConfig>.
    #[since(2.32)]
    fn ncclBroadcastConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduceConfig>.
    #[since(2.32)]
    fn ncclReduceConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllGatherConfig>.
    #[since(2.32)]
    fn ncclAllGatherConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduceScatterConfig>.
    #[since(2.32)]
    fn ncclReduceScatterConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAlltoAllConfig>.
    #[since(2.32)]
    fn ncclAlltoAllConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGatherConfig>.
    #[since(2.32)]
    fn ncclGatherConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclScatterConfig>.
    #[since(2.32)]
    fn ncclScatterConfig(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSend>.
    fn ncclSend(
        sendbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRecv>.
    fn ncclRecv(
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclPutSignal>.
    #[since(2.32)]
    fn ncclPutSignal(
        localbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        peerWin: ncclWindow_t,
        peerWinOffset: usize,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSignal>.
    #[since(2.32)]
    fn ncclSignal(
        peer: c_int,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWaitSignal>.
    #[since(2.32)]
    fn ncclWaitSignal(
        nDesc: c_int,
        signalDescs: *mut ncclWaitSignalDesc_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupStart>.
    fn ncclGroupStart() -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupEnd>.
    fn ncclGroupEnd() -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupSimulateEnd>.
    #[since(2.27)]
    fn ncclGroupSimulateEnd(simInfo: *mut ncclSimInfo_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSetEncryption>.
    #[since(2.32)]
    fn ncclSetEncryption(config: *const ncclEncryptionConfig_t) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamBind>.
    #[since(2.32)]
    fn ncclParamBind(out: *mut ncclParamHandle_t, key: *const c_char) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetI8>.
    #[since(2.32)]
    fn ncclParamGetI8(h: ncclParamHandle_t, out: *mut i8) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetI16>.
    #[since(2.32)]
    fn ncclParamGetI16(h: ncclParamHandle_t, out: *mut i16) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetI32>.
    #[since(2.32)]
    fn ncclParamGetI32(h: ncclParamHandle_t, out: *mut i32) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetI64>.
    #[since(2.32)]
    fn ncclParamGetI64(h: ncclParamHandle_t, out: *mut i64) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetU8>.
    #[since(2.32)]
    fn ncclParamGetU8(h: ncclParamHandle_t, out: *mut u8) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetU16>.
    #[since(2.32)]
    fn ncclParamGetU16(h: ncclParamHandle_t, out: *mut u16) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetU32>.
    #[since(2.32)]
    fn ncclParamGetU32(h: ncclParamHandle_t, out: *mut u32) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetU64>.
    #[since(2.32)]
    fn ncclParamGetU64(h: ncclParamHandle_t, out: *mut u64) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetStr>.
    #[since(2.32)]
    fn ncclParamGetStr(h: ncclParamHandle_t, out: *mut *const c_char) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGet>.
    #[since(2.32)]
    fn ncclParamGet(
        h: ncclParamHandle_t,
        out: *mut c_void,
        maxLen: c_int,
        len: *mut c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetParameter>.
    #[since(2.32)]
    fn ncclParamGetParameter(
        key: *const c_char,
        value: *mut *const c_char,
        valueLen: *mut c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamGetAllParameterKeys>.
    #[since(2.32)]
    fn ncclParamGetAllParameterKeys(
        table: *mut *mut *const c_char,
        tableLen: *mut c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclParamDumpAll>.
    #[since(2.32)]
    fn ncclParamDumpAll();
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclResetDebugInit>.
    #[since(2.27)]
    fn ncclResetDebugInit();
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowRegister>.
    #[link_name = "ncclCommWindowRegister"]
    #[since(2.27)]
    fn ncclCommWindowRegister_v2_27(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        win: *mut ncclWindow_t_v2_27,
        winFlags: c_int,
    ) -> ncclResult_t;
    /// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowDeregister>.
    #[link_name = "ncclCommWindowDeregister"]
    #[since(2.27)]
    fn ncclCommWindowDeregister_v2_27(comm: ncclComm_t, win: ncclWindow_t_v2_27) -> ncclResult_t;
}

/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CONFIG_INITIALIZER>.
#[rustfmt::skip]
#[allow(dead_code, deprecated)]
pub const NCCL_CONFIG_INITIALIZER: ncclConfig_v23100 = ncclConfig_v23100::zeroed()
    .with_size(core::mem::size_of::<ncclConfig_t>())
    .with_magic(0xcafebeef)
    .with_version(23207)
    .with_blocking(-2147483647 - 1)
    .with_cgaClusterSize(-2147483647 - 1)
    .with_minCTAs(-2147483647 - 1)
    .with_maxCTAs(-2147483647 - 1)
    .with_netName(core::ptr::null())
    .with_splitShare(-2147483647 - 1)
    .with_trafficClass(-2147483647 - 1)
    .with_commName(core::ptr::null())
    .with_collnetEnable(-2147483647 - 1)
    .with_CTAPolicy(-2147483647 - 1)
    .with_shrinkShare(-2147483647 - 1)
    .with_nvlsCTAs(-2147483647 - 1)
    .with_nChannelsPerNetPeer(-2147483647 - 1)
    .with_nvlinkCentricSched(-2147483647 - 1)
    .with_graphUsageMode(-2147483647 - 1)
    .with_numRmaCtx(-2147483647 - 1)
    .with_maxP2pPeers(-2147483647 - 1)
    .with_graphStreamOrdering(-2147483647 - 1)
    .with_launchOrderImplicit(-2147483647 - 1)
    .with_numRmaSig(-2147483647 - 1)
    .with_rmaEagerInit(-2147483647 - 1)
    .with_hostCftMode(-2147483647 - 1)
    .with_nvlsHostMode(-2147483647 - 1);

/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_COLLCONFIG_INITIALIZER>.
#[rustfmt::skip]
#[allow(dead_code, deprecated)]
pub const NCCL_COLLCONFIG_INITIALIZER: ncclCollConfig_v23200 = ncclCollConfig_v23200::zeroed()
    .with_size(core::mem::size_of::<ncclCollConfig_t>())
    .with_magic(0xcafebeef)
    .with_version(23207)
    .with_ext(core::ptr::null_mut())
    .with_minCTAs(-2147483647 - 1)
    .with_maxCTAs(-2147483647 - 1)
    .with_nvlsCTAs(-2147483647 - 1)
    .with_cgaClusterSize(-2147483647 - 1)
    .with_algSelection(core::ptr::null())
    .with_forceAlgSelection(1)
    .with_CTAPolicy(-2147483647 - 1)
    .with_launchCompletionEvent(cudaEvent_t(core::ptr::null_mut()));

/// Since 2.27.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SIM_INFO_INITIALIZER>.
#[rustfmt::skip]
#[allow(dead_code, deprecated)]
pub const NCCL_SIM_INFO_INITIALIZER: ncclSimInfo_v22200 = ncclSimInfo_v22200::zeroed()
    .with_size(core::mem::size_of::<ncclSimInfo_t>())
    .with_magic(0x74685283)
    .with_version(23207)
    .with_estimatedTime(-1.0);

/// Since 2.32.
///
/// See <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_ENCRYPTION_CONFIG_INITIALIZER>.
#[rustfmt::skip]
#[allow(dead_code, deprecated)]
pub const NCCL_ENCRYPTION_CONFIG_INITIALIZER: ncclEncryptionConfig_v23200 = ncclEncryptionConfig_v23200::zeroed()
    .with_size(core::mem::size_of::<ncclEncryptionConfig_t>())
    .with_magic(0xcafebeef)
    .with_version(23207)
    .with_mode(NCCL_ENCRYPTION_MODE_NONE.0 as c_int)
    .with_psk(core::ptr::null());

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Nccl {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let number = unsafe { let mut number = 0; self.ncclGetVersion(&mut number)?; number };
        Ok(native_struct::reflect::Version::new(number as u32 / 10000, number as u32 % 10000 / 100))
    }
}
