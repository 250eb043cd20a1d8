//! What [`Driver`] has besides a method for each C function.

mod attributes;
mod common_calls;
mod failure;
mod jit;
mod log;

pub use attributes::{GraphMemoryAttribute, PointerAttribute, PoolAttribute, RangeAttribute};
pub use jit::{JitInput, JitOptions, JitReport};

use super::error::Error;
use super::layouts::{
    CUdevice, CUdevice_attribute, CUdriverProcAddress_flags, CUdriverProcAddressQueryResult,
    CUresult, Driver, cuuint64_t,
};
use super::toolkit::release_of;
use crate::load::{NativeLibrary, Refusal};
use crate::reflect::Version;
use alloc::format;
use alloc::string::String;
use core::ffi::{c_char, c_int, c_void};

/// What the null stream means, to the functions that take a stream and to those that imply one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DefaultStream {
    /// One stream a context, which waits for and holds up its other blocking streams.
    #[default]
    Legacy,
    /// One stream a thread, as with `nvcc --default-stream per-thread`.
    PerThread,
}

impl DefaultStream {
    /// The per-thread stream has symbols of its own, which end in each function's `#[suffix]`.
    pub(super) fn of(library: &crate::load::Library) -> Self {
        if library.has_suffixes() {
            Self::PerThread
        } else {
            Self::Legacy
        }
    }
}

impl Driver {
    /// Also tells a driver from the toolkit's link stub.
    pub(super) fn reported_release(&self) -> Result<Version, Refusal> {
        let mut number = 0;
        // SAFETY: that function writes one `int`, and works before `cuInit`.
        match unsafe { self.cuDriverGetVersion(&mut number) } {
            Ok(()) if number > 0 => Ok(release_of(number)),
            Ok(()) => Err(Refusal::new(format!("reports the version {number}"))),
            Err(error) if error.status() == Some(CUresult::CUDA_ERROR_STUB_LIBRARY) => Err(
                Refusal::stub("is the CUDA toolkit's link stub, not a driver"),
            ),
            Err(error) => Err(error.into()),
        }
    }

    /// The same driver with another meaning for the null stream. Both can be used side by side.
    #[must_use]
    pub fn with_default_stream(&self, default_stream: DefaultStream) -> Self {
        self.with_suffixes(default_stream == DefaultStream::PerThread)
    }

    /// What the null stream means; [`DefaultStream::Legacy`] after loading.
    pub fn default_stream(&self) -> DefaultStream {
        DefaultStream::of(self)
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
        if self.default_stream() == DefaultStream::PerThread && flags & legacy == 0 {
            flags |= per_thread;
        }
        // SAFETY: passed on to the caller.
        unsafe { self.raw_proc_address(symbol, pfn, cudaVersion, flags, symbolStatus) }
    }
}
