// Written by `native-struct bind`. Edits are lost when it runs again.

#[allow(unused_imports)]
use core::ffi::{c_int, c_uint, c_ulonglong};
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
pub use crate::cuda::data_types::libraryPropertyType_t;
#[allow(deprecated)]
#[rustfmt::skip]
const _: () = assert!(
    core::mem::size_of::<libraryPropertyType_t>() == 4 && core::mem::align_of::<libraryPropertyType_t>() == 4,
    "`crate::cuda::data_types::libraryPropertyType_t` differs from C's `libraryPropertyType_t` in size or alignment"
);

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=libraryPropertyType>.
#[allow(dead_code, non_camel_case_types)]
pub type libraryPropertyType = libraryPropertyType_t;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandStatus>.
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

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandStatus_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandStatus_t = curandStatus;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandRngType>.
    pub enum curandRngType: u32 {
        CURAND_RNG_TEST = 0,
        CURAND_RNG_PSEUDO_DEFAULT = 100,
        CURAND_RNG_PSEUDO_XORWOW = 101,
        CURAND_RNG_PSEUDO_MRG32K3A = 121,
        CURAND_RNG_PSEUDO_MTGP32 = 141,
        CURAND_RNG_PSEUDO_MT19937 = 142,
        CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
        CURAND_RNG_QUASI_DEFAULT = 200,
        CURAND_RNG_QUASI_SOBOL32 = 201,
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
        CURAND_RNG_QUASI_SOBOL64 = 203,
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204,
    }
}
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_TEST: curandRngType = curandRngType::CURAND_RNG_TEST;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_PSEUDO_DEFAULT: curandRngType = curandRngType::CURAND_RNG_PSEUDO_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_PSEUDO_XORWOW: curandRngType = curandRngType::CURAND_RNG_PSEUDO_XORWOW;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_PSEUDO_MRG32K3A: curandRngType = curandRngType::CURAND_RNG_PSEUDO_MRG32K3A;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_PSEUDO_MTGP32: curandRngType = curandRngType::CURAND_RNG_PSEUDO_MTGP32;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_PSEUDO_MT19937: curandRngType = curandRngType::CURAND_RNG_PSEUDO_MT19937;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_RNG_PSEUDO_PHILOX4_32_10: curandRngType = curandRngType::CURAND_RNG_PSEUDO_PHILOX4_32_10;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_QUASI_DEFAULT: curandRngType = curandRngType::CURAND_RNG_QUASI_DEFAULT;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_QUASI_SOBOL32: curandRngType = curandRngType::CURAND_RNG_QUASI_SOBOL32;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: curandRngType = curandRngType::CURAND_RNG_QUASI_SCRAMBLED_SOBOL32;
#[allow(dead_code, missing_docs)]
pub const CURAND_RNG_QUASI_SOBOL64: curandRngType = curandRngType::CURAND_RNG_QUASI_SOBOL64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: curandRngType = curandRngType::CURAND_RNG_QUASI_SCRAMBLED_SOBOL64;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandRngType_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandRngType_t = curandRngType;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandOrdering>.
    pub enum curandOrdering: u32 {
        CURAND_ORDERING_PSEUDO_BEST = 100,
        CURAND_ORDERING_PSEUDO_DEFAULT = 101,
        CURAND_ORDERING_PSEUDO_SEEDED = 102,
        CURAND_ORDERING_PSEUDO_LEGACY = 103,
        CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
        CURAND_ORDERING_QUASI_DEFAULT = 201,
    }
}
#[allow(dead_code, missing_docs)]
pub const CURAND_ORDERING_PSEUDO_BEST: curandOrdering = curandOrdering::CURAND_ORDERING_PSEUDO_BEST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_ORDERING_PSEUDO_DEFAULT: curandOrdering = curandOrdering::CURAND_ORDERING_PSEUDO_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_ORDERING_PSEUDO_SEEDED: curandOrdering = curandOrdering::CURAND_ORDERING_PSEUDO_SEEDED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_ORDERING_PSEUDO_LEGACY: curandOrdering = curandOrdering::CURAND_ORDERING_PSEUDO_LEGACY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_ORDERING_PSEUDO_DYNAMIC: curandOrdering = curandOrdering::CURAND_ORDERING_PSEUDO_DYNAMIC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_ORDERING_QUASI_DEFAULT: curandOrdering = curandOrdering::CURAND_ORDERING_QUASI_DEFAULT;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandOrdering_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandOrdering_t = curandOrdering;

