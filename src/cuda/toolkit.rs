//! Where NVIDIA's toolkit is installed, and how its libraries number their releases.

use crate::load::Places;
use crate::reflect::Version;
use core::ffi::c_int;

/// Where the libraries of NVIDIA's toolkit are, for the `#[search(..)]` of a
/// [`native_library!`](crate::native_library).
///
/// Add the library's [wheels](Places::wheels): from CUDA 13 on they all share `nvidia/cu13`, and
/// in 12 each has a folder of its own, such as `nvidia/cublas`.
pub const TOOLKIT: Places = Places::ENVIRONMENTS
    .variables(&["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"])
    .toolkits(if cfg!(windows) {
        &[r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v*"]
    } else {
        &["/usr/local/cuda", "/opt/cuda", "/usr/local/cuda-*"]
    });

/// From 1000 × major + 10 × minor.
pub(super) fn release_of(number: c_int) -> Version {
    let number = u32::try_from(number).unwrap_or(0);
    Version::new(number / 1000, number % 1000 / 10)
}
