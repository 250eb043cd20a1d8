//! The settings of a run.

use super::config::Config;
use super::prelude::*;
use super::{Bindings, Error, cargo, generate, import};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{panic, thread};

/// Reading recurses as deep as the longest expression or chain of macros in a header.
const STACK_SIZE: usize = 256 << 20;

/// Says which headers to bind, and how. Each method stands for an option of `native-struct bind`.
///
/// # In a build script
/// There [`generate`](Self::generate) binds for the target that cargo builds for, unless another
/// is given. It also prints cargo's directives: to run the script again when one of its
/// [inputs](Bindings::inputs) changes, to link what pkg-config names, and to show each warning. Elsewhere it prints
/// nothing.
#[derive(Clone, Debug)]
#[must_use = "nothing is bound until `generate`"]
pub struct Builder {
    pub(super) config: Config,
    /// The file that `config` was read from.
    pub(super) config_file: Option<PathBuf>,
    /// These add to the file's, but their paths start from the working folder.
    pub(super) headers: Vec<PathBuf>,
    pub(super) include: Vec<PathBuf>,
    pub(super) clang_options: Vec<OsString>,
    pub(super) used_by: Vec<PathBuf>,
    /// These replace the file's.
    pub(super) targets: Vec<String>,
    pub(super) shim: Option<PathBuf>,
    pub(super) in_build_script: bool,
}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl Builder {
    /// A builder with no header yet.
    pub fn new() -> Self {
        Self {
            config: Config::default(),
            config_file: None,
            headers: Vec::new(),
            include: Vec::new(),
            clang_options: Vec::new(),
            used_by: Vec::new(),
            targets: Vec::new(),
            shim: None,
            in_build_script: cargo::is_build_script(),
        }
    }

    /// A builder with the settings of a TOML file, which the other methods add to.
    ///
    /// # Errors
    /// [`Error::Read`], [`Error::Toml`] or [`Error::Format`].
    pub fn from_config(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self {
            config: Config::read(path.as_ref())?,
            config_file: Some(path.as_ref().to_owned()),
            ..Self::new()
        })
    }

    /// Includes a header, after those already named: a path, or a name on the include path.
    pub fn header(mut self, path: impl AsRef<Path>) -> Self {
        self.headers.push(path.as_ref().to_owned());
        self
    }

    /// Adds a folder to the include path, ahead of the TOML file's. It must exist.
    pub fn include(mut self, folder: impl AsRef<Path>) -> Self {
        self.include.push(folder.as_ref().to_owned());
        self
    }

    /// Defines a macro, given as `NAME` or `NAME=VALUE`.
    pub fn define(mut self, definition: impl Into<String>) -> Self {
        self.config.define.push(definition.into());
        self
    }

    /// Binds for this target, as clang or rustc names it, in place of the TOML file's. Call it
    /// again for one module that serves each of the targets.
    pub fn target(mut self, triple: impl Into<String>) -> Self {
        self.targets.push(triple.into());
        self
    }

    /// Says whether the module may be compiled for targets that it was not bound for. You then
    /// vouch that C's declarations are the same there.
    pub fn portable(mut self, portable: bool) -> Self {
        self.config.portable = portable;
        self
    }

    /// Passes one more argument to clang.
    pub fn clang_option(mut self, option: impl Into<OsString>) -> Self {
        self.clang_options.push(option.into());
        self
    }

    /// Takes a package's include folders and defines from pkg-config, and links to its libraries
    /// unless the library is to be [loaded](Self::load).
    pub fn pkg_config(mut self, package: impl Into<String>) -> Self {
        self.config.pkg_config.push(package.into());
        self
    }

    /// Links to a library, such as `z` for libz.
    pub fn link(mut self, library: impl Into<String>) -> Self {
        self.config.library.link.push(library.into());
        self
    }

    /// Loads the library when the program runs, through a struct of this name.
    pub fn load(mut self, name: impl Into<String>) -> Self {
        self.config.library.load = Some(name.into());
        self
    }

    /// Binds only the items that match this or another such pattern, and what they need. In a
    /// pattern `*` is any characters and `?` is one.
    pub fn only(mut self, pattern: impl Into<String>) -> Self {
        self.config.only.push(pattern.into());
        self
    }

    /// Binds only the items that the headers which match declare, and what they need. The pattern
    /// is for the end of a path, as `libavcodec/*.h` is.
    pub fn only_file(mut self, pattern: impl Into<String>) -> Self {
        self.config.only_files.push(pattern.into());
        self
    }

    /// Binds only the items that this Rust file names, or those in this folder, and what they need.
    pub fn used_by(mut self, path: impl AsRef<Path>) -> Self {
        self.used_by.push(path.as_ref().to_owned());
        self
    }

    /// Leaves out the items that match.
    pub fn skip(mut self, pattern: impl Into<String>) -> Self {
        self.config.skip.push(pattern.into());
        self
    }

    /// Takes the types that match from another module, as in `("AV*", "crate::avutil::*")`.
    pub fn reuse(mut self, pattern: impl Into<String>, path: impl Into<String>) -> Self {
        self.config.reuse.insert(pattern.into(), path.into());
        self
    }

    /// Wraps in C what cannot be written in Rust. [`Bindings::write_to`] writes the wrappers to
    /// this file, which you compile and link.
    pub fn shim(mut self, path: impl AsRef<Path>) -> Self {
        self.shim = Some(path.as_ref().to_owned());
        self
    }

    /// Says whether the headers' comments become documentation, as they do by default.
    pub fn comments(mut self, keep: bool) -> Self {
        self.config.comments = Some(keep);
        self
    }

    /// Says whether the functions' types are kept as data, for a test to hold against the installed
    /// header with `verify::Header::check_library`. A linked library gets the struct `Linked` for it.
    pub fn reflect(mut self, reflect: bool) -> Self {
        self.config.library.reflect = reflect;
        self
    }

    /// Says whether this is a build script, which is otherwise known by cargo's variables.
    pub fn build_script(mut self, is_build_script: bool) -> Self {
        self.in_build_script = is_build_script;
        self
    }

    /// Binds the library: its types, constants, functions and variables.
    ///
    /// # Errors
    /// Why there is no module. An item that cannot be bound is an error only if
    /// [`only`](Self::only) names it exactly; otherwise it is among [`Bindings::skipped`].
    pub fn generate(&self) -> Result<Bindings, Error> {
        self.run(|| generate::run(self))
    }

    /// Gives types alone, as source to edit: those named, as `stat` or `struct stat`, or with no
    /// name all that the headers themselves declare. The types that they need come too.
    ///
    /// # Errors
    /// As for [`generate`](Self::generate). Each type that is named must come.
    pub fn import(&self, types: &[&str]) -> Result<Bindings, Error> {
        self.run(|| import::run(self, types))
    }

    /// Where the TOML file's paths start.
    pub(super) fn config_folder(&self) -> &Path {
        let folder = self.config_file.as_deref().and_then(Path::parent);
        folder.unwrap_or(Path::new(""))
    }

    pub(super) fn shim_path(&self) -> Option<PathBuf> {
        let of_file = self
            .config
            .shim
            .as_ref()
            .map(|it| self.config_folder().join(it));
        self.shim.clone().or(of_file)
    }

    /// The job gets a thread of its own, for its stack and for the libclang that it loads.
    fn run(&self, job: impl FnOnce() -> Result<Bindings, Error> + Send) -> Result<Bindings, Error> {
        let bindings = thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_SIZE);
            let thread = (thread.spawn_scoped(scope, job))
                .map_err(|why| Error::Clang(format!("cannot start a thread for clang: {why}")))?;
            thread.join().unwrap_or_else(|it| panic::resume_unwind(it))
        })?;
        if self.in_build_script {
            cargo::instruct(&bindings);
        }
        Ok(bindings)
    }
}
