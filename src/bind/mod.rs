//! Turns C headers into a Rust module: the engine of the `native-struct` command, for build
//! scripts and other tools. [`Builder`] is where to start.
//!
//! ```no_run
//! // build.rs
//! use std::{env, path::PathBuf};
//!
//! let bindings = native_struct::bind::Builder::new()
//!     .header("git2.h")
//!     .pkg_config("libgit2")
//!     .generate()?;
//! for item in bindings.skipped() {
//!     eprintln!("{} did not come: {}", item.name, item.reason);
//! }
//! bindings.write_to(PathBuf::from(env::var("OUT_DIR")?).join("sys.rs"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It needs clang 14 or newer with its libclang. `docs/bind.md` says what each piece of C becomes,
//! and `docs/binding-file.md` has the keys of the TOML file.

// `read` asks clang and fills the model in `c`. `adjust` applies the settings to it, and `select`
// chooses from it. `plan` finds a declaration with each struct's layout, and `write` prints the
// module's items. `parse` runs them for one target and release; `releases` and `merge` join several
// such results; `generate` directs it all.
mod adjust;
mod bindings;
mod bits;
mod body;
mod builder;
mod c;
mod cargo;
mod config;
mod doxygen;
mod error;
mod generate;
mod import;
mod limits;
mod merge;
mod narrow;
mod note;
mod package;
mod parse;
mod pattern;
mod plan;
mod read;
mod releases;
mod select;
#[doc(hidden)]
pub mod suggest;
mod used;
mod variant;
mod write;

pub use bindings::{Bindings, Counts};
pub use builder::Builder;
pub use error::Error;
pub use note::{Note, Skipped};
pub use releases::Drift;

/// Nothing, or why one item or one setting cannot be had.
type Outcome = Result<(), std::string::String>;

/// What a `no_std` crate lacks of the standard prelude.
mod prelude {
    pub use std::borrow::ToOwned;
    pub use std::boxed::Box;
    pub use std::string::{String, ToString};
    pub use std::vec::Vec;
    pub use std::{format, vec};
}
