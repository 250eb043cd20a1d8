//! NVIDIA's libraries: a module for each `layouts/<library>/generated.rs`.

pub mod data_types;
#[doc = include_str!("../../../docs/nvidia-libraries.md")]
#[path = "choose.rs"]
pub mod libraries;
#[cfg(feature = "nvtx")]
mod range;

/// `library(feature)`, and what the module has besides the generated items.
macro_rules! libraries {
    ($($(#[$attribute:meta])* $library:ident($feature:literal) $({ $($extra:tt)* })?;)*) => {$(
        $(#[$attribute])*
        ///
        /// It is generated from NVIDIA's headers, under C's names. The library itself comes from
        /// NVIDIA; see [the guide](crate::cuda::libraries).
        #[cfg(feature = $feature)]
        #[allow(deprecated, missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
        #[allow(clippy::upper_case_acronyms)]
        pub mod $library {
            use crate as native_struct;
            pub use crate::{CharArray as _, NativeStruct as _};

            include!(concat!("../../../layouts/", stringify!($library), "/generated.rs"));
            $($($extra)*)?
        }
    )*};
}

libraries! {
    /// cuBLAS: dense linear algebra.
    cublas("cublas") {
        #[cfg(feature = "gpu")]
        pub use crate::gpu::product::{Blas, Element, Product};
    };
    /// cuBLASLt: matrix products with a choice of layouts, algorithms and epilogues.
    cublaslt("cublas");
    /// NCCL: collective operations across GPUs.
    nccl("nccl");
    /// NVML: what `nvidia-smi` shows and sets.
    nvml("nvml");
    /// NVTX: marks and ranges for profilers.
    nvtx("nvtx") {
        pub use super::range::Range;
    };
    /// cuDNN: operations of neural networks.
    cudnn("cudnn");
    /// cuFFT: Fourier transforms.
    cufft("cufft");
    /// cuRAND: random numbers.
    curand("curand");
    /// cuSPARSE: sparse linear algebra.
    cusparse("cusparse");
    /// cuSOLVER: dense and sparse factorisations and solvers.
    cusolver("cusolver");
    /// cuFile: reading and writing files to and from device memory. Its types hold Linux's own.
    #[cfg(target_os = "linux")]
    cufile("cufile");
    /// CUPTI: tracing what a program does on the GPU.
    cupti("cupti");
}
