//! One run, from the settings to the module's text.

use super::body::{self, Bodies, Request};
use super::c::{Header, Origin, Value, ValueKind};
use super::package::Packages;
use super::pattern::Pattern;
use super::plan::Planner;
use super::prelude::*;
use super::read::{self, Source};
use super::select::Selection;
use super::write::Module;
use super::write::binding::{Binding, Linkage};
use super::{Bindings, Builder, Error, Note, Outcome, Skipped, adjust};
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;

const FIRST_LINE: &str = "// Written by `native-struct bind`. Edits are lost when it runs again.";

pub fn run(builder: &Builder) -> Result<Bindings, Error> {
    let config = &builder.config;
    let packages = Packages::ask(builder)?;
    let source = Source::new(builder, &packages)?;
    let only: Vec<Pattern> = config.only.iter().map(|it| Pattern::new(it)).collect();
    let mut header = read::types_and_values(&source, &|name, origin| {
        origin != Origin::System || only.iter().any(|pattern| pattern.matches(name))
    })?;

    let mut result = Bindings::start(builder, &source, &header);
    let mut binding =
        adjust::apply(config, &mut header, &mut result.notes).map_err(Error::Setting)?;
    link(&mut binding, &packages);
    let mut selection =
        Selection::new(config, &mut header, &mut binding).map_err(Error::Setting)?;
    let planner = Planner::new(&header);
    let mut module = Module::new(&header, &planner, &binding);
    let shim = builder.shim_path();
    let request = Request {
        clang: &header.clang.0,
        options: &header.clang.1,
        includes: &source.includes(),
        initializers: &selection.add_initializers(Module::new(&header, &planner, &binding)),
        values: &selection.values,
        signatures: &config.macros,
        shim: shim.is_some(),
    };
    let bodies = body::translate(&request, &mut module).map_err(Error::Setting)?;
    result.shim = shim.map(|path| {
        let text = format!(
            "{FIRST_LINE}\n\n{}\n{}",
            source.includes_from(&path),
            bodies.shim
        );
        (path, text)
    });
    result.fill(&mut module, &selection, bodies);
    let text = format!(
        "{FIRST_LINE}\n\n{}",
        module.finish().map_err(Error::Setting)?.text()
    );
    result.text = format!("{}\n", text.trim_end());
    result.counts.types = module.types().count();

    let notes = &mut result.notes;
    notes.extend(module.shortfalls.drain(..).map(Note::Shortfall));
    let kept = module.types().filter(|it| binding.skipped.contains(it));
    notes.extend(kept.map(|it| Note::KeptByValue(header.describe(it))));
    if !header.system_headers.is_empty() {
        notes.push(Note::SystemHeaders(header.system_headers.clone()));
    }
    if selection.left_out > 0 {
        notes.push(Note::NotChosen(selection.left_out));
    }
    if !packages.library_folders.is_empty() && !builder.in_build_script {
        notes.push(Note::LinkFolders(packages.library_folders));
    }
    // `only` may spell a type with its keyword.
    let asked: Vec<_> = config
        .only
        .iter()
        .filter_map(|it| it.rsplit(' ').next())
        .collect();
    result.require(|name| asked.contains(&name))
}

fn link(binding: &mut Binding, packages: &Packages) {
    if let Linkage::Linked(libraries) = &mut binding.linkage {
        for library in &packages.libraries {
            if !libraries.contains(library) {
                libraries.push(library.clone());
            }
        }
    }
}

impl Bindings {
    /// A result with no items yet.
    pub(super) fn start(builder: &Builder, source: &Source, header: &Header) -> Self {
        let is_target = |it: &OsString| it.as_encoded_bytes().starts_with(b"--target=");
        Self {
            notes: header.notes.clone(),
            inputs: (builder.config_file.iter().chain(&header.files))
                .cloned()
                .collect(),
            clang_options: source
                .options
                .iter()
                .filter(|it| !is_target(it))
                .cloned()
                .collect(),
            ..Self::default()
        }
    }

    pub(super) fn record(&mut self, name: &str, outcome: Outcome) {
        if let Err(reason) = outcome {
            let skipped = Skipped {
                name: name.to_owned(),
                reason,
            };
            // A tag and its typedef may have one name.
            if self.skipped.last() != Some(&skipped) {
                self.skipped.push(skipped);
            }
        }
    }

    /// Adds the chosen items to `module`, each as itself or as its translation.
    fn fill(&mut self, module: &mut Module, selection: &Selection, mut bodies: Bodies) {
        let header = module.header;
        for &item in &selection.types {
            self.record(header.name(item), module.add(item));
        }
        let translated: HashSet<&str> = bodies.items.iter().map(|it| it.name.as_str()).collect();
        for index in BTreeSet::from_iter(selection.values.iter().chain(&bodies.needs)) {
            let value = &header.values[*index];
            if !translated.contains(value.name.as_str()) {
                let outcome = module.add_value(value);
                self.record_value(
                    value,
                    outcome.map_err(|why| bodies.skipped.remove(index).unwrap_or(why)),
                );
            }
        }
        for item in bodies.items {
            self.counts.constants += usize::from(item.is_constant);
            self.counts.functions += usize::from(!item.is_constant);
            module.add_translation(item);
        }
    }

    fn record_value(&mut self, value: &Value, outcome: Outcome) {
        match (outcome, &value.kind) {
            (refusal @ Err(_), _) => self.record(value.c_name(), refusal),
            (_, ValueKind::Function { .. }) => self.counts.functions += 1,
            (_, ValueKind::Variable { .. }) => self.counts.variables += 1,
            _ => self.counts.constants += 1,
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
