//! The include folders that go with an NVRTC.

use super::Nvrtc;
use crate::load::environment;
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ptr;
use std::path::{Path, PathBuf};

/// One file or folder from each of the wheels that hold the headers.
const PARTS: [&str; 3] = ["cuda_fp16.h", "crt/mma.h", "cuda/std"];

/// The include folders of the installation that has this library.
#[inline]
pub fn beside(library: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    add_beside(&mut folders, library);
    // conda links its libraries from the folder that has the headers.
    if cfg!(unix)
        && let Ok(target) = library.canonicalize()
    {
        add_beside(&mut folders, &target);
    }
    folders
}

#[inline]
fn add_beside(folders: &mut Vec<PathBuf>, library: &Path) {
    let before = folders.len();
    // The library may be two folders down, as in `lib/x86_64-linux-gnu` or `bin\x64`.
    for root in library.ancestors().skip(1).take(3) {
        // A bare name says nothing of where it is.
        if root.as_os_str().is_empty() || folders.len() > before {
            return;
        }
        let include = root.join("include");
        // conda on Windows keeps CCCL in the second.
        for folder in [include.clone(), include.join("targets").join("x64")] {
            add(folders, folder.clone());
            add(folders, folder.join("cccl"));
        }
        if root.ends_with("cuda_nvrtc") {
            for wheel in ["cuda_runtime", "cuda_nvcc", "cuda_cccl"] {
                add(folders, root.with_file_name(wheel).join("include"));
            }
        }
    }
}

/// Adds a folder only if it is CUDA's.
#[inline]
fn add(folders: &mut Vec<PathBuf>, folder: PathBuf) {
    for part in ["nvrtc.h"].into_iter().chain(PARTS) {
        if folder.join(part).exists() && !folders.contains(&folder) {
            return folders.push(folder);
        }
    }
}

#[inline]
pub fn are_whole(folders: &[PathBuf]) -> bool {
    let has = |part| folders.iter().any(|folder| folder.join(part).exists());
    PARTS.iter().all(has)
}

/// Whether a log tells of a header that was not found.
#[inline]
pub fn is_missed(log: &str) -> bool {
    log.contains(" open source file ")
}

/// What to add to such a log, for an NVRTC that has no whole set.
#[inline]
pub fn advice(nvrtc: &Nvrtc) -> String {
    let (path, release) = (nvrtc.path().display(), nvrtc.version());
    let compiler = if release.major > 12 { "crt" } else { "nvcc" };
    format!(
        "\nSome of CUDA's own headers are not installed with {path}. If the file is one of them: \
         pip install \"cuda-toolkit[cudart,{compiler},cccl]=={release}.*\""
    )
}

/// A whole set for an NVRTC that has none beside it: the one that it carries inside, or else that
/// of another installation of its major release.
#[inline]
pub fn elsewhere(nvrtc: &Nvrtc) -> Option<Vec<PathBuf>> {
    if let Some(folder) = unpack_bundled(nvrtc) {
        return Some(vec![folder.join("cccl"), folder]);
    }
    for other in nvrtc.installations() {
        let folders = beside(&other);
        if are_whole(&folders) {
            return Some(folders);
        }
    }
    None
}

/// From 13.3 on. NVRTC locks the folder, and leaves it alone if it is already filled.
#[inline]
fn unpack_bundled(nvrtc: &Nvrtc) -> Option<PathBuf> {
    let folder = Nvrtc::cache_folder()?.join(format!("nvrtc-{}-headers", nvrtc.version()));
    let path = CString::new(folder.as_os_str().as_encoded_bytes()).ok()?;
    // SAFETY: the path outlives the call, and the log may be null.
    unsafe { nvrtc.nvrtcInstallBundledHeaders(path.as_ptr(), 0, ptr::null_mut()) }.ok()?;
    Some(folder)
}

impl Nvrtc {
    /// Where this crate keeps what it can make again.
    #[inline]
    pub(crate) fn cache_folder() -> Option<PathBuf> {
        let cache: PathBuf = match environment("XDG_CACHE_HOME") {
            Some(cache) => cache.into(),
            None if cfg!(windows) => environment("LOCALAPPDATA")?.into(),
            None => Path::new(&environment("HOME")?).join(".cache"),
        };
        Some(cache.join("native-struct"))
    }
}
