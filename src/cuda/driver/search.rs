//! Where the driver is, and how to tell it from the toolkit's link stub.

use crate::cuda::arguments::{Address, Arguments};
use crate::cuda::error::{Code, Status};
use crate::cuda::library::{Refusal, Search};
use crate::cuda::{CUresult, ErrorKind, Version, status_names};
use alloc::format;
use core::ffi::c_int;
use std::path::PathBuf;

pub(super) const DRIVER: Search = Search {
    title: "the CUDA driver",
    variable: "NATIVE_STRUCT_LIBCUDA",
    probe: "cuDriverGetVersion\0",
    identify,
    driver_major: None,
};

/// The bare `libcuda.so` comes last because it is often the stub.
#[cfg(not(windows))]
pub(super) fn candidates() -> [PathBuf; 3] {
    [
        "libcuda.so.1".into(),
        "/usr/lib/wsl/lib/libcuda.so.1".into(),
        "libcuda.so".into(),
    ]
}

#[cfg(windows)]
pub(super) fn candidates() -> [PathBuf; 1] {
    ["nvcuda.dll".into()]
}

/// # Safety
/// `get_version` must be `cuDriverGetVersion`.
unsafe fn identify(get_version: Address) -> Result<Version, Refusal> {
    let mut number: c_int = 0;
    // SAFETY: that function writes one `int`, and works before `cuInit`.
    let status = unsafe { (&raw mut number,).pass_to(get_version) };
    match CUresult(status as _) {
        CUresult::CUDA_SUCCESS if number > 0 => {
            let number = number.unsigned_abs();
            Ok(Version::new(number / 1000, number % 1000 / 10))
        }
        CUresult::CUDA_SUCCESS => Err(Refusal::new(format!("reports the version {number}"))),
        CUresult::CUDA_ERROR_STUB_LIBRARY => Err(Refusal {
            kind: ErrorKind::Stub,
            reason: "is the CUDA toolkit's link stub, not a driver".into(),
        }),
        _ => {
            let status = Status {
                code: Code::Driver(status),
                name: status_names::find(status_names::DRIVER, status),
                description: None,
            };
            Err(Refusal::new(format!(
                "answers cuDriverGetVersion with {status}"
            )))
        }
    }
}
