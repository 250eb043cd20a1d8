//! One open shared library, and what the system says of it.

use alloc::format;
use alloc::string::String;
use core::ffi::c_void;
use std::path::{Path, PathBuf};
use system::{load, locate};

/// A function of some signature, or a variable.
pub type Address = unsafe extern "C" fn();

/// Dropping it closes the library. A search leaks the one that it accepts.
pub struct File {
    handle: libloading::Library,
    requested: PathBuf,
    /// Where the system found it; outside Linux and Windows, what was asked for.
    pub(super) path: PathBuf,
}

impl File {
    /// Opens a library, or gives the system's reason.
    ///
    /// # Safety
    /// Its initialisers and finalisers must be safe to run.
    pub(super) unsafe fn open(path: &Path) -> Result<Self, String> {
        // The system takes an empty name for the program itself.
        if path.as_os_str().is_empty() {
            return Err("the path is empty".into());
        }
        // SAFETY: passed on to the caller.
        let (handle, found) = match unsafe { load(path) } {
            Ok(handle) => locate(handle),
            Err(error) => return Err(system_reason(&error, path)),
        };
        Ok(Self {
            handle,
            requested: path.into(),
            path: found.unwrap_or_else(|| path.into()),
        })
    }

    /// What has exactly this symbol.
    pub(super) fn address(&self, symbol: &str) -> Option<Address> {
        // SAFETY: any address, null too, is a valid `Option` of a function pointer.
        match unsafe { self.handle.get::<Option<Address>>(symbol) } {
            Ok(address) => *address,
            Err(_) => None,
        }
    }

    /// A reason to refuse it, from words such as "is too old". It names the file, unless that was
    /// asked for by its whole path.
    pub(super) fn refusal(&self, predicate: &str) -> String {
        if self.path.as_os_str() == self.requested.as_os_str() {
            format!("it {predicate}")
        } else {
            format!("{} {predicate}", self.path.display())
        }
    }
}

/// An address as a pointer to data.
#[inline]
pub(super) fn as_data(address: Address) -> *mut c_void {
    address as *mut c_void
}

/// The system's own words, less the file name with which they may begin.
fn system_reason(error: &libloading::Error, path: &Path) -> String {
    let source: &dyn core::fmt::Display = match error {
        libloading::Error::DlOpen { source } => source,
        libloading::Error::LoadLibraryExW { source } => source,
        _ => error,
    };
    let reason = format!("{source}");
    match reason.strip_prefix(format!("{}: ", path.display()).as_str()) {
        Some(rest) => rest.into(),
        None => reason,
    }
}

#[cfg(unix)]
mod system {
    use std::path::{Path, PathBuf};

    /// # Safety
    /// As for `File::open`.
    pub unsafe fn load(path: &Path) -> Result<libloading::Library, libloading::Error> {
        // SAFETY: passed on to the caller.
        unsafe { libloading::Library::new(path) }
    }

    #[cfg(target_os = "linux")]
    pub fn locate(handle: libloading::Library) -> (libloading::Library, Option<PathBuf>) {
        use core::ffi::{CStr, c_char, c_int, c_void};
        use libloading::os::unix::Library;
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

        /// The start of `struct link_map`: the load address, then the file's name.
        type LinkMap = [*const c_char; 2];
        const RTLD_DI_LINKMAP: c_int = 2;
        unsafe extern "C" {
            fn dlinfo(handle: *mut c_void, request: c_int, info: *mut c_void) -> c_int;
        }

        let handle = Library::from(handle).into_raw();
        let mut map: *const LinkMap = core::ptr::null();
        // SAFETY: the handle is open and is owned again at once. The map and its name live as long.
        unsafe {
            let found = dlinfo(handle, RTLD_DI_LINKMAP, (&raw mut map).cast()) == 0;
            let path =
                found.then(|| OsStr::from_bytes(CStr::from_ptr((*map)[1]).to_bytes()).into());
            (Library::from_raw(handle).into(), path)
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn locate(handle: libloading::Library) -> (libloading::Library, Option<PathBuf>) {
        (handle, None)
    }
}

#[cfg(windows)]
mod system {
    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
    use std::ffi::OsString;
    use std::os::windows::ffi::OsStringExt;
    use std::path::{Path, PathBuf, absolute};

    /// # Safety
    /// As for `File::open`.
    pub unsafe fn load(path: &Path) -> Result<libloading::Library, libloading::Error> {
        // Windows looks for what a DLL imports beside it only with this flag, and a whole path.
        let is_bare = path.file_name() == Some(path.as_os_str());
        let (path, flags) = match absolute(path) {
            Ok(whole) if !is_bare => (whole, LOAD_WITH_ALTERED_SEARCH_PATH),
            _ => (path.into(), 0),
        };
        // SAFETY: passed on to the caller.
        unsafe { Library::load_with_flags(path.as_path(), flags) }.map(Into::into)
    }

    pub fn locate(handle: libloading::Library) -> (libloading::Library, Option<PathBuf>) {
        const LONGEST_PATH: u32 = 32_768;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetModuleFileNameW(module: isize, name: *mut u16, room: u32) -> u32;
        }

        let handle = Library::from(handle).into_raw();
        let mut name = alloc::vec![0; LONGEST_PATH as usize];
        // SAFETY: the handle is open and is owned again at once, and `name` has that much room.
        unsafe {
            let len = GetModuleFileNameW(handle, name.as_mut_ptr(), LONGEST_PATH) as usize;
            let path = (len > 0).then(|| OsString::from_wide(&name[..len]).into());
            (Library::from_raw(handle).into(), path)
        }
    }
}
