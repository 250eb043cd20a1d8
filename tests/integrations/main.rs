//! Other crates' types as members, and their derives on declarations.

mod foreign;
#[cfg(feature = "half")]
mod halves;
mod order;
#[cfg(feature = "bytemuck")]
mod pod;
#[cfg(all(feature = "serde", feature = "half"))]
mod serde_form;
