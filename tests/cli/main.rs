//! The `native-struct` command, run as a user runs it.

mod bind;
mod clang;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod consumer;
mod files;
mod import;
mod layout;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod mistakes;
mod names;
mod output;
mod passing;
