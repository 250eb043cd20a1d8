//! The C that is written from `T::LAYOUT`: spellings and declarations.

#[path = "../common/mod.rs"]
mod common;

#[cfg(unix)]
mod attributes;
#[cfg(all(feature = "cuda", target_os = "linux", target_pointer_width = "64"))]
mod cuda_header;
#[cfg(unix)]
mod declaration;
#[cfg(unix)]
mod external;
#[cfg(unix)]
mod hard_types;
#[cfg(all(feature = "cuda", target_os = "linux", target_pointer_width = "64"))]
mod nvrtc;
mod spelling;
