//! Checks declared types against a C header, with the system's C compiler.
//!
//! ```
//! use core::ffi::c_int;
//! use native_struct::prelude::*;
//! use native_struct::verify::Header;
//!
//! native_struct! { pub struct div_t { quot: c_int, rem: c_int } }
//!
//! Header::new("stdlib.h").check::<div_t>().run().unwrap();
//! ```

// Every function here is `#[inline]`, so that only a crate which calls it pays to compile it.
mod compare;
mod compiler;
mod members;
mod pointers;
mod probes;
mod report;
mod rounds;
mod shape;
mod spellings;

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::format;
use std::path::Path;
use std::prelude::rust_2024::*;

pub use report::{Aspect, Error, Figure, Mismatch};

use crate::reflect::named::Named;
use crate::reflect::{CType, Layout, Type};
use compiler::Compiler;
use probes::Probes;

/// A C header, how to compile it, and the types to check against it.
///
/// The compiler is gcc or clang: `$CC`, or else `cc`. Nothing that it builds is run, so it may
/// compile for another target.
#[derive(Clone, Debug)]
#[must_use = "nothing is checked until `run`"]
pub struct Header {
    compiler: Option<OsString>,
    arguments: Vec<OsString>,
    types: Vec<Named>,
    /// The spelling of a type that was given but has no name.
    unnamed: Option<String>,
}

impl Header {
    /// The header at `path`, which is sought in the current folder and then as `#include` would.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self {
            compiler: None,
            arguments: Vec::new(),
            types: Vec::new(),
            unnamed: None,
        }
        .also(path)
    }

    /// Includes another header, after those already named.
    pub fn also(self, path: impl AsRef<Path>) -> Self {
        self.flag("-include").flag(path.as_ref())
    }

    /// Adds a folder to the include path, as `-I` does.
    pub fn include(self, folder: impl AsRef<Path>) -> Self {
        self.flag("-I").flag(folder.as_ref())
    }

    /// Defines a macro, as `-D` does.
    pub fn define(self, name: &str, value: impl Display) -> Self {
        self.flag(format!("-D{name}={value}"))
    }

    /// Uses this compiler, whatever `$CC` says.
    pub fn compiler(mut self, program: impl AsRef<OsStr>) -> Self {
        self.compiler = Some(program.as_ref().into());
        self
    }

    /// Passes one more argument to the compiler, such as `--target=aarch64-linux-gnu`.
    pub fn flag(mut self, flag: impl AsRef<OsStr>) -> Self {
        self.arguments.push(flag.as_ref().into());
        self
    }

    /// Checks a struct or union with those it mentions, an enum or flags with its constants, or a handle.
    pub fn check<T: CType>(self) -> Self {
        self.check_types([T::TYPE])
    }

    /// As [`check`](Self::check), for each of `types`.
    pub fn check_types(mut self, types: impl IntoIterator<Item = Type>) -> Self {
        for ty in types {
            match Named::of(&ty) {
                Some(named) => self.types.push(named),
                None => self.unnamed = Some(format!("{ty}")),
            }
        }
        self
    }

    /// As [`check`](Self::check), for each of `layouts`.
    pub fn check_layouts(mut self, layouts: impl IntoIterator<Item = Layout>) -> Self {
        for layout in layouts {
            match layout.name {
                "" => self.unnamed = Some(format!("{} {{...}}", layout.kind.keyword())),
                _ => self.types.push(Named::Record(layout)),
            }
        }
        self
    }

    /// Makes the checks. The compiler runs a few times, however many types there are.
    ///
    /// # Errors
    /// Every mismatch found, or why the header could not be compiled.
    #[inline]
    pub fn run(&self) -> Result<(), Error> {
        if let Some(ty) = &self.unnamed {
            return Err(Error::Unnamed(ty.clone()));
        }
        let compiler = Compiler::start(self.compiler.as_ref(), &self.arguments)?;
        let mismatches = rounds::mismatches(Probes::new(compiler), &self.types)?;
        if mismatches.is_empty() {
            Ok(())
        } else {
            Err(Error::Mismatches(mismatches))
        }
    }
}
