//! CUDA's runtime API: its types, and [`Runtime`], which loads libcudart 12 or 13.
//!
#![doc = include_str!("../../../docs/runtime.md")]

#[path = "../../../layouts/runtime/mod.rs"]
mod declarations;

mod common_calls;
mod convert;
mod failure;
mod release;
mod tagged;

pub use super::vectors::dim3;
pub use crate::{CharArray as _, NativeStruct as _};
pub use declarations::*;

use super::{DefaultStream, Error, Version};
use crate::load::NativeLibrary;

impl Runtime {
    /// The same library with another meaning for the null stream. Both can be used side by side.
    #[must_use]
    pub fn with_default_stream(&self, default_stream: DefaultStream) -> Self {
        self.with_suffixes(default_stream == DefaultStream::PerThread)
    }

    /// What the null stream means; [`DefaultStream::Legacy`] after loading.
    pub fn default_stream(&self) -> DefaultStream {
        DefaultStream::of(self)
    }
}
