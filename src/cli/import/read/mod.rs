//! From a header to [`Header`](super::c::Header), by asking clang.
//!
//! The first run lists the declarations. Clang's syntax tree gives a member's type only as text
//! and no offsets, so later runs add C declarations of our own, whose trees hold the answers.

mod ast;
mod clang;
mod comment;
mod declarations;
mod measure;
mod offsets;
mod types;

pub use clang::Clang;
pub use declarations::{declarations, freestanding_declarations};
pub use measure::measure;

/// Starts the name of everything that we add to the header.
const PROBE: &str = "__native_struct_";
