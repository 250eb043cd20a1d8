//! Writing a typed tree of C as Rust.
//!
//! One [`Writer`] makes one pass over one subject. How a variable is declared depends on what comes
//! after, so a pass gathers [`Facts`], and passes repeat until those are the ones that it assumed.

mod access;
mod assignment;
mod atomic_builtins;
mod atomics;
mod builtins;
mod call;
mod comparison;
mod convert;
mod effects;
mod expression;
mod function;
mod initializer;
mod item;
mod kinds;
mod layout;
mod literals;
mod locals;
mod loops;
mod members;
mod names;
mod operators;
mod place;
mod pointers;
mod puns;
mod statement;
mod switch;
mod value;

pub use function::{is_bound_to_caller, macro_value};
pub use item::{Item, signature};
pub use layout::names;

use super::probe::{Form, Parsed, Subjects};
use super::source::Preprocessed;
use super::type_names::TypeNames;
use crate::bind::c::{Header, Type};
use crate::bind::prelude::*;
use crate::bind::write::Module;
use crate::bind::write::members::MemberNames;
use crate::bind::write::names::Namespace;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// Reasons for which a C function could not stand for a macro either.
pub const CHANGES_ARGUMENT: &str = "it changes an argument, or takes its address";
pub const LEAKS_STORAGE: &str = "its result may point to storage of its own";

/// What every subject may refer to.
pub struct Scope<'a> {
    pub header: &'a Header,
    pub source: &'a Preprocessed<'a>,
    pub types: TypeNames<'a>,
    pub subjects: Subjects<'a>,
    pub parsed: Vec<Result<Parsed<'a>, String>>,
    /// The name of each subject in Rust.
    pub names: Vec<String>,
    /// The header's values, by name.
    pub values: HashMap<&'a str, usize>,
    pub chosen: HashSet<usize>,
    /// The tag and the value of each enum's constant.
    pub enum_constants: HashMap<&'a str, (usize, i128)>,
    /// The names of the subjects that are no value of the header's.
    pub helpers: HashSet<String>,
    /// Whether clang's options define what a signed overflow gives.
    pub signed_wraps: bool,
}

/// What a caller must know of a function.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Traits {
    pub is_unsafe: bool,
    /// Whether it cannot be `const`.
    pub needs_run_time: bool,
    /// Whether it uses a loaded library.
    pub is_method: bool,
}

/// What a pass learns. Variables go by clang's names for them.
#[derive(Clone, Default, PartialEq, Eq)]
struct Facts {
    traits: Traits,
    addressed: HashSet<String>,
    written: HashSet<String>,
    read: HashSet<String>,
    has_unsafe_block: bool,
    has_temporaries: bool,
    stores_address: bool,
}

/// What an item's text may refer to.
#[derive(Default)]
pub struct Uses {
    /// Each type, with the text that needs it.
    pub types: Vec<(String, Type)>,
    pub subjects: BTreeSet<usize>,
    pub values: BTreeSet<usize>,
    lints: BTreeSet<&'static str>,
    /// The names to import from `core::sync::atomic`.
    atomics: BTreeSet<String>,
    /// Declarations of the system's functions and variables, by name.
    externs: BTreeMap<String, String>,
}

struct Writer<'w, 'a> {
    module: &'w mut Module<'a>,
    scope: &'w Scope<'w>,
    member_names: &'w mut HashMap<usize, MemberNames>,
    /// How each subject has turned out so far.
    known: &'w [Result<Traits, String>],
    parsed: &'w Parsed<'w>,
    is_macro: bool,
    assumed: &'w Facts,
    facts: Facts,
    uses: Uses,
    namespace: Namespace,
    name_counts: HashMap<String, usize>,
    /// The Rust name of each of [`Uses::externs`], by C's.
    extern_names: HashMap<String, String>,
    locals: HashMap<String, locals::Local>,
    /// What comes before the function's statements.
    prologue: Vec<String>,
    /// What `break` and `continue` may leave, innermost last.
    frames: Vec<loops::Frame>,
    result: Type,
}

/// Translates the subjects, one at a time.
pub struct Translator<'w, 'a> {
    pub module: &'w mut Module<'a>,
    pub scope: &'w Scope<'w>,
    pub known: Vec<Result<Traits, String>>,
    pub member_names: HashMap<usize, MemberNames>,
}

impl Translator<'_, '_> {
    /// The subject at `index`, given what is known of the others. An `initialized` tag gets defaults.
    pub fn translate(&mut self, index: usize, initialized: Option<usize>) -> Result<Item, String> {
        let parsed = self.scope.parsed[index].as_ref().map_err(String::clone)?;
        let mut assumed = Facts::default();
        loop {
            let mut writer = Writer {
                module: self.module,
                scope: self.scope,
                member_names: &mut self.member_names,
                known: &self.known,
                parsed,
                is_macro: matches!(self.scope.subjects.list[index].form, Ok(Form::Macro(_))),
                assumed: &assumed,
                facts: Facts {
                    addressed: assumed.addressed.clone(),
                    ..Facts::default()
                },
                uses: Uses::default(),
                namespace: Namespace::new(&[]),
                name_counts: HashMap::new(),
                extern_names: HashMap::new(),
                locals: HashMap::new(),
                prologue: Vec::new(),
                frames: Vec::new(),
                result: Type::Void,
            };
            let item = writer.item(index, initialized)?;
            match writer.facts {
                facts if facts == assumed => return Ok(item),
                facts => assumed = facts,
            }
        }
    }
}

impl Writer<'_, '_> {
    /// Notes an operation whose soundness is up to the caller.
    fn need_unsafe(&mut self) {
        self.facts.traits.is_unsafe = true;
        self.facts.has_unsafe_block = true;
    }
}
