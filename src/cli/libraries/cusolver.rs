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
    pub enum cusolverStatus_t: u32 {
        CUSOLVER_STATUS_SUCCESS = 0,
        CUSOLVER_STATUS_NOT_INITIALIZED = 1,
        CUSOLVER_STATUS_ALLOC_FAILED = 2,
        CUSOLVER_STATUS_INVALID_VALUE = 3,
        CUSOLVER_STATUS_ARCH_MISMATCH = 4,
        CUSOLVER_STATUS_MAPPING_ERROR = 5,
        CUSOLVER_STATUS_EXECUTION_FAILED = 6,
        CUSOLVER_STATUS_INTERNAL_ERROR = 7,
        CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSOLVER_STATUS_NOT_SUPPORTED = 9,
        CUSOLVER_STATUS_ZERO_PIVOT = 10,
        CUSOLVER_STATUS_INVALID_LICENSE = 11,
        CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16,
        CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
        CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21,
        CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22,
        CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23,
        CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
        CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26,
        CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30,
        CUSOLVER_STATUS_INVALID_WORKSPACE = 31,
    }
}
#[allow(dead_code, missing_docs)]
pub const CUSOLVER_STATUS_SUCCESS: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_SUCCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ALLOC_FAILED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ALLOC_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_VALUE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_VALUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ARCH_MISMATCH: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ARCH_MISMATCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_MAPPING_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_MAPPING_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_EXECUTION_FAILED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_EXECUTION_FAILED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INTERNAL_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_ZERO_PIVOT: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_ZERO_PIVOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_LICENSE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_LICENSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INTERNAL_ERROR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INTERNAL_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_OUT_OF_RANGE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_OUT_OF_RANGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_IRS_MATRIX_SINGULAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CUSOLVER_STATUS_INVALID_WORKSPACE: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_INVALID_WORKSPACE;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUSOLVER"]
    #[candidates(cfg(unix), "libcusolver.so.12", "libcusolver.so.11")]
    #[candidates(cfg(windows), "cusolver64_12.dll", "cusolver64_11.dll")]
    #[title = "cuSOLVER"]
    #[install = "pip install nvidia-cusolver for CUDA 13, or nvidia-cusolver-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cusolver"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "cuSOLVER")]
    #[suits(crate::cuda::libraries::needs_cuda_13_from::<12, 0>)]
    #[error(crate::cuda::Error)]
    pub struct Cusolver;

    fn cusolverGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> cusolverStatus_t;
}

#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]
#[rustfmt::skip]
impl Cusolver {
    #[inline]
    fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {
        // SAFETY: the TOML file names a function that only gives a number.
        let ask = |key| unsafe { let mut part = 0; self.cusolverGetProperty(libraryPropertyType_t(key), &mut part).map(|_| part as u32) };
        Ok(native_struct::reflect::Version::new(ask(0)?, ask(1)?))
    }
}
