//! From the headers of one target and release to the items of a module.

use super::body::{self, Bodies, Request};
use super::c::{Header, Item, ValueKind};
use super::config::Config;
use super::plan::Planner;
use super::prelude::*;
use super::read::Source;
use super::select::{Scope, Selection};
use super::write::Module;
use super::write::binding::{Binding, Linkage};
use super::write::output::Output;
use super::{Note, Outcome, Skipped, adjust};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Headers that have been read, with the settings applied to them.
pub struct Parse {
    pub source: Source,
    pub header: Header,
    pub config: Config,
    pub binding: Binding,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Record,
    OtherType,
    Constant,
    Function,
    Variable,
}

/// What came of one parse, or of several.
#[derive(Default)]
pub struct Part {
    pub output: Output,
    /// The C wrappers, without their includes.
    pub shim: String,
    /// What came, by whether it is a type and by its name.
    pub kinds: HashMap<(bool, String), Kind>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Note>,
}

impl Parse {
    /// `libraries` are those that pkg-config names.
    pub fn new(
        source: Source,
        mut header: Header,
        config: Config,
        libraries: &[String],
    ) -> Result<Self, String> {
        let mut notes = header.notes.clone();
        let mut binding = adjust::apply(&config, &mut header, &mut notes)?;
        if let Linkage::Linked(linked) = &mut binding.linkage {
            for library in libraries {
                if !linked.contains(library) {
                    linked.push(library.clone());
                }
            }
        }
        Ok(Self {
            source,
            header,
            config,
            binding,
            notes,
        })
    }

    pub fn write(&mut self, scope: &Scope, has_shim: bool) -> Result<Part, String> {
        let mut selection =
            Selection::new(&self.config, scope, &mut self.header, &mut self.binding)?;
        let (header, binding) = (&self.header, &self.binding);
        let planner = Planner::new(header);
        let mut module = Module::new(header, &planner, binding);
        let initializers = selection.add_initializers(Module::new(header, &planner, binding));
        let translated = match self.config.translate {
            Some(false) => initializers.iter().map(|it| it.1).collect(),
            _ => selection.values.clone(),
        };
        let request = Request {
            clang: &header.clang.0,
            options: &header.clang.1,
            includes: &self.source.includes(),
            initializers: &initializers,
            values: &translated,
            signatures: &self.config.macros,
            shim: has_shim,
        };
        let bodies = body::translate(&request, &mut module)?;
        let mut part = Part {
            notes: self.notes.clone(),
            ..Part::default()
        };
        for &item in &selection.types {
            part.record(header.name(item), module.add(item));
        }
        part.add_values(&mut module, &selection.values, bodies);
        part.finish(&mut module)?;

        let kept = module.types().filter(|it| binding.skipped.contains(it));
        part.notes
            .extend(kept.map(|it| Note::KeptByValue(header.describe(it))));
        if !header.system_headers.is_empty() {
            part.notes
                .push(Note::SystemHeaders(header.system_headers.clone()));
        }
        part.notes
            .extend((selection.left_out > 0).then_some(Note::NotChosen(selection.left_out)));
        Ok(part)
    }
}

impl Part {
    pub fn record(&mut self, name: &str, outcome: Outcome) {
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

    /// Adds the chosen values to `module`, each as itself or as its translation.
    fn add_values(&mut self, module: &mut Module, chosen: &[usize], mut bodies: Bodies) {
        let translated: HashSet<&str> = bodies.items.iter().map(|it| it.name.as_str()).collect();
        for index in BTreeSet::from_iter(chosen.iter().chain(&bodies.needs)) {
            let value = &module.header.values[*index];
            if translated.contains(value.name.as_str()) {
                continue;
            }
            let kind = match (module.add_value(value), &value.kind) {
                (Err(why), _) => {
                    self.record(
                        value.c_name(),
                        Err(bodies.skipped.remove(index).unwrap_or(why)),
                    );
                    continue;
                }
                (_, ValueKind::Function { .. }) => Kind::Function,
                (_, ValueKind::Variable { .. }) => Kind::Variable,
                _ => Kind::Constant,
            };
            self.kinds.insert((false, value.name.clone()), kind);
        }
        for item in bodies.items {
            let kind = if item.is_constant {
                Kind::Constant
            } else {
                Kind::Function
            };
            self.kinds.insert((false, item.name.clone()), kind);
            module.add_translation(item);
        }
        self.shim = bodies.shim;
    }

    /// Takes the items of `module`, and what it has to say of them.
    pub fn finish(&mut self, module: &mut Module) -> Outcome {
        self.output = module.finish()?;
        for item in module.types() {
            let is_record =
                matches!(item, Item::Tag(tag) if module.header.tags[tag].record().is_some());
            let kind = if is_record && module.reused(item).is_none() {
                Kind::Record
            } else {
                Kind::OtherType
            };
            self.kinds
                .insert((true, module.names.of_type(item).to_owned()), kind);
        }
        self.notes
            .extend(module.shortfalls.drain(..).map(Note::Shortfall));
        Ok(())
    }

    /// Takes the counts and notes of a part whose items are joining these.
    pub fn absorb(&mut self, other: &Self) {
        self.output.import_for(&other.output);
        for (key, kind) in &other.kinds {
            self.kinds.entry(key.clone()).or_insert(*kind);
        }
        for note in &other.notes {
            // Of these, the first part's stands for all.
            let is_general = matches!(note, Note::SystemHeaders(_) | Note::NotChosen(_));
            if !is_general && !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
    }
}
