//! Why a library did not load or a call did not succeed.

use super::{Function, Library};
use crate::Member;
use alloc::format;
use alloc::string::String;
use core::ffi::{CStr, c_char};
use core::fmt;

/// Why a library did not load or a call did not succeed.
///
/// `Debug` prints the message too, so `main` can return it. A failing status allocates nothing,
/// unless the library has a `message` function.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    function: Option<&'static str>,
    status: Option<Status>,
    /// The library's words where there is a status, and otherwise the whole message.
    text: String,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No usable library was found.
    Load,
    /// The library lacks the function or variable.
    MissingFunction,
    /// The function returned a status other than success.
    Call,
}

/// A value of any library's status type.
#[derive(Clone, Copy)]
struct Status {
    bytes: [u8; 8],
    size: usize,
    debug: fn(&Status, &mut fmt::Formatter) -> fmt::Result,
}

impl Status {
    fn new<S: Member + fmt::Debug>(value: S) -> Self {
        const { assert!(size_of::<S>() <= 8, "a status has at most 8 bytes") };
        let mut bytes = [0; 8];
        // SAFETY: it fits, and every byte of a member is initialised.
        unsafe { bytes.as_mut_ptr().cast::<S>().write_unaligned(value) };
        Self {
            bytes,
            size: size_of::<S>(),
            debug: |status, f| status.read::<S>().map_or(Ok(()), |value| value.fmt(f)),
        }
    }

    fn read<S: Member>(&self) -> Option<S> {
        // SAFETY: it has that many bytes, and any bytes are a valid member.
        let read = || unsafe { self.bytes.as_ptr().cast::<S>().read_unaligned() };
        (size_of::<S>() == self.size).then(read)
    }
}

impl Error {
    #[inline]
    pub(super) fn load(text: String) -> Self {
        Self {
            kind: ErrorKind::Load,
            function: None,
            status: None,
            text,
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn __missing(library: &Library, function: &Function) -> Self {
        let (name, path) = (function.name(), library.path().display());
        let symbol = function.with_suffix(function.symbol());
        let mut text = format!("{name} is missing: {path} has no symbol {symbol}");
        if let Some(since) = function.since() {
            text += &format!("; it needs release {since}");
        }
        if let Some(older) = function.older_form() {
            text += &format!("; the older form is {older}");
        }
        Self {
            kind: ErrorKind::MissingFunction,
            function: Some(name),
            status: None,
            text,
        }
    }

    /// # Safety
    /// `message`, if there is one, must be null or a C string.
    #[doc(hidden)]
    pub unsafe fn __failed<S: Member + fmt::Debug>(
        function: &Function,
        status: S,
        message: Option<*const c_char>,
    ) -> Self {
        let message = message.filter(|message| !message.is_null());
        // SAFETY: it is not null, so the caller's promise applies.
        let message = message.map(|message| unsafe { CStr::from_ptr(message) });
        Self {
            kind: ErrorKind::Call,
            function: Some(function.name()),
            status: Some(Status::new(status)),
            text: message.unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// What sort of thing went wrong.
    #[inline]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The function that failed, or the function or variable that is missing.
    #[inline]
    pub fn function(&self) -> Option<&'static str> {
        self.function
    }

    /// What the function returned, as the library's status type or another of its size.
    pub fn status<S: Member>(&self) -> Option<S> {
        self.status?.read()
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(function), Some(status)) = (self.function, &self.status) {
            write!(f, "{function} failed with ")?;
            (status.debug)(status, f)?;
            f.write_str(if self.text.is_empty() { "" } else { ": " })?;
        }
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
