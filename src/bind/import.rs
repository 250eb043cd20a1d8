//! A header's types alone.

use super::c::{Header, Item, Naming, Origin};
use super::package::Packages;
use super::parse::{Parse, Part};
use super::plan::Planner;
use super::prelude::*;
use super::read::{self, Source};
use super::variant::{self, Variant};
use super::write::Module;
use super::{Bindings, Builder, Error, Note, suggest};

pub fn run(builder: &Builder, names: &[&str]) -> Result<Bindings, Error> {
    let targets = variant::targets(builder);
    if targets.len() > 1 || !builder.config.releases.is_empty() {
        return Err(Error::Setting(
            "`import` takes one target and one release; `bind` takes more".to_owned(),
        ));
    }
    let variant = Variant {
        target: targets.first(),
        release: None,
    };
    let source = Source::new(builder, &Packages::ask(builder)?, variant)?;
    let header = read::types(&source)?;
    let mut parse =
        Parse::new(source, header, builder.config.clone(), &[]).map_err(Error::Setting)?;
    parse.binding.types_only = true;
    let part = write(&parse, names).map_err(Error::Setting)?;
    Bindings::new(part.output.text(), part, builder, &[parse]).require(|_| !names.is_empty())
}

fn write(parse: &Parse, names: &[&str]) -> Result<Part, String> {
    let header = &parse.header;
    let wanted = select(header, names, &parse.source.name())?;
    let mut part = Part {
        notes: parse.notes.clone(),
        ..Part::default()
    };
    part.notes
        .extend(wanted.is_empty().then_some(Note::NoTypes));
    let planner = Planner::new(header);
    let mut module = Module::new(header, &planner, &parse.binding);
    for item in wanted {
        part.record(&header.describe(item), module.add(item));
    }
    part.finish(&mut module)?;
    if names.is_empty() {
        part.notes.extend(left_out(header, &module));
    }
    Ok(part)
}

/// The types that were asked for.
fn select(header: &Header, names: &[&str], path: &str) -> Result<Vec<Item>, String> {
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
fn left_out(header: &Header, module: &Module) -> Option<Note> {
    let tags = header.tags.iter().zip(0..);
    let left_out = tags.filter(|(tag, index)| {
        tag.origin == Origin::Library && tag.is_named() && !module.has(Item::Tag(*index))
    });
    let names: Vec<String> = left_out.map(|(tag, _)| tag.name().to_owned()).collect();
    (!names.is_empty()).then_some(Note::NotImported(names))
}
