//! C libraries that are loaded when the program runs. [`native_library!`](crate::native_library)
//! declares one, and its page is the manual.

mod call;
mod checks;
mod declared;
mod environment;
mod error;
mod file;
mod function;
mod installations;
mod library;
mod macros;
mod parameter;
mod part;
mod places;
mod process;
mod prototype;
mod search;
mod status;

pub use declared::NativeLibrary;
pub use environment::environment;
pub use error::{Error, ErrorKind};
pub use function::Function;
pub use library::Library;
pub use parameter::Parameter;
pub use places::Places;
pub use process::keep_loaded;
pub use prototype::Prototype;
pub use search::{Refusal, Search};

/// All that the output of `native_library!` names. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use core::convert::Infallible;
    pub use core::ops::Deref;
    pub use core::option::Option::{self, None, Some};
    pub use core::result::Result::{self, Ok};
    pub use core::{clone::Clone, convert::AsRef, fmt::Debug};
    pub use core::{compile_error, concat, stringify};
    pub use std::path::Path;

    pub use paste::paste;

    pub use super::call::{call, call_checked, check, keep, pointer, variable};
    pub use super::checks::*;
    pub use super::declared::{Table, find, open};
    pub use super::error::failure;
    pub use super::parameter::{Exact, Inexact, Near, NotNear, Types, parameter};
    pub use super::part::{Detail, Entry, Group, Numbered, Part, first_slot};
    pub use super::search::Declaration;
    pub use super::status::{Text, is_negative};

    /// The names that a function can take only with `#[rename]`.
    pub const RESERVED_NAMES: &[&str] = &["load", "load_from"];
}
