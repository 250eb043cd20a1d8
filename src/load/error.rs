//! Why a library did not load or a call did not succeed.

use super::function::Function;
use super::status::Status;
use crate::Member;
use crate::reflect::CType;
use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

/// Why a library did not load or a call did not succeed.
///
/// `Debug` prints the message too, so `main` can return it. A failing status allocates nothing,
/// unless the library's text for it must be copied.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    function: Option<&'static str>,
    status: Option<Status>,
    /// The library's name for the status.
    name: Option<Cow<'static, str>>,
    /// The library's words where there is a status, and otherwise the whole message.
    text: Cow<'static, str>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No usable library was found.
    Load,
    /// No usable library was found, but a [link stub](super::Refusal::stub) was.
    Stub,
    /// The library lacks the function or variable.
    MissingFunction,
    /// The function returned a status other than success.
    Call,
}

/// The error of a call that gave `status`, with the library's text for that.
pub fn failure<S: Member + CType + fmt::Debug>(
    function: &Function,
    status: S,
    name: Option<Cow<'static, str>>,
    message: Option<Cow<'static, str>>,
) -> Error {
    Error {
        kind: ErrorKind::Call,
        function: Some(function.name()),
        status: Some(Status::new(status)),
        name,
        text: message.unwrap_or_default(),
    }
}

impl Error {
    pub(super) fn new(kind: ErrorKind, text: String) -> Self {
        Self {
            kind,
            function: None,
            status: None,
            name: None,
            text: text.into(),
        }
    }

    pub(super) fn missing(function: &'static str, text: String) -> Self {
        Self::new(ErrorKind::MissingFunction, text).with_function(function)
    }

    /// The same failure as one of `function`, for a method that does its work through another.
    #[must_use]
    pub fn with_function(mut self, function: &'static str) -> Self {
        self.function = Some(function);
        self
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The function that failed, or the function or variable that is missing.
    pub fn function(&self) -> Option<&'static str> {
        self.function
    }

    /// What the function returned, as the library's status type or another of its size.
    pub fn status<S: Member>(&self) -> Option<S> {
        self.status?.read()
    }

    /// What the function returned, if its library's status type is `S` itself. That tells the
    /// failures of several libraries apart.
    pub fn status_of<S: Member>(&self) -> Option<S> {
        self.status
            .as_ref()
            .filter(|status| status.is::<S>())?
            .read()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(function), Some(status)) = (self.function, &self.status) {
            write!(f, "{function} failed with ")?;
            status.print(self.name.as_deref(), f)?;
            f.write_str(if self.text.is_empty() { "" } else { ": " })?;
        }
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
