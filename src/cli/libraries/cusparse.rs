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
    pub enum cusparseStatus_t: u32 {
        CUSPARSE_STATUS_SUCCESS = 0,
        CUSPARSE_STATUS_NOT_INITIALIZED = 1,
        CUSPARSE_STATUS_ALLOC_FAILED = 2,
        CUSPARSE_STATUS_INVALID_VALUE = 3,
        CUSPARSE_STATUS_ARCH_MISMATCH = 4,
        CUSPARSE_STATUS_MAPPING_ERROR = 5,
        CUSPARSE_STATUS_EXECUTION_FAILED = 6,
        CUSPARSE_STATUS_INTERNAL_ERROR = 7,
        CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSPARSE_STATUS_ZERO_PIVOT = 9,
        CUSPARSE_STATUS_NOT_SUPPORTED = 10,
        CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSPARSE_STATUS_SUCCESS: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_NOT_INITIALIZED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ALLOC_FAILED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INVALID_VALUE: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ARCH_MISMATCH: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_MAPPING_ERROR: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_EXECUTION_FAILED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INTERNAL_ERROR: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_ZERO_PIVOT: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_ZERO_PIVOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_NOT_SUPPORTED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_INSUFFICIENT_RESOURCES;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUSPARSE"]
    #[candidates(cfg(unix), "libcusparse.so.12")]
    #[candidates(cfg(windows), "cusparse64_12.dll")]
    #[title = "cuSPARSE"]
    #[install = "pip install nvidia-cusparse for CUDA 13, or nvidia-cusparse-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cusparse"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuSPARSE")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 6>)]
    #[error(crate::cuda::Error)]
    pub struct Cusparse;

    fn cusparseGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cusparseStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cusparse {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cusparseGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
