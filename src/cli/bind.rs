//! `native-struct bind`: a whole C library as one Rust module.

use crate::clang_options::ClangOptions;
use crate::{Outcome, output};
use native_struct::bind::{Bindings, Builder};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const HELP: &str = "\
Needs clang 14 or newer, with its libclang: $CLANG, else one on the path.

In a pattern, * stands for any characters and ? for one. A pattern that matches nothing is an error.
Standard error gets a summary of what came, and of what did not and why.

Examples:
  native-struct bind zlib.h --link z -o src/zlib.rs
  native-struct bind sqlite3.h --load Sqlite -o src/sqlite.rs
  native-struct bind git2.h --pkg-config libgit2 -o src/git2.rs
  native-struct bind libavcodec/avcodec.h --only 'av_packet_*' --skip AVClass -o src/packet.rs
  native-struct bind --config binding.toml --check src/sys.rs";

#[derive(clap::Args)]
pub struct Arguments {
    /// C headers: paths, or names on the include path. Those that they include come too, but for
    /// the C library's and the system's
    #[arg(value_name = "HEADER", required_unless_present = "config")]
    headers: Vec<PathBuf>,
    /// Read options, and what the headers cannot say, from a TOML file. Other options add to it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Load the library when the program runs, through a struct called NAME
    #[arg(long, value_name = "NAME", conflicts_with = "link")]
    load: Option<String>,
    /// Link to this library, such as z for libz
    #[arg(long, value_name = "LIBRARY")]
    link: Vec<String>,
    /// Bind only the items that match, and what they need
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Bind only the items that the headers which match declare, and what they need
    #[arg(long, value_name = "PATTERN")]
    only_file: Vec<String>,
    /// Bind only the items that the Rust files there name, and what they need
    #[arg(long, value_name = "PATH")]
    used_by: Vec<PathBuf>,
    /// Let the module compile for targets that it was not bound for
    #[arg(long)]
    portable: bool,
    /// Leave out the items that match
    #[arg(long, value_name = "PATTERN")]
    skip: Vec<String>,
    /// Take a type from another module, as in AVRational=crate::avutil::AVRational
    #[arg(long, value_name = "PATTERN=PATH", value_parser = name_and_path)]
    reuse: Vec<(String, String)>,
    /// Write C wrappers to FILE.c for what cannot be written in Rust
    #[arg(long, value_name = "FILE.c")]
    shim: Option<PathBuf>,
    /// Leave the headers' comments out
    #[arg(long)]
    no_comments: bool,
    /// Keep the functions' types as data, for a test to hold against the installed header
    #[arg(long)]
    reflect: bool,
    /// Write the module to FILE, which is replaced only with a whole result
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and fail if FILE is not what would be written
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    check: Option<PathBuf>,
    #[command(flatten)]
    clang: ClangOptions,
}

fn name_and_path(text: &str) -> Result<(String, String), &'static str> {
    let (name, path) = text.split_once('=').ok_or("it has no `=`")?;
    Ok((name.trim().to_owned(), path.trim().to_owned()))
}

pub fn run(arguments: Arguments) -> Outcome {
    let mut builder = match &arguments.config {
        Some(path) => Builder::from_config(path).map_err(|it| it.to_string())?,
        None => Builder::new(),
    };
    builder = arguments.headers.into_iter().fold(builder, Builder::header);
    builder = arguments.load.into_iter().fold(builder, Builder::load);
    builder = arguments.link.into_iter().fold(builder, Builder::link);
    builder = arguments.only.into_iter().fold(builder, Builder::only);
    builder = arguments.skip.into_iter().fold(builder, Builder::skip);
    builder = arguments.shim.into_iter().fold(builder, Builder::shim);
    builder = arguments
        .only_file
        .into_iter()
        .fold(builder, Builder::only_file);
    builder = arguments
        .used_by
        .into_iter()
        .fold(builder, Builder::used_by);
    if arguments.portable {
        builder = builder.portable(true);
    }
    if arguments.no_comments {
        builder = builder.comments(false);
    }
    if arguments.reflect {
        builder = builder.reflect(true);
    }
    for (pattern, path) in arguments.reuse {
        builder = builder.reuse(pattern, path);
    }
    let result = arguments.clang.add_to(builder).generate();
    match arguments.check {
        Some(file) => (result.and_then(|it| it.check(file))).map_err(|it| it.to_string()),
        None => output::module(result, arguments.output.as_deref(), summarise),
    }
}

/// Says what did not come, by its reason, and ends with the counts.
fn summarise(bindings: &Bindings) {
    let mut by_reason = BTreeMap::<&str, Vec<&str>>::new();
    for it in bindings.skipped() {
        by_reason.entry(&it.reason).or_default().push(&it.name);
    }
    for (reason, names) in by_reason {
        output::note("skipped", &format!("{} ({reason})", names.join(", ")));
    }
    output::notes(bindings);
    let counts = bindings.counts();
    let counts = [
        (counts.types, "type"),
        (counts.constants, "constant"),
        (counts.functions, "function"),
        (counts.variables, "variable"),
    ]
    .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    let skipped = bindings.skipped().len();
    output::note(
        "bound",
        &format!("{}; {skipped} skipped", counts.join(", ")),
    );
}
