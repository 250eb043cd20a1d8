//! Other crates' types as members, and their derives on declarations.

#[path = "../common/mod.rs"]
mod common;

mod foreign;
#[cfg(feature = "half")]
mod halves;
mod order;
#[cfg(feature = "bytemuck")]
mod pod;
#[cfg(all(feature = "serde", feature = "bytemuck"))]
mod refused;
#[cfg(all(feature = "serde", feature = "half"))]
mod serde_form;
