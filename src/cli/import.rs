//! `native-struct import`: a C header's types as macro invocations.

use crate::clang_options::ClangOptions;
use crate::translate::c::{Header, Item, Naming, Origin};
use crate::translate::plan::Planner;
use crate::translate::read;
use crate::translate::write::Module;
use crate::{Outcome, output, suggest};
use std::path::PathBuf;

/// How many of the types that are left out a note names.
const MOST_NAMED: usize = 30;

pub const HELP: &str = "\
Needs clang 14 or newer, with its libclang: $CLANG, else `clang` or `clang-NN` on the path.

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
    #[command(flatten)]
    clang: ClangOptions,
}

pub fn run(arguments: Arguments) -> Outcome {
    let path = arguments.header.display().to_string();
    let header = read::types(&arguments.clang.source(vec![arguments.header]))?;
    let by_name = !arguments.types.is_empty();
    let wanted = select(&header, &arguments.types, &path)?;
    if wanted.is_empty() {
        let message = "declares no type itself; name one from a header that it includes";
        output::note("warning", &format!("{path} {message}"));
    }

    let planner = Planner::new(&header);
    let mut module = Module::new(&header, &planner, None);
    let mut skipped = Vec::new();
    for item in wanted {
        if let Err(why) = module.add(item) {
            skipped.push(format!("skipped `{}`: {why}", header.describe(item)));
        }
    }
    output::print(&module.source()?)?;

    for shortfall in &module.shortfalls {
        output::note("warning", shortfall);
    }
    if !by_name {
        note_left_out(&header, &module);
    }
    let last = if by_name { skipped.pop() } else { None };
    for message in &skipped {
        output::note(if by_name { "error" } else { "warning" }, message);
    }
    last.map_or(Ok(()), Err)
}

/// The types that were asked for.
fn select(header: &Header, names: &[String], path: &str) -> Result<Vec<Item>, String> {
    // A type with no tag comes by its typedef.
    let mut items = header.items.clone();
    items.retain(|item| match *item {
        Item::Tag(index) => matches!(header.tags[index].naming, Naming::Tagged(_)),
        Item::Typedef(_) => true,
        Item::Incomplete(_) => false,
    });
    if names.is_empty() {
        items.retain(|item| header.origin(*item) == Origin::Named);
        return Ok(items);
    }
    let mut wanted = Vec::new();
    for name in names {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_meant =
            |item: &&Item| header.name(**item) == name || header.describe(**item) == name;
        let found: Vec<Item> = items.iter().filter(is_meant).copied().collect();
        if found.is_empty() {
            let bare = name.rsplit(' ').next().unwrap_or_default();
            let hint = suggest::near(bare, items.iter().map(|item| header.name(*item)));
            return Err(format!(
                "no such type: {path} does not define `{name}`{hint}"
            ));
        }
        wanted.extend(found);
    }
    Ok(wanted)
}

/// Names the types that a user would take for the header's, but that another file defines.
fn note_left_out(header: &Header, module: &Module) {
    let tags = header.tags.iter().zip(0..);
    let left_out = tags.filter(|(tag, index)| {
        tag.origin == Origin::Library && tag.is_named() && !module.has(Item::Tag(*index))
    });
    let names: Vec<&str> = left_out.map(|(tag, _)| tag.name()).collect();
    let (named, more) = names.split_at(names.len().min(MOST_NAMED));
    let more = match more.len() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    if !named.is_empty() {
        let advice = "name them, or use `bind`, to get these types of included headers";
        output::note("note", &format!("{advice}: {}{more}", named.join(", ")));
    }
}
