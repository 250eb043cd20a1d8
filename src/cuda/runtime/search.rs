//! Where libcudart is, and which releases of it will do.

use super::{Runtime, forms};
use crate::cuda::toolkit::{ACTIVE_FIRST, Component};
use crate::cuda::{DefaultStream, Driver, Error, Version};
use crate::load::{File, Search, Table, is_loaded};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

const SEARCH: Search = Search {
    title: "the CUDA runtime",
    variable: Some("NATIVE_STRUCT_LIBCUDART"),
};

const CUDART: Component = Component {
    names: if cfg!(windows) {
        &["cudart64_13.dll", "cudart64_12.dll"]
    } else {
        &["libcudart.so.13", "libcudart.so.12"]
    },
    wheel: "cuda_runtime",
};

pub(super) fn find() -> Result<Runtime, Error> {
    // The current device and the registered kernels belong to one copy, so the process's own is best.
    let names = CUDART.names.iter().map(PathBuf::from);
    let mut candidates: Vec<PathBuf> = names.filter(|name| is_loaded(name)).collect();
    for path in CUDART.candidates(ACTIVE_FIRST) {
        if !candidates.contains(&path) {
            candidates.push(path);
        }
    }

    let driver = Driver::load().ok().map(|driver| driver.version().major);
    let suits_driver = |file: &Arc<File>| match (accept(file)?, driver) {
        (Runtime { version, .. }, Some(major)) if version.major > major => Err(file.refusal(
            &format!("is from CUDA {version}, too new for a CUDA {major} driver"),
        )),
        (runtime, _) => Ok(runtime),
    };
    // SAFETY: the candidates have the names under which NVIDIA installs its runtime.
    unsafe { SEARCH.find(&candidates, suits_driver) }.map_err(Error::load)
}

/// # Safety
/// As for [`Runtime::load_from`].
pub(super) unsafe fn open(path: &Path) -> Result<Runtime, Error> {
    // SAFETY: passed on to the caller.
    unsafe { SEARCH.open(path, accept) }.map_err(Error::load)
}

fn accept(file: &Arc<File>) -> Result<Runtime, String> {
    let mut runtime = Runtime {
        table: Table::accept(file, SEARCH.title)?,
        version: Version::new(0, 0),
        default_stream: DefaultStream::Legacy,
    };
    let mut number = 0;
    // SAFETY: every release has this function in this form, and it writes one `int`.
    if let Err(error) = unsafe { runtime.cudaRuntimeGetVersion(&mut number) } {
        return Err(file.refusal(&format!("has no version: {error}")));
    }
    let version = release(number);
    if !matches!(version.major, 12 | 13) {
        return Err(file.refusal(&format!(
            "is from CUDA {version}, and only the signatures of 12 and 13 are known"
        )));
    }
    runtime.version = version;
    runtime.table = forms::for_release(runtime.table, version);
    Ok(runtime)
}

/// From 1000 × major + 10 × minor.
pub(super) fn release(number: core::ffi::c_int) -> Version {
    let number = u32::try_from(number).unwrap_or(0);
    Version::new(number / 1000, number % 1000 / 10)
}
