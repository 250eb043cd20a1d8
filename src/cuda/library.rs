//! Finding and opening a shared library.

use super::arguments::Address;
use super::{Error, ErrorKind, Version};
use alloc::format;
use alloc::string::{String, ToString};
use core::mem::ManuallyDrop;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A library that was accepted. It is never unloaded: the driver runs threads of its own, and
/// errors keep its text.
pub(super) struct Library {
    handle: ManuallyDrop<libloading::Library>,
    pub path: PathBuf,
    pub version: Version,
}

/// Why one candidate will not do.
pub(super) struct Refusal {
    pub kind: ErrorKind,
    pub reason: String,
}

impl Refusal {
    pub fn new(reason: String) -> Self {
        Self {
            kind: ErrorKind::Load,
            reason,
        }
    }
}

/// What to look for.
pub(super) struct Search {
    /// What messages call the library.
    pub title: &'static str,
    /// The environment variable that overrides the candidates.
    pub variable: &'static str,
    /// The version function, ending in NUL. Whatever lacks it is some other library.
    pub probe: &'static str,
    /// Calls the version function, and accepts or refuses the library.
    pub identify: unsafe fn(Address) -> Result<Version, Refusal>,
    /// The major release of the driver that the library must work with, if there is one.
    pub driver_major: Option<u32>,
}

impl Search {
    /// Opens the file that the variable names or, if it is not set, the first good candidate.
    ///
    /// # Safety
    /// As for [`Self::open`], of each candidate.
    pub unsafe fn find(&self, candidates: &[PathBuf]) -> Result<Library, Error> {
        let (title, variable) = (self.title, self.variable);
        // SAFETY: the caller vouches for the candidates, and whoever sets the variable could as
        // well set the system's loader path.
        unsafe {
            match environment(variable) {
                Some(path) => self.first_of(&[path.into()], &format!("{variable} chose that file")),
                None => self.first_of(
                    candidates,
                    &format!("install {title}, or set {variable} to its file"),
                ),
            }
        }
    }

    /// Opens one file.
    ///
    /// # Safety
    /// Its initialisers must be safe to run, and if it has the probe it must be what is sought.
    pub unsafe fn open(&self, path: &Path) -> Result<Library, Error> {
        // SAFETY: passed on to the caller.
        unsafe { self.first_of(&[path.into()], "") }
    }

    /// # Safety
    /// As for [`Self::open`], of each candidate.
    unsafe fn first_of(&self, candidates: &[PathBuf], hint: &str) -> Result<Library, Error> {
        let mut kind = ErrorKind::Load;
        let mut message = format!("cannot load {}: tried", self.title);
        for (index, path) in candidates.iter().enumerate() {
            // SAFETY: passed on to the caller.
            let refusal = match unsafe { self.attempt(path) } {
                Ok(library) => return Ok(library),
                Err(refusal) => refusal,
            };
            if kind == ErrorKind::Load {
                kind = refusal.kind;
            }
            let comma = if index == 0 { "" } else { "," };
            message += &format!("{comma} {} ({})", path.display(), refusal.reason);
        }
        if !hint.is_empty() {
            message += "; ";
            message += hint;
        }
        Err(Error::new(kind, message))
    }

    /// A refused library is closed, or a stub would go on answering to the driver's name.
    ///
    /// # Safety
    /// As for [`Self::open`].
    unsafe fn attempt(&self, path: &Path) -> Result<Library, Refusal> {
        // The system takes an empty name for the program itself.
        if path.as_os_str().is_empty() {
            return Err(Refusal::new("the path is empty".into()));
        }
        // SAFETY: passed on to the caller.
        let handle = match unsafe { libloading::Library::new(path) } {
            Ok(handle) => handle,
            Err(error) => return Err(Refusal::new(system_reason(&error, path))),
        };
        let Some(probe) = address(&handle, self.probe) else {
            let probe = self.probe.trim_end_matches('\0');
            return Err(Refusal::new(format!(
                "not {}: it has no {probe}",
                self.title
            )));
        };
        let file = file_of(probe).unwrap_or_else(|| path.into());
        // SAFETY: `probe` is the function that `identify` expects.
        let refusal = match (unsafe { (self.identify)(probe) }, self.driver_major) {
            (Ok(version), Some(major)) if version.major > major => Refusal::new(format!(
                "is from CUDA {version}, too new for a CUDA {major} driver"
            )),
            (Ok(version), _) => {
                return Ok(Library {
                    handle: ManuallyDrop::new(handle),
                    path: file,
                    version,
                });
            }
            (Err(refusal), _) => refusal,
        };
        let subject = if file == path {
            "it".into()
        } else {
            file.to_string_lossy()
        };
        Err(Refusal {
            reason: format!("{subject} {}", refusal.reason),
            ..refusal
        })
    }
}

impl Library {
    /// The function with exactly this symbol. A NUL at its end saves a copy.
    pub fn address(&self, symbol: &str) -> Option<Address> {
        address(&self.handle, symbol)
    }
}

fn address(handle: &libloading::Library, symbol: &str) -> Option<Address> {
    // SAFETY: any address, null too, is a valid `Option` of a function pointer.
    match unsafe { handle.get::<Option<Address>>(symbol) } {
        Ok(address) => *address,
        Err(_) => None,
    }
}

/// The system's own words, less the file name with which they may begin.
fn system_reason(error: &libloading::Error, path: &Path) -> String {
    let reason = match error {
        libloading::Error::DlOpen { source } => source.to_string(),
        libloading::Error::LoadLibraryExW { source } => source.to_string(),
        _ => error.to_string(),
    };
    match reason.strip_prefix(format!("{}: ", path.display()).as_str()) {
        Some(rest) => rest.into(),
        None => reason,
    }
}

/// A variable that may say where libraries are. Like the system's loader, a set-user-ID program
/// does not trust any. An empty one counts as unset.
pub(super) fn environment(variable: &str) -> Option<OsString> {
    #[cfg(target_os = "linux")]
    {
        use core::ffi::c_ulong;
        const AT_SECURE: c_ulong = 23;
        unsafe extern "C" {
            safe fn getauxval(key: c_ulong) -> c_ulong;
        }
        if getauxval(AT_SECURE) != 0 {
            return None;
        }
    }
    std::env::var_os(variable).filter(|value| !value.is_empty())
}

/// The file that a function was loaded from.
#[cfg(target_os = "linux")]
fn file_of(function: Address) -> Option<PathBuf> {
    use core::ffi::{CStr, c_char, c_int};
    use std::os::unix::ffi::OsStrExt;

    /// `Dl_info`: the file's name, then three pointers that are not needed here.
    type Info = [*const c_char; 4];
    unsafe extern "C" {
        fn dladdr(address: Address, info: &mut Info) -> c_int;
    }

    let mut info: Info = [core::ptr::null(); 4];
    // SAFETY: `dladdr` only writes `info`, and the name lives while the library is open.
    let name = unsafe {
        if dladdr(function, &mut info) == 0 || info[0].is_null() {
            return None;
        }
        CStr::from_ptr(info[0])
    };
    Some(std::ffi::OsStr::from_bytes(name.to_bytes()).into())
}

#[cfg(not(target_os = "linux"))]
fn file_of(_: Address) -> Option<PathBuf> {
    None
}
