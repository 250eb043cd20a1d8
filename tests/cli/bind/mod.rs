//! `native-struct bind`.

mod config;
#[cfg(target_os = "linux")]
mod example;
mod library;
#[cfg(target_os = "linux")]
mod proofs;
mod selection;
mod values;
