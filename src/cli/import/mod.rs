//! `native-struct import`: from a C header to macro invocations.

mod c;
mod plan;
mod read;
mod write;

use crate::{Outcome, output, suggest};
use c::{Header, Item, Naming};
use plan::Planner;
use read::Clang;
use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use write::Module;

/// Clang's tree is as deep as the longest expression in a header, and is read recursively.
const STACK_SIZE: usize = 256 << 20;

pub const HELP: &str = "\
Needs clang 14 or newer: $CLANG, else `clang` or `clang-NN` on the path.

A type that cannot be expressed is named on standard error, and the rest are still printed.
The exit status is then 1 if that type was asked for by name, and 0 if not.

Examples:
  native-struct import sys/epoll.h epoll_event > src/epoll.rs
  native-struct import -I include -D WIDE=1 --target aarch64-linux-gnu include/codec.h";

#[derive(clap::Args)]
pub struct Arguments {
    /// A C header: a path, or a name on the include path such as sys/epoll.h
    header: PathBuf,
    /// A struct, union, enum or typedef, as `stat` or 'struct stat'; the types it needs come too
    /// [default: all that HEADER itself declares]
    #[arg(value_name = "TYPE")]
    types: Vec<String>,
    /// Search DIR for included headers
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<OsString>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    define: Vec<OsString>,
    /// Lay the types out for this target [default: clang's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// More options for clang, such as -include stdio.h or --sysroot DIR
    #[arg(last = true, value_name = "CLANG_OPTION")]
    clang_options: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let thread = thread::Builder::new()
        .stack_size(STACK_SIZE)
        .spawn(move || import(&arguments));
    let thread = thread.map_err(|error| format!("cannot start a thread: {error}"))?;
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn import(arguments: &Arguments) -> Outcome {
    let mut clang = Clang::find(&arguments.header, arguments.options())?;
    let mut header = match read::declarations(&clang) {
        Err(error) if arguments.target.is_some() && error.ends_with("file not found") => {
            let header = read::freestanding_declarations(&mut clang).map_err(|_| error)?;
            output::note(
                "note",
                "the target has no C library here, so -ffreestanding was used",
            );
            header
        }
        header => header?,
    };
    let wanted = arguments.select(&header)?;
    if wanted.is_empty() {
        let path = arguments.header.display();
        output::note(
            "warning",
            &format!("{path} declares no type itself; name one from a header that it includes"),
        );
        return Ok(());
    }
    read::measure(&clang, &mut header)?;

    let planner = Planner::new(&header);
    let mut module = Module::new(&header, &planner);
    let mut skipped = Vec::new();
    for item in wanted {
        if let Err(why) = module.add(item) {
            skipped.push(format!("skipped `{}`: {why}", header.describe(item)));
        }
    }
    output::print(&module.finish())?;

    let by_name = !arguments.types.is_empty();
    let last = if by_name { skipped.pop() } else { None };
    for message in &skipped {
        output::note(if by_name { "error" } else { "warning" }, message);
    }
    last.map_or(Ok(()), Err)
}

impl Arguments {
    fn options(&self) -> Vec<OsString> {
        let mut options = Vec::new();
        for (flag, values) in [("-I", &self.include), ("-D", &self.define)] {
            options.extend(values.iter().flat_map(|value| [flag.into(), value.clone()]));
        }
        options.extend(
            self.target
                .iter()
                .map(|target| format!("--target={target}").into()),
        );
        options.extend_from_slice(&self.clang_options);
        options
    }

    /// The types that were asked for.
    fn select(&self, header: &Header) -> Result<Vec<Item>, String> {
        // A type with no tag comes by its typedef.
        let mut items = header.items.clone();
        items.retain(|item| match *item {
            Item::Tag(index) => matches!(header.tags[index].naming, Naming::Tagged(_)),
            Item::Typedef(_) => true,
        });
        if self.types.is_empty() {
            items.retain(|item| header.is_own(*item));
            return Ok(items);
        }
        let mut wanted = Vec::new();
        for name in &self.types {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let is_meant =
                |item: &&Item| header.name(**item) == name || header.describe(**item) == name;
            let found: Vec<Item> = items.iter().filter(is_meant).copied().collect();
            if found.is_empty() {
                let bare = name.rsplit(' ').next().unwrap_or_default();
                let hint = suggest::near(bare, items.iter().map(|item| header.name(*item)));
                return Err(format!(
                    "no such type: {} does not define `{name}`{hint}",
                    self.header.display()
                ));
            }
            wanted.extend(found);
        }
        Ok(wanted)
    }
}
