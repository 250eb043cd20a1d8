//! C structs and unions from one macro invocation, in the pattern of LWJGL, with the types and
//! functions of CUDA and of NVIDIA's libraries.
//!
//! ```
//! use native_struct::prelude::*;
//!
//! native_struct! {
//!     #[layout(size = 12, align = 4)]
//!     pub struct Event {
//!         r#type: u32 => 0,
//!         data: union { key: u32 => 4, position: [f32; 2] => 4 },
//!     }
//! }
//!
//! let mut events = [Event::zeroed(); 8];
//! let mut buffer = StructBuffer::from_slice(&mut events);
//! buffer.put(&Event::zeroed().with_type(1).with_data_key(27));
//! assert_eq!(buffer.flip().data_key(), 27);
//! ```
//!
//! | For | See | Feature |
//! |---|---|---|
//! | Declaring types | [`native_struct!`], [`native_union!`], [`native_enum!`], [`native_flags!`], [`native_handle!`] | |
//! | What a declaration gives | [`sample`], [`NativeStruct`] | |
//! | Arrays with a cursor | [`StructBuffer`] | `alloc` to own one |
//! | Scratch memory for calls | `MemoryStack` | `alloc`; `std` for the thread's |
//! | Layout tables and C declarations | [`reflect`] | `alloc` for declarations |
//! | Checks against a C header | `verify` | `verify` |
//! | `long double`, `_Atomic` and the like | [`ctypes`] | |
//! | Loading a C library at run time | `native_library!`, `load` | `load` |
//! | Binding a header from a build script | `bind` | `bind` |
//! | CUDA's types, the driver, and compiling kernels | `cuda` | `cuda` |
//! | Typed kernels, and GPU resources that free themselves | `native_kernels!`, `gpu` | `gpu` |
//! | CUDA's vectors, runtime API and interop | `cuda::vectors`, `cuda::runtime`, `cuda::interop` | `cuda-vectors`, `cuda-runtime`, `cuda-interop` |
//! | cuBLAS, NCCL, cuDNN and NVIDIA's other libraries | `cuda::libraries` | One for each, such as `cublas` |
//!
//! `std`, which brings `alloc`, and `cuda`, which brings `load`, are on by default.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[allow(missing_docs)]
mod bytes;
#[cfg(feature = "alloc")]
mod c_source;
mod check;
mod const_text;
#[allow(missing_docs)]
mod dsl;
mod incomplete;
mod integrations;
#[allow(missing_docs)]
mod macro_runtime;
mod member;
mod memory;
#[allow(missing_docs)]
mod record;
mod tagged;

#[cfg(feature = "bind")]
pub mod bind;
pub mod ctypes;
#[cfg(all(feature = "cuda", target_pointer_width = "64"))]
pub mod cuda;
#[cfg(all(feature = "gpu", target_pointer_width = "64"))]
pub mod gpu;
#[cfg(feature = "load")]
pub mod load;
#[doc(hidden)]
pub mod passing;
pub mod prelude;
pub mod reflect;
#[cfg(all(doc, target_pointer_width = "64"))]
pub mod sample;
#[cfg(feature = "verify")]
pub mod verify;

#[doc(hidden)]
#[path = "macro_exports.rs"]
pub mod __private;

pub use bytes::BytesError;
pub use check::NullPointer;
pub use ctypes::boolean::CBool;
pub use ctypes::text::{CharArray, TextError};
#[doc(hidden)]
pub use incomplete::Incomplete;
pub use integrations::*;
pub use macro_runtime::bits::TooWide;
pub use macro_runtime::gate::View;
pub use member::{Member, PackedCopy, PackedMut};
pub use memory::buffer::{BufferError, Elements, StructBuffer};
pub use memory::flexible::{CountedArray, Flexible, FlexibleArray, HeaderMut, HeapBytes};
pub use memory::pointer::Borrowing;
#[cfg(feature = "alloc")]
pub use memory::stack::{MemoryStack, StackFrame};
pub use record::NativeStruct;
pub use tagged::{Tagged, TaggedUnion};

/// Compiles the manual's samples as tests. `docs/dsl.md` is part of `native_struct!`'s page.
#[cfg(doctest)]
mod manual {
    #[cfg(all(feature = "gpu", target_pointer_width = "64"))]
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[cfg(feature = "verify")]
    #[doc = include_str!("../docs/authoring.md")]
    mod authoring {}
    #[cfg(feature = "bind")]
    #[doc = include_str!("../docs/bind.md")]
    mod bind {}
    #[cfg(target_pointer_width = "64")]
    #[doc = include_str!("../docs/targets-and-releases.md")]
    mod targets_and_releases {}
    #[doc = include_str!("../docs/by-value.md")]
    mod by_value {}
    #[doc = include_str!("../docs/c-types.md")]
    mod c_types {}
    #[cfg(feature = "std")]
    #[doc = include_str!("../docs/memory.md")]
    mod memory {}
    #[doc = include_str!("../docs/tags.md")]
    mod tags {}
    #[doc = include_str!("../docs/maintaining.md")]
    mod maintaining {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/compiling.md")]
    mod compiling {}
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
    #[cfg(all(feature = "gpu", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/gpu.md")]
    mod gpu {}
    #[cfg(all(feature = "gpu", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/typed-kernels.md")]
    mod typed_kernels {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/driver.md")]
    mod driver {}
    #[cfg(all(feature = "cuda", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/lwjgl.md")]
    mod lwjgl {}
    #[cfg(all(feature = "verify", target_os = "linux"))]
    #[doc = include_str!("../docs/reflection.md")]
    mod reflection {}
    #[cfg(all(feature = "cuda-vectors", target_pointer_width = "64"))]
    #[doc = include_str!("../docs/vectors.md")]
    mod vectors {}
    #[cfg(all(
        feature = "bytemuck",
        feature = "serde",
        target_os = "linux",
        target_pointer_width = "64"
    ))]
    #[doc = include_str!("../docs/other-crates.md")]
    mod other_crates {}
}
