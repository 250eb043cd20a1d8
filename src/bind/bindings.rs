//! The result of a run, and how it reaches a file.

use super::prelude::*;
use super::{Error, Note, Skipped};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// A Rust module, with what was skipped and why.
#[derive(Clone, Default)]
pub struct Bindings {
    pub(super) text: String,
    /// The C wrappers, and where they go.
    pub(super) shim: Option<(PathBuf, String)>,
    pub(super) skipped: Vec<Skipped>,
    pub(super) notes: Vec<Note>,
    pub(super) counts: Counts,
    pub(super) inputs: Vec<PathBuf>,
    pub(super) clang_options: Vec<std::ffi::OsString>,
}

/// How many items of each kind a module has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Structs, unions, enums, handles and aliases.
    pub types: usize,
    /// Constants, without those of named enums.
    pub constants: usize,
    /// Functions.
    pub functions: usize,
    /// Variables.
    pub variables: usize,
}

impl Bindings {
    /// The module's source. It serves as a module's file, or through `include!`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The C source of the wrappers, if a shim was asked for.
    pub fn shim(&self) -> Option<&str> {
        self.shim.as_ref().map(|(_, text)| text.as_str())
    }

    /// The items that did not come, in the headers' order.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// What else there is to know.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// How many items came.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Every file that was read: the TOML file, the headers with all that they include, and what
    /// [`used_by`](super::Builder::used_by) names.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// The options that the headers were read with, those from pkg-config included, but without
    /// the target. Another C compiler needs them to see the same declarations, as for the shim.
    pub fn clang_options(&self) -> &[std::ffi::OsString] {
        &self.clang_options
    }

    /// Writes the module to `path`, and the shim if there is one. A file is replaced whole or not
    /// at all, and one that already has this text is not touched, so that nothing is rebuilt.
    ///
    /// # Errors
    /// [`Error::Write`].
    pub fn write_to(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.write_shim()?;
        write(path.as_ref(), &self.text)
    }

    /// Writes the shim alone, if there is one.
    ///
    /// # Errors
    /// [`Error::Write`].
    pub fn write_shim(&self) -> Result<(), Error> {
        self.shim
            .iter()
            .try_for_each(|(path, text)| write(path, text))
    }

    /// Confirms that the file at `path` holds this module, and the shim's file the shim. Line
    /// endings and a byte-order mark do not count.
    ///
    /// # Errors
    /// [`Error::Stale`] with the first line that differs, or [`Error::Read`].
    pub fn check(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        compare(path.as_ref(), &self.text)?;
        self.shim
            .iter()
            .try_for_each(|(path, text)| compare(path, text))
    }
}

/// Without the text, which would drown an error's message.
impl fmt::Debug for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (f.debug_struct("Bindings").field("counts", &self.counts)).finish_non_exhaustive()
    }
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    replace(path, text).map_err(|why| Error::Write(path.to_owned(), why))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if old.as_ref().is_some_and(|it| !it.is_file()) {
        return fs::write(path, text);
    }
    if fs::read(path).is_ok_and(|it| it == text.as_bytes()) {
        return Ok(());
    }
    // A link keeps leading to the file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

fn compare(path: &Path, fresh: &str) -> Result<(), Error> {
    let old = fs::read_to_string(path).map_err(|why| Error::Read(path.to_owned(), why))?;
    let mut old = old.trim_start_matches('\u{feff}').trim_end().lines();
    let mut fresh = fresh.trim_end().lines();
    for line in 1.. {
        match (old.next(), fresh.next()) {
            (None, None) => break,
            (found, expected) if found != expected => {
                return Err(Error::Stale {
                    path: path.to_owned(),
                    line,
                    found: found.map(Into::into),
                    expected: expected.map(Into::into),
                });
            }
            _ => {}
        }
    }
    Ok(())
}
