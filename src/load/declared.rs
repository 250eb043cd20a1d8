//! What a declared struct gives the loader, and the steps that load one.

use super::error::Error;
use super::file::File;
use super::function::Function;
use super::library::{Library, Release};
use super::part::{Detail, Part};
use super::prototype::Prototype;
use super::search::{Declaration, Refusal, Search};
use crate::reflect::Version;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use std::path::Path;

/// A type whose methods [`native_library!`](crate::native_library) declares. Use the trait as a
/// bound; only the macro implements it.
#[diagnostic::on_unimplemented(message = "`{Self}` was not declared by `native_library!`")]
pub trait NativeLibrary: Sized {
    /// What a failed call gives.
    type Error: From<Error>;

    /// The type that `#[status]` names; [`Infallible`](core::convert::Infallible) without one.
    type Status: Copy;

    // What a method gives for a status that is no failure.
    #[doc(hidden)]
    type Success;

    // The words of `#[status]` that each part must repeat.
    #[doc(hidden)]
    const STATUS: &'static str;

    #[doc(hidden)]
    const PARTS: &'static [Part];

    #[doc(hidden)]
    const DECLARATION: Declaration;

    #[doc(hidden)]
    fn function_table(&self) -> &Table<Self>;

    #[doc(hidden)]
    fn from_function_table(table: Table<Self>) -> Self;

    #[doc(hidden)]
    fn success_of(status: Self::Status) -> Option<Self::Success>;

    // The next five call the functions that `release`, `suits`, `prepare`, `mark` and `failure` name.
    #[doc(hidden)]
    fn ask_release(&self) -> Option<Result<Version, Refusal>> {
        None
    }

    #[doc(hidden)]
    fn ask_suits(&self) -> Result<(), Refusal> {
        Ok(())
    }

    #[doc(hidden)]
    fn run_prepare(&self) {}

    #[doc(hidden)]
    #[inline(always)]
    fn mark_call() -> usize {
        0
    }

    #[doc(hidden)]
    fn call_error(&self, function: &Function, status: Self::Status, _mark: usize) -> Self::Error {
        self.error_of(function, status).into()
    }

    /// The error for a `function` that returned `status`, with the library's text for it.
    fn error_of(&self, function: &Function, status: Self::Status) -> Error;

    /// The search that `load` makes.
    fn search() -> Search {
        Search::new(Self::DECLARATION)
    }

    /// As `load`, with another search, and with `suits` in place of the `#[suits]` function.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed.
    ///
    /// # Safety
    /// As for `load_from`, of each file that may be tried. A file that is refused is closed, so
    /// `suits` must keep nothing that points into it.
    unsafe fn load_where(
        search: &Search,
        suits: &mut dyn FnMut(&Self) -> Result<(), Refusal>,
    ) -> Result<Self, Self::Error> {
        let mut found = None;
        let accept = &mut |file: &Arc<File>| {
            let library = identify::<Self>(file)?;
            suits(&library)?;
            library.run_prepare();
            found = Some(library);
            Ok(())
        };
        // SAFETY: passed on to the caller.
        unsafe { search.run(accept) }?;
        Ok(found.expect("a search succeeds by accepting a file"))
    }

    /// The same library, with methods that call the symbols which end in their `#[suffix]`, or do
    /// not. Both can be used side by side.
    #[must_use]
    fn with_suffixes(&self, suffixed: bool) -> Self {
        let library = self.function_table().library();
        resolve(&library.file, library.release, suffixed)
    }

    /// Every function with its C types, or `None` unless each has `#[reflect]` over it.
    fn prototypes() -> Option<Vec<Prototype>> {
        let mut prototypes = Vec::new();
        for group in Self::PARTS.iter().flat_map(|part| part.groups) {
            let items = group.entries.iter().map(Function::new);
            let mut types = group.types.map(<[_]>::iter);
            for item in items.filter(|item| !item.is(Detail::RuledOut)) {
                match types.as_mut().and_then(Iterator::next) {
                    Some(Some(types)) => prototypes.push(Prototype::new(item, types)),
                    _ if item.is(Detail::Variable) => {}
                    _ => return None,
                }
            }
        }
        Some(prototypes)
    }
}

fn resolve<L: NativeLibrary>(file: &Arc<File>, release: Option<Release>, suffixed: bool) -> L {
    let library = Library::resolve(file, L::PARTS, release, suffixed);
    L::from_function_table(Table(library, PhantomData))
}

/// Refuses a file that is some other library, and asks any other for its release.
fn identify<L: NativeLibrary>(file: &Arc<File>) -> Result<L, Refusal> {
    let Declaration { title, product, .. } = L::DECLARATION;
    let is_whole = |library: &L| match library.function_table().library().lacks() {
        Some(symbol) => Err(Refusal::other_library(title, symbol)),
        None => Ok(()),
    };
    let library: L = resolve(file, None, false);
    is_whole(&library)?;
    let (Some(product), Some(version)) = (product, library.ask_release()) else {
        return Ok(library);
    };
    let version = version?;
    let library = resolve(file, Some(Release { product, version }), false);
    is_whole(&library)?;
    Ok(library)
}

/// The body of `load`.
///
/// # Safety
/// As for `load_from`, of each file that may be tried.
pub unsafe fn find<L: NativeLibrary>() -> Result<L, L::Error> {
    // SAFETY: passed on to the caller.
    unsafe { L::load_where(&L::search(), &mut L::ask_suits) }
}

/// The body of `load_from`.
///
/// # Safety
/// As for that.
pub unsafe fn open<L: NativeLibrary>(path: &Path) -> Result<L, L::Error> {
    let search = Search::of_file(L::DECLARATION.title, path);
    // SAFETY: passed on to the caller.
    unsafe { L::load_where(&search, &mut |_| Ok(())) }
}

/// A [`Library`] that was resolved from the parts of `L`, and so has each of its slots.
pub struct Table<L>(Library, PhantomData<fn() -> L>);

impl<L> Table<L> {
    /// What it holds.
    #[inline(always)]
    pub fn library(&self) -> &Library {
        &self.0
    }

    /// Its release.
    #[track_caller]
    pub fn version(&self) -> Version {
        let release = self.0.release();
        release.expect("a `#[release]` function cannot ask for `version()`")
    }
}

impl<L> Clone for Table<L> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<L> fmt::Debug for Table<L> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
