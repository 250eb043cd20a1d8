//! What the process has loaded already.

use core::ffi::c_void;
pub(super) use system::is_loaded;

/// Keeps the program or plugin that holds `code` loaded for good, even if its host closes it.
///
/// A library is never unloaded, so a callback that it keeps must not be either.
pub fn keep_loaded(code: *const c_void) {
    system::pin(code);
}

#[cfg(unix)]
mod system {
    use core::ffi::{CStr, c_char, c_int, c_void};
    use libloading::os::unix::{Library, RTLD_LAZY};
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;

    const RTLD_NOLOAD: Option<c_int> = if cfg!(target_vendor = "apple") {
        Some(0x10)
    } else if cfg!(any(target_arch = "mips", target_arch = "mips64")) {
        None
    } else if cfg!(any(target_os = "linux", target_os = "android")) {
        Some(0x4)
    } else {
        None
    };

    fn loaded(path: &Path) -> Option<Library> {
        // SAFETY: `RTLD_NOLOAD` only counts one more use of a library that is already running.
        unsafe { Library::open(Some(path), RTLD_LAZY | RTLD_NOLOAD?) }.ok()
    }

    /// Whether the process has loaded this library; false on a system that cannot be asked.
    pub fn is_loaded(path: &Path) -> bool {
        loaded(path).is_some()
    }

    pub fn pin(code: *const c_void) {
        /// `Dl_info`: the file's name, then three pointers that are not needed here.
        type Info = [*const c_char; 4];
        unsafe extern "C" {
            fn dladdr(address: *const c_void, info: &mut Info) -> c_int;
        }

        let mut info: Info = [core::ptr::null(); 4];
        // SAFETY: `dladdr` only writes `info`, and the name lives while its file is loaded.
        let name = unsafe {
            if dladdr(code, &mut info) == 0 || info[0].is_null() {
                return;
            }
            CStr::from_ptr(info[0])
        };
        core::mem::forget(loaded(OsStr::from_bytes(name.to_bytes()).as_ref()));
    }
}

#[cfg(windows)]
mod system {
    use core::ffi::{c_int, c_void};
    use libloading::os::windows::Library;
    use std::path::Path;

    /// Whether the process has loaded this library.
    pub fn is_loaded(path: &Path) -> bool {
        Library::open_already_loaded(path).is_ok()
    }

    pub fn pin(code: *const c_void) {
        const PIN: u32 = 0x1;
        const FROM_ADDRESS: u32 = 0x4;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetModuleHandleExW(flags: u32, at: *const c_void, module: &mut usize) -> c_int;
        }

        // SAFETY: it only writes the handle.
        unsafe { GetModuleHandleExW(PIN | FROM_ADDRESS, code, &mut 0) };
    }
}
