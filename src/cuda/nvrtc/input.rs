//! Handing the user's text to NVRTC and nvJitLink, and the stack that those two need.

use super::Compiled;
use crate::cuda::{Error, ErrorKind};
use alloc::ffi::CString;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{c_char, c_int};
use std::{panic, thread};

/// An array of C strings.
pub struct CStrings {
    strings: Vec<CString>,
    pointers: Vec<*const c_char>,
}

impl CStrings {
    #[inline]
    pub fn new() -> Self {
        Self {
            strings: Vec::new(),
            pointers: Vec::new(),
        }
    }

    #[inline]
    pub fn push(&mut self, string: CString) -> Result<(), Error> {
        if self.count() == c_int::MAX {
            return Err(invalid("there are too many options or headers".into()));
        }
        self.strings.push(string);
        self.pointers
            .push(self.strings[self.pointers.len()].as_ptr());
        Ok(())
    }

    #[inline]
    pub fn count(&self) -> c_int {
        self.pointers.len() as c_int
    }

    #[inline]
    pub fn as_ptr(&self) -> *const *const c_char {
        self.pointers.as_ptr()
    }
}

#[inline]
pub fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidInput, message)
}

#[inline]
pub fn c_string(text: &[u8], what: &str) -> Result<CString, Error> {
    CString::new(text)
        .map_err(|nul| invalid(format!("{what} has a NUL at byte {}", nul.nul_position())))
}

/// A file's text. NVRTC refuses a byte-order mark, and its 12.0 joins what it appends to a last
/// line that ends in a backslash.
#[inline]
pub fn file_text(text: &str, what: &str) -> Result<CString, Error> {
    c_string(text.as_bytes(), what)?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let end = if text.trim_end().ends_with('\\') {
        "\n\n"
    } else {
        ""
    };
    c_string([text, end].concat().as_bytes(), what)
}

/// A name, which NVRTC writes into a line of source. It must not reach into the next line.
#[inline]
pub fn one_line(name: &str, what: &str) -> Result<CString, Error> {
    if name.trim().is_empty() || name.contains(['\n', '\r']) || name.trim_end().ends_with('\\') {
        return Err(invalid(format!(
            "{what} must be one line, and {name:?} is not"
        )));
    }
    c_string(name.as_bytes(), what)
}

/// Runs a compiler on a thread of its own.
///
/// It recurses by 2 to 4 KB for each `else if` or bracket, and can only grow the main thread's
/// stack. Pages that go unused cost nothing.
#[inline]
pub fn on_large_stack(
    work: &(dyn Fn() -> Result<Compiled, Error> + Sync),
) -> Result<Compiled, Error> {
    const MEBIBYTES: usize = 512;
    let builder = thread::Builder::new()
        .name("cuda-compiler".into())
        .stack_size(MEBIBYTES << 20);
    thread::scope(|scope| match builder.spawn_scoped(scope, work) {
        Ok(worker) => worker
            .join()
            .unwrap_or_else(|payload| panic::resume_unwind(payload)),
        Err(error) => Err(Error::new(
            ErrorKind::Load,
            format!(
                "cannot start a thread with a stack of {MEBIBYTES} MiB for the compiler: {error}"
            ),
        )),
    })
}
