//! Trying candidate files in turn, and saying why each failed.

use super::File;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What to look for.
///
/// A search hands each file that opens to a function, which makes something of it or says why not.
/// A refused file is closed, or a stub would go on answering to the real library's name. The error
/// of a search is its whole message.
pub(crate) struct Search {
    /// What messages call the library.
    pub title: &'static str,
    /// The environment variable that overrides the candidates.
    pub variable: Option<&'static str>,
}

type Accept<'a> = &'a mut dyn FnMut(&Arc<File>) -> Result<(), String>;

impl Search {
    /// Opens the file that the variable names or, if it is not set, the first good candidate.
    ///
    /// # Safety
    /// The initialisers and finalisers of each candidate must be safe to run.
    pub unsafe fn find<T>(
        &self,
        candidates: &[PathBuf],
        mut accept: impl FnMut(&Arc<File>) -> Result<T, String>,
    ) -> Result<T, String> {
        let mut found = None;
        let keep: Accept = &mut |file| {
            found = Some(accept(file)?);
            Ok(())
        };
        // SAFETY: passed on to the caller.
        let message = unsafe { self.run(candidates, keep) };
        found.ok_or(message)
    }

    /// Opens one file, whatever the environment says.
    ///
    /// # Safety
    /// As for [`Self::find`].
    pub unsafe fn open<T>(
        &self,
        path: &Path,
        accept: impl FnMut(&Arc<File>) -> Result<T, String>,
    ) -> Result<T, String> {
        let (title, variable) = (self.title, None);
        // SAFETY: passed on to the caller.
        unsafe { Self { title, variable }.find(&[path.into()], accept) }
    }

    /// Stops at the first file that is accepted. If there is none, it says why.
    ///
    /// # Safety
    /// As for [`Self::find`]. Whoever sets the variable could as well set the system's loader path.
    #[cold]
    unsafe fn run(&self, candidates: &[PathBuf], accept: Accept) -> String {
        let title = self.title;
        let chosen = self.variable.and_then(environment).map(PathBuf::from);
        let (paths, hint) = match (self.variable, &chosen) {
            (Some(variable), Some(_)) => {
                (chosen.as_slice(), format!("; {variable} chose that file"))
            }
            (Some(variable), None) => (
                candidates,
                format!("; install {title}, or set {variable} to its file"),
            ),
            (None, _) => (candidates, String::new()),
        };
        let mut attempts = String::new();
        for path in paths {
            // SAFETY: passed on to the caller.
            let Err(reason) = (unsafe { attempt(path, accept) }) else {
                return String::new();
            };
            attempts += if attempts.is_empty() { "tried" } else { "," };
            attempts += &format!(" {} ({reason})", path.display());
        }
        if paths.is_empty() {
            attempts += "it has no candidate on this system";
        }
        format!("cannot load {title}: {attempts}{hint}")
    }
}

/// # Safety
/// As for [`Search::find`].
unsafe fn attempt(path: &Path, accept: Accept) -> Result<(), String> {
    // SAFETY: passed on to the caller.
    let file = Arc::new(unsafe { File::open(path) }?);
    accept(&file)?;
    // It is never unloaded: it may run threads, and pointers into it have no lifetime.
    core::mem::forget(file);
    Ok(())
}

/// A variable that may say where libraries are. Like the system's loader, a set-user-ID program
/// does not trust any. An empty one counts as unset.
pub(crate) fn environment(variable: &str) -> Option<OsString> {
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
