//! The one error type of loading, calling and compiling.

use super::{CUresult, nvrtcResult};
use alloc::boxed::Box;
use alloc::string::String;
use core::ffi::{CStr, c_char, c_uint};
use core::fmt;

/// Why a library did not load or a call did not succeed.
///
/// It is one pointer wide. `Debug` prints the message too, so `main` can return it.
///
/// ```
/// use native_struct::cuda::*;
///
/// /// # Safety
/// /// `stream` must be live.
/// unsafe fn is_idle(cu: &Driver, stream: CUstream) -> Result<bool, Error> {
///     match unsafe { cu.cuStreamQuery(stream) } {
///         Ok(()) => Ok(true),
///         Err(error) if error.status() == Some(CUresult::CUDA_ERROR_NOT_READY) => Ok(false),
///         Err(error) => Err(error),
///     }
/// }
/// ```
#[derive(Clone)]
pub struct Error(Box<Fault>);

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No usable library was found.
    Load,
    /// No driver was found, but the toolkit's link stub was.
    Stub,
    /// The library lacks the function.
    MissingFunction,
    /// The function returned a status other than success.
    Call,
    /// NVRTC refused the source or the options; see [`Error::log`].
    Compile,
    /// An argument cannot be passed to C, or cannot give the output asked for.
    InvalidInput,
}

#[derive(Clone)]
struct Fault {
    kind: ErrorKind,
    function: Option<&'static str>,
    status: Option<Status>,
    /// The compiler's log where there is a status, and otherwise the whole message.
    text: String,
}

/// A status and the library's words for it. They are formatted only when printed, because a
/// program that polls a stream sees many.
#[derive(Clone, Copy)]
pub(super) struct Status {
    pub code: Code,
    pub name: Option<&'static CStr>,
    pub description: Option<&'static CStr>,
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    Driver(c_uint),
    Nvrtc(c_uint),
}

/// Text that a library keeps for as long as it is loaded, which is for good.
///
/// # Safety
/// `text` must be null, or a C string that never changes.
pub(super) unsafe fn static_text(text: *const c_char) -> Option<&'static CStr> {
    if text.is_null() {
        return None;
    }
    // SAFETY: it is not null, so the caller's promise applies.
    Some(unsafe { CStr::from_ptr(text) })
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Fault {
            kind,
            function: None,
            status: None,
            text: message,
        }))
    }

    pub(super) fn missing(function: &'static str, message: String) -> Self {
        let mut error = Self::new(ErrorKind::MissingFunction, message);
        error.0.function = Some(function);
        error
    }

    pub(super) fn call(function: &'static str, status: Status) -> Self {
        let mut error = Self::new(ErrorKind::Call, String::new());
        error.0.function = Some(function);
        error.0.status = Some(status);
        error
    }

    /// Makes a failed call a failed compilation.
    #[inline]
    pub(super) fn with_log(mut self, log: String) -> Self {
        if self.0.kind == ErrorKind::Call {
            self.0.kind = ErrorKind::Compile;
            self.0.text = log;
        }
        self
    }

    /// What sort of thing went wrong.
    #[inline]
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The method that failed or is missing.
    #[inline]
    pub fn function(&self) -> Option<&'static str> {
        self.0.function
    }

    /// What a driver function returned, even if this crate has no name for it.
    #[inline]
    pub fn status(&self) -> Option<CUresult> {
        match self.0.status?.code {
            Code::Driver(code) => Some(CUresult(code as _)),
            Code::Nvrtc(_) => None,
        }
    }

    /// What an NVRTC function returned, even if this crate has no name for it.
    #[inline]
    pub fn nvrtc_status(&self) -> Option<nvrtcResult> {
        match self.0.status?.code {
            Code::Nvrtc(code) => Some(nvrtcResult(code as _)),
            Code::Driver(_) => None,
        }
    }

    /// The compiler's log, if [`Nvrtc::compile`](super::Nvrtc::compile) failed in the compiler.
    #[inline]
    pub fn log(&self) -> Option<&str> {
        if self.0.kind == ErrorKind::Compile {
            Some(&self.0.text)
        } else {
            None
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Code::Driver(number) | Code::Nvrtc(number)) = self.code;
        match self.name {
            Some(name) => write!(f, "{} ({number})", name.to_string_lossy())?,
            None => write!(f, "unknown status {number}")?,
        }
        match self.description {
            Some(description) => write!(f, ": {}", description.to_string_lossy()),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Fault {
            function,
            status,
            text,
            ..
        } = &*self.0;
        match (function, status) {
            (Some(function), Some(status)) => {
                let separator = if text.is_empty() { "" } else { "\n" };
                write!(f, "{function} failed with {status}{separator}{text}")
            }
            _ => f.write_str(text),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
