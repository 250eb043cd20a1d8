//! Rust names for C's. A name changes only if Rust cannot use it, and then gains a `_`.

use super::binding::Binding;
use crate::bind::c::{Header, Item, NUMBERS, Naming, Value, ValueKind};
use crate::bind::prelude::*;
use std::collections::{HashMap, HashSet};

/// Words that are names only after `r#`.
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

/// Words that are never names.
const FORBIDDEN: [&str; 5] = ["_", "crate", "self", "Self", "super"];

/// Rust's own types, which a module that includes the output will expect to keep their meaning.
const PRIMITIVES: &str =
    "bool c_void f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// A set of names that are in use.
pub struct Namespace(HashSet<String>);

impl Namespace {
    pub fn new(taken: &[&str]) -> Self {
        Self(taken.iter().map(|name| name.to_string()).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// The name nearest to `wanted` that is free.
    pub fn claim_one(&mut self, wanted: &str) -> String {
        self.claim(wanted, |name| vec![name.to_owned()])
    }

    /// The name nearest to `wanted` that is free, as are all those that `derived` makes from it.
    pub fn claim(&mut self, wanted: &str, derived: impl Fn(&str) -> Vec<String>) -> String {
        let mut name = wanted.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        while FORBIDDEN.contains(&name.as_str())
            || derived(&name).iter().any(|it| self.0.contains(it))
        {
            name.push('_');
        }
        self.0.extend(derived(&name));
        if KEYWORDS.contains(&name.as_str()) {
            format!("r#{name}")
        } else {
            name
        }
    }
}

/// Whether `word` can be a name in Rust as it is.
pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit()) && Namespace::new(&[]).claim_one(word) == word
}

/// `name` without its `r#`.
pub fn bare(name: &str) -> &str {
    name.trim_start_matches("r#")
}

/// The attribute that a member or constant needs if `name` is not what C calls it.
pub fn c_name_if_renamed(name: &str, in_c: &str) -> Option<String> {
    (bare(name) != in_c).then(|| format!("#[c_name = {in_c:?}]"))
}

/// The name of every type and value of a header, whether or not it is written.
pub struct Names {
    types: HashMap<Item, String>,
    type_namespace: Namespace,
    /// Types that Rust declares as another: a typedef with its tag's name, or a handle's struct.
    merged: HashMap<Item, Item>,
    typedefs: HashMap<String, Item>,
    /// By the name in C.
    values: HashMap<String, String>,
    /// The constants of enums, outside them.
    enum_constants: HashMap<String, String>,
    /// The wrapper of each foreign struct, by tag.
    wrappers: HashMap<usize, String>,
    /// The names that a function's argument cannot have.
    patterns: HashSet<String>,
}

impl Names {
    pub fn new(header: &Header, binding: &Binding) -> Self {
        let mut reserved: Vec<&str> = PRIMITIVES.split(' ').collect();
        let aliases = NUMBERS.iter().map(|number| number.rust);
        reserved.extend(aliases.filter(|name| name.starts_with("c_")));
        let mut names = Self {
            types: HashMap::new(),
            type_namespace: Namespace::new(&reserved),
            merged: HashMap::new(),
            typedefs: HashMap::new(),
            values: HashMap::new(),
            patterns: ["Err", "None", "Ok", "Some", "CBool"]
                .map(Into::into)
                .into(),
            enum_constants: HashMap::new(),
            wrappers: HashMap::new(),
        };
        names.name_types(header, binding);
        if !binding.types_only {
            names.name_values(header, binding);
        }
        names
    }

