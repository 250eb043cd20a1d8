//! The `native-struct` command.

mod doctor;
mod import;
mod layout;
mod output;
mod suggest;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Bind C structs and unions in Rust, and look at CUDA's.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a C header's types as a Rust module of macro invocations
    #[command(after_help = import::HELP)]
    Import(import::Arguments),
    /// Print the layout of a CUDA struct or union: its members, holes and padding
    Layout(layout::Arguments),
    /// Report the CUDA driver and NVRTC found, the devices, and the functions the driver lacks
    #[command(after_help = doctor::HELP)]
    Doctor,
}

/// What a subcommand ends with. An error is printed as one line and makes the exit status 1.
type Outcome = Result<(), String>;

fn run(command: Command) -> Outcome {
    match command {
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
