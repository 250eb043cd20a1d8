//! The `native-struct` command.

mod output;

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
enum Command {}

/// What a subcommand ends with. An error is printed as one line and makes the exit status 1.
type Outcome = Result<(), String>;

fn run(command: Command) -> Outcome {
    match command {}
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
