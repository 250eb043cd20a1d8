//! The one error type of loading, calling and compiling.

use super::{CUresult, Function, Version, nvrtcResult};
use crate::load;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::ffi::{CStr, c_char, c_uint};
use core::fmt;
use core::ptr::NonNull;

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
pub struct Error(NonNull<Fault>);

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
    /// A compiler or linker refused its input or its options; see [`Error::log`].
    Compile,
    /// An argument cannot be passed to C, or cannot give the output asked for.
    InvalidInput,
    /// A request for memory cannot be met. A C function's own failure is a [`Call`](Self::Call).
    OutOfMemory,
}

/// What an [`Error`] points to: a box of its own, or a static that many share.
#[derive(Clone)]
pub(super) struct Fault {
    is_boxed: bool,
    kind: ErrorKind,
    function: Option<&'static str>,
    status: Option<Status>,
    /// A log where there is a status, and otherwise the whole message.
    text: String,
    context: String,
}

impl Fault {
    #[inline]
    pub(super) const fn call(function: &'static str, status: Status) -> Self {
        Self {
            is_boxed: false,
            kind: ErrorKind::Call,
            function: Some(function),
            status: Some(status),
            text: String::new(),
            context: String::new(),
        }
    }
}

/// A status and the library's words for it. They are formatted only when printed.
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
    NvJitLink(c_uint),
    #[cfg_attr(not(feature = "cuda-runtime"), allow(dead_code))]
    Runtime(c_uint),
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
    fn boxed(mut fault: Fault) -> Self {
        fault.is_boxed = true;
        Self(Box::leak(Box::new(fault)).into())
    }

    /// An error that allocates nothing, for the answers that a program polls for.
    #[inline]
    pub(super) fn shared(fault: &'static Fault) -> Self {
        debug_assert!(!fault.is_boxed);
        Self(fault.into())
    }

    /// An error that no C function gave, for code that builds on this module.
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self::of_function(kind, None, message)
    }

    /// The same failure as one of `kind`, with `context` before its message. It keeps its status.
    #[must_use]
    pub fn context(self, kind: ErrorKind, context: String) -> Self {
        Self::boxed(Fault {
            kind,
            context: format!("{context}: {}", self.fault().context),
            ..self.fault().clone()
        })
    }

    pub(super) fn of_function(
        kind: ErrorKind,
        function: Option<&'static str>,
        text: String,
    ) -> Self {
        Self::boxed(Fault {
            is_boxed: true,
            kind,
            function,
            status: None,
            text,
            context: String::new(),
        })
    }

    /// From the message of a search that failed.
    #[inline]
    pub(super) fn load(message: String) -> Self {
        Self::new(ErrorKind::Load, message)
    }

    /// `library` is what to call the one that lacks the function, and `version` is its release.
    #[cold]
    pub(super) fn missing(function: &load::Function, library: &str, version: Version) -> Self {
        let (name, since) = (function.name(), Function(*function).since());
        let symbol = function.with_suffix(function.symbol());
        let mut message = format!(
            "{name} is missing: it needs CUDA {since}, and {library} is from CUDA {version} and \
             has no symbol {symbol}"
        );
        if let Some(older) = function.older_form() {
            message += "; the older form is ";
            message += older;
        }
        Self::of_function(ErrorKind::MissingFunction, Some(name), message)
    }

    #[inline]
    pub(super) fn call(function: &'static str, status: Status) -> Self {
        Self::boxed(Fault::call(function, status))
    }

    /// Makes a failed call a failed compilation.
    #[inline]
    pub(super) fn with_log(self, text: String) -> Self {
        if self.kind() != ErrorKind::Call {
            return self;
        }
        Self::boxed(Fault {
            kind: ErrorKind::Compile,
            text,
            ..self.fault().clone()
        })
    }

    /// Adds what the library logged during a failed call.
    #[inline]
    pub(super) fn with_reason(self, text: String) -> Self {
        Self::boxed(Fault {
            text,
            ..self.fault().clone()
        })
    }

    /// The same failure, as one of another function.
    #[inline]
    #[cfg_attr(not(feature = "cuda-runtime"), allow(dead_code))]
    pub(super) fn with_function(self, name: &'static str) -> Self {
        Self::boxed(Fault {
            function: Some(name),
            ..self.fault().clone()
        })
    }

    #[inline]
    fn fault(&self) -> &Fault {
        // SAFETY: it is static, or lives until `self` drops, and nothing changes it.
        unsafe { self.0.as_ref() }
    }

    /// What the function returned, and in which library.
    #[inline]
    pub(super) fn code(&self) -> Option<Code> {
        Some(self.fault().status?.code)
    }

    /// What sort of thing went wrong.
    #[inline]
    pub fn kind(&self) -> ErrorKind {
        self.fault().kind
    }

    /// The method that failed or is missing.
    #[inline]
    pub fn function(&self) -> Option<&'static str> {
        self.fault().function
    }

    /// What a driver function returned, even if this crate has no name for it.
    #[inline]
    pub fn status(&self) -> Option<CUresult> {
        match self.code()? {
            Code::Driver(code) => Some(CUresult(code as _)),
            _ => None,
        }
    }

    /// What an NVRTC function returned, even if this crate has no name for it.
    #[inline]
    pub fn nvrtc_status(&self) -> Option<nvrtcResult> {
        match self.code()? {
            Code::Nvrtc(code) => Some(nvrtcResult(code as _)),
            _ => None,
        }
    }

    /// What the driver logged during the failed call, which often names the argument at fault.
    /// Drivers keep a log from CUDA 12.9 on, and do not explain every failure.
    #[inline]
    pub fn reason(&self) -> Option<&str> {
        let Fault { kind, text, .. } = self.fault();
        (*kind == ErrorKind::Call && !text.is_empty()).then_some(text)
    }

    /// The log of the compiler or linker, if the kind is [`ErrorKind::Compile`].
    #[inline]
    pub fn log(&self) -> Option<&str> {
        if self.fault().kind == ErrorKind::Compile {
            Some(&self.fault().text)
        } else {
            None
        }
    }
}

impl Clone for Error {
    #[inline]
    fn clone(&self) -> Self {
        match self.fault() {
            fault if fault.is_boxed => Self::boxed(fault.clone()),
            _ => Self(self.0),
        }
    }
}

impl Drop for Error {
    #[inline]
    fn drop(&mut self) {
        if self.fault().is_boxed {
            // SAFETY: `boxed` leaked it for this error alone.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}

// SAFETY: it is a `Box` or a `&'static` of a `Fault`, which is `Send` and `Sync`.
unsafe impl Send for Error {}
// SAFETY: as for `Send`.
unsafe impl Sync for Error {}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use Code::*;
        let (Driver(number) | Nvrtc(number) | NvJitLink(number) | Runtime(number)) = self.code;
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
            context,
            ..
        } = self.fault();
        f.write_str(context)?;
        match (function, status) {
            (Some(function), Some(status)) => {
                let separator = match self.kind() {
                    _ if text.is_empty() => "",
                    ErrorKind::Compile => "\n",
                    _ => "; the driver says: ",
                };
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
