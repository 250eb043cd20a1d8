//! Functions, variables and constants.

use super::{Function, Origin, Type};
use crate::bind::prelude::*;

/// What a name means to a C program that includes the headers.
#[derive(Clone)]
pub struct Value {
    pub name: String,
    pub comment: String,
    pub origin: Origin,
    pub kind: ValueKind,
}

/// A `symbol` is the name that a library exports, which a macro or an `asm` label may have chosen.
#[derive(Clone)]
pub enum ValueKind {
    Function {
        symbol: String,
        function: Function,
        /// The arguments' names, each empty if it has none.
        names: Vec<String>,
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
    /// A string's code units, without the last zero, and the bytes in each.
    Text(Vec<u32>, u64),
}
