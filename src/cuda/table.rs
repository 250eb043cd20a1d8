//! Every function of a library, resolved once, and the path that a call takes through them.

use super::arguments::Arguments;
use super::error::Status;
use super::library::Library;
use super::{Error, Function};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ffi::c_uint;

/// The functions of one library, in the order of their slots. Clones share them.
#[derive(Clone)]
pub(super) struct Table {
    pub functions: Arc<[Function]>,
    pub library: Arc<Library>,
}

impl Table {
    /// Looks up every row of `functions!` in `subjects`.
    pub fn resolve(library: Arc<Library>, subjects: &[&'static str], per_thread: bool) -> Self {
        let mut functions = Vec::new();
        for rows in subjects {
            for row in rows.split_terminator('\n') {
                functions.push(Function::resolve(row, &library, per_thread));
            }
        }
        let functions = functions.into();
        Self { functions, library }
    }

    /// Whether the method called `name`, or else the one with that symbol, is available.
    #[inline]
    pub fn has(&self, name: &str) -> bool {
        let mut by_symbol = false;
        for function in &*self.functions {
            if function.name() == name {
                return function.is_available();
            }
            by_symbol |= function.symbol() == name && function.is_available();
        }
        by_symbol
    }

    #[cold]
    #[inline(never)]
    fn missing(&self, slot: usize, title: &str) -> Error {
        let function = &self.functions[slot];
        let mut message = format!(
            "{} is missing: it needs CUDA {}, and {title} is from CUDA {} and has no symbol {}{}",
            function.name(),
            function.since(),
            self.library.version,
            function.symbol(),
            function.suffix,
        );
        if let Some(older) = function.older_form() {
            message += "; the older form is ";
            message += older;
        }
        Error::missing(function.name(), message)
    }
}

/// A library whose functions return a status that is 0 on success.
pub(super) trait Api {
    /// What messages call the library.
    const TITLE: &str;

    /// The table that was resolved from this library's rows.
    fn table(&self) -> &Table;

    /// What the library says of a status.
    fn explain(&self, status: c_uint) -> Status;

    /// Calls the function in `slot`, whose method is `name`.
    ///
    /// A missing function is a null test here rather than a stub in the table, because calling one
    /// stub through every signature would be undefined behaviour.
    ///
    /// # Safety
    /// `slot` must be one of this library's, and its function safe to call with `arguments`.
    #[inline(always)]
    unsafe fn call(
        &self,
        slot: usize,
        name: &'static str,
        arguments: impl Arguments,
    ) -> Result<(), Error> {
        let table = self.table();
        // SAFETY: the table has a function for every slot.
        let Some(address) = unsafe { table.functions.get_unchecked(slot) }.address else {
            return Err(table.missing(slot, Self::TITLE));
        };
        // SAFETY: the caller vouches for the arguments, and the library is never unloaded.
        match unsafe { arguments.pass_to(address) } {
            0 => Ok(()),
            status => Err(self.failed(name, status)),
        }
    }

    #[cold]
    #[inline(never)]
    fn failed(&self, name: &'static str, status: c_uint) -> Error {
        Error::call(name, self.explain(status))
    }
}
