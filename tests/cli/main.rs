//! The `native-struct` command, run as a user runs it.

mod command;
mod consumer;
mod files;
mod import;
mod layout;
#[cfg(target_os = "linux")]
mod linux;
mod mistakes;
mod output;
