//! The `native-struct` command.

mod bind;
mod clang_options;
mod doctor;
mod import;
mod layout;
mod libraries;
mod output;

use clap::{Parser, Subcommand};
// The generated loaders say `crate::cuda`, as they do in the library.
use native_struct::cuda;
use std::process::ExitCode;

/// Bind C libraries in Rust, and look at CUDA's types and driver.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a C library's types, constants, functions and variables as a Rust module
    #[command(after_help = bind::HELP)]
    Bind(Box<bind::Arguments>),
    /// Print a C header's types as a Rust module of macro invocations
    #[command(after_help = import::HELP)]
    Import(import::Arguments),
    /// Print the layout of a CUDA struct or union: its members, holes and padding
    Layout(layout::Arguments),
    /// Report the CUDA driver, NVRTC and runtime found, the devices, and the functions that are missing
    #[command(after_help = doctor::HELP)]
    Doctor,
}

/// What a subcommand ends with. An error is printed as one line and makes the exit status 1.
type Outcome = Result<(), String>;

fn run(command: Command) -> Outcome {
    match command {
        Command::Bind(arguments) => bind::run(*arguments),
        Command::Import(arguments) => import::run(arguments),
        Command::Layout(arguments) => layout::run(arguments),
        Command::Doctor => doctor::run(),
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            output::note("error", &message);
            ExitCode::FAILURE
        }
    }
}
