// Written by `native-struct bind`. Edits are lost when it runs again.

use core::ffi::c_int;
use native_struct::prelude::*;

native_enum! {
    pub enum libraryPropertyType_t: u32 {
        MAJOR_VERSION = 0,
        MINOR_VERSION = 1,
        PATCH_LEVEL = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const MAJOR_VERSION: libraryPropertyType_t = libraryPropertyType_t::MAJOR_VERSION;
#[allow(dead_code, missing_docs)]
pub const MINOR_VERSION: libraryPropertyType_t = libraryPropertyType_t::MINOR_VERSION;
#[allow(dead_code, missing_docs)]
pub const PATCH_LEVEL: libraryPropertyType_t = libraryPropertyType_t::PATCH_LEVEL;

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_enum! {
    pub enum curandStatus: u32 {
        CURAND_STATUS_SUCCESS = 0,
        CURAND_STATUS_VERSION_MISMATCH = 100,
        CURAND_STATUS_NOT_INITIALIZED = 101,
        CURAND_STATUS_ALLOCATION_FAILED = 102,
        CURAND_STATUS_TYPE_ERROR = 103,
        CURAND_STATUS_OUT_OF_RANGE = 104,
        CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
        CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
        CURAND_STATUS_LAUNCH_FAILURE = 201,
        CURAND_STATUS_PREEXISTING_FAILURE = 202,
        CURAND_STATUS_INITIALIZATION_FAILED = 203,
        CURAND_STATUS_ARCH_MISMATCH = 204,
        CURAND_STATUS_INTERNAL_ERROR = 999,
    }
}
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_SUCCESS: curandStatus = curandStatus::CURAND_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_VERSION_MISMATCH: curandStatus = curandStatus::CURAND_STATUS_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_NOT_INITIALIZED: curandStatus = curandStatus::CURAND_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_ALLOCATION_FAILED: curandStatus = curandStatus::CURAND_STATUS_ALLOCATION_FAILED;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_TYPE_ERROR: curandStatus = curandStatus::CURAND_STATUS_TYPE_ERROR;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_OUT_OF_RANGE: curandStatus = curandStatus::CURAND_STATUS_OUT_OF_RANGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_LENGTH_NOT_MULTIPLE: curandStatus = curandStatus::CURAND_STATUS_LENGTH_NOT_MULTIPLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: curandStatus = curandStatus::CURAND_STATUS_DOUBLE_PRECISION_REQUIRED;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_LAUNCH_FAILURE: curandStatus = curandStatus::CURAND_STATUS_LAUNCH_FAILURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_PREEXISTING_FAILURE: curandStatus = curandStatus::CURAND_STATUS_PREEXISTING_FAILURE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_STATUS_INITIALIZATION_FAILED: curandStatus = curandStatus::CURAND_STATUS_INITIALIZATION_FAILED;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_ARCH_MISMATCH: curandStatus = curandStatus::CURAND_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const CURAND_STATUS_INTERNAL_ERROR: curandStatus = curandStatus::CURAND_STATUS_INTERNAL_ERROR;

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type curandStatus_t = curandStatus;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCURAND"]
    #[candidates(cfg(unix), "libcurand.so.10")]
    #[candidates(cfg(windows), "curand64_10.dll")]
    #[title = "cuRAND"]
    #[install = "pip install nvidia-curand for CUDA 13, or nvidia-curand-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/curand"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuRAND")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<10, 4>)]
    #[error(crate::cuda::Error)]
    pub struct Curand;

    fn curandGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> curandStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Curand {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.curandGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
