//! The small C libraries that stand in for broken or old installations.

use crate::common::c::{Built, Compiler};
use native_struct::cuda::Driver;
use std::fs;
use std::path::{Path, PathBuf};

pub fn driver_library() -> Built {
    Compiler::c().library("libfake.so", include_str!("driver.c"))
}

/// The same under the driver's own name, for child processes alone: once it is loaded, NVRTC 13
/// takes it for the driver and crashes on what it lacks.
pub fn system_driver() -> Built {
    Compiler::c().library("libcuda.so.1", include_str!("driver.c"))
}

pub fn driver() -> Driver {
    // SAFETY: driver.c keeps to the signatures of the functions it has.
    unsafe { Driver::load_from(driver_library().path()) }.unwrap()
}

pub fn logging_driver() -> Driver {
    let library = Compiler::c().library("liblogging.so", include_str!("logging.c"));
    // SAFETY: logging.c keeps to the signatures of the functions it has.
    unsafe { Driver::load_from(library.path()) }.unwrap()
}

pub fn stub() -> Built {
    Compiler::c().library(
        "libcuda.so.1",
        "int cuDriverGetVersion(int *version) { return 34; }",
    )
}

pub fn nvrtc(major: u32) -> Built {
    let source = format!("#define MAJOR {major}\n{}", include_str!("nvrtc.c"));
    Compiler::c().library(&format!("libnvrtc.so.{major}"), &source)
}

/// Copies a library into `folder`, which need not exist, and gives the copy's path.
pub fn install(library: &Built, folder: &Path) -> PathBuf {
    let path = folder.join(library.path().file_name().unwrap());
    fs::create_dir_all(folder).unwrap();
    fs::copy(library.path(), &path).unwrap();
    path
}

/// A folder on which the system's loader stops and fails for each name, whatever the machine has.
pub fn broken(names: &[&str]) -> tempfile::TempDir {
    let folder = crate::common::folder();
    for name in names {
        fs::write(folder.path().join(name), "not a library").unwrap();
    }
    folder
}
