//! What headers declare, with the figures that clang gave for the target.

mod queries;
mod sites;
mod types;
mod values;

pub use sites::{Site, path as member_path};
pub use types::{Class, Extent, Function, NUMBERS, Number, Scalar, Special, SpecialKind, Type};
pub use values::{Literal, Marks, Value, ValueKind};

use crate::bind::Note;
use crate::bind::prelude::*;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;

/// The declarations of some headers and of all that they include.
#[derive(Default)]
pub struct Header {
    pub tags: Vec<Tag>,
    pub typedefs: Vec<Typedef>,
    pub incomplete: Vec<Incomplete>,
    /// Every type, in the order in which its definition ends.
    pub items: Vec<Item>,
    /// Functions, variables and macros, if they were asked for.
    pub values: Vec<Value>,
    /// The measure of each of [`NUMBERS`] that is used, by its C name.
    pub numbers: HashMap<&'static str, Scalar>,
    pub pointer: Extent,
    pub big_endian: bool,
    /// The target, as clang names it.
    pub triple: String,
    /// The system's headers that the library includes.
    pub system_headers: Vec<String>,
    /// The headers that declare each value and [described](Self::describe) type, if a setting asks.
    pub homes: HashMap<String, Vec<String>>,
    /// The clang that read them, and its options.
    pub clang: (PathBuf, Vec<OsString>),
    /// Every file that was read.
    pub files: Vec<PathBuf>,
    /// What there is to say about how they were read.
    pub notes: Vec<Note>,
}

/// A type, as an index into the list of its kind in [`Header`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Tag(usize),
    Typedef(usize),
    Incomplete(usize),
}

/// Which header declares something.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// One that the user named.
    Named,
    /// One that those include, and that is not the system's.
    Library,
    System,
}

/// The definition of a struct, union or enum.
pub struct Tag {
    pub keyword: Keyword,
    pub naming: Naming,
    /// A C type name that means this type at file scope, if there is one.
    pub spelling: Option<String>,
    pub comment: String,
    pub origin: Origin,
    pub marks: Marks,
    pub body: Body,
}

pub enum Body {
    Record(Record),
    Enum(Enumeration),
    /// Why its layout is not known.
    Refused(String),
}

pub struct Record {
    pub extent: Extent,
    pub members: Vec<Member>,
    /// Whether it is a union that C passes as its first member.
    pub transparent: bool,
    /// Whether GCC stores its members in the byte order that is not the target's.
    pub swapped: bool,
    /// Whether it is reused from a crate whose types can be members only within a wrapper.
    pub foreign: bool,
}

pub struct Enumeration {
    pub scalar: Scalar,
    /// The C type that holds it.
    pub integer: Type,
    pub constants: Vec<Constant>,
    /// Whether the header writes its values with `<<` or `|`, or marks it `flag_enum`.
    pub written_as_bits: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Struct,
    Union,
    Enum,
}

/// Where a struct, union or enum gets its name.
#[derive(PartialEq, Eq)]
pub enum Naming {
    /// `struct name { .. }`
    Tagged(String),
    /// `typedef struct { .. } name`
    Typedef(String),
    /// It has no name; this one is made from the member or typedef that leads to it.
    Derived(String),
    /// It has no name, and nothing leads to it.
    None,
}

pub struct Typedef {
    pub name: String,
    pub ty: Type,
    pub comment: String,
    pub origin: Origin,
    pub marks: Marks,
    /// Whether an attribute gives it another alignment than its type's, as no alias can.
    pub realigned: bool,
    /// The last of the chain of typedefs that starts here, and whether there is a `const` on the
    /// way. [`Header::link_typedef`] sets it.
    pub last: (usize, bool),
}

/// A struct, union or enum that is declared and never defined.
pub struct Incomplete {
    pub keyword: Keyword,
    pub name: String,
    pub comment: String,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Constant {
    pub name: String,
    pub comment: String,
    pub marks: Marks,
    pub value: i128,
    /// Its type in C, which is not its enum.
    pub ty: Type,
}

/// A member as it is laid out. Unnamed bitfields are only gaps, and are left out.
pub struct Member {
    pub name: String,
    pub comment: String,
    pub marks: Marks,
    /// Bits from the start of its record, in the order in which the target fills them.
    pub bit: u64,
    pub shape: Shape,
}

pub enum Shape {
    /// The extent is the member's own, which attributes may have changed.
    Plain(Type, Extent),
    Bits(Type, u64),
    /// An unnamed struct or union, as an index into [`Header::tags`].
    Anonymous(usize),
}

impl Keyword {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Union => "union",
            Self::Enum => "enum",
        }
    }
}

impl Tag {
    /// Whether C gives it a name, by a tag or a typedef.
    pub fn is_named(&self) -> bool {
        matches!(self.naming, Naming::Tagged(_) | Naming::Typedef(_))
    }

    /// Its name, given or derived; empty if it has neither.
    pub fn name(&self) -> &str {
        match &self.naming {
            Naming::Tagged(name) | Naming::Typedef(name) | Naming::Derived(name) => name,
            Naming::None => "",
        }
    }

    pub fn record(&self) -> Option<&Record> {
        match &self.body {
            Body::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn enumeration(&self) -> Option<&Enumeration> {
        match &self.body {
            Body::Enum(enumeration) => Some(enumeration),
            _ => None,
        }
    }
}
