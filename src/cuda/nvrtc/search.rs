//! Where NVRTC and its builtins library are.

use crate::cuda::Version;
use crate::cuda::arguments::{Address, Arguments};
use crate::cuda::library::{Library, Refusal, Search};
use crate::cuda::toolkit::{Component, LOADER_FIRST};
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_int;
use std::path::PathBuf;

pub(super) const NVRTC: Search = Search {
    title: "NVRTC",
    variable: "NATIVE_STRUCT_LIBNVRTC",
    probe: "nvrtcVersion\0",
    identify,
    driver_major: None,
};

pub(in crate::cuda) const FILES: Component = Component {
    names: if cfg!(windows) {
        &["nvrtc64_130_0.dll", "nvrtc64_120_0.dll"]
    } else {
        &["libnvrtc.so.13", "libnvrtc.so.12"]
    },
    wheel: "cuda_nvrtc",
};

/// # Safety
/// `get_version` must be `nvrtcVersion`.
#[inline]
unsafe fn identify(get_version: Address) -> Result<Version, Refusal> {
    let (mut major, mut minor): (c_int, c_int) = (0, 0);
    // SAFETY: that function writes two `int`s.
    match unsafe { (&raw mut major, &raw mut minor).pass_to(get_version) } {
        0 => Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs())),
        status => Err(Refusal::new(format!(
            "answers nvrtcVersion with status {status}"
        ))),
    }
}

#[inline]
pub(super) fn candidates() -> Vec<PathBuf> {
    FILES.candidates(LOADER_FIRST)
}

/// Loads the builtins library that lies beside NVRTC, if one does.
///
/// NVRTC asks the system for it by bare name when it first compiles. That fails outside the loader
/// path unless NVRTC has a run path or the library is already loaded.
#[inline]
pub(super) fn load_builtins(nvrtc: &Library) {
    let Version { major, minor } = nvrtc.version;
    let name = if cfg!(windows) {
        format!("nvrtc-builtins64_{major}{minor}.dll")
    } else {
        format!("libnvrtc-builtins.so.{major}.{minor}")
    };
    let mut file = nvrtc.path.with_file_name(&name);
    if !file.exists()
        && let Ok(target) = nvrtc.path.canonicalize()
    {
        file = target.with_file_name(&name);
    }
    // SAFETY: it is part of the NVRTC that is already trusted. If it does not load, NVRTC may still
    // find another, and otherwise says so in its log.
    core::mem::forget(unsafe { libloading::Library::new(file.as_path()) }.ok());
}
