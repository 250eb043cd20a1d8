//! The environment variables that a search trusts.

use alloc::vec::Vec;
use std::env::split_paths;
use std::ffi::OsString;
use std::path::PathBuf;

/// A variable that may say where libraries are. Like the system's loader, a set-user-ID program
/// does not trust any. An empty one counts as unset.
pub fn environment(variable: &str) -> Option<OsString> {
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

/// The folders that a variable lists. An empty entry is not taken for the current folder.
#[inline]
pub(super) fn folders_in(variable: &str) -> Vec<PathBuf> {
    split_paths(&environment(variable).unwrap_or_default())
        .filter(|folder| !folder.as_os_str().is_empty())
        .collect()
}
