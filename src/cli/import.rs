//! `native-struct import`: a C header's types as macro invocations.

use crate::clang_options::ClangOptions;
use crate::{Outcome, output};
use native_struct::bind::Builder;
use std::path::PathBuf;

pub const HELP: &str = "\
Needs clang 14 or newer, with its libclang: $CLANG, else one on the path.

A type that cannot be expressed is named on standard error, and the rest are still printed.
The exit status is then 1 if that type was asked for by name, and 0 if not.

Examples:
  native-struct import sys/epoll.h epoll_event -o src/epoll.rs
  native-struct import -I include -D WIDE=1 --target aarch64-linux-gnu include/codec.h";

#[derive(clap::Args)]
pub struct Arguments {
    /// A C header: a path, or a name on the include path such as sys/epoll.h
    header: PathBuf,
    /// A struct, union, enum or typedef, as `stat` or 'struct stat'; the types it needs come too
    /// [default: all that HEADER itself declares]
    #[arg(value_name = "TYPE")]
    types: Vec<String>,
    /// Write the module to FILE, which is replaced only with a whole result
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    clang: ClangOptions,
}

pub fn run(arguments: Arguments) -> Outcome {
    let builder = arguments
        .clang
        .add_to(Builder::new().header(arguments.header));
    let types: Vec<&str> = arguments.types.iter().map(String::as_str).collect();
    output::module(
        builder.import(&types),
        arguments.output.as_deref(),
        |bindings| {
            output::notes(bindings);
            // Those that were asked for by name are in the error.
            for it in bindings.skipped().iter().filter(|_| types.is_empty()) {
                output::note("warning", &format!("skipped `{}`: {}", it.name, it.reason));
            }
        },
    )
}
