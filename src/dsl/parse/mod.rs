//! Reads what the caller wrote. Each list of types, members or constants leaves here through
//! `attributes`, so all share one grammar.

mod attributes;
mod constants;
mod members;
mod mistakes;
mod types;
mod untangle;
