//! Trying candidate files in turn, and saying why each failed.

use super::environment::environment;
use super::error::{Error, ErrorKind};
use super::file::File;
use super::places::Places;
use super::process::is_loaded;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

/// What the attributes of a library's struct say of finding it.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// What messages call the library.
    pub title: &'static str,
    /// How to get it.
    pub install: Option<&'static str>,
    /// The environment variable that overrides the candidates.
    pub variable: Option<&'static str>,
    /// The names and paths of each `#[candidates]`.
    pub candidates: &'static [&'static [&'static str]],
    /// Where to look for them, besides asking the system's loader.
    pub places: Option<Places>,
    /// With a `#[release]`, what messages say before its number.
    pub product: Option<&'static str>,
}

/// The files that may be a library, from [`NativeLibrary::search`](super::NativeLibrary::search).
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    title: &'static str,
    install: Option<&'static str>,
    variable: Option<&'static str>,
    names: Vec<PathBuf>,
    places: Option<Places>,
    neighbour: PathBuf,
}

impl Search {
    pub(super) fn new(declaration: Declaration) -> Self {
        let mut names = Vec::new();
        for &candidates in declaration.candidates {
            for name in candidates {
                names.push(PathBuf::from(name));
            }
        }
        Self {
            title: declaration.title,
            install: declaration.install,
            variable: declaration.variable,
            names,
            places: declaration.places,
            neighbour: PathBuf::new(),
        }
    }

    /// One file, whatever the environment says.
    pub(super) fn of_file(title: &'static str, path: &Path) -> Self {
        Self {
            title,
            install: None,
            variable: None,
            names: alloc::vec![path.into()],
            places: None,
            neighbour: PathBuf::new(),
        }
    }

    /// Looks for this file name alone, in place of the declared candidates.
    #[inline]
    pub fn named(mut self, name: &str) -> Self {
        self.names = alloc::vec![name.into()];
        self
    }

    /// Looks first among what was installed with `library`, the file of another library. That
    /// needs a `#[search]`.
    #[inline]
    pub fn beside(mut self, library: &Path) -> Self {
        self.neighbour = library.into();
        self
    }

    /// What is tried, in order, unless the library's variable is set: bare names for the system's
    /// loader, and the files that were found. Any that the process has loaded come first.
    pub fn files(&self) -> Vec<PathBuf> {
        let found = match &self.places {
            Some(places) => &(places.find)(places, &self.names, &self.neighbour),
            None => &self.names,
        };
        let (mut files, mut loaded) = (Vec::new(), 0);
        for path in found {
            if is_loaded(path) {
                files.insert(loaded, path.clone());
                loaded += 1;
            } else {
                files.push(path.clone());
            }
        }
        files
    }

    /// Hands each file that opens to `accept`, until that takes one. A refused file is closed, or a
    /// stub would go on answering to the real library's name.
    ///
    /// # Safety
    /// The initialisers and finalisers of each file must be safe to run. Whoever sets the variable
    /// could as well set the system's loader path.
    pub(super) unsafe fn run(
        &self,
        accept: &mut dyn FnMut(&Arc<File>) -> Result<(), Refusal>,
    ) -> Result<(), Error> {
        let chosen = self.variable.and_then(environment);
        let paths = match &chosen {
            Some(path) => alloc::vec![path.into()],
            None => self.files(),
        };
        let (mut kind, mut attempts) = (ErrorKind::Load, String::new());
        for path in &paths {
            // SAFETY: passed on to the caller.
            let reason = match unsafe { File::open(path) }.map(Arc::new) {
                Err(reason) => reason,
                Ok(file) => match accept(&file) {
                    Ok(()) => {
                        // It may run threads, and pointers into it have no lifetime.
                        core::mem::forget(file);
                        return Ok(());
                    }
                    Err(refusal) => {
                        kind = if refusal.is_stub {
                            ErrorKind::Stub
                        } else {
                            kind
                        };
                        refusal.reason(&file)
                    }
                },
            };
            attempts += if attempts.is_empty() { "tried" } else { "," };
            attempts += &format!(" {} ({reason})", path.display());
        }
        if paths.is_empty() {
            attempts += "it has no candidate on this system";
        }
        let (title, advice) = (self.title, self.advice(chosen.is_some()));
        Err(Error::new(
            kind,
            format!("cannot load {title}: {attempts}{advice}"),
        ))
    }

    fn advice(&self, was_chosen: bool) -> String {
        let title = self.title;
        match (self.variable, self.install) {
            (Some(variable), _) if was_chosen => format!("; {variable} chose that file"),
            (Some(variable), Some(how)) => {
                format!("; install {title} ({how}), or set {variable} to its file")
            }
            (Some(variable), None) => format!("; install {title}, or set {variable} to its file"),
            (None, Some(how)) => format!("; install {title} ({how})"),
            (None, None) => String::new(),
        }
    }
}

/// Why a search passes over a file that opened. `?` makes one of any error.
#[derive(Clone, Debug)]
pub struct Refusal {
    words: String,
    /// The words say what is wrong by themselves, rather than follow the file's name.
    is_whole: bool,
    is_stub: bool,
}

impl Refusal {
    /// From words that follow the file's name, such as "is too old".
    pub fn new(words: impl Into<String>) -> Self {
        Self {
            words: words.into(),
            is_whole: false,
            is_stub: false,
        }
    }

    /// The same, for a file that has the library's symbols only so that programs can link. If
    /// nothing else loads, the error's kind is [`ErrorKind::Stub`].
    pub fn stub(words: impl Into<String>) -> Self {
        let mut refusal = Self::new(words);
        refusal.is_stub = true;
        refusal
    }

    pub(super) fn other_library(title: &str, symbol: &str) -> Self {
        let mut refusal = Self::new(format!("not {title}: it has no {symbol}"));
        refusal.is_whole = true;
        refusal
    }

    fn reason(self, file: &File) -> String {
        if self.is_whole {
            self.words
        } else {
            file.refusal(&self.words)
        }
    }
}

impl<E: core::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(format!("cannot be used: {error}"))
    }
}
