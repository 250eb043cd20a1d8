//! The engine, through its `Builder`. tests/cli has what only the command does.

#![cfg(feature = "bind")]

mod attributes;
#[cfg(target_os = "linux")]
mod build_script;
mod builder;
#[path = "../common/mod.rs"]
mod common;
mod config;
mod consumer;
#[cfg(all(feature = "cuda", target_arch = "x86_64", target_os = "linux"))]
mod cuda;
#[cfg(target_os = "linux")]
mod example;
mod files;
mod import;
mod library;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod loading;
mod names;
mod output;
mod passing;
#[cfg(target_os = "linux")]
mod proofs;
mod releases;
mod run;
mod selection;
mod support;
mod symbols;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod targets;
mod used;
mod values;
