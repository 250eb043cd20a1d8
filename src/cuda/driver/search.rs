//! Where the driver is, and how to tell it from the toolkit's link stub.

use super::{DefaultStream, Driver, Explainer};
use crate::cuda::{CUresult, Error, ErrorKind, Version};
use crate::load::{File, Search, Table};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use std::path::{Path, PathBuf};

const TITLE: &str = "the CUDA driver";

pub(super) fn find() -> Result<Driver, Error> {
    // SAFETY: the candidates are the names under which NVIDIA installs its driver.
    unsafe { first_of(&candidates(), Some("NATIVE_STRUCT_LIBCUDA")) }
}

/// # Safety
/// As for [`Driver::load_from`].
#[inline]
pub(super) unsafe fn open(path: &Path) -> Result<Driver, Error> {
    // SAFETY: passed on to the caller.
    unsafe { first_of(&[path.into()], None) }
}

/// The bare `libcuda.so` comes last because it is often the stub.
#[cfg(not(windows))]
fn candidates() -> [PathBuf; 3] {
    [
        "libcuda.so.1".into(),
        "/usr/lib/wsl/lib/libcuda.so.1".into(),
        "libcuda.so".into(),
    ]
}

#[cfg(windows)]
fn candidates() -> [PathBuf; 1] {
    ["nvcuda.dll".into()]
}

/// # Safety
/// As for [`Driver::load_from`], of each candidate.
unsafe fn first_of(paths: &[PathBuf], variable: Option<&'static str>) -> Result<Driver, Error> {
    let search = Search {
        title: TITLE,
        variable,
    };
    let mut kind = ErrorKind::Load;
    // SAFETY: passed on to the caller.
    match unsafe { search.find(paths, |file| accept(file, &mut kind)) } {
        Ok(driver) => Ok(driver),
        Err(message) => Err(Error::new(kind, message)),
    }
}

/// Sets `kind` if the file is the stub.
///
/// # Safety
/// As for [`Driver::load_from`].
#[cold]
unsafe fn accept(file: &Arc<File>, kind: &mut ErrorKind) -> Result<Driver, String> {
    let mut driver = Driver {
        table: Table::accept(file, TITLE)?,
        version: Version::new(0, 0),
        default_stream: DefaultStream::Legacy,
        // A file that is refused is closed, so no error may keep its text.
        explainer: Explainer::SILENT,
    };
    let mut number = 0;
    // SAFETY: that function writes one `int`, and works before `cuInit`.
    let fault = match unsafe { driver.cuDriverGetVersion(&mut number) } {
        Ok(()) if number > 0 => {
            let number = number.unsigned_abs();
            driver.version = Version::new(number / 1000, number % 1000 / 10);
            // SAFETY: it is a driver, and is now accepted.
            driver.explainer = unsafe { Explainer::new(file) };
            super::log::subscribe(&driver);
            return Ok(driver);
        }
        Ok(()) => format!("reports the version {number}"),
        Err(error) if error.status() == Some(CUresult::CUDA_ERROR_STUB_LIBRARY) => {
            *kind = ErrorKind::Stub;
            "is the CUDA toolkit's link stub, not a driver".into()
        }
        Err(error) => format!("gives no version: {error}"),
    };
    Err(file.refusal(&fault))
}
