//! The macros' run-time half: the ordinary code that their output calls.

pub mod access;
pub mod bits;
pub mod debug;
pub mod enumeration;
pub mod gate;
pub mod identity;
pub mod names;
pub mod pins;
pub mod tags;
