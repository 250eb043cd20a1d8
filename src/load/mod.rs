//! C libraries that are loaded when the program runs. [`native_library!`](crate::native_library)
//! declares one, and its page is the manual.

mod call;
mod error;
mod file;
mod function;
mod library;
mod macros;
mod part;
mod process;
mod prototype;
mod search;

pub use error::{Error, ErrorKind};
pub use function::Function;
pub use library::{Library, NativeLibrary};
pub use prototype::{Parameter, Prototype};

pub(crate) use {file::File, part::Part, process::is_loaded, search::Search};
#[cfg(feature = "cuda")]
pub(crate) use {library::Table, process::pin, search::environment};

/// All that the output of `native_library!` names. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use core::convert::Infallible;
    pub use core::ops::Deref;
    pub use core::option::Option::{self, None, Some};
    pub use core::result::Result::{self, Ok};
    pub use core::{cfg, clone::Clone, convert::AsRef, fmt::Debug};
    pub use core::{compile_error, concat, stringify};
    pub use std::path::Path;

    pub use paste::paste;

    pub use super::call::{Passing, Unchecked, assert_passed, assert_status};
    pub use super::call::{call, call_checked, check, pointer, variable};
    pub use super::function::assert_release;
    pub use super::library::Table;
    pub use super::part::Part;
    pub use super::prototype::{Exact, Inexact, Near, NotNear, Types, parameter};

    /// The names that a function can take only with `#[rename]`.
    pub const RESERVED_NAMES: &[&str] = &["load", "load_from"];
}
