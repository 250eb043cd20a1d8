//! `char[N]` members as C strings.

use core::ffi::CStr;
use core::fmt;
use core::str::Utf8Error;

use crate::bytes::{slice_bytes, slice_bytes_mut};

/// Reads and writes an array of `c_char`, of either sign, as a C string, never past its end.
pub trait CharArray: sealed::Bytes {
    /// The bytes before the first NUL, or all of them if there is none.
    fn text_bytes(&self) -> &[u8] {
        match self.to_c_str() {
            Ok(text) => text.to_bytes(),
            Err(_) => self.all_bytes(),
        }
    }

    /// [`text_bytes`](Self::text_bytes) as a `str`.
    ///
    /// # Errors
    ///
    /// If they are not UTF-8.
    fn text(&self) -> Result<&str, Utf8Error> {
        str::from_utf8(self.text_bytes())
    }

    /// The text with its NUL.
    ///
    /// # Errors
    ///
    /// If the array holds no NUL.
    fn to_c_str(&self) -> Result<&CStr, TextError> {
        let bytes = self.all_bytes();
        CStr::from_bytes_until_nul(bytes).or(Err(TextError::Unterminated {
            capacity: bytes.len(),
        }))
    }

    /// Writes `text` and fills the rest of the array with NULs.
    ///
    /// # Errors
    ///
    /// If `text` holds a NUL or leaves no room for one. The array is then unchanged.
    fn set_text(&mut self, text: impl AsRef<[u8]>) -> Result<(), TextError> {
        let (text, bytes) = (text.as_ref(), self.all_bytes_mut());
        if let Ok(before_nul) = CStr::from_bytes_until_nul(text) {
            return Err(TextError::InteriorNul {
                position: before_nul.count_bytes(),
            });
        }
        if text.len() >= bytes.len() {
            return Err(TextError::TooLong {
                needed: text.len() + 1,
                capacity: bytes.len(),
            });
        }
        let (start, rest) = bytes.split_at_mut(text.len());
        start.copy_from_slice(text);
        rest.fill(0);
        Ok(())
    }

    /// [`set_text`](Self::set_text) from a C string.
    ///
    /// # Errors
    ///
    /// If it does not fit. The array is then unchanged.
    fn set_c_str(&mut self, text: &CStr) -> Result<(), TextError> {
        self.set_text(text.to_bytes())
    }
}

impl CharArray for [i8] {}
impl CharArray for [u8] {}

mod sealed {
    pub trait Bytes {
        fn all_bytes(&self) -> &[u8];
        fn all_bytes_mut(&mut self) -> &mut [u8];
    }
}

impl<T: crate::Member> sealed::Bytes for [T] {
    fn all_bytes(&self) -> &[u8] {
        slice_bytes(self)
    }

    fn all_bytes_mut(&mut self) -> &mut [u8] {
        slice_bytes_mut(self)
    }
}

/// Why a [`CharArray`] could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextError {
    /// The text and its NUL do not fit.
    TooLong {
        /// The bytes that they take.
        needed: usize,
        /// The array's length.
        capacity: usize,
    },
    /// The text holds a NUL, where C would cut it.
    InteriorNul {
        /// The NUL's index.
        position: usize,
    },
    /// The array holds no NUL.
    Unterminated {
        /// The array's length.
        capacity: usize,
    },
}

impl fmt::Display for TextError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { needed, capacity } => {
                write!(
                    f,
                    "the text and its NUL need {needed} bytes, but the array has {capacity}"
                )
            }
            Self::InteriorNul { position } => write!(f, "the text has a NUL at byte {position}"),
            Self::Unterminated { capacity } => write!(f, "no NUL in the array's {capacity} bytes"),
        }
    }
}

impl core::error::Error for TextError {}
