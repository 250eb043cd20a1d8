//! What compiling and linking give.

use crate::cuda::Error;
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_void};
use core::{fmt, slice};

/// A form of compiled code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Assembly text for this and later GPUs, or for this one alone if the architecture ends in
    /// `a`. The driver must be at least as new as NVRTC.
    Ptx,
    /// Machine code for the GPU that an option such as `-arch=sm_90` names. Any driver of NVRTC's
    /// major release, or a later one, loads it.
    Cubin,
    /// The input of link-time optimisation, for [`NvJitLink::link`](crate::cuda::NvJitLink::link).
    /// The driver does not load it.
    LtoIr,
}

/// Compiled code, the names that its kernels got, and the compiler's warnings.
#[derive(Clone)]
pub struct Compiled {
    pub(crate) output: Output,
    pub(crate) code: Bytes,
    pub(crate) log: String,
    /// Each name that was asked for, and its symbol.
    pub(crate) lowered: Vec<(String, CString)>,
}

impl Compiled {
    /// The image, as `cuModuleLoadData` and `cuLibraryLoadData` take it. It lives as long as `self`.
    #[inline]
    pub fn as_ptr(&self) -> *const c_void {
        self.code.words.as_ptr().cast()
    }

    /// The image, as a file would hold it: PTX comes without its NUL.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        self.code.as_slice()
    }

    /// The text of PTX; `None` for any other output, or for PTX that is not UTF-8.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        match self.output {
            Output::Ptx => str::from_utf8(self.as_bytes()).ok(),
            Output::Cubin | Output::LtoIr => None,
        }
    }

    /// The form that the code is in.
    #[inline]
    pub fn output(&self) -> Output {
        self.output
    }

    /// The compiler's warnings; empty if it had none.
    #[inline]
    pub fn log(&self) -> &str {
        &self.log
    }

    /// The symbol for a name, spelt as [`Program::kernel`](crate::cuda::Program::kernel) or
    /// [`Program::variable`](crate::cuda::Program::variable) was given it.
    #[inline]
    pub fn lowered_name(&self, name: &str) -> Option<&CStr> {
        let (_, lowered) = self.lowered.iter().find(|(asked, _)| asked == name)?;
        Some(lowered)
    }
}

#[cfg(feature = "gpu")]
impl Compiled {
    /// # Safety
    /// `code` is the whole of a compiler's output, of that form.
    #[inline]
    pub(crate) unsafe fn from_parts(
        output: Output,
        code: &[u8],
        log: String,
        lowered: Vec<(String, CString)>,
    ) -> Self {
        Self {
            output,
            code: Bytes::new(code),
            log,
            lowered,
        }
    }
}

impl fmt::Debug for Compiled {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Compiled")
            .field("output", &self.output)
            .field("len", &self.code.len)
            .field("log", &self.log)
            .finish_non_exhaustive()
    }
}

/// Bytes that are aligned for the ELF headers of a CUBIN, and are followed by a NUL.
#[derive(Clone)]
pub(crate) struct Bytes {
    words: Vec<u64>,
    len: usize,
}

/// A method of `L` that measures, or one that copies out, what the handle `H` holds.
type Getter<L, H, T> = unsafe fn(&L, H, *mut T) -> Result<(), Error>;

impl Bytes {
    #[cfg(feature = "gpu")]
    #[inline]
    pub fn new(bytes: &[u8]) -> Self {
        let (mut words, len) = (vec![0; bytes.len() / size_of::<u64>() + 1], bytes.len());
        crate::bytes::slice_bytes_mut(&mut words)[..len].copy_from_slice(bytes);
        Self { words, len }
    }

    /// # Safety
    /// `handle` must be live, and `copy` must write no more bytes than `measure` reports.
    #[inline]
    pub unsafe fn read<L, H: Copy, T>(
        library: &L,
        handle: H,
        measure: Getter<L, H, usize>,
        copy: Getter<L, H, T>,
    ) -> Result<Self, Error> {
        let mut len = 0;
        // SAFETY: the handle is live, and `len` outlives the call.
        unsafe { measure(library, handle, &mut len) }?;
        let mut words = vec![0; len / size_of::<u64>() + 1];
        if len > 0 {
            // SAFETY: the handle is live, and `words` has room for `len` bytes.
            unsafe { copy(library, handle, words.as_mut_ptr().cast()) }?;
        }
        Ok(Self { words, len })
    }

    /// Reads a log. One that cannot be read is empty, so that it never hides a result.
    ///
    /// # Safety
    /// As for [`Self::read`].
    #[inline]
    pub unsafe fn read_log<L, H: Copy>(
        library: &L,
        handle: H,
        measure: Getter<L, H, usize>,
        copy: Getter<L, H, c_char>,
    ) -> String {
        // SAFETY: passed on to the caller.
        match unsafe { Self::read(library, handle, measure, copy) } {
            Ok(log) => String::from_utf8_lossy(log.without_nul().as_slice())
                .trim_end()
                .into(),
            Err(_) => String::new(),
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        // SAFETY: `words` has more than `len` bytes, all initialised.
        unsafe { slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
    }

    #[inline]
    pub fn without_nul(mut self) -> Self {
        while self.as_slice().last() == Some(&0) {
            self.len -= 1;
        }
        self
    }
}
