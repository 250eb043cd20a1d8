//! From C headers to a Rust module: the engine of `import` and `bind`.
//!
//! [`read`] asks clang and fills the model in [`c`]; [`plan`] finds a declaration with each
//! struct's layout; [`write`] prints the module.

pub mod c;
pub mod limits;
pub mod plan;
pub mod read;
pub mod write;
