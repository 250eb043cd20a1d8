//! Finds a function in the header, and the symbol that C would call for it.

use std::format;
use std::prelude::rust_2024::*;

use super::calls::Call;
use super::compare::{Comparison, Place};
use super::probes::{Answer, Probes};
use super::shape::Class;
use super::spellings::is_safe_in_probe;
use super::{Aspect, Error, Figure, Mismatch};
use crate::reflect::Type;
use crate::reflect::named::Named;

/// A function as Rust declares it.
#[derive(Clone, Debug)]
pub(super) struct Function {
    pub(super) name: &'static str,
    pub(super) symbol: &'static str,
    pub(super) arguments: Vec<Type>,
    pub(super) result: Type,
    pub(super) variadic: bool,
}

impl Function {
    /// Adds the declared types that its signature names.
    #[inline]
    pub(super) fn mention(&self, types: &mut Vec<Named>) {
        mention(&self.arguments, &self.result, types);
    }

    /// What the header calls it: its symbol, unless only an `asm` label gives that.
    #[inline]
    fn c_name(&self, probes: &mut Probes) -> Answer<&'static str> {
        for name in [self.symbol, self.name] {
            if is_safe_in_probe(name) {
                match probes.shape(&format!("({name})"), "0") {
                    Answer::Pending => return Answer::Pending,
                    Answer::Is(shape) if shape.class == Class::Function => return Answer::Is(name),
                    _ => {}
                }
            }
        }
        Answer::Rejected
    }
}

#[inline]
fn mention(arguments: &[Type], result: &Type, types: &mut Vec<Named>) {
    for mut ty in arguments.iter().chain([result]) {
        while let Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } = ty {
            ty = inner;
        }
        match ty {
            Type::Callback(Some(signature)) => {
                mention(signature.arguments, &signature.result, types)
            }
            _ => types.extend(Named::of(ty)),
        }
    }
}

impl Comparison<'_> {
    #[inline]
    pub(super) fn function(&mut self, function: &Function) {
        match function.c_name(self.probes) {
            Answer::Pending => {}
            Answer::Rejected => {
                let ours = Figure::Text("function".into());
                self.report("", Aspect::Missing, ours, Figure::Absent);
            }
            Answer::Is(name) => {
                let call = Call {
                    noun: "function",
                    arguments: &function.arguments,
                    result: &function.result,
                    variadic: function.variadic,
                };
                // The brackets keep out a function-like macro of the same name.
                self.call(&call, &Place::of(format!("({name})")));
            }
        }
    }
}

/// The functions whose symbols are not those that C calls. They must have been compared.
#[inline]
pub(super) fn wrong_symbols(
    probes: &mut Probes,
    functions: &[Function],
) -> Result<Vec<Mismatch>, Error> {
    let (mut found, mut names) = (Vec::new(), Vec::new());
    for function in functions {
        if let Answer::Is(name) = function.c_name(probes) {
            found.push(function);
            names.push(name);
        }
    }
    let mut mismatches = Vec::new();
    for (function, symbol) in found.into_iter().zip(probes.compiler.symbols(&names)?) {
        if symbol != function.symbol {
            mismatches.push(Mismatch {
                type_name: function.name,
                member: String::new(),
                what: Aspect::Symbol,
                ours: Figure::Text(function.symbol.into()),
                theirs: Figure::Text(symbol),
            });
        }
    }
    Ok(mismatches)
}
