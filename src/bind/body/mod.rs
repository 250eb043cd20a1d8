//! Inline functions, macros with arguments and constant structs, as Rust.
//!
//! [`clang`] preprocesses the headers, and [`source`] reads that. [`probe`] finds the subjects and has
//! clang dump each as a typed tree, which [`rust`] writes. What it cannot write, [`shim`] wraps.

mod ast;
mod clang;
mod limits;
mod probe;
mod rust;
mod shim;
mod source;
mod type_names;

use crate::bind::c::{Header, ValueKind};
use crate::bind::prelude::*;
use crate::bind::suggest;
use crate::bind::write::Module;
use crate::bind::write::names::{Names, Namespace};
use probe::Subjects;
use rust::{Item, Scope, Traits, Translator};
use source::Preprocessed;
use source::expand::PARAMETER;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::path::Path;
use type_names::TypeNames;

/// What to translate, and how clang reads it.
pub struct Request<'a> {
    pub clang: &'a Path,
    pub options: &'a [OsString],
    /// The C that includes the headers.
    pub includes: &'a [u8],
    /// The values that were chosen, as indices into the header's.
    pub values: &'a [usize],
    /// The signatures that the user gave, by macro.
    pub signatures: &'a BTreeMap<String, String>,
    /// Each struct that has an initialiser, with the index of that macro.
    pub initializers: &'a [(usize, usize)],
    pub shim: bool,
}

#[derive(Default)]
pub struct Bodies {
    /// In the header's order, with the helpers that were not chosen.
    pub items: Vec<Written>,
    /// Why a value did not come, where that says more than the reader's reason.
    pub skipped: HashMap<usize, String>,
    /// The library's functions and variables that the items use.
    pub needs: Vec<usize>,
    /// The C file with the wrappers.
    pub shim: String,
}

pub struct Written {
    /// Its name in C.
    pub name: String,
    pub is_constant: bool,
    /// Whether it is a method of the loaded library.
    pub is_method: bool,
    pub text: String,
}

pub fn translate(request: &Request, module: &mut Module) -> Result<Bodies, String> {
    let header = module.header;
    let may_have_body = |index: &usize| matches!(&header.values[*index].kind, ValueKind::Refused(why) if why != "a macro with no value");
    if !request.values.iter().any(may_have_body) && request.signatures.is_empty() {
        return Ok(Bodies::default());
    }
    let (text, types) = (clang::preprocess(request)?, TypeNames::new(header));
    let source = Preprocessed::new(&text, &types.typedefs.keys().copied().collect());
    let scope = scope(request, header, &module.names, &source, types)?;
    let mut items = translate_all(request, &scope, module);
    check_settings(request, &scope, &items)?;

    let subjects = &scope.subjects.list;
    let mut pending: Vec<usize> = (0..subjects.len())
        .filter(|it| subjects[*it].is_chosen)
        .collect();
    let mut wanted: BTreeSet<usize> = pending.iter().copied().collect();
    while let Some(index) = pending.pop() {
        let used = items[index].iter().flat_map(|it| &it.uses.subjects);
        pending.extend(used.filter(|it| wanted.insert(**it)));
    }
    let mut bodies = Bodies::default();
    for index in wanted {
        let value = subjects[index].value;
        let name = value.map_or(&scope.names[index], |it| &header.values[it].name);
        let written = |text, is_constant, is_method| Written {
            name: name.clone(),
            is_constant,
            is_method,
            text,
        };
        match &mut items[index] {
            Ok(item) => {
                add_needs(item, initialized(request, value), module);
                bodies.needs.extend(&item.uses.values);
                bodies.items.push(written(
                    std::mem::take(&mut item.text),
                    item.is_constant,
                    item.traits.is_method,
                ));
            }
            Err(why) => match request
                .shim
                .then(|| shim::wrapper(&scope, module, index, why))
                .flatten()
            {
                Some(wrapper) => {
                    bodies
                        .shim
                        .extend([if bodies.shim.is_empty() { "" } else { "\n" }, &wrapper.c]);
                    bodies.items.push(written(wrapper.rust, false, false));
                }
                None => bodies
                    .skipped
                    .extend(value.map(|it| (it, why.replace(PARAMETER, "")))),
            },
        }
    }
    Ok(bodies)
}

