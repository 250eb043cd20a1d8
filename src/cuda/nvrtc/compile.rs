//! From source text to code that the driver loads, in one safe call.

mod locale;

use super::input::{CStrings, c_string, file_text, invalid, on_large_stack, one_line};
use super::options::{c_options, include_folders, names_files, value_of};
use super::{Bytes, Compiled, Nvrtc, Output, headers};
use crate::cuda::{Error, Version, nvrtcProgram};
use alloc::ffi::CString;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::CStr;
use core::ptr;
use std::path::{self, Path, PathBuf};

/// One source file, with all that compiling it needs.
#[derive(Clone, Copy, Debug)]
pub struct Unit<'a> {
    pub name: &'a str,
    pub source: &'a str,
    /// Each header's name and text.
    pub headers: &'a [(String, String)],
    /// The name of each kernel or variable whose symbol is wanted, and its address in C++.
    pub wanted: &'a [(String, String)],
    pub options: &'a [&'a str],
    pub output: Output,
    /// Whether `cuInit` is known to have been called, so that it does no harm if NVRTC calls it.
    pub driver_started: bool,
}

impl Unit<'_> {
    pub const DEFAULT_NAME: &'static str = "source.cu";

    /// Compiles it once, with these folders of CUDA's headers.
    #[inline]
    pub fn compile(&self, nvrtc: &Nvrtc, includes: &[PathBuf]) -> Result<Compiled, Error> {
        Compilation::run(nvrtc, self, includes)
    }

    /// Where `#include` looks, other than beside the file that has it.
    #[inline]
    pub fn search_path<'a>(&'a self, includes: &'a [PathBuf]) -> Vec<&'a Path> {
        let given = include_folders(self.options).into_iter().map(Path::new);
        given.chain(includes.iter().map(PathBuf::as_path)).collect()
    }

    #[cfg(feature = "gpu")]
    #[inline]
    pub fn pre_included(&self) -> Vec<&str> {
        super::options::pre_included(self.options)
    }

    /// Whether the code will hold the absolute paths of its source files.
    #[inline]
    pub fn names_files(&self) -> bool {
        names_files(self.options)
    }

    /// PTX has no escape for a quote in a file's name, so what follows one would be read as code.
    #[inline]
    fn check_file_names(&self, includes: &[PathBuf]) -> Result<(), Error> {
        let headers = self.headers.iter().map(|(name, _)| name.as_str());
        let names = headers.chain([self.name]).map(Path::new);
        for path in names.chain(self.search_path(includes)) {
            let path = path::absolute(path).unwrap_or_else(|_| path.into());
            if path.as_os_str().as_encoded_bytes().contains(&b'"') {
                return Err(invalid(format!(
                    "line information cannot name {}, because it has a quote: \
                     rename it, or leave out -lineinfo and -G",
                    path.display()
                )));
            }
        }
        Ok(())
    }
}

/// [`Unit::compile`], or what stands in for it.
type Compiler<'a> = &'a (dyn Fn(&Unit, &[PathBuf]) -> Result<Compiled, Error> + Sync);

impl Nvrtc {
    /// Compiles CUDA C++, which messages call `source.cu`, with NVRTC's command-line options.
    ///
    /// [`Driver::arch_option`](crate::cuda::Driver::arch_option) gives the option for a device.
    /// [`Program`](crate::cuda::Program) chooses both that and the NVRTC, and takes headers and
    /// templates.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`](crate::cuda::ErrorKind::Compile), with the [log](Error::log), if NVRTC
    /// refuses the source or an option.
    /// [`ErrorKind::InvalidInput`](crate::cuda::ErrorKind::InvalidInput) if either has a NUL, or the
    /// options rule out `output`.
    #[inline]
    pub fn compile(
        &self,
        source: &str,
        output: Output,
        options: &[&str],
    ) -> Result<Compiled, Error> {
        let unit = Unit {
            name: Unit::DEFAULT_NAME,
            source,
            headers: &[],
            wanted: &[],
            options,
            output,
            driver_started: false,
        };
        self.compile_unit(&unit, &|unit, includes| unit.compile(self, includes))
    }

    /// Compiles with the headers that lie beside this NVRTC. If those are not all there and one is
    /// missed, it tries again with a whole set from elsewhere.
    #[inline]
    pub(in crate::cuda) fn compile_unit(
        &self,
        unit: &Unit,
        compile: Compiler,
    ) -> Result<Compiled, Error> {
        on_large_stack(&|| {
            let own = headers::beside(self.path());
            let result = compile(unit, &own);
            if let Err(error) = &result
                && headers::is_missed(error.log().unwrap_or_default())
                && !headers::are_whole(&own)
                && let Some(whole) = headers::elsewhere(self)
            {
                return compile(unit, &whole);
            }
            result
        })
    }
}

/// A live `nvrtcProgram`.
struct Compilation<'a> {
    nvrtc: &'a Nvrtc,
    handle: nvrtcProgram,
}

