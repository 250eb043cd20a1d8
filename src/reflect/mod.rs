//! Declared types as constant data: `T::LAYOUT` and what it is made of.

mod layout;
mod types;

pub use layout::{BitField, Field, Kind, Layout, PointerRule};
pub use types::{CType, Enumeration, Integer, Signature, Type};
