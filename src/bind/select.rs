//! Which items to bind: the library's, or those that the settings choose, less those that `skip` does.

use super::config::Config;
use super::pattern::Pattern;
use super::used::Used;
use crate::bind::c::{Body, Header, Item, Naming, Origin, Type};
use crate::bind::prelude::*;
use crate::bind::write::Module;
use crate::bind::write::binding::{Binding, Library, Linkage};

/// The items that are wanted for their own sake. What they need comes too.
pub struct Selection {
    pub types: Vec<Item>,
    /// Indices into [`Header::values`].
    pub values: Vec<usize>,
    /// How many of the library's items are not among them.
    pub left_out: usize,
}

/// What is chosen beside what patterns match.
pub struct Scope {
    pub is_whole: bool,
    pub used: Used,
}

#[derive(Clone, Copy)]
enum Subject {
    Type(Item),
    Value(usize),
    /// A constant of the enum with this index.
    Constant(usize),
}

struct Candidate {
    subject: Subject,
    name: String,
    origin: Origin,
    chosen: bool,
    skipped: bool,
}

impl Candidate {
    /// Its name with any keyword, as in `struct stat`.
    fn described(&self, header: &Header) -> String {
        if let Subject::Type(item) = self.subject
            && let Some((keyword, _)) = header.describe(item).split_once(' ')
        {
            return format!("{keyword} {}", self.name);
        }
        self.name.clone()
    }
}

impl Selection {
    /// Also takes skipped constants out of their enums, and tells `binding` the skipped types.
    pub fn new(
        config: &Config,
        scope: &Scope,
        header: &mut Header,
        binding: &mut Binding,
    ) -> Result<Self, String> {
        let mut candidates = candidates(header, binding);
        for candidate in candidates
            .iter_mut()
            .filter(|it| it.origin != Origin::System)
        {
            candidate.chosen = scope.is_whole
                || scope.used.has(&candidate.name)
                || config
                    .only_files
                    .iter()
                    .any(|it| header.is_from(&candidate.described(header), it));
        }
        for pattern in &config.only {
            let mut found = matching(header, &candidates, pattern, "only")?;
            // A loose pattern should not bring the system's items beside the library's.
            if found
                .iter()
                .any(|it| candidates[*it].origin != Origin::System)
            {
                found.retain(|it| candidates[*it].origin != Origin::System);
            }
            found.iter().for_each(|it| candidates[*it].chosen = true);
        }
        for pattern in &config.skip {
            let found = matching(header, &candidates, pattern, "skip")?;
            found.iter().for_each(|it| candidates[*it].skipped = true);
        }
        for candidate in candidates.iter().filter(|it| it.skipped) {
            skip(candidate, header, binding);
        }

        let called = match &binding.linkage {
            Linkage::Loaded(library) => called_by_loader(library),
            Linkage::Linked(_) => [None; 2],
        };
        let is_skipped = |item| {
            let tag = header.item_of(&Type::Named(item));
            [Some(item), tag]
                .iter()
                .flatten()
                .any(|it| binding.skipped.contains(it))
        };
        let (mut types, mut values, mut left_out) = (Vec::new(), Vec::new(), 0);
        for candidate in candidates {
            let wanted = candidate.chosen && !candidate.skipped;
            match candidate.subject {
                Subject::Value(index)
                    if wanted || called.contains(&Some(&header.values[index].name)) =>
                {
                    values.push(index);
                }
                Subject::Type(item) if wanted && !is_skipped(item) => types.push(item),
                Subject::Constant(tag) if wanted && !is_skipped(Item::Tag(tag)) => {
                    types.push(Item::Tag(tag));
                }
                _ => left_out += usize::from(candidate.origin != Origin::System),
            }
        }
        Ok(Self {
            types,
            values,
            left_out,
        })
    }