fn scope<'a>(
    request: &Request,
    header: &'a Header,
    taken: &Names,
    source: &'a Preprocessed<'a>,
    types: TypeNames<'a>,
) -> Result<Scope<'a>, String> {
    let values = header
        .values
        .iter()
        .map(|it| it.name.as_str())
        .zip(0..)
        .collect();
    let mut subjects = Subjects::find(request, header, source, &values);
    let parsed = probe::parse(request, source, &mut subjects.list)?;

    let (mut helpers, mut namespace) = (HashSet::new(), Namespace::new(&[]));
    let is_taken = |name: &str| taken.is_pattern(name) || taken.find_value(name).is_some();
    let names = subjects.list.iter().map(|subject| match subject.value {
        Some(value) => taken.of_value(&header.values[value].name).to_owned(),
        None => {
            let mut name = namespace.claim_one(subject.name);
            while is_taken(&name) {
                name = namespace.claim_one(&name);
            }
            helpers.insert(name.clone());
            name
        }
    });
    let enums = header
        .tags
        .iter()
        .zip(0..)
        .filter_map(|(tag, index)| Some((tag.enumeration()?, index)));
    let constants = enums.flat_map(|(it, tag)| {
        it.constants
            .iter()
            .map(move |it| (it.name.as_str(), (tag, it.value)))
    });
    Ok(Scope {
        names: names.collect(),
        enum_constants: constants.collect(),
        chosen: request.values.iter().copied().collect(),
        signed_wraps: (request.options.iter())
            .any(|it| it == "-fwrapv" || it == "-fno-strict-overflow"),
        header,
        source,
        types,
        subjects,
        parsed,
        values,
        helpers,
    })
}

/// The struct that `value` is the initialiser of.
fn initialized(request: &Request, value: Option<usize>) -> Option<usize> {
    let pair = request.initializers.iter().find(|it| Some(it.1) == value);
    pair.map(|it| it.0)
}

/// Translates each subject, and again if one that it calls turns out otherwise than it assumed.
fn translate_all(
    request: &Request,
    scope: &Scope,
    module: &mut Module,
) -> Vec<Result<Item, String>> {
    let count = scope.subjects.list.len();
    let mut translator = Translator {
        module,
        scope,
        known: vec![Ok(Traits::default()); count],
        member_names: HashMap::new(),
    };
    let mut items: Vec<_> = (0..count).map(|_| Err(String::new())).collect();
    let mut callers = vec![Vec::new(); count];
    let mut pending: BTreeSet<usize> = (0..count).collect();
    while let Some(index) = pending.pop_first() {
        let item = translator.translate(
            index,
            initialized(request, scope.subjects.list[index].value),
        );
        for used in item.iter().flat_map(|it| &it.uses.subjects) {
            callers[*used].push(index);
        }
        let outcome = item.as_ref().map(|it| it.traits).map_err(String::clone);
        if translator.known[index].is_ok() {
            if translator.known[index] != outcome {
                pending.extend(callers[index].drain(..));
            }
            (translator.known[index], items[index]) = (outcome, item);
        }
    }
    items
}

/// Fails if an entry of `[macros]` or an initialiser gave nothing.
fn check_settings(
    request: &Request,
    scope: &Scope,
    items: &[Result<Item, String>],
) -> Result<(), String> {
    let subjects = scope.subjects.list.iter().zip(items).zip(&scope.parsed);
    for ((subject, item), parsed) in subjects.filter(|it| it.0.0.is_chosen) {
        let name = subject.name;
        if let (Err(why), true) = (parsed, request.signatures.contains_key(name)) {
            return Err(format!(
                "in [macros], the signature does not fit `{name}`: {why}"
            ));
        }
        if let (Err(why), Some(_)) = (item, initialized(request, subject.value)) {
            return Err(format!("the initializer `{name}` cannot be written: {why}"));
        }
    }
    let macros = scope
        .source
        .macros
        .iter()
        .filter(|it| it.1.parameters().is_some());
    let names: BTreeSet<&str> = macros.map(|it| *it.0).collect();
    for name in request.signatures.keys() {
        if !names.contains(name.as_str()) {
            let hint = suggest::near(name, names.iter().copied());
            return Err(format!(
                "in [macros], there is no macro with arguments called `{name}`{hint}"
            ));
        }
        let kind = scope
            .values
            .get(name.as_str())
            .map(|it| &scope.header.values[*it].kind);
        if let Some(ValueKind::Function { symbol, .. }) = kind {
            return Err(format!(
                "in [macros], `{name}` is only another name for `{symbol}`, which [functions] can adjust"
            ));
        }
    }
    Ok(())
}

/// Has the module write the types that `item` names, and the defaults that it gives.
fn add_needs(item: &mut Item, initialized: Option<usize>, module: &mut Module) {
    let defaults = item.defaults.iter().map(|it| it.1.as_str());
    let code = item
        .text
        .lines()
        .filter(|it| !it.trim_start().starts_with("//"))
        .chain(defaults);
    let used: HashSet<&str> = code.flat_map(rust::names).collect();
    // Some were spelled for a cast that a later one replaced.
    for (text, ty) in &item.uses.types {
        if rust::names(text).all(|it| used.contains(it)) {
            module.spell(ty);
        }
    }
    if let Some(tag) = initialized {
        (module.defaults).extend(
            item.defaults
                .drain(..)
                .map(|(path, value)| ((tag, path), value)),
        );
    }
}
