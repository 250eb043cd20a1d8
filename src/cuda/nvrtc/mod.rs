//! NVRTC, NVIDIA's run-time compiler, loaded at run time.

mod compile;
#[path = "../../../layouts/nvrtc/functions.rs"]
mod functions;
mod search;

pub use compile::{Compiled, Output};

use super::arguments::Address;
use super::error::{Code, Status, static_text};
use super::library::{Library, Search};
use super::table::{Api, Table};
use super::{Driver, Error, Function, Version, nvrtcResult, status_names};
use alloc::sync::Arc;
use core::ffi::{CStr, c_char, c_uint};
use core::{fmt, mem};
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
    table: Table,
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
        Self::find(search::NVRTC)
    }

    /// Like [`load`](Self::load), but passes over an NVRTC whose major release is newer than the
    /// driver's, since the driver could not run its output.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed.
    #[inline]
    pub fn load_for(driver: &Driver) -> Result<Self, Error> {
        Self::find(Search {
            driver_major: Some(driver.version().major),
            ..search::NVRTC
        })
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
        Ok(Self::new(unsafe { search::NVRTC.open(path.as_ref()) }?))
    }

    #[inline]
    fn find(search: Search) -> Result<Self, Error> {
        // SAFETY: the candidates have NVRTC's names, in places that the user's environment chose.
        Ok(Self::new(unsafe { search.find(&search::candidates()) }?))
    }

    #[inline]
    fn new(library: Library) -> Self {
        search::load_builtins(&library);
        Self {
            table: Table::resolve(Arc::new(library), &[functions::ROWS], false),
        }
    }

    /// The CUDA release that this NVRTC came with.
    #[inline]
    pub fn version(&self) -> Version {
        self.table.library.version
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.table.library.path
    }

    /// Whether this NVRTC has the function behind the method `name`; false if no method has it.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.table.has(name)
    }

    /// Every function that has a method, whether this NVRTC has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        &self.table.functions
    }

    /// NVRTC's name for a status, or `None` if it gives none.
    #[allow(non_snake_case)]
    #[inline]
    pub fn nvrtcGetErrorString(&self, result: nvrtcResult) -> Option<&'static CStr> {
        type Signature = unsafe extern "system" fn(nvrtcResult) -> *const c_char;
        let address = self.functions()[functions::Slot::nvrtcGetErrorString as usize].address?;
        // SAFETY: that is the function's signature; it takes any value and gives static text.
        unsafe { static_text(mem::transmute::<Address, Signature>(address)(result)) }
    }
}

impl Api for Nvrtc {
    const TITLE: &str = "this NVRTC";

    #[inline(always)]
    fn table(&self) -> &Table {
        &self.table
    }

    #[inline]
    fn explain(&self, status: c_uint) -> Status {
        let name = status_names::find(status_names::NVRTC, status)
            .or_else(|| self.nvrtcGetErrorString(nvrtcResult(status as _)));
        Status {
            code: Code::Nvrtc(status),
            name,
            description: None,
        }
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
