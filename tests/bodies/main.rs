//! Inline functions, macros and initialisers as Rust. Each test needs clang:
//!
//! ```sh
//! cargo test --features cli --test bodies -- --ignored
//! ```

#![cfg(all(feature = "bind", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;

mod bound;
mod comments;
mod constructs;
mod differential;
mod generator;
mod libraries;
mod refusals;
mod settings;
