//! CUDA's runtime API: its types, and [`Runtime`], which loads libcudart 12 or 13.
//!
#![doc = include_str!("../../../docs/runtime.md")]

#[path = "../../../layouts/runtime/mod.rs"]
mod declarations;

mod common_calls;
mod convert;
mod failure;
mod forms;
mod search;
mod tagged;

pub use super::vectors::dim3;
pub use crate::{CharArray as _, NativeStruct as _};
pub use declarations::*;

use super::{DefaultStream, Error, Function, Version};
use crate::load::{self, NativeLibrary, Part, Table};
use core::fmt;
use std::path::Path;

/// libcudart, with a method for each function of `cuda_runtime_api.h`, `cuda_gl_interop.h` and
/// `cuda_profiler_api.h`.
///
/// A method takes CUDA 13's arguments, whichever release was loaded; [the module's page](self) says
/// what becomes of them on 12. What each function requires is in [NVIDIA's reference].
///
/// Any number of threads may share a `Runtime`, and clones are cheap. The library stays loaded
/// until the process ends.
///
/// [NVIDIA's reference]: https://docs.nvidia.com/cuda/cuda-runtime-api/
#[derive(Clone)]
pub struct Runtime {
    table: Table<Self>,
    version: Version,
    default_stream: DefaultStream,
}

impl Runtime {
    /// Loads the file that `NATIVE_STRUCT_LIBCUDART` names. If that is not set, it takes a libcudart
    /// that the process has already, or else [searches](self#where-libcudart-is-found) for one.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed.
    pub fn load() -> Result<Self, Error> {
        search::find()
    }

    /// Loads libcudart from one file, whatever the environment says and whatever the driver is.
    ///
    /// # Errors
    /// If the file does not load, is some other library, or is from neither CUDA 12 nor 13.
    ///
    /// # Safety
    /// Loading runs the file's code, which must be sound. Those of its functions that have CUDA's
    /// names must behave as they do in the release that it reports.
    pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: passed on to the caller.
        unsafe { search::open(path.as_ref()) }
    }

    /// The same library with another meaning for the null stream. Both can be used side by side.
    #[must_use]
    pub fn with_default_stream(&self, default_stream: DefaultStream) -> Self {
        let per_thread = default_stream == DefaultStream::PerThread;
        let table = self.table.with_suffixes(per_thread);
        Self {
            table: forms::for_release(table, self.version),
            version: self.version,
            default_stream,
        }
    }

    /// What the null stream means; [`DefaultStream::Legacy`] after loading.
    #[inline]
    pub fn default_stream(&self) -> DefaultStream {
        self.default_stream
    }

    /// The release of the library that was loaded.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        self.table.library().path()
    }

    /// Whether the method `name` works with this library.
    ///
    /// A name that no method has is taken for a [symbol](Function::symbol), and failing that gives
    /// false.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.table.library().has(name)
    }

    /// Every function that has a method, whether the library has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        Function::wrap(self.table.library().functions())
    }
}

impl NativeLibrary for Runtime {
    type Error = Error;
    type Status = cudaError_t;
    const PARTS: &[Part] = Self::SUBJECTS;

    #[inline(always)]
    fn function_table(&self) -> &Table<Self> {
        &self.table
    }

    fn missing_error(&self, function: &load::Function) -> Error {
        failure::missing(self, function)
    }

    #[inline(always)]
    fn is_success(status: cudaError_t) -> bool {
        status == cudaError::cudaSuccess
    }

    fn status_error(&self, function: &load::Function, status: cudaError_t) -> Error {
        failure::failed(self, function.name(), status)
    }
}

impl fmt::Debug for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Runtime")
            .field("path", &self.path())
            .field("version", &self.version)
            .field("default_stream", &self.default_stream)
            .finish_non_exhaustive()
    }
}
