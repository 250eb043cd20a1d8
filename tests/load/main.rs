//! `native_library!`, against a small C library.

#![cfg(feature = "load")]

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod loading;
mod long_lists;
mod mistakes;
mod reflection;
mod releases;
mod sample;
#[cfg(target_os = "linux")]
mod search;
mod status;
