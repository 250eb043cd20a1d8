//! Where NVRTC and its builtins library are.

use super::Nvrtc;
use crate::cuda::toolkit::Component;
use crate::cuda::{Error, Version};
use crate::load::{File, Search, Table};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use std::path::{Path, PathBuf};

const SEARCH: Search = Search {
    title: "NVRTC",
    variable: Some("NATIVE_STRUCT_LIBNVRTC"),
};

pub(in crate::cuda) const FILES: Component = Component {
    names: if cfg!(windows) {
        &["nvrtc64_130_0.dll", "nvrtc64_120_0.dll"]
    } else {
        &["libnvrtc.so.13", "libnvrtc.so.12"]
    },
    wheel: "cuda_nvrtc",
};

/// Takes an NVRTC, or refuses it with words such as "is too old". It must then keep nothing of it,
/// not even an error, because the file is closed.
type Judge<'a> = &'a mut dyn FnMut(&Nvrtc) -> Result<(), String>;

impl Nvrtc {
    /// The file that the variable names or else the first candidate, if `judge` takes it.
    #[inline]
    pub(in crate::cuda) fn find(candidates: &[PathBuf], judge: Judge) -> Result<Self, Error> {
        // SAFETY: the candidates have NVRTC's names, in places that the user's environment chose.
        unsafe { SEARCH.find(candidates, |file| accept(file, judge)) }.map_err(Error::load)
    }
}

/// # Safety
/// As for [`Nvrtc::load_from`].
#[inline]
pub(super) unsafe fn open(path: &Path) -> Result<Nvrtc, Error> {
    // SAFETY: passed on to the caller.
    unsafe { SEARCH.open(path, |file| accept(file, &mut |_| Ok(()))) }.map_err(Error::load)
}

/// # Safety
/// As for [`Nvrtc::load_from`].
#[inline]
unsafe fn accept(file: &Arc<File>, judge: Judge) -> Result<Nvrtc, String> {
    let mut nvrtc = Nvrtc {
        table: Table::accept(file, SEARCH.title)?,
        version: Version::new(0, 0),
    };
    let (mut major, mut minor) = (0, 0);
    // SAFETY: that function writes two `int`s.
    if let Err(error) = unsafe { nvrtc.nvrtcVersion(&mut major, &mut minor) } {
        return Err(file.refusal(&format!("gives no version: {error}")));
    }
    nvrtc.version = Version::new(major.unsigned_abs(), minor.unsigned_abs());
    if let Err(reason) = judge(&nvrtc) {
        return Err(file.refusal(&reason));
    }
    load_builtins(&nvrtc);
    Ok(nvrtc)
}

/// Loads the builtins library that lies beside NVRTC, if one does.
///
/// NVRTC asks the system for it by bare name when it first compiles. That fails outside the loader
/// path unless NVRTC has a run path or the library is already loaded.
#[inline]
fn load_builtins(nvrtc: &Nvrtc) {
    let Version { major, minor } = nvrtc.version;
    let name = if cfg!(windows) {
        format!("nvrtc-builtins64_{major}{minor}.dll")
    } else {
        format!("libnvrtc-builtins.so.{major}.{minor}")
    };
    let mut file = nvrtc.path().with_file_name(&name);
    if !file.exists()
        && let Ok(target) = nvrtc.path().canonicalize()
    {
        file = target.with_file_name(&name);
    }
    // SAFETY: it is part of the NVRTC that is already trusted. If it does not load, NVRTC may still
    // find another, and otherwise says so in its log.
    core::mem::forget(unsafe { libloading::Library::new(file.as_path()) }.ok());
}
