//! C's types.

use super::Item;
use crate::bind::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    pub size: u64,
    pub align: u64,
}

#[derive(Clone, Copy)]
pub struct Scalar {
    pub extent: Extent,
    pub signed: bool,
}

#[derive(Clone)]
pub enum Type {
    Void,
    Number(&'static Number),
    Const(Box<Type>),
    Pointer(Box<Type>),
    /// A flexible array has length 0.
    Array(Box<Type>, u64),
    Function(Box<Function>),
    Named(Item),
    Special(Box<Special>),
    /// A type that cannot be declared, and why.
    Refused(String),
}

#[derive(Clone)]
pub struct Function {
    pub result: Type,
    pub arguments: Vec<Type>,
    /// The arguments' names, each empty if it has none.
    pub names: Vec<String>,
    pub variadic: bool,
    pub never_returns: bool,
    /// Whether a panic or an exception may pass through it. Only the user knows.
    pub unwinds: bool,
    /// Rust's name for the calling convention, if declarations can have it.
    pub abi: Option<&'static str>,
    pub spelling: String,
}

/// A type that Rust lacks, and `native_struct::ctypes` stands in for.
#[derive(Clone)]
pub struct Special {
    pub kind: SpecialKind,
    pub extent: Extent,
    pub spelling: String,
}

#[derive(Clone)]
pub enum SpecialKind {
    /// The one of this name, such as `LongDouble`.
    Named(&'static str),
    Atomic(Type),
    Complex(Type),
    Vector(Type, u64),
    /// Known by its extent alone, as `_BitInt(9)` is.
    Other,
}

/// One of C's arithmetic types.
pub struct Number {
    pub c: &'static str,
    pub rust: &'static str,
    pub class: Class,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Bool,
    Integer,
    Float,
}

const fn number(c: &'static str, rust: &'static str, class: Class) -> Number {
    Number { c, rust, class }
}

/// The arithmetic types that Rust has, under the names that clang prints.
pub static NUMBERS: [Number; 16] = [
    number("_Bool", "CBool", Class::Bool),
    number("char", "c_char", Class::Integer),
    number("signed char", "c_schar", Class::Integer),
    number("unsigned char", "c_uchar", Class::Integer),
    number("short", "c_short", Class::Integer),
    number("unsigned short", "c_ushort", Class::Integer),
    number("int", "c_int", Class::Integer),
    number("unsigned int", "c_uint", Class::Integer),
    number("long", "c_long", Class::Integer),
    number("unsigned long", "c_ulong", Class::Integer),
    number("long long", "c_longlong", Class::Integer),
    number("unsigned long long", "c_ulonglong", Class::Integer),
    number("__int128", "i128", Class::Integer),
    number("unsigned __int128", "u128", Class::Integer),
    number("float", "f32", Class::Float),
    number("double", "f64", Class::Float),
];

impl Scalar {
    /// Whether `value` fits in its bits, with a sign or without.
    pub fn holds(self, value: i128) -> bool {
        let both = [true, false].map(|signed| Self { signed, ..self }.wrap(value));
        both.contains(&value)
    }

    /// `value` as this type holds it. An unsigned one of 128 bits stays in two's complement.
    pub fn wrap(self, value: i128) -> i128 {
        let unused = 128 - self.extent.size * 8;
        match self.signed {
            true => value << unused >> unused,
            false => (value.cast_unsigned() << unused >> unused).cast_signed(),
        }
    }
}
