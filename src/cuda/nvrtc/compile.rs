//! From source text to code that the driver loads, in one safe call.

use super::Nvrtc;
use crate::cuda::{Error, ErrorKind, nvrtcProgram};
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ffi::{c_char, c_int, c_void};
use core::{fmt, ptr, slice};

/// What [`Nvrtc::compile`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Assembly text for this and later GPUs. The driver must be at least as new as NVRTC.
    Ptx,
    /// Machine code for the GPU that an option such as `-arch=sm_90` names. Any driver of NVRTC's
    /// major release, or a later one, loads it.
    Cubin,
}

/// PTX or a CUBIN, and the compiler's warnings.
#[derive(Clone)]
pub struct Compiled {
    output: Output,
    code: Bytes,
    log: String,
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

    /// The text of PTX; `None` for a CUBIN, or for PTX that is not UTF-8.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        match self.output {
            Output::Ptx => str::from_utf8(self.as_bytes()).ok(),
            Output::Cubin => None,
        }
    }

    /// The compiler's warnings; empty if it had none.
    #[inline]
    pub fn log(&self) -> &str {
        &self.log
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

impl Nvrtc {
    /// Compiles CUDA C++, which messages call `source.cu`, with NVRTC's command-line options.
    ///
    /// [`Driver::arch_option`](crate::cuda::Driver::arch_option) gives the option for a device.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`], with the [log](Error::log), if NVRTC refuses the source or an option.
    /// [`ErrorKind::InvalidInput`] if either has a NUL, or the options rule out `output`.
    #[inline]
    pub fn compile(
        &self,
        source: &str,
        output: Output,
        options: &[&str],
    ) -> Result<Compiled, Error> {
        let program = Program::new(self, source)?;
        let compiled = program.compile(options);
        let log = program.log();
        if let Err(error) = compiled {
            return Err(error.with_log(log.unwrap_or_default()));
        }
        Ok(Compiled {
            output,
            code: program.code(output)?,
            log: log?,
        })
    }
}

/// Bytes that are aligned for the ELF headers of a CUBIN, and are followed by a NUL.
#[derive(Clone)]
struct Bytes {
    words: Vec<u64>,
    len: usize,
}

impl Bytes {
    #[inline]
    fn as_slice(&self) -> &[u8] {
        // SAFETY: `words` has more than `len` bytes, all initialised.
        unsafe { slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
    }

    #[inline]
    fn without_nul(mut self) -> Self {
        while self.as_slice().last() == Some(&0) {
            self.len -= 1;
        }
        self
    }
}

/// A live `nvrtcProgram`.
struct Program<'a> {
    nvrtc: &'a Nvrtc,
    handle: nvrtcProgram,
}

/// A method that measures, or one that copies out, a result of compiling.
type Getter<T> = unsafe fn(&Nvrtc, nvrtcProgram, *mut T) -> Result<(), Error>;

impl<'a> Program<'a> {
    #[inline]
    fn new(nvrtc: &'a Nvrtc, source: &str) -> Result<Self, Error> {
        let source = c_string(source, "the source")?;
        let (name, none) = (c"source.cu".as_ptr(), ptr::null());
        let mut handle = nvrtcProgram::NULL;
        // SAFETY: both strings end in NUL, NVRTC copies them, and there are no headers.
        unsafe { nvrtc.nvrtcCreateProgram(&mut handle, source.as_ptr(), name, 0, none, none) }?;
        Ok(Self { nvrtc, handle })
    }

    #[inline]
    fn compile(&self, options: &[&str]) -> Result<(), Error> {
        let Ok(count) = c_int::try_from(options.len()) else {
            return Err(invalid("there are too many options".into()));
        };
        let (mut strings, mut pointers) = (Vec::new(), Vec::new());
        for option in options {
            strings.push(c_string(option, "an option")?);
        }
        for string in &strings {
            pointers.push(string.as_ptr());
        }
        // SAFETY: the program is live, and `count` C strings outlive the call.
        unsafe {
            self.nvrtc
                .nvrtcCompileProgram(self.handle, count, pointers.as_ptr())
        }
    }

    #[inline]
    fn log(&self) -> Result<String, Error> {
        // SAFETY: the two are a pair.
        let log = unsafe { self.read(Nvrtc::nvrtcGetProgramLogSize, Nvrtc::nvrtcGetProgramLog) }?;
        Ok(String::from_utf8_lossy(log.without_nul().as_slice())
            .trim_end()
            .into())
    }

    #[inline]
    fn code(&self, output: Output) -> Result<Bytes, Error> {
        // SAFETY: each two are a pair.
        let (code, advice) = unsafe {
            match output {
                Output::Ptx => (
                    self.read(Nvrtc::nvrtcGetPTXSize, Nvrtc::nvrtcGetPTX)?
                        .without_nul(),
                    "NVRTC made no PTX: leave out options that ask for other output, such as -dlto",
                ),
                Output::Cubin => (
                    self.read(Nvrtc::nvrtcGetCUBINSize, Nvrtc::nvrtcGetCUBIN)?,
                    "NVRTC made no CUBIN: name a real GPU, as in -arch=sm_90, and leave out -dlto",
                ),
            }
        };
        if code.len == 0 {
            Err(invalid(advice.into()))
        } else {
            Ok(code)
        }
    }

    /// # Safety
    /// `copy` must write no more bytes than `measure` reports.
    #[inline]
    unsafe fn read(&self, measure: Getter<usize>, copy: Getter<c_char>) -> Result<Bytes, Error> {
        let mut len = 0;
        // SAFETY: the program is live, and `len` outlives the call.
        unsafe { measure(self.nvrtc, self.handle, &mut len) }?;
        let mut words = vec![0; len / size_of::<u64>() + 1];
        if len > 0 {
            // SAFETY: the program is live, and `words` has room for `len` bytes.
            unsafe { copy(self.nvrtc, self.handle, words.as_mut_ptr().cast()) }?;
        }
        Ok(Bytes { words, len })
    }
}

impl Drop for Program<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the program is live, and is not used again.
        let _ = unsafe { self.nvrtc.nvrtcDestroyProgram(&mut self.handle) };
    }
}

#[inline]
fn c_string(text: &str, what: &str) -> Result<CString, Error> {
    CString::new(text)
        .map_err(|nul| invalid(format!("{what} has a NUL at byte {}", nul.nul_position())))
}

#[inline]
fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidInput, message)
}
