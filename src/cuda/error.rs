//! The one error type of loading, calling and compiling.

use crate::{Member, load};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::ffi::{CStr, c_char};
use core::fmt;
use core::ptr::NonNull;
use std::sync::OnceLock;

/// Why a library did not load or a call did not succeed.
///
/// It is one pointer wide. `Debug` prints the message too, so `main` can return it. `?` makes one
/// of the [`load::Error`] of any other library.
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
struct Fault {
    is_boxed: bool,
    kind: ErrorKind,
    /// What comes first in the message. It is the whole of it if there is no cause.
    context: String,
    cause: Option<load::Error>,
    /// What a compiler wrote if the kind is `Compile`, and otherwise what the driver did.
    log: String,
}

impl Fault {
    fn of(cause: load::Error) -> Self {
        let kind = match cause.kind() {
            load::ErrorKind::Load => ErrorKind::Load,
            load::ErrorKind::Stub => ErrorKind::Stub,
            load::ErrorKind::MissingFunction => ErrorKind::MissingFunction,
            load::ErrorKind::Call => ErrorKind::Call,
        };
        Self {
            is_boxed: false,
            kind,
            context: String::new(),
            cause: Some(cause),
            log: String::new(),
        }
    }
}

/// The place for a failure that is always the same, and that programs poll for.
pub(super) struct Polled(OnceLock<Fault>);

impl Polled {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// The error that `make` gave the first time. It allocates nothing.
    #[inline]
    pub fn error(&'static self, make: impl FnOnce() -> load::Error) -> Error {
        Error(self.0.get_or_init(|| Fault::of(make())).into())
    }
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

    #[inline]
    fn fault(&self) -> &Fault {
        // SAFETY: it is static, or lives until `self` drops, and nothing changes it.
        unsafe { self.0.as_ref() }
    }

    /// An error that no C function gave, for code that builds on this module.
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self::boxed(Fault {
            is_boxed: true,
            kind,
            context: message,
            cause: None,
            log: String::new(),
        })
    }

    /// The same failure as one of `kind`, with `context` before its message. It keeps its status.
    #[must_use]
    pub fn context(self, kind: ErrorKind, context: String) -> Self {
        let mut fault = self.fault().clone();
        (fault.kind, fault.context) = (kind, format!("{context}: {}", fault.context));
        Self::boxed(fault)
    }

    /// Makes a failed call a failed compilation, or gives one another log.
    pub(crate) fn with_log(self, log: String) -> Self {
        if !matches!(self.kind(), ErrorKind::Call | ErrorKind::Compile) {
            return self;
        }
        let mut fault = self.fault().clone();
        (fault.kind, fault.log) = (ErrorKind::Compile, log);
        Self::boxed(fault)
    }

    /// A failed call, with what the driver logged during it.
    pub(super) fn with_reason(cause: load::Error, reason: String) -> Self {
        let mut fault = Fault::of(cause);
        fault.log = reason;
        Self::boxed(fault)
    }

    /// The same failure, as one of another function.
    #[cfg(feature = "cuda-runtime")]
    pub(super) fn with_function(self, name: &'static str) -> Self {
        let mut fault = self.fault().clone();
        fault.cause = fault.cause.map(|cause| cause.with_function(name));
        Self::boxed(fault)
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.fault().kind
    }

    /// The method that failed or is missing.
    pub fn function(&self) -> Option<&'static str> {
        self.fault().cause.as_ref()?.function()
    }

    /// What the function returned, if `S` is the status type of its library.
    pub fn status_of<S: Member>(&self) -> Option<S> {
        self.fault().cause.as_ref()?.status_of()
    }

    /// What the driver logged during the failed call, which often names the argument at fault.
    /// Drivers keep a log from CUDA 12.9 on, and do not explain every failure.
    pub fn reason(&self) -> Option<&str> {
        let Fault { kind, log, .. } = self.fault();
        (*kind != ErrorKind::Compile && !log.is_empty()).then_some(log)
    }

    /// The log of the compiler or linker, if the kind is [`ErrorKind::Compile`].
    pub fn log(&self) -> Option<&str> {
        let Fault { kind, log, .. } = self.fault();
        (*kind == ErrorKind::Compile).then_some(log)
    }
}

impl From<load::Error> for Error {
    fn from(cause: load::Error) -> Self {
        Self::boxed(Fault::of(cause))
    }
}

impl Clone for Error {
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fault = self.fault();
        f.write_str(&fault.context)?;
        if let Some(cause) = &fault.cause {
            cause.fmt(f)?;
        }
        match fault.kind {
            _ if fault.log.is_empty() => Ok(()),
            ErrorKind::Compile => write!(f, "\n{}", fault.log),
            _ => write!(f, "; the driver says: {}", fault.log),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
