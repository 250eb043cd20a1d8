//! `cuda::vectors`: the conversions, and the types against CUDA's headers and NVRTC.

mod conversions;
#[cfg(target_os = "linux")]
mod declarations;
#[cfg(target_os = "linux")]
mod headers;
