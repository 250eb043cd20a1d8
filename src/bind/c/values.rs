//! Functions, variables and constants.

use super::{Function, Origin, Type};
use crate::bind::prelude::*;

/// What a name means to a C program that includes the headers.
#[derive(Clone)]
pub struct Value {
    /// `(f)` for a function `f` that a macro with arguments hides.
    pub name: String,
    pub comment: String,
    pub origin: Origin,
    pub marks: Marks,
    pub kind: ValueKind,
}

/// What attributes say about how something is to be used.
#[derive(Clone, Default)]
pub struct Marks {
    /// The header's reason, which may be empty.
    pub deprecated: Option<String>,
    pub must_use: bool,
}

impl Value {
    /// Its name without the brackets that C needs to reach a function which a macro hides.
    pub fn c_name(&self) -> &str {
        self.name.trim_matches(['(', ')'])
    }
}

/// A `symbol` is the name that a library exports, which a macro or an `asm` label may have chosen.
/// It starts with U+0001 if the target's prefix is not to be added.
#[derive(Clone)]
pub enum ValueKind {
    Function {
        symbol: String,
        function: Function,
    },
    Variable {
        symbol: String,
        ty: Type,
    },
    Constant(Type, Literal),
    /// Why it cannot be bound.
    Refused(String),
}

#[derive(Clone)]
pub enum Literal {
    /// An integer, an enum's value or an address, in two's complement.
    Integer(i128),
    Float(f64),
    /// A string of `char`, with its last zero if it has one.
    Text(Vec<u8>),
    /// The same for a wide string, with the type of its elements.
    WideText(Vec<u32>, Type),
}
