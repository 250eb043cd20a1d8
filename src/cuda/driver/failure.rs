//! Makes an error of a status, in the driver's own words.

use super::log;
use crate::cuda::error::{Error, Polled, static_text};
use crate::cuda::layouts::{CUresult, Driver};
use crate::load::{Function, NativeLibrary};
use core::ffi::{CStr, c_char, c_void};
use core::{mem, ptr};

impl Error {
    /// What a driver function returned, even if this crate has no name for it.
    pub fn status(&self) -> Option<CUresult> {
        self.status_of()
    }
}

impl Driver {
    pub(in crate::cuda) fn status_name(&self, status: CUresult) -> Option<&'static CStr> {
        self.ask_about("cuGetErrorName", status)
    }

    pub(in crate::cuda) fn status_text(&self, status: CUresult) -> Option<&'static CStr> {
        self.ask_about("cuGetErrorString", status)
    }

    /// Calls one of those two functions itself, since a failure of its method would be explained
    /// in turn.
    fn ask_about(&self, function: &str, status: CUresult) -> Option<&'static CStr> {
        type GetText = unsafe extern "C" fn(CUresult, *mut *const c_char) -> CUresult;
        let (address, mut text) = (self.function(function)?.address()?, ptr::null());
        // SAFETY: that is the signature of both. They take any status, and give static text.
        unsafe {
            match mem::transmute::<*mut c_void, GetText>(address.as_ptr())(status, &mut text) {
                CUresult::CUDA_SUCCESS => static_text(text),
                _ => None,
            }
        }
    }

    /// `start` is where the log had got to before the call.
    pub(in crate::cuda) fn failure(
        &self,
        function: &Function,
        status: CUresult,
        start: usize,
    ) -> Error {
        static NOT_READY: [Polled; 3] = [const { Polled::new() }; 3];
        let cause = || self.error_of(function, status);
        match (status, function.name()) {
            (CUresult::CUDA_ERROR_NOT_READY, "cuEventQuery") => NOT_READY[0].error(cause),
            (CUresult::CUDA_ERROR_NOT_READY, "cuStreamQuery") => NOT_READY[1].error(cause),
            (CUresult::CUDA_ERROR_NOT_READY, "cuEventElapsedTime") => NOT_READY[2].error(cause),
            _ => {
                // Asking for the status's text may log a line of its own.
                let reason = log::since(start);
                Error::with_reason(cause(), reason)
            }
        }
    }
}
