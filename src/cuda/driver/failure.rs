//! Makes an error of a status, in the driver's own words.

use super::log;
use crate::cuda::error::{Error, Polled, static_text};
use crate::cuda::layouts::{CUresult, Driver};
use crate::load::{Function, NativeLibrary};
use core::ffi::{CStr, c_char, c_void};
use core::{mem, ptr};

impl Error {
    /// What a driver function returned, even if this crate has no name for it.
    #[inline]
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

    /// `start` is where the log had got to before the call. What programs poll for is made once,
    /// since it is always the same and logs nothing.
    #[inline]
    pub(in crate::cuda) fn failure(
        &self,
        function: &Function,
        status: CUresult,
        start: usize,
    ) -> Error {
        static NOT_READY: [Polled; 3] = [const { Polled::new() }; 3];
        let polled = match (status, function.name()) {
            (CUresult::CUDA_ERROR_NOT_READY, "cuEventQuery") => &NOT_READY[0],
            (CUresult::CUDA_ERROR_NOT_READY, "cuStreamQuery") => &NOT_READY[1],
            (CUresult::CUDA_ERROR_NOT_READY, "cuEventElapsedTime") => &NOT_READY[2],
            _ => return self.explained_failure(function, status, start),
        };
        polled.error(|| self.error_of(function, status))
    }

    fn explained_failure(&self, function: &Function, status: CUresult, start: usize) -> Error {
        // Asking for the status's text may log a line of its own.
        let reason = log::since(start);
        Error::with_reason(self.error_of(function, status), reason)
    }
}
