//! `native_library!`, against a small C library.

#![cfg(feature = "load")]

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod loading;
mod mistakes;
mod reflection;
mod sample;
mod status;
