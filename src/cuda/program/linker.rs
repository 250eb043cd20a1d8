//! nvJitLink, NVIDIA's run-time linker, loaded at run time.

use crate::cuda::error::{Code, Status};
use crate::cuda::nvrtc::suits_driver;
use crate::cuda::toolkit::{ACTIVE_FIRST, Component};
use crate::cuda::{Error, Function, Nvrtc, Version, nvJitLinkResult, status_names};
use crate::load::{self, File, NativeLibrary, Part, Search, Table};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use core::ffi::c_uint;
use core::fmt;
use std::path::Path;

const SEARCH: Search = Search {
    title: "nvJitLink",
    variable: Some("NATIVE_STRUCT_LIBNVJITLINK"),
};

const FILES: Component = Component {
    names: if cfg!(windows) {
        &["nvJitLink_130_0.dll", "nvJitLink_120_0.dll"]
    } else {
        &["libnvJitLink.so.13", "libnvJitLink.so.12"]
    },
    wheel: "nvjitlink",
};

/// NVIDIA's run-time linker: [`link`](Self::link), and a method for each function of `nvJitLink.h`.
///
/// [`Program::link`](super::Program::link) uses it for you. It needs no driver and no GPU. Any
/// number of threads may share it, and clones are cheap. What each function requires is in
/// [NVIDIA's reference](https://docs.nvidia.com/cuda/nvjitlink/).
#[derive(Clone)]
pub struct NvJitLink {
    table: Table<Self>,
    version: Version,
}

impl NvJitLink {
    /// Loads a linker for what `nvrtc` compiles: one of its major release, and no older than it.
    ///
    /// It looks beside `nvrtc`, and then where [`Nvrtc::load_for`] does; or at the file that
    /// `NATIVE_STRUCT_LIBNVJITLINK` names if that is set.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed, and says what to install.
    #[inline]
    pub fn load_for(nvrtc: &Nvrtc) -> Result<Self, Error> {
        Self::find(nvrtc, None)
    }

    /// Loads nvJitLink from one file, whatever the environment says.
    ///
    /// # Errors
    /// If the file does not load or is some other library.
    ///
    /// # Safety
    /// Loading runs the file's code, which must be sound. Those of its functions that have
    /// nvJitLink's names must behave as nvJitLink's do.
    pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<Self, Error> {
        // SAFETY: passed on to the caller.
        unsafe { SEARCH.open(path.as_ref(), |file| Self::accept(file)) }.map_err(Error::load)
    }

    /// `ptx_driver` is the release of a driver that must load the linker's PTX.
    #[inline]
    pub(super) fn find(nvrtc: &Nvrtc, ptx_driver: Option<Version>) -> Result<Self, Error> {
        let wanted = nvrtc.version();
        let candidates = FILES
            .of_release(wanted)
            .candidates_near(nvrtc.path(), ACTIVE_FIRST);
        // SAFETY: the candidates have nvJitLink's name, in places that the user's environment chose.
        let found = unsafe {
            SEARCH.find(&candidates, |file| {
                let linker = Self::accept(file)?;
                let release = linker.version;
                if release.major != wanted.major || release < wanted {
                    let reason = format!("is from CUDA {release}, and NVRTC from {wanted}");
                    return Err(file.refusal(&reason));
                }
                match ptx_driver.map(|driver| suits_driver(release, driver, true)) {
                    Some(Err(reason)) => Err(file.refusal(&reason)),
                    _ => Ok(linker),
                }
            })
        };
        found.map_err(|tried| {
            Error::load(format!(
                "{tried}: pip install \"cuda-toolkit[nvjitlink]=={wanted}.*\" gives one that suits"
            ))
        })
    }

    /// # Safety
    /// As for [`Self::load_from`].
    #[inline]
    unsafe fn accept(file: &Arc<File>) -> Result<Self, String> {
        let mut linker = Self {
            table: Table::accept(file, SEARCH.title)?,
            version: Version::new(12, 0),
        };
        let (mut major, mut minor) = (12, 0);
        // SAFETY: that function writes two `unsigned`s.
        if unsafe { linker.nvJitLinkVersion(&mut major, &mut minor) }.is_err() {
            // Before 12.3, only the symbols tell.
            for symbol in ["__nvJitLinkCreate_12_1", "__nvJitLinkCreate_12_2"] {
                minor += u32::from(file.address(symbol).is_some());
            }
        }
        linker.version = Version::new(major, minor);
        Ok(linker)
    }

    /// The CUDA release that this linker came with.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        self.table.library().path()
    }

    /// Whether this linker has the function behind the method `name`; false if no method has it.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.table.library().has(name)
    }

    /// Every function that has a method, whether this linker has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        Function::wrap(self.table.library().functions())
    }
}

impl NativeLibrary for NvJitLink {
    type Error = Error;
    type Status = nvJitLinkResult;
    const PARTS: &[Part] = crate::__native_parts![nvjitlink];

    #[inline(always)]
    fn function_table(&self) -> &Table<Self> {
        &self.table
    }

    #[inline]
    fn missing_error(&self, function: &load::Function) -> Error {
        Error::missing(function, "this nvJitLink", self.version)
    }

    #[inline(always)]
    fn is_success(status: nvJitLinkResult) -> bool {
        status.0 == 0
    }

    #[inline]
    fn status_error(&self, function: &load::Function, status: nvJitLinkResult) -> Error {
        let code = status.0 as c_uint;
        let status = Status {
            code: Code::NvJitLink(code),
            name: status_names::find(status_names::NVJITLINK, code),
            description: None,
        };
        Error::call(function.name(), status)
    }
}

impl fmt::Debug for NvJitLink {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("NvJitLink")
            .field("path", &self.path())
            .field("version", &self.version)
            .finish_non_exhaustive()
    }
}

impl Error {
    /// What an nvJitLink function returned, even if this crate has no name for it.
    #[inline]
    pub fn nvjitlink_status(&self) -> Option<nvJitLinkResult> {
        match self.code()? {
            Code::NvJitLink(code) => Some(nvJitLinkResult(code as _)),
            _ => None,
        }
    }
}
