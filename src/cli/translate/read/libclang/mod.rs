//! The part of libclang that the reader uses, made safe.
//!
//! clang-sys keeps the loaded library in a thread-local, and nothing here is `Send`.

/// Declares methods that each pass `self.raw` to one function and convert its result.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident -> $result:ty = $function:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(self) -> $result {
            // SAFETY: the unit outlives `self`, and the function takes any cursor or type,
            // answering with a null value for one of the wrong kind.
            super::Answer::convert(unsafe { clang_sys::$function(self.raw) })
        }
    )*};
}

mod cursor;
mod ty;
mod unit;

pub use cursor::{Cursor, Evaluated};
pub use ty::Ty;
pub use unit::{Diagnostic, File, Place, Unit};

use clang_sys::{CXString, clang_disposeString, clang_getCString, clang_getClangVersion};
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
            let start = clang_getCString(raw);
            let text = (!start.is_null()).then(|| CStr::from_ptr(start).to_string_lossy().into());
            clang_disposeString(raw);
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
    String::convert(unsafe { clang_getClangVersion() })
}
