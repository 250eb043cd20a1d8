//! A loaded library: every declared function, resolved once.

use super::file::as_data;
use super::{Error, File, Function, Part, Prototype, Search, is_loaded};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::fmt;
use core::marker::PhantomData;
use core::ptr::NonNull;
use std::path::{Path, PathBuf};

/// What every struct from [`native_library!`](crate::native_library) dereferences to.
///
/// Clones share one table. The file stays loaded until the process ends.
#[derive(Clone)]
pub struct Library {
    /// In the order of their slots.
    functions: Arc<[Function]>,
    variables: Arc<[Function]>,
    pub(crate) file: Arc<File>,
}

impl Library {
    #[cold]
    fn resolve(file: &Arc<File>, parts: &[Part], suffixed: bool) -> Self {
        let (mut functions, mut variables) = (Vec::new(), Vec::new());
        for part in parts {
            part.parse(&mut functions, &mut variables);
        }
        Self {
            functions: resolve_all(functions, file, suffixed),
            variables: resolve_all(variables, file, suffixed),
            file: file.clone(),
        }
    }

    /// Whether the library has the function or variable that is declared as `name`.
    ///
    /// A name that is not declared is taken for a declared [symbol](Function::symbol), and failing
    /// that gives false.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        let mut by_symbol = false;
        for entry in self.entries() {
            if entry.name() == name {
                return entry.is_available();
            }
            by_symbol |= entry.symbol() == name && entry.is_available();
        }
        by_symbol
    }

    /// Every declared function, whether the library has it or not.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The file that was loaded. Outside Linux, it is the name or path that was asked for.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// The address of any symbol, declared or not, such as a function to pass as a callback.
    #[inline]
    pub fn address_of(&self, symbol: &str) -> Option<NonNull<c_void>> {
        NonNull::new(as_data(self.file.address(symbol)?))
    }

    #[inline]
    fn entries(&self) -> impl Iterator<Item = &Function> {
        self.functions.iter().chain(&*self.variables)
    }

    #[inline]
    pub(super) fn variable(&self, row: &'static str) -> &Function {
        let name = Function::parse(row).map(|variable| variable.name());
        let found = self
            .variables
            .iter()
            .find(|entry| Some(entry.name()) == name);
        found.expect("a variable has a row")
    }
}

#[cold]
fn resolve_all(mut entries: Vec<Function>, file: &File, suffixed: bool) -> Arc<[Function]> {
    for entry in &mut entries {
        entry.resolve(file, suffixed);
    }
    entries.into()
}

/// Refuses a library that lacks something `#[required]`.
#[cold]
fn check_required(entries: &[Function], title: &str) -> Result<(), String> {
    for entry in entries {
        if !entry.is_available() && entry.is_required() {
            return Err(format!("not {title}: it has no {}", entry.symbol()));
        }
    }
    Ok(())
}

impl fmt::Debug for Library {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Library")
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}

/// A type whose methods [`native_library!`](crate::native_library) declares. Use the trait as a
/// bound; only the macro implements it.
#[diagnostic::on_unimplemented(message = "`{Self}` was not declared by `native_library!`")]
pub trait NativeLibrary: Sized {
    /// What a failed call gives.
    type Error;

    // `()` if the library names none.
    #[doc(hidden)]
    type Status: Copy;

    #[doc(hidden)]
    const PARTS: &'static [Part];

    #[doc(hidden)]
    fn function_table(&self) -> &Table<Self>;

    #[doc(hidden)]
    fn missing_error(&self, function: &Function) -> Self::Error;

    #[doc(hidden)]
    fn is_success(status: Self::Status) -> bool;

    #[doc(hidden)]
    fn status_error(&self, function: &Function, status: Self::Status) -> Self::Error;

    // An error that is ready made, for an answer such as "not yet" that programs poll for.
    // `slot` is a constant in each method, so the others lose the test.
    #[doc(hidden)]
    #[inline(always)]
    fn polled_error(&self, _slot: usize, _status: Self::Status) -> Option<Self::Error> {
        None
    }

    // Where a library that keeps a log has got to. It is read before each call with a status.
    #[doc(hidden)]
    #[inline(always)]
    fn log_position() -> usize {
        0
    }

    #[doc(hidden)]
    #[inline]
    fn with_log_since(error: Self::Error, _position: usize) -> Self::Error {
        error
    }

    /// Every function with its C types, or `None` unless each has `#[reflect]` over it.
    fn prototypes() -> Option<Vec<Prototype>> {
        let mut prototypes = Vec::new();
        for part in Self::PARTS {
            prototypes.extend(part.prototypes()?);
        }
        Some(prototypes)
    }
}

/// A [`Library`] that was resolved from the parts of `L`, and so has each of its slots.
pub struct Table<L>(Library, PhantomData<fn() -> L>);

impl<L: NativeLibrary> Table<L> {
    /// Resolves a candidate, and refuses it as not `title` if it lacks something `#[required]`.
    #[inline]
    pub(crate) fn accept(file: &Arc<File>, title: &str) -> Result<Self, String> {
        let library = Library::resolve(file, L::PARTS, false);
        check_required(&library.functions, title)?;
        check_required(&library.variables, title)?;
        Ok(Self(library, PhantomData))
    }

    /// The same file resolved again. With `suffixed`, each `#[suffix]` is appended to its symbols.
    #[inline]
    #[cfg(feature = "cuda")]
    pub(crate) fn with_suffixes(&self, suffixed: bool) -> Self {
        Self(
            Library::resolve(&self.0.file, L::PARTS, suffixed),
            PhantomData,
        )
    }

    /// Points the function `name` at another symbol or at none, for a release in which its own
    /// symbol means something else.
    #[inline]
    #[cfg(feature = "cuda-runtime")]
    pub(crate) fn rebind(&mut self, name: &str, symbol: Option<&'static str>) {
        let functions = Arc::make_mut(&mut self.0.functions);
        let function = functions
            .iter_mut()
            .find(|function| function.name() == name);
        let function = function.expect("the function is declared");
        function.symbol = symbol.unwrap_or(function.symbol);
        function.address = symbol.and_then(|stem| self.0.file.address(&function.with_suffix(stem)));
    }

    /// Searches the candidates, beginning with any that the process has loaded.
    ///
    /// # Safety
    /// As for [`Self::open`], of each candidate.
    pub unsafe fn find(
        title: &'static str,
        variable: Option<&'static str>,
        candidates: &[&[&str]],
    ) -> Result<Self, Error> {
        let mut paths: Vec<PathBuf> = candidates.concat().into_iter().map(Into::into).collect();
        paths.sort_by_cached_key(|path| !is_loaded(path));
        // SAFETY: passed on to the caller.
        unsafe { Search { title, variable }.find(&paths, |file| Self::accept(file, title)) }
            .map_err(Error::load)
    }

    /// Opens one file.
    ///
    /// # Safety
    /// Its initialisers and finalisers must be safe to run.
    pub unsafe fn open(title: &'static str, path: &Path) -> Result<Self, Error> {
        let variable = None;
        // SAFETY: passed on to the caller.
        unsafe { Search { title, variable }.open(path, |file| Self::accept(file, title)) }
            .map_err(Error::load)
    }
}

impl<L> Table<L> {
    /// What it holds.
    #[inline(always)]
    pub fn library(&self) -> &Library {
        &self.0
    }
}

impl<L> Clone for Table<L> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<L> fmt::Debug for Table<L> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.path().fmt(f)
    }
}
