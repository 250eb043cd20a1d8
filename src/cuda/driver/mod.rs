//! The CUDA driver, loaded at run time.

mod attributes;
mod common_calls;
mod failure;
mod jit;
mod log;
mod search;

pub use attributes::{GraphMemoryAttribute, PointerAttribute, PoolAttribute, RangeAttribute};
pub use jit::{JitInput, JitOptions, JitReport};

use super::{
    CUdevice, CUdevice_attribute, CUdriverProcAddress_flags, CUdriverProcAddressQueryResult,
    CUresult, Error, Function, Version, cuuint64_t,
};
use crate::load::{self, NativeLibrary, Part, Table};
use alloc::format;
use alloc::string::String;
use core::ffi::{c_char, c_int, c_void};
use core::fmt;
use failure::Explainer;
use std::path::Path;

/// The CUDA driver, with a method for each function of `cuda.h`, `cudaGL.h` and `cudaProfiler.h`.
///
/// A method has the name that a C programmer writes, takes the header's arguments, and calls the
/// symbol that the [newest header](super::CUDA_VERSION) binds to that name. Where CUDA 12 meant
/// another signature, that form is a method too, such as
/// [`cuCtxCreate_v2`](Self::cuCtxCreate_v2). A function that the driver lacks fails only its own
/// call. Each is `unsafe` because the call must be valid in C, as [NVIDIA's reference] describes it.
///
/// Any number of threads may share a `Driver`, and clones are cheap. The library stays loaded
/// until the process ends.
///
/// ```no_run
/// use native_struct::cuda::*;
///
/// let cu = Driver::load()?;
/// let (mut device, mut bytes) = (0, 0);
/// // SAFETY: each pointer is to a live local.
/// unsafe {
///     cu.cuInit(0)?;
///     cu.cuDeviceGet(&mut device, 0)?;
///     cu.cuDeviceTotalMem(&mut bytes, device)?;
/// }
/// println!("CUDA {}, {bytes} bytes", cu.version());
/// # Ok::<(), Error>(())
/// ```
///
/// [NVIDIA's reference]: https://docs.nvidia.com/cuda/cuda-driver-api/
#[derive(Clone)]
pub struct Driver {
    table: Table<Self>,
    version: Version,
    default_stream: DefaultStream,
    explainer: Explainer,
}

/// What the null stream means, to the functions that take a stream and to those that imply one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DefaultStream {
    /// One stream a context, which waits for and holds up its other blocking streams.
    #[default]
    Legacy,
    /// One stream a thread, as with `nvcc --default-stream per-thread`.
    PerThread,
}

impl Driver {
    /// Loads the system's driver, or the file that `NATIVE_STRUCT_LIBCUDA` names if that is set.
    ///
    /// It does not call [`cuInit`](Self::cuInit).
    ///
    /// # Errors
    /// The error lists each name tried and why it failed.
    pub fn load() -> Result<Self, Error> {
        search::find()
    }

    /// Loads the driver from one file, whatever the environment says.
    ///
    /// # Errors
    /// If the file does not load, is some other library, or is the toolkit's link stub.
    ///
    /// # Safety
    /// Loading runs the file's code, which must be sound. Those of its functions that have CUDA's
    /// names must behave as CUDA's do.
    pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: passed on to the caller.
        unsafe { search::open(path.as_ref()) }
    }

    /// The same driver with another meaning for the null stream. Both can be used side by side.
    #[inline]
    #[must_use]
    pub fn with_default_stream(&self, default_stream: DefaultStream) -> Self {
        Self {
            table: self
                .table
                .with_suffixes(default_stream == DefaultStream::PerThread),
            default_stream,
            ..*self
        }
    }

    /// What the null stream means; [`DefaultStream::Legacy`] after loading.
    #[inline]
    pub fn default_stream(&self) -> DefaultStream {
        self.default_stream
    }

    /// The newest CUDA release that the driver supports.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        self.table.library().path()
    }

    /// Whether the driver has the function behind the method `name`.
    ///
    /// A name that no method has is taken for a [symbol](Function::symbol), and failing that gives
    /// false.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.table.library().has(name)
    }

    /// Every function that has a method, whether the driver has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        Function::wrap(self.table.library().functions())
    }

    /// The option, such as `-arch=sm_90`, that makes [`Nvrtc::compile`](super::Nvrtc::compile)
    /// build for `device`.
    ///
    /// # Errors
    /// If [`cuInit`](Self::cuInit) has not succeeded or there is no such device.
    #[inline]
    pub fn arch_option(&self, device: CUdevice) -> Result<String, Error> {
        let attribute = |attribute| self.device_attribute(attribute, device);
        let major = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        Ok(format!("-arch=sm_{major}{minor}"))
    }

    /// Finds a function by its plain name, in the form that a given release has.
    ///
    /// If `flags` choose no default stream, this driver's [`default_stream`](Self::default_stream)
    /// applies.
    ///
    /// # Safety
    /// The call must be valid in C, as NVIDIA's reference describes it.
    #[doc(alias = "cuGetProcAddress_v2")]
    #[allow(non_snake_case)]
    #[inline]
    pub unsafe fn cuGetProcAddress(
        &self,
        symbol: *const c_char,
        pfn: *mut *mut c_void,
        cudaVersion: c_int,
        mut flags: cuuint64_t,
        symbolStatus: *mut CUdriverProcAddressQueryResult,
    ) -> Result<(), Error> {
        type Flags = CUdriverProcAddress_flags;
        let legacy = Flags::CU_GET_PROC_ADDRESS_LEGACY_STREAM.0 as cuuint64_t;
        let per_thread = Flags::CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM.0 as cuuint64_t;
        if self.default_stream == DefaultStream::PerThread && flags & legacy == 0 {
            flags |= per_thread;
        }
        // SAFETY: passed on to the caller.
        unsafe { self.raw_proc_address(symbol, pfn, cudaVersion, flags, symbolStatus) }
    }
}

impl NativeLibrary for Driver {
    type Error = Error;
    type Status = CUresult;
    const PARTS: &[Part] = Self::SUBJECTS;

    #[inline(always)]
    fn function_table(&self) -> &Table<Self> {
        &self.table
    }

    #[inline]
    fn missing_error(&self, function: &load::Function) -> Error {
        Error::missing(function, "the driver", self.version)
    }

    #[inline(always)]
    fn is_success(status: CUresult) -> bool {
        status.0 == 0
    }

    #[inline]
    fn status_error(&self, function: &load::Function, status: CUresult) -> Error {
        self.explainer.error(function, status)
    }

    #[inline(always)]
    fn polled_error(&self, slot: usize, status: CUresult) -> Option<Error> {
        failure::not_ready(self, slot, status)
    }

    #[inline(always)]
    fn log_position() -> usize {
        log::position()
    }

    #[inline]
    fn with_log_since(error: Error, position: usize) -> Error {
        match log::since(position) {
            Some(reason) => error.with_reason(reason),
            None => error,
        }
    }
}

impl fmt::Debug for Driver {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Driver")
            .field("path", &self.path())
            .field("version", &self.version())
            .field("default_stream", &self.default_stream)
            .finish_non_exhaustive()
    }
}
