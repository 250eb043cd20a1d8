// Written by `native-struct bind`. Edits are lost when it runs again.

use core::ffi::c_int;
use native_struct::prelude::*;

native_enum! {
    pub enum ncclResult_t: u32 {
        ncclSuccess = 0,
        ncclUnhandledCudaError = 1,
        ncclSystemError = 2,
        ncclInternalError = 3,
        ncclInvalidArgument = 4,
        ncclInvalidUsage = 5,
        ncclRemoteError = 6,
        ncclInProgress = 7,
        ncclTimeout = 8,
        ncclNumResults = 9,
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
#[allow(dead_code, missing_docs, non_upper_case_globals)]
pub const ncclNumResults: ncclResult_t = ncclResult_t::ncclNumResults;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBNCCL"]
    #[candidates(cfg(unix), "libnccl.so.2")]
    #[title = "NCCL"]
    #[install = "pip install nvidia-nccl-cu13 for CUDA 13, or nvidia-nccl-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/nccl"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "NCCL")]
    #[error(crate::cuda::Error)]
    pub struct Nccl;

    fn ncclGetVersion(version: *mut c_int) -> ncclResult_t;
}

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
