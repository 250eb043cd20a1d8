//! Rust names for C's. A name changes only if Rust cannot use it, and then gains a `_`.

use crate::import::c::{Header, Item, NUMBERS, Naming, Type};
use std::collections::{HashMap, HashSet};

/// Words that are names only after `r#`.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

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

    /// The name nearest to `wanted` that is free, as are all those that `derived` makes from it.
    pub fn claim(&mut self, wanted: &str, derived: impl Fn(&str) -> Vec<String>) -> String {
        let mut name = wanted.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        while FORBIDDEN.contains(&name.as_str())
            || derived(&name).iter().any(|it| self.0.contains(it))
        {
            name.push('_');
        }
        self.0.extend(derived(&name));
        if KEYWORDS.split(' ').any(|keyword| keyword == name) {
            format!("r#{name}")
        } else {
            name
        }
    }
}

/// `name` without its `r#`.
pub fn bare(name: &str) -> &str {
    name.trim_start_matches("r#")
}

/// The attribute that a member or constant needs if `name` is not what C calls it.
pub fn c_name_if_renamed(name: &str, in_c: &str) -> Option<String> {
    (bare(name) != in_c).then(|| format!("#[c_name = {in_c:?}]"))
}

/// The tag that a typedef names, if the two have one name and so are one type in Rust.
pub fn same_as_tag(header: &Header, typedef: usize) -> Option<usize> {
    let typedef = &header.typedefs[typedef];
    let Type::Named(Item::Tag(index)) = *header.resolve(&typedef.ty).0 else {
        return None;
    };
    let tag = &header.tags[index];
    (tag.is_named() && tag.name() == typedef.name && !header.is_realigned(typedef)).then_some(index)
}

/// The name of every type of a header, whether or not it is imported.
pub struct TypeNames {
    names: HashMap<Item, String>,
    namespace: Namespace,
}

impl TypeNames {
    /// C keeps tags apart from typedefs and Rust does not; where they clash, the tag keeps its name.
    pub fn new(header: &Header) -> Self {
        let mut reserved: Vec<&str> = PRIMITIVES.split(' ').collect();
        reserved.extend(
            NUMBERS
                .iter()
                .map(|number| number.rust)
                .filter(|name| name.starts_with("c_")),
        );
        let mut namespace = Namespace::new(&reserved);

        let mut items = header.items.clone();
        items.retain(|item| match *item {
            Item::Tag(index) => header.tags[index].naming != Naming::None,
            Item::Typedef(index) => same_as_tag(header, index).is_none(),
        });
        items.sort_by_key(|item| match *item {
            Item::Tag(index) if matches!(header.tags[index].naming, Naming::Tagged(_)) => 0,
            Item::Tag(index) if !header.tags[index].is_named() => 2,
            _ => 1,
        });
        let mut name = |item| {
            (
                item,
                namespace.claim(header.name(item), |name| vec![name.to_owned()]),
            )
        };
        let names = items.into_iter().map(&mut name).collect();
        Self { names, namespace }
    }

    pub fn get(&self, item: Item) -> &str {
        &self.names[&item]
    }

    /// Whether a type has this name.
    pub fn has(&self, name: &str) -> bool {
        self.namespace.0.contains(name)
    }
}
