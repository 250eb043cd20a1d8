//! `cudaEGL.h`, `cudaVDPAU.h` and `cudaD3D*.h`.

use super::*;
use crate::cuda::{
    CUarray, CUarray_format, CUcontext, CUdevice, CUdeviceptr, CUevent, CUgraphicsResource,
    CUresult, CUstream,
};

mod vdpau;

listed_modules!(direct3d, egl);
