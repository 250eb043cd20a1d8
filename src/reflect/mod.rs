//! Declared types as constant data: `T::LAYOUT` and what it is made of.

pub(crate) mod check;
#[cfg(feature = "alloc")]
mod declaration;
mod layout;
#[cfg(feature = "alloc")]
pub(crate) mod named;
mod opaque;
#[doc(hidden)]
pub mod passing;
pub(crate) mod selection;
mod spelling;
mod table;
mod types;
mod version;

pub use check::{Checkable, Fault, check};
#[cfg(feature = "alloc")]
pub use declaration::CDeclaration;
#[cfg(feature = "verify")]
pub(crate) use declaration::is_identifier;
pub use layout::{BitField, Field, Kind, Layout, PointerRule, When};
pub use opaque::Opaque;
pub(crate) use selection::Scope;
pub use types::{CType, Enumeration, Integer, Signature, Type};
pub use version::Version;
