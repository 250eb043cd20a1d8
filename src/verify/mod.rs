//! Checks types, functions and constants against a C header, with gcc or clang.
//!
//! The compiler is asked many small questions, whose answers are read from its errors and output.
//! Nothing that it builds is run. [`Header`] is where to start.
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

// What is not generic here is `#[inline]`, so that only a crate which calls it pays to compile it.
mod calls;
mod compare;
mod compiler;
mod constants;
mod functions;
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

pub use constants::Constant;
pub use report::{Aspect, Error, Figure, Mismatch};

#[cfg(feature = "load")]
use crate::load::{NativeLibrary, Prototype};
use crate::reflect::named::Named;
use crate::reflect::{CType, Layout, Type};
use compiler::Compiler;
use functions::Function;
use probes::Probes;

/// A C header, how to compile it, and what to check against it.
///
/// The compiler is gcc or clang: `$CC`, or else `cc`. Nothing that it builds is run, so it may
/// compile for another target.
#[derive(Clone, Debug)]
#[must_use = "nothing is checked until `run`"]
pub struct Header {
    compiler: Option<OsString>,
    arguments: Vec<OsString>,
    types: Vec<Named>,
    functions: Vec<Function>,
    constants: Vec<(&'static str, Constant)>,
    /// The spelling of a type that was given but has no name.
    unnamed: Option<String>,
    /// A library that was given but has no signatures.
    not_reflected: Option<&'static str>,
}

impl Header {
    /// The header at `path`, which is sought in the current folder and then as `#include` would.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self {
            compiler: None,
            arguments: Vec::new(),
            types: Vec::new(),
            functions: Vec::new(),
            constants: Vec::new(),
            unnamed: None,
            not_reflected: None,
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

    /// Checks a macro, enum constant or `static const` that C can evaluate.
    ///
    /// ```
    /// # use native_struct::verify::Header;
    /// Header::new("limits.h").check_constant("SHRT_MAX", 32767).run().unwrap();
    /// ```
    pub fn check_constant(mut self, name: &'static str, value: impl Into<Constant>) -> Self {
        self.constants.push((name, value.into()));
        self
    }

    /// Checks a function of an `extern` block: its signature, the structs and unions that that
    /// mentions, and that C calls the symbol `name` too.
    ///
    /// ```
    /// # use core::ffi::c_int;
    /// # use native_struct::verify::Header;
    /// unsafe extern "C" {
    ///     fn abs(number: c_int) -> c_int;
    /// }
    /// let header = Header::new("stdlib.h");
    /// header.check_function("abs", abs as unsafe extern "C" fn(_) -> _).run().unwrap();
    /// ```
    pub fn check_function<F>(self, name: &'static str, function: F) -> Self
    where
        Option<F>: CType,
    {
        self.check_renamed_function(name, name, function)
    }

    /// As [`check_function`](Self::check_function), for one with a `#[link_name]`.
    pub fn check_renamed_function<F>(
        mut self,
        name: &'static str,
        link_name: &'static str,
        _function: F,
    ) -> Self
    where
        Option<F>: CType,
    {
        let Type::Callback(Some(signature)) = Option::<F>::TYPE else {
            unreachable!("only a callback with a signature has a `CType` in an `Option`")
        };
        self.functions.push(Function {
            name,
            symbol: link_name,
            arguments: signature.arguments.into(),
            result: signature.result,
            variadic: signature.variadic,
        });
        self
    }

    /// As [`check_function`](Self::check_function), for each function of a
    /// [`native_library!`](crate::native_library) that has `#[reflect]`. It need not be loaded.
    #[cfg(feature = "load")]
    pub fn check_library<L: NativeLibrary>(mut self) -> Self {
        let prototypes = L::prototypes();
        if prototypes.is_none() {
            self.not_reflected = Some(core::any::type_name::<L>());
        }
        self.check_prototypes(prototypes.unwrap_or_default())
    }

    /// As [`check_library`](Self::check_library), for some functions: those of one release, say.
    #[cfg(feature = "load")]
    pub fn check_prototypes(mut self, prototypes: impl IntoIterator<Item = Prototype>) -> Self {
        for prototype in prototypes {
            self.functions.push(Function {
                name: prototype.function.name(),
                symbol: prototype.function.symbol(),
                arguments: prototype
                    .arguments
                    .iter()
                    .map(|argument| argument.ty)
                    .collect(),
                result: prototype.result.ty,
                variadic: prototype.variadic,
            });
        }
        self
    }

    /// Makes the checks. The compiler runs a few times, however many there are.
    ///
    /// # Errors
    /// Every mismatch found, or why the header could not be compiled.
    #[inline]
    pub fn run(&self) -> Result<(), Error> {
        if let Some(ty) = &self.unnamed {
            return Err(Error::Unnamed(ty.clone()));
        }
        if let Some(library) = self.not_reflected {
            return Err(Error::NotReflected(library));
        }
        let compiler = Compiler::start(self.compiler.as_ref(), &self.arguments)?;
        let mismatches = rounds::mismatches(Probes::new(compiler), self)?;
        if mismatches.is_empty() {
            Ok(())
        } else {
            Err(Error::Mismatches(mismatches))
        }
    }
}
