//! One run, from the settings to the module's text.

use super::c::{Header, Origin};
use super::merge::{self, Target};
use super::narrow::{has_file, narrowed};
use super::package::Packages;
use super::parse::{Kind, Parse, Part};
use super::pattern::Pattern;
use super::prelude::*;
use super::read::{self, Source};
use super::releases::Settler;
use super::select::Scope;
use super::used::Used;
use super::variant::{self, Variant, or_default};
use super::write::output::FIRST_LINE;
use super::{Bindings, Builder, Counts, Error, Note};
use std::collections::BTreeSet;
use std::ffi::OsString;

/// A module with this many structs and unions gets a note on rustc's memory.
const MANY_RECORDS: usize = 750;

pub fn run(builder: &Builder) -> Result<Bindings, Error> {
    let config = &builder.config;
    let (packages, used) = (Packages::ask(builder)?, Used::read(builder)?);
    let (targets, releases) = (variant::targets(builder), variant::releases(builder)?);
    let mut variants = Vec::new();
    for target in or_default(&targets) {
        let releases = or_default(releases.iter().copied()).into_iter();
        variants.extend(releases.map(|release| Variant { target, release }));
    }
    let mut parses = parse_all(builder, &packages, &variants)?;

    let is_chosen = [
        config.only.len(),
        config.only_files.len(),
        config.used_by.len(),
        builder.used_by.len(),
    ];
    let scope = Scope {
        is_whole: is_chosen == [0; 4],
        used,
    };
    let shim = builder.shim_path();
    let versions: Vec<&str> = releases.iter().map(|it| it.version.as_str()).collect();
    let (mut settler, mut parts) = (Settler::new(config, &versions), Vec::new());
    for (parses, target) in parses
        .chunks_mut(versions.len().max(1))
        .zip(or_default(&targets))
    {
        let triple = &parses[0].header.triple;
        let target = Target::new(target.map_or(triple, |it| &it.triple), &parses[0].header);
        parts.push((
            target,
            settler.join(parses, |it| it.write(&scope, shim.is_some()))?,
        ));
    }
    settler.finish()?;

    // What a build script binds for cargo's target is never compiled for another.
    let has_own_target =
        !builder.targets.is_empty() || !config.targets.is_empty() || config.target.is_some();
    let is_guarded = !config.portable && (has_own_target || !builder.in_build_script);
    let guard = if is_guarded {
        merge::guard(parts.iter().map(|it| &it.0))
    } else {
        String::new()
    };
    let part = merge::targets(parts).map_err(Error::Setting)?;
    let notice = config.notice.iter().flat_map(|it| it.lines());
    let notice =
        notice.map(|line| format!("\n{}", format!("// {}", line.replace('\r', " ")).trim_end()));
    let notice = String::from_iter(notice);
    let text = format!("{FIRST_LINE}{notice}\n\n{guard}{}", part.output.text());
    let shim = shim.map(|path| {
        let text = format!(
            "{FIRST_LINE}\n\n{}\n{}",
            parses[0].source.includes_from(&path),
            part.shim
        );
        (path, text)
    });

    let mut result = Bindings::new(format!("{}\n", text.trim_end()), part, builder, &parses);
    result.shim = shim;
    result.inputs.extend(scope.used.inputs);
    if !packages.library_folders.is_empty() && !builder.in_build_script {
        result
            .notes
            .push(Note::LinkFolders(packages.library_folders));
    }
    // `only` may spell a type with its keyword.
    let asked: Vec<_> = config
        .only
        .iter()
        .filter_map(|it| it.rsplit(' ').next())
        .collect();
    result.require(|name| asked.contains(&name))
}

fn parse_all(
    builder: &Builder,
    packages: &Packages,
    variants: &[Variant],
) -> Result<Vec<Parse>, Error> {
    let config = &builder.config;
    let only: Vec<Pattern> = config.only.iter().map(|it| Pattern::new(it)).collect();
    let wanted =
        |name: &str, origin| origin != Origin::System || only.iter().any(|it| it.matches(name));
    let (mut sources, mut headers) = (Vec::new(), Vec::new());
    for variant in variants {
        let source = Source::new(builder, packages, *variant)?;
        let header = read::types_and_values(&source, &wanted);
        let header = header.map_err(|error| {
            if variants.len() > 1 {
                variant.blame(error)
            } else {
                error
            }
        })?;
        variant.check_found(builder, &header)?;
        sources.push(source);
        headers.push(header);
    }
    let all: Vec<&Header> = headers.iter().collect();
    if let Some(idle) = config
        .only_files
        .iter()
        .find(|it| !all.iter().any(|header| has_file(header, it)))
    {
        return Err(Error::Setting(format!(
            "in `only-files`, `{idle}` matches no header"
        )));
    }
    let configs: Vec<_> = all.iter().map(|it| narrowed(config, it, &all)).collect();
    let all = sources.into_iter().zip(headers).zip(configs);
    let parse =
        |((source, header), config)| Parse::new(source, header, config, &packages.libraries);
    all.map(parse)
        .collect::<Result<_, _>>()
        .map_err(Error::Setting)
}

impl Bindings {
    pub(super) fn new(text: String, mut part: Part, builder: &Builder, parses: &[Parse]) -> Self {
        let count = |kind| part.kinds.values().filter(|it| **it == kind).count();
        let records = count(Kind::Record);
        part.notes
            .extend((records >= MANY_RECORDS).then_some(Note::Large(records)));
        let files = BTreeSet::from_iter(parses.iter().flat_map(|it| &it.header.files));
        let is_target = |it: &&OsString| it.as_encoded_bytes().starts_with(b"--target=");
        Self {
            text,
            shim: None,
            counts: Counts {
                types: records + count(Kind::OtherType),
                constants: count(Kind::Constant),
                functions: count(Kind::Function),
                variables: count(Kind::Variable),
            },
            skipped: part.skipped,
            notes: part.notes,
            inputs: builder.config_file.iter().chain(files).cloned().collect(),
            clang_options: parses[0]
                .source
                .options
                .iter()
                .filter(|it| !is_target(it))
                .cloned()
                .collect(),
        }
    }

    /// Fails if an item that `was_asked` for by name is skipped.
    pub(super) fn require(self, was_asked: impl Fn(&str) -> bool) -> Result<Self, Error> {
        let mut items = self.skipped.clone();
        items.retain(|it| was_asked(&it.name));
        match items.is_empty() {
            true => Ok(self),
            false => Err(Error::Unbound {
                items,
                rest: Box::new(self),
            }),
        }
    }
}
