//! NVRTC, NVIDIA's run-time compiler, loaded at run time.

mod choose;
mod compile;
mod compiled;
mod headers;
mod input;
mod options;
mod search;

pub(super) use choose::{Choice, suits_driver};
pub(super) use compile::Unit;
pub(super) use compiled::Bytes;
pub use compiled::{Compiled, Output};
pub(super) use input::{invalid, on_large_stack};
pub(super) use options::{architecture, c_options, check_link_architectures};

use super::error::{Code, Status, static_text};
use super::toolkit::LOADER_FIRST;
use super::{Driver, Error, Function, Version, nvrtcResult, status_names};
use crate::load::{self, NativeLibrary, Part, Table};
use core::ffi::{CStr, c_uint};
use core::fmt;
use std::path::Path;

/// NVIDIA's run-time compiler: [`compile`](Self::compile), and a method for each function of
/// `nvrtc.h`.
///
/// It needs no driver and no GPU. Any number of threads may share it, and clones are cheap. What
/// each function requires is in [NVIDIA's reference](https://docs.nvidia.com/cuda/nvrtc/).
///
/// ```no_run
/// use native_struct::cuda::*;
///
/// let source = r#"extern "C" __global__ void twice(int *x) { x[threadIdx.x] *= 2; }"#;
/// let compiled = Nvrtc::load()?.compile(source, Output::Ptx, &["-arch=sm_90"])?;
/// assert!(compiled.as_str().unwrap().contains(".entry twice"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Nvrtc {
    table: Table<Self>,
    version: Version,
}

// The constructors are `#[inline]` so that only programs that use NVRTC compile them.
impl Nvrtc {
    /// Loads NVRTC 13 or 12 from the loader path, a toolkit, a conda environment or NVIDIA's wheel;
    /// or the file that `NATIVE_STRUCT_LIBNVRTC` names if that is set.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed.
    #[inline]
    pub fn load() -> Result<Self, Error> {
        Self::find(&search::FILES.candidates(LOADER_FIRST), &mut |_| Ok(()))
    }

    /// Like [`load`](Self::load), but prefers the active environment to the system, and passes over
    /// an NVRTC whose major release is newer than the driver's, which could not run its output.
    ///
    /// After `cuInit`, it also prefers one that builds for the current context's GPU, or for every
    /// GPU if there is no context.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed.
    #[inline]
    pub fn load_for(driver: &Driver) -> Result<Self, Error> {
        choose::for_driver(driver)
    }

    /// Loads NVRTC from one file, whatever the environment says.
    ///
    /// # Errors
    /// If the file does not load or is some other library.
    ///
    /// # Safety
    /// Loading runs the code of the file and of the builtins library beside it, which must be
    /// sound. Those of its functions that have NVRTC's names must behave as NVRTC's do.
    pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: passed on to the caller.
        unsafe { search::open(path.as_ref()) }
    }

    /// The CUDA release that this NVRTC came with.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        self.table.library().path()
    }

    /// Whether this NVRTC has the function behind the method `name`; false if no method has it.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.table.library().has(name)
    }

    /// Every function that has a method, whether this NVRTC has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        Function::wrap(self.table.library().functions())
    }

    /// NVRTC's name for a status, or `None` if it gives none.
    #[allow(non_snake_case)]
    #[inline]
    pub fn nvrtcGetErrorString(&self, result: nvrtcResult) -> Option<&'static CStr> {
        // SAFETY: that function takes any value, and gives static text.
        unsafe { static_text(self.raw_error_string(result).ok()?) }
    }
}

impl NativeLibrary for Nvrtc {
    type Error = Error;
    type Status = nvrtcResult;
    const PARTS: &[Part] = crate::__native_parts![error_text, nvrtc];

    #[inline(always)]
    fn function_table(&self) -> &Table<Self> {
        &self.table
    }

    #[inline]
    fn missing_error(&self, function: &load::Function) -> Error {
        Error::missing(function, "this NVRTC", self.version)
    }

    #[inline(always)]
    fn is_success(status: nvrtcResult) -> bool {
        status.0 == 0
    }

    #[inline]
    fn status_error(&self, function: &load::Function, status: nvrtcResult) -> Error {
        let code = status.0 as c_uint;
        let name = status_names::find(status_names::NVRTC, code);
        let status = Status {
            code: Code::Nvrtc(code),
            name: name.or_else(|| self.nvrtcGetErrorString(status)),
            description: None,
        };
        Error::call(function.name(), status)
    }
}

impl fmt::Debug for Nvrtc {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Nvrtc")
            .field("path", &self.path())
            .field("version", &self.version())
            .finish_non_exhaustive()
    }
}
