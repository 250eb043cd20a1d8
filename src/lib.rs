//! C structs and unions from one macro invocation.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod buffer;
#[allow(missing_docs)]
mod bytes;
mod dsl;
mod flexible;
mod member;
mod pointer;
mod record;
#[cfg(feature = "alloc")]
mod stack;
#[allow(missing_docs)]
mod support;

#[cfg(all(feature = "cuda", target_pointer_width = "64"))]
pub mod cuda;
pub mod prelude;
pub mod reflect;
#[cfg(all(doc, target_pointer_width = "64"))]
pub mod sample;
#[cfg(feature = "std")]
pub mod verify;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use buffer::{BufferError, StructBuffer};
pub use bytes::BytesError;
pub use flexible::{CountedArray, Flexible, FlexibleArray, HeapBytes};
pub use member::{CBool, CharArray, Member, TextError};
pub use pointer::{Borrowing, NullPointer};
pub use record::NativeStruct;
#[cfg(feature = "alloc")]
pub use stack::{MemoryStack, StackFrame};
pub use support::bits::TooWide;
pub use support::gate::View;

/// Compiles the manual's samples as tests. `docs/dsl.md` is part of `native_struct!`'s page.
#[cfg(doctest)]
mod manual {
    #[cfg(feature = "std")]
    #[doc = include_str!("../docs/authoring.md")]
    mod authoring {}
    #[doc = include_str!("../docs/command.md")]
    mod command {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/cuda-types.md")]
    mod cuda_types {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/cudarc.md")]
    mod cudarc {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/kernels.md")]
    mod kernels {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/driver.md")]
    mod driver {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/lwjgl.md")]
    mod lwjgl {}
    #[cfg(all(feature = "std", target_os = "linux"))]
    #[doc = include_str!("../docs/reflection.md")]
    mod reflection {}
}
