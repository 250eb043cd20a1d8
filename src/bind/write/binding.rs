//! What `bind` tells the writer beyond the headers.

use crate::bind::c::{Item, Type};
use crate::bind::prelude::*;
use std::collections::{BTreeMap, HashMap, HashSet};

#[derive(Default)]
pub struct Binding {
    /// The enums that are sets of bits, by tag.
    pub flags: HashSet<usize>,
    /// For an incomplete struct that has only pointer typedefs, the one that becomes its handle.
    pub handles: HashMap<usize, usize>,
    /// The paths of the types that another module declares.
    pub reused: HashMap<Item, String>,
    /// Those of them that are plain Rust, and not declared with this crate's macros.
    pub foreign: HashSet<Item>,
    /// The traits that each type derives.
    pub derives: HashMap<Item, Derives>,
    /// The name of the macro that initialises each struct, by tag.
    pub initializers: BTreeMap<usize, String>,
    /// The type of the tag of each union whose tag is outside it.
    pub union_tags: HashMap<usize, Type>,
    /// Types that come only if something holds them by value.
    pub skipped: HashSet<Item>,
    /// By the outermost tag, then by the member's path in C, such as `value.real`.
    pub members: HashMap<usize, HashMap<String, Notes>>,
    /// The first release of a function, variable or constant, by its name.
    pub since: HashMap<String, String>,
    /// The same for a type.
    pub types_since: HashMap<Item, String>,
    /// The C name of each item that was renamed as an older form, by its new name.
    pub older_forms: HashMap<String, String>,
    /// The constants that a later release has, which the enums of this one keep to themselves.
    pub superseded: HashSet<String>,
    pub linkage: Linkage,
    /// Whether the functions' types are kept as data.
    pub reflect: bool,
    /// Whether every function and callback may unwind.
    pub unwind: bool,
    /// Whether the headers' comments are left out.
    pub no_comments: bool,
    /// The page of each item, with `*` for its name.
    pub doc_link: Option<String>,
    /// The module's public path, for each struct's test of its offsets.
    pub doctest: Option<String>,
    /// Whether the constants of enums stay within them, as nothing but types is written.
    pub types_only: bool,
}

#[derive(Default)]
pub struct Derives {
    pub traits: Vec<String>,
    pub store_raw: bool,
}

/// A member's attributes.
#[derive(Default)]
pub struct Notes {
    pub default: Option<Expression>,
    pub pointer: Option<Pointer>,
    /// The path of a flexible array's count.
    pub flexible: Option<String>,
    /// The path of the member that tells which member of this union is in use.
    pub tagged_by: Option<String>,
    /// The tag's path, which is empty if it is outside the type, and the values that select the member.
    pub when: Option<(String, Vec<Expression>)>,
    pub since: Option<String>,
}

#[derive(Clone)]
pub enum Expression {
    Rust(String),
    /// A value of an integer or enum type, and the constant that it came from.
    Number {
        ty: Type,
        value: i128,
        constant: Option<String>,
    },
}

pub struct Pointer {
    pub len: Option<Length>,
    /// The words of `#[pointer(..)]` that stand alone.
    pub options: Vec<&'static str>,
}

pub enum Length {
    Fixed(u64),
    /// A member's path, and what follows it, such as ` / 4`.
    Counted(String, String),
}

pub enum Linkage {
    /// An `extern` block, with the libraries for `#[link]`.
    Linked(Vec<String>),
    Loaded(Box<Library>),
}

/// The head of a `native_library!`.
pub struct Library {
    pub name: String,
    pub candidates: Vec<String>,
    pub env: Option<String>,
    pub status: Option<Status>,
    pub loading: Loading,
}

/// What says how a library is found and judged.
pub struct Loading {
    /// Lines before the struct.
    pub attributes: Vec<String>,
    /// Those that each part repeats.
    pub shared: Vec<String>,
    /// The name of the C function that tells the release, and the method that calls it.
    pub release: Option<(String, String)>,
}

pub struct Status {
    pub ty: Type,
    pub success: Option<Expression>,
    /// Whether only a negative value is a failure.
    pub negative: bool,
    pub message: Option<String>,
}

impl Default for Linkage {
    fn default() -> Self {
        Self::Linked(Vec::new())
    }
}
