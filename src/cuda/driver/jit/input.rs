//! Code for the driver to load or link.

use crate::cuda::{CUjitInputType, Compiled, Error, ErrorKind, Output};
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ffi::c_void;
use core::{fmt, ptr, slice};

/// A copy of code for [`Driver::load_module`](super::Driver::load_module) or
/// [`Driver::link`](super::Driver::link): PTX from a `&str`, a [`&Compiled`](Compiled), or a binary.
#[derive(Clone)]
pub struct JitInput {
    pub(super) kind: CUjitInputType,
    name: String,
    /// Aligned for ELF's headers, with at least one NUL after the code.
    words: Vec<u64>,
    len: usize,
}

impl JitInput {
    /// Code in any format, such as the contents of a `.cubin` or `.fatbin` file.
    ///
    /// # Safety
    /// `bytes` are the whole of a well-formed file of that kind: the driver follows its offsets
    /// without knowing where it ends.
    #[inline]
    pub unsafe fn from_bytes(kind: CUjitInputType, bytes: &[u8]) -> Self {
        let mut words = vec![0u64; bytes.len() / size_of::<u64>() + 1];
        // SAFETY: the words have more bytes than that.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), words.as_mut_ptr().cast(), bytes.len()) };
        Self {
            kind,
            name: String::new(),
            words,
            len: bytes.len(),
        }
    }

    /// Gives it a name, for the errors of linking.
    #[inline]
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        self.name = name.into();
        self
    }

    /// The code, as a file would hold it.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        // SAFETY: `words` has more than `len` bytes, all initialised.
        unsafe { slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
    }

    /// Its address and size, as the driver takes them.
    ///
    /// The driver tells formats apart by their first bytes, so text must not begin as a binary does.
    /// Each of those that is valid UTF-8 begins with a control character.
    #[inline]
    pub(super) fn image(&self) -> Result<(*const c_void, usize), Error> {
        let address = self.words.as_ptr().cast();
        let fault = match self.as_bytes() {
            _ if self.kind == CUjitInputType::CU_JIT_INPUT_NVVM => {
                "the driver does not take LTO-IR: link it with NvJitLink first".into()
            }
            _ if self.kind != CUjitInputType::CU_JIT_INPUT_PTX => return Ok((address, self.len)),
            [] => "the PTX is empty".into(),
            [first, ..] if first.is_ascii_control() && !first.is_ascii_whitespace() => {
                "the PTX begins with a control character; for a binary, use JitInput::from_bytes"
                    .into()
            }
            text => match text.iter().position(|&byte| byte == 0) {
                Some(at) => format!("the PTX has a NUL at byte {at}"),
                None => return Ok((address, self.len + 1)),
            },
        };
        Err(Error::new(ErrorKind::InvalidInput, fault))
    }

    /// What the linker calls it, as input number `index`.
    #[inline]
    pub(super) fn c_name(&self, index: usize) -> Result<CString, Error> {
        let name = match self.name.as_str() {
            "" => format!("input {index}"),
            name => name.into(),
        };
        CString::new(name).map_err(|_| {
            let message = format!("the name of input {index} has a NUL");
            Error::new(ErrorKind::InvalidInput, message)
        })
    }
}

/// PTX. A byte-order mark before it and NULs after it are dropped.
impl From<&str> for JitInput {
    #[inline]
    fn from(ptx: &str) -> Self {
        let ptx = ptx.trim_start_matches('\u{feff}').trim_end_matches('\0');
        // SAFETY: the driver parses text with care, and `image` refuses what it would not take for text.
        unsafe { Self::from_bytes(CUjitInputType::CU_JIT_INPUT_PTX, ptx.as_bytes()) }
    }
}

/// PTX, as from a `&str`.
impl From<&String> for JitInput {
    #[inline]
    fn from(ptx: &String) -> Self {
        ptx.as_str().into()
    }
}

impl From<&Compiled> for JitInput {
    #[inline]
    fn from(compiled: &Compiled) -> Self {
        let kind = match compiled.output() {
            Output::Ptx => CUjitInputType::CU_JIT_INPUT_PTX,
            Output::Cubin => CUjitInputType::CU_JIT_INPUT_CUBIN,
            Output::LtoIr => CUjitInputType::CU_JIT_INPUT_NVVM,
        };
        // SAFETY: it is the whole of a compiler's output.
        unsafe { Self::from_bytes(kind, compiled.as_bytes()) }
    }
}

impl From<&JitInput> for JitInput {
    #[inline]
    fn from(input: &JitInput) -> Self {
        input.clone()
    }
}

impl fmt::Debug for JitInput {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("JitInput")
            .field("kind", &self.kind)
            .field("name", &self.name)
            .field("len", &self.len)
            .finish_non_exhaustive()
    }
}