impl<'a> Compilation<'a> {
    #[inline]
    fn run(nvrtc: &'a Nvrtc, unit: &Unit, includes: &[PathBuf]) -> Result<Compiled, Error> {
        if unit.names_files() {
            unit.check_file_names(includes)?;
        }
        let options = all_options(nvrtc.version(), unit, includes)?;
        let _locale = (nvrtc.version().major < 13).then(locale::Kept::new);
        let this = Self::new(nvrtc, unit)?;
        let mut wanted = Vec::new();
        for (name, address) in unit.wanted {
            let expression = one_line(address, "the name of a kernel or variable")?;
            // SAFETY: the program is live, and the string outlives its use.
            unsafe { nvrtc.nvrtcAddNameExpression(this.handle, expression.as_ptr()) }?;
            wanted.push((name.clone(), expression));
        }
        // SAFETY: the program is live, the options outlive the call, and the log's two are a pair.
        let (compiled, mut log) = unsafe {
            (
                nvrtc.nvrtcCompileProgram(this.handle, options.count(), options.as_ptr()),
                Bytes::read_log(
                    nvrtc,
                    this.handle,
                    Nvrtc::nvrtcGetProgramLogSize,
                    Nvrtc::nvrtcGetProgramLog,
                ),
            )
        };
        if let Err(error) = compiled {
            if headers::is_missed(&log) && !headers::are_whole(includes) {
                log += &headers::advice(nvrtc);
            }
            return Err(error.with_log(log));
        }
        let code = this.code(unit.output)?;
        for (_, name) in &mut wanted {
            *name = this.lowered(name)?;
        }
        Ok(Compiled {
            output: unit.output,
            code,
            log,
            lowered: wanted,
        })
    }

    #[inline]
    fn new(nvrtc: &'a Nvrtc, unit: &Unit) -> Result<Self, Error> {
        let source = file_text(unit.source, "the source")?;
        let name = one_line(unit.name, "the source's name")?;
        let (mut names, mut texts) = (CStrings::new(), CStrings::new());
        for (name, text) in unit.headers {
            names.push(one_line(name, "a header's name")?)?;
            texts.push(file_text(text, &format!("the header {name}"))?)?;
        }
        let (count, mut handle) = (names.count(), nvrtcProgram::NULL);
        let (texts, names) = match count {
            0 => (ptr::null(), ptr::null()),
            _ => (texts.as_ptr(), names.as_ptr()),
        };
        // SAFETY: both arrays have `count` C strings, and NVRTC copies every string.
        unsafe {
            nvrtc.nvrtcCreateProgram(
                &mut handle,
                source.as_ptr(),
                name.as_ptr(),
                count,
                texts,
                names,
            )
        }?;
        Ok(Self { nvrtc, handle })
    }

    #[inline]
    fn lowered(&self, name: &CStr) -> Result<CString, Error> {
        let mut lowered = ptr::null();
        // SAFETY: the program is live, and both arguments outlive the call.
        unsafe {
            self.nvrtc
                .nvrtcGetLoweredName(self.handle, name.as_ptr(), &mut lowered)
        }?;
        if lowered.is_null() {
            return Err(invalid(format!("NVRTC gave no symbol for {name:?}")));
        }
        // SAFETY: it is a C string that lives as long as the program.
        Ok(unsafe { CStr::from_ptr(lowered) }.into())
    }

    #[inline]
    fn code(&self, output: Output) -> Result<Bytes, Error> {
        let (nvrtc, handle) = (self.nvrtc, self.handle);
        // SAFETY: the program is live, and each two are a pair.
        let (code, advice) = unsafe {
            match output {
                Output::Ptx => (
                    Bytes::read(nvrtc, handle, Nvrtc::nvrtcGetPTXSize, Nvrtc::nvrtcGetPTX)?
                        .without_nul(),
                    "NVRTC made no PTX: leave out options that ask for other output, such as -dlto",
                ),
                Output::Cubin => (
                    Bytes::read(
                        nvrtc,
                        handle,
                        Nvrtc::nvrtcGetCUBINSize,
                        Nvrtc::nvrtcGetCUBIN,
                    )?,
                    "NVRTC made no CUBIN: name a real GPU, as in -arch=sm_90, and leave out -dlto",
                ),
                Output::LtoIr => (
                    Bytes::read(
                        nvrtc,
                        handle,
                        Nvrtc::nvrtcGetLTOIRSize,
                        Nvrtc::nvrtcGetLTOIR,
                    )?,
                    "NVRTC made no LTO-IR: leave out options that ask for other output",
                ),
            }
        };
        if code.as_slice().is_empty() {
            Err(invalid(advice.into()))
        } else {
            Ok(code)
        }
    }
}

impl Drop for Compilation<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the program is live, and is not used again.
        let _ = unsafe { self.nvrtc.nvrtcDestroyProgram(&mut self.handle) };
    }
}

/// The user's options among ours. None is given twice, which NVRTC 12.0 refuses.
#[inline]
fn all_options(release: Version, unit: &Unit, includes: &[PathBuf]) -> Result<CStrings, Error> {
    let (given, mut all) = (unit.options, Vec::new());
    if unit.output == Output::LtoIr
        && !given.contains(&"-dlto")
        && !given.contains(&"--dlink-time-opt")
    {
        all.push("-dlto");
    }
    // NVRTC would lift the whole process's stack limit, and two threads can leave it lifted.
    let stack_limit = ["-modify-stack-limit", "--modify-stack-limit"];
    if cfg!(target_os = "linux") && value_of(given, stack_limit).is_none() {
        all.push("--modify-stack-limit=false");
    }
    // From 12.9 on NVRTC has a cache, for which it calls `cuInit`. A child that is forked after that
    // cannot use CUDA. Earlier releases refuse the option.
    let is_no_cache = |option: &&str| matches!(option.trim(), "--no-cache" | "-no-cache");
    if release >= Version::new(12, 9) && (!unit.driver_started || given.iter().any(is_no_cache)) {
        all.push("--no-cache");
    }
    all.extend(given.iter().copied().filter(|option| !is_no_cache(option)));
    let mut options = c_options(&all)?;
    // These come last, so that the user's own folders are searched first.
    for folder in includes {
        let option = [b"--include-path=", folder.as_os_str().as_encoded_bytes()].concat();
        options.push(c_string(&option, "an include folder")?)?;
    }
    Ok(options)
}
