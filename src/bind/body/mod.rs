//! Inline functions, macros with arguments and constant structs, as Rust.

use crate::bind::prelude::*;
use crate::bind::write::Module;
use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::path::Path;

/// What to translate, and how clang reads it.
pub struct Request<'a> {
    pub clang: &'a Path,
    pub options: &'a [OsString],
    /// The C that includes the headers.
    pub includes: &'a [u8],
    /// The values that were chosen, as indices into the header's.
    pub values: &'a [usize],
    /// The signatures that the user gave, by macro.
    pub signatures: &'a BTreeMap<String, String>,
    /// Each struct that has an initialiser, with the index of that macro.
    pub initializers: &'a [(usize, usize)],
    pub shim: bool,
}

#[derive(Default)]
pub struct Bodies {
    /// In the header's order, with the helpers that were not chosen.
    pub items: Vec<Written>,
    /// Why a value did not come, where that says more than the reader's reason.
    pub skipped: HashMap<usize, String>,
    /// The library's functions and variables that the items use.
    pub needs: Vec<usize>,
    /// The C file with the wrappers.
    pub shim: String,
}

pub struct Written {
    /// Its name in C.
    pub name: String,
    pub is_constant: bool,
    /// Whether it is a method of the loaded library.
    pub is_method: bool,
    pub text: String,
}

pub fn translate(_: &Request, _: &mut Module) -> Result<Bodies, String> {
    Ok(Bodies::default())
}
