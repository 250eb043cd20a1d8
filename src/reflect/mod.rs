//! Declared types as constant data: `T::LAYOUT` and what it is made of.

mod bitfield;
mod c_notes;
mod flags;
pub(crate) mod holding;
mod layout;
#[cfg(feature = "alloc")]
pub(crate) mod named;
mod opaque;
pub(crate) mod spelling;
mod table;
mod types;
mod version;

pub(crate) use c_notes::CNotes;
pub use c_notes::OptionalHeader;
#[cfg(feature = "alloc")]
pub(crate) use c_notes::Releases;
pub use layout::{BitField, Field, Kind, Layout, PointerRule, When};
pub use opaque::Opaque;
pub(crate) use opaque::{Content, Meaning};
pub use types::{CType, Enumeration, Integer, Signature, Type};
pub use version::Version;

// Paths for users, to what is built on this data. Nothing in this module uses them.
#[cfg(feature = "alloc")]
pub use crate::c_source::CDeclaration;
pub use crate::check::{Checkable, Fault, check};
