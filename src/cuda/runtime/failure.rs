//! The errors of [`Runtime`]'s methods.

use super::declarations::{Runtime, cudaError};
use crate::cuda::error::{Error, Polled, static_text};
use crate::load::{Function, NativeLibrary};
use core::ffi::CStr;

impl Error {
    /// What a function of the runtime API returned, even if this crate has no name for it.
    #[inline]
    pub fn runtime_status(&self) -> Option<cudaError> {
        self.status_of()
    }
}

impl Runtime {
    /// Of a status that libcudart does not know, its name and its text are a sentence that says so.
    pub(super) fn status_name(&self, status: cudaError) -> Option<&'static CStr> {
        // SAFETY: that function takes any status, and gives static text.
        let name = unsafe { static_text(self.cudaGetErrorName(status).ok()?) };
        name.filter(|name| name.to_bytes().starts_with(b"cuda"))
    }

    pub(super) fn status_text(&self, status: cudaError) -> Option<&'static CStr> {
        self.status_name(status)?;
        // SAFETY: as for the name.
        unsafe { static_text(self.cudaGetErrorString(status).ok()?) }
    }

    pub(super) fn failure(&self, function: &Function, status: cudaError, _mark: usize) -> Error {
        static NOT_READY: [Polled; 2] = [const { Polled::new() }; 2];
        let cause = || self.error_of(function, status);
        match (status, function.name()) {
            (cudaError::cudaErrorNotReady, "cudaEventQuery") => NOT_READY[0].error(cause),
            (cudaError::cudaErrorNotReady, "cudaStreamQuery") => NOT_READY[1].error(cause),
            _ => cause().into(),
        }
    }
}
