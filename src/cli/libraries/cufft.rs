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
    pub enum cufftResult_t: u32 {
        CUFFT_SUCCESS = 0,
        CUFFT_INVALID_PLAN = 1,
        CUFFT_ALLOC_FAILED = 2,
        CUFFT_INVALID_TYPE = 3,
        CUFFT_INVALID_VALUE = 4,
        CUFFT_INTERNAL_ERROR = 5,
        CUFFT_EXEC_FAILED = 6,
        CUFFT_SETUP_FAILED = 7,
        CUFFT_INVALID_SIZE = 8,
        CUFFT_UNALIGNED_DATA = 9,
        CUFFT_INVALID_DEVICE = 11,
        CUFFT_NO_WORKSPACE = 13,
        CUFFT_NOT_IMPLEMENTED = 14,
        CUFFT_NOT_SUPPORTED = 16,
        CUFFT_MISSING_DEPENDENCY = 17,
        CUFFT_NVRTC_FAILURE = 18,
        CUFFT_NVJITLINK_FAILURE = 19,
        CUFFT_NVSHMEM_FAILURE = 20,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUFFT_SUCCESS: cufftResult_t = cufftResult_t::CUFFT_SUCCESS;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_PLAN: cufftResult_t = cufftResult_t::CUFFT_INVALID_PLAN;
#[allow(dead_code, missing_docs)]
pub const CUFFT_ALLOC_FAILED: cufftResult_t = cufftResult_t::CUFFT_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_TYPE: cufftResult_t = cufftResult_t::CUFFT_INVALID_TYPE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_VALUE: cufftResult_t = cufftResult_t::CUFFT_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INTERNAL_ERROR: cufftResult_t = cufftResult_t::CUFFT_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
pub const CUFFT_EXEC_FAILED: cufftResult_t = cufftResult_t::CUFFT_EXEC_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_SETUP_FAILED: cufftResult_t = cufftResult_t::CUFFT_SETUP_FAILED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_SIZE: cufftResult_t = cufftResult_t::CUFFT_INVALID_SIZE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_UNALIGNED_DATA: cufftResult_t = cufftResult_t::CUFFT_UNALIGNED_DATA;
#[allow(dead_code, missing_docs)]
pub const CUFFT_INVALID_DEVICE: cufftResult_t = cufftResult_t::CUFFT_INVALID_DEVICE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NO_WORKSPACE: cufftResult_t = cufftResult_t::CUFFT_NO_WORKSPACE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NOT_IMPLEMENTED: cufftResult_t = cufftResult_t::CUFFT_NOT_IMPLEMENTED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NOT_SUPPORTED: cufftResult_t = cufftResult_t::CUFFT_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const CUFFT_MISSING_DEPENDENCY: cufftResult_t = cufftResult_t::CUFFT_MISSING_DEPENDENCY;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVRTC_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVRTC_FAILURE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVJITLINK_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVJITLINK_FAILURE;
#[allow(dead_code, missing_docs)]
pub const CUFFT_NVSHMEM_FAILURE: cufftResult_t = cufftResult_t::CUFFT_NVSHMEM_FAILURE;

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type cufftResult = cufftResult_t;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUFFT"]
    #[candidates(cfg(unix), "libcufft.so.12", "libcufft.so.11")]
    #[candidates(cfg(windows), "cufft64_12.dll", "cufft64_11.dll")]
    #[title = "cuFFT"]
    #[install = "pip install nvidia-cufft for CUDA 13, or nvidia-cufft-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cufft"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuFFT")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 0>)]
    #[error(crate::cuda::Error)]
    pub struct Cufft;

    fn cufftGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cufftResult;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cufft {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cufftGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
