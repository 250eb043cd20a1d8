//! What [`Nvrtc`] has besides a method for each C function.
//!
//! It is `#[inline]`, so that only programs that use NVRTC compile it.

mod choose;
pub(crate) mod compile;
pub(crate) mod compiled;
mod headers;
pub(crate) mod input;
mod installation;
pub(crate) mod options;

pub(crate) use choose::{Choice, suits_driver};
pub(super) use compile::Unit;
pub(super) use compiled::Bytes;
pub use compiled::{Compiled, Output};
pub(super) use input::{invalid, on_large_stack};
pub(super) use options::{architecture, c_options, check_link_architectures};

use super::error::{Error, static_text};
use super::layouts::{Driver, Nvrtc, nvrtcResult};
use core::ffi::CStr;

impl Nvrtc {
    /// Like [`load`](Self::load), but passes over an NVRTC whose major release is newer than the
    /// driver's, which could not run its output.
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

    /// NVRTC's name for a status, or `None` if it gives none.
    #[allow(non_snake_case)]
    #[inline]
    pub fn nvrtcGetErrorString(&self, result: nvrtcResult) -> Option<&'static CStr> {
        // SAFETY: that function takes any value, and gives static text.
        unsafe { static_text(self.raw_error_string(result).ok()?) }
    }
}

impl Error {
    /// What an NVRTC function returned, even if this crate has no name for it.
    #[inline]
    pub fn nvrtc_status(&self) -> Option<nvrtcResult> {
        self.status_of()
    }
}
