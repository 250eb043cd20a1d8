//! The part of libclang that the reader uses, made safe.
//!
//! The loaded library is kept in a thread-local, and nothing here is `Send`.

/// A function of the library that this thread has loaded.
macro_rules! function {
    ($name:ident) => {
        $crate::bind::read::libclang::library::LOADED
            .with_borrow(|functions| functions.$name)
            .expect("libclang is loaded, and `library::open` lists the function")
    };
}

/// Declares methods that each pass `self.raw` to one function and convert its result.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident -> $result:ty = $function:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(self) -> $result {
            // SAFETY: the unit outlives `self`, and the function takes any cursor or type,
            // answering with a null value for one of the wrong kind.
            super::Answer::convert(unsafe { function!($function)(self.raw) })
        }
    )*};
}

mod cursor;
mod library;
mod ty;
mod unit;

pub use cursor::{Cursor, Evaluated};
pub use library::load;
pub use ty::Ty;
pub use unit::{Diagnostic, File, Place, Unit};

use crate::bind::prelude::*;
use clang_sys::CXString;
use std::ffi::{CStr, c_int, c_longlong, c_uint};

/// The Rust form of what a function of libclang returned.
trait Answer<Raw> {
    fn convert(raw: Raw) -> Self;
}

impl Answer<CXString> for String {
    fn convert(raw: CXString) -> Self {
        // SAFETY: libclang has just returned the string, which is null or ends in a zero, and it
        // is copied before it is freed.
        unsafe {
            let start = function!(clang_getCString)(raw);
            let text = (!start.is_null()).then(|| CStr::from_ptr(start).to_string_lossy().into());
            function!(clang_disposeString)(raw);
            text.unwrap_or_default()
        }
    }
}

impl Answer<c_uint> for bool {
    fn convert(raw: c_uint) -> Self {
        raw != 0
    }
}

impl Answer<c_int> for c_int {
    fn convert(raw: c_int) -> Self {
        raw
    }
}

/// A negative size, offset or length is an error code.
impl Answer<c_longlong> for Option<u64> {
    fn convert(raw: c_longlong) -> Self {
        raw.try_into().ok()
    }
}

/// How the loaded library describes itself, such as `Debian clang version 14.0.6`.
pub fn version() -> String {
    // SAFETY: the function has no requirement.
    String::convert(unsafe { function!(clang_getClangVersion)() })
}
