//! From headers to a [`Header`], by asking libclang.
//!
//! Types take one parse. Values take a second, with a variable of our own for each macro and
//! constant variable, which clang then evaluates.

// Clang's constants are matched under their C names.
#![allow(non_upper_case_globals)]

mod attributes;
mod brackets;
mod byte_order;
mod comment;
mod constants;
mod cost;
mod declarations;
mod driver;
mod expansion;
mod homes;
mod libclang;
mod literal;
mod macros;
mod naming;
mod options;
mod origins;
mod parser;
mod probes;
mod source;
mod symbols;
mod tags;
mod types;
mod values;

pub use literal::code_units;
pub use source::Source;

use super::Error;
use super::c::{Header, Origin};
use declarations::Reader;
use parser::Parser;
use probes::Probes;

/// Starts the name of everything that we add to the headers.
const PROBE: &str = "__native_struct_";

/// Says whether the function, variable or macro of this name and origin is worth reading.
pub type Wanted<'a> = &'a dyn Fn(&str, Origin) -> bool;

/// The types of the headers, and of all that they include.
pub fn types(source: &Source) -> Result<Header, Error> {
    let (parser, unit) = Parser::start(source)?;
    Ok(Reader::new(&parser, &unit)?.header)
}

/// What [`types()`] gives, and the values that are `wanted`.
pub fn types_and_values(source: &Source, wanted: Wanted) -> Result<Header, Error> {
    let (parser, unit) = Parser::start(source)?;
    let probes = Probes::new(&parser, &unit, wanted);
    drop(unit);
    let unit = parser.parse(&probes.source())?;
    let mut reader = Reader::new(&parser, &unit)?;
    reader.values(&probes, wanted);
    Ok(reader.header)
}