    /// Chooses the initialiser of each struct that will come, which `trial` is spent to learn.
    /// Gives each such tag with the index of its macro.
    pub fn add_initializers(&mut self, mut trial: Module) -> Vec<(usize, usize)> {
        let (header, initializers) = (trial.header, &trial.binding.initializers);
        if initializers.is_empty() {
            return Vec::new();
        }
        // What fails here is reported when it fails again.
        self.types.iter().for_each(|it| _ = trial.add(*it));
        self.values
            .iter()
            .for_each(|it| _ = trial.add_value(&header.values[*it]));
        let mut pairs = Vec::new();
        for (tag, name) in initializers {
            let index = header.values.iter().position(|it| it.name == *name);
            let is_wanted =
                |index: &usize| trial.has(Item::Tag(*tag)) || self.values.contains(index);
            pairs.extend(index.filter(is_wanted).map(|index| (*tag, index)));
        }
        self.values.extend(pairs.iter().map(|(_, index)| index));
        self.values.sort_unstable();
        self.values.dedup();
        pairs
    }
}

/// The functions for a status's text and for the release.
fn called_by_loader(library: &Library) -> [Option<&String>; 2] {
    [
        library.status.as_ref().and_then(|it| it.message.as_ref()),
        library.loading.release.as_ref().map(|it| &it.0),
    ]
}

fn candidates(header: &Header, binding: &Binding) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut add = |subject, name: &str, origin| {
        candidates.push(Candidate {
            subject,
            // An older form goes by the name that it has in its own release.
            name: binding
                .older_forms
                .get(name)
                .map_or(name, String::as_str)
                .to_owned(),
            origin,
            chosen: false,
            skipped: false,
        });
    };
    for &item in &header.items {
        let origin = header.origin(item);
        if let Item::Tag(index) = item {
            let tag = &header.tags[index];
            // The constants of an enum with no name at all are among the values.
            if let Some(enumeration) = tag.enumeration().filter(|_| tag.naming != Naming::None) {
                for constant in &enumeration.constants {
                    add(Subject::Constant(index), &constant.name, origin);
                }
            }
            if !tag.is_named() {
                continue;
            }
        }
        add(Subject::Type(item), header.name(item), origin);
    }
    for (index, value) in header.values.iter().enumerate() {
        add(Subject::Value(index), value.c_name(), value.origin);
    }
    candidates
}

/// The positions of the candidates that `text` matches, as `stat` or as `struct stat`.
fn matching(
    header: &Header,
    all: &[Candidate],
    text: &str,
    option: &str,
) -> Result<Vec<usize>, String> {
    let pattern = Pattern::new(text);
    let is_match = |index: &usize| match all[*index].subject {
        Subject::Type(_) if text.contains(' ') => pattern.matches(&all[*index].described(header)),
        _ => pattern.matches(&all[*index].name),
    };
    let found: Vec<usize> = (0..all.len()).filter(is_match).collect();
    if found.is_empty() {
        let names = all.iter().map(|it| it.name.as_str());
        return Err(format!(
            "in `{option}`, {}",
            pattern.unmatched("item", names)
        ));
    }
    Ok(found)
}

fn skip(candidate: &Candidate, header: &mut Header, binding: &mut Binding) {
    match candidate.subject {
        Subject::Type(item) => {
            binding.skipped.insert(item);
            // `typedef struct node_s node` names one type to its users.
            if let Item::Typedef(index) = item
                && let Type::Named(tag @ (Item::Tag(_) | Item::Incomplete(_))) =
                    header.typedefs[index].ty
            {
                binding.skipped.insert(tag);
            }
            // A handle's struct has no other declaration.
            let mut handles = binding.handles.iter();
            let handle = handles.find(|(tag, handle)| {
                [Item::Incomplete(**tag), Item::Typedef(**handle)].contains(&item)
            });
            if let Some((tag, handle)) = handle {
                (binding.skipped).extend([Item::Incomplete(*tag), Item::Typedef(*handle)]);
            }
        }
        Subject::Constant(tag) => {
            if let Body::Enum(enumeration) = &mut header.tags[tag].body {
                (enumeration.constants).retain(|it| it.name != candidate.name);
            }
        }
        Subject::Value(_) => {}
    }
}
