//! Declared types as constant data: `T::LAYOUT` and what it is made of.

#[cfg(feature = "alloc")]
mod declaration;
mod layout;
#[cfg(feature = "alloc")]
pub(crate) mod named;
mod opaque;
mod passing;
mod spelling;
mod table;
mod types;
mod version;

#[cfg(feature = "alloc")]
pub use declaration::CDeclaration;
#[cfg(feature = "verify")]
pub(crate) use declaration::is_identifier;
pub use layout::{BitField, Field, Kind, Layout, PointerRule};
pub use opaque::Opaque;
pub use types::{CType, Enumeration, Integer, Signature, Type};
pub use version::Version;