native_enum! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectorSet>.
    pub enum curandDirectionVectorSet: u32 {
        CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
        CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
        CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
        CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_DIRECTION_VECTORS_32_JOEKUO6: curandDirectionVectorSet = curandDirectionVectorSet::CURAND_DIRECTION_VECTORS_32_JOEKUO6;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: curandDirectionVectorSet = curandDirectionVectorSet::CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_DIRECTION_VECTORS_64_JOEKUO6: curandDirectionVectorSet = curandDirectionVectorSet::CURAND_DIRECTION_VECTORS_64_JOEKUO6;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: curandDirectionVectorSet = curandDirectionVectorSet::CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectorSet_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandDirectionVectorSet_t = curandDirectionVectorSet;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectors32_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandDirectionVectors32_t = [c_uint; 32];

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectors64_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandDirectionVectors64_t = [c_ulonglong; 64];

native_handle! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerator_t>.
    pub struct curandGenerator_t;
}

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistribution_st>.
#[allow(dead_code, non_camel_case_types)]
pub type curandDistribution_st = f64;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistribution_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandDistribution_t = *mut curandDistribution_st;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionShift_t>.
    pub struct curandDistributionShift_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionM2Shift_t>.
    pub struct curandDistributionM2Shift_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2_t>.
    pub struct curandHistogramM2_t;
}

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2K_st>.
#[allow(dead_code, non_camel_case_types)]
pub type curandHistogramM2K_st = c_uint;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2K_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandHistogramM2K_t = *mut curandHistogramM2K_st;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2V_st>.
#[allow(dead_code, non_camel_case_types)]
pub type curandHistogramM2V_st = curandDistribution_st;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2V_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandHistogramM2V_t = *mut curandHistogramM2V_st;

native_handle! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDiscreteDistribution_t>.
    pub struct curandDiscreteDistribution_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandMethod>.
    pub enum curandMethod: u32 {
        CURAND_CHOOSE_BEST = 0,
        CURAND_ITR = 1,
        CURAND_KNUTH = 2,
        CURAND_HITR = 3,
        CURAND_M1 = 4,
        CURAND_M2 = 5,
        CURAND_BINARY_SEARCH = 6,
        CURAND_DISCRETE_GAUSS = 7,
        CURAND_REJECTION = 8,
        CURAND_DEVICE_API = 9,
        CURAND_FAST_REJECTION = 10,
        CURAND_3RD = 11,
        CURAND_DEFINITION = 12,
        CURAND_POISSON = 13,
    }
}
#[allow(dead_code, missing_docs)]
pub const CURAND_CHOOSE_BEST: curandMethod = curandMethod::CURAND_CHOOSE_BEST;
#[allow(dead_code, missing_docs)]
pub const CURAND_ITR: curandMethod = curandMethod::CURAND_ITR;
#[allow(dead_code, missing_docs)]
pub const CURAND_KNUTH: curandMethod = curandMethod::CURAND_KNUTH;
#[allow(dead_code, missing_docs)]
pub const CURAND_HITR: curandMethod = curandMethod::CURAND_HITR;
#[allow(dead_code, missing_docs)]
pub const CURAND_M1: curandMethod = curandMethod::CURAND_M1;
#[allow(dead_code, missing_docs)]
pub const CURAND_M2: curandMethod = curandMethod::CURAND_M2;
#[allow(dead_code, missing_docs)]
pub const CURAND_BINARY_SEARCH: curandMethod = curandMethod::CURAND_BINARY_SEARCH;
#[allow(dead_code, missing_docs)]
pub const CURAND_DISCRETE_GAUSS: curandMethod = curandMethod::CURAND_DISCRETE_GAUSS;
#[allow(dead_code, missing_docs)]
pub const CURAND_REJECTION: curandMethod = curandMethod::CURAND_REJECTION;
#[allow(dead_code, missing_docs)]
pub const CURAND_DEVICE_API: curandMethod = curandMethod::CURAND_DEVICE_API;
#[allow(dead_code, missing_docs)]
pub const CURAND_FAST_REJECTION: curandMethod = curandMethod::CURAND_FAST_REJECTION;
#[allow(dead_code, missing_docs)]
pub const CURAND_3RD: curandMethod = curandMethod::CURAND_3RD;
#[allow(dead_code, missing_docs)]
pub const CURAND_DEFINITION: curandMethod = curandMethod::CURAND_DEFINITION;
#[allow(dead_code, missing_docs)]
pub const CURAND_POISSON: curandMethod = curandMethod::CURAND_POISSON;

/// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandMethod_t>.
#[allow(dead_code, non_camel_case_types)]
pub type curandMethod_t = curandMethod;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=>.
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
    #[reflect(feature = "verify")]
    #[status(curandStatus_t)]
    pub struct Curand;

    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreateGenerator>.
    fn curandCreateGenerator(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreateGeneratorHost>.
    fn curandCreateGeneratorHost(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDestroyGenerator>.
    fn curandDestroyGenerator(generator: curandGenerator_t) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetVersion>.
    fn curandGetVersion(version: *mut c_int) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetProperty>.
    fn curandGetProperty(r#type: libraryPropertyType, value: *mut c_int) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetStream>.
    fn curandSetStream(generator: curandGenerator_t, stream: cudaStream_t) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetPseudoRandomGeneratorSeed>.
    fn curandSetPseudoRandomGeneratorSeed(
        generator: curandGenerator_t,
        seed: c_ulonglong,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetGeneratorOffset>.
    fn curandSetGeneratorOffset(
        generator: curandGenerator_t,
        offset: c_ulonglong,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetGeneratorOrdering>.
    fn curandSetGeneratorOrdering(
        generator: curandGenerator_t,
        order: curandOrdering_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetQuasiRandomGeneratorDimensions>.
    fn curandSetQuasiRandomGeneratorDimensions(
        generator: curandGenerator_t,
        num_dimensions: c_uint,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerate>.
    fn curandGenerate(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLongLong>.
    fn curandGenerateLongLong(
        generator: curandGenerator_t,
        outputPtr: *mut c_ulonglong,
        num: usize,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateUniform>.
    fn curandGenerateUniform(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        num: usize,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateUniformDouble>.
    fn curandGenerateUniformDouble(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        num: usize,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateNormal>.
    fn curandGenerateNormal(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateNormalDouble>.
    fn curandGenerateNormalDouble(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLogNormal>.
    fn curandGenerateLogNormal(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLogNormalDouble>.
    fn curandGenerateLogNormalDouble(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreatePoissonDistribution>.
    fn curandCreatePoissonDistribution(
        lambda: f64,
        discrete_distribution: *mut curandDiscreteDistribution_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDestroyDistribution>.
    fn curandDestroyDistribution(
        discrete_distribution: curandDiscreteDistribution_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGeneratePoisson>.
    fn curandGeneratePoisson(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGeneratePoissonMethod>.
    fn curandGeneratePoissonMethod(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
        method: curandMethod_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateBinomial>.
    fn curandGenerateBinomial(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateBinomialMethod>.
    fn curandGenerateBinomialMethod(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
        method: curandMethod_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateSeeds>.
    fn curandGenerateSeeds(generator: curandGenerator_t) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetDirectionVectors32>.
    fn curandGetDirectionVectors32(
        vectors: *mut *mut curandDirectionVectors32_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetScrambleConstants32>.
    fn curandGetScrambleConstants32(constants: *mut *mut c_uint) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetDirectionVectors64>.
    fn curandGetDirectionVectors64(
        vectors: *mut *mut curandDirectionVectors64_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t;
    /// See <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetScrambleConstants64>.
    fn curandGetScrambleConstants64(constants: *mut *mut c_ulonglong) -> curandStatus_t;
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