    /// C keeps tags apart from typedefs and Rust does not; where they clash, the tag keeps its name.
    fn name_types(&mut self, header: &Header, binding: &Binding) {
        let is_declared = |item: &Item| match *item {
            Item::Tag(index) => header.tags[index].naming != Naming::None,
            Item::Incomplete(_) | Item::Typedef(_) => true,
        };
        for (index, typedef) in header.typedefs.iter().enumerate() {
            let item = Item::Typedef(index);
            self.typedefs.insert(typedef.name.clone(), item);
            let tag = header.same_as_tag(index).filter(is_declared);
            self.merged.extend(tag.map(|tag| (item, tag)));
        }
        for (incomplete, typedef) in &binding.handles {
            (self.merged).insert(Item::Incomplete(*incomplete), Item::Typedef(*typedef));
        }
        let mut items = header.items.clone();
        items.retain(|item| is_declared(item) && !self.merged.contains_key(item));
        items.sort_by_key(|item| match *item {
            Item::Tag(index) if matches!(header.tags[index].naming, Naming::Tagged(_)) => 0,
            Item::Tag(index) if !header.tags[index].is_named() => 2,
            Item::Incomplete(_) => 2,
            _ => 1,
        });
        for item in items {
            let name = self.type_namespace.claim_one(header.name(item));
            self.types.insert(item, name);
        }
        for (index, tag) in header.tags.iter().enumerate() {
            if tag.record().is_some_and(|it| it.foreign) {
                let name = self
                    .type_namespace
                    .claim_one(&format!("{}_member", tag.name()));
                self.wrappers.insert(index, name);
            }
        }
    }

    /// An enum or a handle is a tuple struct, so its name is a value too.
    fn name_values(&mut self, header: &Header, binding: &Binding) {
        let enums = header.tags.iter().zip(0..);
        let enums = enums.filter_map(|(tag, index)| Some((Item::Tag(index), tag.enumeration()?)));
        let handles = binding.handles.values().map(|it| Item::Typedef(*it));
        let tuples = enums.clone().map(|(item, _)| item).chain(handles);
        let tuples = tuples.filter_map(|item| Some(bare(self.types.get(&item)?)));
        let mut namespace = Namespace::new(&tuples.collect::<Vec<_>>());
        self.patterns.extend(namespace.0.iter().cloned());

        let is_refused = |it: &Value| matches!(it.kind, ValueKind::Refused(_));
        let values = header.values.iter().filter(|it| !is_refused(it));
        let taken: HashSet<&str> = values.map(|it| it.name.as_str()).collect();
        let constants = enums.flat_map(|(_, it)| &it.constants);
        let constants = constants
            .filter(|it| !taken.contains(&*it.name) && !binding.superseded.contains(&it.name));
        let mut wanted: Vec<_> = header
            .values
            .iter()
            .map(|it| (&it.name, Some(it)))
            .collect();
        wanted.extend(constants.map(|constant| (&constant.name, None)));
        // A name that needs no change must not lose it to one that does, nor to what may not come.
        wanted.sort_by_cached_key(|(name, value)| {
            (
                !is_identifier(name) || namespace.has(name),
                value.is_some_and(is_refused),
            )
        });
        for (in_c, value) in wanted {
            // A function that a macro hides, `(f)`, becomes `f_`.
            let name = namespace.claim_one(in_c.trim_start_matches('('));
            if !value.is_some_and(|it| matches!(it.kind, ValueKind::Function { .. })) {
                self.patterns.insert(bare(&name).to_owned());
            }
            match value {
                Some(_) => self.values.insert(in_c.clone(), name),
                None => self.enum_constants.insert(in_c.clone(), name),
            };
        }
    }

    /// The type whose declaration serves for `item`.
    pub fn declared_as(&self, item: Item) -> Item {
        self.merged.get(&item).copied().unwrap_or(item)
    }

    pub fn of_type(&self, item: Item) -> &str {
        &self.types[&item]
    }

    /// Whether a type has this name in Rust.
    pub fn has_type(&self, name: &str) -> bool {
        self.type_namespace.has(name)
    }

    pub fn typedef_called(&self, in_c: &str) -> Option<Item> {
        self.typedefs.get(in_c).copied()
    }

    pub fn of_value(&self, in_c: &str) -> &str {
        &self.values[in_c]
    }

    pub fn find_value(&self, in_c: &str) -> Option<&str> {
        self.values.get(in_c).map(String::as_str)
    }

    pub fn of_wrapper(&self, tag: usize) -> &str {
        &self.wrappers[&tag]
    }

    /// The name of an enum's constant outside it, unless a macro has taken its C name.
    pub fn of_enum_constant(&self, in_c: &str) -> Option<&str> {
        self.enum_constants.get(in_c).map(String::as_str)
    }

    /// Whether Rust would read this name, in a function's arguments, as a pattern.
    pub fn is_pattern(&self, name: &str) -> bool {
        self.patterns.contains(name)
    }
}
