//! The enums of `library_types.h`, which NVIDIA's libraries share with each other and with the runtime.

#![allow(non_camel_case_types, non_upper_case_globals)]

// The runtime declares them where it is on. It is too large to turn on for them alone.
#[cfg(not(feature = "cuda-runtime"))]
#[allow(dead_code)]
#[path = "../../../layouts/runtime/math/types.rs"]
mod declared;

#[cfg(feature = "cuda-runtime")]
use crate::cuda::runtime as declared;
#[cfg(not(feature = "cuda-runtime"))]
use crate::{cuda::layouts::index::listed, native_enum, native_flags};

pub use declared::{
    cudaDataType, cudaDataType_t, cudaEmulationMantissaControl, cudaEmulationMantissaControl_t,
    cudaEmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy,
    cudaEmulationStrategy_t, libraryPropertyType, libraryPropertyType_t,
};
