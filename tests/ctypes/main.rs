//! The members for C types that Rust lacks, against C compilers.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod floats;
mod layouts;
mod members;
mod targets;
