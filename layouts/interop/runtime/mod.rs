//! `cuda_egl_interop.h`, `cuda_vdpau_interop.h` and `cuda_d3d*_interop.h`.

use core::ffi::c_int;

use super::*;
use crate::cuda::runtime::{
    Runtime, cudaArray_t, cudaChannelFormatDesc, cudaError_t, cudaEvent_t, cudaGraphicsResource_t,
    cudaPitchedPtr, cudaStream_t,
};

mod vdpau;

listed_modules!(direct3d, egl);
