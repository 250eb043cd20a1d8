//! C strings in a frame.

use core::ffi::CStr;

use super::StackFrame;
use crate::TextError;
use crate::memory::buffer::or_panic;

/// C strings.
impl StackFrame {
    /// A copy of `text`, which may be a string or bytes, with a NUL after it.
    ///
    /// # Errors
    ///
    /// If `text` has a NUL in it, where C would take it to end.
    ///
    /// ```
    /// use native_struct::prelude::*;
    ///
    /// MemoryStack::with(|frame| {
    ///     assert_eq!(frame.c_str("saxpy"), Ok(c"saxpy"));
    ///     assert!(frame.c_str("sax\0py").is_err());
    /// });
    /// ```
    #[track_caller]
    pub fn c_str(&self, text: impl AsRef<[u8]>) -> Result<&CStr, TextError> {
        let text = text.as_ref();
        refuse_nul(text)?;
        let terminated = or_panic(self.zeroed_slice(text.len() + 1));
        terminated[..text.len()].copy_from_slice(text);
        // SAFETY: `text` has no NUL, and the one byte after it is still zero.
        Ok(unsafe { CStr::from_bytes_with_nul_unchecked(terminated) })
    }

    /// `text` in UTF-16, as Windows takes it. The last element is the NUL.
    ///
    /// # Errors
    ///
    /// If `text` has a NUL in it. The error gives its position in bytes.
    #[inline]
    #[track_caller]
    pub fn c_str_utf16(&self, text: &str) -> Result<&[u16], TextError> {
        refuse_nul(text.as_bytes())?;
        let terminated = or_panic(self.zeroed_slice(text.encode_utf16().count() + 1));
        for (slot, unit) in terminated.iter_mut().zip(text.encode_utf16()) {
            *slot = unit;
        }
        Ok(terminated)
    }
}

#[inline]
fn refuse_nul(text: &[u8]) -> Result<(), TextError> {
    match CStr::from_bytes_until_nul(text) {
        Ok(before) => Err(TextError::InteriorNul {
            position: before.count_bytes(),
        }),
        Err(_) => Ok(()),
    }
}
