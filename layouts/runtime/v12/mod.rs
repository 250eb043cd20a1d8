//! What CUDA 12 has and 13 changed or dropped. The methods of [`Runtime`] that take these structs
//! fail on libcudart 13.

use super::*;

mod functions;

listed_modules!(types);

// By name, so that it hides 13's.
pub use types::cudaDeviceProp;

/// Each struct of this module, with its layout, sorted by name.
#[inline]
pub fn layouts() -> impl Iterator<Item = (&'static str, Layout)> {
    Items::layouts(list)
}

/// Every declaration of this module, for the tests. Not part of the API.
#[cfg(feature = "verify")]
#[doc(hidden)]
#[inline]
pub fn __items() -> alloc::vec::Vec<crate::cuda::__Item> {
    Items::of(list)
}
