//! The `native-struct` command, run as a user runs it. tests/bind has the engine's own tests.

mod bind;
mod clang;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod import;
mod layout;
mod mistakes;
mod paths;
#[path = "../bind/support.rs"]
mod support;
