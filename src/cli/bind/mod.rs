//! `native-struct bind`: a whole C library as one Rust module.

mod adjust;
mod bits;
mod config;
mod pattern;
mod select;
mod stale;
mod summary;

use crate::clang_options::ClangOptions;
use crate::translate::c::Origin;
use crate::translate::plan::Planner;
use crate::translate::read::{self, Source};
use crate::translate::write::Module;
use crate::{Outcome, output};
use config::Config;
use pattern::Pattern;
use select::Selection;
use std::path::PathBuf;
use summary::Summary;

const FIRST_LINE: &str = "// Written by `native-struct bind`. Edits are lost when it runs again.";

pub const HELP: &str = "\
Needs clang 14 or newer, with its libclang: $CLANG, else `clang` or `clang-NN` on the path.

In a pattern, * stands for any characters and ? for one. A pattern that matches nothing is an error.
Standard error gets a summary of what came, and of what did not and why.

Examples:
  native-struct bind zlib.h --link z > src/zlib.rs
  native-struct bind sqlite3.h --load Sqlite > src/sqlite.rs
  native-struct bind libavcodec/avcodec.h --only 'av_packet_*' --skip AVClass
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
    /// Leave out the items that match
    #[arg(long, value_name = "PATTERN")]
    skip: Vec<String>,
    /// Take a type from another module, as in AVRational=crate::avutil::AVRational
    #[arg(long, value_name = "PATTERN=PATH", value_parser = name_and_path)]
    reuse: Vec<(String, String)>,
    /// Print nothing, and fail if FILE is not what would be printed
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    #[command(flatten)]
    clang: ClangOptions,
}

fn name_and_path(text: &str) -> Result<(String, String), &'static str> {
    let (name, path) = text.split_once('=').ok_or("it has no `=`")?;
    Ok((name.trim().to_owned(), path.trim().to_owned()))
}

pub fn run(mut arguments: Arguments) -> Outcome {
    let check = arguments.check.take();
    let (config, source) = arguments.merge()?;
    let only: Vec<Pattern> = config.only.iter().map(|it| Pattern::new(it)).collect();
    let mut header = read::types_and_values(&source, &|name, origin| {
        origin != Origin::System || only.iter().any(|pattern| pattern.matches(name))
    })?;

    let mut summary = Summary::default();
    let mut binding = adjust::apply(&config, &mut header, &mut summary)?;
    let selection = Selection::new(&config, &mut header, &mut binding)?;
    let planner = Planner::new(&header);
    let mut module = Module::new(&header, &planner, Some(&binding));
    for &item in &selection.types {
        summary.add_type(&header, item, module.add(item));
    }
    for value in selection.values.iter().map(|it| &header.values[*it]) {
        summary.add_value(value, module.add_value(value));
    }
    let text = format!("{FIRST_LINE}\n\n{}", module.source()?);
    let text = format!("{}\n", text.trim_end());

    if let Some(path) = check {
        return stale::check(&path, &text);
    }
    output::print(&text)?;
    summary.print(&header, &binding, &module, selection.left_out);
    summary.require(&config.only)
}

impl Arguments {
    /// The file's settings, with those of the command line added.
    fn merge(mut self) -> Result<(Config, Source), String> {
        let mut config = match &self.config {
            Some(path) => Config::read(path)?,
            None => Config::default(),
        };
        config.only.append(&mut self.only);
        config.skip.append(&mut self.skip);
        config.reuse.extend(self.reuse);
        config.library.link.append(&mut self.link);
        config.library.load = self.load.or(config.library.load);

        // Clang takes the first folder that has a header, and the last of any other option.
        let clang = &mut self.clang;
        clang.include.extend(config.include.iter().map(Into::into));
        clang
            .define
            .splice(..0, config.define.iter().map(Into::into));
        (clang.others).splice(..0, config.clang_options.iter().map(Into::into));
        clang.target = clang.target.take().or(config.target.clone());
        self.headers.splice(..0, config.headers.iter().cloned());
        if self.headers.is_empty() {
            return Err("no header is named, in `headers` or on the command line".to_owned());
        }
        Ok((config, self.clang.source(self.headers)))
    }
}
